format: 1
page: house-rules/rules
defaults:
  editions: [n18, n23]
entries:
- id: goonhammer-uprising-scenarios
  name: Goonhammer's Uprising scenarios
  aliases: [Goonhammer scenario table]
  sets: [goonhammer]
  source: {confidence: one-source}
  summary: Replaces the Uprising scenario table with three groups of three scenarios, and a result on which the lower-ranked player picks.
  changes:
    uprising-scenario:
      summary: Roll 2D6 for a group of scenarios, and play one of them.
      dice: 2D6
      rows:
        2-5: {name: Disruption, text: "[[{scenarios:or}]]", values: {scenarios: [meat-harvest, blood-rites, search-and-destroy]}}
        6-7: {name: Destruction, text: "[[{scenarios:or}]]", values: {scenarios: [takeover, sabotage-scenario, border-dispute]}}
        8-9: {name: Death Match, text: "[[{scenarios:or}]]", values: {scenarios: [stand-off-scenario, the-trap, ambush-scenario]}}
        10-12:
          name: Underdog
          text: The lower-ranked player picks the scenario and their role in it.
          values: {attacker: As the lower-ranked player chooses.}

- id: gauntlet-no-infiltrate
  name: No Infiltrate in The Gauntlet
  sets: [community]
  source: {confidence: one-source}
  summary: If any player asks, [[infiltrate]] gives moves before round 1 of [[the-gauntlet]] in place of its usual effect.
  changes:
    the-gauntlet:
      values: {infiltrate_moves: 1 or 2}
      add: If any player asks, a fighter with [[infiltrate]] makes {infiltrate_moves} moves before round 1 in place of using the skill.
