format: 1
title: Lasting injuries
intro: What happens to a fighter who goes Out of Action, or to a crew whose vehicle is wrecked.
order: 10
missing:
- The Spyrer rig glitch tables.
entries:
- id: fighter-lasting-injury
  name: Lasting Injury
  aliases: [Lasting Injuries, injury table, fighter injury table, OOA roll]
  editions: [n18]
  source: {book: n18-rules, confidence: one-source}
  summary: Roll D66 for a fighter who goes Out of Action, to see what they carry out of the battle.
  values: {rolls: 1, per: Out of Action result}
  details: {Rolls: "{rolls} per {per}"}
  text: A characteristic loss is one step worse, so 4+ becomes 5+. See [[injury-rules]]. [[resolve-injuries]] makes all of a fighter's rolls.
  dice: D66
  rows:
    11: {name: Lesson Learned, text: "[[recovery]]. Gains {xp} XP.", roll: {xp: D3}, values: {recovery: true}}
    12-26: {name: Out Cold, text: No lasting effect.}
    31-45: {name: Grievous Injury, text: "[[recovery]].", values: {recovery: true}}
    46: {name: Humiliated, text: "[[recovery]]. {stats.Cl} Cool and {stats.Ld} Leadership.", values: {recovery: true, stats: {Cl: -1, Ld: -1}}}
    51: {name: Head Injury, text: "[[recovery]]. {stats.Int} Intelligence and {stats.Wil} Willpower.", values: {recovery: true, stats: {Int: -1, Wil: -1}}}
    52: {name: Eye Injury, text: "[[recovery]]. {stats.BS} Ballistic Skill.", values: {recovery: true, stats: {BS: -1}}}
    53: {name: Hand Injury, text: "[[recovery]]. {stats.WS} Weapon Skill.", values: {recovery: true, stats: {WS: -1}}}
    54: {name: Hobbled, text: "[[recovery]]. {stats.M} Movement.", values: {recovery: true, stats: {M: -1}}}
    55: {name: Spinal Injury, text: "[[recovery]]. {stats.S} Strength.", values: {recovery: true, stats: {S: -1}}}
    56: {name: Enfeebled, text: "[[recovery]]. {stats.T} Toughness.", values: {recovery: true, stats: {T: -1}}}
    61-65: {name: Critical Injury, text: "Dies unless taken to [[medical-escort|the Doc]].", values: {critical: true}, then: medical-escort}
    66: {name: Memorable Death, text: "Dead. If an enemy fighter caused it, that fighter gains {attacker_xp} XP.", values: {dead: true, attacker_xp: 1}}

