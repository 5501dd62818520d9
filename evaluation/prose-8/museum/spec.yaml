# The visitor chat of a city museum.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  show:
    permanent: [상설전, 상설 전시, permanent collection]
    celadon: [청자전, 청자]
    dinosaurs: [공룡전, 공룡, dinosaur]
    impressionists: [인상파전, 인상파, impressionist]
  language:
    korean: [한국어]
    english: [영어]
    japanese: [일본어]
    chinese: [중국어]
commands:
  buy_tickets:
    description: Buy tickets for an exhibition
    confirm: true
    examples:
      - "[토요일](date) [공룡전](show) [3](count)장 예매해줘"
      - "[청자전](show) 티켓 [두](count) 장 살게요"
      - "[내일](date) [상설전](show) 입장권 주세요"
      - "[인상파전](show) [3월 20일](date) [4](count)명 예매할게요"
      - "buy [two](count) tickets for the [dinosaur](show) exhibition on [Sunday](date)"
      - "I'd like a ticket to the [permanent collection](show)"
      - "book [4](count) for the [Impressionists](show) [tomorrow](date)"
    params:
      show: {type: choice, lexicon: show, names: [전시, exhibition]}
      date: {type: date, default: today, names: [관람일, date]}
      count: {type: integer, default: 1, min: 1, max: 10, names: [매수, tickets]}
  refund_tickets:
    description: Cancel and refund a ticket booking
    confirm: true
    examples:
      - "예매번호 [730215](booking) 취소해줘"
      - "[481902](booking)번 티켓 환불해 주세요"
      - "예매 취소할게요"
      - "refund booking [662014](booking)"
      - "cancel my tickets, the booking number is [905133](booking)"
      - "I want to return my tickets"
    params:
      booking: {type: integer, names: [예매번호, booking number]}
  join_tour:
    description: Sign up for a guided tour
    examples:
      - "[내일 오후 2시](when) 도슨트 해설 신청해줘"
      - "[토요일 오전 11시](when) [영어](language) 해설 [2](people)명 예약할게요"
      - "[오늘 3시](when) 가이드 투어 [세](people) 명 넣어주세요"
      - "sign me up for the guided tour [tomorrow at 11am](when)"
      - "book the [English](language) tour on [Saturday at 2pm](when) for [3](people) people"
      - "[two](people) places on the [Friday 4pm](when) docent tour"
    params:
      when: {type: datetime, min: now, names: [해설 시간, time]}
      language: {type: choice, lexicon: language, optional: true, names: [언어, language]}
      people: {type: integer, default: 1, min: 1, max: 8, names: [인원, people]}
  borrow_aid:
    description: Borrow a wheelchair, a stroller or an audio guide
    examples:
      - "[휠체어](item) 대여해줘"
      - "[내일](date) [유모차](item) [한](count) 대 빌릴게요"
      - "[오디오 가이드](item) [2](count)개 준비해 주세요"
      - "borrow a [wheelchair](item) on [Saturday](date)"
      - "rent [two](count) [audio guides](item)"
      - "can you set aside a [stroller](item) for [tomorrow](date)"
    params:
      item: {type: choice, values: {wheelchair: [휠체어], stroller: [유모차, 유아차, pushchair], audio_guide: [오디오 가이드, 음성 안내기]}, names: [물품, item]}
      count: {type: integer, default: 1, min: 1, max: 5, names: [수량, count]}
      date: {type: date, default: today, names: [날짜, date]}
  opening_hours:
    description: Show the opening hours of a day
    examples:
      - "[오늘](date) 몇 시까지 해요?"
      - "[일요일](date) 관람 시간 알려줘"
      - "[월요일](date)에 문 여나요"
      - "what are your opening hours?"
      - "when do you close [tomorrow](date)"
      - "are you open on [Sunday](date)"
    params:
      date: {type: date, default: today, names: [날짜, date]}
  validate_parking:
    description: Apply the visitor's parking discount
    examples:
      - "[4821](digits) 주차 할인 등록해줘"
      - "주차 정산해 주세요 뒷자리 [7730](digits)"
      - "차 번호 [1954](digits) 주차권 넣어주세요"
      - "validate parking for [3308](digits)"
      - "apply the parking discount, my plate ends in [6127](digits)"
      - "stamp my parking for car [9045](digits)"
    params:
      digits: {type: integer, min: 1000, max: 9999, names: [차량 뒷자리, last digits]}
  find_work:
    description: Find where a work is on display
    examples:
      - "[달항아리](title) 어디에 있어요?"
      - "[봄날의 나루터](title)라는 작품 위치 알려줘"
      - "[윤해경](artist) 작가의 [푸른 새벽](title) 찾아주세요"
      - "where can I find [The Salt Harbor](title)"
      - "which room is [Winter Orchard](title) by [Anna Veld](artist) in"
      - "locate the painting called [Girl with a Kite](title)"
    params:
      title: {type: text, max_length: 80, names: [작품명, title]}
      artist: {type: text, max_length: 40, optional: true, names: [작가, artist]}
  book_group:
    description: Apply for a group visit
    confirm: true
    examples:
      - "[4월 2일](date) [새솔초등학교](group) [30](people)명 단체 관람 신청합니다"
      - "단체 예약이요 단체명은 [한마음산악회](group) 담당자는 [조민호](contact) [금요일](date) [25](people)명"
      - "[누리교회](group) 이름으로 [3월 27일](date) [40](people)명 단체 접수해줘"
      - "book a group visit for [Oakfield School](group) on [April 6](date), [35](people) people"
      - "group booking under [Sunrise Art Club](group), contact [Dana Wells](contact), [20](people) visitors on [Friday](date)"
      - "register a group of [15](people) from [Norland College](group) for [March 25](date)"
    params:
      group: {type: text, max_length: 60, names: [단체명, group name]}
      contact: {type: text, max_length: 40, optional: true, names: [담당자, contact]}
      date: {type: date, names: [관람일, date]}
      people: {type: integer, min: 11, max: 120, names: [인원, people]}
  leave_feedback:
    description: Leave a comment for the museum
    examples:
      - "의견 남길게요: [설명 글씨가 너무 작아요](comment)"
      - "방명록에 [잘 보고 갑니다](comment)라고 적어주세요"
      - "건의사항 접수해줘 내용은 [사물함이 부족해요](comment)"
      - "leave feedback: [the lighting was too dim](comment)"
      - "write [a wonderful afternoon](comment) in the guestbook"
      - "tell the management that [the cafe needs more seats](comment)"
    params:
      comment: {type: text, max_length: 300, names: [내용, comment]}
ignore: [고맙습니다, 안녕하세요, 건물이 멋지네요, thanks, hello, what a building]
