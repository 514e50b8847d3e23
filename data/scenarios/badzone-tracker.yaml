format: 1
title: Badzone tracker
page: battlefield/badzone-tracker
order: 72
defaults:
  editions: [n18, n23]
entries:
- id: badzone-tracker
  name: Badzone tracker
  aliases: [roll Badzone events, event tracker]
  source:
    doubts:
    - Our sources do not say when events are rolled. Here one is rolled for round 1, tested for discard as each round ends, and replaced at once.
    - In Zone Mortalis, and on Delta-7 tiles, an environment that Zone Mortalis cannot use is rolled again.
  summary: Roll a [[badzone-environment]], then follow its [[badzone-event|events]] round by round, with discards and repeats.
  steps:
  - {if: not terrain, ask: terrain, prompt: "Which battlefield?", from: "['Zone Mortalis', 'Sector Mechanicus']"}
  - set:
      events: entry('badzone-event')
      barred: "[entry(row).id for row in entry('badzone-environment').rows if terrain in ['Zone Mortalis', 'Badzone Delta-7'] and not entry(row).zone_mortalis]"
      round: 1
      ended: yes
  - while: progress != 'over'
    do:
    - if: not environment
      then:
      - {roll: place, table: badzone-environment, reroll: barred}
      - {set: {environment_id: place.see or place.link, environment: entry(environment_id)}}
      - {clear: [Badzone]}
      - {say: "**[[{environment_id}]]**", label: Badzone}
    - if: ended
      then:
      - {roll: rolled, table: badzone-event, label: "Event for round {round}"}
      - {clear: [Event]}
      - {set: {drawn_event: rolled.see or rolled.link}}
      - if: drawn_event == event
        then:
        - {set: {event: "events.repeat.odd if rolled.dice[0] % 2 else events.repeat.even", current: entry(event)}}
        - {say: "**[[{event}]]** from round {round}, as {rolled.name} came up again (discard {current.discard})", label: Event}
        else:
        - {set: {event: drawn_event, current: rolled}}
        - {say: "**[[{event}]]** from round {round} (discard {current.discard})", label: Event}
      - {set: {age: 0, ended: no, environment: "no if event == 'hive-quake' else environment"}}
    - if: environment
      then:
      - ask: progress
        prompt: "Round {round}: {current.name}"
        options: {next: Next round, over: Battle over}
        default: "'over'"
      - if: progress == 'next'
        then:
        - {add: {age: 1, round: 1}}
        - {set: {ended: current.discard == 'automatic' or age >= events.max_rounds}}
        - if: not ended
          then:
          - {roll: discard, dice: "{events.discard_dice}", label: "Discard {current.name} on {current.discard}"}
          - {set: {ended: discard >= current.discard}}
