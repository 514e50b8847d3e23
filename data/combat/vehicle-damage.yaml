format: 1
title: Hits on vehicles
order: 50
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: one-source}

entries:
- id: vehicle-damage-results
  name: Vehicle damage
  aliases: [hits against vehicles, glancing hit, penetrating hit, catastrophic hit]
  summary: The [[location-die]] says where a vehicle is hit. Roll a [[damage-die]] for each point of Damage, keep one, and read it on that location's table.
  text:
  - The tables are [[vehicle-body-damage]], [[vehicle-engine-damage]], [[vehicle-crew-damage]] and [[vehicle-drive-damage]].
  - They use a D6 in place of the Damage die, which has the same chances.

- id: vehicle-body-damage
  name: Body damage
  summary: What a [[vehicle-damage-results|hit]] does to a vehicle's body.
  dice: D6
  rows:
    1-3:
      name: Crew Shaken
      text: "*Glancing.* It gains [[concussion-condition]], and must pass a [[handling]] test or become [[stalled]]."
    4-5:
      name: Structural Damage
      text: "*Penetrating.* It loses {hull_points} Hull Point, and must pass a [[handling]] test or become [[stalled]]."
      values: {hull_points: 1}
    6:
      name: Weapon Destroyed
      text: "*Catastrophic.* It loses {hull_points} Hull Point and {weapons} weapon, or {hull_points_if_unarmed} Hull Points if it has no weapon. Take a [[control-die|Loss of Control]] test."
      values: {hull_points: 1, weapons: 1, hull_points_if_unarmed: 2}

- id: vehicle-engine-damage
  name: Engine damage
  summary: What a [[vehicle-damage-results|hit]] does to a vehicle's engine.
  dice: D6
  rows:
    1-3:
      name: Stutter
      text: "*Glancing.* It becomes [[stalled]]."
    4-5:
      name: Loss of Power
      text: "*Penetrating.* It loses {hull_points} Hull Point and can move no further than its Movement. Take a [[control-die|Loss of Control]] test."
      values: {hull_points: 1}
    6:
      name: Belching Smoke & Flame
      text: "*Catastrophic.* It loses {hull_points} Hull Points and can move no further than its Movement. Take a [[control-die|Loss of Control]] test at {control}."
      values: {hull_points: 2, control: -1}

- id: vehicle-crew-damage
  name: Crew damage
  summary: What a [[vehicle-damage-results|hit]] does to a vehicle's crew.
  dice: D6
  rows:
    1-3:
      name: Crew Shaken
      text: "*Glancing.* It gains [[concussion-condition]], and must pass a [[handling]] test or become [[stalled]]."
    4-5:
      name: Driver Wounded
      text: "*Penetrating.* Its [[ballistic-skill]] and [[handling]] are {worse_by} worse. Roll for the [[wounded-driver]] in the End phase."
      values: {worse_by: 1}
    6:
      name: Driver Black Out
      text: "*Catastrophic.* It [[control-die|loses control]] and becomes [[stalled]]. Roll for the [[blacked-out-driver]] in the End phase."

- id: vehicle-drive-damage
  name: Drive damage
  summary: What a [[vehicle-damage-results|hit]] does to a vehicle's drive.
  dice: D6
  rows:
    1-3:
      name: Tank Slapper
      text: "*Glancing.* Take a [[control-die|Loss of Control]] test."
    4-5:
      name: Blow Out
      text: "*Penetrating.* It loses {hull_points} Hull Point, and its [[handling]] tests are at {handling}. Take a [[control-die|Loss of Control]] test."
      values: {hull_points: 1, handling: -1}
    6:
      name: Major Malfunction
      text: "*Catastrophic.* It loses {hull_points} Hull Points, and its [[handling]] tests are at {handling}. Take a [[control-die|Loss of Control]] test."
      values: {hull_points: 2, handling: -2}

- id: wounded-driver
  name: Wounded driver
  summary: Roll in the End phase for a vehicle with [[vehicle-crew-damage--driver-wounded]].
  source:
    doubts: [The names of the results are our own.]
  dice: D6
  rows:
    1: {name: Blacks out, text: "Apply [[vehicle-crew-damage--driver-black-out]]."}
    2-3: {name: No change, text: The driver is still wounded.}
    4-6: {name: Heals, text: The driver is no longer wounded.}

- id: blacked-out-driver
  name: Blacked-out driver
  summary: Roll in the End phase for a vehicle with [[vehicle-crew-damage--driver-black-out]].
  source:
    doubts: [The names of the results are our own.]
  dice: D6
  rows:
    1-3: {name: No change, text: The driver is still blacked out.}
    4-6: {name: Comes round, text: "Apply [[vehicle-crew-damage--driver-wounded]] instead."}
