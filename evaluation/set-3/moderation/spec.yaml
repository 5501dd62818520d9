# A moderation bot for a community's chat server.
version: 1
locale: ko-KR
timezone: Asia/Seoul

lexicons:
  member:
    nightowl: [올빼미]
    pixelcat: [픽셀캣]
    mintchoco: [민트초코, 민초]
    dragon77: [드래곤]
    potato: [감자]
    bluewhale: [흰수염고래]
    ramenking: [라면왕]
  room:
    general: [자유, 자유방]
    gaming: [게임, 게임방]
    trading: [거래, 거래방]
    questions: [질문, 질문방]
  reason:
    spam: [도배, 스팸, spamming]
    profanity: [욕설, swearing]
    advertising: [광고, 홍보, ads]
    spoilers: [스포일러, 스포]

synonyms:
  - [채널, 방, channel, room]
  - [메시지, 채팅, 글, message]
  - [뮤트, 채팅 금지, 채금, mute]
  - [밴, 차단, ban]

commands:
  warn:
    description: Give a member a warning
    patterns:
      - "{member} [{reason}] 경고 [주다]"
      - "warn {member} [for {reason}]"
    examples:
      - "[감자](member)한테 경고 줘"
      - "[올빼미](member) [욕설](reason)로 경고해 주세요"
      - "[도배](reason) 사유로 [픽셀캣](member)님 경고"
      - "warn [potato](member) for [spam](reason)"
      - "give [nightowl](member) a warning"
    params:
      member: {type: choice, lexicon: member, names: [멤버, member]}
      reason: {type: choice, lexicon: reason, optional: true, names: [사유, reason]}

  mute:
    description: Keep a member from writing for a while
    patterns:
      - "{member} {length} 뮤트 [하다]"
      - "mute {member} [for] {length}"
    examples:
      - "[드래곤](member) [10분](length) 뮤트해줘"
      - "[민트초코](member)님 [1시간](length) 동안 채팅 금지"
      - "[감자](member) [하루](length) 채금 걸어줘"
      - "mute [pixelcat](member) for [30 minutes](length)"
      - "time out [ramenking](member) for [2 hours](length)"
    params:
      member: {type: choice, lexicon: member, names: [멤버, member]}
      length: {type: duration, min: 1 minute, max: 7 days, names: [기간, length]}

  unmute:
    description: Let a muted member write again
    patterns:
      - "{member} 뮤트 (풀다|해제하다)"
      - "unmute {member}"
    examples:
      - "[드래곤](member) 뮤트 풀어줘"
      - "[감자](member)님 채팅 금지 해제"
      - "[올빼미](member) 언뮤트"
      - "unmute [pixelcat](member)"
      - "lift the mute on [bluewhale](member)"
    params:
      member: {type: choice, lexicon: member, names: [멤버, member]}

  ban:
    description: Ban a member from the server for good
    roles: [admin]
    confirm: true
    patterns:
      - "{member} [{reason}] 밴 [하다]"
      - "ban {member} [for {reason}]"
    examples:
      - "[라면왕](member) 밴해줘"
      - "[광고](reason) 때문에 [픽셀캣](member) 영구 차단"
      - "[드래곤](member) 서버에서 추방해 주세요"
      - "ban [dragon77](member) for [advertising](reason)"
      - "permanently ban [potato](member)"
    params:
      member: {type: choice, lexicon: member, names: [멤버, member]}
      reason: {type: choice, lexicon: reason, optional: true, names: [사유, reason]}

  purge:
    description: Delete the latest messages of a channel
    patterns:
      - "[{room}] [채널] 메시지 {count} (지우다|삭제하다)"
      - "(delete|purge) [last] {count} message [in {room}]"
    examples:
      - "메시지 [20개](count) 지워줘"
      - "[거래방](room) 최근 글 [50개](count) 삭제"
      - "[게임](room) 채널 채팅 [10개](count) 청소해줘"
      - "delete the last [15](count) messages"
      - "purge [30](count) messages in [general](room)"
    params:
      count: {type: integer, min: 1, max: 100, names: [개수, count]}
      room: {type: choice, lexicon: room, optional: true, names: [채널, channel]}

  slow_mode:
    description: Set how long members wait between messages in a channel
    patterns:
      - "{room} [채널] 슬로우 모드 {delay} [설정하다]"
      - "[set] slow mode [in] {room} [to] {delay}"
    examples:
      - "[자유방](room) 슬로우 모드 [10초](delay)로 설정"
      - "[질문](room) 채널에 [1분](delay) 슬로우 걸어줘"
      - "[게임방](room) 채팅 간격 [30초](delay)로 해줘"
      - "set slow mode in [general](room) to [5 seconds](delay)"
      - "put [trading](room) on a [2 minute](delay) slowmode"
    params:
      room: {type: choice, lexicon: room, names: [채널, channel]}
      delay: {type: duration, min: 1s, max: 1 hour, names: [간격, delay]}

  lock_channel:
    description: Lock or unlock a channel
    patterns:
      - "{room} [채널] (잠그다{locked=true}|잠금 해제하다{locked=false})"
      - "(lock{locked=true}|unlock{locked=false}) {room} [channel]"
    examples:
      - "[거래방](room) [잠가줘](locked=true)"
      - "[자유](room) 채널 [잠금 해제](locked=false)"
      - "[게임방](room) 다시 [열어줘](locked=false)"
      - "[lock](locked=true) the [gaming](room) channel"
      - "[unlock](locked=false) [questions](room)"
    params:
      room: {type: choice, lexicon: room, names: [채널, channel]}
      locked: {type: boolean}

  add_banned_word:
    description: Add a word to the filter
    patterns:
      - "금지어 {word} (추가하다|등록하다)"
      - "add {word} to [word] filter"
    examples:
      - "금지어에 [대리랭](word) 추가해줘"
      - "'[무료 코인](word)' 금지어로 등록"
      - "[토토](word)를 금칙어로 넣어 주세요"
      - "add [giveaway](word) to the word filter"
      - "add \"[free skins](word)\" as a banned word"
    params:
      word: {type: text, max_length: 30, names: [단어, word]}

ignore: [ㅋㅋㅋㅋ, 다들 안녕하세요, 오늘 한 판 할 사람, lol, good game everyone]
