"""The odds of one attack, and the same attack played out. docs/attack-odds.md says what is counted.

This is the engine's one piece of game-shaped maths. Its numbers all come from the reader's rules.
"""

from rollbook_dice.attack.forecast import forecast
from rollbook_dice.attack.playthrough import play

CALLS = {"forecast": forecast, "play": play}
