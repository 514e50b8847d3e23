format: 1
title: Corpse Grinder Cult
order: 22
defaults:
  kind: fighter
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: one-source
entries:
- id: corpse-grinder-cult
  name: Corpse Grinder Cult
  kind: gang
  aliases: [CGC, Corpse Grinders, Corpse Grinder gang]
  summary: "A gang led by a [[{leaders:or}]], with [[masks]] and the [[{skill_set}]] skill set. Only its Initiates may take guns."
  text:
  - "Its fighters: [[{fighters:and}]]."
  - "When you found it, keep to the [[standard-composition|standard limits]], with [[corpse-grinder-composition|its own rules]] for who it may include, and buy from the [[{equipment}]]."
  - Its lasting injuries can become [[mutation|mutations]]. For the 2023 rules, our sources give that only in an [[uprising]].
  - See also [[corpse-grinder-campaigns]] and the optional rule [[invoke-the-dark-gods]].
  values:
    leaders: [butcher]
    fighters: [butcher, cutter, skinner, initiate]
    skill_set: savagery
    equipment: corpse-grinder-cult-equipment
    limits: [corpse-grinder-composition]

- id: corpse-grinder-composition
  name: Corpse Grinder composition
  kind: rule
  source:
    doubts: [Our source words the limit on Initiates unclearly; this is the likeliest reading.]
  summary: The cult has one [[butcher]], up to {cutters} [[cutter|Cutters]], and at least as many [[initiate|Initiates]] as [[skinner|Skinners]].
  text: Each fighter has the usual [[weapon-slots]].
  values:
    cutters: &cutters 3
    checks:
      initiates:
        let:
          initiates: count(m for m in members if m.id == "initiate")
          skinners: count(m for m in members if m.id == "skinner")
        need: initiates >= skinners
        say: "Skinners ({skinners}) outnumber Initiates ({initiates}). That seems to break a limit, but our source words it unclearly."
        unsettled: yes

- id: butcher
  name: Butcher
  aliases: [Corpse Grinder Leader]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  text:
  - Starts with one skill, chosen from the primary sets.
  - May take close combat weapons only.
  values:
    gang: corpse-grinder-cult
    category: Leader
    credits: 130
    primary: [brawn, combat, leadership-skills]
    secondary: [ferocity, savagery, savant]
    wargear: [butcher-mask, plate-mail]
    rules: [first-to-the-fray]
  profiles:
  - stats: {M: 5", WS: 2+, BS: 4+, S: 4, T: 4, W: 2, I: 4+, A: 2, Ld: 5+, Cl: 5+, Wil: 5+, Int: 7+}

- id: cutter
  name: Cutter
  aliases: [Corpse Grinder Champion]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  text:
  - Starts with one skill, chosen from the primary sets.
  - May take close combat weapons only.
  values:
    gang: corpse-grinder-cult
    category: Champion
    credits: 90
    most: *cutters
    primary: [brawn, combat, savagery]
    secondary: [cunning, ferocity, leadership-skills]
    wargear: [cutter-mask, plate-mail]
    rules: [dervish]
  profiles:
  - stats: {M: 5", WS: 3+, BS: 5+, S: 4, T: 3, W: 2, I: 4+, A: 2, Ld: 6+, Cl: 6+, Wil: 7+, Int: 8+}

- id: skinner
  name: Skinner
  aliases: [Corpse Grinder Ganger]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  text: May take close combat weapons only.
  values:
    gang: corpse-grinder-cult
    category: Ganger
    credits: 40
    primary: [combat, savagery]
    secondary: [brawn, ferocity]
    wargear: [skinner-mask, plate-mail]
    skills: [berserker]
  profiles:
  - stats: {M: 5", WS: 3+, BS: 5+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 7+, Cl: 7+, Wil: 8+, Int: 9+}

- id: initiate
  name: Initiate
  aliases: [Corpse Grinder Juve]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  text: May take any kind of weapon.
  values:
    gang: corpse-grinder-cult
    category: Juve
    credits: 25
    primary: [combat]
    secondary: [brawn, ferocity, savagery]
    wargear: [initiate-mask, flak-armour]
    skills: [infiltrate]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 4+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 8+, Cl: 7+, Wil: 9+, Int: 9+}

- id: first-to-the-fray
  name: First to the Fray
  kind: rule
  summary: A [[butcher]] adds {charge_dice}" to their Movement on a [[charge]], rather than {usual_dice}".
  values: {charge_dice: D6, usual_dice: D3}

- id: dervish
  name: Dervish
  kind: rule
  summary: A [[cutter]] has a {degrees}° [[vision-arc|vision arc]] when they [[fight]] with a [[versatile]] weapon.
  values: {degrees: 360}

- id: invoke-the-dark-gods
  name: Invoke the Dark Gods
  kind: rule
  source:
    book: sump-city-sinking
    doubts: [The commentary in our source names the Delaque here by mistake.]
  summary: "Optional rule: a Corpse Grinder with the Gang Hierarchy rule may test [[willpower]] as they activate, for {strength} Strength, {toughness} Toughness and {attacks} Attack during that activation."
  text:
  - The test gets {kill_modifier} if they took an enemy [[out-of-action]] in their last activation.
  - "After a pass, also roll a D6: on {heal} they lose a [[flesh-wound]] or regain a Wound."
  - On a failure, roll {injury_dice} [[injury-die]] for them.
  values: {strength: +1, toughness: +1, attacks: +1, kill_modifier: +3, heal: 4+, injury_dice: 1}

- id: corpse-grinder-campaigns
  name: Corpse Grinders in campaigns
  kind: rule
  summary: The cult is an [[outlaw]] gang. In Law and Misrule it always sides with Misrule, and in an [[uprising]] with Chaos.
  text:
  - In a Dominion campaign its home territory is a [[settlement]].
  - When it recruits there, roll {recruit_dice}. Each {recruit_on} brings an [[initiate]]; a double {recruit_on} brings one [[skinner]] instead.
  - It gets the enhanced boons of the [[{enhanced_boons:and}]].
  values:
    recruit_dice: 2D6
    recruit_on: 6
    enhanced_boons: [corpse-farm, fighting-pit]
