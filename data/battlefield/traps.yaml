format: 1
title: Booby traps
order: 40
kinds:
  trap:
    name: Booby trap
    plural: Booby traps
    details: {Cost: "{credits} credits", Rarity: "{rarity}"}
defaults:
  editions: [n18, n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: booby-traps
  name: Booby traps
  editions: [n23]
  aliases: [traps, mines, trigger a trap]
  source:
    doubts: [Only one of two pages in our source says that a move also ends if a vehicle is Stalled.]
  summary: &when Roll when any model, friend or enemy, comes within {range}" of a trap, or a door within {door_range}" of it opens or closes.
  text:
  - &placing Place traps as markers, after terrain and before fighters. The defender starts; with no defender, roll off.
  - &pause Pause the move for the roll. It ends if the model becomes [[pinned]], [[seriously-injured]], [[wrecked]] or [[stalled]].
  - &kinds A trap is a [[frag-trap]], [[gas-trap]] or [[melta-trap]]. It can be [[shooting-at-traps|shot at]].
  values: {range: 2, door_range: 1}
  dice: D6
  rows: &trigger
    1: {name: Dud, text: Remove the trap.}
    2-3: {name: Lucky Escape, text: "The trap does not explode, and stays in place."}
    4-6: {name: Kaboom!, text: The trap explodes.}
- id: booby-traps
  name: Booby traps
  editions: [n18]
  aliases: [traps, mines, trigger a trap]
  source: {book: n18-rules}
  summary: *when
  text:
  - Also roll when a model ends an action within {range}". Each trap gets at most {rolls} roll in an activation.
  - *placing
  - *pause
  - *kinds
  values: {range: 2, door_range: 1, rolls: 1}
  dice: D6
  rows: *trigger
- id: shooting-at-traps
  name: Shooting at a booby trap
  summary: Shots at a [[booby-traps|trap]] are at {short} to hit at short range and {long} at long range. Roll on a hit.
  values: {short: -1, long: -2}
  dice: D6
  rows:
    1-2: {name: Glancing Hit, text: "The trap does not explode, and stays in place."}
    3-4: {name: Kaboom!, text: The trap explodes.}
    5-6: {name: Fizzz..., text: The trap is disarmed. Remove it.}
- id: frag-trap
  name: Frag trap
  kind: trap
  summary: A [[booby-traps|booby trap]] that explodes with a [[blast]] and [[knockback]].
  values: {credits: 20, rarity: Common}
  profiles:
  - {stats: {Str: 3, AP: 0, Dmg: 1}, traits: [blast (5), knockback]}
- id: gas-trap
  name: Gas trap
  kind: trap
  summary: A [[booby-traps|booby trap]] that releases a [[blast]] of [[gas]].
  text: In Hive War, it reaches {hive_war_reach}" instead of using a Blast marker.
  values: {credits: 40, rarity: Rare (8), hive_war_reach: 2D6}
  profiles:
  - {stats: {Str: "-", AP: 0, Dmg: "-"}, traits: [blast (5), gas]}
- id: melta-trap
  name: Melta trap
  kind: trap
  summary: A [[booby-traps|booby trap]] that explodes with a [[melta]] [[blast]].
  text:
  - In Hive War, it leaves a lasting pitfall. A fighter wholly over it goes [[out-of-action]].
  - There, a fighter partly over it takes an [[initiative]] test. They are [[pinned]] beside it on a pass, and go Out of Action on a failure.
  values: {credits: 50, rarity: Rare (10)}
  profiles:
  - {stats: {Str: 8, AP: -4, Dmg: 3}, traits: [blast (5), melta]}
