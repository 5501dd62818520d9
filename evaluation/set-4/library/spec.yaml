# A public library's chat desk.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  branch:
    central: [중앙, 중앙도서관, 본관]
    riverside: [강변, 강변도서관]
    hillside: [언덕, 언덕도서관]
    lakeside: [호수, 호수도서관]
  topic:
    due_date: [반납일, 반납 예정일, overdue]
    arrival: [도착, 예약 도서 도착]
    new_books: [신간, new releases]
    events: [행사, 문화 행사]

synonyms:
  - [책, 도서, book]
  - [스터디룸, 세미나실, study room]
  - [알림, notification, alert, reminder]

commands:
  search_catalog:
    description: Search the catalog by title or keyword
    patterns:
      - "{query} [책] (검색하다|찾다)"
      - "search [catalog] for {query}"
    examples:
      - "[어린 왕자](query) 검색해줘"
      - "[데미안](query)이라는 책 있어요?"
      - "[한국사](query) 관련 도서 찾아줘"
      - "search for [Moby Dick](query)"
      - "do you have a book called [Dune](query)?"
    params:
      query: {type: text, max_length: 80, names: [검색어, title]}

  place_hold:
    description: Reserve a book for pickup at a branch
    patterns:
      - "{title} [책] 예약하다 [{branch}]"
      - "(hold|reserve) {title} [at {branch}]"
    examples:
      - "[토지](title) 대출 예약해줘"
      - "[코스모스](title) 예약 걸어줘 수령은 [강변도서관](branch)에서"
      - "[호수도서관](branch)에서 받게 '[이방인](title)' 예약해 주세요"
      - "place a hold on [Jane Eyre](title)"
      - "reserve \"[The Hobbit](title)\" for pickup at [hillside](branch)"
    params:
      title: {type: text, max_length: 80, names: [제목, title]}
      branch: {type: choice, lexicon: branch, default: central, names: [수령처, branch]}

  renew_loan:
    description: Extend the loan of a borrowed book
    patterns:
      - "{title} [대출] [{length}] 연장하다"
      - "renew {title} [for {length}]"
    examples:
      - "[사피엔스](title) 대출 연장해줘"
      - "[모모](title) [5일](length) 연장해 주세요"
      - "[동물농장](title) 반납 [3일](length)만 미뤄줘"
      - "renew [Emma](title)"
      - "extend my loan of [Dracula](title) for [10 days](length)"
    params:
      title: {type: text, max_length: 80, names: [제목, title]}
      length: {type: duration, min: 1 day, max: 14 days, optional: true, names: [기간, length]}

  my_loans:
    description: List the books the user has borrowed
    patterns:
      - "[내] 대출 (목록|현황|내역) [보여주다]"
      - "(show|list) my loan"
    examples: [대출 현황 보여줘, 내가 빌린 책 알려줘, 대출 중인 도서 조회, show my loans, "what books do I have checked out?"]

  book_study_room:
    description: Book a study room for a period
    patterns:
      - "{period} 스터디룸 [{people}] 예약하다"
      - "(book|reserve) study room {period} [for {people}]"
    examples:
      - "[내일 오후 2시부터 4시까지](period) 스터디룸 예약해줘"
      - "[금요일 10시~12시](period) 세미나실 [4명](people) 잡아줘"
      - "스터디룸 [6명](people) [토요일 13:00-15:00](period) 빌릴게요"
      - "book a study room [tomorrow from 3 to 5pm](period)"
      - "reserve a study room for [3](people) people on [Monday 10am-noon](period)"
    params:
      period: {type: interval, min: now, names: [이용 시간, time]}
      people: {type: integer, min: 1, max: 8, optional: true, names: [인원, people]}

  opening_hours:
    description: Tell the opening hours of a branch
    patterns:
      - "[{day}] [{branch}] (운영|개관) 시간 [알려주다]"
      - "[{branch}] opening hours [{day}]"
    examples:
      - "[강변도서관](branch) 운영 시간 알려줘"
      - "[일요일](day)에 [본관](branch) 몇 시까지 해요?"
      - "[내일](day) 도서관 문 열어요?"
      - "what are the opening hours at [lakeside](branch)?"
      - "when does the [central](branch) library close on [Saturday](day)"
    params:
      branch: {type: choice, lexicon: branch, default: central, names: [도서관, branch]}
      day: {type: date, optional: true, names: [날짜, date]}

  pay_fine:
    description: Pay an amount toward late fees
    confirm: true
    patterns:
      - "연체료 {amount} (내다|납부하다|결제하다)"
      - "pay {amount} [of] (fine|late fee)"
    examples:
      - "연체료 [1500원](amount) 낼게요"
      - "[3천 원](amount) 연체료 결제해줘"
      - "연체료 납부 [800원](amount)"
      - "pay [2000 won](amount) of my late fees"
      - "I'd like to pay my [500 won](amount) fine"
    params:
      amount: {type: money, currency: KRW, min: 100, max: 50000, names: [금액, amount]}

  set_notification:
    description: Turn one kind of notification on or off
    patterns:
      - "{topic} 알림 {enabled}"
      - "turn {enabled} {topic} notification"
    examples:
      - "[반납일](topic) 알림 [켜줘](enabled=true)"
      - "[행사](topic) 알림 [꺼 주세요](enabled=false)"
      - "[신간](topic) 알림 [받을래요](enabled=true)"
      - "turn [off](enabled=false) [new books](topic) alerts"
      - "[enable](enabled=true) [due date](topic) reminders"
    params:
      topic: {type: choice, lexicon: topic, names: [알림 종류, topic]}
      enabled: {type: boolean}

ignore: [감사합니다, 이 책 재밌네요, 수고하세요, thanks so much, I love reading]
