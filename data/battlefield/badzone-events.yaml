format: 1
title: Badzone events
order: 71
kinds:
  event:
    name: Badzone event
    plural: Badzone events
    details: {Discard: "{discard}"}
defaults:
  kind: event
  editions: [n18, n23]
  source: {book: book-of-peril, confidence: one-source}
entries:
- id: badzone-event
  name: Badzone event
  kind: table
  source:
    confidence: conflict
    doubts: ["One source calls the repeat result for an even tens die Hive Quake, and another Dome Collapse. The rest comes from one source."]
    missing: [When events are rolled for.]
  summary: Roll for an event in a [[badzone-effects|Badzone]] battle. It ends when a {discard_dice} meets its discard number, or after {max_rounds} rounds.
  text: "If you roll the same event twice running, look at the tens die: odd is [[{repeat.odd}]] instead, and even is [[{repeat.even}]]."
  values:
    discard_dice: D6
    max_rounds: 3
    repeat: {odd: shutdown, even: hive-quake}
  dice: D66
  columns: [Event, Discard]
  rows:
    11-12: {name: Critter Swarm, see: critter-swarm, cells: &discard ["{discard}"], values: {discard: &critter-swarm 5+}}
    13-14: {name: Howling Winds, see: howling-winds, cells: *discard, values: {discard: &howling-winds 5+}}
    15-16: {name: Choking Clouds, see: choking-clouds, cells: *discard, values: {discard: &choking-clouds 5+}}
    21-22: {name: Toxic Downpour, see: toxic-downpour, cells: *discard, values: {discard: &toxic-downpour 3+}}
    23-24: {name: Spore Clouds, see: spore-clouds, cells: *discard, values: {discard: &spore-clouds 4+}}
    25-26: {name: Brainleaf Outbreak, see: brainleaf-outbreak, cells: *discard, values: {discard: &brainleaf-outbreak 4+}}
    31-32: {name: Bad Air, see: bad-air, cells: *discard, values: {discard: &bad-air 4+}}
    33-34: {name: Sludge Jellies, see: sludge-jellies, cells: *discard, values: {discard: &sludge-jellies 4+}}
    35-36: {name: Giant Rats, see: giant-rats, cells: *discard, values: {discard: &giant-rats 5+}}
    41-42: {name: Lair of the Beast, see: lair-of-the-beast, cells: *discard, values: {discard: &lair-of-the-beast 5+}}
    43-44: {name: Things in the Dark, see: things-in-the-dark, cells: *discard, values: {discard: &things-in-the-dark 5+}}
    45-46: {name: Gunk Tank, see: gunk-tank-event, cells: *discard, values: {discard: &gunk-tank 3+}}
    51-52: {name: Labyrinth, see: labyrinth, cells: *discard, values: {discard: &labyrinth 4+}}
    53-54: {name: Old Cache, see: old-cache, cells: *discard, values: {discard: &old-cache 3+}}
    55-56: {name: Static Storm, see: static-storm, cells: *discard, values: {discard: &static-storm 3+}}
    61-62: {name: I've Got a Bad Feeling About This..., see: ive-got-a-bad-feeling-about-this, cells: *discard, values: {discard: &bad-feeling 5+}}
    63-64: {name: Witch's Lair, see: witchs-lair, cells: *discard, values: {discard: &witchs-lair 4+}}
    65-66: {name: Mutie Tribe, see: mutie-tribe, cells: *discard, values: {discard: &mutie-tribe 5+}}
- id: badzone-events
  name: Badzone events, A to Z
  kind: rule
  summary: Every result of the [[badzone-event]] table, with the two that replace a repeat.
  text: "[[{events}]]."
  values:
    events: [bad-air, brainleaf-outbreak, choking-clouds, critter-swarm, giant-rats, gunk-tank-event, hive-quake, howling-winds, ive-got-a-bad-feeling-about-this, labyrinth, lair-of-the-beast, mutie-tribe, old-cache, shutdown, sludge-jellies, spore-clouds, static-storm, things-in-the-dark, toxic-downpour, witchs-lair]

- id: critter-swarm
  name: Critter Swarm
  summary: In the [[end-phase]], roll a {dice} for each fighter. On a {attacks} the swarm attacks, and they must pass a [[strength]] test or go [[prone]].
  text:
  - On a failure, a fighter who is already Prone must make a [[saves|save]] or take a [[flesh-wound]]. One who is [[seriously-injured]] must save or go [[out-of-action]].
  - '[[ancient-manufactorum]]: when [[industrial-terrain]] activates, the swarm attacks fighters within {machine_range}" of it.'
  - "[[dome-jungle]]: the swarm attacks on {jungle_attacks}."
  - "[[warp-tainted]]: fighters that it attacks must also pass a [[willpower]] test or become [[insane]]."
  values: {discard: *critter-swarm, dice: D6, attacks: 1, machine_range: 1, jungle_attacks: 1-2}
- id: howling-winds
  name: Howling Winds
  summary: Shots at long range are at {long_hit} to hit, and [[blast|blasts]] always scatter.
  text:
  - "[[gas]] and [[smoke]] shots have no effect on a roll of {disperses}."
  - A fighter who goes [[prone]] within {edge}" of an [[ledges|edge]] re-rolls a passed [[initiative]] test.
  - "[[stygian-depths]]: long range is at {depths.long_hit}, and Gas and Smoke have no effect on {depths.disperses}."
  - '[[dome-jungle]]: the bonus to the range of plants becomes {jungle_plant_range}".'
  - "[[unstable-dome]]: a blast that spreads adds {dome_blasts} markers, not one."
  values:
    discard: *howling-winds
    long_hit: -1
    disperses: 4+
    edge: 0.5
    depths: {long_hit: -2, disperses: 3+}
    jungle_plant_range: +6
    dome_blasts: 2
- id: choking-clouds
  name: Choking Clouds
  summary: Shots are at {short_hit} to hit at short range and {long_hit} at long range.
  text:
  - '[[stray-shots]] reach {stray_range}" from the line of fire, and [[blast|blasts]] always scatter.'
  - '[[ancient-manufactorum]]: when [[industrial-terrain]] activates, ignore this event within {machine_range}" of it for the rest of the round.'
  - "[[stygian-depths]]: fighters on the highest level ignore this event, unless they attack a lower level."
  - "[[sump-sea]]: fighters in the sea or level with it ignore this event, unless they attack a higher level."
  values: {discard: *choking-clouds, short_hit: -1, long_hit: -2, stray_range: 2, machine_range: 3}
- id: toxic-downpour
  name: Toxic Downpour
  source:
    missing: [Whether to roll once or every round.]
  summary: Roll for what is falling. It weakens saves or Toughness, or helps to put out fires.
  text:
  - "[[sump-sea]]: when the event starts, remove terrain at sea level. Fighters on it are now in the sea."
  - "[[dome-jungle]]: plants heal all damage in the [[end-phase]], before the discard roll."
  - "[[warp-tainted]]: [[willpower]] tests are {warp_willpower} harder."
  values: {discard: *toxic-downpour, warp_willpower: 2}
  dice: D6
  rows:
    1-2: {name: Chem Rain, text: "[[saves]] are at {save}, except those of field armour.", values: {save: -1}}
    3-4: {name: Irradiated Coolant, text: "Fighters have {toughness} Toughness for [[toughness]] tests and rolls [[to-wound|to wound]]. In [[pitch-black]] they are [[revealed]].", values: {toughness: -1}}
    5-6: {name: Waste Run-off, text: "Rolls to put out a [[blaze-condition]] are at {put_out}.", values: {put_out: +2}}
- id: spore-clouds
  name: Spore Clouds
  summary: After each fighter's activation, roll a {dice}. On a {bursts}, centre a random grenade's blast on them, from the table below.
  text:
  - '[[ancient-manufactorum]]: when [[industrial-terrain]] activates, roll a {machine.dice}. On a {machine.bursts}, a random grenade affects fighters within {machine.range}" of it.'
  - '[[stygian-depths]]: the grenade affects only the fighter who set it off, and a Smoke blast is {depths_smoke}" instead of {usual_smoke}".'
  - '[[dome-jungle]]: add {jungle_radius}" to the radius of the blast.'
  values:
    discard: *spore-clouds
    dice: D6
    bursts: 1
    machine: {dice: D6, bursts: 1, range: 1}
    depths_smoke: 3
    usual_smoke: 5
    jungle_radius: 2
  dice: D6
  rows:
    1-2: {name: Choke, text: "A [[choke-gas-grenade]]."}
    3-4: {name: Scare, text: "A [[scare-gas-grenade]]."}
    5-6: {name: Smoke, text: "A [[smoke-grenade]]."}
- id: brainleaf-outbreak
  name: Brainleaf Outbreak
  summary: A fighter whose [[recovery-test]] gives Serious Injury or Out of Action becomes a [[brainleaf-zombie]]. After the battle they go into [[recovery]].
  text:
  - "[[ancient-manufactorum]]: a fighter who comes out of a hatch, vent or [[ductways|ductway]] becomes a zombie on a roll of {hatch}."
  - "[[dome-jungle]]: a fighter who would go [[out-of-action]] becomes a zombie instead."
  - "[[unstable-dome]]: when a [[blast]] weapon is used, roll a {dome.dice}. On {dome.need}, the firer places {dome.zombies} zombies touching the blast."
  values:
    discard: *brainleaf-outbreak
    hatch: 5+
    dome: {dice: D6, need: 4+, zombies: D3}
- id: brainleaf-zombie
  name: Brainleaf Zombie
  kind: rule
  summary: Any player can activate a zombie instead of a fighter. It has {actions} action, and moves towards the nearest fighter.
  text:
  - Reaching an enemy counts as a [[charge]], and it attacks with clubs or unarmed.
  - It cannot be [[pinned]], and always passes [[cool]] tests.
  - On the [[injury-die]], Out of Action only makes it [[seriously-injured]]. Ignore the other faces. It stands up in the recovery step of the [[end-phase]].
  - If [[blaze-condition|on fire]], it takes the damage but acts normally, and cannot put the fire out.
  - Fighters that it takes [[out-of-action]] become zombies in the End phase.
  values: {actions: 1}
  profiles:
  - {stats: {M: 2D6", WS: 5+, BS: 6+, S: 3, T: 3, W: 1, I: 6+, A: 1, Ld: 12+, Cl: 4+, Wil: 6+, Int: 12+}}
- id: bad-air
  name: Bad Air
  summary: A fighter needs a respirator to make two [[move]] actions. [[blaze-trait]] weapons have {blaze_strength} Strength and set nothing on fire.
  text:
  - Blaze weapons still hit, and their Strength does not drop below {least_strength}.
  - '[[ancient-manufactorum]]: when [[industrial-terrain]] activates, ignore this event within {machine_range}" of it for the rest of the round.'
  - '[[stygian-depths]]: ignore this event level with the abyss, or within {edge}" of an edge.'
  - '[[dome-jungle]]: the attacks of plants reach {plant_range}".'
  values: {discard: *bad-air, blaze_strength: -1, least_strength: 1, machine_range: 3, edge: 0.5, plant_range: 1}
- id: sludge-jellies
  name: Sludge Jellies
  summary: Roll a {dice} when a fighter ends a move within {range}" of liquid, or uses a vent, hatch or [[ductways|ductway]]. On a {attacks}, a jelly attacks.
  text:
  - The attack ends their activation. They must pass a [[toughness]] test or be paralysed.
  - A paralysed fighter who is assisted before the next [[end-phase]] becomes [[seriously-injured]]. Otherwise they go [[out-of-action]].
  - "[[sump-sea]]: a jelly always attacks a fighter who falls into the sea."
  - '[[dome-jungle]]: jellies also lurk within {plant_range}" of plants.'
  - "[[warp-tainted]]: a fighter who passes the Toughness test must pass a [[willpower]] test or become [[insane]]."
  values: {discard: *sludge-jellies, dice: D6, range: 1, attacks: 1, plant_range: 1}
- id: giant-rats
  name: Giant Rats
  summary: Place {start} rats, and {added} more each [[end-phase]]. A rat charges a fighter within {charge}", or else wanders {wander}".
  text:
  - The gang with [[priority]] places first. Rats go at least {from_fighters}" from fighters, and outside deployment zones.
  - Shots at a rat are at {hit} to hit, and [[stray-shots]] never hit one. It has a {save} save that ignores AP.
  - Exotic Beasts must charge a rat within {beasts_charge}".
  - Within {bomb_rats.range}" of a giant rat, the [[intelligence]] test to direct a bomb delivery rat is at {bomb_rats.modifier}.
  - "[[ancient-manufactorum]]: when [[industrial-terrain]] activates, place {machine_rats} rats touching it."
  - '[[sump-sea]]: when a fighter falls into the sea, place {sea.rats} rats in it, at least {sea.distance}" away. Rats move freely in the sea.'
  - "[[unstable-dome]]: when a [[blast]] weapon is used, roll a {dome.dice}. On {dome.need}, place {dome.rats} rats touching the blast."
  values:
    discard: *giant-rats
    start: D3+3
    added: D3
    charge: 8
    wander: 2D6
    from_fighters: 1
    hit: -1
    save: 4+
    beasts_charge: 6
    bomb_rats: {range: 12, modifier: -3}
    machine_rats: D3
    sea: {rats: D3, distance: 6}
    dome: {dice: D6, need: 4+, rats: D3}
  profiles:
  - {name: Giant Rat, stats: {M: 6", WS: 4+, BS: "-", S: 3, T: 3, W: 1, I: 3+, A: 1, Ld: 10+, Cl: 8+, Wil: 10+, Int: 9+}}
  - {name: Jaws, stats: {Str: 3, Dmg: 1}, traits: [melee, backstab-trait]}
- id: lair-of-the-beast
  name: Lair of the Beast
  aliases: [Beast's Lair]
  summary: Place {lairs} lairs. When a model ends its activation within {range}" of one, roll a {dice}. The beast attacks on a {always}, or if the roll beats the distance in inches.
  text:
  - Place them after deployment and before the first activation, starting with the gang that has [[priority]]. They go outside deployment zones, at least {spacing}" from models and other lairs.
  - A lair is not a fighter. It cannot be moved or be [[prone]], and a model can touch it without a [[charge]].
  - It can be shot or fought, and is removed when it has no Wounds left. The gang that destroys it may place a new one.
  - "[[ancient-manufactorum]]: when [[industrial-terrain]] activates, its hatches count as lairs for the rest of the round."
  - '[[stygian-depths]]: lairs can go in the abyss. A fighter who passes above one counts as within {above}", unless they are closer.'
  - "[[unstable-dome]]: when a [[blast]] weapon is used, roll a {dome.dice}. On {dome.need}, centre {dome.lairs} new lair on one of its blasts."
  values:
    discard: *lair-of-the-beast
    lairs: 3
    range: 6
    dice: D6
    always: 6
    spacing: 12
    above: 6
    dome: {dice: D6, need: 5+, lairs: 1}
  profiles:
  - {name: The beast, stats: {WS: 4+, S: 6, T: 4, W: 3, A: 1}}
  - {name: Beast's tentacles, stats: {Short: E, Long: 6", Str: S, AP: -2, Dmg: 3}, traits: [knockback, melee, versatile]}
- id: things-in-the-dark
  name: Things in the Dark
  summary: Use [[horrors-in-the-dark]]. Shots at long range are at {long_hit} to hit, unless the shooter has photo-goggles or a thermal sight.
  text:
  - "[[sump-sea]]: a fighter who activates in the sea must roll on that table."
  - '[[dome-jungle]]: a fighter needs {jungle.fighters} other fighters within {jungle.range}" to avoid the roll.'
  - "[[warp-tainted]]: roll {warp_dice} dice on that table and use the lower."
  values:
    discard: *things-in-the-dark
    long_hit: -1
    jungle: {fighters: 2, range: 8}
    warp_dice: 2
- id: gunk-tank-event
  name: Gunk Tank
  summary: Before the [[priority]] roll, each fighter must roll {need} or become [[gunked]].
  text:
  - '[[ancient-manufactorum]]: when [[industrial-terrain]] activates, fighters within {machine_range}" of it make this roll.'
  - "[[sump-sea]]: a fighter who falls into the sea is always Gunked."
  - "[[unstable-dome]]: a fighter hit by a [[blast]] makes this roll."
  values: {discard: *gunk-tank, need: 2+, machine_range: 1}
- id: labyrinth
  name: Labyrinth
  aliases: [lost]
  summary: A fighter who activates and can see nobody must pass an [[intelligence]] test or be lost. The opponent moves a lost fighter up to {distance}".
  text:
  - They cannot be placed in [[impassable-terrain]], and must be at least {from_fighters}" from other fighters.
  - "[[stygian-depths]]: a fighter who falls into the abyss is lost instead of going [[out-of-action]]."
  - '[[dome-jungle]]: a fighter lost within {jungle.from}" of a plant can be placed within {jungle.to}" of a plant.'
  - "[[warp-tainted]]: a lost fighter becomes [[insane]]."
  values:
    discard: *labyrinth
    distance: 12
    from_fighters: 1
    jungle: {from: 6, to: 6}
- id: old-cache
  name: Old Cache
  summary: Fighters can [[scavenge-action]] for [[loot-casket|loot caskets]], and ammunition is easier to come by.
  text:
  - For the rest of the battle, failed Ammo tests can be re-rolled, and [[grenade|grenades]] reload like other weapons.
  - "[[ancient-manufactorum]]: Scavenge succeeds on {manufactorum_need}."
  - "[[warp-tainted]]: a fighter who fails to Scavenge must pass a [[willpower]] test or become [[insane]]."
  - "[[unstable-dome]]: a grenade misfires on any Hit on the [[scatter-die]], whatever the distance die shows."
  values: {discard: *old-cache, manufactorum_need: 4+}
- id: scavenge-action
  name: Scavenge
  kind: action
  summary: During an [[old-cache]] event, roll a {dice}, adding {each_friend} for each friend within {range}". On {need}, place a [[loot-casket]] in base contact.
  values: {type: double-action, dice: D6, each_friend: 1, range: 6, need: 6+}
- id: static-storm
  name: Static Storm
  summary: Energy weapons gain [[unstable]]. When a fighter moves into contact with another, both take a Strength {strength}, Damage {damage} hit.
  text:
  - A weapon that was already Unstable overloads whenever it rolls the Ammo symbol.
  - In [[pitch-black]], a fighter who moves is [[revealed]].
  - '[[ancient-manufactorum]]: when [[industrial-terrain]] activates, fighters within {machine_range}" of it take that hit.'
  - "[[stygian-depths]]: moving into contact causes {depths_hits} hits."
  - "[[dome-jungle]]: plants cause {jungle_hits} extra hits of that kind."
  values: {discard: *static-storm, strength: 1, damage: 1, machine_range: 1, depths_hits: D3, jungle_hits: D3}
- id: ive-got-a-bad-feeling-about-this
  name: I've Got a Bad Feeling About This...
  summary: "[[nerve|Nerve]] tests are {nerve} harder. Hired Guns and Hangers-on who become [[broken]] go [[out-of-action]], with no Lasting Injury roll."
  text:
  - '[[stygian-depths]]: a fighter who fails a Nerve test within {edge}" of an edge must pass a [[willpower]] test or jump into the abyss.'
  - '[[dome-jungle]]: a fighter who starts or ends an activation within {plant_range}" of a plant takes a Nerve test.'
  - "[[warp-tainted]]: a fighter who fails a Nerve test also becomes [[insane]]."
  values: {discard: *bad-feeling, nerve: 2, edge: 0.5, plant_range: 3}
- id: witchs-lair
  name: Witch's Lair
  summary: In the [[end-phase]], {victims} random [[standing]] fighter from each gang must pass a [[willpower]] test or attack the nearest fighter.
  text:
  - They use a random melee or ranged weapon.
  - "[[stygian-depths]]: instead of attacking, they jump into the abyss, or move as near to it as they can."
  - "[[sump-sea]]: instead of attacking, they jump into the sea, or move as near to it as they can."
  - "[[warp-tainted]]: pick {warp_victims} random fighters instead, and resolve them in the order picked."
  values: {discard: *witchs-lair, victims: 1, warp_victims: 2}
- id: mutie-tribe
  name: Mutie Tribe
  source:
    doubts: ["When Warp-tainted, passing the test also harms the fighter. That is how our source has it."]
  summary: In the Priority phase, each [[active]] fighter must roll {need} or be shot at with a mutie bow. It hits on {hit}, and [[cover]] does not count.
  text:
  - The target can give up being [[ready]] this round to drive the muties off. Roll the [[firepower-die]] for one of their ranged weapons, which can cause an Ammo test.
  - That cancels the shot, and shots at fighters within {repel_range}".
  - "[[ancient-manufactorum]]: the muties use a [[reclaimed-autogun]] instead."
  - "[[dome-jungle]]: fighters are shot at on {jungle_shot}."
  - "[[warp-tainted]]: the first fighter attacked meets a wyrd instead, and takes a [[willpower]] test. On a pass they become [[insane]]; on a failure they take a Strength {wyrd.strength}, Damage {wyrd.damage} hit."
  values:
    discard: *mutie-tribe
    need: 2+
    hit: 6+
    repel_range: 6
    jungle_shot: 1-2
    wyrd: {strength: 5, damage: 2}
  profiles:
  - {name: Mutie bow, stats: {Str: 2, AP: +1, Dmg: 1}}
- id: shutdown
  name: Shutdown
  summary: The battle is [[pitch-black]], terrain stops working, and [[doors]] can only be [[force-door|forced]].
  text: It replaces an [[badzone-event|event]] rolled twice running with an odd tens die.
  values: {discard: 4+}
- id: hive-quake
  name: Hive Quake
  aliases: [Dome Collapse]
  source:
    confidence: conflict
    doubts: ["One source calls it Hive Quake, and another Dome Collapse."]
  summary: Every fighter is [[pinned]]. Then roll a new [[badzone-environment]].
  text: It replaces an [[badzone-event|event]] rolled twice running with an even tens die.
  values: {discard: automatic}
