# The bot of a company's IT help desk.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  system:
    vpn: [VPN, 브이피엔]
    mail: [메일, 이메일, 아웃룩, email, Outlook]
    groupware: [그룹웨어, 사내 포털, intranet]
    erp: [ERP, SAP]
    jira: [지라]
    gitlab: [깃랩]
    wiki: [위키, 컨플루언스, Confluence]
  software:
    photoshop: [포토샵]
    office: [오피스, MS 오피스, MS Office]
    figma: [피그마]
    zoom: [줌]
    intellij: [인텔리제이]
    docker: [도커, Docker Desktop]
    acrobat: [아크로뱃, 애크로뱃]
  equipment:
    laptop: [노트북, 랩탑, notebook]
    monitor: [모니터, display]
    keyboard: [키보드]
    mouse: [마우스]
    headset: [헤드셋]
    webcam: [웹캠]
    charger: [충전기, 어댑터, power adapter]
    projector: [빔 프로젝터, 프로젝터]

synonyms:
  - [비밀번호, 비번, 암호, 패스워드, password]
  - [초기화, 재설정, 리셋, reset]
  - [계정, 아이디, account]
  - [권한, 접근 권한, access, permission]
  - [티켓, 접수 번호, ticket]
  - [용량, 저장 공간, quota, storage]

rules:
  ask_for: (신청하다|요청하다|주다)

