# The chat assistant of a water-purifier rental service.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  model:
    mini: [퓨어 미니, 미니, Pure Mini]
    hot_cold: [냉온정수기, 퓨어 듀오, 듀오, Pure Duo, Duo]
    ice: [얼음정수기, 퓨어 아이스, Pure Ice, ice model]
    stand: [스탠드형, 퓨어 타워, 타워, Pure Tower, Tower]
  filter:
    sediment: [세디먼트 필터, 침전 필터, sediment filter]
    carbon: [카본 필터, 활성탄 필터, carbon filter, charcoal filter]
    membrane: [멤브레인 필터, 역삼투압 필터, membrane filter, RO filter]
commands:
  start_rental:
    description: Apply to rent a purifier
    confirm: true
    examples:
      - "[얼음정수기](model) 렌탈 신청할게요"
      - "[퓨어 미니](model) [3](years)년 약정으로 계약하고 싶어요"
      - "[스탠드형](model) [5](years)년으로 렌탈해 주세요"
      - "I'd like to rent the [Pure Duo](model)"
      - "sign me up for the [Pure Ice](model) on a [3](years) year contract"
      - "start a rental of the [Mini](model) for [two](years) years"
    params:
      model: {type: choice, lexicon: model, names: [모델, model]}
      years: {type: integer, min: 1, max: 6, optional: true, names: [약정 기간, contract years]}
  book_checkup:
    description: Book a routine check-up and sterilising visit
    examples:
      - "[내일 오후 2시](start)에 정기 점검 예약해 주세요"
      - "코디님 방문 [금요일 오전 10시](start)로 잡아줘"
      - "[3월 25일 오후 4시](start)에 살균 케어 받고 싶어요"
      - "방문 점검 신청할게요"
      - "book a check-up for [Monday at 10am](start)"
      - "schedule a maintenance visit on [March 23 at 3pm](start)"
      - "can someone come [tomorrow at 11am](start) for the regular service?"
    params:
      start: {type: datetime, min: now, names: [방문 일시, visit time]}
  order_filter:
    description: Order replacement filters for delivery
    examples:
      - "[카본 필터](filter) [2](count)개 주문할게요"
      - "[세디먼트 필터](filter) 보내주세요"
      - "교체용 [멤브레인 필터](filter) [한](count) 개 배송해줘"
      - "order [two](count) [sediment filters](filter)"
      - "send me a new [carbon filter](filter)"
      - "I need a replacement filter"
    params:
      filter: {type: choice, lexicon: filter, names: [필터 종류, filter]}
      count: {type: integer, min: 1, max: 10, default: 1, names: [수량, quantity]}
  request_repair:
    description: Ask for a repair of a faulty purifier
    examples:
      - "[온수가 안 나와요](symptom). AS 접수해 주세요"
      - "수리 신청합니다. 증상은 [바닥 누수](symptom)예요"
      - "고장 접수: [전원이 안 켜짐](symptom)"
      - "AS 기사님 보내주세요"
      - "[the water tastes metallic](symptom), please send a technician"
      - "I need a repair, [it's leaking from the back](symptom)"
      - "report a fault: [no cold water](symptom)"
      - "request a repair because [the display is blank](symptom)"
    params:
      symptom: {type: text, max_length: 200, names: [증상, problem]}
  relocate:
    description: Move the purifier to a new address
    confirm: true
    examples:
      - "[서울시 마포구 월드컵로 25](address)로 이전 설치 신청해요"
      - "[4월 2일](date)에 [성남시 분당구 정자일로 95](address)로 정수기 옮겨주세요"
      - "이전 설치 부탁드려요 새 주소는 [부산 수영구 광안로 12](address)입니다"
      - "이전 설치하고 싶어요"
      - "move my purifier to [12 Maple Street](address) on [April 5](date)"
      - "I need it reinstalled at [48 Harbor Road](address)"
      - "book a relocation for [March 30](date), the new address is [7 Park Avenue](address)"
    params:
      address: {type: address, names: [새 주소, new address]}
      date: {type: date, optional: true, min: today, names: [날짜, date]}
  check_bill:
    description: Show the current rental bill
    examples: ["이번 달 렌탈료 얼마예요?", 청구 내역 조회해줘, 미납 요금 확인해 주세요, "how much is my bill?", show my rental charges, "what do I owe this month?"]
  pay_bill:
    description: Pay the outstanding bill, in whole or in part
    confirm: true
    examples:
      - "렌탈료 [카드](method)로 결제할게요"
      - "미납금 [3만원](amount) [계좌이체](method)로 납부해줘"
      - "[포인트](method)로 [만 원](amount) 낼게요"
      - "pay my bill by [card](method)"
      - "pay [25,000 won](amount) with my [points](method)"
      - "I'd like to settle the balance by [bank transfer](method)"
    params:
      method: {type: choice, values: {card: [카드, 신용카드, credit card], bank: [계좌이체, 계좌, bank transfer, bank account], points: [포인트, 적립금, reward points]}, names: [결제 수단, payment method]}
      amount: {type: money, currency: KRW, optional: true, names: [금액, amount]}
  transfer_contract:
    description: Hand the rental contract over to another person
    confirm: true
    examples:
      - "계약 명의를 [김서준](name)으로 변경해 주세요"
      - "[남편](relation) [박태호](name)에게 렌탈 양도할게요"
      - "명의 이전 신청합니다. 이름은 [이하은](name), 관계는 [동생](relation)"
      - "명의 변경하고 싶어요"
      - "transfer my contract to [David Park](name)"
      - "put the rental in the name of my [wife](relation), [Julia Han](name)"
      - "hand the contract over to my [roommate](relation) [Ben Carter](name)"
    params:
      name: {type: text, max_length: 40, names: [새 명의자, 이름, name]}
      relation: {type: text, optional: true, max_length: 30, names: [관계, relationship]}
  tax_invoice:
    description: Issue a tax invoice to a business
    examples:
      - "[한빛상사](company) 앞으로 세금계산서 발행해 주세요"
      - "세금계산서 끊어주세요 상호는 [미소치과](company), 비고는 [본점 렌탈료](memo)"
      - "[푸른학원](company)으로 계산서 발급하고 비고에 [교무실](memo)이라고 적어줘"
      - "세금계산서 필요해요"
      - "issue a tax invoice to [Acme Korea](company)"
      - "I need a tax invoice for [Blue Door Cafe](company) with the memo [kitchen unit](memo)"
      - "make out a tax invoice, company name [Northwind Ltd](company), memo: [head office](memo)"
    params:
      company: {type: text, max_length: 60, names: [상호, 회사명, company]}
      memo: {type: text, optional: true, max_length: 100, names: [비고, memo]}
ignore: [안녕하세요, 감사합니다, 물맛 좋네요, hello, thanks, have a nice day]
