"""Lays house rules over an entry. Text and dice both come from the result, so they cannot disagree."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from rollbook_dice.notation import Expression
from rollbook_dice.ranges import describe, without

Body = dict[str, Any]
"""An entry or row as JSON, with the keys of docs/data-format.md. Bodies are shared: never change one in place."""

_MERGED = ("values", "details", "modifiers", "roll")
_KEPT_ON_REPLACE = ("id", "kind", "name", "editions", "range", "spans", "house", "edition", "borrowed")


def apply(body: Body, changes: Iterable[Body], parse_dice: Callable[[str], Expression]) -> Body:
    """Apply each `{rule, target, change}` in order.

    What was changed gains `house`, the rules that changed it, and `added`, their extra points. The entry gains
    `overruled`, where a later rule undid an earlier one.
    """
    setters: dict[tuple[str, ...], tuple[str, Any]] = {}
    overruled: dict[tuple[str, str], None] = {}
    for item in changes:
        rule, target, change = item["rule"], item["target"], item["change"]
        before = body
        if target == body["id"]:
            body = _changed(body, change, rule, parse_dice)
        elif any(row["id"] == target for row in body.get("rows", ())):
            rows = [_changed(row, change, rule, parse_dice) if row["id"] == target else row for row in body["rows"]]
            body = {**body, "rows": rows}
        else:
            continue
        fields = list(_fields((target,), change))
        overruled |= {(loser, rule): None for loser in _losers(before, body, fields, setters) if loser != rule}
        setters |= {path: (rule, value) for path, value in fields}
    return {**body, "overruled": [{"rule": rule, "by": by} for rule, by in overruled]} if overruled else body


def _changed(body: Body, change: Body, rule: str, parse_dice: Callable[[str], Expression]) -> Body:
    result = {key: body[key] for key in _KEPT_ON_REPLACE if key in body} if change.get("replace") else dict(body)
    for key, value in change.items():
        if key in _MERGED:
            result[key] = _merged(result.get(key), value)
        elif key == "add":
            result["added"] = [*result.get("added", ()), *({"rule": rule, "text": text} for text in value)]
        elif key == "rows":
            old = [] if "dice" in change else result.get("rows", [])
            new = [{**row, "house": [rule]} for row in value]
            result["rows"] = _with_rows(old, new, parse_dice(result["dice"])) if old else new
        elif key != "replace":
            result[key] = value
    result["house"] = [*body.get("house", ()), rule]
    return result


def _merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    return new


def _with_rows(old: list[Body], new: list[Body], dice: Expression) -> list[Body]:
    taken = [span for row in new for span in row["spans"]]
    ids = {row["id"] for row in new}
    rows = list(new)
    for row in old:
        if not any(low <= cut_high and cut_low <= high for low, high in row["spans"] for cut_low, cut_high in taken):
            rows.append(row)
        elif spans := without(row["spans"], taken, dice):
            rows.append({**row, "spans": spans, "range": describe(spans)})
    # A new row may take its name from an old one that keeps some totals. Ids must stay distinct.
    rows[len(new) :] = [{**row, "id": f"{row['id']}-rest"} if row["id"] in ids else row for row in rows[len(new) :]]
    return sorted(rows, key=lambda row: row["spans"][0][0])


def _fields(path: tuple[str, ...], change: Body) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in change.items():
        if key == "replace":
            yield path, change
        elif isinstance(value, dict):
            yield from _fields((*path, key), value)
        elif len(path) > 1 or key not in ("add", "rows"):
            yield (*path, key), value


def _losers(
    before: Body,
    after: Body,
    fields: list[tuple[tuple[str, ...], Any]],
    setters: dict[tuple[str, ...], tuple[str, Any]],
) -> Iterator[str]:
    for path, value in fields:
        for earlier, (rule, earlier_value) in setters.items():
            if earlier[: len(path)] == path and earlier_value != value:
                yield rule
    rows = {row["id"]: row for row in after.get("rows", ())}
    for row in before.get("rows", ()):
        now = rows.get(row["id"], {})
        survives = now.get("spans") == row["spans"] and set(row.get("house", ())) <= set(now.get("house", ()))
        if not survives:
            yield from row.get("house", ())
