format: 1
title: Carnivorous plants
order: 50
defaults:
  kind: terrain
  editions: [n18, n23]
  source: {book: n18-rules, confidence: one-source}
entries:
- id: carnivorous-plants
  name: Carnivorous plants
  kind: rule
  summary: Terrain that attacks fighters. The kinds are [[barbed-venomgorse]], [[shardwrack-spines]] and [[grapple-weed]].
  text:
  - Measure a plant's reach from its branches.
  - Plants cannot be harmed, unless you use the optional rule for [[destroying-plants|destroying them]].
- id: barbed-venomgorse
  name: Barbed Venomgorse
  aliases: [Barbed Snares, Wasting Toxin]
  source:
    missing: [The Damage of its hit., How long the lost Strength stays lost.]
  summary: A plant that snares fighters who move within {range}", then drains their Strength.
  text:
  - '**Barbed Snares.** At the end of a move that comes within {range}", the fighter must pass an [[initiative]] test or take a Strength {strength} hit with [[web]].'
  - "**Wasting Toxin.** In the [[end-phase]], each fighter that it has hit must pass a [[strength]] test or lose {strength_lost} Strength. At Strength {out_at} they go [[out-of-action]]."
  values: {range: 3, strength: 3, strength_lost: 1, out_at: 0}
- id: shardwrack-spines
  name: Shardwrack Spines
  aliases: [Walls of Spines, Spitting Spines]
  source:
    missing: [The Damage of the Walls of Spines hit.]
  summary: A plant that wounds fighters who move within {range}", and may shoot at the closest fighter within {shot.range}".
  text:
  - '**Walls of Spines.** At the end of a move that comes within {range}", the fighter must pass an [[initiative]] test or take a Strength {strength}, AP {ap} hit.'
  - '**Spitting Spines.** In the [[end-phase]], roll a {shot.dice} for each grove. On {shot.need} it shoots the closest fighter within {shot.range}" with Ballistic Skill {shot.skill}, as an [[autopistol]].'
  - Spread extra hits over as many models as possible. It never runs [[out-of-ammo]].
  values:
    range: 3
    strength: 2
    ap: -3
    shot: {dice: D6, need: 4+, range: 12, skill: 4+}
  profiles:
  - {name: Spitting Spines, stats: {Short: 4", Acc S: +1, Str: 3}, traits: [rapid-fire (1)]}
- id: grapple-weed
  name: Grapple Weed
  aliases: [Crawling Horror, Viscous Tongues]
  summary: A plant that moves {move}" towards the nearest fighter each [[end-phase]], then attacks models within {range}".
  text:
  - '**Crawling Horror.** Each section moves, whether or not it can see the fighter. Only [[impassable-terrain]] hinders it. It stops when it comes within {stops_at}" of a model.'
  - '**Viscous Tongues.** After moving, it makes {attacks} attack with Weapon Skill {skill} against models within {range}", as a [[flail]]. They do not become [[engaged]].'
  values: {move: 2D6, range: 3, stops_at: 1, attacks: 1, skill: 3+}
  profiles:
  - {name: Viscous Tongues, stats: {Str: 4, Dmg: 1}, traits: [entangle]}
- id: destroying-plants
  name: Destroying plants
  kind: table
  summary: An optional rule. A [[carnivorous-plants|plant]] has {wounds} Wounds, and only [[template]] weapons with [[blaze-trait]] or [[gas]] harm it. Roll on a hit.
  values: {wounds: 5}
  dice: D6
  rows:
    1-2: No damage.
    3-5: {text: "{damage} damage.", values: {damage: 1}}
    6: {text: "{damage} damage.", values: {damage: 2}}
