format: 1
title: Incoming Storm
defaults:
  editions: [n18, n23]
  source: {book: ash-wastes-rulebook, confidence: one-source}
entries:
- id: incoming-storm
  name: Incoming Storm
  kind: scenario
  source:
    confidence: conflict
    doubts:
    - One source gives the winner no credits (shown); another gives D3x10.
    - One source gives the winner's Leader D3 XP (shown); another gives none.
    missing:
    - The special rules in full. Our sources give only their figures.
  summary: A fight of up to {rounds} rounds in a storm that closes in as they pass.
  values:
    battlefield: [Ash Wastes]
    vehicles: Yes
    campaigns: [Ash Wastes]
    crews: {each: {chosen: 10}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    rounds: 9
    lost: {from_round: 6, friend_range: 2}
    storm:
      1-3: {name: Ash Clouds, effect: Visibility 18"}
      4-5: {name: Choking Gloom, effect: Visibility 12"}
      6: {name: Ash Cyclone, effect: Visibility 9"; a 24" blast that scatters 3D6"}
      7-9: {name: Great Storm, effect: Pitch Black; models are pushed D6"}
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      winner: {to: Winner, when: [win], reputation: D3}
      winning_leader: {to: "Winner's Leader, if present", when: [win], xp: D3}
      stayed: {to: Each model on the battlefield at the end, xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      first_meeting: {to: "Each gang, if the two had not met before", reputation: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]], with vehicles."
    Attacker: Neither gang.
    Crews: Each gang chooses {crews.each.chosen}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left, or round {rounds} ends.
    Victory: The last gang on the battlefield wins. Anything else is a draw.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=incoming-storm) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=incoming-storm)."
  text:
  - "**Incoming Storm.** The weather follows the round, as below. See [[visibility]] and [[pitch-black]]."
  - '**Lost in the Storm.** From round {lost.from_round}, a fighter with no friend within {lost.friend_range}" must pass an [[intelligence]] test or take no actions.'
  grids:
  - {title: The storm, from: storm, columns: {Round: "{key}", Weather: "{name}", Effect: "{effect}"}}
  - {title: Rewards, from: rewards, columns: {For: "{to}", XP: "{xp}", Rep: "{reputation}"}}
