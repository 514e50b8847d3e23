format: 1
title: Leadership
order: 10
defaults:
  kind: skill
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: leadership-skills
  name: Leadership
  kind: skill-set
  aliases: [Leadership skills]
  source: {confidence: two-sources}
  summary: Skills for directing and steadying friends. For a random one roll a D6, re-rolling any that the fighter already has.
  dice: D6
  rows:
    1: {name: Commanding Presence, see: commanding-presence}
    2: {name: Inspirational, see: inspirational}
    3: {name: Iron Will, see: iron-will}
    4: {name: Mentor, see: mentor}
    5: {name: Overseer, see: overseer}
    6: {name: Regroup, see: regroup}

- id: commanding-presence
  name: Commanding Presence
  summary: This fighter's [[group-activation|group activations]] include {extra_fighters} more fighter.
  text: It does not apply to vehicles.
  values: {set: leadership-skills, extra_fighters: 1}

- id: inspirational
  name: Inspirational
  summary: When a friend within {range}" fails a [[cool]] test, pass a [[leadership-characteristic]] test to make it a pass.
  values: {set: leadership-skills, range: 6}

- id: iron-will
  name: Iron Will
  summary: "{bottle_modifier} to the gang's [[bottle|Bottle rolls]] while this fighter is on the battlefield."
  text: It stops while they are [[seriously-injured]] or [[wrecked]].
  values: {set: leadership-skills, bottle_modifier: -1}

- id: mentor
  name: Mentor
  summary: When a friend within {range}" earns XP, pass a [[leadership-characteristic]] test to give them {extra_xp} more.
  values: {set: leadership-skills, range: 6, extra_xp: 1}

- id: overseer
  name: Overseer
  aliases: [Order]
  summary: 'Order (Double action): pass a [[leadership-characteristic]] test, and {friends} friend within {range}" takes {actions} actions.'
  text:
  - The fighter giving the order must be [[active]] or [[mobile]].
  - The friend need not be [[ready]], and stays Ready if they were.
  values: {set: leadership-skills, range: 6, friends: 1, actions: 2}

- id: regroup
  name: Regroup
  summary: 'At the end of this fighter''s activation, pass a [[leadership-characteristic]] test: every friend within {range}" stops being [[broken]].'
  text: The fighter must be [[active]] or [[mobile]].
  values: {set: leadership-skills, range: 6}
