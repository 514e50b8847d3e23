"""A loaded project: its compiled rules, its pages, and where each thing was written."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rollbook.faults import Fault, Place
from rollbook.source.files import Layer
from rollbook.source.reader import Document, Path
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import Rulebook, rows_of, versions

DEFAULT_ORDER = 100


class Origin(NamedTuple):
    """A spot in a source file. Its line is only looked up for a fault."""

    document: Document
    path: Path = ()

    def at(self, *steps: str | int) -> "Origin":
        return Origin(self.document, (*self.path, *steps))

    def holding(self, text: str) -> "Origin":
        return Origin(self.document, self.document.path_to(text, self.path))

    @property
    def place(self) -> Place:
        return self.document.place(self.path)

    def fault(self, message: str) -> Fault:
        return Fault(message, self.place)


@dataclass
class DataPage:
    """A page made from the data files that name it. Its texts are paired with where they stand."""

    title: str = ""
    order: int | None = None
    intro: list[tuple[str, Origin]] = field(default_factory=list)
    missing: list[tuple[str, Origin]] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)


class PlacedTable(NamedTuple):
    """Its id is `bare_id` while no other page has its heading, and `page_id` while one has."""

    id: str
    start: int
    stop: int
    bare_id: str
    page_id: str


@dataclass
class ContentPage:
    """`text` has blank lines where the front matter was, so that line numbers hold."""

    name: str
    text: str
    meta: Body
    tables: list[PlacedTable] = field(default_factory=list)


@dataclass
class Project:
    """Pages are keyed by their path below content/, such as `rules/move.md`."""

    layers: list[Layer]
    header: Body = field(default_factory=dict)
    records: dict[str, Body] = field(default_factory=dict)
    origins: dict[int, Origin] = field(default_factory=dict)
    """By the `id()` of each body and change in `records`."""
    site: Body = field(default_factory=dict)
    books: dict[str, Body] = field(default_factory=dict)
    kinds: dict[str, Body] = field(default_factory=dict)
    sections: dict[str, str] = field(default_factory=dict)
    data_pages: dict[str, DataPage] = field(default_factory=dict)
    content_pages: dict[str, ContentPage] = field(default_factory=dict)
    unread_ids: set[str] = field(default_factory=set)
    """Ids in files that could not be read. A reference to one is not a second fault."""
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)

    @cached_property
    def book(self) -> Rulebook:
        return Rulebook(self.header, self.records.get)

    @cached_property
    def items(self) -> dict[str, Body]:
        """Every entry, row and face that any edition or house rule has, by id, as first written."""
        found = {target: record["bodies"][0] for target, record in self.records.items()}
        for body in self.all_bodies():
            for row in rows_of(body):
                found.setdefault(row["id"], row)
        return found

    def all_bodies(self) -> Iterator[Body]:
        return (body for record in self.records.values() for body in versions(record))

    def origin(self, body_or_change: Body) -> Origin:
        return self.origins[id(body_or_change)]
