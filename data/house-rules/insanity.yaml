format: 1
page: house-rules/rules
entries:
- id: insanity-always-tests
  name: Insanity always tests
  editions: [n18, n23]
  sets: [a-and-a]
  source: {confidence: one-source}
  summary: An [[insane]] fighter takes a [[willpower]] test to recover at the end of every activation, not only after acting normally.
  changes:
    insanity: {values: {cure: at the end of every activation}}
    insanity--1-2: {add: &test "At the end of the activation, they stop being [[insane]] if they pass a [[willpower]] test."}
    insanity--3-4: {add: *test}
