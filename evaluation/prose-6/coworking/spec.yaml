# The member chat of a coworking space.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  room:
    maple: [메이플]
    cedar: [시더]
    willow: [윌로우]
    studio: [스튜디오]
  site:
    seongsu: [성수, 성수점]
    yeoksam: [역삼, 역삼점]
    pangyo: [판교, 판교점]
commands:
  book_room:
    description: Book a meeting room
    examples:
      - "[내일 오후 2시](start)에 [메이플](room) [2시간](length) 예약해줘"
      - "[시더](room) 회의실 [금요일 오전 10시](start)부터 [30분](length) 잡아주세요"
      - "[오늘 4시](start)에 [스튜디오](room) 쓸게요"
      - "회의실 예약하고 싶어요"
      - "book [Willow](room) [tomorrow at 3pm](start) for [90 minutes](length)"
      - "reserve the [Maple](room) room for [Monday 10am](start)"
      - "I need the [studio](room) for [two hours](length) on [Friday at 1pm](start)"
    params:
      room: {type: choice, lexicon: room, names: [회의실, room]}
      start: {type: datetime, min: now, names: [시작 시간, start]}
      length: {type: duration, default: 1 hour, max: 4 hours, names: [이용 시간, length]}
  cancel_room:
    description: Cancel a meeting room booking
    confirm: true
    examples:
      - "[메이플](room) 예약 취소해줘"
      - "[내일](date) [시더](room) 회의실 취소할게요"
      - "[금요일](date)에 잡은 [스튜디오](room) 빼주세요"
      - "cancel my [Willow](room) booking"
      - "release [Cedar](room) for [tomorrow](date)"
      - "drop our [Monday](date) reservation of [Maple](room)"
    params:
      room: {type: choice, lexicon: room, names: [회의실, room]}
      date: {type: date, optional: true, names: [날짜, date]}
  day_pass:
    description: Buy day passes for hot desks
    confirm: true
    examples:
      - "[내일](date) [성수점](site) 일일권 [2](count)장 살게요"
      - "[판교](site) 데이패스 구매해줘"
      - "[금요일](date)에 [역삼](site) 핫데스크 [한](count) 자리 주세요"
      - "buy a day pass for [Pangyo](site) [tomorrow](date)"
      - "[three](count) day passes at [Seongsu](site) on [Monday](date)"
      - "I need a hot desk at [Yeoksam](site)"
    params:
      site: {type: choice, lexicon: site, names: [지점, location]}
      date: {type: date, default: today, names: [날짜, date]}
      count: {type: integer, default: 1, min: 1, max: 10, names: [매수, passes]}
  register_guest:
    description: Register a visitor at the front desk
    examples:
      - "[내일 오후 2시](when) 방문객 [김민재](name) 등록해줘"
      - "[한빛소프트](company)의 [이서진](name) 님 [금요일 11시](when)에 방문 등록 부탁해요"
      - "손님 등록이요. 이름은 [박하나](name), 회사는 [누리랩](company), [오늘 3시](when)"
      - "register [John Miller](name) as a guest [tomorrow at 10am](when)"
      - "add a visitor, [Sara Kim](name) from [Acme](company), [Friday 2pm](when)"
      - "put [Tom Lee](name) on the guest list for [4pm today](when)"
    params:
      name: {type: text, max_length: 40, names: [이름, name]}
      company: {type: text, max_length: 40, optional: true, names: [회사, company]}
      when: {type: datetime, names: [방문 시간, time]}
  report_issue:
    description: Report a problem to the facilities team
    examples:
      - "[3](floor)층 시설 문제 접수해줘: [정수기 물이 안 나와요](issue)"
      - "시설팀에 [화장실 전등이 나갔어요](issue)라고 전해주세요"
      - "[프린터 용지 걸림](issue) 신고합니다"
      - "report an issue on floor [5](floor): [the printer is jammed](issue)"
      - "tell facilities that [the kitchen sink is leaking](issue)"
      - "log a ticket for [a broken chair](issue)"
    params:
      issue: {type: text, max_length: 200, names: [내용, issue]}
      floor: {type: integer, min: 1, max: 12, optional: true, names: [층, floor]}
  set_temperature:
    description: Set the temperature of a meeting room
    examples:
      - "[메이플](room) 온도 [23](degrees)도로 맞춰줘"
      - "[시더](room) 에어컨 [21](degrees)도로 해주세요"
      - "[스튜디오](room) 난방 [25](degrees)도"
      - "set [Willow](room) to [22](degrees) degrees"
      - "make it [24](degrees) in [Maple](room)"
      - "change the temperature in the [studio](room) to [20](degrees)"
    params:
      room: {type: choice, lexicon: room, names: [회의실, room]}
      degrees: {type: integer, min: 18, max: 28, names: [온도, temperature]}
  wifi_password:
    description: Show the Wi-Fi password
    examples: [와이파이 비밀번호 알려줘, "와이파이 비번 뭐예요?", 인터넷 어떻게 연결해요, "what's the wifi password?", how do I get on the wifi, send me the network login]
  change_plan:
    description: Change the membership plan
    confirm: true
    examples:
      - "[고정석](plan)으로 바꿔주세요"
      - "[4월 1일](from)부터 [프라이빗 오피스](plan)로 변경할게요"
      - "요금제 [라이트](plan)로 내려줘"
      - "switch me to the [lite](plan) plan"
      - "upgrade to a [private office](plan) from [April 1](from)"
      - "change my membership to [dedicated desk](plan)"
    params:
      plan: {type: choice, values: {lite: [라이트], flex: [플렉스, 자유석], dedicated: [고정석, dedicated desk], office: [프라이빗 오피스, 독립 사무실, private office]}, names: [요금제, plan]}
      from: {type: date, optional: true, names: [시작일, start date]}
  post_notice:
    description: Post on the community board
    examples:
      - "게시판에 제목 [러닝 모임](title), 내용 [같이 뛰실 분 구해요](body)로 올려줘"
      - "[모니터 팝니다](title)라는 제목으로 글 올려주세요"
      - "커뮤니티에 글 써줘. 제목은 [점심 번개](title) 내용은 [로비에서 만나요](body)"
      - "post on the board with the title [Book club](title) and the text [everyone is welcome](body)"
      - "put up a notice titled [Desk lamp for sale](title)"
      - "new post called [Hiring designers](title) saying [DM me for details](body)"
    params:
      title: {type: text, max_length: 60, names: [제목, title]}
      body: {type: text, optional: true, names: [내용, text]}
ignore: [고맙습니다, 좋은 아침이에요, 커피 맛있네요, thanks, good morning, nice place]