- id: fighter-lasting-injury
  name: Lasting Injury
  aliases: [Lasting Injuries, injury table, fighter injury table, OOA roll]
  editions: [n23]
  source:
    book: core-2023
    confidence: conflict
    doubts:
    - Two sources roll for an Old Battle Wound after each battle fought, as here; a third rolls before each battle.
    - The number of rolls rests on one source.
  summary: Roll D66 for a fighter who goes Out of Action, to see what they carry out of the battle.
  values: {rolls: 1, per: Out of Action result}
  details: {Rolls: "{rolls} per {per}"}
  text: A characteristic loss is one step worse, so 4+ becomes 5+. See [[injury-rules]]. [[resolve-injuries]] makes all of a fighter's rolls.
  dice: D66
  rows:
    11: {name: Lesson Learned, text: "[[convalescence]]. Gains {xp} XP.", roll: {xp: D3}, values: {convalescence: true}}
    12: {name: Impressive Scars, text: "{stats.Cl} Cool. Once only: a repeat counts as Out Cold.", values: {stats: {Cl: +1}, repeat_as: out-cold}}
    13: {name: Horrid Scars, text: "Gains the [[{skill}]] skill. Counts as Out Cold if they have it already.", values: {skill: fearsome, repeat_as: out-cold}}
    14:
      name: Bitter Enmity
      text: "Gains the [[{skill}]] skill {against}. Counts as Out Cold if they have the skill or this result already."
      values: {skill: berserker, against: against the gang that caused this, repeat_as: out-cold}
    15-26: {name: Out Cold, text: No lasting effect.}
    31-36: {name: Convalescence, text: "Goes into [[convalescence]].", values: {convalescence: true}}
    41:
      name: Old Battle Wound
      text: "After each battle that they fight, roll {check.dice}. On a {check.fails_on} they go into [[convalescence]]."
      values: {lasting: true, check: {dice: D6, fails_on: 1}}
    42: {name: Partially Deafened, text: "No effect the first time. Each repeat is {repeat_stats.Ld} Leadership.", values: {lasting: true, repeat_stats: {Ld: -1}}}
    43: {name: Humiliated, text: "[[convalescence]]. {stats.Ld} Leadership and {stats.Cl} Cool.", values: {convalescence: true, stats: {Ld: -1, Cl: -1}}}
    44: {name: Eye Injury, text: "[[recovery]]. {stats.BS} Ballistic Skill.", values: {recovery: true, stats: {BS: -1}}}
    45: {name: Hand Injury, text: "[[recovery]]. {stats.WS} Weapon Skill.", values: {recovery: true, stats: {WS: -1}}}
    46: {name: Hobbled, text: "[[recovery]]. {stats.M} Movement.", values: {recovery: true, stats: {M: -1}}}
    51: {name: Spinal Injury, text: "[[recovery]]. {stats.S} Strength.", values: {recovery: true, stats: {S: -1}}}
    52: {name: Enfeebled, text: "[[recovery]]. {stats.T} Toughness.", values: {recovery: true, stats: {T: -1}}}
    53: {name: Head Injury, text: "[[recovery]]. {stats.Int} Intelligence and {stats.Wil} Willpower.", values: {recovery: true, stats: {Int: -1, Wil: -1}}}
    54:
      name: Multiple Injuries
      text: Roll D3 more times on this table. Re-roll Out Cold, Multiple Injuries, Captured, Critical Injury and Memorable Death.
      then: {table: fighter-lasting-injury, times: D3, reroll: [captured, multiple-injuries, memorable-death, critical-injury, out-cold]}
    55-56: {name: Captured, text: "After the battle, [[capture|roll to escape]].", values: {captured: true}, then: capture}
    61-65: {name: Critical Injury, text: "Dies unless taken to [[medical-escort|the Doc]].", values: {critical: true}, then: medical-escort}
    66: {name: Memorable Death, text: "Dead. The attacker gains {attacker_xp} XP.", values: {dead: true, attacker_xp: 1}}

