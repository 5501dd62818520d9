# The chat window of a retail brokerage, Korean shares only.
version: 1
locale: ko-KR
timezone: Asia/Seoul
state:
  holdings: [samsung_electronics, sk_hynix, kakao, naver, hyundai_motor]

lexicons:
  stock:
    samsung_electronics: [삼성전자, 삼전, Samsung]
    sk_hynix: [SK하이닉스, 하이닉스, Hynix]
    kakao: [카카오]
    naver: [네이버]
    hyundai_motor: [현대차, 현대자동차, Hyundai]
    kia: [기아, 기아차]
    celltrion: [셀트리온]
    posco: [포스코, 포스코홀딩스]
    lg_chem: [LG화학, 엘지화학]
    korean_air: [대한항공]
    krafton: [크래프톤]

synonyms:
  - [관심종목, 관심 목록, watchlist, watch list]
  - [시세, 현재가, 주가, quote]
  - [알림, 알람, alert]
  - [거래 내역, 매매 내역, 체결 내역, trades, trade history]

commands:
  buy_shares:
    description: Place an order to buy shares
    confirm: true
    patterns:
      - "{stock} {quantity} [주] [{limit_price}] (사다|매수하다)"
      - "buy {quantity} [shares] [of] {stock} [at {limit_price}]"
    examples:
      - "[삼성전자](stock) [10](quantity)주 사줘"
      - "[기아](stock) [5](quantity)주 [98,000원](limit_price)에 매수"
      - "[셀트리온](stock) [3](quantity)주 매수 주문 넣어주세요"
      - "buy [20](quantity) shares of [Kakao](stock)"
      - "purchase [4](quantity) [Naver](stock) at [200,000 won](limit_price)"
    params:
      stock: {type: choice, lexicon: stock, names: [종목, stock]}
      quantity: {type: integer, min: 1, max: 5000, names: [수량, quantity], ask: {ko: "몇 주인가요?", en: "How many shares?"}}
      limit_price: {type: money, currency: KRW, optional: true, names: [지정가, limit]}

  sell_shares:
    description: Place an order to sell shares that the user holds
    confirm: true
    patterns:
      - "{stock} {quantity} [주] [{limit_price}] (팔다|매도하다)"
      - "sell {quantity} [shares] [of] {stock} [at {limit_price}]"
    examples:
      - "[카카오](stock) [15](quantity)주 팔아줘"
      - "[현대차](stock) [2](quantity)주 [25만원](limit_price)에 매도"
      - "[네이버](stock) [6](quantity)주 매도 주문 걸어주세요"
      - "sell [10](quantity) shares of [Samsung](stock)"
      - "sell [3](quantity) [Hynix](stock) at [190,000 won](limit_price)"
    params:
      stock: {type: choice, lexicon: stock, names: [종목, stock]}
      quantity: {type: integer, min: 1, max: 5000, names: [수량, quantity]}
      limit_price: {type: money, currency: KRW, optional: true, names: [지정가, limit]}
    checks:
      - that: stock in state.holdings
        else: {ko: "{stock}은(는) 보유 종목이 아닙니다.", en: "You do not hold {stock}."}

  cancel_order:
    description: Cancel an open order
    patterns:
      - "{order_id} [주문] 취소하다"
      - "cancel [order] {order_id}"
    examples:
      - "[T10482](order_id) 주문 취소해줘"
      - "주문번호 [T55031](order_id) 취소"
      - "미체결 [T20977](order_id) 철회해 주세요"
      - "cancel order [T31860](order_id)"
    params:
      order_id: {type: text, regex: "^T[0-9]{5}$", names: [주문번호, order number]}

  get_quote:
    description: Show the current price of a stock
    patterns:
      - "{stock} 시세 [알려주다|보여주다]"
      - "{stock} (price|quote)"
    examples:
      - "[삼성전자](stock) 지금 얼마야?"
      - "[포스코](stock) 시세 알려줘"
      - "[기아](stock) 현재가 조회"
      - "what's [Naver](stock) trading at?"
      - "show me the price of [Celltrion](stock)"
    params:
      stock: {type: choice, lexicon: stock, names: [종목, stock]}

  set_price_alert:
    description: Notify the user when a stock reaches a price
    patterns:
      - "{stock} {price} 알림 [설정하다|걸다]"
      - "set [an] alert (for|on) {stock} at {price}"
    examples:
      - "[삼성전자](stock) [9만원](price) 되면 알려줘"
      - "[카카오](stock) [45,000원](price)에 알림 설정"
      - "[하이닉스](stock) [20만원](price) 도달하면 알림 줘"
      - "alert me when [Kia](stock) hits [110,000 won](price)"
      - "set a price alert for [Naver](stock) at [230000](price)"
    params:
      stock: {type: choice, lexicon: stock, names: [종목, stock]}
      price: {type: money, currency: KRW, min: 100, max: 3000000, names: [목표가, target price]}

  watch:
    description: Add stocks to the watch list
    patterns:
      - "{stocks} 관심종목 (추가하다|넣다|등록하다)"
      - "add {stocks} to [my] watchlist"
    examples:
      - "[크래프톤](stocks) 관심종목에 추가해줘"
      - "[기아](stocks)랑 [현대차](stocks) 관심종목 등록"
      - "관심 목록에 [포스코](stocks) 넣어줘"
      - "add [LG Chem](stocks) to my watchlist"
      - "watch [Kakao](stocks) and [Naver](stocks)"
    params:
      stocks: {type: choice, lexicon: stock, list: true, names: [종목, stocks]}

  unwatch:
    description: Remove a stock from the watch list
    patterns:
      - "{stock} 관심종목 (빼다|삭제하다)"
      - "remove {stock} from [my] watchlist"
    examples:
      - "관심종목에서 [카카오](stock) 빼줘"
      - "[대한항공](stock) 관심종목 삭제"
      - "[셀트리온](stock) 관심 목록에서 지워주세요"
      - "remove [Posco](stock) from my watchlist"
    params:
      stock: {type: choice, lexicon: stock, names: [종목, stock]}

  show_trades:
    description: List the user's trades in a period
    patterns:
      - "{period} 거래 내역 [보여주다|조회하다]"
      - "show [my] trades [for|from] {period}"
    examples:
      - "[이번 달](period) 거래 내역 보여줘"
      - "[어제](period) 체결 내역 조회"
      - "[1월 5일부터 9일까지](period) 매매 내역"
      - "show my trades for [last week](period)"
    params:
      period: {type: interval, prefer: past, names: [기간, period]}

  start_savings_plan:
    description: Invest a fixed amount in a stock on a schedule
    confirm: true
    patterns:
      - "{schedule} {stock} {amount} (적립하다|모으다)"
      - "invest {amount} in {stock} {schedule}"
    examples:
      - "[매주 월요일](schedule) [삼성전자](stock) [10만원](amount)씩 적립해줘"
      - "[매달 25일](schedule)에 [네이버](stock) [30만원](amount)씩 모아줘"
      - "[카카오](stock) [매일](schedule) [만원](amount) 적립식 투자 신청"
      - "invest [50,000 won](amount) in [Kia](stock) [every Friday](schedule)"
    params:
      stock: {type: choice, lexicon: stock, names: [종목, stock]}
      amount: {type: money, currency: KRW, min: 10000, max: 2000000, names: [금액, amount]}
      schedule: {type: recurrence, names: [주기, schedule]}

ignore: [안녕하세요, 고마워요, 오늘 장 힘드네, 뭐 사면 좋을까, thanks, rough day for the market]
