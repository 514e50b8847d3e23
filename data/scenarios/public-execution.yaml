format: 1
title: Public Execution
defaults:
  editions: [n18, n23]
  source: {book: book-of-ruin, confidence: one-source}
entries:
- id: public-execution
  name: Public Execution
  kind: scenario
  source:
    confidence: conflict
    doubts:
    - One source gives the defender a crew of D3+7 (shown); a copy of the 2024 printing gives D3+5.
    - Our source gives an Injury roll when the clock reaches zero. That the prisoner suffers it is our reading.
    missing:
    - Which Injury results count as the execution.
    - When the freed prisoner flees, and what counts as an escape.
    - What moves the clock and what pauses it.
    - The special rules in full. Our sources give only their figures.
    - The versions printed in Dark Uprising and Apocrypha Necromunda (2024).
  summary: The attacker must get a prisoner away before they are executed. It can be played in place of [[rescue-mission]].
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Uprising]
    attacker: The player who picked the scenario (in the 2024 printing, the challenger); failing that, roll off. If only one gang is a Chaos gang, it attacks.
    crews:
      attacker: {chosen: D3+7}
      defender: {drawn: D3+7, reinforcements: {count: 1, from: round 2}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    prisoners: 1
    clock: {start: 6, tick: 1, triggers: 3, pauses: 3, range: 3}
    reach: 1
    flight: 3D6
    outcomes:
      attacker: {name: The attacker won}
      defender: {name: The defender won}
      draw: {name: It was a draw}
    rewards:
      attacker_wins: {to: Winning attacker, when: [attacker], credits: 2D6x10, reputation: D3}
      defender_wins: {to: Winning defender, when: [defender], credits: D6x10, reputation: D3}
      rescuer: {to: Fighter who freed the prisoner, xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
    damnation:
      casualties: {to: "Each gang, per enemy taken Out of Action", meat: 1}
      winner: {to: Winner, when: [attacker, defender], scavenging: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out {prisoners} prisoner."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random. The defender is [[reinforcements|reinforced]] by {crews.defender.reinforcements.count} each End phase from {crews.defender.reinforcements.from}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left, or the prisoner escapes.
    Victory: The attacker wins if the prisoner escapes, and the defender if the prisoner is executed. Otherwise the side that holds [[ascendancy]] wins; failing that, it is a draw.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=public-execution) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=public-execution)."
  text:
  - '**Execution Clock.** It starts at {clock.start}, and drops by {clock.tick} each time that it is triggered. At zero, make an [[injury-die|Injury roll]] for the prisoner. The book lists its {clock.triggers} triggers and the {clock.pauses} conditions that pause it, and says what counts within {clock.range}" of the prisoner.'
  - '**The Prisoner** is freed by a [[double-action|Double action]] within {reach}", and flees {flight}".'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
  - {title: "Uprising rewards in the Damnation phase, in place of credits", from: damnation, columns: {For: "{to}", Meat: "{meat}", Scavenging rolls: "{scavenging}"}}
