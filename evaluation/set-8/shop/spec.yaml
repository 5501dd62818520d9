# The customer bot of an online clothing shop.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  product:
    hoodie: [후드티, 후디, hooded sweatshirt]
    t_shirt: [티셔츠, 반팔티, t-shirt, tee]
    jeans: [청바지, 데님 팬츠]
    padded_jacket: [패딩, puffer, puffer jacket]
    sweater: [니트, 스웨터]
    sneakers: [운동화, 스니커즈, trainers]
    socks: [양말]
    scarf: [목도리, 머플러]
    gloves: [장갑]
    backpack: [백팩, 배낭]
  color:
    black: [검정, 검정색, 검은색, 블랙]
    white: [흰색, 하얀색, 화이트]
    gray: [회색, 그레이, grey]
    navy: [남색, 네이비]
    beige: [베이지, 베이지색]
    red: [빨간색, 빨강, 레드]
  reason:
    defective: [불량, 하자, 파손, damaged, faulty]
    wrong_item: [오배송, 다른 상품, wrong product]
    wrong_size: [사이즈 안 맞음, 사이즈 문제, too small, too big]
    changed_mind: [단순 변심, 변심, changed my mind]

synonyms:
  - [장바구니, 카트, cart, basket]
  - [주문, 주문 번호, order, order number]
  - [배송, 택배, delivery, shipping]
  - [배송일, 배송 날짜, delivery date]
  - [반품, 환불, return, refund]
  - [쿠폰, 할인 코드, coupon, promo code]
  - [상담원, 상담사, agent]

rules:
  change: (바꾸다|변경하다|미루다)

