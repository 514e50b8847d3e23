format: 1
title: Reading the armoury
order: 10
kinds:
  weapon:
    name: Weapon
    plural: Weapons
    details:
      Type: "{type}"
      Cost: "{credits} credits"
      Rarity: "{rarity}"
      Slots: "{slots}"
      Gang list: "{list}"
      Built into: "{built_into}"
      Older Trading Post cost: "{older_credits} credits"
      Odds: "[Weigh an attack](/tools/attack.md?weapon={id})"
  armour:
    name: Armour
    plural: Armour
    details:
      Type: "{type}"
      Cost: "{credits} credits"
      Rarity: "{rarity}"
      Gang list: "{list}"
      Older Trading Post cost: "{older_credits} credits"
  trait: {name: Weapon trait, plural: Weapon traits}
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
missing:
- Stat lines for House-only weapons, combi-weapons and most special ammunition.
- Changes to weapons and armour published after 2024.
- Weapon stat lines, armour and traits for the 2026 edition.

entries:
- id: weapon-stat-lines
  name: Weapon stat lines
  aliases: [weapon profile, accuracy, armour piercing, AP, short range, long range]
  summary: A weapon's stat line gives its ranges, accuracy, Strength, armour piercing, Damage and Ammo value. A dash means that it has none.
  text:
  - "**Short** and **Long** are its ranges. E means engaged, T means the flame [[template]], and S×3 is three times the wielder's [[strength]] in inches."
  - "**Acc S** and **Acc L** are added to the [[ranged-hit|hit roll]] at short and long range. A close combat weapon with no reach has its modifier under Acc L."
  - "**Str** is the Strength used [[to-wound|to wound]]. S is the wielder's own, and a star means that a trait decides."
  - "**AP** is added to the target's [[saves|save roll]], so a minus makes saving harder."
  - "**Dmg** is the [[damage]] of each unsaved wound."
  - "**Ammo** is the number for its Ammo tests, such as the one to [[reload]]."
  source:
    missing: [How an Ammo test is rolled. See the core rulebook.]

- id: trading-post-weapons
  name: Trading Post weapons
  aliases: [weapons, weapon list, guns]
  summary: The weapons on sale at the Trading Post, by type. A gang's own list may charge a different price.
  details:
    Basic: "[[{basic}]]"
    Pistols: "[[{pistols}]]"
    Special: "[[{special}]]"
    Heavy: "[[{heavy}]]"
    Grenades: "[[{grenades}]]"
    Close combat: "[[{close_combat}]]"
  values:
    basic: [autogun, reclaimed-autogun, boltgun, combat-shotgun, lasgun, sawn-off-shotgun, shotgun]
    pistols: [autopistol, bolt-pistol, hand-flamer, laspistol, plasma-pistol, stub-gun]
    special: [flamer, grav-gun, grenade-launcher, long-las, long-rifle, meltagun, needle-rifle, plasma-gun, web-gun]
    heavy: [harpoon-launcher, heavy-bolter, heavy-flamer, heavy-stubber, lascannon, missile-launcher, multi-melta,
      plasma-cannon]
    grenades: [blasting-charge, choke-gas-grenade, frag-grenade, incendiary-charge, krak-grenade,
      photon-flash-grenade, smoke-grenade, stun-grenade]
    close_combat: [fighting-knife, stiletto-knife, stiletto-sword, axe, chainaxe, chainsword, cleaver, flail,
      maul-club, sword, power-axe, power-sword, shock-baton, shock-stave, chain-glaive, heavy-rock-cutter,
      two-handed-axe, two-handed-hammer]

- id: gang-list-ammo
  name: Gang list ammunition
  aliases: [fragmentation rounds, manstopper rounds]
  editions: [n18, n23]
  summary: The [[corpse-grinder-cult]] and the [[palanite-enforcers]] can buy fragmentation and manstopper rounds for an [[autopistol]].
  source: {book: n18-rules, confidence: one-source}

- id: weapon-traits
  name: Weapon traits
  aliases: [traits]
  summary: Traits are the special rules listed after a weapon's stat line.
  details:
    Shooting: "[[{shooting}]]"
    Close combat: "[[{close_combat}]]"
    Wounds and effects: "[[{effects}]]"
    Ammunition and carrying: "[[{handling}]]"
    Before 2023: "[[weapon-traits-archive-only]]"
  values:
    shooting: [blast, burrowing, drag, flare, grenade, impale, melta, rapid-fire, reckless, scattershot, silent, smoke,
      template, twin-linked]
    close_combat: [assault-shield, backstab-trait, demolitions, digi, disarm-trait, entangle, force, melee, paired,
      parry-trait, power, sidearm, versatile]
    effects: [blaze-trait, chem-delivery, concussion-trait, cursed, fear, flash, gas, graviton-pulse, hexagrammatic,
      knockback, phase, pulverise, rad-phage, rending, seismic, sever, shield-breaker, shock, toxin, web]
    handling: [combi, crew-operated, esoteric, exclusive, limited, master-crafted, plentiful, scarce, single-shot,
      unstable, unwieldy]
  source:
    confidence: one-source
    missing:
    - A second, independent source for every trait.
    - Traits published after 2024.
