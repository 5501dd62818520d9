# The customer chat of a small pharmacy chain.
version: 1
locale: ko-KR
timezone: Asia/Seoul
state:
  prescriptions: [metformin, amlodipine, atorvastatin, levothyroxine, omeprazole]

lexicons:
  drug:
    metformin: [메트포르민, 당뇨약]
    amlodipine: [암로디핀, 혈압약, blood pressure pills]
    atorvastatin: [아토르바스타틴, 리피토, 고지혈증약, lipitor]
    levothyroxine: [씬지로이드, 갑상선약, synthroid]
    omeprazole: [오메프라졸, 위장약]
    amoxicillin: [아목시실린, 항생제]
    acetaminophen: [타이레놀, 아세트아미노펜, tylenol]
    ibuprofen: [이부프로펜, 애드빌, advil]
    cetirizine: [지르텍, 알레르기약, zyrtec]
  branch:
    mapo: [마포, 마포점]
    jamsil: [잠실, 잠실점]
    pangyo: [판교, 판교점]
    ilsan: [일산, 일산점]

synonyms:
  - [리필, 재조제, refill]
  - [재고, stock]
  - [알림, 리마인더, reminder]
  - [픽업, 수령, pickup]
  - [처방전, 처방, prescription]

commands:
  request_refill:
    description: Order a refill of a prescribed medicine
    patterns:
      - "{drug} [{packs} (통|팩)] 리필 [신청하다|하다]"
      - "refill [my] {drug}"
    examples:
      - "[혈압약](drug) 리필해줘"
      - "[메트포르민](drug) [2](packs)통 재조제 신청합니다"
      - "[위장약](drug) 다시 지어 주세요"
      - "[리피토](drug) [세](packs) 통 리필 부탁드려요"
      - "refill my [synthroid](drug)"
      - "I need a refill of [metformin](drug), [2](packs) packs"
    params:
      drug: {type: choice, lexicon: drug, names: [약, medicine], ask: {ko: "어떤 약인가요?", en: "Which medicine?"}}
      packs: {type: integer, min: 1, max: 6, default: 1, names: [수량, packs]}
    checks:
      - that: drug in state.prescriptions
        else: {ko: "{drug} 처방 기록이 없습니다.", en: "You have no prescription for {drug}."}

  cancel_refill:
    description: Cancel a refill order
    confirm: true
    patterns:
      - "{rx} [리필] 취소하다"
      - "cancel [refill] {rx}"
    examples:
      - "[RX10442](rx) 리필 취소해줘"
      - "[RX88120](rx) 신청한 거 취소할게요"
      - "cancel refill [RX30917](rx)"
      - "please cancel my order [RX55003](rx)"
    params:
      rx: {type: text, regex: "^RX[0-9]{5}$", names: [접수번호, order number]}

  refill_status:
    description: Tell whether a refill is ready
    patterns:
      - "{rx} (상태|진행 상황) [알려주다|확인하다]"
      - "[check] status of {rx}"
    examples:
      - "[RX10442](rx) 조제 다 됐나요?"
      - "[RX20981](rx) 진행 상황 알려줘"
      - "[RX77310](rx) 준비됐어요?"
      - "is [RX30917](rx) ready?"
      - "what's the status of [RX41200](rx)"
    params:
      rx: {type: text, regex: "^RX[0-9]{5}$", names: [접수번호, order number]}

  check_stock:
    description: Tell whether a medicine is in stock
    patterns:
      - "[{branch}] {drug} 재고 [있다|확인하다]"
      - "is {drug} in stock [at {branch}]"
    examples:
      - "[타이레놀](drug) 재고 있나요?"
      - "[마포점](branch)에 [지르텍](drug) 있어요?"
      - "[판교](branch) [이부프로펜](drug) 재고 확인해줘"
      - "do you have [advil](drug)?"
      - "check stock of [zyrtec](drug) at [Jamsil](branch)"
    params:
      drug: {type: choice, lexicon: drug, names: [약, medicine]}
      branch: {type: choice, lexicon: branch, optional: true, names: [지점, branch]}

  set_dose_reminder:
    description: Set a repeating reminder to take a medicine
    patterns:
      - "{schedule} {drug} [{dose}] [복용] 알림 [설정하다|맞추다]"
      - "remind me to take [{dose}] {drug} {schedule}"
    examples:
      - "[매일 아침 8시](schedule)에 [혈압약](drug) 알림 맞춰줘"
      - "[매일 저녁 7시](schedule) [메트포르민](drug) [500mg](dose) 복용 알림 설정"
      - "[평일 오후 1시](schedule)에 [위장약](drug) 먹으라고 알려줘"
      - "remind me to take [lipitor](drug) [every day at 9pm](schedule)"
      - "set a reminder for [200 mg](dose) of [ibuprofen](drug) [every Monday at 8am](schedule)"
    params:
      drug: {type: choice, lexicon: drug, names: [약, medicine]}
      schedule: {type: recurrence, names: [복용 시간, schedule], ask: {ko: "언제마다 알려 드릴까요?", en: "How often?"}}
      dose: {type: number, unit: mg, min: 0.01, max: 2000, optional: true, names: [용량, dose]}

  snooze_reminder:
    description: Put off the reminder that is ringing
    patterns:
      - "알림 {length} (미루다|연기하다)"
      - "snooze [the] [reminder] [for] {length}"
    examples:
      - "알림 [10분](length) 미뤄줘"
      - "복용 알림 [한 시간](length)만 연기해 주세요"
      - "snooze for [15 minutes](length)"
      - "put off the reminder for [an hour](length)"
    params:
      length: {type: duration, min: 5 minutes, max: 4 hours, names: [시간, length]}

  schedule_pickup:
    description: Book a time to collect the medicine
    patterns:
      - "{at} [{branch}] 픽업 [예약하다]"
      - "(book|schedule) [a] pickup [for] {at} [at {branch}]"
    examples:
      - "[내일 오후 3시](at)에 픽업 예약해줘"
      - "[금요일 11시](at)에 [잠실점](branch)에서 수령할게요"
      - "[모레 오전 10시](at)에 약 찾으러 갈게요"
      - "book a pickup for [tomorrow at 5pm](at)"
      - "I'll pick it up [Saturday at 10am](at) at [Mapo](branch)"
    params:
      at: {type: datetime, min: now, max: in 14 days, names: [수령 시각, time]}
      branch: {type: choice, lexicon: branch, optional: true, names: [지점, branch]}

  transfer_prescription:
    description: Move the customer's prescriptions from one branch to another
    confirm: true
    patterns:
      - "처방전 {from}에서 {to}로 (옮기다|이관하다)"
      - "(transfer|move) [my] prescription from {from} to {to}"
    examples:
      - "처방전 [마포점](from)에서 [판교점](to)으로 옮겨줘"
      - "[일산](from)에서 [잠실](to)로 처방 이관해 주세요"
      - "transfer my prescription from [Jamsil](from) to [Mapo](to)"
      - "move my prescriptions to [Ilsan](to) from [Pangyo](from)"
    params:
      from: {type: choice, lexicon: branch, names: [현재 지점, current branch]}
      to: {type: choice, lexicon: branch, names: [새 지점, new branch]}
    checks:
      - that: from != to
        else: {ko: "같은 지점입니다.", en: "That is the same branch."}

  set_contact_number:
    description: Change the phone number that the pharmacy texts
    patterns:
      - "(연락처|전화번호) {phone} (바꾸다|변경하다)"
      - "(change|update) [my] [phone] number to {phone}"
    examples:
      - "연락처 [010-2345-6789](phone)로 바꿔줘"
      - "전화번호를 [01098761234](phone)로 변경해 주세요"
      - "문자는 [010-5550-1212](phone)로 보내주세요"
      - "update my number to [010-4000-7788](phone)"
    params:
      phone: {type: phone, names: [연락처, phone number]}

ignore: [안녕하세요, 감사합니다, 수고하세요, 약 잘 받았어요, 오늘 좀 춥네요, thanks, hello, "got my meds"]
