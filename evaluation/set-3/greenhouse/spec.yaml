# The controller of a small farm's greenhouses.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  house:
    strawberry: [딸기, 딸기동]
    tomato: [토마토, 토마토동]
    lettuce: [상추, 상추동]
    paprika: [파프리카, 파프리카동]
    nursery: [육묘장, 육묘동]
  sensor:
    temperature: [온도, 기온, temp]
    humidity: [습도]
    co2: [이산화탄소, carbon dioxide]
    soil_moisture: [토양 수분]

synonyms:
  - [하우스, 온실, house, greenhouse]
  - [환풍기, 환기팬, 팬, fan]
  - [천창, 환기창, vent]

rules:
  set: (맞추다|설정하다|set)

commands:
  water:
    description: Water one house now, for a length of time
    patterns:
      - "{house} [하우스] {length} (물 주다|관수하다)"
      - "water {house} [house] for {length}"
    examples:
      - "[딸기](house) 하우스에 [10분](length) 동안 물 줘"
      - "[상추동](house) 관수 [5분](length) 해주세요"
      - "[토마토](house)에 물 [20분](length)만 틀어줘"
      - "water the [tomato](house) house for [15 minutes](length)"
      - "irrigate the [nursery](house) for [3 minutes](length)"
    params:
      house: {type: choice, lexicon: house, names: [하우스, house]}
      length: {type: duration, min: 30 seconds, max: 2 hours, names: [시간, length]}

  schedule_watering:
    description: Set a repeating watering schedule for one house
    patterns:
      - "{house} [하우스] {repeat} (물 주다|관수 예약하다)"
      - "water {house} [house] {repeat}"
    examples:
      - "[매일 오전 7시](repeat)에 [딸기동](house) 물 주도록 예약해줘"
      - "[상추](house) 하우스 관수 일정을 [매주 월요일](repeat)로 잡아줘"
      - "[육묘장](house)은 [이틀마다](repeat) 물 줘"
      - "water the [lettuce](house) [every day at 6am](repeat)"
      - "schedule watering for the [paprika](house) house [every Friday](repeat)"
    params:
      house: {type: choice, lexicon: house, names: [하우스, house]}
      repeat: {type: recurrence, names: [주기, schedule]}

  set_temperature:
    description: Set the target temperature of one house
    patterns:
      - "{house} [하우스] 온도 {degrees} [<set>]"
      - "set {house} [house] [temperature] to {degrees}"
    examples:
      - "[딸기](house) 하우스 온도 [18도](degrees)로 맞춰줘"
      - "[육묘장](house) 난방 [25도](degrees)로 올려"
      - "[토마토동](house) 목표 온도를 [22](degrees)로 설정"
      - "set the [tomato](house) house to [24 degrees](degrees)"
      - "change the temperature in the [nursery](house) to [26](degrees)"
    params:
      house: {type: choice, lexicon: house, names: [하우스, house]}
      degrees: {type: number, unit: degC, min: 5, max: 35, names: [온도, temperature]}

  set_vent:
    description: Open the roof vent of one house to a percentage
    patterns:
      - "{house} [하우스] 천창 {opening} [열다|<set>]"
      - "(open|set) {house} [house] vent [to] {opening}"
    examples:
      - "[토마토동](house) 천창 [50%](opening) 열어줘"
      - "[딸기](house) 하우스 환기창을 [20퍼센트](opening)로 맞춰"
      - "[상추동](house) 천창 개도 [80](opening)으로"
      - "open the [paprika](house) vent to [30%](opening)"
      - "set the roof vent in the [nursery](house) to [10 percent](opening)"
    params:
      house: {type: choice, lexicon: house, names: [하우스, house]}
      opening: {type: integer, unit: "%", min: 0, max: 100, names: [개도, opening]}

  set_fan:
    description: Turn the fan of one house on or off
    patterns:
      - "{house} [하우스] 환풍기 {running}"
      - "turn {running} {house} [house] fan"
    examples:
      - "[딸기동](house) 환풍기 [켜줘](running=true)"
      - "[육묘장](house) 팬 [꺼 주세요](running=false)"
      - "[토마토](house) 하우스 환기팬 [돌려](running=true)"
      - "turn [on](running=true) the fan in the [lettuce](house) house"
      - "[stop](running=false) the [paprika](house) fan"
    params:
      house: {type: choice, lexicon: house, names: [하우스, house]}
      running: {type: boolean}

  read_sensor:
    description: Report the current reading of a sensor
    patterns:
      - "{house} [하우스] {sensor} (알려주다|확인하다)"
      - "(show|check) {house} [house] {sensor}"
    examples:
      - "[딸기동](house) [습도](sensor) 알려줘"
      - "지금 [토마토](house) 하우스 [온도](sensor) 몇 도야?"
      - "[육묘장](house) [토양 수분](sensor) 얼마야"
      - "what's the [humidity](sensor) in the [lettuce](house) house?"
      - "check [CO2](sensor) in the [nursery](house)"
    params:
      house: {type: choice, lexicon: house, names: [하우스, house]}
      sensor: {type: choice, lexicon: sensor, names: [센서, sensor]}

  log_harvest:
    description: Record the weight harvested from one house
    patterns:
      - "{house} {weight} 수확 기록하다"
      - "(log|record) {weight} [of] {house} [harvest]"
    examples:
      - "[딸기](house) [12kg](weight) 수확 기록해줘"
      - "[어제](day) [토마토](house) 수확량 [80킬로](weight) 입력"
      - "[상추](house) 수확 [5.5kg](weight) 적어줘"
      - "log a [paprika](house) harvest of [40 kg](weight)"
      - "record [15 kilos](weight) of [lettuce](house) for [yesterday](day)"
    params:
      house: {type: choice, lexicon: house, names: [작물, crop]}
      weight: {type: number, unit: kg, min: 0.1, max: 2000, names: [수확량, weight]}
      day: {type: date, prefer: past, optional: true, names: [날짜, date]}

ignore: [수고하셨습니다, 점심 먹고 합시다, 올해 농사 잘됐네, good morning, thanks a lot]
