"""Reads an attack's numbers from the rules, and keeps what the player should be told about them."""

from typing import Any

from rollbook_dice.attack import limits
from rollbook_dice.errors import RollError
from rollbook_dice.notation import whole_number
from rollbook_dice.overlays import Body
from rollbook_dice.ranges import holds, parse_range
from rollbook_dice.rulebook import Ruleset, dig

D6 = frozenset(range(1, 7))


def number_in(text: str, low: int, high: int) -> int | None:
    """The number in `3`, `-1` or `4+`, if there is one from `low` to `high`."""
    try:
        number = whole_number(text.strip().removesuffix("+"))
    except RollError:
        return None
    return number if low <= number <= high else None


def at_least(needed: int) -> frozenset[int]:
    return frozenset(roll for roll in D6 if roll >= needed)


class Entry:
    """An entry's `values`, which are text, read as numbers, rolls and switches."""

    def __init__(self, body: Body) -> None:
        self.body = body
        self.id: str = body["id"]
        self.name: str = body["name"]

    def get(self, path: str) -> Any:
        return dig(self.body.get("values", {}), path)

    def has(self, path: str) -> bool:
        return self.get(path) is not None

    def text(self, path: str) -> str:
        if not self.has(path):
            raise RollError(f'{self.name} has no value "{path}"')
        return str(self.get(path))

    def listed(self, path: str) -> list[str]:
        """A list's items or a mapping's keys. A lone value is a list of one."""
        value = self.get(path) or []
        return list(map(str, value if isinstance(value, list | dict) else [value]))

    def is_on(self, path: str) -> bool:
        return str(self.get(path)).lower() in ("yes", "true")

    def number(self, path: str, default: int | None = None) -> int:
        if default is not None and not self.has(path):
            return default
        text = self.text(path)
        if (number := number_in(text, -limits.STAT, limits.STAT)) is None:
            raise RollError(f'"{path}" of {self.name} must be a whole number from -{limits.STAT} to {limits.STAT}')
        return number

    def faces(self) -> list[Body]:
        if not (faces := self.body.get("faces")):
            raise RollError(f"{self.name} must be a die with faces")
        return list(faces)

    def rolls(self, path: str) -> frozenset[int]:
        """The faces of a D6 that `6`, `4+` or `1-3` names; none if there is no such value."""
        spans = parse_range(self.text(path)) if self.has(path) else []
        return frozenset(roll for roll in D6 if holds(spans, roll))


class Sources:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.used: dict[str, Entry] = {}
        self.assumptions: dict[str, None] = {}
        self.gaps: list[str] = []
        """What the player has to supply, because the rules lack it."""

    def entry(self, target: str) -> Entry:
        """Read an entry, and note that the answer rests on it."""
        return self.used.setdefault(target, Entry(self.rules.entry(target)))

    def of_kind(self, kind: str) -> list[Entry]:
        """Entries to choose among. The answer does not rest on them yet."""
        return [Entry(body) for body in self.rules.of_kind(kind) if body["kind"] == kind]

    def assume(self, sentence: str) -> None:
        self.assumptions[sentence] = None

    @property
    def uses_lethality(self) -> bool:
        """Whether a hit removes a fixed number of Wounds, and weapons have Lethality in place of Damage."""
        return self.entry("damage").has("wounds_per_hit")


def having(entries: list[Entry], path: str) -> list[Entry]:
    return [entry for entry in entries if entry.has(path)]


def total(entries: list[Entry], path: str) -> int:
    return sum(entry.number(path, 0) for entry in entries)