commands:
  search_products:
    description: Search the catalogue, by colour and top price if given
    patterns:
      - "[{max_price} 이하] [{color}] {product} (찾다|검색하다|보여주다)"
      - "(find|show [me]|search [for]) [{color}] {product} [under {max_price}]"
    examples:
      - "[운동화](product) 찾아줘"
      - "[5만 원](max_price) 이하 [후드티](product) 보여주세요"
      - "[검정](color) [패딩](product) 있나요?"
      - "[니트](product) [3만원](max_price) 이하로 검색"
      - "show me [white](color) [sneakers](product)"
      - "I'm looking for a [backpack](product) under [60,000 won](max_price)"
    params:
      product: {type: choice, lexicon: product, names: [상품, product]}
      color: {type: choice, lexicon: color, optional: true, names: [색상, color]}
      max_price: {type: money, currency: KRW, optional: true, names: [예산, 가격, budget]}

  add_to_cart:
    description: Put a product in the cart
    patterns:
      - "[{color}] {product} [{quantity}] [장바구니] (담다|넣다|추가하다)"
      - "(add|put) [{quantity}] [{color}] {product} (to|in) [my] cart"
    examples:
      - "[청바지](product) 장바구니에 담아줘"
      - "[흰색](color) [티셔츠](product) [2](quantity)장 담아 주세요"
      - "장바구니에 [양말](product) [세](quantity) 켤레 추가"
      - "[목도리](product) [네이비](color)로 [1](quantity)개 넣어줘"
      - "add [2](quantity) [black](color) [hoodies](product) to my cart"
      - "put a [scarf](product) in the basket"
    params:
      product: {type: choice, lexicon: product, names: [상품, product], ask: {ko: "어떤 상품을 담을까요?", en: "Which product?"}}
      color: {type: choice, lexicon: color, optional: true, names: [색상, color]}
      quantity: {type: integer, min: 1, max: 20, default: 1, names: [수량, quantity]}

  remove_from_cart:
    description: Take a product out of the cart
    patterns:
      - "[장바구니에서] {product} (빼다|삭제하다)"
      - "(remove|delete) {product} [from [my] cart]"
    examples:
      - "장바구니에서 [양말](product) 빼줘"
      - "[패딩](product) 장바구니에서 삭제해 주세요"
      - "담아 둔 [장갑](product) 지워줘"
      - "remove the [jeans](product) from my cart"
      - "take the [sweater](product) out of the basket"
    params:
      product: {type: choice, lexicon: product, names: [상품, product]}

  track_order:
    description: Tell where an order is
    patterns:
      - "[주문] {order_id} 배송 (조회하다|확인하다)"
      - "(track|where is) [my] [order] {order_id}"
    examples:
      - "[A102938](order_id) 배송 조회해줘"
      - "주문 번호 [B554120](order_id) 어디쯤 왔나요?"
      - "[A771204](order_id) 언제 도착해요?"
      - "[C300912](order_id) 배송 상태 알려주세요"
      - "track order [A102938](order_id)"
      - "what's the status of order [B554120](order_id)?"
    params:
      order_id: {type: text, regex: '^[A-Z][0-9]{6}$', names: [주문 번호, order number], ask: {ko: "주문 번호를 알려주세요.", en: "What is the order number?"}}

  cancel_order:
    description: Cancel an order that has not shipped
    confirm: true
    patterns:
      - "[주문] {order_id} [주문] 취소하다"
      - "cancel [my] [order] {order_id}"
    examples:
      - "[A102938](order_id) 주문 취소해줘"
      - "주문 번호 [B554120](order_id) 취소하고 싶어요"
      - "[C300912](order_id) 취소 부탁드립니다"
      - "cancel order [A771204](order_id)"
      - "I want to cancel [B554120](order_id)"
    params:
      order_id: {type: text, regex: '^[A-Z][0-9]{6}$', names: [주문 번호, order number]}

  request_return:
    description: Send a delivered order back for a refund
    confirm: true
    patterns:
      - "[주문] {order_id} [{reason}] 반품 [신청하다|접수하다]"
      - "return [my] [order] {order_id} [{reason}]"
    examples:
      - "[A102938](order_id) 반품 신청할게요"
      - "[B554120](order_id) [불량](reason)이라 반품해 주세요"
      - "[사이즈가 안 맞아서](reason=wrong_size) [C300912](order_id) 반품하고 싶어요"
      - "[단순 변심](reason)으로 [A771204](order_id) 환불 접수해줘"
      - "I'd like to return order [A102938](order_id)"
      - "return [B554120](order_id), it's [damaged](reason)"
    params:
      order_id: {type: text, regex: '^[A-Z][0-9]{6}$', names: [주문 번호, order number]}
      reason: {type: choice, lexicon: reason, optional: true, names: [사유, reason]}

  change_delivery_date:
    description: Move the delivery of an order to another day
    patterns:
      - "[주문] {order_id} (배송일|배송) {date} <change>"
      - "(change|move|reschedule) [the] delivery [date] (of|for) [order] {order_id} to {date}"
    examples:
      - "[A102938](order_id) 배송일 [금요일](date)로 바꿔줘"
      - "[B554120](order_id) [12월 30일](date)에 받고 싶어요"
      - "주문 [C300912](order_id) 배송을 [다음 주 월요일](date)로 미뤄 주세요"
      - "move the delivery of [A771204](order_id) to [January 4](date)"
      - "deliver order [B554120](order_id) on [Saturday](date)"
    params:
      order_id: {type: text, regex: '^[A-Z][0-9]{6}$', names: [주문 번호, order number]}
      date: {type: date, min: today, max: in 30 days, names: [배송일, delivery date], ask: {ko: "언제 받으시겠어요?", en: "On which day?"}}

  apply_coupon:
    description: Apply a coupon code to the cart
    patterns:
      - "(쿠폰;{code}) (적용하다|쓰다|사용하다)"
      - "(apply|use) coupon [code] {code}"
    examples:
      - "쿠폰 [WELCOME10](code) 적용해줘"
      - "[WINTER26](code) 쿠폰 쓸게요"
      - "할인 코드 [VIP2026](code) 등록해 주세요"
      - "apply coupon [WELCOME10](code)"
      - "use the promo code [FREESHIP](code)"
    params:
      code: {type: text, regex: '^[A-Z0-9]{4,12}$', names: [쿠폰 코드, code]}

  request_callback:
    description: Have an agent phone the customer
    patterns:
      - "[상담원] [{at}] {phone} (전화하다|연락하다)"
      - "call me [back] (at|on) {phone} [{at}]"
    examples:
      - "[010-1234-5678](phone)로 전화 주세요"
      - "[내일 오후 2시](at)에 [010-2222-3333](phone)으로 연락해 주세요"
      - "상담원 전화 요청합니다 [010-9876-5432](phone)"
      - "call me back at [010-1234-5678](phone)"
      - "have an agent call [010-2222-3333](phone) [tomorrow at 11am](at)"
    params:
      phone: {type: phone, names: [전화번호, 연락처, phone number], ask: {ko: "어느 번호로 전화드릴까요?", en: "Which number should we call?"}}
      at: {type: datetime, min: now, optional: true, names: [시각, time]}

ignore: [안녕하세요, 감사합니다, 잘 받았어요, 옷 예쁘네요, 매장 어디에 있어요, 회원 탈퇴할래요, hello, thank you, "are you hiring?"]
