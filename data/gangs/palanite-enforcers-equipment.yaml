format: 1
title: Palanite Enforcers equipment
order: 25
entries:
- id: palanite-enforcers-equipment
  name: Palanite Enforcers equipment list
  kind: equipment-list
  aliases: [Palanite Enforcers prices, Palanite Enforcers weapons, Palanite Enforcers wargear]
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: one-source
    doubts:
    - Grenades are entered as open to Rookies, since other gangs' lists class them as wargear; our sources do not say.
    - The source's list calls the Enforcer shotgun a combat shotgun, and the Subjugation pattern launcher a grenade launcher.
    missing:
    - Prices for flak and layered flak armour, which come only as starting or upgrade kit.
  summary: What each [[palanite-enforcers]] fighter may buy when the gang is founded, and at what price.
  text:
  - "An item that names no fighters is open to all of these: [[{buyers}]]."
  - An upgrade is paid on top of its weapon. One that names no fighters is open to whoever may buy the weapon.
  - A Brute's option is paid on top of the Brute.
  values:
    buyers: [captain, sergeant, patrolman, rookie, palanite-ranger]
    basic:
      enforcer-boltgun: {credits: 50, except: [palanite-ranger], without: subjugator}
      enforcer-shotgun: {credits: 60, except: [palanite-ranger], without: subjugator}
    pistols:
      autopistol: {credits: 10}
      stub-gun: {credits: 5}
    special:
      concussion-carbine: {credits: 30, except: [rookie, palanite-ranger], without: subjugator}
      subjugation-pattern-grenade-launcher: {credits: 50, except: [rookie, palanite-ranger], with: subjugator}
      sniper-rifle: {credits: 35, except: [rookie, palanite-ranger], without: subjugator}
    heavy:
      heavy-concussion-ram: {credits: 70, except: [rookie, palanite-ranger], with: subjugator}
      slhg-pattern-assault-ram: {credits: 90, except: [rookie, palanite-ranger], with: subjugator}
    close_combat:
      vigilance-pattern-assault-shield: {credits: 40, except: [rookie, palanite-ranger], with: subjugator}
      shock-baton: {credits: 30, except: [palanite-ranger]}
      shock-stave: {credits: 25, except: [palanite-ranger]}
    grenades:
      choke-gas-grenade: {credits: 50, except: [palanite-ranger]}
      frag-grenade: {credits: 30, except: [palanite-ranger]}
      photon-flash-grenade: {credits: 15, except: [palanite-ranger]}
      smoke-grenade: {credits: 15, except: [palanite-ranger]}
      stun-grenade: {credits: 15, except: [palanite-ranger]}
    armour:
      hardened-flak: {credits: 20, except: [palanite-ranger], without: subjugator}
      hardened-layered-flak: {credits: 30, except: [rookie, palanite-ranger], with: subjugator}
    upgrades:
      enforcer-boltgun-penetrator: {on: enforcer-boltgun, name: Penetrator, credits: 20}
      autopistol-fragmentation: {on: autopistol, name: Fragmentation, credits: 10, except: [palanite-ranger]}
      autopistol-manstopper: {on: autopistol, name: Manstopper, credits: 10, except: [palanite-ranger]}
      stub-gun-dumdum: {on: stub-gun, name: Dumdum, credits: 5, except: [palanite-ranger]}
      subjugation-pattern-grenade-launcher-choke: {on: subjugation-pattern-grenade-launcher, name: Choke, credits: 30}
      subjugation-pattern-grenade-launcher-krak: {on: subjugation-pattern-grenade-launcher, name: Krak, credits: 35}
      subjugation-pattern-grenade-launcher-photon: {on: subjugation-pattern-grenade-launcher, name: Photon, credits: 15}
      subjugation-pattern-grenade-launcher-scare: {on: subjugation-pattern-grenade-launcher, name: Scare, credits: 40}
      subjugation-pattern-grenade-launcher-smoke: {on: subjugation-pattern-grenade-launcher, name: Smoke, credits: 15}
      slhg-pattern-assault-ram-krak: {on: slhg-pattern-assault-ram, name: Krak, credits: 35}
      slhg-pattern-assault-ram-photon: {on: slhg-pattern-assault-ram, name: Photon, credits: 15}
      slhg-pattern-assault-ram-scare: {on: slhg-pattern-assault-ram, name: Scare, credits: 40}
      slhg-pattern-assault-ram-smoke: {on: slhg-pattern-assault-ram, name: Smoke, credits: 15}
    brute_options:
      sanctioner-concussion-cannon: {item: concussion-cannon, credits: 80, for: [sanctioner-automata], replaces: [pacifier-assault-claw, heavy-shock-baton]}
      sanctioner-sanction-pattern-mancatcher: {item: sanction-pattern-mancatcher, credits: 100, for: [sanctioner-automata], replaces: [pacifier-assault-claw, heavy-shock-baton]}
      sanctioner-slhg-pattern-assault-ram: {item: slhg-pattern-assault-ram, credits: 40, for: [sanctioner-automata], replaces: [pacifier-assault-claw, heavy-shock-baton]}
      sanctioner-heavy-carapace: {item: heavy-carapace, credits: 20, for: [sanctioner-automata], replaces: [light-carapace]}
      sanctioner-choke: {item: grenade-launcher-array, name: Choke, credits: 35, for: [sanctioner-automata]}
      sanctioner-scare: {item: grenade-launcher-array, name: Scare, credits: 45, for: [sanctioner-automata]}
      sanctioner-smoke: {item: grenade-launcher-array, name: Smoke, credits: 15, for: [sanctioner-automata]}
      sanctioner-stun: {item: grenade-launcher-array, name: Stun, credits: 25, for: [sanctioner-automata]}
  grids:
  - title: Basic weapons
    from: basic
    columns: &columns
      Item: "[[{key}]]"
      Credits: "{credits}"
      Buyers: &buyers
      - "[[{for}]]"
      - Not [[{except:or}]]
      - Only as a [[{with}]]
      - Not as a [[{without}]]
  - {title: Pistols, from: pistols, columns: *columns}
  - {title: Special weapons, from: special, columns: *columns}
  - {title: Heavy weapons, from: heavy, columns: *columns}
  - {title: Close combat weapons, from: close_combat, columns: *columns}
  - {title: Grenades, from: grenades, columns: *columns}
  - {title: Armour, from: armour, columns: *columns}
  - title: Weapon upgrades
    from: upgrades
    columns: {Upgrade: ["[[{on}]]:", "{name}"], Credits: "+{credits}", Buyers: *buyers}
  - title: Brute options
    from: brute_options
    columns:
      Option: ["[[{item}]]", "{name}", "Replaces [[{replaces:or}]]."]
      Credits: "+{credits}"
      Brute: "[[{for}]]"
