format: 1
title: Blood Rites
defaults:
  editions: [n18, n23]
  source: {book: book-of-ruin, confidence: one-source}
entries:
- id: blood-rites
  name: Blood Rites
  kind: scenario
  source:
    doubts:
    - The Damnation rewards come from a different copy than the rest.
    - Our source gives the attacker XP for each blood token, without saying which fighter gains it.
    missing:
    - Who can be sacrificed or dragged, and how far a drag goes.
    - Whether it pays any credits. Our sources list none.
    - Who takes the Toughness test, and what it decides.
    - The special rules in full. Our sources give only their figures.
  summary: The attacker has {rounds} rounds to earn {tokens_to_win} blood tokens from sacrifices.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Uprising]
    attacker: The player who picked the scenario; failing that, roll off. If only one gang is a Chaos gang, it attacks.
    crews:
      attacker: {chosen: 10}
      defender: {drawn: D3+3, reinforcements: {count: 1, from: round 2}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    rounds: 9
    tokens_to_win: 5
    ritual_tokens: 1
    rewards:
      winner: {to: Winner, reputation: D3}
      tokens: {to: "Attacker, per blood token", xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
    damnation:
      casualties: {to: "Each gang, per enemy taken Out of Action", meat: 1}
      winner: {to: Winner, scavenging: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random. The defender is [[reinforcements|reinforced]] by {crews.defender.reinforcements.count} each End phase from {crews.defender.reinforcements.from}.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: "Not in our sources: see the book."
    Ending: Only one gang is left, or round {rounds} ends.
    Victory: The attacker wins with {tokens_to_win} blood tokens, or by being the last gang on the battlefield. Otherwise the defender wins.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=blood-rites) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=blood-rites)."
  text:
  - "**Sacrifices.** The ritual is a [[double-action|Double action]], worth {ritual_tokens} blood token. The rule also has a [[toughness]] test and a Double action to drag; the book says who they apply to."
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", XP: "{xp}", Rep: "{reputation}"}}
  - {title: "Uprising rewards in the Damnation phase, in place of credits", from: damnation, columns: {For: "{to}", Meat: "{meat}", Scavenging rolls: "{scavenging}"}}
