format: 1
title: The Trap
defaults:
  editions: [n23]
  source: {book: core-2023, page: 208, confidence: one-source}
entries:
- id: the-trap
  name: The Trap
  kind: scenario
  source:
    missing:
    - Whose fighters take the Cool test in round 1.
    - The special rules in full. Our sources give only their figures.
    - The version printed in the 2018 rulebook.
  summary: The defender starts surprised, mostly in the centre. Both gangs score for enemies taken Out of Action.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Dominion, Law and Misrule]
    attacker: The challenger; failing that, roll off.
    crews: {each: {chosen: 6}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    group_size: 2
    points: {leader: 3, champion: 2, other: 1, last_gang: D3}
    surprise: {dice: D6, bonus: +1, need: 7+, actions: 1}
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      winner: {to: Winner, when: [win], credits: D6x10, reputation: D3}
      loser: {to: Loser, when: [win], credits: D3x10}
      draw: {to: Each gang in a draw, when: [draw], each_gang: yes, credits: D6x10}
      winning_leader: {to: Winner's Leader, when: [win], xp: D3}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]."
    Attacker: "{attacker}"
    Crews: Each gang chooses {crews.each.chosen}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: The defender splits the crew into groups of at least {group_size} and rolls for each on [[the-trap-deployment]]. The book has the zones.
    Ending: Only one gang is left.
    Victory: Most points wins; a tie is a draw.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=the-trap) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=the-trap)."
  text:
  - The defender has [[home-turf]].
  - "**Decimate the Opposition.** For an enemy taken [[out-of-action]], score {points.leader} points for a Leader, {points.champion} for a Champion and {points.other} for anyone else. The last gang on the battlefield scores {points.last_gang} more."
  - "**Surprise Attack.** The defender takes priority on a {surprise.dice} roll of {surprise.need}, with {surprise.bonus} for each fighter set up away from the centre. In round 1, a failed [[cool]] test leaves a fighter with {surprise.actions} action."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}

- id: the-trap-deployment
  name: The Trap deployment
  summary: Roll D6 for each of the defender's groups in [[the-trap]].
  dice: D6
  rows:
    1-5: The group is set up in the centre.
    6: The group may be placed freely.
