format: 1
title: Alliances
order: 40
kinds:
  alliance:
    name: Alliance
    plural: Alliances
    details: {Strong alliance (later version): "[[{strong_alliance}]]"}
books:
  house-books: {name: The House books}
  house-of-artifice: {name: House of Artifice}
defaults:
  kind: alliance
  editions: [n18, n23]
  source:
    book: book-of-judgement
    confidence: one-source
    doubts: [The later version appears to be that of a House book; our sources do not say which.]
entries:
- id: alliances
  name: Alliances
  kind: rule
  aliases: [allies, ally]
  source: {doubts: [The House books appear to revise these alliances. Each entry gives the later version's changes.]}
  summary: A gang may have {at_once} ally, for a phase of the campaign. If the alliance breaks, it has none until the next phase.
  text:
  - An allied gang cannot use sub-plots or House favours.
  - It may refuse one of the alliance's drawbacks by [[testing-the-alliance]].
  - The ally's [[allied-parties|party]] counts as {crew_places} fighter of the crew. In the later version it joins on top of the crew's size.
  - "[[law-abiding]] gangs ally with the [[guild-alliances|Guilds]], and [[outlaw]] gangs with [[criminal-allies|criminals]]."
  values: {at_once: 1, crew_places: 1}

- id: testing-the-alliance
  name: Testing the Alliance
  kind: table
  aliases: [alliance test, strong alliance]
  source: {book: n18-rules, doubts: []}
  summary: Roll D6 when a gang refuses a drawback of its [[alliances|alliance]] or changes [[alignment]].
  text: In a strong alliance, the first test counts as Disquiet.
  dice: D6
  modifiers:
    earlier-test: {name: Each earlier test this week, value: +1, each: true}
    alignment-change: {name: The gang changed alignment, value: +3}
  rows:
    1-4: {name: Disquiet, text: No effect.}
    5-6: {name: Warning, text: "The gang loses the alliance's benefits for {battles} battle. The drawbacks still apply.", values: {battles: 1}}
    7+: {name: Broken, text: The alliance ends.}

- id: guild-alliances
  name: Guild alliances
  kind: rule
  aliases: [Water Guild, Promethium Guild, Corpse Guild, Slave Guild, Guild of Coin, Iron Guild, Merchants Guild]
  source: {doubts: [], missing: [What each Guild gives and asks.]}
  summary: A [[law-abiding]] gang may ally with the {guilds:or}. Our sources give only their names.
  values:
    guilds: [Water Guild, Promethium Guild, Corpse Guild, Slave Guild, Guild of Coin, Iron Guild]

- id: criminal-allies
  name: Criminal allies
  kind: rule
  aliases: [criminal alliances, recidivists]
  summary: An [[outlaw]] gang may ally with the [[{allies:or}]].
  values:
    allies: [cold-traders, imperial-imposters, rogue-factoria, narco-lords, fallen-houses, psi-syndica]

- id: cold-traders
  name: Cold Traders
  summary: Criminal allies who make xenos items easier to buy, and lend a [[smuggler-shore-party]].
  values:
    strong_alliance: escher
    xenos_legality: -2
    forced: {dice: D6, when: 1-3, scenarios: [The Hit, Escort Mission, Last Stand]}
    prices: {sling_gun: 55, armourweave: 20}
  details:
    Benefit: Xenos items have {xenos_legality} to their legality.
    Forced scenario: On a {forced.dice} roll of {forced.when}, the gang attacks in {forced.scenarios:or}, and must field the party.
    Drawback: If the party is fielded, a random fighter of the gang misses the next battle.
    Later version: In place of the legality change, Leaders and Champions may buy a [[sling-gun]] for {prices.sling_gun} credits and [[armourweave]] for {prices.armourweave}. The fighter who misses a battle is a random [[gang-fighters|Gang Fighter]] who is not in [[recovery]].

- id: imperial-imposters
  name: Imperial Imposters
  source: {doubts: ["The later version is that of House of Artifice, with the errata of April 2022."]}
  summary: Criminal allies who help a gang escape being outlawed, and lend a [[master-charlatan]].
  values:
    strong_alliance: van-saar
    pardons: 1
    forced: {dice: D6, when: 1-3, scenarios: [Forgotten Riches, Caravan Heist]}
    compulsory: [Murder Cyborg, Shoot-out, Escort Mission]
    exposed: {dice: D6, when: 6}
  details:
    Benefit: Each week, the gang may ignore {pardons} result that would outlaw it.
    Forced scenario: On a {forced.dice} roll of {forced.when}, play [[looters]], {forced.scenarios:or}.
    Ally required in: "{compulsory:and}."
    Drawback: If the ally is fielded, the gang is outlawed on a {exposed.dice} roll of {exposed.when}.
    Later version: The weekly benefit instead ignores an action that would change the [[alignment]] of any one chosen gang. A change of alignment adds nothing when [[testing-the-alliance]], and the gang ignores the outlaw's penalty on its [[rare-trade]] roll.

- id: rogue-factoria
  name: Rogue Factoria
  aliases: [counterfeit weapons, counterfeits]
  summary: Criminal allies who supply counterfeit weapons and a free Ammo-jack, and lend a [[factoria-work-gang]].
  values:
    strong_alliance: cawdor
    compulsory: [The Hit, Escort Mission, Last Stand]
    counterfeits: {discount: 20, round_to: 5, rarity: -2}
    caskets: {with_party: 2, usual: 1}
  details:
    Counterfeits: A counterfeit [[melee]] weapon gains [[reckless]]; any other gains [[unstable]].
    Ally required in: "{compulsory:and}, and any battle while the gang has counterfeits."
    Drawback: If counterfeits are fielded, the opponent gets a free Bounty Hunter.
    Later version: Counterfeits come from the Black Market at {counterfeits.discount}% off, rounded down to the nearest {counterfeits.round_to} credits. They have {counterfeits.rarity} rarity, and a legality equal to that rarity. A captured fighter who carries one sells for full value. The free Bounty Hunter cannot be refused by [[testing-the-alliance]]. With the party fielded, the gang places {caskets.with_party} [[loot-casket|loot caskets]] in place of {caskets.usual}, unless the scenario has its own casket rules.

- id: narco-lords
  name: Narco Lords
  aliases: [Narco Scum]
  summary: Criminal allies who make chems easier to buy, and lend [[hive-scum]].
  values:
    strong_alliance: goliath
    scum: D3+2
    chems: {rarity: -2, legality: -2}
    forced: {dice: D6, when: 1-3, scenarios: [Downtown Dust-up, Ghast Harvest, The Hit]}
    tithe: D3x10
  details:
    Benefit: Chems have {chems.rarity} rarity and {chems.legality} legality.
    Forced scenario: On a {forced.dice} roll of {forced.when}, the gang attacks in {forced.scenarios:or}.
    Ally required in: "{forced.scenarios:and}."
    Drawback: A gang that wins credits pays a tithe of {tithe}.
    Later version: They lend {scum} Scum, on top of any hired as usual. These are required only when the alliance forced the scenario. The gang's chem supplier never runs out.

- id: fallen-houses
  name: Fallen Houses
  summary: Criminal allies who pay for wins over the law, and lend a [[rebel-lord]].
  values:
    strong_alliance: orlock
    law_abiding_credits: D6x10
    foes: {credits: 2D6x10, reputation: +1}
    tithe: D3x10
  details:
    Foes: "[[palanite-enforcers]], and allies of the [[guild-alliances|Merchants Guild]] or the Imperial House."
    Benefit: Beating a [[law-abiding]] gang pays {law_abiding_credits} credits. Beating a foe pays {foes.credits} credits and {foes.reputation} reputation instead.
    Drawback: The gang pays a tithe of {tithe} credits. It must accept a foe's challenge, and must field the ally against a foe.
    Later version: The ally is either a Rebel Lord or [[lady-credo]].

- id: psi-syndica
  name: Psi-Syndica
  aliases: [Dark Dreams, Psykanarium Attention]
  summary: Criminal allies who make one fighter a psyker, and lend a [[mind-locked-wyrd]].
  values:
    strong_alliance: delaque
    disciplines: [Darkness, Delusion, Madness]
    attention: {dice: D6, per_psyker: +1, when: 7+}
  details:
    Benefit: One fighter gains a random [[wyrd-powers|Wyrd power]] and becomes an Unsanctioned Psyker.
    Ally required in: Ghast Harvest.
    Later version: The power is a random Psychoteric one, from the gang's choice of {disciplines:or}. If the alliance breaks, pay that fighter's value or lose them. The two drawbacks below come from this version, and either may be refused by [[testing-the-alliance]].
    Dark Dreams: At the start of a battle, a random fighter of the gang who is not in [[recovery]] tests [[willpower]]. On a fail they miss the battle.
    Psykanarium Attention: After a battle in which one of the gang's psykers used a power, roll {attention.dice}, with {attention.per_psyker} for each of its Unsanctioned Psykers who fought. On {attention.when}, a random fighter of the gang suffers a [[fighter-lasting-injury|Lasting Injury]].
missing:
- The allies' profiles as printed in The Book of Judgement.
- Which book holds the later version of each criminal alliance, other than the Imperial Imposters.
- The scenarios that alliances force, other than Looters.
