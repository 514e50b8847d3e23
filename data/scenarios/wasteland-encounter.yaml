format: 1
title: Wasteland Encounter
defaults:
  editions: [n18, n23]
  source: {book: ash-wastes-rulebook, confidence: one-source}
entries:
- id: wasteland-encounter
  name: Wasteland Encounter
  kind: scenario
  source:
    confidence: conflict
    doubts:
    - One source has no attacker (shown); another has the challenger attack.
    missing:
    - How many tactics each gang chooses.
  summary: Two small random crews meet and are reinforced until one gang is left.
  values:
    battlefield: [Sector Mechanicus, Ash Wastes]
    vehicles: Some
    campaigns: [Ash Wastes]
    crews:
      each: {drawn: D3+1, reinforcements: {count: D3, from: round 1}}
    tactics: {each: {chosen: a number that our sources lack}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      winner: {to: Winner, when: [win], credits: D3x10, reputation: D3}
      draw: {to: Each gang in a draw, when: [draw], each_gang: yes, credits: D3x5}
      took_part: {to: Each fighter who took part, xp: 1}
      first_meeting: {to: "Each gang, if the two had not met before", reputation: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. In the Ash Wastes, reinforcements may include vehicles."
    Attacker: Neither gang.
    Crews: Each gang draws {crews.each.drawn} at random. Each gang is [[reinforcements|reinforced]] by {crews.each.reinforcements.count} each End phase from {crews.each.reinforcements.from}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: The last gang on the battlefield wins. Anything else is a draw.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=wasteland-encounter) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=wasteland-encounter)."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
