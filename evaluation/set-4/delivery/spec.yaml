# A parcel carrier's customer chat.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  spot:
    front_door: [문 앞, 현관, 현관 앞, doorstep]
    security_office: [경비실, security desk]
    locker: [택배함, 무인택배함, parcel locker]
    convenience_store: [편의점]
  zone:
    domestic: [국내, 내륙]
    jeju: [제주, 제주도]
    japan: [일본]
    usa: [미국, the US, United States]
  issue:
    damaged: [파손, broken, damage]
    lost: [분실, missing]
    misdelivered: [오배송, wrong address]

synonyms:
  - [택배, 소포, 물건, parcel, package]
  - [송장, 송장번호, 운송장, tracking number]
  - [수거, 픽업, 방문 접수, pickup]

commands:
  track:
    description: Tell where a parcel is
    patterns:
      - "[송장] {parcel} [배송] 조회하다"
      - "track [parcel] {parcel}"
    examples:
      - "[KD482913](parcel) 배송 조회해줘"
      - "송장번호 [KD105772](parcel) 지금 어디야?"
      - "[KD900124](parcel) 언제 도착해요"
      - "track [KD331085](parcel)"
      - "where is my package [KD726401](parcel)?"
    params:
      parcel: {type: text, regex: "KD[0-9]{6}", names: [송장번호, tracking number]}

  reschedule:
    description: Change the day a parcel is delivered
    patterns:
      - "{parcel} [배송일] {day}로 (바꾸다|변경하다)"
      - "(reschedule|move) {parcel} to {day}"
    examples:
      - "[KD482913](parcel) 배송일 [금요일](day)로 바꿔줘"
      - "[KD209318](parcel) [모레](day) 받을게요"
      - "[KD551027](parcel) [4월 20일](day)에 배송해 주세요"
      - "reschedule [KD331085](parcel) to [Monday](day)"
      - "deliver [KD614750](parcel) [tomorrow](day) instead"
    params:
      parcel: {type: text, regex: "KD[0-9]{6}", names: [송장번호, tracking number]}
      day: {type: date, min: today, max: in 30 days, names: [배송일, delivery date]}

  set_drop_spot:
    description: Choose where the driver leaves parcels
    patterns:
      - "[택배] {spot}에 (두다|놓다|맡기다)"
      - "leave [parcel] (at|in) {spot}"
    examples:
      - "택배 [문 앞](spot)에 놔주세요"
      - "[경비실](spot)에 맡겨 주세요"
      - "[KD482913](parcel) 수령 장소 [택배함](spot)으로 변경"
      - "leave my parcels at the [front door](spot)"
      - "put [KD331085](parcel) in the [locker](spot)"
    params:
      spot: {type: choice, lexicon: spot, names: [수령 장소, place]}
      parcel: {type: text, regex: "KD[0-9]{6}", optional: true, names: [송장번호, tracking number]}

  request_pickup:
    description: Have a driver collect boxes to send
    confirm: true
    patterns:
      - "{at} [{boxes} 박스] 수거 (신청하다|예약하다)"
      - "(book|schedule) pickup [for {boxes} box] {at}"
    examples:
      - "[내일 오전 10시](at)에 수거 신청할게요"
      - "[금요일 오후 3시](at) [2](boxes)박스 픽업 예약"
      - "상자 [3개](boxes) [모레 11시](at)에 가지러 와 주세요"
      - "schedule a pickup [tomorrow at 2pm](at)"
      - "please collect [4](boxes) boxes on [Monday at 9am](at)"
    params:
      at: {type: datetime, min: now, names: [방문 시각, time]}
      boxes: {type: integer, min: 1, max: 20, default: 1, names: [박스, boxes]}

  quote:
    description: Give the price of sending a parcel
    patterns:
      - "[{zone}] {weight} (배송비|요금) [알려주다]"
      - "(price|quote) for {weight} [to {zone}]"
    examples:
      - "[5kg](weight) 배송비 얼마예요?"
      - "[제주도](zone)로 [2킬로](weight) 보내면 요금이 얼마야"
      - "[일본](zone) [10kg](weight) 택배 견적 알려줘"
      - "how much to send [3 kg](weight) to [Japan](zone)?"
      - "shipping cost for a [12kg](weight) parcel"
    params:
      weight: {type: number, unit: kg, min: 0.1, max: 30, names: [무게, weight]}
      zone: {type: choice, lexicon: zone, default: domestic, names: [지역, destination]}

  change_phone:
    description: Change the number the driver calls
    patterns:
      - "(연락처|전화번호) {phone}로 (바꾸다|변경하다)"
      - "(change|update) [my] (phone|number) to {phone}"
    examples:
      - "연락처 [010-5550-1234](phone)로 바꿔줘"
      - "받는 사람 전화번호 [01055507788](phone)로 수정해 주세요"
      - "기사님 연락은 [010-5550-9012](phone)로 주세요"
      - "change my phone number to [010-5550-3456](phone)"
      - "my new contact number is [010-5550-6677](phone)"
    params:
      phone: {type: phone, names: [연락처, phone number]}

  file_claim:
    description: File a claim for a damaged, lost or misdelivered parcel
    patterns:
      - "{parcel} {issue} (신고하다|접수하다)"
      - "report {parcel} [as] {issue}"
    examples:
      - "[KD482913](parcel) [파손](issue) 접수해 주세요"
      - "[분실](issue) 신고합니다 송장 [KD770013](parcel)"
      - "[KD128840](parcel) [파손](issue) 보상 [3만원](amount) 청구할게요"
      - "report [KD331085](parcel) as [lost](issue)"
      - "file a claim of [45,000 won](amount) for [damaged](issue) parcel [KD560291](parcel)"
    params:
      parcel: {type: text, regex: "KD[0-9]{6}", names: [송장번호, tracking number]}
      issue: {type: choice, lexicon: issue, names: [사고 유형, issue]}
      amount: {type: money, currency: KRW, max: 500000, optional: true, names: [보상액, amount]}

  call_agent:
    description: Hand the chat to a human agent
    patterns:
      - "상담원 연결하다"
      - "(talk|speak) to (agent|human)"
    examples: [상담원 연결해줘, 직원이랑 이야기하고 싶어요, 상담사 바꿔 주세요, talk to an agent, I need a human]

ignore: [잘 받았습니다, 기사님 감사해요, 안녕하세요, got it thanks, hello]
