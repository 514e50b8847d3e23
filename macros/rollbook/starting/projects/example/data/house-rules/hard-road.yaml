# yaml-language-server: $schema=../../rollbook.schema.json
format: 1
title: Hard road

# Readers switch a set on or off. The text and the dice change together.
sets:
  hard-road: {name: Hard road}

entries:
- name: Short of oil
  sets: [hard-road]
  summary: Couriers set out with less oil.
  changes:
    lantern-oil: {values: {flasks: 2}}
