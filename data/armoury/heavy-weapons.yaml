format: 1
title: Heavy weapons
intro: "[[weapon-stat-lines]] explains the columns."
order: 23
defaults:
  kind: weapon
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}

entries:
- id: harpoon-launcher
  name: Harpoon launcher
  summary: Armour-piercing heavy weapon that can drag its target and pass through to another. It cannot be reloaded.
  values: {type: Heavy, credits: 110, rarity: Rare (9), slots: 2}
  profiles:
  - stats: {Short: 6", Long: 18", Acc S: +2, Acc L: 0, Str: 5, AP: -3, Dmg: 1, Ammo: 5+}
    traits: [drag, impale, scarce]

- id: heavy-bolter
  name: Heavy bolter
  aliases: [HB]
  summary: Long-ranged heavy weapon with Rapid Fire and high Damage, but a poor Ammo value.
  values: {type: Heavy, credits: 160, rarity: Rare (10), slots: 2}
  profiles:
  - stats: {Short: 18", Long: 36", Acc S: +1, Acc L: 0, Str: 5, AP: -2, Dmg: 2, Ammo: 6+}
    traits: [rapid-fire (2), unwieldy]
  source:
    confidence: conflict
    doubts:
    - One source gives its rarity as Rare (10), as shown, and another as Rare (9).

- id: heavy-flamer
  name: Heavy flamer
  summary: Strong flame template weapon. It pierces armour and can set targets on fire.
  values: {type: Heavy, credits: 195, rarity: Rare (10), slots: 2}
  profiles:
  - stats: {Short: –, Long: T, Acc S: 0, Acc L: 0, Str: 5, AP: -2, Dmg: 1, Ammo: 5+}
    traits: [blaze-trait, template, unwieldy]

- id: heavy-stubber
  name: Heavy stubber
  summary: Long-ranged heavy weapon with Rapid Fire. It is less accurate at long range.
  values: {type: Heavy, credits: 130, rarity: Rare (7), slots: 2}
  profiles:
  - stats: {Short: 20", Long: 40", Acc S: 0, Acc L: -1, Str: 4, AP: -1, Dmg: 1, Ammo: 4+}
    traits: [rapid-fire (2), unwieldy]

- id: lascannon
  name: Lascannon
  summary: Very long-ranged heavy weapon that fires one shot of very high Strength and Damage.
  values: {type: Heavy, credits: 155, rarity: Rare (10), slots: 2, family: las}
  profiles:
  - stats: {Short: 24", Long: 48", Acc S: 0, Acc L: +1, Str: 10, AP: -3, Dmg: 3, Ammo: 4+}
    traits: [knockback, unwieldy]
  source:
    confidence: conflict
    doubts:
    - One source gives its rarity as Rare (10), as shown, and another as Rare (11).

- id: missile-launcher
  name: Missile launcher
  aliases: [rocket launcher]
  summary: "Very long-ranged heavy weapon: frag makes a large blast, and krak one high-Damage hit."
  values: {type: Heavy, credits: 165, rarity: Rare (10), slots: 2}
  profiles:
  - name: Frag
    stats: {Short: 24", Long: 48", Acc S: +1, Acc L: 0, Str: 4, AP: -1, Dmg: 1, Ammo: 6+}
    traits: [blast (5), knockback, unwieldy]
  - name: Krak
    stats: {Short: 24", Long: 48", Acc S: +1, Acc L: 0, Str: 6, AP: -2, Dmg: 3, Ammo: 6+}
    traits: [unwieldy]
  source:
    confidence: conflict
    doubts:
    - One source gives its rarity as Rare (10), as shown, and another as Rare (9).

- id: multi-melta
  name: Multi-melta
  summary: Blast weapon with very high Strength, armour piercing and Damage. At short range, every Injury die it causes is Out of Action.
  values: {type: Heavy, credits: 180, rarity: Rare (11), slots: 2, family: melta}
  profiles:
  - stats: {Short: 12", Long: 24", Acc S: +1, Acc L: 0, Str: 8, AP: -4, Dmg: 3, Ammo: 4+}
    traits: [blast (3), melta, scarce, unwieldy]

- id: plasma-cannon
  name: Plasma cannon
  summary: Strong heavy weapon that cannot be reloaded. Low has Rapid Fire; maximal makes a blast and can take the shooter Out of Action.
  values: {type: Heavy, credits: 130, rarity: Rare (11), slots: 2, family: plasma}
  profiles:
  - name: Low
    stats: {Short: 18", Long: 36", Acc S: +1, Acc L: 0, Str: 6, AP: -1, Dmg: 2, Ammo: 5+}
    traits: [rapid-fire (1), scarce, unwieldy]
  - name: Maximal
    stats: {Short: 18", Long: 36", Acc S: +1, Acc L: 0, Str: 8, AP: -2, Dmg: 3, Ammo: 5+}
    traits: [blast (3), scarce, unstable, unwieldy]
