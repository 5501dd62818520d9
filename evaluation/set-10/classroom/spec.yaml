# A homeroom teacher's bot for one class.
version: 1
locale: ko-KR
timezone: Asia/Seoul
state:
  graded_subjects: [korean, math, english, science, history, music]

lexicons:
  student:
    kim_doyun: [김도윤, 도윤, Doyun]
    lee_seoa: [이서아, 서아, Seoa]
    park_junho: [박준호, 준호, Junho]
    choi_yerin: [최예린, 예린, Yerin]
    jung_taemin: [정태민, 태민, Taemin]
    han_sohee: [한소희, 소희, Sohee]
    kang_woojin: [강우진, 우진, Woojin]
    emma_clark: [엠마, Emma]
    oliver_reed: [올리버, Oliver]
  subject:
    korean: [국어]
    math: [수학, maths]
    english: [영어]
    science: [과학]
    history: [역사, 한국사]
    music: [음악]
    pe: [체육, gym]
  attendance:
    present: [출석]
    absent: [결석]
    late: [지각, tardy]
    left_early: [조퇴]

synonyms:
  - [숙제, 과제, homework, assignment]
  - [성적, 점수, grade, score]
  - [공지, 알림장, notice, announcement]
  - [상담, 면담, parent meeting, conference]

