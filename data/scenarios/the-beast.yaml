format: 1
title: The Beast
defaults:
  editions: [n18, n23]
  source: {book: ash-wastes-rulebook, confidence: one-source}
entries:
- id: the-beast
  name: The Beast
  kind: scenario
  source:
    doubts:
    - The lair's figures are those of the 2023 core book's scenario rules.
    missing:
    - The special rules in full. Our sources give only their figures.
  summary: Both gangs place Beast's Lairs each round, and fight until one gang is left.
  values:
    battlefield: [Ash Wastes]
    vehicles: Yes
    campaigns: [Ash Wastes]
    crews: {each: {chosen: 10}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    lairs: {each: 1, clear: 6, rounds: 1, range: 6, dice: D6, always: 6}
    beast: {weapon_skill: 4+, strength: 6, toughness: 4, wounds: 3, attacks: 1, ap: -2, damage: 3}
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      winner: {to: Winner, when: [win], credits: D3x10, reputation: D3}
      survivor: {to: Model that survived the beast, xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      first_meeting: {to: "Each gang, if the two had not met before", reputation: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]], with vehicles."
    Attacker: Neither gang.
    Crews: Each gang chooses {crews.each.chosen}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left.
    Victory: The last gang on the battlefield wins. Anything else is a draw.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=the-beast) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=the-beast)."
  text:
  - '**The Beast Stirs.** Each round, each gang places {lairs.each} Beast''s Lair at least {lairs.clear}" from any model. It lasts {lairs.rounds} round.'
  - '**The Beast''s Lair.** Roll {lairs.dice} for a model within {lairs.range}" of a lair. The beast attacks on a {lairs.always}, or if the roll is more than the distance in inches.'
  - The beast has WS {beast.weapon_skill}, S {beast.strength}, T {beast.toughness}, W {beast.wounds} and A {beast.attacks}. Its attack has AP {beast.ap} and Damage {beast.damage}.
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
