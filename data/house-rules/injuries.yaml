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

- id: terrifying-ignores-psychic
  name: Terrifying ignores psychic attacks
  sets: [a-and-a, necrodamus]
  summary: A psychic attack that is not a Fight or Shoot action needs no test against a Terrifying fighter.
  changes:
    terrifying: {values: {attacks: {psychic: {test: No}}}}

- id: terrifying-any-attack
  name: Terrifying against any attack
  sets: [necrodamus]
  summary: Every ranged or melee attack on a Terrifying fighter needs the Willpower test, whether its action is Basic or Double.
  changes:
    terrifying: {values: {against: any ranged or melee attack, attacks: {other: {test: Yes}}}}

- id: masks-in-arc-only
  name: Masks work in the vision arc only
  sets: [a-and-a]
  summary: Corpse Grinder masks and Terrifying work only against attackers in the wearer's [[vision-arc|vision arc]].
  changes:
    terrifying: {values: {covers: the wearer's vision arc}}
    masks: {values: {covers: the wearer's vision arc}}
    butcher-mask: &arc-only {add: It works only against attackers in the wearer's vision arc.}
    cutter-mask: *arc-only
    skinner-mask: *arc-only
    initiate-mask: *arc-only
    corpse-grinder-mask-injury: {add: Roll only if the attacker was in the wearer's vision arc.}
