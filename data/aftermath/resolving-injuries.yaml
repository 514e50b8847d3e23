format: 1
title: Resolving injuries
order: 15
entries:
- id: resolve-injuries
  name: Resolve injuries
  aliases: [injury procedure, casualty, roll injuries]
  editions: [n23]
  source: {book: core-2023}
  summary: &summary Takes one fighter, crew or vehicle through every roll that follows an injury, and ends with what to write on its card.
  text: &text
  - It uses [[fighter-lasting-injury]], [[crew-lasting-injury]] or [[vehicle-lasting-damage]], and then, as needed, the [[corpse-grinder-mask-injury]], [[mutation]], [[capture]], [[medical-escort]] and [[negotiate-repairs]].
  - The [Injuries tool](/tools/injuries.md) does the same for a whole battle, and remembers each card.
  - "Our sources do not say in what order these come. We roll all the injuries, each with its mask save and then its mutation test; then the escape; then the Doc. A result from the Doc can be saved or mutate like any other."
  values:
    ask_about_cults: yes
    # What the Injuries tool remembers of a model.
    cards: &cards
      target_numbers: entry(who.limits).target_numbers
      types:
        kind: fighter
        model: "'crew' if type.category == 'Crew' else 'fighter'"
        group: entry(type.gang).name
      fields:
        injuries:
          name: Earlier results
          any_of: "[row for row in entry(who.table).rows if entry(row).stats or entry(row).lasting or entry(row).skill or entry(row).condition]"
        mutations:
          name: Mutations
          if: model == 'fighter'
          any_of: "[entry('mutation').by_injury[row] for row in entry('mutation').by_injury]"
        skills:
          name: Skills that an injury can give
          any_of: "[entry(row).skill for row in entry(who.table).rows if entry(row).skill]"
          from_type: "[skill for skill in type.skills]"
        mask:
          name: Corpse Grinder mask
          if: model == 'fighter'
          one_of: entry('masks').masks
          from_type: "[item for item in type.wargear if item in entry('masks').masks][0]"
        cost:
          name: Cost with upgrades
          if: model == 'vehicle'
      switches:
        can_mutate: Injuries can mutate
    models:
      fighter:
        name: Fighter
        table: fighter-lasting-injury
        limits: fighter-limits
        fates: [out, several, serious, webbed]
        stats: &fighter-stats [M, WS, BS, S, T, W, I, A, Ld, Cl, Wil, Int]
      crew: &crew
        name: Crew
        table: crew-lasting-injury
        limits: fighter-limits
        fates: [wrecked]
        stats: [BS, Ld, Cl, Wil, Int]
      vehicle:
        name: Vehicle
        table: vehicle-lasting-damage
        limits: vehicle-limits
        fates: [wrecked, repairs]
        stats: [M, Front, Side, Rear, HP, Hnd, Sv]
        crew: crew-lasting-injury
  steps: &steps
  # `card` is a remembered model: its stats, mask, skills, injuries and mutations. Without one, nothing earlier counts.
  - set: {remembered: card != None, before: card.stats, mask: card.mask}
  - {ask: model, prompt: "Who is it?", from: models}
  - set: {who: "models[model]", table: entry(who.table), bounds: entry(who.limits)}
  - ask: fate
    prompt: What happened?
    from: who.fates
    options:
      out: Out of Action
      several: Several Out of Action results
      serious: Seriously Injured at the end
      webbed: Out of Action while Webbed
      wrecked: Wrecked
      rolled-over: Wrecked and rolled over at once
      repairs: In for repairs

  # How many rolls.
  - set: {rolls: table.rolls or 1, queue: "[]", done: 0, repairs: "fate == 'repairs'"}
  - if: fate == 'several'
    then:
    - if: table.per != 'fighter'
      then:
      - {ask: results, prompt: "How many Out of Action results?", min: 2, max: 9}
      - set: {rolls: rolls * results}
    - {say: "{rolls}, at {table.rolls} per {table.per}.", label: Injury rolls}
  - {if: fate == 'rolled-over', set: {rolls: table.rolls_if_rolled_over}}
  - if: fate == 'serious'
    then:
    - {roll: wound, table: succumb}
    - {if: not wound.out_of_action, set: {rolls: 0}}
  - set: {first.table: "'webbed-out-of-action' if fate == 'webbed' else who.table", first.dice: "''"}
  - repeat: 0 if repairs else rolls
    do: [{add: {queue: "[first]"}}]

  # One table a pass: the injuries, then the escape, then the Doc.
  - while: not gone and (done < count(queue) or captured or critical)
    do:
    - if: done < count(queue)
      then:
      - set: {next: "queue[done]", done: done + 1}
      - roll: result
        table: "{next.table}"
        dice: "{next.dice}"
        reroll: next.reroll
        modifiers:
          rattle: count(card.injuries, 'vehicle-lasting-damage--persistent-rattle') if remembered or done > 1 else None
      else:
      - if: captured
        then:
        - {roll: result, table: capture, label: Escape, modifiers: {webbed: "fate == 'webbed'"}}
        - set: {captured: no}
        else:
        - set: {doc: "entry('medical-escort')", critical: critical - 1}
        - {roll: fee, dice: "{doc.cost}", label: The Doc's fee}
        - {ask: pay, prompt: "Take them to the Doc for {fee} credits? Untreated, they die.", default: yes}
        - if: pay
          then:
          - {roll: result, table: medical-escort}
          - add: {spent: "fee + (doc.bonus_cost or 0) * (result.modifiers['extra-payment'] or 0)"}
          else:
          - set: {result: None, gone: "'Dead.'"}

    # A result that can be gained only once.
    - if: result.repeat_as and (result.link in card.injuries or (result.skill and result.skill in card.skills))
      then:
      - {say: "[[{result.link}]] gives nothing new, so it has no effect.", label: Notes}
      - set: {result: None}

    - if: (mask or ask_about_cults) and model == 'fighter' and result.stats
      then:
      - if: result.link in entry('corpse-grinder-mask-injury').guards
        then:
        - if: not remembered and not mask
          ask: mask
          prompt: Do they wear a Corpse Grinder mask?
          from: "['none'] + entry('masks').masks"
          options: {none: No mask}
        - set: {guarded: "mask != 'none' and entry(mask).guards_head"}
        - if: guarded and entry('masks').covers != 'any direction'
          ask: guarded
          prompt: Was the attacker in their vision arc?
          default: yes
        - if: guarded
          then:
          - {roll: save, table: corpse-grinder-mask-injury}
          - {if: save.saved, set: {result: entry(save.becomes) or save}}

    - if: (can_mutate or ask_about_cults) and model == 'fighter' and result.stats
      then:
      - set: {rule: "entry('mutation')", mutation: "rule.by_injury[result.link]"}
      - if: mutation and can_mutate == None
        then:
        - if: rule.phase
          then: [{ask: can_mutate, prompt: "Is this the {rule.phase} phase of an Uprising campaign, when injuries can mutate?"}]
          else: [{ask: can_mutate, prompt: "Is this a {rule.gangs:or} gang, whose injuries can mutate?"}]
      - if: mutation and can_mutate
        then:
        - {roll: change, table: mutation, modifiers: {mutated: count(card.mutations) > 0 if remembered or gained else None}}
        - if: change.mutates
          then:
          - if: mutation in card.mutations
            ask: mutation
            prompt: They have [[{mutation}]] already. Which do they gain instead?
            from: "[rule.by_injury[row] for row in rule.by_injury if rule.by_injury[row] not in card.mutations]"
          - set: {result: None, result.stats: entry(mutation).stats}
          - add: {card.mutations: "[mutation] if mutation else []", gained: "[mutation] if mutation else []"}

    - if: result.ransom
      then:
      - {ask: pay, prompt: "Pay the ransom of {result.ransom} credits?", default: yes}
      - if: pay
        then: [{add: {spent: result.ransom}}, {set: {recovery: yes}}]
        else: [{set: {gone: "'Not ransomed.'"}}]

    # Apply the result. Multiplying by `sign` makes a higher number better, even for a target number.
    - repeat: result.repeat_stats if result.repeat_stats and result.link in card.injuries else result.stats
      key: stat
      as: steps
      do:
      - set: {sign: -1 if stat in bounds.target_numbers else 1, old: "card.stats[stat]", limit: "bounds.limits[stat].worst if steps < 0 else bounds.limits[stat].best"}
      - set: {room: "abs(steps) if old == None or limit == None else max(0, (limit - old) * sign * (-1 if steps < 0 else 1))"}
      - set: {moved: "max(-room, min(room, steps))"}
      - {if: old != None, set: {"card.stats.{stat}": old + sign * moved}}
      - add: {"changes.{stat}": moved, "ignored.{stat}": abs(steps - moved), "card.ignored.{stat}": moved - steps}
    - if: result.link and (result.stats or result.lasting or result.skill or result.condition)
      add: {card.injuries: "[result.link]", gained: "[result.link]"}
    - {if: result.skill and not result.against, add: {card.skills: "[result.skill]"}}
    - add: {xp_gained: result.xp, attacker_xp: result.attacker_xp, removals: result.removes}
    - set:
        recovery: recovery or result.recovery
        convalescence: convalescence or result.convalescence
        captive: captive or result.captive
    - {if: result.dead, set: {gone: "'Destroyed.' if model == 'vehicle' else 'Dead.'"}}
    - {if: result.blast, say: "{result.text}", label: On the battlefield}
    - {if: result.captured, set: {captured: yes}}
    - {if: result.critical, add: {critical: 1}}
    - if: not (result.captured or result.critical or result.in_repair)
      repeat: result.then
      as: further
      do:
      - {roll: times, dice: "{further.times}", label: Further rolls}
      - set: {further.table: who.table if further.table == models.fighter.table else further.table}
      - {repeat: times, do: [{add: {queue: "[further]"}}]}
    - {if: result.in_repair, set: {written_off: yes}}

  # Repairs. Each pass takes one result off the card and gives back what it took.
  - {if: written_off and not gone, ask: repairs, prompt: "It is In Repair. Repair it now?"}
  - if: repairs and remembered and not card.injuries
    then: [{set: {repairs: no}}, {say: This card has no damage to repair., label: Notes}]
  - if: repairs
    then:
    - set: {shop: "entry('negotiate-repairs')"}
    - if: shop.rows
      then:
      - {roll: deal, table: negotiate-repairs}
      - {if: card.cost == None, ask: cost, prompt: "What does the vehicle cost, with its upgrades?", min: 0, max: 9999}
      - set: {unit: shop.round_up_to or 1, price: "ceil((cost if card.cost == None else card.cost) * deal.percent / 100 / unit) * unit"}
      - add: {spent: price}
    - if: shop.credits_each and not remembered
      then:
      - {ask: bought, prompt: "How many Lasting Damage results are repaired?", min: 1, max: 9}
      - add: {spent: bought * shop.credits_each}
  - {if: removals and not remembered, say: Remove one Lasting Damage result., label: Cross off}
  - while: (repairs or removals) and card.injuries and mend != 'none' and not gone
    do:
    - if: mend != 'all' and (remembered or not repairs)
      ask: mend
      prompt: Which damage is removed?
      from: (['all'] + card.injuries + ['none']) if repairs else card.injuries
      options: {all: All of it, none: No more}
    - if: mend != 'none'
      then:
      - set: {fixed: "entry(mend if mend in card.injuries else card.injuries[0])"}
      - set: {card.injuries: "without(card.injuries, fixed.link)"}
      - if: fixed.link in gained
        then: [{set: {gained: "without(gained, fixed.link)"}}]
        else: [{say: "[[{fixed.link}]]", label: Cross off}]
      - if: removals
        then: [{add: {removals: -1}}]
        else: [{if: remembered, add: {spent: shop.credits_each}}]
      - repeat: fixed.stats
        key: stat
        as: steps
        do:
        - set: {spared: "min(-steps, card.ignored[stat] or 0)", moved: -steps - spared}
        - add: {"changes.{stat}": moved, "card.ignored.{stat}": -spared}
        - if: card.stats[stat] != None
          add: {"card.stats.{stat}": moved * (-1 if stat in bounds.target_numbers else 1)}
  - {if: deal.leaves, add: {card.injuries: "[deal.leaves]", gained: "[deal.leaves]"}}

  # The card.
  - if: card.mutations and not gone and card.stats.T != None and count(card.mutations) >= card.stats.T
    set: {gone: "'Becomes a [[mutation|Chaos Spawn]].'"}
  - if: gone
    then:
    - {say: "**{gone}** Remove from the roster.", label: Status}
    else:
    - set: {in_repair: "any(entry(row).in_repair for row in card.injuries)"}
    - {if: captive, say: "**Captured** by the enemy gang.", label: Status}
    - {if: in_repair, say: "**In Repair**", label: Status}
    - {if: recovery, say: "**[[recovery]]**", label: Status}
    - {if: convalescence, say: "**[[convalescence]]**", label: Status}
    - {if: not (captive or in_repair or recovery or convalescence), say: "**Available** for the next battle.", label: Status}
    - repeat: changes
      key: stat
      as: moved
      do:
      - set:
          plus: "'+' if stat in bounds.target_numbers else ''"
          old: before[stat]
          new: card.stats[stat]
          way: "'worse' if moved < 0 else 'better'"
          limit: bounds.limits[stat].worst if moved < 0 else bounds.limits[stat].best
          distance: abs(moved)
      - if: moved and old == None
        then:
        - if: limit == None
          then: [{say: "**{stat}** {way} by {distance}.", label: Profile}]
          else: [{say: "**{stat}** {way} by {distance}, to a limit of {limit}{plus}.", label: Profile}]
      - {if: moved and old != None, say: "**{stat} {new}{plus}**, was {old}{plus}.", label: Profile}
      - {if: "ignored[stat]", say: "{stat} stops at {new}{plus} because of the [[{who.limits}|limits]].", label: Profile}
    - repeat: gained
      as: item
      do:
      - set: {note: entry(item)}
      - if: note.link and not note.stats and not note.blast
        then: [{say: "[[{item}]]: {note.text}", label: Write down}]
        else: [{say: "[[{item}]]", label: Write down}]
    - {if: xp_gained, say: "+{xp_gained}", label: XP}
  - {if: spent, say: "{spent} credits.", label: Pay}
  - {if: attacker_xp, say: "+{attacker_xp} XP for the enemy fighter who did it.", label: Attacker}
  - if: card.mutations and gained and not gone and card.stats.T == None
    say: With as many [[mutation|mutations]] as their Toughness, they become a Chaos Spawn.
    label: Notes
  - {if: deal, say: "Our sources do not say how many results [[negotiate-repairs|one repair]] removes. Check the book.", label: Notes}
  - {if: who.crew and fate != 'repairs', say: "Roll for its crew too: [[{who.crew}]].", label: Notes}

- id: resolve-injuries
  name: Resolve injuries
  aliases: [injury procedure, casualty, roll injuries]
  editions: [n18]
  source: {book: n18-rules}
  summary: *summary
  text: *text
  values:
    ask_about_cults: yes
    cards: *cards
    models:
      fighter: {name: Fighter, table: fighter-lasting-injury, limits: fighter-limits, fates: [out, several, serious], stats: *fighter-stats}
      crew: *crew
      vehicle:
        name: Vehicle
        table: vehicle-lasting-damage
        limits: vehicle-limits
        fates: [wrecked, rolled-over, repairs]
        stats: [M, Front, Side, Rear, W, Hnd, Sv]
        crew: crew-lasting-injury
  steps: *steps

- id: resolve-injuries
  name: Resolve injuries
  aliases: [injury procedure, casualty, roll injuries]
  editions: [n26]
  source: {book: n26-rules}
  summary: *summary
  text:
  - It uses [[fighter-lasting-injury]] or [[vehicle-lasting-damage]], and then, as needed, [[capture]], [[medical-escort]] and [[negotiate-repairs]].
  - Our sources give no masks, mutations or crew table for this edition. They are borrowed from N23 only if you choose them.
  values:
    ask_about_cults: no
    cards: *cards
    models:
      fighter:
        name: Fighter
        table: fighter-lasting-injury
        limits: fighter-limits
        fates: [out, serious]
        stats: &n26-stats [M, WS, BS, S, T, W, I, A, Sv, Ld, Cl, Wil, Int]
      crew: *crew
      vehicle: {name: Vehicle, table: vehicle-lasting-damage, limits: fighter-limits, fates: [wrecked, repairs], stats: *n26-stats}
  steps: *steps
