format: 1
title: Terrain
order: 20
kinds:
  terrain: {name: Terrain, plural: Terrain}
defaults:
  kind: terrain
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: terrain
  name: Terrain
  kind: rule
  aliases: [scenery, terrain types]
  summary: Give each piece its type when you [[battlefield-setup|set up the battlefield]].
  details:
    Slows or harms: "[[difficult-terrain]], [[dangerous-terrain]]"
    Can be crossed: "[[obstacles]], [[structures]], [[barricades]]"
    Blocks the way: "[[impassable-terrain]], [[solid-terrain]], [[walls]]"
    Leads through: "[[doors]], [[ductways]]"
    Special: "[[booby-traps]], [[gang-terrain]], [[carnivorous-plants]]"
- id: terrain
  name: Terrain
  kind: rule
  editions: [n18]
  aliases: [scenery, terrain types]
  source:
    book: n18-rules
    doubts: [Our source for the terrain of this edition is a damaged copy.]
  summary: The rules known here for this edition cover [[dangerous-terrain]], [[barricades]], [[stairs]] and [[doors]].
  details:
    Special: "[[booby-traps]], [[gang-terrain]], [[carnivorous-plants]], [[delta-7-tiles]]"

- id: difficult-terrain
  name: Difficult terrain
  aliases: [rough ground]
  summary: Each inch that a fighter moves through it costs {cost}" of movement.
  text: A Skimmer ignores it while moving. If it ends its activation there, it must pass a [[handling]] test or take a [[vehicle-damage-results|Catastrophic hit to its Drive]].
  values:
    cost: 2
    vehicles: {Wheeled: 2, Walker: 2, Tracked: 1, Skimmer: 1}
  grids:
  - {from: vehicles, columns: {Vehicle: "{key}", Each inch costs: '{value}"'}}
- id: dangerous-terrain
  name: Dangerous terrain
  summary: It slows models as [[difficult-terrain]] does. A fighter who crosses it must pass an [[initiative]] test or go [[out-of-action]].
  text:
  - A vehicle that crosses it must pass a [[handling]] test or take a [[vehicle-damage-results|Catastrophic hit to its Drive]].
  - A Skimmer ignores it while moving, but takes that test if it ends its activation there.
- id: dangerous-terrain
  name: Dangerous terrain
  editions: [n18]
  source: {book: n18-rules}
  summary: It slows fighters as [[difficult-terrain]] does. A fighter in it must pass an [[initiative]] test, or go [[out-of-action]] and roll for a [[fighter-lasting-injury|Lasting Injury]].
- id: obstacles
  name: Obstacles
  summary: Free-standing terrain up to {height}" high and {width}" across. Crossing one costs movement equal to its height.
  text:
  - A fighter cannot stop on top.
  - A vehicle that crosses it destroys it.
  values: {height: 2, width: 2}
- id: barricades
  name: Barricades
  editions: [n18]
  source:
    book: n18-rules
    missing: [Any modifier for fighting across a barricade in the 2023 rules.]
  summary: Fighters within {range}" of a barricade can be [[engaged]] across it. Their attacks are at {hit} to hit.
  values: {range: 0.5, hit: -1}
- id: stairs
  name: Stairs
  editions: [n18]
  source: {book: n18-rules}
  summary: A fighter who goes [[prone]] on stairs must pass an [[initiative]] test or [[falling|fall]] to the landing.
- id: structures
  name: Structures
  aliases: [buildings]
  summary: Terrain more than {height}" high or {width}" across. Fighters can [[climbing|climb]] it, and stop on any level that fits their base.
  text: When a vehicle collides with one, a sturdy structure stays and a flimsy one is destroyed.
  values: {height: 2, width: 2}
- id: impassable-terrain
  name: Impassable terrain
  summary: Models cannot move through it, except by a [[ductways|ductway]].
- id: solid-terrain
  name: Solid terrain
  summary: It blocks movement, [[line-of-sight]] and [[measuring]].
- id: walls
  name: Walls
  summary: Walls are usually [[impassable-terrain|impassable]]. They can be climbed only on a battlefield with more than one level.
- id: ductways
  name: Ductways
  aliases: [ducts, vents]
  summary: A passage up to {length}" long through [[impassable-terrain]], in Zone Mortalis only.
  text: A fighter can [[crawl-through-ductway|crawl]] or [[fire-through-ductway|fire]] through it.
  values: {length: 2}
- id: doors
  name: Doors
  aliases: [locked door, door terminal, attacking doors]
  summary: Doors start closed, and then block movement, [[line-of-sight]] and [[measuring]]. Open or close one with [[operate-door]].
  text:
  - A locked door has {terminals} terminals, one on each side, within {terminal_range}" of it.
  - Unlock it with [[access-terminal]] or [[force-door]]. It then stays unlocked. A scenario's defender ignores locks.
  - Attacks on a closed door hit automatically. It has Toughness {toughness} and {wounds} Wounds, and is removed when it has none left.
  values: {terminals: 2, terminal_range: 1, toughness: 5, wounds: 4}
- id: doors
  name: Doors
  editions: [n18]
  aliases: [locked door, door terminal]
  source: {book: n18-rules}
  summary: Doors start closed, and are then [[impassable-terrain|impassable]] and [[solid-terrain|solid]]. Open one with [[operate-door]].
  text:
  - A door with a terminal is locked. The defender has its codes.
  - Unlock it with [[access-terminal]] or [[force-door]]. It then stays unlocked.
- id: delta-7-tiles
  name: Badzone Delta-7 tiles
  editions: [n18]
  source:
    book: n18-rules
    missing: [The rules of each tile.]
  summary: Zone Mortalis tiles, known here by name only.
  details:
    Tiles: "{tiles}"
  values:
    tiles: [Archeotech Device, Collapsed Sections, Cult Ritual Chamber, Flooded Passage, Fungus Sprawl, Furnace Floor, Malfunctioning Generatorium, Promethium Cache, Secure Vault, Sewage Channel, Sludge Farm, Toxic Sludge, Unlit Corridors, Ventilation Tunnel, Waste Compactor, Xenos Nesting Chamber]
