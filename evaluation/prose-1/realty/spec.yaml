# Residents' chat with the management office of an apartment complex.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  facility:
    meeting_room: [회의실]
    golf_range: [골프 연습장, 골프장, driving range]
    party_room: [파티룸, 연회장]
    tennis_court: [테니스장, 테니스 코트]
  trade:
    plumbing: [배관, 수도, plumber]
    electrical: [전기, electrician]
    heating: [난방, 보일러, boiler]
    intercom: [인터폰, 월패드]
  item: {sofa: [소파, 쇼파, couch], mattress: [매트리스], desk: [책상], chair: [의자], wardrobe: [옷장, 장롱]}
commands:
  book_facility:
    description: Reserve a shared facility
    examples:
      - "[토요일 오후 2시](at)에 [파티룸](facility) [3시간](length) 예약해 주세요"
      - "[테니스장](facility) [내일 아침 8시](at) 잡아줘"
      - "[회의실](facility) [금요일 저녁 7시](at)부터 [두 시간](length) 쓰고 싶어요"
      - "book the [tennis court](facility) [tomorrow at 6pm](at)"
      - "reserve the [party room](facility) for [2 hours](length) on [Sunday at 1pm](at)"
      - "can I use the [golf range](facility) [Friday at 9am](at)?"
    params:
      facility: {type: choice, lexicon: facility, names: [시설, facility]}
      at: {type: datetime, min: now, names: [시작 시간, time]}
      length: {type: duration, default: 1 hour, max: 4 hours, names: [이용 시간, length]}
  request_repair:
    description: Ask for a technician's visit
    examples:
      - "[배관](trade) 수리 신청합니다"
      - "[내일](day) [전기](trade) 기사님 보내 주세요"
      - "[보일러](trade) 점검 [금요일](day)에 와 주세요"
      - "[인터폰](trade) 좀 고쳐 주세요"
      - "send a [plumber](trade) [tomorrow](day)"
      - "I need a [heating](trade) repair"
      - "can someone fix the [intercom](trade) on [Monday](day)?"
    params:
      trade: {type: choice, lexicon: trade, names: [분야, kind of repair]}
      day: {type: date, optional: true, min: today, names: [방문일, date]}
  show_fee:
    description: Show this month's maintenance fee
    examples: ["관리비 얼마예요?", "관리비 고지서 보여줘", "이번 달 관리비 조회", "how much is my maintenance fee?", "show my management bill", "what do I owe this month"]
  book_elevator:
    description: Reserve the elevator for a move or a large delivery
    examples:
      - "[3월 27일](day) 이사 엘리베이터 예약해 주세요"
      - "[토요일](day)에 승강기 사용 신청합니다"
      - "화물 엘리베이터 [내일](day) 잡아줘"
      - "reserve the elevator for my move on [April 3](day)"
      - "book the freight elevator for [Friday](day)"
      - "I need the service lift [tomorrow](day)"
    params:
      day: {type: date, min: today, names: [날짜, date]}
  bulky_waste:
    description: Register furniture for disposal
    examples:
      - "[소파](item) 대형 폐기물 신고할게요"
      - "[의자](item) [2](count)개 버리려고요 스티커 발급해 주세요"
      - "[매트리스](item) [하나](count) 수거 신청"
      - "I need to throw out a [desk](item)"
      - "bulky waste pickup for [3](count) [chairs](item)"
      - "get me a disposal sticker for a [wardrobe](item)"
    params:
      item: {type: choice, lexicon: item, names: [품목, item]}
      count: {type: integer, default: 1, min: 1, max: 10, names: [수량, count]}
  reissue_card:
    description: Issue replacement entry cards, for a fee
    confirm: true
    examples:
      - "출입 카드 재발급해 주세요"
      - "카드키 [2](count)장 새로 만들어 주세요"
      - "공동현관 카드 [한](count) 장 발급 신청"
      - "I need a replacement key card"
      - "issue [two](count) new entry cards"
      - "please reissue my access card"
    params:
      count: {type: integer, default: 1, min: 1, max: 4, names: [매수, number of cards]}
  register_visitor:
    description: Put a visitor on the gate list
    examples:
      - "[내일](day) 방문객 [김영희](name) 등록해 주세요"
      - "방문자 등록 이름은 [박철수](name), 목적은 [과외](purpose)"
      - "[토요일](day) 방문자 이름 [이수진](name) 방문 목적 [집들이](purpose)로 등록해줘"
      - "register a visitor named [Tom Baker](name) for [Friday](day)"
      - "add [Maria Lopez](name) to the guest list"
      - "visitor pass for [tomorrow](day), name [Ken Ito](name), purpose [piano lesson](purpose)"
    params:
      name: {type: text, max_length: 40, names: [이름, 성함, name]}
      purpose: {type: text, max_length: 40, optional: true, names: [목적, 방문 목적, purpose]}
      day: {type: date, default: today, min: today, names: [방문일, date]}
  post_notice:
    description: Post on the residents' board
    confirm: true
    examples:
      - "게시판에 제목 [자전거 팝니다](title) 내용 [연락 주세요](body)로 올려줘"
      - "[공사 안내](title)라는 제목으로 게시글 올려 주세요"
      - "게시판 글 등록, 제목은 [우산 찾아요](title), 내용은 [검은색 장우산입니다](body)"
      - "post a notice titled [Free books](title)"
      - "post on the board with title [Lost cat](title) and body [grey with white paws](body)"
      - "put up a notice titled [Yard sale](title) saying [everyone is welcome](body)"
    params:
      title: {type: text, max_length: 50, names: [제목, title]}
      body: {type: text, max_length: 300, optional: true, names: [내용, body]}
  message_guard:
    description: Leave a message for the security desk
    examples:
      - "경비실에 [택배 맡아 주세요](message)라고 전해 주세요"
      - "경비 아저씨께 [곧 내려갑니다](message)라고 남겨줘"
      - "경비실에 메모: [열쇠는 우편함에 있어요](message)"
      - "tell security that [the gate is open](message)"
      - "leave a note for the guard saying [I'll be right down](message)"
      - "message the security desk: [please hold my parcel](message)"
    params:
      message: {type: text, max_length: 200, names: [내용, message]}
ignore: [수고 많으십니다, 감사합니다, 날씨 좋네요, 네 알겠습니다, good morning, thanks a lot, nice weather today]
