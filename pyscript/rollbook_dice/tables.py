"""Rolls on tables, and follows where their results lead."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from rollbook_dice import limits, text
from rollbook_dice.errors import RollError
from rollbook_dice.names import ROW_MARK, kebab
from rollbook_dice.notation import Expression
from rollbook_dice.overlays import Body
from rollbook_dice.ranges import holds
from rollbook_dice.roller import Given, Roller
from rollbook_dice.rulebook import Ruleset, UnknownIdError
from rollbook_dice.weights import total_weights

Step = dict[str, Any]
"""One throw and what it means. docs/commands.md lists its keys."""


# An id may hold digits too, as in "rewards-2" or "d66-names".
_MEANT_AS_ID = re.compile(r"\D*|(?!\d|.*keep)(?=.*[^\W\d]{3})[\w '-]+", re.IGNORECASE)


def row_for(table: Body, natural: int, modifier: int = 0) -> Body:
    """The row for a throw. A total that no row holds goes on in the modifier's direction, and stops at the end."""
    rows: list[Body] = table["rows"]
    total = natural + modifier
    for row in rows:
        if row.get("natural") == natural:
            return row
    for row in rows:
        if holds(row["spans"], total):
            return row
    spans = sorted((low, index) for index, row in enumerate(rows) for low, _ in row["spans"])
    above = [index for low, index in spans if low > total]
    below = [index for low, index in spans if low < total]
    return rows[above[0] if above and (modifier > 0 or not below) else below[-1]]


def row_weights(table: Body, dice: Expression, modifier: int = 0) -> dict[str, int]:
    """Each row's id to its number of ways, in the table's order."""
    ways = {row["id"]: 0 for row in table["rows"]}
    for natural, count in total_weights(dice).items():
        ways[row_for(table, natural, modifier)["id"]] += count
    return ways


def row_parts(rules: Ruleset, table: Body, row: Body, rolled: Body | None = None) -> list[text.Part]:
    """A row's text, with its further dice as `rolled`. A row with none borrows the summary that it points to."""
    points = [*row.get("text", ()), *(added["text"] for added in row.get("added", ()))]
    scope = text.scope_of(table, row) | (rolled or {})
    if not points and "see" in row:
        points = [seen_summary(rules, row)]
    cells = zip(table.get("columns", [])[1:], row.get("cells", ()), strict=False)
    points += [f"· {heading}: {cell}" if heading else f"· {cell}" for heading, cell in cells if cell]
    return text.parts(text.fill(" ".join(points).removeprefix("· "), scope), rules)


def seen_summary(rules: Ruleset, row: Body) -> str:
    """The filled summary of the entry that a row points to, marked if it is another edition's."""
    seen = rules.item(row["see"])
    summary = text.fill(seen.get("summary", ""), text.scope_of(seen))
    if summary and seen.get("borrowed"):
        return f"{summary} ({text.escape(rules.book.header['editions'][seen['edition']]['short'])} version)"
    return summary


def row_title(rules: Ruleset, table: Body, row: Body) -> str:
    """Its name or, for a nameless row, its text."""
    return str(row.get("name") or text.plain(row_parts(rules, table, {**row, "cells": ()})) or row["range"])


def target_of(rules: Ruleset, target: str, dice: str | None = None) -> tuple[Body | None, Expression]:
    """The entry that `target` names, if it names one, and the dice to throw for it."""
    name = kebab(target[: limits.EXPRESSION_LENGTH])
    if not rules.has(name):
        try:
            return None, rules.dice(target)
        except RollError:
            if not name or not _MEANT_AS_ID.fullmatch(target):
                raise
            raise UnknownIdError(name) from None
    entry = rules.entry(name)
    if "faces" in entry:
        return entry, rules.dice(entry["id"])._replace(text=entry["name"])
    if "rows" not in entry:
        raise RollError(f"{entry['name']} is not a table, so there is nothing to roll")
    return entry, rules.dice(dice or entry["dice"])


