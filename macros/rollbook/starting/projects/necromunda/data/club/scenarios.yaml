# yaml-language-server: $schema=../../rollbook.schema.json
format: 1
title: Our scenarios
entries:

# Copy this entry for each scenario of your own.
- name: Hold the Lift
  kind: scenario
  summary: An example club scenario, not an official one. Both gangs fight for the only working lift.
  # Numbers stand here, and reach the text by their names in braces.
  values:
    crews: {each: {chosen: 6}}
    rounds: 5
    rewards:
      winner: {for: Winner, credits: 2D6x10}
      loser: {for: Loser, credits: D3x10}
  details:
    Battlefield: Mark a lift in the centre.
    Crews: Each gang chooses {crews.each.chosen}.
    Victory: Have more fighters in the lift after round {rounds}, not counting any who are [[seriously-injured]].
    Rewards: The winner takes {rewards.winner.credits} credits, and the loser {rewards.loser.credits}.
