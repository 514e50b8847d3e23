format: 1
title: Marauders
defaults:
  editions: [n18, n23]
  source: {book: rulebook-2018, confidence: one-source}
entries:
- id: marauders
  name: Marauders
  aliases: [The Marauders]
  kind: scenario
  source:
    confidence: conflict
    doubts:
    - One source has the defender draw 2 tactics at random (shown); another has them choose 2.
    missing:
    - The special rules in full. Our sources give only their figures.
  summary: The attacker raids with a rolled bonus objective, against a small crew that is reinforced and never bottles.
  values:
    battlefield: [Zone Mortalis]
    vehicles: No
    campaigns: [Dominion, Law and Misrule]
    attacker: The player who picked the scenario; failing that, roll off.
    crews:
      attacker: {chosen: 6}
      defender: {drawn: D3+2, reinforcements: {count: D3, from: round 1}}
    tactics: {attacker: {chosen: 2}, defender: {drawn: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    tiles: 6
    points: {fighter: 1, last_gang: D3}
    setup_table: marauders-objective
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      winner: {to: Winner, when: [win], credits: D6x10, reputation: 2}
      loser: {to: Loser, when: [win], credits: D3x5}
      draw: {to: Each gang in a draw, when: [draw], each_gang: yes, credits: D3x10}
      winning_leader: {to: Winner's Leader, when: [win], xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      first_meeting: {to: "Each gang, if the two had not met before", reputation: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Use {tiles} tiles."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random. The defender is [[reinforcements|reinforced]] by {crews.defender.reinforcements.count} each End phase from {crews.defender.reinforcements.from}.
    Tactics: The attacker chooses {tactics.attacker.chosen}. The defender draws {tactics.defender.drawn} at random. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: Most points wins; a tie is a draw. Score {points.fighter} for each enemy taken [[out-of-action]]. The last gang on the battlefield scores {points.last_gang} more.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=marauders) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=marauders)."
  text:
  - The defender has [[home-turf]].
  - The attacker rolls on [[{setup_table}]] for a further way to score.
  - "**Desperation.** The defender passes every [[bottle|bottle test]]."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}

- id: marauders-objective
  name: Marauders objective
  summary: The attacker in [[marauders]] rolls D3 for a way to score bonus points.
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
      text: Score {exit} bonus point for leaving the battlefield after causing a Serious Injury.
      values: {exit: 1}
