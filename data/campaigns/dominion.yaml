format: 1
title: Dominion campaign
order: 30
kinds:
  territory:
    name: Territory
    plural: Territories
    details: {Card: "{card}"}
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: dominion-territories
  name: Dominion territories
  aliases: [territories, territory, turf]
  summary: A Dominion campaign of {players} players uses {per_player} territories for each, drawn from the diamonds and spades of a deck of cards. Each gives its holder [[territory-boons|boons]].
  text:
  - Every gang also has a [[settlement]] as its home, which cannot be staked or lost.
  - A gang gains a territory by winning a battle with it at stake, by having its challenge declined, or in trade for a captive.
  - Roll each battle's scenario on [[dominion]].
  values:
    players: 3-8
    per_player: 3
    diamonds: [settlement, old-ruins, rogue-doc-shop, promethium-cache, wastes, sludge-sea, workshop, collapsed-dome, refuse-drift, corpse-farm, bone-shrine, drinking-hole, gambling-den]
    spades: [needle-ways, synth-still, stinger-mould-sprawl, narco-den, slag-furnace, fighting-pit, smelting-works, mine-workings, tunnels, toll-crossing, generatorium, archaeotech-device, tech-bazaar]
  details:
    Diamonds, ace to king: "[[{diamonds}]]"
    Spades, ace to king: "[[{spades}]]"

- id: territory-boons
  name: Territory boons
  aliases: [boons, enhanced boons, territory income, earning credits]
  summary: A territory's boons last while the gang holds it.
  details:
    Income: Credits that go into the stash after every battle.
    Reputation: Added to the gang's while it holds the territory.
    Recruit: Free, but adds to gang rating and wealth. A House fighter's extra equipment must be paid for. Such Hangers-on do not count toward the gang's limit.
    Equipment: Cannot be sold or traded.
    Special: A rule of the territory's own.
    Enhanced: For the House named. An enhanced boon replaces the standard boon of its type; the other standard boons stay.

- id: enforcers-in-dominion
  name: Enforcers in a Dominion campaign
  aliases: [Palanite Precinct, Police Territory, Grant Territory, Peacemaker]
  editions: [n18, n23]
  source:
    book: n18-rules
    missing: [What Police Territory and Grant Territory do.]
  summary: The home territory of [[palanite-enforcers]] is a Palanite Precinct, which pays {income} credits and cannot be lost.
  text:
  - "Two rules apply when they win a territory: Police Territory and Grant Territory."
  - They cannot earn the Dominator triumph. They earn the Peacemaker triumph if there is a tie for the most territories.
  values: {income: D6x10}
