format: 1
title: Uprising campaign
order: 20
defaults:
  editions: [n23]
  source: {book: apocrypha-2024, confidence: one-source}
entries:
- id: uprising
  name: Uprising campaign
  aliases: [Uprising, Dark Uprising campaign]
  summary: Order fights Chaos for [[ascendancy]] over {cycles} cycles, usually of a week each. Cycle {downtime} is Downtime.
  text:
  - Each gang has an [[allegiance]].
  - Each starts with {territories.start} territories. {territories.home} is its home, which it cannot lose, and {territories.random} are random. None is left uncontrolled.
  - Battles follow [[uprising-challenges|challenges]], and their scenario comes from [[uprising-scenario]]. They are fought in the underhive, unless the Arbitrator allows the Ash Wastes.
  - The roster tracks the gang's allegiance, House, rating, reputation, [[meat]], territories and stash, and which fighters are [[starving]], [[capture|captured]] or [[mutation|mutated]].
  values:
    cycles: 7
    downtime: 4
    territories: {start: 3, home: 1, random: 2}
    phases:
      Insurrection: {weeks: 3}
      Downtime: {weeks: 1}
      Damnation: {weeks: 3}
  grids:
  - {title: Phases, from: phases, columns: {Phase: "{key}", Weeks: "{weeks}"}}

- id: allegiance
  name: Allegiance
  aliases: [Order, Chaos, Unaligned, Uprising allegiance]
  summary: Each gang in an [[uprising]] is for Order, for Chaos or Unaligned, and gets two benefits from that.
  text:
  - "[[corpse-grinder-cult]] and Chaos Helot Cult gangs are always for Chaos. [[palanite-enforcers]] and Genestealer Cults are always for Order. Other gangs choose."
  - It is best to have at least {minimum} gang for Order and {minimum} for Chaos.
  - Gangs do not normally switch. Where switching is allowed, a gang may do so once. It goes from Order to Chaos after {spawn} of its fighters become Spawn through [[mutation|Festering Injuries]], or from Chaos to Order after freely returning {captives} captives.
  values: {minimum: 1, spawn: 3, captives: 3}
  details:
    Order: "[[lord-helmawrs-coffers]], [[pax-imperium]]"
    Chaos: "[[bloody-harvest]], [[tear-it-all-down]]"
    Unaligned: "[[hard-as-nails]], [[no-gods-or-masters]]"

- id: lord-helmawrs-coffers
  name: Lord Helmawr's Coffers
  summary: An Order gang may re-roll the dice for a scenario's credits.
- id: pax-imperium
  name: Pax Imperium
  summary: An Order gang adds {extra_crew} fighter to its crew when it defends.
  values: {extra_crew: 1}
- id: bloody-harvest
  name: Bloody Harvest
  summary: A Chaos gang gains {extra_meat} extra [[meat]] from a scenario.
  values: {extra_meat: 1}
- id: tear-it-all-down
  name: Tear it all Down
  summary: A Chaos gang adds {extra_crew} fighter to its crew when it attacks.
  values: {extra_crew: 1}
- id: hard-as-nails
  name: Hard as Nails
  summary: An Unaligned gang gains {extra_reputation} extra reputation from a scenario.
  values: {extra_reputation: 1}
- id: no-gods-or-masters
  name: No Gods or Masters
  summary: An Unaligned gang's Leader gains {xp} XP for fighting a battle without going [[out-of-action]].
  values: {xp: D3}

- id: uprising-challenges
  name: Uprising challenges
  summary: Each gang makes {per_cycle} challenge a cycle, with nothing staked. A winner who inflicts {ratio} times the Out of Action results that it suffers takes a random territory.
  text:
  - Fighters who left the battlefield by choice, or fled, do not count toward that.
  - In the first cycle, gangs challenge in random order. Later the lowest rating goes first; roll off on a tie.
  - The first time that a gang declines in a cycle, it loses a random territory. Declining again in that cycle is free.
  - A gang that has played all its battles may challenge again if there is time.
  - A challenge over a captive uses [[public-execution]]. If it is declined, the captive is returned.
  values: {per_cycle: 1, ratio: 3}

- id: ascendancy
  name: Ascendancy
  aliases: [Insurrection phase, Damnation phase, Ascendency]
  source:
    missing:
    - How wins by Unaligned gangs count.
    - Who picks the scenario if both gangs are on the side that holds Ascendancy or neither is.
    - Whether a territory is also Ruined when Chaos keeps Ascendancy.
  summary: In an [[uprising]], Order or Chaos holds Ascendancy. At the end of each week it goes to the side with more wins, for the next week; on a tie the holder keeps it.
  text:
  - The holding side picks the scenario when [[uprising-scenario|the table]] offers a choice.
  - Before each battle, the challenger rolls on the holding side's table, [[{effects.Order}]] or [[{effects.Chaos}]], for an effect on that battle.
  - "**Insurrection phase.** Order holds it first. At the end of a week in which Chaos gains it, each player picks {ruined} of their territories to be Ruined."
  - "**Damnation phase.** Chaos holds it first, and every territory is Ruined. The rules for End of Days, Scavenging, [[starving|Starvation]] and [[mutation|Festering Injuries]] apply."
  values:
    ruined: 1
    effects: {Order: bonds-of-order, Chaos: hand-of-chaos}

