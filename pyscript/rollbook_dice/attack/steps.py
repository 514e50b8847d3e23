"""The shape of an attack: a list of things to do, each settled by one throw.

The odds follow every face of each throw, and a playthrough follows the face that came up.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from rollbook_dice.notation import Expression
from rollbook_dice.weights import face_weights, total_weights

HIT, WOUND, UNSAVED, INJURY_ROLL = "Hit", "Wound", "Beat the save", "Injury roll"


class Condition(NamedTuple):
    """What the attack has done to the target so far."""

    wounds: int
    mild_injuries: int = 0
    is_seriously_injured: bool = False
    is_out: bool = False
    saves_made: int = 0
    has_field: bool = True
    was_hit: bool = False


Task = tuple[Any, ...]
"""A function from the target's `Condition` to a `Step`, then its further arguments. Equal tasks are worked out once."""


class Result(NamedTuple):
    """`then` is done before anything that was already waiting. `events` are what the odds count."""

    text: str
    target: Condition
    then: tuple[Task, ...] = ()
    events: tuple[str, ...] = ()


class Step(NamedTuple):
    """`read` takes the dice's total, or a face's name. A step with no `dice` settles itself."""

    title: str
    dice: str
    needs: str
    read: Callable[[Any], Result]


def settled(title: str, result: Result) -> Step:
    return Step(title, "", "", lambda _: result)


def begin(task: Task, target: Condition) -> Step:
    step: Step = task[0](target, *task[1:])
    return step


def ways_to_throw(dice: Expression) -> dict[Any, int]:
    """Each total, or each face of a single named die, with its number of ways."""
    if dice.has_total and not any(pool.die.entry for pool in dice.pools):
        return total_weights(dice)
    return {hand[0]: ways for hand, ways in face_weights(dice).items()}


def describe_rolls(rolls: frozenset[int]) -> str:
    """`4+`, or the faces one by one."""
    if rolls and rolls == frozenset(range(min(rolls), 7)):
        return f"{min(rolls)}+"
    return ", ".join(map(str, sorted(rolls))) or "impossible"
