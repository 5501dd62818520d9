# A burger shop's ordering bot. An order is a list of line items, each with its own count, size and toppings.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  dish:
    bulgogi_burger: [불고기버거]
    cheeseburger: [치즈버거]
    shrimp_burger: [새우버거]
    chicken_burger: [치킨버거]
    fries: [감자튀김, 감튀]
    onion_rings: [어니언링]
    cola: [콜라, coke]
    lemonade: [레모네이드]
    milkshake: [밀크셰이크, 밀크쉐이크, shake]
  size: {regular: [레귤러, 보통], large: [라지, 큰 거]}
  topping:
    cheese: [치즈]
    bacon: [베이컨]
    pickles: [피클, pickle]
    onions: [양파, onion]
    tomato: [토마토]
    ice: [얼음]

commands:
  order:
    examples:
      - "[[불고기버거](dish) [두](quantity) 개](items)랑 [[콜라](dish) [라지](size) [한](quantity) 잔](items) 주세요"
      - "[[치즈버거](dish) [피클](without) 빼고 [베이컨](extra) 추가해서 [하나](quantity)](items) [포장](service)이요"
      - "[[새우버거](dish) [3](quantity)개](items) [6시](pickup)에 주문할게요"
      - can I get [[two](quantity) [cheeseburgers](dish) with no [onions](without)](items) and [[a](quantity) [large](size) [cola](dish)](items)
      - I'd like [[a](quantity) [chicken burger](dish) with [bacon](extra)](items) [to go](service)
      - "[[one](quantity) [lemonade](dish) with extra [ice](extra)](items) please"
    params:
      items:
        type: object
        list: true
        shorthands:
          불버: {dish: bulgogi_burger}
          왕감자: {dish: fries, size: large}
        params:
          dish: {type: choice, lexicon: dish, names: [메뉴, dish]}
          quantity: {type: integer, min: 1, max: 30, default: 1, names: [수량, quantity]}
          size: {type: choice, lexicon: size, optional: true, names: [사이즈, size]}
          extra: {type: choice, lexicon: topping, list: true, optional: true, names: [추가, extra]}
          without: {type: choice, lexicon: topping, list: true, optional: true, names: [제외, without]}
      service: {type: choice, values: {takeaway: [포장, to go], eat_in: [매장, for here]}, optional: true}
      pickup: {type: datetime, optional: true}
      deliver_to: {type: address, optional: true}
  remove:
    examples: ["[콜라](dish) 빼주세요", "[감자튀김](dish) 취소해 주세요", "remove the [fries](dish)"]
    params:
      dish: {type: choice, lexicon: dish}
  pay:
    examples: ["[카드](method)로 결제할게요", "[현금](method)으로 계산할게요", "pay by [card](method)"]
    params:
      method: {type: choice, values: {card: [카드], cash: [현금]}}
