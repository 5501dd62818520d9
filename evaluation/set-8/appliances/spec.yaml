# A bot for one household's washer, robot vacuum, air purifier and oven.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  appliance:
    washer: [세탁기, 세탁, 빨래, washing machine, laundry]
    vacuum: [로봇 청소기, 청소기, 로청, robot vacuum, robot]
    purifier: [공기청정기, 공청기, 청정기, air purifier]
    oven: [오븐]
  course:
    standard: [표준, 일반, normal]
    quick: [쾌속, 급속, 스피드, express]
    wool: [울, 울 세탁]
    delicate: [섬세, delicates, gentle]
    bedding: [이불, 침구, duvet]
    boil: [삶음, 삶기, sanitize]
  room:
    living_room: [거실, lounge]
    bedroom: [안방, 침실]
    kitchen: [주방, 부엌]
    study: [서재, 공부방, office]
    kids_room: [아이 방, 애들 방]
    hallway: [복도, hall]

synonyms:
  - [세탁기, washer, washing machine]
  - [로봇 청소기, 청소기, 로청, robot vacuum]
  - [공기청정기, 공청기, 청정기, air purifier, purifier]
  - [코스, 모드, cycle, mode]
  - [풍량, 바람 세기, fan speed]
  - [충전대, 충전기, 도크, dock]

rules:
  run: (돌리다|시작하다)
  set: (맞추다|설정하다|바꾸다|하다)