commands:
  mark_attendance:
    description: Record a student's attendance
    patterns:
      - "[{day}] {student} {status} [처리하다|체크하다]"
      - "mark {student} [as] {status} [{day}]"
    examples:
      - "[김도윤](student) [결석](status) 처리해줘"
      - "[서아](student) [오늘](day) [지각](status)으로 체크"
      - "[어제](day) [박준호](student) [조퇴](status)로 기록해 주세요"
      - "mark [Emma](student) [absent](status)"
      - "put [Oliver](student) down as [late](status) for [yesterday](day)"
    params:
      student: {type: choice, lexicon: student, names: [학생, student]}
      status: {type: choice, lexicon: attendance, names: [출결, status]}
      day: {type: date, prefer: past, max: today, optional: true, names: [날짜, day]}

  attendance_report:
    description: Show the attendance of the class over a period
    patterns:
      - "{period} (출결 [현황]|출석부) [보여주다]"
      - "[show] attendance [report] for {period}"
    examples:
      - "[이번 주](period) 출결 현황 보여줘"
      - "[지난달](period) 출석부 조회"
      - "[오늘](period) 출결 통계 알려줘"
      - "show the attendance report for [this month](period)"
    params:
      period: {type: interval, prefer: past, names: [기간, period]}

  record_score:
    description: Record a student's test score
    patterns:
      - "{student} {subject} [성적] {score} [점] (입력하다|기록하다)"
      - "(record|enter) {score} for {student} in {subject}"
    examples:
      - "[최예린](student) [수학](subject) [92](score)점 입력해줘"
      - "[태민](student) [영어](subject) 점수 [78](score)점으로 기록"
      - "[한소희](student) [과학](subject) [85.5](score)점 넣어주세요"
      - "record [88](score) for [Emma](student) in [history](subject)"
      - "set [Oliver](student)'s [math](subject) score to [74](score)"
      - "give [Junho](student) [90](score) in [music](subject)"
    params:
      student: {type: choice, lexicon: student, names: [학생, student]}
      subject: {type: choice, lexicon: subject, names: [과목, subject]}
      score: {type: number, min: 0, max: 100, names: [점수, score]}
    checks:
      - that: subject in state.graded_subjects
        else: {ko: "{subject}은(는) 점수를 매기지 않는 과목입니다.", en: "{subject} is not graded."}

  show_grades:
    description: Show a student's grades
    patterns:
      - "{student} [{subject}] 성적 (보여주다|조회하다)"
    examples:
      - "[강우진](student) 성적 보여줘"
      - "[서아](student) [국어](subject) 몇 점이야?"
      - "[도윤](student) [수학](subject) 점수 조회"
      - "show [Emma](student)'s grades"
      - "what is [Yerin](student)'s [science](subject) score?"
    params:
      student: {type: choice, lexicon: student, names: [학생, student]}
      subject: {type: choice, lexicon: subject, optional: true, names: [과목, subject]}

  assign_homework:
    description: Give the class homework with a due date
    patterns:
      - "{subject} 숙제 [{title}] {due} (내다|등록하다)"
      - "assign {subject} homework [{title}] due {due}"
    examples:
      - "[수학](subject) 숙제 [금요일](due)까지로 내줘"
      - "[국어](subject) 과제 '[독후감 쓰기](title)' [3월 20일](due)까지 등록"
      - "[영어](subject) 숙제 등록해줘, 마감은 [내일](due)"
      - "assign [science](subject) homework due [next Monday](due)"
      - "add a [history](subject) assignment '[Joseon timeline](title)' due [Friday](due)"
    params:
      subject: {type: choice, lexicon: subject, names: [과목, subject]}
      due: {type: date, min: today, names: [마감, 기한, due date]}
      title: {type: text, max_length: 40, optional: true, names: [제목, title]}

  cancel_homework:
    description: Withdraw the open homework of a subject
    confirm: true
    patterns:
      - "{subject} 숙제 (취소하다|삭제하다)"
      - "(cancel|delete) [the] {subject} homework"
    examples:
      - "[수학](subject) 숙제 취소해줘"
      - "[음악](subject) 과제 삭제"
      - "[역사](subject) 숙제 없애 주세요"
      - "cancel the [English](subject) homework"
    params:
      subject: {type: choice, lexicon: subject, names: [과목, subject]}

  post_notice:
    description: Send a notice to all parents
    confirm: true
    patterns:
      - "{message} 공지 (올리다|보내다|하다)"
      - "(post|send) [a] notice {message}"
    examples:
      - "'[내일은 단축 수업입니다](message)' 공지 올려줘"
      - "[실내화를 챙겨 주세요](message)라고 공지해줘"
      - "알림장 보내줘: [우유 급식 신청 마감](message)"
      - "post a notice: [Picture day is on Friday](message)"
      - "send an announcement saying '[Bring a water bottle](message)'"
    params:
      message: {type: text, max_length: 200, names: [내용, message]}

  schedule_meeting:
    description: Book a meeting with a student's parents
    patterns:
      - "{at} {student} [학부모] 상담 [{length}] (잡다|예약하다)"
      - "(schedule|book) [a] parent meeting for {student} {at} [for {length}]"
    examples:
      - "[내일 오후 3시](at)에 [김도윤](student) 학부모 상담 잡아줘"
      - "[예린](student) 상담 [금요일 4시](at) [30분](length) 예약"
      - "[소희](student) 어머니 면담 [다음 주 월요일 2시](at)로 잡아주세요"
      - "schedule a parent meeting for [Oliver](student) [tomorrow at 4pm](at)"
      - "book a [20 minute](length) conference with [Emma](student)'s parents [Friday at 3](at)"
    params:
      student: {type: choice, lexicon: student, names: [학생, student]}
      at: {type: datetime, min: now, names: [일시, time]}
      length: {type: duration, min: 10 minutes, max: 2 hours, optional: true, names: [소요 시간, length]}

  set_submissions:
    description: Open or close online homework submissions
    patterns:
      - "온라인 제출 {open}"
      - "turn {open} [online] submissions"
    examples:
      - "온라인 제출 [열어줘](open=true)"
      - "제출함 [닫아줘](open=false)"
      - "온라인 제출 [꺼](open=false) 주세요"
      - "[open](open=true) online submissions"
      - "[close](open=false) the submission box"
    params:
      open: {type: boolean}

ignore: [안녕, 수고했어, 오늘 급식 뭐야, 애들이 시끄럽네, thanks, what a long day]
