format: 1
title: Other special and heavy weapons
page: armoury/other-special-weapons
order: 201
intro: The gangs' lists sell these, but our sources give only their names and prices.
defaults:
  kind: weapon
  editions: [n18, n23]
  source: {book: n18-rules, confidence: one-source, missing: [Its stat line and rules.]}
entries:
- id: combi-weapon-autogun-flamer
  name: Combi-weapon (autogun/flamer)
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 1, gangs: [cawdor]}

- id: combi-weapon-bolter-flamer
  name: Combi-weapon (bolter/flamer)
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 1, gangs: [escher, goliath]}

- id: combi-weapon-bolter-grenade-launcher
  name: Combi-weapon (bolter/grenade launcher)
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 1, gangs: [goliath, orlock]}

- id: combi-weapon-bolter-melta
  name: Combi-weapon (bolter/melta)
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 1, gangs: [escher, goliath, orlock]}

- id: combi-weapon-bolter-needler
  name: Combi-weapon (bolter/needler)
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 1, gangs: [escher]}

- id: combi-weapon-bolter-plasma
  name: Combi-weapon (bolter/plasma)
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 1, gangs: [escher, goliath]}

- id: fire-pike
  name: Fire pike
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 1, gangs: [cawdor]}

- id: nightshade-chem-thrower
  name: Nightshade chem-thrower
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 1, gangs: [escher]}

- id: rad-beamer
  name: Rad beamer
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 2, gangs: [van-saar]}

- id: rad-gun
  name: Rad gun
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 1, gangs: [van-saar]}

- id: storm-welder
  name: Storm-welder
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 2, gangs: [goliath]}

- id: twin-linked-grenade-launcher
  name: Twin-linked grenade launcher
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 0, gangs: [escher]}

- id: twin-linked-plasma-gun
  name: Twin-linked plasma gun
  summary: A special weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Special, slots: 0, gangs: [escher]}

- id: heavy-crossbow
  name: Heavy crossbow
  summary: A heavy weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Heavy, slots: 2, gangs: [cawdor]}

- id: krumper-rivet-cannon
  name: Krumper rivet cannon
  summary: A heavy weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Heavy, slots: 2, gangs: [goliath]}

- id: mining-laser
  name: Mining laser
  summary: A heavy weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Heavy, slots: 2, gangs: [orlock]}

- id: rad-cannon
  name: Rad cannon
  summary: A heavy weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Heavy, slots: 2, gangs: [van-saar]}

- id: seismic-cannon
  name: Seismic cannon
  summary: A heavy weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Heavy, slots: 2, gangs: [orlock]}

- id: twin-linked-assault-grenade-launcher
  name: Twin-linked assault grenade launcher
  summary: A heavy weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Heavy, slots: 2, gangs: [goliath]}

- id: twin-linked-heavy-stubber
  name: Twin-linked heavy stubber
  summary: A heavy weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Heavy, slots: 0, gangs: [escher]}
