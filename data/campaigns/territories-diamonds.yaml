format: 1
title: "Territories: diamonds"
order: 31
intro: The [[dominion-territories]] that the diamonds stand for. See [[territory-boons]] for how each kind of boon works.
defaults:
  kind: territory
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: settlement
  name: Settlement
  summary: Pays {income} credits, gives {reputation} reputation and may bring a free recruit. Every gang has one as its home.
  values: {card: Ace of Diamonds, income: D6x10, reputation: +1, recruit_dice: 2D6}
  details:
    Recruit: After every battle, roll {recruit_dice}. One 6 gives a free Juve; a double 6 gives a free Ganger.

- id: old-ruins
  name: Old Ruins
  summary: Pays {income} credits. Add {per_dome_runner} to the die for each Dome Runner in the gang.
  values: {card: 2 of Diamonds, income: D3x10, per_dome_runner: 1}

- id: rogue-doc-shop
  name: Rogue Doc Shop
  summary: Gives a [[law-abiding]] gang a free Rogue Doc Hanger-on. Pays an [[outlaw]] gang {income} credits.
  values: {card: 3 of Diamonds, income: D6x10}

- id: promethium-cache
  name: Promethium Cache
  summary: Gives {fighters} fighters [[incendiary-charge|incendiary charges]]. The gang may re-roll Ammo tests for weapons with [[blaze-trait]].
  values: {card: 4 of Diamonds, fighters: 3}

- id: wastes
  name: Wastes
  summary: Gives its holder a say in the stake or the scenario when challenged.
  values: {card: 5 of Diamonds}
  details:
    Occupation phase: When challenged, the holder picks the territory at stake.
    Takeover phase: When challenged for a territory that it holds, its Leader tests [[intelligence]]. On a pass it may play [[ambush-scenario]] as the attacker.

- id: sludge-sea
  name: Sludge Sea
  summary: Gives {fighters} fighters [[choke-gas-grenade|choke gas grenades]].
  values: {card: 6 of Diamonds, fighters: 3}

- id: workshop
  name: Workshop
  summary: Gives a [[law-abiding]] gang a free Ammo-jack Hanger-on. Pays an [[outlaw]] gang {income} credits.
  values: {card: 7 of Diamonds, income: D6x10}

- id: collapsed-dome
  name: Collapsed Dome
  summary: Pays from {least} to {most} credits, as the holder chooses. On any double it pays nothing, and a random fighter of the gang rolls on [[fighter-lasting-injury]].
  values: {card: 8 of Diamonds, least: 2D6x10, most: 6D6x10}

- id: refuse-drift
  name: Refuse Drift
  summary: Pays {income} credits. On a double it still pays, but a random fighter of the gang misses the next battle.
  values: {card: 9 of Diamonds, income: 2D6x5, enhanced: {house: cawdor, reputation: +1, income: 2D6x5}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation, and {enhanced.income} credits with no penalty for a double."

- id: corpse-farm
  name: Corpse Farm
  summary: Pays {income} credits for each fighter deleted from either roster in the [[update-roster]] step of the preceding battle.
  values: {card: 10 of Diamonds, income: D6x10, enhanced: {house: cawdor, reputation: +1, income: 2D6x10}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation, and {enhanced.income} credits for each such fighter. So does a [[corpse-grinder-cult]], by its older rules."

- id: bone-shrine
  name: Bone Shrine
  summary: Pays {income} credits.
  values: {card: Jack of Diamonds, income: 2D6x5, enhanced: {house: cawdor, reputation: +2, income: 4D6x5}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation and {enhanced.income} credits."

- id: drinking-hole
  name: Drinking Hole
  summary: Gives {reputation} reputation. Fighters may re-roll failed [[cool]] tests, but one who does has {to_hit} to hit for the battle, however often they re-roll.
  values: {card: Queen of Diamonds, reputation: +1, to_hit: -1, enhanced: {house: delaque, reputation: +2, enemies: 3, tests: -1}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation. In place of the re-rolls, they pick {enhanced.enemies} enemy fighters at the start of a battle, who are marked Intoxicated and take {enhanced.tests} on all tests in it."

- id: gambling-den
  name: Gambling Den
  summary: Gives {reputation} reputation. For income, name a suit, then draw one card from a full deck with {jokers} jokers.
  values:
    card: King of Diamonds
    reputation: +1
    jokers: 2
    pays: {suit: 10, colour: 5}
    worth: {jack: 11, queen: 12, king: 13, ace: 14}
    enhanced: {house: delaque, reputation: +2, enemies: 1}
  details:
    The named suit: Pays {pays.suit} times the card's value.
    The other suit of that colour: Pays {pays.colour} times the card's value.
    The other colour: Pays nothing.
    A joker: All the gang's income from this post-battle sequence goes to a random gang.
    Card values: Jack {worth.jack}, queen {worth.queen}, king {worth.king}, ace {worth.ace}.
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation. Before the first [[priority]] roll they pick {enhanced.enemies} enemy fighter, who misses the battle."
