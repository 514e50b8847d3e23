format: 1
title: Combat
order: 10
defaults:
  kind: skill
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: combat
  name: Combat
  kind: skill-set
  aliases: [Combat skills]
  source:
    confidence: conflict
    doubts:
    - One source's summary grid has Combat Master at 2; its own headings and a second source have Counter-Attack.
  summary: Skills for attacking and defending in close combat. For a random one roll a D6, re-rolling any that the fighter already has.
  dice: D6
  rows:
    1: {name: Combat Master, see: combat-master}
    2: {name: Counter-Attack, see: counter-attack}
    3: {name: Disarm, see: disarm-skill}
    4: {name: Parry, see: parry-skill}
    5: {name: Rain of Blows, see: rain-of-blows}
    6: {name: Step Aside, see: step-aside}

- id: combat
  name: Combat
  kind: skill-set
  aliases: [Combat skills]
  editions: [n26]
  source: {book: n26-rules, missing: [What these skills do in this edition.]}
  summary: The Combat skills of the 2026 edition. Roll a D6 for a random one.
  text: Our sources give only the names for this edition. **Any effect shown is the 2023 one**, and may have changed.
  dice: D6
  rows:
    1: {name: Berserker, see: berserker}
    2: {name: Combat Master, see: combat-master}
    3: {name: Headbutt, see: headbutt}
    4: {name: Heavy Blows, see: heavy-blows}
    5: {name: Rain of Blows, see: rain-of-blows}
    6: {name: Two-weapon Fighter, see: two-weapon-fighter}

- id: combat-master
  name: Combat Master
  summary: The fighter suffers no interference penalty in close combat, and can always give an [[assists|assist]].
  values: {set: combat}

- id: counter-attack
  name: Counter-Attack
  aliases: [Counterattack]
  summary: When making [[reaction-attacks|reaction attacks]], add {extra_attacks} attack for each of the enemy's attacks that failed.
  values: {set: combat, extra_attacks: 1}

- id: disarm-skill
  name: Disarm
  summary: The fighter's [[melee]] weapons gain [[disarm-trait]]. One that already has it disarms on a natural {natural_roll}.
  values: {set: combat, natural_roll: 5+}

- id: parry-skill
  name: Parry
  summary: The fighter gets {extra_parries} more [[parry-trait|parry]] than their weapons allow.
  values: {set: combat, extra_parries: 1}

- id: rain-of-blows
  name: Rain of Blows
  summary: "[[fight]] is a {action} action, so the fighter can fight up to {fights} times in an activation."
  values: {set: combat, action: Simple, fights: 2}

- id: step-aside
  name: Step Aside
  summary: When hit in close combat, pass an [[initiative]] test to cancel the hit.
  text: The fighter gets {tries} try against each enemy in each round of combat.
  values: {set: combat, tries: 1}

- id: heavy-blows
  name: Heavy Blows
  editions: [n26]
  source: {book: n26-rules, missing: [What the skill does.]}
  summary: A [[combat]] skill. Our sources give only its name; the 2026 rulebook has its effect.
  values: {set: combat}

- id: two-weapon-fighter
  name: Two-weapon Fighter
  editions: [n26]
  source: {book: n26-rules, missing: [What the skill does.]}
  summary: A [[combat]] skill. Our sources give only its name; the 2026 rulebook has its effect.
  values: {set: combat}
