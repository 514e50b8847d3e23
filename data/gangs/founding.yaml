format: 1
title: Founding a gang
order: 1
books:
  sump-city-sinking: {name: "Apocrypha Necromunda: Sump City Sinking"}
kinds:
  gang: {name: Gang, plural: Gangs}
  equipment-list: {name: Equipment list, plural: Equipment lists}
  fighter:
    name: Fighter
    plural: Fighters
    details:
      Secondary skills: "[[{secondary}]]"
      Starting skills: "[[{skills}]]"
      Special rules: "[[{rules}]]"
      Comes with: "[[{wargear}]]"
      Gang Fighter: "{gang_fighter}"
      Group activation: "{group_activation} ([[group-activation|rule]])"
      Limit: Up to {most}
      Psyker: "+{options.psyker} credits to be a [[psyker|psyker]]"
      Subjugator: "+{options.subjugator} credits to be a [[subjugator]]"
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: one-source}
missing:
- Any cap on a House gang's Champions, and any smallest or largest gang size. None was seen.
- A second source for fighters' skill sets, for the limits on a gang, and for every list price.
- Vehicles, mounts, weapon accessories and most wargear, with their prices.
- Who may take each Exotic Beast, and any options for them.
- The Trading Post prices that the gangs' lists give for after founding.
- Changes to gangs and their lists published after 2024.
entries:
- id: gang-creation
  name: Founding a gang
  aliases: [gang creation, starting credits, starting budget, create a gang, new gang, list building, starting a gang, building a gang]
  summary: A campaign gang starts with {credits} credits for fighters and their equipment. What is left goes to the stash.
  text:
  - The Arbitrator may set another budget, and may add a [[vehicle-allowance]].
  - For a one-off skirmish, {skirmish_credits} credits is advised. What is left is lost, and the Trading Post is open only if the players agree.
  - "The categories of fighter are {categories:and}. The gang must keep to the [[standard-composition|standard limits]]."
  - A veteran from an old gang may join for their full value, and keeps everything.
  - The [Founding check](/tools/founding.md) adds up a gang and tests it against these limits.
  values:
    credits: 1000
    skirmish_credits: 1250–2000
    categories: [Leader, Champion, Prospect, Ganger, Juve, Crew]
    roster:
      words: {group: gang, member: fighter, currency: credits}
      limits: [standard-composition, fighter-maximums, hangers-on-and-brutes, specialist, weapon-slots, vehicle-equipment]
      kit: wargear
      allowance: vehicle-allowance
      unlisted_members:
        hanger-on: {name: Hanger-on, category: Hanger-on}
        hired-gun: {name: Hired Gun, category: Hired Gun}
      unlisted_items:
        wargear: {name: Wargear or armour}
        weapon: {name: Weapon, slots: 1}
        large-weapon: {name: Two-slot weapon, slots: 2}
        grenade: {name: Grenade, section: grenades}
        mount: {name: Mount, section: mounts}
        vehicle: {name: Vehicle, section: vehicles}

- id: vehicle-allowance
  name: Vehicle allowance
  aliases: [Ash Wastes budget]
  source: {missing: [Whether it pays for the personal equipment of crews and mounted fighters. The Founding check assumes so.]}
  summary: In a campaign with vehicles, a new gang gets {credits} more credits, only for mounts, mounted fighters, crews and vehicles.
  text: The main budget may add to it. Any of the allowance that is not spent is lost.
  values:
    credits: 400
    covers: member.category == "Crew" or any(i.section in ["mounts", "vehicles"] for i in member.items)

- id: standard-composition
  name: Limits on a gang
  aliases: [gang composition, gang limits, how many Champions, Champion limit]
  summary: A gang has exactly {leaders} Leader, and at least as many [[gang-fighters]] as other models.
  text:
  - Our sources show no cap on a House gang's Champions beyond that, and no smallest or largest gang.
  - See also [[{related:and}]].
  - A gang that breaks a limit during a campaign must retire or recruit fighters after the battle to put it right.
  values:
    leaders: 1
    related: [fighter-maximums, hangers-on-and-brutes, specialist, weapon-slots]
    checks:
      leaders:
        let: {hired: count(m for m in members if m.category == "Leader")}
        need: hired == leaders
        say: The gang needs exactly {leaders} Leader; it has {hired}.

- id: gang-fighters
  name: Gang Fighters
  aliases: [Gang Fighter (X), ganger ratio]
  source:
    doubts: [One version of this rule leaves Brutes out of the count (used here); another names only Hangers-on and Hired Guns.]
    missing: [Whether Exotic Beasts are counted., Whether an Escher Helion is a Gang Fighter.]
  summary: A gang needs at least as many Gang Fighters as all its other models together. Each fighter's card says whether they are one.
  text:
  - A {uncounted:or} is not counted on either side.
  - The [[enforcer-composition|Enforcers]] and the [[corpse-grinder-composition|Corpse Grinder Cult]] have limits of their own.
  values:
    uncounted: [Hanger-on, Brute, Hired Gun]
    checks:
      ratio:
        let: &sides
          counted: "[m for m in members if m.category not in uncounted]"
          regulars: count(m for m in counted if m.gang_fighter)
          beasts: count(m for m in counted if m.category == "Exotic Beast")
          others: count(m for m in counted if m.gang_fighter == no) - beasts
          unstated: count(counted) - regulars - others - beasts
        need: regulars + unstated >= others
        say: Gang Fighters ({regulars}) must at least equal the other models ({others}).
      unsettled-ratio:
        let: *sides
        when: regulars + unstated >= others
        need: regulars >= others + beasts + unstated
        say: Whether the gang has enough Gang Fighters depends on how Exotic Beasts or Helions count, which our sources do not say.
        unsettled: yes

