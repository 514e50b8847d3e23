format: 1
title: Savant
order: 10
defaults:
  kind: skill
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: savant
  name: Savant
  kind: skill-set
  aliases: [Savant skills]
  source:
    confidence: conflict
    doubts:
    - One source has Mutineer at 5; two others have Munitioneer.
  summary: Skills for trade, first aid and ammunition. For a random one roll a D6, re-rolling any that the fighter already has.
  dice: D6
  rows:
    1: {name: Ballistics Expert, see: ballistics-expert}
    2: {name: Connected, see: connected}
    3: {name: Fixer, see: fixer}
    4: {name: Medicae, see: medicae}
    5: {name: Munitioneer, see: munitioneer}
    6: {name: Savvy Trader, see: savvy-trader}

- id: savant
  name: Savant
  kind: skill-set
  aliases: [Savant skills]
  editions: [n26]
  source: {book: n26-rules, missing: [What these skills do in this edition.]}
  summary: The Savant skills of the 2026 edition. Roll a D6 for a random one.
  text: Our sources give only the names for this edition. **Any effect shown is the 2023 one**, and may have changed.
  dice: D6
  rows:
    1: {name: Connected, see: connected}
    2: {name: Fast Reload, see: fast-reload}
    3: {name: Iron Will, see: iron-will}
    4: {name: Medicate, see: medicate}
    5: {name: Mentor, see: mentor}
    6: {name: Munitioneer, see: munitioneer}

- id: ballistics-expert
  name: Ballistics Expert
  summary: When the fighter takes the [[aim]] action, pass an [[intelligence]] test for a further {hit_modifier} to hit.
  values: {set: savant, hit_modifier: +1}

- id: connected
  name: Connected
  summary: "{extra_actions} extra [[rare-trade|Trade]] action after a battle, if the fighter is able to take post-battle actions."
  values: {set: savant, extra_actions: 1}

- id: fixer
  name: Fixer
  summary: The gang earns {income} credits after each battle, whether or not this fighter took part.
  text: It earns nothing while they are captured or in [[recovery]].
  values: {set: savant, income: D3x10}

- id: medicae
  name: Medicae
  aliases: [Treat Wounds, medic]
  summary: 'Treat Wounds (Basic action): roll a D6 for {friends} friend within {range}". On {need} they regain {wounds} Wound or lose {flesh_wounds} [[flesh-wound]].'
  text: It does not apply to vehicles.
  values: {set: savant, range: 1, friends: 1, need: 3+, wounds: 1, flesh_wounds: 1}

- id: munitioneer
  name: Munitioneer
  aliases: [Mutineer]
  source:
    confidence: conflict
    doubts:
    - One source calls this skill Mutineer; two others say Munitioneer.
  summary: This fighter, and friends within {range}", may re-roll failed Ammo tests.
  values: {set: savant, range: 6}

- id: savvy-trader
  name: Savvy Trader
  summary: When this fighter takes the [[rare-trade|Trade]] action, availability gets {availability_modifier} and {items} item costs {discount} credits less.
  values: {set: savant, availability_modifier: +1, discount: 20, items: 1}

- id: fast-reload
  name: Fast Reload
  editions: [n26]
  source: {book: n26-rules, missing: [What the skill does.]}
  summary: A [[savant]] skill. Our sources give only its name; the 2026 rulebook has its effect.
  values: {set: savant}

- id: medicate
  name: Medicate
  editions: [n26]
  source: {book: n26-rules, missing: [What the skill does.]}
  summary: A [[savant]] skill. Our sources give only its name; the 2026 rulebook has its effect.
  values: {set: savant}
