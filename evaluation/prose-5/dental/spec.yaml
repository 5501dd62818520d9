# The front desk of a dental clinic. The patient is signed in.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  treatment:
    checkup: [검진, 정기 검진, check-up, exam]
    scaling: [스케일링, cleaning]
    filling: [충치 치료, cavity treatment]
    whitening: [미백, 치아 미백]
    root_canal: [신경 치료]
    wisdom_tooth: [사랑니 발치, wisdom tooth extraction, wisdom tooth removal]
    implant: [임플란트]
  dentist:
    han: [한 원장님, 한지수, Dr. Han, Dr Han]
    yoon: [윤 원장님, 윤태호, Dr. Yoon, Dr Yoon]
    baek: [백 원장님, 백소영, Dr. Baek, Dr Baek]
commands:
  book:
    description: Book an appointment
    examples:
      - "[내일 오후 3시](when)에 [스케일링](treatment) 예약해 주세요"
      - "[금요일 오전 10시](when) [한 원장님](dentist)께 [검진](treatment) 받고 싶어요"
      - "[충치 치료](treatment) [3월 22일 2시](when)로 잡아줘"
      - "[미백](treatment) 예약 가능할까요?"
      - "book a [cleaning](treatment) for [Monday at 11am](when)"
      - "I'd like a [checkup](treatment) with [Dr. Yoon](dentist) [tomorrow at 4pm](when)"
      - "can I come in [Friday 2pm](when) for a [filling](treatment)?"
    params:
      treatment: {type: choice, lexicon: treatment, names: [진료, treatment]}
      when: {type: datetime, min: now, names: [예약 시간, time]}
      dentist: {type: choice, lexicon: dentist, optional: true, names: [담당의, dentist]}
  reschedule:
    description: Move the next appointment to another time
    examples:
      - "예약을 [목요일 오후 5시](when)로 바꿔주세요"
      - "[다음 주 월요일 10시](when)로 미룰 수 있을까요"
      - "예약 시간 변경하고 싶어요"
      - "move my appointment to [Friday at 3pm](when)"
      - "reschedule to [March 18 at 10am](when)"
      - "can we change my visit to [tomorrow 2pm](when)"
    params:
      when: {type: datetime, min: now, names: [새 시간, new time]}
  cancel:
    description: Cancel an appointment, the next one unless a day is named
    confirm: true
    examples:
      - 예약 취소해 주세요
      - "[내일](date) 진료 취소할게요"
      - "[금요일](date) 예약 빼주세요"
      - cancel my appointment
      - "please cancel my visit on [Monday](date)"
      - "I need to cancel [tomorrow](date)"
    params:
      date: {type: date, optional: true, names: [날짜, date]}
  my_appointment:
    description: Show the patient's next appointment
    examples: ["제 예약 언제예요?", 다음 진료일 알려주세요, 예약 확인해줘, "when is my next appointment?", check my booking, what time am I due in]
  price:
    description: Tell the price of a treatment
    examples:
      - "[임플란트](treatment) 얼마예요?"
      - "[미백](treatment) 비용 알려주세요"
      - "[신경 치료](treatment) 가격이 궁금해요"
      - "how much is a [root canal](treatment)?"
      - "what does [whitening](treatment) cost"
      - "price of a [cleaning](treatment)"
    params:
      treatment: {type: choice, lexicon: treatment, names: [진료, treatment]}
  running_late:
    description: Tell the desk that the patient will be late
    examples:
      - "[10분](delay) 늦을 것 같아요"
      - "[15분](delay) 정도 늦습니다"
      - "[20분](delay) 늦게 도착한다고 전해주세요"
      - "I'm running [10 minutes](delay) late"
      - "I'll be about [15 min](delay) late"
      - "delayed by [five minutes](delay)"
    params:
      delay: {type: duration, max: 40 minutes, names: [지연 시간, delay]}
  send_document:
    description: E-mail a document to the patient
    examples:
      - "[영수증](document) [me@example.com](email)으로 보내주세요"
      - "[진단서](document) 발급해서 [kim@example.com](email)로 부탁해요"
      - "[엑스레이](document) 메일로 받고 싶어요"
      - "email my [receipt](document) to [jo@example.com](email)"
      - "send the [x-rays](document) to [lee@example.org](email)"
      - "I need a [medical certificate](document)"
    params:
      document: {type: choice, values: {receipt: [영수증], certificate: [진단서, medical certificate], xray: [엑스레이, x-ray, x-rays], records: [진료 기록, dental records]}, names: [서류, document]}
      email: {type: email, names: [이메일, email]}
  ask_dentist:
    description: Pass a message to a dentist
    examples:
      - "[한 원장님](dentist)께 [잇몸이 아직 부어 있어요](message)라고 전해주세요"
      - "[윤 원장님](dentist)한테 메시지 남겨줘: [약 다 먹었습니다](message)"
      - "[백 원장님](dentist)께 [커피 마셔도 되나요](message)라고 여쭤봐 주세요"
      - "tell [Dr. Han](dentist) [the pain is gone](message)"
      - "message for [Dr. Baek](dentist): [can I eat normally now](message)"
      - "let [Dr. Yoon](dentist) know that [the crown feels loose](message)"
    params:
      dentist: {type: choice, lexicon: dentist, names: [담당의, dentist]}
      message: {type: text, max_length: 200, names: [내용, message]}
  add_allergy:
    description: Record an allergy in the chart
    examples:
      - "[페니실린](substance) 알레르기 등록해 주세요"
      - "차트에 [라텍스](substance) 알레르기 추가해줘, 반응은 [두드러기](reaction)"
      - "저 [아스피린](substance) 알레르기 있어요"
      - "add a [penicillin](substance) allergy to my chart"
      - "I'm allergic to [latex](substance), the reaction is [a rash](reaction)"
      - "record an allergy to [codeine](substance), it gives me [nausea](reaction)"
    params:
      substance: {type: text, max_length: 40, names: [원인 물질, substance]}
      reaction: {type: text, optional: true, max_length: 60, names: [반응, reaction]}
  add_family:
    description: Register a family member as a patient
    examples:
      - "가족 등록해 주세요. 이름은 [김도현](name)"
      - "[딸](relation) [이수아](name)를 환자로 등록할게요"
      - "[남편](relation) [박성진](name) 가족으로 추가해줘"
      - "add my [son](relation) [Leo Park](name) as a patient"
      - "register a family member named [Anna Smith](name)"
      - "put my [wife](relation) on my account, her name is [Mina Cho](name)"
    params:
      name: {type: text, max_length: 40, names: [이름, name]}
      relation: {type: choice, values: {child: [아들, 딸, son, daughter], spouse: [남편, 아내, husband, wife], parent: [어머니, 아버지, 엄마, 아빠, mother, father, mom, dad]}, optional: true, names: [관계, relation]}
ignore: [감사합니다, 안녕하세요, 치과 무서워요, thanks, good morning, see you then]
