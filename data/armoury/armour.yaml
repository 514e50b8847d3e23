format: 1
title: Armour
order: 40
defaults:
  kind: armour
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
missing:
- The price and rarity of gang-only armour at the 2023 Trading Post, which does not list it.

entries:
- id: armour
  name: Armour
  kind: rule
  aliases: [armour list]
  summary: A suit of armour gives a [[saves|save]], and some extra items improve it. [[field-armour]] gives a separate save that AP does not change.

- id: flak-armour
  name: Flak armour
  aliases: [flak]
  summary: A {save} save, or {save_vs_blast_or_template} against [[blast]] and [[template]] weapons.
  values: {type: Suit, credits: 10, rarity: Common, save: 6+, save_vs_blast_or_template: 5+}

- id: mesh-armour
  name: Mesh armour
  aliases: [mesh]
  summary: A {save} save.
  values: {type: Suit, credits: 15, rarity: Common, save: 5+}

- id: light-carapace
  name: Light carapace
  aliases: [light carapace armour]
  summary: A {save} save.
  values: {type: Suit, credits: 80, rarity: Rare (10), save: 4+}

- id: heavy-carapace
  name: Heavy carapace
  aliases: [heavy carapace armour]
  summary: A {save} save, or {save_from_front} against attacks from the wearer's front {arc}° while standing.
  text: The wearer's [[initiative]] is {initiative_loss} worse, and their [[charge]] is {charge_loss}" shorter.
  values:
    type: Suit
    credits: 100
    rarity: Rare (11)
    save: 4+
    save_from_front: 3+
    arc: 90
    front_save_when_prone: no
    initiative_loss: 1
    charge_loss: 1
  source:
    doubts: [That a prone wearer loses the better save rests on one source.]

- id: hazard-suit
  name: Hazard suit
  summary: A {save} save, and the wearer is immune to [[{immune_to:and}]].
  text: With a respirator, the wearer has {respirator_toughness} [[toughness]] against [[gas]].
  values: {type: Suit, credits: 10, rarity: Rare (10), save: 6+, immune_to: [blaze-trait, rad-phage], respirator_toughness: +3}

- id: armourweave
  name: Armourweave
  summary: A {save} save that modifiers cannot make worse than {worst_save}.
  values: {type: Suit, credits: 20, rarity: Illegal (9), save: 5+, worst_save: 6+}

- id: gutterforged-cloak
  name: Gutterforged cloak
  summary: A {save} save, or {save_vs_environment} against harm from the environment.
  values: {type: Suit, credits: 15, rarity: Common, save: 6+, save_vs_environment: 5+}

- id: reflec-shroud
  name: Reflec shroud
  summary: A {save} save. It treats {no_ap_from:and} weapons as having no AP.
  values: {type: Suit, credits: 30, rarity: Rare (8), save: 5+, no_ap_from: [las, plasma, melta]}

- id: ablative-overlay
  name: Ablative overlay
  summary: Improves the wearer's first save of each battle by {bonus_by_use.first} and their second by {bonus_by_use.second}.
  text: With no other armour, those two saves are {alone_by_use.first} and {alone_by_use.second}.
  values:
    type: Extra
    credits: 20
    rarity: Common
    bonus_by_use: {first: 2, second: 1}
    alone_by_use: {first: 5+, second: 6+}
  source:
    doubts: [Its saves when worn alone rest on one source.]

- id: scrap-shield
  name: Scrap shield
  summary: Improves the wearer's save by {save_bonus_vs_reactions} against [[reaction-attacks]]. It can be used with other armour.
  values: {type: Extra, credits: 15, rarity: Common, save_bonus_vs_reactions: 1}

- id: armoured-undersuit
  name: Armoured undersuit
  aliases: [undersuit]
  summary: Improves the wearer's save by {save_bonus}, or gives a {save_alone} save by itself.
  text: It cannot be worn with an [[{excludes}]].
  values: {type: Extra, credits: 25, rarity: Rare (7), save_bonus: 1, save_alone: 6+, excludes: armoured-bodyglove}
  source:
    doubts: [Its rarity rests on one source.]

