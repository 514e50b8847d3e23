format: 1
page: tools/battle
defaults:
  editions: [n18, n23]
entries:
# These procedures read the following values of a scenario, so one that gives them works here too.
#   battlefield        a list of terrains
#   attacker           a sentence; leave it out if the gangs have no roles
#   crews, tactics     by side (attacker, defender or each): any keys of `picks` below; a crew's `reinforcements` have `count` and `from`
#   crews_by_tiles     in place of `crews`: those for each number of tiles
#   underdog           `cards`, `per` and `measure`
#   scattered          the `name` and `count` (dice) of things to set out
#   setup_table        a table to roll on before the battle
#   outcomes           the ways that it can end, each with a `name`
#   rewards, damnation each has `to` and any keys of `units` below, with these:
#     when             the outcomes that earn it
#     each_gang        work it out for both gangs; a question may name the `{gang}`
#     check            a yes-or-no question; or
#     count            a question for how often it is earned; or
#     fighters         a question for how many fighters each roll for it
#     materials        Outlander materials, all earned; or `one_material`, a choice; or `material_table`
- id: battle-setup
  name: Battle set-up
  aliases: [set up a battle, roll a scenario, random mission, battle generator]
  editions: [n18, n23, n26]
  source:
    doubts:
    - Our sources do not say whether one roll for crew size serves both gangs. Each gang rolls here; if you share a roll, use the first.
  summary: Roll or pick a scenario, then its crews, tactics and battlefield. Track any Badzone events, and roll the rewards afterwards.
  values:
    sides:
      attacker: [Attacker]
      defender: [Defender]
      each: [First gang, Second gang]
    picks:
      whole_gang: chooses any number
      chosen: chooses {chosen}
      drawn: draws {drawn} at random
      drawn_vehicles: adds {crew.drawn_vehicles} random vehicle
      sentries: uses them as [[sentries]]
    terrains:
      Underhive: [Zone Mortalis, Sector Mechanicus]
      Standard: [Zone Mortalis, Sector Mechanicus, Ash Wastes]
  steps:
  - if: edition == 'n26' and not scenario
    then:
    - repeat: entry('scenario-generator').tables
      as: part
      do:
      - {roll: result, table: "{part}"}
      - {set: {title: entry(part).name}}
      - {say: "[[{result.link}]]", label: "{title}"}
    - {say: Our sources give only these names. The rulebook has their rules and rewards.}
    else:
    # The campaign and the scenario
    - ask: campaign
      prompt: Which campaign?
      from: ids('scenario-table') + ['none']
      default: "'dominion'"
      options:
        dominion: Dominion
        uprising-scenario: Uprising
        law-and-misrule: Law and Misrule
        outlander: Outlander
        ash-wastes-near: "Ash Wastes: Near Wastes"
        ash-wastes-deep: "Ash Wastes: Deep Wastes"
        ash-wastes-wild: "Ash Wastes: Wild Wastes"
        none: No campaign
    - {if: campaign != 'none', set: {table: entry(campaign)}}
    - {if: table.phases, ask: phase, prompt: "Which phase?", from: table.phases}
    - if: table and not scenario
      ask: method
      prompt: How is the scenario decided?
      options: {roll: Roll on the table, pick: Pick one}
    - {if: method == 'roll', roll: result, table: "{campaign}"}
    - set:
        offered: result.scenarios or result.by_phase[phase]
        question: result.text if result and not offered else 'Which scenario?'
    - ask: scenario
      prompt: "{question}"
      from: offered or ids('scenario')
      options: {settlement-raid-core: Settlement Raid (core book), settlement-raid-outcast: Settlement Raid (Outcast)}
    - {set: {played: entry(scenario)}}
    - {say: "**[[{scenario}]]**", label: Scenario}
    - {if: result, say: "Rolled {result.total} on [[{result.link}|{table.name}]].", label: Scenario}
    - {if: played.attacker, set: {attacker: result.attacker or played.attacker}}
    - {if: attacker, say: "{attacker}", label: Attacker}
    - {if: attacker and table.attacker and not offered, say: "In this campaign: {table.attacker}", label: Attacker}

    # Crews
    - {if: played.crews_by_tiles, ask: tiles, prompt: "How many tiles?", from: played.crews_by_tiles}
    - repeat: played.crews or played.crews_by_tiles[tiles]
      key: side
      as: crew
      do:
      - {set: {fixed: no}}
      - repeat: sides[side]
        as: gang
        do:
        - if: not fixed
          then:
          - {set: {chosen: crew.chosen, drawn: crew.drawn}}
          - {if: chosen, roll: chosen, dice: "{crew.chosen}", label: "{gang}: models to choose"}
          - {if: drawn, roll: drawn, dice: "{crew.drawn}", label: "{gang}: models to draw"}
          # A size that needed no dice is the same for both gangs, and is said once.
          - set:
              fixed: chosen == crew.chosen and drawn == crew.drawn
              who: "'Each gang' if fixed and side == 'each' else gang"
              picked: "[picks[pick] for pick in picks if crew[pick]]"
          - {say: "{who} {picked:and}.", label: Crews}
      - {set: {who: "'Each gang' if side == 'each' else gang"}}
      - if: crew.reinforcements
        say: "{who} is [[reinforcements|reinforced]] by {crew.reinforcements.count} each End phase from {crew.reinforcements.from}."
        label: Crews

    # Tactics
    - repeat: played.tactics
      key: side
      as: hand
      do:
      - set:
          chosen: hand.chosen
          drawn: hand.drawn
          who: "'Each gang' if side == 'each' else sides[side][0]"
          picked: "[picks[pick] for pick in picks if hand[pick]]"
      - if: hand.timing
        then: [{say: "{who} {picked:and} {hand.timing}.", label: Tactics}]
        else: [{say: "{who} {picked:and}.", label: Tactics}]
    - if: played.underdog
      then:
      - {set: {underdog: played.underdog, measure: underdog.measure or 'gang rating or crew cost (our sources do not say which)'}}
      - {say: "[[gang-tactics|Underdog]] draws {underdog.cards} more per {underdog.per} credits behind in {measure}.", label: Tactics}

    # The battlefield
    - ask: terrain
      prompt: Which battlefield?
      from: "[one for group in played.battlefield or ['Standard'] for one in terrains[group] or [group]]"
    - {say: "[[battlefield-setup|{terrain}]].", label: Battlefield}
    - if: terrain == 'Zone Mortalis' and entry('battlefield-setup').barricades
      then:
      - {set: {barricades: entry('battlefield-setup').barricades}}
      - {roll: barricades, dice: "{barricades}", label: Barricades}
      - {say: "[[barricades]]: {barricades}.", label: Battlefield}
    - if: played.scattered
      then:
      - {roll: scattered, dice: "{played.scattered.count}", label: "{played.scattered.name}"}
      - {say: "{played.scattered.name}: {scattered}.", label: Battlefield}
    - if: played.setup_table
      then:
      - {roll: objective, table: "{played.setup_table}"}
      - {say: "[[{objective.link}]]. {objective.text}", label: Objective}
    - ask: extras
      prompt: Any optional rules?
      # Pitch Black is rolled for only in the underhive, and only in the 2023 rules.
      from: "['none', 'badzone'] + (['dark', 'both'] if edition != 'n18' and terrain != 'Ash Wastes' else [])"
      options: {none: None, badzone: Badzone, dark: Pitch Black, both: Badzone and Pitch Black}
    - if: extras in ['dark', 'both']
      then:
      - {roll: light, table: pitch-black}
      - {say: "[[{light.link}]]: {light.text}", label: Battlefield}

    # Uprising
    - if: campaign == 'uprising-scenario'
      then:
      - ask: holder
        prompt: Which side holds Ascendancy?
        from: entry('ascendancy').effects
        default: "'Chaos' if phase == 'Damnation' else 'Order'"
      - {set: {effects: "entry('ascendancy').effects[holder]"}}
      - {roll: effect, table: "{effects}"}
      - {say: "[[{effect.link}]]. {effect.text}", label: Uprising}
      - {if: attacker, say: "Add to the crews for [[pax-imperium]] (Order defending) and [[tear-it-all-down]] (Chaos attacking).", label: Uprising}
      - {if: phase == 'Damnation', say: "Feed each fighter [[meat]] before picking crews.", label: Uprising}

    # The battle, then its rewards
    - if: extras in ['badzone', 'both']
      then: [{run: badzone-tracker}]
      else:
      - ask: afterwards
        prompt: Ready to play. After the battle…
        options: {rewards: Roll the rewards, finish: Finish without them}
    - {if: afterwards != 'finish', run: scenario-rewards}

