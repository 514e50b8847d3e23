format: 1
title: Sneak Attack
defaults:
  editions: [n18, n23]
  source: {book: rulebook-2018, confidence: one-source}
entries:
- id: sneak-attack
  name: Sneak Attack
  kind: scenario
  source:
    confidence: conflict
    doubts:
    - One source has the defender's crew drawn at random (shown); another has it chosen.
    - One source finds the underdog by gang rating (shown); another by the cost of the crews.
    missing:
    - Whether reinforcements start in round 1 or at the alarm.
    - The special rules in full. Our sources give only their figures.
  summary: The attacker slips past sentries to defile the defender's relic.
  values:
    battlefield: [Zone Mortalis]
    vehicles: No
    campaigns: [Dominion]
    attacker: The player who picked the scenario; failing that, roll off.
    crews:
      attacker: {whole_gang: yes}
      defender: {drawn: 5, sentries: yes, reinforcements: {count: D3, from: round 1 or the alarm (our sources do not say which)}}
    tactics:
      attacker: {chosen: 3}
      defender: {drawn: 2, timing: once the alarm is raised}
    underdog: {cards: 1, per: 100, measure: gang rating}
    tiles: 7
    relics: 1
    relic: {bonus: +2, range: 6, reach: 1}
    outcomes:
      defiled: {name: The relic was defiled}
      intact: {name: The relic is intact}
    rewards:
      attacker_defiled: {to: "Attacker, if the relic is defiled", when: [defiled], credits: D6x10, reputation: 2}
      defender_defiled: {to: "Defender, if the relic is defiled", when: [defiled], credits: D3x10, reputation: -2}
      attacker_intact: {to: "Attacker, if the relic is intact", when: [intact], credits: D3x10}
      defender_intact: {to: "Defender, if the relic is intact", when: [intact], credits: D6x10}
      defiler: {to: Fighter who defiled the relic, when: [defiled], xp: D3}
      last_leader: {to: Leader of the last gang on the battlefield, xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      first_meeting: {to: "Each gang, if the two had not met before", reputation: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Use {tiles} tiles. Set out {relics} gang relic."
    Attacker: "{attacker}"
    Crews: The attacker chooses any number. The defender draws {crews.defender.drawn} at random as [[sentries]]. The defender is [[reinforcements|reinforced]] by {crews.defender.reinforcements.count} each End phase from {crews.defender.reinforcements.from}.
    Tactics: The attacker chooses {tactics.attacker.chosen}. The defender draws {tactics.defender.drawn} at random {tactics.defender.timing}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: The attacker wins by holding the battlefield with the relic defiled, and the defender by holding it with the relic intact. Anything else is a draw. A defender who [[bottle|bottles]] by choice and flees loses.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=sneak-attack) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=sneak-attack)."
  text:
  - The defender has [[home-turf]].
  - '**Gang Relics.** A [[gang-relic|relic]] gives {relic.bonus} to [[cool]] and [[leadership-characteristic|Leadership]] within {relic.range}".'
  - '**[[defile-relic|Defiling a Relic]]** is a [[double-action|Double action]], made within {relic.reach}" of it.'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
