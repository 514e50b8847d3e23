format: 1
title: Close combat
order: 20
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}

entries:
- id: close-combat-sequence
  name: Close combat sequence
  aliases: [close combat, melee combat, hand to hand, fighting, CC, HtH, melee sequence]
  summary: A standing fighter in base contact with an enemy is [[engaged]]. They attack with a [[fight]] action, or the free one after a [[charge]].
  text:
  - "**Turn to face,** if you wish. This gives a [[close-combat-hit|hit modifier]], on top of any others."
  - "**Choose weapons:** up to {most_weapons} with [[melee]] or [[sidearm]], or only {most_if_unwieldy} if it is [[unwieldy]]. Without one, fight [[unarmed-attacks|unarmed]]."
  - "**Count the [[attack-dice]].**"
  - "**Declare targets.** Each must be engaged with the attacker and in their vision arc. The dice may be split among them."
  - "**Make a [[close-combat-hit|hit roll]]** with each die."
  - "**[[attack|Resolve the hits]].**"
  - "**Enemies make [[reaction-attacks]].**"
  - "**If every opponent is down,** either [[consolidate]] or make a free [[coup-de-grace]] on one Seriously Injured opponent."
  values: {most_weapons: 2, most_if_unwieldy: 1}

- id: attack-dice
  name: Attack dice
  aliases: [number of attacks, two weapons, dual wield, two melee weapons, how many attacks, extra attacks, charge bonus]
  summary: Roll as many dice as the fighter's [[attacks]], with {two_weapons} for using two weapons and {charging} for charging.
  text:
  - Share the dice evenly between two weapons. Their owner places an odd die.
  - Dice that a [[sidearm]] cannot take go to a [[melee]] weapon, or else are [[unarmed-attacks|unarmed]].
  values: {two_weapons: +1, charging: +1}
  source:
    doubts: [Sharing the dice and the rule for Sidearms rest on one source.]

- id: close-combat-hit
  name: Close combat hit roll
  aliases: [melee to hit, close combat modifiers, turn to face, CC to hit, WS modifiers, melee modifiers, hitting in melee]
  summary: Roll a D6 for each attack and add the modifiers. It hits if the total reaches the attacker's [[weapon-skill]]. A natural {always_misses} always misses.
  text: "[[assists]] says who gives an assist or interferes."
  values:
    always_misses: 1
    uses_accuracy: yes
    modifiers:
      assist: {name: Each assist, value: +1, each: yes}
      interference: {name: Each interfering enemy, value: -1, each: yes}
      turn: {name: Turned to face, value: -1}
      unseen: {name: Charged an unseen target, value: -1}
      broken: {name: Reacting while Broken, value: -2, same_as: broken.reaction_hit}
      vehicle: {name: Target is a vehicle, value: +1, only_for: vehicles}
  grids:
  - {title: Modifiers, from: modifiers, columns: {When: "{name}", To hit: "{value}"}}
  source:
    doubts: ["The modifiers for unseen targets and vehicles, and the automatic miss, rest on one source."]
    missing: [Any modifier for fighting across a barricade.]

- id: close-combat-hit
  name: Close combat hit roll
  aliases: [melee to hit, close combat modifiers, CC to hit, WS modifiers, melee modifiers, hitting in melee]
  editions: [n26]
  summary: Roll a D6 and add the modifiers. It hits if the total reaches the attacker's [[weapon-skill]]. A natural {always_misses} always misses, and a natural {always_hits} always hits.
  text: Several assists count as one.
  values:
    always_misses: 1
    always_hits: 6
    modifiers:
      assist: {name: Assisted, value: +1}
      interference: {name: Interfered with, value: -1}
      unseen: {name: Unseen target, value: -1}
  grids:
  - {title: Modifiers, from: modifiers, columns: {When: "{name}", To hit: "{value}"}}
  source:
    book: n26-rules
    doubts: [The modifiers rest on one source.]

- id: assists
  name: Assists and interference
  aliases: [assist, interference, outnumbered, ganging up]
  summary: Each other friend engaged with your target assists your [[close-combat-hit|hit rolls]]. Each other enemy engaged with you interferes.
  text:
  - A friend gives no assist while also engaged with another enemy.
  - An enemy does not interfere while also engaged with another of your fighters.
  source:
    doubts: [Who can assist or interfere rests on one source.]

- id: unarmed-attacks
  name: Unarmed attacks
  kind: weapon
  aliases: [unarmed, fists]
  summary: A fighter with no weapon for close combat attacks at their own [[strength]].
  values: {type: Close combat}
  profiles:
  - stats: {Short: –, Long: E, Acc S: 0, Acc L: 0, Str: S, AP: 0, Dmg: 1, Ammo: –}
    traits: [melee]
  source: {confidence: one-source}

- id: reaction-attacks
  name: Reaction attacks
  aliases: [fight back, strike back, hit back, retaliate]
  summary: Once the attacker's hits are resolved, each enemy who is still standing and engaged may attack back.
  text:
  - They follow the [[close-combat-sequence]] as far as resolving hits.
  - A [[broken]] fighter takes a [[close-combat-hit|hit modifier]].
  - When an enemy tries to [[retreat]], each opponent engaged with them may react by passing an [[initiative]] test, even if the retreat fails.
  source:
    doubts: [Reacting to a retreat rests on one source.]

- id: consolidate
  name: Consolidate
  summary: If every opponent is [[seriously-injured]], [[out-of-action]] or [[wrecked]] after a fight, the attacker may move up to {distance}" in any direction.
  text: They may make a free [[coup-de-grace]] instead, which takes one Seriously Injured opponent Out of Action.
  values: {distance: 2}

- id: fighting-across-obstacles
  name: Fighting across obstacles
  aliases: [fight over a barricade]
  summary: Fighters who touch opposite sides of an obstacle less than {width}" wide are [[engaged]]. A wider one needs a [[versatile]] weapon with enough range.
  values: {width: 1}
  source: {confidence: one-source}

- id: fighting-vehicles
  name: Fighting vehicles
  summary: A fighter within {within}" of a vehicle can attack it, with a [[close-combat-hit|bonus to hit]]. Roll {location_dice} [[location-die|Location dice]] and pick one.
  text: There are no [[assists|assists]], and the vehicle makes no [[reaction-attacks]].
  values: {within: 1, location_dice: 2}
  source: {confidence: one-source}
