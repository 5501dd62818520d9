# The family chat of a funeral home and memorial park. The cases are model-written and model-labelled.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  flower:
    chrysanthemum: [국화, 흰 국화, chrysanthemums]
    lily: [백합, lilies]
    carnation: [카네이션, carnations]
    rose: [장미, roses]
  service:
    funeral: [장례, 장례 절차, funeral planning]
    columbarium: [봉안당, 납골당, niche]
    tree_burial: [수목장, 자연장, natural burial]
    relocation: [이장, 개장, grave relocation, reburial]
  document:
    interment: [안치 확인서, 봉안 증명서, interment certificate, certificate of interment]
    cremation: [화장 증명서, 화장 확인서, cremation certificate, proof of cremation]
    receipt: [영수증, 납부 확인서, proof of payment]
    contract: [계약서, 계약서 사본, agreement]
commands:
  book_consultation:
    description: Book a consultation with a counsellor
    examples:
      - "[내일 오후 2시](when)에 [수목장](service) 상담 예약해주세요"
      - "[봉안당](service) 상담 받고 싶습니다"
      - "[금요일 오전 10시](when)에 [이장](service) 관련해서 상담 가능할까요?"
      - "book a consultation about [tree burial](service) [tomorrow at 2pm](when)"
      - "I'd like to talk to someone about a [niche](service) on [Friday at 11am](when)"
      - "make an appointment to discuss [funeral planning](service)"
    params:
      service: {type: choice, lexicon: service, names: [상담 분야, topic]}
      when: {type: datetime, min: now, names: [시간, time]}
  book_memorial_room:
    description: Reserve a room for a memorial rite
    confirm: true
    examples:
      - "[토요일 오전 11시](start) 제례실 예약해주세요"
      - "[4월 5일 오후 1시](start)에 추모실 [8](people)명 쓸게요"
      - "제사 지낼 방 [내일 10시](start)로 잡아주세요"
      - "reserve the memorial room for [Saturday at 11am](start)"
      - "book the chapel for [12](people) people on [April 5 at 1pm](start)"
      - "we need a room for a memorial service"
    params:
      start: {type: datetime, min: now, names: [시간, time]}
      people: {type: integer, optional: true, min: 1, max: 40, names: [인원, people]}
  find_grave:
    description: Find where a person is laid to rest
    examples:
      - "고 [김영수](name) 님 안치 위치 알려주세요"
      - "[박순자](name) 님 묘소가 어디인가요?"
      - "고인 위치 찾아주세요. 성함은 [이정호](name)입니다"
      - "where is [John Miller](name) buried?"
      - "find the grave of [Mary Kim](name)"
      - "look up the resting place of the late [Paul Lee](name)"
    params:
      name: {type: text, max_length: 40, names: [고인 성함, name]}
  place_flowers:
    description: Have the staff lay flowers at a plot
    confirm: true
    examples:
      - "[214](plot)번 묘역에 [국화](flower) 헌화해주세요"
      - "[금요일](date)에 [305](plot)번 자리에 [백합](flower) 놓아주세요"
      - "[카네이션](flower)으로 헌화 대행 신청합니다"
      - "place [lilies](flower) at plot [214](plot)"
      - "please lay [roses](flower) on grave [305](plot) on [Friday](date)"
      - "order flowers for plot [88](plot)"
    params:
      flower: {type: choice, lexicon: flower, names: [꽃, flowers]}
      plot: {type: integer, min: 1, max: 9999, names: [묘역 번호, plot]}
      date: {type: date, optional: true, names: [날짜, date]}
  send_wreath:
    description: Send a condolence wreath with a ribbon
    confirm: true
    examples:
      - "[2](hall)호실에 근조화환 보내주세요. 보내는 사람은 [한빛상사](sender)"
      - "[김민수](sender) 이름으로 [3](hall)호 빈소에 화환 주문할게요"
      - "[1](hall)호실 화환 부탁드립니다. 보내는 분은 [동문회 일동](sender), 리본 문구는 [삼가 조의를 표합니다](ribbon)"
      - "send a wreath to hall [2](hall) from [the Miller family](sender)"
      - "order a wreath for hall [4](hall) from [Acme Ltd](sender) with the ribbon saying [With sympathy](ribbon)"
      - 'wreath for hall [1](hall), sender [Jane Cho](sender), ribbon "[Rest in peace](ribbon)"'
    params:
      hall: {type: integer, min: 1, max: 9, names: [빈소, hall]}
      sender: {type: text, max_length: 50, names: [보내는 사람, sender]}
      ribbon: {type: text, max_length: 60, optional: true, names: [리본 문구, ribbon]}
  post_tribute:
    description: Post a tribute in a person's online guestbook
    examples:
      - "고 [김영수](name) 님께 [편히 쉬세요](message)라고 추모글 남겨주세요"
      - "[박순자](name) 님 방명록에 '[보고 싶습니다](message)'라고 올려주세요"
      - "추모글 등록할게요. 고인은 [이정호](name), 내용은 [잊지 않겠습니다](message)"
      - "post a tribute for [John Miller](name) saying [we miss you](message)"
      - 'write "[Always in our hearts](message)" in the guestbook for [Mary Kim](name)'
      - "leave a message on the memorial page of [Paul Lee](name): [thank you for everything](message)"
    params:
      name: {type: text, max_length: 40, names: [고인 성함, name]}
      message: {type: text, max_length: 300, names: [내용, message]}
  request_document:
    description: Issue a certificate or another document
    examples:
      - "[안치 확인서](document) 발급해주세요"
      - "[화장 증명서](document) [2](copies)부 떼고 싶어요"
      - "[영수증](document)을 [kim@example.com](email)으로 보내주세요"
      - "I need a [cremation certificate](document)"
      - "please issue [two](copies) copies of the [contract](document)"
      - "email the [receipt](document) to [jo@example.com](email)"
    params:
      document: {type: choice, lexicon: document, names: [서류, document]}
      copies: {type: integer, default: 1, min: 1, max: 10, names: [부수, copies]}
      email: {type: email, optional: true, names: [이메일, email]}
  check_fee:
    description: Show the upkeep fee that is due for a plot
    examples:
      - "[214](plot)번 관리비 얼마예요?"
      - "[305](plot)번 묘역 미납 관리비 조회해주세요"
      - "관리비 확인하고 싶습니다"
      - "how much is the maintenance fee for plot [214](plot)?"
      - "check the balance due on plot [305](plot)"
      - "what do we owe for upkeep?"
    params:
      plot: {type: integer, min: 1, max: 9999, names: [묘역 번호, plot]}
  request_callback:
    description: Ask the office to phone back
    examples:
      - "[010-1234-5678](phone)로 전화 주세요"
      - "담당자분 연락 부탁드립니다. 번호는 [010-2222-3333](phone)입니다"
      - "직원과 통화하고 싶어요"
      - "call me back on [010-1234-5678](phone)"
      - "please have someone phone me, my number is [010-2222-3333](phone)"
      - "I'd like a callback"
    params:
      phone: {type: phone, names: [전화번호, phone number]}
ignore: [감사합니다, 수고 많으십니다, 덕분에 잘 모셨습니다, thank you, good morning, you have been very kind]
