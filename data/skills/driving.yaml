format: 1
title: Driving
order: 10
defaults:
  kind: skill
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: driving
  name: Driving
  kind: skill-set
  aliases: [Driving skills]
  source: {confidence: two-sources}
  summary: Skills for the crews of vehicles. For a random one roll a D6, re-rolling any that the fighter already has.
  dice: D6
  rows:
    1: {name: Jink, see: jink}
    2: {name: Expert Driver, see: expert-driver}
    3: {name: Heavy Foot, see: heavy-foot}
    4: {name: Slalom, see: slalom}
    5: {name: T-Bone, see: t-bone}
    6: {name: Running Repairs, see: running-repairs}

- id: jink
  name: Jink
  summary: "{uses} a round, when the vehicle is hit, it gets a {save} save that AP does not change."
  values: {set: driving, save: 6+, uses: Once}

- id: expert-driver
  name: Expert Driver
  summary: "{control_modifier} to the vehicle's Loss of Control tests."
  values: {set: driving, control_modifier: +1}

- id: heavy-foot
  name: Heavy Foot
  summary: '{uses} a round, add {extra}" to a [[move-vehicle|Move]] or [[ram]] action.'
  text: On a natural 1, the engine takes a glancing hit.
  values: {set: driving, extra: D3, uses: Once}

- id: slalom
  name: Slalom
  summary: "{uses} a round, make {extra_turns} extra turn of up to {degrees}° during a [[move-vehicle|Move]] action."
  values: {set: driving, extra_turns: 1, degrees: 45, uses: Once}

- id: t-bone
  name: T-Bone
  summary: In a head-on collision, add {toughness_bonus} to the vehicle's front Toughness.
  values: {set: driving, toughness_bonus: D3}

- id: running-repairs
  name: Running Repairs
  summary: On a natural 6 to restart the vehicle, it regains {hull_points} Hull Point.
  values: {set: driving, hull_points: 1}
