# The chat of a car rental company. The customer is signed in.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  car:
    compact: [경차, 소형차, small car]
    sedan: [세단, 중형차]
    suv: [SUV, 에스유브이]
    van: [승합차, 밴, minivan]
    electric: [전기차, EV, electric car]
  branch:
    jeju_airport: [제주공항, 제주, Jeju]
    gimpo_airport: [김포공항, 김포, Gimpo]
    seoul_station: [서울역]
    gangnam: [강남, 강남점]
    busan_station: [부산역, 부산, Busan]
  option:
    child_seat: [카시트, car seat, baby seat]
    gps: [내비, 네비, 내비게이션, navigation]
    snow_chains: [스노우 체인, 체인, chains]
    full_insurance: [완전자차, 완전 자차 보험, full coverage]
commands:
  reserve:
    description: Reserve a car
    confirm: true
    patterns: ["{branch}에서 {pickup} {car} [{length}] (예약하다|빌리다|렌트하다)", "(book|rent|reserve) {car} (at|from) {branch} [on] {pickup} [for {length}]"]
    examples:
      - "[내일 오전 10시](pickup) [제주공항](branch)에서 [SUV](car) [3일](length) 예약해 주세요"
      - "[서울역](branch)에서 [금요일 2시](pickup)에 [경차](car) 빌리고 싶어요"
      - "[전기차](car) [이틀](length) 렌트할게요 [토요일 9시](pickup) [강남점](branch) 픽업"
      - "book a [sedan](car) at [Gimpo airport](branch) [tomorrow at 9am](pickup) for [2 days](length)"
      - "I need a [van](car) from [Busan station](branch) on [Friday at noon](pickup)"
      - "rent an [SUV](car) for [5 days](length), pickup [March 20 at 10am](pickup) in [Jeju](branch)"
    params:
      car: {type: choice, lexicon: car, names: [차종, car]}
      branch: {type: choice, lexicon: branch, names: [지점, branch]}
      pickup: {type: datetime, min: now}
      length: {type: duration, default: 1 day, max: 30 days}
  extend:
    description: Extend the current rental
    patterns: ["{length} [더] 연장하다", "extend [my] [rental] (by|for) {length}"]
    examples:
      - "[2시간](length) 연장해 주세요"
      - "렌트 [하루](length) 더 쓸게요"
      - "대여 기간 [3일](length) 늘려줘"
      - "extend my rental by [3 hours](length)"
      - "I need the car for another [2 days](length)"
      - "can I keep it [4 hours](length) longer"
    params:
      length: {type: duration, min: 1 hour, max: 7 days}
  cancel_reservation:
    description: Cancel a reservation
    confirm: true
    patterns: ["[예약] {code} 취소하다", "cancel [reservation|booking] {code}"]
    examples:
      - "예약 [R10234](code) 취소해 주세요"
      - "[R55120](code) 취소할게요"
      - "예약번호 [R90811](code) 건 취소 부탁드립니다"
      - "cancel reservation [R20456](code)"
      - "I want to cancel my booking [R77310](code)"
      - "please drop booking number [R31002](code)"
    params:
      code: {type: text, regex: '^R\d{5}$', names: [예약번호, reservation number]}
  change_return:
    description: Return the car at another branch
    patterns: ["반납 [장소|지점] {branch}로 (바꾸다|변경하다)", "return [the] car (at|to|in) {branch}"]
    examples:
      - "반납 장소 [김포공항](branch)으로 바꿔 주세요"
      - "[서울역](branch)에 반납할게요"
      - "반납 지점을 [강남](branch)으로 변경"
      - "change my drop-off to [Seoul station](branch)"
      - "I'd like to return the car at [Gangnam](branch)"
      - "can I drop it off in [Busan](branch) instead"
    params:
      branch: {type: choice, lexicon: branch}
  add_option:
    description: Add options to the reservation
    patterns: ["{options} 추가하다", "add {options}"]
    examples:
      - "[카시트](options) 추가해 주세요"
      - "[내비](options)랑 [체인](options)도 넣어줘"
      - "[완전자차](options) 신청할게요"
      - "add a [child seat](options) to my booking"
      - "I also need [GPS](options) and [snow chains](options)"
      - "include [full insurance](options)"
    params:
      options: {type: choice, lexicon: option, list: true}
  get_quote:
    description: Tell the rate for a class of car
    patterns: ["{car} [{length}] (요금|가격) 알려주다"]
    examples:
      - "[SUV](car) [3일](length) 얼마예요"
      - "[경차](car) 요금 알려줘"
      - "[승합차](car) [이틀](length) 견적 부탁해요"
      - "how much is a [sedan](car) for [4 days](length)"
      - "what's the rate for a [van](car)"
      - "quote me an [EV](car) for [2 days](length)"
    params:
      car: {type: choice, lexicon: car}
      length: {type: duration, optional: true}
  add_driver:
    description: Register a second driver
    patterns: ["{name} (추가|제2) 운전자로 등록하다", "add {name} as [second|additional] driver"]
    examples:
      - "[김태호](name)를 추가 운전자로 등록해 주세요"
      - "제2운전자 추가요 이름은 [이나래](name) 연락처는 [010-1234-5678](phone)"
      - "운전자에 [박성민](name) 넣어줘"
      - "add [John Carter](name) as a second driver"
      - "register an additional driver named [Mia Song](name), phone [010-2222-3333](phone)"
      - "put [Alex Kim](name) down as a driver"
    params:
      name: {type: text, max_length: 40, names: [이름, name]}
      phone: {type: phone, optional: true, names: [연락처, phone]}
  roadside_help:
    description: Send roadside assistance
    examples:
      - "[성산일출봉 주차장](location)으로 긴급출동 보내 주세요"
      - "긴급출동 요청합니다 위치는 [기흥휴게소](location) 증상은 [배터리 방전](problem)"
      - "[타이어 펑크](problem) 때문에 [애월 해안도로](location)로 출동 부탁해요"
      - "send roadside assistance to [Hamdeok beach](location)"
      - "I need roadside help at [exit 12](location), the problem is [a flat tire](problem)"
      - "breakdown service please, location: [Lotte Mart car park](location), issue: [dead battery](problem)"
    params:
      location: {type: text, max_length: 100, names: [위치, location]}
      problem: {type: text, max_length: 100, optional: true, names: [증상, problem]}
  report_lost_item:
    description: Report something left in a returned car
    examples:
      - "차에 [선글라스](item)를 두고 내렸어요"
      - "분실물 접수해 주세요 물건은 [검정 지갑](item)"
      - "[아이패드](item) 분실 신고할게요"
      - "I left my [phone charger](item) in the car"
      - "report a lost item: [blue backpack](item)"
      - "I think I forgot my [passport](item) in the rental"
    params:
      item: {type: text, max_length: 60, names: [물건, item]}
ignore: [안녕하세요, 잘 탔습니다, 감사합니다, 차 좋네요, hello, thanks for your help, nice car]
