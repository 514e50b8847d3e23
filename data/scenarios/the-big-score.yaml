format: 1
title: The Big Score
defaults:
  editions: [n18, n23]
  source: {book: book-of-the-outcast, page: 98, confidence: one-source}
entries:
- id: the-big-score
  name: The Big Score
  kind: scenario
  source:
    confidence: conflict
    doubts:
    - One source places no prospecting sites (shown); another places 4.
    - Our sources do not say whether Outlander materials come on top of the credits (shown) or in place of them.
    missing:
    - Where a casket counts as home, and whether the three that end the battle must be one gang's.
    - What the six defences are.
    - The special rules in full. Our sources give only their figures.
  summary: Both gangs haul guarded loot caskets home, with Horrors in the Dark about.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Outlander]
    crews: {each: {chosen: 10}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    caskets: 6
    defences: 6
    caskets_to_end: 3
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      caskets: {to: "Each gang, per casket brought home", each_gang: yes, count: "{gang}: how many caskets did it bring home?", limit: caskets, credits: 2D6x10, material_table: the-big-score-materials}
      winner: {to: Winner, when: [win], reputation: D3}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out {caskets} [[loot-casket|loot caskets]] and {defences} defences."
    Attacker: Neither gang.
    Crews: Each gang chooses {crews.each.chosen}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left, or {caskets_to_end} caskets have been brought home.
    Victory: The gang that brings the most caskets home wins; a tie is a draw.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Outlander rewards: For each casket, a gang also rolls on [[{rewards.caskets.material_table}]]. See [[outlander|the campaign]] for the Development phase.
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=the-big-score) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=the-big-score)."
  text:
  - "**The Score.** The defences are hostile to both gangs."
  - "[[horrors-in-the-dark]] applies."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}

- id: the-big-score-materials
  name: The Big Score materials
  summary: In an Outlander campaign, roll D3 for each casket brought home in [[the-big-score]].
  dice: D3
  rows:
    1: {text: "Gain {amount} {material}.", values: {material: Power, amount: D6}}
    2: {text: "Gain {amount} {material}.", values: {material: Salvage, amount: D6}}
    3: {text: "Gain {amount} {material}.", values: {material: Sustenance, amount: D6}}
