format: 1
title: Finesse
order: 20
defaults:
  kind: skill
  editions: [n18, n23]
  source: {book: n18-rules, confidence: two-sources, missing: [What the skill does.]}
entries:
- id: finesse
  name: Finesse
  kind: skill-set
  aliases: [Finesse skills, Escher skills]
  source:
    confidence: two-sources
    doubts:
    - The order of the rows rests on one source.
    missing: [What these skills do.]
  summary: The skill set of [[escher]]. Roll a D6 for a random skill.
  dice: D6
  rows:
    1: {name: Acrobatic, see: acrobatic}
    2: {name: Combat Focus, see: combat-focus}
    3: {name: Combat Virtuoso, see: combat-virtuoso}
    4: {name: Hit & Run, see: hit-and-run-skill}
    5: {name: Lightning Reflexes, see: lightning-reflexes}
    6: {name: Somersault, see: somersault}

- id: acrobatic
  name: Acrobatic
  summary: A [[finesse]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: finesse}

- id: combat-focus
  name: Combat Focus
  summary: A [[finesse]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: finesse}

- id: combat-virtuoso
  name: Combat Virtuoso
  summary: A [[finesse]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: finesse}

- id: hit-and-run-skill
  name: Hit & Run
  summary: A [[finesse]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: finesse}

- id: lightning-reflexes
  name: Lightning Reflexes
  summary: A [[finesse]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: finesse}

- id: somersault
  name: Somersault
  summary: A [[finesse]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: finesse}
