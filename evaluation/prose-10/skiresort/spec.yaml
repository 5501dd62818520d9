# The chat assistant of a ski resort with cabins.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  pass:
    full_day: [종일권, 종일, all-day, full-day]
    half_day: [반일권, 반일, half-day]
    night: [야간권, 야간]
  gear:
    skis: [스키, ski set]
    snowboard: [보드, 스노보드, 스노우보드, board]
    helmet: [헬멧]
    goggles: [고글]
  slope:
    panda: [판다, 팬더]
    zebra: [지브라, 제브라]
    falcon: [팔콘, 팰컨]
    summit: [서밋, 써밋]
  supply:
    towel: [수건, 타월]
    blanket: [이불, 담요, duvet]
    pillow: [베개]
    water: [생수, 물, bottled water]
commands:
  buy_pass:
    description: Buy lift passes
    confirm: true
    examples:
      - "[내일](date) [종일권](pass) [2](count)장 구매할게요"
      - "[토요일](date) 리프트 [야간권](pass) [세](count) 장 끊어주세요"
      - "[반일권](pass) [한](count) 장 주세요"
      - "리프트권 사고 싶어요"
      - "buy [2](count) [full day](pass) passes for [tomorrow](date)"
      - "I'd like [three](count) [night](pass) lift tickets on [Saturday](date)"
      - "get me a [half-day](pass) pass"
    params:
      pass: {type: choice, lexicon: pass, names: [권종, pass type]}
      date: {type: date, names: [날짜, date]}
      count: {type: integer, min: 1, max: 10, default: 1, names: [매수, quantity]}
  rent_gear:
    description: Rent equipment
    examples:
      - "[내일](date) [스키](gear) 대여해줘"
      - "[보드](gear)랑 [헬멧](gear) [토요일](date)에 빌릴게요"
      - "[고글](gear) 렌탈하고 싶어요"
      - "rent [skis](gear) for [tomorrow](date)"
      - "I need to hire a [snowboard](gear) and a [helmet](gear) on [Friday](date)"
      - "can I borrow [goggles](gear)?"
    params:
      gear: {type: choice, lexicon: gear, list: true, names: [장비, equipment]}
      date: {type: date, default: today, names: [날짜, date]}
  slope_status:
    description: Show whether slopes are open, and their snow
    examples:
      - "[판다](slope) 슬로프 열었나요?"
      - "슬로프 운영 현황 알려줘"
      - "[팔콘](slope) 설질 어때요"
      - "is [Zebra](slope) open?"
      - "which slopes are running?"
      - "how is the snow on [Summit](slope)"
    params:
      slope: {type: choice, lexicon: slope, optional: true, names: [슬로프, slope]}
  book_cabin:
    description: Book a cabin
    confirm: true
    examples:
      - "[1월 20일](check_in)부터 [2](nights)박 [4](guests)명 숙소 예약해줘"
      - "[토요일](check_in) 체크인 [1](nights)박 [두](guests) 명 방 잡아주세요"
      - "통나무집 예약하고 싶어요"
      - "book a cabin for [4](guests) people from [January 20](check_in) for [2](nights) nights"
      - "we need a room for [two](guests), checking in [Friday](check_in), [three](nights) nights"
      - "I'd like to reserve a cabin"
    params:
      check_in: {type: date, names: [체크인, check-in]}
      nights: {type: integer, min: 1, max: 14, names: [숙박일수, nights]}
      guests: {type: integer, min: 1, max: 10, names: [인원, guests]}
  late_checkout:
    description: Ask for a later checkout
    examples:
      - "체크아웃 [오후 1시](until)로 늦춰주세요"
      - "[12시](until)에 퇴실해도 될까요?"
      - "레이트 체크아웃 신청할게요"
      - "late checkout at [1pm](until) please"
      - "can we keep the cabin until [2pm](until)?"
      - "I'd like to check out later"
    params:
      until: {type: time, names: [퇴실 시간, checkout time]}
  request_supplies:
    description: Have supplies brought to the cabin
    examples:
      - "[수건](item) [두](count) 장 갖다주세요"
      - "방에 [이불](item) [하나](count) 더 주세요"
      - "[생수](item) 좀 보내줘"
      - "bring [3](count) [towels](item) to our cabin"
      - "can we get an extra [pillow](item)?"
      - "please send [two](count) more [blankets](item)"
    params:
      item: {type: choice, lexicon: supply, names: [비품, item]}
      count: {type: integer, min: 1, max: 10, default: 1, names: [수량, quantity]}
  report_lost:
    description: Report a lost item, and where it was lost
    examples:
      - "[푸드코트](place)에서 [검정 장갑](item)을 잃어버렸어요"
      - "[탈의실](place)에 [휴대폰](item) 두고 왔어요"
      - "[차 키](item) 분실 신고할게요"
      - "분실물 접수해 주세요. 물건은 [비니](item), 장소는 [매표소 앞](place)"
      - "I lost my [black gloves](item) at the [food court](place)"
      - "I left a [phone](item) in the [changing room](place)"
      - "report a lost [car key](item)"
    params:
      item: {type: text, max_length: 60, names: [물건, item]}
      place: {type: text, optional: true, max_length: 60, names: [장소, place]}
  page_guest:
    description: Call for somebody over the loudspeakers, and say where to come
    examples:
      - "[김도현](person) 찾는 방송 해주세요"
      - "[이서아](person) [매표소](meet_at)로 오라고 방송해줘"
      - "안내 방송 부탁드려요. 이름은 [박준](person), 만날 곳은 [렌탈샵 앞](meet_at)"
      - "일행 찾는 방송 좀 해주세요"
      - "please page [Emma Stone](person)"
      - "make an announcement for [Jake](person) to come to the [ticket office](meet_at)"
      - "can you page [Lily Park](person) and ask her to meet us at the [rental shop](meet_at)?"
    params:
      person: {type: text, max_length: 40, names: [이름, name]}
      meet_at: {type: text, optional: true, max_length: 60, names: [만날 곳, meeting point]}
  screen_message:
    description: Show a message on the big screen at the base
    examples:
      - "전광판에 [생일 축하해](message)라고 띄워주세요"
      - "[저녁 7시](at)에 전광판에 \"[사랑해 지은아](message)\" 올려줘"
      - "전광판 문구 신청: [우리 가족 파이팅](message)"
      - "전광판 이벤트 신청하고 싶어요"
      - "put [Happy birthday Sam](message) on the big screen"
      - "show \"[Go team](message)\" on the screen at [7pm](at)"
      - "I'd like a screen message saying [we love you Dad](message)"
    params:
      message: {type: text, max_length: 80, names: [문구, message]}
      at: {type: time, optional: true, names: [시간, time]}
ignore: [안녕하세요, 감사합니다, 잘 놀다 갑니다, hello, thanks so much, great day]
