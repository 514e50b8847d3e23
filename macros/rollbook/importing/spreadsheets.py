"""Imports a CSV or TSV file: as a roll table if a column holds dice, and otherwise as a page with its table."""

import csv
import io
import re
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import clevercsv

from rollbook.importing.decoder import LARGEST_FILE, read_text
from rollbook.importing.destination import Destination, Stamp, file_name
from rollbook.importing.nodes import Node, text_node
from rollbook.importing.notes import name_as_title
from rollbook.importing.report import RefusedError, Report
from rollbook.importing.writer import PageWriter
from rollbook.importing.yaml_writer import yaml_text
from rollbook.source.bodies import id_from
from rollbook.source.dice_tables import (
    MOST_COLUMNS,
    ParseDice,
    asks_for_dice,
    dice_named,
    fitting_dice,
    looks_like_range,
    read_range,
    read_table,
)
from rollbook_dice.text import escape

_SEPARATORS = [",", ";", "\t", "|"]
_END = "\uffff"
"""No text holds this, so a cell that does has swallowed the end of the file."""
_TWO_ENDS = re.compile(r"(?:from|min|low)\w*\t(?:to|max|high)\w*", re.IGNORECASE)
_SAMPLE = 5000
_HEADER_WITHIN = 30


class _Row(NamedTuple):
    line: int
    cells: list[str]


def import_spreadsheet(path: Path, key: str, shown: str, destination: Destination, report: Report) -> None:
    rows = _with_ends_joined(_rows(read_text(path, shown, report)))
    name = PurePosixPath(key)
    stamp = Stamp.of(key.removesuffix(name.suffix), repr([row.cells for row in rows]))
    if destination.earlier(stamp, shown, report):
        return
    title = name_as_title(name.stem)
    parse_dice = destination.project.book.under().dice
    if not (place := _dice_place(rows, parse_dice)):
        report.remark(
            shown, rows[0].line, "has no column of dice, such as D6 over 1-3 and 4-6, so it is an ordinary table"
        )
        page = destination.claim(f"content/tables/{file_name(name.stem)}.md")
        destination.write(page, f"---\n{stamp}{yaml_text({'title': title})}---\n\n{_ordinary_table(title, rows)}\n")
        return
    entry = _entry(rows, *place, title, parse_dice)
    if place[0] < 0 or not dice_named(rows[place[0]].cells[place[1]], parse_dice):
        report.remark(
            shown, rows[max(place[0], 0)].line, f"no heading names the dice, so they are taken to be {entry['dice']}"
        )
    target = wanted = id_from(name.stem) or "table"
    copies = 1
    while target in destination.ids:
        copies += 1
        target = id_from(f"{wanted}-{copies}")
    if target != wanted:
        report.remark(shown, 0, f'the id "{wanted}" is in use, so this table is "{target}"')
    destination.ids.add(target)
    destination.linkable.add(target)
    data = {"format": 1, "title": title, "entries": [{"id": target, "name": title, **entry}]}
    destination.write(destination.claim(f"data/tables/{file_name(target)}.yaml"), f"{stamp}{yaml_text(data)}")


def _rows(text: str) -> list[_Row]:
    """The rows that hold anything, less empty columns, each as wide as the widest."""
    # Excel's hint and a chat's fence leave a line behind, so that line numbers hold.
    text = re.sub(r'\A"?sep=."?$|\A```\w*$|^```\s*\Z', "", text, flags=re.MULTILINE)
    dialect = clevercsv.Sniffer().detect(text[:_SAMPLE], delimiters=_SEPARATORS, method="consistency")
    csv.field_size_limit(LARGEST_FILE)
    reader = csv.reader(
        io.StringIO(f"{text}\n{_END}"), delimiter=(dialect and dialect.delimiter) or ",", skipinitialspace=True
    )
    rows, line = [], 1
    for fields in reader:
        if fields == [_END]:
            break
        if fields and fields[-1].endswith(_END):
            raise RefusedError((line, 'a cell starts with a " that is never closed; close it, or delete it'))
        cells = [_clean(field) for field in fields]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_COLUMNS:
            raise RefusedError((line, f"has too many columns; the limit is {MOST_COLUMNS}"))
        rows += [_Row(line, cells)] if cells else []
        line = reader.line_num + 1
    if not rows:
        raise RefusedError((0, "is empty"))
    filled = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    return [_Row(row.line, [row.cells[n] if n < len(row.cells) else "" for n in filled]) for row in rows]


