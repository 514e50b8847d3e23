"""Helps a player who asks to roll something that does not exist."""

from collections.abc import Iterator
from contextlib import contextmanager

from rollbook_dice.errors import RollError
from rollbook_dice.names import hint
from rollbook_dice.rulebook import Ruleset, UnknownIdError


@contextmanager
def advising(rules: Ruleset) -> Iterator[None]:
    try:
        yield
    except UnknownIdError as error:
        ids = [target for kind in rules.book.header["kinds"].values() for target in kind["ids"]]
        rollable = [target for target in ids if rules.entry(target).keys() & {"rows", "faces", "steps"}]
        near = [target for target in rollable if error.target in target][:5]
        advice = f"; try {', '.join(near)}" if near else hint(error.target, rollable)
        raise RollError(f"{error}{advice or '; give a table, or dice such as 2D6'}") from None
