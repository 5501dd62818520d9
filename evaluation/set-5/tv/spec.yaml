# A living-room television.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  app:
    netflix: [넷플릭스, 넷플]
    youtube: [유튜브]
    tving: [티빙]
    disney_plus: [디즈니 플러스, 디즈니, Disney]
    wavve: [웨이브]
  station:
    kbs: [케이비에스]
    mbc: [엠비씨]
    sbs: [에스비에스]
    ebs: [교육방송]
    jtbc: [제이티비씨]
    tvn: [티비엔]
  language:
    korean: [한국어, 한글]
    english: [영어, 영문]
    japanese: [일본어]

synonyms:
  - [TV, 티비, 텔레비전, television]
  - [볼륨, 소리, 음량, volume]
  - [자막, subtitles, captions]

rules:
  switch: (틀다|돌리다|바꾸다|switch|change)

commands:
  power:
    description: Turn the television on or off
    patterns:
      - "TV [전원] {on}"
      - "turn {on} TV"
    examples:
      - "티비 [켜줘](on=true)"
      - "텔레비전 [꺼](on=false)"
      - "전원 [꺼 주세요](on=false)"
      - "turn [on](on=true) the TV"
      - "power [off](on=false)"
    params:
      on: {type: boolean}

  set_channel:
    description: Tune to a channel by its number
    patterns:
      - "[채널] {number} <switch>"
      - "[<switch> to] channel {number}"
    examples:
      - "[11](number)번 틀어줘"
      - "채널 [7](number)로 돌려"
      - "[24](number)번 채널로 바꿔 주세요"
      - "go to channel [9](number)"
      - "switch to channel [105](number)"
    params:
      number: {type: integer, min: 1, max: 999, names: [채널, channel]}

  set_volume:
    description: Set the volume to a level
    patterns:
      - "볼륨 {level} [하다|맞추다]"
      - "[set] volume [to] {level}"
    examples:
      - "볼륨 [15](level)로 해줘"
      - "소리 [8](level)로 줄여"
      - "음량 [30](level)까지 올려 주세요"
      - "set the volume to [20](level)"
      - "turn it up to [35](level)"
    params:
      level: {type: integer, min: 0, max: 100, names: [볼륨, volume]}

  open_app:
    description: Open a streaming app
    patterns:
      - "{app} (열다|실행하다|틀다|켜다)"
      - "(open|launch) {app}"
    examples:
      - "[넷플릭스](app) 틀어줘"
      - "[유튜브](app) 실행"
      - "[티빙](app) 앱 열어 주세요"
      - "open [Netflix](app)"
      - "I want to watch [YouTube](app)"
    params:
      app: {type: choice, lexicon: app, names: [앱, app]}

  search:
    description: Search for a film or a programme
    patterns:
      - "[{app}에서] {query} (검색하다|찾다)"
      - "search [for] {query} [on {app}]"
    examples:
      - "[기생충](query) 검색해줘"
      - "[유튜브](app)에서 [고양이 영상](query) 찾아줘"
      - "[넷플릭스](app)에 [오징어 게임](query) 있어?"
      - "search for [Inception](query)"
      - "find [Toy Story](query) on [Disney Plus](app)"
    params:
      query: {type: text, max_length: 60, names: [검색어, title]}
      app: {type: choice, lexicon: app, optional: true, names: [앱, app]}

  seek:
    description: Jump forward or back in what is playing
    patterns:
      - "{amount} {direction} [가다|감다]"
      - "(skip|go|jump) {direction} {amount}"
    examples:
      - "[30초](amount) [앞으로](direction) 가줘"
      - "[2분](amount) [뒤로](direction) 돌려"
      - "[10초](amount) [되감아줘](direction=back)"
      - "[1분](amount) [건너뛰어](direction=forward)"
      - "skip [forward](direction) [5 minutes](amount)"
      - "[rewind](direction=back) [15 seconds](amount)"
    params:
      amount: {type: duration, min: 1s, max: 1 hour, names: [시간, amount]}
      direction:
        type: choice
        values: {forward: [앞으로, 빨리 감기, ahead], back: [뒤로, 되감기, backward]}

  subtitles:
    description: Show or hide subtitles
    patterns:
      - "[{language}] 자막 {shown}"
      - "turn {shown} [{language}] subtitles"
    examples:
      - "자막 [켜줘](shown=true)"
      - "[영어](language) 자막 [보여줘](shown=true)"
      - "자막 [없애 주세요](shown=false)"
      - "turn [on](shown=true) [Korean](language) subtitles"
      - "[hide](shown=false) the captions"
    params:
      shown: {type: boolean}
      language: {type: choice, lexicon: language, optional: true, names: [언어, language]}

  record:
    description: Schedule a recording of a station
    patterns:
      - "{start} {station} [{length}] 녹화 [예약하다]"
      - "record {station} {start} [for {length}]"
    examples:
      - "[오늘 밤 9시](start) [KBS](station) 녹화해줘"
      - "[토요일 저녁 6시](start)부터 [MBC](station) [2시간](length) 녹화 예약"
      - "[내일 오전 8시](start)에 [교육방송](station) [30분](length) 동안 녹화"
      - "record [SBS](station) [tonight at 10](start)"
      - "record [tvN](station) on [Sunday at 9pm](start) for [90 minutes](length)"
    params:
      station: {type: choice, lexicon: station, names: [방송사, station]}
      start: {type: datetime, min: now, names: [시작 시각, start]}
      length: {type: duration, max: 6 hours, optional: true, names: [길이, length]}

  off_timer:
    description: Turn the television off after a while
    patterns:
      - "{delay} (뒤|후) [TV] 끄다"
      - "[set] (sleep|off) timer [for] {delay}"
    examples:
      - "[30분](delay) 뒤에 티비 꺼줘"
      - "꺼짐 예약 [1시간](delay)"
      - "취침 타이머 [45분](delay)으로 맞춰줘"
      - "turn off the TV in [20 minutes](delay)"
      - "set a sleep timer for [2 hours](delay)"
    params:
      delay: {type: duration, min: 5 minutes, max: 4 hours, names: [시간, delay]}

ignore: [이거 재밌다, 배고프다, 잘 자, this show is great, good night]
