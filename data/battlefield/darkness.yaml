format: 1
title: Darkness
order: 30
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: pitch-black
  name: Pitch Black
  aliases: [darkness, night fight, lights out, night fighting]
  source:
    missing: [The distance when a territory or scenario imposes Pitch Black without a roll.]
  summary: An optional rule for underhive battles, if both players agree. Roll for the [[visibility]] distance.
  text: Roll after [[battlefield-setup|setting up the battlefield]], and before choosing [[deployment|deployment zones]].
  dice: D6
  rows:
    1: {name: Full Night Cycle, text: &range '[[visibility]] is {visibility}".', values: {visibility: 3}}
    2-3: {name: Near Night, text: *range, values: {visibility: 6}}
    4-5: {name: Near Day, text: *range, values: {visibility: 12}}
    6: {name: Full Day Cycle, text: *range, values: {visibility: 24}}
- id: visibility
  name: Visibility
  aliases: [Visibility (X), seeing in the dark]
  summary: Under Visibility (X), models start [[hidden]]. A Hidden model more than X" away cannot be shot at or charged.
  text:
  - A model is not Hidden while it is [[revealed]], [[blaze-condition|on fire]] or using a photo-lumen. One that wears a [[refractor-field]] can also be charged.
  - A photo-lumen, photo-goggles or an infra-sight adds {extra_sight}" to the distance. They do not stack.
  - A model is Revealed when it shoots a weapon without [[silent]], fights with a [[power]] weapon, or moves as a vehicle.
  - It is Hidden again in the [[end-phase]], unless it is on fire.
  - In the Ash Wastes only, weapons use their long-range accuracy modifier at any distance.
  values: {extra_sight: 9}
- id: horrors-in-the-dark
  name: Horrors in the Dark
  editions: [n18]
  source:
    book: n18-rules
    missing: [Names for the results., Whether this rule is in the 2023 core book.]
  summary: Roll when a fighter activates with no other fighter within {range}".
  values: {range: 8}
  dice: D6
  rows:
    1:
      text: The fighter takes a Strength {strength}, AP {ap}, Damage {damage} hit. A Serious Injury counts as [[out-of-action]].
      values: {strength: 6, ap: -1, damage: 2}
    2-3: The fighter can make no actions.
    4-5: {text: "The fighter can make {actions} action.", values: {actions: 1}}
    6: {text: "The fighter can make {actions} actions.", values: {actions: 2}}
