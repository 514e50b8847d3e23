format: 1
title: Savagery
order: 20
defaults:
  kind: skill
  editions: [n18, n23]
  source: {book: n18-rules, confidence: one-source}
missing:
- Edge cases of the Savagery skills, which our sources only summarise.
entries:
- id: savagery
  name: Savagery
  former_ids: [savagery-skill-effects]
  kind: skill-set
  aliases: [Savagery skills, Corpse Grinder Cult skills]
  source:
    confidence: two-sources
    doubts:
    - The order of the rows rests on one source.
  summary: The skill set of the [[corpse-grinder-cult]]. Roll a D6 for a random skill.
  dice: D6
  rows:
    1: {name: Avatar of Blood, see: avatar-of-blood}
    2: {name: Bloodlust, see: bloodlust}
    3: {name: Crimson Haze, see: crimson-haze}
    4: {name: Frenzy, see: frenzy}
    5: {name: Killing Blow, see: killing-blow}
    6: {name: Slaughterborn, see: slaughterborn}

- id: avatar-of-blood
  name: Avatar of Blood
  summary: Remove {flesh_wounds} of the fighter's [[flesh-wound|Flesh Wounds]] for each unsaved wound that their [[melee]] weapons cause.
  values: {set: savagery, flesh_wounds: 1}

- id: bloodlust
  name: Bloodlust
  summary: After making a [[coup-de-grace]], the fighter may still [[consolidate]] {consolidate}".
  values: {set: savagery, consolidate: 2}

- id: crimson-haze
  name: Crimson Haze
  summary: While [[engaged]], the fighter passes every [[nerve]].
  values: {set: savagery}

- id: frenzy
  name: Frenzy
  summary: On a [[charge]], the fighter makes {extra_attacks} more attacks and takes {hit_modifier} to hit.
  values: {set: savagery, extra_attacks: D3, hit_modifier: -1}

- id: killing-blow
  name: Killing Blow
  source:
    missing:
    - Whether Strength is multiplied before or after the weapon's bonus.
  summary: The fighter may trade all their attacks for {attacks}, with {strength_multiplier} times the Strength, {damage_multiplier} times the Damage and no armour save.
  text: It cannot be a [[sidearm]] attack.
  values: {set: savagery, attacks: 1, strength_multiplier: 2, damage_multiplier: 2}

- id: slaughterborn
  name: Slaughterborn
  summary: '{move_bonus}" Movement for the rest of the battle for each unsaved wound that the fighter''s [[melee]] weapons cause.'
  values: {set: savagery, move_bonus: +1}
