# Configures a video-monitoring service from chat: what to detect, how keenly and how often.
# Shows checks against the host's state, list parameters and a value in the user's own words.
version: 1
locale: ko-KR
timezone: Asia/Seoul

# The host sends the current values with each request. These apply when it does not.
state:
  targets: [person, car, tree, dog]
  monitoring: false

lexicons:
  target:
    person: [사람, 보행자, 행인, people, pedestrian, human]
    car: [자동차, 차, 차량, 승용차, vehicle]
    truck: [트럭, 화물차, lorry]
    bus: [버스]
    bicycle: [자전거, bike]
    motorcycle: [오토바이, 이륜차, motorbike]
    tree: [나무]
    dog: [개, 강아지, puppy]
    cat: [고양이, 길고양이]
    fire: [불, 화재, 불꽃, flame]
    smoke: [연기]
    helmet: [헬멧, 안전모, hard hat]
    forklift: [지게차]

synonyms:
  - [threshold, 임계값, 임계치, 기준값, 문턱값, 신뢰도, confidence]
  - [target, 타겟, 타깃, 탐지 대상, 감지 대상, 감시 대상]
  - [monitoring, 모니터링, 감시, 관제, surveillance]
  - [detection, 탐지, 감지, 검출]
  - [scenario, 시나리오]
  - [interval, 주기, 간격]
  - [alert, 알림, 알람, 경보, notification, alarm]

rules:
  change: (바꾸다|맞추다|설정하다|올리다|낮추다)
  watching: (모니터링|탐지|분석)

