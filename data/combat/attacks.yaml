format: 1
title: Wounds, saves and damage
order: 30
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}

entries:
- id: attack
  name: Making an attack
  aliases: [attack sequence, resolve hits]
  summary: Roll to hit, then to wound. The target rolls to save, and an unsaved wound does damage.
  text:
  - "**Hit:** roll for a [[ranged-hit|shot]] or in [[close-combat-hit|close combat]]."
  - "**Wound:** compare [[to-wound|Strength with Toughness]]."
  - "**Save:** the target rolls one [[saves|save]]."
  - "**Damage:** the target [[damage|loses Wounds]], and may face Injury dice."

- id: attack
  name: Making an attack
  aliases: [attack sequence, resolve hits]
  editions: [n26]
  summary: Roll to hit, then to wound. The target rolls to save. Once it has no Wounds left, roll Injury dice equal to the weapon's Lethality.
  text:
  - "**Hit:** roll for a [[ranged-hit|shot]] or in [[close-combat-hit|close combat]]. The lowest natural roll always misses, and the highest always hits."
  - "**Wound:** compare [[to-wound|Strength with Toughness]]."
  - "**Save:** the target rolls one [[saves|save]]. Cover improves it, more so at long range."
  - "**Damage:** the target [[damage|loses a Wound]]. If Injury dice are rolled, the attacker picks the one that counts."
  source:
    book: n26-rules
    missing: [The modifiers to ranged hit rolls., The full lists of weapon traits and conditions.]

- id: to-wound
  name: Wound roll
  aliases: [to wound, wound table, strength vs toughness, S vs T, wounding, wound chart]
  editions: [n18, n23, n26]
  summary: Compare the attack's Strength with the target's [[toughness]] and roll a D6. Equal values need {needs.equal.roll}.
  values:
    needs:
      double: {strength: At least twice the Toughness, roll: 2+}
      higher: {strength: Higher than the Toughness, roll: 3+}
      equal: {strength: Equal to the Toughness, roll: 4+}
      lower: {strength: Lower than the Toughness, roll: 5+}
      half: {strength: Half the Toughness or less, roll: 6+}
  grids:
  - {title: Roll needed, from: needs, columns: {Strength is: "{strength}", Roll: "{roll}"}}
  source:
    doubts: [For N18 and N26 this table rests on one source.]

- id: saves
  name: Saves
  aliases: [armour save, save roll, saving throw, Sv, cover save, save modifiers, armour roll]
  summary: Roll a D6 and add the weapon's AP and any bonuses. The wound is stopped if the total reaches the [[armour|armour's]] save. A natural {always_fails} always fails.
  text:
  - A target makes only one save against each hit.
  - A fighter with no armour counts as having a {unarmoured} save, so a bonus can still give them a roll.
  - Against [[blast]] and [[template]] weapons, [[cover]] gives a bonus. This does not help [[field-armour]].
  values:
    always_fails: 1
    unarmoured: 7+
  source:
    doubts: ["The save without armour, the cover bonuses and the limit of one save rest on one source."]

- id: saves
  name: Saves
  aliases: [armour save, save roll, saving throw, Sv, cover save, save modifiers, armour roll]
  editions: [n26]
  summary: A target makes one save against each hit. A natural {always_fails} always fails.
  text: Cover gives {cover_by_range.short} at short range and {cover_by_range.long} at long range.
  values:
    always_fails: 1–2
    cover_by_range: {short: +1, long: +2}
  source:
    book: n26-rules
    missing: [Whether a model with no save gains one from cover.]

- id: damage
  name: Damage and Injury dice
  aliases: [injury roll, multiple damage, lose wounds, Dmg, zero wounds, inflicting damage]
  summary: An unsaved wound removes [[wounds]] equal to its Damage. Roll {dice_for_last_wound} [[injury-die]] for the last Wound lost, and {dice_per_spare_damage} more for each point of Damage left over.
  text:
  - "**{results.mild}:** each [[flesh-wound]] lowers [[toughness]]. A fighter with none left goes Out of Action."
  - "**{results.serious}:** the fighter is [[seriously-injured]]. Each further Serious Injury becomes a Flesh Wound."
  - "**{results.out}:** the fighter goes [[out-of-action]]."
  values:
    dice_for_last_wound: 1
    dice_per_spare_damage: 1
    results: {mild: Flesh Wound, serious: Serious Injury, out: Out of Action}
  source:
    missing: [How many Injury dice to roll for a fighter who already has no Wounds left.]

- id: damage
  name: Damage and Injury dice
  aliases: [injury roll, Lethality, lose wounds, zero wounds, inflicting damage]
  editions: [n26]
  summary: An unsaved hit removes {wounds_per_hit} Wound. When the target has none left, roll as many [[injury-die|Injury dice]] as the weapon's Lethality, and the attacker keeps one.
  text: The results are {results.mild}, {results.serious} and {results.out}.
  values:
    wounds_per_hit: 1
    results: {mild: Injured, serious: Serious Injury, out: Out of Action}
  source:
    book: n26-rules
    doubts: [The loss of one Wound for each hit rests on one source.]
    missing: ["What Injured does, and how several results on one model combine."]

- id: recovery-test
  name: Recovery test
  aliases: [recovery roll, assisted recovery, assist recovery, recover from a Serious Injury, recovery phase]
  summary: Roll an [[injury-die]] for a [[seriously-injured]] fighter, to see whether they recover, stay down or go Out of Action.
  text:
  - A friend within {assist.within}" can assist. Roll {assist.extra_dice} extra die and keep one.
  - An assisted fighter gains no [[flesh-wound]] from the test.
  values:
    assist: {within: 1, extra_dice: 1}
    results:
      Flesh Wound: {status: pinned, flesh_wounds: 1}
      Serious Injury: {status: seriously-injured, flesh_wounds: 1}
      Out of Action: {status: out-of-action}
  grids:
  - title: Results
    from: results
    columns: {Die shows: "{key}", The fighter is: "[[{status}]]", Flesh Wounds gained: "{flesh_wounds}"}
  source:
    doubts: [That an assisted fighter gains no Flesh Wound rests on one source.]

- id: falling
  name: Falling
  aliases: [fall damage, falling damage, fall from height, falling off]
  summary: A fighter who falls is [[pinning|pinned]] and takes a hit that grows with the distance fallen.
  values:
    bands:
      low: {inches: 3–5, strength: 3, ap: 0, damage: 1}
      middle: {inches: 6–7, strength: 5, ap: -1, damage: 1}
      high: {inches: 8–9, strength: 7, ap: -2, damage: 2}
      highest: {inches: 10+, strength: 9, ap: -3, damage: 3}
  grids:
  - {title: The hit, from: bands, columns: {Inches fallen: "{inches}", Str: "{strength}", AP: "{ap}", Dmg: "{damage}"}}
  source: {confidence: one-source}
