format: 1
title: Show of Force
defaults:
  editions: [n18, n23]
  source: {book: book-of-ruin, confidence: one-source}
entries:
- id: show-of-force
  name: Show of Force
  kind: scenario
  source:
    missing:
    - Who counts as a witness.
    - The special rules in full. Our sources give only their figures.
    - The versions printed in Dark Uprising and Apocrypha Necromunda (2024).
  summary: The attacker scores extra for casualties that are witnessed; the defender scores for fighters who escape.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Uprising]
    attacker: The player who picked the scenario (in the 2024 printing, the challenger); failing that, roll off.
    crews:
      attacker: {chosen: D3+7, reinforcements: {count: 1, from: round 2}}
      defender: {drawn: D3+5}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    points: {enemy: 1, witnessed: 1, escaped: 1}
    witness_range: 6
    edge: 2
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      casualties: {to: "Attacker, per enemy taken Out of Action", count: "How many defenders went Out of Action?", credits: D6x10}
      winner: {to: Winner, when: [win], reputation: D3}
      escaped: {to: Defender who escaped, xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
    damnation:
      casualties: {to: "Each gang, per enemy taken Out of Action", meat: 1}
      winner: {to: Winner, when: [win], scavenging: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random. The attacker is [[reinforcements|reinforced]] by {crews.attacker.reinforcements.count} each End phase from {crews.attacker.reinforcements.from}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: Most points wins. A tie goes to the side that holds [[ascendancy]]; failing that, it is a draw. Score {points.enemy} for each enemy taken [[out-of-action]].
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=show-of-force) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=show-of-force)."
  text:
  - '**Shock and Awe.** The attacker scores {points.witnessed} more point for a fighter taken Out of Action with a witness within {witness_range}".'
  - '**Back into the Shadows.** Defenders can escape from within {edge}" of an edge, scoring {points.escaped} point each.'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
  - {title: "Uprising rewards in the Damnation phase, in place of credits", from: damnation, columns: {For: "{to}", Meat: "{meat}", Scavenging rolls: "{scavenging}"}}
