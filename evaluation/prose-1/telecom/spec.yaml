# Support chat of a mobile carrier.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  plan: {lite: [라이트], standard: [스탠다드], unlimited: [무제한], senior: [시니어]}
  country: {japan: [일본], vietnam: [베트남], usa: [미국, the US, the States], france: [프랑스], thailand: [태국]}
  addon:
    voicemail: [음성사서함]
    spam_filter: [스팸 필터, 스팸 차단]
    ringback_tone: [컬러링, 통화연결음]
    call_waiting: [통화중 대기]
synonyms:
  - [요금제, plan]
  - [데이터, data]
commands:
  change_plan:
    description: Change the mobile plan
    confirm: true
    patterns: ["[요금제] {plan}로 (바꾸다|변경하다)", "(change|switch) [my] [plan] to {plan} [plan]"]
    examples:
      - "요금제 [무제한](plan)으로 바꿔 주세요"
      - "[라이트](plan) 요금제로 변경할게요"
      - "[스탠다드](plan)로 갈아타고 싶어요"
      - "switch me to the [unlimited](plan) plan"
      - "change my plan to [lite](plan)"
      - "I want to move to [standard](plan)"
    params:
      plan: {type: choice, lexicon: plan, names: [요금제, plan]}
  check_usage:
    description: Show how much data is left
    patterns: ["[남은] 데이터 [사용량] (조회하다|확인하다)", "(check|show) [my] data (usage|balance)"]
    examples: ["데이터 얼마나 남았어?", "데이터 사용량 보여줘", "잔여 데이터 알려 주세요", "how much data do I have left?", "show my data usage", "what's my remaining data"]
  buy_data:
    description: Buy extra data, in gigabytes
    patterns: ["데이터 {size} (충전하다|추가하다)", "(buy|add) {size} [of] data"]
    examples:
      - "데이터 [2기가](size) 충전해줘"
      - "[5GB](size) 추가 구매할게요"
      - "데이터 [1기가](size)만 더 넣어 주세요"
      - "add [3GB](size) of data"
      - "top up [2 gigs](size)"
      - "I want to buy an extra [10 GB](size)"
    params:
      size: {type: number, unit: GB, min: 1, max: 20, names: [용량, amount]}
  start_roaming:
    description: Sign up for roaming in a country
    patterns: ["[{start}부터] {country} 로밍 신청하다", "(activate|enable) roaming (in|for) {country} [from {start}]"]
    examples:
      - "[일본](country) 로밍 신청해줘"
      - "[금요일](start)부터 [베트남](country) 로밍 켜 주세요"
      - "[4월 2일](start)부터 [미국](country) 로밍 가입할게요"
      - "turn on roaming for [France](country)"
      - "I need roaming in [Thailand](country) from [March 20](start)"
      - "set up [Japan](country) roaming starting [tomorrow](start)"
    params:
      country: {type: choice, lexicon: country, names: [국가, country]}
      start: {type: date, default: today, min: today, names: [시작일, start date]}
  suspend_line:
    description: Suspend the line, as when the phone is lost
    confirm: true
    patterns: ["(회선|휴대폰) [일시] 정지하다", "suspend [my] (line|phone)"]
    examples: [회선 정지해 주세요, 휴대폰 분실 정지 신청합니다, 폰 일시정지 걸어줘, suspend my line, please block my SIM, freeze my number]
  set_addon:
    description: Turn an add-on service on or off
    patterns: ["{addon} (가입하다 {on=true}|해지하다 {on=false})", "(enable {on=true}|disable {on=false}) {addon}"]
    examples:
      - "[컬러링](addon) [해지](on=false)해 주세요"
      - "[스팸 필터](addon) [가입](on=true)할게요"
      - "[음성사서함](addon) [꺼줘](on=false)"
      - "[통화중 대기](addon) [신청](on=true)해줘"
      - "turn [on](on=true) [voicemail](addon)"
      - "[cancel](on=false) my [ringback tone](addon)"
      - "[add](on=true) the [spam filter](addon)"
    params:
      addon: {type: choice, lexicon: addon, names: [부가서비스, add-on]}
      on: {type: boolean}
  pay_bill:
    description: Pay an amount toward the bill with the saved card
    confirm: true
    patterns: ["[요금] {amount} (납부하다|결제하다)", "pay {amount}"]
    examples:
      - "요금 [5만 원](amount) 납부할게요"
      - "미납금 [32,000원](amount) 결제해 주세요"
      - "[3만원](amount)만 먼저 낼게요"
      - "pay [45,000 won](amount) on my bill"
      - "I'd like to make a payment of [20000 won](amount)"
      - "put [60,000 won](amount) toward my balance"
    params:
      amount: {type: money, currency: KRW, min: 1000, names: [금액, amount]}
  report_signal:
    description: Report bad reception at a place
    patterns: ["{place} 통화 품질 신고하다", "report (bad|no|weak) signal (at|in) {place}"]
    examples:
      - "[강남역 지하상가](place) 통화 품질 신고할게요"
      - "[판교 테크노밸리](place)에서 신호가 안 잡혀요 접수해 주세요"
      - "수신 불량 신고합니다 장소는 [수원 시청](place)이에요"
      - "report bad signal at [Seoul Station](place)"
      - "there's no reception in [Itaewon](place), please file a report"
      - "log a coverage problem, location [Busan harbor](place)"
    params:
      place: {type: text, max_length: 60, names: [장소, location]}
  set_hotspot:
    description: Set the name and password of the pocket Wi-Fi
    patterns: ["와이파이 이름 {name} [비밀번호 {password}] (바꾸다|설정하다)", "set [my] wifi name to {name} [[and] password to {password}]"]
    examples:
      - "와이파이 이름 [우리집](name)으로 바꿔줘"
      - "와이파이 이름은 [캠핑카](name), 비밀번호는 [camp2027](password)로 설정해 주세요"
      - "핫스팟 이름 [minsu5G](name) 비번 [abcd1234](password)로 변경"
      - "rename my hotspot to [Road Office](name)"
      - "set the wifi name to [JennyNet](name) and the password to [hello9876](password)"
      - "change my wifi, name [Cabin](name), password [pine4455](password)"
    params:
      name: {type: text, max_length: 32, names: [이름, name]}
      password: {type: text, max_length: 32, optional: true, names: [비밀번호, 비번, password]}
  set_greeting:
    description: Set the text that is sent back for a missed call
    patterns: ["자동 답장 {message}로 (바꾸다|설정하다)", "set [my] auto reply to {message}"]
    examples:
      - "자동 답장을 [회의 중입니다](message)로 설정해줘"
      - "부재중 문자 [나중에 연락드릴게요](message)라고 바꿔 주세요"
      - "자동 답장 문구 변경: [운전 중이에요](message)"
      - "set my auto reply to [I'm in a meeting](message)"
      - "change my missed call text to say [call you soon](message)"
      - "make my auto reply \"[On vacation](message)\""
    params:
      message: {type: text, max_length: 80, names: [문구, message]}
ignore: [안녕하세요, 고맙습니다, 통신비 너무 비싸다, 알겠어요, hi there, thanks, this is so annoying]
