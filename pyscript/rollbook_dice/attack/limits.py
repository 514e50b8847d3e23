"""What the attack tool refuses. Each limit is well above any real weapon or fighter."""

STAT = 20
ATTACKS = 10
DAMAGE = 10
FIREPOWER_DICE = 6
MODIFIER = 10
POSITIONS = 40_000
STEPS = 2_000
