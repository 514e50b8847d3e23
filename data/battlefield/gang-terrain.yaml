format: 1
title: Gang terrain
order: 60
defaults:
  editions: [n18, n23]
  source: {book: n18-rules, confidence: one-source}
missing:
- Gang terrain that every gang can buy.
- "Cawdor's Divine Brazier, Hive Incense and Holy Gang-Relic."
- "Delaque's Euclidean Artefact, Shadow Veil, Sightblind Trap, Web Trap and Whisperbox."
entries:
- id: gang-terrain
  name: Gang terrain
  aliases: [House terrain]
  summary: Terrain that a gang buys at the Trading Post after a battle, and keeps in its stash.
  text:
  - Place it after other terrain and before fighters. Unless the piece says otherwise, it goes in your own [[deployment|deployment zone]].
  - A piece marked "defender only" can be used only when you are a scenario's defender.
  - Some pieces are [[hidden-traps]] or [[gang-relic|gang relics]], and some have [[fixed]] weapons.
  details:
    Cawdor: "[[incendiary-trap]], [[caged-heretic]]"
    Escher: "[[blade-cages]], [[decapitators]], [[gas-canisters]], [[gas-censers]], [[chymist-cult-relic]]"
    Goliath: "[[amneo-canisters]], [[furnace-barricade]], [[heavy-rivet-cannon]], [[pillar-of-chains]], [[relic-of-the-forge]]"
    Orlock: "[[sawn-off-surprise]], [[promethium-barrels]], [[tool-box]], [[road-relic]], [[servitor-sentry]]"
    Van Saar: "[[rad-casters]], [[energy-sink]], [[thermal-mine]], [[archaeo-relic]], [[rad-cannon-emplacement]]"
- id: hidden-traps
  name: Hidden traps
  source:
    missing: [Whether a real trap without Single Shot can go off again once it is revealed.]
  summary: Place {markers} markers, of which {real} is secretly real. An enemy who moves within {range}" of one takes an [[initiative]] test.
  text:
  - Markers are {base} mm across. Pause the move for the test.
  - On a pass, the fighter moves on and the marker stays hidden.
  - On a failure, reveal it. Discard a decoy; a real trap takes effect. The other markers stay.
  values: {markers: 6, real: 1, range: 2, base: 25}
- id: disarm-action
  name: Disarm
  kind: action
  aliases: [disarm trap]
  summary: Take an [[intelligence]] test within {range}" of [[blade-cages]] or [[decapitators]]. Pass to remove the trap; fail, and suffer its effect.
  values: {type: basic-action, range: 1}
- id: gang-relic
  name: Gang relic
  source:
    doubts: [These figures are those of the Border Dispute scenario. The House books' entries only refer to the rulebook.]
  summary: Friendly fighters within {range}" add {bonus} to [[cool]] and [[leadership-characteristic]] tests, until an enemy [[defile-relic|defiles it]].
  values: {range: 6, bonus: 2}
- id: defile-relic
  name: Defile Relic
  kind: action
  summary: Cancel the bonus of an enemy [[gang-relic]] within {range}". A relic can be defiled only once.
  values: {type: double-action, range: 1}
- id: move-weapon
  name: Move Weapon
  kind: action
  summary: Shift a [[fixed]] weapon by the distance of one move.
  values: {type: double-action}
- id: chem-synth
  name: Chem-synth
  summary: At the start of their activation, the fighter takes an [[intelligence]] test. On a pass, targets of their [[gas]] and [[toxin]] weapons have {toughness} Toughness for that activation.
  values: {toughness: -1}
