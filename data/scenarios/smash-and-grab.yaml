format: 1
title: Smash & Grab
defaults:
  editions: [n23]
  source: {book: core-2023, page: 206, confidence: one-source}
entries:
- id: smash-and-grab
  name: Smash & Grab
  kind: scenario
  source:
    missing:
    - The special rules in full. Our sources give only their figures.
    - The version printed in the 2018 rulebook.
  summary: The attacker must open {caskets_to_win} of the defender's {caskets} loot caskets.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Dominion, Law and Misrule]
    attacker: The challenger; failing that, roll off.
    crews: {attacker: {chosen: 8}, defender: {chosen: 3, drawn: D6}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    caskets: 5
    caskets_to_win: 3
    rewards:
      unopened: {to: "Defender, per unopened casket", count: "How many caskets stayed unopened?", limit: caskets, credits: D6x10}
      winner: {to: Winner, reputation: D3}
      winning_leader: {to: Winner's Leader, xp: D3}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out {caskets} [[loot-casket|loot caskets]]."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender chooses {crews.defender.chosen}, then draws {crews.defender.drawn} at random.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: The attacker wins by opening {caskets_to_win} caskets. Otherwise the defender wins. A gang that [[bottle|bottles]] by choice and flees loses.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=smash-and-grab) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=smash-and-grab)."
  text:
  - "**Loot Caskets.** For each casket that the attacker opens, roll on [[smash-and-grab-caskets]]."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}

- id: smash-and-grab-caskets
  name: Smash & Grab caskets
  summary: Roll D6 when the attacker opens a casket in [[smash-and-grab]].
  dice: D6
  rows:
    1:
      text: 'A trap goes off: a {blast}" blast with Strength {strength}, no AP and Damage {damage}.'
      values: {blast: 5, strength: 4, damage: 1}
    2-5: {text: "Gain {credits} credits.", roll: {credits: D6x10}}
    6: {text: "Gain {credits} credits.", roll: {credits: 3D6x10}}
