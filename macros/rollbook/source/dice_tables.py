"""Makes a roll table, in the data format, of the cells of a Markdown table or a spreadsheet.

Cells arrive as rule text (see docs/data-format.md), with the dice in the first column.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from rollbook_dice.errors import RollError
from rollbook_dice.notation import PLAIN_SIGNS, Expression, parse
from rollbook_dice.ranges import Span, coverage_faults, parse_range
from rollbook_dice.text import DICE_IN_TEXT

MOST_COLUMNS = 200

Problem = tuple[int, str]
"""The index of a row (-1 for the header), and words to follow the table's name."""
_Numbered = tuple[int, Sequence[str]]
ParseDice = Callable[[str], Expression]

_DICE = re.compile(
    r"(?<![\w+-])(?:[0-9]+\s*\+\s*)?(?:[0-9]+\s?)?d\s?(?:[0-9]+|%)(?:\s*[x×*+-]\s*[0-9]*d?[0-9]+)*(?!\w)", re.I
)
_ROLL_WORDS = re.compile(r"\b(?:dice|die|roll|rolled|result|score|table|total|of|on|a)\b|[:()\[\]]", re.I)
_ASKS_FOR_ROLL = re.compile(r"(?:dice|die|roll|(?:dice|die) (?:roll|result|score)|roll result|🎲):?", re.I)
_USUAL_DICE = {(1, sides): f"D{sides}" for sides in (2, 3, 4, 6, 8, 10, 12, 20, 100)} | {
    (11, 66): "D66",
    (2, 6): "2D3",
    (2, 12): "2D6",
    (3, 18): "3D6",
    (2, 20): "2D10",
}
_MONTH = r"[^\W\d]{3,9}\.?"
_DATE = re.compile(
    rf"[0-9]{{1,2}}\.?[ /-]?{_MONTH}(?:[ /-][0-9]{{2,4}})?|{_MONTH}[ /-][0-9]{{1,4}}(?:,? [0-9]{{4}})?"
    r"|[0-9]{1,4}([/.-])[0-9]{1,2}\1[0-9]{1,4}(?:[ T][0-9:]+)?|[0-9]{1,2}/[0-9]{1,2}"
    r"|[0-9]{1,2}\.[0-9]{1,2}\.|[0-9]+月[0-9]+日"
)
_MONTH_START = re.compile(
    r"\b(?:jan|ene|gen|f[eé][bv]|m[aä]r|mrz|a[pbv]r|ma[yijg]|mei|ju[nli]|giu|lug|aug|ago|ao[uû]|se[pt]|o[ckut]t|nov|d[eéi][cz])",
    re.I,
)
_DAY_NUMBER = re.compile(r"[3-5][0-9]{4}")
_DATE_ADVICE = "a spreadsheet turns a range such as 4-5 into a date, so set that column's format to Text and retype it"
_LEAD = re.compile(r"\*\*([^*]+?)[.:]?\*\*\s*[.:–—-]?\s+(.+)", re.DOTALL)
# Most tables have the same dice and ranges as some other.
_coverage_faults = lru_cache(maxsize=256)(coverage_faults)
_MARKUP = re.compile(rf"\\.|([*`\[\n])|({DICE_IN_TEXT})")


