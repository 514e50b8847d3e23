format: 1
title: Scenario rewards
order: 20
defaults:
  editions: [n18, n23]
entries:
# This reads the following values of a scenario, so any scenario that gives them works here.
#   outcomes           the ways that it can end, each with a `name`
#   rewards, damnation each has `to` and any keys of `units` below, with these:
#     when             the outcomes that earn it
#     each_gang        work it out for both gangs; a question may name the `{gang}`
#     check            a yes-or-no question; or
#     count            a question for how often it is earned; or
#     fighters         a question for how many fighters each roll for it
#     limit            the scenario's value that caps that answer
#     materials        Outlander materials, all earned; or `one_material`, a choice; or `material_table`
- id: scenario-rewards
  name: Scenario rewards
  aliases: [roll rewards, battle rewards, receive rewards]
  source:
    doubts:
    - Where a reward is earned several times, each is rolled separately.
    - Outlander materials are paid on top of the credits. Our sources do not say whether they replace them.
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
      - {if: reward.count, ask: times, prompt: "{reward.count}", max: "played[reward.limit] or most"}
      - {if: reward.fighters, ask: fighters, prompt: "{reward.fighters}", max: "played[reward.limit] or most"}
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
