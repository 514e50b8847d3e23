format: 1
title: Running a gang
order: 2
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: discarding-equipment
  name: Discarding equipment
  aliases: [swap weapons, remove wargear]
  summary: A fighter never gives up a weapon or a mount. They may give up wargear only for a similar item, and the old one goes to the stash.

- id: equipment-sets
  name: Equipment sets
  aliases: [Tools of the Trade, loadouts, multiple fighter cards]
  summary: A fighter with the Tools of the Trade rule may have several cards with different equipment, at no extra cost, and uses {cards_per_battle} in each battle.
  text:
  - An item that is on several cards is paid for once.
  - If the crew is picked at random, so is the card.
  - Injuries are written on every card.
  values: {cards_per_battle: 1}

- id: new-leader
  name: Replacing the Leader
  aliases: [death of a leader, leader dies, new leader]
  summary: The new Leader is the fighter with the best [[leadership-characteristic]] among those who have the Gang Hierarchy rule.
  text:
  - If nobody has it, choose among those with Tools of the Trade; failing that, among everyone.
  - A tie goes to the fighter with the most advancements, and then the player chooses.
  - They gain the Gang Leader rule and the Leader type, and lose any Promotion rule.

- id: upgrade-removal
  name: Removing a vehicle upgrade
  source: {doubts: [The names of the rows are our own.]}
  summary: Roll a D6 when an upgrade is taken off a vehicle, to see whether it survives.
  dice: D6
  rows:
    1: {name: Trashed, text: The upgrade is lost.}
    2-6: {name: Intact, text: The upgrade goes to the stash.}

- id: alignment
  name: Alignment
  summary: An optional rule under which each gang is [[law-abiding]] or [[outlaw]], which decides who it can hire, trade with and ally with.
  text:
  - The [[corpse-grinder-cult]], Chaos Corrupted gangs and Helot Chaos Cults start as Outlaws.
  - A gang may change alignment {changes} in a Dominion campaign. It loses its Hangers-on, and keeps its Brutes.
  values: {changes: once}

- id: law-abiding
  name: Law Abiding
  aliases: [law abiding gang]
  summary: A Law Abiding gang uses the Trading Post freely and may sell captives, but its use of the Black Market is restricted.
  text:
  - It trades captives only with other Law Abiding gangs.
  - It cannot hire Outlaws, and has no bounties on its fighters.
  - Its [[alliances]] are with the Guilds.

- id: outlaw
  name: Outlaw
  aliases: [outlaw gang, outlawed]
  summary: An Outlaw gang uses the Black Market freely, but its use of the Trading Post is restricted and its fighters carry bounties.
  text:
  - It cannot sell captives, but may trade them with any gang.
  - It hires only Outlaws, and its Hired Guns gain the Outlaw rule.
  - Its [[alliances]] are with criminals.
  - An Outlaw House gang loses House Favours, its House's Sub-plots and Dramatis Personae, and can take no new House Brutes or beasts.
  - If the Black Market rules are not in use, Rarity is {rarity_modifier} for an Outlaw gang, and a fighter with a bounty sells for their full value.
  values: {rarity_modifier: +2}
