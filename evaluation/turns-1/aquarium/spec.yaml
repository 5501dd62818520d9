# The keepers' chat for controlling the tanks of a public aquarium.
version: 1
locale: ko-KR
timezone: Asia/Seoul
state:
  water_temperature: {reef: 25, jellyfish: 16, shark: 23, touch_pool: 18, amazon: 27, koi: 20}
  flow: {reef: 60, jellyfish: 20, shark: 70, touch_pool: 30, amazon: 40, koi: 50}
lexicons:
  tank:
    reef: [산호, 산호초, coral]
    jellyfish: [해파리, jellies]
    shark: [상어, sharks]
    touch_pool: [터치풀, 체험 수조]
    amazon: [아마존]
    koi: [잉어, 비단잉어, koi pond]
  food:
    pellets: [펠릿, 펠렛]
    krill: [크릴]
    squid: [오징어]
    brine_shrimp: [브라인 쉬림프, 브라인]
  reading:
    ph: [산도, pH]
    ammonia: [암모니아]
    oxygen: [용존 산소, 산소, dissolved oxygen]
    salinity: [염도]
commands:
  switch_lights:
    title: {ko: 수조 조명, en: tank lights}
    description: Turn the lights of a tank on or off
    schedulable: true
    examples:
      - "[산호](tank) 수조 조명 [켜줘](on=true)"
      - "[해파리](tank) 불 [꺼주세요](on=false)"
      - "[터치풀](tank) [소등해](on=false)"
      - "[아마존](tank) 탱크 라이트 좀 [켜](on=true)"
      - "turn [on](on=true) the [shark](tank) tank lights"
      - "lights [off](on=false) in the [koi pond](tank)"
      - "switch the [reef](tank) light [off](on=false)"
      - "[kill](on=false) the lights over the [touch pool](tank)"
    params:
      tank:
        type: choice
        lexicon: tank
        names: [수조, tank]
        all: true
        groups:
          freshwater: {names: [담수, 민물], values: [amazon, koi]}
          saltwater: {names: [해수, marine], values: [reef, jellyfish, shark, touch_pool]}
      on: {type: boolean}
  set_water_temperature:
    title: {ko: 수온 설정, en: water temperature}
    description: Set the target water temperature of a tank
    examples:
      - "[산호](tank) 수조 수온 [26도](degrees)로 맞춰줘"
      - "[해파리](tank) 물 온도 [15도](degrees)로 해주세요"
      - "[아마존](tank) 히터 [27.5도](degrees)로 설정"
      - "[잉어](tank) 수조 수온 바꿔줘"
      - "set the [shark](tank) tank to [22 degrees](degrees)"
      - "change the water temperature in the [touch pool](tank) to [17](degrees)"
      - "[amazon](tank) temp [28](degrees) please"
      - "adjust the [reef](tank) water temperature"
    params:
      tank: {type: choice, lexicon: tank, names: [수조, tank]}
      degrees: {type: number, unit: degC, min: 10, max: 30, names: [수온, 온도, temperature, temp], current: "state.water_temperature[tank]", step: 0.5}
  set_flow:
    title: {ko: 펌프 유량, en: pump flow}
    description: Set the flow of a tank's circulation pump
    schedulable: true
    examples:
      - "[상어](tank) 수조 유량 [80%](percent)로 맞춰줘"
      - "[해파리](tank) 펌프 [15퍼센트](percent)로 해줘"
      - "[산호](tank) 순환 펌프 세기 [55](percent)로 설정해 주세요"
      - "[터치풀](tank) 유량 조절해줘"
      - "set the [reef](tank) flow to [65%](percent)"
      - "run the [koi](tank) pump at [40 percent](percent)"
      - "put the circulation in the [amazon](tank) tank on [35](percent)"
      - "change the pump speed for the [jellies](tank)"
    params:
      tank:
        type: choice
        lexicon: tank
        names: [수조, tank]
        all: true
        groups:
          freshwater: {names: [담수, 민물], values: [amazon, koi]}
          saltwater: {names: [해수, marine], values: [reef, jellyfish, shark, touch_pool]}
      percent: {type: integer, unit: "%", min: 0, max: 100, names: [유량, 펌프, flow, pump], current: "state.flow[tank]", step: 10}
  feed:
    title: {ko: 먹이 주기, en: feeding}
    description: Run the automatic feeder of a tank
    schedulable: true
    examples:
      - "[상어](tank) 수조에 [오징어](food) [900그램](grams) 줘"
      - "[잉어](tank)한테 [펠릿](food) 급여해줘"
      - "[해파리](tank) 먹이 [브라인](food)으로 [30g](grams) 넣어주세요"
      - "[산호](tank) 수조 밥 줘"
      - "feed the [sharks](tank) [700 grams](grams) of [squid](food)"
      - "give the [koi](tank) some [pellets](food)"
      - "drop [40g](grams) of [krill](food) in the [reef](tank) tank"
      - "run the feeder on the [amazon](tank) tank"
    params:
      tank: {type: choice, lexicon: tank, names: [수조, tank]}
      food: {type: choice, lexicon: food, names: [먹이, food], ask: {ko: "어떤 먹이를 줄까요? 펠릿, 크릴, 오징어, 브라인 쉬림프가 있습니다.", en: "Which food: pellets, krill, squid or brine shrimp?"}}
      grams: {type: integer, unit: g, min: 5, max: 3000, default: 100, names: [급여량, amount]}
  close_exhibit:
    title: {ko: 관람 중단, en: closing an exhibit}
    description: Close an exhibit to visitors
    undo: reopen_exhibit
    examples:
      - "[터치풀](tank) 관람 중단해줘"
      - "[상어](tank) 전시 닫아주세요"
      - "[해파리](tank) 수조 관람객 통제해"
      - "[아마존](tank) 전시 폐쇄"
      - "close the [touch pool](tank) to visitors"
      - "close the [jellyfish](tank) exhibit"
      - "rope off the [shark](tank) tank"
      - "mark [koi](tank) as closed"
    params:
      tank: {type: choice, lexicon: tank, names: [수조, exhibit]}
  reopen_exhibit:
    title: {ko: 관람 재개, en: reopening an exhibit}
    description: Open an exhibit to visitors again
    undo: close_exhibit
    examples:
      - "[터치풀](tank) 관람 재개해줘"
      - "[산호](tank) 전시 열어주세요"
      - "[잉어](tank) 수조 통제 풀어"
      - "[상어](tank) 전시 개방"
      - "reopen the [amazon](tank) exhibit"
      - "open the [touch pool](tank) to visitors"
      - "let guests back in to the [reef](tank)"
      - "mark [jellyfish](tank) as open"
    params:
      tank: {type: choice, lexicon: tank, names: [수조, exhibit]}
  change_water:
    title: {ko: 환수, en: water change}
    description: Drain part of a tank and refill it
    confirm: {ko: "{tank} 수조의 물을 {percent} 환수할까요?", en: "Drain and refill {percent} of the {tank} tank?"}
    examples:
      - "[아마존](tank) 수조 [20%](percent) 환수해줘"
      - "[잉어](tank) 물갈이 [30퍼센트](percent) 해주세요"
      - "[터치풀](tank) 물 [10프로](percent) 갈아줘"
      - "[산호](tank) 환수 시작"
      - "do a [15%](percent) water change on the [reef](tank)"
      - "drain and refill [25 percent](percent) of the [koi pond](tank)"
      - "swap out [10%](percent) of the water in the [shark](tank) tank"
      - "start a water change for the [touch pool](tank)"
    params:
      tank: {type: choice, lexicon: tank, names: [수조, tank]}
      percent: {type: integer, unit: "%", min: 5, max: 50, names: [환수량, share of the water]}
  check_water:
    title: {ko: 수질 조회, en: water reading}
    description: Show the latest sensor reading of a tank
    examples:
      - "[산호](tank) 수조 [염도](reading) 얼마야?"
      - "[잉어](tank) [암모니아](reading) 수치 알려줘"
      - "[상어](tank) [용존 산소](reading) 확인해 주세요"
      - "[아마존](tank) 수질 좀 보여줘"
      - "what's the [pH](reading) in the [amazon](tank) tank?"
      - "check [ammonia](reading) for the [touch pool](tank)"
      - "show me the [jellyfish](tank) [salinity](reading) level"
      - "get a water reading from the [reef](tank)"
    params:
      tank: {type: choice, lexicon: tank, names: [수조, tank]}
      reading: {type: choice, lexicon: reading, names: [항목, reading]}
  log_note:
    title: {ko: 사육 일지, en: keeper's log}
    description: Add a note to the log of a tank
    examples:
      - "[상어](tank) 일지에 [등지느러미에 상처 있음](note)이라고 적어줘"
      - "[산호](tank) 수조 메모: [유리에 이끼 많음](note)"
      - "[잉어](tank) 일지에 [치어 발견](note)이라고 기록해 주세요"
      - "[해파리](tank) 일지 남길게요"
      - "log for the [reef](tank): [anemone has moved](note)"
      - "add a note to the [amazon](tank) log saying [arowana is off its food](note)"
      - "write in the [koi](tank) log that [the net is torn](note)"
      - "make a note for the [touch pool](tank)"
    params:
      tank: {type: choice, lexicon: tank, names: [수조, tank]}
      note: {type: text, max_length: 200, names: [내용, note]}
