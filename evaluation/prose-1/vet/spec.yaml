# The chat desk of an animal hospital. The pets are those of the signed-in owner.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  pet: {bori: [보리, Bori], nabi: [나비, Nabi], coco: [코코, Coco], milo: [마일로, Milo]}
  vaccine:
    rabies: [광견병]
    combo: [종합백신, 종합, DHPP]
    kennel_cough: [켄넬코프, bordetella]
    influenza: [인플루엔자, 독감, flu]
  medicine:
    heartworm: [심장사상충, 심장사상충약, 사상충약]
    flea_tick: [진드기약, 외부 구충제, flea and tick, flea]
    eye_drops: [안약]
    joint_supplement: [관절 영양제]
  vet: {kang: [강 원장, 강 원장님, Dr. Kang], yoon: [윤 선생님, 윤 수의사, Dr. Yoon]}
commands:
  book_visit:
    description: Book a consultation for a pet
    examples:
      - "[보리](pet) [내일 오후 3시](at)에 진료 예약해 주세요"
      - "[금요일 11시](at)에 [강 원장님](vet)께 [나비](pet) 진료 잡아줘"
      - "[코코](pet) [3월 20일 10시](at) 진료 볼 수 있을까요?"
      - "[마일로](pet) 검진 예약할게요"
      - "book an appointment for [Milo](pet) [tomorrow at 2pm](at)"
      - "can [Dr. Yoon](vet) see [Coco](pet) on [Friday at 10am](at)?"
      - "I'd like to bring [Bori](pet) in for a checkup [Monday at 4pm](at)"
      - "schedule a visit for [Nabi](pet)"
    params:
      pet: {type: choice, lexicon: pet, names: [아이 이름, pet]}
      at: {type: datetime, min: now, names: [예약 시간, time]}
      vet: {type: choice, lexicon: vet, optional: true, names: [수의사, vet]}
  cancel_visit:
    description: Cancel a pet's upcoming appointment
    confirm: true
    examples:
      - "[보리](pet) 진료 예약 취소해 주세요"
      - "[나비](pet) 예약 취소할게요"
      - "[코코](pet) 예약 빼 주세요"
      - "cancel [Milo](pet)'s appointment"
      - "please cancel the visit for [Coco](pet)"
      - "I need to call off [Nabi](pet)'s booking"
    params:
      pet: {type: choice, lexicon: pet, names: [아이 이름, pet]}
  book_vaccination:
    description: Book a vaccination
    examples:
      - "[보리](pet) [광견병](vaccine) 접종 [토요일](day)로 예약해줘"
      - "[내일](day) [코코](pet) [종합백신](vaccine) 맞히고 싶어요"
      - "[나비](pet) [독감](vaccine) 예방주사 [3월 22일](day)에 잡아 주세요"
      - "book a [rabies](vaccine) shot for [Milo](pet) on [Friday](day)"
      - "[Coco](pet) needs the [kennel cough](vaccine) vaccine [tomorrow](day)"
      - "schedule [Bori](pet)'s [DHPP](vaccine) booster for [March 25](day)"
    params:
      pet: {type: choice, lexicon: pet, names: [아이 이름, pet]}
      vaccine: {type: choice, lexicon: vaccine, names: [백신, vaccine]}
      day: {type: date, min: today, names: [날짜, date]}
  refill_medicine:
    description: Refill a pet's regular medicine
    examples:
      - "[보리](pet) [심장사상충약](medicine) [3](boxes)통 처방해 주세요"
      - "[나비](pet) [안약](medicine) 재처방 부탁드려요"
      - "[코코](pet) [관절 영양제](medicine) [두](boxes) 개 준비해 주세요"
      - "refill [Milo](pet)'s [heartworm](medicine) pills"
      - "I need [2](boxes) boxes of [flea and tick](medicine) medicine for [Coco](pet)"
      - "can I get more [eye drops](medicine) for [Nabi](pet)"
    params:
      pet: {type: choice, lexicon: pet, names: [아이 이름, pet]}
      medicine: {type: choice, lexicon: medicine, names: [약, medicine]}
      boxes: {type: integer, min: 1, max: 6, default: 1, names: [수량, quantity]}
  get_results:
    description: Show a pet's latest test results
    examples:
      - "[보리](pet) 검사 결과 보여줘"
      - "[나비](pet) 피검사 결과 나왔나요?"
      - "[코코](pet) 검사 결과지 보내 주세요"
      - "show me [Milo](pet)'s test results"
      - "are [Coco](pet)'s lab results back?"
      - "send the blood work for [Bori](pet)"
    params:
      pet: {type: choice, lexicon: pet, names: [아이 이름, pet]}
  log_weight:
    description: Record a pet's weight
    examples:
      - "[보리](pet) 몸무게 [5.2kg](weight)으로 기록해줘"
      - "[나비](pet) 체중 [4킬로](weight)로 수정해 주세요"
      - "[코코](pet) 체중 [7.5](weight) 입력"
      - "log [Milo](pet)'s weight as [12 kg](weight)"
      - "update [Coco](pet)'s weight to [6.8kg](weight)"
      - "record [3.9 kilos](weight) for [Nabi](pet)"
    params:
      pet: {type: choice, lexicon: pet, names: [아이 이름, pet]}
      weight: {type: number, unit: kg, min: 0.1, max: 90, names: [체중, weight]}
  message_vet:
    description: Leave a message for one of the vets
    examples:
      - "[강 원장님](vet)께 [구토는 멈췄어요](message)라고 전해 주세요"
      - "[윤 선생님](vet)한테 메시지 남겨줘: [약을 잘 안 먹어요](message)"
      - "[윤 선생님](vet)께 \"[전화 부탁드려요](message)\"라고 남겨 주세요"
      - "tell [Dr. Kang](vet) that [the swelling is gone](message)"
      - "leave a message for [Dr. Yoon](vet) saying [she is eating again](message)"
      - "message [Dr. Kang](vet): [please call me](message)"
    params:
      vet: {type: choice, lexicon: vet, names: [수의사, vet]}
      message: {type: text, max_length: 200, names: [내용, message]}
  register_pet:
    description: Register a new pet
    examples:
      - "새 강아지 등록해 주세요 이름은 [두부](name), 품종은 [말티즈](breed)"
      - "[까미](name)라는 이름으로 고양이 등록해줘"
      - "이름 [호두](name) 품종 [푸들](breed)로 신규 등록"
      - "register a new pet named [Luna](name)"
      - "add my new dog, name [Rocky](name), breed [beagle](breed)"
      - "register a cat called [Tofu](name), the breed is [Siamese](breed)"
    params:
      name: {type: text, max_length: 20, names: [이름, name]}
      breed: {type: text, max_length: 40, optional: true, names: [품종, breed]}
  add_allergy:
    description: Add an allergy to a pet's chart
    examples:
      - "[보리](pet) 차트에 [닭고기](allergen) 알레르기 추가해 주세요"
      - "[나비](pet) [페니실린](allergen) 알러지 등록해줘"
      - "[코코](pet) 알레르기 항목에 [우유](allergen) 적어 주세요"
      - "add a [beef](allergen) allergy to [Milo](pet)'s chart"
      - "note that [Coco](pet) is allergic to [wheat](allergen)"
      - "record an allergy to [pollen](allergen) for [Bori](pet)"
    params:
      pet: {type: choice, lexicon: pet, names: [아이 이름, pet]}
      allergen: {type: text, max_length: 40, names: [알레르기 원인, allergen]}
ignore: [안녕하세요, 감사합니다, 우리 애 너무 귀엽죠, 수고하세요, hello, thank you so much, he is such a good boy]
