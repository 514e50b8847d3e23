"""A list of entries, with each line's sort ranks and filter choices worked out so that the page only compares them."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rollbook.site.comparisons import joined
from rollbook.site.variants import Variant
from rollbook.source.expander import Rich
from rollbook.source.project import Project
from rollbook_dice import text
from rollbook_dice.errors import RollError
from rollbook_dice.names import hint, kebab
from rollbook_dice.notation import PLAIN_SIGNS
from rollbook_dice.overlays import Body

NAME, TRAITS = "Name", "Traits"
SHORT_CELL = 24
"""A column with no longer cell than this shares its line on a phone."""

_NUMBER = re.compile(r"((?:(?<!\w)[+-])?[0-9]+(?:\.[0-9]+)?)")


class Column(NamedTuple):
    label: str
    key: str
    shape: str
    """`name`, `stat`, `short` or `long`."""


class Filter(NamedTuple):
    label: str
    choices: dict[str, str]
    """Each choice's words, by the `column:choice` that lines and addresses name it with."""


@dataclass
class Line:
    variant: Variant
    cells: dict[str, Rich]
    ranks: list[int] = field(default_factory=list)
    """Its place when sorted by each column, from 1. An empty cell has 0."""
    choices: list[str] = field(default_factory=list)


class Catalogue(NamedTuple):
    columns: list[Column]
    filters: list[Filter]
    lines: list[Line]


def catalogue_of(
    project: Project,
    variants: Iterable[Variant],
    columns: Mapping[str, str],
    stats: Sequence[str],
    filters: Sequence[str],
) -> Catalogue:
    if not isinstance(columns, Mapping) or not all(isinstance(part, str) for pair in columns.items() for part in pair):
        raise RollError('columns are labels with their texts, such as {"Cost": "{credits}"}')
    lines = [line for variant in variants for line in _lines(project, variant, columns, stats)]
    lines.sort(key=lambda line: _natural(text.plain(line.cells[NAME])))
    has_traits = stats and any(line.cells.get(TRAITS) for line in lines)
    labels = list(dict.fromkeys([NAME, *columns, *stats, *([TRAITS] if has_traits else [])]))
    for label in filters:
        if label not in labels:
            raise RollError(f'there is no column "{label}" to filter by{hint(label, labels)}')
    headings = []
    for label in labels:
        words = [text.plain(line.cells.setdefault(label, [])) for line in lines]
        if lines and not any(words):
            raise RollError(f'no entry has anything for the column "{label}"; check the names of its values')
        for line, rank in zip(lines, _ranks(words), strict=True):
            line.ranks.append(rank)
        size = "short" if all(len(cell) <= SHORT_CELL for cell in words) else "long"
        headings.append(Column(label, kebab(label), "name" if label == NAME else "stat" if label in stats else size))
    return Catalogue(headings, [_filter(label, lines) for label in filters], lines)


def _lines(project: Project, variant: Variant, columns: Mapping[str, str], stats: Sequence[str]) -> Iterator[Line]:
    entry = variant.entry
    rules = project.book.under(entry["edition"], variant.when.on)
    book = project.books.get(entry["source"].get("book"), {})
    scope = {"kind": project.kinds[entry["kind"]]["name"], "book": book.get("name")} | text.scope_of(entry)

    def cell(written: str, profile: Body) -> Rich:
        written = written.replace("{summary}", rules.entry(entry["id"]).get("summary", ""))
        try:
            filled = text.fill(written, scope | text.scope_of(profile))
        except text.MissingValueError:
            return []
        return text.parts(filled, rules)

    for profile in (entry["profiles"] if stats else []) or [{"stats": {}, "traits": []}]:
        suffix = [{"text": f" ({profile['name']})"}] if profile.get("name", entry["name"]) != entry["name"] else []
        cells = {TRAITS: joined(profile["traits"], ", ")}
        cells |= {label: cell(written, profile) for label, written in columns.items()}
        cells |= {label: profile["stats"].get(label, []) for label in stats}
        yield Line(variant, cells | {NAME: [{"link": entry["id"], "text": entry["name"]}, *suffix]})


def _natural(words: str) -> tuple[str | float, ...]:
    """`Rare (7)` comes before `Rare (10)`, and -2 before +1."""
    pieces = _NUMBER.split(words.translate(PLAIN_SIGNS))
    return tuple(float(piece) if at % 2 else kebab(piece) for at, piece in enumerate(pieces))


def _ranks(cells: Sequence[str]) -> list[int]:
    # A lone dash says "none", so it sorts with the empty cells.
    keys = {cell: _natural(cell) for cell in set(cells) if kebab(cell)}
    places = {key: place for place, key in enumerate(sorted(set(keys.values())), 1)}
    return [places[keys[cell]] if cell in keys else 0 for cell in cells]


def _filter(label: str, lines: Iterable[Line]) -> Filter:
    choices: dict[str, str] = {}
    for line in lines:
        # A sign is all that tells +1 from -1, and kebab case would drop it.
        own = {f"{kebab(label)}:{'-' * (item[0] in '-−')}{kebab(item)}": item for item in _items(line.cells[label])}
        line.choices += own
        choices |= own
    return Filter(label, dict(sorted(choices.items(), key=lambda choice: _natural(choice[1]))))


def _items(cell: Rich) -> list[str]:
    """A cell's links less their brackets or, with none, what its commas divide."""
    links = [part["text"].partition(" (")[0] for part in cell if "link" in part]
    return [item.strip() for item in links or text.plain(cell).split(",") if kebab(item)]