- id: bonds-of-order
  name: Bonds of Order
  summary: While Order holds [[ascendancy]], the challenger rolls D6 before each battle.
  dice: D6
  rows:
    1:
      name: Price of Victory
      text: The winner gains {credits} extra credits. In the Damnation phase, it gains {scavenging} extra Scavenging roll instead.
      values: {credits: D6x10, scavenging: 1}
    2:
      name: Head Hunters
      text: Taking a Leader or Champion [[out-of-action]] earns {xp} extra XP.
      values: {xp: 1}
    3:
      name: Crack Down
      text: The losing gang's fighters escape [[capture]] only on a natural {escape}.
      values: {escape: 6}
    4:
      name: Suppression Orders
      text: Taking an enemy [[out-of-action]] with a ranged weapon earns {xp} extra XP.
      values: {xp: 1}
    5:
      name: Good Medicine
      text: A [[medical-escort]] costs {cost} credits in place of {usual_cost}. In the Damnation phase it instead costs no [[meat]], in place of {usual_meat}.
      values: {cost: D6x10, usual_cost: 2D6x10, usual_meat: D3}
    6:
      name: Call to Arms
      text: After the battle, Gangers cost {percent}% of their price to hire, rounded up to the next {round_to} credits.
      values: {percent: 50, round_to: 5}

- id: hand-of-chaos
  name: Hand of Chaos
  summary: While Chaos holds [[ascendancy]], the challenger rolls D6 before each battle.
  dice: D6
  rows:
    1:
      name: Manufactorum Shortages
      text: After the battle, both gangs pay {surcharge} credits more for each item that they buy. In the Damnation phase, Scavenging rolls also take {scavenging}.
      values: {surcharge: 10, scavenging: -1}
    2:
      name: Dark Dreams
      text: Before a [[rally|Rally]] test, a [[broken]] fighter tests [[willpower]]. On a fail they become [[insane]] in place of Broken.
    3:
      name: Rotting Meat
      text: "[[seriously-injured]] fighters [[succumb|succumb]] on {succumb} in place of {usual}. In the Damnation phase, also roll {mutation_dice} for a [[mutation]] and keep the higher die."
      values: {succumb: 1-3, usual: 1-2, mutation_dice: 2D6}
    4:
      name: Abundant Dead
      text: A gang gains {credits} credits for each of its own fighters killed. In the Damnation phase, each dead fighter also gives {meat} extra [[meat]].
      values: {credits: D6x10, meat: 1}
    5:
      name: Blood for the Blood God
      text: Taking an enemy [[out-of-action]] with a [[melee]] weapon earns {xp} extra XP.
      values: {xp: 1}
    6:
      name: Gnawing Hunger
      text: Once crews are picked, {weakened} random fighter in each has {strength} [[strength]] for the battle. In the Damnation phase, {starved} random fighters in each crew become [[starving]] instead.
      values: {weakened: 1, strength: -1, starved: D3}

- id: meat
  name: Meat
  aliases: [feeding, feed fighters]
  summary: In the Damnation phase of an [[uprising]], spend {ration} Meat on each fighter before each crew selection. A fighter who goes unfed becomes [[starving]].
  text:
  - Territories and scenarios give varying amounts.
  - A captive gives {body}, once their gang has had its chance of a rescue.
  - One of the gang's own fighters, or a survivor found by Scavenging, gives {body}. Their equipment goes to the stash.
  values: {ration: 1, body: 1}

- id: starving
  name: Starving
  kind: condition
  aliases: [Starvation, starved, hunger]
  summary: A fighter who was not fed [[meat]] has {strength} Strength in close combat and Strength tests, and may be driven to [[cannibalise]].
  text:
  - The loss of [[strength]] counts only for Strength tests, [[unarmed-attacks]] and [[melee]] weapons.
  - The fighter can Cannibalise, and any [[coup-de-grace]] of theirs becomes that.
  - If they activate with a [[seriously-injured]] friend or enemy within their longest charge, they test [[willpower]]. On a fail they must [[charge]] and Cannibalise, or move as close as they can if they cannot reach.
  - Their [[mutation]] rolls get {mutation}.
  - It ends when they are fed {ration} Meat before a battle, or Cannibalise.
  values: {strength: -1, mutation: +1, ration: 1}

- id: cannibalise
  name: Cannibalise
  kind: action
  summary: A [[starving]] fighter's Basic action, taken in place of [[fight]] or [[coup-de-grace]]. A [[seriously-injured]] victim rolls at once on [[fighter-lasting-injury]].
  text:
  - Lesson Learned counts as Out Cold.
  - On Captured, Critical Injury or Memorable Death, the victim goes [[out-of-action]] with no second roll.
  - On any other result they stay on the battlefield, and can be attacked this way again.
  - The attacker stops Starving.
  values: {type: basic-action, condition: starving}
missing:
- The Scavenging table, the End of Days rule and the Uprising territories.
