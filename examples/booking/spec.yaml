# The front desk of a sports and culture centre.
# Shows dates, lengths and money, calls that wait for a yes, and a command for staff only.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  sport:
    swimming: [수영, swim]
    yoga: [요가]
    pilates: [필라테스]
    badminton: [배드민턴]
    tennis: [테니스]
    table_tennis: [탁구, table tennis, ping pong]
  audience:
    child: [아이, 어린이, 초등학생, 초등, 아동, 키즈, kid, children]
    teen: [청소년, 중학생, 고등학생, 중고생, teenager, youth]
    adult: [성인, 어른, grown-up]
    senior: [어르신, 시니어, 노인, 실버, elderly, senior citizen]
  facility:
    pool: [수영장, 풀장, swimming pool]
    gym: [헬스장, 체력단련실, 피트니스 센터, fitness room, fitness centre, fitness center]
    hall: [체육관, 강당, sports hall, auditorium]
    meeting_room: [회의실, 미팅룸, meeting room, conference room]
    tennis_court: [테니스장, 테니스 코트, tennis court]
    parking: [주차장, parking lot, car park]

synonyms:
  - [프로그램, 수업, 강좌, 강습, 강의, 클래스, 레슨, program, programme, class, lesson, course]
  - [예약, 대관, booking, reservation]
  - [운영 시간, 영업 시간, 이용 시간, 개방 시간, opening hours, business hours, operating hours]
  - [센터, centre, center]
  - [회원, 고객, member, customer]

