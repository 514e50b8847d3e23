format: 1
title: Setting up the battlefield
order: 10
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
missing:
- Ash Wastes Battlefield Conditions.
entries:
- id: battlefield-setup
  name: Battlefield set-up
  aliases: [table size, board size, terrain set-up, placing terrain, standard battlefield]
  summary: Take turns to place terrain, then obstacles, then {loot_caskets} [[loot-casket]] each. A scenario can change any of this.
  text:
  - The defender places first. With no defender, roll off.
  - Once one player passes, the other may place one more piece.
  - Loot caskets can go anywhere.
  - The size and the rest depend on where you fight, in the [[underhive-battlefield|underhive]] or the [[ash-wastes-battlefield|Ash Wastes]].
  - Then [[deployment|deploy]].
  values: {loot_caskets: 1}
- id: battlefield-setup
  name: Battlefield set-up
  editions: [n18]
  aliases: [table size, board size, terrain set-up, placing terrain, standard battlefield, Zone Mortalis, Sector Mechanicus]
  source: {book: n18-rules}
  summary: Take turns to place terrain, the defender first, then {loot_caskets} [[loot-casket]] each. Zone Mortalis also has doors, barricades and ductways.
  text:
  - With no defender, roll off for who starts. Once one player stops, the other places one more piece.
  - Roll off for who places the first loot casket. Each goes at least {casket_from_edge}" from an edge.
  - "**Sector Mechanicus and Ash Wastes** use a table of {open_size}. Place large terrain, then obstacles, then loot caskets."
  - '**Zone Mortalis** uses {zone_mortalis_sizes:or}, in {tile}" tiles that touch along at least half an edge. Place tiles and walls, then doors, barricades, ductways and loot caskets.'
  - Then [[deployment|deploy]].
  details:
    Zone Mortalis doors: "At least {doors} [[doors|doors]]; terminals are optional"
    Zone Mortalis barricades: "{barricades} [[barricades|barricades]], at most {barricades_each} placed by each player"
    Zone Mortalis ductways: "Each player may place {ductways} [[ductways|ductway]]"
  values:
    loot_caskets: 1
    casket_from_edge: 6
    open_size: 4×4 feet
    zone_mortalis_sizes: [3×3 feet, 3×4 feet]
    tile: 12
    doors: 3
    barricades: D6
    barricades_each: 3
    ductways: 1
- id: underhive-battlefield
  name: Underhive battlefield
  aliases: [underhive, Zone Mortalis, Sector Mechanicus]
  summary: Play on {smallest}×{smallest} to {largest}×{largest} feet, with no mounts. Use vehicles only if both players agree.
  text:
  - Place terrain or Zone Mortalis tiles, then obstacles and small terrain, then [[loot-casket|loot caskets]].
  - The ceiling is high, so walls can be climbed, unless you play [[tunnel-warfare]].
  - Battlefield Conditions are not used.
  values: {smallest: 3, largest: 4}
- id: tunnel-warfare
  name: Tunnel Warfare
  aliases: [low ceiling, 2D]
  summary: If both players agree, the ceiling is one wall high. Nobody can climb over walls, and there are no stairs or ladders.
- id: ash-wastes-battlefield
  name: Ash Wastes battlefield
  aliases: [ash wastes, road]
  source:
    missing: [The Battlefield Conditions.]
  summary: Play on {smallest}×{smallest} feet or more, with a road {road}" wide from edge to edge. Vehicles and mounts are allowed.
  text:
  - Place the road, then terrain, then obstacles and small terrain, then [[loot-casket|loot caskets]].
  - Battlefield Conditions are used.
  values: {smallest: 4, road: 6-8}

- id: deployment
  name: Standard deployment
  aliases: [deployment, deployment zones, deploy]
  summary: Split the battlefield into equal halves. Each gang sets up in its own, at least {from_centre}" from the centre line.
  text: The defender picks a half and deploys first. With no defender, roll off.
  values: {from_centre: 12, table: 48}
  diagrams: &halves
  - title: Deployment zones on a {table}" square table
    width: table
    height: table
    shapes:
    - {zone: [0, 0, table, table / 2 - from_centre], tone: first, label: First gang}
    - {zone: [0, table / 2 + from_centre, table, table / 2 - from_centre], tone: second, label: Second gang}
    - {line: [0, table / 2, table, table / 2]}
    - {note: [table / 4, table / 2 - 2], label: Centre line}
    - {measure: [table * 3 / 4, table / 2 - from_centre, table * 3 / 4, table / 2], label: '{from_centre}"'}
    - {measure: [table * 3 / 4, table / 2, table * 3 / 4, table / 2 + from_centre], label: '{from_centre}"'}
- id: deployment
  name: Standard deployment
  editions: [n18]
  aliases: [deployment, deployment zones, deploy]
  source: {book: n18-rules}
  summary: On an open table, each gang sets up in its own half, at least {from_centre}" from the centre line. Zone Mortalis uses tiles or edges.
  text:
  - The defender goes first. With no defender, roll off.
  - '**Zone Mortalis.** The first gang sets up on one tile, or within {first_edge}" of an edge.'
  - The second sets up on one tile with a tile between the gangs, or within {second_edge}" of the opposite edge.
  - A walled-off area can be used only if it has a [[ductways|ductway]].
  values: {from_centre: 12, table: 48, first_edge: 3, second_edge: 2}
  diagrams: *halves

- id: loot-casket
  name: Loot casket
  kind: table
  aliases: [loot crate, loot box, loot, chest]
  source:
    missing: [What an Ammo Cache does.]
  summary: Roll for what is inside when a fighter [[bypass-loot-casket-lock|bypasses its lock]] or [[smash-open-loot-casket|smashes it open]].
  text: A fighter can also [[carry-loot-casket|carry it]].
  dice: D6
  modifiers: &smashed
    smashed: {name: Smashed open, value: -1}
  rows:
    1: &trap {name: Dangerous Goods, text: "The casket becomes a [[frag-trap]]."}
    2-3: {name: Nothing Much, text: "It holds {credits} credits.", roll: {credits: D6}, aliases: [Nothing Useful]}
    4-6: &cache {name: Ammo Cache, text: The casket becomes an Ammo Cache.}
- id: loot-casket
  name: Loot casket
  kind: table
  editions: [n18]
  aliases: [loot crate, loot box, loot, chest]
  source:
    book: n18-rules
    missing: [What an Ammo Cache does.]
  summary: Roll for what is inside when a fighter [[bypass-loot-casket-lock|bypasses its lock]] or [[smash-open-loot-casket|smashes it open]].
  dice: D6
  modifiers: *smashed
  rows:
    1: *trap
    2-3: {name: Nothing Useful, text: "It holds {credits} credits.", roll: {credits: D6}, aliases: [Nothing Much]}
    4-6: *cache
