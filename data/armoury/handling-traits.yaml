format: 1
title: "Traits: ammunition and carrying"
order: 53
defaults:
  kind: trait
  editions: [n23]
  source: {book: core-2023, confidence: one-source}

entries:
- id: combi
  name: Combi
  aliases: [combi-weapon]
  summary: The weapon has {profiles} stat lines. Its Ammo tests roll {ammo_dice} dice and keep the worst.
  values: {profiles: 2, ammo_dice: 2, changes_odds: no}

- id: crew-operated
  name: Crew Operated
  summary: A weapon trait that our sources give by name only.
  source:
    doubts: [Our source marks this trait as absent from the 2023 core book.]
    missing: [What it does. See the book that lists the weapon.]

- id: esoteric
  name: Esoteric
  summary: The weapon cannot take accessories.
  values: {changes_odds: no}

- id: exclusive
  name: Exclusive
  summary: The weapon is not sold at the Trading Post.
  values: {changes_odds: no}

- id: limited
  name: Limited
  summary: If it fails an Ammo test, this type of ammunition is lost.
  values: {changes_odds: no}

- id: master-crafted
  name: Master-crafted
  aliases: [MC]
  summary: The wielder may re-roll {hit_rerolls} hit roll with it in each battle.
  values: {hit_rerolls: 1}

- id: plentiful
  name: Plentiful
  summary: A [[reload]] of this weapon succeeds automatically.
  values: {changes_odds: no}

- id: scarce
  name: Scarce
  summary: The weapon cannot be [[reload|reloaded]].
  values: {changes_odds: no}

- id: single-shot
  name: Single Shot
  summary: The weapon has {uses} use in each battle.
  values: {uses: 1, changes_odds: no}

- id: unstable
  name: Unstable
  aliases: [overheat, gets hot]
  summary: If the [[firepower-die]] shows the Ammo symbol, roll a D6. On {mishap_on}, the shooter goes [[out-of-action]].
  text: A vehicle takes a Catastrophic [[vehicle-body-damage|hit to its body]] instead.
  values: {mishap_on: 1–3}

- id: unwieldy
  name: Unwieldy
  summary: Shooting with it is a {shoot_action} action. In close combat it takes {hands} hands, so no second weapon can be used.
  values: {shoot_action: Double, hands: 2, changes_odds: no}
