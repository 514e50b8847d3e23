format: 1
title: How skills are grouped
order: 1
kinds:
  skill:
    name: Skill
    plural: Skills
    details: {Set: "[[{set}]]"}
  skill-set: {name: Skill set, plural: Skill sets}
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
missing:
- Skill sets published after 2024.
- A second independent source for what each skill does.
- The order in which multipliers and bonuses apply when skills and weapon traits combine.
- What the skills of gang sets other than Savagery do.
entries:
- id: universal-skills
  name: Universal skills
  aliases: [skill sets, skill tables, random skill, crew skills]
  former_ids: [skills, universal-skill-effects]
  source: {confidence: two-sources, doubts: [The sets open to crews rest on one source.]}
  summary: "The skill sets that gangs share: [[{sets:and}]]."
  text:
  - For a random skill, roll a D6 on the set's table. Re-roll a skill that the fighter already has.
  - Each fighter type has its own primary and secondary sets, shown on its card.
  - The sets for vehicle crews are [[{crew_sets:and}]].
  values:
    sets: [agility, brawn, combat, cunning, driving, ferocity, leadership-skills, savant, shooting]
    crew_sets: [driving, leadership-skills, savant, shooting]

- id: universal-skills
  name: Universal skills
  aliases: [skill sets, skill tables, random skill]
  editions: [n26]
  source: {book: n26-rules, missing: [What each skill does in this edition.]}
  summary: "The skill sets of the 2026 edition: [[{sets:and}]]."
  text:
  - For a random skill, roll a D6 on the set's table.
  - Several skills sit in a different set than before. Our sources give only their names, so an effect shown here is an earlier edition's.
  values:
    sets: [agility, brawn, combat, cunning, savant, shooting]

- id: gang-skills
  name: Gang skills
  aliases: [house skills, gang-specific skills]
  editions: [n18, n23]
  source: {book: n18-rules, confidence: two-sources}
  summary: Skill sets that each belong to one gang. Our sources give the effects of [[savagery]], and only the names of the rest.
  values:
    sets:
      piety: {gang: cawdor}
      obfuscation: {gang: delaque}
      finesse: {gang: escher}
      muscle: {gang: goliath}
      bravado: {gang: orlock}
      tech: {gang: van-saar}
      palanite-drill: {gang: palanite-enforcers}
      savagery: {gang: corpse-grinder-cult}
      wastelands: {unlisted_gang: Ash Waste Nomads}
      wisdom-of-the-ancients: {unlisted_gang: Ironhead Squat Prospectors}
  grids:
  - {from: sets, columns: {Set: "[[{key}]]", Gang: ["[[{gang}]]", "{unlisted_gang}"]}}
