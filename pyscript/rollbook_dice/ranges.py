"""The totals that a table's row covers: `4`, `12-26`, `7+`, `1 or less`, `1, 3`, `96-00`."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import groupby

from rollbook_dice import limits
from rollbook_dice.errors import RollError
from rollbook_dice.notation import PLAIN_SIGNS, Expression
from rollbook_dice.weights import total_weights

OPEN = 10**15
"""Stands for an open end. No total reaches it, and it passes through JSON."""

Span = tuple[int, int]
Spans = Sequence[Span]

_NUMBER = r"([+-]?[0-9]{1,9})"
_BETWEEN = re.compile(rf"{_NUMBER}(?:\s*(?:-{{1,2}}?|to|\.\.+|…|~)\s*{_NUMBER})?")
_UPWARD = re.compile(rf"{_NUMBER}\s*(?:\+|(?:or|and) (?:more|higher|above|over|up))|(?:>=|≥)\s*{_NUMBER}|>\s*{_NUMBER}")
_DOWNWARD = re.compile(rf"{_NUMBER}\s*(?:-|(?:or|and) (?:less|lower|below|under))|(?:<=|≤)\s*{_NUMBER}|<\s*{_NUMBER}")


def parse_range(text: str) -> list[Span]:
    plain = " ".join(text[: limits.EXPRESSION_LENGTH + 1].translate(PLAIN_SIGNS).lower().split())
    parts = re.split(r"\s*,\s*|\s+or\s+(?=[+-]?[0-9])", plain)
    spans = [_parse_part(part) for part in parts]
    if len(text) > limits.EXPRESSION_LENGTH or not all(spans):
        raise RollError(f'cannot read the range "{text[:40]}"; try 4, 12-26, 7+ or 1 or less')
    ordered = sorted(span for part in spans for span in part)
    if backwards := [span for span in ordered if span[0] > span[1]]:
        raise RollError(f'the range "{text}" runs backwards; did you mean {backwards[0][1]}-{backwards[0][0]}?')
    return ordered


def _parse_part(part: str) -> list[Span]:
    if found := _BETWEEN.fullmatch(part):
        low, high = _number(found[1]), _number(found[2] or found[1])
        # Percentile tables that open with 00-05 mean the faces 00, 01 ... 05.
        return [(1, high), (low, low)] if found[1] == "00" and high < low else [(low, high)]
    if found := _UPWARD.fullmatch(part):
        return [(_number(found[3]) + 1 if found[3] else _number(found[1] or found[2]), OPEN)]
    if found := _DOWNWARD.fullmatch(part):
        return [(-OPEN, _number(found[3]) - 1 if found[3] else _number(found[1] or found[2]))]
    return []


def _number(digits: str) -> int:
    return {"00": 100, "000": 1000}.get(digits) or int(digits)


def holds(spans: Spans, total: int) -> bool:
    return any(low <= total <= high for low, high in spans)


def describe(spans: Spans) -> str:
    def one(low: int, high: int) -> str:
        if high == OPEN:
            return f"{low}+"
        if low == -OPEN:
            return f"{high} or less"
        return str(low) if low == high else f"{low} to {high}" if low < 0 else f"{low}-{high}"

    return ", ".join(one(*span) for span in spans)


def without(spans: Spans, taken: Spans, dice: Expression) -> list[Span]:
    """What is left of `spans`, with each cut end moved in to a total that the dice can make."""
    left = [(low, high) for low, high in spans]
    for cut_low, cut_high in taken:
        pieces = [((low, min(high, cut_low - 1)), (max(low, cut_high + 1), high)) for low, high in left]
        left = [(low, high) for pair in pieces for low, high in pair if low <= high]
    totals = list(total_weights(dice))
    snapped = []
    for low, high in left:
        if totals[0] < low <= totals[-1]:
            low = totals[bisect_left(totals, low)]
        if totals[0] <= high < totals[-1]:
            high = totals[bisect_right(totals, high) - 1]
        if low <= high:
            snapped.append((low, high))
    return snapped


def coverage_faults(dice: Expression, rows: Sequence[Spans]) -> list[tuple[int, str]]:
    """Gaps, overlaps and impossible rows: the index of the nearest row, and words to follow the table's name."""
    totals = list(total_weights(dice))
    spans = sorted((low, high, index) for index, row in enumerate(rows) for low, high in row)
    if dice.text.upper() == "D66" and spans and all(low < 11 for low, _, _ in spans):
        return [(0, "is a D66 table, which runs from 11 to 66, but its rows are those of a smaller die such as a D6")]
    faults = []
    covered = [False] * len(totals)
    reach, reacher = -OPEN - 1, 0
    for low, high, index in spans:
        if low <= reach:
            shared = describe([(low, min(high, reach))])
            faults.append((index, f"has two rows for {shared} ({describe(rows[reacher])} and {describe(rows[index])})"))
        first, last = bisect_left(totals, low), bisect_right(totals, high)
        if first == last and totals[0] < low <= high < totals[-1]:
            faults.append((index, f"has a row for {describe([(low, high)])}, which {dice.text} cannot roll"))
        covered[first:last] = [True] * (last - first)
        if high > reach:
            reach, reacher = high, index
    for is_covered, run in groupby(zip(totals, covered, strict=True), key=lambda pair: pair[1]):
        if not is_covered:
            gap = [total for total, _ in run]
            after = bisect_left(spans, (gap[0],))
            around = [index for _, _, index in spans[max(after - 1, 0) : after + 1]]
            names = " and ".join(describe(rows[index]) for index in around)
            beside = f" (the rows around it are {names})" if len(around) == 2 else f" (the nearest row is {names})"
            message = f"has no row for {describe([(gap[0], gap[-1])])}{beside if around else ''}"
            faults.append((around[-1] if around else 0, message))
    return faults
