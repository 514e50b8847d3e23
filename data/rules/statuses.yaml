format: 1
title: Statuses
order: 30
kinds:
  status: {name: Status, plural: Statuses}
defaults:
  kind: status
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
entries:
- id: statuses
  name: Statuses
  kind: rule
  aliases: [status, fighter status, vehicle status, secondary status]
  source:
    doubts: [The vehicle statuses rest on one source.]
  summary: A model's status decides which actions it can make.
  text:
  - A [[standing]] fighter is [[active]] or [[engaged]].
  - A [[prone]] fighter is [[pinned]] or [[seriously-injured]].
  - A vehicle is [[mobile]] or [[stationary]]. A Stationary one is [[stalled]] or [[wrecked]].
  - A model can also have [[conditions]].
- id: statuses
  name: Statuses
  kind: rule
  editions: [n26]
  aliases: [status, fighter status, vehicle status]
  source:
    book: n26-rules
    confidence: one-source
    missing: [What each status allows.]
  summary: The statuses are [[{statuses:and}]].
  values:
    statuses: [active, engaged, suppressed, seriously-injured, seriously-damaged]

- id: standing
  name: Standing
  summary: A fighter who is [[active]] or [[engaged]]. They may change facing for free before their actions.
- id: active
  name: Active
  aliases: [Standing and Active]
  summary: Standing and not [[engaged]]. A hit from a ranged attack makes the fighter [[pinned]].
  details:
    Actions: "[[{actions}]], and the [[fighter-terrain-actions|terrain actions]]"
  values:
    actions: [move, charge, take-cover, shoot, aim, reload, coup-de-grace]
- id: engaged
  name: Engaged
  aliases: [Standing and Engaged, in combat, in melee, base contact]
  summary: Standing in base contact with an enemy. The fighter cannot be [[pinned]].
  text: See [[close-combat-sequence]] and [[fighting-across-obstacles]].
  details:
    Actions: "[[{actions}]]"
  values:
    actions: [fight, retreat]
- id: prone
  name: Prone
  aliases: [lying down]
  summary: A fighter who is [[pinned]] or [[seriously-injured]]. They have no [[vision-arc]] and do not block [[line-of-sight]].
  text:
  - In partial or full [[cover]], they cannot be the target of a shot.
  - They are [[ranged-hit|harder to hit]] at long range.
  - Going Prone near an edge [[ledges|risks a fall]].
- id: pinned
  name: Pinned
  aliases: [Prone and Pinned, face up]
  summary: "[[prone]] and face up, usually after being hit by a shot. [[stand-up]] makes the fighter [[active]] again."
  text: See [[pinning]] for what causes it and how to avoid it.
  details:
    Actions: "[[{actions}]]"
  values:
    actions: [stand-up, crawl, blind-fire, reload]
- id: seriously-injured
  name: Seriously Injured
  aliases: [SI, Serious Injury, Prone and Seriously Injured, downed]
  summary: "[[prone]] after a Serious Injury on the [[injury-die]]. The fighter can only [[crawl]], and takes a [[recovery-test]] in the [[end-phase]]."
  text:
  - An enemy can take them [[out-of-action]] with a [[coup-de-grace]].
  - They count as a casualty for [[bottle|bottle checks]], and enemies ignore the [[one-inch-rule]] round them.
  - If they are still down when the battle ends, they may [[succumb|succumb]].
- id: out-of-action
  name: Out of Action
  aliases: [OOA, OoA, taken out, casualty]
  summary: The fighter is out of the battle, and rolls for a [[fighter-lasting-injury|Lasting Injury]].
  text:
  - The usual causes are the [[injury-die]], a [[coup-de-grace]], and [[flesh-wound|Flesh Wounds]] that take Toughness to nothing.
  - They count as a casualty for [[bottle|bottle checks]].

- id: mobile
  name: Mobile
  source: {confidence: one-source}
  summary: A vehicle that is not [[stationary]].
  details:
    Actions: "[[{actions}]]"
  values:
    actions: [move-vehicle, manoeuvre, move-and-shoot, fire-all, reload-vehicle, aim-vehicle, drift, ram, spin, full-throttle]
- id: stationary
  name: Stationary
  source: {confidence: one-source}
  summary: A vehicle that is [[stalled]] or [[wrecked]].
- id: stalled
  name: Stalled
  aliases: [stall, restart]
  source:
    confidence: one-source
    missing: [How a restart is rolled in the End phase.]
  summary: A [[stationary]] vehicle that can still fire, roll a little way or try to restart.
  details:
    Actions: "[[{actions}]]"
  values:
    actions: [fire-all, jump-start, turn-over, free-wheel]
- id: wrecked
  name: Wrecked
  aliases: [wreck]
  source:
    confidence: one-source
    missing: [The full rules for wrecks.]
  summary: A [[stationary]] vehicle that counts as a casualty for [[bottle|bottle checks]].
  text: Friends nearby test their [[nerve|Nerve]]. See also [[vehicle-lasting-damage]].

- id: suppressed
  name: Suppressed
  editions: [n26]
  source:
    book: n26-rules
    confidence: one-source
    missing: [What a Suppressed model can do.]
  summary: The status of a model that fails a [[nerve|Nerve]] test. The 2026 rulebook has its effects.
- id: seriously-damaged
  name: Seriously Damaged
  editions: [n26]
  source:
    book: n26-rules
    confidence: one-source
    missing: [What causes this status and what it does.]
  summary: A status known here by name only. The 2026 rulebook has its effects.
