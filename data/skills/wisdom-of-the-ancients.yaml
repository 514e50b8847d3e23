format: 1
title: Wisdom of the Ancients
order: 20
defaults:
  kind: skill
  editions: [n18, n23]
  source: {book: n18-rules, confidence: two-sources, missing: [What the skill does.]}
entries:
- id: wisdom-of-the-ancients
  name: Wisdom of the Ancients
  kind: skill-set
  aliases: [Wisdom of the Ancients skills, Ironhead Squat Prospectors skills]
  source:
    confidence: two-sources
    doubts:
    - The order of the rows rests on one source.
    missing: [What these skills do.]
  summary: The skill set of the Ironhead Squat Prospectors. Roll a D6 for a random skill.
  dice: D6
  rows:
    1: {name: "Where There's Scrap, There's Creds!", see: where-theres-scrap-theres-creds}
    2: {name: Nobody Pushes Kin Around, see: nobody-pushes-kin-around}
    3: {name: Chemical Bonds Never Break, see: chemical-bonds-never-break}
    4: {name: Dependable Like Kin, see: dependable-like-kin}
    5: {name: Stubborn to the Last, see: stubborn-to-the-last}
    6: {name: There's Always Another Secret, see: theres-always-another-secret}

- id: where-theres-scrap-theres-creds
  name: Where There's Scrap, There's Creds!
  summary: A [[wisdom-of-the-ancients]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: wisdom-of-the-ancients}

- id: nobody-pushes-kin-around
  name: Nobody Pushes Kin Around
  summary: A [[wisdom-of-the-ancients]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: wisdom-of-the-ancients}

- id: chemical-bonds-never-break
  name: Chemical Bonds Never Break
  summary: A [[wisdom-of-the-ancients]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: wisdom-of-the-ancients}

- id: dependable-like-kin
  name: Dependable Like Kin
  summary: A [[wisdom-of-the-ancients]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: wisdom-of-the-ancients}

- id: stubborn-to-the-last
  name: Stubborn to the Last
  summary: A [[wisdom-of-the-ancients]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: wisdom-of-the-ancients}

- id: theres-always-another-secret
  name: There's Always Another Secret
  summary: A [[wisdom-of-the-ancients]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: wisdom-of-the-ancients}
