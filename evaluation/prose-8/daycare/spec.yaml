# The parents' chat of a daycare centre.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  teacher:
    homeroom: [담임, 담임 선생님, homeroom teacher, class teacher]
    director: [원장, 원장님, principal]
    nurse: [간호사, 보건 선생님]
commands:
  report_absence:
    description: Tell the centre that the child will be absent
    examples:
      - "[오늘](date) 결석할게요"
      - "[내일](date) 아이 등원 안 합니다"
      - "[금요일](date)부터 [3](days)일 결석 처리해 주세요"
      - "[월요일](date)은 가정 보육할게요"
      - "mark my son absent [today](date)"
      - "she won't be coming in [tomorrow](date)"
      - "report an absence for [two](days) days from [Monday](date)"
      - "we're keeping him home on [Friday](date)"
    params:
      date: {type: date, default: today, names: [날짜, date]}
      days: {type: integer, default: 1, min: 1, max: 30, names: [일수, days]}
  change_pickup:
    description: Change the time at which the child is picked up
    examples:
      - "[오늘](date) 하원 [오후 5시](time)로 바꿔주세요"
      - "[내일](date)은 [오후 2시](time)에 데리러 갈게요"
      - "픽업 시간 [저녁 6시 반](time)으로 변경해줘"
      - "change pickup to [5:30pm](time)"
      - "I'll pick her up at [3pm](time) [tomorrow](date)"
      - "move [Friday](date)'s pickup to [6pm](time)"
    params:
      time: {type: time, min: "12:00", max: "19:30", names: [하원 시간, pickup time]}
      date: {type: date, default: today, names: [날짜, date]}
  add_guardian:
    description: Authorise another adult to collect the child
    confirm: true
    examples:
      - "하원 보호자로 [김순자](name) 등록해 주세요"
      - "[이모](relation) [박세연](name) 대리 하원자로 추가해줘"
      - "픽업 명단에 추가요 이름은 [최동훈](name) 관계는 [삼촌](relation) 연락처 [010-5555-0142](phone)"
      - "add [Helen Ward](name) to the pickup list"
      - "authorise her [uncle](relation) [Mark Doyle](name) to collect her"
      - "new pickup person: name [Rosa Lin](name), relation [nanny](relation), phone [010-5555-0177](phone)"
    params:
      name: {type: text, max_length: 40, names: [이름, name]}
      relation: {type: text, max_length: 30, optional: true, names: [관계, relation]}
      phone: {type: phone, optional: true, names: [연락처, phone]}
  request_medication:
    description: Ask the staff to give the child medicine
    confirm: true
    examples:
      - "[오후 1시](time)에 [감기약](medicine) [5ml](dose) 먹여주세요"
      - "투약 의뢰합니다 약은 [해열제](medicine) 용량은 [한 포](dose)"
      - "[유산균](medicine) 투약 부탁드려요"
      - "[항생제](medicine) [3ml](dose) [12시 반](time)에 투약해 주세요"
      - "give him [5ml](dose) of [cough syrup](medicine) at [1pm](time)"
      - "medication request: medicine [ibuprofen](medicine), dose [one spoon](dose)"
      - "please give her the [antibiotic](medicine) at [noon](time)"
    params:
      medicine: {type: text, max_length: 60, names: [약, medicine]}
      dose: {type: text, max_length: 30, optional: true, names: [용량, dose]}
      time: {type: time, optional: true, names: [투약 시간, time]}
  note_teacher:
    description: Leave a note for the child's teacher
    examples:
      - "선생님께 [여벌 옷 가방에 있어요](note)라고 전해주세요"
      - "알림장에 적어줘: [아침을 안 먹었어요](note)"
      - "선생님한테 메모 남길게요 내용은 [낮잠 짧게 재워주세요](note)"
      - "tell the teacher that [he slept badly](note)"
      - "note for the teacher: [her boots are in the bag](note)"
      - "let his teacher know [he has new glasses](note)"
    params:
      note: {type: text, max_length: 300, names: [내용, note]}
  show_menu:
    description: Show the meals of a day
    examples:
      - "[오늘](date) 식단 알려줘"
      - "[내일](date) 점심 뭐 나와요?"
      - "급식 메뉴 보여주세요"
      - "what's for lunch [today](date)?"
      - "show me [Friday](date)'s menu"
      - "what are the kids eating [tomorrow](date)"
    params:
      date: {type: date, default: today, names: [날짜, date]}
  book_meeting:
    description: Book a talk with a member of staff
    examples:
      - "[금요일 오후 4시](when)에 [담임 선생님](with) 상담 예약해줘"
      - "[원장님](with) 면담 [내일 오전 10시](when)로 잡아주세요"
      - "학부모 상담 신청할게요"
      - "book a meeting with the [director](with) on [Monday at 9am](when)"
      - "schedule a parent conference for [Friday 5pm](when)"
      - "I'd like to talk to the [nurse](with) [tomorrow at 2pm](when)"
    params:
      when: {type: datetime, min: now, names: [상담 시간, time]}
      with: {type: choice, lexicon: teacher, default: homeroom, names: [상담자, staff member]}
  book_shuttle:
    description: Book a seat on the shuttle bus
    examples:
      - "[내일](date) [등원](run) 차량 신청할게요"
      - "[금요일](date) [하원](run) 셔틀 태워주세요"
      - "[월요일](date) 버스 [왕복](run)으로 신청해줘"
      - "book the [morning](run) shuttle for [tomorrow](date)"
      - "put him on the [afternoon](run) bus on [Friday](date)"
      - "we need the shuttle [both ways](run) on [Monday](date)"
    params:
      run: {type: choice, values: {morning: [등원], afternoon: [하원], both: [왕복, 등하원, both ways, round trip]}, names: [운행, run]}
      date: {type: date, names: [날짜, date]}
  get_document:
    description: Issue a document
    examples:
      - "[재원증명서](document) 발급해줘"
      - "[납입 영수증](document) [mom@example.com](email)으로 보내주세요"
      - "[출석 확인서](document) 떼주세요"
      - "issue an [enrolment certificate](document)"
      - "email the [tuition receipt](document) to [dad@example.com](email)"
      - "I need the [attendance record](document)"
    params:
      document: {type: choice, values: {enrolment: [재원증명서, enrolment certificate, enrollment certificate], receipt: [납입 영수증, 납입증명서, 영수증, tuition receipt], attendance: [출석 확인서, attendance record]}, names: [서류, document]}
      email: {type: email, optional: true, names: [이메일, email]}
ignore: [감사합니다, 수고하세요, 사진 잘 봤어요, thank you, good morning, cute photos]
