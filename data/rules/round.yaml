format: 1
title: The round
order: 10
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
entries:
- id: round
  name: The round
  aliases: [turn sequence, turn order, round sequence, game structure, phases, sequence of play]
  summary: Roll for priority and ready every model, take turns to activate them, then play the End phase.
  text:
  - "**Priority phase.** Roll for [[priority]], then give every model on the battlefield a [[ready]] marker."
  - "**Action phase.** Players take turns to [[activation|activate]] a model, until all have acted."
  - "**End phase.** Play the four steps of the [[end-phase]]."
- id: round
  name: The round
  editions: [n18]
  aliases: [turn sequence, turn order, round sequence, game structure, phases, sequence of play]
  source: {book: n18-rules, confidence: one-source}
  summary: Roll for priority and ready every fighter, take turns to activate them, then play the End phase.
  text:
  - Roll off for [[priority]].
  - Make every fighter [[ready]].
  - Take turns to [[activation|activate]] fighters, alone or in a [[group-activation|group]].
  - Play the [[end-phase]].

- id: priority
  name: Priority
  aliases: [priority phase, priority roll, roll for priority, who goes first]
  source:
    doubts: [The rule for more than two players rests on one source.]
  summary: Each player rolls a {dice}, and the highest has priority this round.
  text:
  - A tie goes to the player who did not have priority last round. In the first round, roll again.
  - With more than two players, take turns from the highest roll down. Tied players roll again.
  - The player with priority goes first in the Action phase and in the [[end-phase]].
  values: {dice: D6}
- id: priority
  name: Priority
  editions: [n18]
  aliases: [priority phase, priority roll, roll for priority, who goes first]
  source: {book: n18-rules, confidence: one-source}
  summary: The players roll off, and the winner has priority this round.
  text:
  - On a tie, priority passes to the other gang. In the first round, roll again.
  - With more than two players, take turns in order of the scores. Tied players roll again.

- id: activation
  name: Activating a model
  aliases: [activation, action phase, activate gang, activate, actions per turn, activating a fighter, two actions]
  summary: On your turn, pick a [[ready]] model and make up to {actions} actions with it. Then remove its Ready marker.
  text:
  - The player with [[priority]] starts, and turns alternate.
  - A standing fighter may change facing for free before acting.
  - Its [[statuses|status]] decides which [[fighter-actions|actions]] it can make, and their [[action-types|type]] what they cost.
  - If your opponent has no Ready models left, activate all of yours that remain.
  - The Action phase ends when every model has been activated.
  values: {actions: 2}

- id: group-activation
  name: Group Activation
  aliases: [Group Activation (X), group activate]
  source:
    doubts: [The details rest on one source.]
  summary: A fighter with Group Activation (X) can activate X more [[ready]] friendly fighters within {range}" in the same turn.
  text:
  - Leaders and Champions usually have this rule.
  - Name the whole group before anyone acts, then activate its fighters one at a time.
  - Vehicles cannot join, and a fighter in the group cannot start a group of their own.
  values: {range: 3}
  diagrams:
  - title: Who can join the group
    width: 2 * range + 6
    height: 2 * range + 2
    shapes:
    - {circle: [range + 1, range + 1, range + 0.5], tone: first}
    - {figure: [range + 1, range + 1], tone: first, label: Leader}
    - {figure: [range / 2 + 0.5, range / 2 + 0.5], tone: first, label: Can join}
    - {figure: [2 * range + 4, range + 1], tone: plain, label: Too far}
    - {measure: [range + 1.5, range + 1, 2 * range + 1.5, range + 1], label: '{range}"'}
- id: group-activation
  name: Group Activation
  editions: [n18]
  aliases: [Group Activation (X), group activate]
  source:
    book: n18-rules
    confidence: one-source
    missing: [The size and range of a group.]
  summary: Name the whole group before anyone acts, then activate its fighters one at a time.
  text:
  - Pets join for free.
  - A fighter in the group cannot start a group of their own.
- id: group-activation
  name: Group Activation
  kind: action
  editions: [n26]
  aliases: [group activate]
  source:
    book: n26-rules
    confidence: one-source
    missing: [What the action does.]
  summary: A Single action. The 2026 rulebook has its effect.
  values: {type: single-action}

- id: end-phase
  name: End phase
  aliases: [end of round, end of turn]
  summary: Bottle checks, fleeing, recovery and restarts, then rally tests. The player with [[priority]] goes first.
  text:
  - "**Bottle checks.** See [[bottle]]."
  - "**Fleeing the battlefield.** Models in a gang that has [[bottle|failed its bottle check]] may flee."
  - "**Recover and restart.** [[seriously-injured]] fighters take a [[recovery-test]], and [[stalled]] vehicles try to restart."
  - "**Rally tests.** [[broken]] models try to [[rally|rally]]."
