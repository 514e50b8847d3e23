format: 1
title: Piety
order: 20
defaults:
  kind: skill
  editions: [n18, n23]
  source: {book: n18-rules, confidence: two-sources, missing: [What the skill does.]}
entries:
- id: piety
  name: Piety
  kind: skill-set
  aliases: [Piety skills, Cawdor skills]
  source:
    confidence: conflict
    doubts:
    - The order of the rows rests on one source.
    - One source calls it Lord of the Rats, another Lord of Rats.
    missing: [What these skills do.]
  summary: The skill set of [[cawdor]]. Roll a D6 for a random skill.
  dice: D6
  rows:
    1: {name: Lord of the Rats, see: lord-of-the-rats}
    2: {name: Scavenger's Eye, see: scavengers-eye}
    3: {name: Blazing Faith, see: blazing-faith}
    4: {name: Unshakable Conviction, see: unshakable-conviction}
    5: {name: Devotional Frenzy, see: devotional-frenzy}
    6: {name: Restless Faith, see: restless-faith}

- id: lord-of-the-rats
  name: Lord of the Rats
  aliases: [Lord of Rats]
  source:
    confidence: conflict
    doubts:
    - One source calls it Lord of the Rats, another Lord of Rats.
  summary: A [[piety]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: piety}

- id: scavengers-eye
  name: Scavenger's Eye
  summary: A [[piety]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: piety}

- id: blazing-faith
  name: Blazing Faith
  summary: A [[piety]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: piety}

- id: unshakable-conviction
  name: Unshakable Conviction
  summary: A [[piety]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: piety}

- id: devotional-frenzy
  name: Devotional Frenzy
  summary: A [[piety]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: piety}

- id: restless-faith
  name: Restless Faith
  summary: A [[piety]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: piety}
