format: 1
title: Sight, cover and measuring
order: 80
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: line-of-sight
  name: Line of sight
  aliases: [LOS, LoS, can see, visible, true line of sight, TLOS]
  summary: A model sees a target that is in its [[vision-arc]], if a clear straight line runs from its eyes to any part of the target.
  text:
  - Ignore the target's base, hair, gun barrels and spikes.
  - Terrain and other models can block the line. [[solid-terrain]] and closed [[doors]] always do. [[prone]] fighters never do.
  - You can check it at any time. Settle a dispute with a roll-off.
  - A partly hidden target is in [[cover]].
- id: vision-arc
  name: Vision arc
  aliases: [facing, front arc, arc, blind spot]
  summary: A fighter sees {degrees}° to their front, from the centre of their base. A [[prone]] fighter has no vision arc.
  text:
  - The owner chooses whether the model's head or its weapon marks the front.
  - Lines from corner to corner divide a vehicle's arcs. It has {vehicle_arcs}, always including the front. One that it lacks is a blind spot.
  values: {degrees: 90, vehicle_arcs: 1-4}
  diagrams:
  - title: A standing fighter's arc, which has no set length
    width: 12
    height: 8
    shapes:
    - {arc: [6, 6, 5.5, 0, degrees], tone: first, label: "{degrees}°"}
    - {figure: [6, 6], tone: first, label: Fighter}
    - {figure: [7.5, 2], tone: second, label: In the arc}
    - {figure: [10, 5.5], tone: plain, label: Outside it}
- id: cover
  name: Cover
  aliases: [partial cover, full cover, in the open, half cover, hard cover]
  summary: A target less than half hidden is in partial cover, {levels.partial.hit} to hit. Half or more is full cover, {levels.full.hit} to hit.
  text:
  - Judge it from the shooter's eyes. Terrain and models give cover, but friendly fighters touching the shooter do not.
  - The bonus to [[saves]] counts only against [[blast]] and [[template]] weapons.
  - Settle a dispute with a roll-off.
  values:
    levels:
      open: {name: In the open, hidden: None, hit: 0}
      partial: {name: Partial cover, hidden: Under half, hit: -1, save: +1}
      full: {name: Full cover, hidden: Half or more, hit: -2, save: +2}
  grids:
  - {from: levels, columns: {Cover: "{name}", Hidden: "{hidden}", To hit: "{hit}", Save: "{save}"}}
- id: measuring
  name: Measuring
  aliases: [premeasuring, pre-measure, measurement, distances]
  summary: Declare an action before you measure for it. Measure between the nearest edges of the bases, and never through [[solid-terrain]].