- id: fighter-maximums
  name: Fighter maximums
  aliases: [Exotic Beasts, pets]
  editions: [n18, n23]
  source:
    book: n18-rules
    missing: [Whether an Exotic Beast's limit is for each owner or for the whole gang.]
  summary: Some types of fighter, mostly Brutes and Exotic Beasts, are limited in number. The limit is on the fighter's card.
  values:
    checks:
      fighters:
        each: member.most and member.category != "Exotic Beast"
        need: member.copy <= member.most
        say: A gang may have up to {member.most} of this type.
      beasts:
        each: member.most and member.category == "Exotic Beast"
        need: member.copy <= member.most
        say: The limit is {member.most}, but our sources do not say whether that is for each owner or for the gang.
        unsettled: yes
      unstated:
        each: not member.most and member.category == "Exotic Beast"
        need: member.copy == 1
        say: The limit on this beast varies by owner, and our sources do not give it.
        unsettled: yes

- id: hangers-on-and-brutes
  name: Hangers-on and Brutes
  aliases: [Brute limit, hanger on, Brutes, Hangers-on, hire a Brute]
  source: {missing: [The Reputation that a new gang starts with.]}
  summary: Reputation sets how many Hangers-on and Brutes a gang may have in all, from {by_reputation.first.most} to {by_reputation.fifth.most}.
  values:
    by_reputation:
      first: {reputation: 1–4, most: 1}
      second: {reputation: 5–9, most: 2}
      third: {reputation: 10–14, most: 3}
      fourth: {reputation: 15–19, most: 4}
      fifth: {reputation: 20+, most: 5}
    checks:
      most:
        let: &hired {hired: 'count(m for m in members if m.category in ["Hanger-on", "Brute"])'}
        need: hired <= by_reputation.fifth.most
        say: No gang may have more than {by_reputation.fifth.most} Hangers-on and Brutes; this one has {hired}.
      reputation:
        let: *hired
        when: hired <= by_reputation.fifth.most
        need: hired <= by_reputation.first.most
        say: "{hired} Hangers-on and Brutes are too many at Reputation {by_reputation.first.reputation}. Our sources do not give a new gang's Reputation."
        unsettled: yes
  grids:
  - {from: by_reputation, columns: {Reputation: "{reputation}", Most allowed: "{most}"}}

- id: specialist
  name: Specialist
  aliases: [Ganger Specialist]
  editions: [n18, n23]
  source:
    book: n18-rules
    missing: [How many Specialists a new gang may have outside Goliath and Van Saar., Any charge for a founding Specialist. None was seen.]
  summary: A Ganger who can gain skills, and can buy the weapons that the gang's list keeps for Specialists.
  text:
  - A new [[{known_for:or}]] gang may have {at_founding} Specialist.
  - A Ganger can also become one on the [[ganger-advancement]] table.
  values:
    at_founding: 1
    known_for: [goliath, van-saar]
    checks:
      most:
        let: &specialists {specialists: count(m for m in members if m.taken.specialist)}
        when: group.id in known_for
        need: specialists <= at_founding
        say: A new gang may have {at_founding} Specialist; this one has {specialists}.
      unstated:
        let: *specialists
        when: group.id not in known_for
        need: specialists == 0
        say: Our sources do not say how many Specialists this gang may start with; it has {specialists}.
        unsettled: yes

- id: psyker
  name: Psyker upgrade
  editions: [n18, n23]
  source: {book: n18-rules, missing: [The powers that the upgrade gives.]}
  summary: A Delaque [[master-of-shadow]], [[phantom]] or [[nacht-ghul]] may pay extra to be a psyker. Our sources give only the price, which is on the fighter's card.
  text: For how powers are used, see [[wyrd-powers]].

- id: weapon-slots
  name: Weapon slots
  aliases: [weapon limit, three weapons, how many weapons]
  source: {missing: [Whether grenades fill a slot.]}
  summary: A fighter on foot may carry {on_foot} weapons, a [[mounted]] fighter {mounted}, and a crew {crew}. A weapon marked with an asterisk counts as {asterisk}.
  text:
  - A weapon may have {dagger_accessories} of the accessories that are marked with a dagger (†).
  - A crew's weapons gain the Arc (Front) trait.
  values:
    on_foot: 3
    mounted: 2
    crew: 2
    asterisk: 2
    dagger_accessories: 1
    checks:
      slots:
        each: member.category != "Brute"
        let: &slots
          riding: any(i.section == "mounts" for i in member.items)
          limit: crew if member.category == "Crew" else mounted if riding else on_foot
          grenades: count(i for i in member.items if i.section == "grenades")
          used: sum(i.slots or 0 for i in member.items if i.section != "grenades")
        need: used <= limit
        say: Weapons fill {used} slots; the limit is {limit}.
      unsettled-slots:
        each: member.category != "Brute"
        let: *slots
        when: used <= limit
        need: used + grenades <= limit
        say: Over the limit of {limit} weapons if grenades fill a slot, which our sources do not say.
        unsettled: yes

- id: vehicle-equipment
  name: Equipping crews and vehicles
  aliases: [hardpoints, vehicle upgrades]
  summary: Each crew has {vehicles} vehicle. A vehicle takes {per_hardpoint} weapon on each hardpoint, and any amount of wargear.
  text: Upgrades go in its {upgrade_slots:and} slots. To take one off, see [[upgrade-removal]].
  values:
    vehicles: 1
    per_hardpoint: 1
    upgrade_slots: [Body, Drive, Engine]
    checks:
      vehicles:
        each: member.category == "Crew"
        let: {owned: count(i for i in member.items if i.section == "vehicles")}
        need: owned == vehicles
        say: A crew needs {vehicles} vehicle; this one has {owned}. Vehicles are not listed here, so type its name and price.
