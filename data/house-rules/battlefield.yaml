format: 1
page: house-rules/rules
entries:
- id: steadier-barricades
  name: Steadier barricades
  editions: [n18, n23]
  sets: [community]
  source:
    confidence: one-source
    doubts: [Only the set-up from before 2023 has an official roll for barricades.]
  summary: Changes the roll for the number of barricades in [[battlefield-setup]], so that there are never very few.
  changes:
    battlefield-setup:
      values: {barricades: D3+3}
      add: Where you roll for the number of barricades, roll {barricades}.
