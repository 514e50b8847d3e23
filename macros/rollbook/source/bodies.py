"""Turns an entry as written into the body that the engine reads: ids, kinds and row ranges made explicit."""

from collections import Counter
from functools import lru_cache
from hashlib import sha256

from rollbook import limits
from rollbook.faults import Fault
from rollbook.source.project import Origin
from rollbook_dice.errors import RollError
from rollbook_dice.names import ROW_MARK, kebab
from rollbook_dice.overlays import Body
from rollbook_dice.ranges import Span, describe, parse_range

_REMEMBERED_RANGES = 4096
_IMPLIED_KINDS = {"sets": "house-rule", "changes": "house-rule", "faces": "die", "rows": "table", "steps": "procedure"}


def id_from(name: str) -> str:
    """An id is also a file's name, so a long one is cut, and kept distinct."""
    slug = kebab(name).encode()
    if len(slug) > limits.ID_LENGTH:
        slug = slug[: limits.ID_LENGTH - 9].rstrip(b"-") + b"-" + sha256(slug).hexdigest()[:8].encode()
    return slug.decode(errors="ignore")


def entry_body(written: Body, defaults: Body, origin: Origin, faults: list[Fault]) -> Body | None:
    target = written.get("id") or id_from(written.get("name", ""))
    if not target:
        faults.append(origin.fault("this entry needs an id or a name"))
        return None
    implied = next((kind for key, kind in _IMPLIED_KINDS.items() if key in written), "rule")
    body = {"id": target, "name": target.replace("-", " ").capitalize(), "kind": implied} | defaults | written
    if "source" in body:
        body["source"] = defaults.get("source", {}) | written.get("source", {})
    if "sets" in written and "kind" not in written:
        body["kind"] = implied
    return with_row_ids(body, target, origin, faults)


def with_row_ids(written: Body, table: str, origin: Origin, faults: list[Fault]) -> Body:
    body = dict(written)
    if "rows" in body:
        rows = []
        for typed, row in body["rows"].items():
            try:
                shown, spans = _read_range(typed)
            except RollError as error:
                faults.append(origin.at("rows", typed).fault(str(error)))
            else:
                rows.append({**row, "range": shown, "spans": spans, "typed": typed})
        ordered = sorted(rows, key=lambda row: row["spans"][0])
        body["rows"] = _identified(ordered, table, origin.at("rows"), faults)
    if "faces" in body:
        faces = [{"count": 1, **face, "range": str(at + 1), "typed": at} for at, face in enumerate(body["faces"])]
        body["faces"] = _identified(faces, table, origin.at("faces"), faults)
    return body


@lru_cache(maxsize=_REMEMBERED_RANGES)
def _read_range(typed: str) -> tuple[str, list[Span]]:
    spans = parse_range(typed)
    # Percentile tables read better as their authors pad them: 01-05, 96-00.
    shown = "-".join(typed.replace("–", "-").replace("-", " ").split())
    padded = shown.replace("-", "").isdigit() and any(end[0] == "0" for end in shown.split("-") if end != "0")
    return shown if padded else describe(spans), spans


@lru_cache(maxsize=_REMEMBERED_RANGES)
def _range_id(shown: str) -> str:
    return id_from(" ".join(word.replace("-", "minus ", word[0] == "-") for word in shown.split()))


def _identified(rows: list[Body], table: str, origin: Origin, faults: list[Fault]) -> list[Body]:
    """Rows that share a name take their range as well."""
    names = [row.get("id") or id_from(row.get("name", "")) for row in rows]
    uses = Counter(names)
    seen = set()
    for row, name in zip(rows, names, strict=True):
        own = name if name and (uses[name] == 1 or "id" in row) else f"{name}-{_range_id(row['range'])}".lstrip("-")
        if own in seen and "id" in row:
            faults.append(origin.at(row["typed"]).fault(f'two rows of {table} have the id "{own}"; change one'))
        seen.add(own)
        row["id"] = f"{table}{ROW_MARK}{own}"
    return rows
