# A music player for a household's speakers.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  artist:
    iu: [아이유]
    bts: [방탄소년단, 방탄]
    newjeans: [뉴진스]
    day6: [데이식스]
    sung_si_kyung: [성시경]
    coldplay: [콜드플레이]
    taylor_swift: [테일러 스위프트]
    beatles: [비틀즈, the Beatles]
  genre:
    jazz: [재즈]
    classical: [클래식]
    ballad: [발라드]
    hip_hop: [힙합, rap]
    rock: [록, 락]
    carol: [캐럴, 캐롤]

synonyms:
  - [노래, 음악, 곡, song, music, track]
  - [볼륨, 음량, 소리, volume]
  - [플레이리스트, 재생목록, playlist]

rules:
  play: (틀다|재생하다|play)

commands:
  play_artist:
    description: Play songs by an artist
    patterns:
      - "{artist} [노래] <play>"
      - "play [song by] {artist}"
    examples:
      - "[아이유](artist) 노래 틀어줘"
      - "[방탄소년단](artist) 음악 재생해 주세요"
      - "[성시경](artist) 곡 좀 들려줘"
      - "play something by [Coldplay](artist)"
      - "put on [Taylor Swift](artist)"
    params:
      artist: {type: choice, lexicon: artist, names: [가수, artist]}

  play_genre:
    description: Play a station of one genre
    patterns:
      - "{genre} [노래] <play>"
    examples:
      - "[재즈](genre) 틀어줘"
      - "[클래식](genre) 음악 재생"
      - "[발라드](genre) 듣고 싶어"
      - "play some [rock](genre)"
      - "I want to hear [jazz](genre) music"
    params:
      genre: {type: choice, lexicon: genre, names: [장르, genre]}

  pause:
    description: Pause playback
    patterns:
      - "[노래] (멈추다|일시정지)"
    examples: [음악 멈춰줘, 일시정지, 노래 꺼 주세요, pause the music, stop playing]

  next_track:
    description: Skip to the next song
    examples: [다음 곡, 이 노래 넘겨줘, 다음 노래 틀어줘, next song, skip this track]

  set_volume:
    description: Set the volume to a level
    patterns:
      - "볼륨 {level} [맞추다|하다|올리다|줄이다]"
      - "[set] volume [to] {level}"
    examples:
      - "볼륨 [30](level)으로 해줘"
      - "소리 [15](level)로 줄여"
      - "음량을 [70%](level)로 올려 주세요"
      - "set the volume to [40](level)"
      - "turn it down to [20](level)"
    params:
      level: {type: integer, unit: "%", min: 0, max: 100, names: [볼륨, volume]}

  set_shuffle:
    description: Turn shuffle on or off
    patterns:
      - "(셔플|shuffle) {enabled}"
    examples:
      - "셔플 [켜줘](enabled=true)"
      - "랜덤 재생 [꺼](enabled=false)"
      - "셔플 모드 [해제해줘](enabled=false)"
      - "turn shuffle [on](enabled=true)"
      - "[disable](enabled=false) shuffle"
    params:
      enabled: {type: boolean}

  sleep_timer:
    description: Stop the music after a while
    patterns:
      - "(취침|슬립) 타이머 {length} [맞추다]"
      - "[set] sleep timer [for] {length}"
    examples:
      - "취침 타이머 [30분](length) 맞춰줘"
      - "[20분](length) 뒤에 음악 꺼줘"
      - "[1시간](length)만 틀고 꺼"
      - "set a sleep timer for [45 minutes](length)"
      - "stop the music in [10 minutes](length)"
    params:
      length: {type: duration, min: 1 minute, max: 4 hours, names: [시간, length]}

  create_playlist:
    description: Create an empty playlist
    roles: [premium]
    patterns:
      - "{name} 플레이리스트 만들다"
    examples:
      - "[운동](name) 플레이리스트 만들어줘"
      - "[출근길](name)이라는 이름으로 재생목록 생성해줘"
      - "create a playlist called [Road Trip](name)"
      - "make a new playlist named [Focus](name)"
    params:
      name: {type: text, max_length: 40, names: [이름, name]}

ignore: [이 노래 좋다, 고마워, 오늘 날씨 어때, nice song, thanks]
