# A company's bot for leave and expenses.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  leave:
    annual: [연차, annual leave, PTO]
    sick: [병가, sick leave]
    family: [경조 휴가, 경조사 휴가, family leave]
    unpaid: [무급 휴가, unpaid leave]
  category:
    meal: [식대, 식비, 밥값, lunch, dinner]
    taxi: [택시, 택시비, cab]
    lodging: [숙박, 숙박비, hotel]
    books: [도서, 도서 구입비, book]
    supplies: [비품, 사무용품, office supplies]
  certificate:
    employment: [재직증명서, employment certificate, proof of employment]
    career: [경력증명서, career certificate]
    tax: [원천징수영수증, tax statement]

synonyms:
  - [휴가, leave, vacation, time off]
  - [경비, 비용, expense]
  - [재택, 재택근무, WFH, remote work]

rules:
  apply: (신청하다|올리다|쓰다)

commands:
  request_leave:
    description: Ask for leave on a day or a run of days
    confirm: true
    patterns:
      - "{period} ({kind}|휴가) <apply>"
      - "(request|book) ({kind}|leave) [for|on] {period}"
    examples:
      - "[내일](period) [연차](kind) 쓸게요"
      - "[1월 5일부터 7일까지](period) 휴가 신청해줘"
      - "[오늘](period) [병가](kind) 올려 주세요"
      - "request [sick leave](kind) for [tomorrow](period)"
      - "I'd like to take [next Friday](period) off"
    params:
      period: {type: interval, names: [기간, dates], ask: {ko: "언제 쉬시나요?", en: "For which days?"}}
      kind: {type: choice, lexicon: leave, default: annual, names: [종류, type]}

  leave_balance:
    description: Show how many days of leave are left
    patterns:
      - "(남은|잔여) (연차|휴가) [조회하다|알려주다]"
    examples: ["연차 며칠 남았어?", 잔여 휴가 조회, 남은 연차 알려줘, "how many vacation days do I have left?", check my leave balance]

  request_remote:
    description: Register a day of working from home
    patterns:
      - "{day} 재택 [<apply>|하다]"
    examples:
      - "[내일](day) 재택할게요"
      - "[다음 주 수요일](day) 재택근무 신청"
      - "I'll work from home on [Monday](day)"
      - "WFH [tomorrow](day)"
    params:
      day: {type: date, min: today, names: [날짜, day]}

  claim_expense:
    description: Claim back money spent for work
    patterns:
      - "[{day}] {category} {amount} [경비] (청구하다|처리하다)"
    examples:
      - "[택시비](category) [18,000원](amount) 청구해줘"
      - "[어제](day) [식대](category) [12000원](amount) 경비 처리해 주세요"
      - "[12월 3일](day) [숙박비](category) [9만원](amount) 올려줘"
      - "expense [25,000 won](amount) for [books](category)"
      - "claim [14000 won](amount) for a [taxi](category) [yesterday](day)"
    params:
      category: {type: choice, lexicon: category, names: [항목, category]}
      amount: {type: money, currency: KRW, min: 100, max: 500000, names: [금액, amount]}
      day: {type: date, prefer: past, max: today, optional: true, names: [사용일, date]}

  log_overtime:
    description: Record hours of overtime
    examples:
      - "[어제](day) 야근 [2시간](length) 등록해줘"
      - "초과근무 [3시간](length) 입력"
      - "[12월 10일](day) 연장근무 [1시간 30분](length) 기록해 주세요"
      - "log [2 hours](length) of overtime for [Monday](day)"
      - "add [90 minutes](length) overtime"
    params:
      length: {type: duration, min: 30 minutes, max: 6 hours, names: [시간, hours]}
      day: {type: date, prefer: past, optional: true}

  approve_request:
    description: Approve a team member's request by its number
    roles: [manager]
    patterns:
      - "{number} [신청|요청] (승인하다|결재하다)"
      - "approve [request] {number}"
    examples:
      - "[1042](number)번 승인해줘"
      - "신청 [877](number)번 결재해 주세요"
      - "approve request [1203](number)"
      - "please approve #[950](number)"
    params:
      number: {type: integer, min: 1, names: [신청 번호, request number]}

  issue_certificate:
    description: Issue a certificate, optionally to an email address
    patterns:
      - "{certificate} [{copies}] 발급하다"
    examples:
      - "[재직증명서](certificate) 발급해줘"
      - "[경력증명서](certificate) [2부](copies) 발급 부탁드립니다"
      - "[원천징수영수증](certificate) [me@example.com](email)으로 보내줘"
      - "I need an [employment certificate](certificate)"
      - "send my [tax statement](certificate) to [kim@example.com](email)"
    params:
      certificate: {type: choice, lexicon: certificate, names: [증명서, certificate]}
      copies: {type: integer, min: 1, max: 5, default: 1, names: [부수, copies]}
      email: {type: email, optional: true}

ignore: [수고하셨습니다, 퇴근하고 싶다, 휴가 잘 다녀오세요, 감사합니다, have a nice holiday, thanks]
