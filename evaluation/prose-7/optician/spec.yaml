# The customer chat of a chain of opticians.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  branch:
    sinchon: [신촌, 신촌점]
    jamsil: [잠실, 잠실점]
    ilsan: [일산, 일산점]
    bundang: [분당, 분당점]
  lens:
    daily: [원데이, 일회용, dailies]
    biweekly: [2주용, 투위크, biweeklies]
    monthly: [한달용, 먼슬리, monthlies]
    toric: [난시용, 토릭, torics]
  coating:
    blue_light: [블루라이트, 청광 차단]
    anti_fog: [김서림 방지, anti-fog]
    anti_scratch: [스크래치 방지, 흠집 방지, anti-scratch]
    photochromic: [변색]
commands:
  book_exam:
    description: Book an eye exam
    examples:
      - "[내일 오후 3시](when)에 [신촌점](branch) 시력 검사 예약해줘"
      - "[잠실](branch)에서 [토요일 오전 11시](when)에 검안 받고 싶어요"
      - "[일산점](branch) [3월 20일 2시](when)로 눈 검사 잡아주세요"
      - "시력 검사 예약할게요"
      - "book an eye exam at [Jamsil](branch) [tomorrow at 2pm](when)"
      - "I'd like an eye test on [Monday at 11am](when) in [Bundang](branch)"
      - "schedule a vision check for [Friday 5pm](when) at the [Sinchon](branch) store"
    params:
      branch: {type: choice, lexicon: branch, names: [지점, store]}
      when: {type: datetime, min: now, names: [예약 시간, time]}
  cancel_exam:
    description: Cancel an eye exam appointment
    confirm: true
    examples:
      - "시력 검사 예약 취소해줘"
      - "[내일](date) 검안 취소할게요"
      - "[금요일](date)에 잡힌 검사 빼주세요"
      - "cancel my eye exam"
      - "cancel the appointment on [Monday](date)"
      - "call off [tomorrow](date)'s eye test"
    params:
      date: {type: date, optional: true, names: [날짜, date]}
  order_contacts:
    description: Order contact lenses with the prescription on file
    confirm: true
    examples:
      - "[원데이](lens) 렌즈 [2](boxes)박스 주문해줘"
      - "[난시용](lens) 콘택트렌즈 [한](boxes) 통 보내주세요"
      - "[한달용](lens) 렌즈 재주문할게요"
      - "[2주용](lens) [세](boxes) 팩 살게요"
      - "order [two](boxes) boxes of [dailies](lens)"
      - "reorder my [monthly](lens) contacts"
      - "send me [4](boxes) packs of [toric](lens) lenses"
    params:
      lens: {type: choice, lexicon: lens, names: [렌즈 종류, lens type]}
      boxes: {type: integer, default: 1, min: 1, max: 12, names: [수량, boxes]}
  order_status:
    description: Check whether ordered glasses are ready
    examples:
      - "제 안경 다 됐나요?"
      - "주문번호 [48120](order) 진행 상황 알려줘"
      - "맞춘 안경 언제 나와요"
      - "are my glasses ready?"
      - "check the status of order [51733](order)"
      - "where is my order"
    params:
      order: {type: integer, optional: true, names: [주문번호, order number]}
  show_prescription:
    description: Show the customer's latest prescription
    examples: [내 도수 알려줘, 처방전 보여주세요, 최근 시력 검사 결과 조회해줘, show my prescription, "what's my current prescription?", send me my last exam results]
  add_coating:
    description: Add a lens coating to the glasses on order
    examples:
      - "[블루라이트](coating) 코팅 추가해줘"
      - "주문한 안경에 [김서림 방지](coating) 넣어주세요"
      - "렌즈에 [변색](coating) 기능도 해주세요"
      - "add [anti-scratch](coating) coating to my order"
      - "I want [blue light](coating) on my new glasses"
      - "put the [anti-fog](coating) coating on the lenses"
    params:
      coating: {type: choice, lexicon: coating, names: [코팅, coating]}
  request_repair:
    description: Request a repair of glasses
    examples:
      - "안경 수리 접수해줘: [코받침이 빠졌어요](problem)"
      - "[신촌점](branch)에 [안경다리 휘어짐](problem)으로 수리 신청합니다"
      - "AS 맡길게요 증상은 [나사가 헐거워요](problem)"
      - "[테가 갈라졌어요](problem)라고 수리 접수해 주세요"
      - "request a repair: [the hinge is loose](problem)"
      - "book a repair at [Ilsan](branch) for [a bent frame](problem)"
      - "my glasses need fixing, the problem is [a chipped lens](problem)"
    params:
      problem: {type: text, max_length: 200, names: [증상, problem]}
      branch: {type: choice, lexicon: branch, optional: true, names: [지점, store]}
  hold_frame:
    description: Put a frame on hold to try on in a store
    examples:
      - "[잠실점](branch)에 [루미 라운드](model) 테 빼놔 주세요"
      - "[노바 슬림](model) 모델 [분당](branch)에 킵해줘"
      - "안경테 보관 부탁해요 모델명은 [베른 스퀘어](model), 지점은 [일산](branch)"
      - "hold the [Arden Oval](model) frame at [Sinchon](branch)"
      - "put the [Kestrel Slim](model) aside for me at the [Jamsil](branch) store"
      - "reserve a frame called [Milo Round](model) in [Ilsan](branch)"
    params:
      model: {type: text, max_length: 40, names: [모델명, model]}
      branch: {type: choice, lexicon: branch, names: [지점, store]}
  send_voucher:
    description: Send someone a gift voucher
    confirm: true
    examples:
      - "[김하늘](recipient)에게 [5만원](amount) 상품권 보내줘"
      - "[박준서](recipient) 님께 상품권 [10만원](amount) 선물할게요 메시지는 [생일 축하해](message)"
      - "[이다온](recipient)한테 [늘 고마워](message)라고 적어서 [3만원](amount) 상품권 보내주세요"
      - "상품권 선물이요 받는 사람은 [정우진](recipient) 금액은 [7만원](amount)"
      - "send a [50,000 won](amount) voucher to [Nina Holt](recipient)"
      - "gift [Sam Reed](recipient) a [100,000 won](amount) voucher with the message [Happy birthday](message)"
      - "buy a gift card for [Leo Grant](recipient), [30,000 won](amount), saying [well done](message)"
    params:
      recipient: {type: text, max_length: 40, names: [받는 사람, recipient]}
      amount: {type: money, currency: KRW, min: 10000, max: 500000, names: [금액, amount]}
      message: {type: text, max_length: 100, optional: true, names: [메시지, message]}
ignore: [감사합니다, 안녕하세요, 매장이 깔끔하네요, thank you, hello, lovely shop]
