format: 1
title: Rescue Mission
defaults:
  editions: [n23]
  source: {book: core-2023, page: 216, confidence: one-source}
entries:
- id: rescue-mission
  name: Rescue Mission
  aliases: [Rescue]
  kind: scenario
  source:
    doubts:
    - An Ash Wastes campaign table names it, but our sources do not mention vehicles for this printing, so it is listed as having none.
    missing:
    - The special rules in full. Our sources give only their figures.
    - The versions printed in the 2018 rulebook and the Ash Wastes Rulebook.
  summary: The attacker slips past sentries to free captives and get them off the battlefield.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Ash Wastes]
    attacker: The challenger; failing that, roll off.
    crews:
      attacker: {chosen: 10}
      defender: {drawn: 5, sentries: yes, reinforcements: {count: D6, from: the alarm}}
    tactics:
      attacker: {chosen: 3}
      defender: {drawn: 2, timing: once the alarm is raised}
    underdog: {cards: 1, per: 100, measure: gang rating}
    skirmish_captives: 1
    free: {reach: 1, dice: D6, need: 3+}
    edge: 1
    outcomes:
      attacker: {name: Every captive got out}
      draw: {name: Some captives got out}
      defender: {name: No captive got out}
    rewards:
      rescuer: {to: Fighter who freed a captive, fighters: "How many fighters freed a captive?", xp: D3}
      escaped: {to: Captive who escaped, when: [attacker, draw], xp: 1}
      attacking_leader: {to: "Attacker's Leader, if every captive got out", when: [attacker], xp: D3}
      attacker_freed: {to: "Attacker, per captive freed", reputation: 2}
      defender_freed: {to: "Defender, per captive freed", reputation: -1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out every [[capture|captive]] held (in a skirmish, {skirmish_captives})."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random as [[sentries]]. The defender is [[reinforcements|reinforced]] by {crews.defender.reinforcements.count} each End phase from {crews.defender.reinforcements.from}.
    Tactics: The attacker chooses {tactics.attacker.chosen}. The defender draws {tactics.defender.drawn} at random {tactics.defender.timing}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: The attacker wins if every captive gets out, and the defender if none does. Anything else is a draw. A defender who [[bottle|bottles]] by choice and flees loses.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=rescue-mission) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=rescue-mission)."
  text:
  - The defender has [[home-turf]].
  - '**Free Captive** is a [[basic-action|Basic action]], made within {free.reach}". It works on a {free.dice} roll of {free.need}.'
  - "**Captive Models** can try to get loose by rolling on [[rescue-mission-break-free]]."
  - '**Taking Flight.** Fighters can leave from within {edge}" of an edge.'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", XP: "{xp}", Rep: "{reputation}"}}

- id: rescue-mission-break-free
  name: Breaking free
  summary: A captive in [[rescue-mission]] rolls 2D6 and adds their [[strength]].
  dice: 2D6
  modifiers:
    strength: {name: Each point of the captive's Strength, value: +1, each: true}
  rows:
    2-6: The captive takes a [[flesh-wound]].
    7-12: Nothing happens.
    13+: The captive is free.
