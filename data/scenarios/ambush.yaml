format: 1
title: Ambush
defaults:
  editions: [n18, n23]
  source: {book: ash-wastes-rulebook, confidence: one-source}
entries:
- id: ambush-scenario
  name: Ambush
  aliases: [Wasteland Ambush]
  kind: scenario
  source:
    doubts:
    - Our source mixes the 2018 and Ash Wastes printings.
    - It can be fought in the Ash Wastes, but our sources do not mention vehicles for it, so it is listed as having none.
    missing:
    - Whose fighters take the Cool test in round 1.
    - Whether it pays any credits. Our sources list none.
    - The special rules in full. Our sources give only their figures.
    - The version printed in the 2018 rulebook.
  summary: The defender starts surprised, mostly in the centre, and tries to escape. The attacker must take out more fighters than get away.
  values:
    battlefield: [Zone Mortalis, Sector Mechanicus, Ash Wastes]
    vehicles: No
    campaigns: [Ash Wastes, Law and Misrule]
    attacker: The player who picked the scenario; failing that, roll off.
    crews: {attacker: {whole_gang: yes}, defender: {drawn: D3+5}}
    tactics: {attacker: {chosen: 2}, defender: {drawn: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    surprise: {activations: D3, actions: 1}
    edge: 1
    outcomes:
      attacker: {name: The attacker won}
      defender: {name: The defender won}
    rewards:
      attacker_wins: {to: Winning attacker, when: [attacker], reputation: 1}
      defender_wins: {to: Winning defender, when: [defender], reputation: 2}
      escaped: {to: Defender who escaped, xp: 1}
      attacking_leader: {to: "Attacker's Leader, if no defender escaped", xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]."
    Attacker: "{attacker}"
    Crews: The attacker chooses any number. The defender draws {crews.defender.drawn} at random.
    Tactics: The attacker chooses {tactics.attacker.chosen}. The defender draws {tactics.defender.drawn} at random. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: Roll for each defending fighter on [[ambush-deployment]]. The book has the zones.
    Ending: Only one gang is left.
    Victory: The attacker wins if more defenders go [[out-of-action]] than escape. Otherwise the defender wins. A defender who [[bottle|bottles]] by choice and flees loses.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=ambush-scenario) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=ambush-scenario)."
  text:
  - "**Surprise Attack.** The attacker has priority first and opens with {surprise.activations} activations. In round 1, a failed [[cool]] test leaves a fighter with {surprise.actions} action."
  - '**Slipping the Net.** Defenders can escape from within {edge}" of an edge.'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", XP: "{xp}", Rep: "{reputation}"}}

- id: ambush-deployment
  name: Ambush deployment
  summary: Roll D6 for each defending fighter in [[ambush-scenario]].
  dice: D6
  rows:
    1-5: The fighter is set up in the centre.
    6: The fighter may be placed freely.
