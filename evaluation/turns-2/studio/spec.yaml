version: 1
timezone: Asia/Seoul

state:
  brightness: {key_light: 70, fill_light: 40, rim_light: 55, ring_light: 30}
  temperature: {main_hall: 21, portrait_room: 23, makeup_room: 24, attic: 19}

lexicons:
  light:
    key_light: [키라이트, 메인 조명, 주조명, key, main light]
    fill_light: [필라이트, 보조 조명, fill]
    rim_light: [림라이트, 역광 조명, rim, hair light]
    ring_light: [링라이트, 링 조명, ring]
  room:
    main_hall: [메인홀, 큰 홀, hall]
    portrait_room: [프로필룸, 프로필실]
    makeup_room: [분장실, 메이크업룸, dressing room]
    attic: [다락방, 다락]
  color:
    white: [흰색, 하얀색, 화이트]
    black: [검은색, 검정, 검정색, 블랙]
    gray: [회색, 그레이, grey]
    beige: [베이지, 베이지색]
    green: [초록색, 그린, 크로마키]
  gear:
    tripod: [삼각대]
    reflector: [반사판]
    softbox: [소프트박스]
    sandbag: [모래주머니, 샌드백]

commands:
  switch_light:
    description: Turn a studio light on or off
    title: {ko: 조명 켜고 끄기, en: switch a light}
    schedulable: true
    examples:
      - "[키라이트](light) [켜줘](on=true)"
      - "[링라이트](light) 좀 [꺼주세요](on=false)"
      - "조명 [필라이트](light) [켜](on=true)"
      - "[림라이트](light) 전원 [꺼](on=false)"
      - "turn [on](on=true) the [key light](light)"
      - "switch the [ring light](light) [off](on=false)"
      - "[kill](on=false) the [fill light](light)"
      - "[rim light](light) [on](on=true) please"
    params:
      light:
        type: choice
        lexicon: light
        names: [조명, light]
        all: true
        groups:
          front: {names: [앞쪽 조명, 전면 조명, front lights], values: [key_light, fill_light]}
        ask: {ko: "어느 조명인가요? 키라이트, 필라이트, 림라이트, 링라이트", en: "Which light: key, fill, rim or ring?"}
      "on": {type: boolean, names: [전원, power]}

  set_brightness:
    description: Set the brightness of a studio light
    title: {ko: 조명 밝기 조절, en: set the brightness}
    examples:
      - "[키라이트](light) 밝기 [80%](level)로 맞춰줘"
      - "[필라이트](light) [35퍼센트](level)로 해줘"
      - "[링라이트](light) 광량 [50](level)으로 바꿔주세요"
      - "[림라이트](light) 밝기 [20](level)으로 낮춰"
      - "set the [key light](light) to [80%](level)"
      - "dim the [fill light](light) to [25 percent](level)"
      - "[ring light](light) brightness [60](level)"
      - "bring the [rim light](light) up to [90%](level)"
    params:
      light:
        type: choice
        lexicon: light
        names: [조명, light]
        all: true
        groups:
          front: {names: [앞쪽 조명, 전면 조명, front lights], values: [key_light, fill_light]}
      level: {type: integer, unit: "%", min: 5, max: 100, names: [밝기, 광량, brightness], current: "state.brightness[light]", step: 10}

  set_heater:
    description: Set the temperature of a room's heater
    title: {ko: 히터 온도 설정, en: set the heater}
    schedulable: true
    examples:
      - "[분장실](room) 히터 [25도](degrees)로 맞춰줘"
      - "[메인홀](room) 온도 [22도](degrees)로 해주세요"
      - "[다락방](room) 난방 [24도](degrees)로 틀어줘"
      - "set the [attic](room) heater to [23 degrees](degrees)"
      - "heat the [main hall](room) to [22](degrees)"
      - "make it [25 degrees](degrees) in the [makeup room](room)"
      - "change the [portrait room](room) temperature to [20](degrees)"
    params:
      room:
        type: choice
        lexicon: room
        names: [방, room]
        all: true
        groups:
          ground_floor: {names: [아래층, 1층, downstairs], values: [main_hall, makeup_room]}
      degrees: {type: number, unit: degC, min: 15, max: 28, names: [온도, temperature], current: "state.temperature[room]", step: 1}

  set_backdrop:
    description: Change the backdrop in a room
    title: {ko: 배경지 교체, en: change the backdrop}
    schedulable: true
    examples:
      - "[메인홀](room) 배경지 [흰색](color)으로 바꿔줘"
      - "[프로필룸](room)에 [회색](color) 배경 내려주세요"
      - "[다락방](room) 배경 [베이지](color)로 교체해줘"
      - "change the [main hall](room) backdrop to [black](color)"
      - "put up the [gray](color) backdrop in the [portrait room](room)"
      - "I need a [white](color) background in the [attic](room)"
    params:
      room: {type: choice, lexicon: room, names: [방, room]}
      color:
        type: choice
        lexicon: color
        names: [색, color, colour]
        ask: {ko: "어떤 색으로 할까요? 흰색, 검은색, 회색, 베이지, 초록색", en: "Which color: white, black, gray, beige or green?"}

  book_room:
    description: Book a room for a one-hour slot
    title: {ko: 촬영실 예약, en: book a room}
    undo: cancel_booking
    examples:
      - "[내일 오후 2시](start)에 [메인홀](room) 예약해줘"
      - "[프로필룸](room) [금요일 오전 11시](start)로 잡아주세요"
      - "[다락방](room) [토요일 오후 4시](start) 대관하고 싶어요"
      - "book the [main hall](room) for [tomorrow at 2pm](start)"
      - "reserve the [attic](room) [Friday at 11am](start)"
      - "can I get the [portrait room](room) on [Saturday at 4pm](start)"
    params:
      room: {type: choice, lexicon: room, names: [방, room]}
      start: {type: datetime, min: now, names: [시간, time], ask: {ko: "언제로 예약할까요?", en: "For when?"}}

  cancel_booking:
    description: Cancel a room booking
    title: {ko: 예약 취소, en: cancel a booking}
    confirm: {ko: "{start} {room} 예약을 취소할까요?", en: "Cancel the {room} booking for {start}?"}
    examples:
      - "[내일 오후 2시](start) [메인홀](room) 예약 취소해줘"
      - "[프로필룸](room) [금요일 오전 11시](start) 예약 빼주세요"
      - "[토요일 오후 4시](start) [다락방](room) 대관 취소할게요"
      - "cancel the [main hall](room) booking for [tomorrow at 2pm](start)"
      - "drop my [Friday 11am](start) reservation for the [attic](room)"
      - "cancel the [portrait room](room) on [Saturday at 4pm](start)"
    params:
      room: {type: choice, lexicon: room, names: [방, room]}
      start: {type: datetime, names: [시간, time]}

  rent_gear:
    description: Rent equipment from the storeroom
    title: {ko: 장비 대여, en: rent equipment}
    undo: return_gear
    examples:
      - "[삼각대](gear) [두 개](count) 빌려줘"
      - "[반사판](gear) 대여해주세요"
      - "[소프트박스](gear) [3개](count) 빌릴게요"
      - "rent [two](count) [tripods](gear)"
      - "can I borrow a [reflector](gear)"
      - "sign out [4](count) [sandbags](gear) for me"
    params:
      gear: {type: choice, lexicon: gear, names: [장비, equipment, gear]}
      count: {type: integer, min: 1, max: 8, default: 1, names: [수량, quantity]}

  return_gear:
    description: Return rented equipment
    title: {ko: 장비 반납, en: return equipment}
    undo: rent_gear
    examples:
      - "[삼각대](gear) [두 개](count) 반납할게요"
      - "[반사판](gear) 반납 처리해줘"
      - "[모래주머니](gear) [4개](count) 반납이요"
      - "return [two](count) [tripods](gear)"
      - "I'm returning the [reflector](gear)"
      - "sign [3](count) [softboxes](gear) back in"
    params:
      gear: {type: choice, lexicon: gear, names: [장비, equipment, gear]}
      count: {type: integer, min: 1, max: 8, default: 1, names: [수량, quantity]}

  unlock_room:
    description: Unlock the door of a room
    title: {ko: 문 열기, en: unlock a room}
    confirm: {ko: "{room} 문을 열까요?", en: "Unlock the {room}?"}
    examples:
      - "[메인홀](room) 문 열어줘"
      - "[분장실](room) 잠금 풀어주세요"
      - "[다락방](room) 도어락 해제해줘"
      - "unlock the [main hall](room)"
      - "open the [attic](room) door"
      - "let me into the [portrait room](room)"
    params:
      room: {type: choice, lexicon: room, names: [방, room]}
