version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  drink: {lager: [라거], stout: [흑맥주], cola: [콜라, coke]}
  snack: {fries: [감자튀김], nachos: [나초], olives: [올리브]}

commands:
  order:
    examples:
      - "[3](table)번 테이블 [라거](drink) [두](count) 잔 주세요"
      - "[7](table)번 테이블 [콜라](drink) 주문이요"
      - "[two](count) [lagers](drink) for table [4](table)"
      - get table [6](table) a [stout](drink)
    params:
      table: {type: integer, min: 1, max: 30, names: [테이블, table]}
      drink: {type: choice, lexicon: drink}
      count: {type: integer, min: 1, max: 20, default: 1}
  show_bill:
    examples: ["[3](table)번 테이블 얼마 나왔어?", "what's the bill for table [5](table)?"]
    params:
      table: {type: integer, min: 1, max: 30, names: [테이블, table]}
  cook:
    examples: ["주방에 [나초](snack) 만들어 줘", "have the kitchen cook [fries](snack)"]
    params:
      snack: {type: choice, lexicon: snack, ask: {en: "Olives, fries or nachos?"}}
  leave_note:
    examples: ["leave a note saying [the tap is leaking](text)", "note: [we are out of ice](text)", leave a note]
    params:
      text: {type: text}
