# An office building's bot.
version: 1
locale: ko-KR
timezone: Asia/Seoul
state: {free_desks: [A11, A12, B21, B22, C31]}

lexicons:
  area:
    lobby: [로비]
    lounge: [라운지, 휴게실, break room]
    boardroom: [대회의실, board room]
    pantry: [탕비실, kitchen]
    studio: [스튜디오]
  equipment:
    printer: [프린터, 복합기, copier]
    aircon: [에어컨, AC, air conditioner]
    projector: [프로젝터, 빔]
    coffee_machine: [커피 머신]
    water_dispenser: [정수기, water cooler]

synonyms:
  - [방문객, 방문자, 손님, visitor, guest]
  - [블라인드, blinds, shades]
  - [자리, 좌석, 책상, desk]

commands:
  register_visitor:
    description: Register a visitor at the front desk
    patterns:
      - "{at} 방문객 {name} 등록하다"
      - "register [visitor] {name} {at}"
    examples:
      - "[내일 2시](at) 방문객 [김하늘](name) 등록해줘"
      - "[박준호](name)님 [금요일 오전 10시](at) 방문 등록 부탁드립니다"
      - "register visitor [Anna Reed](name) for [tomorrow at 3pm](at)"
      - "add [Tom Hall](name) as a guest [Monday at 11am](at)"
    params:
      name: {type: text, max_length: 30, names: [이름, name]}
      at: {type: datetime, min: now}

  set_blinds:
    description: Open or close the blinds of an area
    patterns:
      - "{area} 블라인드 {open}"
    examples:
      - "[로비](area) 블라인드 [올려줘](open=true)"
      - "[라운지](area) 블라인드 [내려 주세요](open=false)"
      - "[스튜디오](area) 블라인드 [열어](open=true)"
      - "[대회의실](area) 블라인드 [닫아줘](open=false)"
      - "[open](open=true) the [lobby](area) blinds"
      - "[close](open=false) the shades in the [studio](area)"
    params:
      area: {type: choice, lexicon: area}
      open: {type: boolean}

  set_temperature:
    description: Set the temperature of an area
    patterns:
      - "{area} 온도 {degrees} [맞추다|설정하다]"
    examples:
      - "[라운지](area) 온도 [23도](degrees)로 맞춰줘"
      - "[대회의실](area) [21도](degrees)로 해주세요"
      - "set the [lobby](area) to [22 degrees](degrees)"
      - "change the [studio](area) temperature to [24](degrees)"
    params:
      area: {type: choice, lexicon: area}
      degrees: {type: number, unit: degC, min: 18, max: 28, names: [온도, temperature]}

  book_desk:
    description: Book a hot desk for a day
    patterns:
      - "{day} {desk} [자리] 예약하다"
      - "(book|reserve) [desk] {desk} {day}"
    examples:
      - "[내일](day) [A11](desk) 자리 예약해줘"
      - "[B21](desk) 좌석 [금요일](day)에 잡아줘"
      - "book desk [C31](desk) for [tomorrow](day)"
      - "reserve [A12](desk) on [March 18](day)"
    params:
      desk: {type: text, regex: "[A-C][0-9]{2}", names: [자리, desk]}
      day: {type: date, min: today, max: in 30 days}
    checks:
      - that: desk in state.free_desks
        else: {ko: "{desk}은(는) 예약할 수 없습니다.", en: "{desk} is not free."}

  cancel_desk:
    description: Cancel my desk booking of a day
    confirm: true
    examples:
      - "[내일](day) 자리 예약 취소해줘"
      - "[월요일](day) 좌석 취소할게요"
      - "cancel my desk for [Friday](day)"
      - "release my desk booking [tomorrow](day)"
    params:
      day: {type: date, min: today}

  request_repair:
    description: Ask for equipment to be repaired
    patterns:
      - "{floor}층 {equipment} (수리하다|고치다)"
    examples:
      - "[3](floor)층 [프린터](equipment) 수리 요청해줘"
      - "[7](floor)층 [정수기](equipment) 고장났어요"
      - "[5](floor)층 [에어컨](equipment) 좀 고쳐주세요"
      - "the [projector](equipment) on floor [2](floor) is broken"
      - "please fix the [coffee machine](equipment) on the [9th](floor) floor"
    params:
      equipment: {type: choice, lexicon: equipment}
      floor: {type: integer, min: 1, max: 15, names: [층, floor]}

  parking_pass:
    description: Issue a visitor parking pass
    patterns:
      - "주차권 {length} [발급하다]"
    examples:
      - "주차권 [2시간](length) 발급해줘"
      - "[30분](length)짜리 방문 주차권 주세요"
      - "issue a parking pass for [3 hours](length)"
      - "I need a [one hour](length) parking pass"
    params:
      length: {type: duration, min: 30 minutes, max: 8 hours}

  top_up_badge:
    description: Add cafeteria credit to my badge
    confirm: true
    patterns:
      - "사원증 {amount} 충전하다"
    examples:
      - "사원증에 [2만원](amount) 충전해줘"
      - "식대 [10,000원](amount) 충전"
      - "top up my badge with [30,000 won](amount)"
      - "add [5000 won](amount) to my badge"
    params:
      amount: {type: money, currency: KRW, min: 1000, max: 200000}

ignore: [안녕하세요, 수고하세요, 점심 뭐 먹지, 퇴근합니다, good morning, thanks]
