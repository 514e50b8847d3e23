format: 1
title: Corpse Grinder weapons
intro: "[[weapon-stat-lines]] explains the columns."
order: 30
defaults:
  kind: weapon
  editions: [n18, n23]
  source: {book: n18-rules, confidence: one-source}

entries:
- id: corpse-grinder-weapons
  name: Corpse Grinder weapons
  kind: rule
  summary: Close combat weapons of the [[corpse-grinder-cult]], at the prices on the cult's own list.
  source:
    doubts:
    - The Melee trait of these weapons, and the stat lines of the paired ones, come from a source that may not be independent.
    missing:
    - Their price and rarity at the 2023 Trading Post, which does not list them.

- id: boning-sword
  name: Boning sword
  summary: Parrying blade with high Damage and armour piercing.
  values: {type: Close combat, credits: 20, slots: 1, list: Corpse Grinder Cult, older_credits: 20}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S, AP: -2, Dmg: 2, Ammo: –}
    traits: [melee, parry-trait, rending]

- id: butchers-cleaver
  name: Butcher's cleaver
  summary: Weapon that adds Strength, pierces a little armour and can disarm.
  values: {type: Close combat, credits: 25, slots: 1, list: Corpse Grinder Cult, older_credits: 25}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S+1, AP: -1, Dmg: 1, Ammo: –}
    traits: [disarm-trait, melee]
  source:
    confidence: conflict
    doubts:
    - One source gives Damage 1, as shown, and another Damage 2.
    - One source gives no accuracy modifier, as shown, and another +1.

- id: butchers-chain-cleaver
  name: Butcher's chain cleaver
  summary: High-Damage weapon that adds Strength. Its best wound rolls pierce even more armour.
  values: {type: Close combat, credits: 45, slots: 1, list: Corpse Grinder Cult, older_credits: 45}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S+1, AP: -2, Dmg: 2, Ammo: –}
    traits: [melee, shred]

- id: paired-butchers-chain-cleavers
  name: Paired butcher's chain cleavers
  summary: A pair of high-Damage, armour-piercing weapons that multiply the wielder's attacks on a charge.
  values: {type: Close combat, credits: 80, slots: 2, list: Corpse Grinder Cult}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S+1, AP: -2, Dmg: 2, Ammo: –}
    traits: [melee, paired, shred]

- id: flensing-knife
  name: Flensing knife
  summary: Cheap blade that pierces a little armour and can do extra Damage.
  values: {type: Close combat, credits: 15, slots: 1, list: Corpse Grinder Cult, older_credits: 15}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S, AP: -1, Dmg: 1, Ammo: –}
    traits: [melee, rending]
  source:
    confidence: conflict
    doubts:
    - Two sources give 15 credits, as shown; one gives 35.

- id: heavy-chain-cleaver
  name: Heavy chain cleaver
  summary: Strong, accurate weapon. Every Injury die it causes is Out of Action.
  values: {type: Close combat, credits: 70, slots: 1, list: Corpse Grinder Cult, older_credits: 80}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: +1, Str: S+2, AP: -2, Dmg: 2, Ammo: –}
    traits: [melee, sever]
  source:
    confidence: conflict
    doubts:
    - One source gives 70 credits on the gang list, as shown, and another 80.

- id: paired-heavy-chain-cleavers
  name: Paired heavy chain cleavers
  summary: A pair of strong weapons that multiply the wielder's attacks on a charge. Every Injury die they cause is Out of Action.
  values: {type: Close combat, credits: 130, slots: 2, list: Corpse Grinder Cult}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: +1, Str: S+2, AP: -2, Dmg: 2, Ammo: –}
    traits: [melee, paired, sever]

- id: rotary-flensing-saw
  name: Rotary flensing saw
  summary: High-Damage weapon with long reach that pierces armour and can knock the target back.
  values: {type: Close combat, credits: 55, slots: 2, list: Corpse Grinder Cult, older_credits: 55}
  profiles:
  - stats: {Short: E, Long: 4", Acc S: 0, Acc L: -1, Str: S+1, AP: -2, Dmg: 2, Ammo: –}
    traits: [knockback, melee, shred, versatile]