- id: fighter-lasting-injury
  name: Lasting Injury
  aliases: [Lasting Injuries, injury table, fighter injury table, OOA roll]
  editions: [n26]
  source:
    book: n26-rules
    confidence: two-sources
    doubts: ["The number of rolls and the attacker's XP rest on one source."]
    missing: [What the Hatred and Fearsome conditions do in this edition.]
  summary: Roll D66 for a fighter who goes Out of Action, to see what they carry out of the battle.
  values: {rolls: 1, per: fighter}
  details: {Rolls: "{rolls} per {per}"}
  text: A characteristic loss is one step worse, within the [[fighter-limits|limits]]. [[resolve-injuries]] makes all of a fighter's rolls.
  dice: D66
  rows:
    11: {name: Lesson Learnt, text: "Gains {xp} XP.", roll: {xp: D3}}
    12: {name: Eternal Enmity, text: "Gains {condition}.", values: {condition: Hatred of that type of gang}}
    13: {name: Bitter Enmity, text: "Gains {condition}.", values: {condition: Hatred of that gang}}
    14: {name: Personal Enmity, text: "Gains {condition}.", values: {condition: Hatred of that model}}
    15: {name: Horrid Scars, text: "Gains {condition}.", values: {condition: the Fearsome condition}}
    16: {name: Impressive Scars, text: "{stats.Ld} Leadership.", values: {stats: {Ld: +1}}}
    21-26: {name: Out Cold, text: No lasting effect.}
    31-46: {name: Grievous Wound, text: "[[recovery]].", values: {recovery: true}}
    51: {name: Eye Injury, text: "[[recovery]]. {stats.BS} Ballistic Skill.", values: {recovery: true, stats: {BS: -1}}}
    52: {name: Hand Injury, text: "[[recovery]]. {stats.WS} Weapon Skill.", values: {recovery: true, stats: {WS: -1}}}
    53: {name: Hobbled, text: "[[recovery]]. {stats.M} Movement.", values: {recovery: true, stats: {M: -1}}}
    54: {name: Spinal Injury, text: "[[recovery]]. {stats.S} Strength.", values: {recovery: true, stats: {S: -1}}}
    55: {name: Enfeebled, text: "[[recovery]]. {stats.T} Toughness.", values: {recovery: true, stats: {T: -1}}}
    56: {name: Head Injury, text: "[[recovery]]. {stats.Ld} Leadership.", values: {recovery: true, stats: {Ld: -1}}}
    61-62: {name: Captured, text: "[[capture|Roll to escape]].", values: {captured: true}, then: capture}
    63-65: {name: Critical Injury, text: "Dies unless taken to [[medical-escort|the Doc]].", values: {critical: true}, then: medical-escort}
    66: {name: Memorable Death, text: "Dead. The attacker gains {attacker_xp} XP.", values: {dead: true, attacker_xp: 1}}

- id: crew-lasting-injury
  name: Crew Lasting Injury
  aliases: [crew injuries, crew injury table, driver injury]
  editions: [n18]
  source: {book: n18-rules, confidence: one-source}
  summary: Roll D66 for a vehicle's crew when the vehicle rolls for Lasting Damage.
  text: The vehicle rolls on [[vehicle-lasting-damage]].
  dice: D66
  rows:
    11: {name: Lesson Learned, text: "[[recovery]]. Gains {xp} XP.", roll: {xp: D3}, values: {recovery: true}}
    12-26: {name: Out Cold, text: No lasting effect.}
    31-46: {name: Grievous Injury, text: "[[recovery]].", values: {recovery: true}}
    51-52: {name: Humiliated, text: "[[recovery]]. {stats.Cl} Cool and {stats.Ld} Leadership.", values: {recovery: true, stats: {Cl: -1, Ld: -1}}}
    53-54: {name: Head Injury, text: "[[recovery]]. {stats.Int} Intelligence and {stats.Wil} Willpower.", values: {recovery: true, stats: {Int: -1, Wil: -1}}}
    55-56: {name: Eye Injury, text: "[[recovery]]. {stats.BS} Ballistic Skill.", values: {recovery: true, stats: {BS: -1}}}
    61-65: {name: Critical Injury, text: "Dies unless taken to [[medical-escort|the Doc]].", values: {critical: true}, then: medical-escort}
    66: {name: Memorable Death, text: "Dead. If an enemy fighter caused it, that fighter gains {attacker_xp} XP.", values: {dead: true, attacker_xp: 1}}

- id: crew-lasting-injury
  name: Crew Lasting Injury
  aliases: [crew injuries, crew injury table, driver injury]
  editions: [n23]
  source: {book: core-2023, confidence: two-sources, doubts: [The effects of the results rest on one source.]}
  summary: Roll D66 for the crew of a wrecked vehicle.
  text: The vehicle rolls on [[vehicle-lasting-damage]].
  dice: D66
  rows:
    11: {name: Lesson Learned, text: "[[convalescence]]. Gains {xp} XP.", roll: {xp: D3}, values: {convalescence: true}}
    12-26: {name: Out Cold, text: No lasting effect.}
    31-46: {name: Convalescence, text: "Goes into [[convalescence]].", values: {convalescence: true}}
    51-52: {name: Humiliated, text: "[[convalescence]]. {stats.Ld} Leadership and {stats.Cl} Cool.", values: {convalescence: true, stats: {Ld: -1, Cl: -1}}}
    53-54: {name: Head Injury, text: "[[recovery]]. {stats.Int} Intelligence and {stats.Wil} Willpower.", values: {recovery: true, stats: {Int: -1, Wil: -1}}}
    55-56: {name: Eye Injury, text: "[[recovery]]. {stats.BS} Ballistic Skill.", values: {recovery: true, stats: {BS: -1}}}
    61-65: {name: Critical Injury, text: "Dies unless taken to [[medical-escort|the Doc]].", values: {critical: true}, then: medical-escort}
    66: {name: Memorable Death, text: "Dead. The attacker gains {attacker_xp} XP.", values: {dead: true, attacker_xp: 1}}

