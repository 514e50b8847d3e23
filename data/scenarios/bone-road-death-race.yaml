format: 1
title: Bone Road Death Race
defaults:
  editions: [n18, n23]
  source: {book: ash-wastes-rulebook, confidence: one-source}
entries:
- id: bone-road-death-race
  name: Bone Road Death Race
  aliases: [Death Race]
  kind: scenario
  source:
    confidence: conflict
    doubts:
    - One source gives crews of 6 (shown); another gives 10.
    - One source has no attacker (shown); another has the player who picked the scenario attack.
    missing:
    - The special rules in full. Our sources give only their figures.
  summary: A race of {rounds} rounds on a rolling road. The gang nearest the leading edge wins.
  values:
    battlefield: [Ash Wastes]
    vehicles: Yes
    campaigns: [Ash Wastes]
    crews: {each: {chosen: 6}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    rounds: 8
    visibility: 18
    road:
      1-2: {sides: Impassable}
      3-4: {sides: Open}
      5-6: {sides: Cliffs}
      7-8: {sides: Cliffs, hazard: Moving under 8" puts a model Out of Action}
    outcomes: {win: {name: One gang won}, draw: {name: It was a draw}}
    rewards:
      winner: {to: Winner, when: [win], credits: 4D6x10, reputation: D3}
      lead: {to: Model in the lead, xp: D3}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]], with vehicles. Uses [[rolling-roads]]."
    Attacker: Neither gang.
    Crews: Each gang chooses {crews.each.chosen}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is able to go on, or round {rounds} ends.
    Victory: The gang nearest the leading edge wins. Anything else is a draw.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=bone-road-death-race) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=bone-road-death-race)."
  text:
  - '**[[visibility]]** is {visibility}".'
  - "**The Bone Road** changes with the round, as below."
  grids:
  - {title: The road, from: road, columns: {Round: "{key}", Roadsides: "{sides}", Hazard: "{hazard}"}}
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