- id: armoured-bodyglove
  name: Armoured bodyglove
  aliases: [bodyglove]
  summary: Improves the wearer's save by {save_bonus}, or gives a {save_alone} save by itself. The wearer is immune to [[{immune_to:and}]].
  text: It cannot be worn with an [[{excludes}]].
  values: {type: Extra, list: Van Saar, save_bonus: 1, save_alone: 6+, immune_to: [rad-phage], excludes: armoured-undersuit}
  source:
    confidence: one-source
    missing: [Its price.]

- id: furnace-plates
  name: Furnace plates
  summary: A {save} save, or {save_from_front} against attacks from the wearer's front.
  values: {type: Suit, credits: 5, list: Goliath, save: 6+, save_from_front: 5+}
  source: {confidence: one-source}

- id: plate-mail
  name: Plate mail
  summary: A {save} save, or {save_from_front} against attacks from the wearer's front {arc}°, and {save_vs_blast} against [[blast]] weapons.
  values: {type: Suit, credits: 15, list: Corpse Grinder Cult, save: 6+, save_from_front: 5+, arc: 90, save_vs_blast: 5+}
  source: {confidence: one-source}

- id: layered-flak
  name: Layered flak
  aliases: [layered flak armour]
  summary: A {save} save, or {save_vs_blast_or_template} against [[blast]] and [[template]] weapons.
  values: {type: Suit, list: Palanite Enforcers, older_credits: 20, save: 5+, save_vs_blast_or_template: 4+}
  source: {confidence: one-source}

- id: hardened-flak
  name: Hardened flak
  aliases: [hardened flak armour]
  summary: A {save} save, or {save_vs_blast_or_template} against [[blast]] and [[template]] weapons. It weakens an attack's AP by {ap_softened_by}, but no further than {ap_softened_to}.
  values:
    type: Suit
    credits: 20
    list: Palanite Enforcers
    older_credits: 20
    save: 6+
    save_vs_blast_or_template: 5+
    ap_softened_by: 1
    ap_softened_to: -1
  source: {confidence: one-source}

- id: hardened-layered-flak
  name: Hardened layered flak
  aliases: [hardened layered flak armour]
  summary: A {save} save, or {save_vs_blast_or_template} against [[blast]] and [[template]] weapons. It weakens an attack's AP by {ap_softened_by}, but no further than {ap_softened_to}.
  values:
    type: Suit
    credits: 30
    list: Palanite Enforcers
    older_credits: 35
    save: 5+
    save_vs_blast_or_template: 4+
    ap_softened_by: 1
    ap_softened_to: -1
  source: {confidence: one-source}

- id: field-armour
  name: Field armour
  kind: rule
  aliases: [field save, invulnerable save]
  summary: A field gives a save that AP and cover do not change. Its wearer makes only one field save against each attack.
  text: The fields are the [[conversion-field]], the [[displacer-field]] and the [[refractor-field]].

- id: conversion-field
  name: Conversion field
  summary: A {field_save} [[field-armour|field save]]. When it saves, it causes a [[flash]] out to {radius}".
  values: {type: Field, credits: 60, rarity: Rare (11), field_save: 5+, radius: 3}
  source:
    doubts: [Its flash rests on one source.]

- id: displacer-field
  name: Displacer field
  summary: A {field_save} [[field-armour|field save]] that scatters the wearer by the attack's Strength in inches. It works only against attacks that have a Strength.
  values: {type: Field, credits: 70, rarity: Rare (12), field_save: 4+, needs_strength: yes}
  source:
    doubts: [Its scatter and its need for a Strength rest on one source.]

- id: refractor-field
  name: Refractor field
  summary: "A {field_save} [[field-armour|field save]]. Each time it saves, roll a D6: it burns out on a {burns_out_on}."
  values: {type: Field, credits: 50, rarity: Rare (10), field_save: 5+, burns_out_on: 1}
  source:
    doubts: [Its burning out rests on one source.]
