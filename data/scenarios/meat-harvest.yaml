format: 1
title: Meat Harvest
defaults:
  editions: [n18, n23]
  source: {book: dark-uprising, confidence: one-source}
entries:
- id: meat-harvest
  name: Meat Harvest
  kind: scenario
  source:
    doubts:
    - Our source gives Salvation for the Worthy only an action, a test and two distances. That a pass draws a nearby dweller closer is our reading.
    missing:
    - How a dweller is saved.
    - When dwellers flee and when they wander.
    - Whether a dweller taken Out of Action by a shot counts as harvested.
    - The special rules in full. Our sources give only their figures.
    - The versions printed in The Book of Ruin and Apocrypha Necromunda (2024).
  summary: The attacker harvests hive dwellers, while the defender tries to save them.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Uprising]
    attacker: The player who picked the scenario (in the 2024 printing, the challenger); failing that, roll off. If only one gang is a Chaos gang, it attacks.
    crews:
      each: {drawn: D3+2, reinforcements: {count: 1, from: round 2}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    dwellers: 12
    points: {harvested: 1, saved: 2}
    harvest: {melee: 3+, ranged: 5+, flee: D6, wander: 2D6}
    salvation: {range: 8, move: 2D6}
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      harvested: {to: "Attacker, per dweller harvested", count: "How many dwellers were harvested?", limit: dwellers, credits: D3x10}
      saved: {to: "Defender, per dweller saved", count: "How many dwellers were saved?", limit: dwellers, credits: D6x10}
      winner: {to: Winner, when: [win], reputation: D3}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
    damnation:
      casualties: {to: "Each gang, per enemy taken Out of Action", meat: 1}
      harvested: {to: "Attacker, per dweller harvested", meat: 1}
      saved: {to: "Defender, per dweller saved", scavenging: 1}
      winner: {to: Winner, when: [win], scavenging: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out {dwellers} hive dwellers."
    Attacker: "{attacker}"
    Crews: Each gang draws {crews.each.drawn} at random. Each gang is [[reinforcements|reinforced]] by {crews.each.reinforcements.count} each End phase from {crews.each.reinforcements.from}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left, or no hive dwellers remain.
    Victory: Most points wins. A tie goes to the side that holds [[ascendancy]]; failing that, it is a draw. The attacker scores {points.harvested} for each dweller harvested, and the defender {points.saved} for each one saved.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=meat-harvest) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=meat-harvest)."
  text:
  - '**A Bloody Harvest.** A close combat attack harvests a dweller on a {harvest.melee}. A ranged attack takes one [[out-of-action]] on a {harvest.ranged}. Dwellers flee {harvest.flee}" and wander {harvest.wander}".'
  - '**Salvation for the Worthy** is a [[basic-action|Basic action]]. Pass a [[leadership-characteristic|Leadership]] test to draw a dweller within {salvation.range}" closer by {salvation.move}".'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
  - {title: "Uprising rewards in the Damnation phase, in place of credits", from: damnation, columns: {For: "{to}", Meat: "{meat}", Scavenging rolls: "{scavenging}"}}
