format: 1
title: Conditions
order: 40
kinds:
  condition: {name: Condition, plural: Conditions}
defaults:
  kind: condition
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
missing:
- The full list of conditions in the 2026 edition.
entries:
- id: conditions
  name: Conditions
  kind: rule
  aliases: [markers, tokens]
  source:
    doubts: ["The conditions' numbers, Mounted and Starving rest on one source."]
  summary: Effects that a model carries on top of its [[statuses|status]].
  details:
    Core rules: "[[{core}]]"
    From supplements: "[[{supplements}]]"
  values:
    core: [blaze-condition, blind, broken, concussion-condition, flesh-wound, hidden, insane, intoxicated, mounted, out-of-ammo, ready, revealed, webbed]
    supplements: [gunked, starving]

- id: blaze-condition
  name: Blaze
  aliases: [on fire, burning, ablaze, put out fire, extinguish]
  source:
    doubts: [The numbers rest on one source.]
  summary: The model is on fire. Each activation it takes a Strength {hit.strength}, AP {hit.ap}, Damage {hit.damage} hit and moves {move}" at random.
  text:
  - To put the fire out, roll a {put_out.dice}. A fighter needs {put_out.fighter} and a vehicle {put_out.vehicle}.
  - Add {put_out.each_friend} for each [[active]] friend within {put_out.range}", and {put_out.prone} if the fighter is [[prone]].
  - A burning model is never [[hidden]].
  - Weapons with the [[blaze-trait]] trait cause it.
  values:
    hit: {strength: 3, ap: -1, damage: 1}
    move: 2D6
    put_out: {dice: D6, fighter: 6+, vehicle: 4+, each_friend: 1, range: 1, prone: 2}
- id: blind
  name: Blind
  aliases: [blinded, blindness]
  source:
    doubts: [The number rests on one source.]
  summary: The model loses its [[ready]] marker, and its [[reaction-attacks|reaction attacks]] hit only on a natural {reaction_hit}.
  text: Weapons with the [[flash]] trait cause it.
  values: {reaction_hit: 6}
- id: broken
  name: Broken
  aliases: [fleeing, panicked]
  source:
    doubts: [The number rests on one source.]
  summary: The model has failed a [[nerve|Nerve]] test. A Broken fighter [[running-for-cover|runs for cover]], and makes [[reaction-attacks|reaction attacks]] at {reaction_hit} to hit.
  text:
  - A Broken vehicle uses [[break-for-air]] if [[mobile]], or [[burn-out]] if [[stalled]].
  - Passing a [[rally|Rally]] test in the [[end-phase]] removes it.
  values: {reaction_hit: -2}
- id: concussion-condition
  name: Concussion
  aliases: [concussed]
  source:
    doubts: [The numbers rest on one source.]
  summary: For the round, [[initiative]] is {initiative_loss} worse, to a worst of {worst}. A vehicle takes [[handling]] tests at {handling}.
  text: Weapons with the [[concussion-trait]] trait cause it.
  values: {initiative_loss: 2, worst: 6+, handling: -2}
- id: flesh-wound
  name: Flesh Wound
  aliases: [FW]
  source:
    doubts: [The number rests on one source.]
  summary: Each Flesh Wound lowers [[toughness]] by {toughness_loss}. At Toughness {out_at} the fighter goes [[out-of-action]].
  text: It comes from the [[injury-die]]. See [[damage]].
  values: {toughness_loss: 1, out_at: 0}
- id: gunked
  name: Gunked
  editions: [n18, n23]
  source: {book: book-of-peril, doubts: [The numbers rest on one source.]}
  summary: The fighter has {movement}" Movement, gets no bonus distance on a [[charge]], and takes [[initiative]] tests at {initiative}.
  text:
  - Movement does not drop below {least_movement}".
  - The fighter [[blaze-condition|catches fire]] on {catches_fire}.
  - The [[gunk]] trait and the [[gunk-tank-event]] event cause it.
  values: {movement: -1, least_movement: 1, initiative: -1, catches_fire: 2+}
- id: hidden
  name: Hidden
  aliases: [hide, stealth]
  summary: A Hidden model cannot be shot at or charged from beyond the [[visibility]] distance.
  text: Models start Hidden in a [[pitch-black]] battle, and stay so until [[revealed]].
- id: insane
  name: Insane
  aliases: [mad]
  summary: When the fighter activates, roll on the [[insanity]] table.
- id: insanity
  name: Insanity
  kind: table
  source:
    confidence: one-source
    missing: [Names for the results.]
  summary: Roll when an [[insane]] fighter activates.
  text: The fighter takes a [[willpower]] test to recover {cure}.
  values: {cure: only after acting normally}
  dice: D6
  rows:
    1-2: The fighter becomes [[broken]]. If already Broken, they flee.
    3-4: The opponent controls the fighter for this activation.
    5-6: The fighter acts normally, then stops being [[insane]] if they pass a [[willpower]] test.
- id: intoxicated
  name: Intoxicated
  aliases: [drunk]
  summary: Its effect depends on the rule that caused it.
- id: mounted
  name: Mounted
  aliases: [mount, rider, riding, bike]
  source:
    confidence: one-source
    missing: [The Ride By rule.]
  summary: The fighter carries {weapons_lost} weapon fewer, adds {retreat} to the test to [[retreat]], and can avoid [[pinning]] with an [[initiative]] test.
  text: A Mounted fighter cannot [[climbing|climb]].
  values: {weapons_lost: 1, retreat: 2}
- id: out-of-ammo
  name: Out of Ammo
  aliases: [no ammo, ammo test, ammo check, ammo roll, jam, jammed, gun jam]
  source:
    missing: [The full rule for Ammo tests.]
  summary: A condition of a weapon, not of its bearer. The [[reload]] action takes an Ammo test for it.
  text: See also the [[firepower-die]], [[plentiful]], [[scarce]], [[limited]] and, for jams, [[rapid-fire]].
- id: ready
  name: Ready
  aliases: [ready marker, readied]
  summary: A model needs a Ready marker to [[activation|activate]], and loses it afterwards.
  text: Every model on the battlefield gets one in the Priority phase of each [[round|round]].
- id: revealed
  name: Revealed
  summary: The model is not [[hidden]], so it can be shot at and charged beyond the [[visibility]] distance.
  text: It becomes Hidden again in the [[end-phase]], unless it is [[blaze-condition|on fire]].
- id: webbed
  name: Webbed
  summary: Treat the fighter as [[seriously-injured]]. If they go [[out-of-action]], roll on [[webbed-out-of-action]].
  text: Weapons with the [[web]] trait cause it.
