"""The data format, as types. docs/data-format.md explains it, and editors show these docstrings."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from rollbook.source.fields import Id, Ids, Model, Target, Text, Texts, Values, Whole, one_or_more, shorthand
from rollbook.source.steps import Step
from rollbook_dice import limits

FORMAT = 1


def _readable_format(version: int) -> int:
    if version != FORMAT:
        raise ValueError(f"this Rollbook reads format {FORMAT}, not {version}; upgrade it to read newer files")
    return version


def _matching(pattern: str, wanted: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f'"{text[:60]}" is not {wanted}')
        return text

    return AfterValidator(check)


Colour = Annotated[str, _matching(r"#[0-9a-fA-F]{6}", 'a colour such as "#1a6b5c"')]
Address = Annotated[str, _matching(r"https?://\S+", "an address that starts with https://")]
PagePath = Annotated[Text, _matching(r"\w[\w -]*(/\w[\w -]*)*", "a page such as rules/movement")]
Point = Annotated[list[Text], Field(min_length=2, max_length=2)]
FourNumbers = Annotated[list[Text], Field(min_length=4, max_length=4)]


class Source(Model):
    book: Id = ""
    """One of the declared books."""
    page: Text = ""
    confidence: Literal["two-sources", "one-source", "conflict"] | None = None
    doubts: Texts = []
    """What is disputed or unsure, a sentence each."""
    missing: Texts = []
    """What the sources do not say, a sentence each."""


class Then(Model):
    table: Id
    dice: Text = ""
    """Dice to use in place of the table's own."""
    times: Text = ""
    """How often to roll: a number or dice."""
    reroll: Ids = []
    """Rows to roll again: the part of each id after the two hyphens."""


ThenOrId = Annotated[Then, BeforeValidator(shorthand("table"), json_schema_input_type=Text | Then)]


class _Described(Model):
    name: Text = ""
    aliases: Texts = []
    """Other names and abbreviations that search should know."""
    text: Texts = []
    """A paragraph, or a list of points."""
    values: Values = {}
    """Named numbers, lists and mappings, for text, tools and house rules to use."""


class _Linkable(Model):
    id: Id = ""
    """The permanent link. Default: the name in lower case, with hyphens."""
    former_ids: Ids = []
    """Earlier ids, whose links forward here."""


class _RowFields(_Described):
    see: Target = ""
    """The entry that explains this result."""
    roll: dict[str, Text] = {}
    """Further dice, by name."""
    then: Annotated[list[ThenOrId], one_or_more(ThenOrId)] = []
    """The table that follows."""
    natural: Whole | None = None
    """An unmodified total that always gives this row."""
    cells: Texts = []


class Row(_RowFields, _Linkable):
    pass


RowOrText = Annotated[Row, BeforeValidator(shorthand("text"), json_schema_input_type=Text | Row)]


class Face(_Described, _Linkable):
    name: Text
    count: Annotated[Whole, Field(ge=1, le=limits.SIDES)] = 1
    """How many sides show this face."""
    value: Whole | None = None
    """What the face adds to a total."""


class Modifier(Model):
    name: Text = ""
    value: Whole
    each: bool = False
    """Whether it can count several times."""


class Profile(Model):
    name: Text = ""
    stats: dict[str, Text] = {}
    traits: Texts = []
    """Ids, each with optional brackets: rapid-fire (1)."""
    text: Texts = []
    values: Values = {}


class Grid(Model):
    title: Text = ""
    from_: Text = Field(alias="from")
    """The list or mapping among the entry's values that gives the lines."""
    columns: dict[str, Texts]


class Shape(Model):
    zone: FourNumbers = []
    circle: Annotated[list[Text], Field(min_length=3, max_length=3)] = []
    arc: Annotated[list[Text], Field(min_length=5, max_length=5)] = []
    figure: Point = []
    line: FourNumbers = []
    measure: FourNumbers = []
    note: Point = []
    label: Text = ""
    tone: Literal["first", "second", "plain"] = "plain"

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if len(self.model_fields_set - {"label", "tone"}) != 1:
            raise ValueError("a shape needs exactly one of zone, circle, arc, figure, line, measure and note")
        return self


class Diagram(Model):
    title: Text
    width: Text
    height: Text
    shapes: list[Shape]


class _EntryFields(_Described):
    summary: Text = ""
    """One or two sentences. Search hits and chat previews show it."""
    source: Source | None = None
    details: dict[str, Text] = {}
    """Labelled lines."""
    profiles: list[Profile] = []
    grids: list[Grid] = []
    diagrams: list[Diagram] = []
    dice: Text = ""
    """What the table is rolled with, such as D6, 2D6 or D66."""
    rows: dict[str, RowOrText] = {}
    """Each range, such as 4, 12-26 or 7+, with its row."""
    columns: Texts = []
    modifiers: dict[str, Modifier] = {}
    faces: list[Face] = []
    steps: list[Step] = []


class Change(_EntryFields, _RowFields):
    add: Texts = []
    """Points to add to the text."""
    replace: bool = False
    """Clear the entry or row first."""


class Entry(_EntryFields, _Linkable):
    former_ids: Annotated[list[Target], one_or_more(Target)] = []
    """Earlier ids, and those of rows that are gone, whose links forward here."""
    kind: Id = ""
    editions: Ids = []
    """The editions that this body applies to. Default: all."""
    symbol: Annotated[str, _matching(r"[A-Za-z]", "a single letter")] = ""
    """A die's letter in notation: F for 4dF."""
    sets: Ids = []
    """The house-rule sets that this rule belongs to."""
    changes: dict[str, Change] = {}
    """Each entry or row id that this house rule changes, with the change."""


ROW_KEYS = frozenset({*_RowFields.model_fields, "add", "replace"})
ENTRY_KEYS = frozenset({*_EntryFields.model_fields, "add", "replace"})


class Defaults(Model):
    kind: Id = ""
    editions: Ids = []
    source: Source | None = None


class Colours(Model):
    light: Colour = ""
    """The accent on a light page."""
    dark: Colour = ""
    """The accent on a dark page."""


class Site(Model):
    extends: Id = ""
    """A packaged game to build on."""
    edition: Id = ""
    """The edition that a new reader sees."""
    house: Ids = []
    """The sets and single house rules that a new reader has on."""
    footer: Text = ""
    colours: Colours | None = None


class Edition(Model):
    name: Text
    short: Text = ""


class HouseRuleSet(Model):
    name: Text
    summary: Text = ""
    url: Address = ""


class Book(Model):
    name: Text


class Kind(Model):
    name: Text
    plural: Text = ""
    details: dict[str, Text] = {}
    """Lines that every entry of this kind shows where it has the values."""


class DataFile(Model):
    format: Annotated[Whole, AfterValidator(_readable_format)] = FORMAT
    title: Text = ""
    """The heading of this file's page."""
    intro: Texts = []
    order: Whole | None = None
    """The page's place in its section; lower comes first. Default: 100."""
    page: PagePath = ""
    """Another page to put the entries on."""
    defaults: Defaults = Defaults()
    entries: list[Entry] = []
    missing: Texts = []
    """What this topic still lacks, a sentence each."""
    site: Site | None = None
    editions: dict[Id, Edition] = {}
    """Oldest first."""
    sets: dict[Id, HouseRuleSet] = {}
    """Sets of house rules. A later set wins over an earlier one."""
    books: dict[Id, Book] = {}
    kinds: dict[Id, Kind] = {}
    sections: dict[str, Text] = {}
    """Each folder's title in the menu, in order."""
