format: 1
title: Scenario tables
order: 10
intro: Each campaign rolls for its next scenario on a table of its own. [[battle-setup]] rolls these and the rest of the set-up.
kinds:
  scenario-table: {name: Scenario table, plural: Scenario tables}
defaults:
  kind: scenario-table
  editions: [n18, n23]
  source: {confidence: one-source}
entries:
# Battle set-up offers a row's `scenarios`, takes its `by_phase`, or else offers every scenario.
- id: dominion
  name: Dominion scenarios
  aliases: [Dominion campaign, Dominion scenario table, Core scenario table]
  editions: [n23]
  source: {book: core-2023}
  summary: Roll 2D6 for the scenario of a Dominion campaign battle. The challenger attacks.
  values: {campaign: Dominion, attacker: The challenger.}
  dice: 2D6
  rows:
    2-3: The player with more territories picks any scenario. Roll off on a tie.
    4-5: {text: "[[{scenarios:or}]]", values: {scenarios: [border-dispute, fuel-hunt]}}
    6-7: {text: "[[{scenarios:or}]]", values: {scenarios: [smash-and-grab, settlement-raid-core]}}
    8-9: {text: "[[{scenarios:or}]]", values: {scenarios: [the-trap, cargo-run]}}
    10-12: The player with fewer territories picks any scenario. Roll off on a tie.
- id: dominion
  name: Dominion scenarios
  aliases: [Dominion campaign, Dominion scenario table]
  editions: [n18]
  source: {book: n18-rules}
  summary: Roll 2D6 for the scenario of a Dominion campaign battle.
  values: {campaign: Dominion}
  dice: 2D6
  rows:
    2-3: The player with more territories picks any scenario. Roll off on a tie.
    4-5: {text: "[[{scenarios:or}]]", values: {scenarios: [border-dispute, marauders]}}
    6-7: {text: "[[{scenarios:or}]]", values: {scenarios: [stand-off-scenario, tunnel-skirmish]}}
    8-9: {text: "[[{scenarios:or}]]", values: {scenarios: [sabotage-scenario, sneak-attack]}}
    10-12: The player with fewer territories picks any scenario. Roll off on a tie.

- id: uprising-scenario
  name: Uprising scenarios
  aliases: [Uprising scenario table, Dark Uprising scenario table]
  editions: [n23]
  source:
    book: apocrypha-2024
    doubts: [Our source spells the second choice on 4-5 "Scaveng"; it is read here as Scavenge.]
    missing: [Who picks if both gangs are on the side that holds Ascendancy or neither is.]
  summary: Roll 2D6 for the scenario of an Uprising campaign battle. Where there is a choice, the side that holds [[ascendancy]] makes it.
  values: {campaign: Uprising, phases: [Insurrection, Damnation]}
  dice: 2D6
  rows:
    2-3: The side that holds [[ascendancy]] picks any scenario.
    4-5: {text: "[[{scenarios:or}]]", values: {scenarios: [meat-harvest, scavenge-scenario]}}
    6-7: {text: "[[{scenarios:or}]]", values: {scenarios: [hit-and-run-scenario, show-of-force]}}
    8-9: {text: "[[{scenarios:or}]]", values: {scenarios: [search-and-destroy]}}
    10-12: The side that holds [[ascendancy]] picks any scenario.

- id: law-and-misrule
  name: Law and Misrule scenarios
  aliases: [Law and Misrule campaign, Law and Misrule scenario table]
  source: {book: book-of-judgement}
  summary: Roll 2D6 for the scenario of a Law and Misrule campaign battle.
  values: {campaign: Law and Misrule}
  dice: 2D6
  rows:
    2-3: The player with more rackets picks any scenario. Roll off on a tie.
    4-5: {text: "[[{scenarios:or}]]", values: {scenarios: [looters, the-trap]}}
    6-7: {text: "[[{scenarios:or}]]", values: {scenarios: [ambush-scenario, marauders]}}
    8-9: {text: "[[{scenarios:or}]]", values: {scenarios: [border-dispute, smash-and-grab]}}
    10-12: The player with fewer rackets picks any scenario. Roll off on a tie.

