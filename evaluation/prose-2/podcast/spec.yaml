# The assistant of a podcast app. "This episode" is the one that is playing.
version: 1
locale: ko-KR
timezone: Asia/Seoul
lexicons:
  show:
    morning_economy: [아침 경제, Morning Economy]
    night_library: [밤의 도서관, Night Library]
    cold_cases: [미제 사건 파일, Cold Cases]
    science_snack: [과학 한 입, Science Snack]
    dont_stop_running: [멈추지 마 러닝, Don't Stop Running]
    history_walk: [역사 산책, History Walk]
  host:
    han_sora: [한소라, Sora Han]
    jung_minho: [정민호, Minho Jung]
    emma_clark: [엠마 클라크, Emma Clark]
    david_oh: [데이비드 오, David Oh]
rules:
  play: (틀다|재생하다|들려주다)
commands:
  play_show:
    description: Play a show, the newest episode unless one is named
    patterns: ["{show} [{episode}(화|회)] <play>", "play [episode {episode} of] {show}"]
    examples:
      - "[아침 경제](show) 틀어줘"
      - "[역사 산책](show) [12](episode)화 재생"
      - "[밤의 도서관](show) 최신 편 듣고 싶어"
      - "play [Cold Cases](show)"
      - "put on episode [5](episode) of [Science Snack](show)"
      - "I want to listen to the latest [History Walk](show)"
    params:
      show: {type: choice, lexicon: show, names: [프로그램, show]}
      episode: {type: integer, min: 1, optional: true, names: [회차, episode]}
  subscribe:
    description: Subscribe to a show
    patterns: ["{show} 구독하다", "(subscribe to|follow) {show}"]
    examples:
      - "[과학 한 입](show) 구독해줘"
      - "[역사 산책](show) 팔로우할래"
      - "[아침 경제](show) 구독 목록에 추가"
      - "subscribe to [Night Library](show)"
      - "follow [Cold Cases](show)"
      - "sign me up for [Morning Economy](show)"
    params:
      show: {type: choice, lexicon: show, names: [프로그램, show]}
  unsubscribe:
    description: Unsubscribe from a show and delete its downloads
    confirm: true
    patterns: ["{show} 구독 (취소하다|해지하다)", "(unsubscribe from|unfollow) {show}"]
    examples:
      - "[아침 경제](show) 구독 취소해줘"
      - "[미제 사건 파일](show) 구독 끊을래"
      - "[밤의 도서관](show) 언팔로우"
      - "unsubscribe from [History Walk](show)"
      - "unfollow [Science Snack](show)"
      - "remove [Cold Cases](show) from my subscriptions"
    params:
      show: {type: choice, lexicon: show, names: [프로그램, show]}
  shows_by_host:
    description: List the shows of a host
    patterns: ["{host} 방송 (보여주다|찾다)", "(list|show) podcasts by {host}"]
    examples:
      - "[한소라](host)가 진행하는 방송 보여줘"
      - "[정민호](host) 팟캐스트 뭐 있어?"
      - "[엠마 클라크](host) 프로그램 목록"
      - "what shows does [David Oh](host) host?"
      - "list podcasts by [Emma Clark](host)"
      - "show me everything hosted by [Sora Han](host)"
    params:
      host: {type: choice, lexicon: host, names: [진행자, host]}
  set_speed:
    description: Set the playback speed
    patterns: ["[재생] 속도 {speed}로 (바꾸다|하다)", "set [playback] speed to {speed}"]
    examples:
      - "[1.5](speed)배속으로 해줘"
      - "재생 속도 [0.8](speed)로 바꿔줘"
      - "속도 [2](speed)배로"
      - "set the speed to [1.25](speed)"
      - "play at [2](speed)x speed"
      - "change playback speed to [0.75](speed)"
    params:
      speed: {type: number, min: 0.5, max: 3, names: [속도, speed]}
  sleep_timer:
    description: Stop playing after a while
    patterns: ["[취침] 타이머 {length} (맞추다|설정하다)", "[set] sleep timer [for] {length}"]
    examples:
      - "취침 타이머 [30분](length) 맞춰줘"
      - "[한 시간](length) 뒤에 꺼줘"
      - "[20분](length) 후에 재생 멈춰줘"
      - "set a sleep timer for [45 minutes](length)"
      - "stop playing in [an hour](length)"
      - "turn off after [15 minutes](length)"
    params:
      length: {type: duration, min: 1 minute, max: 3 hours, names: [시간, length]}
  download:
    description: Download the newest episodes of a show
    patterns: ["{show} [{count}(편|개)] 다운로드하다", "download [{count} episodes of] {show}"]
    examples:
      - "[역사 산책](show) 다운로드해줘"
      - "[아침 경제](show) 최근 [3](count)편 받아줘"
      - "[밤의 도서관](show) [두](count) 개 오프라인 저장"
      - "download [Cold Cases](show)"
      - "download the latest [5](count) episodes of [Science Snack](show)"
      - "save [Night Library](show) for offline"
    params:
      show: {type: choice, lexicon: show, names: [프로그램, show]}
      count: {type: integer, default: 1, min: 1, max: 20, names: [편수, count]}
  search:
    description: Search episodes by topic
    patterns: ["{query} (관련|에 대한) 에피소드 (찾다|검색하다)", "(search for|find) episodes about {query}"]
    examples:
      - "[인공지능](query) 관련 에피소드 찾아줘"
      - "[조선 왕조](query)에 대한 방송 있어?"
      - "[명상](query) 검색해줘"
      - "find episodes about [black holes](query)"
      - "search for [interest rates](query)"
      - "any podcasts on [gardening](query)?"
    params:
      query: {type: text, max_length: 60, names: [검색어, topic]}
  create_playlist:
    description: Make a new playlist
    patterns: ["{name}라는 재생목록 만들다", "(create|make) playlist (called|named) {name}"]
    examples:
      - "[출근길](name)이라는 재생목록 만들어줘"
      - "플레이리스트 새로 만들어줘 이름은 [운동할 때](name)"
      - "이름 [주말](name) 설명 [느긋하게 듣는 것들](about)로 재생목록 생성"
      - "create a playlist called [Road Trip](name)"
      - "new playlist named [Focus](name) with the description [for deep work](about)"
      - "make a playlist, name [Kids](name), description [bedtime stories](about)"
    params:
      name: {type: text, max_length: 40, names: [이름, name]}
      about: {type: text, max_length: 120, optional: true, names: [설명, description]}
  comment:
    description: Comment on this episode
    confirm: true
    patterns: ["{body}라고 댓글 (달다|남기다)", "[post] comment [saying] {body}"]
    examples:
      - "[잘 들었습니다](body)라고 댓글 달아줘"
      - "이 에피소드에 댓글 남겨줘: [다음 편 기대돼요](body)"
      - "댓글로 \"[최고예요](body)\" 써줘"
      - "leave a comment saying [great interview](body)"
      - "comment on this episode: [loved it](body)"
      - "post \"[more like this please](body)\" as a comment"
    params:
      body: {type: text, max_length: 300, names: [내용, comment]}
ignore: [고마워, 재밌다, 목소리 좋다, 안녕, thanks, that was funny, good night]
