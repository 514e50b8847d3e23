format: 1
site:
  edition: n23
  footer: >-
    An unofficial fan reference, not endorsed by Games Workshop, who own Necromunda.
    It lists mechanics only: you need the books to play.
editions:
  n18: {name: 2018–2022 rules, short: N18}
  n23: {name: 2023 core rules, short: N23}
  n26: {name: 2026 edition, short: N26}
sets:
  a-and-a: {name: A&A, summary: "A fan rule set. Only part of it is known here, and what its name stands for is not."}
  necrodamus: {name: Necrodamus, summary: A fan rule set. Only part of it is known here.}
  goonhammer:
    name: Goonhammer
    summary: Goonhammer's scenario table for the Uprising campaign.
    url: https://www.goonhammer.com/necromunday-all-the-missions-a-better-way/
  community: {name: Community, summary: Fan rules that carry no set's name.}
books:
  n18-rules: {name: Rulebooks of 2018–2022}
  core-2023: {name: Core Rulebook (2023)}
  n26-rules: {name: 2026 rulebook}
  rulebook-2018: {name: Necromunda Rulebook (2018)}
  ash-wastes-rulebook: {name: Ash Wastes Rulebook}
  book-of-judgement: {name: The Book of Judgement}
  book-of-peril: {name: The Book of Peril}
  book-of-the-outcast: {name: Book of the Outcast}
  house-of-faith: {name: House of Faith}
  apocrypha-2024: {name: Apocrypha Necromunda (2024)}
sections:
  tools: Tools
  rules: Core rules
  combat: Combat
  aftermath: After the battle
  battlefield: Battlefield
  scenarios: Scenarios
  campaigns: Campaigns
  gangs: Gangs
  armoury: Armoury
  skills: Skills and powers
  house-rules: House rules
  about: About
