# The guest chat of a lakeside campsite.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  pitch:
    deck: [데크]
    gravel: [파쇄석]
    caravan: [카라반]
    glamping: [글램핑]
  gear:
    heater: [난로, 히터]
    grill: [그릴, 화로대, barbecue]
    lantern: [랜턴]
    sleeping_bag: [침낭]
    electric_blanket: [전기장판, 전기요]
commands:
  book_pitch:
    description: Book a pitch or a cabin
    confirm: true
    examples:
      - "[토요일](arrival)부터 [데크](pitch) [2](nights)박 예약해줘"
      - "[4월 3일](arrival) [글램핑](pitch) [1](nights)박 [4](people)명 잡아주세요"
      - "[내일](arrival) [파쇄석](pitch) 자리 예약할게요"
      - "[카라반](pitch) 예약하고 싶어요"
      - "book a [deck](pitch) pitch for [two](nights) nights from [Friday](arrival)"
      - "reserve a [caravan](pitch) on [April 10](arrival) for [3](people) people"
      - "we'd like a [glamping](pitch) tent [tomorrow](arrival), [1](nights) night, [2](people) guests"
    params:
      pitch: {type: choice, lexicon: pitch, names: [자리 종류, pitch]}
      arrival: {type: date, min: today, names: [입실일, arrival]}
      nights: {type: integer, default: 1, min: 1, max: 7, names: [숙박 일수, nights]}
      people: {type: integer, optional: true, min: 1, max: 8, names: [인원, people]}
  cancel_booking:
    description: Cancel a booking
    confirm: true
    examples:
      - "예약 취소해줘"
      - "[토요일](arrival) 캠핑 취소할게요"
      - "[4월 3일](arrival) 예약 건 철회해 주세요"
      - "cancel my booking"
      - "cancel our stay on [Friday](arrival)"
      - "drop the [April 10](arrival) reservation"
    params:
      arrival: {type: date, optional: true, names: [입실일, arrival]}
  order_firewood:
    description: Have firewood brought to a site
    examples:
      - "[12](site)번 사이트에 장작 [2](bundles)망 갖다주세요"
      - "장작 [한](bundles) 단 주문할게요 [5](site)번이에요"
      - "[8](site)번 자리 장작 배달해줘"
      - "bring [two](bundles) bundles of firewood to site [7](site)"
      - "order firewood for site [21](site)"
      - "site [3](site) needs [1](bundles) bag of wood"
    params:
      site: {type: integer, min: 1, max: 60, names: [사이트, site]}
      bundles: {type: integer, default: 1, min: 1, max: 5, names: [수량, bundles]}
  rent_gear:
    description: Rent camping equipment
    examples:
      - "[난로](gear) 대여해줘"
      - "[침낭](gear) [2](count)개 빌릴게요"
      - "[랜턴](gear) [하나](count) 빌려주세요"
      - "rent a [grill](gear)"
      - "can we borrow [three](count) [sleeping bags](gear)"
      - "I'd like to hire an [electric blanket](gear)"
    params:
      gear: {type: choice, lexicon: gear, names: [장비, equipment]}
      count: {type: integer, default: 1, min: 1, max: 6, names: [수량, count]}
  late_checkout:
    description: Ask to check out later
    examples:
      - "퇴실 [오후 1시](time)로 늦춰주세요"
      - "[오후 2시](time)까지 레이트 체크아웃 신청할게요"
      - "체크아웃 [12시 반](time)으로 연장해줘"
      - "late checkout at [1pm](time) please"
      - "push our checkout to [2pm](time)"
      - "can we stay until [noon](time)"
    params:
      time: {type: time, min: "11:00", max: "16:00", names: [퇴실 시간, checkout time]}
  gate_code:
    description: Show the code of the entrance barrier
    examples: [차단기 비밀번호 알려줘, "정문 비번 뭐예요?", 출입 코드 보내주세요, "what's the gate code?", send me the barrier PIN, how do I open the gate]
  message_warden:
    description: Pass a message to the warden's office
    examples:
      - "관리실에 [샤워장 온수가 안 나와요](message)라고 전해주세요"
      - "관리인께 전달해줘: [개수대가 막혔어요](message)"
      - "사장님한테 메시지 남길게요 내용은 [조금 늦게 도착합니다](message)"
      - "tell the warden that [the toilets are out of paper](message)"
      - "message the office: [the power is off at our pitch](message)"
      - "let the warden know [we will arrive after dark](message)"
    params:
      message: {type: text, max_length: 200, names: [내용, message]}
  report_lost:
    description: Report a lost item
    examples:
      - "[파란 텀블러](item) 분실 신고해줘"
      - "[샤워장](place)에서 [손목시계](item) 잃어버렸어요 접수해 주세요"
      - "분실물 접수요 물건은 [차 키](item) 장소는 [매점 앞](place)"
      - "[놀이터](place)에 [아이 모자](item) 두고 왔는데 찾아주세요"
      - "report a lost [head torch](item)"
      - "I lost my [wallet](item) near [the lake](place), please log it"
      - "lost property report, item: [green jacket](item), place: [shower block](place)"
    params:
      item: {type: text, max_length: 60, names: [물건, item]}
      place: {type: text, max_length: 60, optional: true, names: [장소, place]}
  register_car:
    description: Register a car for entry
    examples:
      - "차량 [12가3456](plate) 등록해줘"
      - "차 번호 [305너7781](plate) 운전자 [한지우](driver)로 등록해 주세요"
      - "[오세림](driver) 님 차 [48도1920](plate) 입차 등록이요"
      - "register my car, plate [27버5512](plate)"
      - "add the vehicle [KX-4410](plate), driver [Owen Marsh](driver)"
      - "put [Ivy Chen](driver)'s car [BT-9027](plate) on the entry list"
    params:
      plate: {type: text, max_length: 12, names: [차량 번호, plate]}
      driver: {type: text, max_length: 40, optional: true, names: [운전자, driver]}
ignore: [고마워요, 안녕하세요, 경치 좋네요, thanks, hi there, beautiful view]
