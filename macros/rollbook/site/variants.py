"""Each version of an entry that a reader can meet, with the settings under which it shows.

The page holds them all, so a toggle never waits for the engine. Rules that change one row multiply that row alone.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from rollbook.source.expander import Expander
from rollbook.source.project import Project
from rollbook_dice.names import owner
from rollbook_dice.odds import chance
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import Rulebook, Ruleset, rows_of, versions
from rollbook_dice.tables import row_weights


class Condition(NamedTuple):
    """Holds in one of `editions` (if any are named), with all of `on`, none of `off`, and at least one of `some`."""

    editions: tuple[str, ...] = ()
    on: tuple[str, ...] = ()
    off: tuple[str, ...] = ()
    some: tuple[str, ...] = ()

    def holds(self, rules: Ruleset) -> bool:
        return (
            (not self.editions or rules.edition in self.editions)
            and rules.house.issuperset(self.on)
            and rules.house.isdisjoint(self.off)
            and not (self.some and rules.house.isdisjoint(self.some))
        )


class RowVariant(NamedTuple):
    when: Condition
    row: Body


class Notice(NamedTuple):
    """`rule` changed the entry or, with `by`, was overruled."""

    when: Condition
    rule: str
    by: str = ""


class Variant(NamedTuple):
    """`entry` and `rows` are expanded. Each row also has its odds: `ways`, `of` and `percent`."""

    when: Condition
    entry: Body
    rows: list[RowVariant]
    notices: list[Notice]
    borrowed: dict[str, str]
    """Each edition that has no body of its own, with the edition that it is shown."""


def variants_of(project: Project, book: Rulebook, target: str) -> list[Variant]:
    """Within each group of editions, the official version comes first."""
    record = book.find(target)
    assert record is not None
    groups: dict[tuple[object, ...], dict[str, str]] = {}
    for edition in book.header["editions"]:
        rules = book.under(edition, [])
        shown, body = rules.nearest(record["bodies"])
        sources = [record, *filter(None, (book.find(other) for other in _leaned_on(record, rules)))]
        # Editions share their versions when they see the same bodies under the same rules.
        key = tuple((id(rules.nearest(source["bodies"])[1]), *_rules_on(source, rules)) for source in sources)
        groups.setdefault((id(body), key), {})[edition] = shown
    return [
        variant
        for shown in groups.values()
        for variant in _Group(project, book, record, shown, everywhere=len(groups) == 1).variants()
    ]


def _leaned_on(record: Body, rules: Ruleset) -> list[str]:
    """The entries whose own versions show through in this one: those that rows `see`, and named dice."""
    bodies = versions(record)
    seen = [owner(rules.current_id(row["see"])) for body in bodies for row in (body, *rows_of(body)) if "see" in row]
    return [*seen, *_named_dice(record, rules)]


def _named_dice(record: Body, rules: Ruleset) -> list[str]:
    pools = [pool for body in versions(record) if "dice" in body for pool in rules.dice(body["dice"]).pools]
    return [pool.die.entry for pool in pools if pool.die.entry]


def _changes_on(record: Body, rules: Ruleset) -> list[Body]:
    shown = rules.nearest(record["bodies"])[0]
    return [change for change in record["changes"] if shown in change["editions"]]


def _rules_on(record: Body | None, rules: Ruleset) -> list[str]:
    return list(dict.fromkeys(change["rule"] for change in _changes_on(record, rules))) if record else []


def _choices(rules: Sequence[str]) -> Iterator[Condition]:
    for on in chain.from_iterable(combinations(rules, size) for size in range(len(rules) + 1)):
        yield Condition(on=on, off=tuple(rule for rule in rules if rule not in on))


class _Group:
    """The versions of one entry in editions that agree on it."""

    def __init__(
        self, project: Project, book: Rulebook, record: Body, shown: dict[str, str], *, everywhere: bool
    ) -> None:
        self.project = project
        self.book = book
        self.editions = () if everywhere else tuple(shown)
        self.borrowed = {edition: source for edition, source in shown.items() if edition != source}
        own = [edition for edition in shown if edition not in self.borrowed] or list(shown)
        self.edition = book.header["edition"] if book.header["edition"] in own else own[-1]
        self.official = book.under(self.edition, [])
        self.target = record["bodies"][0]["id"]
        changes = _changes_on(record, self.official)
        # A natural result moves every row's odds, so it cannot vary row by row.
        natural = any("natural" in row for body in versions(record) for row in (body, *rows_of(body)))
        whole = [change["rule"] for change in changes if natural or change["target"] == self.target]
        on_dice = (_rules_on(book.find(die), self.official) for die in _named_dice(record, self.official))
        self.whole_rules = list(dict.fromkeys(chain(whole, *on_dice)))
        self.row_rules: dict[str, list[str]] = {}
        for change in changes:
            if change["rule"] not in self.whole_rules:
                self.row_rules.setdefault(change["target"], []).append(change["rule"])

    def under(self, house: Iterable[str]) -> Ruleset:
        return Ruleset(self.book, self.edition, frozenset(house))

    def variants(self) -> Iterator[Variant]:
        for choice in _choices(self.whole_rules):
            rules = self.under(choice.on)
            entry = rules.entry(self.target)
            expanded = Expander(self.project, rules).entry(entry)
            notices = [Notice(Condition(), rule) for rule in choice.on if rule in _changers(entry)]
            notices += [Notice(Condition(), **lost) for lost in entry.get("overruled", ())]
            notices += self.row_notices(choice.on, entry)
            if "rows" in entry:
                ways = row_weights(entry, rules.dice(entry["dice"]))
            else:
                ways = {face["id"]: face["count"] for face in entry.get("faces", ())}
            whole = sum(ways.values())
            rows = [
                RowVariant(when, version | chance(ways[row["id"]], whole) | {"ways": ways[row["id"]]})
                for row in rows_of(expanded)
                for when, version in self.row_versions(choice.on, entry, row)
            ]
            yield Variant(choice._replace(editions=self.editions), expanded, rows, notices, self.borrowed)

    def row_versions(self, on: tuple[str, ...], table: Body, row: Body) -> Iterator[tuple[Condition, Body]]:
        own = self.row_rules.get(row["id"], [])
        pointers = [part["link"] for part in row["see"] if "link" in part]
        pointers += [self.under([*on, rule]).item(row["id"]).get("see", "") for rule in own]
        seen = (_rules_on(self.book.find(owner(target)), self.official) for target in filter(None, pointers))
        for choice in _choices([rule for rule in dict.fromkeys(chain(own, *seen)) if rule not in self.whole_rules]):
            if choice.on:
                rules = self.under(on + choice.on)
                yield choice, Expander(self.project, rules).row(rules.entry(table["id"]), rules.item(row["id"]))
            else:
                yield choice, row

    def row_notices(self, on: tuple[str, ...], entry: Body) -> list[Notice]:
        changed: dict[str, None] = {}
        lost = []
        for rules in self.row_rules.values():
            for choice in _choices(rules):
                version = self.under(on + choice.on).entry(self.target)
                changed |= {rule: None for rule in choice.on if rule in _changers(version)}
                new = [pair for pair in version.get("overruled", ()) if pair not in entry.get("overruled", ())]
                lost += [Notice(choice, **pair) for pair in new]
        return [*(Notice(Condition(on=(rule,)), rule) for rule in changed), *lost]


def _changers(entry: Body) -> set[str]:
    return {rule for body in (entry, *rows_of(entry)) for rule in body.get("house", ())}
