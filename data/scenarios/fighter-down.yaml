format: 1
title: Fighter Down
defaults:
  editions: [n18, n23]
  source: {book: rulebook-2018, confidence: one-source}
entries:
- id: fighter-down
  name: Fighter Down
  aliases: [Scenario 20]
  kind: scenario
  source:
    doubts:
    - Our source does not mention vehicles, so it is listed as having none.
    missing:
    - How the three options work.
    - Whether the underdog is found by gang rating or by the cost of the crews.
  summary: The attacker must get a wounded fighter off the battlefield, past the defender and roaming carrion creatures.
  values:
    battlefield: [Standard]
    vehicles: No
    attacker: The player who picked the scenario; failing that, a random gang picks its role.
    crews:
      each: {drawn: D3+2, reinforcements: {count: D3, from: round 2}}
    tactics: {attacker: {chosen: 2}, defender: {drawn: 2}}
    underdog: {cards: 1, per: 100}
    example_board: 48
    wounded: {centre: 8, carry_reach: 1, edge: 1}
    creatures: {clear: 12}
    arrival: {edge: 1, clear: 12}
    scattered: {name: Carrion creatures, count: D6+3}
    outcomes:
      escaped: {name: The wounded fighter escaped}
      taken: {name: The wounded fighter went Out of Action}
      neither: {name: Neither happened}
    rewards:
      escaped: {to: "Attacker, if the wounded fighter escaped", when: [escaped], reputation: D3}
      taken: {to: "Defender, if the wounded fighter went Out of Action", when: [taken], reputation: 1}
      finisher: {to: Fighter who took the wounded fighter Out of Action, when: [taken], xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]."
    Attacker: "{attacker}"
    Crews: Each gang draws {crews.each.drawn} at random. Each gang is [[reinforcements|reinforced]] by {crews.each.reinforcements.count} each End phase from {crews.each.reinforcements.from}.
    Tactics: The attacker chooses {tactics.attacker.chosen}. The defender draws {tactics.defender.drawn} at random. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind.
    Deployment: Set up the wounded fighter within {wounded.centre}" of the centre. Starting with the gang that has priority, take turns to place {scattered.count} [[carrion-creatures|carrion creatures]] at least {creatures.clear}" from any fighter. Reinforcements arrive within {arrival.edge}" of an edge and at least {arrival.clear}" from any enemy.
    Ending: Only one gang is left, or the wounded fighter escapes or goes [[out-of-action]].
    Victory: The attacker wins if the wounded fighter escapes. Otherwise the defender wins.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=fighter-down) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=fighter-down)."
  text:
  - "**The wounded fighter** is a random Ganger or Juve of the attacker's. They are [[seriously-injured]], make no [[recovery-test|recovery tests]], may [[crawl]], and are open to a [[coup-de-grace]]."
  - A fighter within {wounded.carry_reach}" can take a [[double-action|Double action]] to carry them as far as the carrier's Movement.
  - They escape by activating within {wounded.edge}" of the edge nearest the attacker's deployment.
  - "**Options:** predators of your own design; hidden predators, with [[pitch-black]]; a Rogue Doc."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", XP: "{xp}", Rep: "{reputation}"}}
  diagrams:
  - title: Placement, on an example {example_board}" board
    width: example_board
    height: example_board
    shapes:
    - {zone: [0, 0, example_board, example_board], tone: second}
    - {zone: [arrival.edge, arrival.edge, example_board - 2 * arrival.edge, example_board - 2 * arrival.edge]}
    - {note: [example_board / 2, arrival.edge + 3], label: 'Reinforcements: {arrival.edge}" band'}
    - {circle: [example_board / 2, example_board / 2, wounded.centre], tone: first}
    - {measure: [example_board / 2, example_board / 2, example_board / 2 + wounded.centre, example_board / 2], label: '{wounded.centre}"'}
    - {note: [example_board / 2, example_board / 2 + wounded.centre + 3], label: Wounded fighter}

- id: carrion-creatures
  name: Carrion creatures
  source:
    doubts: [The weapon's line is one cell short in our source; AP is the likely gap.]
  summary: They roam in [[fighter-down]]. The players take turns to move them in the [[end-phase]].
  text: One that reaches a fighter makes a close combat attack, with no [[reaction-attacks]], then retreats {retreat}".
  values: {retreat: D3}
  profiles:
  - stats: {M: 6", WS: 5+, BS: 6+, S: 3, T: 3, W: 1, I: 3+, A: 1, Ld: 9+, Cl: 7+, Wil: 9+, Int: 11+}
  - name: Beaks, claws and mandibles
    stats: {Long: E, Str: S, AP: "?", Dmg: 1}
