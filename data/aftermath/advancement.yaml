format: 1
title: Experience and advancement
order: 70
entries:
- id: xp-awards
  name: Earning XP
  aliases: [XP, experience, XP awards, gaining experience, XP table, gain XP, XP for kills]
  editions: [n18]
  source: {book: n18-rules, confidence: one-source}
  summary: Fighters earn XP for taking enemies Out of Action and for rallying. A scenario may award more.
  values:
    xp: {out_of_action: 1, leader_or_champion: 1, kill: 1, rally: 1}
  details:
    Taking an enemy Out of Action: "{xp.out_of_action} XP"
    If it was a Leader or Champion: "{xp.leader_or_champion} more"
    If it was killed in the battle: "{xp.kill} more"
    Rallying: "{xp.rally} XP"

- id: xp-awards
  name: Earning XP
  aliases: [XP, experience, XP awards, gaining experience, XP table, gain XP, XP for kills]
  editions: [n23]
  source:
    book: core-2023
    confidence: conflict
    doubts: [One source lists the Leader or Champion bonus only after taking an enemy Out of Action; another gives it for a Serious Injury too.]
  summary: Fighters earn XP for taking part, hurting enemies, wrecking vehicles, rallying and helping friends recover. A scenario may award more.
  values:
    xp: {take_part: 1, serious_injury: 1, out_of_action: 2, leader_or_champion: 1, wreck_vehicle: 2, rally: 1, assist_recovery: 1}
  details:
    Taking part: "{xp.take_part} XP"
    Seriously Injuring an enemy: "{xp.serious_injury} XP"
    Taking an enemy Out of Action: "{xp.out_of_action} XP"
    If it was a Leader or Champion: "{xp.leader_or_champion} more"
    Wrecking a vehicle: "{xp.wreck_vehicle} XP"
    Rallying: "{xp.rally} XP"
    Assisting a recovery: "{xp.assist_recovery} XP"

- id: standard-xp
  name: Standard XP
  aliases: [standard experience, scenario XP]
  editions: [n18]
  source: {book: n18-rules, confidence: one-source}
  summary: "Where a scenario gives standard XP, these earn it: taking an enemy Out of Action, that enemy being a Leader or Champion, killing them in the battle, and rallying."
  text: The amounts are under [[xp-awards]].

- id: standard-xp
  name: Standard XP
  aliases: [standard experience, scenario XP]
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
  summary: Where a scenario gives standard XP, use this edition's usual awards, even if the scenario is older.
  text: They are under [[xp-awards]].

- id: ganger-advancement
  name: Ganger advancement
  aliases: [ganger advancement table, ganger level up, promote a Ganger]
  editions: [n18]
  source: {book: n18-rules, confidence: one-source}
  summary: A Ganger spends {xp} XP and rolls 2D6 for an advancement, which may raise their cost in credits.
  values: {xp: 6}
  dice: 2D6
  rows:
    2: {id: specialist-2, name: Specialist, text: "Becomes a Specialist. No change in cost.", values: {credits: 0}}
    3-4: {name: "Weapon Skill or Ballistic Skill", text: "Improve one of them. Cost +{credits}.", values: {credits: 20}}
    5-6: {name: "Strength or Toughness", text: "Improve one of them. Cost +{credits}.", values: {credits: 30}}
    7: {name: "Movement or Initiative", text: "Improve one of them. Cost +{credits}.", values: {credits: 10}}
    8-9: {name: "Willpower or Intelligence", text: "Improve one of them. Cost +{credits}.", values: {credits: 5}}
    10-11: {name: "Leadership or Cool", text: "Improve one of them. Cost +{credits}.", values: {credits: 10}}
    12: {id: specialist-12, name: Specialist, text: "Becomes a Specialist. No change in cost.", values: {credits: 0}}

- id: ganger-advancement
  name: Ganger advancement
  aliases: [ganger advancement table, ganger level up, promote a Ganger]
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
  summary: A Ganger spends {xp} XP and rolls 2D6 for an advancement, which raises their cost in credits.
  text: If a [[fighter-limits|limit]] stops the improvement, treat the roll as {if_capped}.
  values: {xp: 6, if_capped: 12}
  dice: 2D6
  rows:
    2: {id: specialist-2, name: Specialist, text: "Becomes a Specialist and gains a random Primary skill. Cost +{credits}.", values: {credits: 20}}
    3-4: {name: "Weapon Skill or Ballistic Skill", text: "Improve one of them. Cost +{credits}.", values: {credits: 20}}
    5-6: {name: "Strength or Toughness", text: "Improve one of them. Cost +{credits}.", values: {credits: 30}}
    7: {name: "Movement or Initiative", text: "Improve one of them. Cost +{credits}.", values: {credits: 10}}
    8-9: {name: "Willpower or Intelligence", text: "Improve one of them. Cost +{credits}.", values: {credits: 5}}
    10-11: {name: "Leadership or Cool", text: "Improve one of them. Cost +{credits}.", values: {credits: 10}}
    12: {id: specialist-12, name: Specialist, text: "Becomes a Specialist and gains a random Primary skill. Cost +{credits}.", values: {credits: 20}}

