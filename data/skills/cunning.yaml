format: 1
title: Cunning
order: 10
defaults:
  kind: skill
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: cunning
  name: Cunning
  kind: skill-set
  aliases: [Cunning skills]
  source: {confidence: two-sources}
  summary: Skills for hiding, deploying and striking unseen. For a random one roll a D6, re-rolling any that the fighter already has.
  dice: D6
  rows:
    1: {name: Backstab, see: backstab-skill}
    2: {name: Escape Artist, see: escape-artist}
    3: {name: Evade, see: evade}
    4: {name: Infiltrate, see: infiltrate}
    5: {name: Lie Low, see: lie-low}
    6: {name: Overwatch, see: overwatch}

- id: cunning
  name: Cunning
  kind: skill-set
  aliases: [Cunning skills]
  editions: [n26]
  source: {book: n26-rules, missing: [What these skills do in this edition.]}
  summary: The Cunning skills of the 2026 edition. Roll a D6 for a random one.
  text: Our sources give only the names for this edition. **Any effect shown is the 2023 one**, and may have changed.
  dice: D6
  rows:
    1: {name: Backstab, see: backstab-skill}
    2: {name: Counter-attack, see: counter-attack}
    3: {name: Cut-throat, see: cut-throat}
    4: {name: Infiltrate, see: infiltrate}
    5: {name: Lie Low, see: lie-low}
    6: {name: Overwatch, see: overwatch}

- id: backstab-skill
  name: Backstab
  summary: The fighter's [[melee]] weapons gain [[backstab-trait]]. For one that already has it, the Strength bonus is {strength_bonus}.
  values: {set: cunning, strength_bonus: +2}

- id: escape-artist
  name: Escape Artist
  summary: "{retreat_modifier} to the test to [[retreat]], though a natural 1 still fails."
  text: A captive who has a Skinblade gets {escape_modifier} to the roll to escape in a rescue.
  values: {set: cunning, retreat_modifier: +2, escape_modifier: +1}

- id: evade
  name: Evade
  summary: While the fighter is [[active]] and has no [[cover]], shots at them take {short_modifier} to hit at short range and {long_modifier} at long range.
  values: {set: cunning, short_modifier: -1, long_modifier: -2}

- id: infiltrate
  name: Infiltrate
  aliases: [infiltration]
  summary: Deploy just before the first round, out of every enemy's sight and at least {enemy_gap}" from them.
  text: If both gangs have such fighters, roll off, then take turns to place them.
  values: {set: cunning, enemy_gap: 6}

- id: lie-low
  name: Lie Low
  summary: While [[prone]], the fighter can be targeted only within a weapon's short range.
  text: Weapons that have no short range ignore this.
  values: {set: cunning}

- id: overwatch
  name: Overwatch
  summary: When a visible enemy declares an action, an [[active]] fighter may give up being [[ready]] to make {shots} [[shoot]] action.
  text: If the enemy ends up [[pinned]] or [[seriously-injured]], their activation is over.
  values: {set: cunning, shots: 1}

- id: cut-throat
  name: Cut-throat
  editions: [n26]
  source: {book: n26-rules, missing: [What the skill does.]}
  summary: A [[cunning]] skill. Our sources give only its name; the 2026 rulebook has its effect.
  values: {set: cunning}
