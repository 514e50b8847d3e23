format: 1
title: Enforcer weapons
intro: "[[weapon-stat-lines]] explains the columns."
order: 31
defaults:
  kind: weapon
  editions: [n18, n23]
  source: {book: n18-rules, confidence: one-source}

entries:
- id: enforcer-weapons
  name: Enforcer weapons
  kind: rule
  summary: Weapons of the [[palanite-enforcers]], their Sanctioners and their cyber-mastiffs, at the prices on their own lists.
  source:
    missing:
    - Their price and rarity at the 2023 Trading Post, which does not list them.
    - A second source for the concussion weapons, the sniper rifle, the assault ram, and the Sanctioner and mastiff weapons.
    - Enforcer vehicle weapons and the riot shield.

- id: enforcer-boltgun
  name: Enforcer boltgun
  aliases: [Enforcer bolter, penetrator rounds]
  summary: A [[boltgun]] with a better Ammo value. Penetrator rounds pierce more armour, but can take the shooter Out of Action.
  values: {type: Basic, credits: 50, slots: 1, list: Palanite Enforcers}
  profiles:
  - name: Standard
    stats: {Short: 12", Long: 24", Acc S: +1, Acc L: 0, Str: 4, AP: -1, Dmg: 2, Ammo: 4+}
    traits: [rapid-fire (1)]
  - name: Penetrator
    stats: {Short: 12", Long: 24", Acc S: +1, Acc L: 0, Str: 4, AP: -2, Dmg: 2, Ammo: 4+}
    traits: [rapid-fire (1), rending, unstable]
    text: Costs {extra_credits} credits more.
    values: {extra_credits: 20}

- id: enforcer-shotgun
  name: Enforcer shotgun
  summary: "Short-ranged gun with two loads: salvo has Rapid Fire and high Damage, and shredder makes many weak wound rolls under the flame template."
  values: {type: Basic, credits: 60, slots: 1, list: Palanite Enforcers}
  profiles:
  - name: Salvo
    stats: {Short: 4", Long: 12", Acc S: +1, Acc L: 0, Str: 4, AP: 0, Dmg: 2, Ammo: 4+}
    traits: [knockback, rapid-fire (1)]
  - name: Shredder
    stats: {Short: –, Long: T, Acc S: 0, Acc L: 0, Str: 2, AP: 0, Dmg: 1, Ammo: 4+}
    traits: [scattershot, template]
  source:
    confidence: conflict
    doubts:
    - Our sources differ on whether shredder has the Template trait. It is shown with it.

- id: concussion-carbine
  name: Concussion carbine
  summary: Blast weapon that always pins, causes Concussion and can knock targets back.
  values: {type: Special, credits: 30, slots: 1, list: Palanite Enforcers}
  profiles:
  - stats: {Short: 9", Long: 18", Acc S: +1, Acc L: 0, Str: 3, AP: -1, Dmg: 1, Ammo: 4+}
    traits: [blast (3), concussion-trait, knockback, seismic]

- id: sniper-rifle
  name: Sniper rifle
  summary: Very long-ranged rifle that is more accurate at long range and can do extra Damage.
  values: {type: Special, credits: 35, slots: 1, list: Palanite Enforcers}
  profiles:
  - stats: {Short: 24", Long: 48", Acc S: 0, Acc L: +1, Str: 4, AP: -1, Dmg: 1, Ammo: 4+}
    traits: [knockback, rending]

- id: subjugation-pattern-grenade-launcher
  name: Subjugation pattern grenade launcher
  aliases: [Subjugator grenade launcher]
  summary: Fires frag and stun grenades. Choke, krak, photon, scare and smoke grenades cost extra.
  values: {type: Special, credits: 50, slots: 1, list: Subjugator Enforcers}
  profiles:
  - name: Frag
    stats: {Short: 6", Long: 24", Acc S: -1, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 6+}
    traits: [blast (3), knockback]
  - name: Stun
    stats: {Short: 6", Long: 24", Acc S: 0, Acc L: 0, Str: 2, AP: -1, Dmg: 1, Ammo: 4+}
    traits: [concussion-trait]
  - name: Choke
    stats: {Short: 6", Long: 24", Acc S: -1, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: 5+}
    traits: [blast (3), gas, limited]
    text: Costs {extra_credits} credits more.
    values: {extra_credits: 30}
  - name: Krak
    stats: {Short: 6", Long: 24", Acc S: -1, Acc L: 0, Str: 6, AP: -2, Dmg: 2, Ammo: 6+}
    text: Costs {extra_credits} credits more.
    values: {extra_credits: 35}
  - name: Photon
    stats: {Short: 6", Long: 24", Acc S: 0, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: 5+}
    traits: [blast (5), flash]
    text: Costs {extra_credits} credits more.
    values: {extra_credits: 15}
  - name: Scare
    stats: {Short: 6", Long: 24", Acc S: -1, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: 6+}
    traits: [blast (3), fear, gas, limited]
    text: Costs {extra_credits} credits more.
    values: {extra_credits: 40}
  - name: Smoke
    stats: {Short: 6", Long: 24", Acc S: -1, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: 4+}
    traits: [blast (5), smoke]
    text: Costs {extra_credits} credits more.
    values: {extra_credits: 15}
  source:
    missing:
    - Whether its smoke grenade is Blast (5) or Blast (*).

