format: 1
title: Settlement Raid (Outcast)
defaults:
  editions: [n18, n23]
  source: {book: book-of-the-outcast, page: 88, confidence: one-source}
entries:
- id: settlement-raid-outcast
  name: Settlement Raid
  aliases: [Settlement Raid (Outlander)]
  kind: scenario
  source:
    doubts:
    - Our sources do not say whether Outlander materials come on top of the credits (shown) or in place of them.
    missing:
    - The special rules in full. Our sources give only their figures.
  summary: An underhive raid, from the Book of the Outcast. The attacker must loot {credits_to_win} credits by getting fighters off the defender's edge.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Outlander]
    attacker: The gang with the higher rating; failing that, roll off. In an Outlander campaign, the challenger.
    crews:
      attacker: {chosen: 10}
      defender: {drawn: 10, reinforcements: {count: 2, from: round 3}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    credits_to_win: 100
    rewards:
      ransacked: {to: "Attacker, per ransacker", count: "How many attackers ransacked?", credits: D3x10, one_material: {Power: D6, Salvage: D6, Sustenance: D6}}
      defender_wins: {to: Winning defender, check: "Did the defender win?", credits: D6x10}
      winner: {to: Winner, reputation: D3}
      ransacker: {to: Fighter who ransacked, xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random. The defender is [[reinforcements|reinforced]] by {crews.defender.reinforcements.count} each End phase from {crews.defender.reinforcements.from}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: The attacker wins by looting {credits_to_win} credits. Otherwise the defender wins.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Outlander rewards: For each ransacker, the attacker also takes {rewards.ransacked.one_material.Power} Power, {rewards.ransacked.one_material.Salvage} Salvage or {rewards.ransacked.one_material.Sustenance} Sustenance. See [[outlander|the campaign]] for the Development phase.
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=settlement-raid-outcast) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=settlement-raid-outcast)."
  text:
  - The defender has [[home-turf]].
  - "**Ransacking the Settlement.** An attacker ransacks by leaving over the defender's edge. If the defender flees, every attacker counts as having done so."
  - The core book has [[settlement-raid-core|another scenario of this name]].
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
