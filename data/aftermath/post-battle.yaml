format: 1
title: The post-battle sequence
order: 5
defaults: {editions: [n23], source: {book: core-2023, confidence: two-sources}}
entries:
- id: post-battle-sequence
  name: Post-battle sequence
  aliases: [after the battle, post game, aftermath]
  summary: The seven steps that follow a campaign battle, from injuries and rewards to the report. Both players are present for them.
  text:
  - "**1. [[wrap-up]].** Settle injuries, escapes and abandoned vehicles."
  - "**2. Assign or reassign territory.** The winner takes the territory at stake. In a draw, nothing changes hands."
  - "**3. Receive rewards.** The scenario sets them. Equipment goes to the stash. Add Reputation gains before taking losses."
  - "**4. Collect income.** Each territory that the gang holds pays its income, if it has any, into the stash."
  - "**5. [[post-battle-actions]].**"
  - "**6. [[update-roster]].**"
  - "**7. Report results.** Tell the Arbitrator which gangs fought, who won, any territory won, the enemies taken Out of Action, and the gangs' ratings and wealth."

- id: wrap-up
  name: Wrap-up
  source: {doubts: [The handling of abandoned vehicles rests on one source.], missing: [How abandoned vehicles are retrieved.]}
  summary: The first post-battle step, which settles Seriously Injured and Captured fighters and ends earlier Recovery.
  values: {scrap: D3x10}
  text:
  - Roll to see whether each Seriously Injured fighter [[succumb|succumbs]].
  - Roll to see whether each Captured fighter [[capture|escapes]].
  - Retrieve abandoned vehicles.
  - Fighters who were in [[recovery]] before this battle leave it.
  - If only one gang is left on the battlefield, it gains {scrap} credits in scrap for each wrecked enemy vehicle.

- id: post-battle-actions
  name: Post-battle actions
  source: {doubts: [That an action can be repeated rests on one source.]}
  summary: Each fighter with Gang Hierarchy, usually the Leader and Champions, takes {actions} action after the battle.
  values: {actions: 1}
  text:
  - A fighter who is Captured, or in [[recovery]] or [[convalescence]], takes none.
  - The same action can be taken more than once.
  - "The actions are [[rare-trade|Trade]], [[sell-to-the-guilders]], [[claim-bounties]], [[dispose-of-captives]], [[medical-escort]] and [[negotiate-repairs]]."

- id: sell-to-the-guilders
  name: Sell to the Guilders
  aliases: [sell captives, sell prisoners]
  source: {doubts: [The rounding rests on one source.]}
  summary: Sell captives for {percent}% of their cost, rounded up to a multiple of {round_up_to} credits.
  text: A [[post-battle-actions|post-battle action]]. Their gang must first have had a chance to rescue them.
  values: {percent: 50, round_up_to: 5}

- id: claim-bounties
  name: Claim Bounties
  summary: A Law Abiding gang hands in Outlaw captives for {percent}% of their cost.
  text: A [[post-battle-actions|post-battle action]]. Their gang must first have had a chance to rescue them. See [[alignment]].
  values: {percent: 100}

- id: dispose-of-captives
  name: Dispose of Captives
  summary: An Outlaw gang has a captive deleted from their gang's roster.
  text: A [[post-battle-actions|post-battle action]]. Their gang must first have had a chance to rescue them. See [[alignment]].

- id: rare-trade
  name: Rare trade
  aliases: [Trade, trade action, rarity roll, availability roll, seek rare equipment, black market, illegal items, rare items, rarity]
  editions: [n18]
  source: {book: n18-rules, confidence: one-source}
  summary: Roll {dice} to find rare items, and roll again separately for illegal ones.
  values:
    dice: 2D6
    bonuses: &bonuses
      The Leader trades: +2
      Each Champion who trades: +1
      Each full 10 Reputation: +1
    access:
      Law Abiding: {post: 0, market_rare: -1, market_illegal: -2}
      Outlaw: {post: -2, market_rare: 0, market_illegal: 0}
  text:
  - At the Black Market, a Law Abiding gang's fighter must pass an Intelligence test to give their bonus.
  - At the Trading Post, an Outlaw gang's fighter must pass a Cool test to give theirs.
  grids:
  - &bonus-grid {title: Bonuses, from: bonuses, columns: {When: "{key}", Add: "{value}"}}
  - {title: Modifiers by alignment, from: access, columns: {Gang: "{key}", Trading Post: "{post}", "Black Market, rare": "{market_rare}", "Black Market, illegal": "{market_illegal}"}}

- id: rare-trade
  name: Rare trade
  aliases: [Trade, trade action, rarity roll, availability roll, seek rare equipment, black market, illegal items, rare items, rarity]
  source: {doubts: [The modifiers by alignment rest on one source.]}
  summary: After a Trade action, roll {dice}. The gang can buy rare and illegal items whose number is no higher than the total.
  text: Trade is a [[post-battle-actions|post-battle action]].
  values:
    dice: 2D6
    bonuses: *bonuses
    access:
      Law Abiding: {rare: 0, illegal: -4}
      Outlaw: {rare: 0, illegal: 0}
  grids:
  - *bonus-grid
  - {title: Modifiers by alignment, from: access, columns: {Gang: "{key}", Rare items: "{rare}", Illegal items: "{illegal}"}}

- id: update-roster
  name: Update roster
  aliases: [gang rating update, distribute equipment]
  summary: The sixth post-battle step, in which a gang clears out its losses, shops, advances and works out its new rating.
  text:
  - "**A. [[clean-house]].**"
  - "**B. [[visit-the-trading-post]].**"
  - "**C. Gain boons from territories:** recruits, Hangers-on and equipment."
  - "**D. Distribute equipment** from the stash to models."
  - "**E. Purchase advancements** with XP: see [[xp-costs]] and [[ganger-advancement]]."
  - "**F. Update the gang rating.** All earlier steps use the old one."

- id: clean-house
  name: Clean house
  aliases: [dead fighter's equipment, retire a fighter, scrap a vehicle]
  source: {doubts: [What happens to equipment and the price of scrap each rest on one source.]}
  summary: Delete dead models from the roster, retire any that you wish, and scrap damaged vehicles.
  values: {scrap_percent: 25, round_up_to: 5}
  text:
  - A dead model's armour is always lost. The rest of its equipment goes to the stash if the gang had a fighter on the battlefield at the end, or if it died at [[medical-escort|the Doc]]; otherwise that is lost too.
  - A retired model's equipment goes to the stash.
  - A scrapped vehicle fetches {scrap_percent}% of its cost with upgrades, rounded up to a multiple of {round_up_to} credits.

- id: visit-the-trading-post
  name: Visit the Trading Post
  aliases: [trading post, sell equipment, buy equipment, hire fighters, shopping]
  summary: Hire fighters, Hangers-on and Brutes, buy vehicles and equipment, and sell from the stash.
  values: {sale_loss: D6x10, sale_minimum: 5}
  text:
  - Items on the gang's own list and Common items can always be bought. Rare and illegal ones need a [[rare-trade|Trade]] action.
  - An item sells for its value less {sale_loss} credits, and never for less than {sale_minimum}.