commands:
  start_wash:
    description: Start the washer, now or at a given time
    patterns:
      - "[{at}] (세탁기|세탁|빨래) [{course} [코스]] [{temperature}] [헹굼 {rinses}] <run>"
      - "(start|run) [the] (washer|laundry) [on {course} [cycle]] [at {temperature}] [{at}]"
    examples:
      - "세탁기 돌려줘"
      - "[울](course) 코스로 세탁 시작해 주세요"
      - "빨래 [40도](temperature)로 헹굼 [3](rinses)번 해서 돌려"
      - "[내일 아침 7시](at)에 [쾌속](course)으로 세탁기 돌려줘"
      - "start the washer on [delicate](course)"
      - "run a [quick](course) wash at [30 degrees](temperature) with [2](rinses) rinses"
      - "do the laundry [at 6pm](at)"
    params:
      course: {type: choice, lexicon: course, default: standard, names: [코스, cycle]}
      temperature: {type: integer, unit: degC, min: 20, max: 95, optional: true, names: [물 온도, water temperature]}
      rinses: {type: integer, min: 1, max: 5, optional: true, names: [헹굼, rinses]}
      at: {type: datetime, min: now, optional: true, names: [시작 시각, start time]}

  start_cleaning:
    description: Send the robot vacuum to clean some rooms, or the whole home
    patterns:
      - "[{rooms}] (청소하다|청소기 <run>)"
      - "(vacuum|clean) [the] {rooms}"
    examples:
      - "[거실](rooms) 청소해줘"
      - "로봇 청소기 돌려"
      - "[안방](rooms)이랑 [서재](rooms) 청소 시작해 주세요"
      - "vacuum the [kitchen](rooms) and the [hallway](rooms)"
      - "start the robot vacuum"
    params:
      rooms: {type: choice, lexicon: room, list: true, optional: true, names: [방, rooms]}

  schedule_cleaning:
    description: Make the robot vacuum clean on a repeating schedule
    patterns:
      - "{schedule} (청소 [예약하다]|청소기 <run>)"
      - "(vacuum|clean|schedule cleaning) {schedule}"
    examples:
      - "[매일 오전 10시](schedule)에 청소 예약해줘"
      - "[평일 오후 2시](schedule)에 청소기 돌려줘"
      - "[매주 토요일 오전 9시](schedule)로 반복 청소 설정"
      - "vacuum [every day at 11am](schedule)"
      - "schedule a cleaning [every Monday at 3pm](schedule)"
    params:
      schedule: {type: recurrence, names: [반복, schedule], ask: {ko: "언제마다 청소할까요?", en: "On what schedule?"}}

  dock_vacuum:
    description: Send the robot vacuum back to its dock
    patterns:
      - "청소기 (충전하다|복귀하다|충전대 보내다)"
      - "(dock|charge) [the] (vacuum|robot vacuum)"
    examples: [청소기 충전대로 보내줘, 로봇 청소기 복귀시켜, 청소기 충전해 주세요, dock the vacuum, send the robot back to its dock]

  switch_purifier:
    description: Turn the air purifier on or off
    patterns:
      - "공기청정기 {power}"
      - "(turn|switch) ({power};[the] air purifier)"
    examples:
      - "공기청정기 [켜줘](power=true)"
      - "공청기 좀 [꺼](power=false)"
      - "공기청정기 [틀어 주세요](power=true)"
      - "turn [on](power=true) the air purifier"
      - "switch the purifier [off](power=false)"
    params:
      power: {type: boolean, names: [전원, power]}

  set_fan_speed:
    description: Set the fan speed of the air purifier
    patterns:
      - "(공기청정기 [풍량]|풍량) {level}[단] [<set>|올리다|낮추다]"
      - "set [the] (purifier [fan speed]|fan speed) to [level] {level}"
    examples:
      - "공기청정기 풍량 [3](level)단으로 해줘"
      - "바람 세기 [1](level)로 낮춰"
      - "공청기 [4](level)단계로 올려 주세요"
      - "set the purifier to level [2](level)"
      - "fan speed [5](level)"
    params:
      level: {type: integer, min: 1, max: 5, names: [풍량, fan speed], ask: {ko: "몇 단으로 할까요?", en: "Which level?"}}

  preheat_oven:
    description: Preheat the oven
    confirm: true
    patterns:
      - "[오븐] {temperature} 예열하다"
      - "preheat [the] [oven] to {temperature}"
    examples:
      - "오븐 [180도](temperature)로 예열해줘"
      - "[200도](temperature) 예열 시작"
      - "오븐 예열 [170도](temperature)로 부탁해요"
      - "preheat the oven to [220 degrees](temperature)"
      - "heat the oven up to [190°C](temperature)"
    params:
      temperature: {type: number, unit: degC, min: 40, max: 250, names: [온도, temperature], ask: {ko: "몇 도로 예열할까요?", en: "To what temperature?"}}

  bake:
    description: Run the oven at a temperature for a length of time
    confirm: true
    patterns:
      - "[오븐] {temperature} {length} (굽다|돌리다)"
      - "(bake|roast) (at {temperature};for {length})"
    examples:
      - "[180도](temperature)에서 [20분](length) 구워줘"
      - "오븐 [200도](temperature)로 [15분](length) 동안 돌려 주세요"
      - "[한 시간](length) 동안 [150도](temperature)로 굽기 시작"
      - "bake at [175 degrees](temperature) for [25 minutes](length)"
      - "run the oven for [40 minutes](length) at [200°C](temperature)"
    params:
      temperature: {type: number, unit: degC, min: 40, max: 250, names: [온도, temperature]}
      length: {type: duration, min: 1 minute, max: 4 hours, names: [시간, time], ask: {ko: "몇 분 동안 구울까요?", en: "For how long?"}}

  get_status:
    description: Tell what an appliance is doing and how long it has left
    patterns:
      - "{appliance} (상태|남은 시간) [알려주다|확인하다]"
      - "[check] [the] {appliance} status"
    examples:
      - "[세탁기](appliance) 얼마나 남았어?"
      - "[공기청정기](appliance) 상태 알려줘"
      - "[오븐](appliance) 다 됐나요?"
      - "[청소기](appliance) 지금 뭐 하고 있어?"
      - "how long is left on the [washer](appliance)?"
      - "what's the status of the [oven](appliance)?"
    params:
      appliance: {type: choice, lexicon: appliance, names: [기기, appliance], ask: {ko: "어느 기기인가요?", en: "Which appliance?"}}

ignore: [고마워, 안녕, 수고했어, 오늘 미세먼지 어때, 저녁 뭐 먹지, TV 켜줘, 집이 깨끗하네, thanks, good night, play some music]
