# A personal calendar and reminder bot.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  calendar:
    work: [회사 캘린더, 업무 캘린더, work calendar]
    personal: [개인 캘린더, personal calendar]
    family: [가족 캘린더, family calendar]
  contact:
    minsu: [김민수, 민수]
    jieun: [이지은, 지은]
    hyunwoo: [박현우, 현우]
    sujin: [최수진, 수진]
    emma: [엠마]
    daniel: [다니엘]

synonyms:
  - [일정, 스케줄, event, schedule]
  - [캘린더, 달력, calendar]
  - [추가하다, 등록하다, 넣다, add]
  - [삭제하다, 지우다, delete, remove]
  - [알림, 리마인더, reminder]
  - [옮기다, 변경하다, 바꾸다, move, reschedule]

rules:
  remind: (알리다|리마인드하다|알림 (설정하다|맞추다))

commands:
  add_event:
    description: Put an event on the calendar
    patterns:
      - "[{calendar}] {at} {title} [일정] [{length}] (추가하다|잡다)"
      - "(add|schedule) {title} [on|at|for] {at} [for {length}] [to [my] {calendar}]"
    examples:
      - "[내일 오후 3시](at)에 [치과](title) 일정 추가해줘"
      - "[금요일 10시](at) [팀 회의](title) [1시간](length) 잡아줘"
      - "[가족 캘린더](calendar)에 [토요일 저녁 6시](at) [외식](title) 넣어 주세요"
      - "[1월 8일 오전 11시](at) [면접](title) 캘린더에 등록"
      - "add [dentist](title) [tomorrow at 2pm](at)"
      - "schedule [design review](title) on [Monday at 10am](at) for [45 minutes](length)"
      - "put [lunch with Tom](title) on my [work calendar](calendar) [Friday at noon](at)"
    params:
      title: {type: text, max_length: 50, names: [제목, title], ask: {ko: "어떤 일정인가요?", en: "What is the event?"}}
      at: {type: datetime, min: now, names: [시간, time], ask: {ko: "언제인가요?", en: "When is it?"}}
      length: {type: duration, min: 5 minutes, max: 12 hours, optional: true, names: [길이, length]}
      calendar: {type: choice, lexicon: calendar, default: personal, names: [캘린더, calendar]}

  move_event:
    description: Move an event to another time
    patterns:
      - "{title} [일정] {to}로 (옮기다|미루다)"
      - "move [my] {title} to {to}"
    examples:
      - "[치과](title) 일정 [금요일 오후 4시](to)로 옮겨줘"
      - "[팀 회의](title)를 [내일 11시](to)로 변경해 주세요"
      - "[면접](title) [다음 주 월요일 2시](to)로 미뤄줘"
      - "move [design review](title) to [Thursday at 3pm](to)"
      - "reschedule my [haircut](title) for [tomorrow 5pm](to)"
    params:
      title: {type: text, max_length: 50, names: [제목, title]}
      to: {type: datetime, min: now, names: [시간, time]}

  delete_event:
    description: Delete an event
    confirm: true
    patterns:
      - "[{date}] {title} [일정] (삭제하다|취소하다)"
      - "(delete|cancel) [my] {title} [event] [[on] {date}]"
    examples:
      - "[내일](date) [치과](title) 일정 삭제해줘"
      - "[팀 회의](title) 일정 취소해 주세요"
      - "[토요일](date) [외식](title) 캘린더에서 지워줘"
      - "delete the [design review](title) event"
      - "cancel my [haircut](title) on [Friday](date)"
    params:
      title: {type: text, max_length: 50, names: [제목, title]}
      date: {type: date, optional: true, names: [날짜, date]}

  show_agenda:
    description: List the events of a period
    patterns:
      - "{period} [{calendar}] 일정 [보여주다|알리다|확인하다]"
      - "show [me] [my] (schedule|agenda|{calendar}) [for] {period}"
    examples:
      - "[오늘](period) 일정 알려줘"
      - "[이번 주](period) [회사 캘린더](calendar) 보여줘"
      - "[금요일](period)에 뭐 있어?"
      - "what's on my calendar [tomorrow](period)?"
      - "show my schedule for [next week](period)"
    params:
      period: {type: interval, names: [기간, period], ask: {ko: "언제 일정을 볼까요?", en: "For which day?"}}
      calendar: {type: choice, lexicon: calendar, optional: true}

  set_reminder:
    description: Remind the user of something once
    patterns:
      - "{at} {note} <remind>"
      - "remind me ((to|about) {note};[at|on] {at})"
    examples:
      - "[오후 5시](at)에 [택배 찾기](note) 알려줘"
      - "[30분 뒤](at)에 [빨래 널기](note) 리마인드 해줘"
      - "[내일](at) [관리비 납부](note) 알림 설정해 주세요"
      - "remind me to [call mom](note) at [6pm](at)"
      - "set a reminder for [Friday 9am](at) to [pay rent](note)"
    params:
      note: {type: text, max_length: 80, names: [내용, note]}
      at: {type: datetime, min: now, default_time: "09:00", names: [시간, time], ask: {ko: "언제 알려드릴까요?", en: "When?"}}

  set_repeating_reminder:
    description: Remind the user of something on a schedule
    patterns:
      - "{repeat} {note} [반복] <remind>"
      - "remind me ((to|about) {note};{repeat})"
    examples:
      - "[매일 아침 8시](repeat)에 [약 먹기](note) 알려줘"
      - "[매주 화요일 저녁 7시](repeat) [분리수거](note) 알림 설정해줘"
      - "[매달 25일](repeat) [월세 이체](note) 리마인드 해줘"
      - "remind me to [stretch](note) [every day at 3pm](repeat)"
      - "[every Monday at 9am](repeat) remind me about [timesheets](note)"
    params:
      note: {type: text, max_length: 80, names: [내용, note]}
      repeat: {type: recurrence, names: [반복, repeat]}

  snooze:
    description: Ring the last reminder again after a while
    patterns:
      - "[알림] {length} (스누즈|미루다)"
      - "snooze [it|reminder] [for] [{length}]"
    examples:
      - "알림 [10분](length) 미뤄줘"
      - "[5분](length)만 스누즈"
      - "이 알림 [한 시간](length) 연기해 주세요"
      - "snooze for [15 minutes](length)"
      - "snooze that reminder [2 hours](length)"
    params:
      length: {type: duration, min: 1 minute, max: 6 hours, names: [시간, length], ask: {ko: "얼마나 미룰까요?", en: "For how long?"}}

  invite:
    description: Invite contacts to an event
    confirm: true
    patterns:
      - "{title}에 {guests} 초대하다"
      - "invite {guests} to {title}"
    examples:
      - "[팀 회의](title)에 [민수](guests) 초대해줘"
      - "[지은](guests)이랑 [현우](guests)를 [외식](title) 일정에 초대해 주세요"
      - "[수진](guests) 님한테 [면접](title) 초대장 보내줘"
      - "invite [Emma](guests) to [design review](title)"
      - "send [Daniel](guests) and [Minsu](guests) an invite for the [kickoff](title)"
    params:
      title: {type: text, max_length: 50, names: [일정, event]}
      guests: {type: choice, lexicon: contact, list: true, names: [참석자, guests]}

ignore: [고마워, 안녕, 오늘 너무 바쁘다, 내일 날씨 어때, 오늘 며칠이야, 회의 끝났어, thanks, good morning, "what time is it?"]