commands:
  reset_password:
    description: Reset the user's password for a system
    confirm: true
    patterns:
      - "{system} 비밀번호 초기화 [하다]"
      - "reset [my] {system} password"
    examples:
      - "[메일](system) 비밀번호 초기화해줘"
      - "[그룹웨어](system) 비번 재설정 부탁드립니다"
      - "[ERP](system) 비밀번호를 잊어버렸어요"
      - "reset my [VPN](system) password"
      - "I forgot my password for [Jira](system)"
    params:
      system: {type: choice, lexicon: system, names: [시스템, system], ask: {ko: "어느 시스템인가요?", en: "For which system?"}}

  unlock_account:
    description: Unlock an account after too many failed logins
    patterns:
      - "{system} 계정 [잠금] (풀다|해제하다)"
      - "unlock [my] {system} account"
    examples:
      - "[VPN](system) 계정 잠금 풀어줘"
      - "[지라](system) 계정이 잠겼어요"
      - "[메일](system) 잠금 해제해 주세요"
      - "unlock my [GitLab](system) account"
      - "I'm locked out of [ERP](system)"
    params:
      system: {type: choice, lexicon: system, names: [시스템, system]}

  request_access:
    description: Ask for access to a system
    patterns:
      - "{system} [{level}] 권한 [{until}까지] <ask_for>"
      - "(request|give me|grant me) [{level}] access to {system} [until {until}]"
    examples:
      - "[깃랩](system) 권한 신청합니다"
      - "[위키](system) [쓰기](level) 권한 주세요"
      - "[1월 31일](until)까지 [ERP](system) [읽기](level) 권한이 필요해요"
      - "[지라](system) [관리자](level) 권한 부여해 주세요"
      - "I need [write](level) access to [GitLab](system)"
      - "give me access to the [wiki](system) until [Friday](until)"
    params:
      system: {type: choice, lexicon: system, names: [시스템, system]}
      level:
        type: choice
        values: {read: [읽기, 조회, read-only], write: [쓰기, 편집, edit], admin: [관리자, 어드민, administrator]}
        default: read
      until: {type: date, min: today, optional: true, names: [만료일, end date]}

  install_software:
    description: Install licensed software on the user's computer
    patterns:
      - "{software} (설치하다|깔다)"
      - "install {software}"
    examples:
      - "[포토샵](software) 설치해 주세요"
      - "제 PC에 [줌](software) 깔아줘"
      - "[오피스](software)랑 [아크로뱃](software) 설치 요청합니다"
      - "install [Docker](software) on my computer"
      - "I need [Figma](software) and [Zoom](software) installed"
    params:
      software: {type: choice, lexicon: software, list: true, names: [프로그램, software], ask: {ko: "어떤 프로그램인가요?", en: "Which software?"}}

  borrow_equipment:
    description: Borrow equipment from the IT store
    patterns:
      - "{item} [{quantity}] [{until}까지] (빌리다|빌려주다|대여하다)"
      - "(borrow|lend me) [{quantity}] {item} [until {until}]"
    examples:
      - "[노트북](item) 빌려주세요"
      - "[모니터](item) [2](quantity)대 대여 신청합니다"
      - "[금요일](until)까지 [헤드셋](item) [한](quantity) 개 빌릴 수 있을까요?"
      - "can I borrow a [charger](item)?"
      - "lend me [2](quantity) [webcams](item) until [Monday](until)"
    params:
      item: {type: choice, lexicon: equipment, names: [장비, equipment]}
      quantity: {type: integer, min: 1, max: 5, default: 1, names: [수량, quantity]}
      until: {type: date, min: today, max: in 30 days, optional: true, names: [반납일, return date]}

  ticket_status:
    description: Show how far a ticket has got
    patterns:
      - "[티켓] {ticket} [상태|진행 상황] (확인하다|조회하다|알려주다)"
      - "(check|status of) [ticket] {ticket}"
    examples:
      - "[IT-1042](ticket) 진행 상황 알려줘"
      - "티켓 [IT-2210](ticket) 어떻게 되고 있나요?"
      - "[IT-0877](ticket) 처리됐나요?"
      - "what's the status of [IT-1042](ticket)?"
      - "any update on ticket [IT-3305](ticket)?"
    params:
      ticket: {type: text, regex: '^IT-[0-9]{4}$', names: [티켓 번호, ticket number]}

  open_firewall:
    description: Open a port of a server in the company firewall
    confirm: true
    patterns:
      - "[방화벽] {address} (포트;{port}) [{length}] (열다|허용하다)"
      - "(open|allow) port {port} (on|for|to) {address} [for {length}]"
    examples:
      - "[10.0.3.15](address) [443](port) 포트 열어주세요"
      - "방화벽에서 [192.168.10.4](address) 포트 [22](port)번 [2시간](length) 동안 허용해줘"
      - "[10.1.1.20](address) 서버 [8080](port) 포트 오픈 요청합니다"
      - "open port [5432](port) on [10.0.3.15](address)"
      - "allow port [22](port) to [10.2.0.8](address) for [30 minutes](length)"
    params:
      address: {type: ip, names: [IP, 주소, address]}
      port: {type: integer, min: 1, max: 65535, names: [포트, port]}
      length: {type: duration, min: 10 minutes, max: 24 hours, optional: true, names: [기간, duration]}

  set_drive_quota:
    description: Set the size of the user's network drive
    patterns:
      - "[드라이브] 용량 {size} (늘리다|변경하다|증설하다)"
      - "(increase|raise|set) [my] [drive] quota to {size}"
    examples:
      - "드라이브 용량 [100GB](size)로 늘려주세요"
      - "저장 공간 [50기가](size)로 증설 부탁드립니다"
      - "제 드라이브 [200GB](size)로 변경해줘"
      - "increase my drive quota to [80 GB](size)"
      - "set my storage to [150GB](size)"
    params:
      size: {type: number, unit: GB, min: 10, max: 500, names: [용량, quota]}

  book_visit:
    description: Book a technician's visit to the user's desk
    patterns:
      - "{at} [{floor}층] [기사] 방문 (예약하다|<ask_for>)"
      - "(book|schedule) [a] [technician] visit [for] {at} [on floor {floor}]"
    examples:
      - "[내일 오후 2시](at)에 방문 예약해줘"
      - "[월요일 10시](at)에 [7](floor)층으로 와 주세요"
      - "[3](floor)층 방문 점검 [오늘 4시](at)로 잡아주세요"
      - "book a technician visit for [tomorrow at 11am](at)"
      - "send someone to floor [5](floor) on [Monday at 3pm](at)"
    params:
      at: {type: datetime, min: now, names: [시각, time], ask: {ko: "언제 방문할까요?", en: "When should we come?"}}
      floor: {type: integer, min: 1, max: 15, optional: true, names: [층, floor]}

ignore: [안녕하세요, 감사합니다, 수고하세요, 이제 잘 됩니다, 연차 신청은 어디서 해요, 오늘 점심 메뉴 뭐예요, thanks, it works now, good morning]