commands:
  start_monitoring:
    description: Start watching the video
    patterns:
      - "[영상|카메라] <watching> [다시] (시작하다|켜다|재개하다|돌리다)"
      - (start|resume|turn on) [video|camera] (monitoring|detection|watching)
    examples:
      - 모니터링 시작해주세요.
      - 영상 감시 다시 돌려 줘
      - 카메라 관제 켜 주실래요?
      - start monitoring
      - begin watching the video feed
    checks:
      - that: state.monitoring == false
        else: {ko: 이미 모니터링 중입니다., en: Monitoring is already on.}

  stop_monitoring:
    description: Stop watching the video
    patterns:
      - "[영상|카메라] <watching> (중지하다|멈추다|끄다|종료하다|그만하다)"
      - (stop|pause|turn off) [video|camera] (monitoring|detection|watching)
    examples:
      - 모니터링 중지해줘
      - 영상 감시는 이제 그만할게요
      - 카메라 관제 잠깐 멈춰 주세요
      - stop monitoring
      - quit watching the video feed
    checks:
      - that: state.monitoring == true
        else: {ko: 모니터링 중이 아닙니다., en: Monitoring is not on.}

  add_target:
    description: Add kinds of object to the list of targets to detect
    patterns:
      - "[타겟 [리스트]] {targets} (추가하다|넣다|등록하다|포함하다)"
      - "{targets} (탐지하다|감시하다)"
      - (add|include) {targets} [(to|in|as) (target [list]|list)]
      - "[start] (detect|track|watch for) {targets}"
    examples:
      - 타겟 리스트에 [트럭](targets) 추가해.
      - "[지게차](targets)하고 [안전모](targets)도 탐지 목록에 넣어 주세요"
      - "[자전거](targets)도 감지되게 해 줘"
      - "[버스](targets)를 새 타겟으로 잡아 줘"
      - add [cats](targets) and [smoke](targets) to the targets
      - I want it to detect [forklifts](targets) as well
      - put [bus](targets) on the detection list
    params:
      targets:
        type: choice
        lexicon: target
        list: true
        open: true
        regex: "^[a-z][a-z ]{1,30}$"
        description: an object to detect, as a lower-case English label
        ask: {ko: "무엇을 타겟에 추가할까요?", en: "What should I add to the targets?"}
    checks:
      - that: targets not in state.targets
        else: {ko: "{targets}은(는) 이미 타겟입니다.", en: "{targets} is already a target."}

  remove_target:
    description: Remove kinds of object from the list of targets
    patterns:
      - "[타겟 [리스트]] {targets} (빼다|삭제하다|제외하다)"
      - (remove|exclude) {targets} [from (target [list]|list)]
      - stop (detecting|tracking) {targets}
    examples:
      - 타겟에서 [나무](targets) 빼줘
      - "[개](targets)하고 [차](targets)는 탐지 목록에서 제외해 주세요"
      - "[나무](targets)는 이제 그만 탐지해"
      - remove [dog](targets) from the target list
      - take [cars](targets) off the detection list
    params:
      targets:
        type: choice
        lexicon: [target, state.targets]
        list: true
        ask: {ko: "무엇을 타겟에서 뺄까요?", en: "Which target should I remove?"}
    checks:
      - that: targets in state.targets
        else: {ko: "{targets}은(는) 타겟 리스트에 없습니다.", en: "{targets} is not a target."}

  set_threshold:
    description: Change the detection threshold of one target
    patterns:
      - "{target} [탐지] threshold {value} [<change>]"
      - (set|change|raise|lower) {target} [detection] threshold to {value}
      - "[set|change|raise|lower] [detection] threshold (for|of) {target} [to] {value}"
    examples:
      - "[사람](target)에 대한 threshold를 [0.6](value)으로 맞춰줘."
      - "[나무](target) 탐지 기준을 [85%](value)로 높여 주세요"
      - "[강아지](target) 임계값은 [0.35](value)로 할게요"
      - use a threshold of [0.45](value) for [dogs](target)
    params:
      target: {type: choice, lexicon: [target, state.targets]}
      value: {type: number, min: 0, max: 1, names: [threshold]}
    checks:
      - that: target in state.targets
        else: {ko: "{target}은(는) 타겟 리스트에 없습니다.", en: "{target} is not a target."}

  set_scenario:
    description: Describe, in the user's own words, the situation that should raise an alert
    patterns:
      - "[탐지] 시나리오 {description} (설정하다|바꾸다|등록하다)"
      - (set|change) [detection] scenario to {description}
    examples:
      - 탐지 시나리오를 [안전모 없이 작업하는 사람](description)으로 설정해줘
      - 시나리오는 [소화전 앞에 세워 둔 차량](description)으로 해 주세요
      - "[밤에 창고 문을 여는 사람](description)을 시나리오로 등록해 줘"
      - "새 시나리오: [통로에 쌓인 상자](description)"
      - set the scenario to [someone climbing the fence](description)
      - "new scenario: [a pallet blocking the exit](description)"
      - use [a queue at the front gate](description) as the scenario
    params:
      description: {type: text, max_length: 300, names: [시나리오, scenario]}

  set_interval:
    description: Change how often the video is analysed
    patterns:
      - "[<watching>] 주기 {interval} [<change>|늘리다|줄이다]"
      - "[set|change] [detection|analysis|monitoring] interval [to] {interval}"
      - (analyse|analyze|scan|check|detect) [video] every {interval}
    examples:
      - 탐지 주기를 [30초](interval)로 바꿔줘
      - 영상은 [2분](interval)마다 분석해 주세요
      - "[15초](interval)에 한 번씩 탐지하게 해 줘"
      - "[20초](interval) 간격으로 확인해 줘"
      - analyse every [five minutes](interval)
      - run detection once every [45 seconds](interval)
    params:
      interval: {type: duration, min: 1s, max: 1 hour, names: [주기, interval]}

  show_settings:
    description: Show the current targets, thresholds and scenario
    patterns:
      - "[현재] (설정|타겟 [리스트]|threshold|시나리오|[탐지] 주기) (보여주다|알려주다|확인하다)"
      - (show|list) [current] (settings|targets|target list|thresholds|scenario)
    examples:
      - 현재 설정 보여줘
      - 지금 타겟 뭐야?
      - 설정이 어떻게 되어 있나요?
      - 등록된 시나리오가 뭐예요?
      - 요즘 뭘 탐지하고 있어?
      - show my settings
      - what is the current configuration?
      - which targets are being detected?

  list_alerts:
    description: List past alerts
    patterns:
      - "[{period}] [{target}] (알림|탐지 기록|이벤트) [내역|목록] (보여주다|조회하다)"
      - (show|list) [{target}] (alerts|events) [[from] {period}]
    examples:
      - "[어제](period) [사람](target) 알림 보여줘"
      - "[이번 달](period)에 뜬 알림 있었어?"
      - "[최근 2시간](period) 동안 발생한 [연기](target) 경보 내역 뽑아 주세요"
      - "[지난 주말](period)에 [트럭](target) 감지된 거 있나요?"
      - 최근 알림 뭐 왔어?
      - show alerts from [last week](period)
      - were there any [fire](target) alerts [this month](period)?
      - pull up the recent alert history for [trucks](target)
    params:
      period: {type: interval, prefer: past, optional: true}
      target: {type: choice, lexicon: target, optional: true}

ignore:
  - 고마워
  - 안녕하세요
  - 수고 많으셨습니다
  - 네 확인했어요
  - 화질이 꽤 좋네요
  - 밖에 바람이 많이 부네
  - thanks
  - got it, looks good
  - have a nice evening
