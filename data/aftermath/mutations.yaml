format: 1
title: Mutations
order: 40
defaults: {kind: mutation, editions: [n18, n23], source: {book: n18-rules, confidence: one-source}}
kinds:
  mutation: {name: Mutation, plural: Mutations}
missing:
- An N23 mutation rule for Chaos gangs outside the Uprising campaign.
- Whether a fighter whose injury becomes a mutation still goes into Recovery. The Injuries tool replaces the whole result.
- Whether crews can mutate. The Injuries tool tests fighters only.
entries:
- id: mutation
  name: Mutation
  kind: table
  aliases: [mutations, mutate, mutation test]
  editions: [n18]
  source:
    doubts:
    - Our source does not make clear whether the daemon or possessed fighter must be the attacker or the victim.
    - Keeping pets out of this is common advice among players, not a rule.
    - The results' names are our own.
  summary: For {gangs:and} gangs, roll D6 when a fighter suffers an injury that has a mutation. It may take the injury's place.
  text:
  - If the fighter already has that mutation, choose another.
  - A fighter with as many mutations as their Toughness becomes a Chaos Spawn, which joins the gang only if it is one of those above.
  values:
    gangs: [Corpse Grinder Cult, Chaos Cult, Corrupted]
    by_injury: &by-injury
      fighter-lasting-injury--humiliated: hungering-pride
      fighter-lasting-injury--head-injury: dark-madness
      fighter-lasting-injury--eye-injury: bestial-senses
      fighter-lasting-injury--hand-injury: disturbing-appendage
      fighter-lasting-injury--hobbled: warped-limbs
      fighter-lasting-injury--spinal-injury: crooked-body
      fighter-lasting-injury--enfeebled: twisted-flesh
  grids: &grids
  - {from: by_injury, columns: {Injury: "[[{key}]]", Mutation: "[[{value}]]"}}
  dice: D6
  modifiers:
    chaos-attacker: {name: One of these gangs caused the injury, value: +1}
    daemon: {name: Daemon or possessed, value: +1}
    mutated: {name: Already has a mutation, value: +1}
  rows: &rows
    5 or less: {name: No mutation, text: The injury stands.}
    6+: {name: Mutates, text: The mutation replaces the injury., values: {mutates: true}}

- id: mutation
  name: Mutation
  kind: table
  aliases: [mutations, mutate, mutation test, Festering Injuries]
  editions: [n23]
  source:
    book: apocrypha-2024
    doubts: [The results' names are our own.]
    missing: ["The rules for keeping a Chaos Spawn, which are in The Book of Ruin."]
  summary: "Festering Injuries: in the {phase} phase of an Uprising campaign, roll D6 when any gang's fighter suffers an injury that has a mutation. It may take the injury's place."
  text:
  - A fighter cannot have the same mutation twice; their owner may choose another.
  - A fighter with as many mutations as their Toughness becomes a Chaos Spawn and leaves the roster. A {gangs:or} gang may keep the Spawn.
  - This book gives the mutations the same effects as the older rules.
  - See [[uprising]], [[ascendancy]] and [[starving]].
  values:
    gangs: [Helot Chaos Cult, Corpse Grinder Cult, Chaos Corrupted]
    phase: Damnation
    by_injury: *by-injury
  grids: *grids
  dice: D6
  modifiers:
    chaos-attacker: {name: A Chaos-aligned fighter caused the injury, value: +1}
    ascendancy: {name: Chaos has Ascendancy this week, value: +1}
    starving: {name: The victim is Starving, value: +1}
  rows: *rows

- id: hungering-pride
  name: Hungering Pride
  summary: Must activate first in their crew, and gains {xp} extra XP for each Leader or Champion that they take Out of Action.
  text: If several fighters have it, their owner chooses the order. A [[mutation]] that replaces Humiliated.
  values: {xp: 1}

- id: dark-madness
  name: Dark Madness
  summary: Takes an [[intelligence]] test each time they activate. If it fails, a D6 decides their first action.
  text: A [[mutation]] that replaces Head Injury.
  dice: D6
  rows:
    1-2: {name: Move, text: "Their first action is [[move]]."}
    3-4: {name: Shoot or Fight, text: "Their first action is [[shoot]] or [[fight]]."}
    5-6: {name: No action, text: Their first action is wasted.}

- id: bestial-senses
  name: Bestial Senses
  summary: Counts as carrying a bio-scanner, but cannot lead or join a [[group-activation|group activation]].
  text: A [[mutation]] that replaces Eye Injury.

- id: disturbing-appendage
  name: Disturbing Appendage
  summary: Counts as carrying a [[fighting-knife|fighting knife]] that cannot be disarmed or destroyed, but takes {unwieldy_hit} to hit with [[unwieldy]] weapons.
  text: A [[mutation]] that replaces Hand Injury.
  values: {unwieldy_hit: -1}

- id: warped-limbs
  name: Warped Limbs
  summary: "{stats.M} Movement. For the extra distance of a [[charge]], roll three D3 and keep the highest."
  text: A [[mutation]] that replaces Hobbled.
  details: {Charge roll: "{charge}"}
  values: {stats: {M: -1}, charge: 3D3kh1}

- id: crooked-body
  name: Crooked Body
  source: {doubts: [The N18 source does not say whose shots take the modifier; the N23 one says the enemy's.]}
  summary: Enemies take {long_range_hit} to hit them at long range. They cannot wear armour, and any that they have goes to the stash.
  text: A [[mutation]] that replaces Spinal Injury.
  values: {long_range_hit: -1}

- id: twisted-flesh
  name: Twisted Flesh
  summary: Removes {flesh_wounds} [[flesh-wound]] each time they activate, but gains nothing from a bio-booster, a medicae kit or help with a [[recovery-test]].
  text: A [[mutation]] that replaces Enfeebled.
  values: {flesh_wounds: 1}
