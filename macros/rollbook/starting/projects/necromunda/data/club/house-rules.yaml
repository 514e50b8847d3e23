# yaml-language-server: $schema=../../rollbook.schema.json
format: 1
title: Our house rules

# Readers switch a set on or off. While it is off, they see and roll the official rules.
sets:
  club: {name: Our club}

entries:

# An example that replaces one row of a table. An entry's id ends the address that its Copy link gives.
- name: Second chance
  sets: [club]
  summary: An example house rule. The worst injury result no longer kills.
  editions: [n18, n23]
  changes:
    fighter-lasting-injury:
      rows:
        66:
          name: Left for Dead
          text: Goes into [[recovery]].
          # The Injuries tool reads this.
          values: {recovery: true}
