format: 1
title: Types of action
order: 45
defaults:
  editions: [n23]
  source: {book: core-2023, confidence: two-sources}
entries:
- id: action-types
  name: Types of action
  aliases: [action types, action economy]
  summary: A model has {actions} actions to spend in each [[activation|activation]]. An action is [[simple-action|Simple]], [[basic-action|Basic]], [[double-action|Double]] or [[free-action|Free]].
  text: See [[fighter-actions]], [[fighter-terrain-actions]] and [[vehicle-actions]].
  values: {actions: 2}
- id: action-types
  name: Types of action
  editions: [n26]
  aliases: [action types, action economy]
  source:
    book: n26-rules
    confidence: one-source
    missing: [How many actions a model has.]
  summary: An action is [[single-action|Single]] or [[double-action|Double]].
  text: See [[fighter-actions]].
- id: simple-action
  name: Simple action
  summary: Costs {cost} action, and can be repeated in the same activation.
  values: {cost: 1}
- id: basic-action
  name: Basic action
  summary: Costs {cost} action, and cannot be repeated in the same activation.
  values: {cost: 1}
- id: double-action
  name: Double action
  summary: Costs {cost} actions.
  values: {cost: 2}
- id: free-action
  name: Free action
  summary: Costs no action, and cannot be repeated in the same activation.
- id: single-action
  name: Single action
  editions: [n26]
  source:
    book: n26-rules
    confidence: one-source
    missing: [Whether a Single action can be repeated.]
  summary: One of the two [[action-types|types of action]] in the 2026 edition.
