"""Versions of one entry side by side, less what they all share: across house-rule sets, or across editions."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rollbook.source.expander import Expander, Rich
from rollbook.source.project import Project
from rollbook_dice.errors import RollError
from rollbook_dice.names import hint
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import Ruleset, rows_of
from rollbook_dice.text import plain


class Statement(NamedTuple):
    """One thing that an entry says: a point, a detail, a row."""

    label: str
    parts: Rich

    @property
    def words(self) -> tuple[str, str]:
        return self.label, plain(self.parts)


class Side(NamedTuple):
    title: str
    statements: list[Statement]
    rules: list[str]
    """The house rules that made this version."""


class Comparison(NamedTuple):
    id: str
    name: str
    shared_summary: Rich
    sides: list[Side]


class HouseComparison(NamedTuple):
    comparisons: list[Comparison]
    """Entries that change in just the same way."""
    editions: list[str]
    """Those whose readers get this result."""


def across_sets(project: Project, sets: Sequence[str]) -> list[HouseComparison]:
    """The official version first, then each set's, for every entry that one of the sets changes."""
    declared = project.header["sets"]
    for key in sets:
        if key not in declared:
            raise RollError(f'unknown house-rule set "{key}"{hint(key, declared)}')
    changed = [target for target, record in project.records.items() if record["changes"]]
    found: list[HouseComparison] = []
    for edition in project.header["editions"]:
        views = [("Official", project.book.under(edition, []))]
        views += [(declared[key]["name"], project.book.under(edition, [key])) for key in sets]
        alike: dict[str, list[Comparison]] = {}
        for target in changed:
            comparison = _compare(project, target, views)
            if any(side.rules for side in comparison.sides):
                alike.setdefault(repr(comparison.sides), []).append(comparison)
        for comparisons in alike.values():
            if twin := next((item for item in found if item.comparisons == comparisons), None):
                twin.editions.append(edition)
            else:
                found.append(HouseComparison(comparisons, [edition]))
    places = {target: place for place, target in enumerate(changed)}
    return sorted(found, key=lambda item: places[item.comparisons[0].id])


def across_editions(project: Project, targets: Iterable[str]) -> list[Comparison]:
    """The official bodies of each entry that has several, oldest first."""
    editions = project.header["editions"]
    official = {edition: project.book.under(edition, []) for edition in editions}
    comparisons = []
    for target in targets:
        bodies = project.records[target]["bodies"]
        groups = [[edition for edition in editions if edition in body["editions"]] for body in bodies]
        groups.sort(key=lambda group: list(editions).index(group[0]))
        views = [(", ".join(editions[key]["short"] for key in group), official[group[0]]) for group in groups]
        if len(views) > 1:
            comparisons.append(_compare(project, target, views))
    return [comparison for comparison in comparisons if any(side.statements for side in comparison.sides)]


def _compare(project: Project, target: str, views: Sequence[tuple[str, Ruleset]]) -> Comparison:
    entries = [Expander(project, rules).entry(rules.entry(target)) for _, rules in views]
    said = [list(_statements(entry)) for entry in entries]
    shared = set.intersection(*({statement.words for statement in statements} for statements in said))
    sides = [
        Side(title, [each for each in statements if each.words not in shared], _rules_in(rules.entry(target)))
        for (title, rules), statements in zip(views, said, strict=True)
    ]
    summary = entries[0]["summary"]
    return Comparison(target, project.items[target]["name"], summary if ("", plain(summary)) in shared else [], sides)


def _rules_in(entry: Body) -> list[str]:
    return list(dict.fromkeys(rule for body in (entry, *rows_of(entry)) for rule in body.get("house", ())))


def _statements(entry: Body) -> Iterator[Statement]:
    yield Statement("Name", _words(entry["name"]))
    yield from (Statement("", point) for point in (entry["summary"], *_points(entry)) if point)
    yield from (Statement(label, parts) for label, parts in entry["details"].items())
    for profile in entry["profiles"]:
        stats = [_words(f"{label} ") + parts for label, parts in profile["stats"].items()]
        yield Statement(profile.get("name", ""), joined([*stats, *profile["traits"], *profile["text"]], ", "))
    for grid in entry["grids"]:
        for first, *others in grid["lines"]:
            labelled = zip(grid["headings"][1:], others, strict=True)
            cells = [_words(f"{heading}: ") + joined(cell) for heading, cell in labelled if cell]
            yield Statement(plain(joined(first)), joined(cells, "; "))
    if "dice" in entry:
        yield Statement("Dice", _words(entry["dice"]))
    for modifier in entry["modifiers"]:
        yield Statement(f"{modifier['value']:+}", modifier["name"])
    for row in rows_of(entry):
        label = f"{row['count']} ×" if "count" in row else row["range"]
        # What a row sees is compared under its own name.
        pieces = [row["see"]] if row["see"] else [_words(row.get("name", "")), joined(_points(row))]
        yield Statement(label, joined([joined(pieces, ": "), *row["cells"]], "; "))


def _points(body: Body) -> list[Rich]:
    return [*body["text"], *(point["text"] for point in body["added"])]


def _words(words: str) -> Rich:
    return [{"text": words}] if words else []


def joined(texts: Iterable[Rich], between: str = " ") -> Rich:
    return [part for parts in texts if parts for part in ({"text": between}, *parts)][1:]
