format: 1
title: Takeover
defaults:
  editions: [n18, n23]
  source: {book: book-of-ruin, confidence: one-source}
entries:
- id: takeover
  name: Takeover
  kind: scenario
  source:
    doubts:
    - The Damnation rewards come from a different copy than the rest.
    missing:
    - The special rules in full. Our sources give only their figures.
  summary: The attacker has {rounds} rounds to capture all {landmarks} landmarks.
  values:
    battlefield: [Underhive]
    vehicles: No
    campaigns: [Uprising]
    attacker: The player who picked the scenario; failing that, roll off.
    crews: {attacker: {chosen: 10}, defender: {drawn: 10}}
    tactics: {each: {chosen: 2}}
    underdog: {cards: 1, per: 100, measure: starting crew cost}
    rounds: 10
    landmarks: 3
    capture_range: 3
    outcomes:
      attacker: {name: The attacker won}
      defender: {name: The defender won}
    rewards:
      landmarks: {to: "Attacker, per landmark captured", count: "How many landmarks were captured?", limit: landmarks, credits: D6x10}
      defender_wins: {to: Winning defender, when: [defender], credits: 2D6x10}
      winner: {to: Winner, reputation: D3}
      captor: {to: Fighter who helped capture a landmark, xp: 1}
      took_part: {to: Each fighter who took part, xp: 1}
      bottled: {to: A gang that bottled, reputation: -1}
    damnation:
      casualties: {to: "Each gang, per enemy taken Out of Action", meat: 1}
      winner: {to: Winner, scavenging: 1}
  details:
    Battlefield: "[[battlefield-setup|{battlefield:or}]]. Set out {landmarks} landmarks."
    Attacker: "{attacker}"
    Crews: The attacker chooses {crews.attacker.chosen}. The defender draws {crews.defender.drawn} at random.
    Tactics: Each gang chooses {tactics.each.chosen}. The [[gang-tactics|underdog]] draws {underdog.cards} more for each {underdog.per} credits behind in {underdog.measure}.
    Deployment: The attacker deploys first (Surprise Assault). The book has the zones.
    Ending: Only one gang is left, every landmark is captured, or round {rounds} ends.
    Victory: The attacker wins by capturing all {landmarks} landmarks, or by being the last gang on the battlefield. Otherwise the defender wins.
    Rewards: Those in the table below, and [[standard-xp|the usual XP]].
    Tools: "[Set it up](tools/battle.md?battle-setup.scenario=takeover) or [roll its rewards](scenarios/rewards.md?scenario-rewards.scenario=takeover)."
  text:
  - '**Landmarks.** Outnumber the enemy within {capture_range}" of one to capture it for good.'
  grids:
  - {title: Rewards, from: rewards, columns: {For: "{to}", Credits: "{credits}", XP: "{xp}", Rep: "{reputation}"}}
  - {title: "Uprising rewards in the Damnation phase, in place of credits", from: damnation, columns: {For: "{to}", Meat: "{meat}", Scavenging rolls: "{scavenging}"}}