- id: badzone-tracker
  name: Badzone tracker
  aliases: [roll Badzone events, event tracker]
  source:
    doubts:
    - Our sources do not say when events are rolled. Here one is rolled for round 1, tested for discard as each round ends, and replaced at once.
    - In Zone Mortalis, an environment that cannot be used there is rolled again.
  summary: Roll a [[badzone-environment]], then follow its [[badzone-event|events]] round by round, with discards and repeats.
  steps:
  - {if: not terrain, ask: terrain, prompt: "Which battlefield?", from: "['Zone Mortalis', 'Sector Mechanicus']"}
  - set:
      events: entry('badzone-event')
      barred: "[entry(row).id for row in entry('badzone-environment').rows if terrain in ['Zone Mortalis', 'Badzone Delta-7'] and not entry(row).zone_mortalis]"
      round: 1
      ended: yes
  - while: progress != 'over'
    do:
    - if: not environment
      then:
      - {roll: place, table: badzone-environment, reroll: barred}
      - {set: {environment_id: place.see or place.link, environment: entry(environment_id)}}
      - {say: "From round {round}: **[[{environment_id}]]**", label: Badzone}
    - if: ended
      then:
      - {roll: rolled, table: badzone-event, label: "Event for round {round}"}
      - {set: {drawn_event: rolled.see or rolled.link}}
      - if: drawn_event == event
        then:
        - {set: {event: "events.repeat.odd if rolled.dice[0] % 2 else events.repeat.even", current: entry(event)}}
        - {say: "Round {round}: {rolled.name} again, so **[[{event}]]** (discard {current.discard})", label: Badzone}
        else:
        - {set: {event: drawn_event, current: rolled}}
        - {say: "Round {round}: **[[{event}]]** (discard {current.discard})", label: Badzone}
      - {set: {age: 0, ended: no, environment: "no if event == 'hive-quake' else environment"}}
    - if: environment
      then:
      - ask: progress
        prompt: "Round {round}: {current.name}"
        options: {next: End this round, over: The battle is over}
        default: "'over'"
      - if: progress == 'next'
        then:
        - {add: {age: 1, round: 1}}
        - {set: {ended: current.discard == 'automatic' or age >= events.max_rounds}}
        - if: not ended
          then:
          - {roll: discard, dice: "{events.discard_dice}", label: "Discard {current.name} on {current.discard}"}
          - {set: {ended: discard >= current.discard}}

