format: 1
title: "Traits: before 2023"
order: 54
defaults:
  kind: trait
  editions: [n18]
  source: {book: n18-rules, confidence: one-source}

entries:
- id: weapon-traits-archive-only
  name: Traits from before 2023
  kind: rule
  aliases: [older traits]
  summary: These traits are in the list from before 2023 but not in the 2023 one. Supplements may still use them.
  text: "[[{traits:and}]]."
  values:
    traits: [defoliate, fixed, gunk, haemophagic, ironhead, lance, lance-bomb, power-pack, psychomancers-harness,
      reclaimed, shred, vortex]

- id: defoliate
  name: Defoliate
  summary: It does {damage_vs_plants} Damage to [[carnivorous-plants|plants]].
  values: {damage_vs_plants: D3, changes_odds: no}

- id: fixed
  name: Fixed
  summary: The weapon stands on its own base. A fighter in base contact can [[aim]], [[shoot]] and [[reload]] it, unless an enemy is in base contact too.
  text: It can be relocated with the [[move-weapon]] action.
  values: {changes_odds: no}

- id: gunk
  name: Gunk
  summary: The target gains the [[{condition}]] condition.
  values: {condition: gunked}

- id: haemophagic
  name: Haemophagic
  summary: After its first hit, its [[toxin]] rolls are at {bonus_after_first_hit}.
  values: {bonus_after_first_hit: +1}

- id: ironhead
  name: Ironhead
  summary: A weapon trait that our sources give by name only.
  source:
    missing: [What it does. See the book that lists the weapon.]

- id: lance
  name: Lance
  summary: The attack has {strength_when_riding} Strength when a [[mounted]] wielder charges or rides by.
  values: {strength_when_riding: +1}

- id: lance-bomb
  name: Lance-bomb
  summary: The weapon has two stat lines, {profiles:and}.
  values: {profiles: [Primed, Spent]}
  source:
    missing: [When it changes from one to the other.]

- id: power-pack
  name: Power Pack
  summary: The weapon takes up no weapon slot. A fighter can carry up to {most_carried}.
  values: {most_carried: 2, changes_odds: no}

- id: psychomancers-harness
  name: Psychomancer's Harness
  summary: A weapon trait that our sources give by name only.
  source:
    missing: [What it does. See the book that lists the weapon.]

- id: reclaimed
  name: Reclaimed
  aliases: [Scavenged]
  summary: A weapon trait that our sources give by name only. It is also called Scavenged.
  source:
    missing: [What it does. See the book that lists the weapon.]

- id: shred
  name: Shred
  summary: On a natural {on_wound_roll} to wound, the weapon's AP is multiplied by {ap_multiplier}.
  values: {on_wound_roll: 6, ap_multiplier: 2}

- id: vortex
  name: Vortex
  summary: A weapon trait that our sources give by name only.
  source:
    missing: [What it does. See the book that lists the weapon.]
