"""What the engine refuses. Each limit is far above real use; docs/limits.md lists them."""

EXPRESSION_LENGTH = 200
DICE = 100
SIDES = 1_000
NUMBER = 1_000_000
ODDS_WORK = 3_000_000
CHAIN_DEPTH = 50
CHAIN_ROLLS = 1_000
FORMULA_LENGTH = 1_000
FORMULA_STEPS = 200_000
TEXT_LENGTH = 100_000
