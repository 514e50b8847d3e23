format: 1
title: Muscle
order: 20
defaults:
  kind: skill
  editions: [n18, n23]
  source: {book: n18-rules, confidence: two-sources, missing: [What the skill does.]}
entries:
- id: muscle
  name: Muscle
  kind: skill-set
  aliases: [Muscle skills, Goliath skills]
  source:
    confidence: two-sources
    doubts:
    - The order of the rows rests on one source.
    missing: [What these skills do.]
  summary: The skill set of [[goliath]]. Roll a D6 for a random skill.
  dice: D6
  rows:
    1: {name: Fists of Steel, see: fists-of-steel}
    2: {name: Iron Man, see: iron-man}
    3: {name: Immovable Stance, see: immovable-stance}
    4: {name: Naaargah!, see: naaargah}
    5: {name: Unleash the Beast, see: unleash-the-beast}
    6: {name: Walk It Off, see: walk-it-off}

- id: fists-of-steel
  name: Fists of Steel
  summary: A [[muscle]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: muscle}

- id: iron-man
  name: Iron Man
  summary: A [[muscle]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: muscle}

- id: immovable-stance
  name: Immovable Stance
  summary: A [[muscle]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: muscle}

- id: naaargah
  name: Naaargah!
  summary: A [[muscle]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: muscle}

- id: unleash-the-beast
  name: Unleash the Beast
  summary: A [[muscle]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: muscle}

- id: walk-it-off
  name: Walk It Off
  summary: A [[muscle]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: muscle}
