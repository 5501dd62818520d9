# The member bot of a neighbourhood gym.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  class:
    yoga: [요가]
    pilates: [필라테스, 필테]
    spinning: [스피닝, spin, indoor cycling]
    zumba: [줌바, 줌바 댄스]
    crossfit: [크로스핏]
    boxing: [복싱, 권투]
    aqua: [아쿠아로빅, 아쿠아, aqua aerobics]
  trainer:
    kim_doyun: [김도윤, 도윤, Doyun]
    park_seoyeon: [박서연, 서연, Seoyeon]
    lee_junho: [이준호, 준호, Junho]
    alex: [알렉스]
  area:
    weights: [웨이트존, 프리웨이트, weight room, free weights]
    cardio: [유산소존, 러닝머신, cardio zone, treadmills]
    pool: [수영장, swimming pool]
    sauna: [사우나]

synonyms:
  - [수업, 클래스, 강습, class, lesson]
  - [예약하다, 신청하다, book, reserve]
  - [PT, 피티, 개인 레슨, personal training]
  - [트레이너, 코치, 선생님, 쌤, trainer, coach]
  - [회원권, 이용권, 멤버십, membership]
  - [몸무게, 체중, weight]
  - [락커, 라커, 사물함, locker]

rules:
  book: (예약하다|잡다)

commands:
  book_class:
    description: Book a place in a group class
    patterns:
      - "{date} {class} [수업] <book>"
      - "(book|sign me up for) {class} [class] [on|for] {date}"
    examples:
      - "[내일](date) [요가](class) 수업 예약해줘"
      - "[금요일](date) [스피닝](class) [2명](people) 신청할게요"
      - "[12월 28일](date) [필라테스](class) 자리 하나 잡아 주세요"
      - "[줌바](class) [토요일](date)에 듣고 싶어요"
      - "book [boxing](class) for [tomorrow](date)"
      - "sign me up for [Monday](date)'s [yoga](class) class"
      - "reserve [pilates](class) on [Friday](date) for [2 people](people)"
    params:
      class: {type: choice, lexicon: class, names: [수업, class], ask: {ko: "어떤 수업인가요?", en: "Which class?"}}
      date: {type: date, min: today, max: in 30 days, names: [날짜, date]}
      people: {type: integer, min: 1, max: 4, default: 1, names: [인원, people]}

  cancel_class:
    description: Cancel a booked class
    confirm: true
    patterns:
      - "[{date}] {class} [수업] [예약] 취소하다"
      - "cancel [my] {class} [class|booking] [[on] {date}]"
    examples:
      - "[내일](date) [요가](class) 취소해줘"
      - "[스피닝](class) 수업 예약 취소할게요"
      - "[목요일](date) [복싱](class) 빼 주세요"
      - "cancel my [pilates](class) class on [Friday](date)"
      - "take me off [tomorrow](date)'s [zumba](class)"
    params:
      class: {type: choice, lexicon: class, names: [수업, class]}
      date: {type: date, min: today, optional: true, names: [날짜, date]}

  book_pt:
    description: Book a personal training appointment
    patterns:
      - "{at} [{trainer} [트레이너]] PT [{length}] <book>"
      - "(book|schedule) PT [with {trainer}] {at} [for {length}]"
    examples:
      - "[내일 저녁 7시](at)에 PT 예약해줘"
      - "[김도윤](trainer) 트레이너 [금요일 오후 3시](at) 피티 잡아주세요"
      - "[토요일 오전 10시](at) [서연](trainer) 쌤이랑 PT [30분](length) 받고 싶어요"
      - "book PT with [Alex](trainer) [tomorrow at 6pm](at)"
      - "schedule a [90 minute](length) personal training session on [Monday at 8am](at)"
    params:
      at: {type: datetime, min: now, names: [시간, time], ask: {ko: "언제로 잡을까요?", en: "When?"}}
      trainer: {type: choice, lexicon: trainer, optional: true, names: [트레이너, trainer]}
      length: {type: duration, min: 30 minutes, max: 2 hours, optional: true, names: [길이, length]}

  pause_membership:
    description: Put the membership on hold for some days
    confirm: true
    patterns:
      - "[회원권] [{start}부터] {days} (정지하다|일시정지하다|홀딩하다)"
      - "(pause|freeze) [my] membership for {days} [(from|starting) {start}]"
    examples:
      - "회원권 [7일](days) 정지해줘"
      - "[다음 주 월요일](start)부터 [10일](days)간 홀딩해 주세요"
      - "이용권 [20일](days) 동안 일시정지 부탁드려요"
      - "freeze my membership for [14 days](days)"
      - "put my membership on hold for [5 days](days) starting [January 4](start)"
    params:
      days: {type: integer, min: 3, max: 60, names: [일수, days], ask: {ko: "며칠 동안 정지할까요?", en: "For how many days?"}}
      start: {type: date, min: today, optional: true, names: [시작일, start date]}

  log_weight:
    description: Record the member's body weight
    patterns:
      - "[{date}] 몸무게 {weight} [기록하다|입력하다]"
      - "(log|record) [my] weight [as] {weight}"
    examples:
      - "몸무게 [72.5kg](weight) 기록해줘"
      - "[오늘](date) 체중 [58킬로](weight)"
      - "[어제](date) 몸무게 [80.2](weight)로 입력해 주세요"
      - "log my weight as [68 kg](weight)"
      - "I weigh [75.4kg](weight) [today](date)"
    params:
      weight: {type: number, unit: kg, min: 30, max: 250, names: [몸무게, weight]}
      date: {type: date, prefer: past, max: today, optional: true}

  rent_locker:
    description: Rent a personal locker by the month
    confirm: true
    patterns:
      - "[{number}] 락커 [{months}] (대여하다|빌리다|신청하다)"
      - "rent locker [{number}] [for {months}]"
    examples:
      - "락커 [3개월](months) 대여할게요"
      - "[27번](number) 사물함 [6개월](months) 신청해줘"
      - "개인 락커 빌리고 싶어요"
      - "rent locker [42](number) for [2 months](months)"
      - "I'd like to rent a locker"
    params:
      number: {type: integer, min: 1, max: 200, optional: true, names: [번호, number]}
      months: {type: integer, min: 1, max: 12, default: 1, names: [개월, months]}

  check_crowd:
    description: Tell how busy the gym or one of its areas is now
    patterns:
      - "[{area}] (혼잡도 [알리다]|사람 많다|붐비다)"
      - "how (busy|crowded) is (the gym|it|{area})"
    examples:
      - "지금 헬스장 사람 많아?"
      - "[수영장](area) 혼잡도 알려줘"
      - "[웨이트존](area) 붐비나요?"
      - "how busy is the gym right now?"
      - "is the [sauna](area) crowded?"
    params:
      area: {type: choice, lexicon: area, optional: true, names: [구역, area]}

  show_attendance:
    description: Show the member's visits in a period
    patterns:
      - "{period} 출석 [기록|내역] [보여주다|조회하다]"
      - "show [my] (attendance|visits) [for] {period}"
    examples:
      - "[이번 달](period) 출석 기록 보여줘"
      - "[지난주](period)에 몇 번 왔지?"
      - "[10월](period) 출석 내역 조회"
      - "show my attendance for [last month](period)"
      - "how many times did I come [this week](period)?"
    params:
      period: {type: interval, prefer: past, names: [기간, period]}

ignore: [안녕하세요, 감사합니다, 오운완, 오늘 운동 힘들었다, 주차 되나요, 단백질 뭐가 좋아요, thanks, see you tomorrow, great workout]
