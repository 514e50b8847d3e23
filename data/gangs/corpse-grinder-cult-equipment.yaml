format: 1
title: Corpse Grinder Cult equipment
order: 23
entries:
- id: corpse-grinder-cult-equipment
  name: Corpse Grinder Cult equipment list
  kind: equipment-list
  aliases: [Corpse Grinder Cult prices, Corpse Grinder Cult weapons, Corpse Grinder Cult wargear]
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: conflict
    doubts:
    - The heavy chain cleaver costs 70 credits on the gang's list (used here), and 80 in the same source's armoury.
    - Grenades are entered as open to Butchers, Cutters and Skinners, since other gangs' lists class them as wargear; our sources do not say.
    - The source's list calls the butcher's chain cleaver just "Chain".
    missing:
    - Prices for the masks and flak armour, which come only as starting kit.
  summary: What each [[corpse-grinder-cult]] fighter may buy when the gang is founded, and at what price.
  text:
  - "An item that names no fighters is open to all of these: [[{buyers}]]."
  - An upgrade is paid on top of its weapon. One that names no fighters is open to whoever may buy the weapon.
  values:
    buyers: [butcher, cutter, skinner, initiate]
    pistols:
      autopistol: {credits: 10, for: [initiate]}
      hand-flamer: {credits: 75, for: [initiate]}
      stub-gun: {credits: 5, for: [initiate]}
    special:
      flamer: {credits: 140, for: [initiate]}
    heavy:
      harpoon-launcher: {credits: 110, for: [initiate]}
      heavy-flamer: {credits: 195, for: [initiate]}
    close_combat:
      boning-sword: {credits: 20}
      butchers-cleaver: {credits: 25}
      butchers-chain-cleaver: {credits: 45}
      paired-butchers-chain-cleavers: {credits: 80}
      chain-glaive: {credits: 60}
      fighting-knife: {credits: 15}
      flensing-knife: {credits: 15}
      heavy-chain-cleaver: {credits: 70}
      paired-heavy-chain-cleavers: {credits: 130}
      heavy-rock-cutter: {credits: 135}
      rotary-flensing-saw: {credits: 55}
      two-handed-axe: {credits: 25}
    grenades:
      frag-grenade: {credits: 30}
      incendiary-charge: {credits: 40}
      krak-grenade: {credits: 45}
      smoke-grenade: {credits: 15}
    armour:
      armoured-undersuit: {credits: 25}
      hazard-suit: {credits: 10}
      mesh-armour: {credits: 15}
      plate-mail: {credits: 15}
    upgrades:
      autopistol-fragmentation: {on: autopistol, name: Fragmentation, credits: 10}
      autopistol-manstopper: {on: autopistol, name: Manstopper, credits: 10}
      stub-gun-dumdum: {on: stub-gun, name: Dumdum, credits: 5}
  grids:
  - title: Pistols
    from: pistols
    columns: &columns
      Item: "[[{key}]]"
      Credits: "{credits}"
      Buyers: &buyers
      - "[[{for}]]"
  - {title: Special weapons, from: special, columns: *columns}
  - {title: Heavy weapons, from: heavy, columns: *columns}
  - {title: Close combat weapons, from: close_combat, columns: *columns}
  - {title: Grenades, from: grenades, columns: *columns}
  - {title: Armour, from: armour, columns: *columns}
  - title: Weapon upgrades
    from: upgrades
    columns: {Upgrade: ["[[{on}]]:", "{name}"], Credits: "+{credits}", Buyers: *buyers}
