format: 1
title: Orlock equipment
order: 19
entries:
- id: orlock-equipment
  name: Orlock equipment list
  kind: equipment-list
  aliases: [Orlock prices, Orlock weapons, Orlock wargear]
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: conflict
    doubts:
    - Fighters other than the Arms Master pay 30 credits for a shotgun on the gang's list (used here), and 25 in the same source's armoury.
    - The buyers of the fighting knife and the power knife are uneven, and could not be checked.
    missing:
    - Each fighter's own list, to check this one against.
  summary: What each [[orlock]] fighter may buy when the gang is founded, and at what price.
  text:
  - "An item that names no fighters is open to all of these: [[{buyers}]]."
  - An upgrade is paid on top of its weapon. One that names no fighters is open to whoever may buy the weapon.
  - A Brute's option is paid on top of the Brute.
  values:
    buyers: [road-captain, road-sergeant, arms-master, gunner, wrecker, greenhorn, iron-rider]
    basic:
      autogun: {credits: 15, for: [road-captain, road-sergeant, gunner]}
      boltgun: {credits: 55, for: [road-captain, road-sergeant, gunner]}
      combat-shotgun: {credits: 55, prices: {arms-master: 60}, except: [wrecker, greenhorn, iron-rider]}
      sawn-off-shotgun: {credits: 15, except: [arms-master, iron-rider]}
      shotgun: {credits: 30, prices: {arms-master: 25}, except: [wrecker, greenhorn, iron-rider]}
    pistols:
      autopistol: {credits: 10, except: [arms-master]}
      bolt-pistol: {credits: 45, except: [arms-master, greenhorn, iron-rider]}
      hand-flamer: {credits: 75, except: [arms-master, greenhorn, iron-rider]}
      laspistol: {credits: 10, for: [iron-rider]}
      plasma-pistol: {credits: 50, except: [arms-master, greenhorn, iron-rider]}
      stub-gun: {credits: 5}
    special:
      flamer: {credits: 140, for: [road-captain, road-sergeant], for_with: {specialist: [gunner]}}
      grenade-launcher: {credits: 65, for: [road-captain, road-sergeant], for_with: {specialist: [gunner]}}
      meltagun: {credits: 135, for: [road-captain, road-sergeant], for_with: {specialist: [gunner]}}
      plasma-gun: {credits: 100, for: [road-captain, road-sergeant], for_with: {specialist: [gunner]}}
      combi-weapon-bolter-grenade-launcher: {credits: 80, for: [road-captain, road-sergeant]}
      combi-weapon-bolter-melta: {credits: 165, for: [road-captain, road-sergeant]}
    heavy:
      harpoon-launcher: {credits: 110, for: [road-captain, road-sergeant], for_with: {specialist: [gunner]}}
      heavy-bolter: {credits: 160, for: [road-captain, road-sergeant], for_with: {specialist: [gunner]}}
      heavy-flamer: {credits: 195, for: [road-captain, road-sergeant], for_with: {specialist: [gunner]}}
      heavy-stubber: {credits: 130, for: [road-captain, road-sergeant], for_with: {specialist: [gunner]}}
      mining-laser: {credits: 125, for: [road-captain, road-sergeant]}
      seismic-cannon: {credits: 140, for: [road-captain, road-sergeant]}
    close_combat:
      arc-hammer: {credits: 70, for: [arms-master]}
      chainsword: {credits: 25, except: [arms-master, iron-rider]}
      flail: {credits: 20, except: [arms-master, iron-rider]}
      fighting-knife: {credits: 10, for: [arms-master, wrecker]}
      las-cutter: {credits: 85, for: [road-captain, road-sergeant]}
      maul-club: {credits: 10, except: [arms-master, iron-rider]}
      power-knife: {credits: 25, for: [road-captain, arms-master, gunner]}
      power-maul: {credits: 30, for: [road-captain, road-sergeant]}
      power-pick: {credits: 40, for: [road-captain, road-sergeant]}
      servo-claw: {credits: 30, except: [arms-master, greenhorn, iron-rider]}
      two-handed-hammer: {credits: 35, except: [iron-rider]}
    grenades:
      blasting-charge: {credits: 30, except: [wrecker, iron-rider]}
      demo-charge: {credits: 45, except: [iron-rider]}
      frag-grenade: {credits: 30, except: [iron-rider]}
      krak-grenade: {credits: 45, except: [iron-rider]}
      melta-bomb: {credits: 60, except: [gunner, greenhorn, iron-rider]}
      photon-flash-grenade: {credits: 15, for: [road-captain, road-sergeant, arms-master]}
      scare-gas-grenade: {credits: 45, for: [road-captain, road-sergeant, arms-master]}
      smoke-grenade: {credits: 15, for: [road-captain, road-sergeant, arms-master]}
    armour:
      armoured-undersuit: {credits: 25, for: [arms-master]}
      light-carapace: {credits: 80, for: [road-captain, road-sergeant, arms-master]}
      heavy-carapace: {credits: 100, for: [arms-master]}
      conversion-field: {credits: 60, for: [arms-master]}
      flak-armour: {credits: 10, except: [iron-rider]}
      hazard-suit: {credits: 10, for: [gunner, wrecker, greenhorn]}
      mesh-armour: {credits: 15, except: [wrecker, iron-rider]}
    upgrades:
      boltgun-master-crafted: {on: boltgun, item: master-crafted, credits: 15, for: [road-captain, road-sergeant]}
      sawn-off-shotgun-solid: {on: sawn-off-shotgun, name: Solid, credits: 10}
      shotgun-executioner: {on: shotgun, item: executioner, credits: 20, for: [road-captain, road-sergeant, arms-master]}
      shotgun-inferno: {on: shotgun, item: inferno, credits: 15, for: [road-captain, road-sergeant, arms-master]}
      bolt-pistol-master-crafted: {on: bolt-pistol, item: master-crafted, credits: 10, for: [road-captain, road-sergeant]}
      stub-gun-dumdum: {on: stub-gun, name: Dumdum, credits: 5}
      arc-hammer-master-crafted: {on: arc-hammer, item: master-crafted, credits: 15}
      fighting-knife-master-crafted: {on: fighting-knife, item: master-crafted, credits: 5, for: [arms-master]}
      two-handed-hammer-master-crafted: {on: two-handed-hammer, item: master-crafted, credits: 10, for: [arms-master]}
    brute_options:
      servitor-heavy-bolter: {item: heavy-bolter, credits: 50, for: [servitor], replaces: [harpoon-launcher]}
      servitor-heavy-flamer: {item: heavy-flamer, credits: 85, for: [servitor], replaces: [harpoon-launcher]}
      servitor-heavy-stubber: {item: heavy-stubber, credits: 20, for: [servitor], replaces: [harpoon-launcher]}
      servitor-heavy-carapace: {item: heavy-carapace, credits: 20, for: [servitor], replaces: [light-carapace]}
  grids:
  - title: Basic weapons
    from: basic
    columns: &columns
      Item: "[[{key}]]"
      Credits: ["{credits}", "{prices.arms-master} for an Arms Master"]
      Buyers: &buyers
      - "[[{for}]]"
      - Not [[{except:or}]]
      - "[[{for_with.specialist}]] if a [[specialist]]"
  - {title: Pistols, from: pistols, columns: *columns}
  - {title: Special weapons, from: special, columns: *columns}
  - {title: Heavy weapons, from: heavy, columns: *columns}
  - {title: Close combat weapons, from: close_combat, columns: *columns}
  - {title: Grenades, from: grenades, columns: *columns}
  - {title: Armour, from: armour, columns: *columns}
  - title: Weapon upgrades
    from: upgrades
    columns: {Upgrade: ["[[{on}]]:", "[[{item}]]", "{name}"], Credits: "+{credits}", Buyers: *buyers}
  - title: Brute options
    from: brute_options
    columns:
      Option: ["[[{item}]]", "Replaces [[{replaces:or}]]."]
      Credits: "+{credits}"
      Brute: "[[{for}]]"
