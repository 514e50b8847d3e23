format: 1
title: Market Mayhem
defaults:
  editions: [n18, n23]
  source: {book: book-of-the-outcast, page: 90, confidence: one-source}
entries:
- id: market-mayhem
  name: Market Mayhem
  kind: scenario
  source:
    confidence: conflict
    doubts:
    - One source has the gang with the lower rating attack (shown); another has the higher.
    - Our sources do not say whether Outlander materials come on top of the credits (shown) or in place of them.
    missing:
    - What the Ammo Stash action gives.
    - Which action loots a stall.
    - The special rules in full. Our sources give only their figures.
  summary: A fight among market stalls, which can be looted. The heaviest weapons are barred.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Outlander]
    attacker: The gang with the lower rating; failing that, roll off. In an Outlander campaign, the challenger.
    crews: {attacker: {chosen: 10}, defender: {drawn: 10}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    markets: 1
    barred_strength: 6
    ammo_need: 4+
    collapse_dice: 2D6
    outcomes:
      attacker: {name: The attacker won}
      defender: {name: The defender won}
    rewards:
      attacker_wins: {to: Winning attacker, when: [attacker], credits: 4D6x10, reputation: D3, materials: {Power: D6, Salvage: D6, Sustenance: D6}}
      defender_wins: {to: Winning defender, when: [defender], credits: 3D6x10, reputation: D3}
      winning_leader: {to: Winner's Leader, xp: D6}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out {markets} market."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is able to go on.
    Victory: The attacker wins if no defender is able to go on. Otherwise the defender wins.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Outlander rewards: A winning attacker also takes {rewards.attacker_wins.materials.Power} Power, {rewards.attacker_wins.materials.Salvage} Salvage and {rewards.attacker_wins.materials.Sustenance} Sustenance. See [[outlander|the campaign]] for the Development phase.
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=market-mayhem) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=market-mayhem)."
  text:
  - The defender has [[home-turf]].
  - "**The Market** bars heavy weapons, ranged weapons of Strength {barred_strength} or more, [[blast]], [[template]] and [[rapid-fire]] weapons, and attacks on [[seriously-injured]] fighters."
  - "**Market Looting.** Roll on [[market-mayhem-stalls]] for a looted stall."
  - "**Ammo Stash** is a [[simple-action|Simple action]] that works on a {ammo_need}."
  - "**Poorly Constructed.** Roll {collapse_dice} for a stall caught in a blast. It is destroyed if the total is no more than the blast's Strength."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}

- id: market-mayhem-stalls
  name: Market stalls
  summary: Roll D6 for a stall looted in [[market-mayhem]].
  dice: D6
  rows:
    1: {text: "The fighter takes a Strength {strength} hit.", values: {strength: 3}}
    2-3: {text: "Gain {credits} credits.", roll: {credits: D6x5}}
    4-5: {text: "Gain a Common item that costs up to {cost} credits.", values: {cost: 30}}
    6: {text: "Pick {picks} items of rarity up to {rarity}, and gain one of them at random.", values: {picks: 3, rarity: 9}}
