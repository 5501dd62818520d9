# The chat assistant of a cinema chain.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  movie:
    blue_harbor: [푸른 항구, Blue Harbor]
    iron_garden: [강철 정원, Iron Garden]
    paper_moonlight: [종이 달빛, Paper Moonlight]
    penguin_express: [펭귄 특급, Penguin Express]
    silent_witness: [침묵의 증인, Silent Witness]
  branch:
    gangnam: [강남, 강남점]
    hongdae: [홍대, 홍대점]
    yongsan: [용산, 용산점]
    jamsil: [잠실, 잠실점]
  snack:
    popcorn: [팝콘]
    nachos: [나초, 나쵸]
    cola: [콜라, coke]
    hot_dog: [핫도그, hotdog]
commands:
  showtimes:
    description: Show when a movie is playing
    examples:
      - "[푸른 항구](movie) 상영 시간표 보여줘"
      - "[내일](date) [강남점](branch) [강철 정원](movie) 몇 시에 해요?"
      - "[토요일](date) [펭귄 특급](movie) 상영 시간 알려주세요"
      - "[용산](branch)에서 [종이 달빛](movie) 언제 하나요"
      - "showtimes for [Iron Garden](movie)"
      - "what time is [Blue Harbor](movie) playing at [Hongdae](branch) [tomorrow](date)?"
      - "when is [Silent Witness](movie) on [this Friday](date)"
    params:
      movie: {type: choice, lexicon: movie, names: [영화, movie]}
      branch: {type: choice, lexicon: branch, optional: true, names: [지점, branch]}
      date: {type: date, default: today, names: [날짜, date]}
  book_tickets:
    description: Book movie tickets
    confirm: true
    examples:
      - "[내일 저녁 7시](start) [강남](branch) [푸른 항구](movie) [2](count)장 예매해줘"
      - "[홍대점](branch)에서 [토요일 오후 2시](start) [펭귄 특급](movie) [세](count) 명 예약할게요"
      - "[강철 정원](movie) [오늘 밤 9시](start) [용산](branch) [한](count) 자리 잡아주세요"
      - "[종이 달빛](movie) 예매하고 싶어요"
      - "book [2](count) tickets for [Iron Garden](movie) at [Jamsil](branch) [tomorrow 8pm](start)"
      - "I'd like [three](count) seats for [Blue Harbor](movie) on [Friday at 6pm](start) in [Gangnam](branch)"
      - "get me tickets to [Silent Witness](movie)"
    params:
      movie: {type: choice, lexicon: movie, names: [영화, movie]}
      branch: {type: choice, lexicon: branch, names: [지점, branch]}
      start: {type: datetime, min: now, names: [상영 시각, showtime]}
      count: {type: integer, min: 1, max: 8, names: [매수, 인원, tickets]}
  cancel_booking:
    description: Cancel a booking and refund it
    confirm: true
    examples:
      - "예매번호 [C10234](booking) 취소해줘"
      - "[C55810](booking) 환불해 주세요"
      - "예매 취소하고 싶어요"
      - "cancel booking [C20391](booking)"
      - "I want a refund for [C77120](booking)"
      - "please cancel my tickets, the number is [C31005](booking)"
    params:
      booking: {type: text, regex: '^C\d{5}$', names: [예매번호, booking number]}
  order_snack:
    description: Order from the snack bar for pickup
    examples:
      - "[팝콘](item) [라지](size) [하나](count) 주문할게요"
      - "[콜라](item) [두](count) 잔 주세요"
      - "[나초](item) 미리 주문해줘"
      - "order [2](count) [large](size) [popcorns](item)"
      - "can I get a [hot dog](item)"
      - "[one](count) [small](size) [coke](item) please"
    params:
      item: {type: choice, lexicon: snack, names: [메뉴, item]}
      size: {type: choice, values: {small: [스몰, 작은 거], regular: [레귤러, 보통, medium], large: [라지, 큰 거, big]}, default: regular, names: [사이즈, size]}
      count: {type: integer, min: 1, max: 10, default: 1, names: [수량, quantity]}
  check_points:
    description: Show the member's point balance
    examples: [내 포인트 얼마야, 포인트 조회해줘, "적립금 얼마나 남았어요?", "how many points do I have?", check my points, show my membership balance]
  register_parking:
    description: Register a car for free parking by the last four digits of its plate
    examples:
      - "차량번호 [1234](plate) 주차 등록해줘"
      - "[8821](plate) 주차 정산 부탁해요"
      - "주차 등록할게요 뒷자리 [5090](plate)"
      - "validate parking for plate [4417](plate)"
      - "register my car, it ends in [7302](plate)"
      - "I need my parking validated"
    params:
      plate: {type: text, regex: '^\d{4}$', names: [차량번호, plate]}
  report_lost:
    description: Report something lost in a cinema
    examples:
      - "[강남점](branch)에서 [검은색 지갑](item)을 잃어버렸어요"
      - "[홍대](branch) 상영관에 [우산](item) 두고 왔어요"
      - "분실물 접수해 주세요. [용산점](branch), [무선 이어폰](item)"
      - "I lost my [blue scarf](item) at [Jamsil](branch)"
      - "I left my [phone](item) in the [Gangnam](branch) theater"
      - "report a lost [umbrella](item) at [Hongdae](branch)"
    params:
      item: {type: text, max_length: 50, names: [물건, item]}
      branch: {type: choice, lexicon: branch, names: [지점, branch]}
  send_gift:
    description: Send a gift card to a phone number, with a message
    confirm: true
    examples:
      - "[010-2222-3333](phone)으로 기프트카드 [3만원](amount) 보내줘"
      - "[010-4545-1212](phone)에 [생일 축하해](message)라고 써서 상품권 [5만원](amount) 선물할게요"
      - "기프트카드 [2만원](amount) [010-9000-1111](phone), 메시지는 [고마워요](message)"
      - "send a [30,000 won](amount) gift card to [010-7777-1234](phone)"
      - "gift [50000 won](amount) to [010-3131-4242](phone) with the message [Happy birthday](message)"
      - "send [010-5656-7878](phone) a [20,000 won](amount) voucher saying [enjoy the show](message)"
    params:
      phone: {type: phone, names: [받는 번호, phone]}
      amount: {type: money, currency: KRW, min: 10000, max: 200000, names: [금액, amount]}
      message: {type: text, optional: true, max_length: 100, names: [메시지, message]}
  rate_movie:
    description: Rate a movie from 1 to 5 stars
    examples:
      - "[푸른 항구](movie) 별점 [5](stars)점 줄게요"
      - "[강철 정원](movie) 평점 [3](stars)점으로 남겨줘"
      - "[종이 달빛](movie)에 별 [네](stars) 개"
      - "rate [Iron Garden](movie) [4](stars) stars"
      - "give [Penguin Express](movie) a [5](stars)"
      - "my rating for [Silent Witness](movie) is [two](stars) stars"
    params:
      movie: {type: choice, lexicon: movie, names: [영화, movie]}
      stars: {type: integer, min: 1, max: 5, names: [별점, 평점, rating]}
ignore: [안녕하세요, 감사합니다, 영화 재밌었어요, hello, thanks a lot, see you there]
