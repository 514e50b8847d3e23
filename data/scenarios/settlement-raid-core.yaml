format: 1
title: Settlement Raid (core book)
defaults:
  editions: [n23]
  source: {book: core-2023, page: 212, confidence: one-source}
entries:
- id: settlement-raid-core
  name: Settlement Raid
  aliases: [Settlement Raid (Ash Wastes), Bushwhack, Scrag, Mayhem]
  kind: scenario
  source:
    confidence: conflict
    doubts:
    - One part of our source gives reinforcements to the defender alone (shown); another gives them to both gangs.
    missing:
    - The special rules in full. Our sources give only their figures.
    - The version printed in the Ash Wastes Rulebook.
  summary: An Ash Wastes raid with vehicles, from the core book. Both gangs score for casualties, and the attacker rolls a bonus objective.
  values:
    battlefield: [Ash Wastes]
    vehicles: Yes
    campaigns: [Ash Wastes, Dominion]
    attacker: The challenger; failing that, roll off.
    crews:
      attacker: {chosen: 6}
      defender: {chosen: 2, drawn: D3, reinforcements: {count: D3, from: round 1}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    points: {fighter: 1, vehicle: 2}
    setup_table: settlement-raid-objective
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      winner: {to: Winner, when: [win], credits: D6x10, reputation: 2}
      loser: {to: Loser, when: [win], credits: D3x5}
      draw: {to: Each gang in a draw, when: [draw], each_gang: yes, credits: D3x10}
      winning_leader: {to: Winner's Leader, when: [win], xp: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]], with vehicles."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender chooses {crews.defender.chosen}, then draws {crews.defender.drawn} at random. The defender is [[reinforcements|reinforced]] by {crews.defender.reinforcements.count} each End phase from {crews.defender.reinforcements.from}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: Most points wins; a tie is a draw. Score {points.fighter} for each enemy fighter taken [[out-of-action]] and {points.vehicle} for each vehicle wrecked. A gang that [[bottle|bottles]] by choice and flees loses.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=settlement-raid-core) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=settlement-raid-core)."
  text:
  - The defender has [[home-turf]].
  - "**Raiding Party.** The attacker rolls on [[{setup_table}]] for a further way to score."
  - "**Desperation.** The defender passes every [[bottle|bottle test]]."
  - The Book of the Outcast has [[settlement-raid-outcast|another scenario of this name]].
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}

- id: settlement-raid-objective
  name: Settlement Raid objective
  summary: The attacker in [[settlement-raid-core]] rolls D3 for a way to score bonus points.
  dice: D3
  rows:
    1:
      name: Bushwhack
      text: Score {champion} bonus point for taking a Champion [[out-of-action]], and {leader} for the Leader.
      values: {champion: 1, leader: 2}
    2:
      name: Scrag
      text: Score {mark} bonus point for taking the marked enemy [[out-of-action]], or {coup} for doing so by [[coup-de-grace]].
      values: {mark: 1, coup: 2}
    3:
      name: Mayhem
      text: Score {exit} bonus point for leaving the battlefield after causing a Serious Injury or a wreck.
      values: {exit: 1}