- id: outlander
  name: Outlander scenarios
  aliases: [Outlander campaign, Outlander scenario table, Outcast campaign, Materials]
  source:
    book: book-of-the-outcast
    doubts:
    - Our sources do not say whether materials come on top of a scenario's credits (shown) or in place of them.
  summary: Roll 2D6 for the scenario of an Outlander campaign battle. The result depends on the campaign's phase.
  text: These scenarios also pay in materials (Power, Salvage and Sustenance). Multiply those by {materials_factor.Development} in the Development phase.
  values: {campaign: Outlander, phases: [Development, Expansion], materials_factor: {Development: 2, Expansion: 1}}
  dice: 2D6
  rows:
    2-3: The player with more structures picks any scenario. Roll off on a tie.
    4-5:
      text: "Development phase: [[{by_phase.Development}]]. Expansion phase: [[{by_phase.Expansion}]]."
      values: {by_phase: {Development: gunk-tank-scenario, Expansion: settlement-raid-outcast}}
    6-7:
      text: "Development phase: [[{by_phase.Development}]]. Expansion phase: [[{by_phase.Expansion}]]."
      values: {by_phase: {Development: mining-expedition, Expansion: market-mayhem}}
    8-9:
      text: "Development phase: [[{by_phase.Development}]]. Expansion phase: [[{by_phase.Expansion}]]."
      values: {by_phase: {Development: the-big-score, Expansion: stealth-attack}}
    10-12: The player with fewer structures picks any scenario. Roll off on a tie.

- id: ash-wastes-near
  name: Near Wastes scenarios
  aliases: [Ash Wastes campaign, Ash Wastes scenario table, Near Wastes]
  source:
    book: ash-wastes-rulebook
    doubts:
    - Two scenarios are named Settlement Raid. For a roll of 3, one source points to the 2023 core book's (shown) and another to the Book of the Outcast's.
    - The name on a roll of 5 is spelt as on the scenario's own page.
  summary: Roll D6 for the scenario of an Ash Wastes campaign battle in the Near Wastes.
  values: {campaign: Ash Wastes}
  dice: D6
  rows:
    1: The player with more road sections picks any scenario. Roll off on a tie.
    2: {text: "[[{scenarios:or}]]", values: {scenarios: [looters]}}
    3: {text: "[[{scenarios:or}]]", values: {scenarios: [settlement-raid-core]}}
    4: {text: "[[{scenarios:or}]]", values: {scenarios: [settlement-showdown]}}
    5: {text: "[[{scenarios:or}]]", values: {scenarios: [bone-road-death-race]}}
    6: The player with fewer road sections picks any scenario. Roll off on a tie.

- id: ash-wastes-deep
  name: Deep Wastes scenarios
  aliases: [Deep Wastes]
  source: {book: ash-wastes-rulebook}
  summary: Roll D6 for the scenario of an Ash Wastes campaign battle in the Deep Wastes.
  values: {campaign: Ash Wastes}
  dice: D6
  rows:
    1: The player with more road sections picks any scenario. Roll off on a tie.
    2: {text: "[[{scenarios:or}]]", values: {scenarios: [fuel-hunt]}}
    3: {text: "[[{scenarios:or}]]", values: {scenarios: [breakdown]}}
    4: {text: "[[{scenarios:or}]]", values: {scenarios: [rescue-mission]}}
    5: {text: "[[{scenarios:or}]]", values: {scenarios: [cargo-run]}}
    6: The player with fewer road sections picks any scenario. Roll off on a tie.

- id: ash-wastes-wild
  name: Wild Wastes scenarios
  aliases: [Wild Wastes]
  source: {book: ash-wastes-rulebook}
  summary: Roll D6 for the scenario of an Ash Wastes campaign battle in the Wild Wastes.
  values: {campaign: Ash Wastes}
  dice: D6
  rows:
    1: The player with more road sections picks any scenario. Roll off on a tie.
    2: {text: "[[{scenarios:or}]]", values: {scenarios: [the-beast]}}
    3: {text: "[[{scenarios:or}]]", values: {scenarios: [incoming-storm]}}
    4: {text: "[[{scenarios:or}]]", values: {scenarios: [ambush-scenario]}}
    5: {text: "[[{scenarios:or}]]", values: {scenarios: [wasteland-encounter]}}
    6: The player with fewer road sections picks any scenario. Roll off on a tie.
missing:
- A scenario table for play outside a campaign. The table in the 2023 core book is the Dominion one.
- A second, independent source for any of these tables.
- The tables of the Succession and Underhells campaigns.
- The campaign tables of the 2026 edition.
