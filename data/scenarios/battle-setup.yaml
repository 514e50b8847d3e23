format: 1
page: tools/battle
entries:
# This reads the following values of a scenario, so any scenario that gives them works here. See also rewards.yaml.
#   battlefield        a list of terrains
#   attacker           a sentence; leave it out if the gangs have no roles
#   crews, tactics     by side (attacker, defender or each): any keys of `picks` below; a crew's `reinforcements` have `count` and `from`
#   crews_by_tiles     in place of `crews`: those for each number of tiles
#   underdog           `cards`, `per` and `measure`
#   scattered          the `name` and `count` (dice) of things to set out
#   setup_table        a table to roll on before the battle
- id: battle-setup
  name: Battle set-up
  aliases: [set up a battle, roll a scenario, random mission, battle generator, pick a scenario, random scenario]
  editions: [n18, n23, n26]
  source:
    doubts:
    - Our sources do not say whether one roll for crew size serves both gangs. Each gang rolls here; if you share a roll, use the first.
  summary: Roll a scenario, its set-up and events, then its rewards.
  values:
    first_campaigns: [dominion, uprising-scenario, law-and-misrule, outlander, ash-wastes-near, ash-wastes-deep, ash-wastes-wild]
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
      from: first_campaigns + ids('scenario-table') + ['none']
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
    - {set: {offered: "result.scenarios or result.by_phase[phase]"}}
    - ask: scenario
      prompt: Which scenario?
      from: offered or ids('scenario')
      options: {settlement-raid-core: Settlement Raid (core book), settlement-raid-outcast: Settlement Raid (Outcast)}
    - {set: {played: entry(scenario)}}
    - if: result
      then: [{say: "**[[{scenario}]]** ([[{result.link}|rolled {result.total}]])", label: Scenario}]
      else: [{say: "**[[{scenario}]]**", label: Scenario}]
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
      - {say: "[[{effect.link}]] applies.", label: Uprising}
      - {if: attacker, say: "[[pax-imperium|Order defenders]] and [[tear-it-all-down|Chaos attackers]] get larger crews.", label: Uprising}
      - {if: phase == 'Damnation', say: "First feed each fighter [[meat]].", label: Uprising}

    # The battle, then its rewards
    - if: extras in ['badzone', 'both']
      then: [{run: badzone-tracker}]
      else:
      - ask: afterwards
        prompt: Ready to play. After the battle…
        options: {rewards: Roll rewards, finish: No rewards}
        default: "'finish'"
    - if: afterwards != 'finish'
      then:
      - {clear: [Attacker, Crews, Tactics, Battlefield, Objective, Badzone, Event]}
      - {run: scenario-rewards}
