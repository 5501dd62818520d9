# A retail bank's chat assistant.
version: 1
locale: ko-KR
timezone: Asia/Seoul

state:
  transfer_limit: 3000000

lexicons:
  account:
    checking: [입출금, 입출금 통장, 월급 통장, checking account]
    savings: [적금, 저축, 적금 통장, savings account]
    emergency: [비상금, 비상금 통장, emergency fund]
  payee:
    mom: [엄마, 어머니, mother]
    dad: [아빠, 아버지, father]
    landlord: [집주인]
    kim_minsu: [김민수, 민수, Minsu]
    lee_jiwon: [이지원, Jiwon]
    sarah: [세라]
  card:
    debit: [체크카드, debit card]
    credit: [신용카드, credit card]
  currency:
    USD: [달러, 미국 달러, dollar]
    JPY: [엔화, 엔, yen]
    EUR: [유로, euro]
    CNY: [위안, 위안화, yuan]

synonyms:
  - [잔액, 잔고, balance]
  - [송금, 이체, transfer]
  - [계좌, 통장, account]

commands:
  check_balance:
    description: Show the balance of an account
    patterns:
      - "[{account}] 잔액 [조회하다|알려주다|확인하다]"
    examples:
      - 잔액 알려줘
      - "[적금](account) 잔고 조회"
      - "[비상금 통장](account)에 얼마 있어?"
      - "what's my [savings](account) balance?"
      - check my balance
    params:
      account: {type: choice, lexicon: account, default: checking, names: [계좌, account]}

  transfer:
    description: Send money to a saved payee
    confirm: true
    patterns:
      - "{to}에게 {amount} (보내다|송금하다)"
      - "(send|transfer) {amount} to {to}"
    examples:
      - "[엄마](to)한테 [10만원](amount) 보내줘"
      - "[김민수](to)에게 [35,000원](amount) 송금해 주세요"
      - "[비상금 통장](from)에서 [집주인](to)한테 [50만 원](amount) 이체"
      - "send [20,000 won](amount) to [Sarah](to)"
      - "transfer [100000 won](amount) to [dad](to) from [savings](from)"
    params:
      to: {type: choice, lexicon: payee, names: [받는 분, payee]}
      amount: {type: money, currency: KRW, min: 1, names: [금액, amount]}
      from: {type: choice, lexicon: account, default: checking, names: [출금 계좌, account]}
    checks:
      - that: sum(amount) <= state.transfer_limit
        else: {ko: "이체 한도를 넘습니다.", en: "That is over your transfer limit."}

  list_transactions:
    description: List the transactions of a period
    patterns:
      - "{period} [{account}] [거래] 내역 [보여주다|조회하다]"
    examples:
      - "[이번 달](period) 거래 내역 보여줘"
      - "[어제](period) [적금](account) 내역 조회해줘"
      - "[지난주](period) 이용 내역 알려 주세요"
      - "show my transactions for [last month](period)"
      - "[savings](account) history for [this week](period)"
    params:
      period: {type: interval, prefer: past, names: [기간, period]}
      account: {type: choice, lexicon: account, default: checking}

  freeze_card:
    description: Block a card so that it cannot be used
    confirm: true
    patterns:
      - "{card} (정지하다|분실 신고)"
      - "(freeze|block) [my] {card}"
    examples:
      - "[체크카드](card) 정지해줘"
      - "[신용카드](card) 분실 신고할게요"
      - "freeze my [debit card](card)"
      - "report my [credit card](card) as lost"
    params:
      card: {type: choice, lexicon: card, ask: {ko: "어느 카드인가요?", en: "Which card?"}}

  set_card_limit:
    description: Set the daily spending limit of a card
    roles: [verified]
    examples:
      - "[체크카드](card) 한도 [50만원](limit)으로 바꿔줘"
      - "[신용카드](card) 일일 한도를 [200만 원](limit)으로 올려 주세요"
      - "[체크카드](card) 하루 한도 [300,000원](limit)으로 설정"
      - "set my [credit card](card) limit to [1,000,000 won](limit)"
      - "lower the daily limit on my [debit card](card) to [200000 won](limit)"
    params:
      card: {type: choice, lexicon: card}
      limit: {type: money, currency: KRW, min: 10000, max: 10000000, names: [한도, limit]}

  exchange_rate:
    description: Show today's exchange rate of a currency
    patterns:
      - "{currency} 환율 [알려주다]"
    examples:
      - "[달러](currency) 환율 알려줘"
      - "오늘 [엔화](currency) 얼마야?"
      - "what's the [euro](currency) exchange rate?"
      - "[yen](currency) rate today"
    params:
      currency: {type: choice, lexicon: currency, names: [통화, currency]}

  call_agent:
    description: Hand the chat to a human agent
    examples: [상담원 연결해줘, 상담사랑 통화하고 싶어요, 직원 바꿔 주세요, connect me to an agent, I want to talk to a human]

ignore: [감사합니다, 안녕하세요, 돈이 없네, 월급 들어왔다, thank you, hello]
