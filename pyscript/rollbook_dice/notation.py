"""Dice notation: `2D6x10`, `50+D6`, `3D3 keep highest`, `2 injury`."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, NoReturn

from rollbook_dice import limits
from rollbook_dice.errors import RollError


class Face(NamedTuple):
    label: int | str
    value: int | None


class Die(NamedTuple):
    """One equally likely face for each side. A D66 is one die of 36 sides that is thrown as two D6."""

    name: str
    faces: tuple[Face, ...]
    entry: str = ""


class Pool(NamedTuple):
    """Several of one die, of which the `keep` highest (or lowest) count, `factor` times over."""

    die: Die
    size: int
    keep: int
    lowest: bool = False
    factor: int = 1


class Expression(NamedTuple):
    text: str
    pools: tuple[Pool, ...]
    constant: int

    @property
    def has_total(self) -> bool:
        return all(face.value is not None for pool in self.pools for face in pool.die.faces)


FindDie = Callable[[str], tuple[Die, int] | None]
"""Given lower-case text, the named die that it starts with and the length of that name."""

PLAIN_SIGNS = str.maketrans(dict.fromkeys("‐‑‒–—―−﹣－", "-") | {"×": "x", "✕": "x", "＋": "+"})
_NUMBERED = re.compile(r"d\s*([0-9]+|%)")
_KEEP = re.compile(r"(?:,\s*)?(?:k(h|l)?(?![a-z])|keep[\s-]*(?:the\s+)?(high|low|best|worst)(?:est)?)\s*([0-9]*)")
_NUMBER = re.compile(r"[0-9]+")
_Sum = tuple[list[Pool], int]


@lru_cache(maxsize=64)
def numbered_die(sides: int) -> Die:
    numbers = (
        [10 * tens + units for tens in range(1, 7) for units in range(1, 7)] if sides == 66 else range(1, sides + 1)
    )
    return Die(f"D{sides}", tuple(Face(number, number) for number in numbers))


def parse(text: str, find_die: FindDie | None = None) -> Expression:
    """Read a dice expression in any letter case, with any dash and spacing."""
    if len(text) > limits.EXPRESSION_LENGTH:
        raise RollError(f"a dice expression may have {limits.EXPRESSION_LENGTH} characters at most")
    parser = _Parser(text, find_die)
    pools, constant = parser.sum()
    if parser.rest:
        parser.fail()
    if sum(pool.size for pool in pools) > limits.DICE:
        raise RollError(f'"{text}" has too many dice; the limit is {limits.DICE}')
    expression = Expression(text.strip(), tuple(pools), constant)
    if not expression.has_total and (constant or any(p.factor != 1 or p.keep != p.size for p in pools)):
        raise RollError(f'"{text}" does sums with a die whose faces have no numbers')
    return expression


def whole_number(text: str) -> int:
    """A signed whole number as people type it, such as a modifier."""
    plain = text.translate(PLAIN_SIGNS).replace(" ", "")
    if not re.fullmatch(r"[+-]?[0-9]{1,20}", plain):
        raise RollError(f'"{text[:40]}" is not a whole number')
    return _bounded(int(plain))


def _bounded(number: int) -> int:
    if abs(number) > limits.NUMBER:
        raise RollError(f"{number} is too large; the limit is {limits.NUMBER:,}")
    return number


def _scaled(part: _Sum, factor: int) -> _Sum:
    return [pool._replace(factor=_bounded(pool.factor * factor)) for pool in part[0]], _bounded(part[1] * factor)


class _Parser:
    def __init__(self, text: str, find_die: FindDie | None) -> None:
        self.text = text
        self.rest = text.translate(PLAIN_SIGNS).lower().strip()
        self.find_die = find_die

    def fail(self) -> NoReturn:
        where = f'at "{self.rest}"' if self.rest else "at its end"
        raise RollError(f'cannot read the dice "{self.text}" {where}; try D6, 2D6x10, D3+2 or 3D6 keep highest')

    def skip(self, length: int) -> None:
        self.rest = self.rest[length:].lstrip()

    def sign(self, signs: str) -> str:
        found = self.rest[:1] if self.rest and self.rest[0] in signs else ""
        self.skip(len(found))
        return found

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.rest):
            self.skip(found.end())
        return found

    def sum(self) -> _Sum:
        pools: list[Pool] = []
        constant = 0
        sign = self.sign("+-") or "+"
        while sign:
            more, number = _scaled(self.product(), -1 if sign == "-" else 1)
            pools += more
            constant += number
            sign = self.sign("+-")
        return pools, constant

    def product(self) -> _Sum:
        left = self.factor()
        while self.sign("x*"):
            right = self.factor()
            if left[0] and right[0]:
                raise RollError(f'"{self.text}" multiplies dice by dice; multiply by a number')
            left = _scaled(right, left[1]) if right[0] else _scaled(left, right[1])
        return left

    def factor(self) -> _Sum:
        if self.sign("("):
            inner = self.sum()
            if not self.sign(")"):
                self.fail()
            return inner
        digits = self.match(_NUMBER)
        number = _bounded(int(digits[0])) if digits else 1
        if die := self.die():
            return [self.pool(die, number)], 0
        if not digits:
            self.fail()
        return [], number

    def die(self) -> Die | None:
        if self.find_die and (named := self.find_die(self.rest)):
            self.skip(named[1])
            return named[0]
        if not (numbered := self.match(_NUMBERED)):
            return None
        sides = 100 if numbered[1] in ("%", "00") else int(numbered[1])
        if not 1 <= sides <= limits.SIDES:
            raise RollError(f'"{self.text}": a die has from 1 to {limits.SIDES:,} sides')
        return numbered_die(sides)

    def pool(self, die: Die, size: int) -> Pool:
        if size < 1:
            raise RollError(f'"{self.text}" rolls no dice')
        if not (keep := self.match(_KEEP)):
            return Pool(die, size, size)
        kept = int(keep[3] or 1)
        if not 1 <= kept <= size:
            raise RollError(f'"{self.text}" keeps {kept} of {size} dice')
        return Pool(die, size, kept, lowest=(keep[1] or keep[2]) in ("l", "low", "worst"))
