# The chat assistant of a ferry company.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  port:
    mokpo: [목포, 목포항]
    jeju: [제주, 제주도, 제주항, Jeju Island]
    wando: [완도, 완도항]
    yeosu: [여수, 여수항]
    pohang: [포항]
    ulleung: [울릉도, 울릉, Ulleungdo]
  cabin:
    economy: [일반석, 이코노미, 3등실, economy class]
    bunk: [침대칸, 침대실, 다인 침대, berth, bunk bed]
    family: [가족실, 패밀리룸, family room, family cabin]
    suite: [스위트, 스위트룸, 특실]
  vehicle:
    car: [승용차, 세단, 경차, sedan]
    suv: [SUV, 에스유브이]
    truck: [트럭, 화물차, pickup]
    motorcycle: [오토바이, 바이크, motorbike, scooter]
    camper: [캠핑카, camper van, RV]
commands:
  timetable:
    description: Show the departure times between two ports
    examples:
      - "[목포](from)에서 [제주](to) 가는 배 시간표 보여줘"
      - "[내일](date) [포항](from)에서 [울릉도](to) 가는 배 몇 시에 있어요?"
      - "[토요일](date) [완도](from) 출발 [제주](to)행 배편 알려주세요"
      - "timetable from [Yeosu](from) to [Jeju](to)"
      - "what time are the ferries from [Jeju](from) to [Mokpo](to) [tomorrow](date)?"
      - "show me sailings to [Ulleungdo](to) from [Pohang](from) on [Friday](date)"
    params:
      from: {type: choice, lexicon: port, names: [출발지, departure port]}
      to: {type: choice, lexicon: port, names: [도착지, destination]}
      date: {type: date, optional: true, names: [날짜, date]}
    checks: ["from != to"]
  book_ticket:
    description: Book passenger tickets
    confirm: true
    examples:
      - "[내일](date) [목포](from)에서 [제주](to) [2](passengers)명 예매해줘"
      - "[4월 3일](date) [포항](from) 출발 [울릉도](to)행 [세](passengers) 장 예약할게요"
      - "[제주](from)에서 [완도](to) 가는 [금요일](date) 표 [한](passengers) 장 끊어주세요"
      - "[제주](to) 가는 배 예약하고 싶어요"
      - "book [2](passengers) tickets from [Wando](from) to [Jeju](to) on [March 20](date)"
      - "I need [Pohang](from) to [Ulleungdo](to) [tomorrow](date) for [three](passengers) people"
      - "reserve [4](passengers) seats to [Yeosu](to) from [Jeju](from) for [Sunday](date)"
    params:
      from: {type: choice, lexicon: port, names: [출발지, departure port]}
      to: {type: choice, lexicon: port, names: [도착지, destination]}
      date: {type: date, min: today, names: [날짜, date]}
      passengers: {type: integer, min: 1, max: 20, default: 1, names: [인원, passengers]}
    checks: ["from != to"]
  cancel_booking:
    description: Cancel a booking and refund it
    confirm: true
    examples:
      - "예약번호 [F20341](booking) 취소해 주세요"
      - "[F77120](booking) 환불 부탁드립니다"
      - "배표 취소하고 싶어요"
      - "cancel booking [F10293](booking)"
      - "I want a refund for [F55810](booking)"
      - "please cancel my ferry tickets, the reference is [F31005](booking)"
    params:
      booking: {type: text, regex: '^F\d{5}$', names: [예약번호, booking number, reference]}
  sailing_status:
    description: Say whether ferries from a port are running, delayed or called off
    examples:
      - "[오늘](date) [목포](port)에서 배 뜨나요?"
      - "[내일](date) [포항](port) 출발 결항인가요"
      - "[완도항](port) 운항 여부 확인해줘"
      - "are the ferries from [Jeju](port) running [today](date)?"
      - "any delays at [Yeosu](port)?"
      - "check the sailing status for [Pohang](port) [tomorrow](date)"
    params:
      port: {type: choice, lexicon: port, names: [출발 항구, port]}
      date: {type: date, default: today, names: [날짜, date]}
  add_vehicle:
    description: Add a vehicle to the customer's next trip
    examples:
      - "[승용차](vehicle) 선적 추가해 주세요"
      - "[오토바이](vehicle)도 싣고 갈게요"
      - "차량 선적 신청합니다 [트럭](vehicle)이에요"
      - "add a [car](vehicle) to my booking"
      - "I'd like to bring my [camper van](vehicle) on board"
      - "I need deck space for an [SUV](vehicle)"
    params:
      vehicle: {type: choice, lexicon: vehicle, names: [차종, vehicle]}
  change_cabin:
    description: Change the cabin class of the next trip
    confirm: true
    examples:
      - "객실을 [가족실](cabin)로 바꿔주세요"
      - "[스위트룸](cabin)으로 업그레이드해줘"
      - "좌석 등급 [일반석](cabin)으로 변경할게요"
      - "upgrade me to a [suite](cabin)"
      - "change my cabin to a [family room](cabin)"
      - "can I switch to a [berth](cabin)?"
    params:
      cabin: {type: choice, lexicon: cabin, names: [객실 등급, cabin]}
  report_lost:
    description: Report something lost on a ship or at a terminal
    examples:
      - "배에서 [검은색 지갑](item)을 잃어버렸어요"
      - "[매점 앞](place)에 [우산](item) 두고 내렸어요"
      - "분실물 접수해 주세요. [무선 이어폰](item)이고 장소는 [대합실](place)이에요"
      - "[갑판](place)에서 [모자](item) 분실했어요 찾아주세요"
      - "I lost my [blue scarf](item) on the ferry"
      - "I left my [phone](item) in the [cafeteria](place)"
      - "report a lost [backpack](item), last seen on the [upper deck](place)"
      - "I want to report a lost item"
    params:
      item: {type: text, max_length: 60, names: [물건, 분실물, item]}
      place: {type: text, optional: true, max_length: 60, names: [장소, place]}
  fix_name:
    description: Correct a passenger's name on the ticket
    examples:
      - "승객 이름 [김민서](old_name)를 [김민수](new_name)로 수정해 주세요"
      - "탑승자명 [이지은](old_name)에서 [이지연](new_name)으로 바꿔줘"
      - "승선자 이름을 [박도윤](new_name)으로 고쳐주세요"
      - "표에 있는 이름 정정하고 싶어요"
      - "change the passenger name from [Jon Smith](old_name) to [John Smith](new_name)"
      - "correct the name on my ticket to [Emma Clarke](new_name)"
      - "the ticket says [Sara Kim](old_name) but it should be [Sarah Kim](new_name)"
    params:
      old_name: {type: text, optional: true, max_length: 40, names: [기존 이름, current name]}
      new_name: {type: text, max_length: 40, names: [새 이름, correct name]}
  send_receipt:
    description: Email the receipt for the last booking
    examples:
      - "영수증 [kim@example.com](email)으로 보내주세요"
      - "[lee@example.org](email)로 결제 내역서 발송해줘"
      - "영수증 메일로 받고 싶어요"
      - "email the receipt to [amy@example.com](email)"
      - "send my invoice to [billing@example.org](email)"
      - "I need a receipt"
    params:
      email: {type: email, names: [이메일, email]}
ignore: [안녕하세요, 감사합니다, 잘 도착했어요, hello, thank you, lovely trip]
