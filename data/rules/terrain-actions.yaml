format: 1
title: Terrain actions
order: 55
defaults:
  kind: action
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: fighter-terrain-actions
  name: Terrain actions
  kind: rule
  summary: An [[active]] fighter can use these on a ductway, door, terminal, loot casket or vehicle within {range}".
  details:
    Ductways: "[[crawl-through-ductway]], [[fire-through-ductway]]"
    Doors: "[[operate-door]], [[access-terminal]], [[force-door]]"
    Loot caskets: "[[smash-open-loot-casket]], [[bypass-loot-casket-lock]], [[carry-loot-casket]]"
    Vehicles: "[[reload-vehicle-weapon]]"
  values: {range: 1}
- id: crawl-through-ductway
  name: Crawl Through Ductway
  summary: Pass through a [[ductways|ductway]] within {range}".
  values: {type: double-action, status: [active], range: 1}
- id: crawl-through-ductway
  name: Crawl Through Ductway
  editions: [n26]
  source:
    book: n26-rules
    missing: ["Who may use it, and its full effect."]
  summary: A Double action. The 2026 rulebook has its effect.
  values: {type: double-action}
- id: fire-through-ductway
  name: Fire Through Ductway
  summary: Shoot through a [[ductways|ductway]] within {range}", hitting on {hit}.
  values: {type: basic-action, status: [active], range: 1, hit: 5+}
- id: operate-door
  name: Operate Door
  aliases: [open door, close door]
  summary: Open or close a [[doors|door]] within {range}".
  values: {type: simple-action, status: [active], range: 1}
- id: access-terminal
  name: Access Terminal
  aliases: [hack door, door terminal]
  summary: Take an [[intelligence]] test at {modifier} to use a terminal within {range}" and unlock its [[doors|door]].
  values: {type: basic-action, status: [active], range: 1, modifier: -2}
- id: force-door
  name: Force Door
  aliases: [break down door]
  summary: To force a locked [[doors|door]] within {range}", roll {dice} + [[strength]], adding {each_helper} for each helper. You need {need} or more.
  values: {type: basic-action, status: [active], range: 1, dice: D6, need: 9, each_helper: 2}
- id: smash-open-loot-casket
  name: Smash Open Loot Casket
  summary: To open a [[loot-casket]] within {range}", roll {dice} + [[strength]]. You need {need} or more.
  text: Smashing it lowers the roll for what is inside.
  values: {type: basic-action, status: [active], range: 1, dice: D6, need: 6}
- id: bypass-loot-casket-lock
  name: Bypass Loot Casket Lock
  aliases: [pick lock]
  summary: Pass an [[intelligence]] test to open a [[loot-casket]] within {range}".
  values: {type: basic-action, status: [active], range: 1}
- id: carry-loot-casket
  name: Carry Loot Casket
  summary: Move up to the fighter's [[movement-characteristic]] with a [[loot-casket]] that was within {range}".
  values: {type: simple-action, status: [active], range: 1}
- id: reload-vehicle-weapon
  name: Reload Vehicle Weapon
  summary: A fighter takes an Ammo test to reload a weapon on a vehicle within {range}".
  values: {type: simple-action, status: [active], range: 1}
