format: 1
title: Before the battle
order: 10
kinds:
  scenario: {name: Scenario, plural: Scenarios}
books:
  book-of-ruin: {name: The Book of Ruin}
  dark-uprising: {name: Dark Uprising}
  community-2019: {name: "Warhammer Community, January 2019"}
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
entries:
- id: pre-battle-sequence
  name: Pre-battle sequence
  aliases: [pre-game sequence, before the battle]
  source: {confidence: two-sources}
  summary: Eight steps, from the challenge to deployment, taken with both players present. [[battle-setup]] makes the rolls.
  text:
  - "**1. Make a challenge and stake territory.** A campaign battle has one [[dominion-territories|territory]] at stake; a skirmish has none."
  - "**2. Recruit Hired Guns.** The gang with the lower rating goes first. Pay from the stash or, in a skirmish, from unspent founding credits."
  - "**3. Determine the scenario.** In a campaign, the Arbitrator or the [[dominion|campaign's table]] sets it and the challenger attacks; see also the [[rescue-challenge]]. In a skirmish, agree on one or roll off, and whoever rolls higher on a D6 picks the roles."
  - "**4. Set up the battlefield.** See [[battlefield-setup]]."
  - "**5. Choose crews.** The scenario sets the size and the method of [[crew-selection]]."
  - "**6. Announce [[territory-boons]].** In a campaign, a boon that is not announced now cannot be used in this battle."
  - "**7. Take [[gang-tactics]].**"
  - "**8. Deploy.** Use the scenario's zones or, if it has none, the [[deployment|standard ones]]."

- id: rescue-challenge
  name: Rescue challenge
  summary: A gang with a [[capture|captured]] fighter may challenge the captor to a [[rescue-mission]], with no territory at stake. A captor who refuses gives up the captive.

- id: crew-selection
  name: Crew selection
  aliases: [Random Selection, Custom Selection, Hybrid Selection, starting crew, crew size]
  summary: A scenario says how many models start the battle, and whether they are chosen, drawn at random or both.
  details:
    Random Selection (X): Draw X at random.
    Custom Selection (X): Choose X. With no number, choose any number, up to the whole gang.
    Hybrid Selection (X+Y): Choose X, then draw Y at random.

- id: gang-tactics
  name: Gang tactics
  aliases: [tactics cards, underdog, underdog cards]
  summary: Unless the scenario says otherwise, each gang chooses {chosen} tactics. The underdog, whose starting crew costs less, draws {cards} more at random for each full {per} credits of difference.
  text: Some scenarios find the underdog by gang rating.
  values: {chosen: 2, cards: 1, per: 100}

- id: reinforcements
  name: Reinforcements
  aliases: [reinforcement deck, reserves, arriving late]
  source: {doubts: [The results' names are our own.]}
  summary: Reinforcements are drawn at random at the end of the [[end-phase]]. Roll D6 for each model that arrives, to see who places it.
  text:
  - Models outside the starting crew form the Reinforcement deck. The scenario says which go in it, in which rounds they arrive, and how many.
  - Unless it says otherwise, place each at any edge of the battlefield, and not within {clear}" of an enemy.
  - For [[bottle|bottle tests]], the crew's size counts every model that could take part.
  values: {clear: 6}
  dice: D6
  rows:
    1-2: {name: Opponent Places, text: The other player places the model.}
    3-6: {name: Owner Places, text: The model's owner places it.}

- id: sentries
  name: Sentries
  aliases: [sentry, Sneak Attacks]
  summary: In a sneak attack, the defender's fighters only patrol until the [[alarm|alarm]] is raised. The scenario says where they start.
  text:
  - Sentries get no [[ready|Ready]] markers. On the defender's turn, the defender picks one and tests its [[leadership-characteristic|Leadership]]. On a pass, that sentry activates; on a fail, the attacker picks which does. A sentry may activate more than once.
  - The defender makes {moves} [[move]] action with it. Before or after moving, it may [[operate-door|operate a door]] within {door_reach}". Then check for [[spotting]].
  - After the last attacker has activated, the sentries get {last_activations} more activation.
  values: {moves: 1, door_reach: 1, last_activations: 1}

- id: spotting
  name: Spotting
  aliases: [spot an attacker, sentry spotting]
  source:
    doubts: [The results' names are our own.]
    missing: [Whether the modifiers add together.]
  summary: After a [[sentries|sentry]] moves, roll D6 if an attacker is within {range}" of it or in its [[vision-arc]].
  text: Spotting is automatic if the sentry is [[engaged]] or hit by a shot. An engaged sentry makes [[reaction-attacks]].
  values: {range: 3}
  dice: D6
  modifiers:
    close: {name: Within that distance, value: +2}
    open: {name: In the open, value: +1}
    partial-cover: {name: Partial cover, value: -1}
    full-cover: {name: Full cover, value: -2}
    unseen: {name: Out of line of sight, value: -3}
  rows:
    3 or less: {name: Unseen, text: The attacker is not spotted.}
    4+: {name: Spotted, text: "The [[alarm|alarm]] is raised, and the sentry may take a free [[shoot]] action at that attacker."}

- id: alarm
  name: Raising the alarm
  aliases: [alarm]
  source: {missing: [Which die is rolled for a Silent weapon.]}
  summary: The alarm is raised when an attacker is [[spotting|spotted]], an attacker fires a weapon that is not [[silent]], or a shot hits a [[sentries|sentry]].
  text:
  - When an attacker fires a Silent weapon, the defender rolls, and raises it on a {silent}.
  - It is raised anyway at the start of the [[end-phase]] of round {round}.
  - The Action phase then ends at once, and every [[ready|Ready]] marker is removed. In later rounds the defenders activate as normal.
  values: {silent: 4+, round: 3}

- id: home-turf
  name: Home turf advantage
  summary: In some scenarios the defender is on home turf, which helps with bottle and Rally tests. [[bottle]] has the figures.

- id: rolling-roads
  name: Rolling roads
  editions: [n18, n23]
  source: {book: ash-wastes-rulebook, missing: [What the rule does.]}
  summary: A battlefield rule that [[cargo-run]] and [[bone-road-death-race]] use. Our sources only name it; see the Ash Wastes Rulebook or the 2023 core book.
missing:
- An independent second source for any scenario. Most figures rest on one fan page.
- Deployment zones and distances for the 34 scenarios that the campaign tables name.
- Whether one roll for crew size serves both gangs.
- Whether a scenario bars vehicles when our sources mention none for it. The list of scenarios shows these as "No".
- The earlier printings of the seven scenarios in the 2023 core book. They differ, and the older campaign tables mean those printings.
- The 2024 printings of the six Uprising scenarios, beyond their openings.
- Page numbers for most scenarios outside the 2023 core book and the Book of the Outcast.
- Whether an older scenario's XP for taking part adds to the same award in the 2023 rules.
