# The tenant chat of a self-storage company.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  size:
    locker: [락커, 큐브]
    small: [소형, 스몰]
    medium: [중형, 미디엄]
    large: [대형, 라지]
  branch:
    mapo: [마포, 마포점]
    songpa: [송파, 송파점]
    guro: [구로, 구로점]
commands:
  rent_unit:
    description: Rent a storage unit
    confirm: true
    examples:
      - "[마포점](branch) [소형](size) 창고 계약할게요"
      - "[4월 1일](start)부터 [송파](branch)에 [중형](size) [3](months)개월 빌리고 싶어요"
      - "[구로](branch) [락커](size) [6](months)개월 신청해줘"
      - "rent a [small](size) unit at [Guro](branch)"
      - "I need a [large](size) unit in [Mapo](branch) from [Monday](start) for [two](months) months"
      - "book a [locker](size) at [Songpa](branch) starting [tomorrow](start)"
    params:
      size: {type: choice, lexicon: size, names: [크기, size]}
      branch: {type: choice, lexicon: branch, names: [지점, branch]}
      start: {type: date, default: today, names: [시작일, start date]}
      months: {type: integer, default: 1, min: 1, max: 24, names: [개월, months]}
  extend_rental:
    description: Extend the rental of a unit
    confirm: true
    examples:
      - "[3](months)개월 연장해줘"
      - "[214](unit)호 계약 [6](months)개월 연장할게요"
      - "창고 [두](months) 달 더 쓸게요"
      - "extend my rental by [two](months) months"
      - "renew unit [108](unit) for [12](months) months"
      - "I want to keep the unit [3](months) more months"
    params:
      months: {type: integer, min: 1, max: 24, names: [개월, months]}
      unit: {type: integer, optional: true, min: 100, max: 999, names: [호수, unit]}
  move_out:
    description: Give notice to end the rental
    confirm: true
    examples:
      - "[3월 31일](date)에 퇴실할게요"
      - "[305](unit)호 [4월 15일](date)자로 해지해 주세요"
      - "창고 계약 종료 신청합니다"
      - "I'm moving out on [April 30](date)"
      - "end the contract for unit [412](unit) on [March 31](date)"
      - "give notice for [Friday](date)"
    params:
      date: {type: date, min: today, names: [퇴실일, move-out date]}
      unit: {type: integer, optional: true, min: 100, max: 999, names: [호수, unit]}
  reset_code:
    description: Issue a new door code
    examples:
      - "출입 비밀번호 재발급해줘"
      - "[214](unit)호 도어락 비번 초기화해 주세요"
      - "새 출입 코드 보내주세요"
      - "reset my door code"
      - "send a new PIN for unit [108](unit)"
      - "I need a new access code"
    params:
      unit: {type: integer, optional: true, min: 100, max: 999, names: [호수, unit]}
  show_bill:
    description: Show the amount that is due
    examples: [이번 달 요금 얼마예요, 청구서 보여줘, 미납 금액 조회해 주세요, "how much do I owe?", show my bill, "what's my outstanding balance"]
  book_van:
    description: Book a van to collect belongings
    examples:
      - "[토요일 오전 10시](when)에 픽업 차량 예약해줘"
      - "[내일 오후 2시](when) 박스 [8](boxes)개 수거하러 와주세요"
      - "[3월 20일 9시](when)에 용달 불러주세요"
      - "book a van for [Saturday at 9am](when)"
      - "collect [12](boxes) boxes [tomorrow at 3pm](when)"
      - "schedule a pickup on [Monday 10am](when)"
    params:
      when: {type: datetime, min: now, names: [방문 시간, time]}
      boxes: {type: integer, optional: true, min: 1, max: 40, names: [박스 수, boxes]}
  grant_access:
    description: Let another person enter the unit
    confirm: true
    examples:
      - "[김도현](name) 출입 허용해줘"
      - "[토요일](date)에 [이수아](name) 님 출입 등록해 주세요"
      - "[번개이사](company)의 [장민석](name) 기사님 [내일](date) 출입 권한 주세요"
      - "출입자 추가요 이름은 [송예린](name) 업체는 [바로퀵](company)"
      - "give [Paul Hardy](name) access to my unit"
      - "let [Mia Novak](name) from [Swift Movers](company) in on [Friday](date)"
      - "add [Chris Bell](name) to the access list for [tomorrow](date)"
    params:
      name: {type: text, max_length: 40, names: [이름, name]}
      company: {type: text, max_length: 40, optional: true, names: [업체, company]}
      date: {type: date, optional: true, names: [날짜, date]}
  add_inventory:
    description: Record an item in the list of stored things
    examples:
      - "보관 목록에 [겨울 이불](item) 추가해줘"
      - "[선풍기](item) 물품 등록해 주세요 메모는 [왼쪽 선반](note)"
      - "[그릇 세트](item) 목록에 넣고 [깨짐 주의](note)라고 메모해줘"
      - "add [ski boots](item) to my inventory"
      - "log [a floor lamp](item) with the note [behind the sofa](note)"
      - "new inventory entry, item: [photo albums](item), note: [keep dry](note)"
    params:
      item: {type: text, max_length: 60, names: [물품, item]}
      note: {type: text, max_length: 120, optional: true, names: [메모, note]}
  report_problem:
    description: Report a problem at the facility
    examples:
      - "[214](unit)호 문제 접수해줘: [문이 안 닫혀요](problem)"
      - "관리팀에 [복도 불이 꺼졌어요](problem)라고 전해주세요"
      - "[엘리베이터 고장](problem) 신고합니다"
      - "report a problem with unit [108](unit): [the lock is stiff](problem)"
      - "tell the manager that [the loading bay is blocked](problem)"
      - "report [a water leak](problem)"
    params:
      problem: {type: text, max_length: 200, names: [내용, problem]}
      unit: {type: integer, optional: true, min: 100, max: 999, names: [호수, unit]}
ignore: [감사합니다, 안녕하세요, 시설이 깨끗하네요, thanks, hi, very tidy place]
