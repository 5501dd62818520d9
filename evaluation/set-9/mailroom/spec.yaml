# An assistant inside an office mail and chat client. "This mail" is the one that is open.
version: 1
locale: ko-KR
timezone: Asia/Seoul
state:
  protected: [park_jiwon]

lexicons:
  contact:
    kim_haneul: [김하늘, 하늘, Haneul]
    park_jiwon: [박지원, 박 팀장, 팀장님, Jiwon]
    lee_doyun: [이도윤, 도윤, Doyun]
    choi_serin: [최세린, 세린, Serin]
    oliver_grant: [올리버, Oliver]
    priya_nair: [프리야, Priya]
    accounting: [회계팀, 재무팀, finance]
  folder:
    archive: [보관함]
    receipts: [영수증, 영수증함]
    projects: [프로젝트]
    spam: [스팸, 스팸함, junk]
    trash: [휴지통, bin]

synonyms:
  - [메일, 이메일, mail, email, e-mail]
  - [메시지, 문자, 디엠, message, DM]
  - [자동 응답, 부재중 응답, auto reply, out of office]
  - [알림, notifications]

commands:
  send_email:
    description: Send a new e-mail
    confirm: true
    patterns:
      - "{to}에게 제목 {subject} [내용 {body}] 메일 보내다"
      - "(email|send [an] email to) {to} [with] subject {subject} [[and] body {body}]"
    examples:
      - "[김하늘](to)에게 제목 [주간 보고](subject)로 메일 보내줘"
      - "[도윤](to)이랑 [세린](to)한테 '[회의록 공유](subject)'라는 제목으로 메일 써줘"
      - "[회계팀](to)에 제목은 [경비 정산](subject), 내용은 [확인 부탁드립니다](body)로 메일 보내 주세요"
      - "email [Oliver](to) with subject [Contract draft](subject)"
      - "send an email to [Priya](to) and [Doyun](to), subject \"[Kickoff](subject)\", body \"[See you there](body)\""
    params:
      to: {type: choice, lexicon: contact, list: true, names: [받는 사람, recipient]}
      subject: {type: text, max_length: 60, names: [제목, subject], ask: {ko: "제목은요?", en: "What is the subject?"}}
      body: {type: text, optional: true, names: [내용, body, 본문]}

  send_message:
    description: Send a short chat message to one contact
    patterns:
      - "{to}에게 {body}라고 [메시지] (보내다|전하다)"
      - "(message|text) {to} [saying] {body}"
    examples:
      - "[세린](to)한테 [곧 도착해요](body)라고 메시지 보내줘"
      - "[박 팀장](to)님께 \"[자료 올렸습니다](body)\"라고 전해줘"
      - "[도윤](to)에게 문자 보내: [회의실 어디야](body)"
      - "message [Priya](to) saying [I'm on my way](body)"
      - "tell [Oliver](to) \"[call me back](body)\""
    params:
      to: {type: choice, lexicon: contact, names: [받는 사람, recipient]}
      body: {type: text, max_length: 200, names: [내용, text], ask: {ko: "뭐라고 보낼까요?", en: "What should it say?"}}

  search_mail:
    description: Search the mailbox
    patterns:
      - "[{period}] [{sender}] 메일 (찾다|검색하다|보여주다)"
      - "(find|show) [me] mail [from {sender}] [about {keyword}] [{period}]"
    examples:
      - "[김하늘](sender)이 보낸 메일 찾아줘"
      - "[지난주](period)에 온 [견적서](keyword) 관련 메일 검색해줘"
      - "[어제](period) [올리버](sender)한테서 온 메일 보여줘"
      - "find emails from [Priya](sender) about [budget](keyword)"
      - "show me mail from [last month](period)"
    params:
      sender: {type: choice, lexicon: contact, optional: true, names: [보낸 사람, sender]}
      keyword: {type: text, max_length: 40, optional: true, names: [검색어, keyword]}
      period: {type: interval, prefer: past, optional: true, names: [기간, period]}

  forward_mail:
    description: Forward the open mail to an outside address
    confirm: true
    patterns:
      - "[이] [메일] {address} (전달하다|포워딩하다)"
      - "forward [this] [mail] to {address}"
    examples:
      - "이 메일 [tax@example.com](address)으로 전달해줘"
      - "[legal@example.org](address)에 포워딩해 주세요"
      - "forward this to [sam@example.net](address)"
      - "fwd this email to [help@example.com](address)"
    params:
      address: {type: email, names: [주소, address]}

  move_mail:
    description: Move the open mail to a folder
    patterns:
      - "[이] [메일] {folder} [폴더] (옮기다|이동하다|넣다)"
      - "move [this] [mail] to {folder} [folder]"
    examples:
      - "이 메일 [보관함](folder)으로 옮겨줘"
      - "[영수증](folder) 폴더에 넣어줘"
      - "이거 [스팸함](folder)으로 이동"
      - "move this to [projects](folder)"
      - "put this email in the [trash](folder)"
    params:
      folder: {type: choice, lexicon: folder, names: [폴더, folder]}

  snooze_mail:
    description: Hide the open mail until a later time
    patterns:
      - "[이] 메일 {until} (미루다|다시 띄우다)"
      - "snooze [this] [mail] (until|till) {until}"
    examples:
      - "이 메일 [내일 오후 2시](until)에 다시 띄워줘"
      - "이 메일 [금요일](until)로 미뤄줘"
      - "[모레 아침 8시](until)까지 스누즈"
      - "snooze this until [Monday at 10am](until)"
      - "bring this email back [tomorrow](until)"
    params:
      until: {type: datetime, min: now, default_time: "09:00", names: [시각, time]}

  set_auto_reply:
    description: Answer mail automatically during an absence
    patterns:
      - "{period} 자동 응답 (설정하다|켜다)"
      - "(set|turn on) [my] auto reply [for] {period} [saying {note}]"
    examples:
      - "[다음 주](period) 자동 응답 설정해줘"
      - "[5월 3일부터 7일까지](period) 부재중 응답 켜줘"
      - "[내일](period) \"[외근 중입니다](note)\"라고 자동 응답 걸어줘"
      - "set my out of office [from June 1 to June 4](period)"
      - "turn on auto reply for [Friday](period) saying \"[Back on Monday](note)\""
    params:
      period: {type: interval, names: [기간, period]}
      note: {type: text, max_length: 200, optional: true, names: [문구, note]}

  block_sender:
    description: Block all mail and messages from a contact
    confirm: true
    patterns:
      - "{who} [메일] 차단하다"
      - "block [mail from] {who}"
    examples:
      - "[올리버](who) 차단해줘"
      - "[이도윤](who) 메일 수신 차단해 주세요"
      - "block [Priya](who)"
      - "block emails from [Serin](who)"
    params:
      who: {type: choice, lexicon: contact, names: [대상, contact]}
    checks:
      - that: who not in state.protected
        else: {ko: "{who}은(는) 차단할 수 없습니다.", en: "{who} cannot be blocked."}

  mute_notifications:
    description: Silence notifications for a while
    patterns:
      - "알림 {length} (끄다|음소거하다)"
      - "mute [my] [notifications] for {length}"
    examples:
      - "알림 [1시간](length) 꺼줘"
      - "[30분](length) 동안 알림 음소거"
      - "[두 시간](length) 방해 금지로 해줘"
      - "mute notifications for [45 minutes](length)"
      - "do not disturb for [2 hours](length)"
    params:
      length: {type: duration, min: 5 minutes, max: 12 hours, names: [시간, length]}

ignore: [고마워, 좋은 아침, 메일 너무 많다, 퇴근하고 싶다, thanks, good morning, "what a day"]
