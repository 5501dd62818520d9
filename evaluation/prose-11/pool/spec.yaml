# The member chat of a public swimming pool. The cases are model-written and model-labelled.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  course:
    beginner: [초급반, 초급, 기초반, beginners, starter]
    intermediate: [중급반, 중급]
    advanced: [상급반, 상급, 고급반]
    aqua: [아쿠아로빅, 아쿠아, aqua aerobics, water aerobics, aquafit]
    kids: [어린이반, 키즈반, children's, junior]
  pool:
    main: [메인풀, 성인풀, main pool, lap pool]
    toddler: [유아풀, 유아 수영장, toddler pool, baby pool]
    diving: [다이빙풀, 잠수풀, diving pool]
commands:
  book_swim:
    description: Book a free-swim session
    examples:
      - "[내일 오전 7시](start) 자유수영 예약해주세요"
      - "[토요일 오후 2시](start)에 자유수영 [3](people)명 잡아주세요"
      - "[오늘 저녁 8시](start) 자수 [두](people) 명 갈게요"
      - "자유수영 예약하고 싶어요"
      - "book a free swim [tomorrow at 7am](start)"
      - "reserve open swim for [4](people) people on [Sunday at 2pm](start)"
      - "can I get a lap swim slot [Friday 6pm](start)?"
    params:
      start: {type: datetime, min: now, names: [시간, time]}
      people: {type: integer, default: 1, min: 1, max: 6, names: [인원, people]}
  cancel_swim:
    description: Cancel a free-swim booking
    confirm: true
    examples:
      - "[내일](date) 자유수영 취소해주세요"
      - "[토요일](date)에 잡은 수영 예약 빼주세요"
      - "[4월 3일](date) 예약 취소할게요"
      - "cancel my swim [tomorrow](date)"
      - "please drop my [Friday](date) booking"
      - "I need to cancel the session on [April 3](date)"
    params:
      date: {type: date, names: [날짜, date]}
  enroll:
    description: Enroll in a swimming class
    confirm: true
    examples:
      - "[초급반](course) 등록할게요"
      - "[4월 1일](from)부터 [아쿠아로빅](course) 수강 신청합니다"
      - "[중급](course) 강습 듣고 싶어요"
      - "강습 신청하려고요"
      - "sign me up for the [beginner](course) class"
      - "I'd like to join [aqua aerobics](course) from [April 1](from)"
      - "enroll me in [advanced](course) lessons"
    params:
      course: {type: choice, lexicon: course, names: [강습, class]}
      from: {type: date, optional: true, names: [시작일, start date]}
  pause_membership:
    description: Put the membership on hold
    confirm: true
    examples:
      - "회원권 [2주](length) 정지해주세요"
      - "[월요일](from)부터 [한 달](length) 동안 휴회할게요"
      - "이용권 [열흘](length)만 홀딩 부탁드려요"
      - "pause my membership for [two weeks](length)"
      - "freeze my pass for [a month](length) from [Monday](from)"
      - "put my membership on hold for [10 days](length)"
    params:
      length: {type: duration, names: [기간, length]}
      from: {type: date, optional: true, names: [시작일, start date]}
  report_lost:
    description: Report a lost item
    examples:
      - "[샤워실](place)에서 [파란 수경](item) 잃어버렸어요. 분실 신고할게요"
      - "[검정 수모](item) 분실물 접수해주세요"
      - "[탈의실](place)에 [손목시계](item)를 두고 왔는데 찾아주세요"
      - "분실 신고요. 물건은 [오리발](item), 장소는 [로비](place)"
      - "report a lost [red towel](item)"
      - "I left my [goggles](item) in the [changing room](place), can you look for them?"
      - "lost item: [silver ring](item), last seen in the [showers](place)"
    params:
      item: {type: text, max_length: 60, names: [물건, item]}
      place: {type: text, max_length: 60, optional: true, names: [장소, place]}
  message_coach:
    description: Pass a message to a coach
    examples:
      - "[김태호](coach) 강사님께 [오늘 조금 늦어요](message)라고 전해주세요"
      - "[수진](coach) 쌤한테 메시지 남겨주세요: [보강 가능한가요](message)"
      - "[박민](coach) 코치님에게 '[감사했습니다](message)'라고 전달 부탁드려요"
      - "강사님께 메시지 남기고 싶어요"
      - "tell coach [Dan](coach) that [I will be late](message)"
      - "message for instructor [Yuna](coach): [can we work on turns](message)"
      - "let coach [Kim](coach) know [my son is sick](message)"
    params:
      coach: {type: text, max_length: 30, names: [강사, coach]}
      message: {type: text, max_length: 200, names: [내용, message]}
  report_problem:
    description: Report a problem with the facilities
    examples:
      - "시설 고장 신고합니다: [샤워기에서 물이 새요](issue)"
      - "관리실에 [드라이기가 안 돼요](issue)라고 전해주세요"
      - "[배수구 막힘](issue) 접수해주세요"
      - "report a problem: [the sauna door is stuck](issue)"
      - "tell maintenance that [the showers are cold](issue)"
      - "I want to report [a broken ladder](issue)"
    params:
      issue: {type: text, max_length: 200, names: [내용, issue]}
  water_temperature:
    description: Show the water temperature of a pool
    examples:
      - "[유아풀](pool) 수온 알려주세요"
      - "물 온도 몇 도예요?"
      - "[다이빙풀](pool) 물 따뜻한가요?"
      - "what's the water temperature in the [main pool](pool)?"
      - "how warm is the [toddler pool](pool)?"
      - "check the water temp"
    params:
      pool: {type: choice, lexicon: pool, default: main, names: [수영장, pool]}
  rent_locker:
    description: Rent a personal locker
    examples:
      - "사물함 [3개월](length) 대여할게요"
      - "[27](number)번 락커 [한 달](length) 빌리고 싶어요"
      - "개인 사물함 신청해주세요"
      - "rent a locker for [3 months](length)"
      - "I'd like locker [27](number) for [a month](length)"
      - "can I hire a locker?"
    params:
      length: {type: duration, names: [기간, length]}
      number: {type: integer, optional: true, min: 1, max: 300, names: [사물함 번호, locker number]}
ignore: [감사합니다, 수고하세요, 오늘 운동 잘했어요, thanks, good morning, great swim]