def _clean(field: str) -> str:
    text = "\n".join(" ".join(line.split()) for line in field.strip().split("\n"))
    bold = re.fullmatch(r"\*\*([^*]+)\*\*|__([^_]+)__", text)
    return (bold[1] or bold[2]).strip() if bold else text


def _with_ends_joined(rows: list[_Row]) -> list[_Row]:
    """Some sheets give a range in two columns, such as From and To, to keep it from becoming a date."""
    for index, (line, cells) in enumerate(rows[:_HEADER_WITHIN]):
        if _TWO_ENDS.fullmatch("\t".join(cells[:2])):
            joined = [
                _Row(at, ["-".join(dict.fromkeys(filter(None, row[:2]))), *row[2:]]) for at, row in rows[index + 1 :]
            ]
            if fitting_dice([read_range(row.cells[0])[1] for row in joined]):
                titles = [_Row(at, [" ".join(row[:2]).strip(), *row[2:]]) for at, row in rows[:index]]
                return [*titles, _Row(line, ["Roll", *cells[2:]]), *joined]
    return rows


def _dice_place(rows: list[_Row], parse_dice: ParseDice) -> tuple[int, int] | None:
    """The row of the headings (-1 if there is none) and the column of the ranges."""
    first_full = next((n for n, row in enumerate(rows) if all(row.cells)), len(rows))
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        # Further down, dice in a later column are some weapon's damage and not a heading.
        for column, cell in enumerate(row.cells if index <= first_full else row.cells[:1]):
            heads = sum(map(bool, row.cells)) > 1 or len(row.cells) == 1 or dice_named(cell, parse_dice)
            if not (heads and len(cell) < 60 and asks_for_dice(cell, parse_dice)):
                continue
            ranges = [below.cells[column] for below in rows[index + 1 :] if below.cells[column]]
            if column and not dice_named(cell, parse_dice) and not fitting_dice([read_range(r)[1] for r in ranges]):
                continue
            # A table with no rows, or with its first range mistyped, is still a table of dice.
            if index + 1 == len(rows) == 1 or (any(map(looks_like_range, ranges[:3])) and not asks_for_dice(ranges[0])):
                return index, column
    first = next((n for n, row in enumerate(rows[:_HEADER_WITHIN]) if read_range(row.cells[0])[1]), len(rows))
    headed = first > 0 and sum(map(bool, rows[first - 1].cells)) > 1
    spans = [read_range(row.cells[0])[1] for row in rows[first:]]
    # Under another heading, such as "Level", single numbers are a count and not a roll.
    ranged = any(low < high for found in spans for low, high in found)
    if fitting_dice(spans) and (ranged or not headed):
        return (first - 1 if headed else -1), 0
    return None


def _entry(rows: list[_Row], header: int, column: int, title: str, parse_dice: ParseDice) -> dict[str, Any]:
    if header < 0:
        first = next(n for n, row in enumerate(rows) if read_range(row.cells[0])[1])
        rows, header = [*rows[:first], _Row(rows[first].line, [""] * len(rows[0].cells)), *rows[first:]], first
    above = [" ".join(filter(None, row.cells)) for row in rows[:header]]
    # A sheet that ends in its dice reads from that end.
    others = [n for n in range(len(rows[0].cells)) if n != column]
    order = [column, *(others[::-1] if column == len(others) else others)]
    head, *body = [[_rule_text(row.cells[n]) for n in order] for row in rows[header:]]
    table, problems = read_table(head, body, " ".join([*above, title]), parse_dice)
    if problems:
        raise RefusedError(*((rows[header + 1 + index].line, f"this table {message}") for index, message in problems))
    said = [_rule_text(text) for text in above if id_from(text) != id_from(title)] + table.pop("text", [])
    return {**({"text": said} if said else {}), **table}


def _rule_text(cell: str) -> str:
    """Bold is the one mark that people type in cells and mean."""
    return re.sub(r"\\\*\\\*([^*\s](?:[^*]*[^*\s])?)\\\*\\\*", r"**\1**", escape(cell))


def _ordinary_table(title: str, rows: list[_Row]) -> str:
    header = next((n for n, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), 0)
    blocks = [Node("heading", 1, children=[text_node(title, 1)], props={"level": "1"})]
    blocks += [Node("paragraph", 1, children=[text_node("".join(row.cells), 1)]) for row in rows[:header]]
    lines = [[Node("cell", 1, children=[text_node(cell, 1)]) for cell in row.cells] for row in rows[header:]]
    blocks.append(Node("table", 1, children=[Node("row", 1, children=cells) for cells in lines]))
    return PageWriter(keeps_lines=False).blocks(blocks)
