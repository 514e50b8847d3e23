format: 1
title: Search & Destroy
defaults:
  editions: [n18, n23]
  source: {book: book-of-ruin, confidence: one-source}
entries:
- id: search-and-destroy
  name: Search & Destroy
  kind: scenario
  source:
    missing:
    - The special rules in full. Our sources give only their figures.
    - The versions printed in Dark Uprising and Apocrypha Necromunda (2024).
  summary: The attacker finds and destroys weapon caches, while the defender tries to recover them.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Uprising]
    attacker: The player who picked the scenario (in the 2024 printing, the challenger); failing that, roll off.
    crews:
      attacker: {chosen: 10}
      defender: {drawn: D3+3, reinforcements: {count: 1, from: round 2}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    caches: 4
    points: {destroyed: 1, recovered: 2}
    areas: 4
    find: 5+
    help: {bonus: +1, range: 2}
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      destroyed: {to: "Attacker, per cache destroyed", count: "How many caches were destroyed?", limit: caches, credits: D3x10}
      recovered: {to: "Defender, per cache recovered", count: "How many caches were recovered?", limit: caches, credits: D6x10}
      winner: {to: Winner, when: [win], reputation: D3}
      destroyer: {to: Fighter who destroyed a cache, xp: 1}
      recoverer: {to: Fighter who recovered a cache, fighters: "How many fighters recovered a cache?", limit: caches, xp: D3}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
    damnation:
      casualties: {to: "Each gang, per enemy taken Out of Action", meat: 1}
      destroyed: {to: "Attacker, per cache destroyed", scavenging: 1}
      recovered: {to: "Defender, per cache recovered", scavenging: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out {caches} weapon caches."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random. The defender is [[reinforcements|reinforced]] by {crews.defender.reinforcements.count} each End phase from {crews.defender.reinforcements.from}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left, or no caches remain.
    Victory: Most points wins. A tie goes to the side that holds [[ascendancy]]; failing that, it is a draw. The attacker scores {points.destroyed} for each cache destroyed, and the defender {points.recovered} for each one recovered.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=search-and-destroy) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=search-and-destroy)."
  text:
  - "**Sweep and Clear.** There are {areas} areas to search. A search finds a cache on a {find}."
  - '**Weapon Caches.** Destroying one takes a [[double-action|Double action]] and an [[intelligence]] test, with {help.bonus} for each friend within {help.range}".'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
  - {title: "Uprising rewards in the Damnation phase, in place of credits", from: damnation, columns: {For: "{to}", Meat: "{meat}", Scavenging rolls: "{scavenging}"}}
