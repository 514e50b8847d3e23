format: 1
title: Masks and Terrifying
order: 50
defaults: {kind: mask, editions: [n18, n23], source: {book: n18-rules, confidence: one-source}}
kinds:
  mask: {name: Mask, plural: Masks}
missing:
- The masks' prices.
entries:
- id: terrifying
  name: Terrifying
  kind: rule
  summary: An enemy must pass a [[willpower]] test to make {against} against this fighter. If it fails, the action is wasted.
  text: An attacker who fails may try again with their next action.
  details: {Works against attacks from: "{covers}"}
  values:
    against: a Fight (Basic) or Shoot (Basic) action
    covers: any direction
    attacks:
      basic: {name: Fight (Basic) or Shoot (Basic), test: Yes}
      other: {name: "Another ranged or melee attack, such as a Double action", test: No}
      psychic: {name: A psychic attack outside Fight or Shoot, test: Not stated}
  grids:
  - {from: attacks, columns: {Attack: "{name}", Test needed: "{test}"}}
  steps:
  - {ask: attack, prompt: "What kind of attack is it?", from: attacks}
  - set: {tested: "attacks[attack].test == 'Yes'"}
  - if: attacks[attack].test == 'Not stated'
    ask: tested
    prompt: The rule does not mention this kind of attack. Do you and your opponent agree to test?
  - if: tested and covers != 'any direction'
    then:
    - {ask: in_arc, prompt: "Is the attacker in {covers}?", default: "true"}
    - set: {tested: in_arc}
  - if: tested
    then:
    - {ask: willpower, prompt: "What is the attacker's Willpower?", min: 2, max: 12, default: 7}
    - set: {characteristic: "entry('willpower')"}
    - {roll: test, dice: "{characteristic.dice}", label: "Willpower test, {willpower}+"}
    - if: test >= willpower
      then: [{say: "**Passed.** The attack goes ahead."}]
      else: [{say: "**Failed.** The action is wasted. They may try again with their next action."}]
    else:
    - say: "**No test.** The attack goes ahead."

- id: masks
  name: Corpse Grinder masks
  kind: rule
  aliases: [masks, mask, cult masks]
  summary: Each rank of the Corpse Grinder Cult wears its own mask, which gives a save or improves one. Most also guard against head and eye injuries.
  text: "The masks are [[{masks:and}]]. See [[corpse-grinder-cult]] and [[corpse-grinder-mask-injury]]."
  details: {Work against attacks from: "{covers}"}
  values:
    covers: any direction
    masks: [butcher-mask, cutter-mask, skinner-mask, initiate-mask]

- id: butcher-mask
  name: Butcher mask
  aliases: [Butcher's mask]
  summary: Gives a {fixed_save} save that ignores AP and does not combine with other armour. The wearer is Terrifying.
  text: Grants [[{grants}]]. One of the [[masks]].
  values: {fixed_save: 6+, grants: terrifying}

- id: cutter-mask
  name: Cutter mask
  aliases: [Cutter's mask]
  summary: "{save_bonus} to saves, and may stop a Head Injury or Eye Injury. The wearer is Terrifying."
  text: Grants [[{grants}]] and the [[corpse-grinder-mask-injury]]. One of the [[masks]].
  values: {save_bonus: +1, guards_head: true, grants: terrifying}

- id: skinner-mask
  name: Skinner mask
  aliases: [Skinner's mask]
  summary: "{save_bonus} to saves, and may stop a Head Injury or Eye Injury. The wearer is Fearsome."
  text: Grants [[{grants}]] and the [[corpse-grinder-mask-injury]]. One of the [[masks]].
  values: {save_bonus: +1, guards_head: true, grants: fearsome}

- id: initiate-mask
  name: Initiate mask
  aliases: [Initiate's mask]
  summary: "{save_bonus} to saves, and may stop a Head Injury or Eye Injury."
  text: Grants the [[corpse-grinder-mask-injury]]. One of the [[masks]].
  values: {save_bonus: +1, guards_head: true}

- id: corpse-grinder-mask-injury
  name: Mask injury save
  kind: table
  aliases: [mask save, mask roll]
  editions: [n18]
  source: {doubts: [The results' names are our own.]}
  summary: Roll D6 when a fighter in a Cutter, Skinner or Initiate mask suffers a Head Injury or Eye Injury.
  text: "[[masks|These masks]] guard against [[{guards:and}]]."
  values:
    guards: [fighter-lasting-injury--head-injury, fighter-lasting-injury--eye-injury]
  dice: D6
  rows:
    1-5: {name: Not saved, text: The injury stands.}
    6: {name: Saved, text: "It becomes a [[{becomes}]].", values: {saved: true, becomes: fighter-lasting-injury--grievous-injury}}

- id: corpse-grinder-mask-injury
  name: Mask injury save
  kind: table
  aliases: [mask save, mask roll]
  editions: [n23]
  source:
    doubts:
    - The rule turns the injury into a Grievous Injury, which the N23 table lacks. We give that result's old effect, Recovery with no loss.
    - The rule cites results 51 and 52, which are other injuries in N23. We match the injuries by name.
    - The results' names are our own.
    missing: [An official word on what a saved injury becomes in N23.]
  summary: Roll D6 when a fighter in a Cutter, Skinner or Initiate mask suffers a Head Injury or Eye Injury.
  text: "[[masks|These masks]] guard against [[{guards:and}]]."
  values:
    guards: [fighter-lasting-injury--head-injury, fighter-lasting-injury--eye-injury]
  dice: D6
  rows:
    1-5: {name: Not saved, text: The injury stands.}
    6: {name: Saved, text: "[[recovery]], with no loss to any characteristic.", values: {saved: true, recovery: true}}
