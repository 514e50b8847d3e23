format: 1
title: Border Dispute
defaults:
  editions: [n23]
  source: {book: core-2023, page: 204, confidence: one-source}
entries:
- id: border-dispute
  name: Border Dispute
  kind: scenario
  source:
    missing:
    - The special rules in full. Our sources give only their figures.
    - The version printed in the 2018 rulebook.
  summary: Each gang guards its own relic and tries to defile the other's, while reinforcements arrive.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Dominion, Law and Misrule]
    crews:
      each: {chosen: D3, drawn: 3, reinforcements: {count: D3, from: round 1}}
    tactics: {each: {drawn: 1, timing: every round from round 2}}
    underdog: {cards: 1, per: 100, measure: gang rating}
    relics: 2
    relic: {bonus: +2, range: 6, reach: 1}
    outcomes:
      neither: {name: Both relics are intact}
      one: {name: One relic was defiled}
      both: {name: Both relics were defiled}
    rewards:
      both_intact: {to: "Each gang, if both relics are intact", when: [neither], each_gang: yes, credits: D6x10}
      only_intact: {to: Gang with the only intact relic, when: [one], credits: D6x10, reputation: D3}
      only_defiled: {to: Gang with the only defiled relic, when: [one], credits: D3x10, reputation: -D3}
      both_defiled: {to: "Each gang, if both relics are defiled", when: [both], each_gang: yes, credits: D3x10}
      defiler: {to: Fighter who defiled a relic, when: [one, both], fighters: "How many fighters defiled a relic?", limit: relics, xp: D3}
      winning_leader: {to: Winner's Leader, when: [neither, one], check: "Did either gang win?", xp: D3}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out {relics} gang relics."
    Attacker: Neither gang.
    Crews: Each gang chooses {crews.each.chosen}, then draws {crews.each.drawn} at random. Each gang is [[reinforcements|reinforced]] by {crews.each.reinforcements.count} each End phase from {crews.each.reinforcements.from}.
    Tactics: Each gang draws {tactics.each.drawn} at random {tactics.each.timing}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: The gang that holds the battlefield wins if its own relic is intact. Anything else is a draw. A gang that [[bottle|bottles]] by choice and flees loses.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=border-dispute) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=border-dispute)."
  text:
  - '**Gang Relics.** A [[gang-relic|relic]] gives {relic.bonus} to [[cool]] and [[leadership-characteristic|Leadership]] within {relic.range}".'
  - '**[[defile-relic|Defile the Relic]]** is a [[double-action|Double action]], made within {relic.reach}" of the enemy relic.'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
