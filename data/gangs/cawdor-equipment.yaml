format: 1
title: Cawdor equipment
order: 11
entries:
- id: cawdor-equipment
  name: Cawdor equipment list
  kind: equipment-list
  aliases: [Cawdor prices, Cawdor weapons, Cawdor wargear]
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: conflict
    doubts:
    - Emperor's wrath for the polearm/blunderbuss costs 35 credits on the gang's list (used here) and 10 in the same source's armoury.
    - Purgation for the polearm/blunderbuss costs nothing on the gang's list (used here) and 35 credits in the same source's armoury.
    - The exterminator on an autogun or shotgun is entered as an extra; the source marks it as a variant there, and as an extra elsewhere.
    - The buyers of the autogun/flamer combi-weapon are uneven, and could not be checked.
    missing:
    - Each fighter's own list, to check this one against.
    - Which weapon the Stig-Shambler's heavy flamer replaces.
  summary: What each [[cawdor]] fighter may buy when the gang is founded, and at what price.
  text:
  - "An item that names no fighters is open to all of these: [[{buyers}]]."
  - An upgrade is paid on top of its weapon. One that names no fighters is open to whoever may buy the weapon.
  - A Brute's option is paid on top of the Brute.
  values:
    buyers: [word-keeper, firebrand, cawdor-brethren, way-brethren, bonepicker, cawdor-road-preacher, redemptor-priest, redemptionist-deacon, redemptionist-brethren, zealot, redemptionist-road-preacher]
    basic:
      autogun: {credits: 15, for: [way-brethren, redemptor-priest, redemptionist-deacon, redemptionist-brethren]}
      cawdor-charger-autogun: {credits: 25, for: [way-brethren]}
      cawdor-charger-blunderbuss: {credits: 45, for: [way-brethren]}
      cawdor-charger-flamer: {credits: 145, for: [way-brethren]}
      reclaimed-autogun: {credits: 10, for: [word-keeper, firebrand, cawdor-brethren]}
      polearm-reclaimed-autogun: {credits: 20, for: [word-keeper, firebrand, cawdor-brethren]}
      polearm-blunderbuss: {credits: 40, for: [word-keeper, firebrand, cawdor-brethren]}
      sawn-off-shotgun: {credits: 15, for: [word-keeper, firebrand, cawdor-brethren, way-brethren]}
      shotgun: {credits: 30, for: [redemptor-priest, redemptionist-deacon, redemptionist-brethren]}
    pistols:
      autopistol: {credits: 10, for: [redemptor-priest, redemptionist-deacon, redemptionist-brethren, zealot]}
      reclaimed-autopistol: {credits: 5, except: [redemptor-priest, redemptionist-deacon, redemptionist-brethren, zealot]}
      hand-crossbow: {credits: 10, for: [way-brethren]}
      hand-flamer: {credits: 75, except: [bonepicker, zealot]}
      stub-gun: {credits: 5}
    special:
      flamer: {credits: 130, for: [word-keeper, firebrand], for_with: {specialist: [cawdor-brethren]}}
      combi-weapon-autogun-flamer: {credits: 110, for: [word-keeper, firebrand], for_with: {specialist: [cawdor-brethren, redemptionist-brethren]}}
      fire-pike: {credits: 140, for: [redemptor-priest, redemptionist-deacon], for_with: {specialist: [redemptionist-brethren]}}
      grenade-launcher: {credits: 65, for: [redemptor-priest, redemptionist-deacon], for_with: {specialist: [redemptionist-brethren]}}
      long-rifle: {credits: 30, for: [word-keeper, firebrand], for_with: {specialist: [cawdor-brethren]}}
    heavy:
      heavy-crossbow: {credits: 125, for: [word-keeper, firebrand]}
      heavy-flamer: {credits: 195, for: [word-keeper, firebrand, redemptor-priest, redemptionist-deacon]}
      heavy-stubber: {credits: 130, for: [word-keeper, firebrand]}
    close_combat:
      axe: {credits: 10, for: [word-keeper, firebrand, cawdor-brethren, way-brethren, bonepicker]}
      chainaxe: {credits: 30, for: [redemptor-priest, redemptionist-deacon, redemptionist-brethren]}
      chain-glaive: {credits: 60, for: [word-keeper, firebrand]}
      chainsword: {credits: 25, for: [redemptor-priest, redemptionist-deacon]}
      cleaver: {credits: 20, for: [word-keeper, firebrand, cawdor-brethren, bonepicker]}
      eviscerator: {credits: 90, for: [redemptor-priest, redemptionist-deacon, redemptionist-brethren, zealot]}
      flail: {credits: 20, for: [word-keeper, firebrand, cawdor-brethren, way-brethren, bonepicker]}
      frag-lance: {credits: 35, for: [way-brethren]}
      greatsword: {credits: 40, for: [word-keeper, firebrand, cawdor-brethren]}
      heavy-club: {credits: 15, for: [word-keeper, firebrand, cawdor-brethren, bonepicker]}
      fighting-knife: {credits: 15, except: [cawdor-road-preacher, redemptionist-road-preacher]}
      krak-lance: {credits: 50, for: [way-brethren]}
      maul-club: {credits: 10, for: [word-keeper, firebrand, cawdor-brethren, way-brethren, bonepicker]}
      polearm: {credits: 30, for: [word-keeper, firebrand]}
      stun-lance: {credits: 30, for: [way-brethren]}
      two-handed-axe: {credits: 25, for: [word-keeper, firebrand, cawdor-brethren, zealot]}
      two-handed-hammer: {credits: 35, for: [word-keeper, firebrand, cawdor-brethren, zealot]}
    grenades:
      blasting-charge: {credits: 35, except: [cawdor-road-preacher, redemptionist-road-preacher]}
      choke-gas-grenade: {credits: 50, for: [word-keeper, firebrand, redemptor-priest, redemptionist-deacon]}
      frag-grenade: {credits: 30, except: [cawdor-road-preacher, redemptionist-road-preacher]}
      incendiary-charge: {credits: 40, except: [cawdor-road-preacher, redemptionist-road-preacher]}
      krak-grenade: {credits: 45, except: [cawdor-road-preacher, redemptionist-road-preacher]}
      smoke-grenade: {credits: 15, for: [word-keeper, firebrand, redemptor-priest, redemptionist-deacon]}
    armour:
      light-carapace: {credits: 80, for: [redemptor-priest]}
      flak-armour: {credits: 10, except: [cawdor-road-preacher, redemptionist-road-preacher]}
      gutterforged-cloak: {credits: 15, for: [word-keeper, firebrand, cawdor-brethren, way-brethren, bonepicker]}
      incombustible-hauberk: {credits: 20, for: [redemptor-priest, redemptionist-deacon, redemptionist-brethren, zealot]}
      mesh-armour: {credits: 15, for: [word-keeper, redemptor-priest, redemptionist-deacon]}
      scrap-shield: {credits: 15, for: [word-keeper, firebrand]}
      hexagrammic-fetish: {credits: 35, for: [redemptor-priest, redemptionist-deacon, redemptionist-brethren, zealot]}
      refractor-field: {credits: 50, for: [redemptor-priest]}
    upgrades:
      autogun-exterminator: {on: autogun, item: exterminator, credits: 15, for: [redemptor-priest, redemptionist-deacon, redemptionist-brethren]}
      autogun-master-crafted: {on: autogun, item: master-crafted, credits: 5, for: [redemptor-priest, redemptionist-deacon]}
      polearm-reclaimed-autogun-master-crafted: {on: polearm-reclaimed-autogun, item: master-crafted, credits: 5, for: [word-keeper, firebrand]}
      polearm-blunderbuss-emperors-wrath: {on: polearm-blunderbuss, item: emperors-wrath, credits: 35}
      polearm-blunderbuss-master-crafted: {on: polearm-blunderbuss, item: master-crafted, credits: 10, for: [word-keeper]}
      sawn-off-shotgun-solid: {on: sawn-off-shotgun, name: Solid, credits: 10, for: [word-keeper, firebrand, way-brethren]}
      shotgun-exterminator: {on: shotgun, item: exterminator, credits: 15}
      shotgun-executioner: {on: shotgun, item: executioner, credits: 20, for: [redemptor-priest]}
      shotgun-inferno: {on: shotgun, item: inferno, credits: 15}
      shotgun-retributor: {on: shotgun, item: retributor, credits: 20}
      autopistol-master-crafted: {on: autopistol, item: master-crafted, credits: 5, for: [redemptor-priest, redemptionist-deacon]}
      stub-gun-dumdum: {on: stub-gun, name: Dumdum, credits: 5}
      grenade-launcher-photon: {on: grenade-launcher, name: Photon, credits: 15}
      grenade-launcher-smoke: {on: grenade-launcher, name: Smoke, credits: 15}
      long-rifle-master-crafted: {on: long-rifle, item: master-crafted, credits: 5, for: [word-keeper, firebrand]}
      chainaxe-master-crafted: {on: chainaxe, item: master-crafted, credits: 5, for: [redemptor-priest, redemptionist-deacon]}
      chainaxe-exterminator: {on: chainaxe, item: exterminator, credits: 15}
      chain-glaive-master-crafted: {on: chain-glaive, item: master-crafted, credits: 15, for: [word-keeper]}
      chainsword-master-crafted: {on: chainsword, item: master-crafted, credits: 5, for: [redemptor-priest]}
      eviscerator-master-crafted: {on: eviscerator, item: master-crafted, credits: 20, for: [redemptor-priest, redemptionist-deacon]}
      greatsword-master-crafted: {on: greatsword, item: master-crafted, credits: 10, for: [word-keeper, firebrand]}
      fighting-knife-master-crafted: {on: fighting-knife, item: master-crafted, credits: 5, for: [word-keeper, firebrand]}
      two-handed-axe-exterminator: {on: two-handed-axe, item: exterminator, credits: 15, for: [zealot]}
      two-handed-axe-master-crafted: {on: two-handed-axe, item: master-crafted, credits: 5, for: [word-keeper]}
      two-handed-hammer-exterminator: {on: two-handed-hammer, item: exterminator, credits: 15, for: [zealot]}
    brute_options:
      stig-shambler-heavy-flamer: {item: heavy-flamer, credits: 70, for: [stig-shambler], note: Replaces a weapon.}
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
