format: 1
title: Tech
order: 20
defaults:
  kind: skill
  editions: [n18, n23]
  source: {book: n18-rules, confidence: two-sources, missing: [What the skill does.]}
entries:
- id: tech
  name: Tech
  kind: skill-set
  aliases: [Tech skills, Van Saar skills]
  source:
    confidence: two-sources
    doubts:
    - The order of the rows rests on one source.
    missing: [What these skills do.]
  summary: The skill set of [[van-saar]]. Roll a D6 for a random skill.
  dice: D6
  rows:
    1: {name: Cold & Calculating, see: cold-and-calculating}
    2: {name: Gadgeteer, see: gadgeteer}
    3: {name: Mental Mastery, see: mental-mastery}
    4: {name: Photonic Engineer, see: photonic-engineer}
    5: {name: Rad-phaged, see: rad-phaged}
    6: {name: Weaponsmith, see: weaponsmith}

- id: cold-and-calculating
  name: Cold & Calculating
  summary: A [[tech]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: tech}

- id: gadgeteer
  name: Gadgeteer
  summary: A [[tech]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: tech}

- id: mental-mastery
  name: Mental Mastery
  summary: A [[tech]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: tech}

- id: photonic-engineer
  name: Photonic Engineer
  summary: A [[tech]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: tech}

- id: rad-phaged
  name: Rad-phaged
  summary: A [[tech]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: tech}

- id: weaponsmith
  name: Weaponsmith
  summary: A [[tech]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: tech}
