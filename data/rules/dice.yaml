format: 1
title: Dice
intro: The ordinary dice, and the special ones with named faces.
order: 5
missing:
- An official way to read a plain D6 as each special die. Only fan numberings were found, and they differ.
defaults:
  source: {book: core-2023, confidence: two-sources}
entries:
- id: plain-dice
  name: Rolling dice
  aliases: [plain dice, D3, D66, 2D6, re-rolls, rounding, fractions]
  editions: [n23, n26]
  summary: How to read a D3, 2D6 and D66, and what to do with re-rolls and fractions.
  values: {rerolls: 1}
  details:
    D3: Halve a D6 and round up.
    2D6: Add two dice, for 2 to 12.
    D66: The first die gives the tens and the second the units, for 36 outcomes.
    Re-rolls: "{rerolls} at most for each die."
    Fractions: Round up.

- id: injury-die
  name: Injury die
  aliases: [Injury dice, injury roll]
  editions: [n23]
  summary: Decides how badly a fighter is hurt. See [[damage]] for how many to roll.
  faces:
  - {name: Flesh Wound, count: 2}
  - {name: Serious Injury, count: 3}
  - {name: Out of Action, count: 1}

- id: injury-die
  name: Injury die
  aliases: [Injury dice, injury roll]
  editions: [n26]
  source:
    book: n26-rules
    confidence: conflict
    doubts: Two sources call the mildest face Injured, as here; one calls it Flesh Wound.
  summary: Decides how badly a model is hurt. See [[attack]] for how many to roll.
  faces:
  - {name: Injured, count: 2}
  - {name: Serious Injury, count: 3}
  - {name: Out of Action, count: 1}

- id: firepower-die
  name: Firepower die
  aliases: [Firepower dice, ammo die, ammo symbol]
  editions: [n23, n26]
  summary: Shows a number of hits, as for [[rapid-fire]]. One face also has the Ammo symbol.
  faces:
  - {name: 1 hit + Ammo, count: 1, value: 1, values: {ammo: true}}
  - {name: 1 hit, count: 2, value: 1}
  - {name: 2 hits, count: 2, value: 2}
  - {name: 3 hits, count: 1, value: 3}

- id: scatter-die
  name: Scatter die
  aliases: [Scatter dice]
  editions: [n23, n26]
  summary: Shows an arrow, for a direction, or a Hit.
  faces:
  - {name: Arrow, count: 4}
  - {name: Hit, count: 2, text: This face has an arrow too.}

- id: location-die
  name: Location die
  aliases: [Location dice, vehicle hit location]
  editions: [n18, n23]
  source: &vehicle-dice
    confidence: one-source
    doubts: Three listings agree on the faces, but they may share one origin.
  summary: Shows which part of a vehicle is hit. See [[vehicle-damage-results]].
  faces:
  - {name: Body, count: 3}
  - {name: Crew, count: 1}
  - {name: Drive, count: 1}
  - {name: Engine, count: 1}

- id: damage-die
  name: Damage die
  aliases: [Damage dice, vehicle damage die]
  editions: [n18, n23]
  source: *vehicle-dice
  summary: Shows how hard a vehicle is hit. See [[vehicle-damage-results]].
  faces:
  - {name: Glancing, count: 3}
  - {name: Penetrating, count: 2}
  - {name: Catastrophic, count: 1}

- id: control-die
  name: Control die
  aliases: [Control dice, loss of control]
  editions: [n18, n23]
  source:
    confidence: one-source
    doubts: Three listings agree on the faces, but they may share one origin.
    missing: [How a Loss of Control test is taken.]
  summary: Shows what a vehicle does when it loses control.
  values: {left: 1-3, right: 4-6}
  details:
    Direction: "Roll a D6: {left} is left, {right} is right."
  faces:
  - {name: Swerve, count: 3, text: "Pivots {pivot}°.", values: {pivot: 45}}
  - {name: Jackknife, count: 2, text: "Pivots {pivot}°.", values: {pivot: 90}}
  - {name: Roll, count: 1, text: The vehicle is Wrecked., values: {wrecked: true}}
