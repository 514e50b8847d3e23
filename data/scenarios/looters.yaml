format: 1
title: Looters
defaults:
  editions: [n18, n23]
  source: {book: ash-wastes-rulebook, confidence: one-source}
entries:
- id: looters
  name: Looters
  kind: scenario
  source:
    confidence: conflict
    doubts:
    - One source finds the underdog by gang rating (shown); another by the cost of the crews.
    - One source places 4 caskets (shown); another says up to 4.
    - Our source mixes the 2018 and Ash Wastes printings.
    - Our source does not say whether the Leader's XP needs exactly two caskets or at least two.
    missing:
    - The special rules in full. Our sources give only their figures.
    - The version printed in the 2018 rulebook.
  summary: The attacker carries loot caskets off the battlefield before the defender's reinforcements build up.
  values:
    battlefield: [Zone Mortalis, Sector Mechanicus, Ash Wastes]
    vehicles: Some
    campaigns: [Ash Wastes, Law and Misrule]
    attacker: The player who picked the scenario; failing that, roll off.
    crews:
      attacker: {chosen: 10}
      defender: {drawn: D3+4, reinforcements: {count: as many as the round number, from: round 1}}
    tactics: {attacker: {chosen: 2}, defender: {drawn: 2}}
    underdog: {cards: 1, per: 100, measure: gang rating}
    caskets: 4
    edge: 1
    outcomes:
      none: {name: The attacker claimed no caskets}
      some: {name: The attacker claimed some}
      all: {name: The attacker claimed them all}
    rewards:
      claimed: {to: "Attacker, per casket claimed (credits from the defender's stash)", when: [some, all], count: "How many caskets did the attacker claim?", limit: caskets, credits: D3x10, reputation: 1}
      none_claimed: {to: "Attacker, if no casket is claimed", when: [none], reputation: -2}
      kept: {to: "Defender, per casket kept", when: [none, some], reputation: 1}
      all_lost: {to: "Defender, if every casket is lost", when: [all], reputation: -2}
      attacking_leader: {to: "Attacker's Leader, if 2 caskets are claimed", when: [some, all], xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      first_meeting: {to: "Each gang, if the two had not met before", reputation: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. In the Ash Wastes, the attacker's crew and the reinforcements may include vehicles. Set out {caskets} [[loot-casket|loot caskets]]."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random. The defender is [[reinforcements|reinforced]] by {crews.defender.reinforcements.count} each End phase from {crews.defender.reinforcements.from}.
    Tactics: The attacker chooses {tactics.attacker.chosen}. The defender draws {tactics.defender.drawn} at random. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: The attacker wins by claiming more caskets than remain on the battlefield. Otherwise the defender wins. A defender who [[bottle|bottles]] by choice and flees loses.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=looters) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=looters)."
  text:
  - The defender has [[home-turf]].
  - '**Claiming Caskets and Escaping.** Both are done from within {edge}" of an edge.'
  - The attacker's credits come out of the defender's stash.
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
