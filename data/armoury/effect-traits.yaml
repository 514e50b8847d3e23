format: 1
title: "Traits: wounds and effects"
order: 52
defaults:
  kind: trait
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
missing:
- Whether Blaze, Concussion, Cursed, Flash and Rad-phage need a hit or a wound. The Attack odds tool assumes a hit.

entries:
- id: blaze-trait
  name: Blaze
  aliases: [set on fire]
  summary: Roll a D6. On a {needs}, the target catches fire and gains the [[{condition}]] condition.
  values: {needs: 4+, condition: blaze-condition}

- id: chem-delivery
  name: Chem Delivery
  summary: In place of the wound roll, roll a D6. It succeeds if it equals or beats the target's [[toughness]], or is a natural {always_on}.
  values: {wounds_by: matching Toughness, always_on: 6, effect_in_place_of_damage: Affected by the chem}
  source:
    missing: [What a success does.]

- id: concussion-trait
  name: Concussion
  summary: The target gains the [[{condition}]] condition.
  values: {condition: concussion-condition}

- id: cursed
  name: Cursed
  summary: The target must pass a [[{test}]] test or become [[{condition}]].
  values: {test: willpower, condition: insane}

- id: fear
  name: Fear
  summary: In place of an Injury roll, the target takes a [[nerve|Nerve test]] at {nerve_modifier}.
  values: {nerve_modifier: -2}

- id: flash
  name: Flash
  summary: A fighter must pass an [[{test}]] test, and a vehicle a [[handling]] test, or become [[{condition}]].
  values: {test: initiative, condition: blind}

- id: gas
  name: Gas
  summary: In place of the wound roll, roll a D6. If it equals or beats the target's [[toughness]], or is a natural {always_on}, make an [[injury-die|Injury roll]], with no save.
  text: It does not [[pinning|pin]] the target.
  values: {wounds_by: matching Toughness, always_on: 6, straight_to_injury: yes, denies: [armour, field], pins: never, filtered_by_respirator: yes}

- id: graviton-pulse
  name: Graviton Pulse
  aliases: [grav]
  summary: A fighter resists it by rolling their [[strength]] or less on a D6; a natural {always_on} always fails. It allows no armour save.
  text: It also multiplies the cost of movement by {movement_cost}.
  values: {wounds_by: beating Strength, always_on: 6, denies: [armour], movement_cost: 2}
  source:
    missing: [Where and for how long movement is slowed.]

- id: hexagrammatic
  name: Hexagrammatic
  summary: Against a psyker, its Damage is multiplied by {damage_multiplier_vs_psykers}. It ignores saves that come from psychic powers.
  values: {damage_multiplier_vs_psykers: 2}

- id: knockback
  name: Knockback
  summary: If the hit roll equals or beats the target's [[strength]], the target is pushed {pushed}". If something blocks the push, the hit has {damage_if_blocked} Damage.
  values: {pushed: 1, damage_if_blocked: +1}

- id: phase
  name: Phase
  summary: It allows no armour save and no [[field-armour|field save]].
  values: {denies: [armour, field]}
  source:
    doubts: [Our source marks this trait as absent from the 2023 core book.]

- id: pulverise
  name: Pulverise
  summary: Roll a D6. If it equals or beats the target's [[toughness]], or is a natural {always_on}, {flesh_wounds_upgraded} [[flesh-wound]] result is upgraded.
  text: Against a vehicle, it gives {extra_vehicle_dice} extra [[damage-die]].
  values: {always_on: 6, flesh_wounds_upgraded: 1, extra_vehicle_dice: 1}
  source:
    missing: [What the Flesh Wound is upgraded to.]

- id: rad-phage
  name: Rad-phage
  aliases: [rad]
  summary: Roll a D6. On a {needs}, the target suffers {flesh_wounds} [[flesh-wound]].
  values: {needs: 4+, flesh_wounds: 1}

- id: rending
  name: Rending
  summary: On a {on_wound_roll} to wound, the hit has {damage_bonus} Damage.
  text: Against a vehicle, it gives {extra_vehicle_dice} extra [[damage-die]].
  values: {on_wound_roll: 6, damage_bonus: +1, extra_vehicle_dice: 1}

- id: seismic
  name: Seismic
  summary: It always [[pinning|pins]] the target. On a natural {on_wound_roll} to wound, it allows no save.
  values: {pins: always, on_wound_roll: 6, denies: [armour, field]}

- id: sever
  name: Sever
  summary: Every [[injury-die]] it causes counts as [[out-of-action]].
  values: {out_of_action_at: any range}

- id: shield-breaker
  name: Shield Breaker
  summary: It ignores an [[assault-shield]]. A [[field-armour|field save]] against it rolls {field_save_dice} dice and keeps the lowest.
  values: {ignores_shields: yes, field_save_dice: 2}

- id: shock
  name: Shock
  summary: On a natural {on_hit_roll} to hit, the hit wounds automatically.
  values: {on_hit_roll: 6, wounds_automatically: yes}

- id: toxin
  name: Toxin
  aliases: [poison]
  summary: In place of the wound roll, roll a D6. If it equals or beats the target's [[toughness]], or is a natural {always_on}, it leads to an [[injury-die|Injury roll]].
  text: It has no effect on vehicles.
  values: {wounds_by: matching Toughness, always_on: 6, straight_to_injury: yes}

- id: web
  name: Web
  summary: A target that it wounds becomes [[webbed]], with no save.
  values: {effect_in_place_of_damage: Webbed, denies: [armour, field]}
