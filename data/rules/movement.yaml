format: 1
title: Movement
order: 70
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: movement
  name: Movement
  aliases: [moving, move distance]
  summary: Each [[move]] action covers up to the fighter's [[movement-characteristic]], by any path. Declare it before you measure.
  text:
  - The fighter can end facing any way.
  - A step up or down of {free_step}" or less is free.
  - A [[charge]] goes further, but must take the shortest path.
  - Keep clear of enemies, by the [[one-inch-rule]].
  - See also [[climbing]], [[leaping]], [[jumping-down]], [[ledges]], [[falls]] and [[terrain]].
  values: {free_step: 0.5}
- id: one-inch-rule
  name: 1" rule
  aliases: [one inch rule, 1 inch rule]
  summary: A fighter must stay at least {gap}" from enemy fighters, unless a [[charge]] ends in base contact.
  text:
  - It does not apply round a [[seriously-injured]] enemy, to a moving vehicle, or to a [[mounted]] fighter's Ride By.
  - A charge that falls short stops {gap}" away.
  - If a fighter is forced too close, resolve the effects, then move them back to {gap}".
  values: {gap: 1}
  diagrams:
  - title: The gap is measured between bases
    width: gap + 6
    height: 2 * gap + 2
    shapes:
    - {circle: [gap + 3.5, gap + 1, gap + 0.5], tone: second}
    - {figure: [gap + 3.5, gap + 1], tone: second, label: Enemy}
    - {figure: [2.5, gap + 1], tone: first, label: Fighter}
    - {measure: [3, gap + 1, gap + 3, gap + 1], label: '{gap}"'}
- id: climbing
  name: Climbing
  aliases: [climb, ladders, stairs, overhang, climbing walls, climb up]
  summary: Each inch climbed, up or down, costs {cost}" of movement. Ladders and stairs cost the usual {ladder_cost}".
  text:
  - Any vertical surface can be climbed, past an overhang of up to {overhang}".
  - An action can end part-way only if the next action finishes the climb. An activation cannot.
  - A fighter with too little movement stays where they started.
  - Vehicles and [[mounted]] fighters cannot climb.
  values: {cost: 2, ladder_cost: 1, overhang: 1}
- id: leaping
  name: Leaping gaps
  aliases: [leap, jump a gap, jumping across]
  summary: A gap no wider than the fighter's base needs no test. A wider one needs enough movement and an [[initiative]] test.
  text:
  - On a pass, the fighter crosses and can move on.
  - On a failure, they [[falls|fall]] to the next level.
- id: jumping-down
  name: Jumping down
  aliases: [jump down, drop down]
  summary: Pass an [[initiative]] test or [[falls|fall]]. The first {free}" are unmodified; each further {step}", or part of it, gives {modifier}.
  values: {free: 2, step: 2, modifier: -1}
- id: ledges
  name: Ledges and railings
  aliases: [ledge, edge, railing, pinned near an edge]
  summary: A standing fighter who goes [[prone]] within {range}" of an edge must pass an [[initiative]] test or [[falls|fall]].
  text:
  - A railing at least {railing_height}" high gives {railing} to the test.
  - A natural {always_fails} fails.
  values: {range: 0.5, railing_height: 0.5, railing: +1, always_fails: 1}
- id: falls
  name: After a fall
  aliases: [landing on a fighter]
  summary: A fighter who falls is [[pinned]] and their activation ends. From {hurts_from}" or more, rounded up, they also take a [[falling|hit]].
  text:
  - A fighter that they land on is Pinned and takes the same hit.
  - If they land within {edge}" of an edge, they must pass an [[initiative]] test or fall again.
  values: {hurts_from: 3, edge: 0.5}
