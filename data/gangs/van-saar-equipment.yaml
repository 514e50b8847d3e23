format: 1
title: Van Saar equipment
order: 21
entries:
- id: van-saar-equipment
  name: Van Saar equipment list
  kind: equipment-list
  aliases: [Van Saar prices, Van Saar weapons, Van Saar wargear]
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: conflict
    doubts:
    - The two combi-pistols are pistols on the fighters' own lists (used here), and special weapons on the gang's.
    missing:
    - The price of an armoured bodyglove.
    - How many servo-arms an Arachni-Rig may exchange.
  summary: What each [[van-saar]] fighter may buy when the gang is founded, and at what price.
  text:
  - "An item that names no fighters is open to all of these: [[{buyers}]]."
  - An upgrade is paid on top of its weapon. One that names no fighters is open to whoever may buy the weapon.
  - A Brute's option is paid on top of the Brute.
  values:
    buyers: [prime, augmek, archeotek, tek, neotek, subtek, teknika]
    basic:
      lasgun: {credits: 10, except: [archeotek, teknika]}
      las-carbine: {credits: 20, for: [prime, augmek, tek]}
      suppression-laser: {credits: 40, for: [prime, augmek, tek]}
    pistols:
      hand-flamer: {credits: 75, except: [archeotek, subtek, teknika]}
      laspistol: {credits: 5}
      las-sub-carbine: {credits: 15, except: [prime]}
      plasma-pistol: {credits: 50, except: [subtek]}
      combi-pistol-laspistol-meltagun: {credits: 130, for: [prime, augmek]}
      combi-pistol-laspistol-plasma-gun: {credits: 95, for: [prime, augmek]}
    special:
      flamer: {credits: 140, for: [prime, augmek], for_with: {specialist: [tek]}}
      grav-gun: {credits: 120, for: [prime, augmek], for_with: {specialist: [tek]}}
      meltagun: {credits: 135, for: [prime, augmek], for_with: {specialist: [tek]}}
      plasma-gun: {credits: 100, for: [prime, augmek], for_with: {specialist: [tek]}}
      rad-beamer: {credits: 70, for: [archeotek]}
      rad-gun: {credits: 100, for: [prime, augmek], for_with: {specialist: [tek]}}
    heavy:
      lascannon: {credits: 155, for: [prime, augmek]}
      multi-melta: {credits: 180, for: [prime, augmek], for_with: {specialist: [tek]}}
      plasma-cannon: {credits: 130, for: [prime, augmek], for_with: {specialist: [tek]}}
      rad-cannon: {credits: 130, for: [prime, augmek], for_with: {specialist: [tek]}}
    close_combat:
      digi-laser: {credits: 25, for: [archeotek], most: 3}
      power-knife: {credits: 25, except: [teknika]}
      servo-claw: {credits: 30, except: [neotek, teknika]}
      hystrar-pattern-energy-shield: {credits: 50, except: [archeotek, subtek, teknika]}
      shock-baton: {credits: 30, except: [archeotek, neotek, teknika]}
      shock-stave: {credits: 25, except: [archeotek, teknika]}
      spider-rig: {credits: 80, for: [archeotek]}
    grenades:
      frag-grenade: {credits: 30, except: [neotek, teknika]}
      krak-grenade: {credits: 45, except: [neotek, teknika]}
      photon-flash-grenade: {credits: 15, for: [archeotek, neotek]}
      plasma-grenade: {credits: 65, except: [tek, subtek, teknika]}
      rad-grenade: {credits: 25, except: [teknika]}
      smoke-grenade: {credits: 15, except: [neotek, teknika]}
      stun-grenade: {credits: 25, for: [archeotek]}
    armour:
      light-carapace: {credits: 80, for: [prime, augmek, archeotek]}
      flak-armour: {credits: 10, except: [teknika]}
      mesh-armour: {credits: 15, except: [teknika]}
      conversion-field: {credits: 60, for: [prime, augmek, archeotek]}
      displacer-field: {credits: 70, for: [prime, archeotek]}
      refractor-field: {credits: 50, for: [prime, archeotek]}
    upgrades:
      lasgun-focusing-crystal: {on: lasgun, item: focusing-crystal, credits: 20, for: [prime, augmek]}
      lasgun-master-crafted: {on: lasgun, item: master-crafted, credits: 5, for: [prime, augmek]}
      las-carbine-focusing-crystal: {on: las-carbine, item: focusing-crystal, credits: 20, for: [prime, augmek]}
      las-carbine-master-crafted: {on: las-carbine, item: master-crafted, credits: 5, for: [prime, augmek]}
      suppression-laser-focusing-crystal: {on: suppression-laser, item: focusing-crystal, credits: 20, for: [prime, augmek]}
      suppression-laser-master-crafted: {on: suppression-laser, item: master-crafted, credits: 10, for: [prime, augmek]}
      laspistol-focusing-crystal: {on: laspistol, item: focusing-crystal, credits: 20, except: [tek, subtek, teknika]}
      laspistol-master-crafted: {on: laspistol, item: master-crafted, credits: 5, for: [prime, augmek, archeotek]}
      las-sub-carbine-focusing-crystal: {on: las-sub-carbine, item: focusing-crystal, credits: 20, for: [augmek, archeotek, neotek]}
      las-sub-carbine-master-crafted: {on: las-sub-carbine, item: master-crafted, credits: 5, for: [augmek, archeotek]}
    brute_options:
      servo-suit-plasma-gun: {item: plasma-gun, credits: 60, for: [arachni-rig-servo-suit], note: "Replaces a servo-arm, for -1 Attack."}
      servo-suit-rad-gun: {item: rad-gun, credits: 60, for: [arachni-rig-servo-suit], note: "Replaces a servo-arm, for -1 Attack."}
      servo-suit-heavy-carapace: {item: heavy-carapace, credits: 20, for: [arachni-rig-servo-suit], replaces: [light-carapace]}
      ash-wastes-rig-flamer: {item: flamer, credits: 40, for: [ash-wastes-arachni-rig], replaces: [plasma-gun]}
      ash-wastes-rig-harpoon-launcher: {item: harpoon-launcher, credits: 40, for: [ash-wastes-arachni-rig], replaces: [rad-gun]}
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
      - Up to {most} each
  - {title: Pistols, from: pistols, columns: *columns}
  - {title: Special weapons, from: special, columns: *columns}
  - {title: Heavy weapons, from: heavy, columns: *columns}
  - {title: Close combat weapons, from: close_combat, columns: *columns}
  - {title: Grenades, from: grenades, columns: *columns}
  - {title: Armour, from: armour, columns: *columns}
  - title: Weapon upgrades
    from: upgrades
    columns: {Upgrade: ["[[{on}]]:", "[[{item}]]"], Credits: "+{credits}", Buyers: *buyers}
  - title: Brute options
    from: brute_options
    columns:
      Option: ["[[{item}]]", "Replaces [[{replaces:or}]].", "{note}"]
      Credits: "+{credits}"
      Brute: "[[{for}]]"
