# The guest chat of a ski resort's rental desk.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  gear:
    skis: [스키, 스키 세트, ski set]
    snowboard: [스노보드, 스노우보드, 보드, board]
    helmet: [헬멧, 안전모]
    goggles: [고글]
    outfit: [스키복, 보드복, ski suit, ski wear]
    pads: [보호대, 엉덩이 보호대, protectors]
  spot:
    main: [본관, 메인 데스크, main desk, main lodge]
    gondola: [곤돌라 승강장, 곤돌라, gondola station]
    condo: [콘도, 콘도 로비, condo lobby]
  service:
    wax: [왁싱, 왁스, waxing, hot wax]
    edge: [엣지 정비, 엣징, 에지 정비, edge sharpening, edge tune]
    binding: [바인딩 조정, 바인딩 점검, binding check, binding adjustment]
commands:
  rent:
    description: Reserve rental gear for a day
    examples:
      - "[내일](date) [스키](gear) [2](count)세트 빌릴게요"
      - "[토요일](date)에 [보드](gear) 렌탈 예약해주세요"
      - "[1월 20일](date) [헬멧](gear) [세](count) 개 대여 가능할까요?"
      - "[고글](gear) 빌리고 싶어요"
      - "rent [two](count) [snowboards](gear) for [Saturday](date)"
      - "can I reserve a [helmet](gear) for [tomorrow](date)?"
      - "we need [3](count) pairs of [skis](gear) on [January 20](date)"
      - "I'd like to hire a [ski suit](gear) [today](date)"
    params:
      gear: {type: choice, lexicon: gear, names: [장비, gear]}
      date: {type: date, min: today, names: [이용일, date]}
      count: {type: integer, min: 1, max: 20, default: 1, names: [수량, quantity]}
  cancel_rental:
    description: Cancel a rental reservation
    confirm: true
    examples:
      - "렌탈 예약 취소해주세요"
      - "[토요일](date) [스키](gear) 대여 취소할게요"
      - "예약한 [헬멧](gear)은 빼주세요"
      - "cancel my rental"
      - "please cancel the [snowboard](gear) for [tomorrow](date)"
      - "drop the [goggles](gear) from my booking"
    params:
      gear: {type: choice, lexicon: gear, optional: true, names: [장비, gear]}
      date: {type: date, optional: true, names: [이용일, date]}
  extend:
    description: Extend the current rental
    examples:
      - "[2시간](length) 연장해주세요"
      - "[보드](gear) [한 시간](length) 더 쓸게요"
      - "대여 시간 늘리고 싶어요"
      - "extend my rental by [3 hours](length)"
      - "can I keep the [skis](gear) for another [90 minutes](length)?"
      - "add [two hours](length) to my rental"
    params:
      length: {type: duration, min: 30 minutes, max: 3 days, names: [연장 시간, extra time]}
      gear: {type: choice, lexicon: gear, optional: true, names: [장비, gear]}
  swap_boots:
    description: Exchange boots for another size in millimetres
    examples:
      - "부츠 [270](size)으로 바꿔주세요"
      - "부츠 사이즈 [245](size)로 교환할 수 있나요?"
      - "신발 교체해주세요"
      - "swap my boots for a [265](size)"
      - "can I change the boots to size [280](size)?"
      - "I need to exchange my boots"
    params:
      size: {type: integer, min: 160, max: 320, names: [사이즈, size]}
  book_tuning:
    description: Book a workshop service for the guest's own gear
    examples:
      - "[왁싱](service) 맡길게요"
      - "[내일 오전 9시](when)에 [보드](gear) [엣지 정비](service) 예약해주세요"
      - "[스키](gear) [바인딩 점검](service) 받고 싶어요"
      - "book a [hot wax](service) for my [skis](gear)"
      - "can I get [edge sharpening](service) [tomorrow at 8am](when)?"
      - "my [snowboard](gear) needs a [binding check](service)"
    params:
      service: {type: choice, lexicon: service, names: [정비 종류, service]}
      gear: {type: choice, lexicon: gear, optional: true, names: [장비, gear]}
      when: {type: datetime, optional: true, names: [시간, time]}
  set_return_spot:
    description: Choose where the gear will be returned
    examples:
      - "반납은 [콘도 로비](spot)에서 할게요"
      - "반납 장소 [본관](spot)으로 바꿔주세요"
      - "[곤돌라 승강장](spot)에 반납하고 싶어요"
      - "I'll return the gear at the [main desk](spot)"
      - "change my drop-off point to the [gondola station](spot)"
      - "can we drop everything off at the [condo](spot)?"
    params:
      spot: {type: choice, lexicon: spot, names: [반납 장소, return point]}
  report_damage:
    description: Report damage to rented gear
    examples:
      - "[스키](gear) 파손 신고합니다: [앞쪽이 갈라졌어요](damage)"
      - "[고글](gear) [렌즈 긁힘](damage)으로 파손 접수해주세요"
      - "[보드](gear) 고장 접수요. 증상은 [스트랩 끊어짐](damage), 장소는 [초급 슬로프](place)"
      - "[헬멧](gear) 파손 신고하려고요"
      - "report damage to my [helmet](gear): [the strap is torn](damage)"
      - "log [a cracked lens](damage) on the [goggles](gear)"
      - "damage report for the [skis](gear), problem: [bent edge](damage), location: [upper terrain park](place)"
      - "I want to report that [the base is gouged](damage) on my [snowboard](gear)"
    params:
      gear: {type: choice, lexicon: gear, names: [장비, gear]}
      damage: {type: text, max_length: 200, names: [증상, 파손 내용, problem, damage]}
      place: {type: text, max_length: 60, optional: true, names: [장소, location]}
  add_rider:
    description: Add a person to the booking
    examples:
      - "일행에 [김하준](name) 추가해주세요"
      - "[이수아](name) 님 동반자로 등록해줘. 키는 [162cm](height)"
      - "한 명 더 넣어주세요. 이름은 [박지호](name), 메모는 [왼발잡이](note)"
      - "일행 추가하고 싶어요"
      - "add [Emma Clark](name) to my booking"
      - "put [Jake Moore](name) in our group, height [180 cm](height)"
      - "add a rider named [Lily Chen](name) with the note [wears glasses](note)"
      - "new rider, name: [Omar Aziz](name), note: [needs wide boots](note)"
    params:
      name: {type: text, max_length: 40, names: [이름, name]}
      height: {type: number, unit: cm, min: 80, max: 220, optional: true, names: [키, height]}
      note: {type: text, max_length: 100, optional: true, names: [메모, note]}
  request_invoice:
    description: Send a receipt made out to a person or a company
    examples:
      - "영수증 [한빛상사](payer) 앞으로 발행해주세요"
      - "[누리산악회](payer) 명의로 영수증 끊어서 [nuri@example.com](email)으로 보내줘"
      - "영수증 [kim@example.com](email)으로 보내주세요"
      - "영수증 발급 부탁해요"
      - "make the receipt out to [Acme Korea](payer)"
      - "send an invoice in the name of [Blue Peak Club](payer) to [club@example.com](email)"
      - "email my receipt to [amy@example.com](email)"
      - "can I get a receipt?"
    params:
      payer: {type: text, max_length: 60, optional: true, names: [명의, 상호, payer]}
      email: {type: email, optional: true, names: [이메일, email]}
ignore: [감사합니다, 눈이 많이 오네요, 재밌게 탔어요, thanks, great snow today, hello]
