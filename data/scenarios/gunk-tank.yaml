format: 1
title: Gunk Tank
defaults:
  editions: [n18, n23]
  source: {book: book-of-the-outcast, page: 94, confidence: one-source}
entries:
- id: gunk-tank-scenario
  name: Gunk Tank
  kind: scenario
  source:
    doubts:
    - Our source says only that Blaze is automatic when lugging gunk. That a carrier catches fire with no roll is our reading.
    - Our sources do not say whether Outlander materials come on top of the credits (shown) or in place of them.
    missing:
    - The special rules in full. Our sources give only their figures.
  summary: Both gangs draw gunk from a tank and carry it off the battlefield.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Outlander]
    crews: {each: {drawn: 7}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    tanks: 1
    carry_limit: 1
    last_gang_gunk: D3
    rewards:
      gunk: {to: "Each gang, per load of gunk", each_gang: yes, count: "{gang}: how many loads did it carry off?", credits: D6x10, one_material: {Power: D6, Sustenance: D6}}
      carrier: {to: Fighter who escaped with gunk, xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out {tanks} gunk tank."
    Attacker: Neither gang.
    Crews: Each gang draws {crews.each.drawn} at random.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: The gang that carries off the most gunk wins; a tie is a draw.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Outlander rewards: For each load, a gang also takes {rewards.gunk.one_material.Power} Power or {rewards.gunk.one_material.Sustenance} Sustenance. See [[outlander|the campaign]] for the Development phase.
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=gunk-tank-scenario) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=gunk-tank-scenario)."
  text:
  - "**The Gunk Tank.** Drawing gunk is a [[double-action|Double action]], and a fighter carries at most {carry_limit} load. The last gang on the battlefield gets {last_gang_gunk} more."
  - "**Lugging Gunk.** [[blaze-trait|Blaze]] sets a carrier alight with no roll."
  - "**Escape** is by any edge."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
