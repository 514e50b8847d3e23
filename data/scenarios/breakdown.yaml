format: 1
title: Breakdown
defaults:
  editions: [n18, n23]
  source: {book: ash-wastes-rulebook, page: 150, confidence: one-source}
entries:
- id: breakdown
  name: Breakdown
  kind: scenario
  source:
    doubts:
    - Our source is unclear on the attacker's second way to win. It may be that the vehicle is the defender's last model (shown), or that only the attacker's gang is left.
    missing:
    - How the repaired vehicle escapes.
    - The special rules in full. Our sources give only their figures.
  summary: The attacker tries to destroy a broken-down vehicle before it is repaired and escapes.
  values:
    battlefield: [Ash Wastes]
    vehicles: Yes
    campaigns: [Ash Wastes]
    attacker: The player who picked the scenario; failing that, roll off. If only one gang has vehicles, it defends.
    crews:
      attacker: {chosen: 8, reinforcements: {count: as many as the round number, from: round 1}}
      defender: {drawn: D3+2, drawn_vehicles: 1, reinforcements: {count: as many as the round number, from: round 1}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    broken_vehicles: 1
    rewards:
      winner: {to: Winner, credits: D6x10, reputation: D3}
      vehicle: {to: "Broken-down vehicle, if it survives", xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      first_meeting: {to: "Each gang, if the two had not met before", reputation: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]], with vehicles. Set out {broken_vehicles} broken-down vehicle."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random, plus {crews.defender.drawn_vehicles} random vehicle. The attacker is [[reinforcements|reinforced]] by {crews.attacker.reinforcements.count} each End phase from {crews.attacker.reinforcements.from}. The defender is [[reinforcements|reinforced]] by {crews.defender.reinforcements.count} each End phase from {crews.defender.reinforcements.from}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: The vehicle is destroyed or escapes, or no attackers are left.
    Victory: The attacker wins if the vehicle is destroyed, or is the defender's last model. Otherwise the defender wins. A defender who [[bottle|bottles]] by choice and flees loses.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=breakdown) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=breakdown)."
  text:
  - "**Broken Down Vehicle.** At the start of each round, roll on [[breakdown-repair]]."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}

- id: breakdown-repair
  name: Breakdown repairs
  source:
    doubts: [Our source's last row is 9 alone. That higher totals count as 9 is an assumption.]
  summary: At the start of each round of [[breakdown]], roll D6 and add the round number.
  dice: D6
  modifiers:
    round: {name: "Each round so far, this one included", value: +1, each: true}
    progress: {name: Bonus from the last roll, value: +1}
  rows:
    3 or less: Nothing happens.
    4-5: {text: "The next roll gets {bonus}.", values: {bonus: +1}}
    6-7: {text: "The vehicle can shoot. If it already could, the next roll gets {bonus}.", values: {bonus: +1}}
    8: {text: 'The vehicle moves {distance}".', roll: {distance: 2D6}}
    9+: The vehicle is repaired.
