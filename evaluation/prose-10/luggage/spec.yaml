# The chat assistant of a company that stores and delivers luggage.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  branch:
    seoul_station: [서울역, 서울역점, Seoul Station]
    hongdae: [홍대, 홍대점, 홍대입구, Hongik]
    myeongdong: [명동, 명동점]
    jamsil: [잠실, 잠실점]
  size:
    small: [소형, 스몰, 작은 거]
    medium: [중형, 미디엄, mid-size]
    large: [대형, 라지, 큰 거, big]
  airport:
    incheon: [인천공항, 인천, Incheon Airport, ICN]
    gimpo: [김포공항, 김포, Gimpo Airport, GMP]
commands:
  book_locker:
    description: Reserve a luggage locker at a branch
    examples:
      - "[내일](date) [서울역](branch) [대형](size) 보관함 예약해줘"
      - "[홍대점](branch)에 [소형](size) 락커 [두](count) 개 [금요일](date)에 쓰고 싶어요"
      - "[오늘](date) [명동](branch)에 짐 맡기려고요, [중형](size)으로 잡아주세요"
      - "보관함 예약할게요"
      - "book a [large](size) locker at [Hongdae](branch) for [tomorrow](date)"
      - "I need [two](count) [small](size) lockers in [Myeongdong](branch) on [Friday](date)"
      - "can I reserve a [medium](size) one at [Jamsil](branch) [today](date)?"
      - "I'd like to store my bags at [Seoul Station](branch)"
    params:
      branch: {type: choice, lexicon: branch, names: [지점, branch]}
      size: {type: choice, lexicon: size, names: [크기, 사이즈, size]}
      date: {type: date, names: [날짜, date]}
      count: {type: integer, min: 1, max: 6, default: 1, names: [개수, quantity]}
  extend_storage:
    description: Keep the bags in storage for longer
    examples:
      - "보관 [2시간](length) 연장해줘"
      - "[하루](length) 더 맡길게요"
      - "보관 기간 [3일](length) 늘려주세요"
      - "연장하고 싶어요"
      - "extend my storage by [3 hours](length)"
      - "can you keep my bags for another [2 days](length)?"
      - "add [one hour](length) to my locker"
    params:
      length: {type: duration, max: 30 days, names: [기간, 시간, length]}
  cancel_booking:
    description: Cancel a locker reservation
    confirm: true
    examples:
      - "[내일](date) 예약 취소해줘"
      - "보관함 예약 취소할게요"
      - "[금요일](date)에 잡아둔 락커 취소 부탁드립니다"
      - "cancel my booking"
      - "please cancel the locker for [Friday](date)"
      - "I want to call off [tomorrow](date)'s reservation"
    params:
      date: {type: date, optional: true, names: [날짜, date]}
  open_locker:
    description: Unlock a locker remotely
    confirm: true
    examples:
      - "[12](locker)번 보관함 열어줘"
      - "락커 [40](locker)번 문 좀 열어주세요"
      - "보관함 잠금 해제해 주세요"
      - "open locker [15](locker)"
      - "can you unlock number [82](locker)?"
      - "please open my locker door"
    params:
      locker: {type: integer, min: 1, max: 300, names: [보관함 번호, locker number]}
  check_price:
    description: Show the price of a locker
    examples:
      - "[대형](size) 보관함 얼마예요?"
      - "보관 요금 알려줘"
      - "[소형](size) 가격이 어떻게 되나요"
      - "how much is a [medium](size) locker?"
      - "show me your rates"
      - "what does a [large](size) one cost"
    params:
      size: {type: choice, lexicon: size, optional: true, names: [크기, size]}
  send_to_airport:
    description: Deliver stored bags to an airport
    confirm: true
    examples:
      - "짐 [내일 오후 3시](arrive)까지 [인천공항](airport)으로 보내줘"
      - "[김포](airport)로 캐리어 배송해 주세요, [금요일 오전 10시](arrive)에 받을게요"
      - "가방 공항 배송 신청할게요"
      - "send my bags to [Incheon Airport](airport) by [tomorrow 4pm](arrive)"
      - "deliver my suitcase to [Gimpo](airport) on [Friday at 9am](arrive)"
      - "I need my luggage taken to [ICN](airport)"
    params:
      airport: {type: choice, lexicon: airport, names: [공항, airport]}
      arrive: {type: datetime, names: [도착 시각, arrival time]}
  send_to_hotel:
    description: Deliver stored bags to a hotel, under a guest's name
    examples:
      - "짐 [한강뷰 호텔](hotel)로 보내주세요, 예약자는 [김서준](guest)이에요"
      - "[별빛 게스트하우스](hotel)에 [이하은](guest) 이름으로 배송해줘"
      - "숙소로 가방 보내줘. 숙소명: [스테이 종로](hotel), 투숙객: [박도윤](guest)"
      - "캐리어 [남산 레지던스](hotel)로 배달 부탁해요"
      - "deliver my bags to [Maple Hotel](hotel) under the name [John Carter](guest)"
      - "send my suitcase to [Riverside Inn](hotel), the guest name is [Amy Wu](guest)"
      - "my hotel is [Stay Jongno](hotel), booked under [Lopez](guest), please bring my luggage there"
      - "can you take my bags to [Blue Door Hostel](hotel)?"
    params:
      hotel: {type: text, max_length: 60, names: [숙소, 호텔, hotel]}
      guest: {type: text, max_length: 40, names: [예약자, 투숙객, guest name]}
  report_left_item:
    description: Report something left behind at a branch
    examples:
      - "[홍대점](branch) 보관함에 [검은 모자](item)를 두고 왔어요"
      - "[명동](branch)에서 [여권 지갑](item) 잃어버렸어요"
      - "[충전기](item) 놓고 온 것 같아요, 찾아주세요"
      - "분실물 접수요. [잠실](branch), [우산](item)"
      - "I left my [red scarf](item) in a locker at [Jamsil](branch)"
      - "I lost a [camera bag](item) at [Seoul Station](branch)"
      - "I forgot my [jacket](item), can you look for it?"
    params:
      item: {type: text, max_length: 60, names: [물건, item]}
      branch: {type: choice, lexicon: branch, names: [지점, branch]}
  request_receipt:
    description: Email a receipt, with a company name and a memo if wanted
    examples:
      - "영수증 [kim@example.com](email)으로 보내줘"
      - "[한빛상사](company) 앞으로 영수증 발행해서 [acc@example.com](email)으로 보내주세요"
      - "영수증 [lee@example.com](email)으로요. 회사명은 [누리테크](company), 메모는 [부산 출장](memo)"
      - "영수증에 [워크숍 경비](memo)라고 적어서 [jo@example.com](email)으로 주세요"
      - "email the receipt to [sam@example.com](email)"
      - "send a receipt made out to [Acme Ltd](company) to [ap@example.com](email)"
      - "receipt to [li@example.com](email) please, company name [Nova Labs](company), with the memo [client visit](memo)"
      - "I need a receipt"
    params:
      email: {type: email, names: [이메일, email]}
      company: {type: text, optional: true, max_length: 60, names: [회사명, company]}
      memo: {type: text, optional: true, max_length: 80, names: [메모, memo]}
ignore: [안녕하세요, 감사합니다, 잘 쓰고 갑니다, hello, thanks a lot, see you later]