- id: succumb
  name: Succumbing to Injuries
  aliases: [succumb, seriously injured at the end of the battle, bleeding out]
  source:
    book: core-2023
    confidence: two-sources
    doubts: [The N18 and N26 versions each rest on one source., The results' names are our own.]
  summary: Roll D6 for each fighter who is Seriously Injured when the battle ends or when they flee.
  dice: D6
  rows:
    1-2: {name: Succumbs, text: "Goes [[out-of-action]] and rolls for a [[fighter-lasting-injury]].", values: {out_of_action: true}, then: fighter-lasting-injury}
    3-6: {name: Survives, text: No lasting effect.}

- id: webbed-out-of-action
  name: Webbed and Out of Action
  aliases: [webbed injury, web injury table]
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
  summary: A Webbed fighter who goes Out of Action rolls D6 here instead of rolling for a Lasting Injury.
  text: See [[webbed]] and [[fighter-lasting-injury]].
  dice: D6
  rows:
    1-4: {name: Out Cold, text: No lasting effect.}
    5-6: {name: Captured, text: "After the battle, [[capture|roll to escape]].", values: {captured: true}, then: capture}

- id: recovery
  name: Recovery
  aliases: [In Recovery, into recovery, miss next battle]
  editions: [n18]
  source: {book: n18-rules, confidence: one-source}
  summary: The fighter sits out this post-battle sequence, so takes no post-battle actions, and misses the next battle.
  text: Several Recovery results do not add up.

- id: recovery
  name: Recovery
  aliases: [In Recovery, into recovery, miss next battle]
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
  summary: The fighter takes no post-battle actions and misses {battles} battle.
  values: {battles: 1}
  text: Several Recovery results do not add up.

- id: recovery
  name: Recovery
  aliases: [In Recovery, into recovery]
  editions: [n26]
  source: {book: n26-rules, confidence: one-source}
  summary: Recovery lasts for the rest of the campaign cycle.

- id: convalescence
  name: Convalescence
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
  summary: The fighter takes no post-battle actions and cannot work a territory, but misses no battle.

- id: injury-rules
  name: Applying injuries
  aliases: [characteristic loss, stat loss, injury rules]
  editions: [n18]
  source: {book: n18-rules, confidence: one-source}
  summary: A loss makes a characteristic one step worse and leaves the fighter's cost as it is.
  text:
  - A target number goes up, so 4+ becomes 5+.
  - If the characteristic is already at its worst ([[fighter-limits]], [[vehicle-limits]]), the fighter only goes into [[recovery]].
  - Fighters who end the battle Seriously Injured may still [[succumb|succumb]].

- id: injury-rules
  name: Applying injuries
  aliases: [characteristic loss, stat loss, injury rules]
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
  summary: A loss makes a characteristic one step worse and leaves the fighter's cost as it is.
  text:
  - A target number goes up, so 4+ becomes 5+.
  - Ignore a loss that would take a characteristic past its worst ([[fighter-limits]], [[vehicle-limits]]).
  - Fighters who end the battle Seriously Injured may still [[succumb|succumb]].

- id: injury-flags
  name: Time out after an injury
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
  summary: Recovery and Convalescence both rule out post-battle actions. Only Recovery costs the fighter a battle.
  text: See [[recovery]], [[convalescence]] and [[injury-rules]].
