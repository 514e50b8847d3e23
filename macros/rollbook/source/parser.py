"""Parses one file. Results are remembered by content, so that a rebuild parses only what was edited."""

import re
from functools import lru_cache
from typing import NamedTuple

from rollbook.faults import Fault, Faults
from rollbook.source.dice_tables import ParseDice
from rollbook.source.fields import validate
from rollbook.source.model import DataFile, Entry
from rollbook.source.plain_tables import PlainTable, find_tables
from rollbook.source.reader import Document
from rollbook_dice.errors import RollError
from rollbook_dice.notation import parse, whole_number
from rollbook_dice.overlays import Body

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_NAMED_DICE = re.compile(r"[0-9] ?[dD][A-Za-z]\b[^\n|]{0,40}\|")
_REMEMBERED_FILES = 20_000


class ParsedData(NamedTuple):
    """`written` holds only the keys that the author gave. It is shared: never change it."""

    document: Document
    written: Body
    faults: list[Fault]


class ParsedPage(NamedTuple):
    text: str
    meta: Body
    tables: list[PlainTable]
    faults: list[Fault]
    warnings: list[Fault]


@lru_cache(maxsize=_REMEMBERED_FILES)
def parse_data(name: str, text: str) -> ParsedData:
    document = Document(name, text)
    if isinstance(document.data, list) or (isinstance(document.data, dict) and document.data.keys() & {"id", "name"}):
        message = 'entries go in a list under a line "entries:", each starting with a dash'
        raise Faults([Fault(message, document.place((0,)))])
    faults = list(document.faults)
    model = validate(DataFile, document, faults)
    if model is None:
        raise Faults(faults)
    return ParsedData(document, model.model_dump(exclude_unset=True, by_alias=True), faults)


@lru_cache(maxsize=_REMEMBERED_FILES)
def may_name_dice(text: str) -> bool:
    """Whether a page's tables may need the project's own dice, such as 4dF."""
    return bool(_NAMED_DICE.search(text))


@lru_cache(maxsize=_REMEMBERED_FILES)
def parse_page(name: str, text: str, parse_dice: ParseDice = parse) -> ParsedPage:
    meta: Body = {}
    faults: list[Fault] = []
    if front := _FRONT_MATTER.match(text):
        try:
            document = Document(name, front[1] or "", first_line=2)
            if isinstance(document.data, dict):
                meta = _page_meta(document, faults)
                text = "\n" * front[0].count("\n") + text[front.end() :]
        except Faults as error:
            faults += error.faults
    tables, warnings = find_tables(text, name, parse_dice)
    checked = [
        table._replace(entry=Entry.model_validate(table.entry).model_dump(exclude_unset=True)) for table in tables
    ]
    return ParsedPage(text, meta, checked, faults, warnings)


def _page_meta(document: Document, faults: list[Fault]) -> Body:
    meta = dict(document.data)
    faults += document.faults
    for key in ("title", "description", "order"):
        try:
            if not isinstance(meta.get(key, ""), str):
                raise RollError(f'"{key}" needs text; put quotes round it')
            if key == "order" and key in meta:
                meta[key] = whole_number(meta[key])
        except RollError as error:
            faults.append(Fault(str(error), document.place((key,))))
            del meta[key]
    return meta
