format: 1
title: Other close combat weapons
page: armoury/other-close-combat-weapons
order: 202
intro: The gangs' lists sell these, but our sources give only their names and prices.
defaults:
  kind: weapon
  editions: [n18, n23]
  source: {book: n18-rules, confidence: one-source, missing: [Its stat line and rules.]}
entries:
- id: arc-hammer
  name: Arc hammer
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 2, gangs: [orlock]}

- id: brute-cleaver
  name: Brute cleaver
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [goliath]}

- id: digi-laser
  name: Digi laser
  source: {doubts: ['The lists give it 1 weapon slot, but a weapon with the Digi trait fills none; our sources do not show its traits.']}
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots_unsettled: yes, gangs: [delaque, van-saar]}

- id: eviscerator
  name: Eviscerator
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 2, gangs: [cawdor]}

- id: frag-lance
  name: Frag lance
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [cawdor]}

- id: greatsword
  name: Greatsword
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 2, gangs: [cawdor]}

- id: heavy-club
  name: Heavy club
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [cawdor]}

- id: heavy-rock-saw
  name: Heavy rock saw
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 2, gangs: [goliath]}

- id: hystrar-pattern-energy-shield
  name: Hystrar pattern energy shield
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [van-saar]}

- id: krak-lance
  name: Krak lance
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [cawdor]}

- id: las-cutter
  name: Las cutter
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [orlock]}

- id: paired-pulverisers
  name: Paired Pulverisers
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 2, gangs: [goliath]}

- id: paired-spud-jackers
  name: Paired spud-jackers
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 2, gangs: [goliath]}

- id: polearm
  name: Polearm
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 2, gangs: [cawdor]}

- id: power-hammer
  name: Power hammer
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [escher, goliath]}

- id: power-knife
  name: Power knife
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [escher, orlock, van-saar]}

- id: power-maul
  name: Power maul
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [orlock]}

- id: power-pick
  name: Power pick
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [orlock]}

- id: pulveriser-serrated-axe
  name: Pulveriser serrated axe
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [goliath]}

- id: renderizer-serrated-axe
  name: Renderizer serrated axe
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 2, gangs: [goliath]}

- id: serpents-fangs
  name: Serpent's fangs
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 2, gangs: [delaque]}

- id: servo-claw
  name: Servo claw
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [escher, goliath, orlock, van-saar]}

- id: shivver-sword
  name: Shivver sword
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [delaque]}

- id: shock-whip
  name: Shock whip
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [escher]}

- id: spider-rig
  name: Spider-rig
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 2, gangs: [van-saar]}

- id: spud-jacker
  name: Spud-jacker
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [goliath]}

- id: stun-lance
  name: Stun lance
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [cawdor]}

- id: venom-claw
  name: Venom claw
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [escher]}

- id: web-gauntlet
  name: Web gauntlet
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [delaque]}

- id: whip
  name: Whip
  summary: A close combat weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Close combat, slots: 1, gangs: [escher]}
