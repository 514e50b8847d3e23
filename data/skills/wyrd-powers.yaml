format: 1
title: Wyrd powers
order: 30
kinds:
  power:
    name: Wyrd power
    plural: Wyrd powers
    details: {Discipline: "{discipline}", Action: "{action}"}
defaults:
  kind: power
  editions: [n18, n23]
  source: {book: n18-rules, confidence: one-source}
missing:
- The full Wyrd disciplines, other Wyrd powers and Psychoteric powers.
- The Perils of the Warp table.
entries:
- id: wyrd-powers
  name: Wyrd powers
  kind: rule
  aliases: [psyker, psychic powers, Perils of the Warp]
  source: {missing: [The Perils of the Warp table.]}
  summary: To use a power, a psyker spends its action and tests [[willpower]]. A pass makes it work; a failure wastes the action.
  text:
  - On a double 1 or a double 6, roll on the Perils of the Warp table in your rulebook.
  - Some powers are [[continuous-effects|continuous]].
  - "The powers known here: [[{powers:and}]]."
  values:
    powers: [assail, force-blast, hypnosis, maddening-visions, scouring, unbreakable-will]

- id: continuous-effects
  name: Continuous effects
  kind: rule
  editions: [n18]
  summary: A continuous power lasts until the start of the psyker's next activation, unless they [[maintain-control]].
  text: &limits
  - A psyker can keep up {most} such power at a time.
  - It ends at once if they are [[seriously-injured]] or go [[out-of-action]].
  values: {most: 1}

- id: continuous-effects
  name: Continuous effects
  kind: rule
  editions: [n23]
  source: {book: core-2023}
  summary: A continuous power lasts until the end of the psyker's next activation, unless they [[maintain-control]].
  text: *limits
  values: {most: 1}

- id: maintain-control
  name: Maintain Control
  kind: action
  summary: Pass a [[willpower]] test at {modifier} to keep a [[continuous-effects|continuous power]] going for another round.
  values: {type: simple-action, modifier: +3}

- id: assail
  name: Assail
  summary: Roll to hit, using BS, an enemy or obstacle in sight within {range}". A hit moves it {distance}" in any direction.
  text:
  - A standing fighter who is hit becomes [[pinned]].
  - If the target runs into terrain or a standing fighter, it stops and takes a Strength {strength}, Damage {damage} hit with no AP.
  - A fighter whom it runs into takes the same hit and is Pinned.
  values: {discipline: Telekinesis, action: Basic, range: 12, distance: D3, strength: 3, damage: 1}

- id: force-blast
  name: Force Blast
  summary: Every enemy within {range}" is pushed {distance}" straight away from the psyker.
  text:
  - At a platform's edge or a pitfall, they test [[initiative]]. A pass leaves them [[prone]] at the edge; on a failure they [[falling|fall]].
  - One pushed into a wall or impassable terrain is [[pinned]], and takes a hit whose Strength is the distance rolled.
  values: {discipline: Telekinesis, action: Basic, range: 3, distance: D3+1}

- id: hypnosis
  name: Hypnosis
  summary: One enemy in sight within {range}", who has not yet activated, can take only a single [[move]] action this round.
  values: {discipline: Telepathy, action: Basic, range: 9}

- id: maddening-visions
  name: Maddening Visions
  summary: Until the [[end-phase]], an enemy who ends an activation within {range}" must pass a [[willpower]] test or become [[insane]].
  values: {discipline: Telepathy, action: Basic, range: 3}

- id: scouring
  name: Scouring
  source:
    doubts:
    - AP is -2 in a compilation of the rules before 2023; The Book of Judgement appears to give no AP.
  summary: The psyker makes one ranged attack with the flame template, using the stat line here.
  text: In the Book of the Outcast it is [[continuous-effects|continuous]] and has no AP. The psyker has the weapon for as long as they maintain it.
  values: {discipline: Pyromancy, action: Basic}
  profiles:
  - {stats: {Long: T, Str: 2, AP: -2, Dmg: 1}, traits: [blaze-trait, template]}

- id: unbreakable-will
  name: Unbreakable Will
  summary: Friends within {range}" may use the psyker's [[cool]] for [[nerve|Nerve tests]], and the psyker's [[willpower]] for Willpower tests.
  text: This power is [[continuous-effects|continuous]].
  values: {discipline: Telepathy, action: Basic, range: 9}
