format: 1
title: Close combat weapons
intro: "[[weapon-stat-lines]] explains the columns."
order: 25
defaults:
  kind: weapon
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}

entries:
- id: fighting-knife
  name: Fighting knife
  aliases: [knife]
  summary: Cheap blade that pierces a little armour and gains Strength from outside the target's vision arc.
  values: {type: Close combat, credits: 15, rarity: Common, slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S, AP: -1, Dmg: 1, Ammo: –}
    traits: [backstab-trait, melee]

- id: stiletto-knife
  name: Stiletto knife
  summary: Knife that rolls against Toughness and goes straight to an Injury roll.
  values: {type: Close combat, credits: 20, rarity: Rare (9), slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: –}
    traits: [melee, toxin]
  source:
    confidence: conflict
    doubts:
    - One source gives its rarity as Rare (9), as shown, and another as Illegal (9).

- id: stiletto-sword
  name: Stiletto sword
  summary: Parrying blade that rolls against Toughness and goes straight to an Injury roll. It pierces a little armour.
  values: {type: Close combat, credits: 35, rarity: Rare (9), slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: –, AP: -1, Dmg: –, Ammo: –}
    traits: [melee, parry-trait, toxin]
  source:
    confidence: conflict
    doubts:
    - Most sources give 35 credits, as shown; one gives 25.
    - One source gives its rarity as Rare (9), as shown, and another as Illegal (9).

- id: axe
  name: Axe
  summary: Cheap weapon that adds Strength and can disarm.
  values: {type: Close combat, credits: 10, rarity: Common, slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S+1, AP: 0, Dmg: 1, Ammo: –}
    traits: [disarm-trait, melee]

- id: chainaxe
  name: Chainaxe
  summary: Accurate weapon that adds Strength, parries, can disarm and can do extra Damage.
  values: {type: Close combat, credits: 30, rarity: Rare (9), slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: +1, Str: S+1, AP: -1, Dmg: 1, Ammo: –}
    traits: [disarm-trait, melee, parry-trait, rending]

- id: chainsword
  name: Chainsword
  summary: Accurate parrying blade that can do extra Damage.
  values: {type: Close combat, credits: 25, rarity: Rare (8), slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: +1, Str: S, AP: -1, Dmg: 1, Ammo: –}
    traits: [melee, parry-trait, rending]

- id: cleaver
  name: Cleaver
  summary: Weapon that adds Strength, pierces a little armour and can disarm.
  values: {type: Close combat, credits: 20, rarity: Common, slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S+1, AP: -1, Dmg: 1, Ammo: –}
    traits: [disarm-trait, melee]
  source:
    confidence: conflict
    doubts:
    - Two sources give no accuracy modifier, as shown; one gives +1.

- id: flail
  name: Flail
  summary: Accurate weapon that adds Strength and cannot be parried.
  values: {type: Close combat, credits: 20, rarity: Common, slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: +1, Str: S+1, AP: 0, Dmg: 1, Ammo: –}
    traits: [entangle, melee]

- id: maul-club
  name: Maul (club)
  aliases: [maul, club]
  summary: Cheap weapon with high Damage, but it makes the target's save better.
  values: {type: Close combat, credits: 10, rarity: Common, slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S, AP: +1, Dmg: 2, Ammo: –}
    traits: [melee]

- id: sword
  name: Sword
  summary: Accurate parrying blade that pierces a little armour.
  values: {type: Close combat, credits: 20, rarity: Rare (6), slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: +1, Str: S, AP: -1, Dmg: 1, Ammo: –}
    traits: [melee, parry-trait]
  source:
    confidence: conflict
    doubts:
    - Two sources give +1 accuracy, the wielder's Strength and Damage 1, as shown; two others leave all three blank.

- id: power-axe
  name: Power axe
  summary: Strong, armour-piercing weapon that can disarm. Its best hits do extra Damage and ignore armour.
  values: {type: Close combat, credits: 35, rarity: Rare (8), slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S+2, AP: -2, Dmg: 1, Ammo: –}
    traits: [disarm-trait, melee, power]

- id: power-sword
  name: Power sword
  summary: Armour-piercing blade that adds Strength and parries. Its best hits do extra Damage and ignore armour.
  values: {type: Close combat, credits: 50, rarity: Rare (9), slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S+1, AP: -2, Dmg: 1, Ammo: –}
    traits: [melee, parry-trait, power]

- id: shock-baton
  name: Shock baton
  summary: Parrying weapon whose best hits wound automatically.
  values: {type: Close combat, credits: 30, rarity: Rare (8), slots: 1}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S, AP: 0, Dmg: 1, Ammo: –}
    traits: [melee, parry-trait, shock]

- id: shock-stave
  name: Shock stave
  summary: Weapon with reach that adds Strength. Its best hits wound automatically.
  values: {type: Close combat, credits: 25, rarity: Rare (9), slots: 1}
  profiles:
  - stats: {Short: E, Long: 2", Acc S: 0, Acc L: 0, Str: S+1, AP: 0, Dmg: 1, Ammo: –}
    traits: [melee, shock, versatile]

- id: chain-glaive
  name: Chain glaive
  summary: Two-handed weapon with reach, high Damage and armour piercing. It is less accurate in base contact.
  values: {type: Close combat, credits: 60, rarity: Rare (7), slots: 2}
  profiles:
  - stats: {Short: E, Long: 2", Acc S: -1, Acc L: 0, Str: S+2, AP: -2, Dmg: 2, Ammo: –}
    traits: [melee, unwieldy, versatile]

- id: heavy-rock-cutter
  name: Heavy rock cutter
  summary: Two-handed weapon with very high Strength, armour piercing and Damage.
  values: {type: Close combat, credits: 135, rarity: Rare (9), slots: 2}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S+4, AP: -4, Dmg: 3, Ammo: –}
    traits: [melee, unwieldy]

- id: two-handed-axe
  name: Two-handed axe
  aliases: [2H axe]
  summary: Cheap, strong, high-Damage weapon that is less accurate and takes both hands.
  values: {type: Close combat, credits: 25, rarity: Common, slots: 2}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: -1, Str: S+2, AP: 0, Dmg: 2, Ammo: –}
    traits: [melee, unwieldy]

- id: two-handed-hammer
  name: Two-handed hammer
  aliases: [2H hammer]
  summary: Very high-Damage weapon that can knock the target back. It is less accurate and takes both hands.
  values: {type: Close combat, credits: 35, rarity: Common, slots: 2}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: -1, Str: S+1, AP: 0, Dmg: 3, Ammo: –}
    traits: [knockback, melee, unwieldy]
