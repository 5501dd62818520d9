# The shared printers of an office.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  printer:
    lobby: [로비]
    design: [디자인팀, 디자인, design team]
    sales: [영업팀, 영업, sales team]
    lab: [연구실, 연구소]
  supply:
    toner: [토너]
    paper: [용지, 종이, 복사지]
    staples: [스테이플, 스테이플 심]
    drum: [드럼]

synonyms:
  - [프린터, 복합기, printer]
  - [인쇄, 출력, 프린트, print]
  - [작업, job]

commands:
  print_file:
    description: Print a file from the shared drive
    patterns:
      - "{file} [{copies}] [{color}] [{printer} 프린터] 인쇄하다"
      - "print [{copies} copy of] {file} [in {color}] [on {printer} printer]"
    examples:
      - "[report.pdf](file) 인쇄해줘"
      - "[회의록.docx](file) [5부](copies) [흑백](color)으로 출력"
      - "[로비](printer) 프린터로 [poster.png](file) [컬러](color) [2부](copies) 뽑아줘"
      - "print [3](copies) copies of [agenda.pdf](file)"
      - "print [slides.pptx](file) in [color](color) on the [design](printer) printer"
    params:
      file: {type: text, regex: '\S+\.(pdf|docx|xlsx|pptx|hwp|png|jpg)', names: [파일, file]}
      copies: {type: integer, min: 1, max: 100, default: 1, names: [부수, copies]}
      color:
        type: choice
        values: {color: [컬러, 칼라, colour], mono: [흑백, black and white, grayscale]}
        default: mono
      printer: {type: choice, lexicon: printer, optional: true, names: [프린터, printer]}

  cancel_job:
    description: Cancel a print job by its number
    patterns:
      - "[인쇄] 작업 {job} 취소하다"
      - "cancel [print] job {job}"
    examples:
      - "작업 [214](job) 취소해줘"
      - "[87](job)번 인쇄 취소"
      - "대기열에서 [1052](job)번 작업 삭제해 주세요"
      - "cancel job [331](job)"
      - "stop print job [48](job)"
    params:
      job: {type: integer, min: 1, names: [작업 번호, job]}

  show_queue:
    description: List the jobs waiting at a printer
    patterns:
      - "[{printer} 프린터] 대기열 [보여주다]"
      - "show [{printer}] [print] queue"
    examples:
      - "인쇄 대기열 보여줘"
      - "[영업팀](printer) 프린터 대기 목록 확인"
      - "[로비](printer) 복합기에 밀린 작업 있어?"
      - "show the print queue"
      - "what's waiting on the [lab](printer) printer?"
    params:
      printer: {type: choice, lexicon: printer, optional: true, names: [프린터, printer]}

  supply_level:
    description: Tell how much of a supply a printer has left
    patterns:
      - "{printer} [프린터] {supply} 잔량 [확인하다]"
      - "[check] {supply} level [of] {printer} [printer]"
    examples:
      - "[로비](printer) 프린터 [토너](supply) 잔량 알려줘"
      - "[연구실](printer) 복합기 [용지](supply) 얼마나 남았어?"
      - "[디자인팀](printer) [드럼](supply) 상태 확인"
      - "check the [toner](supply) level on the [sales](printer) printer"
      - "how much [paper](supply) is left in the [lobby](printer) printer?"
    params:
      printer: {type: choice, lexicon: printer, names: [프린터, printer]}
      supply: {type: choice, lexicon: supply, names: [소모품, supply]}

  order_supply:
    description: Order a supply from the vendor
    roles: [office_manager]
    confirm: true
    patterns:
      - "{supply} {quantity} 주문하다"
      - "order {quantity} {supply}"
    examples:
      - "[토너](supply) [2개](quantity) 주문해줘"
      - "[용지](supply) [10](quantity)박스 발주 넣어 주세요"
      - "[드럼](supply) [하나](quantity) 구매해줘"
      - "order [5](quantity) boxes of [paper](supply)"
      - "buy [3](quantity) [toner](supply) cartridges"
    params:
      supply: {type: choice, lexicon: supply, names: [소모품, supply]}
      quantity: {type: integer, min: 1, max: 50, names: [수량, quantity]}

  scan_to_email:
    description: Scan what is on the glass and email it
    patterns:
      - "[{dpi} dpi] 스캔 {address}로 보내다"
      - "scan [at {dpi} dpi] to {address}"
    examples:
      - "스캔해서 [mina@example.com](address)으로 보내줘"
      - "[300](dpi)dpi로 스캔 [office@example.org](address)"
      - "[jun@example.net](address) 메일로 스캔 부탁해"
      - "scan to [pat@example.com](address)"
      - "scan this at [600](dpi) dpi and send it to [legal@example.org](address)"
    params:
      address: {type: email, names: [이메일, email]}
      dpi: {type: integer, min: 75, max: 1200, optional: true, names: [해상도, dpi, resolution]}

  set_duplex:
    description: Turn double-sided printing on or off for the user
    patterns:
      - "양면 [인쇄] {enabled}"
      - "turn {enabled} (duplex|double-sided) [print]"
    examples:
      - "양면 인쇄 [켜줘](enabled=true)"
      - "양면 출력 [해제](enabled=false)"
      - "기본 설정을 [단면](enabled=false)으로 바꿔줘"
      - "turn [on](enabled=true) double-sided printing"
      - "[disable](enabled=false) duplex"
    params:
      enabled: {type: boolean}

  usage_report:
    description: Report how many pages were printed in a period
    patterns:
      - "{period} [인쇄] 사용량 [알려주다]"
      - "[show] [print] usage [for] {period}"
    examples:
      - "[지난달](period) 인쇄 사용량 알려줘"
      - "[이번 주](period)에 몇 장 출력했어?"
      - "[3월 1일부터 15일까지](period) 출력 통계"
      - "show print usage for [last week](period)"
      - "how many pages did we print in [February](period)?"
    params:
      period: {type: interval, prefer: past, names: [기간, period]}

ignore: [고마워요, 커피 마실 사람, 회의 곧 시작합니다, thanks, back in five]
