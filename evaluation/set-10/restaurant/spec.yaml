# The guests' chat channel of one Korean restaurant.
version: 1
locale: ko-KR
timezone: Asia/Seoul
state:
  sold_out: [galbijjim]

lexicons:
  dish:
    bibimbap: [비빔밥]
    bulgogi: [불고기]
    kimchi_stew: [김치찌개, kimchi jjigae]
    soybean_stew: [된장찌개, doenjang jjigae]
    cold_noodles: [냉면, naengmyeon]
    dumplings: [만두, mandu]
    japchae: [잡채]
    seafood_pancake: [해물파전, 파전, pajeon]
    galbijjim: [갈비찜, braised ribs]
    spicy_pork: [제육볶음, 제육]
  seating:
    window: [창가, 창가 자리, window seat]
    terrace: [테라스, 야외, patio, outside]
    private_room: [룸, 개별실]

synonyms:
  - [예약, reservation, booking]
  - [웨이팅, 대기, 대기 명단, waitlist, waiting list]
  - [포장, 테이크아웃, takeaway, takeout, to go]

commands:
  book_table:
    description: Reserve a table
    patterns:
      - "{at} {party_size} [명] [{seating}] 예약하다"
      - "(book|reserve) [a] [{seating}] table for {party_size} [people] {at}"
    examples:
      - "[내일 저녁 7시](at)에 [4](party_size)명 예약해주세요"
      - "[토요일 12시](at) [두](party_size) 명 [창가](seating)로 예약할게요"
      - "[금요일 오후 6시](at) [8](party_size)인 [룸](seating) 잡아주세요"
      - "book a table for [2](party_size) [tomorrow at 7pm](at)"
      - "I'd like a reservation for [five](party_size) people on the [terrace](seating) [Sunday at 1pm](at)"
    params:
      at: {type: datetime, min: now, max: in 60 days, names: [일시, time], ask: {ko: "언제로 예약할까요?", en: "For when?"}}
      party_size: {type: integer, min: 1, max: 12, names: [인원, party size]}
      seating: {type: choice, lexicon: seating, optional: true, names: [자리, seating]}

  move_booking:
    description: Move a reservation to another time
    patterns:
      - "{booking_id} [예약] {at} (변경하다|옮기다)"
      - "(move|reschedule) [booking] {booking_id} to {at}"
    examples:
      - "[R1204](booking_id) 예약 [내일 저녁 8시](at)로 변경해주세요"
      - "예약번호 [R5530](booking_id) [일요일 1시](at)로 옮겨줘"
      - "[R0871](booking_id) 시간을 [금요일 오후 7시](at)로 바꿔주세요"
      - "move booking [R3318](booking_id) to [Saturday at 6pm](at)"
    params:
      booking_id: {type: text, regex: "^R[0-9]{4}$", names: [예약번호, booking number]}
      at: {type: datetime, min: now, max: in 60 days, names: [일시, time]}

  change_party_size:
    description: Change how many guests a reservation is for
    patterns:
      - "{booking_id} [예약] 인원 {party_size} [명] (변경하다|바꾸다)"
      - "change {booking_id} to {party_size} (people|guests)"
    examples:
      - "[R1204](booking_id) 인원 [6](party_size)명으로 변경해주세요"
      - "[R7745](booking_id) 예약 [세](party_size) 명으로 바꿔줘"
      - "change [R3318](booking_id) to [5](party_size) people"
      - "update the party size on [R9002](booking_id) to [7](party_size)"
    params:
      booking_id: {type: text, regex: "^R[0-9]{4}$", names: [예약번호, booking number]}
      party_size: {type: integer, min: 1, max: 12, names: [인원, party size]}

  cancel_booking:
    description: Cancel a reservation
    confirm: true
    patterns:
      - "{booking_id} [예약] 취소하다"
      - "cancel [my] [booking] {booking_id}"
    examples:
      - "[R1204](booking_id) 예약 취소해주세요"
      - "예약번호 [R6619](booking_id) 취소할게요"
      - "cancel my reservation [R4450](booking_id)"
      - "please cancel [R2087](booking_id)"
    params:
      booking_id: {type: text, regex: "^R[0-9]{4}$", names: [예약번호, booking number]}

  join_waitlist:
    description: Join the queue for a table right now
    patterns:
      - "웨이팅 {party_size} [명] [{phone}] (등록하다|걸다)"
      - "join [the] waitlist [for] {party_size}"
    examples:
      - "[3](party_size)명 웨이팅 걸어주세요"
      - "대기 등록 [두](party_size) 명 [010-2345-6789](phone)"
      - "대기 명단에 [4](party_size)명 올려주세요"
      - "put us on the waitlist, party of [4](party_size)"
      - "add [2](party_size) people to the waiting list, my number is [010-8765-4321](phone)"
    params:
      party_size: {type: integer, min: 1, max: 8, names: [인원, party size]}
      phone: {type: phone, optional: true, names: [연락처, 번호, phone]}

  waitlist_position:
    description: Tell the guest how many parties are ahead in the queue
    examples: ["앞에 몇 팀 남았어요?", 대기 순서 알려주세요, "웨이팅 얼마나 남았나요?", "how many parties are ahead of us?", "where are we on the waitlist?"]

  order_takeaway:
    description: Order a dish for pickup today
    patterns:
      - "{dish} [{quantity} [개|인분]] 포장 [주문하다|하다]"
      - "[order] [{quantity}] {dish} [for] takeaway"
    examples:
      - "[비빔밥](dish) [2](quantity)개 포장해주세요"
      - "[불고기](dish) [3](quantity)인분 [오후 6시](pickup)에 포장 주문할게요"
      - "[만두](dish) 포장이요"
      - "[two](quantity) [japchae](dish) to go please"
      - "order [1](quantity) [kimchi stew](dish) for pickup at [1pm](pickup)"
    params:
      dish: {type: choice, lexicon: dish, names: [메뉴, dish]}
      quantity: {type: integer, min: 1, max: 20, default: 1, names: [수량, quantity]}
      pickup: {type: time, optional: true, names: [픽업, pickup]}
    checks:
      - that: dish not in state.sold_out
        else: {ko: "{dish}은(는) 오늘 품절입니다.", en: "{dish} is sold out today."}

  opening_hours:
    description: Tell the opening hours
    patterns:
      - "[{day}] 영업시간 [알려주다]"
    examples:
      - 영업시간 알려주세요
      - "[일요일](day)에 몇 시까지 해요?"
      - "[내일](day) 몇 시에 열어요?"
      - what are your opening hours?
      - "what time do you close on [Friday](day)?"
    params:
      day: {type: date, optional: true, names: [날짜, day]}

  email_receipt:
    description: Send the latest receipt by email
    patterns:
      - "영수증 {email} 보내다"
      - "(send|email) [the|my] receipt to {email}"
    examples:
      - "영수증 [guest@example.com](email)으로 보내주세요"
      - "[lee@example.org](email) 메일로 영수증 발송해줘"
      - "send the receipt to [sam@example.com](email)"
      - "email my receipt to [jo@example.net](email)"
    params:
      email: {type: email, names: [이메일, email]}

ignore: [안녕하세요, 잘 먹었습니다, 감사합니다, "주차 되나요?", thanks, the food was great]
