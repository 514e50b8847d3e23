format: 1
title: Allied fighters
order: 41
intro: The fighters that [[criminal-allies]] lend to a gang, in the later version of those alliances.
kinds:
  ally:
    name: Allied fighter
    plural: Allied fighters
    details:
      Value: "{value} credits"
      Weapons: "[[{weapons}]]"
      Wargear: "[[{wargear}]]"
      Skills: "[[{skills}]]"
      Special rules: "[[{rules}]]"
defaults:
  kind: ally
  editions: [n18, n23]
  source: {book: house-books, confidence: one-source}
entries:
- id: allied-parties
  name: Allied parties
  kind: rule
  source: {doubts: [These rules come from a part of our source that its authors had hidden.]}
  summary: An ally's party costs nothing to hire, and is fielded whole or not at all. A fighter's value is their worth, not a fee.
  text:
  - Every Lasting Injury of theirs counts as Out Cold.
  - They count as a separate gang for [[overseer]], [[group-activation]] and Leading by Example.
  - A party's Leader has Group Activation ({leader.group}), and leads by example within {leader.range}". A Champion has Group Activation ({champion.group}), and leads by example within {champion.range}".
  values: {leader: {group: 2, range: 12}, champion: {group: 1, range: 6}}

- id: bodyguard
  name: Bodyguard
  kind: rule
  source: {doubts: [This rule comes from a part of our source that its authors had hidden.]}
  summary: This fighter may take a ranged hit in place of their party's leader within {range}".
  values: {range: 2}

- id: indentured-fighters
  name: Indentured Fighters
  kind: rule
  source: {doubts: [This rule comes from a part of our source that its authors had hidden.]}
  summary: If only a party's [[bodyguard|bodyguards]] remain, they fail their [[bottle|bottle test]] with no roll.

- id: smuggler-shore-party
  name: Smuggler Shore Party
  kind: rule
  summary: "The party of the [[cold-traders]], worth {value} credits: a [[cold-trader]], a [[bosun]] and {scum} [[void-born-scum]]."
  values: {value: 600, scum: 2}

