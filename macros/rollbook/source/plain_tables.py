"""Finds Markdown tables whose first column is dice."""

import html
import posixpath
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import quote

from rollbook.faults import Fault, Place
from rollbook.source.dice_tables import ParseDice, asks_for_dice, looks_like_range, read_table, unstyled
from rollbook.source.pipe_tables import split_row
from rollbook_dice.notation import parse
from rollbook_dice.text import LINK, escape

_RULE = re.compile(r"[ \t>]*+(?=.*\|)\|?[ \t]*+:?[-–—]++:?[ \t]*+(?:\|[ \t]*+:?[-–—]++:?[ \t]*+)*+\|?\s*")
_UNDERLINE = re.compile(r"(?:=+|-+)\s*")
_HEADING = re.compile(r"#{1,6}(?!#)(.*)")
_ATTRIBUTES = re.compile(r"\{:?\s*[#.][^{}]*\}\Z")
_FENCE = re.compile(r"(`{3,}+)[^`]*|(~{3,}).*")
_OPENS_BLOCK = re.compile(r"!!!|\?\?\?|===|[-*+]\s|[0-9]+\.\s|\[\^|\{%")
_UNREAD = re.compile(r"(`++).+?\1|(?P<comment>\{##)|(?P<raw>\{%[-+]?\s*raw\s*[-+]?%\})|(?P<html><!--)")
_UNREAD_ENDS = {"comment": re.compile(r"##\}"), "raw": re.compile(r"\{%[-+]?\s*endraw"), "html": re.compile("-->")}
_NEEDS_CONVERTING = re.compile(r"[\\&<{_\[]")
_CELL_MARKUP = re.compile(
    rf"(?P<kept>\\[\\`*_{{}}\[\]()>#+.!|-]|(?P<ticks>`)[^`]+`(?!`)|{LINK})"
    r"|(?P<long>``++)(?P<code>.+?)(?P=long)"
    r"|(?P<unheld>\{[{%]|\[\^|\]\[)"
    r"|(?P<hidden>\{##.*?##\}|<!--.*?-->)"
    r"""|\]\(\s*+(?:<(?P<bracketed>[^<>]*+)>|(?P<url>(?:[^\s()]|\([^\s()]*+\))*+))(?:\s++["'](?P<tooltip>[^"']*+)["'])?\s*+\)(?:\{[^{}]*+\})?"""
    r"|<(?P<address>https?://[^\s<>()]++)>"
    r"|</?(?P<tag>(?i:b|strong|i|em|br|del|s|sup|sub|u|ins|mark|small|span|kbd|code))(?:\s[^<>]*+)?/?>"
    r"|(?<!\w)(?P<bars>__?)(?=[^\s_])(?P<stressed>[^_]{1,500}+)(?<=\S)(?P=bars)(?!\w)"
    r"|(?P<entity>&#?\w{1,30};)"
    r"|[\\{]"
)
_TAG_TEXT = {"b": "**", "strong": "**", "i": "*", "em": "*", "br": "\n", "del": "~~", "s": "~~", "code": "`"}


class PlainTable(NamedTuple):
    """`entry` is in the data format, with `name` and no `id`. It stands for `markdown.split("\\n")[start:stop]`."""

    entry: dict[str, Any]
    start: int
    stop: int


class _UnheldError(Exception):
    """A cell has something that only a page can show."""


def find_tables(markdown: str, file: str, parse_dice: ParseDice = parse) -> tuple[list[PlainTable], list[Fault]]:
    """The page's roll tables, and a warning for each that does not cover its dice. Front matter is blanked."""
    tables: list[PlainTable] = []
    warnings: list[Fault] = []
    lines = markdown.split("\n") if "|" in markdown else []
    page = file.partition("content/")[2]
    for heading, start, stop in _tables(lines):
        header = split_row(_unindented(lines[start]))
        if not asks_for_dice(header[0], parse_dice):
            continue
        # People leave out the line of dashes, and the table is no less clear.
        first = start + (2 if _RULE.fullmatch(lines[start + 1]) else 1)
        rows = [split_row(_unindented(line)) for line in lines[first:stop]]
        entry: dict[str, Any]
        name = unstyled(_rule_text(heading, page, strict=False))
        try:
            header = [_rule_text(cell, page) for cell in header]
            rows = [[_rule_text(cell, page) for cell in row] for row in rows]
        except _UnheldError as error:
            entry, problems = (
                {},
                [(-1, f'has "{error}" in a cell, and a roll cannot show a macro, footnote or reference')],
            )
        else:
            entry, problems = read_table(header, rows, name, parse_dice)
        if entry:
            tables.append(PlainTable({"name": name, **entry} if name else entry, start, stop))
        elif any(looks_like_range(row[0]) for row in rows):
            # With no range at all, "Dice" heads a list of dice, not a roll.
            called = f'the table "{name}"' if name else "this table"
            warnings += [
                Fault(
                    f"{called} {message}; it stays an ordinary table",
                    Place(file, 1 + (first + row if row >= 0 else start)),
                )
                for row, message in problems
            ]
    return tables, warnings


