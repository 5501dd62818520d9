# The customer chat of a clothing alterations shop with pick-up and delivery.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  garment:
    trousers: [바지, 슬랙스, 정장 바지, pants, slacks]
    jeans: [청바지, 데님, denims]
    skirt: [치마, 스커트]
    dress: [원피스, 드레스, gown]
    jacket: [재킷, 자켓, blazer]
    coat: [코트, overcoat]
    shirt: [셔츠, 와이셔츠, 남방, dress shirt]
    puffer: [패딩, 롱패딩, down jacket, parka]
  work:
    hem: [기장 수선, 밑단 수선, 기장 줄임, hemming]
    waist: [허리 수선, 허리 줄임, waist adjustment, waist alteration]
    zipper: [지퍼 교체, 지퍼 수선, zipper replacement, new zipper, new zip]
    lining: [안감 교체, 안감 수선, relining, new lining]
    patch: [짜깁기, 누빔, patching, darning]
  branch:
    mapo: [마포, 마포점]
    jamsil: [잠실, 잠실점]
    bundang: [분당, 분당점]
commands:
  book_pickup:
    description: Book a driver to collect clothes from the customer's home
    examples:
      - "[내일 오전 10시](when)에 수거하러 와주세요"
      - "[금요일 저녁 7시](when)에 옷 [세](count) 벌 픽업 예약할게요"
      - "맡길 옷이 있는데 [3월 20일 오후 2시](when)에 가져가 주실 수 있나요?"
      - "수거 신청하고 싶어요"
      - "book a pickup for [tomorrow at 9am](when)"
      - "can you collect [two](count) items on [Friday at 6pm](when)?"
      - "please send a driver [Monday 11am](when) to pick up my clothes"
      - "I need to schedule a collection"
    params:
      when: {type: datetime, min: now, names: [수거 시간, pickup time]}
      count: {type: integer, min: 1, max: 30, optional: true, names: [벌 수, items]}
  cancel_pickup:
    description: Cancel a booked pickup
    confirm: true
    examples:
      - "수거 예약 취소해주세요"
      - "[내일](date) 픽업 취소할게요"
      - "[금요일](date)에 잡아둔 수거 빼주세요"
      - "cancel my pickup"
      - "please call off the collection on [Monday](date)"
      - "I'd like to cancel the pickup booked for [tomorrow](date)"
    params:
      date: {type: date, optional: true, names: [날짜, date]}
  get_quote:
    description: Tell the price of an alteration
    examples:
      - "[청바지](garment) [기장 수선](work) 얼마예요?"
      - "[코트](garment) [안감 교체](work) 가격 알려주세요"
      - "[지퍼 교체](work) 비용이 어떻게 되나요"
      - "[치마](garment) [허리 수선](work) 견적 부탁해요"
      - "how much is [hemming](work) for [trousers](garment)?"
      - "what do you charge for a [new zipper](work) on a [jacket](garment)"
      - "give me a quote for [relining](work) a [coat](garment)"
      - "price of [patching](work)?"
    params:
      work: {type: choice, lexicon: work, names: [수선 종류, alteration]}
      garment: {type: choice, lexicon: garment, optional: true, names: [옷 종류, garment]}
  shorten:
    description: Order a garment to be shortened by a length
    examples:
      - "[바지](garment) [3cm](length) 줄여주세요"
      - "맡긴 [치마](garment) 길이 [5센티](length) 잘라주세요"
      - "[원피스](garment) 기장을 [4센치](length)만 짧게 해주세요"
      - "[청바지](garment) 좀 줄여줘"
      - "shorten my [jeans](garment) by [2 cm](length)"
      - "take [4 cm](length) off the [skirt](garment)"
      - "can you take the [dress](garment) up [3 centimeters](length)?"
    params:
      garment: {type: choice, lexicon: garment, names: [옷 종류, garment]}
      length: {type: number, unit: cm, min: 0.5, max: 30, names: [길이, length]}
  order_status:
    description: Show how far an order has got
    examples:
      - "[4821](order)번 주문 어떻게 됐나요?"
      - "맡긴 옷 다 됐나요"
      - "접수번호 [3307](order) 진행 상황 알려주세요"
      - "수선 언제 끝나요?"
      - "what's the status of order [5120](order)?"
      - "are my clothes ready yet"
      - "check on ticket [2764](order) for me"
      - "when will my order be done?"
    params:
      order: {type: integer, min: 1000, max: 9999, optional: true, names: [접수번호, 주문번호, order number, ticket]}
  book_fitting:
    description: Book a fitting at a branch
    examples:
      - "[토요일 오후 2시](when)에 [마포점](branch) 피팅 예약해주세요"
      - "[잠실](branch)에서 [내일 11시](when)에 치수 재고 싶어요"
      - "[분당점](branch) 가봉 [월요일 오후 5시](when)로 잡아줘"
      - "book a fitting at [Mapo](branch) [tomorrow at 4pm](when)"
      - "can I get measured at the [Jamsil](branch) branch on [Saturday at 11am](when)?"
      - "I'd like a fitting appointment in [Bundang](branch)"
    params:
      branch: {type: choice, lexicon: branch, names: [지점, branch]}
      when: {type: datetime, min: now, names: [시간, time]}
  driver_note:
    description: Leave a note for the driver
    examples:
      - "기사님께 [문 앞에 걸어 두세요](note)라고 전해주세요"
      - "배송 메모 남겨주세요: [경비실에 맡겨 주세요](note)"
      - "기사님 요청사항에 [도착 전 연락](note) 적어줘"
      - "기사님한테 메모 남기고 싶어요"
      - "tell the driver [the bag is by the front door](note)"
      - "note for the driver: [use the side entrance](note)"
      - "add a delivery note saying [call on arrival](note)"
      - "let the driver know that [the lift is out of order](note)"
    params:
      note: {type: text, max_length: 200, names: [메모, note]}
  embroider:
    description: Embroider words on a garment
    confirm: true
    examples:
      - "[셔츠](garment)에 [K.M.S](words)라고 자수 넣어주세요"
      - "[코트](garment) [안주머니](position)에 [김도윤](words)이라고 새겨주세요"
      - "[재킷](garment) 자수 신청이요. 문구는 [늘 건강하세요](words), 위치는 [왼쪽 가슴](position)"
      - "[청바지](garment)에 자수 놓고 싶어요"
      - 'embroider "[J.H. Park](words)" on my [shirt](garment)'
      - "stitch [Team Orion](words) on the [left sleeve](position) of the [jacket](garment)"
      - "monogram the [coat](garment) with [ABK](words) on the [inside pocket](position)"
      - "embroidery for my [dress](garment), text: [Forever](words), position: [waistband](position)"
    params:
      garment: {type: choice, lexicon: garment, names: [옷 종류, garment]}
      words: {type: text, max_length: 40, names: [문구, text, wording]}
      position: {type: text, max_length: 40, optional: true, names: [위치, position]}
  request_redo:
    description: Ask for an alteration to be redone free of charge
    examples:
      - "[바지](garment) 재수선 요청합니다. 사유는 [양쪽 길이가 다름](problem)"
      - "[치마](garment) 재수선 접수해주세요: [박음질이 풀렸어요](problem)"
      - "[실밥 터짐](problem)으로 [코트](garment) 다시 수선해주세요"
      - "[셔츠](garment) AS 신청이요, 문제는 [단추가 헐거움](problem), 담당자는 [박정희](tailor) 님이었어요"
      - "please redo my [jeans](garment): [the legs are uneven](problem)"
      - "I want the [dress](garment) redone because [the seam came apart](problem)"
      - "request a redo on the [jacket](garment), problem: [sleeves too tight](problem), tailor: [Mina Cho](tailor)"
      - "can you rework my [skirt](garment)?"
    params:
      garment: {type: choice, lexicon: garment, names: [옷 종류, garment]}
      problem: {type: text, max_length: 200, names: [사유, 문제, problem, reason]}
      tailor: {type: text, max_length: 30, optional: true, names: [담당자, tailor]}
ignore: [감사합니다, 안녕하세요, 옷 잘 받았어요, thanks a lot, hello, it fits well]
