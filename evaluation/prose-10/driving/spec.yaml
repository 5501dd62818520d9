# The chat assistant of a driving school.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  lesson:
    course: [장내기능, 기능, 장내, skills course, track]
    road: [도로주행, 도로, on-road]
    parking: [주차, 주차 연수]
    highway: [고속도로, motorway, freeway]
  exam:
    written: [필기, 학과, theory]
    course: [장내기능, 기능, skills]
    road: [도로주행, 주행, practical]
  licence:
    class1: [1종 보통, 1종, class 1]
    class2: [2종 보통, 2종, 2종 자동, class 2]
    motorcycle: [오토바이, 원동기, motorbike]
  instructor:
    kang: [강민호, Minho Kang, Minho]
    yoon: [윤서희, Seohee Yoon, Seohee]
    bae: [배정우, Jungwoo Bae, Jungwoo]
commands:
  book_lesson:
    description: Book a driving lesson
    examples:
      - "[내일 오후 2시](start) [도로주행](kind) 수업 예약해줘"
      - "[금요일 10시](start)에 [강민호](instructor) 강사님으로 [기능](kind) 교육 잡아주세요"
      - "[주차](kind) 연습 [토요일 오전 9시](start)에 하고 싶어요"
      - "수업 예약할게요"
      - "book a [road](kind) lesson for [tomorrow at 3pm](start)"
      - "I'd like a [parking](kind) session with [Seohee](instructor) on [Friday at 10am](start)"
      - "can you schedule a [highway](kind) lesson?"
    params:
      kind: {type: choice, lexicon: lesson, names: [수업 종류, lesson type]}
      start: {type: datetime, min: now, names: [시간, time]}
      instructor: {type: choice, lexicon: instructor, optional: true, names: [강사, instructor]}
  cancel_lesson:
    description: Cancel the lesson on a day
    confirm: true
    examples:
      - "[내일](date) 수업 취소해줘"
      - "[금요일](date) 교육 빼주세요"
      - "수업 취소하고 싶어요"
      - "cancel my lesson on [Friday](date)"
      - "please drop [tomorrow](date)'s class"
      - "I need to cancel a lesson"
    params:
      date: {type: date, names: [날짜, date]}
  register_exam:
    description: Sign up for a licence test
    confirm: true
    examples:
      - "[3월 20일](date) [필기](exam) 시험 접수해줘"
      - "[기능](exam) 시험 [다음 주 화요일](date)에 볼게요"
      - "[도로주행](exam) 시험 신청하고 싶어요"
      - "sign me up for the [written](exam) test on [March 20](date)"
      - "register me for the [road](exam) exam [next Tuesday](date)"
      - "I want to take the [skills](exam) test"
    params:
      exam: {type: choice, lexicon: exam, names: [시험, test]}
      date: {type: date, names: [날짜, date]}
  check_hours:
    description: Show how many training hours the student has left
    examples: ["교육 시간 얼마나 남았어요?", 남은 수업 조회해줘, 이수 시간 확인해 주세요, "how many hours do I have left?", check my remaining lessons, show my training hours]
  check_tuition:
    description: Show the tuition for a licence
    examples:
      - "[1종 보통](licence) 수강료 얼마예요?"
      - "[2종](licence) 학원비 알려줘"
      - "수강 비용이 궁금해요"
      - "how much is tuition for [class 2](licence)?"
      - "what does the [motorcycle](licence) licence cost"
      - "tell me the fees for [class 1](licence)"
    params:
      licence: {type: choice, lexicon: licence, names: [면허 종류, licence]}
  running_late:
    description: Tell the instructor that the student will be late
    examples:
      - "[10분](delay) 늦어요"
      - "강사님께 [20분](delay) 정도 늦는다고 전해주세요"
      - "오늘 수업 좀 지각할 것 같아요"
      - "I'm running [10 minutes](delay) late"
      - "tell my instructor I'll be [half an hour](delay) late"
      - "I'm going to be late for my lesson"
    params:
      delay: {type: duration, max: 1 hour, names: [늦는 시간, delay]}
  request_shuttle:
    description: Ask the shuttle to pick the student up
    examples:
      - "[내일 오전 9시](at)에 [시청 앞](place)으로 셔틀 보내주세요"
      - "[금요일 오후 1시](at) [수원역 4번 출구](place)에서 픽업해줘"
      - "셔틀 신청할게요. 탑승 장소는 [한솔아파트 정문](place)이에요"
      - "[중앙도서관](place)에서 셔틀 탈게요"
      - "pick me up at [City Hall](place) [tomorrow at 9am](at)"
      - "send the shuttle to [Central Library](place) on [Friday at 1pm](at)"
      - "I need a ride from [Suwon Station exit 4](place)"
    params:
      place: {type: text, max_length: 60, names: [탑승 장소, pickup place]}
      at: {type: datetime, min: now, names: [시간, time]}
  review_instructor:
    description: Rate an instructor, with a comment
    examples:
      - "[강민호](instructor) 강사님 별점 [5](stars)점 줄게요"
      - "[윤서희](instructor) 쌤 [4](stars)점, 후기는 [설명이 친절해요](comment)"
      - "[배정우](instructor) 강사 평가 [3](stars)점에 [말이 조금 빨라요](comment)라고 남겨주세요"
      - "[윤서희](instructor) 선생님 후기 남기고 싶어요"
      - "rate [Minho](instructor) [5](stars) stars"
      - "give [Seohee](instructor) [four](stars) stars with the comment [very patient](comment)"
      - "leave a [3](stars) star review for [Jungwoo](instructor) saying [talks a bit fast](comment)"
    params:
      instructor: {type: choice, lexicon: instructor, names: [강사, instructor]}
      stars: {type: integer, min: 1, max: 5, names: [별점, rating]}
      comment: {type: text, optional: true, max_length: 200, names: [후기, comment]}
  issue_certificate:
    description: Issue a certificate of enrolment in a name, for an organisation
    examples:
      - "[김지우](name) 이름으로 수강증명서 발급해줘"
      - "수강증명서 떼주세요. 이름은 [박하준](name), 제출처는 [한국대학교](submit_to)"
      - "[대성물류](submit_to)에 제출할 수강 확인서 [이수아](name) 명의로 부탁드려요"
      - "증명서 발급받고 싶어요"
      - "issue an enrollment certificate in the name of [Tom Baker](name)"
      - "I need proof of enrollment for [Mia Chen](name), addressed to [Hanbit Logistics](submit_to)"
      - "certificate please, my name is [Omar Ali](name) and it goes to [Korea University](submit_to)"
      - "can I get a certificate of enrollment?"
    params:
      name: {type: text, max_length: 40, names: [이름, 성명, name]}
      submit_to: {type: text, optional: true, max_length: 60, names: [제출처, recipient]}
ignore: [안녕하세요, 감사합니다, 수고하세요, hello, thank you, see you in class]
