format: 1
title: Brawn
order: 10
defaults:
  kind: skill
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: brawn
  name: Brawn
  kind: skill-set
  aliases: [Brawn skills]
  source: {confidence: two-sources}
  summary: Skills for strength and toughness in close combat. For a random one roll a D6, re-rolling any that the fighter already has.
  dice: D6
  rows:
    1: {name: Bull Charge, see: bull-charge}
    2: {name: Bulging Biceps, see: bulging-biceps}
    3: {name: Crushing Blow, see: crushing-blow}
    4: {name: Headbutt, see: headbutt}
    5: {name: Hurl, see: hurl}
    6: {name: Iron Jaw, see: iron-jaw}

- id: brawn
  name: Brawn
  kind: skill-set
  aliases: [Brawn skills]
  editions: [n26]
  source: {book: n26-rules, missing: [What these skills do in this edition.]}
  summary: The Brawn skills of the 2026 edition. Roll a D6 for a random one.
  text: Our sources give only the names for this edition. **Any effect shown is the 2023 one**, and may have changed.
  dice: D6
  rows:
    1: {name: Bull Charge, see: bull-charge}
    2: {name: Bulging Biceps, see: bulging-biceps}
    3: {name: Fearsome, see: fearsome}
    4: {name: Iron Jaw, see: iron-jaw}
    5: {name: Nerves of Steel, see: nerves-of-steel}
    6: {name: Unstoppable, see: unstoppable}

- id: bull-charge
  name: Bull Charge
  summary: On a [[charge]], the fighter's [[melee]] weapons get {strength_bonus} Strength and [[knockback]].
  values: {set: brawn, strength_bonus: +1}

- id: bulging-biceps
  name: Bulging Biceps
  summary: An [[unwieldy]] melee weapon needs only {hands} hand. It still fills {slots} [[weapon-slots|weapon slots]].
  values: {set: brawn, hands: 1, slots: 2}

- id: crushing-blow
  name: Crushing Blow
  summary: "Before rolling to hit in close combat, pick {attack_dice} attack die: it gets {strength_bonus} Strength and {damage_bonus} Damage."
  text: It cannot be a [[sidearm]] attack.
  values: {set: brawn, attack_dice: 1, strength_bonus: +1, damage_bonus: +1}

- id: headbutt
  name: Headbutt
  source:
    confidence: conflict
    doubts:
    - One source says that a die must beat the target's Toughness; two others say equal or beat.
  summary: "A Free action against an enemy in base contact: roll {dice}. If either die equals or beats their Toughness, they take a hit at Strength {strength_bonus}, Damage {damage}."
  text:
  - The fighter must be [[engaged]].
  - If both dice fall short, the fighter takes a hit at their own Strength, Damage {own_damage}.
  values: {set: brawn, dice: 2D6, strength_bonus: +2, damage: 2, own_damage: 1}

- id: hurl
  name: Hurl
  summary: 'A Basic action while [[engaged]]: an enemy who fails an [[initiative]] test is thrown {distance}" and [[pinned]].'
  text:
  - The target is in base contact, or [[seriously-injured]] within {reach}".
  - In a collision, both parties take a Strength {strength}, Damage {damage} hit.
  - After a [[charge]], the fighter may Hurl in place of the free [[fight]].
  values: {set: brawn, distance: D3, reach: 1, strength: 3, damage: 1}

- id: iron-jaw
  name: Iron Jaw
  summary: "{toughness_bonus} Toughness against close combat attacks that have no AP."
  values: {set: brawn, toughness_bonus: +2}
