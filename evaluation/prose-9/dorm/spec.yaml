# The residents' chat of a campus dormitory office.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  hall:
    jinri: [진리관, Jinri Hall]
    changjo: [창조관, Changjo Hall]
    global: [국제관, 글로벌관, Global House, International House]
  item:
    vacuum: [청소기, 진공청소기, vacuum cleaner, hoover]
    iron: [다리미, steam iron]
    cart: [카트, 수레, 손수레, trolley]
    toolkit: [공구함, 공구 세트, toolbox, tool kit]
    spare_key: [예비 열쇠, 보조키, 임시 카드키, temporary key card]
  meals:
    one_meal: [1일 1식, 1식, one meal a day]
    two_meals: [1일 2식, 2식, two meals a day]
    full_board: [1일 3식, 3식, three meals a day]
    weekday: [평일식, 주중식, weekdays only]
  document:
    residence: [거주 확인서, 거주 증명서, 입사 확인서, proof of residence, residence certificate]
    payment: [납부 확인서, 기숙사비 영수증, payment receipt, proof of payment]
    checkout: [퇴사 확인서, move-out certificate]
commands:
  overnight_leave:
    description: Apply to stay out overnight
    examples:
      - "[금요일](date) 외박 신청합니다"
      - "[내일](date)부터 [2](nights)박 외박할게요"
      - "[3월 20일](date) 외박계 내주세요. 행선지는 [부산 본가](destination), 사유는 [가족 행사](reason)"
      - "[동아리 엠티](reason) 사유로 [토요일](date) 외박 등록해줘"
      - "request overnight leave for [Friday](date)"
      - "sign me out for [three](nights) nights from [tomorrow](date)"
      - "overnight pass for [Saturday](date), destination: [Daejeon](destination), reason: [a job interview](reason)"
      - "I need an overnight pass on [March 20](date) to go to [my aunt's house](destination) for [a wedding](reason)"
    params:
      date: {type: date, min: today, names: [날짜, date]}
      nights: {type: integer, min: 1, max: 14, default: 1, names: [숙박 일수, nights]}
      destination: {type: text, max_length: 60, optional: true, names: [행선지, destination]}
      reason: {type: text, max_length: 100, optional: true, names: [사유, reason]}
  request_repair:
    description: Ask maintenance to repair something in a room
    examples:
      - "[305](room)호 수리 접수해주세요: [형광등이 깜빡거려요](problem)"
      - "[712](room)호 [세면대 막힘](problem) 수리 요청합니다"
      - "[204](room)호인데 [방문 손잡이](problem) 고쳐주세요"
      - "시설팀에 [온수가 안 나온다](problem)고 접수해줘. [410](room)호예요"
      - "repair request for room [518](room): [the heater won't turn on](problem)"
      - "please fix [the desk lamp](problem) in room [221](room)"
      - "tell maintenance that [the toilet keeps running](problem) in [603](room)"
      - "I need to file a repair request"
    params:
      room: {type: integer, min: 101, max: 1530, names: [호실, room]}
      problem: {type: text, max_length: 200, names: [고장 내용, 증상, problem]}
  report_lost:
    description: Report a lost belonging
    examples:
      - "[검은색 지갑](thing) 분실 신고합니다"
      - "[세탁실](place)에서 [회색 후드티](thing) 잃어버렸어요. 분실물 등록해주세요"
      - "분실 접수요. 물건은 [에어팟 케이스](thing), 장소는 [휴게실](place)"
      - "분실물 신고하고 싶어요"
      - "report my [blue umbrella](thing) as lost"
      - "I lost my [student card](thing) in the [cafeteria](place), please file a report"
      - "lost item report: [silver laptop charger](thing), last seen in the [study room](place)"
      - "add [a red scarf](thing) to the lost and found list"
    params:
      thing: {type: text, max_length: 80, names: [물건, 물품, item]}
      place: {type: text, max_length: 60, optional: true, names: [장소, place]}
  borrow:
    description: Borrow equipment from the office
    examples:
      - "[청소기](item) 빌릴 수 있을까요?"
      - "[내일](date) [카트](item) 대여 신청합니다"
      - "[다리미](item) 좀 빌려주세요"
      - "can I borrow the [vacuum](item)?"
      - "reserve the [trolley](item) for me for [Saturday](date)"
      - "please lend me a [toolbox](item) [tomorrow](date)"
    params:
      item: {type: choice, lexicon: item, names: [물품, equipment]}
      date: {type: date, optional: true, names: [날짜, date]}
  change_meals:
    description: Change the meal plan
    confirm: true
    examples:
      - "식사 [1일 2식](plan)으로 바꿔주세요"
      - "[4월 1일](from)부터 식권 [평일식](plan)으로 변경할게요"
      - "식사 플랜 변경하고 싶어요"
      - "switch my meal plan to [full board](plan)"
      - "put me on [one meal a day](plan) from [April 1](from)"
      - "I want to change my meal plan"
    params:
      plan: {type: choice, lexicon: meals, names: [식사 유형, meal plan]}
      from: {type: date, optional: true, names: [시작일, start date]}
  issue_document:
    description: Issue a certificate or a receipt
    examples:
      - "[거주 확인서](document) 발급해주세요"
      - "[납부 확인서](document) [2](copies)부 떼주세요"
      - "[퇴사 확인서](document) [한](copies) 장 필요해요"
      - "please issue a [residence certificate](document)"
      - "I need [two](copies) copies of my [payment receipt](document)"
      - "can you print my [move-out certificate](document)?"
    params:
      document: {type: choice, lexicon: document, names: [서류, document]}
      copies: {type: integer, min: 1, max: 5, default: 1, names: [부수, copies]}
  check_points:
    description: Show the resident's penalty points
    examples: [벌점 조회해줘, "제 벌점 몇 점이에요?", 상벌점 내역 보여주세요, "how many penalty points do I have?", check my demerits, show my penalty record]
  transfer_hall:
    description: Apply to move to another hall
    confirm: true
    examples:
      - "[창조관](hall)으로 옮기고 싶어요"
      - "[진리관](from_hall)에서 [국제관](hall)으로 이동 신청합니다"
      - "생활관 [진리관](hall)으로 변경해주세요"
      - "I'd like to transfer to [Jinri Hall](hall)"
      - "move me from [Global House](from_hall) to [Changjo Hall](hall)"
      - "apply for a hall transfer"
    params:
      hall: {type: choice, lexicon: hall, names: [희망 생활관, new hall]}
      from_hall: {type: choice, lexicon: hall, optional: true, names: [현재 생활관, current hall]}
  book_inspection:
    description: Book the move-out inspection of a room
    examples:
      - "[금요일 오후 2시](when)에 퇴실 점검 예약해주세요"
      - "[305](room)호 퇴사 검사 [내일 오전 10시](when)로 잡아주세요"
      - "퇴실 점검 받고 싶어요"
      - "book my move-out inspection for [Monday at 11am](when)"
      - "schedule a checkout inspection of room [418](room) [tomorrow at 3pm](when)"
      - "can someone inspect my room on [Friday at 9am](when)?"
    params:
      when: {type: datetime, min: now, names: [점검 시간, time]}
      room: {type: integer, min: 101, max: 1530, optional: true, names: [호실, room]}
ignore: [감사합니다, 수고하세요, 오늘 학식 맛있네요, thank you, good night, see you around]
