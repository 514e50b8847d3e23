format: 1
title: Delaque equipment
order: 13
entries:
- id: delaque-equipment
  name: Delaque equipment list
  kind: equipment-list
  aliases: [Delaque prices, Delaque weapons, Delaque wargear]
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: one-source
    missing:
    - Each fighter's own list, apart from the Wraith's, to check this one against.
    - Options for the Piscean Spektor.
  summary: What each [[delaque]] fighter may buy when the gang is founded, and at what price.
  text:
  - "An item that names no fighters is open to all of these: [[{buyers}]]."
  - An upgrade is paid on top of its weapon. One that names no fighters is open to whoever may buy the weapon.
  - A Brute's option is paid on top of the Brute.
  values:
    buyers: [master-of-shadow, phantom, nacht-ghul, ghost, psy-gheist, shadow, wraith]
    basic:
      autogun: {credits: 15, for: [master-of-shadow, phantom, ghost]}
      lasgun: {credits: 15, for: [master-of-shadow, phantom, ghost]}
      shotgun: {credits: 30, for: [master-of-shadow, phantom, ghost]}
      throwing-knives: {credits: 10, except: [wraith]}
    pistols:
      autopistol: {credits: 5}
      flechette-pistol: {credits: 30, except: [psy-gheist]}
      grav-pistol: {credits: 90, for: [master-of-shadow, phantom, ghost]}
      hand-flamer: {credits: 75, except: [nacht-ghul, psy-gheist, wraith]}
      laspistol: {credits: 10}
      plasma-pistol: {credits: 50, for: [master-of-shadow, phantom, ghost]}
      stub-gun: {credits: 5, except: [nacht-ghul]}
      web-pistol: {credits: 80, except: [nacht-ghul, psy-gheist, wraith]}
    special:
      flamer: {credits: 140, for: [master-of-shadow, phantom], for_with: {specialist: [ghost]}}
      grav-gun: {credits: 120, for: [master-of-shadow, phantom], for_with: {specialist: [ghost]}}
      long-rifle: {credits: 30, for: [master-of-shadow, phantom], for_with: {specialist: [ghost]}}
      meltagun: {credits: 135, for: [master-of-shadow, phantom], for_with: {specialist: [ghost]}}
      plasma-gun: {credits: 100, for: [master-of-shadow, phantom], for_with: {specialist: [ghost]}}
      web-gun: {credits: 115, for: [master-of-shadow, phantom], for_with: {specialist: [ghost]}}
    heavy:
      heavy-flamer: {credits: 195, for: [master-of-shadow, phantom]}
    close_combat:
      digi-laser: {credits: 25, except: [ghost, shadow, wraith]}
      serpents-fangs: {credits: 90, for: [nacht-ghul]}
      shivver-sword: {credits: 70, for: [nacht-ghul]}
      shock-stave: {credits: 25, except: [nacht-ghul, psy-gheist, wraith]}
      stiletto-knife: {credits: 20, except: [wraith]}
      web-gauntlet: {credits: 35, except: [nacht-ghul, psy-gheist, wraith]}
    grenades:
      choke-gas-grenade: {credits: 50, except: [psy-gheist, shadow, wraith]}
      photon-flash-grenade: {credits: 15, except: [psy-gheist, shadow, wraith]}
      scare-gas-grenade: {credits: 40, except: [wraith]}
      smoke-grenade: {credits: 15, except: [wraith]}
      stun-grenade: {credits: 10, except: [wraith]}
    armour:
      armoured-undersuit: {credits: 25, for: [master-of-shadow, phantom, nacht-ghul]}
      light-carapace: {credits: 80, for: [master-of-shadow]}
      flak-armour: {credits: 10, except: [wraith]}
      mesh-armour: {credits: 15, except: [wraith]}
    upgrades:
      autogun-master-crafted: {on: autogun, item: master-crafted, credits: 5, for: [master-of-shadow]}
      lasgun-master-crafted: {on: lasgun, item: master-crafted, credits: 5, for: [master-of-shadow, phantom]}
      shotgun-executioner: {on: shotgun, item: executioner, credits: 20, for: [master-of-shadow, phantom]}
      autopistol-master-crafted: {on: autopistol, item: master-crafted, credits: 5, for: [master-of-shadow]}
      flechette-pistol-master-crafted: {on: flechette-pistol, item: master-crafted, credits: 10, for: [master-of-shadow, phantom, nacht-ghul]}
      grav-pistol-master-crafted: {on: grav-pistol, item: master-crafted, credits: 20, for: [master-of-shadow]}
      laspistol-master-crafted: {on: laspistol, item: master-crafted, credits: 5, for: [master-of-shadow, phantom, nacht-ghul]}
      stub-gun-dumdum: {on: stub-gun, name: Dumdum, credits: 5, except: [nacht-ghul, ghost, shadow]}
      grav-gun-master-crafted: {on: grav-gun, item: master-crafted, credits: 25, for: [master-of-shadow]}
      long-rifle-master-crafted: {on: long-rifle, item: master-crafted, credits: 5, for: [master-of-shadow, phantom]}
      shock-stave-master-crafted: {on: shock-stave, item: master-crafted, credits: 5, for: [master-of-shadow]}
      stiletto-knife-master-crafted: {on: stiletto-knife, item: master-crafted, credits: 5, for: [master-of-shadow, phantom, nacht-ghul]}
    brute_options:
      spyker-displacer-field: {item: displacer-field, credits: 50, for: [spyker]}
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
      Option: ["[[{item}]]"]
      Credits: "+{credits}"
      Brute: "[[{for}]]"
