format: 1
title: Vehicle actions
order: 60
defaults:
  kind: action
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
missing:
- The general rules for moving vehicles, and for collisions.
entries:
- id: vehicle-actions
  name: Vehicle actions
  kind: rule
  summary: What a vehicle can do depends on its [[statuses|status]].
  values:
    by_status:
      mobile: {actions: [move-vehicle, manoeuvre, move-and-shoot, fire-all, reload-vehicle, aim-vehicle, drift, ram, spin, full-throttle]}
      stalled: {actions: [fire-all, jump-start, turn-over, free-wheel]}
      broken: {actions: [break-for-air, burn-out]}
  grids:
  - {from: by_status, columns: {Vehicle: "[[{key}]]", Actions: "[[{actions}]]"}}
- id: move-vehicle
  name: Move (vehicle)
  aliases: [drive]
  summary: Move up to the vehicle's [[movement-characteristic]], with a pivot of up to {pivot}°.
  values: {type: simple-action, status: [mobile], pivot: 90}
- id: manoeuvre
  name: Manoeuvre
  summary: Move up to half the vehicle's [[movement-characteristic]].
  values: {type: simple-action, status: [mobile]}
- id: move-and-shoot
  name: Move & Shoot
  summary: Move up to half the vehicle's [[movement-characteristic]], and shoot.
  values: {type: basic-action, status: [mobile]}
- id: fire-all
  name: Fire All
  source:
    missing: [Which weapons may fire.]
  summary: The vehicle shoots. It can do so even while [[stalled]].
  values: {type: basic-action, status: [mobile, stalled]}
- id: fire-all
  name: Fire All
  editions: [n26]
  source: &n26
    book: n26-rules
    missing: ["Who may use it, and its full effect."]
  summary: A Double action. The 2026 rulebook has its effect.
  values: {type: double-action}
- id: reload-vehicle
  name: Reload (vehicle)
  summary: Take an Ammo test to reload one of the vehicle's weapons.
  values: {type: simple-action, status: [mobile]}
- id: aim-vehicle
  name: Aim (vehicle)
  summary: The vehicle shoots at {hit} [[ranged-hit|to hit]].
  values: {type: basic-action, status: [mobile], hit: +1}
- id: drift
  name: Drift
  summary: Move up to half the vehicle's [[movement-characteristic]], and take a [[control-die|Loss of Control]] test at {control}.
  values: {type: basic-action, status: [mobile], control: +1}
- id: ram
  name: Ram
  aliases: [ramming]
  source:
    missing: [What the collision does.]
  summary: Move up to the vehicle's [[movement-characteristic]] + {bonus}".
  values: {type: double-action, status: [mobile], bonus: D6}
- id: spin
  name: Spin
  summary: Move up to the vehicle's [[movement-characteristic]], pivot up to {pivot}°, and take a [[control-die|Loss of Control]] test.
  values: {type: basic-action, status: [mobile], pivot: 180}
- id: full-throttle
  name: Full Throttle
  summary: Move up to {times} times the vehicle's [[movement-characteristic]]. If it turns, take a [[control-die|Loss of Control]] test at {control}.
  values: {type: double-action, status: [mobile], times: 3, control: -1}
- id: jump-start
  name: Jump Start
  summary: Take a [[handling]] test to restart, at {modifier} if the vehicle has more than {hull_points} [[hull-points|Hull Point]].
  values: {type: simple-action, status: [stalled], modifier: +1, hull_points: 1}
- id: turn-over
  name: Turn-over
  summary: Move {distance}", and take the next test to restart at {restart}.
  values: {type: basic-action, status: [stalled], distance: D3, restart: +1}
- id: free-wheel
  name: Free Wheel
  aliases: [Freewheel]
  summary: 'Move {distance}". Roll a {direction.dice} for the direction: forwards on {direction.forwards}, backwards on {direction.backwards}.'
  values:
    type: basic-action
    status: [stalled]
    distance: D6
    direction: {dice: D6, forwards: 1-3, backwards: 4-6}
- id: free-wheel
  name: Freewheel
  editions: [n26]
  aliases: [Free Wheel]
  source: *n26
  summary: A Double action. The 2026 rulebook has its effect.
  values: {type: double-action}
- id: break-for-air
  name: Break for Air
  summary: A [[broken]] vehicle that is [[mobile]] moves {distance}".
  values: {type: double-action, status: [mobile], condition: broken, distance: 3D6}
- id: burn-out
  name: Burn Out
  summary: A [[broken]] vehicle that is [[stalled]] places {markers} smoke markers. Each gives {restart} to its test to restart.
  values: {type: double-action, status: [stalled], condition: broken, markers: D3, restart: -1}
