format: 1
title: "Territories: spades"
order: 32
intro: The [[dominion-territories]] that the spades stand for. See [[territory-boons]] for how each kind of boon works.
defaults:
  kind: territory
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: needle-ways
  name: Needle Ways
  summary: Up to {fighters} fighters gain [[infiltrate]].
  values: {card: Ace of Spades, fighters: 3, enhanced: {house: delaque, fighters: 6}}
  details:
    Enhanced: "[[{enhanced.house}]] may give it to {enhanced.fighters} fighters."

- id: synth-still
  name: Synth Still
  summary: Chem-synths, medicae kits, stimm-slug stashes and weapons with [[gas]] or [[toxin]] count as Common.
  values: {card: 2 of Spades, enhanced: {house: escher, reputation: +1, percent: 50}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation, and also pay only {enhanced.percent}% for those items, rounded up."

- id: stinger-mould-sprawl
  name: Stinger Mould Sprawl
  summary: After a battle, re-roll {rerolls} [[fighter-lasting-injury|Lasting Injury]] other than Memorable Death.
  values: {card: 3 of Spades, rerolls: 1, enhanced: {house: escher, reputation: +1, removed: 1, rerolls: 1}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation. After a battle they either remove {enhanced.removed} existing Lasting Injury, or re-roll {enhanced.rerolls}, even a Memorable Death, rolling again on Captured."

- id: narco-den
  name: Narco Den
  summary: Pays {income} credits.
  values: {card: 4 of Spades, income: D6x5, enhanced: {house: escher, reputation: +1, income: 2D6x5, pair: synth-still, paired_income: 2D6x10}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation and {enhanced.income} credits, or {enhanced.paired_income} if they also hold the [[{enhanced.pair}]]."

- id: slag-furnace
  name: Slag Furnace
  summary: Pays {income} credits.
  values: {card: 5 of Spades, income: D6x5, enhanced: {house: goliath, reputation: +2, recruit_dice: 2D6}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation, and roll {enhanced.recruit_dice} after every battle. One 6 gives a free Juve; a double 6 gives a free Ganger."

- id: fighting-pit
  name: Fighting Pit
  summary: Before every battle, hire {hired} [[hive-scum]] for free, equipment included.
  values: {card: 6 of Spades, hired: 2, enhanced: {house: goliath, reputation: +2}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation. So does a [[corpse-grinder-cult]], by its older rules."

- id: smelting-works
  name: Smelting Works
  summary: Pays {income} credits.
  values: {card: 7 of Spades, income: D6x5, enhanced: {house: goliath, income: 2D6x5, pair: slag-furnace, paired_income: 2D6x10}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.income} credits, or {enhanced.paired_income} if they also hold the [[{enhanced.pair}]]."

- id: mine-workings
  name: Mine Workings
  summary: Pays {income} credits, and {per_captive} more for each captive put to work.
  text: Working captives cannot be [[sell-to-the-guilders|sold to the Guilders]], and their gang may try a rescue at any time. If the territory is lost, they pass to its new holder.
  values: {card: 8 of Spades, income: D6x10, per_captive: D6x10, enhanced: {house: orlock, reputation: +2}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation."

- id: tunnels
  name: Tunnels
  summary: Hold back up to {fighters} of the crew, to arrive through a tunnel during the battle.
  text:
  - At deployment, place {entrances} entrances, each {width}" wide, at ground level on any edge.
  - In each Priority phase, roll {dice}. On a {need} the fighters enter as one group, by one entrance.
  values: {card: 9 of Spades, fighters: 3, entrances: 2, width: 2, dice: D6, need: 4+, enhanced: {house: orlock, reputation: +1, fighters: 6}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation, and may hold back {enhanced.fighters} fighters, in groups set before the battle."

- id: toll-crossing
  name: Toll Crossing
  summary: Pays {income} credits.
  values: {card: 10 of Spades, income: D6x5, enhanced: {house: orlock, toll: 20}}
  details:
    Enhanced: "[[{enhanced.house}]] have [[priority]] in round 1 without rolling. Another gang may pay them {enhanced.toll} credits for that benefit in one battle, but not against them."

- id: generatorium
  name: Generatorium
  summary: Before any [[priority]] roll, the holder may start [[pitch-black]]. At the start of each [[end-phase]], the lights return on a {dice} roll of {need}.
  values: {card: Jack of Spades, dice: D6, need: 5+, enhanced: {house: van-saar, reputation: +1}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation."

- id: archaeotech-device
  name: Archaeotech Device
  aliases: [Archeotech Device]
  source: {doubts: [Our source spells the name both Archaeotech and Archeotech.]}
  summary: "Any number of the gang's weapons gain {traits} trait for free, the same for all: [[{choices:or}]]. They also gain [[unstable]]."
  values: {card: Queen of Spades, traits: 1, choices: [blaze-trait, rad-phage, seismic, shock], enhanced: {house: van-saar, reputation: +2, traits: 2}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation, and pick {enhanced.traits} traits."

- id: tech-bazaar
  name: Tech Bazaar
  summary: Pays {income} credits, and lets one Leader or Champion [[haggle]] after a battle.
  values: {card: King of Spades, income: D6x10, enhanced: {house: van-saar, reputation: +1, income: D6x10, pair: archaeotech-device, paired_income: 2D6x10}}
  details:
    Enhanced: "[[{enhanced.house}]] gain {enhanced.reputation} reputation and {enhanced.income} credits, or {enhanced.paired_income} if they also hold the [[{enhanced.pair}]]."

- id: haggle
  name: Haggle
  kind: table
  summary: A [[post-battle-actions|post-battle action]] for one Leader or Champion of the gang that holds the [[tech-bazaar]]. Roll 2D6 to buy an item at {percent}% of its price, rounded down.
  values: {percent: 50}
  dice: 2D6
  modifiers:
    exotic-furs: {name: Exotic Furs, value: +1}
  rows:
    2-3: Nothing is on offer.
    4-6: Buy one Common item.
    7+: Buy one Rare item whose rarity is no higher than the modified roll.
