# Customer chat of an appliance repair service. The customer has at most one open visit.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  appliance:
    fridge: [냉장고, refrigerator]
    washer: [세탁기, washing machine]
    dryer: [건조기]
    aircon: [에어컨, AC, air conditioner]
    dishwasher: [식기세척기, 식세기]
    microwave: [전자레인지, 전자렌지]
    tv: [티비, 텔레비전, television]
  part:
    filter: [필터]
    hose: [호스, 배수 호스, drain hose]
    remote: [리모컨, remote control]
    door_seal: [고무 패킹, 패킹, gasket]
commands:
  book_repair:
    description: Book a technician's visit
    patterns:
      - "{when} {appliance} 수리 (예약하다|접수하다|신청하다)"
      - "(book|schedule) {appliance} repair [for] {when}"
    examples:
      - "[내일 오후 2시](when)에 [세탁기](appliance) 수리 예약해 주세요"
      - "[냉장고](appliance)가 고장났어요 [금요일 오전 10시](when)에 기사님 보내주세요"
      - "[에어컨](appliance) AS 신청할게요"
      - "[토요일 11시](when)에 [티비](appliance) 고치러 와주세요"
      - "book a [dryer](appliance) repair for [Monday at 3pm](when)"
      - "my [dishwasher](appliance) is broken, send a technician [tomorrow at 9am](when)"
      - "can someone fix my [microwave](appliance)?"
    params:
      appliance: {type: choice, lexicon: appliance, names: [제품, appliance]}
      when: {type: datetime, min: now, names: [방문 시간, time]}
  reschedule_visit:
    description: Move the visit to another time
    patterns: ["방문 [시간] {when}로 (바꾸다|변경하다|미루다)", "(move|reschedule) [my] visit to {when}"]
    examples:
      - "방문 시간 [목요일 오후 4시](when)로 바꿔주세요"
      - "기사님 방문을 [다음 주 월요일 10시](when)로 미뤄줘"
      - 방문 일정 변경하고 싶어요
      - "reschedule the visit to [Friday at 1pm](when)"
      - "move my appointment to [tomorrow 5pm](when)"
      - "can the technician come [Saturday at 10am](when) instead?"
    params:
      when: {type: datetime, min: now, names: [방문 시간, time]}
  cancel_visit:
    description: Cancel the visit
    confirm: true
    patterns: ["(방문|수리) [예약] 취소하다", "cancel [my] (visit|repair)"]
    examples: [방문 취소해 주세요, 수리 접수 취소할게요, AS 예약 취소요, cancel the visit, I want to cancel my repair, please call off the technician]
  repair_status:
    description: Show how a repair is going
    patterns: ["[{ticket}] 수리 (현황|상태) (조회하다|알려주다)", "check [repair] status [of {ticket}]"]
    examples:
      - 수리 어떻게 되고 있나요?
      - "접수번호 [R-2041](ticket) 진행 상황 알려주세요"
      - "[R-7730](ticket) 수리 끝났나요"
      - what's the status of my repair?
      - "any update on [R-1188](ticket)"
      - "is ticket [R-5062](ticket) done yet"
    params:
      ticket: {type: text, regex: '^R-\d{4}$', optional: true, names: [접수번호, ticket]}
  estimate:
    description: Tell the usual cost of a repair
    patterns: ["{appliance} 수리비 알려주다", "how much is {appliance} repair"]
    examples:
      - "[세탁기](appliance) 수리비 얼마예요?"
      - "[티비](appliance) 고치는 비용 알려줘"
      - "[건조기](appliance) 수리 견적 부탁해요"
      - "how much does it cost to fix a [fridge](appliance)?"
      - "estimate for an [AC](appliance) repair"
      - "what do you charge for [dishwasher](appliance) repairs"
    params:
      appliance: {type: choice, lexicon: appliance, names: [제품, appliance]}
  order_part:
    description: Order a spare part
    confirm: true
    patterns: ["{appliance} {part} [{count}] 주문하다", "order [{count}] {part} for [my] {appliance}"]
    examples:
      - "[에어컨](appliance) [필터](part) [2](count)개 주문할게요"
      - "[세탁기](appliance) [배수 호스](part) 보내주세요"
      - "[티비](appliance) [리모컨](part) [하나](count) 사고 싶어요"
      - "order a [door seal](part) for my [fridge](appliance)"
      - "I need [two](count) [dryer](appliance) [filters](part)"
      - "send me a new [TV](appliance) [remote](part)"
    params:
      appliance: {type: choice, lexicon: appliance, names: [제품, appliance]}
      part: {type: choice, lexicon: part, names: [부품, part]}
      count: {type: integer, default: 1, min: 1, max: 5, names: [수량, quantity]}
  register_product:
    description: Register an appliance for its warranty
    patterns: ["{appliance} 모델명 {model} 등록하다", "register [my] {appliance} model {model}"]
    examples:
      - "[냉장고](appliance) 제품 등록해 주세요. 모델명은 [RF85](model)"
      - "[세탁기](appliance) 모델 [WD-210](model) 보증 등록할게요, 구입처는 [하이마트](store)"
      - "[쿠팡](store)에서 산 [건조기](appliance) [DV90](model) 등록해줘"
      - "register my [TV](appliance), model [QX55](model)"
      - "register the warranty for my [dishwasher](appliance), model number [DW-60](model), bought at [Costco](store)"
      - "add my [microwave](appliance) [MS23](model) from [Emart](store) to my products"
    params:
      appliance: {type: choice, lexicon: appliance, names: [제품, appliance]}
      model: {type: text, max_length: 30, names: [모델명, model]}
      store: {type: text, optional: true, max_length: 30, names: [구입처, store]}
  message_technician:
    description: Send a message to the technician
    patterns: ["기사님에게 {message}라고 전하다", "tell [the] technician {message}"]
    examples:
      - "기사님께 [도착 전에 전화 주세요](message)라고 전해주세요"
      - "기사님한테 메시지 보내줘: [주차는 지하에 하세요](message)"
      - "기사님께 [초인종 고장](message)이라고 남겨주세요"
      - "tell the technician [the door code is 2580](message)"
      - "message the engineer saying [please bring a ladder](message)"
      - "let the repair guy know that [I'm on the third floor](message)"
    params:
      message: {type: text, max_length: 200, names: [내용, message]}
  rate_visit:
    description: Rate the last visit from 1 to 5
    patterns: ["별점 {stars} 주다", "rate [the] visit {stars} [stars]"]
    examples:
      - "별점 [5](stars)점 드릴게요"
      - "서비스 평가 [4](stars)점, 후기는 [친절했어요](comment)"
      - "[2](stars)점 주고 [너무 늦게 왔어요](comment)라고 후기 남겨줘"
      - "rate the visit [5](stars) stars"
      - "give the technician a [4](stars) with the comment [quick and tidy](comment)"
      - "[one](stars) star, review: [still broken](comment)"
    params:
      stars: {type: integer, min: 1, max: 5, names: [별점, rating]}
      comment: {type: text, optional: true, names: [후기, comment]}
  request_callback:
    description: Have an agent phone the customer
    patterns: ["{phone}로 전화 주다", "call me [back] (on|at) {phone}"]
    examples:
      - "[010-1234-5678](phone)로 전화 주세요"
      - "상담원 콜백 부탁해요 번호는 [010-8800-2211](phone)"
      - 상담원이랑 통화하고 싶어요
      - "call me back on [010-3344-5566](phone)"
      - "have an agent ring me, my number is [010-9090-1010](phone)"
      - I want to talk to someone on the phone
    params:
      phone: {type: phone, names: [전화번호, phone number]}
ignore: [감사합니다, 수고하세요, 안녕하세요, thank you, hello, have a nice day]
