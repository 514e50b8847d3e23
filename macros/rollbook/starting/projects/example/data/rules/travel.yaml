# yaml-language-server: $schema=../../rollbook.schema.json
# Each file under data/ becomes a page, and each entry can be searched for and linked to.
format: 1
title: Travel
entries:

# A rule. Its numbers stand in `values`, so that a house rule can change them.
- name: Lantern oil
  aliases: [fuel]
  summary: A courier sets out with {flasks} flasks, and burns one on each [[marsh-crossing]].
  text: With no oil left, roll each crossing twice and take the lower result.
  values: {flasks: 4}

# A table. Its rows cover each total of the dice once.
# Inside { }, put quotes round text that holds a comma or brackets.
- name: Marsh crossing
  summary: Roll once for each stretch of marsh.
  dice: d20
  modifiers:
    guide: {name: A local guide, value: +2}
    night: {name: At night, value: -3}
  rows:
    1-3: {name: Sunk to the waist, text: "Lose {lost} of your flasks.", roll: {lost: d4}}
    4-9: {name: Going in circles, text: "Burn an extra flask of [[lantern-oil]]."}
    10-15: {name: Firm ground, text: Cross safely.}
    16-18: {name: Ferry, text: Agree a fare., then: ferry-fare}
    19+: {name: Lost satchel, text: Look inside., then: satchel-contents}

# On a d100, 00 means 100.
- name: Satchel contents
  dice: d100
  rows:
    01-40: {name: Wet letters, text: Worth nothing.}
    41-75: {name: Loose change, text: Take 2d6 pennies.}
    76-99: {name: Full flask, text: "Gain a flask of [[lantern-oil]]."}
    00: {name: Map of the causeway, text: "Skip your next [[marsh-crossing]]."}

# A die with named faces. Its symbol lets you write 4dF.
- name: Fate die
  symbol: F
  summary: Roll four and add them, for a total from -4 to +4.
  faces:
  - {name: Minus, count: 2, value: -1}
  - {name: Blank, count: 2, value: 0}
  - {name: Plus, count: 2, value: +1}

- name: Ferry fare
  dice: 4dF
  rows:
    -2 or less: {name: Double fare, text: Pay 6 pennies.}
    -1 to 1: {name: Usual fare, text: Pay 3 pennies.}
    2+: {name: Free ride, text: Pay nothing.}
