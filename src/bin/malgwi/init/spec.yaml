# yaml-language-server: $schema=spec.schema.json
version: 1
timezone: Asia/Seoul

# The values of a choice, each with the other names that users have for it.
lexicons:
  room:
    living_room: [거실]
    bedroom: [안방, 침실]
    kitchen: [주방, 부엌]

commands:
  switch_light:
    description: Turn the light of a room on or off
    # Sentences as users type them. [words](parameter) marks a value.
    # Put one in quotes when it starts with a bracket.
    examples:
      - "[거실](room) 불 [켜줘](on=true)"
      - turn [off](on=false) the [kitchen](room) light
    params:
      room: {type: choice, lexicon: room, names: [방, room]}
      on: {type: boolean}

  set_timer:
    description: Start a timer
    # Patterns leave out particles and endings: (a|b) is one of, and [a] is optional.
    patterns:
      - "타이머 {length} [(맞추다|설정하다)]"
      - "(set|start) timer for {length}"
    params:
      length: {type: duration, min: 1s, max: 12 hours}
    reply: {ko: "{length} 뒤에 알려 드릴게요.", en: "I'll tell you in {length}."}

  unlock_door:
    description: Unlock the front door
    examples: [현관문 열어줘, unlock the front door]
    # The call waits for a yes.
    confirm: true

# What is no request.
ignore: [고마워, thanks]
