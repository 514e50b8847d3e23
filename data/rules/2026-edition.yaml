format: 1
title: The 2026 edition
order: 200
defaults:
  kind: action
  editions: [n26]
  source:
    book: n26-rules
    confidence: one-source
    missing: ["Who may use it, and its full effect."]
missing:
- Modifiers to hit with ranged attacks.
- The full lists of weapon traits and conditions.
- The campaign scenario, Badzone, alliance and loot tables.
entries:
- id: exists
  name: About the 2026 edition
  kind: rule
  aliases: [N26, Necromunda Skirmish, new edition, "2026"]
  source:
    confidence: conflict
    doubts:
    - Three sources give this edition vehicle rules, and one says that it has none. We follow the three.
    - The title and the date rest on one source.
    missing: [A publisher's page that confirms the title or the date.]
  summary: A new edition, reported as {title} and released in {released}. Only part of it is known here.
  text: Start with its [[core-numbers]], [[attack|attacks]] and [[fighter-lasting-injury|Lasting Injuries]].
  values: {title: Necromunda Skirmish, released: August 2026}
- id: core-numbers
  name: Core numbers
  kind: rule
  aliases: [N26 basics, N26 core rules]
  source: {missing: []}
  summary: The tests, statuses, actions and morale rules of the 2026 edition, as far as they are known.
  details:
    Tests: "[[characteristic-tests]], [[agility-test]]"
    Acting: "[[statuses]], [[fighter-actions]]"
    Moving: "[[charge]], [[dash]], [[engage]], [[retreat]], [[crawl]]"
    Fighting: "[[attack]], [[close-combat-hit]], [[damage]]"
    Morale: "[[nerve]], [[bottle]]"
    Trading: "[[trade-points]]"
- id: agility-test
  name: Agility test
  kind: rule
  source: {missing: [When the test is taken.]}
  summary: Roll a {dice}. The test is passed on {need}.
  values: {dice: D6, need: 4+}
- id: trade-points
  name: Trade points
  kind: rule
  source: {missing: [How trade points are spent.]}
  summary: A Leader gives {leader} trade points, and a Champion {champion}.
  values: {leader: 2, champion: 1}

- {id: dash, name: Dash, summary: "Move [[movement-characteristic]] + [[initiative]] inches.", values: {type: double-action}}
- {id: engage, name: Engage, summary: 'Move {distance}".', values: {type: single-action, distance: D6}}
- {id: interact, name: Interact, summary: &single A Single action. The 2026 rulebook has its effect., values: {type: single-action}}
- {id: repair, name: Repair, summary: *single, values: {type: single-action}}
- {id: sabotage-action, name: Sabotage, summary: *single, values: {type: single-action}}
- {id: treat-ally, name: Treat Ally, summary: *single, values: {type: single-action}}
- {id: aimed-shot, name: Aimed Shot, summary: &double A Double action. The 2026 rulebook has its effect., values: {type: double-action}}
- {id: braced-shot, name: Braced Shot, summary: *double, values: {type: double-action}}
- {id: conduct-repairs, name: Conduct Repairs, summary: *double, values: {type: double-action}}
- {id: desperate-escape, name: Desperate Escape, summary: *double, values: {type: double-action}}
- {id: tend-wounds, name: Tend Wounds, summary: *double, values: {type: double-action}}
