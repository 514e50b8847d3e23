format: 1
title: "Traits: shooting"
order: 50
defaults:
  kind: trait
  editions: [n23]
  source: {book: core-2023, confidence: one-source}

entries:
- id: blast
  name: Blast
  aliases: [blast marker]
  summary: The attack covers an area, whose size is in the brackets. If it misses, it [[blast-scatter|scatters]].
  text:
  - The sizes are {small}", {large}" and a special one marked with a star.
  - Cover improves [[saves]] against it.
  values: {area: blast, small: 3, large: 5}

- id: burrowing
  name: Burrowing
  summary: The attack makes a {size}" [[blast]], which scatters {scatter}".
  values: {size: 3, scatter: 2D6}
  source:
    missing: [How it is aimed and when it scatters.]

- id: drag
  name: Drag
  summary: Roll a D6. If it equals or beats the target's [[strength]], the target is dragged {dragged}".
  values: {dragged: D3}

- id: flare
  name: Flare
  summary: Makes its target [[revealed]]. Its marker expires on a roll of {expires}.
  values: {condition: revealed, expires: 4+}
  source:
    missing: [When the marker is placed and rolled for.]

- id: grenade
  name: Grenade
  summary: Its range is the thrower's [[strength]] times the number shown. Every throw needs an Ammo test, and it cannot be reloaded.
  values: {changes_odds: no}

- id: impale
  name: Impale
  summary: The shot can carry on into a further model within {within}" of its line, hitting on a {next_hit}. It loses {strength_loss} Strength each time.
  values: {within: 1, next_hit: 3+, strength_loss: 1}
  source:
    missing: [What the shot must do to the first target to carry on.]

- id: melta
  name: Melta
  summary: At short range, every [[injury-die]] it causes counts as [[out-of-action]].
  text: Against a vehicle at short range, roll {extra_vehicle_dice} extra [[damage-die]].
  values: {out_of_action_at: short range, extra_vehicle_dice: 1}

- id: rapid-fire
  name: Rapid Fire
  aliases: [RF]
  summary: Roll up to as many [[firepower-die|Firepower dice]] as the number in brackets. They give the number of hits.
  text:
  - The hits may be spread among targets within {spread}".
  - The weapon jams if it fails {jams_at} Ammo tests.
  values: {hits_from: firepower-die, spread: 3, jams_at: 2}

- id: reckless
  name: Reckless
  summary: The weapon's target is picked at random.
  source:
    missing: [Which models it can pick.]

- id: scattershot
  name: Scattershot
  summary: Each hit makes {wound_rolls} [[to-wound|wound rolls]].
  values: {wound_rolls: D6}

- id: silent
  name: Silent
  summary: Firing it does not make the shooter [[revealed]], and does not by itself raise the [[alarm|alarm]] among [[sentries]].
  text: The rules for the alarm still give the defender a roll to raise it, and a shot that hits a sentry always does.
  values: {changes_odds: no}
  source:
    doubts: [Our source's list of traits says that it raises no alarm. Its rules for sentries give the defender a roll.]

- id: smoke
  name: Smoke
  aliases: [smoke cloud]
  summary: Makes a cloud with a {radius}" radius, which clears on a D6 roll of {clears_on}.
  text: It ignores the [[ranged-hit|hit modifier]] for aiming at a point.
  values: {radius: 2.5, clears_on: 1–4, ignores_modifier: point}
  diagrams:
  - title: A cloud
    width: 2 * radius + 4
    height: 2 * radius + 2
    shapes:
    - {circle: [radius + 2, radius + 1, radius], tone: plain}
    - {measure: [radius + 2, radius + 1, 2 * radius + 2, radius + 1], label: '{radius}"'}
  source:
    missing: ["What the cloud does, and when to roll for it."]

- id: template
  name: Template
  aliases: [flame template, teardrop]
  summary: The weapon uses the flame template in place of a range, and ignores [[target-priority]].
  text: Cover improves [[saves]] against it.
  values: {area: template}
  source:
    missing: [How the template is placed and which models it hits.]

- id: twin-linked
  name: Twin-linked
  summary: The weapon's ammo dice may be re-rolled.
  source:
    doubts: [Our source marks this trait as absent from the 2023 core book.]
