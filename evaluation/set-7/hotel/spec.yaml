# Room service and front desk for the guests of one hotel. The host knows the guest's room.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  dish:
    club_sandwich: [클럽 샌드위치, 샌드위치, sandwich]
    cheeseburger: [치즈버거, 햄버거, 버거, burger]
    caesar_salad: [시저 샐러드, 샐러드, salad]
    pizza: [피자, 마르게리타, margherita]
    steak: [스테이크, 안심 스테이크]
    bibimbap: [비빔밥]
    abalone_porridge: [전복죽]
    coffee: [커피, 아메리카노, americano]
    orange_juice: [오렌지 주스]
    beer: [맥주, 생맥주]
  amenity:
    towel: [수건, 타월, 타올, bath towel]
    water: [생수, 물, bottled water]
    pillow: [베개]
    blanket: [이불, 담요, duvet]
    toothbrush: [칫솔, dental kit]
    shampoo: [샴푸]
    slippers: [슬리퍼]
    bathrobe: [가운, 목욕 가운, robe]
    charger: [충전기, phone charger]
  fixture:
    air_conditioner: [에어컨, AC, aircon]
    heater: [난방, 히터, heating]
    tv: [티비, 텔레비전, television]
    wifi: [와이파이, 인터넷, wi-fi, internet]
    shower: [샤워기]
    toilet: [변기]
    fridge: [냉장고, refrigerator]
    safe: [금고]

synonyms:
  - [가져다주다, 갖다주다, 보내주다, bring, send]
  - [주문하다, 시키다, order]
  - [모닝콜, 웨이크업 콜, wake-up call, wake up call]
  - [체크아웃, 퇴실, checkout, check-out]
  - [방, 객실, room]
  - [영수증, 인보이스, receipt, invoice]
  - [택시, taxi, cab]

