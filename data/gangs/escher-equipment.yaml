format: 1
title: Escher equipment
order: 15
entries:
- id: escher-equipment
  name: Escher equipment list
  kind: equipment-list
  aliases: [Escher prices, Escher weapons, Escher wargear]
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: conflict
    doubts:
    - The source's column headings exchange the Helion's items with the Khimerix's options; its footnote and armoury have them as here.
    - The three Cutter weapons fill no weapon slots on the gang's page (used here), and 2 on its equipment list.
    - The equipment list lets a Death-Maiden buy throwing knives (used here); the gang's page does not.
    - The buyers of the needle pistol are uneven, and could not be checked.
    missing:
    - Each fighter's own list, to check this one against.
    - Which weapons the Khimerix's options replace.
  summary: What each [[escher]] fighter may buy when the gang is founded, and at what price.
  text:
  - "An item that names no fighters is open to all of these: [[{buyers}]]."
  - An upgrade is paid on top of its weapon. One that names no fighters is open to whoever may buy the weapon.
  - A Brute's option is paid on top of the Brute.
  values:
    buyers: [gang-queen, gang-matriarch, death-maiden, sister, wyld-runner, little-sister, helion]
    basic:
      autogun: {credits: 15, for: [gang-queen, gang-matriarch, sister]}
      boltgun: {credits: 55, for: [gang-queen, gang-matriarch]}
      lasgun: {credits: 5, for: [gang-queen, gang-matriarch, sister]}
      lasgun-with-hotshot-las-pack: {credits: 25, for: [gang-queen, gang-matriarch, sister]}
      sawn-off-shotgun: {credits: 15, for: [gang-queen, gang-matriarch]}
      shotgun: {credits: 30, for: [gang-queen, gang-matriarch, sister]}
      throwing-knives: {credits: 5, except: [helion]}
      wyld-bow: {credits: 10, for: [wyld-runner]}
    pistols:
      autopistol: {credits: 10, except: [death-maiden, wyld-runner]}
      hand-flamer: {credits: 75, except: [wyld-runner, little-sister]}
      laspistol: {credits: 10}
      laspistol-with-hotshot-las-pack: {credits: 30, for: [gang-queen, gang-matriarch, sister]}
      needle-pistol: {credits: 25, except: [sister, wyld-runner, helion]}
      plasma-pistol: {credits: 50, for: [gang-queen, gang-matriarch, death-maiden]}
      stub-gun: {credits: 5, except: [death-maiden]}
      combi-pistol-bolt-pistol-needle-pistol: {credits: 60, for: [gang-queen, gang-matriarch]}
    special:
      flamer: {credits: 140, for: [gang-queen, gang-matriarch], for_with: {specialist: [sister]}}
      grenade-launcher: {credits: 55, for: [gang-queen, gang-matriarch], for_with: {specialist: [sister]}}
      meltagun: {credits: 135, for: [gang-queen, gang-matriarch], for_with: {specialist: [sister]}}
      needle-rifle: {credits: 35, for: [gang-queen, gang-matriarch], for_with: {specialist: [sister]}}
      nightshade-chem-thrower: {credits: 135, for: [gang-queen, gang-matriarch], for_with: {specialist: [sister]}}
      plasma-gun: {credits: 100, for: [gang-queen, gang-matriarch], for_with: {specialist: [sister]}}
      combi-weapon-bolter-flamer: {credits: 180, for: [gang-queen, gang-matriarch], for_with: {specialist: [sister]}}
      combi-weapon-bolter-melta: {credits: 170, for: [gang-queen, gang-matriarch], for_with: {specialist: [sister]}}
      combi-weapon-bolter-needler: {credits: 80, for: [gang-queen, gang-matriarch], for_with: {specialist: [sister]}}
      combi-weapon-bolter-plasma: {credits: 115, for: [gang-queen, gang-matriarch], for_with: {specialist: [sister]}}
    heavy:
      heavy-stubber: {credits: 130, for: [gang-queen, gang-matriarch]}
      plasma-cannon: {credits: 130, for: [gang-queen, gang-matriarch]}
    close_combat:
      chainaxe: {credits: 30, for: [gang-queen]}
      chainsword: {credits: 25, except: [little-sister, helion]}
      fighting-knife: {credits: 15, except: [helion]}
      power-hammer: {credits: 45, for: [gang-queen, gang-matriarch]}
      power-knife: {credits: 25, except: [sister, little-sister, helion]}
      power-sword: {credits: 45, for: [gang-queen, gang-matriarch, death-maiden]}
      servo-claw: {credits: 35, for: [gang-queen, gang-matriarch]}
      shock-whip: {credits: 25, except: [wyld-runner, little-sister, helion]}
      stiletto-knife: {credits: 20, except: [helion]}
      stiletto-sword: {credits: 30, except: [wyld-runner, little-sister, helion]}
      venom-claw: {credits: 30, for: [death-maiden]}
      whip: {credits: 15, for: [wyld-runner]}
    grenades:
      choke-gas-grenade: {credits: 45, except: [helion]}
      frag-grenade: {credits: 30, except: [death-maiden, helion]}
      krak-grenade: {credits: 45, except: [death-maiden, helion]}
      photon-flash-grenade: {credits: 15, except: [helion]}
      scare-gas-grenade: {credits: 40, except: [helion]}
      smoke-grenade: {credits: 15, except: [helion]}
      stun-grenade: {credits: 25, except: [death-maiden, helion]}
    armour:
      armoured-undersuit: {credits: 25, except: [wyld-runner, little-sister, helion]}
      light-carapace: {credits: 80, for: [gang-queen]}
      flak-armour: {credits: 10, except: [helion]}
      mesh-armour: {credits: 15, except: [wyld-runner, little-sister, helion]}
    mounts:
      escher-cutter: {credits: 85, for: [gang-queen, gang-matriarch, wyld-runner]}
    mount_weapons:
      twin-linked-grenade-launcher: {on: escher-cutter, credits: 75}
      twin-linked-plasma-gun: {on: escher-cutter, credits: 110}
      twin-linked-heavy-stubber: {on: escher-cutter, credits: 200}
    upgrades:
      shotgun-acid: {on: shotgun, name: Acid, credits: 15}
      wyld-bow-acid: {on: wyld-bow, name: Acid, credits: 20}
      wyld-bow-explosive: {on: wyld-bow, name: Explosive, credits: 20}
      wyld-bow-poison: {on: wyld-bow, name: Poison, credits: 25}
      stub-gun-dumdum: {on: stub-gun, name: Dumdum, credits: 5}
      grenade-launcher-smoke: {on: grenade-launcher, name: Smoke, credits: 15}
      shock-whip-master-crafted: {on: shock-whip, item: master-crafted, credits: 10, for: [gang-queen, gang-matriarch]}
      stiletto-sword-master-crafted: {on: stiletto-sword, item: master-crafted, credits: 10, for: [gang-queen, gang-matriarch]}
    brute_options:
      khimerix-gaseous-eruption: {item: gaseous-eruption, credits: 80, for: [khimerix], note: Replaces a weapon.}
      khimerix-razor-sharp-talons: {item: razor-sharp-talons, credits: 30, for: [khimerix], note: Replaces a weapon.}
      khimerix-flak-armour: {item: flak-armour, credits: 10, for: [khimerix]}
  grids:
  - title: Basic weapons
    from: basic
    columns: &columns
      Item: "[[{key}]]"
      Credits: "{credits}"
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
  - {title: Mounts, from: mounts, columns: *columns}
  - title: Cutter weapons
    from: mount_weapons
    columns: {Item: "[[{key}]]", Credits: "+{credits}"}
  - title: Weapon upgrades
    from: upgrades
    columns: {Upgrade: ["[[{on}]]:", "[[{item}]]", "{name}"], Credits: "+{credits}", Buyers: *buyers}
  - title: Brute options
    from: brute_options
    columns:
      Option: ["[[{item}]]", "{note}"]
      Credits: "+{credits}"
      Brute: "[[{for}]]"