- id: heavy-concussion-ram
  name: Heavy concussion ram
  summary: Long-ranged blast weapon that always pins, causes Concussion and can knock targets back.
  values: {type: Heavy, credits: 70, slots: 2, list: Subjugator Enforcers}
  profiles:
  - stats: {Short: 15", Long: 30", Acc S: +1, Acc L: 0, Str: 4, AP: -1, Dmg: 1, Ammo: 4+}
    traits: [blast (3), concussion-trait, knockback, seismic]

- id: slhg-pattern-assault-ram
  name: SLHG pattern assault ram
  summary: A strong close combat ram with reach, which also fires choke and frag grenades.
  text: "Further grenades cost extra credits: krak {extra.krak}, photon {extra.photon}, scare {extra.scare}, smoke {extra.smoke}."
  values: {type: Heavy, credits: 90, slots: 2, list: Subjugator Enforcers, extra: {krak: 35, photon: 15, scare: 40, smoke: 15}}
  profiles:
  - name: Ram
    stats: {Short: E, Long: 2", Acc S: 0, Acc L: 0, Str: S+2, AP: -1, Dmg: 2, Ammo: –}
    traits: [knockback, melee, pulverise, versatile]
  - name: Choke
    stats: {Short: 6", Long: 24", Acc S: -1, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: 5+}
    traits: [blast (3), gas, limited]
  - name: Frag
    stats: {Short: 6", Long: 24", Acc S: -1, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 6+}
    traits: [blast (3), knockback]
  source:
    confidence: conflict
    doubts:
    - One source gives frag Damage 1, as shown; another gives none, in a row that it mislabels.
    - Our sources differ on whether the ram has the Melee trait. It is shown with it.
    missing:
    - Stat lines for its krak, photon, scare and smoke grenades.

- id: vigilance-pattern-assault-shield
  name: Vigilance pattern assault shield
  aliases: [Vigilance shield]
  summary: Shield that improves its bearer's save from the front, and can knock a target back in close combat.
  values: {type: Close combat, credits: 40, slots: 1, list: Subjugator Enforcers}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S, AP: 0, Dmg: 1, Ammo: –}
    traits: [assault-shield, knockback, melee]

- id: concussion-cannon
  name: Concussion cannon
  summary: High-Damage blast weapon that always pins, causes Concussion and can knock targets back.
  values: {type: Heavy, credits: 80, slots: 1, list: Sanctioner}
  profiles:
  - stats: {Short: 9", Long: 18", Acc S: +1, Acc L: 0, Str: 4, AP: -1, Dmg: 2, Ammo: 4+}
    traits: [blast (3), concussion-trait, knockback, seismic]

- id: heavy-shock-baton
  name: Heavy shock baton
  summary: High-Damage parrying weapon that causes Concussion. Its best hits wound automatically.
  values: {type: Close combat, slots: 1, built_into: Sanctioner}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S+1, AP: 0, Dmg: 2, Ammo: –}
    traits: [concussion-trait, melee, parry-trait, shock]

- id: pacifier-assault-claw
  name: Pacifier assault claw
  summary: High-Damage claw that can make a Flesh Wound worse.
  values: {type: Close combat, slots: 1, built_into: Sanctioner}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S, AP: -1, Dmg: 2, Ammo: –}
    traits: [melee, pulverise]

- id: sanction-pattern-mancatcher
  name: Sanction pattern mancatcher
  summary: Close combat weapon that cannot be parried. It also fires a template that leaves wounded targets Webbed.
  values: {type: Close combat, credits: 100, slots: 1, list: Sanctioner}
  profiles:
  - name: Melee
    stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S, AP: -1, Dmg: 1, Ammo: –}
    traits: [entangle, melee]
  - name: Ranged
    stats: {Short: –, Long: T, Acc S: 0, Acc L: 0, Str: 5, AP: 0, Dmg: –, Ammo: 5+}
    traits: [silent, template, web]

- id: grenade-launcher-array
  name: Grenade launcher array
  summary: Fires photon grenades. Choke, scare, smoke and stun grenades cost extra.
  values: {type: Special, slots: 1, built_into: Sanctioner}
  profiles:
  - name: Choke
    stats: {Short: 6", Long: 18", Acc S: -1, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: 5+}
    traits: [blast (3), gas, limited]
    text: Costs {extra_credits} credits more.
    values: {extra_credits: 35}
  - name: Photon
    stats: {Short: 6", Long: 18", Acc S: 0, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: 5+}
    traits: [blast (5), flash]
  - name: Scare
    stats: {Short: 6", Long: 18", Acc S: -1, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: 6+}
    traits: [blast (3), fear, gas, limited]
    text: Costs {extra_credits} credits more.
    values: {extra_credits: 45}
  - name: Smoke
    stats: {Short: 6", Long: 18", Acc S: -1, Acc L: 0, Str: –, AP: 0, Dmg: –, Ammo: 4+}
    traits: [blast (*), smoke]
    text: Costs {extra_credits} credits more.
    values: {extra_credits: 15}
  - name: Stun
    stats: {Short: 6", Long: 18", Acc S: 0, Acc L: 0, Str: 2, AP: -1, Dmg: 1, Ammo: 4+}
    traits: [concussion-trait]
    text: Costs {extra_credits} credits more.
    values: {extra_credits: 25}

- id: shock-bite
  name: Shock bite
  summary: Bite whose best hits wound automatically and whose best wound rolls do extra Damage.
  values: {type: Close combat, slots: 1, built_into: Hardcase cyber-mastiff}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S, AP: -1, Dmg: 1, Ammo: –}
    traits: [melee, rending, shock]
