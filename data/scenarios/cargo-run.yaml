format: 1
title: Cargo Run
defaults:
  editions: [n23]
  source: {book: core-2023, page: 214, confidence: one-source}
entries:
- id: cargo-run
  name: Cargo Run
  kind: scenario
  source:
    missing:
    - Who picks the route, and when.
    - What the cliffs at the roadside do.
    - The special rules in full. Our sources give only their figures.
    - The version printed in the Ash Wastes Rulebook.
  summary: The defender must bring a cargo vehicle to the end of a rolling road.
  values:
    battlefield: [Ash Wastes]
    vehicles: Yes
    campaigns: [Ash Wastes, Dominion]
    attacker: The challenger; failing that, roll off. If only one gang has vehicles, it defends.
    crews: {each: {chosen: 3, drawn: 5}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    cargo_vehicles: 1
    arrival: {dice: D6, from_round: 2, need: 10+}
    routes:
      first: {bonus: +0, sides: Open}
      second: {bonus: +1, sides: Cliffs}
      third: {bonus: +2, sides: Cliffs, hazard: Moving under 8" puts a model Out of Action}
      fourth: {bonus: +3, sides: Impassable, hazard: Blaze tests and Loss of Control tests}
    rewards:
      winner: {to: Winner, credits: 4D6x10, reputation: D3}
      cargo: {to: "Cargo vehicle, if it survives", xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]], with vehicles. Uses [[rolling-roads]]. Set out {cargo_vehicles} cargo vehicle."
    Attacker: "{attacker}"
    Crews: Each gang chooses {crews.each.chosen}, then draws {crews.each.drawn} at random.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: The cargo arrives, is destroyed or flees.
    Victory: The attacker wins if the cargo is destroyed or flees. Otherwise the defender wins.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=cargo-run) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=cargo-run)."
  text:
  - "**The Cargo** rides on the defender's costliest vehicle."
  - "**Dangerous Roads.** From round {arrival.from_round}, roll {arrival.dice} and add the round number and the route's bonus. On {arrival.need} that round is the last."
  grids:
  - {title: Routes, from: routes, columns: {Bonus: "{bonus}", Roadsides: "{sides}", Hazard: "{hazard}"}}
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
