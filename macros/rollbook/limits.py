"""What the generator refuses. Each limit is far above real use; docs/limits.md lists them."""

FILE_BYTES = 5_000_000
NESTING = 50
ALIASED_SIZE = 2_000_000
RULES_ON_ONE_PART = 8
ID_LENGTH = 100
PAGE_LENGTH = 20_000_000
TEMPLATE_STEPS = 2_000_000
