# The chat assistant of a home-cleaning service.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  service:
    standard: [일반 청소, 기본 청소, 가사 청소, standard cleaning, regular cleaning, basic cleaning, standard clean]
    deep: [대청소, 집중 청소, deep cleaning, deep clean]
    move_in: [입주 청소, 이사 청소, move-in cleaning, move-in clean, move-out cleaning]
    aircon: [에어컨 청소, 에어컨 세척, aircon cleaning, AC cleaning, air conditioner cleaning]
  extra:
    fridge: [냉장고, 냉장고 청소, refrigerator, fridge cleaning]
    oven: [오븐, 오븐 청소, oven cleaning]
    windows: [창문, 유리창, 창틀, window cleaning]
    balcony: [베란다, 발코니, veranda]
    ironing: [다림질]
    laundry: [빨래, 세탁]
commands:
  book_cleaning:
    description: Book a one-off cleaning
    confirm: true
    examples:
      - "[내일 오전 10시](start)에 [일반 청소](service) 예약해 주세요"
      - "[입주 청소](service) [4월 2일 오전 9시](start)로 신청할게요"
      - "[토요일 오후 2시](start) [대청소](service) 부탁드려요"
      - "[에어컨 청소](service) 받고 싶어요"
      - "book a [deep clean](service) for [Friday at 10am](start)"
      - "I need a [move-in cleaning](service) on [April 5 at 9am](start)"
      - "can you send someone [tomorrow at 2pm](start) for a [standard cleaning](service)?"
      - "I'd like to schedule an [AC cleaning](service)"
    params:
      service: {type: choice, lexicon: service, names: [청소 종류, service]}
      start: {type: datetime, min: now, names: [방문 일시, start time]}
  reschedule:
    description: Move the next visit to another time
    examples:
      - "예약을 [금요일 오후 3시](start)로 변경해 주세요"
      - "다음 청소 [3월 22일 오전 10시](start)로 미뤄줘"
      - "방문 시간 [내일 오후 1시](start)로 옮길 수 있을까요?"
      - "청소 일정 바꾸고 싶어요"
      - "move my cleaning to [Monday at 9am](start)"
      - "can we reschedule the visit for [March 24 at 2pm](start)?"
      - "change my appointment to [tomorrow 4pm](start)"
    params:
      start: {type: datetime, min: now, names: [새 일시, new time]}
  cancel_visit:
    description: Cancel the visit on a given day
    confirm: true
    examples:
      - "[금요일](date) 청소 취소해 주세요"
      - "[3월 18일](date) 예약 취소할게요"
      - "[내일](date) 방문은 건너뛸게요"
      - "예약 취소하고 싶어요"
      - "cancel my cleaning on [Thursday](date)"
      - "please skip the [March 20](date) visit"
      - "I need to cancel [tomorrow](date)'s appointment"
    params:
      date: {type: date, min: today, names: [날짜, date]}
  add_extra:
    description: Add extra tasks to the next visit
    examples:
      - "[냉장고 청소](extras) 추가해 주세요"
      - "다음 방문 때 [베란다](extras)랑 [창문](extras)도 해주세요"
      - "[다림질](extras) 옵션 넣어줘"
      - "add [oven cleaning](extras) to my next visit"
      - "can you also do the [windows](extras) and the [balcony](extras)?"
      - "please include [laundry](extras) next time"
    params:
      extras: {type: choice, lexicon: extra, list: true, names: [추가 옵션, extras]}
  get_quote:
    description: Give a price estimate for a cleaning
    examples:
      - "[24평](size) [입주 청소](service) 얼마예요?"
      - "[대청소](service) 견적 내주세요 [32평](size)이에요"
      - "[에어컨 청소](service) 비용 알려줘"
      - "how much is a [deep clean](service) for [25 pyeong](size)?"
      - "get me a quote for [move-in cleaning](service)"
      - "what's the price of a [standard cleaning](service)?"
    params:
      service: {type: choice, lexicon: service, names: [청소 종류, service]}
      size: {type: number, min: 3, max: 200, optional: true, names: [평수, size]}
  tip_cleaner:
    description: Tip the cleaner of the last visit
    confirm: true
    examples:
      - "매니저님께 팁 [만 원](amount) 보내주세요"
      - "팁 [5천원](amount) 드리고 싶어요"
      - "수고비로 [2만원](amount) 전달해 줘"
      - "tip my cleaner [10,000 won](amount)"
      - "add a [5000 won](amount) tip"
      - "I'd like to leave a tip"
    params:
      amount: {type: money, currency: KRW, min: 1000, max: 100000, names: [금액, amount]}
  leave_note:
    description: Leave a note for the cleaner
    examples:
      - "매니저님께 [안방은 안 하셔도 된다](note)고 전해주세요"
      - "[열쇠는 경비실에 있어요](note)라고 메모 남겨줘"
      - "요청사항 남길게요: [분리수거 부탁드립니다](note)"
      - "매니저님께 메모 남기고 싶어요"
      - "tell the cleaner [the key is under the mat](note)"
      - "leave a note saying [please use the blue mop](note)"
      - "note for the cleaner: [the dog is friendly](note)"
      - "let my cleaner know that [the elevator is out](note)"
    params:
      note: {type: text, max_length: 200, names: [메모, 요청사항, note]}
  report_damage:
    description: Report an item damaged during a cleaning
    examples:
      - "[꽃병](item) 파손 접수해 주세요"
      - "청소 후에 [식탁 유리](item)가 깨져 있어요. 보상 신청할게요"
      - "파손 신고합니다. 물품은 [전신 거울](item), 상태는 [모서리 깨짐](damage)"
      - "[원목 책상](item) 파손 접수요, 내용은 [상판에 긁힌 자국](damage)"
      - "report damage to my [coffee table](item)"
      - "the cleaner broke my [desk lamp](item), I want to file a claim"
      - "file a damage claim for the [sofa](item): [bleach stain on the arm](damage)"
      - "damage report, the item is [a wall clock](item) and the damage is [cracked glass](damage)"
    params:
      item: {type: text, max_length: 60, names: [물품, item]}
      damage: {type: text, optional: true, max_length: 200, names: [파손 내용, 상태, damage]}
  refer_friend:
    description: Send a friend a referral coupon, with a message
    examples:
      - "[김하늘](name) [010-2222-3333](phone)으로 추천 쿠폰 보내줘"
      - "친구 추천할게요 이름은 [박준호](name), 번호는 [010-4100-5200](phone)"
      - "[이수진](name)한테 [한번 써봐](message)라고 초대 쿠폰 보내주세요 [010-9876-1234](phone)"
      - "친구 초대하고 싶어요"
      - "refer my friend [Anna Lee](name), [010-3131-4242](phone)"
      - "send a referral coupon to [Tom](name) at [010-5656-7878](phone) saying [you'll love it](message)"
      - "invite [Maria](name) on [010-7000-1212](phone) with the message [happy housewarming](message)"
    params:
      name: {type: text, max_length: 40, names: [이름, name]}
      phone: {type: phone, names: [전화번호, phone]}
      message: {type: text, optional: true, max_length: 100, names: [메시지, message]}
ignore: [안녕하세요, 감사합니다, 집이 깨끗해졌어요, hello, thanks a lot, the place looks great]
