# Ground-station chat for a survey drone.
version: 1
locale: ko-KR
timezone: Asia/Seoul
state:
  ceiling: 120
  no_fly: [substation]

lexicons:
  site:
    north_field: [북쪽 밭, 북측 농지]
    orchard: [과수원]
    reservoir: [저수지, lake]
    quarry: [채석장, pit]
    solar_farm: [태양광 단지, 태양광]
    substation: [변전소]
  camera:
    rgb: [일반, 가시광, normal, color]
    thermal: [열화상, 적외선, infrared, IR]
    multispectral: [다분광, 멀티스펙트럴]

synonyms:
  - [고도, 높이, altitude, height, alt]
  - [속도, 속력, speed]
  - [웨이포인트, 경유지, waypoint, wp]
  - [녹화, 영상 촬영, recording]
  - [드론, 기체, drone]

rules:
  set: (맞추다|설정하다|바꾸다|하다)

commands:
  take_off:
    description: Start the motors and take off
    confirm: true
    patterns:
      - "[드론] 이륙하다"
      - "(take off|launch [the] [drone])"
    examples: [이륙해, 드론 띄워줘, 이륙 시작해 주세요, take off, launch the drone]

  set_altitude:
    description: Fly at a given height above the ground
    patterns:
      - "고도 {altitude} [<set>|올리다|내리다]"
      - "(set [the] altitude|climb|descend) to {altitude}"
    examples:
      - "고도 [50m](altitude)로 맞춰줘"
      - "[80미터](altitude)까지 상승"
      - "높이 [30](altitude)으로 낮춰"
      - "[20m](altitude)까지 하강해 주세요"
      - "climb to [100 meters](altitude)"
      - "set altitude to [45 m](altitude)"
    params:
      altitude: {type: number, unit: m, min: 2, max: 500, names: [고도, altitude]}
    checks:
      - that: altitude <= state.ceiling
        else: {ko: "허가 고도를 넘습니다.", en: "That is above the permitted ceiling."}

  set_speed:
    description: Set the cruise speed
    patterns:
      - "속도 {speed} [<set>]"
      - "set [the] speed to {speed}"
    examples:
      - "속도 [5m/s](speed)로 설정해줘"
      - "[초속 8미터](speed)로 비행해"
      - "순항 속도 [3](speed)으로 줄여"
      - "set speed to [6 m/s](speed)"
      - "fly at [10 meters per second](speed)"
    params:
      speed: {type: number, unit: m/s, min: 0.5, max: 18, names: [속도, speed]}

  goto_waypoint:
    description: Fly to a numbered waypoint
    patterns:
      - "웨이포인트 {number} (이동하다|가다)"
      - "(go|fly) to waypoint {number}"
    examples:
      - "웨이포인트 [3](number)으로 이동"
      - "[5](number)번 경유지로 가줘"
      - "[12](number)번 웨이포인트로 날아가"
      - "go to waypoint [7](number)"
      - "head to wp [2](number)"
    params:
      number: {type: integer, min: 1, max: 40, names: [웨이포인트, waypoint], ask: {ko: "몇 번 웨이포인트인가요?", en: "Which waypoint?"}}

  survey:
    description: Fly a mapping grid over one or more sites
    confirm: true
    patterns:
      - "{sites} [중복도 {overlap}] (측량하다|매핑하다)"
      - "(survey|map) [the] {sites} [with {overlap} overlap]"
    examples:
      - "[과수원](sites) 측량 시작해줘"
      - "[저수지](sites)랑 [채석장](sites) 매핑해"
      - "[북쪽 밭](sites) 중복도 [80%](overlap)로 측량해 주세요"
      - "survey the [quarry](sites)"
      - "map the [solar farm](sites) with [70%](overlap) overlap"
    params:
      sites: {type: choice, lexicon: site, list: true, names: [구역, site]}
      overlap: {type: integer, unit: "%", min: 50, max: 95, default: 75, names: [중복도, overlap, 오버랩]}
    checks:
      - that: sites not in state.no_fly
        else: {ko: "비행 금지 구역입니다.", en: "That is a no-fly zone."}

  set_recording:
    description: Start or stop recording video
    patterns:
      - "녹화 {active}"
      - "turn ({active};recording)"
    examples:
      - "녹화 [시작해](active=true)"
      - "녹화 [중지해줘](active=false)"
      - "영상 촬영 [켜 주세요](active=true)"
      - "녹화 [멈춰](active=false)"
      - "[start](active=true) recording"
      - "[stop](active=false) the recording"
    params:
      active: {type: boolean}

  set_camera:
    description: Choose the camera
    patterns:
      - "[카메라] {camera} [카메라|모드] (전환하다|바꾸다)"
      - "switch [the] [camera] to {camera} [camera|mode]"
    examples:
      - "[열화상](camera)으로 전환해줘"
      - "카메라 [다분광](camera)으로 바꿔"
      - "[일반](camera) 모드로 변경"
      - "switch to [thermal](camera)"
      - "use the [rgb](camera) camera"
    params:
      camera: {type: choice, lexicon: camera, names: [카메라, camera]}

  hover:
    description: Hold position for a while
    patterns:
      - "{length} (호버링하다|대기하다)"
      - "(hover|hold [position]) for {length}"
    examples:
      - "[30초](length) 호버링해"
      - "제자리에서 [2분](length) 동안 대기해줘"
      - "[1분](length)간 정지 비행"
      - "hover for [20 seconds](length)"
      - "hold position for [3 minutes](length)"
    params:
      length: {type: duration, min: 1s, max: 10 minutes, names: [시간, duration]}

  return_home:
    description: Fly back to the launch point and land
    patterns:
      - "[홈] (복귀하다|귀환하다)"
      - "(return [to] (home|base)|RTH)"
    examples: [복귀해, 홈으로 돌아와, 드론 귀환시켜 주세요, return to home, bring the drone back]

ignore: [수고했어, 오늘 바람 세네, 화면 잘 나온다, 점심 먹고 하자, nice shot, roger, thanks]
