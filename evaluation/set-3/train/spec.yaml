# A rail operator's booking assistant.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  station:
    seoul: [서울, 서울역]
    yongsan: [용산, 용산역]
    daejeon: [대전, 대전역]
    dongdaegu: [동대구, 동대구역]
    busan: [부산, 부산역]
    gangneung: [강릉, 강릉역]
    jeonju: [전주, 전주역]
    mokpo: [목포, 목포역]
  cabin:
    standard: [일반실, economy]
    first: [특실, first class]
  seat:
    window: [창가, 창측]
    aisle: [통로, 복도]

synonyms:
  - [기차, 열차, KTX, train]
  - [표, 승차권, 티켓, ticket]
  - [예매, 예약, booking, reservation]
  - [좌석, 자리, seat]

commands:
  search_trains:
    description: List the trains between two stations on a day
    patterns:
      - "[{day}] {from}에서 {to} [가는] 기차 (찾다|조회하다)"
      - "(find|show) train from {from} to {to} [{day}]"
    examples:
      - "[내일](day) [서울](from)에서 [부산](to) 가는 기차 찾아줘"
      - "[대전](from)에서 [목포](to)까지 열차 시간표 보여줘"
      - "[토요일](day) [용산](from) 출발 [전주](to)행 기차 있어?"
      - "find trains from [Seoul](from) to [Gangneung](to) [tomorrow](day)"
      - "what trains go from [Busan](from) to [Daejeon](to) on [Friday](day)?"
    params:
      from: {type: choice, lexicon: station, names: [출발역, origin]}
      to: {type: choice, lexicon: station, names: [도착역, destination]}
      day: {type: date, optional: true, min: today, names: [날짜, date]}
    checks:
      - that: from != to
        else: {ko: 출발역과 도착역이 같습니다., en: The two stations are the same.}

  book_ticket:
    description: Book tickets on the train that leaves at a given time
    confirm: true
    patterns:
      - "{departs} {from}에서 {to} [가는] [{cabin}] [표] [{passengers}] 예매하다"
      - "book [{passengers}] [{cabin}] [ticket] from {from} to {to} {departs}"
    examples:
      - "[내일 오전 9시](departs) [서울](from)에서 [부산](to) 가는 표 [2장](passengers) 예매해줘"
      - "[금요일 저녁 7시](departs) [대전](from)에서 [용산](to)까지 [특실](cabin) 예약"
      - "[4월 2일 14시](departs) [강릉](from) 출발 [서울](to)행 [3명](passengers) 끊어줘"
      - "book a ticket from [Seoul](from) to [Daejeon](to) [tomorrow at 8am](departs)"
      - "reserve [2](passengers) [first class](cabin) seats from [Busan](from) to [Seoul](to) on [Sunday at 5pm](departs)"
    params:
      from: {type: choice, lexicon: station, names: [출발역, origin]}
      to: {type: choice, lexicon: station, names: [도착역, destination]}
      departs: {type: datetime, min: now, names: [출발 시각, departure]}
      passengers: {type: integer, min: 1, max: 9, default: 1, names: [인원, passengers]}
      cabin: {type: choice, lexicon: cabin, default: standard, names: [객실, class]}
    checks:
      - that: from != to
        else: {ko: 출발역과 도착역이 같습니다., en: The two stations are the same.}

  cancel_booking:
    description: Cancel a booking and refund it
    confirm: true
    patterns:
      - "[예매] {code} (취소하다|환불하다)"
      - "(cancel|refund) [booking] {code}"
    examples:
      - "예약번호 [R48213](code) 취소해줘"
      - "[R10577](code) 표 환불해 주세요"
      - "[R90012](code) 예매 취소"
      - "cancel booking [R33108](code)"
      - "I want a refund for ticket [R72640](code)"
    params:
      code: {type: text, regex: "R[0-9]{5}", names: [예약번호, booking number]}

  change_seat:
    description: Move a booking to a window or an aisle seat
    patterns:
      - "{code} [좌석] {seat}로 (바꾸다|변경하다)"
      - "(change|move) {code} to {seat} [seat]"
    examples:
      - "[R48213](code) 좌석 [창가](seat)로 바꿔줘"
      - "예약 [R20931](code) [통로](seat) 쪽 자리로 변경해 주세요"
      - "[창측](seat)으로 옮겨줘 예약번호 [R55102](code)"
      - "change [R33108](code) to a [window](seat) seat"
      - "I'd like an [aisle](seat) seat on booking [R61475](code)"
    params:
      code: {type: text, regex: "R[0-9]{5}", names: [예약번호, booking number]}
      seat: {type: choice, lexicon: seat, names: [좌석, seat]}

  train_status:
    description: Tell where a train is and whether it is late
    patterns:
      - "{number} 기차 (지연|운행 상황) [알려주다]"
      - "status of train {number}"
    examples:
      - "[101](number)번 열차 지연됐어?"
      - "KTX [235](number) 지금 어디야"
      - "[507](number) 열차 운행 상황 알려줘"
      - "is train [123](number) on time?"
      - "where is KTX [42](number) now"
    params:
      number: {type: integer, min: 1, max: 9999, names: [열차 번호, train number]}

  my_bookings:
    description: List the user's bookings
    patterns:
      - "[내] 예매 (내역|목록) [보여주다]"
      - "(show|list) my booking"
    examples: [내 예매 내역 보여줘, 예약한 표 확인해줘, 승차권 조회, show my bookings, "what tickets do I have?"]

  email_receipt:
    description: Email the receipt of a booking
    patterns:
      - "{code} 영수증 {address}로 보내다"
      - "(send|email) receipt [for] {code} to {address}"
    examples:
      - "[R48213](code) 영수증 [mina@example.com](address)으로 보내줘"
      - "[office@example.org](address)로 [R10577](code) 영수증 발송해 주세요"
      - "예약 [R77001](code) 영수증 메일로 줘 [jun@example.net](address)"
      - "email the receipt for [R33108](code) to [pat@example.com](address)"
      - "send [billing@example.org](address) the receipt of booking [R61475](code)"
    params:
      code: {type: text, regex: "R[0-9]{5}", names: [예약번호, booking number]}
      address: {type: email, names: [이메일, email]}

ignore: [감사합니다, 여행 가고 싶다, 안녕하세요, thank you, have a nice trip]
