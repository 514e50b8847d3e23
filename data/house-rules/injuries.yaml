format: 1
page: house-rules/rules
defaults: {editions: [n18, n23]}
entries:
- id: single-injury-roll
  name: Single injury roll
  aliases: [one injury roll]
  sets: [a-and-a]
  source: {confidence: one-source, doubts: ["Seen only for N18. It fits N23 too, so it applies there as well."]}
  summary: A fighter rolls once for a Lasting Injury, however many Out of Action results took them out.
  changes:
    fighter-lasting-injury: {values: {per: fighter}}
