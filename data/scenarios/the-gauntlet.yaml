format: 1
title: The Gauntlet V2
defaults:
  editions: [n18, n23]
  source: {book: community-2019, confidence: one-source}
entries:
- id: the-gauntlet
  name: The Gauntlet V2
  aliases: [The Gauntlet, Scenario 26]
  kind: scenario
  source:
    doubts:
    - The plan takes a tile to be the size of a Zone Mortalis one.
    - Our source says that there are no bottle tests, without naming a side. It is shown for both gangs.
    missing:
    - What the crystal is, and who may sell it.
    - The map of the tiles.
    - Which gang is paid for fighters taken Out of Action.
    - Whether the underdog is found by gang rating or by the cost of the crews.
  summary: The attacker's runners must reach a vault and open its casket, while the defender's hunters strike from hiding.
  values:
    battlefield: [Badzone Delta-7]
    vehicles: No
    attacker: In a campaign, the player who picked the scenario. In a skirmish, the winner of a roll-off picks a role.
    crews: {attacker: {chosen: D6+4}, defender: {drawn: D3+4}}
    tactics: {attacker: {chosen: 2}, defender: {drawn: 2}}
    underdog: {cards: 1, per: 100}
    doors: 4
    caskets: 1
    barricades: 4
    tile: 12
    start_range: 6
    emerge_range: 3
    outcomes:
      attacker: {name: The attacker won}
      defender: {name: The defender won}
    rewards:
      gangers: {to: Per Ganger or Juve taken Out of Action, credits: 10}
      champions: {to: Per Champion taken Out of Action, credits: 20}
      leaders: {to: Per Leader taken Out of Action, credits: 40}
      crystal: {to: Selling the crystal, check: "Is the crystal being sold?", credits: 2D6x20}
      attacker_wins: {to: Winning attacker, when: [attacker], reputation: 3}
      defender_wins: {to: Winning defender, when: [defender], reputation: 1}
      both: {to: Each gang, reputation: 1}
      runners: {to: Each fighter of a winning attacker, when: [attacker], fighters: "How many fighters were in the attacker's crew?", xp: D3}
      hunters: {to: "Defending fighter, per attacker taken Out of Action", xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
  details:
    Battlefield: "[[delta-7-tiles|{battlefield:or}]] tiles, with {doors} closed doors, of which the vault's is locked, and {caskets} [[loot-casket]] in the vault. The defender may place up to {barricades} barricades."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random.
    Tactics: The attacker chooses {tactics.attacker.chosen}. The defender draws {tactics.defender.drawn} at random. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind.
    Deployment: The attacker deploys first, within {start_range}" of the centre of the Unlit Crossroad, and has priority in round 1. Each defender starts on any other tile, or lurks.
    Ending: Only one gang is left at the start of a round, or the attacker opens the casket.
    Victory: The attacker wins by opening the casket. Otherwise the defender wins.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=the-gauntlet) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=the-gauntlet)."
  text:
  - "**Doors.** Unlit Crossroad: a double door in the lit gap nearest the bridge. Ventilation Turbine: a single door in the edge gap nearest the bridge, and a double door on the hazard stripes. Secure Vault: a double door at the vault."
  - '**From the Shadows.** On their turn the defender may pass, activate a fighter, have a lurking fighter emerge, or withdraw one who is [[active]] or [[pinned]]. A fighter emerges at least {emerge_range}" from any enemy, and is Ready next round.'
  - "**Something to Prove.** Nobody takes [[bottle|bottle tests]]. The attacker may quit once half the crew, rounded up, is down or [[out-of-action]]."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
  diagrams:
  - title: The attacker's start, on the Unlit Crossroad tile
    width: tile
    height: tile
    shapes:
    - {zone: [0, 0, tile, tile]}
    - {circle: [tile / 2, tile / 2, start_range], tone: first}
    - {measure: [tile / 2, tile / 2, tile / 2 + start_range, tile / 2], label: '{start_range}"'}
    - {note: [tile / 2, tile / 4], label: Attackers}
