format: 1
title: Tunnel Skirmish
defaults:
  editions: [n18, n23]
  source: {book: rulebook-2018, confidence: one-source}
entries:
- id: tunnel-skirmish
  name: Tunnel Skirmish
  kind: scenario
  summary: A straight fight on Zone Mortalis tiles, scored by enemies who go Out of Action or flee.
  values:
    battlefield: [Zone Mortalis]
    vehicles: No
    campaigns: [Dominion]
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    crews_by_tiles: {4: {each: {chosen: 6}}, 6: {each: {chosen: 10}}}
    points: {leader: 3, champion: 2, other: 1}
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      winner: {to: Winner, when: [win], credits: 2D6x10, reputation: 2}
      loser: {to: Loser, when: [win], credits: D3x5}
      draw: {to: Each gang in a draw, when: [draw], each_gang: yes, credits: D6x10}
      winning_leader: {to: Winner's Leader, when: [win], xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      first_meeting: {to: "Each gang, if the two had not met before", reputation: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Use {crews_by_tiles:or} tiles."
    Attacker: Neither gang.
    Crews: Each gang chooses {crews_by_tiles.4.each.chosen} on 4 tiles, or {crews_by_tiles.6.each.chosen} on 6 tiles.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: Most points wins; a tie is a draw. For an enemy who goes [[out-of-action]] or flees, score {points.leader} for a Leader, {points.champion} for a Champion and {points.other} for anyone else.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=tunnel-skirmish) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=tunnel-skirmish)."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
