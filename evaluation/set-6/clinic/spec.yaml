# The front desk of a neighbourhood clinic.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  department:
    internal_medicine: [내과]
    dermatology: [피부과, dermatologist]
    orthopedics: [정형외과, ortho]
    pediatrics: [소아과, 소아청소년과, pediatrician]
    ent: [이비인후과]
    dental: [치과, dentist]
  vaccine:
    flu: [독감, 인플루엔자, influenza]
    shingles: [대상포진]
    tetanus: [파상풍]
    hepatitis_a: [A형 간염, hep A]
  document:
    diagnosis: [진단서, medical certificate]
    visit_confirmation: [진료 확인서, 통원 확인서, proof of visit]
    receipt: [영수증, 진료비 영수증]
    prescription_copy: [처방전, 처방전 사본, prescription]

synonyms:
  - [예약, appointment, booking]
  - [예방접종, 접종, 백신, 주사, vaccine, vaccination, shot]

commands:
  book_visit:
    description: Book an appointment with a department
    patterns:
      - "{at} {department} [진료] 예약하다"
      - "book {department} [appointment] {at}"
    examples:
      - "[내일 오전 10시](at) [내과](department) 예약해줘"
      - "[피부과](department) 진료 [금요일 오후 3시](at)로 잡아주세요"
      - "[7월 2일 11시](at)에 [치과](department) 진료 보고 싶어요"
      - "book a [dermatology](department) appointment [tomorrow at 2pm](at)"
      - "I need to see the [dentist](department) on [Monday at 9:30am](at)"
    params:
      department: {type: choice, lexicon: department, names: [진료과, department]}
      at: {type: datetime, min: now, max: in 90 days, names: [예약 시간, time]}

  move_visit:
    description: Move the patient's next appointment to another time
    patterns:
      - "[{department}] 예약 {to}로 (변경하다|옮기다|바꾸다)"
      - "(move|reschedule) [my] [{department}] appointment to {to}"
    examples:
      - "예약을 [모레 오후 2시](to)로 변경해줘"
      - "[정형외과](department) 예약 [다음 주 월요일 10시](to)로 옮겨 주세요"
      - "진료 시간 [내일 16시](to)로 미룰게요"
      - "move my appointment to [Friday at 11am](to)"
      - "reschedule my [ENT](department) visit to [July 5 at 3pm](to)"
    params:
      to: {type: datetime, min: now, max: in 90 days, names: [새 시간, new time]}
      department: {type: choice, lexicon: department, optional: true, names: [진료과, department]}

  cancel_visit:
    description: Cancel an appointment, by default the next one
    confirm: true
    patterns:
      - "[{day}] [{department}] 예약 취소하다"
      - "cancel [my] [{department}] appointment [{day}]"
    examples:
      - "예약 취소해 주세요"
      - "[내일](day) [치과](department) 예약 취소할게요"
      - "[금요일](day) 진료 취소"
      - "cancel my appointment"
      - "cancel my [pediatrics](department) visit on [Tuesday](day)"
    params:
      department: {type: choice, lexicon: department, optional: true, names: [진료과, department]}
      day: {type: date, optional: true, names: [날짜, date]}

  waiting_time:
    description: Tell how long the wait at a department is now
    patterns:
      - "{department} 대기 [시간|인원] [알려주다]"
      - "wait [time] (for|at) {department}"
    examples:
      - "[내과](department) 대기 시간 알려줘"
      - "지금 [소아과](department) 몇 명 기다려요?"
      - "[이비인후과](department) 얼마나 기다려야 하나요"
      - "how long is the wait for [orthopedics](department)?"
      - "what's the queue like at [dermatology](department)"
    params:
      department: {type: choice, lexicon: department, names: [진료과, department]}

  book_vaccine:
    description: Book a vaccination on a day
    patterns:
      - "{day} {vaccine} 예방접종 [{people}] 예약하다"
      - "book {vaccine} vaccine {day} [for {people}]"
    examples:
      - "[토요일](day) [독감](vaccine) 예방접종 예약해줘"
      - "[내일](day) [파상풍](vaccine) 주사 맞고 싶어요"
      - "[7월 10일](day) [대상포진](vaccine) 백신 [2명](people) 신청"
      - "book a [flu](vaccine) shot for [Friday](day)"
      - "schedule the [hepatitis A](vaccine) vaccine for [3](people) people [tomorrow](day)"
    params:
      vaccine: {type: choice, lexicon: vaccine, names: [백신, vaccine]}
      day: {type: date, min: today, names: [날짜, date]}
      people: {type: integer, min: 1, max: 5, default: 1, names: [인원, people]}

  request_document:
    description: Issue a document, for pickup or by email
    patterns:
      - "{document} [{copies}] 발급하다"
      - "(issue|send) {document} [to {address}]"
    examples:
      - "[진단서](document) 발급해 주세요"
      - "[진료 확인서](document) [2부](copies) 필요해요"
      - "[영수증](document) [mina@example.com](address)으로 보내줘"
      - "I need [2](copies) copies of my [medical certificate](document)"
      - "email my [receipt](document) to [pat@example.org](address)"
    params:
      document: {type: choice, lexicon: document, names: [서류, document]}
      copies: {type: integer, min: 1, max: 10, optional: true, names: [부수, copies]}
      address: {type: email, optional: true, names: [이메일, email]}

  medicine_reminder:
    description: Set a repeating reminder to take a medicine
    patterns:
      - "{repeat} {medicine} 복용 알림 [설정하다]"
      - "remind me to take {medicine} {repeat}"
    examples:
      - "[매일 아침 8시](repeat)에 [혈압약](medicine) 복용 알림 설정해줘"
      - "[8시간마다](repeat) [항생제](medicine) 먹으라고 알려줘"
      - "[비타민](medicine) 알림 [매주 일요일](repeat)로 맞춰 주세요"
      - "remind me to take [aspirin](medicine) [every day at 9pm](repeat)"
      - "set a reminder for my [insulin](medicine) [every 12 hours](repeat)"
    params:
      medicine: {type: text, max_length: 40, names: [약, medicine]}
      repeat: {type: recurrence, names: [주기, schedule]}

  log_temperature:
    description: Record a body temperature for the doctor
    patterns:
      - "체온 {degrees} [기록하다]"
      - "(log|record) [my] temperature {degrees}"
    examples:
      - "체온 [37.5도](degrees) 기록해줘"
      - "열 [38.2도](degrees) 입력해 주세요"
      - "지금 체온 [36.8](degrees)"
      - "log my temperature as [37.9](degrees)"
      - "record a fever of [38.6 degrees](degrees)"
    params:
      degrees: {type: number, unit: degC, min: 34, max: 43, names: [체온, temperature]}

ignore: [감사합니다 선생님, 덕분에 많이 나았어요, 안녕하세요, thank you doctor, have a good day]
