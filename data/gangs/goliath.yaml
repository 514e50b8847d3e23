format: 1
title: Goliath
order: 16
defaults:
  kind: fighter
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: two-sources
    doubts: [The skill sets and the place in the gang rest on one source.]
entries:
- id: goliath
  name: Goliath
  kind: gang
  aliases: [House Goliath, Goliath gang]
  source: {confidence: one-source, doubts: [], missing: [The gang's special rules and vehicles.]}
  summary: "A House gang led by a [[{leaders:or}]], with the [[{skill_set}]] skill set."
  text:
  - "Its fighters: [[{fighters:and}]]."
  - "When you found it, keep to the [[standard-composition|standard limits]], and buy from the [[{equipment}]]."
  values:
    leaders: [forge-tyrant]
    fighters: [forge-tyrant, forge-boss, stimmer, bruiser, forge-born, bully, road-thug, zerker, sumpkroc]
    skill_set: muscle
    equipment: goliath-equipment
    limits: [gang-fighters]

- id: forge-tyrant
  name: Forge Tyrant
  aliases: [Goliath Leader]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: goliath
    category: Leader
    credits: 135
    gang_fighter: No
    group_activation: 2
    primary: [brawn, ferocity, leadership-skills]
    secondary: [combat, muscle, shooting]
  profiles:
  - stats: {M: 4", WS: 3+, BS: 3+, S: 4, T: 4, W: 2, I: 3+, A: 3, Ld: 5+, Cl: 4+, Wil: 8+, Int: 7+}

- id: forge-boss
  name: Forge Boss
  aliases: [Goliath Champion]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: goliath
    category: Champion
    credits: 100
    gang_fighter: No
    group_activation: 1
    primary: [brawn, ferocity]
    secondary: [combat, leadership-skills, muscle, shooting]
  profiles:
  - stats: {M: 4", WS: 3+, BS: 4+, S: 4, T: 4, W: 2, I: 4+, A: 2, Ld: 6+, Cl: 5+, Wil: 8+, Int: 8+}

- id: stimmer
  name: Stimmer
  aliases: [Goliath Champion]
  source:
    confidence: conflict
    doubts:
    - Our sources give I as 4+ (used here) and as 3+.
    - The skill sets and the place in the gang rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: goliath
    category: Champion
    credits: 125
    gang_fighter: No
    primary: [ferocity, muscle]
    secondary: [brawn, combat]
  profiles:
  - stats: {M: 4", WS: 2+, BS: 4+, S: 4, T: 4, W: 2, I: 4+, A: 3, Ld: 8+, Cl: 4+, Wil: 7+, Int: 8+}

- id: bruiser
  name: Bruiser
  aliases: [Goliath Ganger]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  text: Only a [[specialist]] can use these skill sets.
  values:
    gang: goliath
    category: Ganger
    credits: 55
    gang_fighter: Yes
    options: {specialist: 0}
    primary: [brawn, ferocity]
    secondary: [combat, shooting]
  profiles:
  - stats: {M: 4", WS: 4+, BS: 4+, S: 4, T: 4, W: 1, I: 4+, A: 1, Ld: 8+, Cl: 5+, Wil: 9+, Int: 8+}

- id: forge-born
  name: Forge-Born
  aliases: [Goliath Prospect]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: goliath
    category: Prospect
    credits: 35
    gang_fighter: Yes
    primary: [combat]
    secondary: [agility, shooting]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 5+, S: 3, T: 4, W: 1, I: 4+, A: 1, Ld: 9+, Cl: 7+, Wil: 9+, Int: 9+}

- id: bully
  name: Bully
  aliases: [Goliath Juve]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: goliath
    category: Juve
    credits: 35
    gang_fighter: Yes
    primary: [ferocity]
    secondary: [agility, brawn]
  profiles:
  - stats: {M: 4", WS: 4+, BS: 5+, S: 4, T: 4, W: 1, I: 4+, A: 1, Ld: 9+, Cl: 7+, Wil: 9+, Int: 9+}

- id: road-thug
  name: Road Thug
  aliases: [Goliath Crew]
  source: {confidence: one-source, doubts: []}
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: goliath
    category: Crew
    credits: 25
    gang_fighter: Yes
    primary: [driving, shooting]
    secondary: [leadership-skills, savant]
  profiles:
  - stats: {M: "-", WS: "-", BS: 4+, S: "-", T: "-", W: "-", I: "-", A: "-", Ld: 7+, Cl: 7+, Wil: 7+, Int: 7+}

- id: zerker
  name: "'Zerker"
  aliases: [Zerker, Goliath Zerker, Goliath Brute]
  source:
    confidence: conflict
    doubts:
    - Our sources give Cl as 6+ (used here) and as 5+.
    - The skill sets and the place in the gang rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: goliath
    category: Brute
    credits: 210
    gang_fighter: No
    most: 1
    primary: [brawn, muscle]
    secondary: [combat, ferocity]
  profiles:
  - stats: {M: 4", WS: 3+, BS: 6+, S: 6, T: 5, W: 3, I: 5+, A: 3, Ld: 7+, Cl: 6+, Wil: 8+, Int: 10+}

- id: sumpkroc
  name: Sumpkroc
  aliases: [Goliath Exotic Beast, Goliath pet]
  source:
    confidence: conflict
    doubts:
    - Our sources give Cl as 6+ (used here) and as 68+.
    - Our sources give the cost as 120 credits (used here) and as 130.
    - The cost, skill sets and limits rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: goliath
    category: Exotic Beast
    credits: 120
    gang_fighter: No
    most: 1
    primary: [brawn]
    secondary: [ferocity]
  profiles:
  - stats: {M: 4", WS: 3+, BS: "-", S: 4, T: 4, W: 2, I: 6+, A: 2, Ld: 8+, Cl: 6+, Wil: 7+, Int: 11+}
