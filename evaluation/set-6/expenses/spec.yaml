# Expense claims at a small company.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  category:
    meals: [식비, 식대, 점심, 저녁 식사, lunch, dinner]
    transport: [교통비, 택시, 택시비, taxi]
    lodging: [숙박비, 숙박, 호텔, hotel]
    supplies: [비품, 사무용품, office supplies]
    training: [교육비, 교육]
    software: [소프트웨어]

synonyms:
  - [경비, 비용, 지출, expense]
  - [법인카드, 법카, company card, corporate card]
  - [청구, 청구서, claim]

commands:
  add_expense:
    description: Claim an expense
    patterns:
      - "[{day}] {category} {amount} [경비] (등록하다|청구하다)"
      - "(add|log|claim) {amount} [for] {category} [{day}]"
    examples:
      - "[식비](category) [12,000원](amount) 등록해줘"
      - "[어제](day) [택시비](category) [2만 3천원](amount) 청구할게요"
      - "[6월 3일](day) [숙박비](category) [11만원](amount) 경비 처리해 주세요"
      - "add [9000 won](amount) for [lunch](category)"
      - "log a [45,000 won](amount) [supplies](category) expense for [Monday](day)"
    params:
      category: {type: choice, lexicon: category, names: [항목, category]}
      amount: {type: money, currency: KRW, min: 100, max: 2000000, names: [금액, amount]}
      day: {type: date, prefer: past, max: today, optional: true, names: [사용일, date]}

  add_mileage:
    description: Claim the distance driven in a private car
    patterns:
      - "[{day}] (주행|유류비) {distance} (등록하다|청구하다)"
      - "(log|claim) {distance} [of] mileage [{day}]"
    examples:
      - "자차 주행 [42km](distance) 등록해줘"
      - "[어제](day) 운행 거리 [120킬로미터](distance) 청구"
      - "유류비 [85km](distance) 정산해 주세요"
      - "log [60 km](distance) of mileage"
      - "claim mileage for [35km](distance) driven on [Tuesday](day)"
    params:
      distance: {type: number, unit: km, min: 1, max: 1000, names: [거리, distance]}
      day: {type: date, prefer: past, max: today, optional: true, names: [운행일, date]}

  spending_summary:
    description: Add up the user's expenses in a period
    patterns:
      - "{period} [{category}] 경비 (합계|내역) [보여주다]"
      - "[show] [{category}] expense [for] {period}"
    examples:
      - "[이번 달](period) 경비 합계 알려줘"
      - "[지난주](period) [식비](category) 얼마 썼어?"
      - "[4월](period) [교통비](category) 내역 보여줘"
      - "show my expenses for [last month](period)"
      - "how much did I spend on [lodging](category) in [March](period)?"
    params:
      period: {type: interval, prefer: past, names: [기간, period]}
      category: {type: choice, lexicon: category, optional: true, names: [항목, category]}

  claim_status:
    description: Tell how far a claim has got
    patterns:
      - "{claim} (상태|진행 상황) [확인하다]"
      - "status of [claim] {claim}"
    examples:
      - "[EX-1042](claim) 상태 알려줘"
      - "[EX-2210](claim) 승인됐나요?"
      - "청구 [EX-0981](claim) 언제 입금돼요"
      - "what's the status of [EX-3307](claim)?"
      - "has claim [EX-4125](claim) been paid"
    params:
      claim: {type: text, regex: "EX-[0-9]{4}", names: [청구 번호, claim number]}

  approve:
    description: Approve one or more claims
    roles: [manager]
    patterns:
      - "{claims} 승인하다"
      - "approve [claim] {claims}"
    examples:
      - "[EX-1042](claims) 승인해줘"
      - "[EX-2210](claims)하고 [EX-2211](claims) 결재합니다"
      - "청구 [EX-0981](claims) 승인 처리"
      - "approve [EX-3307](claims)"
      - "sign off on [EX-4125](claims) and [EX-4126](claims)"
    params:
      claims: {type: text, regex: "EX-[0-9]{4}", list: true, names: [청구 번호, claim number]}

  reject:
    description: Send a claim back to its author
    roles: [manager]
    confirm: true
    patterns:
      - "{claim} 반려하다"
      - "reject [claim] {claim}"
    examples:
      - "[EX-1042](claim) 반려해줘"
      - "[EX-2210](claim) 반려, 사유는 [영수증 누락](reason)"
      - "'[한도 초과](reason)' 사유로 [EX-0981](claim) 거절해 주세요"
      - "reject [EX-3307](claim)"
      - "decline claim [EX-4125](claim), reason: [no receipt](reason)"
    params:
      claim: {type: text, regex: "EX-[0-9]{4}", names: [청구 번호, claim number]}
      reason: {type: text, max_length: 100, optional: true, names: [사유, reason]}

  export_report:
    description: Email a spreadsheet of a period's expenses
    patterns:
      - "{period} [경비] 보고서 {address}로 보내다"
      - "(send|export) {period} [expense] report to {address}"
    examples:
      - "[지난달](period) 경비 보고서 [finance@example.com](address)으로 보내줘"
      - "[3월](period) 정산서 [mina@example.org](address)로 메일 발송"
      - "[jun@example.net](address)으로 [이번 주](period) 리포트 내보내기"
      - "send [last month](period)'s report to [audit@example.com](address)"
      - "export the expense report for [April](period) to [pat@example.org](address)"
    params:
      period: {type: interval, prefer: past, names: [기간, period]}
      address: {type: email, names: [이메일, email]}

  lock_card:
    description: Lock or unlock the user's company card
    patterns:
      - "법인카드 (정지하다{locked=true}|정지 해제하다{locked=false})"
      - "(lock{locked=true}|unlock{locked=false}) [my] company card"
    examples:
      - "법인카드 [정지해줘](locked=true)"
      - "법카 [잠가 주세요](locked=true)"
      - "법인카드 [정지 풀어줘](locked=false)"
      - "[freeze](locked=true) my company card"
      - "[unlock](locked=false) the corporate card"
    params:
      locked: {type: boolean}

ignore: [고생하셨습니다, 월급날 언제 오나, 네 알겠습니다, thanks team, happy Friday]