- id: xp-costs
  name: Buying advancements
  aliases: [XP costs, advancement costs, spending XP, level up, buy a skill, stat increase, characteristic increase]
  editions: [n18]
  source:
    book: n18-rules
    confidence: one-source
    missing: [Whether improving a characteristic again costs more in this edition., Limits on how far one can be improved.]
  summary: What each advancement costs in XP, and the credits that it adds to the fighter's cost.
  text: Gangers roll on [[ganger-advancement]].
  values:
    options:
      Willpower or Intelligence: {xp: 3, credits: 5}
      Leadership or Cool: {xp: 4, credits: 10}
      Initiative: {xp: 5, credits: 10}
      Movement: {xp: 5, credits: 10}
      Weapon Skill or Ballistic Skill: {xp: 6, credits: 20}
      A random Primary skill: {xp: 6, credits: 20}
      Strength or Toughness: {xp: 8, credits: 30}
      A chosen Primary skill: {xp: 9, credits: 20}
      A random Secondary skill: {xp: 9, credits: 35}
      Wounds or Attacks: {xp: 12, credits: 45}
      A Specialist becomes a Champion and gains a random Primary skill: {xp: 12, credits: 40}
      A random skill from any set: {xp: 15, credits: 50}
  grids:
  - {from: options, columns: {Advancement: "{key}", XP: "{xp}", Cost: "+{credits}"}}

- id: xp-costs
  name: Buying advancements
  aliases: [XP costs, advancement costs, spending XP, level up, buy a skill, stat increase, characteristic increase]
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
  summary: What each advancement costs in XP, and the credits that it adds to the fighter's cost.
  text:
  - Improving the same characteristic again costs {repeat_xp} more XP each time, except for a {exempt:or}.
  - Gangers roll on [[ganger-advancement]]. The [[fighter-limits]] apply too.
  values:
    repeat_xp: 2
    exempt: [Juve, Prospect]
    most_steps: {Movement: 2, Strength: 2, Toughness: 2, Wounds: 1, Attacks: 1}
    options:
      Willpower or Intelligence: {xp: 3, credits: 5}
      Leadership or Cool: {xp: 4, credits: 10}
      Initiative: {xp: 5, credits: 10}
      Movement: {xp: 5, credits: 10}
      Weapon Skill or Ballistic Skill: {xp: 6, credits: 20}
      A random Primary skill: {xp: 6, credits: 20}
      Strength or Toughness: {xp: 8, credits: 30}
      A chosen Primary skill: {xp: 9, credits: 20}
      A random Secondary skill: {xp: 9, credits: 35}
      Wounds or Attacks: {xp: 12, credits: 45}
      A Specialist becomes a Champion and gains a random Primary skill: {xp: 12, credits: 40}
      A chosen Secondary skill: {xp: 12, credits: 35}
      A random skill from any set: {xp: 15, credits: 50}
  grids:
  - {from: options, columns: {Advancement: "{key}", XP: "{xp}", Cost: "+{credits}"}}
  - {title: Most improvements over the starting profile, from: most_steps, columns: {Characteristic: "{key}", Steps: "{value}"}}

- id: advancement
  name: Advancement
  aliases: [rank up, ranks, advancement table, level up]
  editions: [n26]
  source: {book: n26-rules, confidence: two-sources, doubts: [The XP totals for each rank rest on one source.]}
  summary: Roll 2D6 each time a model's XP reaches a new rank, and take that result or a lower one. XP is not spent.
  text: "A model ranks up at these XP totals: {ranks:and}."
  values:
    ranks: [4, 7, 10, 13, 19, 25, 31, 37, 49, 61, 73, 85, 97, 109, 121, 133, 157, 181, 205, 229]
  dice: 2D6
  rows:
    2: {name: "Leadership, Intelligence or a random Primary skill", text: "Take one of them. Cost +{credits}.", values: {credits: 5}}
    3-4: {name: "Cool or Willpower", text: "Take one of them. Cost +{credits}.", values: {credits: 5}}
    5: {name: "A chosen Primary skill or a random Secondary skill", text: "Take one of them. Cost +{credits}.", values: {credits: 10}}
    6: {name: "Initiative or Movement", text: "Take one of them. Cost +{credits}.", values: {credits: 10}}
    7-8: {name: "A chosen Secondary skill", text: "Cost +{credits}.", values: {credits: 15}}
    9: {name: "Weapon Skill or Ballistic Skill", text: "Take one of them. Cost +{credits}.", values: {credits: 15}}
    10: {name: "Strength or Toughness", text: "Take one of them. Cost +{credits}.", values: {credits: 20}}
    11: {name: "Wounds, Attacks or Save", text: "Take one of them. Cost +{credits}.", values: {credits: 20}}
    12: {name: "Any chosen skill", text: "Cost +{credits}.", values: {credits: 30}}

- id: advancement
  name: Advancement
  aliases: [advancements]
  editions: [n18, n23]
  source: {book: core-2023, confidence: two-sources, doubts: [The N18 figures rest on one source.]}
  summary: Fighters spend XP on better characteristics and new skills. Gangers roll for theirs.
  text: See [[xp-awards]], [[xp-costs]] and [[ganger-advancement]].
