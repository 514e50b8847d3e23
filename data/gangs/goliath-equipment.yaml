format: 1
title: Goliath equipment
order: 17
entries:
- id: goliath-equipment
  name: Goliath equipment list
  kind: equipment-list
  aliases: [Goliath prices, Goliath weapons, Goliath wargear]
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: conflict
    doubts:
    - A Forge Boss pays 25 credits for stun grenades on the fighter's own list (used here), and 15 on the gang's.
    - The gang's list lets a Bully buy a maul (used here); the fighter's own list does not.
    - The source's column headings exchange the Road Thug's items with the 'Zerker's options; its footnote has them as here.
    missing:
    - Which weapon the 'Zerker's mutated fists replace.
  summary: What each [[goliath]] fighter may buy when the gang is founded, and at what price.
  text:
  - "An item that names no fighters is open to all of these: [[{buyers}]]."
  - An upgrade is paid on top of its weapon. One that names no fighters is open to whoever may buy the weapon.
  - A Brute's option is paid on top of the Brute.
  values:
    buyers: [forge-tyrant, forge-boss, stimmer, bruiser, forge-born, bully, road-thug]
    basic:
      boltgun: {credits: 55, for: [forge-tyrant, forge-boss, bruiser]}
      combat-shotgun: {credits: 60, for: [forge-tyrant, forge-boss, bruiser]}
      shotgun: {credits: 30, for: [forge-tyrant, forge-boss, bruiser]}
      stub-cannon: {credits: 20, for: [forge-tyrant, forge-boss, bruiser]}
    pistols:
      bolt-pistol: {credits: 45, except: [stimmer, forge-born, bully]}
      hand-flamer: {credits: 75, except: [stimmer, forge-born, bully]}
      stub-gun: {credits: 5}
      combi-pistol-bolt-pistol-hand-flamer: {credits: 110, for: [forge-tyrant, forge-boss]}
      combi-pistol-bolt-pistol-plasma-pistol: {credits: 80, for: [forge-tyrant, forge-boss]}
      combi-pistol-stub-gun-plasma-pistol: {credits: 40, for: [forge-tyrant, forge-boss]}
    special:
      flamer: {credits: 140, for: [forge-tyrant, forge-boss], for_with: {specialist: [bruiser]}}
      grenade-launcher: {credits: 55, for: [forge-tyrant, forge-boss], for_with: {specialist: [bruiser]}}
      meltagun: {credits: 135, for: [forge-tyrant, forge-boss], for_with: {specialist: [bruiser]}}
      storm-welder: {credits: 75, for: [forge-born]}
      combi-weapon-bolter-flamer: {credits: 175, for: [forge-tyrant, forge-boss]}
      combi-weapon-bolter-grenade-launcher: {credits: 80, for: [forge-tyrant, forge-boss]}
      combi-weapon-bolter-melta: {credits: 165, for: [forge-tyrant, forge-boss]}
      combi-weapon-bolter-plasma: {credits: 115, for: [forge-tyrant, forge-boss]}
    heavy:
      heavy-bolter: {credits: 160, for: [forge-tyrant, forge-boss]}
      heavy-flamer: {credits: 195, for: [forge-tyrant, forge-boss]}
      heavy-stubber: {credits: 130, for: [forge-tyrant, forge-boss]}
      krumper-rivet-cannon: {credits: 70, for: [forge-tyrant, forge-boss]}
      missile-launcher: {credits: 165, for: [forge-tyrant, forge-boss]}
      multi-melta: {credits: 180, for: [forge-tyrant, forge-boss]}
      twin-linked-assault-grenade-launcher: {credits: 65, for: [stimmer]}
    close_combat:
      axe: {credits: 10, except: [stimmer, forge-born, road-thug]}
      brute-cleaver: {credits: 20, except: [stimmer, forge-born, road-thug]}
      chainaxe: {credits: 25, for: [forge-tyrant, forge-boss]}
      chainsword: {credits: 25, for: [forge-tyrant, forge-boss]}
      heavy-rock-saw: {credits: 120, for: [forge-born]}
      fighting-knife: {credits: 10, except: [road-thug]}
      maul-club: {credits: 10, except: [stimmer, forge-born, road-thug]}
      power-axe: {credits: 35, for: [forge-tyrant, forge-boss]}
      power-hammer: {credits: 45, for: [forge-tyrant, forge-boss]}
      pulveriser-serrated-axe: {credits: 30, for: [stimmer]}
      paired-pulverisers: {credits: 50, for: [stimmer]}
      renderizer-serrated-axe: {credits: 40, for: [forge-tyrant, forge-boss, stimmer]}
      servo-claw: {credits: 35, for: [forge-tyrant, forge-boss]}
      spud-jacker: {credits: 15, except: [forge-born, road-thug]}
      paired-spud-jackers: {credits: 25, for: [stimmer]}
      two-handed-axe: {credits: 25, for: [forge-tyrant, forge-boss, bruiser]}
      two-handed-hammer: {credits: 35, for: [forge-tyrant, forge-boss, bruiser]}
    grenades:
      blasting-charge: {credits: 35, for: [forge-tyrant, forge-boss]}
      frag-grenade: {credits: 30, except: [road-thug]}
      incendiary-charge: {credits: 40, except: [forge-tyrant, forge-boss, road-thug]}
      krak-grenade: {credits: 45, except: [road-thug]}
      melta-bomb: {credits: 60, for: [stimmer]}
      smoke-grenade: {credits: 15, except: [road-thug]}
      stun-grenade: {credits: 25, for: [forge-tyrant, forge-boss, stimmer]}
    armour:
      armoured-undersuit: {credits: 25, except: [road-thug]}
      light-carapace: {credits: 80, for: [forge-tyrant, forge-boss]}
      heavy-carapace: {credits: 100, for: [forge-tyrant]}
      furnace-plates: {credits: 5, except: [road-thug]}
    upgrades:
      shotgun-executioner: {on: shotgun, item: executioner, credits: 20, for: [forge-tyrant]}
      shotgun-inferno: {on: shotgun, item: inferno, credits: 15, for: [forge-tyrant]}
      stub-gun-dumdum: {on: stub-gun, name: Dumdum, credits: 5}
      grenade-launcher-smoke: {on: grenade-launcher, name: Smoke, credits: 15}
      grenade-launcher-stun: {on: grenade-launcher, name: Stun, credits: 15}
      twin-linked-assault-grenade-launcher-krak: {on: twin-linked-assault-grenade-launcher, name: Krak, credits: 30}
      twin-linked-assault-grenade-launcher-smoke: {on: twin-linked-assault-grenade-launcher, name: Smoke, credits: 20}
      pulveriser-serrated-axe-master-crafted: {on: pulveriser-serrated-axe, item: master-crafted, credits: 10}
      paired-pulverisers-master-crafted: {on: paired-pulverisers, item: master-crafted, credits: 10}
      renderizer-serrated-axe-master-crafted: {on: renderizer-serrated-axe, item: master-crafted, credits: 10}
      spud-jacker-master-crafted: {on: spud-jacker, item: master-crafted, credits: 5, for: [forge-tyrant, forge-boss, stimmer]}
      paired-spud-jackers-master-crafted: {on: paired-spud-jackers, item: master-crafted, credits: 10}
    brute_options:
      zerker-mutated-fists-and-bone-spurs: {item: mutated-fists-and-bone-spurs, credits: 70, for: [zerker], note: Replaces a weapon.}
      zerker-furnace-plates: {item: furnace-plates, credits: 10, for: [zerker]}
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
  - title: Weapon upgrades
    from: upgrades
    columns: {Upgrade: ["[[{on}]]:", "[[{item}]]", "{name}"], Credits: "+{credits}", Buyers: *buyers}
  - title: Brute options
    from: brute_options
    columns:
      Option: ["[[{item}]]", "{note}"]
      Credits: "+{credits}"
      Brute: "[[{for}]]"
