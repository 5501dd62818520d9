# Customer chat of a gas and electricity company.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  utility:
    gas: [가스, 도시가스]
    electricity: [전기, electric, power]
  method:
    card: [카드, 신용카드, credit card]
    bank: [계좌, 계좌이체, 통장, bank account, bank transfer]
synonyms:
  - [요금, 고지서, 청구서, bill]
rules:
  show: (보여주다|알려주다|조회하다|확인하다)
commands:
  show_bill:
    description: Show a bill
    patterns: ["[{period}] {utility} 요금 <show>", "(show|check) [me] [my] {utility} bill [for {period}]"]
    examples:
      - "[이번 달](period) [가스](utility) 요금 얼마예요"
      - "[지난달](period) [전기](utility) 고지서 보여줘"
      - "[전기](utility)요금 조회"
      - "how much is my [gas](utility) bill"
      - "show my [electricity](utility) bill for [January](period)"
      - "can I see [last month](period)'s [gas](utility) bill"
    params:
      utility: {type: choice, lexicon: utility}
      period: {type: interval, prefer: past, optional: true}
  pay_bill:
    description: Pay the outstanding bill
    confirm: true
    patterns: ["{utility} 요금 [{amount}] [{method}로] (납부하다|내다|결제하다)", "pay [my] {utility} bill [(by|with) {method}]"]
    examples:
      - "[가스](utility) 요금 납부할게요"
      - "[전기](utility)요금 [5만원](amount) [카드](method)로 결제해줘"
      - "[계좌이체](method)로 [가스](utility)비 낼게요"
      - "pay my [electric](utility) bill"
      - "pay [30,000 won](amount) toward my [gas](utility) bill by [card](method)"
      - "I want to pay the [power](utility) bill from my [bank account](method)"
    params:
      utility: {type: choice, lexicon: utility}
      amount: {type: money, currency: KRW, min: 1000, optional: true}
      method: {type: choice, lexicon: method, default: card}
  submit_reading:
    description: Submit a meter reading
    patterns: ["{utility} (검침|지침) {reading} (등록하다|입력하다)", "submit {utility} [meter] reading {reading}"]
    examples:
      - "[가스](utility) 자가검침 [1234](reading) 등록해 주세요"
      - "[전기](utility) 계량기 숫자 [8821](reading)입니다"
      - "[가스](utility) 지침 [560](reading)으로 입력해줘"
      - "my [gas](utility) meter reads [4410](reading)"
      - "submit an [electricity](utility) reading of [20915](reading)"
      - "record [772](reading) for the [gas](utility) meter"
    params:
      utility: {type: choice, lexicon: utility}
      reading: {type: integer, min: 0, max: 99999, names: [지침, reading]}
  book_inspection:
    description: Book a gas safety inspection
    patterns: ["{when} [안전] 점검 (예약하다|신청하다)", "(book|schedule) [safety] inspection [for] {when}"]
    examples:
      - "[금요일 오전 10시](when)에 안전 점검 예약해 주세요"
      - "가스 점검 [내일 오후 3시](when)에 와 주세요"
      - "[3월 22일 2시](when)에 점검 받고 싶어요"
      - "book a safety inspection for [Monday at 9am](when)"
      - "can someone come for the gas check [tomorrow at 2pm](when)"
      - "schedule my inspection on [March 19 at 11am](when)"
    params:
      when: {type: datetime, min: now}
  set_due_day:
    description: Change the day of the month on which autopay runs
    patterns: ["(납부일|출금일) {day}일로 (바꾸다|변경하다)"]
    examples:
      - "납부일 [25](day)일로 바꿔 주세요"
      - "자동이체 날짜를 [10](day)일로 변경"
      - "출금일 매달 [5](day)일로 해줘"
      - "change my due day to the [15th](day)"
      - "move my payment date to the [20th](day) of the month"
      - "set the autopay day to [5](day)"
    params:
      day: {type: integer, min: 1, max: 28}
  stop_service:
    description: End the supply on a date
    confirm: true
    patterns: ["{date} {utility} (해지하다|끊다)", "(stop|disconnect) [my] {utility} [service] on {date}"]
    examples:
      - "[3월 31일](date)에 [가스](utility) 해지해 주세요"
      - "[전기](utility) [다음 주 금요일](date)에 끊어 주세요"
      - "[4월 2일](date)자로 [도시가스](utility) 전출 신청합니다"
      - "stop my [gas](utility) service on [April 1](date)"
      - "disconnect the [electricity](utility) [next Monday](date)"
      - "close my [power](utility) account as of [March 30](date)"
    params:
      utility: {type: choice, lexicon: utility}
      date: {type: date, min: today}
  report_outage:
    description: Report a power cut at a place
    patterns: ["{place} 정전 신고하다", "report [power] outage (at|in|on) {place}"]
    examples:
      - "[망원동 한빛빌라](place) 정전 신고합니다"
      - "정전 접수해 주세요 위치는 [역삼로 12](place)"
      - "[푸른아파트 3동](place)에 전기가 나갔어요"
      - "report an outage at [15 Itaewon-ro](place)"
      - "the power is out in [Hannam Tower](place)"
      - "blackout report, location: [Mapo market](place)"
    params:
      place: {type: text, max_length: 80, names: [위치, 주소, location, address]}
  change_holder:
    description: Change the name on the account, and the billing address if given
    confirm: true
    examples:
      - "명의를 [김도현](name)으로 변경해 주세요"
      - "명의 변경이요 이름은 [이수아](name), 주소는 [서울시 마포구 월드컵로 10](address)"
      - "계약자 [박준서](name)로 바꾸고 주소는 [성남시 정자로 5](address)로 해 주세요"
      - "change the account holder to [Mark Evans](name)"
      - "put the account in the name of [Sara Cho](name), billing address [22 Sejong-daero](address)"
      - "transfer the account to [Tom Lee](name) with the address [8 Hoenamu-ro](address)"
    params:
      name: {type: text, max_length: 40, names: [이름, name]}
      address: {type: text, optional: true, names: [주소, address]}
  technician_note:
    description: Leave a note for the visiting technician
    patterns: ["기사[님]에게 {note}라고 (전하다|남기다)", "tell [the] technician {note}"]
    examples:
      - "기사님께 [벨 누르지 마세요](note)라고 전해 주세요"
      - "방문 메모: [계량기는 뒷마당에 있어요](note)"
      - "기사님한테 '[도착 전에 전화 주세요](note)'라고 메모 남겨줘"
      - "tell the technician [the gate is open](note)"
      - "note for the engineer: [use the side door](note)"
      - "leave a note for the technician saying [we have a dog](note)"
    params:
      note: {type: text, max_length: 200, names: [메모, note]}
ignore: [안녕하세요, 수고하세요, 요금이 너무 비싸네요, 감사합니다, hi there, thank you, prices keep going up]