commands:
  search_programs:
    description: Find classes by sport, time, audience and price
    patterns:
      - "[{when}] [{audience} [대상]] [{sport}] [{max_price} 이하] (프로그램|반) [있다|찾다|알려주다|추천하다]"
      - "[find|show] [{audience}] [{sport}] classes [for {audience}] [{when}] [under {max_price}]"
    examples:
      - "[토요일 오전](when)에 [아이](audience)가 할 수 있는 [수영](sport) 프로그램 있어?"
      - "[어르신](audience)이 들을 만한 강좌는 뭐가 있나요?"
      - 수강료 [8만 원](max_price) 이하인 [필라테스](sport) 수업 찾고 있어요
      - "[다음 달](when)에 [배드민턴](sport) 배우고 싶은데요"
      - "[청소년](audience)을 위한 [탁구](sport) 교실도 하나요?"
      - "[6만 원](max_price) 이내로 다닐 수 있는 [성인](audience)반 추천해 주세요"
      - 어떤 수업들이 열리는지 궁금합니다
      - any [yoga](sport) classes under [50,000 won](max_price)?
      - do you offer [badminton](sport) lessons for [teenagers](audience) [next month](when)?
      - I'd like to learn [tennis](sport)
      - what classes are available for up to [70,000 won](max_price)?
    params:
      sport: {type: choice, lexicon: sport, optional: true}
      when: {type: interval, optional: true}
      audience: {type: choice, lexicon: audience, optional: true}
      max_price: {type: money, currency: KRW, optional: true}

  opening_hours:
    description: When the centre or one facility is open
    patterns:
      - "[{day}] [{facility}|센터] 운영 시간 [알려주다]"
      - "[{day}] [{facility}|센터] (몇 시|언제) [문] (열다|닫다|운영하다|오픈하다|마감하다)"
      - "[{facility}|centre] (opening hours|hours) [{day}]"
    examples:
      - "[수영장](facility) 운영 시간 알려줘"
      - "[강당](facility)은 몇 시부터 몇 시까지 하나요?"
      - "[목요일](day)에도 센터 문 여나요?"
      - "[주차장](facility) 언제까지 이용할 수 있어요?"
      - "[모레](day) 영업 시간이 어떻게 되나요?"
      - when does the [gym](facility) close [tomorrow](day)?
      - what time does the centre open on [Thursday](day)?
      - is the [hall](facility) open on [Monday](day)?
      - how late are you open?
      - what are the hours for the [tennis court](facility)?
    params:
      facility: {type: choice, lexicon: facility, optional: true}
      day: {type: date, optional: true}

  locate:
    description: Where a facility is
    patterns:
      - "{facility} (어디|위치|몇 층) [있다|알려주다]"
      - where (is|can I find) {facility}
    examples:
      - "[주차장](facility) 어디야?"
      - "[강당](facility) 가려면 어디로 가야 하나요?"
      - "[테니스장](facility) 가는 길 좀 안내해 주세요"
      - "[회의실](facility)은 어떻게 찾아가요?"
      - where is the [pool](facility)?
      - which floor is the [hall](facility) on?
      - how do I get to the [car park](facility)?
    params:
      facility: {type: choice, lexicon: facility, ask: {ko: "어느 시설을 찾으세요?", en: "Which facility are you looking for?"}}

  book:
    description: Reserve a facility
    confirm: true
    patterns:
      - "{facility} {start} [{length}] [{people} 명] (예약하다|잡다|빌리다)"
      - (book|reserve|rent) {facility} [for] {start} [for {length}] [for {people} people]
    examples:
      - "[내일 오후 2시](start)부터 [두 시간](length) [회의실](facility) [여섯](people) 명 예약해줘"
      - "[다음 주 수요일 저녁 7시](start)에 [강당](facility) 대관 신청할게요"
      - "[모레 오전 9시](start)부터 [90분](length) 동안 [테니스 코트](facility) 쓰고 싶어요"
      - "[목요일 11시](start)에 [회의실](facility) 이용하려고요, 인원은 [12](people)명입니다"
      - book the [tennis court](facility) [Sunday at 10am](start) for [an hour](length)
      - I need the [meeting room](facility) for [nine](people) people [next Thursday at 4pm](start)
      - make a [two hour](length) reservation for the [hall](facility) starting [tomorrow at noon](start)
    params:
      facility: {type: choice, lexicon: facility, ask: {ko: "어느 시설을 예약할까요?", en: "Which facility would you like?"}}
      start: {type: datetime, min: now, max: in 90 days, ask: {ko: "며칠 몇 시부터 쓰실 건가요?", en: "Which day, and from what time?"}}
      length: {type: duration, min: 30 minutes, max: 4 hours, default: 1 hour, names: [예약 시간, length]}
      people: {type: integer, min: 1, max: 50, optional: true, names: [인원, people]}

  cancel_booking:
    description: Cancel a reservation
    confirm: true
    patterns:
      - "{day} [{facility}] [예약] 취소하다"
      - cancel [{facility}] [booking] [for|on] {day}
    examples:
      - "[금요일](day) [회의실](facility) 예약 취소해줘"
      - "[모레](day) 예약해 둔 [강당](facility) 취소하고 싶어요"
      - "[다음 주 목요일](day)에 잡아 놓은 거 취소 부탁드립니다"
      - cancel my [hall](facility) booking for [tomorrow](day)
      - please call off our reservation of the [pool](facility) on [Thursday](day)
    params:
      facility: {type: choice, lexicon: facility, optional: true}
      day: {type: date, ask: {ko: "며칠 예약을 취소할까요?", en: "Which day is the booking on?"}}

  refund:
    description: Pay money back to the member with this phone number
    confirm: true
    roles: [staff]
    llm: false # money moves only on words that the rules have read
    patterns:
      - "{member} [회원] {amount} 환불하다"
      - refund {amount} to [member] {member}
    examples:
      - "[010-0000-1234](member) 회원 [3만 5천 원](amount) 환불해줘"
      - 전화번호 [010-0000-5678](member) 회원님께 수강료 [48,000원](amount) 돌려드리세요
      - issue a refund of [12,000 won](amount) for member [010-0000-9012](member)
    params:
      member: {type: phone, names: [전화번호, phone number]}
      amount: {type: money, currency: KRW, min: 1, max: 500000, names: [환불 금액, amount]}

ignore:
  - 감사합니다
  - 안녕하세요
  - 네 알겠습니다
  - 수고하세요
  - 수업 정말 재미있었어요
  - 시설이 깨끗해서 좋네요
  - thank you
  - great, see you there
  - the instructor was lovely
