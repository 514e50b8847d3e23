"""A project's compiled rules, and the view of them that one reader has."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from rollbook_dice import overlays
from rollbook_dice.errors import RollError
from rollbook_dice.names import ROW_MARK, hint, kebab, owner
from rollbook_dice.notation import Die, Expression, Face, parse
from rollbook_dice.overlays import Body

_PLAIN_DICE = re.compile(r"(?:[0-9x+ -]|[dD](?=[0-9]))+")
_plain_dice = lru_cache(maxsize=1024)(parse)


class UnknownIdError(RollError):
    def __init__(self, target: str) -> None:
        super().__init__(f'unknown id "{target[:100]}"')
        self.target = target


class Rulebook:
    """`header` holds what is declared once; `find` gives an id's record, its `bodies` and the `changes` to it.

    Records are asked for one at a time, so that a roll never reads the whole of a large project.
    """

    def __init__(self, header: Body, find: Callable[[str], Body | None]) -> None:
        self.header = header
        self.find = find

    def under(self, edition: str | None = None, house: Iterable[str] | None = None) -> "Ruleset":
        """`house` takes sets and single rules. `None` means the site's default."""
        header = self.header
        edition = header["edition"] if edition is None else edition.strip().lower()
        if edition not in header["editions"]:
            raise RollError(f'unknown edition "{edition[:40]}"; the editions are {", ".join(header["editions"])}')
        active: set[str] = set()
        for name in filter(None, map(kebab, header["house"] if house is None else house)):
            if name in header["sets"]:
                active.update(rule for rule, about in header["rules"].items() if name in about["sets"])
            elif name in header["rules"]:
                active.add(name)
            else:
                advice = (
                    hint(name, [*header["sets"], *header["rules"]]) or f"; the sets are {', '.join(header['sets'])}"
                )
                raise RollError(f'unknown house rule "{name[:40]}"{advice if header["sets"] else ""}')
        return Ruleset(self, edition, frozenset(active))


class Ruleset:
    """The rules under one edition and one choice of house rules."""

    def __init__(self, book: Rulebook, edition: str, house: frozenset[str]) -> None:
        self.book = book
        self.edition = edition
        self.house = house
        self._resolved: dict[str, Body] = {}

    def has(self, target: str) -> bool:
        return self.book.find(owner(self.current_id(target))) is not None

    def current_id(self, target: str) -> str:
        """The id that a former id forwards to."""
        return str(self.book.header["former"].get(target, target))

    def entry(self, target: str) -> Body:
        """The entry under its house rules. `edition` is the body's, and `borrowed` if that is not the reader's."""
        target = self.current_id(target)
        if target not in self._resolved:
            if (record := self.book.find(target)) is None:
                raise UnknownIdError(target)
            edition, body = self.nearest(record["bodies"])
            changes = [c for c in record["changes"] if c["rule"] in self.house and edition in c["editions"]]
            shown = {**body, "edition": edition, "borrowed": edition != self.edition}
            self._resolved[target] = overlays.apply(shown, changes, self.dice)
        return self._resolved[target]

    def nearest(self, bodies: Sequence[Body]) -> tuple[str, Body]:
        """The body that this reader sees, and the edition that it is shown as."""
        for body in bodies:
            if self.edition in body["editions"]:
                return self.edition, body
        order = list(self.book.header["editions"])
        here = order.index(self.edition)
        choices = [(edition, body) for body in bodies for edition in body["editions"]]
        return min(choices, key=lambda choice: (abs(order.index(choice[0]) - here), order.index(choice[0])))

    def item(self, target: str) -> Body:
        """An entry, row or face. A row that this view lacks comes from another edition or a house rule."""
        target = self.current_id(target)
        if ROW_MARK not in target:
            return self.entry(target)
        table = self.entry(owner(target))
        record = self.book.find(table["id"]) or {}
        for body in (table, *versions(record)):
            for row in rows_of(body):
                if row["id"] == target:
                    return dict(row)
        raise UnknownIdError(target)

    def name(self, target: str) -> str:
        item = self.item(target)
        return str(item.get("name") or f"{self.name(owner(item['id']))} {item['range']}")

    def value(self, path: str) -> Any:
        """`"bottle.aura.leader"` is `aura.leader` among the values of the entry `bottle`."""
        target, _, inner = path.partition(".")
        found = dig(self.item(target).get("values", {}), inner)
        if found is None:
            raise RollError(f'{target} has no value "{inner}"')
        return found

    def of_kind(self, kind: str) -> list[Body]:
        return [self.entry(target) for target in self.book.header["kinds"].get(kind, {}).get("ids", ())]

    def dice(self, text: str) -> Expression:
        """Parse an expression that may use this game's named dice."""
        return _plain_dice(text) if _PLAIN_DICE.fullmatch(text) else parse(text, self._find_die)

    def _find_die(self, text: str) -> tuple[Die, int] | None:
        # The header lists the longest spelling first.
        for spelling, target in self.book.header["dice"].items():
            if text[:1] == spelling[0] and (
                found := re.match(spelling.replace("-", r"[\s-]*") + r"(?![a-z0-9])", text)
            ):
                die = self.entry(target)
                if "faces" not in die:
                    raise RollError(f"{die['name']} has no faces in this edition")
                faces = [Face(face["name"], face.get("value")) for face in die["faces"] for _ in range(face["count"])]
                return Die(die["name"], tuple(faces), target), found.end()
        return None


def versions(record: Body) -> list[Body]:
    """Everything written for an id: each edition's body, then each house rule's change."""
    return [*record["bodies"], *(change["change"] for change in record["changes"])]


def rows_of(body: Body) -> list[Body]:
    """A table's rows, or a die's faces."""
    return [*body.get("rows", ()), *body.get("faces", ())]


def dig(values: Any, path: str) -> Any:
    """The value at a dotted path through mappings and lists, or `None`."""
    for key in path.split(".") if path else ():
        if isinstance(values, list) and key.isdecimal() and int(key) < len(values):
            values = values[int(key)]
        elif isinstance(values, dict):
            values = values.get(key)
        else:
            return None
    return values
