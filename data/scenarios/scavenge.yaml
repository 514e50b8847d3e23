format: 1
title: Scavenge
defaults:
  editions: [n18, n23]
  source: {book: book-of-ruin, confidence: one-source}
entries:
- id: scavenge-scenario
  name: Scavenge
  kind: scenario
  source:
    missing:
    - The special rules in full. Our sources give only their figures.
    - The versions printed in Dark Uprising and Apocrypha Necromunda (2024).
  summary: Both gangs search loot markers for points.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Uprising]
    crews: {each: {chosen: D3+7}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    reach: 1
    scattered: {name: Loot markers, count: 2D6}
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      points: {to: "Each gang, per point", each_gang: yes, count: "{gang}: how many points did it score?", credits: D3x10}
      winner: {to: Winner, when: [win], reputation: D3}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
    damnation:
      casualties: {to: "Each gang, per enemy taken Out of Action", meat: 1}
      points: {to: "Each gang, per point", scavenging: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out {scattered.count} loot markers."
    Attacker: Neither gang.
    Crews: Each gang chooses {crews.each.chosen}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left, or no loot markers remain.
    Victory: Most points wins. A tie goes to the side that holds [[ascendancy]]; failing that, it is a draw.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=scavenge-scenario) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=scavenge-scenario)."
  text:
  - '**Looting the Battlefield.** Search a marker within {reach}" with a [[double-action|Double action]], and roll on [[scavenge-loot]].'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
  - {title: "Uprising rewards in the Damnation phase, in place of credits", from: damnation, columns: {For: "{to}", Meat: "{meat}", Scavenging rolls: "{scavenging}"}}

- id: scavenge-loot
  name: Scavenge loot
  summary: Roll D6 for each marker searched in [[scavenge-scenario]].
  dice: D6
  rows:
    1: It is a [[frag-trap]].
    2-3: Nothing.
    4-6: {text: "Score {points} point.", values: {points: 1}}
