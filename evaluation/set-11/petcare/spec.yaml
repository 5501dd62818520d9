# A pet app: the feeder, grooming bookings and a health log.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  pet:
    bori: [보리]
    mochi: [모찌]
    coco: [코코]
  service:
    bath: [목욕, wash]
    haircut: [전체 미용, 커트, full groom]
    nails: [발톱 정리, 발톱, nail trim]
    ears: [귀 청소, ear cleaning]
  medicine:
    heartworm: [심장사상충약, 사상충약, heartworm pill]
    antibiotic: [항생제, antibiotics]
    probiotic: [유산균, probiotics]
    painkiller: [진통제]

synonyms:
  - [사료, 밥, food, kibble]
  - [몸무게, 체중, weight]
  - [미용, grooming]

rules:
  log: (기록하다|적다|저장하다)

commands:
  feed:
    description: Dispense food from a pet's feeder now
    patterns:
      - "{pet} 사료 {amount} 주다"
      - "(feed|give) {pet} {amount} [of food]"
    examples:
      - "[보리](pet) 사료 [50g](amount) 줘"
      - "[모찌](pet)한테 밥 [30그램](amount) 주세요"
      - "[코코](pet) [40g](amount) 급여해줘"
      - "feed [Bori](pet) [60 grams](amount)"
      - "dispense [25g](amount) of kibble for [Mochi](pet)"
    params:
      pet: {type: choice, lexicon: pet, ask: {ko: "누구에게 줄까요?", en: "Which pet?"}}
      amount: {type: number, unit: g, min: 5, max: 200, names: [양, amount]}

  schedule_feeding:
    description: Add a repeating meal to the feeder
    patterns:
      - "{schedule} {pet} 사료 {amount} (주다|예약하다)"
      - "feed {pet} {amount} {schedule}"
    examples:
      - "[매일 아침 8시](schedule)에 [보리](pet) 사료 [50g](amount) 줘"
      - "[코코](pet) [평일 오후 6시](schedule) [40g](amount) 자동 급식 설정해줘"
      - "feed [Mochi](pet) [30g](amount) [every day at 7am](schedule)"
      - "schedule [45 grams](amount) for [Coco](pet) [every Sunday at 9am](schedule)"
    params:
      pet: {type: choice, lexicon: pet}
      amount: {type: number, unit: g, min: 5, max: 200}
      schedule: {type: recurrence}

  feeder_level:
    description: Tell how much food is left in the feeder
    examples: [사료 얼마나 남았어, 급식기 잔량 확인, 사료 남은 양 알려줘, how much food is left, check the feeder level]

  book_grooming:
    description: Book a grooming service
    patterns:
      - "{at} {pet} {service} 예약하다"
      - "book {service} for {pet} {at}"
    examples:
      - "[토요일 오후 2시](at)에 [보리](pet) [목욕](service) 예약해줘"
      - "[코코](pet) [발톱 정리](service) [내일 11시](at)로 잡아주세요"
      - "[모찌](pet) [커트](service) [4월 3일 3시](at) 예약 부탁해요"
      - "book a [bath](service) for [Coco](pet) [tomorrow at 2pm](at)"
      - "schedule [Bori](pet)'s [haircut](service) for [Friday at 10am](at)"
    params:
      pet: {type: choice, lexicon: pet}
      service: {type: choice, lexicon: service}
      at: {type: datetime, min: now, max: in 60 days}

  cancel_grooming:
    description: Cancel a pet's grooming booking
    confirm: true
    patterns:
      - "{pet} [미용] 예약 취소하다"
    examples:
      - "[보리](pet) 미용 예약 취소해줘"
      - "[코코](pet) 미용 취소할게요"
      - "cancel [Mochi](pet)'s grooming"
      - "cancel the grooming appointment for [Bori](pet)"
    params:
      pet: {type: choice, lexicon: pet}

  log_weight:
    description: Record a pet's weight
    patterns:
      - "{pet} 몸무게 {weight} [<log>]"
    examples:
      - "[보리](pet) 몸무게 [7.2kg](weight) 기록해줘"
      - "[어제](day) [모찌](pet) 체중 [4킬로](weight)로 적어줘"
      - "log [Coco](pet)'s weight as [5.1 kg](weight)"
      - "record [7 kg](weight) for [Bori](pet) for [yesterday](day)"
    params:
      pet: {type: choice, lexicon: pet}
      weight: {type: number, unit: kg, min: 0.3, max: 60, names: [몸무게, weight]}
      day: {type: date, prefer: past, max: today, optional: true}

  remind_medicine:
    description: Set a reminder to give a medicine
    patterns:
      - "{at} {pet} {medicine} 알림 [설정하다]"
    examples:
      - "[내일 오전 9시](at)에 [보리](pet) [사상충약](medicine) 알림 맞춰줘"
      - "[오늘 저녁 8시](at)에 [코코](pet) [항생제](medicine) 먹이라고 알려줘"
      - "remind me to give [Mochi](pet) the [probiotic](medicine) [at 6pm](at)"
      - "set an [antibiotic](medicine) reminder for [Bori](pet) [tomorrow at 8am](at)"
    params:
      pet: {type: choice, lexicon: pet}
      medicine: {type: choice, lexicon: medicine}
      at: {type: datetime, min: now}
    checks:
      - that: medicine in state.prescribed
        else: {ko: "처방받지 않은 약입니다.", en: "That medicine is not prescribed."}

  log_walk:
    description: Record a walk
    patterns:
      - "{pet} 산책 {length} <log>"
    examples:
      - "[보리](pet) 산책 [30분](length) 기록해줘"
      - "[코코](pet) 산책 [한 시간](length) 추가"
      - "log a [20 minute](length) walk for [Bori](pet)"
      - "add a walk of [45 minutes](length) for [Coco](pet)"
    params:
      pet: {type: choice, lexicon: pet}
      length: {type: duration, min: 1 minute, max: 5 hours}

state: {prescribed: [heartworm, antibiotic, probiotic]}

ignore: [안녕, 고마워, 우리 보리 귀엽지, 코코 자고 있네, thanks, good dog]
