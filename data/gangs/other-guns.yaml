format: 1
title: Other basic weapons and pistols
page: armoury/other-guns
order: 200
intro: The gangs' lists sell these, but for most of them our sources give only a name and a price.
defaults:
  kind: weapon
  editions: [n18, n23]
  source: {book: n18-rules, confidence: one-source, missing: [Its stat line and rules.]}
entries:
- id: cawdor-charger-autogun
  name: Cawdor charger/autogun
  summary: A basic weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Basic, slots: 2, gangs: [cawdor]}

- id: cawdor-charger-blunderbuss
  name: Cawdor charger/blunderbuss
  summary: A basic weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Basic, slots: 2, gangs: [cawdor]}

- id: cawdor-charger-flamer
  name: Cawdor charger/flamer
  summary: A basic weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Basic, slots: 2, gangs: [cawdor]}

- id: las-carbine
  name: Las carbine
  summary: A basic weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Basic, slots: 1, gangs: [van-saar]}

- id: lasgun-with-hotshot-las-pack
  name: Lasgun with hotshot las pack
  summary: A basic weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Basic, slots: 1, gangs: [escher]}

- id: polearm-blunderbuss
  name: Polearm/blunderbuss
  aliases: [blunderpole]
  summary: A basic weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Basic, slots: 2, gangs: [cawdor]}

- id: polearm-reclaimed-autogun
  name: Polearm/reclaimed autogun
  summary: A basic weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Basic, slots: 1, gangs: [cawdor]}

- id: stub-cannon
  name: Stub cannon
  summary: A basic weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Basic, slots: 1, gangs: [goliath]}

- id: suppression-laser
  name: Suppression laser
  summary: A basic weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Basic, slots: 1, gangs: [van-saar]}

- id: throwing-knives
  name: Throwing knives
  summary: A basic weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Basic, slots: 1, gangs: [delaque, escher]}

- id: wyld-bow
  name: Wyld bow
  summary: A basic weapon that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Basic, slots: 1, gangs: [escher]}

- id: combi-pistol-bolt-pistol-hand-flamer
  name: Combi-pistol (bolt pistol/hand flamer)
  summary: A pistol that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Pistol, slots: 1, gangs: [goliath]}

- id: combi-pistol-bolt-pistol-needle-pistol
  name: Combi-pistol (bolt pistol/needle pistol)
  summary: A pistol that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Pistol, slots: 1, gangs: [escher]}

- id: combi-pistol-bolt-pistol-plasma-pistol
  name: Combi-pistol (bolt pistol/plasma pistol)
  summary: A pistol that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Pistol, slots: 1, gangs: [goliath]}

- id: combi-pistol-laspistol-meltagun
  name: Combi-pistol (laspistol/meltagun)
  summary: A pistol that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Pistol, slots: 1, gangs: [van-saar]}

- id: combi-pistol-laspistol-plasma-gun
  name: Combi-pistol (laspistol/plasma gun)
  summary: A pistol that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Pistol, slots: 1, gangs: [van-saar]}

- id: combi-pistol-stub-gun-plasma-pistol
  name: Combi-pistol (stub gun/plasma pistol)
  summary: A pistol that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Pistol, slots: 1, gangs: [goliath]}

- id: flechette-pistol
  name: Flechette pistol
  summary: A pistol that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Pistol, slots: 1, gangs: [delaque]}

- id: grav-pistol
  name: Grav pistol
  summary: A pistol that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Pistol, slots: 1, gangs: [delaque]}

- id: hand-crossbow
  name: Hand crossbow
  summary: A pistol that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Pistol, slots: 1, gangs: [cawdor]}

- id: las-sub-carbine
  name: Las sub-carbine
  summary: A pistol that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Pistol, slots: 1, gangs: [van-saar]}

- id: laspistol-with-hotshot-las-pack
  name: Laspistol with hotshot las pack
  summary: A pistol that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Pistol, slots: 1, gangs: [escher]}

- id: needle-pistol
  name: Needle pistol
  source: {missing: [], doubts: [This line is from the 2023 armoury; the gang's own book may differ.]}
  summary: A quiet toxin pistol, accurate at short range. Sold to [[{gangs:and}]] gangs.
  values: {type: Pistol, slots: 1, gangs: [escher]}
  profiles:
  - stats: {Short: 4", Long: 9", Acc S: +2, Acc L: 0, Str: –, AP: -1, Dmg: –, Ammo: 6+}
    traits: [scarce, sidearm, silent, toxin]

- id: reclaimed-autopistol
  name: Reclaimed autopistol
  source: {missing: [], doubts: [This line is from the 2023 armoury; the gang's own book may differ.]}
  summary: A cheaper [[autopistol]] with a worse Ammo value. Sold to [[{gangs:and}]] gangs.
  values: {type: Pistol, slots: 1, gangs: [cawdor]}
  profiles:
  - stats: {Short: 4", Long: 12", Acc S: +1, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 5+}
    traits: [rapid-fire (1), sidearm]

- id: web-pistol
  name: Web pistol
  summary: A pistol that [[{gangs:and}]] gangs can buy. The gang's own book has its stat line.
  values: {type: Pistol, slots: 1, gangs: [delaque]}
