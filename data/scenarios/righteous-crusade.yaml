format: 1
title: Righteous Crusade
defaults:
  editions: [n18, n23]
  source: {book: house-of-faith, page: 110, confidence: one-source}
entries:
- id: righteous-crusade
  name: Righteous Crusade
  aliases: [Scenario 83]
  kind: scenario
  source:
    doubts:
    - Our source does not say whether the usual XP applies as well.
    - Our source does not mention vehicles, so it is listed as having none.
    missing:
    - Whether the underdog is found by gang rating or by the cost of the crews.
  summary: The attacker must claim all {quarters} quarters of the battlefield. It is meant for [[cawdor]], or any gang that the Arbitrator allows.
  values:
    battlefield: [Standard]
    vehicles: No
    attacker: The Cawdor gang, if there is just one; otherwise the gang with the lower rating; otherwise the winner of a roll-off picks a role.
    crews: {attacker: {chosen: 10}, defender: {drawn: 10}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100}
    example_board: 48
    quarters: 4
    defenders_per_quarter: 1
    start: {edge: 2, clear: 6, friend: 12}
    claim: {from_round: 3, range: 2, last_clear: 3}
    rewards:
      all_quarters: {to: "Attacker, if every quarter is claimed", check: "Did the attacker claim every quarter?", credits: 2D6x10}
      held_on: {to: "Defender, if any defender is left", check: "Is any defender left on the battlefield?", credits: D6x10}
      winner: {to: Winner, reputation: D3}
      survivor: {to: Each defender still on the battlefield, xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Divide it into {quarters} quarters."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind.
    Deployment: The defender deploys first, with at least {defenders_per_quarter} fighter in each quarter. Attackers start within {start.edge}" of an edge, at least {start.clear}" from any enemy and, if possible, within {start.friend}" of a friend.
    Ending: Only one gang is left, or all {quarters} quarters are claimed.
    Victory: The attacker wins by claiming all {quarters} quarters. Otherwise the gang left on the battlefield wins.
    Rewards: Those in the table below.
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=righteous-crusade) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=righteous-crusade)."
  text:
  - '**Claiming a quarter.** From the [[end-phase|End phase]] of round {claim.from_round}, the attacker claims a quarter that holds no defenders by having a standing fighter within {claim.range}" of its centre.'
  - Defenders may not enter a claimed quarter. One who is inside it in an [[end-phase|End phase]] goes [[out-of-action]].
  - '**The last quarter** needs a standing attacker within {claim.range}" of its centre, and no defender within {claim.last_clear}" of that centre. Claiming it removes no defenders.'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
  diagrams:
  - title: Quarters and the attacker's start, on an example {example_board}" board
    width: example_board
    height: example_board
    shapes:
    - {zone: [0, 0, example_board, example_board], tone: first}
    - {zone: [start.edge, start.edge, example_board - 2 * start.edge, example_board - 2 * start.edge]}
    - {line: [example_board / 2, 0, example_board / 2, example_board]}
    - {line: [0, example_board / 2, example_board, example_board / 2]}
    - {circle: [example_board / 4, example_board / 4, claim.range], tone: second}
    - {circle: [3 * example_board / 4, example_board / 4, claim.range], tone: second}
    - {circle: [example_board / 4, 3 * example_board / 4, claim.range], tone: second}
    - {circle: [3 * example_board / 4, 3 * example_board / 4, claim.range], tone: second}
    - {note: [example_board / 4, example_board / 4 + claim.range + 3], label: 'Claim within {claim.range}"'}
    - {note: [example_board / 2, start.edge + 3], label: 'Attackers: within {start.edge}" of an edge'}
