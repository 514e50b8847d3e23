format: 1
title: Obfuscation
order: 20
defaults:
  kind: skill
  editions: [n18, n23]
  source: {book: n18-rules, confidence: two-sources, missing: [What the skill does.]}
entries:
- id: obfuscation
  name: Obfuscation
  kind: skill-set
  aliases: [Obfuscation skills, Delaque skills]
  source:
    confidence: two-sources
    doubts:
    - The order of the rows rests on one source.
    missing: [What these skills do.]
  summary: The skill set of [[delaque]]. Roll a D6 for a random skill.
  dice: D6
  rows:
    1: {name: Faceless, see: faceless}
    2: {name: Psi-touched, see: psi-touched}
    3: {name: Take Down, see: take-down}
    4: {name: Rumour-monger, see: rumour-monger}
    5: {name: Fake Out, see: fake-out}
    6: {name: Doppelganger, see: doppelganger}

- id: faceless
  name: Faceless
  summary: An [[obfuscation]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: obfuscation}

- id: psi-touched
  name: Psi-touched
  summary: An [[obfuscation]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: obfuscation}

- id: take-down
  name: Take Down
  summary: An [[obfuscation]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: obfuscation}

- id: rumour-monger
  name: Rumour-monger
  summary: An [[obfuscation]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: obfuscation}

- id: fake-out
  name: Fake Out
  summary: An [[obfuscation]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: obfuscation}

- id: doppelganger
  name: Doppelganger
  summary: An [[obfuscation]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: obfuscation}
