format: 1
title: Stand-off
defaults:
  editions: [n18, n23]
  source: {book: rulebook-2018, confidence: one-source}
entries:
- id: stand-off-scenario
  name: Stand-off
  kind: scenario
  summary: A straight fight in Sector Mechanicus terrain, scored by enemies who go Out of Action or flee.
  values:
    battlefield: [Sector Mechanicus]
    vehicles: No
    campaigns: [Dominion]
    crews: {each: {chosen: 10}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    points: {leader: 3, champion: 2, other: 1}
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      winner: {to: Winner, when: [win], credits: D6x10, reputation: 2}
      loser: {to: Loser, when: [win], credits: D3x5}
      draw: {to: Each gang in a draw, when: [draw], each_gang: yes, credits: D6x5}
      winning_leader: {to: Winner's Leader, when: [win], xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      first_meeting: {to: "Each gang, if the two had not met before", reputation: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]."
    Attacker: Neither gang.
    Crews: Each gang chooses {crews.each.chosen}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: Most points wins; a tie is a draw. For an enemy who goes [[out-of-action]] or flees, score {points.leader} for a Leader, {points.champion} for a Champion and {points.other} for anyone else.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=stand-off-scenario) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=stand-off-scenario)."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