commands:
  order_food:
    description: Order food or a drink to the room
    confirm: true
    patterns:
      - "[룸서비스] [{at}] {dish} [{quantity}] (주문하다|가져다주다|주다)"
      - "(order|bring) [me] [{quantity}] {dish} [at {at}]"
    examples:
      - "[클럽 샌드위치](dish) [2개](quantity) 주문할게요"
      - "룸서비스로 [비빔밥](dish) 부탁드려요"
      - "[커피](dish) [두 잔](quantity) 방으로 갖다주세요"
      - "[저녁 7시](at)에 [스테이크](dish) [하나](quantity) 주세요"
      - "I'd like to order a [cheeseburger](dish)"
      - "can I get [two](quantity) [beers](dish) at [9pm](at)?"
    params:
      dish: {type: choice, lexicon: dish, names: [메뉴, dish], ask: {ko: "어떤 메뉴로 하시겠어요?", en: "What would you like?"}}
      quantity: {type: integer, min: 1, max: 10, default: 1, names: [수량, quantity]}
      at: {type: datetime, min: now, optional: true, names: [시간, time]}

  request_amenity:
    description: Bring towels, water or other supplies to the room
    patterns:
      - "{item} [{quantity}] [더] (가져다주다|주다|필요하다)"
      - "(bring|need) [me] [{quantity}] [more|extra] {item}"
    examples:
      - "[수건](item) [2장](quantity) 더 갖다주세요"
      - "[생수](item) [세 병](quantity) 부탁드립니다"
      - "[칫솔](item)이 필요해요"
      - "방에 [베개](item) [하나](quantity) 추가해 주세요"
      - "please send [3](quantity) extra [towels](item) to my room"
      - "could I have a [blanket](item)?"
    params:
      item: {type: choice, lexicon: amenity, names: [물품, item]}
      quantity: {type: integer, min: 1, max: 6, default: 1, names: [수량, quantity]}

  wake_up_call:
    description: Ring the room at a given time
    patterns:
      - "{at} (모닝콜 [하다|예약하다]|깨우다)"
      - "([set|book] wake-up call [for|at]|wake me [up] [at]) {at}"
    examples:
      - "[내일 아침 7시](at)에 모닝콜 해주세요"
      - "[오전 6시 반](at) 모닝콜 부탁드려요"
      - "[금요일 8시](at)에 깨워 주세요"
      - "I need a wake-up call at [6am tomorrow](at)"
      - "wake me up at [7:15 am](at)"
    params:
      at: {type: datetime, min: now, names: [시각, time], ask: {ko: "몇 시에 전화드릴까요?", en: "At what time?"}}

  late_checkout:
    description: Check out later than 11:00, for a fee
    confirm: true
    patterns:
      - "[레이트] 체크아웃 {time} [연장하다|늦추다|신청하다]"
      - "(late checkout|extend [my] checkout) (until|to|at) {time}"
    examples:
      - "체크아웃 [오후 1시](time)로 늦춰 주세요"
      - "[14시](time)까지 레이트 체크아웃 신청할게요"
      - "퇴실 시간 [오후 3시](time)로 연장 가능할까요?"
      - "late checkout until [2pm](time) please"
      - "can I check out at [1:30 pm](time)?"
    params:
      time: {type: time, min: "12:00", max: "18:00", names: [시각, time]}

  do_not_disturb:
    description: Turn the room's do-not-disturb sign on or off
    patterns:
      - "방해 금지 [모드] {on}"
      - "[turn|switch] ({on};DND)"
    examples:
      - "방해 금지 [켜 주세요](on=true)"
      - "방해 금지 모드 [설정해줘](on=true)"
      - "방해 금지 [해제해 주세요](on=false)"
      - "turn [on](on=true) do not disturb"
      - "switch DND [off](on=false)"
    params:
      on: {type: boolean, names: [상태, state]}

  report_fault:
    description: Report something in the room that does not work
    patterns:
      - "{fixture} (고장나다|고치다|수리하다)"
      - "({fixture} is broken|fix {fixture})"
    examples:
      - "[에어컨](fixture)이 고장 났어요"
      - "[티비](fixture)가 안 나와요"
      - "[와이파이](fixture)가 안 돼요"
      - "[변기](fixture)가 막혔어요"
      - "[샤워기](fixture) 좀 고쳐 주세요"
      - "the [heater](fixture) isn't working"
      - "can someone fix the [safe](fixture)?"
    params:
      fixture: {type: choice, lexicon: fixture, names: [시설, fixture]}

  book_taxi:
    description: Call a taxi to the hotel entrance
    confirm: true
    patterns:
      - "[{at}] {destination} [가는] 택시 (부르다|예약하다|잡다)"
      - "(book|call|get) [me] taxi to {destination} [[at|for] {at}]"
    examples:
      - "[내일 오전 9시](at)에 [인천공항](destination) 가는 택시 예약해 주세요"
      - "[서울역](destination)까지 택시 불러줘"
      - "[오후 5시](at) [코엑스](destination)로 택시 잡아 주세요, [3명](passengers)이에요"
      - "book a taxi to [Gimpo Airport](destination) for [tomorrow at 8am](at)"
      - "call me a cab to [Itaewon](destination) for [2 people](passengers)"
    params:
      destination: {type: text, max_length: 40, names: [목적지, destination], ask: {ko: "어디로 가시나요?", en: "Where to?"}}
      at: {type: datetime, min: now, optional: true, names: [시간, time]}
      passengers: {type: integer, min: 1, max: 6, optional: true, names: [인원, passengers]}

  email_receipt:
    description: Email the receipt for the stay
    patterns:
      - "영수증 {email} (보내다|발송하다)"
      - "(email|send) [me] [my] receipt to {email}"
    examples:
      - "영수증 [guest@example.com](email)으로 보내주세요"
      - "[minji@example.net](email)로 인보이스 발송 부탁드립니다"
      - "숙박 영수증 메일로 받고 싶어요, [hong@example.org](email)"
      - "email my receipt to [sam@example.com](email)"
      - "send the invoice to [billing@example.org](email)"
    params:
      email: {type: email, names: [이메일, email]}

ignore: [안녕하세요, 감사합니다, 잘 먹었습니다, 방이 좋네요, 조식 몇 시부터예요, 수영장 몇 층이에요, thank you, good morning, "where is the gym?"]
