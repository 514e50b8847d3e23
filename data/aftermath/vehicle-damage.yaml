format: 1
title: Vehicle damage and repairs
order: 30
entries:
- id: vehicle-lasting-damage
  name: Lasting Damage
  aliases: [vehicle lasting damage, vehicle damage table, wrecked vehicle]
  editions: [n18]
  source:
    book: n18-rules
    confidence: one-source
    doubts:
    - Our source heads this table D66, but its rows are those of a modified D6, which is what is rolled here.
    - Damaged Bodywork says Toughness and names no facing. The Injuries tool lowers all three.
  summary: Roll D6 for a wrecked vehicle, to see what damage it keeps after the battle.
  values: {rolls: 1, rolls_if_rolled_over: 2}
  details: {Rolls: "{rolls}, or {rolls_if_rolled_over} if it lost its last Wound and rolled over at the same time"}
  text: Its crew also rolls, on [[crew-lasting-injury]].
  dice: D6
  modifiers:
    rattle: {name: Each Persistent Rattle, value: +1, each: true}
  rows:
    1: {name: Persistent Rattle, text: +1 to the vehicle's later Lasting Damage rolls., values: {lasting: true}}
    2: {name: Handling Glitch, text: "{handling} to its [[handling]] tests.", values: {lasting: true, handling: -1}}
    3:
      name: Unreliable
      text: "At the start of each battle, roll {check.dice} for each Unreliable result. On any {check.fails_on} the vehicle misses the battle."
      values: {lasting: true, check: {dice: D6, fails_on: 1}}
    4: {name: Loss of Power, text: "{stats.M} Movement.", values: {stats: {M: -1}}}
    5: {name: Damaged Bodywork, text: "{stats.Front} Toughness.", values: {stats: {Front: -1, Side: -1, Rear: -1}}}
    6: {name: Damaged Frame, text: "{stats.W} Wounds.", values: {stats: {W: -1}}}
    7+: {name: Write-off, text: "In Repair: see [[negotiate-repairs]].", values: {lasting: true, in_repair: true}, then: negotiate-repairs}

- id: vehicle-lasting-damage
  name: Lasting Damage
  aliases: [vehicle lasting damage, vehicle damage table, wrecked vehicle]
  editions: [n23]
  source: {book: core-2023, confidence: two-sources, doubts: ["The effects of the results, and the 7+ row, rest on one source."]}
  summary: Roll D6 for a wrecked vehicle, to see what damage it keeps after the battle.
  values: {rolls: 1}
  text: Its crew also rolls, on [[crew-lasting-injury]].
  dice: D6
  modifiers:
    rattle: {name: Each Persistent Rattle, value: +1, each: true}
  rows:
    1: {name: Persistent Rattle, text: +1 to the vehicle's later Lasting Damage rolls., values: {lasting: true}}
    2: {name: Handling Glitch, text: "{handling} to its [[handling]] tests.", values: {lasting: true, handling: -1}}
    3:
      name: Unreliable
      text: "At the start of each battle, roll {check.dice} for each Unreliable result. On any {check.fails_on} the vehicle misses the battle."
      values: {lasting: true, check: {dice: D6, fails_on: 1}}
    4: {name: Loss of Power, text: "{stats.M} Movement.", values: {stats: {M: -1}}}
    5: {name: Damaged Bodywork, text: "{stats.Front} Front, {stats.Side} Side and {stats.Rear} Rear.", values: {stats: {Front: -1, Side: -1, Rear: -1}}}
    6: {name: Damaged Frame, text: "{stats.HP} Hull Points.", values: {stats: {HP: -1}}}
    7+: {name: Write-off, text: "In Repair: see [[negotiate-repairs]].", values: {lasting: true, in_repair: true}, then: negotiate-repairs}

- id: vehicle-lasting-damage
  name: Lasting Damage
  aliases: [vehicle lasting damage, vehicle damage table, wrecked vehicle]
  editions: [n26]
  source:
    book: n26-rules
    confidence: two-sources
    doubts: ["The explosions and the attacker's XP rest on one source."]
    missing: [What the Hatred condition does., How an explosion is resolved.]
  summary: Roll D66 for a vehicle that is taken out, to see what damage it keeps after the battle.
  values: {rolls: 1}
  text: Damage can be [[negotiate-repairs|repaired]].
  dice: D66
  rows:
    11: {name: Lesson Learnt, text: "Gains {xp} XP.", roll: {xp: D3}}
    12: {name: Eternal Enmity, text: "Gains {condition}.", values: {condition: Hatred of that type of gang}}
    13: {name: Bitter Enmity, text: "Gains {condition}.", values: {condition: Hatred of that gang}}
    14: {name: Personal Enmity, text: "Gains {condition}.", values: {condition: Hatred of that model}}
    15-16: {name: Percussive Repair, text: "Remove {removes} Lasting Damage result.", values: {removes: 1}}
    21-26: {name: Superficial Damage, text: No lasting effect.}
    31-46: {name: Major Damage, text: "[[recovery]].", values: {recovery: true}}
    51-52: {name: Busted Sights, text: "[[recovery]]. {stats.BS} Ballistic Skill.", values: {recovery: true, stats: {BS: -1}}}
    53: {name: Drive System Fault, text: "[[recovery]]. {stats.M} Movement.", values: {recovery: true, stats: {M: -1}}}
    54: {name: Buckled Frame, text: "[[recovery]]. {stats.T} Toughness.", values: {recovery: true, stats: {T: -1}}}
    55-56:
      name: Engine Fracture
      text: '[[recovery]]. {stats.W} Wounds. It explodes: {blast.range}", Strength {blast.S}, no AP, Lethality {blast.L}.'
      values: {recovery: true, stats: {W: -1}, blast: {range: 3, S: 3, L: 1}}
    61-62: {name: Captured, text: "[[capture|Roll to escape]].", values: {captured: true}, then: capture}
    63-65:
      name: Critical Damage
      text: 'In Repair. It explodes: {blast.range}", Strength {blast.S}, AP {blast.AP}, Lethality {blast.L}.'
      values: {lasting: true, in_repair: true, blast: {range: 6, S: 4, AP: -1, L: 1}}
    66:
      name: Catastrophic Explosion!
      text: 'Destroyed, and the attacker gains {attacker_xp} XP. It explodes: {blast.range}", Strength {blast.S}, AP {blast.AP}, Lethality {blast.L}.'
      values: {dead: true, attacker_xp: 1, blast: {range: 6, S: 6, AP: -2, L: 2}}

- id: negotiate-repairs
  name: Negotiate Repairs
  aliases: [repairs, repair vehicle, In Repair]
  editions: [n18]
  source:
    book: n18-rules
    confidence: one-source
    missing: [Whether the price counts upgrades and how it is rounded., How many Lasting Damage results one repair removes.]
  summary: Roll D6 to see what it costs to repair a damaged vehicle, and how well the work is done.
  dice: D6
  rows:
    1-3: {name: Almost Like New, text: "Pay {percent}% of the vehicle's cost. It is left with a [[{leaves}]].", values: {percent: 50, leaves: vehicle-lasting-damage--persistent-rattle}}
    4-5: {name: Quality Repairs, text: "Pay {percent}% of the vehicle's cost.", values: {percent: 50}}
    6: {name: Full Recovery, text: "Pay {percent}% of the vehicle's cost.", values: {percent: 25}}

- id: negotiate-repairs
  name: Negotiate Repairs
  aliases: [repairs, repair vehicle, In Repair]
  editions: [n23]
  source:
    book: core-2023
    confidence: two-sources
    doubts: [That the price counts upgrades rests on one source.]
    missing: [How many Lasting Damage results one repair removes.]
  summary: Roll D6 to see what it costs to repair a damaged vehicle, and how well the work is done.
  values: {round_up_to: 5}
  text:
  - This is a [[post-battle-actions|post-battle action]], and treats one vehicle that has [[vehicle-lasting-damage]].
  - Count the vehicle with its upgrades, and round the price up to a multiple of {round_up_to} credits.
  dice: D6
  rows:
    1-3: {name: Almost Like New, text: "Pay {percent}% of the vehicle's cost. It is left with a [[{leaves}]].", values: {percent: 25, leaves: vehicle-lasting-damage--persistent-rattle}}
    4-5: {name: Quality Repairs, text: "Pay {percent}% of the vehicle's cost.", values: {percent: 25}}
    6: {name: Superficial Damage, text: "Pay {percent}% of the vehicle's cost.", values: {percent: 10}}

- id: negotiate-repairs
  name: Repairs
  aliases: [repair vehicle, In Repair, Negotiate Repairs]
  editions: [n26]
  source: {book: n26-rules, confidence: two-sources}
  summary: Repairing a vehicle costs {credits_each} credits for each Lasting Damage result removed.
  values: {credits_each: 50}
  text: See [[vehicle-lasting-damage]].
