# The order chat of a cake bakery. The cases are model-written and model-labelled.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  cake:
    strawberry: [딸기 생크림, 딸기, 딸기 케이크, strawberry cream, strawberry shortcake]
    chocolate: [초코, 초콜릿, 가나슈, 초코 케이크, ganache]
    carrot: [당근, 당근 케이크, carrot cake]
    cheesecake: [치즈케이크, 치즈, 바스크, basque]
    tiramisu: [티라미수]
    red_velvet: [레드벨벳]
    matcha: [말차, 녹차, green tea]
  size:
    mini: [미니, 도시락, bento]
    small: [1호, 작은 사이즈]
    medium: [2호, 중간 사이즈]
    large: [3호, 큰 사이즈]
commands:
  order_cake:
    description: Order a whole cake for pickup
    confirm: true
    examples:
      - "[토요일](date)에 찾을 [딸기 생크림](cake) [1호](size) 주문할게요"
      - "[초코](cake) 케이크 [2호](size) [두](count) 개 [내일](date) 픽업으로 예약해주세요"
      - "[4월 2일](date) [티라미수](cake) [미니](size) [하나](count) 부탁드려요"
      - "[당근](cake) 케이크 예약 가능할까요?"
      - "I'd like to order a [large](size) [chocolate](cake) cake for [Friday](date)"
      - "can I get [two](count) [mini](size) [matcha](cake) cakes for pickup [tomorrow](date)?"
      - "reserve a [small](size) [cheesecake](cake) for [April 2](date)"
    params:
      cake: {type: choice, lexicon: cake, names: [케이크, cake]}
      size: {type: choice, lexicon: size, names: [사이즈, size]}
      date: {type: date, min: today, names: [픽업 날짜, pickup date]}
      count: {type: integer, default: 1, min: 1, max: 10, names: [수량, quantity]}
  set_lettering:
    description: Set the words piped on the cake
    examples:
      - "케이크에 [생일 축하해](message)라고 써주세요"
      - "레터링 문구는 [엄마 사랑해요](message)로 해주세요"
      - "[분홍색](color) 글씨로 '[우리 벌써 1년](message)' 적어주세요"
      - "문구 변경할게요: [꽃길만 걷자](message)"
      - "please write [Happy Birthday Mia](message) on the cake"
      - 'the lettering should say "[Well done](message)" in [blue](color)'
      - "change the inscription to [Best Dad Ever](message)"
    params:
      message: {type: text, max_length: 40, names: [문구, 레터링, lettering, inscription]}
      color: {type: choice, optional: true, values: {pink: [분홍색, 분홍, 핑크], blue: [파란색, 파랑, 블루], white: [흰색, 하얀색, 화이트], gold: [금색, 골드]}, names: [색, colour]}
  add_card:
    description: Put a greeting card in the box
    examples:
      - "[지수](recipient)에게 [늘 고마워](message)라고 카드 써주세요"
      - "카드 넣어주세요. 받는 사람은 [김 선생님](recipient), 내용은 [그동안 감사했습니다](message)"
      - "[아빠](recipient)한테 '[건강하세요](message)'라고 메시지 카드 동봉해주세요"
      - "메시지 카드 추가하고 싶어요"
      - "add a card for [Emma](recipient) saying [we love you](message)"
      - 'include a card to [Mr. Park](recipient) that says "[Thanks for everything](message)"'
      - "gift card note for [Grandpa](recipient): [see you soon](message)"
    params:
      recipient: {type: text, max_length: 30, names: [받는 사람, recipient]}
      message: {type: text, max_length: 150, names: [내용, message]}
  change_pickup:
    description: Move the pickup of an order to another time
    examples:
      - "픽업 시간 [내일 오후 3시](when)로 바꿔주세요"
      - "주문번호 [1042](order) 수령을 [금요일 오전 11시](when)로 미룰게요"
      - "[오늘 5시](when)로 픽업 당길 수 있나요?"
      - "찾으러 가는 시간 변경하고 싶어요"
      - "move my pickup to [tomorrow at 4pm](when)"
      - "can I collect order [2210](order) on [Saturday at 10am](when) instead?"
      - "reschedule the pickup for [Friday 6pm](when)"
    params:
      when: {type: datetime, min: now, names: [픽업 시간, pickup time]}
      order: {type: integer, optional: true, min: 1000, max: 9999, names: [주문번호, order number]}
  cancel_order:
    description: Cancel an order
    confirm: true
    examples:
      - "주문번호 [1042](order) 취소해주세요"
      - "[3318](order)번 주문 취소할게요"
      - "케이크 예약 취소하고 싶어요"
      - "cancel order [2210](order)"
      - "I need to cancel my cake, order number [4471](order)"
      - "please call off order [1980](order)"
    params:
      order: {type: integer, min: 1000, max: 9999, names: [주문번호, order number]}
  request_delivery:
    description: Have the order delivered by courier
    examples:
      - "[서울 마포구 월드컵로 25](address)로 배달해주세요"
      - "[내일](date) [성동구 왕십리로 83](address)으로 퀵 보내주세요"
      - "배송으로 받을게요. 주소는 [강남구 학동로 120 302호](address)예요"
      - "deliver it to [14 Maple Street](address)"
      - "please send the cake to [220 Park Avenue](address) on [Friday](date)"
      - "I'd like delivery, the address is [9 Hill Road](address)"
    params:
      address: {type: address, names: [주소, address]}
      date: {type: date, optional: true, names: [배달 날짜, delivery date]}
  allergens:
    description: Show the ingredients and allergens of a cake
    examples:
      - "[당근](cake) 케이크 알레르기 성분 알려주세요"
      - "[티라미수](cake)에 뭐 들어가요?"
      - "[말차](cake) 원재료가 궁금해요"
      - "what allergens are in the [chocolate](cake) cake?"
      - "show me the ingredients of the [cheesecake](cake)"
      - "allergy info for [red velvet](cake) please"
    params:
      cake: {type: choice, lexicon: cake, names: [케이크, cake]}
  add_candles:
    description: Add candles to the order
    examples:
      - "초 [5](count)개 넣어주세요"
      - "생일초 [세](count) 개 챙겨주세요"
      - "초도 추가해주세요"
      - "add [six](count) candles"
      - "can you include [10](count) birthday candles?"
      - "I need [3](count) candles with it"
    params:
      count: {type: integer, min: 1, max: 50, names: [초 개수, candles]}
  leave_feedback:
    description: Pass a comment or a complaint to the owner
    examples:
      - "사장님께 [크림이 너무 달았어요](comment)라고 전해주세요"
      - "불만 접수해주세요: [상자가 찌그러져 있었어요](comment)"
      - "후기 남길게요. [시트가 촉촉하고 맛있어요](comment)"
      - "tell the owner that [the sponge was dry](comment)"
      - "I want to leave feedback: [the queue was too long](comment)"
      - "file a complaint about [a crushed box](comment)"
    params:
      comment: {type: text, max_length: 300, names: [내용, comment]}
ignore: [감사합니다, 안녕하세요, 맛있게 먹었어요, thanks, hello, looks delicious]
