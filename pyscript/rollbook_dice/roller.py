"""Throws dice, or reads the ones that a player threw."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from rollbook_dice.errors import RollError
from rollbook_dice.names import kebab
from rollbook_dice.notation import Die, Expression, Face, numbered_die

Given = str | Sequence[int | str] | None
"""Physical dice: `"4,6"`, `[4, 6]` or `["Flesh Wound"]`. Nothing means that the engine rolls."""


class Roller:
    """A stream of rolls. One seed gives one stream, in CPython and in Pyodide."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._random = Random(seed)

    def throw(self, expression: Expression, given: Given = None) -> dict[str, Any]:
        """`dice` is what lies on the table, and can be given back to replay the throw; `faces` says how to draw it."""
        dice = physical_dice(expression)
        # random() is the one method whose stream Python promises to keep from version to version.
        thrown = (
            _read(given, dice, expression)
            if given
            else [d.faces[int(self._random.random() * len(d.faces))] for d in dice]
        )
        faces = [{"die": die.name, "face": face.label, "kept": True} for die, face in zip(dice, thrown, strict=True)]
        total = expression.constant
        position = 0
        for pool in expression.pools:
            width = 2 if pool.die.name == "D66" else 1
            starts = range(position, position + pool.size * width, width)
            position = starts.stop
            values = {at: _value(thrown[at : at + width]) for at in starts}
            ranked = sorted(starts, key=values.__getitem__, reverse=not pool.lowest)
            total += pool.factor * sum(values[at] for at in ranked[: pool.keep])
            for at in ranked[pool.keep :]:
                for face in faces[at : at + width]:
                    face["kept"] = False
        return {
            "notation": expression.text,
            "dice": [face.label for face in thrown],
            "faces": faces,
            "total": total if expression.has_total else None,
        }


def physical_dice(expression: Expression) -> list[Die]:
    """The dice that a player picks up for this expression, in order."""
    return [
        die
        for pool in expression.pools
        for die in ([numbered_die(6)] * 2 if pool.die.name == "D66" else [pool.die]) * pool.size
    ]


def _value(digits: Sequence[Face]) -> int:
    values = [face.value or 0 for face in digits]
    return values[0] if len(values) == 1 else 10 * values[0] + values[1]


def _read(given: str | Sequence[int | str], dice: list[Die], expression: Expression) -> list[Face]:
    words = list(_words(given, dice))
    if len(words) != len(dice):
        wanted = "1 die" if len(dice) == 1 else f"{len(dice)} dice, with commas between them"
        raise RollError(f"{expression.text} needs {wanted}, but got {len(words)}")
    return [_face(word, die) for word, die in zip(words, dice, strict=True)]


def _words(given: str | Sequence[int | str], dice: list[Die]) -> Iterator[str]:
    numbered = not any(die.entry for die in dice)
    single_digits = numbered and len(dice) > 1 and all(len(die.faces) < 10 for die in dice)
    for part in re.split(r"[,;]", given) if isinstance(given, str) else map(str, given):
        for word in re.split(r"[\s+]+", part) if numbered else [part.strip()]:
            # "46" on a phone's number pad is a 4 and a 6.
            yield from filter(None, word if single_digits and word.isdigit() else [word])


def _face(word: str, die: Die) -> Face:
    if die.entry:
        for face in die.faces:
            if kebab(str(face.label)) == kebab(word) if kebab(word) else face.label == word:
                return face
        names = ", ".join(dict.fromkeys(str(face.label) for face in die.faces))
        raise RollError(f'the {die.name} has no face "{word[:40]}"; its faces are {names}')
    sides = len(die.faces)
    if re.fullmatch(r"[0-9]{1,4}", word):
        number = int(word) or (sides if sides in (10, 100, 1000) else 0)
        if 1 <= number <= sides:
            return die.faces[number - 1]
    raise RollError(f'a {die.name} shows 1 to {sides}, not "{word[:40]}"')