def _unindented(line: str) -> str:
    return line.lstrip(" \t>")


def _tables(lines: list[str]) -> Iterator[tuple[str, int, int]]:
    """Each table's heading, first line and end."""
    heading, stop, header = "", 0, 0
    margins: list[tuple[int, str]] = []
    for number, text in _read_lines(lines):
        if number < stop:
            continue
        follows = bool(margins) and header == number - 1
        if text[0] in "|:-–—" and follows and "|" in lines[header] and _starts_table(lines[header], text):
            stop = number + 1
            while stop < len(lines) and "|" in lines[stop] and not _unindented(lines[stop]).startswith(("{%", "#")):
                stop += 1
            if not _is_indented_code(margins):
                yield heading, header, stop
            continue
        if text[0] == "#" and (found := _HEADING.match(text)):
            heading = re.sub(r"(?<![\\#])#++\Z", "", _ATTRIBUTES.sub("", found[1].strip()).strip())
        elif text[0] in "=-" and follows and _UNDERLINE.fullmatch(text):
            heading = _ATTRIBUTES.sub("", _unindented(lines[header]).strip())
        margin = len(lines[number][: len(lines[number]) - len(text)].expandtabs(4))
        while margins and margins[-1][0] >= margin:
            margins.pop()
        margins.append((margin, lines[number]))
        header = number


def _starts_table(first: str, second: str) -> bool:
    return _unindented(first)[0] == second[0] == "|" or bool(_RULE.fullmatch(second))


def _is_indented_code(margins: list[tuple[int, str]]) -> bool:
    """`margins` holds the table's first line, after each line above that is further out than the next."""
    margin, line = margins[-1]
    outer_margin, outer = margins[-2] if len(margins) > 1 else (0, "")
    quoted = ">" in line[: len(line) - len(_unindented(line))]
    return margin - outer_margin >= 4 and not quoted and not _OPENS_BLOCK.match(_unindented(outer))


def _read_lines(lines: list[str]) -> Iterator[tuple[int, str]]:
    """The lines that have text, less their margins, outside fences, comments and raw blocks."""
    fence = ""
    ending: re.Pattern[str] | None = None
    for number, line in enumerate(lines):
        text = line.lstrip(" \t>")
        if not text or text.isspace():
            continue
        if fence:
            fence = "" if text.startswith(fence) and not text.rstrip().strip(fence[0]) else fence
        elif not ending and text[0] in "`~" and (found := _FENCE.fullmatch(text)):
            fence = found[1] or found[2]
        else:
            if not ending:
                yield number, text
            if ending or "{" in text or "<!--" in text:
                ending = _still_unread(text, ending)


def _still_unread(text: str, ending: re.Pattern[str] | None) -> re.Pattern[str] | None:
    position = 0
    while found := (ending or _UNREAD).search(text, position):
        position = found.end()
        ending = None if ending else _UNREAD_ENDS.get(found.lastgroup or "")
    return ending


def _rule_text(cell: str, page: str, *, strict: bool = True) -> str:
    """A cell's Markdown as the text of an entry, which other pages may show too."""
    if not _NEEDS_CONVERTING.search(cell):
        return cell

    def converted(found: re.Match[str]) -> str:
        if found["unheld"] and strict:
            raise _UnheldError(cell[found.start() : found.start() + 30])
        if found["kept"]:
            return found[0]
        if found["code"]:
            return escape(found["code"].strip())
        if found[0].startswith("]("):
            tooltip = f" ({_rule_text(found['tooltip'], page, strict=False)})" if found["tooltip"] else ""
            return f"]({_rooted(found['url'] or found['bracketed'] or '', page)}){tooltip}"
        if found["address"]:
            return f"[{escape(found['address'])}]({found['address']})"
        if found["tag"]:
            return "^" if found[0].lower() == "<sup>" else _TAG_TEXT.get(found["tag"].lower(), "")
        if found["stressed"]:
            stars = "*" * len(found["bars"])
            return stars + _rule_text(found["stressed"], page, strict=strict) + stars
        if found["entity"]:
            return escape(html.unescape(found[0])).replace("\u200b", "")
        return "" if found["hidden"] else escape(found[0])

    return _CELL_MARKUP.sub(converted, cell).strip()


def _rooted(url: str, page: str) -> str:
    url = url.replace(" ", "%20").replace("{", "%7B")
    if url.startswith("#"):
        return f"/{quote(page)}{url}"
    if re.match(r"[A-Za-z][\w+.-]*:|/|\Z", url):
        return url
    return posixpath.normpath(posixpath.join("/", quote(posixpath.dirname(page)), url))
