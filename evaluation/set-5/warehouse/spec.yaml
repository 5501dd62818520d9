# Stock keeping for a warehouse team.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  item:
    water: [생수, bottled water]
    rice: [쌀]
    ramen: [라면]
    detergent: [세제]
    tissue: [휴지, 화장지, toilet paper]
    battery: [건전지, 배터리]
    gloves: [장갑]
  zone:
    receiving: [입고장, receiving area]
    main_rack: [메인 랙, 주 선반]
    mezzanine: [메자닌, 복층]
    packing: [포장대, 포장 구역, packing area]
  room:
    chiller: [냉장실, 냉장 창고, cold room]
    freezer: [냉동실, 냉동 창고]

synonyms:
  - [재고, stock, inventory]
  - [도크, 하역장, dock]

commands:
  check_stock:
    description: Tell how many of an item are in stock
    patterns:
      - "{item} 재고 [확인하다|알려주다]"
      - "[check] stock [of] {item}"
    examples:
      - "[생수](item) 재고 알려줘"
      - "[라면](item) 몇 개 남았어?"
      - "[세제](item) 수량 조회"
      - "check the stock of [rice](item)"
      - "how many [gloves](item) do we have?"
    params:
      item: {type: choice, lexicon: item, names: [품목, item]}

  receive:
    description: Add goods that have come in to the stock
    patterns:
      - "{item} {quantity} 입고 [처리하다|등록하다]"
      - "receive {quantity} [box of] {item}"
    examples:
      - "[생수](item) [200개](quantity) 입고 처리해줘"
      - "[휴지](item) [40](quantity)박스 입고 등록"
      - "[라면](item) [120개](quantity) 입고, 유통기한 [11월 30일](expires)"
      - "receive [50](quantity) boxes of [detergent](item)"
      - "book in [300](quantity) [batteries](item) expiring [December 31](expires)"
    params:
      item: {type: choice, lexicon: item, names: [품목, item]}
      quantity: {type: integer, min: 1, max: 10000, names: [수량, quantity]}
      expires: {type: date, optional: true, names: [유통기한, expiry]}

  ship:
    description: Take goods out of the stock for shipping
    patterns:
      - "{item} {quantity} 출고 [처리하다]"
      - "ship [out] {quantity} [box of] {item}"
    examples:
      - "[쌀](item) [30개](quantity) 출고해줘"
      - "[장갑](item) [15](quantity)박스 출고 처리"
      - "주문 [SO-1042](order) [세제](item) [60개](quantity) 내보내 주세요"
      - "ship [25](quantity) boxes of [ramen](item)"
      - "send out [80](quantity) [batteries](item) for order [SO-2207](order)"
    params:
      item: {type: choice, lexicon: item, names: [품목, item]}
      quantity: {type: integer, min: 1, max: 10000, names: [수량, quantity]}
      order: {type: text, regex: "SO-[0-9]{4}", optional: true, names: [주문, 주문번호, order]}

  move_stock:
    description: Move goods from one zone to another
    patterns:
      - "{item} {quantity} {from}에서 {to}로 (옮기다|이동하다)"
      - "move {quantity} {item} from {from} to {to}"
    examples:
      - "[생수](item) [50개](quantity) [입고장](from)에서 [메인 랙](to)으로 옮겨줘"
      - "[복층](from)에서 [포장대](to)로 [휴지](item) [10](quantity)박스 이동"
      - "[메인 랙](from)에 있는 [쌀](item) [20개](quantity) [포장 구역](to)으로 보내줘"
      - "move [40](quantity) [gloves](item) from [receiving](from) to the [mezzanine](to)"
      - "transfer [12](quantity) boxes of [ramen](item) to [packing](to) from the [main rack](from)"
    params:
      item: {type: choice, lexicon: item, names: [품목, item]}
      quantity: {type: integer, min: 1, max: 10000, names: [수량, quantity]}
      from: {type: choice, lexicon: zone, names: [출발 구역, source]}
      to: {type: choice, lexicon: zone, names: [도착 구역, destination]}
    checks:
      - that: from != to
        else: {ko: 같은 구역으로는 옮길 수 없습니다., en: The two zones are the same.}

  write_off:
    description: Write goods off as unusable
    roles: [supervisor]
    confirm: true
    patterns:
      - "{item} {quantity} 폐기 [처리하다]"
      - "write off {quantity} {item}"
    examples:
      - "[라면](item) [8개](quantity) 폐기 처리해줘"
      - "[세제](item) [3](quantity)박스 손실 처리"
      - "[건전지](item) [20개](quantity) 폐기 등록해 주세요"
      - "write off [6](quantity) boxes of [tissue](item)"
      - "scrap [14](quantity) [batteries](item)"
    params:
      item: {type: choice, lexicon: item, names: [품목, item]}
      quantity: {type: integer, min: 1, max: 500, names: [수량, quantity]}

  book_dock:
    description: Reserve a loading dock for a truck
    patterns:
      - "{at} {dock} 도크 예약하다"
      - "(book|reserve) dock {dock} {at}"
    examples:
      - "[내일 오전 9시](at) [2](dock)번 도크 예약해줘"
      - "[금요일 14시](at)에 하역장 [4](dock)번 잡아줘"
      - "도크 [1](dock) [오늘 오후 5시](at) 배정해 주세요"
      - "book dock [3](dock) for [tomorrow at 8am](at)"
      - "reserve dock [5](dock) on [Monday at 1pm](at)"
    params:
      dock: {type: integer, min: 1, max: 6, names: [도크, dock]}
      at: {type: datetime, min: now, names: [시각, time]}

  set_temperature:
    description: Set the temperature of a cold room
    patterns:
      - "{room} [온도] {degrees} (맞추다|설정하다)"
      - "set {room} [temperature] to {degrees}"
    examples:
      - "[냉장실](room) [4도](degrees)로 맞춰줘"
      - "[냉동 창고](room) 온도 [영하 18도](degrees)로 설정"
      - "[냉동실](room) [-20도](degrees)로 내려 주세요"
      - "set the [chiller](room) to [3 degrees](degrees)"
      - "change the [freezer](room) temperature to [-22](degrees)"
    params:
      room: {type: choice, lexicon: room, names: [창고, room]}
      degrees: {type: number, unit: degC, min: -30, max: 10, names: [온도, temperature]}

  movement_history:
    description: List what came in and went out in a period
    patterns:
      - "{period} [{item}] 입출고 (내역|기록) [보여주다]"
      - "[show] [{item}] (movement|history) [for] {period}"
    examples:
      - "[어제](period) 입출고 내역 보여줘"
      - "[지난달](period) [쌀](item) 입출고 기록 조회"
      - "[이번 주](period) [생수](item) 재고 변동 알려줘"
      - "show stock movements for [last week](period)"
      - "[detergent](item) history for [March](period)"
    params:
      period: {type: interval, prefer: past, names: [기간, period]}
      item: {type: choice, lexicon: item, optional: true, names: [품목, item]}

ignore: [수고 많으셨습니다, 잠깐 쉬었다 합시다, 넵, copy that, good job team]
