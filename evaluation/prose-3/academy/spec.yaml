# The parents' chat of a children's private academy.
version: 1
locale: ko-KR
timezone: Asia/Seoul
state:
  children:
    seojun: [서준, 서준이, Seojun]
    hayun: [하윤, 하윤이, Hayun]
    leo: [레오, Leo]
lexicons:
  subject:
    math: [수학, maths]
    english: [영어]
    piano: [피아노]
    art: [미술]
    coding: [코딩]
commands:
  report_absence:
    description: Report that a child will be absent
    examples:
      - "[서준이](child) [내일](date) 결석합니다"
      - "[하윤이](child) [금요일](date)에 학원 못 가요"
      - "[오늘](date) [레오](child) 결석 처리해 주세요"
      - "[서준](child) [3월 17일](date) 수업 빠질게요"
      - "[Leo](child) will be absent [tomorrow](date)"
      - "[Hayun](child) can't come on [Friday](date)"
      - "mark [Seojun](child) absent [today](date)"
    params:
      child: {type: choice, lexicon: state.children, names: [학생, child]}
      date: {type: date, min: today}
  book_makeup:
    description: Book a make-up lesson
    examples:
      - "[서준이](child) [수학](subject) 보강 [토요일 오전 10시](when)로 잡아 주세요"
      - "[내일 5시](when)에 [하윤이](child) [피아노](subject) 보강 신청합니다"
      - "[레오](child) [영어](subject) 보충 수업 [금요일 4시](when)에 가능할까요"
      - "book a make-up [math](subject) lesson for [Leo](child) on [Saturday at 11am](when)"
      - "can [Hayun](child) make up her [art](subject) class [tomorrow at 4pm](when)"
      - "schedule a [piano](subject) makeup for [Seojun](child) [Monday 5pm](when)"
    params:
      child: {type: choice, lexicon: state.children}
      subject: {type: choice, lexicon: subject}
      when: {type: datetime, min: now}
  enroll:
    description: Enroll a child in a subject
    confirm: true
    examples:
      - "[하윤이](child) [미술](subject) 등록해 주세요"
      - "[서준이](child) [코딩](subject)반 수강 신청할게요"
      - "[레오](child)도 [피아노](subject) 시키고 싶어요"
      - "enroll [Leo](child) in [coding](subject)"
      - "sign [Hayun](child) up for [English](subject)"
      - "I'd like to register [Seojun](child) for the [art](subject) class"
    params:
      child: {type: choice, lexicon: state.children}
      subject: {type: choice, lexicon: subject}
  withdraw:
    description: Take a child out of a subject for good
    confirm: true
    examples:
      - "[서준이](child) [피아노](subject) 그만둘게요"
      - "[하윤이](child) [수학](subject) 수강 취소해 주세요"
      - "[레오](child) [미술](subject) 퇴원 처리 부탁드려요"
      - "withdraw [Leo](child) from [math](subject)"
      - "[Hayun](child) is going to quit [piano](subject)"
      - "take [Seojun](child) out of the [coding](subject) class"
    params:
      child: {type: choice, lexicon: state.children}
      subject: {type: choice, lexicon: subject}
  show_homework:
    description: Show a child's homework
    examples:
      - "[서준이](child) 숙제 뭐예요?"
      - "[하윤이](child) [영어](subject) 숙제 알려 주세요"
      - "[레오](child) [수학](subject) 과제 보여줘"
      - "what's [Leo](child)'s homework"
      - "show the [math](subject) homework for [Hayun](child)"
      - "does [Seojun](child) have any [English](subject) homework"
    params:
      child: {type: choice, lexicon: state.children}
      subject: {type: choice, lexicon: subject, optional: true}
  pay_tuition:
    description: Pay a child's tuition with the saved card
    confirm: true
    examples:
      - "[서준이](child) 학원비 결제해 주세요"
      - "[하윤이](child) 수강료 [25만 원](amount) 낼게요"
      - "[레오](child) 원비 납부할게요"
      - "pay [Leo](child)'s tuition"
      - "pay [200,000 won](amount) of tuition for [Hayun](child)"
      - "charge my card for [Seojun](child)'s fees"
    params:
      child: {type: choice, lexicon: state.children}
      amount: {type: money, currency: KRW, min: 10000, optional: true}
  book_consultation:
    description: Book a parent consultation
    examples:
      - "[금요일 오후 2시](when)에 상담 예약해 주세요"
      - "[내일 11시](when)에 상담 받고 싶어요 주제는 [레벨 테스트](topic)"
      - "[진도](topic) 관련해서 [월요일 3시](when)에 상담 신청합니다"
      - "book a consultation for [Thursday at 1pm](when)"
      - "I'd like a parent meeting [tomorrow at 5pm](when) about [test results](topic)"
      - "schedule a consultation on [March 18 at 2pm](when) to discuss [reading level](topic)"
    params:
      when: {type: datetime, min: now}
      topic: {type: text, optional: true, max_length: 80, names: [주제, topic]}
  message_teacher:
    description: Send a message to the teacher of a subject
    examples:
      - "[수학](subject) 선생님께 [숙제를 다 못 했어요](message)라고 전해 주세요"
      - "[영어](subject) 쌤한테 메시지: [단어장 잃어버렸어요](message)"
      - "[피아노](subject) 선생님한테 \"[감사합니다](message)\"라고 남겨줘"
      - "tell the [art](subject) teacher [she forgot her apron](message)"
      - "message the [math](subject) teacher saying [thanks for the help](message)"
      - "note for the [coding](subject) teacher: [his laptop is broken](message)"
    params:
      subject: {type: choice, lexicon: subject}
      message: {type: text, max_length: 300, names: [메시지, message]}
  add_pickup_person:
    description: Allow another adult to pick the children up
    examples:
      - "하원 보호자로 [김영숙](name) 추가해 주세요 관계는 [할머니](relation)"
      - "픽업하는 사람 등록이요 이름은 [이정호](name), 관계는 [삼촌](relation)"
      - "[박미경](name)님을 하원 보호자로 등록해줘"
      - "add [Susan Park](name) as a pickup person, relation [aunt](relation)"
      - "authorize [James Miller](name) for pickup, he is their [grandfather](relation)"
      - "put [Maria Cruz](name) on the pickup list"
    params:
      name: {type: text, max_length: 40, names: [이름, name]}
      relation: {type: text, max_length: 20, optional: true, names: [관계, relation]}
ignore: [안녕하세요 선생님, 늘 감사합니다, 아이가 학원을 좋아해요, 네 확인했습니다, good morning, thank you, got it]
