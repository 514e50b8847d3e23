format: 1
title: Basic weapons
intro: "[[weapon-stat-lines]] explains the columns."
order: 20
defaults:
  kind: weapon
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}

entries:
- id: autogun
  name: Autogun
  summary: Cheap Rapid Fire weapon that is more accurate at short range.
  values: {type: Basic, credits: 15, rarity: Common, slots: 1}
  profiles:
  - stats: {Short: 8", Long: 24", Acc S: +1, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 4+}
    traits: [rapid-fire (1)]

- id: reclaimed-autogun
  name: Reclaimed autogun
  summary: A cheaper [[autogun]] with a worse Ammo value.
  values: {type: Basic, credits: 10, rarity: Common, slots: 1}
  profiles:
  - stats: {Short: 8", Long: 24", Acc S: +1, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 5+}
    traits: [rapid-fire (1)]

- id: boltgun
  name: Boltgun
  aliases: [bolter]
  summary: Rapid Fire weapon with high Damage and some armour piercing, but a poor Ammo value.
  values: {type: Basic, credits: 55, rarity: Rare (8), slots: 1}
  profiles:
  - stats: {Short: 12", Long: 24", Acc S: +1, Acc L: 0, Str: 4, AP: -1, Dmg: 2, Ammo: 6+}
    traits: [rapid-fire (1)]

- id: combat-shotgun
  name: Combat shotgun
  summary: "Short-ranged gun with two loads: salvo has Rapid Fire and high Damage, and shredder makes many weak wound rolls under the flame template."
  values: {type: Basic, credits: 70, rarity: Rare (7), slots: 1}
  profiles:
  - name: Salvo
    stats: {Short: 4", Long: 12", Acc S: +1, Acc L: 0, Str: 4, AP: 0, Dmg: 2, Ammo: 4+}
    traits: [knockback, rapid-fire (1)]
  - name: Shredder
    stats: {Short: –, Long: T, Acc S: 0, Acc L: 0, Str: 2, AP: 0, Dmg: 1, Ammo: 4+}
    traits: [scattershot, template]
  source:
    confidence: conflict
    doubts:
    - Our sources differ on whether shredder has the Template trait. It is shown with it.

- id: lasgun
  name: Lasgun
  summary: Cheap weapon with a long short-range band and a very good Ammo value. Reloading it always succeeds.
  values: {type: Basic, credits: 15, rarity: Common, slots: 1, family: las}
  profiles:
  - stats: {Short: 18", Long: 24", Acc S: +1, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 2+}
    traits: [plentiful]

- id: sawn-off-shotgun
  name: Sawn-off shotgun
  aliases: [sawed-off shotgun]
  summary: Very short-ranged gun whose scatter load makes many wound rolls. Solid shot costs extra and hits harder, but is inaccurate at long range.
  values: {type: Basic, credits: 15, rarity: Common, slots: 1}
  profiles:
  - name: Scatter
    stats: {Short: 4", Long: 8", Acc S: +2, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 6+}
    traits: [plentiful, scattershot]
  - name: Solid
    stats: {Short: 4", Long: 8", Acc S: 0, Acc L: -2, Str: 4, AP: 0, Dmg: 2, Ammo: 6+}
    traits: [knockback, plentiful]
    text: Costs {extra_credits} credits more.
    values: {extra_credits: 5}

- id: shotgun
  name: Shotgun
  summary: "Gun with two loads: solid has high Damage and knocks the target back, and scatter makes many weak wound rolls up close."
  values: {type: Basic, credits: 30, rarity: Common, slots: 1}
  profiles:
  - name: Solid
    stats: {Short: 8", Long: 16", Acc S: +1, Acc L: 0, Str: 4, AP: 0, Dmg: 2, Ammo: 4+}
    traits: [knockback]
  - name: Scatter
    stats: {Short: 4", Long: 8", Acc S: +2, Acc L: 0, Str: 2, AP: 0, Dmg: 1, Ammo: 4+}
    traits: [scattershot]
