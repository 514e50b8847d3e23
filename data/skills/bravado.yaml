format: 1
title: Bravado
order: 20
defaults:
  kind: skill
  editions: [n18, n23]
  source: {book: n18-rules, confidence: two-sources, missing: [What the skill does.]}
entries:
- id: bravado
  name: Bravado
  kind: skill-set
  aliases: [Bravado skills, Orlock skills]
  source:
    confidence: two-sources
    doubts:
    - The order of the rows rests on one source.
    missing: [What these skills do.]
  summary: The skill set of [[orlock]]. Roll a D6 for a random skill.
  dice: D6
  rows:
    1: {name: Big Brother, see: big-brother}
    2: {name: Bring it on!, see: bring-it-on}
    3: {name: Guilder Contacts, see: guilder-contacts}
    4: {name: King Hit, see: king-hit}
    5: {name: Shotgun Savant, see: shotgun-savant}
    6: {name: Steady Hands, see: steady-hands}

- id: big-brother
  name: Big Brother
  summary: A [[bravado]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: bravado}

- id: bring-it-on
  name: Bring it on!
  summary: A [[bravado]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: bravado}

- id: guilder-contacts
  name: Guilder Contacts
  summary: A [[bravado]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: bravado}

- id: king-hit
  name: King Hit
  summary: A [[bravado]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: bravado}

- id: shotgun-savant
  name: Shotgun Savant
  summary: A [[bravado]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: bravado}

- id: steady-hands
  name: Steady Hands
  summary: A [[bravado]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: bravado}
