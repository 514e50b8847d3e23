format: 1
title: Orlock
order: 18
defaults:
  kind: fighter
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: two-sources
    doubts: [The skill sets and the place in the gang rest on one source.]
entries:
- id: orlock
  name: Orlock
  kind: gang
  aliases: [House Orlock, Orlock gang]
  source: {confidence: one-source, doubts: [], missing: [The gang's special rules and vehicles.]}
  summary: "A House gang led by a [[{leaders:or}]], with the [[{skill_set}]] skill set."
  text:
  - "Its fighters: [[{fighters:and}]]."
  - "When you found it, keep to the [[standard-composition|standard limits]], and buy from the [[{equipment}]]."
  values:
    leaders: [road-captain]
    fighters: [road-captain, road-sergeant, arms-master, gunner, wrecker, greenhorn, iron-rider, servitor, cyber-mastiff]
    skill_set: bravado
    equipment: orlock-equipment
    limits: [gang-fighters]

- id: road-captain
  name: Road Captain
  aliases: [Orlock Leader]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: orlock
    category: Leader
    credits: 105
    gang_fighter: No
    group_activation: 2
    primary: [ferocity, leadership-skills, savant]
    secondary: [bravado, brawn, shooting]
  profiles:
  - stats: {M: 5", WS: 3+, BS: 3+, S: 3, T: 3, W: 3, I: 4+, A: 2, Ld: 4+, Cl: 5+, Wil: 5+, Int: 5+}

- id: road-sergeant
  name: Road Sergeant
  aliases: [Orlock Champion]
  source:
    doubts:
    - The skill sets and the place in the gang rest on one source.
    - Our source gives the Road Sergeant and the Arms Master identical skill sets, which may be a copying error.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: orlock
    category: Champion
    credits: 80
    gang_fighter: No
    group_activation: 1
    primary: [bravado, ferocity]
    secondary: [brawn, leadership-skills, savant]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 3+, S: 3, T: 3, W: 2, I: 4+, A: 2, Ld: 5+, Cl: 6+, Wil: 6+, Int: 6+}

- id: arms-master
  name: Arms Master
  aliases: [Orlock Champion]
  source:
    doubts:
    - The skill sets and the place in the gang rest on one source.
    - Our source gives the Road Sergeant and the Arms Master identical skill sets, which may be a copying error.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: orlock
    category: Champion
    credits: 95
    gang_fighter: No
    group_activation: 1
    primary: [bravado, ferocity]
    secondary: [brawn, leadership-skills, savant]
  profiles:
  - stats: {M: 5", WS: 3+, BS: 3+, S: 3, T: 3, W: 2, I: 4+, A: 2, Ld: 5+, Cl: 6+, Wil: 6+, Int: 6+}

- id: gunner
  name: Gunner
  aliases: [Orlock Ganger]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  text: Only a [[specialist]] can use these skill sets.
  values:
    gang: orlock
    category: Ganger
    credits: 45
    gang_fighter: Yes
    options: {specialist: 0}
    primary: [brawn, ferocity]
    secondary: [combat, shooting]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 4+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 6+, Cl: 7+, Wil: 7+, Int: 7+}

- id: wrecker
  name: Wrecker
  aliases: [Orlock Prospect]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: orlock
    category: Prospect
    credits: 55
    gang_fighter: Yes
    primary: [shooting]
    secondary: [combat, savant]
  profiles:
  - stats: {M: 6", WS: 5+, BS: 4+, S: 3, T: 3, W: 1, I: 3+, A: 1, Ld: 9+, Cl: 8+, Wil: 8+, Int: 8+}

- id: greenhorn
  name: Greenhorn
  aliases: [Orlock Juve]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: orlock
    category: Juve
    credits: 35
    gang_fighter: Yes
    primary: [ferocity]
    secondary: [agility, brawn]
  profiles:
  - stats: {M: 6", WS: 5+, BS: 5+, S: 3, T: 3, W: 1, I: 3+, A: 1, Ld: 7+, Cl: 8+, Wil: 8+, Int: 8+}

- id: iron-rider
  name: Iron Rider
  aliases: [Orlock Crew]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: orlock
    category: Crew
    credits: 35
    gang_fighter: Yes
    primary: [driving, shooting]
    secondary: [savant]
  profiles:
  - stats: {M: "-", WS: "-", BS: 4+, S: "-", T: "-", W: "-", I: "-", A: "-", Ld: 6+, Cl: 6+, Wil: 7+, Int: 7+}

- id: servitor
  name: Servitor
  aliases: [Orlock Brute]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: orlock
    category: Brute
    credits: 230
    gang_fighter: No
    most: 1
    primary: [shooting]
    secondary: [brawn, combat]
  profiles:
  - stats: {M: 4", WS: 5+, BS: 4+, S: 5, T: 5, W: 3, I: 5+, A: 2, Ld: 7+, Cl: 5+, Wil: 9+, Int: 8+}

- id: cyber-mastiff
  name: Cyber-Mastiff
  aliases: [dog, Orlock Exotic Beast, Orlock pet]
  source:
    doubts:
    - The cost, skill sets and limits rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: orlock
    category: Exotic Beast
    credits: 100
    gang_fighter: No
    most: 3
    primary: [combat]
    secondary: [ferocity]
  profiles:
  - stats: {M: 5", WS: 3+, BS: "-", S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 7+, Cl: 6+, Wil: 8+, Int: 8+}
