# The chat desk of a hair salon. The customer is signed in and has at most one booking.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  service:
    cut: [커트, 컷, haircut, trim]
    perm: [펌, 파마]
    color: [염색, colour, coloring, dye]
    root_touchup: [뿌리 염색, 뿌염, root touch-up, roots]
    treatment: [클리닉, 트리트먼트]
    blowout: [드라이, blow dry]
  stylist:
    jisu: [지수, 지수 쌤, 지수 원장]
    minho: [민호, 민호 쌤, 민호 실장]
    yuna: [유나, 유나 쌤]
    chloe: [클로이, 클로이 쌤]
  product:
    shampoo: [샴푸]
    hair_oil: [헤어 오일, 오일, oil]
    wax: [왁스]
    hair_mask: [헤어팩, 헤어 마스크]
synonyms:
  - [예약, appointment, booking, reservation]
commands:
  book:
    description: Book an appointment
    examples:
      - "[내일 오후 2시](when)에 [커트](service) 예약해 주세요"
      - "[토요일 11시](when) [지수](stylist) 디자이너로 [펌](service) 잡아줘"
      - "[3월 20일 오후 4시](when)에 [염색](service) 하고 싶어요"
      - "[민호 쌤](stylist)한테 [금요일 5시](when)에 [클리닉](service) 받을게요"
      - "book a [haircut](service) for [tomorrow at 3pm](when)"
      - "I'd like a [perm](service) with [Yuna](stylist) on [Saturday at 1pm](when)"
      - "can I get an appointment for [color](service) on [March 18 at 11am](when)"
    params:
      service: {type: choice, lexicon: service, names: [시술, service]}
      when: {type: datetime, min: now, max: in 60 days, names: [예약 시간, time]}
      stylist: {type: choice, lexicon: stylist, optional: true, names: [디자이너, stylist]}
  reschedule:
    description: Move my appointment to another time
    examples:
      - "예약을 [금요일 오후 3시](when)로 변경해 주세요"
      - "[내일 11시](when)로 옮겨줘"
      - "예약 [다음 주 화요일 2시](when)로 미룰 수 있을까요"
      - "move my appointment to [Friday at 4pm](when)"
      - "reschedule to [March 22 at 10am](when)"
      - "can you change my booking to [tomorrow 5pm](when)"
    params:
      when: {type: datetime, min: now, names: [새 시간, new time]}
  cancel_booking:
    description: Cancel my appointment
    confirm: true
    examples: [예약 취소해 주세요, 예약한 거 취소할게요, 제 예약 빼 주세요, cancel my appointment, I need to cancel my booking, please call off my reservation]
  ask_price:
    description: Tell the price of a service
    examples:
      - "[펌](service) 얼마예요?"
      - "[염색](service) 가격 알려주세요"
      - "[클리닉](service) 비용이 어떻게 되나요"
      - "how much is a [haircut](service)"
      - "what's the price of a [treatment](service)"
      - "what do you charge for a [blowout](service)"
    params:
      service: {type: choice, lexicon: service}
  running_late:
    description: Tell the salon that I will be late
    examples:
      - "[10분](delay) 늦을 것 같아요"
      - "[20분](delay) 정도 늦어요"
      - "[15분](delay) 늦게 도착합니다"
      - "I'm running [10 minutes](delay) late"
      - "I'll be about [15 min](delay) late"
      - "delayed by [20 minutes](delay)"
    params:
      delay: {type: duration, max: 40 minutes}
  buy_product:
    description: Put products aside for pickup
    examples:
      - "[샴푸](product) [2](quantity)개 주문할게요"
      - "[왁스](product) [하나](quantity) 챙겨 주세요"
      - "[헤어 오일](product) 구매하고 싶어요"
      - "I want to buy [2](quantity) bottles of [shampoo](product)"
      - "set aside a [hair mask](product) for me"
      - "order [3](quantity) [wax](product)"
    params:
      product: {type: choice, lexicon: product}
      quantity: {type: integer, min: 1, max: 5, default: 1}
  message_stylist:
    description: Pass a message to a stylist
    examples:
      - "[지수 쌤](stylist)한테 [앞머리는 그대로 둘게요](message)라고 전해 주세요"
      - "[유나](stylist) 디자이너님께 \"[사진 가져갈게요](message)\"라고 메시지 남겨줘"
      - "[민호 쌤](stylist)에게 메시지: [옆은 짧게요](message)"
      - "tell [Chloe](stylist) [I'm bringing a photo](message)"
      - "message [Minho](stylist) saying [same as last time](message)"
      - "leave a note for [Jisu](stylist): [no layers](message)"
    params:
      stylist: {type: choice, lexicon: stylist}
      message: {type: text, max_length: 200, names: [메시지, message]}
  leave_review:
    description: Leave a review of the last visit
    examples:
      - "별 [5](stars)개, [너무 만족해요](comment)라고 리뷰 남겨줘"
      - "후기 등록해 주세요 [4](stars)점 내용은 [친절했어요](comment)"
      - "별점 [3](stars)점 줄게요"
      - "leave a [5](stars) star review saying [best cut ever](comment)"
      - "rate my visit [4](stars) stars, comment: [a bit slow](comment)"
      - "give it [2](stars) stars"
    params:
      stars: {type: integer, min: 1, max: 5, names: [별점, stars]}
      comment: {type: text, optional: true, names: [내용, comment]}
  send_gift_card:
    description: Send a gift card to someone
    confirm: true
    examples:
      - "[김서윤](recipient)에게 [5만 원](amount) 상품권 보내줘"
      - "[이하준](recipient)님께 [10만원](amount) 상품권 선물할게요 문구는 [생일 축하해](message)"
      - "상품권 [3만 원](amount), 받는 사람 [박지민](recipient), 메시지는 [고마워](message)"
      - "send a [50,000 won](amount) gift card to [Emma](recipient)"
      - "gift card for [Daniel Kim](recipient), [100000 won](amount), with the message [Happy birthday](message)"
      - "buy a [30,000 won](amount) gift card for [Amy](recipient) saying [treat yourself](message)"
    params:
      recipient: {type: text, max_length: 30, names: [받는 사람, recipient]}
      amount: {type: money, currency: KRW, min: 10000, max: 500000}
      message: {type: text, optional: true, names: [문구, 메시지, message]}
ignore: [안녕하세요, 감사합니다, 머리 마음에 들어요, 네 알겠습니다, hello, thanks so much, see you soon]
