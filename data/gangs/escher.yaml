format: 1
title: Escher
order: 14
defaults:
  kind: fighter
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: two-sources
    doubts: [The skill sets and the place in the gang rest on one source.]
entries:
- id: escher
  name: Escher
  kind: gang
  aliases: [House Escher, Escher gang]
  source: {confidence: one-source, doubts: [], missing: [The gang's special rules and vehicles.]}
  summary: "A House gang led by a [[{leaders:or}]], with the [[{skill_set}]] skill set."
  text:
  - "Its fighters: [[{fighters:and}]]."
  - "When you found it, keep to the [[standard-composition|standard limits]], and buy from the [[{equipment}]]."
  values:
    leaders: [gang-queen]
    fighters: [gang-queen, gang-matriarch, death-maiden, sister, wyld-runner, little-sister, helion, khimerix, phyrr-cat, phelynx]
    skill_set: finesse
    equipment: escher-equipment
    limits: [gang-fighters, escher-cutter]

- id: gang-queen
  name: Gang Queen
  aliases: [Escher Queen, Escher Leader]
  source:
    confidence: conflict
    doubts:
    - One source lists this fighter as a Leader (used here), another as a Champion.
    - The skill sets and the place in the gang rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: escher
    category: Leader
    credits: 125
    gang_fighter: No
    group_activation: 2
    primary: [agility, combat, leadership-skills]
    secondary: [cunning, ferocity, finesse]
  profiles:
  - stats: {M: 5", WS: 3+, BS: 3+, S: 3, T: 3, W: 2, I: 2+, A: 3, Ld: 5+, Cl: 5+, Wil: 6+, Int: 7+}

- id: gang-matriarch
  name: Gang Matriarch
  aliases: [Matriarch, Escher Champion]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: escher
    category: Champion
    credits: 100
    gang_fighter: No
    group_activation: 1
    primary: [agility, combat]
    secondary: [cunning, ferocity, finesse, leadership-skills]
  profiles:
  - stats: {M: 5", WS: 3+, BS: 3+, S: 3, T: 3, W: 2, I: 2+, A: 2, Ld: 6+, Cl: 6+, Wil: 6+, Int: 6+}

- id: death-maiden
  name: Death-Maiden
  aliases: [Escher Champion]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: escher
    category: Champion
    credits: 115
    gang_fighter: No
    primary: [agility, finesse]
    secondary: [combat, ferocity]
  profiles:
  - stats: {M: 6", WS: 2+, BS: 3+, S: 3, T: 4, W: 2, I: 2+, A: 3, Ld: 8+, Cl: 4+, Wil: 7+, Int: 7+}

- id: sister
  name: Sister
  aliases: [Escher Ganger]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  text: Only a [[specialist]] can use these skill sets.
  values:
    gang: escher
    category: Ganger
    credits: 50
    gang_fighter: Yes
    options: {specialist: 0}
    primary: [agility, combat]
    secondary: [cunning, ferocity]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 4+, S: 3, T: 3, W: 1, I: 3+, A: 1, Ld: 7+, Cl: 7+, Wil: 7+, Int: 7+}

- id: wyld-runner
  name: Wyld Runner
  aliases: [Escher Prospect]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: escher
    category: Prospect
    credits: 45
    gang_fighter: Yes
    primary: [agility]
    secondary: [combat, cunning]
  profiles:
  - stats: {M: 6", WS: 4+, BS: 4+, S: 2, T: 3, W: 1, I: 3+, A: 1, Ld: 9+, Cl: 7+, Wil: 9+, Int: 9+}

- id: little-sister
  name: Little Sister
  aliases: [Escher Juve]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: escher
    category: Juve
    credits: 20
    gang_fighter: Yes
    primary: [agility]
    secondary: [combat, cunning]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 5+, S: 3, T: 3, W: 1, I: 3+, A: 1, Ld: 8+, Cl: 8+, Wil: 8+, Int: 8+}

- id: helion
  name: Helion
  aliases: [Escher Crew]
  source: {confidence: one-source, doubts: [], missing: [Whether a Helion counts as a Gang Fighter.]}
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: escher
    category: Crew
    credits: 50
    primary: [driving, savant]
    secondary: [leadership-skills, shooting]
  profiles:
  - stats: {M: "-", WS: "-", BS: 4+, S: "-", T: "-", W: "-", I: "-", A: "-", Ld: 7+, Cl: 7+, Wil: 7+, Int: 7+}

- id: khimerix
  name: Khimerix
  aliases: [Escher Brute]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: escher
    category: Brute
    credits: 220
    gang_fighter: No
    most: 1
    primary: [ferocity]
    secondary: [agility, combat]
  profiles:
  - stats: {M: 6", WS: 4+, BS: 4+, S: 4, T: 5, W: 3, I: 3+, A: 3, Ld: 8+, Cl: 7+, Wil: 7+, Int: 8+}

- id: phyrr-cat
  name: Phyrr Cat
  aliases: [Escher Exotic Beast, Escher pet]
  source:
    confidence: conflict
    doubts:
    - Our sources give I as 2+ (used here) and as 5+.
    - Our sources give Cl as 8+ (used here) and as 7+.
    - Our sources give Int as 8+ (used here) and as 7+.
    - The cost, skill sets and limits rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: escher
    category: Exotic Beast
    credits: 120
    gang_fighter: No
    most: 2
    primary: [agility]
    secondary: [cunning]
  profiles:
  - stats: {M: 7", WS: 3+, BS: "-", S: 3, T: 3, W: 1, I: 2+, A: 2, Ld: 7+, Cl: 8+, Wil: 7+, Int: 8+}

- id: phelynx
  name: Phelynx
  aliases: [Escher Exotic Beast, Escher pet]
  source:
    doubts:
    - The cost, skill sets and limits rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: escher
    category: Exotic Beast
    credits: 50
    gang_fighter: No
    most: 3
    primary: [combat]
    secondary: [ferocity]
  profiles:
  - stats: {M: 6", WS: 4+, BS: "-", S: 3, T: 3, W: 1, I: 3+, A: 2, Ld: 10+, Cl: 7+, Wil: 9+, Int: 11+}
