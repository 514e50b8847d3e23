format: 1
title: Grenades
intro: "[[weapon-stat-lines]] explains the columns."
order: 24
defaults:
  kind: weapon
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
missing:
- Whether grenades take up a weapon slot.

entries:
- id: blasting-charge
  name: Blasting charge
  summary: Short-throw grenade with a large, strong, high-Damage blast that can knock targets back.
  values: {type: Grenade, credits: 35, rarity: Rare (8)}
  profiles:
  - stats: {Short: –, Long: S×2, Acc S: 0, Acc L: 0, Str: 5, AP: -1, Dmg: 2, Ammo: 5+}
    traits: [blast (5), grenade, knockback]

- id: choke-gas-grenade
  name: Choke gas grenade
  summary: Gas blast that rolls against Toughness and goes straight to an Injury roll, with no save.
  values: {type: Grenade, credits: 50, rarity: Rare (9)}
  profiles:
  - stats: {Short: –, Long: S×3, Acc S: 0, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: 5+}
    traits: [blast (3), gas, grenade]
  source:
    confidence: conflict
    doubts:
    - One source gives its rarity as Rare (9), as shown, and another as Rare (12).

- id: frag-grenade
  name: Frag grenade
  summary: Common grenade with a small blast that can knock targets back.
  values: {type: Grenade, credits: 30, rarity: Common}
  profiles:
  - stats: {Short: –, Long: S×3, Acc S: 0, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 4+}
    traits: [blast (3), grenade, knockback]

- id: incendiary-charge
  name: Incendiary charge
  summary: Grenade with a large blast that can set targets on fire.
  values: {type: Grenade, credits: 40, rarity: Rare (7)}
  profiles:
  - stats: {Short: –, Long: S×3, Acc S: 0, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 5+}
    traits: [blast (5), blaze-trait, grenade]

- id: krak-grenade
  name: Krak grenade
  summary: Strong, armour-piercing grenade with no blast. It hits scenery automatically.
  values: {type: Grenade, credits: 45, rarity: Rare (8)}
  profiles:
  - stats: {Short: –, Long: S×3, Acc S: 0, Acc L: -1, Str: 6, AP: -2, Dmg: 2, Ammo: 4+}
    traits: [demolitions, grenade]

- id: photon-flash-grenade
  name: Photon flash grenade
  aliases: [flash grenade, flashbang]
  summary: Grenade with a large blast that can blind targets. It does no Damage.
  values: {type: Grenade, credits: 15, rarity: Rare (9)}
  profiles:
  - stats: {Short: –, Long: S×3, Acc S: 0, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: 5+}
    traits: [blast (5), flash, grenade]

- id: smoke-grenade
  name: Smoke grenade
  summary: Grenade that makes a cloud of smoke. It does no Damage.
  values: {type: Grenade, credits: 15, rarity: Common}
  profiles:
  - stats: {Short: –, Long: S×3, Acc S: 0, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: 4+}
    traits: [blast (*), grenade, smoke]
  source:
    confidence: conflict
    doubts:
    - Our sources give both Blast (*), as shown, and Blast (5).

- id: stun-grenade
  name: Stun grenade
  summary: Weak grenade whose small blast causes Concussion.
  values: {type: Grenade, credits: 15, rarity: Rare (8)}
  profiles:
  - stats: {Short: –, Long: S×3, Acc S: 0, Acc L: 0, Str: 2, AP: -1, Dmg: 1, Ammo: 4+}
    traits: [blast (3), concussion-trait, grenade]
