"""The engine as a page sees it: JSON in, JSON out."""

import json
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from rollbook_dice import tables
from rollbook_dice.advice import advising
from rollbook_dice.errors import RollError
from rollbook_dice.notation import whole_number
from rollbook_dice.overlays import Body
from rollbook_dice.roller import Given, Roller
from rollbook_dice.rulebook import Rulebook, Ruleset
from rollbook_dice.shelf import ShardNeededError, Shelf

Call = Callable[..., Any]
"""Takes the reader's `Ruleset`, a seeded `Roller`, then the request's arguments by name."""


def _roll(
    rules: Ruleset,
    roller: Roller,
    target: str,
    given: Given = None,
    modifier: str = "",
    dice: str | None = None,
    reroll: Sequence[str] = (),
) -> list[tables.Step]:
    with advising(rules):
        return tables.roll(rules, roller, target, given=given, modifier=_modifier(modifier), dice=dice, reroll=reroll)


def _odds(rules: Ruleset, _roller: Roller, target: str, modifier: str = "") -> Body:
    from rollbook_dice.odds import odds  # A roll does not wait for fractions.

    return odds(rules, target, _modifier(modifier))


def _modifier(typed: str) -> int:
    return whole_number(typed) if typed.strip() else 0


def call(rules: Ruleset, roller: Roller, name: str, arguments: Body) -> Any:
    """`roll`, `odds`, or `module.name` for an item of a tool module's `CALLS`. A tool is imported on first use."""
    module, _, function = name.rpartition(".")
    calls: dict[str, Call] = (
        import_module(f"rollbook_dice.{module}").CALLS if module else {"roll": _roll, "odds": _odds}
    )
    return calls[function](rules, roller, **arguments)


class Session:
    """Holds the data that a page has handed over so far."""

    def __init__(self) -> None:
        self._open({"shards": 1})

    def _open(self, header: Body) -> None:
        self._shelf = Shelf(header["shards"])
        self._book = Rulebook(header, self._shelf.find)

    def answer(self, request: str) -> str:
        """Take a line of JSON: `{header}`, `{shard}` or `{call, args, edition, house, seed}`.

        A shard's records follow that line as they are, since quoting a megabyte would delay the first roll.
        Give `{value}`, `{error}` with words for the player, or `{need}` with a shard to send before asking again.
        """
        line, _, packed = request.partition("\n")
        asked = json.loads(line)
        value = None
        try:
            if "header" in asked:
                self._open(asked["header"])
            elif "shard" in asked:
                self._shelf.add(asked["shard"], packed)
            else:
                rules = self._book.under(asked["edition"], asked["house"])
                value = call(rules, Roller(asked["seed"]), asked["call"], asked["args"])
        except ShardNeededError as missing:
            return json.dumps({"need": missing.shard})
        except RollError as error:
            return json.dumps({"error": str(error)})
        return json.dumps({"value": value})


answer = Session().answer