def unstyled(cell: str) -> str:
    """A header, a heading or a range, as bare words."""
    cell = (
        re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|!?\[([^\[\]]*)\]\([^()]*\)", r"\1\2", cell) if "[" in cell else cell
    )
    return " ".join(re.sub(r"\\([^\w\s]|_)|[*`]", r"\1", cell).split())


def dice_named(heading: str, parse_dice: ParseDice = parse) -> Expression | None:
    """The dice in a column's heading, such as `2d6`, `Roll (D66)` or `D6 + Strength`."""
    words = unstyled(heading[:200]).translate(PLAIN_SIGNS)
    if found := _DICE.search(words):
        attempts = [_ROLL_WORDS.sub(" ", words).strip(), found[0]]
    else:
        attempts = [words, _ROLL_WORDS.sub(" ", words).strip()]
    for attempt in attempts:
        try:
            dice = parse_dice(attempt)
        except RollError:
            continue
        if dice.pools and dice.has_total:
            joined = re.sub(r"(?<=[0-9dD]) (?=[dD]?[0-9])", "", dice.text)
            return dice._replace(text=re.sub(r"(?<![A-Za-z])d(?=[0-9%])", "D", joined))
    return None


def asks_for_dice(heading: str, parse_dice: ParseDice = parse) -> bool:
    """Whether a column with this heading is meant to be rolled on, even if its dice cannot be read."""
    words = unstyled(heading[:200])
    return bool(_ASKS_FOR_ROLL.fullmatch(words) or _DICE.search(words) or dice_named(heading, parse_dice))


def _range_text(cell: str) -> str:
    """Less the styling, and what spreadsheets' users add to keep a range from becoming a date."""
    text = unstyled(cell).translate(PLAIN_SIGNS).removeprefix("'")
    text = re.sub(r'\A="(.*)"\Z|\A([0-9]+)\.0?\Z', r"\1\2", text)
    return re.sub(r"(?<=[0-9]) ?--? ?(?=[0-9])", "-", text)


@lru_cache(maxsize=4096)
def read_range(cell: str) -> tuple[str, tuple[Span, ...]]:
    """The range as text and as spans. If it has no spans, the text says what is wrong."""
    text = _range_text(cell)
    if _DAY_NUMBER.fullmatch(text):
        return f'has "{text}" for a range, which looks like the number of a date; {_DATE_ADVICE}', ()
    try:
        return text, tuple(parse_range(text))
    except RollError as error:
        if _DATE.fullmatch(text) and (_MONTH_START.search(text) or not re.search("[A-Za-z]", text)):
            return f'has the date "{text}" for a range; {_DATE_ADVICE}', ()
        return f"has a row that cannot be rolled: {error}", ()


def looks_like_range(cell: str) -> bool:
    text, spans = read_range(cell)
    return bool(spans) or text.endswith(_DATE_ADVICE)


def fitting_dice(ranges: Sequence[Sequence[Span]]) -> Expression | None:
    """The usual dice whose lowest and highest totals are those of the rows, if the rows are in order."""
    starts = [spans[0] for spans in ranges if spans]
    in_order = sorted(starts) in (starts, starts[::-1])
    ends = [end for spans in ranges for span in spans for end in span]
    name = _USUAL_DICE.get((min(ends), max(ends))) if ends and in_order else None
    return parse(name) if name else None


def read_table(
    header: Sequence[str], rows: Sequence[Sequence[str]], title: str, parse_dice: ParseDice = parse
) -> tuple[dict[str, Any], list[Problem]]:
    """The table's `dice`, `columns`, `rows` and any notes (`text`), or else its problems."""
    if max(map(len, [header, *rows])) > MOST_COLUMNS:
        return {}, [(-1, f"has too many columns; the limit is {MOST_COLUMNS}")]
    header, numbered = _unfolded(header, rows)
    ranged, notes, problems = _gather(numbered)
    if problems or not ranged:
        return {}, problems or [(-1, "has no rows")]
    ranges = [read_range(cells[0])[1] for _, cells in ranged]
    fitting = fitting_dice(ranges)
    dice = dice_named(header[0], parse_dice)
    if not dice and (named := _DICE.search(unstyled(header[0]))):
        try:
            parse_dice(named[0])
        except RollError as error:
            return {}, [(-1, f"cannot be rolled: {error}")]
    dice = dice or (dice_named(title, parse_dice) if _DICE.search(title) else None) or fitting
    if not dice:
        return {}, [(-1, "does not name its dice; put them, such as D6 or 2D6, at the top of the column of ranges")]
    try:
        faults = _coverage_faults(dice, tuple(ranges))
    except RollError as error:
        return {}, [(-1, f"cannot be rolled: {error}")]
    if faults:
        cause = _cause(dice, fitting, ranges)
        return {}, [(ranged[index][0], message + cause * ("smaller die" not in message)) for index, message in faults]
    width = max(len(header), *(len(cells) for _, cells in ranged))
    columns = [n for n in range(1, width) if _at(header, n) or any(_at(cells, n) for _, cells in ranged)]
    table = {
        "dice": dice.text,
        "text": [header[0]] * _says_more(header[0], dice) + notes,
        "columns": [unstyled(_at(header, n)) for n in columns],
        "rows": {read_range(cells[0])[0]: _row([_at(cells, n) for n in columns]) for _, cells in ranged},
    }
    if not any(table["columns"]) and len(columns) < 2:
        del table["columns"]
    return {key: value for key, value in table.items() if value}, []


def _says_more(heading: str, dice: Expression) -> bool:
    """Whether a heading such as `D6 + Strength` has words that the table's dice alone would lose."""
    words = _ROLL_WORDS.sub("", unstyled(heading)).upper().replace(" ", "")
    return any(map(str.isalpha, words.replace(dice.text.upper().replace(" ", ""), "")))


def _at(cells: Sequence[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def _unfolded(header: Sequence[str], rows: Sequence[Sequence[str]]) -> tuple[Sequence[str], list[_Numbered]]:
    """Each row with its index. A long table is often set in halves, side by side, under the same headings."""
    width = header.index(header[0], 2) if header[0] in header[2:] else 0
    if not width or list(header) != list(header[:width]) * (len(header) // width):
        return header, list(enumerate(rows))
    starts = range(0, max(map(len, rows), default=0), width)
    return header[:width], [(index, row[start : start + width]) for start in starts for index, row in enumerate(rows)]


def _gather(rows: list[_Numbered]) -> tuple[list[tuple[int, list[str]]], list[str], list[Problem]]:
    """The rows that have a range, each with its index; the notes below the last; and the problems."""
    ranged: list[tuple[int, list[str]]] = []
    strays: list[_Numbered] = []
    for index, cells in rows:
        if not any(cells):
            continue
        if not cells[0] and ranged and not (strays and strays[-1][0] > ranged[-1][0]):
            # A merged cell leaves the ranges below its first line empty.
            above = ranged[-1][1]
            above += [""] * (len(cells) - len(above))
            above[: len(cells)] = ["\n".join(filter(None, pair)) for pair in zip(above, cells, strict=False)]
        elif read_range(cells[0])[1]:
            ranged.append((index, list(cells)))
        else:
            strays.append((index, cells))
    last = ranged[-1][0] if ranged else len(rows)
    below = [(index, cells) for index, cells in strays if index > last and not looks_like_range(cells[0])]
    notes = {index: "".join(cells) for index, cells in below if sum(map(bool, cells)) == 1}
    problems = [(index, read_range(cells[0])[0]) for index, cells in strays if index not in notes]
    return ranged, list(notes.values()), problems


def _cause(dice: Expression, fitting: Expression | None, ranges: Sequence[Sequence[Span]]) -> str:
    if dice.text in ("D10", "D100", "D%") and any(spans[0] == (0, 0) for spans in ranges):
        highest = "10" if dice.text == "D10" else "00 (which a spreadsheet shortens to 0) or 100"
        return f"; write the highest face as {highest}"
    if fitting and fitting.pools != dice.pools:
        return f"; its heading says {dice.text}, but its rows fit {fitting.text}"
    return ""


def _row(cells: list[str]) -> dict[str, Any]:
    """The first cell gives the row's name if it is short and plain, or starts in bold."""
    first = name = cells[0] if cells else ""
    text = ""
    if re.fullmatch(r"\*\*[^*]+\*\*", first):
        name = first = first[2:-2]
    elif lead := _LEAD.fullmatch(first):
        name, text = lead[1], lead[2]
    brief = len(name) <= 80 and name.count(" ") < (8 if text or len(cells) > 1 else 5) and not name.endswith(".")
    is_name = brief and name[:1].isalpha() and not any(found.lastindex for found in _MARKUP.finditer(name))
    row: dict[str, Any] = {"name": unstyled(name), "text": text} if is_name else {"text": first}
    return {key: value for key, value in row.items() if value} | ({"cells": cells[1:]} if any(cells[1:]) else {})
