format: 1
title: Fighter actions
order: 50
kinds:
  action:
    name: Action
    plural: Actions
    details: {Type: "[[{type}]]", When: "[[{status:or}]]", Condition: "[[{condition}]]"}
defaults:
  kind: action
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
missing:
- Actions that skills, scenarios or supplements add are not all listed.
entries:
- id: fighter-actions
  name: Fighter actions
  kind: rule
  aliases: [actions, action list]
  summary: What a fighter can do depends on their [[statuses|status]].
  values:
    by_status:
      active: {actions: [move, charge, take-cover, shoot, aim, reload, coup-de-grace, fighter-terrain-actions]}
      engaged: {actions: [fight, retreat]}
      pinned: {actions: [stand-up, crawl, blind-fire, reload]}
      seriously-injured: {actions: [crawl]}
      broken: {actions: [running-for-cover]}
  grids:
  - {from: by_status, columns: {Fighter: "[[{key}]]", Actions: "[[{actions}]]"}}
- id: fighter-actions
  name: Fighter actions
  kind: rule
  editions: [n26]
  aliases: [actions, action list]
  source: &n26
    book: n26-rules
    confidence: one-source
    missing: ["Who may use it, and its full effect."]
  summary: Actions are Single or Double. Our source does not say which are for fighters and which for vehicles.
  details:
    Single: "[[{single}]]"
    Double: "[[{double}]]"
  values:
    single: [coup-de-grace, engage, group-activation, interact, move, reload, repair, sabotage-action, shoot, treat-ally]
    double: [aimed-shot, braced-shot, charge, conduct-repairs, crawl, crawl-through-ductway, dash, desperate-escape, fight, fire-all, free-wheel, retreat, tend-wounds]

- id: move
  name: Move
  aliases: [walk, run, double move]
  summary: Move up to the fighter's [[movement-characteristic]], by any path, and end facing any way.
  text: See [[movement|moving fighters]].
  values: {type: simple-action, status: [active]}
- {id: move, name: Move, editions: [n26], source: *n26, summary: A Single action. The 2026 rulebook has its effect., values: {type: single-action}}

- id: charge
  name: Charge
  aliases: [charging, charge range, charge distance, charge roll, assault move]
  summary: Move up to [[movement-characteristic]] + {bonus}" by the shortest path, then [[fight]] for free if [[engaged]].
  text:
  - A charge that falls short still moves its full distance, but stops {short_gap}" from the enemy.
  - Charging adds to the fighter's [[attack-dice]].
  values: {type: double-action, status: [active], bonus: D3, short_gap: 1}
- id: charge
  name: Charge
  editions: [n26]
  aliases: [charging, charge range, charge distance, charge roll, assault move]
  source: *n26
  summary: Move [[movement-characteristic]] + {bonus}".
  values: {type: double-action, bonus: D6}

- id: take-cover
  name: Take Cover
  summary: Move up to half the fighter's [[movement-characteristic]], then become [[pinned]].
  values: {type: basic-action, status: [active]}

- id: shoot
  name: Shoot
  aliases: [fire, ranged attack]
  summary: Make a ranged attack. Check [[target-priority]], then [[ranged-hit|roll to hit]].
  values: {type: basic-action, status: [active]}
- {id: shoot, name: Shoot, editions: [n26], source: *n26, summary: "A Single action. See [[attack]].", values: {type: single-action}}

- id: aim
  name: Aim
  aliases: [aiming]
  summary: The fighter shoots at {hit} [[ranged-hit|to hit]].
  values: {type: basic-action, status: [active], hit: +1}

- id: reload
  name: Reload
  aliases: [reloading]
  summary: Take an Ammo test to reload a weapon that is [[out-of-ammo]].
  values: {type: simple-action, status: [active, pinned]}
- {id: reload, name: Reload, editions: [n26], source: *n26, summary: A Single action. The 2026 rulebook has its effect., values: {type: single-action}}

- id: coup-de-grace
  name: Coup de Grace
  aliases: [CDG, finish off, coup, execute a fighter]
  summary: Take a [[seriously-injured]] enemy within {range}" [[out-of-action]].
  text: It is free at the end of a [[close-combat-sequence|close combat]] that leaves every opponent down.
  values: {type: simple-action, status: [active], range: 1}
- {id: coup-de-grace, name: Coup de Grace, editions: [n26], aliases: [CDG], source: *n26, summary: A Single action. The 2026 rulebook has its effect., values: {type: single-action}}

- id: fight
  name: Fight
  aliases: [melee attack]
  summary: Make [[close-combat-sequence|close combat]] attacks against enemies that the fighter is [[engaged]] with.
  values: {type: basic-action, status: [engaged]}
- {id: fight, name: Fight, editions: [n26], source: *n26, summary: "A Double action. See [[attack]].", values: {type: double-action}}

- id: retreat
  name: Retreat
  aliases: [disengage, fall back, leave combat, run away]
  summary: Pass an [[initiative]] test to move {distance}" out of the fight.
  text: Pass or fail, each [[engaged]] enemy can take an Initiative test to make [[reaction-attacks|reaction attacks]].
  values: {type: basic-action, status: [engaged], distance: D6}
- id: retreat
  name: Retreat
  editions: [n26]
  aliases: [disengage, fall back, leave combat]
  source: *n26
  summary: Move the model's [[initiative]] in inches.
  values: {type: double-action}

- id: stand-up
  name: Stand Up
  aliases: [get up, unpin, unpinned]
  summary: The fighter becomes [[active]], facing any way.
  values: {type: basic-action, status: [pinned]}

- id: crawl
  name: Crawl
  summary: Move up to half the fighter's [[movement-characteristic]].
  values: {type: double-action, status: [pinned, seriously-injured]}
- id: crawl
  name: Crawl
  editions: [n26]
  source: *n26
  summary: Move the model's [[strength]] in inches.
  values: {type: double-action}

- id: blind-fire
  name: Blind Fire
  summary: Shoot while [[pinned]], with a {arc}° [[vision-arc]], at {hit} [[ranged-hit|to hit]].
  values: {type: double-action, status: [pinned], hit: -2, arc: 360}

- id: running-for-cover
  name: Running for Cover
  aliases: [run for cover]
  source:
    missing: [Where the fighter must run to.]
  summary: A [[broken]] fighter moves {distance}", or half their [[movement-characteristic]] if [[prone]].
  values: {type: double-action, condition: broken, distance: 2D6}
