format: 1
title: Van Saar
order: 20
defaults:
  kind: fighter
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: two-sources
    doubts: [The skill sets and the place in the gang rest on one source.]
entries:
- id: van-saar
  name: Van Saar
  kind: gang
  aliases: [House Van Saar, Van Saar gang]
  source: {confidence: one-source, doubts: [], missing: [The gang's special rules and vehicles.]}
  summary: "A House gang led by a [[{leaders:or}]], with the [[{skill_set}]] skill set."
  text:
  - "Its fighters: [[{fighters:and}]]."
  - "When you found it, keep to the [[standard-composition|standard limits]], and buy from the [[{equipment}]]."
  values:
    leaders: [prime]
    fighters: [prime, augmek, archeotek, tek, neotek, subtek, teknika, arachni-rig-servo-suit, ash-wastes-arachni-rig, cyberachnid]
    skill_set: tech
    equipment: van-saar-equipment
    limits: [gang-fighters]

- id: prime
  name: Prime
  aliases: [Van Saar Leader]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: van-saar
    category: Leader
    credits: 130
    gang_fighter: No
    group_activation: 2
    primary: [leadership-skills, savant, shooting]
    secondary: [agility, cunning, tech]
  profiles:
  - stats: {M: 4", WS: 4+, BS: 2+, S: 3, T: 3, W: 2, I: 5+, A: 2, Ld: 4+, Cl: 5+, Wil: 5+, Int: 4+}

- id: augmek
  name: Augmek
  aliases: [Van Saar Champion]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: van-saar
    category: Champion
    credits: 110
    gang_fighter: No
    group_activation: 1
    primary: [savant, shooting]
    secondary: [combat, cunning, leadership-skills, tech]
  profiles:
  - stats: {M: 4", WS: 4+, BS: 2+, S: 3, T: 3, W: 2, I: 4+, A: 1, Ld: 5+, Cl: 6+, Wil: 6+, Int: 5+}

- id: archeotek
  name: Archeotek
  aliases: [Van Saar Champion]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: van-saar
    category: Champion
    credits: 125
    gang_fighter: No
    primary: [savant, tech]
    secondary: [cunning, shooting]
  profiles:
  - stats: {M: 4", WS: 4+, BS: 2+, S: 3, T: 3, W: 2, I: 5+, A: 2, Ld: 4+, Cl: 6+, Wil: 6+, Int: 5+}

- id: tek
  name: Tek
  aliases: [Van Saar Ganger]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  text: Only a [[specialist]] can use these skill sets.
  values:
    gang: van-saar
    category: Ganger
    credits: 65
    gang_fighter: Yes
    options: {specialist: 0}
    primary: [savant, shooting]
    secondary: [combat, cunning]
  profiles:
  - stats: {M: 4", WS: 4+, BS: 3+, S: 3, T: 3, W: 1, I: 5+, A: 1, Ld: 6+, Cl: 7+, Wil: 7+, Int: 6+}

- id: neotek
  name: Neotek
  aliases: [Van Saar Prospect]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: van-saar
    category: Prospect
    credits: 70
    gang_fighter: Yes
    primary: [agility]
    secondary: [savant, shooting]
  profiles:
  - stats: {M: 5", WS: 5+, BS: 4+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 9+, Cl: 8+, Wil: 9+, Int: 7+}

- id: subtek
  name: Subtek
  aliases: [Van Saar Juve]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: van-saar
    category: Juve
    credits: 35
    gang_fighter: Yes
    primary: [agility]
    secondary: [savant, shooting]
  profiles:
  - stats: {M: 5", WS: 5+, BS: 4+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 9+, Cl: 8+, Wil: 9+, Int: 7+}

- id: teknika
  name: Teknika
  aliases: [Van Saar Crew]
  source: {confidence: one-source, doubts: []}
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: van-saar
    category: Crew
    credits: 45
    gang_fighter: Yes
    primary: [driving, shooting]
    secondary: [leadership-skills, savant]
  profiles:
  - stats: {M: "-", WS: "-", BS: 3+, S: "-", T: "-", W: "-", I: "-", A: "-", Ld: 6+, Cl: 7+, Wil: 7+, Int: 6+}

- id: arachni-rig-servo-suit
  name: Arachni-Rig Servo-Suit
  aliases: [Arachni-rig, Van Saar Brute]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: van-saar
    category: Brute
    credits: 240
    gang_fighter: No
    most: 1
    primary: [shooting]
    secondary: [brawn, ferocity]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 4+, S: 5, T: 4, W: 3, I: 4+, A: 4, Ld: 5+, Cl: 5+, Wil: 8+, Int: 6+}

- id: ash-wastes-arachni-rig
  name: Ash Wastes Arachni-Rig
  aliases: [Van Saar Brute]
  source: {confidence: one-source, doubts: []}
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: van-saar
    category: Brute
    credits: 360
    gang_fighter: No
    most: 2
    primary: [shooting]
    secondary: [brawn, ferocity]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 4+, S: 5, T: 4, W: 3, I: 4+, A: 2, Ld: 5+, Cl: 5+, Wil: 8+, Int: 5+}

- id: cyberachnid
  name: Cyberachnid
  aliases: [Van Saar Exotic Beast, Van Saar pet]
  source:
    doubts:
    - The cost, skill sets and limits rest on one source.
    missing:
    - The most that may be taken, which varies by owner.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: van-saar
    category: Exotic Beast
    credits: 75
    gang_fighter: No
    primary: [cunning]
    secondary: [agility]
  profiles:
  - stats: {M: 6", WS: 4+, BS: 5+, S: 2, T: 2, W: 1, I: 2+, A: 1, Ld: 7+, Cl: 8+, Wil: 8+, Int: 8+}
