# Ordering ahead at a neighbourhood cafe.
version: 1
locale: ko-KR
timezone: Asia/Seoul

state:
  sold_out: [scone]

lexicons:
  drink:
    americano: [아메리카노]
    latte: [라떼, 카페라떼, cafe latte]
    vanilla_latte: [바닐라 라떼]
    cappuccino: [카푸치노]
    mocha: [모카, 카페모카]
    cold_brew: [콜드브루]
    milk_tea: [밀크티]
    green_tea: [녹차]
  food:
    croissant: [크루아상, 크로와상]
    bagel: [베이글]
    cheesecake: [치즈케이크, 치즈케익]
    scone: [스콘]
    sandwich: [샌드위치]

synonyms:
  - [주문, 오더, order]
  - [포인트, 적립금, points]
  - [픽업, 수령, pickup]

rules:
  order: (주다|주문하다|담다)

commands:
  order_drink:
    description: Add a drink to the order
    patterns:
      - "[{temperature}] {drink} [{size}] [{count}] <order>"
    examples:
      - "[아이스](temperature) [아메리카노](drink) [두 잔](count) 주세요"
      - "[따뜻한](temperature) [라떼](drink) [라지](size) 사이즈로 [하나](count) 주문할게요"
      - "[밀크티](drink) [3잔](count)이요"
      - "[카푸치노](drink) 담아줘"
      - "can I get [two](count) [large](size) [iced](temperature) [lattes](drink)"
      - "I'd like a [hot](temperature) [mocha](drink)"
    params:
      drink: {type: choice, lexicon: drink, names: [음료, drink]}
      count: {type: integer, min: 1, max: 20, default: 1, names: [수량, quantity]}
      temperature:
        type: choice
        optional: true
        values: {hot: [핫, 따뜻한, 뜨거운], iced: [아이스, 차가운, ice]}
      size:
        type: choice
        default: regular
        names: [사이즈, size]
        values: {small: [스몰, 작은], regular: [레귤러, medium], large: [라지, 큰]}

  order_food:
    description: Add something to eat to the order
    patterns:
      - "{food} [{count}] <order>"
    examples:
      - "[베이글](food) [2개](count) 주세요"
      - "[치즈케이크](food) [한 조각](count) 추가해줘"
      - "[샌드위치](food) 주문할게요"
      - "[one](count) [croissant](food) please"
      - "add [three](count) [bagels](food)"
    params:
      food: {type: choice, lexicon: food, names: [메뉴, item]}
      count: {type: integer, min: 1, max: 10, default: 1, names: [수량, quantity]}
    checks:
      - that: food not in state.sold_out
        else: {ko: "{food}은(는) 품절입니다.", en: "{food} is sold out."}

  ask_price:
    description: Tell the price of a menu item
    examples:
      - "[아메리카노](item) 얼마예요?"
      - "[베이글](item) 가격 알려줘"
      - "how much is a [latte](item)?"
      - "price of the [cheesecake](item)"
    params:
      item: {type: choice, lexicon: [drink, food]}

  set_pickup:
    description: Set the time at which the order is picked up
    patterns:
      - "픽업 [시간] {at} [하다|바꾸다]"
    examples:
      - "[오후 2시](at)에 픽업할게요"
      - "픽업 시간 [11시 30분](at)으로 해주세요"
      - "[내일 오전 8시](at)에 찾으러 갈게요"
      - "I'll pick it up at [3pm](at)"
      - "set pickup for [12:15](at)"
    params:
      at: {type: datetime, min: now, names: [픽업 시간, pickup time]}

  cancel_order:
    description: Cancel an order by its number
    confirm: true
    patterns:
      - "{number} 주문 취소하다"
      - "cancel order {number}"
    examples:
      - "[42](number)번 주문 취소해줘"
      - "주문번호 [108](number) 취소할게요"
      - "cancel order [17](number)"
      - "please cancel my order number [230](number)"
    params:
      number: {type: integer, min: 1, max: 999, names: [주문번호, order number]}

  check_points:
    description: Show the member's reward points
    roles: [member]
    examples: [포인트 조회, "적립금 얼마 있어요?", 내 포인트 알려줘, check my points, "how many points do I have?"]

  top_up:
    description: Add money to the prepaid card
    confirm: true
    roles: [member]
    patterns:
      - "[카드] {amount} 충전하다"
    examples:
      - "[3만원](amount) 충전해줘"
      - "선불카드에 [50,000원](amount) 충전할게요"
      - "top up [20,000 won](amount)"
      - "add [10000 won](amount) to my card"
    params:
      amount: {type: money, currency: KRW, min: 5000, max: 200000, names: [금액, amount]}

ignore: [잘 마실게요, 안녕하세요, 커피 맛있네요, "화장실 어디예요?", thanks, "what's the wifi password?"]
