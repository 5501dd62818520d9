# Customer chat of an insurer.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  policy:
    auto: [자동차, 자동차보험, 차 보험, car]
    health: [실손, 실비, 실손보험, medical]
    home: [주택, 화재, 화재보험, house]
    life: [종신, 생명, 종신보험]
    dental: [치아, 치아보험]
  document:
    certificate: [가입 증명서, proof of insurance]
    terms: [약관, terms and conditions]
    payment_record: [납입 증명서, 납입 내역서, payment history]
  help:
    tow: [견인, 렉카, tow truck, towing]
    battery: [배터리, 배터리 충전, jump start]
    tire: [타이어, 타이어 교체, tyre]
    lockout: [잠금 해제, locksmith]
commands:
  file_claim:
    description: File a claim on a policy
    confirm: true
    examples:
      - "[실손](policy) [8만 원](amount) 청구할게요"
      - "[치아보험](policy)으로 [25만원](amount) 보험금 청구해 주세요"
      - "[화재보험](policy) 보험금 [100만 원](amount) 신청합니다"
      - "file a [health](policy) claim for [90,000 won](amount)"
      - "I want to claim [400,000 won](amount) on my [car](policy) insurance"
      - "submit a claim of [150000 won](amount) under my [dental](policy) policy"
    params:
      policy: {type: choice, lexicon: policy, names: [보험, policy]}
      amount: {type: money, currency: KRW, min: 10000, max: 10000000, names: [청구 금액, amount]}
  claim_status:
    description: Show where a claim stands
    examples:
      - "청구 진행 상황 알려줘"
      - "[실비](policy) 청구한 거 어떻게 됐나요?"
      - "보험금 심사 상태 조회해 주세요"
      - "what's the status of my claim?"
      - "any update on my [auto](policy) claim"
      - "check the progress of my [home](policy) claim"
    params:
      policy: {type: choice, lexicon: policy, optional: true, names: [보험, policy]}
  send_document:
    description: Send a document, to the address on file unless another is given
    examples:
      - "[자동차보험](policy) [가입 증명서](document) 보내 주세요"
      - "[실손](policy) [약관](document) [kim@example.com](email)으로 보내줘"
      - "[종신보험](policy) [납입 증명서](document) 발급해 주세요"
      - "send me the [certificate](document) for my [home](policy) policy"
      - "email the [dental](policy) [terms](document) to [jo@example.org](email)"
      - "I need the [payment history](document) for my [life](policy) insurance"
    params:
      policy: {type: choice, lexicon: policy, names: [보험, policy]}
      document: {type: choice, lexicon: document, names: [서류, document]}
      email: {type: email, optional: true, names: [이메일, email]}
  cancel_policy:
    description: Terminate a policy
    confirm: true
    examples:
      - "[치아보험](policy) 해지해 주세요"
      - "[종신](policy) 보험 해약하고 싶어요"
      - "[화재보험](policy) 계약 해지 신청"
      - "cancel my [dental](policy) insurance"
      - "I want to terminate the [life](policy) policy"
      - "end my [home](policy) coverage"
    params:
      policy: {type: choice, lexicon: policy, names: [보험, policy]}
  show_premium:
    description: Show the monthly premium of a policy
    examples:
      - "[실손](policy) 보험료 얼마예요?"
      - "[자동차](policy) 보험료 조회해줘"
      - "[종신보험](policy) 월 납입액 알려 주세요"
      - "how much is my [car](policy) premium?"
      - "show the premium for my [health](policy) policy"
      - "what do I pay for [life](policy) insurance"
    params:
      policy: {type: choice, lexicon: policy, names: [보험, policy]}
  request_callback:
    description: Have an agent call
    examples:
      - "[내일 오후 2시](at)에 상담 전화 주세요"
      - "[금요일 11시](at)에 [010-1234-5678](phone)로 연락 주세요"
      - "상담원 통화 [오늘 4시](at)로 예약해줘"
      - "have an agent call me [tomorrow at 10am](at)"
      - "call me back on [010-2222-3333](phone) [Friday at 3pm](at)"
      - "schedule a callback for [Monday at noon](at)"
    params:
      at: {type: datetime, min: now, names: [통화 시간, time]}
      phone: {type: phone, optional: true, names: [전화번호, phone]}
  roadside:
    description: Send roadside assistance
    examples:
      - "[양재 IC](location)로 [견인](help) 보내 주세요"
      - "[배터리](help) 긴급출동 요청합니다 위치는 [잠실역 공영주차장](location)이에요"
      - "[타이어 교체](help) 출동 불러줘 위치 [안성휴게소](location)"
      - "send a [tow truck](help) to [Gimpo Airport](location)"
      - "I need a [jump start](help) at [Olympic Park](location)"
      - "roadside assistance for a [tire](help), location is [Mapo Bridge](location)"
    params:
      help: {type: choice, lexicon: help, names: [서비스, service]}
      location: {type: text, max_length: 80, names: [위치, location]}
  set_beneficiary:
    description: Change the beneficiary of the life policy
    confirm: true
    examples:
      - "수익자를 [김지은](name)으로 변경해 주세요"
      - "수익자 변경 이름은 [박도현](name), 관계는 [아들](relation)"
      - "수익자 이름 [이미경](name) 관계 [배우자](relation)로 지정해줘"
      - "change my beneficiary to [Anna Kim](name)"
      - "make [Paul Green](name) my beneficiary, relationship [brother](relation)"
      - "new beneficiary: name [Sue Park](name), relationship [wife](relation)"
    params:
      name: {type: text, max_length: 40, names: [이름, name]}
      relation: {type: text, max_length: 20, optional: true, names: [관계, relationship]}
  change_address:
    description: Change the mailing address
    examples:
      - "주소를 [서울 마포구 월드컵로 12](address)로 변경해 주세요"
      - "우편물 받는 주소 [부산 해운대구 센텀로 5](address)로 바꿔줘"
      - "주소 변경: [대전 서구 둔산로 100](address)"
      - "change my address to [12 Teheran-ro, Seoul](address)"
      - "update my mailing address to [5 Harbor Road](address)"
      - "my new address is [88 Jungang-daero, Busan](address)"
    params:
      address: {type: text, max_length: 120, names: [주소, address]}
ignore: [안녕하세요, 감사합니다, 보험은 너무 어려워, 확인했습니다, hello, thanks for your help, insurance is confusing]
