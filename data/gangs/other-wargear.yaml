format: 1
title: Other grenades, armour and upgrades
page: armoury/other-wargear
order: 203
intro: The gangs' lists sell these, but our sources give only their names and prices.
kinds:
  upgrade: {name: Upgrade, plural: Upgrades}
defaults:
  kind: weapon
  editions: [n18, n23]
  source: {book: n18-rules, confidence: one-source, missing: [Its stat line and rules.]}
entries:
- id: demo-charge
  name: Demo charge
  summary: A grenade that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Grenade, gangs: [orlock]}

- id: melta-bomb
  name: Melta bomb
  summary: A grenade that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Grenade, gangs: [goliath, orlock]}

- id: plasma-grenade
  name: Plasma grenade
  summary: A grenade that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Grenade, gangs: [van-saar]}

- id: rad-grenade
  name: Rad grenade
  summary: A grenade that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Grenade, gangs: [van-saar]}

- id: scare-gas-grenade
  name: Scare gas grenade
  summary: A grenade that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Grenade, gangs: [delaque, escher, orlock]}

- id: hexagrammic-fetish
  name: Hexagrammic fetish
  kind: armour
  summary: Armour that [[{gangs:and}]] gangs can buy. The gang's own book has its rules.
  values: {gangs: [cawdor]}

- id: incombustible-hauberk
  name: Incombustible hauberk
  kind: armour
  summary: Armour that [[{gangs:and}]] gangs can buy. The gang's own book has its rules.
  values: {gangs: [cawdor]}

- id: gaseous-eruption
  name: Gaseous eruption
  kind: upgrade
  summary: An option for the [[khimerix]]. The gang's own book has its stat line.

- id: mutated-fists-and-bone-spurs
  name: Mutated fists & bone spurs
  kind: upgrade
  summary: An option for the [[zerker]]. The gang's own book has its stat line.

- id: razor-sharp-talons
  name: Razor-sharp talons
  kind: upgrade
  summary: An option for the [[khimerix]]. The gang's own book has its stat line.

- id: emperors-wrath
  name: Emperor's wrath
  kind: upgrade
  summary: An upgrade that some gangs can buy for the [[{weapons:or}]]. The gang's own book has its rules.
  values: {weapons: [polearm-blunderbuss]}

- id: executioner
  name: Executioner
  kind: upgrade
  summary: An upgrade that some gangs can buy for the [[{weapons:or}]]. The gang's own book has its rules.
  values: {weapons: [shotgun]}

- id: exterminator
  name: Exterminator
  kind: upgrade
  summary: An upgrade that some gangs can buy for the [[{weapons:or}]]. The gang's own book has its rules.
  values: {weapons: [autogun, shotgun, chainaxe, two-handed-axe, two-handed-hammer]}

- id: focusing-crystal
  name: Focusing crystal
  kind: upgrade
  summary: An upgrade that some gangs can buy for the [[{weapons:or}]]. The gang's own book has its rules.
  values: {weapons: [lasgun, las-carbine, suppression-laser, laspistol, las-sub-carbine]}

- id: inferno
  name: Inferno
  kind: upgrade
  summary: An upgrade that some gangs can buy for the [[{weapons:or}]]. The gang's own book has its rules.
  values: {weapons: [shotgun]}

- id: retributor
  name: Retributor
  kind: upgrade
  summary: An upgrade that some gangs can buy for the [[{weapons:or}]]. The gang's own book has its rules.
  values: {weapons: [shotgun]}

- id: escher-cutter
  name: Escher Cutter
  kind: upgrade
  summary: A mount on the [[escher-equipment]], paid for on top of the twin-linked weapon that it carries. Its rider is [[mounted]].
  values:
    checks:
      weapon:
        each: yes
        let:
          cutters: count(i for i in member.items if i.id == "escher-cutter")
          weapons: count(i for i in member.items if i.section == "mount_weapons")
        need: weapons == cutters
        say: Our sources price a Cutter only together with one of its weapons.
        unsettled: yes
