format: 1
title: Characteristics and tests
order: 20
kinds:
  characteristic:
    name: Characteristic
    plural: Characteristics
    details: {Short form: "{short}"}
defaults:
  kind: characteristic
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: characteristic-tests
  name: Characteristic tests
  kind: rule
  aliases: [characteristic check, stat test, stat check, characteristics, stats]
  source:
    doubts: [Only the Ballistic Skill and Cool tests were confirmed by a second source.]
  summary: Which dice to roll for each characteristic, and whether you need to roll high or low.
  values:
    tests:
      skill: {of: [weapon-skill, ballistic-skill, initiative], dice: D6, pass: Equal or higher}
      mind: {of: [leadership-characteristic, cool, willpower, intelligence, handling], dice: 2D6, pass: Equal or higher}
      body: {of: [strength, toughness], dice: D6, pass: Equal or lower}
      vehicle: {of: [vehicle-toughness], dice: D6, pass: "Equal or lower; a natural 6 fails"}
  grids:
  - {from: tests, columns: {Characteristic: "[[{of}]]", Roll: "{dice}", To pass: "{pass}"}}
- id: characteristic-tests
  name: Characteristic tests
  kind: rule
  editions: [n26]
  aliases: [characteristic check, stat test, stat check, characteristics, stats]
  source: {book: n26-rules}
  summary: Weapon Skill and Ballistic Skill tests roll high. Every other test rolls low.
  values:
    tests:
      skill: {of: [weapon-skill, ballistic-skill], dice: D6, pass: Equal or higher}
      mind: {of: [leadership-characteristic, cool, willpower, intelligence], dice: 2D6, pass: Equal or lower}
      body: {of: [strength, toughness, initiative], dice: D6, pass: Equal or lower}
  grids:
  - {from: tests, columns: {Characteristic: "[[{of}]]", Roll: "{dice}", To pass: "{pass}"}}

- id: movement-characteristic
  name: Movement
  aliases: [M]
  summary: How many inches a model covers with one [[move]] action.
  text: See [[movement|moving fighters]].
  values: {short: M}
- id: movement-characteristic
  name: Movement
  editions: [n26]
  aliases: [M]
  source: {book: n26-rules}
  summary: A distance in inches, which [[charge]] and [[dash]] add to.
  values: {short: M}

- id: weapon-skill
  name: Weapon Skill
  editions: [n23, n26]
  aliases: [WS]
  summary: The roll needed to hit in close combat. Pass on a {dice} that equals or beats it.
  text: See [[close-combat-hit]].
  values: {short: WS, dice: D6}
- id: ballistic-skill
  name: Ballistic Skill
  editions: [n23, n26]
  aliases: [BS]
  source: {confidence: two-sources}
  summary: The roll needed to hit with a shot. Pass on a {dice} that equals or beats it.
  text: See [[ranged-hit]].
  values: {short: BS, dice: D6}
- id: strength
  name: Strength
  editions: [n23, n26]
  aliases: [S, Str, Strength test, Strength check]
  summary: Compared with Toughness [[to-wound|to wound]]. Pass a test on a {dice} equal to it or lower.
  values: {short: S, dice: D6}
- id: toughness
  name: Toughness
  editions: [n23, n26]
  aliases: [T, Toughness test, Toughness check]
  summary: Compared with an attack's Strength [[to-wound|to wound]]. Pass a test on a {dice} equal to it or lower.
  values: {short: T, dice: D6}
- id: wounds
  name: Wounds
  editions: [n23, n26]
  aliases: [W]
  summary: How much [[damage|damage]] a fighter takes before [[injury-die|Injury dice]] are rolled.
  values: {short: W}

- id: initiative
  name: Initiative
  aliases: [I, Init, Initiative test, Initiative check]
  summary: Tested to leap, jump down, retreat and avoid falls. Pass on a {dice} that equals or beats it.
  text: See [[leaping]], [[jumping-down]], [[ledges]] and [[retreat]].
  values: {short: I, dice: D6}
- id: initiative
  name: Initiative
  editions: [n26]
  aliases: [I, Init, Initiative test, Initiative check]
  source: {book: n26-rules}
  summary: Sets the distance of a [[retreat]] and adds to a [[dash]]. Pass a test on a {dice} equal to it or lower.
  values: {short: I, dice: D6}

- id: attacks
  name: Attacks
  aliases: [A]
  summary: How many Attack dice a fighter rolls in [[close-combat-sequence|close combat]], before bonuses.
  values: {short: A}

- id: leadership-characteristic
  name: Leadership
  aliases: [Ld, Leadership test, Leadership check]
  summary: Tested by [[sentries]] and by skills that direct other fighters. Pass on {dice} that equal or beat it.
  values: {short: Ld, dice: 2D6}
- id: leadership-characteristic
  name: Leadership
  editions: [n26]
  aliases: [Ld, Leadership test, Leadership check]
  source: {book: n26-rules}
  summary: The gang's highest is used for [[bottle|bottle checks]]. Pass on {dice} equal to it or lower.
  values: {short: Ld, dice: 2D6}

- id: cool
  name: Cool
  aliases: [Cl, Cool test, Cool check]
  source: {confidence: two-sources}
  summary: Tested for [[nerve|Nerve]], to [[rally|rally]] and for [[target-priority]]. Pass on {dice} that equal or beat it.
  values: {short: Cl, dice: 2D6}
- id: cool
  name: Cool
  editions: [n26]
  aliases: [Cl, Cool test, Cool check]
  source: {book: n26-rules}
  summary: Tested for [[nerve|Nerve]]. Pass on {dice} equal to it or lower.
  values: {short: Cl, dice: 2D6}

- id: willpower
  name: Willpower
  aliases: [Wil, WP, Willpower test, Willpower check]
  summary: Tested to use [[wyrd-powers]] and to shake off [[insanity]]. Pass on {dice} that equal or beat it.
  values: {short: Wil, dice: 2D6}
- id: willpower
  name: Willpower
  editions: [n26]
  aliases: [Wil, WP, Willpower test, Willpower check]
  source: {book: n26-rules}
  summary: Pass a Willpower test on {dice} equal to it or lower.
  values: {short: Wil, dice: 2D6}

- id: intelligence
  name: Intelligence
  aliases: [Int, Intelligence test, Intelligence check]
  summary: Tested to [[access-terminal|work terminals]] and [[bypass-loot-casket-lock|bypass locks]]. Pass on {dice} that equal or beat it.
  values: {short: Int, dice: 2D6}
- id: intelligence
  name: Intelligence
  editions: [n26]
  aliases: [Int, Intelligence test, Intelligence check]
  source: {book: n26-rules}
  summary: Pass an Intelligence test on {dice} equal to it or lower.
  values: {short: Int, dice: 2D6}

- id: handling
  name: Handling
  aliases: [Hnd, Handling test, Handling check]
  summary: A vehicle tests it to cross [[dangerous-terrain]] or to [[jump-start]]. Pass on {dice} that equal or beat it.
  values: {short: Hnd, dice: 2D6}
- id: vehicle-toughness
  name: Front, Side and Rear Toughness
  aliases: [vehicle toughness, front toughness, side toughness, rear toughness]
  summary: A vehicle has a Toughness for each facing. Pass a test on a {dice} equal to it or lower; a natural {always_fails} fails.
  values: {dice: D6, always_fails: 6}
- id: hull-points
  name: Hull Points
  aliases: [HP]
  summary: What a vehicle loses to [[vehicle-damage-results|damage results]].
  values: {short: HP}
