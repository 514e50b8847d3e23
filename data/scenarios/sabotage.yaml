format: 1
title: Sabotage
defaults:
  editions: [n18, n23]
  source: {book: rulebook-2018, confidence: one-source}
entries:
- id: sabotage-scenario
  name: Sabotage
  kind: scenario
  source:
    confidence: conflict
    doubts:
    - One source has the defender's crew drawn at random (shown); another has it chosen.
    - One source finds the underdog by gang rating (shown); another by the cost of the crews.
    - One part of our source gives D6 reinforcements from the alarm (shown); another gives 1 from round 2.
    missing:
    - Any campaign effect on the territory or turf attacked.
    - The special rules in full. Our sources give only their figures.
  summary: The attacker slips past sentries to destroy a target without losing half the crew.
  values:
    battlefield: [Sector Mechanicus]
    vehicles: No
    campaigns: [Dominion]
    attacker: The player who picked the scenario; failing that, roll off.
    crews:
      attacker: {whole_gang: yes}
      defender: {drawn: 5, sentries: yes, reinforcements: {count: D6, from: the alarm}}
    tactics:
      attacker: {chosen: 3}
      defender: {drawn: 2, timing: once the alarm is raised}
    underdog: {cards: 1, per: 100, measure: gang rating}
    targets: 1
    target: {toughness: 6, wounds: 4, save: 5+, to_hit: +2}
    edge: 1
    outcomes:
      destroyed: {name: The target was destroyed}
      intact: {name: The target is intact}
    rewards:
      attacker_destroyed: {to: "Attacker, if the target is destroyed", when: [destroyed], credits: D6x10, reputation: 3}
      defender_destroyed: {to: "Defender, if the target is destroyed", when: [destroyed], reputation: -1}
      defender_intact: {to: "Defender, if the target is intact", when: [intact], credits: D6x10}
      wounder: {to: "Fighter, per wound dealt to the target", xp: 1}
      destroyer: {to: Fighter who destroyed the target, when: [destroyed], xp: 1}
      attacking_leader: {to: "Attacker's Leader, if the target is destroyed", when: [destroyed], xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      first_meeting: {to: "Each gang, if the two had not met before", reputation: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out {targets} target."
    Attacker: "{attacker}"
    Crews: The attacker chooses any number. The defender draws {crews.defender.drawn} at random as [[sentries]]. The defender is [[reinforcements|reinforced]] by {crews.defender.reinforcements.count} each End phase from {crews.defender.reinforcements.from}.
    Tactics: The attacker chooses {tactics.attacker.chosen}. The defender draws {tactics.defender.drawn} at random {tactics.defender.timing}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: The attacker wins by destroying the target with under half the crew [[out-of-action]]. The defender wins if it is intact. Anything else is a draw. A defender who [[bottle|bottles]] by choice and flees loses.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=sabotage-scenario) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=sabotage-scenario)."
  text:
  - The defender has [[home-turf]].
  - "**Destroying the Target.** It has [[toughness]] {target.toughness}, {target.wounds} [[wounds]] and a {target.save} save. Shots at it get {target.to_hit} to hit, and close combat attacks always hit."
  - '**Taking Flight.** Fighters can leave from within {edge}" of an edge.'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
