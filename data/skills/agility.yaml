format: 1
title: Agility
order: 10
defaults:
  kind: skill
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: agility
  name: Agility
  kind: skill-set
  aliases: [Agility skills]
  source: {confidence: two-sources}
  summary: Skills for moving, leaping and avoiding harm. For a random one roll a D6, re-rolling any that the fighter already has.
  dice: D6
  rows:
    1: {name: Catfall, see: catfall}
    2: {name: Clamber, see: clamber}
    3: {name: Dodge, see: dodge}
    4: {name: Mighty Leap, see: mighty-leap}
    5: {name: Spring Up, see: spring-up}
    6: {name: Sprint, see: sprint}

- id: agility
  name: Agility
  kind: skill-set
  aliases: [Agility skills]
  editions: [n26]
  source: {book: n26-rules, missing: [What these skills do in this edition.]}
  summary: The Agility skills of the 2026 edition. Roll a D6 for a random one.
  text: Our sources give only the names for this edition. **Any effect shown is the 2023 one**, and may have changed.
  dice: D6
  rows:
    1: {name: Catfall, see: catfall}
    2: {name: Clamber, see: clamber}
    3: {name: Dodge, see: dodge}
    4: {name: Mighty Leap, see: mighty-leap}
    5: {name: Spring Up, see: spring-up}
    6: {name: Sprint, see: sprint}

- id: catfall
  name: Catfall
  summary: Count a fall as {fall_share} its height, rounding up, and pass an [[initiative]] test to avoid being [[pinned]] by it.
  text: There is no test if the [[falling|fall]] leaves the fighter [[seriously-injured]] or [[out-of-action]].
  values: {set: agility, fall_share: half}

- id: clamber
  name: Clamber
  summary: The fighter pays only {climb_cost}" of movement for each inch of [[climbing]].
  values: {set: agility, climb_cost: 1}

- id: dodge
  name: Dodge
  summary: "When wounded, roll a D6 before any save: on {need} the attack has no effect."
  text: Against a [[blast]] or [[template]] weapon, a success moves the fighter {shift}" instead, staying {enemy_gap}" from enemies.
  values: {set: agility, need: 6+, shift: 2, enemy_gap: 1}

- id: mighty-leap
  name: Mighty Leap
  source:
    confidence: conflict
    doubts:
    - One source makes the gap that needs no test 2" plus the size of the base; two others say 2".
  summary: Treat a gap as {discount}" narrower when [[leaping|leaping]] it. A gap of up to {free_gap}" needs no test.
  values: {set: agility, discount: 2, free_gap: 2}

- id: spring-up
  name: Spring Up
  summary: On activating while [[pinned]], pass an [[initiative]] test to [[stand-up]] for free.
  values: {set: agility}

- id: sprint
  name: Sprint
  summary: The second [[move]] action of an activation covers {multiplier} times the usual distance.
  values: {set: agility, multiplier: 2}
