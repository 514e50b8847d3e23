format: 1
title: Special weapons
intro: "[[weapon-stat-lines]] explains the columns."
order: 22
defaults:
  kind: weapon
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}

entries:
- id: flamer
  name: Flamer
  aliases: [flamethrower]
  summary: Fires the flame template, pierces a little armour and can set targets on fire.
  values: {type: Special, credits: 140, rarity: Rare (7), slots: 1}
  profiles:
  - stats: {Short: –, Long: T, Acc S: 0, Acc L: 0, Str: 4, AP: -1, Dmg: 1, Ammo: 5+}
    traits: [blaze-trait, template]
  source:
    confidence: conflict
    doubts:
    - Most sources give 140 credits, as shown; one gives 130.
    - One source gives its rarity as Rare (7), as shown, and another as Rare (10).

- id: grav-gun
  name: Grav gun
  aliases: [graviton gun]
  summary: Blast weapon that tests the target's Strength, allows no armour save and causes Concussion.
  values: {type: Special, credits: 120, rarity: Rare (11), slots: 1}
  profiles:
  - stats: {Short: 9", Long: 18", Acc S: +1, Acc L: 0, Str: "*", AP: -1, Dmg: 2, Ammo: 5+}
    traits: [blast (3), concussion-trait, graviton-pulse]

- id: grenade-launcher
  name: Grenade launcher
  aliases: [GL]
  summary: Fires frag grenades for a blast or krak grenades for one strong hit. It is less accurate at short range.
  values: {type: Special, credits: 65, rarity: Rare (8), slots: 1}
  profiles:
  - name: Frag
    stats: {Short: 6", Long: 24", Acc S: -1, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 6+}
    traits: [blast (3), knockback]
  - name: Krak
    stats: {Short: 6", Long: 24", Acc S: -1, Acc L: 0, Str: 6, AP: -2, Dmg: 2, Ammo: 6+}
  source:
    confidence: conflict
    doubts:
    - Most sources give 65 credits, as shown; one gives 55.

- id: long-las
  name: Long las
  summary: Cheap long-ranged weapon that is more accurate at long range. Reloading it always succeeds.
  values: {type: Special, credits: 20, rarity: Common, slots: 1, family: las}
  profiles:
  - stats: {Short: 18", Long: 36", Acc S: 0, Acc L: +1, Str: 4, AP: 0, Dmg: 1, Ammo: 2+}
    traits: [plentiful]

- id: long-rifle
  name: Long rifle
  summary: Very long-ranged rifle that is more accurate at long range and can knock the target back.
  values: {type: Special, credits: 30, rarity: Rare (7), slots: 1}
  profiles:
  - stats: {Short: 24", Long: 48", Acc S: 0, Acc L: +1, Str: 4, AP: -1, Dmg: 1, Ammo: 4+}
    traits: [knockback]

- id: meltagun
  name: Meltagun
  aliases: [melta gun]
  summary: Short-ranged gun with very high Strength, armour piercing and Damage. At short range, every Injury die it causes is Out of Action.
  values: {type: Special, credits: 135, rarity: Rare (11), slots: 1, family: melta}
  profiles:
  - stats: {Short: 6", Long: 12", Acc S: +1, Acc L: 0, Str: 8, AP: -4, Dmg: 3, Ammo: 4+}
    traits: [melta, scarce]

- id: needle-rifle
  name: Needle rifle
  aliases: [needler]
  summary: Silent rifle that rolls against Toughness and goes straight to an Injury roll. It cannot be reloaded.
  values: {type: Special, credits: 40, rarity: Rare (9), slots: 1}
  profiles:
  - stats: {Short: 9", Long: 18", Acc S: +2, Acc L: 0, Str: –, AP: -2, Dmg: –, Ammo: 6+}
    traits: [scarce, silent, toxin]

- id: plasma-gun
  name: Plasma gun
  summary: Strong gun that cannot be reloaded. Low has Rapid Fire; maximal is stronger, but can take the shooter Out of Action.
  values: {type: Special, credits: 100, rarity: Rare (9), slots: 1, family: plasma}
  profiles:
  - name: Low
    stats: {Short: 12", Long: 24", Acc S: +2, Acc L: 0, Str: 5, AP: -1, Dmg: 2, Ammo: 5+}
    traits: [rapid-fire (1), scarce]
  - name: Maximal
    stats: {Short: 12", Long: 24", Acc S: +1, Acc L: 0, Str: 7, AP: -2, Dmg: 3, Ammo: 5+}
    traits: [scarce, unstable]

- id: web-gun
  name: Web gun
  aliases: [webber]
  summary: Silent template weapon that leaves a wounded target Webbed, with no save.
  values: {type: Special, credits: 125, rarity: Rare (9), slots: 1}
  profiles:
  - stats: {Short: –, Long: T, Acc S: 0, Acc L: 0, Str: 5, AP: 0, Dmg: –, Ammo: 5+}
    traits: [silent, template, web]
  source:
    confidence: conflict
    doubts:
    - Our sources differ on whether it has the Template trait. It is shown with it.
