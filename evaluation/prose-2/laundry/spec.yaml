# A laundry service that picks up and delivers.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  service:
    wash_fold: [물빨래, 생활 빨래, wash and fold]
    dry_clean: [드라이, 드라이클리닝, dry cleaning]
    ironing: [다림질, pressing]
  garment:
    shirt: [셔츠, 와이셔츠]
    suit: [정장, 양복]
    coat: [코트]
    padded_jacket: [패딩, puffer, down jacket]
    duvet: [이불, comforter]
    sneakers: [운동화, trainers]
  scent: {unscented: [무향, fragrance free], lavender: [라벤더], cotton: [코튼], citrus: [시트러스]}
commands:
  schedule_pickup:
    description: Book a pickup
    examples:
      - "[내일 저녁 8시](at)에 수거 와 주세요"
      - "[드라이](service) 수거 [금요일 오전 9시](at)로 예약해줘"
      - "[토요일 10시](at)에 세탁물 가져가 주세요"
      - "[물빨래](service) 수거 신청할게요"
      - "schedule a pickup for [tomorrow at 7pm](at)"
      - "pick up my [dry cleaning](service) on [Friday at 8am](at)"
      - "can you collect my laundry [Monday at 6pm](at)?"
    params:
      at: {type: datetime, min: now, names: [수거 시간, pickup time]}
      service: {type: choice, lexicon: service, default: wash_fold, names: [서비스, service]}
  move_delivery:
    description: Change the day of the delivery
    examples:
      - "배송일 [금요일](day)로 바꿔 주세요"
      - "배달 [3월 18일](day)로 미뤄줘"
      - "세탁물 [모레](day) 받는 걸로 변경할게요"
      - "move my delivery to [Saturday](day)"
      - "reschedule the drop-off for [March 19](day)"
      - "deliver it [tomorrow](day) instead"
    params:
      day: {type: date, min: today, names: [배송일, delivery date]}
  cancel_pickup:
    description: Cancel the next pickup
    confirm: true
    examples: [수거 취소해 주세요, 수거 예약 취소할게요, 픽업 신청한 거 취소, cancel my pickup, please call off the collection, I want to cancel the pickup I booked]
  track_order:
    description: Show where an order is
    examples: ["내 세탁물 어디쯤이에요?", "세탁 진행 상황 알려줘", "빨래 언제 와요?", "where is my laundry?", "track my order", "is my order ready yet"]
  ask_price:
    description: Show the price of cleaning a garment
    examples:
      - "[코트](garment) 세탁 얼마예요?"
      - "[이불](garment) 가격 알려줘"
      - "[운동화](garment) 세탁 비용이 궁금해요"
      - "how much is it to clean a [suit](garment)?"
      - "price for a [duvet](garment)"
      - "what do you charge for [shirts](garment)"
    params:
      garment: {type: choice, lexicon: garment, names: [품목, item]}
  set_scent:
    description: Choose the scent of the softener
    examples:
      - "섬유유연제 [라벤더](scent)로 바꿔줘"
      - "향은 [무향](scent)으로 해 주세요"
      - "[코튼](scent) 향으로 설정"
      - "change my scent to [citrus](scent)"
      - "use [unscented](scent) softener"
      - "I'd like the [lavender](scent) one"
    params:
      scent: {type: choice, lexicon: scent, names: [향, scent]}
  top_up:
    description: Add credit to the wallet
    confirm: true
    examples:
      - "[5만 원](amount) 충전해줘"
      - "포인트 [3만원](amount) 충전할게요"
      - "지갑에 [10만 원](amount) 넣어 주세요"
      - "top up [50,000 won](amount)"
      - "add [20000 won](amount) to my wallet"
      - "load [30,000 won](amount) of credit"
    params:
      amount: {type: money, currency: KRW, min: 10000, max: 500000, names: [금액, amount]}
  note_driver:
    description: Leave a note for the driver
    examples:
      - "기사님께 [문 앞에 놔 주세요](note)라고 전해 주세요"
      - "배송 메모 남겨줘: [벨 누르지 마세요](note)"
      - "기사님한테 [도착하면 전화 주세요](note)라고 남겨줘"
      - "tell the driver [the bag is by the door](note)"
      - "leave a note for the driver saying [use the side entrance](note)"
      - "driver note: [call when you arrive](note)"
    params:
      note: {type: text, max_length: 200, names: [메모, note]}
  add_address:
    description: Save an address, with a label
    examples:
      - "주소 [서울 성동구 왕십리로 20](address) 추가해줘"
      - "새 주소 등록, 주소는 [판교역로 166](address), 별칭은 [회사](label)"
      - "[분당구 정자일로 9](address)를 [본가](label)라는 이름으로 저장해 주세요"
      - "add the address [14 Hannam-daero](address)"
      - "save [3 River Street](address) as [Office](label)"
      - "new address [77 Yeonhui-ro](address) with the label [Studio](label)"
    params:
      address: {type: text, max_length: 120, names: [주소, address]}
      label: {type: text, max_length: 20, optional: true, names: [별칭, label]}
  flag_stain:
    description: Ask for a stain on a garment to be treated
    examples:
      - "[셔츠](garment)에 [커피](stain) 얼룩 제거해 주세요"
      - "[코트](garment) [기름](stain) 얼룩 좀 빼줘"
      - "[이불](garment)에 묻은 [잉크](stain) 자국 지워 주세요"
      - "treat the [wine](stain) stain on my [shirt](garment)"
      - "please get the [grass](stain) stains out of the [sneakers](garment)"
      - "remove a [ketchup](stain) stain from my [suit](garment)"
    params:
      garment: {type: choice, lexicon: garment, names: [품목, item]}
      stain: {type: text, max_length: 30, names: [얼룩 종류, stain]}
ignore: [감사합니다, 안녕하세요, 빨래하기 귀찮다, 잘 받았어요, thanks, hello, I hate laundry day]
