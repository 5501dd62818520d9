# The order chat of a flower shop. "My order" is the customer's open order.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  flower:
    rose: [장미]
    tulip: [튤립]
    lily: [백합, lilies]
    freesia: [프리지아, 후리지아]
    sunflower: [해바라기]
    carnation: [카네이션]
    peony: [작약, peonies]
commands:
  order_flowers:
    description: Order a bunch of flowers for delivery
    confirm: true
    examples:
      - "[장미](flower) [20](stems)송이 [금요일](date)에 배달해 주세요"
      - "[내일](date) [튤립](flower) 꽃다발 주문할게요"
      - "[3월 20일](date)에 [백합](flower) [다섯](stems) 송이 보내줘"
      - "order [12](stems) [roses](flower) for [tomorrow](date)"
      - "I'd like a bouquet of [tulips](flower) delivered on [Saturday](date)"
      - "send [6](stems) [sunflowers](flower) on [March 18](date)"
    params:
      flower: {type: choice, lexicon: flower, names: [꽃, flower]}
      stems: {type: integer, min: 3, max: 100, default: 10}
      date: {type: date, min: today, names: [배송일, delivery date]}
  ask_price:
    description: Tell the price of a flower
    examples:
      - "[장미](flower) 얼마예요?"
      - "[작약](flower) 가격 알려주세요"
      - "요즘 [튤립](flower) 시세가 어떻게 돼요"
      - "how much are [lilies](flower)"
      - "what's the price of [peonies](flower)"
      - "what do [roses](flower) cost"
    params:
      flower: {type: choice, lexicon: flower}
  track_order:
    description: Show where an order is
    examples:
      - "[FL-1023](order) 배송 조회해 주세요"
      - "주문 [FL-2210](order) 어디쯤이에요"
      - "[FL-3001](order) 출발했나요?"
      - "track order [FL-1180](order)"
      - "where is [FL-4402](order)"
      - "what's the status of my order [FL-9034](order)"
    params:
      order: {type: text, regex: '^FL-\d{4}$', names: [주문번호, order number]}
  cancel_order:
    description: Cancel my order
    confirm: true
    examples: [주문 취소해 주세요, 꽃 주문한 거 취소할게요, 배달 취소 부탁드려요, cancel my order, I need to cancel the flowers, please call off the delivery]
  change_delivery:
    description: Change the delivery day of my order
    examples:
      - "배송일을 [금요일](date)로 바꿔 주세요"
      - "배달 [3월 22일](date)로 미뤄줘"
      - "받는 날짜 [내일](date)로 변경할게요"
      - "change the delivery to [Monday](date)"
      - "move my order to [March 19](date)"
      - "can you deliver it [tomorrow](date) instead"
    params:
      date: {type: date, min: today}
  set_card:
    description: Write the card that goes with my order
    examples:
      - "카드에 [생일 축하해](message)라고 써 주세요"
      - "카드 문구는 [늘 고마워요](message), 보내는 사람은 [지훈](sender)"
      - "메시지 카드에 \"[사랑합니다](message)\" 적어 주시고 보내는 이는 [큰딸](sender)로 해 주세요"
      - "write [Happy anniversary](message) on the card"
      - "the card should say [Get well soon](message), signed [Tom](sender)"
      - "card message: \"[Congratulations](message)\" from [the design team](sender)"
    params:
      message: {type: text, max_length: 150, names: [문구, message]}
      sender: {type: text, max_length: 30, optional: true, names: [보내는 사람, sender]}
  set_address:
    description: Set where my order goes and who receives it
    examples:
      - "배송지를 [강남구 테헤란로 10](address)으로 바꿔 주세요"
      - "주소는 [마포구 독막로 5](address), 받는 분은 [김소연](recipient)"
      - "받는 사람 [이재원](recipient), 배송 주소 [서초대로 77](address)로 해줘"
      - "change the delivery address to [12 Hannam-daero](address)"
      - "deliver it to [30 Eulji-ro](address), recipient [Anna Lee](recipient)"
      - "the address is [5 Sowol-ro](address) and the recipient is [Mr. Park](recipient)"
    params:
      address: {type: text, max_length: 120, names: [주소, address]}
      recipient: {type: text, max_length: 30, optional: true, names: [받는 사람, recipient]}
  add_extra:
    description: Add an extra to my order
    examples:
      - "[화병](extras) 추가해 주세요"
      - "[초콜릿](extras)이랑 [풍선](extras)도 넣어줘"
      - "[곰인형](extras)도 같이 보내 주세요"
      - "add a [vase](extras) to my order"
      - "include [chocolates](extras) and a [balloon](extras)"
      - "can I get a [teddy bear](extras) with it"
    params:
      extras: {type: choice, list: true, values: {vase: [화병, 꽃병], chocolate: [초콜릿, 초콜렛], balloon: [풍선], teddy_bear: [곰인형, teddy], candle: [향초, 캔들]}}
  subscribe:
    description: Start a flower subscription
    confirm: true
    examples:
      - "[매주 월요일](schedule) 꽃 정기구독 신청할게요"
      - "[매월 1일](schedule)에 [5만원](budget)짜리로 정기 배송해 주세요"
      - "정기구독 [매주 금요일](schedule) 예산 [3만 원](budget)"
      - "start a subscription [every Monday](schedule)"
      - "subscribe me to flowers [every Friday](schedule) for [40,000 won](budget)"
      - "I'd like regular flowers [every Thursday](schedule), budget [60000 won](budget)"
    params:
      schedule: {type: recurrence}
      budget: {type: money, currency: KRW, min: 20000, optional: true, names: [예산, budget]}
ignore: [안녕하세요, 꽃이 너무 예뻐요, 감사합니다, 잘 받았어요, hello, they look lovely, thanks a lot]
