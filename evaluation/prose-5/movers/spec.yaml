# Customer chat of a moving company. The customer is signed in and has at most one move.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  city:
    seoul: [서울]
    busan: [부산]
    incheon: [인천]
    suwon: [수원]
    daejeon: [대전]
    daegu: [대구]
    ilsan: [일산]
  extra:
    ladder_truck: [사다리차]
    cleaning: [입주 청소, 청소, move-in cleaning]
    aircon: [에어컨 설치, 에어컨 이전 설치, AC installation, aircon installation]
    piano: [피아노 운반, piano moving]
    disposal: [폐기물 처리, junk removal]
commands:
  get_quote:
    description: Estimate the price of a move
    patterns:
      - "{from}에서 {to}로 [이사] 견적 (내다|알려주다)"
      - "quote [for a move] from {from} to {to}"
    examples:
      - "[서울](from)에서 [부산](to)으로 이사 견적 내주세요"
      - "[수원](from)에서 [대전](to)까지 [포장이사](service) 얼마예요?"
      - "[인천](from)에서 [일산](to) 가는 [용달](service) 비용 알려줘"
      - "get me a quote from [Seoul](from) to [Daegu](to)"
      - "how much is a [full packing](service) move from [Busan](from) to [Suwon](to)?"
      - "I need an estimate for moving to [Incheon](to) from [Daejeon](from)"
    params:
      from: {type: choice, lexicon: city, names: [출발지, origin]}
      to: {type: choice, lexicon: city, names: [도착지, destination]}
      service: {type: choice, values: {full: [포장이사, full packing, full service], half: [반포장, 반포장이사, half packing], truck: [용달, truck only]}, optional: true, names: [이사 종류, service]}
  book_survey:
    description: Book a home visit to size up the move
    patterns:
      - "{when} 방문 견적 (예약하다|신청하다)"
      - "(book|schedule) [home] survey [for] {when}"
    examples:
      - "[내일 오후 3시](when)에 방문 견적 예약해줘"
      - "[토요일 오전 10시](when)에 짐 보러 와 주세요"
      - "방문 견적 신청할게요"
      - "book a home survey for [Friday at 2pm](when)"
      - "can someone come and look at my stuff [tomorrow at 11am](when)?"
      - "schedule an in-home visit on [March 20 at 4pm](when)"
    params:
      when: {type: datetime, min: now, names: [방문 시간, time]}
  change_date:
    description: Change the moving day
    confirm: true
    patterns:
      - "이사 [날짜] {date}로 (바꾸다|변경하다|미루다)"
      - "(change|reschedule) [my] move to {date}"
    examples:
      - "이사 날짜 [4월 2일](date)로 바꿔주세요"
      - "이사를 [다음 주 금요일](date)로 미루고 싶어요"
      - "이삿날 [20일](date)로 당겨줘"
      - "reschedule my move to [April 5](date)"
      - "push the moving date to [next Saturday](date)"
      - "I need to change my moving day"
    params:
      date: {type: date, min: tomorrow, names: [이사 날짜, moving date]}
  cancel_move:
    description: Cancel the booked move
    confirm: true
    patterns: ["이사 [예약] 취소하다", "cancel [my] (move|booking)"]
    examples: [이사 예약 취소해 주세요, 계약 취소할게요, 이사 취소하고 싶습니다, cancel my move, I want to cancel the booking, please call off the move]
  add_extra:
    description: Add extra services to the move
    patterns: ["{extras} (추가하다|신청하다)", "add {extras}"]
    examples:
      - "[사다리차](extras) 추가해 주세요"
      - "[입주 청소](extras)랑 [에어컨 설치](extras)도 신청할게요"
      - "[피아노 운반](extras)도 필요해요"
      - "add a [ladder truck](extras)"
      - "I also need [cleaning](extras) and [junk removal](extras)"
      - "include [AC installation](extras) in my move"
    params:
      extras: {type: choice, lexicon: extra, list: true, names: [추가 서비스, extras]}
  order_boxes:
    description: Have packing boxes delivered
    patterns: ["박스 {count} 보내다", "send {count} [{size}] boxes"]
    examples:
      - "박스 [10](count)개 보내주세요"
      - "[대형](size) 상자 [다섯](count) 개 [금요일](date)에 갖다 주세요"
      - "[소형](size) 박스 [20](count)개 주문할게요"
      - "send me [15](count) boxes"
      - "I need [ten](count) [large](size) boxes delivered [tomorrow](date)"
      - "order [6](count) [small](size) boxes"
    params:
      count: {type: integer, min: 1, max: 50, names: [수량, quantity]}
      size: {type: choice, values: {small: [소형, 작은], medium: [중형, 중간], large: [대형, 큰, big]}, default: medium, names: [크기, size]}
      date: {type: date, optional: true, names: [배송일, delivery date]}
  track_truck:
    description: Show where the truck is
    patterns: ["(트럭|이삿짐 차) 위치 알려주다", "track [my] truck"]
    examples: ["트럭 지금 어디예요?", 기사님 언제 도착해요, 이삿짐 차 위치 알려줘, "where is the truck?", when will the crew arrive, track my move]
  claim_damage:
    description: File a claim for a damaged item
    patterns: ["{item} 파손 접수하다", "file [damage] claim for {item}"]
    examples:
      - "[식탁](item) 파손 접수해 주세요"
      - "[냉장고](item) 보상 신청합니다. 증상은 [문이 찌그러짐](damage)"
      - "파손 신고요. 물품: [거울](item), 상태: [모서리 깨짐](damage)"
      - "file a damage claim for my [sofa](item)"
      - "I want to claim for the [TV stand](item), the damage is [a broken leg](damage)"
      - "report damage to my [desk](item): [scratched top](damage)"
    params:
      item: {type: text, max_length: 40, names: [물품, item]}
      damage: {type: text, optional: true, names: [상태, 증상, damage]}
  note_for_crew:
    description: Leave a note for the crew
    patterns: ["(기사님|작업팀)에게 {note}라고 전하다", "tell [the] crew {note}"]
    examples:
      - "기사님께 [후문으로 들어오세요](note)라고 전해주세요"
      - "작업팀에 메모 남겨줘: [엘리베이터 점검 중](note)"
      - "요청사항에 [그릇 조심](note)이라고 적어주세요"
      - "tell the crew [the gate code is 4412](note)"
      - "leave a note for the movers: [park behind the building](note)"
      - "let the driver know that [we have a dog](note)"
    params:
      note: {type: text, max_length: 200, names: [메모, note]}
  change_address:
    description: Change the address that we deliver to
    confirm: true
    patterns: ["도착지 [주소] {address}로 (바꾸다|변경하다)", "change [the] destination [address] to {address}"]
    examples:
      - "도착지 주소를 [마포구 월드컵로 12](address)로 바꿔주세요"
      - "새 집 주소는 [해운대구 센텀로 5 301호](address)입니다"
      - "도착지 변경: [유성구 대학로 99](address)"
      - "change the destination to [12 Teheran-ro](address)"
      - "the new address is [45 Hangang-daero, Unit 802](address)"
      - "update my delivery address to [7 Sejong-daero](address)"
    params:
      address: {type: text, max_length: 100, names: [주소, address]}
ignore: [수고하셨습니다, 안녕하세요, 이사 너무 힘들다, thank you, hi there, moving is stressful]
