format: 1
title: Hit & Run
defaults:
  editions: [n18, n23]
  source: {book: book-of-ruin, confidence: one-source}
entries:
- id: hit-and-run-scenario
  name: Hit & Run
  kind: scenario
  source:
    doubts:
    - That Butcher & Bolt needs an unseen attacker with no enemy near, and that a passed foreboding test gives the free action, are our readings of brief notes.
    missing:
    - What Butcher & Bolt does.
    - When a defender may test for foreboding, and whose cover and distance modify the test.
    - The special rules in full. Our sources give only their figures.
    - The versions printed in Dark Uprising and Apocrypha Necromunda (2024).
  summary: Both gangs score for enemies taken Out of Action, and most for the Leader.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Uprising]
    attacker: The player who picked the scenario (in the 2024 printing, the challenger); failing that, roll off.
    crews: {attacker: {chosen: D3+7}, defender: {drawn: D3+7}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    points: {enemy: 1, leader: 2}
    clear: 6
    foreboding: {partial_cover: -1, full_cover: -2, far: -2, range: 12, actions: 1}
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      casualties: {to: "Attacker, per enemy taken Out of Action", count: "How many defenders went Out of Action?", credits: D6x10}
      winner: {to: Winner, when: [win], reputation: D3}
      leader_taken: {to: Fighter who took down the enemy Leader, xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
    damnation:
      casualties: {to: "Each gang, per enemy taken Out of Action", meat: 1}
      winner: {to: Winner, when: [win], scavenging: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: Most points wins. A tie goes to the side that holds [[ascendancy]]; failing that, it is a draw.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=hit-and-run-scenario) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=hit-and-run-scenario)."
  text:
  - "**Make Them Pay.** Score {points.enemy} point for each enemy taken [[out-of-action]], and {points.leader} more for the Leader."
  - '**Butcher & Bolt** is a [[double-action|Double action]] with an [[intelligence]] test, for an attacker who is unseen and has no enemy within {clear}".'
  - '**I Have a Sense of Foreboding.** A defender who passes an Intelligence test gets {foreboding.actions} free action. The test takes {foreboding.partial_cover} for partial cover, {foreboding.full_cover} for full cover and {foreboding.far} beyond {foreboding.range}".'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
  - {title: "Uprising rewards in the Damnation phase, in place of credits", from: damnation, columns: {For: "{to}", Meat: "{meat}", Scavenging rolls: "{scavenging}"}}
