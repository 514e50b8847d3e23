format: 1
title: Nerve and bottling out
order: 40
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}

entries:
- id: nerve
  name: Nerve test
  aliases: [nerve check, morale, panic test, morale test, friend goes down]
  summary: A fighter tests [[cool]] on {dice} when a friend goes down within {fighter.friend_down}", or a friendly vehicle is wrecked within {fighter.wreck}". If they fail, they are [[{condition}]].
  text:
  - A fighter adds {fighter.bonus} for each friend within {fighter.bonus_within}".
  - A vehicle tests when a friendly vehicle is wrecked within {vehicle.wreck}". It adds {vehicle.bonus} for each friendly vehicle within {vehicle.bonus_within}".
  - Friends that are Broken, [[seriously-injured]] or [[wrecked]] give no bonus.
  values:
    dice: 2D6
    condition: broken
    fighter: {friend_down: 3, wreck: 6, bonus: 1, bonus_within: 3}
    vehicle: {wreck: 6, bonus: 1, bonus_within: 6}
  diagrams:
  - title: What makes a fighter test
    width: 2 * fighter.wreck + 2
    height: 2 * fighter.wreck + 2
    shapes:
    - {circle: [fighter.wreck + 1, fighter.wreck + 1, fighter.wreck + 0.5], tone: plain}
    - {circle: [fighter.wreck + 1, fighter.wreck + 1, fighter.friend_down + 0.5], tone: first}
    - {figure: [fighter.wreck + 1, fighter.wreck + 1], tone: first}
    - {note: [fighter.wreck + 1, fighter.wreck + 2.5], label: 'Friend down: {fighter.friend_down}"'}
    - {note: [fighter.wreck + 1, 2 * fighter.wreck - 0.5], label: 'Wreck: {fighter.wreck}"'}
  source:
    confidence: one-source
    missing: [Which injuries count as a friend going down.]

- id: nerve
  name: Nerve test
  aliases: [nerve check, morale, panic test, morale test, friend goes down]
  editions: [n26]
  summary: A model tests [[cool]] when a friend goes Out of Action within {fighter.friend_down}". If it fails, it is [[{condition}]].
  values:
    condition: suppressed
    fighter: {friend_down: 3}
  source: {book: n26-rules, confidence: one-source}

- id: rally
  name: Rally test
  aliases: [rallying, stop being Broken]
  summary: A [[broken]] fighter tests [[cool]] on {dice}, adding {bonus} for each friend within {bonus_within}". If they pass, they are no longer Broken.
  values: {dice: 2D6, bonus: 1, bonus_within: 3}

- id: bottle
  name: Bottle test
  aliases: [bottle out, bottling, bottle check, fleeing the battlefield, flee the battle, voluntarily flee, rout test, concede]
  summary: In the End phase, a gang with any casualties rolls {dice} and adds their number. If the total is higher than the size of its starting crew, it bottles out.
  text:
  - Casualties are fighters who are [[seriously-injured]] or [[out-of-action]], and [[wrecked]] vehicles.
  - Once the gang has bottled out, each model must pass a [[cool]] test or flee.
  - Models within {leader_range}" of their Leader, or {champion_range}" of a Champion, can pass that test automatically.
  - With [[reinforcements]], compare the total with all the models that could take part.
  - A gang on its home turf rolls {home_turf.dice} dice for this test and keeps the lowest, and has {home_turf.rally} to its [[rally|Rally tests]].
  values:
    dice: D6
    leader_range: 12
    champion_range: 6
    home_turf: {dice: 2, rally: +1}
  source:
    doubts: ["The rules for Leaders, Champions, reinforcements and home turf rest on one source."]
    missing: [What a Leader or Champion must do for nearby models to pass.]

- id: bottle
  name: Bottle test
  aliases: [bottle out, bottling, bottle check, fleeing the battlefield, flee the battle, voluntarily flee, rout test, concede]
  editions: [n18]
  summary: In the End phase, a gang with any casualties rolls {dice} and adds their number. If the total is higher than the size of its starting crew, it bottles out.
  text:
  - Casualties are fighters who are [[seriously-injured]] or [[out-of-action]], and [[wrecked]] vehicles.
  - Once the gang has bottled out, each model must pass a [[cool]] test or flee.
  values: {dice: D6}
  source: {book: n18-rules, confidence: one-source}

- id: bottle
  name: Bottle test
  aliases: [bottle out, bottling, bottle check, fleeing the battlefield, flee the battle, voluntarily flee, rout test, concede]
  editions: [n26]
  summary: A gang that had a model go Out of Action this round tests against its highest [[leadership-characteristic]]. If it fails, {fleeing} model flees.
  text: On a natural {worst_roll}, {fleeing_on_worst_roll} models flee.
  values: {fleeing: 1, worst_roll: 12, fleeing_on_worst_roll: 2}
  source: {book: n26-rules, confidence: one-source}