- id: scenario-rewards
  name: Scenario rewards
  aliases: [roll rewards, battle rewards, receive rewards]
  source:
    doubts:
    - Where a reward is earned several times, each is rolled separately.
    - In an Ancient Manufactorum, a scenario that pays no credits counts as having no reward roll.
  summary: Say how a battle went, and roll its scenario's credits, XP, reputation and campaign rewards.
  values:
    most: 30
    units: {credits: credits, xp: XP, reputation: reputation, meat: Meat, scavenging: Scavenging roll}
  steps:
  - if: not played
    then:
    - ask: scenario
      prompt: Which scenario did you play?
      from: ids('scenario')
      options: {settlement-raid-core: Settlement Raid (core book), settlement-raid-outcast: Settlement Raid (Outcast)}
    - {set: {played: entry(scenario)}}
    - {say: "**[[{scenario}]]**", label: Scenario}
    - if: played.damnation
      ask: phase
      prompt: Was it in the Damnation phase of an Uprising campaign?
      options: {other: "No", Damnation: "Yes"}
    - if: "'Outlander' in played.campaigns"
      ask: phase
      prompt: Was it in an Outlander campaign?
      options: {other: "No", Development: "Yes, Development phase", Expansion: "Yes, Expansion phase"}
  - {if: played.outcomes, ask: outcome, prompt: "How did it end?", from: played.outcomes}
  - set:
      damned: phase == 'Damnation' and played.damnation
      factor: entry('outlander').materials_factor[phase] if phase in ['Development', 'Expansion'] else 0
      listed: "[played.rewards[key] for key in played.rewards]"
      earned: "listed + [damned[key] for key in damned or []]"
      tries: environment.reward_rolls or 1
  - {if: factor > 1, say: "Materials are multiplied by {factor} in this phase.", label: Rewards}
  - {if: tries > 1, say: "[[{environment_id}]]: each roll is the best of {tries}.", label: Rewards}
  - repeat: "[reward for reward in earned if not reward.when or outcome in reward.when]"
    as: reward
    do:
    - {set: {paid: "[unit for unit in units if reward[unit] and not (damned and unit == 'credits')]"}}
    - repeat: "([] if not paid else ['First gang', 'Second gang'] if reward.each_gang else [''])"
      as: gang
      do:
      - {set: {who: gang or reward.to, times: 1, fighters: 1, due: no, counts: no, gains: no}}
      - {if: reward.check, ask: happened, prompt: "{reward.check}"}
      - {if: reward.count, ask: times, prompt: "{reward.count}", max: most}
      - {if: reward.fighters, ask: fighters, prompt: "{reward.fighters}", max: most}
      - if: times and fighters and (happened or not reward.check)
        then:
        # What is due: each unit's dice, and how often they are rolled.
        - repeat: paid
          as: unit
          do: [{set: {"due.{unit}": "reward[unit]", "counts.{unit}": times}}]
        - repeat: reward.materials if factor else []
          key: unit
          as: amount
          do: [{set: {"due.{unit}": amount, "counts.{unit}": times}}]
        - repeat: times if factor and (reward.one_material or reward.material_table) else 0
          as: nth
          do:
          - if: reward.one_material
            then:
            - {ask: unit, prompt: "{who}: which material? ({nth} of {times})", from: reward.one_material}
            - {set: {"due.{unit}": "reward.one_material[unit]"}}
            else:
            - {roll: found, table: "{reward.material_table}", label: "{who}: material {nth} of {times}"}
            - {set: {unit: found.material, "due.{unit}": found.amount}}
          - {add: {"counts.{unit}": 1}}

        - repeat: due
          key: unit
          as: dice
          do:
          - {set: {totals: "[]", unit_name: "units[unit] or unit"}}
          - repeat: fighters
            do:
            - if: tries == 1
              then: [{roll: total, dice: "{dice}", times: "counts[unit]", label: "{who}: {unit_name}"}]
              else:
              - {set: {total: 0}}
              - repeat: counts[unit]
                do:
                - {set: {rolls: "[]"}}
                - repeat: tries
                  as: nth
                  do:
                  - {roll: amount, dice: "{dice}", label: "{who}: {unit_name}, try {nth} of {tries}"}
                  - {add: {rolls: "[amount]"}}
                - {add: {total: max(rolls)}}
            - {add: {totals: "[total if unit in units else total * factor]"}}
          # The keys of `gains` are the phrases that the line lists.
          - {set: {"gains.{totals} {unit_name}": yes}}
        - if: reward.count
          then: [{say: "{who} (×{times}): **{gains:and}**", label: Rewards}]
          else: [{say: "{who}: **{gains:and}**", label: Rewards}]
  - if: environment.credits and not any(reward.credits for reward in listed)
    then:
    - {roll: amount, dice: "{environment.credits}", label: "{environment.name}: the winner's credits"}
    - {say: "Winner, if there is one: **{amount} credits**.", label: Rewards}
  - if: phase == 'Damnation' and not damned
    say: Our sources give this scenario no rewards for the Damnation phase, so these are its usual ones.
    label: Rewards
  - {if: effect, say: "Also apply [[{effect.link}]] and each gang's [[allegiance]].", label: Rewards}
  - {say: "Add [[standard-xp|the usual XP]], then go on with the [[post-battle-sequence]].", label: Rewards}
