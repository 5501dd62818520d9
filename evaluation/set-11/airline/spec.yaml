# An airline's chat assistant.
version: 1
locale: ko-KR
timezone: Asia/Seoul
state: {bookings: [KX4821, MB7305, TR1964]}

lexicons:
  city:
    seoul: [서울, 인천, 김포, Incheon]
    busan: [부산, 김해]
    jeju: [제주, 제주도]
    tokyo: [도쿄, 동경, 나리타]
    osaka: [오사카]
    bangkok: [방콕]
    paris: [파리]
    new_york: [뉴욕, NYC]
  cabin:
    economy: [이코노미, 일반석, coach]
    business: [비즈니스, 비즈니스석, business class]
  meal:
    vegetarian: [채식, veggie]
    halal: [할랄]
    child: [어린이식, 키즈밀, kids meal]
    gluten_free: [글루텐 프리, gluten-free]

synonyms:
  - [항공편, 비행기, 항공권, flight]
  - [좌석, 자리, seat]
  - [수하물, 짐, 가방, bag, baggage, luggage]
  - [예약, booking, reservation]

commands:
  search_flights:
    description: Search flights between two cities on a day
    patterns:
      - "{day} {from}에서 {to} [가는] 항공편 [찾다|검색하다]"
      - "[find|search] flight from {from} to {to} {day}"
    examples:
      - "[내일](day) [서울](from)에서 [제주](to) 가는 비행기 찾아줘"
      - "[4월 5일](day) [부산](from) 출발 [도쿄](to)행 [2명](passengers) 항공권 조회"
      - "[금요일](day) [인천](from)에서 [파리](to) [비즈니스](cabin) 항공편 있나요?"
      - "find flights from [Seoul](from) to [Osaka](to) on [May 2](day)"
      - "show me [economy](cabin) flights to [Bangkok](to) from [Busan](from) [tomorrow](day) for [3](passengers) people"
    params:
      from: {type: choice, lexicon: city, names: [출발지, origin]}
      to: {type: choice, lexicon: city, names: [도착지, destination]}
      day: {type: date, min: today}
      passengers: {type: integer, min: 1, max: 9, default: 1, names: [인원, passengers]}
      cabin: {type: choice, lexicon: cabin, optional: true}
    checks:
      - that: from != to
        else: {ko: "출발지와 도착지가 같습니다.", en: "Origin and destination are the same."}

  flight_status:
    description: Tell whether a flight is on time
    patterns:
      - "{flight} 운항 (상태|정보)"
    examples:
      - "[HN204](flight) 운항 상태 알려줘"
      - "[HN731](flight)편 지연됐나요?"
      - "is [HN118](flight) on time?"
      - "status of flight [HN560](flight)"
    params:
      flight: {type: text, regex: "HN[0-9]{3}", names: [편명, flight number]}

  choose_seat:
    description: Choose or change the seat
    patterns:
      - "좌석 {seat} (바꾸다|지정하다|변경하다)"
    examples:
      - "좌석 [12A](seat)로 바꿔줘"
      - "[31C](seat) 자리로 지정해 주세요"
      - "change my seat to [8F](seat)"
      - "I'd like seat [22D](seat)"
    params:
      seat: {type: text, regex: "[0-9]{1,2}[A-F]", names: [좌석, seat]}

  add_bags:
    description: Buy extra checked bags
    confirm: true
    patterns:
      - "수하물 {count} 추가하다"
      - "add {count} [checked|extra] bag"
    examples:
      - "수하물 [1개](count) 추가해줘"
      - "위탁 수하물 [두 개](count) 구매할게요"
      - "add [2](count) checked bags"
      - "I need [one](count) extra bag"
    params:
      count: {type: integer, min: 1, max: 4, names: [개수, count]}

  baggage_fee:
    description: Quote the fee for a bag of some weight
    examples:
      - "짐이 [28kg](weight)면 요금 얼마예요?"
      - "수하물 [30킬로](weight) 초과 요금 알려줘"
      - "how much is a [27 kg](weight) bag?"
      - "baggage fee for [25 kilos](weight)"
    params:
      weight: {type: number, unit: kg, min: 1, max: 45, names: [무게, weight]}

  check_in:
    description: Check in online
    patterns:
      - "[예약] {booking} 체크인 [하다]"
      - "check in [booking] {booking}"
    examples:
      - "[KX4821](booking) 체크인 해줘"
      - "예약번호 [MB7305](booking) 온라인 체크인 할게요"
      - "check in for booking [TR1964](booking)"
      - "check me in, reference [KX4821](booking)"
    params:
      booking: {type: text, regex: "[A-Z]{2}[0-9]{4}", names: [예약번호, booking reference]}
    checks:
      - that: booking in state.bookings
        else: {ko: "예약을 찾을 수 없습니다.", en: "No such booking."}

  send_boarding_pass:
    description: Email the boarding pass
    patterns:
      - "탑승권 {email} 보내다"
    examples:
      - "탑승권 [min@example.com](email)으로 보내줘"
      - "[lee@example.org](email)로 보딩패스 전송해 주세요"
      - "send my boarding pass to [sam@example.com](email)"
      - "email the boarding pass to [jo@example.net](email)"
    params:
      email: {type: email}

  order_meal:
    description: Request a special meal
    patterns:
      - "기내식 {meal} (신청하다|바꾸다)"
    examples:
      - "기내식 [채식](meal)으로 신청해줘"
      - "[키즈밀](meal) 부탁드려요"
      - "request a [halal](meal) meal"
      - "I'd like the [gluten-free](meal) meal"
    params:
      meal: {type: choice, lexicon: meal}

  cancel_booking:
    description: Cancel a booking
    confirm: true
    patterns:
      - "{booking} [예약] 취소하다"
    examples:
      - "[KX4821](booking) 예약 취소해줘"
      - "예약번호 [TR1964](booking) 취소하고 싶어요"
      - "cancel booking [MB7305](booking)"
      - "I want to cancel my reservation [KX4821](booking)"
    params:
      booking: {type: text, regex: "[A-Z]{2}[0-9]{4}", names: [예약번호, booking reference]}
    checks:
      - that: booking in state.bookings
        else: {ko: "예약을 찾을 수 없습니다.", en: "No such booking."}

ignore: [안녕하세요, 감사합니다, 여행 기대돼요, hello, thank you, great flight]
