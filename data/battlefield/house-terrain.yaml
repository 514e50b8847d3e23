format: 1
title: Terrain of the Houses
intro: These pieces follow the rules for [[gang-terrain]].
order: 61
books:
  house-of-blades: {name: House of Blades}
  house-of-chains: {name: House of Chains}
  house-of-iron: {name: House of Iron}
  house-of-artifice: {name: House of Artifice}
kinds:
  gang-terrain:
    name: Gang terrain
    plural: Gang terrain
    details: {Gang: "[[{gang}]]", Cost: "{credits} credits", Rarity: "{rarity}", Placed: "{placed}", Defender only: "{defender_only}"}
defaults:
  kind: gang-terrain
  editions: [n18, n23]
  source: {confidence: one-source}
entries:
- id: incendiary-trap
  name: Incendiary Trap
  source: {book: house-of-faith}
  summary: A [[hidden-traps|hidden trap]] that explodes and can set fighters on fire.
  values: {gang: cawdor, credits: 30, rarity: Common, placed: &outside Outside the enemy deployment zone}
  profiles:
  - {stats: {Str: 2, AP: -2, Dmg: 1}, traits: [blast (5), blaze-trait, single-shot]}
- id: caged-heretic
  name: Caged Heretic
  source:
    book: house-of-faith
    doubts: ["Another page of our source has the Nerve test at the end of an activation, not of a move, and removes the cage on 5+, which has the same odds."]
  summary: A fighter who is not Cawdor and ends a move within {range}" takes a [[nerve|Nerve]] test.
  text:
  - Place it at least {from_enemy}" from the enemy.
  - It cannot be shot at. Under a [[blast]] or [[template]], roll a {dice}. It survives on {survives}; otherwise remove it.
  - An enemy in base contact can free the prisoner with a [[double-action]] and a [[strength]] or [[intelligence]] test. On a pass, remove the cage and they gain {xp} XP.
  values: {gang: cawdor, credits: 40, rarity: Rare (9), placed: *outside, range: 6, from_enemy: 6, dice: D6, survives: 3+, xp: D3}

- id: blade-cages
  name: Blade Cages
  source: {book: house-of-blades}
  summary: A [[hidden-traps|hidden trap]]. Move its victim into contact with the marker; they are [[webbed]].
  text: It holds {victims} victim at a time, and can be [[disarm-action|disarmed]].
  values: {gang: escher, credits: 50, rarity: Rare (9), placed: *outside, victims: 1}
- id: decapitators
  name: Decapitators
  source: {book: house-of-blades}
  summary: A [[hidden-traps|hidden trap]]. Its victim rolls {injury_dice} [[injury-die]].
  text: It can be [[disarm-action|disarmed]].
  values: {gang: escher, credits: 75, rarity: Rare (11), placed: *outside, injury_dice: 1}
