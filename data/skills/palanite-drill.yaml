format: 1
title: Palanite Drill
order: 20
defaults:
  kind: skill
  editions: [n18, n23]
  source: {book: n18-rules, confidence: two-sources, missing: [What the skill does.]}
entries:
- id: palanite-drill
  name: Palanite Drill
  kind: skill-set
  aliases: [Palanite Drill skills, Palanite Enforcers skills]
  source:
    confidence: conflict
    doubts:
    - The order of the rows rests on one source.
    - One source spells it Helmawr's Justice, another Helmar's Justice.
    missing: [What these skills do.]
  summary: The skill set of the [[palanite-enforcers]]. Roll a D6 for a random skill.
  dice: D6
  rows:
    1: {name: Got Your Six, see: got-your-six}
    2: {name: Helmawr's Justice, see: helmawrs-justice}
    3: {name: Non-verbal Communication, see: non-verbal-communication}
    4: {name: Restraint Protocols, see: restraint-protocols}
    5: {name: Team Work, see: team-work}
    6: {name: Threat Response, see: threat-response}

- id: got-your-six
  name: Got Your Six
  summary: A [[palanite-drill]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: palanite-drill}

- id: helmawrs-justice
  name: Helmawr's Justice
  aliases: [Helmar's Justice]
  source:
    confidence: conflict
    doubts:
    - One source spells it Helmawr's Justice, another Helmar's Justice.
  summary: A [[palanite-drill]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: palanite-drill}

- id: non-verbal-communication
  name: Non-verbal Communication
  summary: A [[palanite-drill]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: palanite-drill}

- id: restraint-protocols
  name: Restraint Protocols
  summary: A [[palanite-drill]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: palanite-drill}

- id: team-work
  name: Team Work
  summary: A [[palanite-drill]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: palanite-drill}

- id: threat-response
  name: Threat Response
  summary: A [[palanite-drill]] skill. Our sources give only its name; the gang's own book has its effect.
  values: {set: palanite-drill}
