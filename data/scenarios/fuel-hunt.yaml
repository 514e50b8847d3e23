format: 1
title: Fuel Hunt
defaults:
  editions: [n23]
  source: {book: core-2023, page: 210, confidence: one-source}
entries:
- id: fuel-hunt
  name: Fuel Hunt
  kind: scenario
  source:
    missing:
    - What a tie on points means.
    - When the roll for stalling is made.
    - The special rules in full. Our sources give only their figures.
    - The version printed in the Ash Wastes Rulebook.
  summary: Both gangs search fuel caches for points, and their vehicles may stall.
  values:
    battlefield: [Ash Wastes]
    vehicles: Yes
    campaigns: [Ash Wastes, Dominion]
    crews: {each: {chosen: D3+7}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    reach: 1
    stall: {dice: D6, result: 1}
    scattered: {name: Fuel caches, count: 2D6}
    rewards:
      points: {to: "Each gang, per point", each_gang: yes, count: "{gang}: how many points did it score?", credits: D3x10}
      scorer: {to: Fighter who scored, xp: 1}
      winner: {to: Winner, check: "Did either gang win?", reputation: D3}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]], with vehicles. Set out {scattered.count} fuel caches."
    Attacker: Neither gang.
    Crews: Each gang chooses {crews.each.chosen}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left, or no caches remain.
    Victory: Most points wins. A gang that [[bottle|bottles]] by choice and flees loses.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=fuel-hunt) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=fuel-hunt)."
  text:
  - '**Looting the Battlefield.** Search a cache within {reach}" with a [[double-action|Double action]], and roll on [[fuel-hunt-caches]].'
  - "**Running Low on Fuel.** A vehicle stalls on a {stall.dice} roll of {stall.result}."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}

- id: fuel-hunt-caches
  name: Fuel Hunt caches
  summary: Roll D6 for each cache searched in [[fuel-hunt]].
  dice: D6
  rows:
    1: It is a [[frag-trap]].
    2-3: Nothing.
    4-6: {text: "Score {points} point.", values: {points: 1}}
