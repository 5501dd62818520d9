$schema: spec.schema.json
version: 1
locale: ko-KR
timezone: Asia/Seoul
confidence: 0.9
trust_llm: false
encoding: cp949
day_parts: {evening: "17:00-21:00"}
state: {balance: 100000, guests: [김민수, 이서연]}

lexicons:
  drink: drinks.csv
  size: [small, large]
  room: {main_hall: [강당], studio: [스튜디오]}
synonyms:
  - [주문하다, 시키다]
rules:
  order: (주문하다|order)

commands:
  order:
    description: Order a drink
    patterns:
      - "[{size}] {drink} [{cups}잔] <order>"
      - (iced {iced=true};{drink}) <order>
    examples:
      - "[라떼](drink) [차갑게](iced=true) 주문해줘"
    params:
      drink: {type: choice, lexicon: drink, open: true, regex: "^[a-z]+$", description: A drink}
      size: {type: choice, lexicon: size, default: small, fuzzy: false}
      cups: {type: integer, min: 1, max: 9, default: 1, names: [수량, cups]}
      iced: {type: boolean, optional: true}
    reply: {ko: "{drink}을(를) 주문합니다.", en: "Ordering {drink}."}

  book:
    examples:
      - "[내일 3시](start) [강당](room) 예약해줘"
      - book the [studio](room) [tomorrow at 3pm](start)
    params:
      room: {type: choice, lexicon: room, ask: Which room?}
      start: {type: datetime, prefer: future, min: now, max: in 30 days, ask_meridiem: true}
    confirm: true

  pay:
    patterns: ["pay {amount} [to] {guest}"]
    params:
      amount: {type: money, currency: KRW, min: 1000}
      guest: {type: choice, lexicon: state.guests}
    checks:
      - guest in state.guests
      - {that: sum(amount) <= state.balance, else: The balance is too low.}
    roles: [owner]
    llm: false

  note:
    description: Leave a note for the staff
    free_text: true
    trust_llm: true
    params:
      title: {type: text, max_length: 40, optional: true}
      tags: {type: choice, values: [urgent, later], list: true, optional: true}
      width: {type: number, unit: cm, optional: true}
      day: {type: date, prefer: past, optional: true}
      hour: {type: time, optional: true}
      due: {type: datetime, default_time: "09:00", optional: true}
      period: {type: interval, optional: true}
      length: {type: duration, max: 4 hours, optional: true}
      repeat: {type: recurrence, optional: true}
      email: {type: email, optional: true}
      url: {type: url, optional: true}
      phone: {type: phone, optional: true}
      ip: {type: ip, optional: true}

ignore:
  - 점심 뭐 먹지

channels:
  desk: {commands: [order, book, pay], default: note}
