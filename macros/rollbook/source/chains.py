"""Finds tables that lead to one another for ever."""

from collections.abc import Iterator
from typing import NamedTuple

from rollbook.faults import Fault
from rollbook.source.project import Project
from rollbook_dice.errors import RollError
from rollbook_dice.names import ROW_MARK
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import Ruleset, versions
from rollbook_dice.tables import row_weights


class _Roll(NamedTuple):
    """One way of rolling a table: `then` may swap its dice and bar some rows."""

    table: str
    dice: str = ""
    reroll: tuple[str, ...] = ()


def endless_tables(project: Project) -> Iterator[Fault]:
    """Tried in each edition with no house rules, with each rule that changes a table, and with all of those."""
    leading = [
        target for target, record in project.records.items() if any(_leads_on(body) for body in versions(record))
    ]
    changes = (change for record in project.records.values() for change in record["changes"])
    rules = list(dict.fromkeys(c["rule"] for c in changes if c["change"].keys() & {"rows", "then", "dice"}))
    reported: set[str] = set()
    for edition in project.header["editions"]:
        for house in [[], *([rule] for rule in rules), rules]:
            for table in sorted(_endless(project.book.under(edition, house), leading) - reported):
                reported.add(table)
                under = f" with {', '.join(house)} on" if house else ""
                message = f'a roll on {table} can never end{under}: every result leads on; give one row no "then"'
                yield project.origin(project.records[table]["bodies"][0]).fault(message)


def _leads_on(body: Body) -> bool:
    return "then" in body or any("then" in row for row in body.get("rows", ()))


def _endless(rules: Ruleset, tables: list[str]) -> set[str]:
    """A roll can end if one of its results leads only to rolls that can end."""
    waiting: dict[_Roll, list[tuple[_Roll, set[_Roll]]]] = {}
    seen: set[_Roll] = set()
    ended: list[_Roll] = []
    pending = [_Roll(table) for table in tables]
    while pending:
        if (roll := pending.pop()) not in seen:
            seen.add(roll)
            for needs in _results(rules, roll):
                pending += needs
                ended += [] if needs else [roll]
                for need in needs:
                    waiting.setdefault(need, []).append((roll, needs))
    while ended:
        seen.discard(done := ended.pop())
        for roll, needs in waiting.pop(done, ()):
            needs.discard(done)
            ended += [] if needs else [roll]
    return {roll.table for roll in seen}


def _results(rules: Ruleset, roll: _Roll) -> list[set[_Roll]]:
    try:
        table = rules.entry(roll.table)
        ways = row_weights(table, rules.dice(roll.dice or table["dice"]))
    except (RollError, KeyError, IndexError):
        # A die ends a chain, and a broken table has a fault of its own.
        return [set()]
    return [
        {
            _Roll(rules.current_id(t["table"]), t.get("dice", ""), tuple(t.get("reroll", ())))
            for t in row.get("then", ())
        }
        for row in table["rows"]
        if ways[row["id"]] and row["id"].partition(ROW_MARK)[2] not in roll.reroll
    ]
