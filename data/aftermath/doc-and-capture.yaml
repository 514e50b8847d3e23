format: 1
title: The Doc and capture
order: 20
entries:
- id: medical-escort
  name: Medical Escort
  aliases: [the Doc, Doc, doctor, visit the Doc, heal a Critical Injury, Doc cost]
  editions: [n18]
  source: {book: n18-rules, confidence: one-source}
  summary: Pay {cost} credits to take a fighter with a Critical Injury to the Doc, then roll D6. Untreated, they die.
  values: {cost: 2D6x10}
  dice: D6
  rows:
    1: {name: Complications, text: Dead., values: {dead: true}}
    2-5:
      name: Stabilised
      text: Roll 50+D6 on the [[fighter-lasting-injury|fighter]] or [[crew-lasting-injury|crew]] Lasting Injury table.
      then: {table: fighter-lasting-injury, dice: 50+D6}
    6: {name: Full Recovery, text: "[[recovery]], with no lasting effect.", values: {recovery: true}}

- id: medical-escort
  name: Medical Escort
  aliases: [the Doc, Doc, doctor, visit the Doc, heal a Critical Injury, Doc cost]
  editions: [n23]
  source: {book: core-2023, confidence: two-sources, doubts: [The list of results to re-roll rests on one source.]}
  summary: Pay {cost} credits to take a fighter with a Critical Injury to the Doc, then roll D6. Unpaid, they die.
  text: This is a [[post-battle-actions|post-battle action]], and treats one Critical Injury.
  values: {cost: 2D6x10}
  dice: D6
  rows:
    1: {name: Complications, text: Dead., values: {dead: true}}
    2-5:
      name: Stabilised
      text: "[[recovery]]. Roll on the [[fighter-lasting-injury|fighter]] or [[crew-lasting-injury|crew]] Lasting Injury table, re-rolling Captured, Critical Injury and Memorable Death."
      values: {recovery: true}
      then: {table: fighter-lasting-injury, reroll: [captured, critical-injury, memorable-death]}
    6: {name: Full Recovery, text: "[[recovery]], with no lasting effect.", values: {recovery: true}}

- id: medical-escort
  name: Medical Escort
  aliases: [the Doc, Doc, doctor, visit the Doc, heal a Critical Injury, Doc cost]
  editions: [n26]
  source: {book: n26-rules, confidence: one-source}
  summary: Pay {cost} credits to take a fighter with a Critical Injury to the Doc, then roll D6. Unpaid, they die.
  text: Each further {bonus_cost} credits adds to the roll.
  values: {cost: 30, bonus_cost: 50}
  dice: D6
  modifiers:
    extra-payment: {name: Each further payment, value: +1, each: true}
  rows:
    1: {name: Complications, text: Dead., values: {dead: true}}
    2-3: {name: Stabilised, text: "Roll 50+D6 on the [[fighter-lasting-injury]] table.", then: {table: fighter-lasting-injury, dice: 50+D6}}
    4-6: {name: Full Recovery, text: "[[recovery]], with no lasting effect.", values: {recovery: true}}

- id: capture
  name: Capture
  aliases: [captured, captive, taking captives, prisoner, capturing fighters]
  editions: [n18]
  source:
    book: n18-rules
    confidence: conflict
    doubts:
    - Our one source gives the target as 13+, as here, but also says that the total must be higher than the target.
    - The results' names are our own.
  summary: If only your gang is left on the battlefield, roll 2D6 to take {captives} captive from the enemies who went Out of Action.
  values: {captives: 1}
  text: Pick the captive at random, leaving out anyone with a Critical Injury.
  dice: 2D6
  modifiers:
    enemy-out-of-action: {name: Each enemy Out of Action, value: +1, each: true}
    bounty-hunter: {name: Each Bounty Hunter of yours, value: +1, each: true}
    webbed: {name: Each Webbed enemy Out of Action, value: +1, each: true}
    restrained: {name: Each restrained enemy, value: +1, each: true}
  rows:
    10 or less: {name: No captive, text: Nobody is taken.}
    11-12: {name: Captive in Law and Misrule, text: "A captive is taken in a Law and Misrule campaign, and in no other."}
    13+: {name: Captive taken, text: A random enemy who went Out of Action is taken.}

- id: capture
  name: Capture
  aliases: [captured, captive, escape, escape roll, prisoner, capturing fighters]
  editions: [n23]
  source:
    book: core-2023
    confidence: two-sources
    doubts: [That a natural 6 always escapes rests on one source., The results' names are our own.]
  summary: After the battle, roll D6 for each fighter with a Captured result to see whether they get away.
  dice: D6
  modifiers:
    draw: {name: The battle was a draw, value: -1}
    lost: {name: Their gang lost, value: -2}
    webbed: {name: Webbed when they went Out of Action, value: -2}
  rows:
    1-3: {name: Captured, text: The enemy gang holds them., values: {captive: true}}
    4-6: {name: Escapes, text: "Returns in [[convalescence]]. A natural 6 always escapes.", natural: 6, values: {convalescence: true}}

- id: capture
  name: Capture
  aliases: [captured, captive, escape, escape roll, ransom, prisoner, capturing fighters]
  editions: [n26]
  source: {book: n26-rules, confidence: two-sources, doubts: [The details of the ransom rest on one source.]}
  summary: Roll D6 for each model with a Captured result, to see whether it dies, is ransomed or escapes.
  dice: D6
  rows:
    1: {name: Executed, text: Dead., values: {dead: true}}
    2-4: {name: Ransomed, text: "Pay {ransom} credits and they return in [[recovery]]. Otherwise remove them from the roster.", roll: {ransom: D6x10}}
    5-6: {name: Daring Escape, text: "Returns in [[recovery]].", values: {recovery: true}}
