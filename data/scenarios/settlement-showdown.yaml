format: 1
title: Settlement Showdown
defaults:
  editions: [n18, n23]
  source: {book: ash-wastes-rulebook, confidence: one-source}
entries:
- id: settlement-showdown
  name: Settlement Showdown
  kind: scenario
  source:
    missing:
    - The special rules in full. Our sources give only their figures.
  summary: Both gangs race to claim all {structures} structures.
  values:
    battlefield: [Ash Wastes]
    vehicles: Yes
    campaigns: [Ash Wastes]
    crews: {each: {chosen: 10}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    structures: 3
    claim: {fighters: 1, clear: 3}
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      winner: {to: Winner, when: [win], credits: 2D6x10, reputation: D3}
      loser: {to: "Loser, if it claimed a structure", when: [win], check: "Did the loser claim a structure?", credits: D3x10}
      draw: {to: "Each gang in a draw, if it claimed a structure", when: [draw], each_gang: yes, check: "{gang}: did it claim a structure?", credits: D3x10}
      winning_leader: {to: Winner's Leader, when: [win], xp: D3}
      took_part: {to: Each fighter who took part, xp: 1}
      first_meeting: {to: "Each gang, if the two had not met before", reputation: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]], with vehicles. Set out {structures} structures."
    Attacker: Neither gang.
    Crews: Each gang chooses {crews.each.chosen}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left, or every structure is claimed.
    Victory: A gang wins by claiming all {structures} structures, or by being the last on the battlefield. Anything else is a draw.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=settlement-showdown) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=settlement-showdown)."
  text:
  - '**Claiming Structures** takes {claim.fighters} fighter inside and no enemy within {claim.clear}".'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
