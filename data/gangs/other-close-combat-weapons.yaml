format: 1
title: Other close combat weapons
page: armoury/other-close-combat-weapons
order: 202
intro: The gangs' lists sell these, but for most of them our sources give only a name and a price.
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
  source: {missing: [], doubts: [This line is from the 2023 armoury; the gang's own book may differ.]}
  summary: A weak extra attack that fills no weapon slot. Sold to [[{gangs:and}]] gangs.
  values: {type: Close combat, slots: 0, gangs: [delaque, van-saar]}
  profiles:
  - stats: {Short: E, Long: 3", Acc S: 0, Acc L: 0, Str: 1, AP: 0, Dmg: 1, Ammo: 6+}
    traits: [digi, melee, versatile]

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
  source: {missing: [], doubts: [Our source's line lacks the Melee trait., This line is from the 2023 armoury; the gang's own book may differ.]}
  summary: A shock weapon that reaches beyond base contact. Sold to [[{gangs:and}]] gangs.
  values: {type: Close combat, slots: 1, gangs: [escher]}
  profiles:
  - stats: {Short: E, Long: 3", Acc S: -1, Acc L: 0, Str: S+1, AP: 0, Dmg: 1, Ammo: –}
    traits: [shock, versatile]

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
