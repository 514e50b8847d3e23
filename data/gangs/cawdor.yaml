format: 1
title: Cawdor
order: 10
defaults:
  kind: fighter
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: two-sources
    doubts: [The skill sets and the place in the gang rest on one source.]
entries:
- id: cawdor
  name: Cawdor
  kind: gang
  aliases: [House Cawdor, Cawdor gang, Redemptionists]
  source: {confidence: one-source, doubts: [], missing: [The gang's special rules and vehicles.]}
  summary: "A House gang led by a [[{leaders:or}]], with the [[{skill_set}]] skill set."
  text:
  - "Its fighters: [[{fighters:and}]]."
  - "When you found it, keep to the [[standard-composition|standard limits]], and buy from the [[{equipment}]]."
  values:
    leaders: [word-keeper, redemptor-priest]
    fighters: [word-keeper, firebrand, cawdor-brethren, way-brethren, bonepicker, cawdor-road-preacher, redemptor-priest, redemptionist-deacon, redemptionist-brethren, zealot, redemptionist-road-preacher, stig-shambler, sheen-bird, cherub-servitor]
    skill_set: piety
    equipment: cawdor-equipment
    limits: [gang-fighters]

- id: word-keeper
  name: Word-Keeper
  aliases: [Cawdor Leader]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: cawdor
    category: Leader
    credits: 100
    gang_fighter: No
    group_activation: 2
    primary: [brawn, combat, leadership-skills]
    secondary: [ferocity, piety, shooting]
  profiles:
  - stats: {M: 5", WS: 3+, BS: 4+, S: 3, T: 3, W: 2, I: 4+, A: 2, Ld: 4+, Cl: 6+, Wil: 5+, Int: 6+}

- id: firebrand
  name: Firebrand
  aliases: [Cawdor Champion]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: cawdor
    category: Champion
    credits: 90
    gang_fighter: No
    group_activation: 1
    primary: [brawn, combat]
    secondary: [agility, ferocity, leadership-skills, piety]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 3+, S: 3, T: 3, W: 2, I: 4+, A: 2, Ld: 5+, Cl: 6+, Wil: 7+, Int: 6+}

- id: cawdor-brethren
  name: Cawdor Brethren
  aliases: [Cawdor Ganger]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  text: Only a [[specialist]] can use these skill sets.
  values:
    gang: cawdor
    category: Ganger
    credits: 45
    gang_fighter: Yes
    options: {specialist: 0}
    primary: [combat, ferocity]
    secondary: [agility, brawn]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 4+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 7+, Cl: 7+, Wil: 7+, Int: 7+}

- id: way-brethren
  name: Way-Brethren
  aliases: [Cawdor Prospect]
  source: {confidence: one-source, doubts: []}
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: cawdor
    category: Prospect
    credits: 80
    gang_fighter: Yes
    primary: [ferocity]
    secondary: [agility, combat]
  profiles:
  - stats: {M: 6", WS: 4+, BS: 5+, S: 3, T: 3, W: 1, I: 3+, A: 1, Ld: 8+, Cl: 7+, Wil: 8+, Int: 9+}

- id: bonepicker
  name: Bonepicker
  aliases: [Cawdor Juve]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: cawdor
    category: Juve
    credits: 20
    gang_fighter: Yes
    primary: [ferocity]
    secondary: [agility, combat]
  profiles:
  - stats: {M: 6", WS: 5+, BS: 5+, S: 3, T: 3, W: 1, I: 3+, A: 1, Ld: 8+, Cl: 8+, Wil: 8+, Int: 9+}

- id: cawdor-road-preacher
  name: Cawdor Road Preacher
  aliases: [Cawdor Crew]
  source: {confidence: one-source, doubts: []}
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: cawdor
    category: Crew
    credits: 30
    gang_fighter: Yes
    primary: [driving, ferocity, shooting]
    secondary: [leadership-skills, savant]
  profiles:
  - stats: {M: "-", WS: "-", BS: 4+, S: "-", T: "-", W: "-", I: "-", A: "-", Ld: 7+, Cl: 7+, Wil: 7+, Int: 7+}

- id: redemptor-priest
  name: Redemptor Priest
  aliases: [Cawdor Leader]
  source:
    confidence: conflict
    doubts:
    - Our sources give Ld as 5+ (used here) and as 4+.
    - Our sources give Wil as 4+ (used here) and as 5+.
    - Our sources give Int as 7+ (used here) and as 6+.
    - The skill sets and the place in the gang rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: cawdor
    category: Leader
    credits: 100
    gang_fighter: No
    group_activation: 2
    primary: [combat, leadership-skills, piety]
    secondary: [brawn, ferocity, shooting]
  profiles:
  - stats: {M: 5", WS: 3+, BS: 4+, S: 3, T: 3, W: 2, I: 4+, A: 2, Ld: 5+, Cl: 6+, Wil: 4+, Int: 7+}

- id: redemptionist-deacon
  name: Redemptionist Deacon
  aliases: [Cawdor Champion]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: cawdor
    category: Champion
    credits: 90
    gang_fighter: No
    group_activation: 1
    primary: [brawn, combat, piety]
    secondary: [agility, ferocity, leadership-skills]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 3+, S: 3, T: 3, W: 2, I: 4+, A: 2, Ld: 6+, Cl: 6+, Wil: 5+, Int: 7+}

- id: redemptionist-brethren
  name: Redemptionist Brethren
  aliases: [Cawdor Ganger]
  source:
    confidence: conflict
    doubts:
    - Our sources give the cost as 45 credits (used here) and as 50.
    - The skill sets and the place in the gang rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  text: Only a [[specialist]] can use these skill sets.
  values:
    gang: cawdor
    category: Ganger
    credits: 45
    gang_fighter: Yes
    options: {specialist: 0}
    primary: [combat, ferocity]
    secondary: [brawn, piety]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 4+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 8+, Cl: 6+, Wil: 6+, Int: 9+}

- id: zealot
  name: Zealot
  aliases: [Cawdor Juve]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: cawdor
    category: Juve
    credits: 40
    gang_fighter: Yes
    primary: [ferocity]
    secondary: [combat, piety]
  profiles:
  - stats: {M: 6", WS: 4+, BS: 5+, S: 3, T: 3, W: 1, I: 3+, A: 1, Ld: 8+, Cl: 7+, Wil: 8+, Int: 9+}

- id: redemptionist-road-preacher
  name: Redemptionist Road Preacher
  aliases: [Cawdor Crew]
  source: {confidence: one-source, doubts: []}
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: cawdor
    category: Crew
    credits: 35
    gang_fighter: Yes
    primary: [driving, ferocity]
    secondary: [leadership-skills, savant]
  profiles:
  - stats: {M: "-", WS: "-", BS: 4+, S: "-", T: "-", W: "-", I: "-", A: "-", Ld: 8+, Cl: 6+, Wil: 6+, Int: 7+}

- id: stig-shambler
  name: Stig-Shambler
  aliases: [Cawdor Brute]
  source:
    confidence: conflict
    doubts:
    - Our sources give the cost as 280 credits (used here) and as 240.
    - The skill sets and the place in the gang rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: cawdor
    category: Brute
    credits: 280
    gang_fighter: No
    most: 1
    primary: [brawn, shooting]
    secondary: [combat, cunning]
  profiles:
  - stats: {M: 4", WS: 4+, BS: 4+, S: 5, T: 4, W: 4, I: 4+, A: 2, Ld: 9+, Cl: 8+, Wil: 9+, Int: 8+}

- id: sheen-bird
  name: Sheen Bird
  aliases: [Cawdor Exotic Beast, Cawdor pet]
  source:
    doubts:
    - The cost, skill sets and limits rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: cawdor
    category: Exotic Beast
    credits: 90
    gang_fighter: No
    most: 2
    primary: [ferocity]
    secondary: [agility]
  profiles:
  - stats: {M: 6", WS: 4+, BS: 6+, S: 3, T: 2, W: 1, I: 3+, A: 2, Ld: 8+, Cl: 7+, Wil: 8+, Int: 9+}

- id: cherub-servitor
  name: Cherub-Servitor
  aliases: [Cawdor Exotic Beast, Cawdor pet]
  source:
    doubts:
    - The cost, skill sets and limits rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: cawdor
    category: Exotic Beast
    credits: 55
    gang_fighter: No
    most: 3
    primary: [cunning]
    secondary: [agility]
  profiles:
  - stats: {M: 5", WS: 5+, BS: 6+, S: 2, T: 2, W: 1, I: 3+, A: 1, Ld: 7+, Cl: 5+, Wil: 5+, Int: 9+}
