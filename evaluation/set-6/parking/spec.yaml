# The car park of an apartment complex.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  lot:
    east: [동편, 동쪽]
    west: [서편, 서쪽]
    underground: [지하, basement]
    rooftop: [옥상, roof]
  space:
    electric: [전기차, EV]
    compact: [경차]
    accessible: [장애인, disabled]
  gate:
    main: [정문, front]
    rear: [후문, back]

synonyms:
  - [차, 차량, 자동차, car, vehicle]
  - [주차장, lot, car park, garage]
  - [자리, 주차 공간, space, spot]
  - [방문, 방문객, 손님, visitor, guest]

commands:
  register_visitor:
    description: Let a visitor's car park on a day
    patterns:
      - "{day} 방문 [차량] {plate} 등록하다"
      - "register visitor [car] {plate} [for] {day}"
    examples:
      - "[내일](day) 방문 차량 [12가3456](plate) 등록해줘"
      - "[토요일](day)에 손님 차 [345나6789](plate) 방문 예약"
      - "[78다9012](plate) [오늘](day) 방문 등록 부탁드립니다"
      - "register visitor car [56라7890](plate) for [tomorrow](day)"
      - "add a guest pass for [210마4321](plate) on [Sunday](day)"
    params:
      plate: {type: text, regex: "[0-9]{2,3}[가-힣][0-9]{4}", names: [차량 번호, plate]}
      day: {type: date, min: today, max: in 30 days, names: [방문일, date]}

  find_car:
    description: Tell where a car is parked, by the last four digits of its plate
    patterns:
      - "{digits} [차량] (위치|찾다)"
      - "(find|locate) [my] car {digits}"
    examples:
      - "[3456](digits) 차량 위치 알려줘"
      - "내 차 어디 있어? 뒷번호 [7788](digits)"
      - "[9012](digits) 차 찾아줘"
      - "find my car [4321](digits)"
      - "where is the car ending in [6789](digits)?"
    params:
      digits: {type: text, regex: "[0-9]{4}", names: [뒷번호, last digits]}

  free_spaces:
    description: Tell how many spaces are free
    patterns:
      - "[{lot} 주차장] [{kind}] 빈 자리 [알려주다]"
      - "free [{kind}] space [in {lot} lot]"
    examples:
      - "[지하](lot) 주차장 빈자리 있어?"
      - "[전기차](kind) 자리 몇 개 남았어요"
      - "주차장 여유 공간 알려줘"
      - "how many free spaces are in the [east](lot) lot?"
      - "any [compact](kind) spots on the [rooftop](lot)?"
    params:
      lot: {type: choice, lexicon: lot, optional: true, names: [주차장, lot]}
      kind: {type: choice, lexicon: space, optional: true, names: [구역, kind]}

  extend_parking:
    description: Extend the current visitor's parking time
    patterns:
      - "주차 [시간] {length} 연장하다"
      - "extend parking (by|for) {length}"
    examples:
      - "주차 [1시간](length) 연장해줘"
      - "방문 주차 시간 [30분](length) 추가해 주세요"
      - "[2시간](length) 더 주차할게요"
      - "extend parking by [45 minutes](length)"
      - "add [3 hours](length) to my guest's parking"
    params:
      length: {type: duration, min: 10 minutes, max: 12 hours, names: [시간, length]}

  top_up:
    description: Add money to the household's parking balance
    confirm: true
    patterns:
      - "[주차] [요금|잔액] {amount} 충전하다"
      - "top up [balance] [with|by] {amount}"
    examples:
      - "주차 요금 [2만원](amount) 충전해줘"
      - "잔액에 [5000원](amount) 넣어 주세요"
      - "[10,000원](amount) 충전"
      - "top up [30,000 won](amount)"
      - "add [15000 won](amount) to my parking balance"
    params:
      amount: {type: money, currency: KRW, min: 1000, max: 200000, names: [금액, amount]}

  book_charger:
    description: Reserve an electric car charger for a period
    patterns:
      - "{period} [{charger}] 충전기 예약하다"
      - "(book|reserve) charger [{charger}] {period}"
    examples:
      - "[오늘 저녁 8시부터 10시까지](period) 충전기 예약해줘"
      - "[3](charger)번 충전기 [내일 09:00~11:00](period) 쓸게요"
      - "[토요일 오후 1시부터 4시까지](period) 전기차 충전 예약"
      - "book a charger [tomorrow from 6pm to 9pm](period)"
      - "reserve charger [2](charger) on [Friday 7-9am](period)"
    params:
      period: {type: interval, min: now, names: [이용 시간, time]}
      charger: {type: integer, min: 1, max: 8, optional: true, names: [충전기, charger]}

  open_gate:
    description: Raise the barrier of a gate
    roles: [guard]
    patterns:
      - "{gate} [차단기] (열다|올리다)"
      - "open {gate} (gate|barrier)"
    examples:
      - "[정문](gate) 차단기 열어줘"
      - "[후문](gate) 차단기 올려 주세요"
      - "[정문](gate) 개방"
      - "open the [main](gate) gate"
      - "raise the [rear](gate) barrier"
    params:
      gate: {type: choice, lexicon: gate, names: [출입구, gate]}

  entry_alerts:
    description: Turn alerts for the household's arriving cars on or off
    patterns:
      - "입차 알림 {enabled}"
      - "turn {enabled} (entry|arrival) (alert|notification)"
    examples:
      - "입차 알림 [켜줘](enabled=true)"
      - "차량 도착 알림 [꺼 주세요](enabled=false)"
      - "입차 알림 [받을게요](enabled=true)"
      - "turn [on](enabled=true) entry alerts"
      - "[stop](enabled=false) the arrival notifications"
    params:
      enabled: {type: boolean}

ignore: [수고하십니다, 감사합니다, 길이 많이 막히네요, thank you, traffic is terrible]
