format: 1
title: "Traits: close combat"
order: 51
defaults:
  kind: trait
  editions: [n23]
  source: {book: core-2023, confidence: one-source}

entries:
- id: assault-shield
  name: Assault Shield
  aliases: [Energy Shield, Shield]
  summary: Against attacks from the bearer's front {arc}°, their [[saves|save]] improves by {shield_vs_melee} in close combat and by {shield_vs_shots} against shots.
  text: The save cannot become better than {best_save}.
  values: {shield_vs_melee: 2, shield_vs_shots: 1, best_save: 2+, arc: 90, changes_odds: no}

- id: backstab-trait
  name: Backstab
  summary: The attack has {strength_from_behind} Strength if the attacker is outside the target's vision arc.
  values: {strength_from_behind: +1}

- id: demolitions
  name: Demolitions
  aliases: [Demolition]
  summary: Against scenery, the weapon makes {attacks} attack, which hits automatically.
  values: {attacks: 1, changes_odds: no}

- id: digi
  name: Digi
  aliases: [digi weapon]
  summary: Gives {extra_attacks} extra attack and takes up no weapon slot. A fighter can carry up to {most_carried}.
  values: {extra_attacks: 1, most_carried: 10}

- id: disarm-trait
  name: Disarm
  summary: On a natural {on_hit_roll} to hit, the target's [[reaction-attacks]] must be [[unarmed-attacks|unarmed]].
  values: {on_hit_roll: 6, effect: Disarmed}

- id: entangle
  name: Entangle
  summary: Its hits cannot be [[parry-trait|parried]]. On a natural {on_hit_roll} to hit, the target's [[reaction-attacks]] are at {reaction_modifier} to hit.
  values: {parried_by: nothing, on_hit_roll: 6, reaction_modifier: -2, effect: Entangled}

- id: force
  name: Force
  summary: In a psyker's hands, the weapon gains [[{psyker_gains:and}]].
  values: {psyker_gains: [power, sever]}

- id: melee
  name: Melee
  summary: The weapon can be used in [[close-combat-sequence|close combat]].
  values: {close_combat: always}

- id: paired
  name: Paired
  summary: Counts as two weapons in close combat. On a [[charge]], the wielder's attacks are multiplied by {charge_multiplier}.
  values: {counts_as_two: yes, charge_multiplier: 2}
  source:
    doubts: [Our source marks this trait as absent from the 2023 core book.]
    missing: [Whether bonus attack dice are added before or after multiplying.]

- id: parry-trait
  name: Parry
  summary: The bearer can make an enemy re-roll {parries} close combat hit for each weapon with this trait, up to {most_parries} in all.
  values: {parries: 1, most_parries: 2, changes_odds: no}

- id: power
  name: Power
  aliases: [power weapon]
  summary: On a natural {on_hit_roll} to hit, the hit has {damage_bonus} Damage and allows no armour save. Only another Power weapon can [[parry-trait|parry]] it.
  values: {on_hit_roll: 6, damage_bonus: +1, denies: [armour], parried_by: the same trait}

- id: sidearm
  name: Sidearm
  aliases: [pistols in close combat]
  summary: The weapon can also be used in close combat, for {most_attacks} attack.
  text: That attack uses [[weapon-skill]] and ignores the weapon's accuracy.
  values: {close_combat: optional, most_attacks: 1}

- id: versatile
  name: Versatile
  aliases: [reach]
  summary: The weapon can make close combat attacks out to its long range.
  values: {has_reach: yes}
