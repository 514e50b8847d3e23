format: 1
title: Pistols
intro: "[[weapon-stat-lines]] explains the columns."
order: 21
defaults:
  kind: weapon
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}

entries:
- id: autopistol
  name: Autopistol
  summary: Cheap Rapid Fire pistol that also works in close combat.
  values: {type: Pistol, credits: 10, rarity: Common, slots: 1}
  profiles:
  - name: Standard
    stats: {Short: 4", Long: 12", Acc S: +1, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 4+}
    traits: [rapid-fire (1), sidearm]
  - name: Fragmentation
    stats: {Short: 4", Long: 12", Acc S: +1, Acc L: 0, Str: 3, AP: -1, Dmg: 1, Ammo: 4+}
    traits: [limited, rapid-fire (1)]
    text: Costs {extra_credits} credits more, on [[gang-list-ammo|some gang lists]].
    values: {extra_credits: 10}
  - name: Manstopper
    stats: {Short: 4", Long: 12", Acc S: +1, Acc L: 0, Str: 4, AP: 0, Dmg: 1, Ammo: 4+}
    traits: [limited, rapid-fire (1)]
    text: Costs {extra_credits} credits more, on [[gang-list-ammo|some gang lists]].
    values: {extra_credits: 10}
  source:
    doubts:
    - The fragmentation and manstopper lines rest on one source.
    missing:
    - Whether fragmentation and manstopper rounds keep the Sidearm trait.

- id: bolt-pistol
  name: Bolt pistol
  summary: Pistol with high Damage and some armour piercing, but a poor Ammo value. It also works in close combat.
  values: {type: Pistol, credits: 45, rarity: Rare (8), slots: 1}
  profiles:
  - stats: {Short: 6", Long: 12", Acc S: +1, Acc L: 0, Str: 4, AP: -1, Dmg: 2, Ammo: 6+}
    traits: [sidearm]

- id: hand-flamer
  name: Hand flamer
  summary: Pistol that fires the flame template and can set targets on fire.
  values: {type: Pistol, credits: 75, rarity: Rare (8), slots: 1}
  profiles:
  - stats: {Short: –, Long: T, Acc S: 0, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 5+}
    traits: [blaze-trait, template]
  source:
    confidence: conflict
    doubts:
    - One source gives its rarity as Rare (8), as shown, and another as Rare (10).
    - Our sources differ on whether it has the Template trait. It is shown with it.

- id: laspistol
  name: Laspistol
  summary: Cheap pistol with a very good Ammo value. Reloading it always succeeds, and it also works in close combat.
  values: {type: Pistol, credits: 10, rarity: Common, slots: 1, family: las}
  profiles:
  - stats: {Short: 8", Long: 12", Acc S: +1, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 2+}
    traits: [plentiful, sidearm]

- id: plasma-pistol
  name: Plasma pistol
  summary: Strong pistol that cannot be reloaded. Its maximal setting is stronger still, but can take the shooter Out of Action.
  values: {type: Pistol, credits: 50, rarity: Rare (9), slots: 1, family: plasma}
  profiles:
  - name: Low
    stats: {Short: 6", Long: 12", Acc S: +2, Acc L: 0, Str: 5, AP: -1, Dmg: 2, Ammo: 5+}
    traits: [scarce, sidearm]
  - name: Maximal
    stats: {Short: 6", Long: 12", Acc S: +1, Acc L: 0, Str: 7, AP: -2, Dmg: 3, Ammo: 5+}
    traits: [scarce, sidearm, unstable]

- id: stub-gun
  name: Stub gun
  aliases: [stub pistol, dumdum rounds]
  summary: Very cheap pistol, highly accurate at short range and usable in close combat. Dumdum rounds add Strength but can run out for good.
  values: {type: Pistol, credits: 5, rarity: Common, slots: 1}
  profiles:
  - name: Standard
    stats: {Short: 6", Long: 12", Acc S: +2, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 4+}
    traits: [plentiful, sidearm]
  - name: Dumdum
    stats: {Short: 5", Long: 10", Acc S: +1, Acc L: 0, Str: 4, AP: 0, Dmg: 1, Ammo: 4+}
    traits: [limited, sidearm]
    text: Costs {extra_credits} credits more.
    values: {extra_credits: 5}
