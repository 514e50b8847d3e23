format: 1
title: Shooting
order: 10
defaults:
  kind: skill
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: shooting
  name: Shooting
  kind: skill-set
  aliases: [Shooting skills]
  source: {confidence: two-sources}
  summary: Skills for ranged attacks. For a random one roll a D6, re-rolling any that the fighter already has.
  dice: D6
  rows:
    1: {name: Fast Shot, see: fast-shot}
    2: {name: Gunfighter, see: gunfighter}
    3: {name: Hip Shooting, see: hip-shooting}
    4: {name: Marksman, see: marksman}
    5: {name: Precision Shot, see: precision-shot}
    6: {name: Trick Shot, see: trick-shot}

- id: shooting
  name: Shooting
  kind: skill-set
  aliases: [Shooting skills]
  editions: [n26]
  source: {book: n26-rules, missing: [What these skills do in this edition.]}
  summary: The Shooting skills of the 2026 edition. Roll a D6 for a random one.
  text: Our sources give only the names for this edition. **Any effect shown is the 2023 one**, and may have changed.
  dice: D6
  rows:
    1: {name: Fast Shot, see: fast-shot}
    2: {name: Gunfighter, see: gunfighter}
    3: {name: Hip-shooting, see: hip-shooting}
    4: {name: Marksman, see: marksman}
    5: {name: Precision Shot, see: precision-shot}
    6: {name: Sharpshooter, see: sharpshooter}

- id: fast-shot
  name: Fast Shot
  summary: "[[shoot]] and [[fire-all]] are {action} actions, except with an [[unwieldy]] weapon."
  values: {set: shooting, action: Simple}

- id: gunfighter
  name: Gunfighter
  aliases: [gunslinger]
  summary: When firing two [[sidearm]] weapons, ignore the {usual_modifier} to hit, and choose up to {targets} targets.
  values: {set: shooting, usual_modifier: -1, targets: 2}

- id: hip-shooting
  name: Hip Shooting
  aliases: [Run and Gun]
  summary: "Run and Gun (Double action): move up to {multiplier} times the fighter's Movement and make {attacks} ranged attack at {hit_modifier} to hit."
  text:
  - The fighter must be [[active]], and the weapon cannot be [[unwieldy]].
  - For a vehicle, [[move-and-shoot]] is a {vehicle_action} action.
  values: {set: shooting, multiplier: 2, attacks: 1, hit_modifier: -1, vehicle_action: Simple}

- id: marksman
  name: Marksman
  summary: Ignore [[target-priority]]. A natural 6 to hit with a ranged attack multiplies its Damage by {multiplier}.
  text:
  - With [[rapid-fire]], only one of the hits is multiplied.
  - "[[blast]] weapons get no extra Damage."
  values: {set: shooting, multiplier: 2}

- id: precision-shot
  name: Precision Shot
  summary: A natural 6 to hit with a ranged attack allows no armour save, unless the weapon has [[blast]].
  values: {set: shooting}

- id: trick-shot
  name: Trick Shot
  summary: Shots take no penalty for an [[engaged]] target or for partial [[cover]], and only {full_cover_modifier} for full cover.
  values: {set: shooting, full_cover_modifier: -1}

- id: sharpshooter
  name: Sharpshooter
  editions: [n26]
  source: {book: n26-rules, missing: [What the skill does.]}
  summary: A [[shooting]] skill. Our sources give only its name; the 2026 rulebook has its effect.
  values: {set: shooting}
