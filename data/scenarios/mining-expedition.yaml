format: 1
title: Mining Expedition
defaults:
  editions: [n18, n23]
  source: {book: book-of-the-outcast, page: 96, confidence: one-source}
entries:
- id: mining-expedition
  name: Mining Expedition
  kind: scenario
  source:
    doubts:
    - Our sources do not say whether Outlander materials come on top of the credits (shown) or in place of them.
    missing:
    - The special rules in full. Our sources give only their figures.
  summary: Both gangs race to mine {sites} prospecting sites, at some risk to the miners.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Outlander]
    crews: {each: {chosen: 10}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    sites: 4
    clear: 6
    rewards:
      sites: {to: "Each gang, per site mined", each_gang: yes, count: "{gang}: how many sites did it mine?", limit: sites, credits: 2D6x10, materials: {Salvage: 2D6}}
      miner: {to: "Fighter, per site mined", xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out {sites} prospecting sites."
    Attacker: Neither gang.
    Crews: Each gang chooses {crews.each.chosen}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left, or every site is mined.
    Victory: The gang that mines the most sites wins; a tie is a draw.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Outlander rewards: For each site, a gang also takes {rewards.sites.materials.Salvage} Salvage. See [[outlander|the campaign]] for the Development phase.
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=mining-expedition) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=mining-expedition)."
  text:
  - '**Prospecting Sites.** With no enemy within {clear}", a fighter at a site may take a [[double-action|Double action]] to roll on [[mining-expedition-prospecting]].'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}

- id: mining-expedition-prospecting
  name: Prospecting
  summary: Roll 2D6 when a fighter works a site in [[mining-expedition]].
  dice: 2D6
  rows:
    2: "Take an [[initiative]] test. Pass: the fighter is [[seriously-injured]]. Fail: they go [[out-of-action]]."
    3-5: {text: "The fighter takes a Strength {strength} hit.", values: {strength: 1}}
    6-9: {text: "The next try rolls {next_dice}.", values: {next_dice: 3D6}}
    10+: The site is mined.
