version: 1
locale: ko-KR
timezone: Asia/Seoul
state:
  temperature: {living_room: 22, bedroom: 20, kitchen: 21, study: 23}
  brightness: {living_room: 80, bedroom: 30, kitchen: 70, study: 60}
  contacts: [김민수, 김민지, 박서준]

lexicons:
  room: {living_room: [거실], bedroom: [안방, 침실], kitchen: [주방, 부엌], study: [서재]}

commands:
  switch_light:
    title: {ko: 조명 켜고 끄기, en: switching a light}
    schedulable: true
    examples:
      - "[거실](room) 불 [켜줘](on=true)"
      - "[안방](room) 조명 [꺼](on=false)"
      - turn [off](on=false) the [kitchen](room) light
      - "[study](room) lights [on](on=true)"
    params:
      room:
        type: choice
        lexicon: room
        all: true
        groups: {upstairs: {names: [2층, 위층], values: [bedroom, study]}}
      on: {type: boolean}
  set_brightness:
    examples:
      - "[거실](room) 밝기 [50](level)으로 해줘"
      - "[안방](room) 불 [30%](level)로 맞춰"
      - set the [bedroom](room) brightness to [40%](level)
    params:
      room: {type: choice, lexicon: room}
      level: {type: integer, min: 0, max: 100, unit: "%", names: [밝기, brightness], current: "state.brightness[room]", step: 10}
  set_temperature:
    examples:
      - "[거실](room) 온도 [24도](degrees)로 맞춰줘"
      - "[안방](room) 난방 [26도](degrees)로 해줘"
      - set the [bedroom](room) to [22 degrees](degrees)
    params:
      room: {type: choice, lexicon: room}
      degrees: {type: number, unit: degC, min: 16, max: 30, names: [온도, temperature], current: "state.temperature[room]", step: 1}
  set_alarm:
    undo: cancel_alarm
    examples: ["[내일 아침 7시](at)에 알람 맞춰줘", "[6시 반](at)에 깨워줘", "set an alarm for [7am tomorrow](at)"]
    params:
      at: {type: datetime}
  cancel_alarm:
    examples: ["[내일 7시](at) 알람 취소해줘", "cancel my [7am](at) alarm"]
    params:
      at: {type: datetime}
  call:
    examples: ["[박서준](who)한테 전화 걸어줘", "call [김민지](who)"]
    params:
      who: {type: choice, lexicon: state.contacts}
  unlock_door:
    title: {ko: 현관문 열기, en: unlocking the door}
    confirm: true
    roles: [resident]
    examples: [현관문 열어줘, unlock the front door]
  transfer:
    description: Moves funds through the payments API
    confirm: true
    patterns:
      - "{payee}에게 {amount} (보내다|송금하다)"
      - send {amount} to {payee}
    params:
      payee: {type: choice, lexicon: state.contacts}
      amount: {type: money, currency: KRW}
  change_address:
    confirm: {ko: "배송지를 {address}(으)로 바꿀까요?", en: "Deliver to {address}?"}
    examples:
      - "배송지를 [부산 중구 중앙대로 26](address)으로 변경해 주세요"
      - "change my delivery address to [12 Harbour Road](address)"
    params:
      address: {type: text, names: [배송지, address]}
