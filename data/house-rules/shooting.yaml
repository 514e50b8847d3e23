format: 1
page: house-rules/rules
defaults:
  editions: [n18, n23]

entries:
- id: target-priority-any-facing
  name: Target priority ignores facing
  sets: [a-and-a, necrodamus]
  summary: For [[target-priority]], the closest visible enemy counts whichever way the shooter faces.
  changes:
    target-priority:
      values: {nearest_among: "that they could see, whichever way they face"}

- id: rarer-stray-shots
  name: Rarer stray shots
  sets: [a-and-a, necrodamus]
  summary: "[[stray-shots]] hit a bystander only on the highest roll."
  changes:
    stray-shots:
      rows:
        1-5: {name: Missed, text: Roll for the next model at risk.}
        6+: {name: Hit, text: This model takes the hit.}

- id: unwieldy-snap-shot
  name: Unwieldy snap shots
  sets: [a-and-a, necrodamus]
  summary: An [[unwieldy]] weapon fired with less than a Double action takes a penalty to hit.
  changes:
    unwieldy:
      values: {snap_shot_modifier: -1}
      add: If it is fired with less than a Double action, the shot is at {snap_shot_modifier} to hit.
