format: 1
title: Badzone environments
order: 70
kinds:
  environment: {name: Badzone environment, plural: Badzone environments}
defaults:
  kind: environment
  editions: [n18, n23]
  source: {book: book-of-peril, confidence: one-source}
missing:
- The effects of industrial terrain and hive ruins.
entries:
- id: badzone-effects
  name: Badzones
  kind: rule
  aliases: [bad zones, Badzone battlefields]
  source:
    doubts: [One of our sources lost its headings. Its effects were matched to their names by order and content.]
  summary: A Badzone battle has an [[badzone-environment|environment]] and [[badzone-event|events]]. Some pairs of them [[badzone-interactions|have extra effects]].
- id: badzone-environment
  name: Badzone environment
  kind: table
  source:
    confidence: conflict
    doubts: ["Two sources spell the first result Manufactorum, and one Manufactorium. They agree on the rest."]
  summary: Roll for the environment of a [[badzone-effects|Badzone]] battle. [[stygian-depths]] and [[sump-sea]] are not used in Zone Mortalis.
  dice: D6
  rows:
    1: {name: Ancient Manufactorum, see: ancient-manufactorum, values: {zone_mortalis: "yes"}}
    2: {name: Stygian Depths, see: stygian-depths, values: {zone_mortalis: "no"}}
    3: {name: Sump Sea, see: sump-sea, values: {zone_mortalis: "no"}}
    4: {name: Dome Jungle, see: dome-jungle, values: {zone_mortalis: "yes"}}
    5: {name: Warp-tainted, see: warp-tainted, values: {zone_mortalis: "yes"}}
    6: {name: Unstable Dome, see: unstable-dome, values: {zone_mortalis: "yes"}}
- id: ancient-manufactorum
  name: Ancient Manufactorum
  aliases: [Ancient Manufactorium]
  summary: Use at least {pieces} pieces of [[industrial-terrain]]. They activate on {activates} instead of {usually}.
  text:
  - Make the scenario's reward rolls {reward_rolls} times and keep the best.
  - If it has none, the winner gains {credits} credits.
  values: {pieces: 6, activates: 4+, usually: 6, reward_rolls: 2, credits: D6x10}
- id: stygian-depths
  name: Stygian Depths
  aliases: [abyss]
  summary: The ground is an abyss. A fighter who falls in must pass an [[initiative]] test or go [[out-of-action]].
  text:
  - On a pass, they return next round as a [[reinforcements|reinforcement]].
  - It is not used in Zone Mortalis.
- id: sump-sea
  name: Sump Sea
  aliases: [swimming]
  summary: The ground is a sea. A fighter who activates in it must pass a [[strength]] test or go [[out-of-action]].
  text:
  - On a pass, they swim up to their [[movement-characteristic]], and can climb out at a ladder or a piece of terrain.
  - Falling in does no damage, but the fighter can take no actions.
  - It is not used in Zone Mortalis.
- id: dome-jungle
  name: Dome Jungle
  summary: Use at least {areas} areas of [[carnivorous-plants]]. Shots at long range are at {long_hit} to hit.
  text:
  - Plants have {plant_strength} Strength and {plant_range}" range.
  - They heal {plant_heals} damage in each [[end-phase]].
  values: {areas: 6, long_hit: -1, plant_strength: +1, plant_range: +3, plant_heals: 1}
- id: warp-tainted
  name: Warp-tainted
  summary: A failed [[willpower]] or [[cool]] test causes [[insanity]], and close combat is deadlier.
  text:
  - For a [[fighter-lasting-injury|Lasting Injury]] from close combat, roll {injury_rolls} times and use the higher result.
  - Taking an enemy [[out-of-action]] in close combat or by [[coup-de-grace]] earns {xp} extra XP.
  values: {injury_rolls: 2, xp: 1}
- id: unstable-dome
  name: Unstable Dome
  summary: A fighter who goes [[prone]] on a raised level must pass an [[initiative]] test or [[falls|fall]]. Blasts can spread.
  text:
  - Roll a {dice} for each [[blast]]. On {spreads}, place another of the same size touching it, in the direction of the [[scatter-die]].
  - "[[doors]] and [[structures]] have {toughness} Toughness, to a minimum of {least_toughness}."
  values: {dice: D6, spreads: 5+, toughness: -2, least_toughness: 1}
- id: industrial-terrain
  name: Industrial terrain
  kind: terrain
  source:
    missing: [What each kind does when it activates.]
  summary: Machinery that activates on a roll in the [[end-phase]], or when a fighter uses its terminal.
  text: To use it, a fighter within {range}" of the terminal makes an [[access-terminal]] action, with an [[intelligence]] test at {modifier}.
  details:
    Kinds: "{kinds}"
  values:
    range: 1
    modifier: -2
    kinds: [Service Hatches, Smokestacks, Industrial Claws and Hooks, Plasma Pipes and Generators, Promethium Pipes and Reservoirs]
- id: badzone-interactions
  name: Events and environments together
  kind: rule
  aliases: [Badzone interactions]
  summary: Each [[badzone-event|event]] lists the [[badzone-environment|environments]] that change it. Any other pair has no extra effect.
  text: "[[shutdown]] and [[hive-quake]] are the same everywhere."
