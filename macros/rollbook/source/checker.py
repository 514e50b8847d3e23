"""Checks what the entries mean: links, values, dice and rows, as written and under each house rule."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rollbook.source.chains import endless_tables
from rollbook.source.expander import Expander
from rollbook.source.memory import Memory
from rollbook.source.project import Origin, Project
from rollbook.source.reader import Path
from rollbook.source.roster_checks import roster_faults
from rollbook.source.step_checks import step_faults, variables_of
from rollbook_dice import limits
from rollbook_dice.errors import RollError
from rollbook_dice.names import ROW_MARK, hint, kebab, owner
from rollbook_dice.overlays import Body
from rollbook_dice.ranges import coverage_faults
from rollbook_dice.rulebook import Rulebook, Ruleset, UnknownIdError


class _Finding(NamedTuple):
    """`where` is a path below the entry, or a text that stands somewhere in it."""

    where: Path | str
    message: str


def check(project: Project, memory: Memory | None = None) -> dict[str, list[str]]:
    """Add to the project's faults. Give, for each entry, the other entries that refer to it."""
    memory = memory or Memory()
    memory.begin(project)
    variables = frozenset(variables_of([step for body in project.all_bodies() for step in body.get("steps", ())]))
    referrers: dict[str, dict[str, None]] = {}
    for target in project.records:
        for link in memory.recall(
            ("check", target, variables), partial(_check_entry, project, memory.book, target, variables)
        ):
            if owner(link) != target:
                referrers.setdefault(owner(link), {})[target] = None
    expander = Expander(project, project.book.under(house=[]))
    for page in project.data_pages.values():
        for written, origin in (*page.intro, *page.missing):
            expander.rich(written, {})
            _report(project, _text_findings(project, expander), set(), origin)
    project.faults += [*endless_tables(project), *roster_faults(project)]
    if project.faults:
        memory.forget()
    return {target: list(sources) for target, sources in referrers.items()}


def _check_entry(project: Project, book: Rulebook, target: str, variables: frozenset[str]) -> list[str]:
    """Report its faults, and give the ids that it links to."""
    record = book.find(target) or {}
    links: dict[str, None] = {}
    found: set[_Finding] = set()
    for body in record["bodies"]:
        findings = _findings(project, book.under(body["editions"][-1], []), target, links, variables)
        found |= _report(project, findings, set(), project.origin(body))
    for count, change in enumerate(record["changes"], 1):
        # Once with the rules before it on as well, since a row that it changes may come from one of them.
        for house in dict.fromkeys([(change["rule"],), tuple(item["rule"] for item in record["changes"][:count])]):
            for edition in change["editions"]:
                findings = _findings(project, book.under(edition, house), target, links, variables)
                found |= _report(project, findings, found, project.origin(change))
    return list(links)


def explain(project: Project, error: RollError) -> str | None:
    """An error's message with its likely fix, or nothing if it only follows from a fault already reported."""
    if not isinstance(error, UnknownIdError):
        return str(error)
    if owner(error.target) in project.unread_ids:
        return None
    items = project.items
    if namesakes := [target for target in project.records if kebab(items[target]["name"]) == error.target]:
        return f"{error}; did you mean " + " or ".join(f'"{target}"' for target in namesakes) + "?"
    table = owner(error.target) + ROW_MARK
    rows = [target for target in items if target.startswith(table)] if ROW_MARK in error.target else []
    return f"{error}{hint(error.target, rows or project.records)}"


def _report(project: Project, findings: Iterator[_Finding], known: set[_Finding], origin: Origin) -> set[_Finding]:
    new = set(findings) - known
    for where, message in new:
        project.faults.append((origin.holding(where) if isinstance(where, str) else origin.at(*where)).fault(message))
    return new


def _findings(
    project: Project, rules: Ruleset, target: str, links: dict[str, None], variables: frozenset[str]
) -> Iterator[_Finding]:
    try:
        entry = rules.entry(target)
    except RollError as error:
        yield _Finding((), str(error))
        return
    expander = Expander(project, rules)
    expander.entry(entry)
    links |= expander.links
    yield from _text_findings(project, expander)
    yield from _table_findings(entry, rules)
    for row in entry.get("rows", ()):
        yield from _row_findings(row, rules)
    if sum(face["count"] for face in entry.get("faces", ())) > limits.SIDES:
        yield _Finding(("faces",), f"a die has {limits.SIDES:,} sides at most")
    for path, problem in step_faults(entry, rules, variables) if "steps" in entry else ():
        if message := explain(project, problem):
            yield _Finding(path, message)


def _text_findings(project: Project, expander: Expander) -> Iterator[_Finding]:
    while expander.problems:
        written, error = expander.problems.pop()
        if message := explain(project, error):
            yield _Finding(written, message)


def _table_findings(table: Body, rules: Ruleset) -> Iterator[_Finding]:
    rows = table.get("rows")
    if rows and "dice" not in table:
        yield _Finding(("rows",), f"{table['id']} has rows but no dice; add a line such as dice: D6")
    elif "dice" in table and not rows:
        yield _Finding(("dice",), f"{table['id']} has dice but no rows; add rows, or move the dice to values")
    elif rows:
        try:
            faults = coverage_faults(rules.dice(table["dice"]), [row["spans"] for row in rows])
        except RollError as error:
            yield _Finding(("dice",), str(error))
        else:
            yield from (_Finding(("rows", rows[at]["typed"]), f"{table['id']} {fault}") for at, fault in faults)


def _row_findings(row: Body, rules: Ruleset) -> Iterator[_Finding]:
    follow_ups = row.get("then", ())
    further = [
        *row.get("roll", {}).values(),
        *(then[key] for then in follow_ups for key in ("dice", "times") if key in then),
    ]
    for dice in further:
        try:
            rules.dice(dice)
        except RollError as error:
            yield _Finding(dice, str(error))
    for then in follow_ups:
        if not rules.has(then["table"]):
            continue
        table = rules.entry(then["table"])
        if not table.keys() & {"rows", "faces"}:
            yield _Finding(then["table"], f'"then" needs a table, and {table["id"]} has no rows; use "see" for a link')
        for name in then.get("reroll", ()):
            try:
                rules.item(f"{table['id']}{ROW_MARK}{name}")
            except UnknownIdError:
                names = [other["id"].partition(ROW_MARK)[2] for other in table.get("rows", ())]
                yield _Finding(name, f'{table["id"]} has no row "{name}" to roll again{hint(name, names)}')