def roll(
    rules: Ruleset,
    roller: Roller,
    target: str,
    *,
    given: Given = None,
    modifier: int = 0,
    dice: str | None = None,
    reroll: Sequence[str] = (),
) -> list[Step]:
    """Roll a table, die or expression once. Earlier steps, if any, are results in `reroll`, marked `rerolled`.

    Physical dice are never rolled again for the player: their step offers the same roll in `then`.
    """
    entry, expression = target_of(rules, target, dice)
    if entry is None or "rows" not in entry:
        return [_plain_step(rules, entry, expression, roller.throw(expression, given), modifier)]
    steps: list[Step] = []
    for _ in range(limits.CHAIN_ROLLS):
        throw = roller.throw(expression, given)
        row = row_for(entry, throw["total"], modifier)
        step = (
            throw | about(rules, entry) | {"modifier": modifier, "total": throw["total"] + modifier, "row": row["id"]}
        )
        if row["id"].partition(ROW_MARK)[2] not in reroll:
            return [*steps, step | _outcome(rules, roller, entry, row)]
        again = [_offer(rules, {"table": entry["id"], "dice": expression.text, "reroll": reroll})] if given else []
        steps.append(step | {"result": row_title(rules, entry, row), "rerolled": True, "then": again})
        if given:
            return steps
    raise RollError(f"every result of {entry['name']} has to be rolled again")


def follow(rules: Ruleset, roller: Roller, steps: list[Step]) -> list[Step]:
    """`steps`, with everything that they lead to rolled as well. Each step gains its `depth`."""

    def walk(pending: list[Step], depth: int) -> Iterator[Step]:
        if depth > limits.CHAIN_DEPTH:
            raise RollError(f"this chain of tables is more than {limits.CHAIN_DEPTH} deep")
        for step in pending:
            yield step | {"depth": depth}
            for offer in step["then"]:
                led_to = roll(rules, roller, offer["target"], dice=offer["dice"], reroll=offer["reroll"])
                yield from walk(led_to, depth + 1)

    chain = []
    for step in walk(steps, 0):
        chain.append(step)
        if len(chain) > limits.CHAIN_ROLLS:
            raise RollError(f"this chain of tables has more than {limits.CHAIN_ROLLS:,} rolls")
    return chain


def about(rules: Ruleset, entry: Body) -> Body:
    """Which version of an entry was used."""
    changed = [rule for body in (entry, *entry.get("rows", ())) for rule in body.get("house", ())]
    return {
        "target": entry["id"],
        "name": entry["name"],
        "edition": entry["edition"],
        "borrowed": entry["borrowed"],
        "house": list(dict.fromkeys(changed)),
        "overruled": entry.get("overruled", []),
    }


def _plain_step(rules: Ruleset, die: Body | None, expression: Expression, throw: Step, modifier: int) -> Step:
    if modifier and not expression.has_total:
        raise RollError(f"{expression.text} has faces with no numbers, so it takes no modifier")
    total = throw["total"] + modifier if expression.has_total else None
    result = ", ".join(map(str, throw["dice"])) if die or total is None else str(total)
    step = throw | {"target": expression.text, "name": expression.text, "modifier": modifier, "total": total}
    # An expression is only as official as the least official die in it.
    used = [rules.entry(pool.die.entry) for pool in expression.pools if pool.die.entry]
    step |= next(({"edition": entry["edition"], "borrowed": True} for entry in used if entry["borrowed"]), {})
    if die:
        face = next(face for face in die["faces"] if face["name"] == result)
        pieces = row_parts(rules, die, face)
        step |= about(rules, die) | {"row": face["id"], "parts": pieces, "text": text.plain(pieces)}
    return step | {"result": result, "then": []}


def _outcome(rules: Ruleset, roller: Roller, table: Body, row: Body) -> Step:
    rolls = [{"name": name, **roller.throw(rules.dice(dice))} for name, dice in row.get("roll", {}).items()]
    rolled = {r["name"]: ", ".join(map(str, r["dice"])) if r["total"] is None else r["total"] for r in rolls}
    offers = []
    for then in row.get("then", ()):
        times = roller.throw(rules.dice(then.get("times", "1")))
        if times["dice"]:
            rolls.append({"name": "rolls", **times})
        if times["total"] is None or times["total"] > limits.DICE:
            raise RollError(f"a result may lead to {limits.DICE} further rolls at most")
        offers += [_offer(rules, then)] * times["total"]
    pieces = row_parts(rules, table, row, rolled)
    return {
        "result": row_title(rules, table, row),
        "named": "name" in row,
        "range": row["range"],
        "see": row.get("see"),
        "text": text.plain(pieces),
        "parts": pieces,
        "rolls": rolls,
        "then": offers,
    }


def _offer(rules: Ruleset, then: Body) -> Body:
    table = rules.entry(then["table"])
    return {
        "target": table["id"],
        "name": table["name"],
        "dice": then.get("dice") or table.get("dice"),
        "reroll": list(then.get("reroll", ())),
    }