- id: gas-canisters
  name: Gas Canisters
  source: {book: house-of-blades}
  summary: Friendly fighters within {range}" count as having a [[chem-synth]], for [[gas]] weapons only.
  text:
  - They can be [[carry-loot-casket|moved like a loot casket]].
  - They can be shot at, and have Toughness {toughness}. Any damage destroys them, and they explode with [[blast]] ({blast}") and Gas.
  values: {gang: escher, credits: 15, rarity: Common, placed: &own In your own deployment zone, range: 1, toughness: 3, blast: 3}
- id: gas-censers
  name: Gas Censers
  source: {book: house-of-blades}
  summary: In the [[end-phase]], any fighter within {range}" must pass a [[toughness]] test or take a [[flesh-wound]].
  text:
  - Protection against gas helps, but a {always_fails} always fails.
  - A friend in base contact can throw it as a [[choke-gas-grenade]]. Then remove it.
  values: {gang: escher, credits: 50, rarity: Rare (10), placed: *outside, range: 3, always_fails: 6}
- id: chymist-cult-relic
  name: Chymist Cult Relic
  source: {book: house-of-blades}
  summary: A [[gang-relic]] that helps friends and poisons enemies within {range}", even after it is defiled.
  text:
  - Friends count as having a [[chem-synth]], and as assisted for [[recovery-test|recovery tests]].
  - An enemy who ends their activation there must pass a [[toughness]] test or take a [[flesh-wound]]. Protection against gas helps.
  values: {gang: escher, credits: 100, rarity: Rare (10), placed: *own, defender_only: "Yes", range: 3}

- id: amneo-canisters
  name: Amneo Canisters
  source: {book: house-of-chains}
  summary: In the [[end-phase]], Goliath fighters within {range}" remove {removed} [[flesh-wound]].
  values: {gang: goliath, credits: 60, rarity: Rare (9), placed: *own, range: 3, removed: 1}
- id: furnace-barricade
  name: Furnace Barricade
  source:
    book: house-of-chains
    doubts: ["One page of our source makes it defender only; the House's own page does not."]
  summary: Any fighter within {range}" ignores [[blaze-trait]] and [[melta]] on an attack that it gives them [[cover]] from.
  values: {gang: goliath, credits: 10, rarity: Common, placed: *outside, range: 1}
- id: heavy-rivet-cannon
  name: Heavy Rivet Cannon
  source: {book: house-of-chains}
  summary: A [[fixed]] weapon with two ways to fire.
  values: {gang: goliath, credits: 75, rarity: Rare (8), placed: *own, defender_only: "Yes"}
  profiles:
  - {name: Rapid fire, stats: {Short: 6", Long: 18", Acc S: +1, Acc L: 0, Str: 4, AP: -1, Dmg: 2, Ammo: 3+}, traits: [fixed, rapid-fire (1), rending]}
  - {name: Super-heated, stats: {Short: 3", Long: 12", Acc S: +2, Acc L: 0, Str: 6, AP: -2, Dmg: 2, Ammo: 3+}, traits: [blaze-trait, fixed, rending]}
- id: pillar-of-chains
  name: Pillar of Chains
  source:
    book: house-of-chains
    doubts: ["It is labelled a gang relic, but its entry does not grant a relic's bonus."]
  summary: A [[gang-relic]]. You may re-roll one or both dice when rolling to [[capture]] enemies.
  values: {gang: goliath, credits: 20, rarity: Common, placed: *own}
- id: relic-of-the-forge
  name: Relic of the Forge
  source: {book: house-of-chains}
  summary: A [[gang-relic]] that helps Goliath fighters and unnerves enemies within {range}".
  text:
  - Goliath fighters ignore the [[disarm-trait]] trait, and may re-roll failed Ammo tests.
  - An enemy who ends their activation there must pass a [[nerve|Nerve]] test or become [[broken]].
  values: {gang: goliath, credits: 100, rarity: Rare (10), placed: *own, defender_only: "Yes", range: 3}

- id: sawn-off-surprise
  name: Sawn-off Surprise
  source: {book: house-of-iron}
  summary: A [[booby-traps|booby trap]]. When it explodes, it hits every fighter within {range}".
  values: {gang: orlock, credits: 20, rarity: Common, placed: Anywhere, range: 3}
  profiles:
  - {stats: {Str: 3, AP: 0, Dmg: 1}, traits: [scattershot]}
- id: promethium-barrels
  name: Promethium Barrels
  source: {book: house-of-iron}
  summary: Any fighter who activates within {range}" can make only one [[move]] action. Rolls for fighters there to [[blaze-trait|catch fire]] are at {catch_fire}.
  text: Place them at least {from_enemy_zone}" from the enemy deployment zone.
  values: {gang: orlock, credits: 30, rarity: Rare (8), placed: *outside, range: 3, catch_fire: +1, from_enemy_zone: 3}
- id: tool-box
  name: Tool Box
  source: {book: house-of-iron}
  summary: A friend who activates within {range}" can make {reloads} free [[reload]] action.
  text:
  - A Cyber-mastiff, Ambot, [[servitor-sentry]] or Lugger Cargo Servitor that activates there rolls a {dice}. On {need} it heals {heals} [[flesh-wound]] or Wound.
  - It can be [[carry-loot-casket|moved like a loot casket]].
  values: {gang: orlock, credits: 50, rarity: Rare (9), placed: *own, range: 1, reloads: 1, dice: D6, need: 4+, heals: 1}
- id: road-relic
  name: Road Relic
  aliases: [Turret heavy stubber]
  source:
    book: house-of-iron
    doubts: ["One page of our source lets it go anywhere outside the enemy deployment zone. The House's own page does not say defender only."]
  summary: A [[gang-relic]] with a turret heavy stubber, which a friend in base contact can fire.
  values: {gang: orlock, credits: 75, rarity: Rare (10), placed: *own, defender_only: "Yes"}
  profiles:
  - {name: Burst fire, stats: {Short: 20", Long: 40", Acc S: 0, Acc L: 0, Str: 4, AP: -1, Dmg: 1, Ammo: 4+}, traits: [fixed, rapid-fire (1)]}
  - {name: Suppressive fire, stats: {Short: 12", Long: 24", Acc S: +1, Acc L: 0, Str: 4, AP: -1, Dmg: 1, Ammo: 4+}, traits: [fixed, rapid-fire (3), unstable]}
- id: servitor-sentry
  name: Servitor Sentry
  aliases: [Living Wargear]
  source: {book: house-of-iron}
  summary: It counts as a fighter who cannot move, armed with an [[autogun]] or a [[shotgun]] with solid and scatter ammo.
  text:
  - It can be [[carry-loot-casket|moved like a loot casket]].
  - "**Living Wargear.** It deploys on top of the crew's size, never as a [[reinforcements|reinforcement]], and is not counted for [[bottle|bottle checks]]."
  - It gains no XP, and its [[fighter-lasting-injury|Lasting Injury]] is always Out Cold.
  - It always passes [[cool]] and [[willpower]] tests, and always fails [[leadership-characteristic]] and [[intelligence]] tests.
  values: {gang: orlock, credits: 100, rarity: Rare (11), placed: *own, defender_only: "Yes"}
  profiles:
  - {stats: {M: "-", WS: 6+, BS: 5+, S: 2, T: 4, W: 1, I: 6+, A: 1, Ld: 12+, Cl: 4+, Wil: 6+, Int: 12+}}

- id: rad-casters
  name: Rad Casters
  source: {book: house-of-artifice}
  summary: In the [[end-phase]], any fighter within {range}" must pass a [[toughness]] test or take a [[flesh-wound]].
  text:
  - Each item that protects against [[rad-phage]] gives a bonus of {protection}, but a {always_fails} always fails.
  - A friend in base contact can throw it as a [[rad-grenade]]. Then remove it.
  values: {gang: van-saar, credits: 40, rarity: Rare (10), placed: *outside, range: 3, protection: 1, always_fails: 6}
- id: energy-sink
  name: Energy Sink
  source: {book: house-of-artifice}
  summary: Energy weapons lose {near.loss} Strength when any fighter uses them within {near.range}" of it, or {far.loss} within {far.range}".
  text: It affects las, plasma and [[melta]] shots, and [[power]] weapons in close combat. Strength does not drop below {least_strength}.
  values:
    gang: van-saar
    credits: 60
    rarity: Rare (10)
    placed: *outside
    near: {range: 3, loss: D3}
    far: {range: 6, loss: 1}
    least_strength: 1
- id: thermal-mine
  name: Thermal Mine
  source: {book: house-of-artifice}
  summary: A [[hidden-traps|hidden trap]] that hits every fighter within {range}". [[melta]] applies only within {melta_range}".
  values: {gang: van-saar, credits: 70, rarity: Rare (11), placed: *outside, range: 6, melta_range: 3}
  profiles:
  - {stats: {Str: 8, AP: -4, Dmg: 3}, traits: [blaze-trait, melta]}
- id: archaeo-relic
  name: Archaeo-relic
  source: {book: house-of-artifice}
  summary: A [[gang-relic]]. An enemy who ends their activation within {range}" must pass an [[intelligence]] test or become [[insane]], even after it is defiled.
  values: {gang: van-saar, credits: 80, rarity: Rare (9), placed: *own, defender_only: "Yes", range: 3}
- id: rad-cannon-emplacement
  name: Rad Cannon Emplacement
  source: {book: house-of-artifice}
  summary: A [[fixed]] weapon that fires a [[rad-phage]] [[blast]].
  values: {gang: van-saar, credits: 145, rarity: Rare (8), placed: *own, defender_only: "Yes"}
  profiles:
  - {stats: {Short: 24", Long: 48", Acc S: 0, Acc L: -1, Str: 2, AP: -2, Dmg: 1, Ammo: 3+}, traits: [blast (5), fixed, rad-phage, unwieldy]}
