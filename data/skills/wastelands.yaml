format: 1
title: Wastelands
order: 20
defaults:
  kind: skill
  editions: [n18, n23]
  source: {book: n18-rules, confidence: two-sources, missing: [What the skill does.]}
entries:
- id: wastelands
  name: Wastelands
  kind: skill-set
  aliases: [Wastelands skills, Ash Waste Nomads skills]
  source:
    confidence: conflict
    doubts:
    - The order of the rows rests on one source.
    - One source calls it Born of the Wastes, another Born to the Wastes.
    missing: [What these skills do.]
  summary: The skill set of the Ash Waste Nomads. Roll a D6 for a random skill.
  dice: D6
  rows:
    1: {name: Born of the Wastes, see: born-of-the-wastes}
    2: {name: Stormwalker, see: stormwalker}
    3: {name: Eyes of the Wasteland, see: eyes-of-the-wasteland}
    4: {name: Beast Handler, see: beast-handler}
    5: {name: Ever Vigilant, see: ever-vigilant}
    6: {name: Bring it Down, see: bring-it-down}

- id: born-of-the-wastes
  name: Born of the Wastes
  aliases: [Born to the Wastes]
  source:
    confidence: conflict
    doubts:
    - One source calls it Born of the Wastes, another Born to the Wastes.
  summary: A [[wastelands]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: wastelands}

- id: stormwalker
  name: Stormwalker
  summary: A [[wastelands]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: wastelands}

- id: eyes-of-the-wasteland
  name: Eyes of the Wasteland
  summary: A [[wastelands]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: wastelands}

- id: beast-handler
  name: Beast Handler
  summary: A [[wastelands]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: wastelands}

- id: ever-vigilant
  name: Ever Vigilant
  summary: A [[wastelands]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: wastelands}

- id: bring-it-down
  name: Bring it Down
  summary: A [[wastelands]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: wastelands}
