# The assistant of an electric car.
version: 1
locale: ko-KR
timezone: Asia/Seoul

state:
  speed: 0

lexicons:
  seat:
    driver: [운전석, "driver's"]
    passenger: [조수석, 동승석]
    rear: [뒷좌석, 뒷자리, back]

synonyms:
  - [에어컨, 공조, AC, air conditioning]
  - [온도, temperature, temp]
  - [창문, 윈도우, window]
  - [열선, 열선 시트, seat heater]

rules:
  set: (맞추다|설정하다|하다)

commands:
  set_temperature:
    description: Set the cabin temperature
    patterns:
      - "[{seat}] (온도|에어컨|히터) {temperature} [<set>]"
      - "set [the] [{seat}] (temperature|AC) to {temperature}"
    examples:
      - "온도 [22도](temperature)로 맞춰줘"
      - "[조수석](seat) 온도 [24도](temperature)로 올려"
      - "에어컨 [19도](temperature)로 내려줘"
      - "set the temperature to [21 degrees](temperature)"
      - "make it [23](temperature) on the [driver](seat) side"
    params:
      temperature: {type: number, unit: degC, min: 16, max: 30, names: [온도, temperature]}
      seat: {type: choice, lexicon: seat, optional: true}

  move_window:
    description: Open or close a window
    patterns:
      - "{seat} 창문 {open}"
    examples:
      - "[운전석](seat) 창문 [열어줘](open=true)"
      - "[뒷좌석](seat) 창문 [닫아](open=false)"
      - "[조수석](seat) 창문 좀 [내려줘](open=true)"
      - "[운전석](seat) 창문 [올려 주세요](open=false)"
      - "[open](open=true) the [passenger](seat) window"
      - "[close](open=false) the [rear](seat) windows"
    params:
      seat: {type: choice, lexicon: seat, ask: {ko: "어느 창문인가요?", en: "Which window?"}}
      open: {type: boolean}

  heat_seat:
    description: Set the level of a seat heater
    patterns:
      - "[{seat}] 열선 {level} [<set>|켜다]"
    examples:
      - "열선 [2단](level)으로 켜줘"
      - "[조수석](seat) 열선 시트 [3단계](level)로 해줘"
      - "set the seat heater to [1](level)"
      - "[passenger](seat) seat heater level [2](level)"
    params:
      level: {type: integer, min: 1, max: 3, names: [단계, level]}
      seat: {type: choice, lexicon: seat, default: driver}

  navigate:
    description: Start route guidance to a place
    patterns:
      - "{destination}(으로|까지) [길] 안내하다"
      - "navigate to {destination}"
    examples:
      - "[서울역](destination)으로 안내해줘"
      - "[코엑스](destination)까지 가는 길 알려줘"
      - "목적지 [판교역](destination)으로 설정"
      - "navigate to [Incheon Airport](destination)"
      - "take me to [City Hall](destination)"
    params:
      destination: {type: text, max_length: 60, names: [목적지, destination]}

  set_cruise:
    description: Set the speed of the cruise control
    confirm: true
    patterns:
      - "크루즈 [컨트롤] [속도] {speed} [<set>]"
    examples:
      - "크루즈 [100km/h](speed)로 맞춰줘"
      - "크루즈 컨트롤 [시속 80킬로](speed)로 설정"
      - "set cruise control to [90 km/h](speed)"
      - "cruise at [110](speed)"
    params:
      speed: {type: number, unit: km/h, min: 30, max: 130, names: [속도, speed]}

  schedule_charging:
    description: Start charging at a given time, up to a level
    examples:
      - "[밤 11시](at)에 충전 시작해줘"
      - "[내일 새벽 2시](at)에 [90%](limit)까지 충전 예약"
      - "[오후 6시](at)로 충전 예약해 주세요"
      - "start charging at [10pm](at)"
      - "charge to [100%](limit) at [1am tomorrow](at)"
    params:
      at: {type: datetime, min: now, names: [시각, time]}
      limit: {type: integer, unit: "%", min: 50, max: 100, default: 80, names: [충전량, limit]}

  battery_status:
    description: Tell the battery level and the remaining range
    examples: ["배터리 얼마나 남았어?", 주행 가능 거리 알려줘, 배터리 잔량 확인, "how much battery is left?", "what's my range?"]

  open_trunk:
    description: Open the trunk
    roles: [owner]
    patterns:
      - "트렁크 열다"
    examples: [트렁크 열어줘, 트렁크 좀 열어 주세요, 트렁크 오픈, open the trunk]
    checks:
      - that: state.speed == 0
        else: {ko: "주행 중에는 트렁크를 열 수 없습니다.", en: "The trunk stays shut while the car is moving."}

ignore: [차 많이 막히네, 고마워, 오늘 춥다, 라디오 틀어줘, thanks, traffic is awful]
