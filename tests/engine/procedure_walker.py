"""Finds a way through every branch of any procedure, by trying other answers wherever a play broke new ground."""

import re
from collections.abc import Iterator
from itertools import product

from rollbook.source.step_checks import each_step
from rollbook_dice import tables
from rollbook_dice.overlays import Body
from rollbook_dice.procedures import play
from rollbook_dice.roller import Roller
from rollbook_dice.rulebook import Ruleset

Branch = tuple[str, bool]
"""A step as it is written, and whether its `if` held. Editions that share a step share its branches."""
Answers = list[list[str]]


def branches(steps: list[Body]) -> set[Branch]:
    return {
        (str(step), holds) for _, step in each_step(steps) for holds in ((True, False) if "if" in step else (True,))
    }


class Walker:
    def __init__(self) -> None:
        self._reached: set[tuple[int, bool]] = set()
        self._steps: dict[int, Body] = {}
        self._tried: set[str] = set()
        self._paths: dict[tuple[str, str, str], list[Answers]] = {}

    @property
    def reached(self) -> set[Branch]:
        return {(str(self._steps[step]), holds) for step, holds in self._reached}

    def walk(self, rules: Ruleset, target: str, state: Body) -> None:
        """Replay the paths found under other house rules, and explore whatever these rules make new."""
        paths = self._paths.setdefault((target, rules.edition, str(state)), [[]])
        queue = [(path, len(path), True) for path in paths]
        for answers, fixed, known in queue:
            before = len(self._reached)
            played = self._finish(rules, target, state, answers)
            if known and played["problem"]:  # It was found under other house rules, so follow it as far as it fits.
                played = self._finish(rules, target, state, played["answers"])
            assert (played["pending"], played["problem"]) == (None, None), answers
            novel = len(self._reached) > before
            if novel and not known:
                paths.append(played["answers"])
            for at, turn in enumerate(played["transcript"]):
                name = played["answers"][at][0]
                # "Round 2" is the same turn as "Round 1", or a loop would be explored for ever.
                label = re.sub("[0-9]+", "", turn["label"])
                key = f"{target} {rules.edition} {state} {name} {label} {turn.get('notation')}"
                if key not in self._tried or (novel and at >= fixed):
                    self._tried.add(key)
                    start = played["answers"][:at]
                    pending = play(rules, Roller(0), target, state, start)["pending"]
                    queue += [([*start, [name, other]], at + 1, False) for other in _answers(rules, pending)]

    def _finish(self, rules: Ruleset, target: str, state: Body, answers: Answers) -> Body:
        return play(rules, Roller(len(self._tried)), target, state, answers, "all", self._watch)

    def _watch(self, step: Body, holds: bool) -> None:
        self._steps[id(step)] = step
        self._reached.add((id(step), holds))


def _answers(rules: Ruleset, pending: Body) -> Iterator[str]:
    """Every option, a few small numbers, and dice for every row of a table or for totals across their range."""
    if pending["type"] == "ask":
        yield from [option["value"] for option in pending.get("options", ())] or dict.fromkeys(
            [pending["default"], str(pending["min"]), str(min(pending["min"] + 2, pending["max"]))]
        )
        return
    faces = [die["faces"] for die in pending["dice"]]
    throws = list(product(*faces)) if len(faces) < 3 else [[die[at] for die in faces] for at in (0, -1)]
    if "table" in pending:
        table, dice = rules.entry(pending["table"]), rules.dice(pending["notation"])
        throws = list({tables.row_for(table, Roller(0).throw(dice, t)["total"])["id"]: t for t in throws}.values())
    else:
        throws = [*throws[:2], throws[-1]]
    for throw in throws:
        yield ",".join(map(str, throw))
    for throw in (throws[0], throws[-1]) if pending["modifiers"] else ():
        yield "|".join([",".join(map(str, throw)), *(f"{modifier['id']}=1" for modifier in pending["modifiers"])])