- id: cold-trader
  name: Cold Trader
  summary: Leader of the [[smuggler-shore-party]]. Overseer works only on their own party.
  values: {value: 215, weapons: [sling-gun, stiletto-knife], wargear: [armourweave], skills: [overseer, step-aside]}
  details: {Other wargear: Bio-booster}
  profiles:
  - stats: {M: 4", WS: 4+, BS: 3+, S: 3, T: 3, W: 2, I: 4+, A: 2, Ld: 7+, Cl: 6+, Wil: 6+, Int: 6+}

- id: bosun
  name: Bosun
  summary: Champion of the [[smuggler-shore-party]], who leads by example within {example_range}". The shotgun has solid and scatter ammo.
  values: {value: 85, example_range: 12, weapons: [shotgun, fighting-knife], wargear: [mesh-armour], skills: [dodge]}
  profiles:
  - stats: {M: 4", WS: 4+, BS: 4+, S: 2, T: 3, W: 1, I: 4+, A: 1, Ld: 8+, Cl: 7+, Wil: 6+, Int: 6+}

- id: void-born-scum
  name: Void-born Scum
  source: {doubts: [Their S and T and W are higher than their leader's. They are shown as our source gives them.]}
  summary: Gangers of the [[smuggler-shore-party]]. Each also takes an [[autopistol]] or a [[laspistol]].
  text: In The Book of Judgement they wear [[flak-armour]].
  values: {value: 150, weapons: [fighting-knife], rules: [bodyguard, indentured-fighters]}
  profiles:
  - stats: {M: 4", WS: 3+, BS: 4+, S: 5, T: 5, W: 3, I: 4+, A: 2, Ld: 8+, Cl: 7+, Wil: 7+, Int: 7+}

- id: master-charlatan
  name: Master Charlatan
  source:
    book: house-of-artifice
    doubts: [The value comes from a part of our source that its authors had hidden.]
    missing: [Any special rule.]
  summary: The ally lent by the [[imperial-imposters]]. If taken, they are always in the crew, even a random one.
  values: {value: 280, digi_lasers: 4, weapons: [needle-pistol, stiletto-sword], wargear: [mesh-armour], skills: [evade, infiltrate, step-aside]}
  details: {Also carries: "{digi_lasers} [[digi-laser|digi lasers]], a holochromatic field and a falsehood"}
  profiles:
  - stats: {M: 5", WS: 3+, BS: 3+, S: 3, T: 3, W: 3, I: 4+, A: 2, Ld: 7+, Cl: 5+, Wil: 6+, Int: 6+}

- id: factoria-work-gang
  name: Factoria Work Gang
  kind: rule
  summary: "The party of the [[rogue-factoria]], worth {value} credits: a [[factoria-overseer]], a [[work-party-boss]] and {workers} [[factoria-worker|Factoria Workers]]."
  values: {value: 315, workers: 3}

- id: factoria-overseer
  name: Factoria Overseer
  summary: Leader of the [[factoria-work-gang]]. Overseer works only on their own party.
  values: {value: 160, weapons: [combi-pistol-autopistol-plasma-pistol, shock-baton], wargear: [mesh-armour], skills: [commanding-presence, overseer]}
  profiles:
  - stats: {M: 4", WS: 4+, BS: 3+, S: 3, T: 3, W: 2, I: 4+, A: 2, Ld: 8+, Cl: 7+, Wil: 6+, Int: 6+}

- id: work-party-boss
  name: Work Party Boss
  summary: Champion of the [[factoria-work-gang]].
  values: {value: 80, weapons: [laspistol, shock-whip], wargear: [mesh-armour], skills: [iron-will]}
  profiles:
  - stats: {M: 4", WS: 5+, BS: 4+, S: 2, T: 3, W: 1, I: 4+, A: 1, Ld: 7+, Cl: 6+, Wil: 6+, Int: 6+}

- id: factoria-worker
  name: Factoria Worker
  summary: Ganger of the [[factoria-work-gang]]. Each takes a [[reclaimed-autogun]], or a [[reclaimed-autopistol]] and a [[fighting-knife]].
  values: {value: 25, rules: [bodyguard, indentured-fighters]}
  profiles:
  - stats: {M: 4", WS: 5+, BS: 5+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 8+, Cl: 8+, Wil: 8+, Int: 8+}

- id: hive-scum
  name: Hive Scum
  source:
    doubts: [Our source gives the Narco Lords' Scum the profile and equipment of ordinary Hive Scum.]
    missing: [The Hive Scum equipment list.]
  summary: Hired Guns, whom the [[narco-lords]] lend. Each may take up to {budget} credits of equipment from the Hive Scum list, which adds to their value.
  text: Each has {slots} [[weapon-slots]], and may carry {unwieldy.most} [[unwieldy]] weapon, which takes {unwieldy.slots} of them.
  values: {value: 30, budget: 60, slots: 3, unwieldy: {most: 1, slots: 2}}
  profiles:
  - stats: {M: 5", WS: 4+, BS: 4+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 8+, Cl: 8+, Wil: 8+, Int: 8+}

- id: rebel-lord
  name: Rebel Lord
  source: {missing: [Any special rule.]}
  summary: An ally lent by the [[fallen-houses]], with {skill_picks} skills chosen from [[{skill_sets:or}]].
  values: {value: 305, digi_lasers: 2, wargear: [mesh-armour], skill_picks: 2, skill_sets: [agility, combat, cunning, shooting]}
  details:
    Also carries: "{digi_lasers} [[digi-laser|digi lasers]]"
    One pistol: "[[bolt-pistol]], or [[master-crafted]] [[needle-pistol]]"
    One close combat weapon: "[[power-sword]], [[stiletto-sword]] or [[thunder-hammer]]"
    One field: "[[displacer-field]] or [[refractor-field]]"
    In The Book of Judgement: Two master-crafted [[laspistol|laspistols]] and a stiletto sword, or a bolt pistol and a thunder hammer; [[light-carapace]]; and one of the two fields.
  profiles:
  - stats: {M: 4", WS: 3+, BS: 3+, S: 3, T: 3, W: 3, I: 3+, A: 2, Ld: 7+, Cl: 6+, Wil: 6+, Int: 6+}

- id: lady-credo
  name: Lady Credo
  source: {book: book-of-the-outcast, missing: [The power sabre's stat line.]}
  summary: An ally whom the [[fallen-houses]] may lend in place of a [[rebel-lord]].
  values: {value: 250, heir_range: 8, vision: 360, wargear: [light-carapace, refractor-field], skills: [dodge, iron-will, parry-skill]}
  details:
    Also carries: A [[laspistol]] and a power sabre, both [[master-crafted]], and photo-goggles
    Heir to the Outlands: Friendly outcasts and outlaws within {heir_range}" may use her [[leadership-characteristic|Leadership]] and [[cool]].
    Sinestus & Dextrus: She has a {vision}° [[vision-arc]], and counts as having photo-goggles.
  profiles:
  - stats: {M: 5", WS: 3+, BS: 3+, S: 3, T: 3, W: 3, I: 2+, A: 2, Ld: 5+, Cl: 5+, Wil: 6+, Int: 6+}

- id: mind-locked-wyrd
  name: Mind-locked Wyrd
  source: {missing: [Any weapon.]}
  summary: The ally lent by the [[psi-syndica]], an Unsanctioned Psyker with {power_picks} powers chosen from [[{powers:and}]].
  values: {value: 150, wargear: [mesh-armour], skills: [fearsome], power_picks: 3, powers: [scouring, assail, force-blast, maddening-visions, hypnosis, unbreakable-will]}
  profiles:
  - stats: {M: 4", WS: 5+, BS: 3+, S: 3, T: 3, W: 2, I: 4+, A: 1, Ld: 8+, Cl: 6+, Wil: 4+, Int: 9+}

- id: sling-gun
  name: Sling gun
  kind: weapon
  source: &armoury {book: core-2023, doubts: [This line is from the 2023 armoury; the allies' own books may differ.]}
  summary: The [[cold-trader]]'s gun, which a gang allied with the [[cold-traders]] may also buy.
  profiles:
  - stats: {Short: 6", Long: 12", Acc S: +2, Acc L: 0, Str: 4, AP: -2, Dmg: 1, Ammo: 5+}
    traits: [esoteric, rapid-fire (1), scarce]

- id: combi-pistol-autopistol-plasma-pistol
  name: Combi-pistol (autopistol/plasma pistol)
  kind: weapon
  source: *armoury
  summary: The [[factoria-overseer]]'s pistol, which fires as either of two weapons.
  values: {type: Pistol}
  profiles:
  - name: Autopistol
    stats: {Short: 4", Long: 12", Acc S: +1, Acc L: 0, Str: 3, AP: 0, Dmg: 1, Ammo: 4+}
    traits: [combi, rapid-fire (1), sidearm]
  - name: Plasma pistol
    stats: {Short: 6", Long: 12", Acc S: +2, Acc L: 0, Str: 5, AP: -1, Dmg: 2, Ammo: 5+}
    traits: [combi, scarce, sidearm]

- id: thunder-hammer
  name: Thunder hammer
  kind: weapon
  source: *armoury
  summary: A high-Damage close combat weapon that a [[rebel-lord]] may carry.
  values: {type: Close combat}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S+1, AP: -1, Dmg: 3, Ammo: –}
    traits: [melee, power, shock]
