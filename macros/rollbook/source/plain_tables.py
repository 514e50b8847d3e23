"""Finds Markdown tables whose first column is dice."""

from typing import Any, NamedTuple

from rollbook.faults import Fault


class PlainTable(NamedTuple):
    """`entry` is in the data format, with `name` and no `id`. It stands for `markdown.split("\\n")[start:stop]`."""

    entry: dict[str, Any]
    start: int
    stop: int


def find_tables(markdown: str, file: str) -> tuple[list[PlainTable], list[Fault]]:
    """The page's roll tables, and a warning for each that does not cover its dice. Front matter is blanked."""
    return [], []
