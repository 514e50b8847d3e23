format: 1
title: Shooting
order: 10
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}

entries:
- id: shooting-sequence
  name: Shooting sequence
  aliases: [ranged attack, how to shoot]
  summary: Check target priority, declare the shot, measure the range, roll to hit, then resolve the hits.
  text:
  - "Check [[target-priority]]."
  - "Declare the shot."
  - "Measure the range."
  - "Make the [[ranged-hit|hit roll]]. A miss may cause [[stray-shots]]."
  - "[[attack|Resolve the hits]]. A hit also [[pinning|pins]] its target."

- id: target-priority
  name: Target priority
  aliases: [closest target, nearest enemy, choosing a target, closest enemy, nearest target]
  summary: A shooter must target the closest enemy {nearest_among}, unless they pass a [[cool]] test.
  text:
  - If they pass, they may pick any eligible target. If they fail, they may shoot only at the closest.
  - An eligible target is in the shooter's [[vision-arc]] and [[line-of-sight]]. It may be [[engaged]], but not prone in partial or full cover.
  - No test is needed to pass over an enemy that is [[seriously-injured]], [[wrecked]], or harder to hit than the farther target.
  - A vehicle uses the Cool of its crew or gunner.
  - "[[template]] weapons ignore this rule."
  values:
    nearest_among: in their vision arc and line of sight
  source:
    doubts: ["Which targets are eligible, and the rules for wrecks, vehicles and templates, rest on one source."]

- id: ranged-hit
  name: Ranged hit roll
  aliases: [to hit, hit modifiers, BS modifiers, shooting modifiers, cover modifiers, improbable shot, twin guns, to hit table, shooting to hit, range modifiers, shooting at long range, shooting at prone targets]
  summary: Roll a D6 and add the weapon's accuracy and the modifiers. The shot hits if the total reaches the shooter's [[ballistic-skill]]. A natural {always_misses} always misses.
  text:
  - "**Improbable shot:** if no roll could hit, roll a D6. On a {improbable_on}, roll again against Ballistic Skill with no modifiers."
  - See also [[cover]], and the [[aim]] and [[blind-fire]] actions.
  - "[[smoke]] weapons ignore the modifier for aiming at a point."
  values:
    always_misses: 1
    improbable_on: 6
    uses_accuracy: yes
    modifiers:
      aim: {name: The shooter aimed, value: +1, same_as: aim.hit}
      partial: {name: Target in partial cover, value: -1, same_as: cover.levels.partial.hit}
      full: {name: Target in full cover, value: -2, same_as: cover.levels.full.hit}
      engaged: {name: Target is Engaged, value: -1}
      prone: {name: Target is prone at long range, value: -1, only_for: long range}
      point: {name: Aiming at a point, value: -2, only_for: blast}
      blind-fire: {name: Blind Fire, value: -2, same_as: blind-fire.hit}
      twin-guns: {name: Firing twin guns, value: -1}
  grids:
  - {title: Modifiers, from: modifiers, columns: {When: "{name}", To hit: "{value}"}}
  source:
    doubts:
    - Twin guns, improbable shots and the exception for Smoke rest on one source.
    - Our source gives the dice for an improbable shot. That it applies when no roll could hit is our reading.

- id: ranged-hit
  name: Ranged hit roll
  aliases: [to hit, to hit table, shooting to hit, range modifiers, shooting at long range, shooting at prone targets]
  editions: [n26]
  summary: Roll a D6. The shot hits if it reaches the shooter's [[ballistic-skill]]. A natural {always_misses} always misses, and a natural {always_hits} always hits.
  values: {always_misses: 1, always_hits: 6}
  source:
    book: n26-rules
    missing: [The modifiers to this roll.]

- id: stray-shots
  name: Stray shots
  aliases: [friendly fire, shooting into combat, shooting into melee, hitting a friend, line of fire, missed shot]
  summary: When a shot misses, roll for each model, friend or enemy, that is engaging the target or is within {within}" of the line of fire.
  text:
  - Start with the model nearest the shooter.
  - If the attack would have scored several hits, repeat this for each one.
  values: {within: 1}
  diagrams:
  - title: Who is at risk, on a shot of any length
    width: 14
    height: 2 * within + 5
    shapes:
    - {zone: [2, 2, 10, 2 * within], tone: second}
    - {line: [2, 2 + within, 12, 2 + within]}
    - {figure: [1.5, 2 + within], tone: first, label: Shooter}
    - {figure: [12.5, 2 + within], tone: second, label: Target}
    - {figure: [6, 2 + 2 * within], tone: plain, label: At risk}
    - {measure: [9, 2, 9, 2 + within], label: '{within}"'}
  dice: D6
  rows:
    1-3: {name: Hit, text: This model takes the hit.}
    4-6: {name: Missed, text: Roll for the next model at risk.}
  source:
    confidence: one-source
    doubts: [The names of the results are our own.]
    missing: ["Whether rolling stops at the first model hit. Our source implies it, but does not say so."]

- id: blast-scatter
  name: Missed blasts
  aliases: [blast scatter, scatter]
  summary: A [[blast]] that misses moves {distance}" in the direction of the [[scatter-die]].
  text: If the Scatter die shows Hit and the distance is {mishap_distance}", roll for a [[blast-mishap]].
  values: {distance: D6, mishap_distance: 1}
  source: {confidence: one-source}

- id: blast-mishap
  name: Blast mishap
  aliases: [misfire, dud]
  summary: Roll when a [[blast-scatter|missed blast]] shows Hit on the Scatter die and scatters the least distance.
  dice: D6
  rows:
    1: {name: Misfire}
    2-6: {name: Dud}
  source:
    confidence: one-source
    missing: [What a misfire and a dud do. See the core rulebook.]

- id: pinning
  name: Pinning
  aliases: [pin, pinned by shooting]
  summary: An [[active]] fighter who is hit by a ranged attack becomes prone and [[pinned]], even if it does not wound. Lay the model face up.
  text:
  - "**Other causes:** [[take-cover]], [[falling]], being hit by a falling fighter, or a Flesh Wound result on a [[recovery-test]]."
  - "**Avoiding it:** an [[engaged]] fighter cannot be pinned. [[nerves-of-steel]] avoids it on a [[cool]] test. A [[mounted]] fighter avoids it on an [[initiative]] test, at {mounted.blast} if hit by a [[blast]] and {mounted.knockback} if hit by [[knockback]]."
  - "**While pinned:** the fighter can only [[stand-up]], [[crawl]], [[blind-fire]] or [[reload]]. They have no vision arc and do not block [[line-of-sight]]."
  - "**As a target:** they cannot be shot at while in cover, and are [[ranged-hit|harder to hit]] at long range."
  - "**Getting up:** Stand Up makes them Active, facing any way."
  - "**If an enemy engages them:** they stand at once, for free, and become Engaged. Their [[reaction-attacks]] take the [[close-combat-hit|modifier]] for turning to face."
  values:
    mounted: {blast: -1, knockback: -1}
  source:
    doubts:
    - Our source says in one place that a charged Pinned fighter becomes Active, and in two others Engaged, as shown.
    - Falls as a cause, the ways to avoid pinning, its effects and what happens on being engaged rest on one source.
