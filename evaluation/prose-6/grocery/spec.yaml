# Support chat of an online supermarket. Without a number, an order is the customer's latest.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  product:
    milk: [우유]
    eggs: [계란, 달걀, egg]
    tofu: [두부]
    bananas: [바나나, banana]
    strawberries: [딸기, strawberry]
    rice: [쌀]
    bread: [식빵, 빵]
    salmon: [연어]
    yogurt: [요거트, 요구르트]
    water: [생수, bottled water]
commands:
  track_order:
    description: Show where an order is
    examples:
      - 배송 어디쯤이에요?
      - "주문 [G123456](order) 배송 조회해줘"
      - 제 주문 언제 와요
      - where is my order?
      - "track order [G884120](order)"
      - when will my groceries arrive
    params:
      order: {type: text, regex: '^G\d{6}$', optional: true, names: [주문번호, order number]}
  cancel_order:
    description: Cancel a whole order
    confirm: true
    examples:
      - 주문 취소해 주세요
      - "[G220011](order) 취소할게요"
      - "주문번호 [G905512](order) 전체 취소 부탁드려요"
      - cancel my order
      - "please cancel order [G310987](order)"
      - "I want to cancel [G447100](order)"
    params:
      order: {type: text, regex: '^G\d{6}$', optional: true, names: [주문번호, order number]}
  add_item:
    description: Add a product to the open order
    examples:
      - "[우유](product) [2](count)개 추가해줘"
      - "주문에 [두부](product)도 넣어주세요"
      - "[계란](product) [한](count) 판 담아줘"
      - "add [3](count) [yogurts](product) to my order"
      - "put [bread](product) in my basket"
      - "I also need [two](count) packs of [salmon](product)"
    params:
      product: {type: choice, lexicon: product, names: [상품, product]}
      count: {type: integer, default: 1, min: 1, max: 20, names: [수량, quantity]}
  remove_item:
    description: Take products out of the open order
    examples:
      - "[바나나](products) 빼주세요"
      - "주문에서 [쌀](products)이랑 [생수](products) 삭제해줘"
      - "[연어](products)는 제외해 주세요"
      - "remove the [milk](products)"
      - "take [eggs](products) and [tofu](products) off my order"
      - "drop the [strawberries](products) from the basket"
    params:
      products: {type: choice, lexicon: product, list: true, names: [상품, products]}
  refund_item:
    description: Refund a delivered product
    confirm: true
    examples:
      - "[우유](product)가 [상해서](reason=spoiled) 환불해 주세요"
      - "[계란](product)이 [깨져서](reason=damaged) 왔어요 환불 부탁해요"
      - "[두부](product) [누락](reason)됐어요 환불해줘"
      - "[딸기](product) 환불하고 싶어요"
      - "refund the [salmon](product), it was [spoiled](reason)"
      - "my [bread](product) arrived [crushed](reason=damaged), I want my money back"
      - "I'd like a refund for the [missing](reason) [bananas](product)"
    params:
      product: {type: choice, lexicon: product, names: [상품, product]}
      reason: {type: choice, values: {spoiled: [변질, 곰팡이, rotten, moldy], damaged: [파손, broken], missing: [누락]}, optional: true, names: [사유, reason]}
  change_slot:
    description: Change the delivery time
    examples:
      - "배송 시간 [내일 오전 8시](when)로 바꿔줘"
      - "[금요일 저녁 7시](when)에 배송해 주세요"
      - 배송 시간 변경하고 싶어요
      - "change my delivery to [tomorrow 6pm](when)"
      - "can you deliver on [Saturday at 9am](when) instead"
      - "move my slot to [8pm tonight](when)"
    params:
      when: {type: datetime, min: now, names: [배송 시간, delivery time]}
  delivery_note:
    description: Leave instructions for the driver
    examples:
      - "배송 메모에 [문 앞에 놓아주세요](note)라고 적어줘"
      - "기사님께 [벨 누르지 마세요](note)라고 전해주세요"
      - "배송 요청사항: [경비실에 맡겨주세요](note)"
      - "add a delivery note saying [leave it at the door](note)"
      - "tell the driver to [call on arrival](note)"
      - "delivery instructions: [use the side gate](note)"
    params:
      note: {type: text, max_length: 100, names: [배송 메모, note]}
  save_address:
    description: Save a delivery address under a name
    examples:
      - "[송파구 올림픽로 300](address)을 [회사](label)라는 이름으로 배송지에 저장해줘"
      - "배송지 추가해 주세요. 주소는 [마포구 양화로 45](address), 이름은 [본가](label)"
      - "새 배송지 [성동구 왕십리로 83](address) 등록해줘"
      - "save [21 Itaewon-ro](address) as [Home](label)"
      - "add a new address, [88 Dosan-daero](address), and call it [Office](label)"
      - "add [5 Jong-ro](address) to my addresses"
    params:
      address: {type: text, max_length: 100, names: [주소, address]}
      label: {type: text, optional: true, max_length: 20, names: [이름, label]}
  request_product:
    description: Ask the shop to start selling a product
    examples:
      - "[귀리 음료](name) 입점 요청합니다"
      - "[고수](name)도 팔아주세요"
      - "[그릭 치즈](name) 입고 요청이요, 브랜드는 [도도니](brand)"
      - "please start stocking [oat bran](name)"
      - "I'd like you to carry [peanut butter](name) by [Skippy](brand)"
      - "product request: [corn tortillas](name)"
    params:
      name: {type: text, max_length: 50, names: [상품명, product name]}
      brand: {type: text, optional: true, max_length: 30, names: [브랜드, brand]}
  subscribe:
    description: Deliver a product regularly
    confirm: true
    examples:
      - "[우유](product) [매주 월요일](schedule) 정기배송 신청할게요"
      - "[생수](product) [매월 1일](schedule)에 보내주세요"
      - "[계란](product) 정기배송 해줘"
      - "send me [bread](product) [every Friday](schedule)"
      - "subscribe to [yogurt](product) [every Tuesday](schedule)"
      - "set up a regular delivery of [rice](product)"
    params:
      product: {type: choice, lexicon: product, names: [상품, product]}
      schedule: {type: recurrence, names: [주기, schedule]}
ignore: [감사합니다, 잘 받았어요, 안녕하세요, thanks, hello, got it]
