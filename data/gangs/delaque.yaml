format: 1
title: Delaque
order: 12
defaults:
  kind: fighter
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: two-sources
    doubts: [The skill sets and the place in the gang rest on one source.]
entries:
- id: delaque
  name: Delaque
  kind: gang
  aliases: [House Delaque, Delaque gang]
  source: {confidence: one-source, doubts: [], missing: [The gang's special rules and vehicles.]}
  summary: "A House gang led by a [[{leaders:or}]], with the [[{skill_set}]] skill set."
  text:
  - "Its fighters: [[{fighters:and}]]."
  - "When you found it, keep to the [[standard-composition|standard limits]], and buy from the [[{equipment}]]."
  values:
    leaders: [master-of-shadow]
    fighters: [master-of-shadow, phantom, nacht-ghul, ghost, psy-gheist, shadow, wraith, spyker, piscean-spektor, cephalopod-spekter, psychoteric-wyrm]
    skill_set: obfuscation
    equipment: delaque-equipment
    limits: [gang-fighters]

- id: master-of-shadow
  name: Master of Shadow
  aliases: [Delaque Leader]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: delaque
    category: Leader
    credits: 100
    gang_fighter: No
    group_activation: 2
    options: {psyker: 30}
    primary: [agility, cunning, leadership-skills]
    secondary: [obfuscation, savant, shooting]
  profiles:
  - stats: {M: 5", WS: 3+, BS: 3+, S: 3, T: 3, W: 2, I: 3+, A: 2, Ld: 6+, Cl: 6+, Wil: 5+, Int: 6+}

- id: phantom
  name: Phantom
  aliases: [Delaque Champion]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: delaque
    category: Champion
    credits: 85
    gang_fighter: No
    group_activation: 1
    options: {psyker: 30}
    primary: [cunning, obfuscation, savant]
    secondary: [agility, leadership-skills, shooting]
  profiles:
  - stats: {M: 5", WS: 3+, BS: 3+, S: 3, T: 3, W: 2, I: 4+, A: 2, Ld: 7+, Cl: 6+, Wil: 6+, Int: 6+}

- id: nacht-ghul
  name: Nacht-Ghul
  aliases: [Delaque Champion]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: delaque
    category: Champion
    credits: 110
    gang_fighter: No
    group_activation: 1
    options: {psyker: 30}
    primary: [agility, cunning]
    secondary: [leadership-skills, obfuscation, shooting]
  profiles:
  - stats: {M: 6", WS: 2+, BS: 3+, S: 4, T: 3, W: 2, I: 2+, A: 2, Ld: 7+, Cl: 6+, Wil: 6+, Int: 7+}

- id: ghost
  name: Ghost
  aliases: [Delaque Ganger]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  text: Only a [[specialist]] can use these skill sets.
  values:
    gang: delaque
    category: Ganger
    credits: 40
    gang_fighter: Yes
    options: {specialist: 0}
    primary: [cunning, savant]
    secondary: [agility, combat]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 4+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 7+, Cl: 6+, Wil: 7+, Int: 7+}

- id: psy-gheist
  name: Psy-Gheist
  aliases: [Delaque Prospect]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: delaque
    category: Prospect
    credits: 60
    gang_fighter: Yes
    primary: [cunning]
    secondary: [agility, savant]
  profiles:
  - stats: {M: 6", WS: 4+, BS: 5+, S: 3, T: 3, W: 1, I: 3+, A: 1, Ld: 9+, Cl: 7+, Wil: 8+, Int: 8+}

- id: shadow
  name: Shadow
  aliases: [Delaque Juve]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: delaque
    category: Juve
    credits: 25
    gang_fighter: Yes
    primary: [cunning]
    secondary: [agility, savant]
  profiles:
  - stats: {M: 6", WS: 5+, BS: 5+, S: 3, T: 3, W: 1, I: 3+, A: 1, Ld: 9+, Cl: 7+, Wil: 8+, Int: 8+}

- id: wraith
  name: Wraith
  aliases: [Delaque Crew]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: delaque
    category: Crew
    credits: 35
    gang_fighter: Yes
    primary: [driving, shooting]
    secondary: [leadership-skills, savant]
  profiles:
  - stats: {M: "-", WS: "-", BS: 4+, S: "-", T: "-", W: "-", I: "-", A: "-", Ld: 7+, Cl: 6+, Wil: 7+, Int: 7+}

- id: spyker
  name: Spyker
  aliases: [Delaque Brute]
  editions: [n18]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: delaque
    category: Brute
    credits: 190
    gang_fighter: No
    most: 1
    primary: [savant]
    secondary: [agility, cunning]
  profiles:
  - stats: {M: 6", WS: 6+, BS: 6+, S: 3, T: 4, W: 4, I: 3+, A: 1, Ld: 5+, Cl: 5+, Wil: 4+, Int: 6+}

- id: piscean-spektor
  name: Piscean Spektor
  aliases: [Delaque Brute]
  source: {confidence: one-source, doubts: []}
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: delaque
    category: Brute
    credits: 205
    gang_fighter: No
    most: 2
    primary: [ferocity]
    secondary: [brawn, combat]
  profiles:
  - stats: {M: 5", WS: 3+, BS: 5+, S: 4, T: 4, W: 3, I: 3+, A: 4, Ld: 7+, Cl: 6+, Wil: 6+, Int: 8+}

- id: cephalopod-spekter
  name: Cephalopod Spekter
  aliases: [Cephalopod Spektor, Delaque Exotic Beast, Delaque pet]
  source:
    confidence: conflict
    doubts:
    - Our sources give Wil as 8+ (used here) and as 6+.
    - The cost, skill sets and limits rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: delaque
    category: Exotic Beast
    credits: 100
    gang_fighter: No
    most: 3
    primary: [cunning]
    secondary: [agility]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 5+, S: 3, T: 3, W: 1, I: 3+, A: 1, Ld: 7+, Cl: 5+, Wil: 8+, Int: 4+}

- id: psychoteric-wyrm
  name: Psychoteric Wyrm
  aliases: [Delaque Exotic Beast, Delaque pet]
  source:
    doubts:
    - The cost, skill sets and limits rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: delaque
    category: Exotic Beast
    credits: 70
    gang_fighter: No
    most: 2
    primary: [cunning]
    secondary: [agility]
  profiles:
  - stats: {M: 6", WS: 4+, BS: 6+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 8+, Cl: 5+, Wil: 6+, Int: 8+}
