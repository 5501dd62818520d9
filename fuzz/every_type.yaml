# What the example applications lack: every type of parameter, lists, sums and names from the state.
version: 1
state:
  balance: 100000
  height: 75
  degrees: {living_room: 22, bedroom: 29}
  people: [김민수, Dana]
lexicons:
  room: {living_room: [거실], bedroom: [안방, 침실], room_2: [2번 방]}
commands:
  light:
    patterns:
      - "{rooms} (불|조명) (켜다 {on=true}|끄다 {on=false})"
      - turn {on} {rooms} light
    params:
      rooms: {type: choice, lexicon: room, list: true, all: true}
      on: {type: boolean}
    schedulable: true
    reply: "{rooms}: {on}"
  desk:
    patterns: ["책상 [높이] {height} 맞추다", "set desk [height] to {height}"]
    params:
      height: {type: number, unit: cm, min: 60, max: 130, current: state.height, step: 5}
  heat:
    patterns: ["{room} 온도 {degrees} [{fan} 바람] 맞추다", "heat {room} to {degrees} [fan {fan}]"]
    params:
      room: {type: choice, lexicon: room, all: true, groups: {upstairs: {names: [위층], values: [bedroom, room_2]}}}
      degrees: {type: integer, unit: degC, min: 5, max: 30, current: "state.degrees[room]", step: 1}
      fan: {type: number, unit: "%", min: 0, max: 100, default: 50}
  pay:
    patterns: ["{to}한테 {amount} 보내다", "send {amount} to {to}"]
    params:
      to: {type: choice, lexicon: state.people}
      amount: {type: money, currency: KRW, min: 1}
    checks:
      - that: sum(amount) <= state.balance
  alarm:
    patterns: ["{at} 알람 맞추다", "set alarm for {at} [stop at {off_at}]"]
    params:
      at: {type: datetime, ask_meridiem: true}
      off_at: {type: time, optional: true}
    undo: cancel_alarm
  cancel_alarm:
    patterns: ["{at} 알람 취소하다", "cancel alarm for {at}"]
    params:
      at: {type: datetime}
    confirm: {ko: "{at} 알람을 취소할까요?", en: "Cancel the alarm for {at}?"}
  remind:
    patterns: ["{every} {note} 알려주다", "remind me {every} to {note}"]
    examples:
      - "[매주 월요일 9시](every)에 [주간 보고](note) 알려줘"
    params:
      every: {type: recurrence}
      note: {type: text, max_length: 40}
  leave:
    patterns: ["{from}부터 {to}까지 휴가 내다", "take leave from {from} to {to}"]
    params:
      from: {type: date, min: today}
      to: {type: date}
    checks:
      - that: from <= to
  meet:
    patterns: ["{start} [{end}] {guests} 회의 잡다", "schedule meeting {start} [until {end}] with {guests}"]
    params:
      start: {type: datetime, default_time: "09:00"}
      end: {type: datetime, optional: true}
      guests: {type: email, list: true}
  block:
    patterns: ["({address}|{site}|{caller}) [{length}] 차단하다", "block ({address}|{site}|{caller}) [for {length}]"]
    params:
      address: {type: ip, optional: true}
      site: {type: url, optional: true}
      caller: {type: phone, optional: true}
      length: {type: duration, max: 24 hours, default: 1 hour}
