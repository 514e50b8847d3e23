format: 1
page: house-rules/rules
defaults:
  editions: [n18, n23]
  source: {confidence: one-source}
entries:
- id: catfall-pitfalls
  name: Catfall out of pitfalls
  sets: [community]
  summary: A fighter with [[catfall]] who drops into a pitfall comes back on a {pitfall_return}.
  values: &catfall {pitfall_return: 4+}
  changes:
    catfall: {values: *catfall, add: "A fighter who drops into a pitfall comes back on a {pitfall_return}."}

- id: clamber-ductways
  name: Clamber through ductways
  sets: [community]
  summary: A fighter with [[clamber]] spends {ductway_actions} actions to pass through a ductway.
  values: &clamber {ductway_actions: 0}
  changes:
    clamber: {values: *clamber, add: "[[crawl-through-ductway]] costs the fighter {ductway_actions} actions."}

- id: rain-of-blows-charge
  name: Rain of Blows on a charge
  sets: [community]
  summary: A fighter with [[rain-of-blows]] fights {fights_on_charge} times after a charge.
  values: &rain-of-blows {fights_on_charge: 2}
  changes:
    rain-of-blows: {values: *rain-of-blows, add: "A [[charge]] gives {fights_on_charge} Fight actions."}

- id: backstab-ap
  name: Backstab pierces armour
  sets: [community]
  summary: The [[backstab-skill]] skill also gives a further {extra_ap} AP.
  values: &backstab {extra_ap: -1}
  changes:
    backstab-skill: {values: *backstab, add: "A backstab also gets a further {extra_ap} AP."}

- id: impetuous-both
  name: Impetuous finishes and moves
  sets: [community]
  summary: A fighter with [[impetuous]] may both make a [[coup-de-grace]] and consolidate.
  changes:
    impetuous: {add: "The fighter may both make a [[coup-de-grace]] and consolidate."}

- id: ballistics-premeasure
  name: Ballistics Expert measures first
  sets: [community]
  summary: A fighter with [[ballistics-expert]] may measure {measurements} distance in advance when aiming.
  values: &ballistics-expert {measurements: 1}
  changes:
    ballistics-expert: {values: *ballistics-expert, add: "When aiming, the fighter may measure {measurements} distance in advance."}

- id: fast-shot-penalty
  name: Fast Shot is less accurate
  sets: [community]
  summary: Using [[fast-shot]] gives {hit_modifier} to hit.
  values: &fast-shot {hit_modifier: -1}
  changes:
    fast-shot: {values: *fast-shot, add: "Using this skill gives {hit_modifier} to hit."}

- id: trick-shot-ammo
  name: Trick Shot saves ammo
  sets: [community]
  summary: A fighter with [[trick-shot]] gets {ammo_modifier} to Ammo tests.
  values: &trick-shot {ammo_modifier: +1}
  changes:
    trick-shot: {values: *trick-shot, add: "The fighter also gets {ammo_modifier} to Ammo tests."}
