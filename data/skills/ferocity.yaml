format: 1
title: Ferocity
order: 10
defaults:
  kind: skill
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: ferocity
  name: Ferocity
  kind: skill-set
  aliases: [Ferocity skills]
  source: {confidence: two-sources}
  summary: Skills for charging and shrugging off harm. For a random one roll a D6, re-rolling any that the fighter already has.
  dice: D6
  rows:
    1: {name: Berserker, see: berserker}
    2: {name: Fearsome, see: fearsome}
    3: {name: Impetuous, see: impetuous}
    4: {name: Nerves of Steel, see: nerves-of-steel}
    5: {name: True Grit, see: true-grit}
    6: {name: Unstoppable, see: unstoppable}

- id: berserker
  name: Berserker
  aliases: [Berzerker]
  summary: "{extra_attacks} attack on a [[charge]]."
  values: {set: ferocity, extra_attacks: +1}

- id: fearsome
  name: Fearsome
  summary: An enemy who declares a [[charge]] against this fighter tests [[willpower]]. On a failure they do not move and their activation ends.
  values: {set: ferocity}

- id: impetuous
  name: Impetuous
  summary: The fighter may [[consolidate]] up to {consolidate}" after close combat, rather than {usual}".
  values: {set: ferocity, consolidate: 4, usual: 2}

- id: nerves-of-steel
  name: Nerves of Steel
  aliases: [NoS]
  summary: When hit by a ranged attack, pass a [[cool]] test to choose whether to be [[pinned]].
  values: {set: ferocity}

- id: true-grit
  name: True Grit
  summary: Roll {fewer_dice} fewer [[injury-die]] for this fighter. Against Damage 1, roll {dice_at_damage_one} and the fighter's player picks which counts.
  values: {set: ferocity, fewer_dice: 1, dice_at_damage_one: 2}

- id: unstoppable
  name: Unstoppable
  summary: "Before the fighter's [[recovery-test]], roll a D6: on {need} remove {flesh_wounds} [[flesh-wound]]."
  text: If they have none, a success adds {extra_dice} die to the test instead; then discard one.
  values: {set: ferocity, need: 4+, flesh_wounds: 1, extra_dice: 1}
