format: 1
title: Palanite Enforcers
order: 24
defaults:
  kind: fighter
  editions: [n18, n23]
  source:
    book: n18-rules
    confidence: two-sources
    doubts: [The skill sets and the place in the gang rest on one source.]
entries:
- id: palanite-enforcers
  name: Palanite Enforcers
  kind: gang
  aliases: [Enforcers, Palanites]
  source: {confidence: one-source, doubts: [], missing: [The gang's starting kit and vehicles.]}
  summary: "A gang led by a [[{leaders:or}]], with the [[{skill_set}]] skill set. They serve as Palanites, or as [[subjugator|Subjugators]] with their own equipment."
  text:
  - "Its fighters: [[{fighters:and}]]."
  - "When you found it, keep to the [[standard-composition|standard limits]], with [[enforcer-composition|its own rules]] for who it must include, and buy from the [[{equipment}]]."
  - In a Dominion campaign, see [[enforcers-in-dominion]].
  values:
    leaders: [captain]
    fighters: [captain, sergeant, patrolman, rookie, palanite-ranger, sanctioner-automata, hardcase-cyber-mastiff]
    skill_set: palanite-drill
    equipment: palanite-enforcers-equipment
    limits: [enforcer-composition]

- id: enforcer-composition
  name: Enforcer composition
  kind: rule
  source: {confidence: one-source, doubts: []}
  summary: Enforcers start with at least {matching_patrolmen} Patrolmen of their Captain's type, Palanite or Subjugator.
  text:
  - They need at least as many Gangers and Crew as Leaders and Champions. Hangers-on, Brutes and Rookies are not counted. This replaces the [[gang-fighters|Gang Fighter limit]].
  - A [[rookie]] cannot be hired. The gang gets {free_rookies} free for each fighter who dies or retires.
  values:
    matching_patrolmen: 2
    free_rookies: 1
    checks:
      ratio:
        let:
          ranks: count(m for m in members if m.category in ["Ganger", "Crew"])
          officers: count(m for m in members if m.category in ["Leader", "Champion"])
        need: ranks >= officers
        say: Leaders and Champions ({officers}) may not outnumber Gangers and Crew ({ranks}).
      patrolmen:
        each: member.category == "Leader"
        let:
          type: '"Subjugator" if member.taken.subjugator else "Palanite"'
          matching: count(m for m in members if m.category == "Ganger" and m.taken.subjugator == member.taken.subjugator)
        need: matching >= matching_patrolmen
        say: A {type} Captain needs {matching_patrolmen} {type} Patrolmen; the gang has {matching}.
      rookies:
        each: yes
        need: member.id != "rookie"
        say: A Rookie joins only to replace a fighter who has died or retired.

- id: subjugator
  name: Subjugator
  kind: rule
  aliases: [Subjugator upgrade, Palanite Subjugator]
  source: {confidence: one-source, doubts: [], missing: [The kit that comes with the upgrade.]}
  summary: A [[captain]], [[sergeant]] or [[patrolman]] may pay extra to be a Subjugator, but only when hired.
  text: A Subjugator buys the Subjugator items on the [[palanite-enforcers-equipment]] in place of the Palanite ones.

- id: captain
  name: Captain
  aliases: [Enforcer Leader]
  source:
    doubts:
    - The skill sets and the place in the gang rest on one source.
    missing:
    - The size of their group activations.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: palanite-enforcers
    category: Leader
    credits: 140
    options: {subjugator: 10}
    primary: [brawn, palanite-drill, shooting]
    secondary: [ferocity, leadership-skills]
  profiles:
  - stats: {M: 5", WS: 3+, BS: 4+, S: 3, T: 3, W: 2, I: 4+, A: 2, Ld: 4+, Cl: 6+, Wil: 5+, Int: 6+}

- id: sergeant
  name: Sergeant
  aliases: [Enforcer Champion]
  source:
    doubts:
    - The skill sets and the place in the gang rest on one source.
    missing:
    - The size of their group activations.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: palanite-enforcers
    category: Champion
    credits: 100
    options: {subjugator: 10}
    primary: [cunning, palanite-drill, shooting]
    secondary: [brawn, ferocity, leadership-skills]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 4+, S: 3, T: 3, W: 2, I: 4+, A: 1, Ld: 5+, Cl: 6+, Wil: 6+, Int: 7+}

- id: patrolman
  name: Patrolman
  aliases: [Enforcer Ganger]
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  text: Only a [[specialist]] can use these skill sets.
  values:
    gang: palanite-enforcers
    category: Ganger
    credits: 70
    options: {specialist: 0, subjugator: 10}
    primary: [palanite-drill, shooting]
    secondary: [brawn, ferocity]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 4+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 7+, Cl: 7+, Wil: 7+, Int: 7+}

- id: rookie
  name: Rookie
  aliases: [Enforcer Juve]
  summary: "[[{gang}]] {category}, who cannot be hired and joins free as a replacement. Primary skills: [[{primary}]]."
  values:
    gang: palanite-enforcers
    category: Juve
    credits: 0
    primary: [palanite-drill]
    secondary: [agility, shooting]
  profiles:
  - stats: {M: 5", WS: 5+, BS: 5+, S: 3, T: 3, W: 1, I: 4+, A: 1, Ld: 8+, Cl: 8+, Wil: 8+, Int: 8+}

- id: palanite-ranger
  name: Palanite Ranger
  aliases: [Enforcer Crew]
  source: {confidence: one-source, doubts: []}
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: palanite-enforcers
    category: Crew
    credits: 30
    primary: [driving, savant]
    secondary: [leadership-skills, shooting]
  profiles:
  - stats: {M: "-", WS: "-", BS: 4+, S: "-", T: "-", W: "-", I: "-", A: "-", Ld: 7+, Cl: 7+, Wil: 7+, Int: 7+}

- id: sanctioner-automata
  name: Sanctioner Automata
  aliases: [Enforcer Brute]
  source: {confidence: one-source, doubts: []}
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: palanite-enforcers
    category: Brute
    credits: 205
    gang_fighter: No
    most: 2
    primary: [ferocity]
    secondary: [combat]
  profiles:
  - stats: {M: 5", WS: 4+, BS: 4+, S: 4, T: 5, W: 3, I: 5+, A: 2, Ld: 8+, Cl: 7+, Wil: 6+, Int: 9+}

- id: hardcase-cyber-mastiff
  name: Hardcase Cyber-Mastiff
  aliases: [Enforcer Exotic Beast, Enforcer pet]
  source:
    doubts:
    - The cost, skill sets and limits rest on one source.
  summary: "[[{gang}]] {category}, {credits} credits. Primary skills: [[{primary}]]."
  values:
    gang: palanite-enforcers
    category: Exotic Beast
    credits: 130
    gang_fighter: No
    most: 2
    primary: [combat]
    secondary: [ferocity]
  profiles:
  - stats: {M: 5", WS: 3+, BS: "-", S: 3, T: 4, W: 1, I: 4+, A: 2, Ld: 8+, Cl: 6+, Wil: 7+, Int: 8+}
