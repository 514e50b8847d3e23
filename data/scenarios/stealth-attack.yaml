format: 1
title: Stealth Attack
defaults:
  editions: [n18, n23]
  source: {book: book-of-the-outcast, page: 92, confidence: one-source}
entries:
- id: stealth-attack
  name: Stealth Attack
  kind: scenario
  source:
    confidence: conflict
    doubts:
    - One source has the gang with the lower rating attack (shown); another has the higher.
    - Our sources do not say whether Outlander materials come on top of the credits (shown) or in place of them.
    missing:
    - How many reinforcements arrive.
    - The special rules in full. Our sources give only their figures.
  summary: The attacker secretly picks assassination, sabotage or ransacking, and slips past sentries to do it.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Outlander]
    attacker: The gang with the lower rating; failing that, roll off. In an Outlander campaign, the challenger.
    crews:
      attacker: {chosen: 10}
      defender: {drawn: 5, sentries: yes, reinforcements: {count: a number that our sources lack, from: the alarm}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    targets: 1
    sabotage: {sites: 3, needed: 2, actions: 3}
    caskets_needed: 1
    outcomes:
      assassination: {name: The attacker won by assassination}
      sabotage: {name: The attacker won by sabotage}
      ransack: {name: The attacker won by ransacking}
      defender: {name: The defender won}
    rewards:
      assassination: {to: Attacker who wins by assassination, when: [assassination], credits: 2D6x10, reputation: 1, materials: {Power: D3, Sustenance: D3}}
      sabotage: {to: Attacker who wins by sabotage, when: [sabotage], credits: 2D6x10, reputation: D3, materials: {Salvage: D6}}
      ransack: {to: Attacker who wins by ransacking, when: [ransack], credits: 2D6x10, reputation: 1, one_material: {Power: D6, Salvage: D6, Sustenance: D6}}
      defender_wins: {to: Winning defender, when: [defender], credits: D6x10}
      assassin: {to: The assassin, when: [assassination], xp: D6}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random as [[sentries]]. The defender is [[reinforcements|reinforced]] by {crews.defender.reinforcements.count} each End phase from {crews.defender.reinforcements.from}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left, or the objective is done.
    Victory: The attacker wins by completing the objective. Otherwise the defender wins.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Outlander rewards: An assassination also pays {rewards.assassination.materials.Power} Power and {rewards.assassination.materials.Sustenance} Sustenance. Sabotage pays {rewards.sabotage.materials.Salvage} Salvage. Ransacking pays {rewards.ransack.one_material.Power} Power, {rewards.ransack.one_material.Salvage} Salvage or {rewards.ransack.one_material.Sustenance} Sustenance. See [[outlander|the campaign]] for the Development phase.
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=stealth-attack) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=stealth-attack)."
  text:
  - The defender has [[home-turf]].
  - "**Raiders.** The attacker secretly picks one of the three objectives below."
  - "**Assassination.** Take out {targets} target."
  - "**Sabotage.** Wreck {sabotage.needed} of {sabotage.sites} sites. Each takes {sabotage.actions} [[double-action|Double actions]]."
  - "**Ransack.** Seize {caskets_needed} [[loot-casket]]."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
