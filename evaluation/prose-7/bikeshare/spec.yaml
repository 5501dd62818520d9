# The rider chat of a city bike-share service.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  dock:
    city_hall: [시청, 시청 앞]
    riverside: [강변, 강변공원]
    central_market: [중앙시장]
    university: [대학교, 대학교 정문]
    stadium: [경기장, 종합운동장]
  kind:
    classic: [일반, regular]
    electric: [전기, 전기자전거, e-bike, ebike]
commands:
  unlock_bike:
    description: Unlock a bike by its number
    examples:
      - "[2041](bike)번 자전거 잠금 해제해줘"
      - "[3310](bike)번 열어주세요"
      - "자전거 [1578](bike) 대여할게요"
      - "unlock bike [2207](bike)"
      - "open the lock on number [4415](bike)"
      - "start a ride with bike [1032](bike)"
    params:
      bike: {type: integer, min: 1000, max: 9999, names: [자전거 번호, bike number]}
  end_ride:
    description: End the current ride at a dock
    examples:
      - "[시청](dock) 대여소에 반납 처리해줘"
      - "반납할게요"
      - "[강변](dock)에서 이용 종료해 주세요"
      - "end my ride at [Riverside](dock)"
      - "finish the trip"
      - "mark my bike as returned at the [stadium](dock) dock"
    params:
      dock: {type: choice, lexicon: dock, optional: true, names: [대여소, dock]}
  check_bikes:
    description: Show how many bikes are available at a dock
    examples:
      - "[시청](dock)에 자전거 몇 대 있어요?"
      - "[중앙시장](dock) 대여소 [전기](kind) 자전거 남았나요"
      - "[경기장](dock) 잔여 대수 알려줘"
      - "how many bikes are at [City Hall](dock)?"
      - "any [electric](kind) bikes left at [Riverside](dock)"
      - "check availability at the [university](dock) dock"
    params:
      dock: {type: choice, lexicon: dock, names: [대여소, dock]}
      kind: {type: choice, lexicon: kind, optional: true, names: [종류, kind]}
  reserve_bike:
    description: Hold a bike at a dock for a short time
    examples:
      - "[시청](dock)에 자전거 예약해줘"
      - "[강변](dock) [전기](kind) 자전거 [15분](hold) 동안 잡아주세요"
      - "[대학교](dock) 대여소에 [일반](kind) 자전거 [20분](hold) 찜해줘"
      - "reserve a bike at [Central Market](dock)"
      - "hold an [e-bike](kind) at the [stadium](dock) for [20 minutes](hold)"
      - "save me a [classic](kind) bike at [City Hall](dock)"
    params:
      dock: {type: choice, lexicon: dock, names: [대여소, dock]}
      kind: {type: choice, lexicon: kind, default: classic, names: [종류, kind]}
      hold: {type: duration, default: 10 minutes, max: 30 minutes, names: [예약 시간, hold time]}
  buy_pass:
    description: Buy a riding pass
    confirm: true
    examples:
      - "[일일권](pass) 구매할게요"
      - "[월요일](start)부터 [월정액](pass) 결제해줘"
      - "[연간권](pass) 끊어주세요"
      - "buy a [day](pass) pass"
      - "I want the [monthly](pass) pass starting [April 1](start)"
      - "sign me up for the [annual](pass) pass"
    params:
      pass: {type: choice, values: {day: [일일권, 하루권], weekly: [주간권, 일주일권], monthly: [월정액, 한달권], annual: [연간권, yearly]}, names: [이용권, pass]}
      start: {type: date, default: today, names: [시작일, start date]}
  top_up:
    description: Add money to the wallet
    confirm: true
    examples:
      - "[만원](amount) 충전해줘"
      - "지갑에 [5000원](amount) 넣어주세요"
      - "잔액 [2만원](amount) 충전할게요"
      - "top up [10,000 won](amount)"
      - "add [5000 won](amount) to my wallet"
      - "load [20,000 won](amount) onto my balance"
    params:
      amount: {type: money, currency: KRW, min: 1000, max: 100000, names: [금액, amount]}
  report_fault:
    description: Report a faulty bike
    examples:
      - "[2041](bike)번 고장 신고: [체인이 빠졌어요](fault)"
      - "[3310](bike)번 자전거 [타이어 펑크](fault) 신고합니다"
      - "고장 접수해줘 번호는 [1578](bike) 증상은 [벨이 안 울려요](fault)"
      - "정비팀에 [4102](bike)번 [핸들이 돌아가요](fault)라고 전해주세요"
      - "report bike [2207](bike): [the seat is stuck](fault)"
      - "report [a flat tyre](fault) on bike [4415](bike)"
      - "flag number [1032](bike) as faulty, [the light is out](fault)"
    params:
      bike: {type: integer, min: 1000, max: 9999, names: [자전거 번호, bike number]}
      fault: {type: text, max_length: 200, names: [증상, fault]}
  dispute_charge:
    description: Ask for a refund of a charge
    examples:
      - "[어제](date) 요금 환불 신청할게요 사유는 [중복 결제](reason)"
      - "[반납 오류](reason) 사유로 환불 요청합니다"
      - "[3월 5일](date) 요금 이의 신청: [타지 않았는데 결제됐어요](reason)"
      - "request a refund for [yesterday](date), reason: [charged twice](reason)"
      - "dispute the charge from [March 3](date) because [the dock was offline](reason)"
      - "I want a refund, the reason is [the bike never unlocked](reason)"
    params:
      reason: {type: text, max_length: 200, names: [사유, reason]}
      date: {type: date, prefer: past, optional: true, names: [이용일, date]}
  suggest_dock:
    description: Suggest a place for a new dock
    examples:
      - "[은빛도서관 앞](place)에 대여소 설치 건의합니다"
      - "새 대여소 제안할게요 위치는 [솔마을 입구](place) 이유는 [버스가 안 다녀요](reason)"
      - "[푸른병원 후문](place)에 대여소 만들어 주세요"
      - "suggest a new dock at [Elm Street library](place)"
      - "please put a station near [Harbor Mall](place) because [the nearest one is too far](reason)"
      - "new dock idea, location: [North Bridge](place), reason: [lots of commuters](reason)"
    params:
      place: {type: text, max_length: 60, names: [위치, location]}
      reason: {type: text, max_length: 200, optional: true, names: [이유, reason]}
ignore: [감사해요, 안녕, 날씨 좋네요, thanks, hey, great ride]
