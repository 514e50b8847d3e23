format: 1
title: Scenario generator
order: 30
defaults:
  editions: [n26]
  source:
    book: n26-rules
    confidence: one-source
    missing: [What each result does. Our sources give only the names.]
entries:
- id: scenario-generator
  name: Scenario generator
  aliases: [Random scenario, Mission generator]
  summary: "Build a scenario with one roll on each of these tables: [[{tables:and}]]."
  text: "[[battle-setup]] rolls them together."
  values:
    tables: [scenario-deployment, scenario-objective, scenario-side-job, scenario-crew]

- id: scenario-deployment
  name: Scenario deployment
  summary: Roll D6 for the deployment of a generated scenario.
  dice: D6
  rows:
    1: {name: Sniping Range}
    2: {name: Face Off}
    3: {name: Stand Off}
    4: {name: Ambush}
    5: {name: Free For All}
    6: {name: Chance Encounter}

- id: scenario-objective
  name: Scenario objective
  summary: Roll D6 for the objective of a generated scenario.
  dice: D6
  rows:
    1: {name: King of the Hive}
    2: {name: Turf War}
    3: {name: Tunnel Clash}
    4: {name: Object Lesson}
    5: {name: Flank 'em}
    6: {name: Burn Them Out}

- id: scenario-side-job
  name: Scenario side job
  summary: Roll D6 for the side job of a generated scenario.
  dice: D6
  rows:
    1: {name: Stitch 'em Up}
    2: {name: The Package}
    3: {name: Settle a Score}
    4: {name: Crippling Strike}
    5: {name: Spread Unrest}
    6: {name: Protect the Future}

- id: scenario-crew
  name: Scenario crew
  summary: Roll D6 for the crews of a generated scenario.
  dice: D6
  rows:
    1: {name: Escalating Engagement}
    2: {name: Hold Nothing Back!}
    3: {name: Patrol}
    4: {name: Surprise Attack}
    5: {name: Strike Force}
    6: {name: Scouting Force}
