"""Rolls and odds as the command line gives them."""

from collections.abc import Iterator

from rollbook_dice import tables
from rollbook_dice.errors import RollError
from rollbook_dice.names import kebab
from rollbook_dice.overlays import Body
from rollbook_dice.roller import Roller
from rollbook_dice.rulebook import Ruleset


def roll(rules: Ruleset, roller: Roller, target: str, given: str | None, modifier: int) -> Body:
    """The first roll's keys, with the whole chain in `steps`."""
    entry = rules.entry(kebab(target)) if rules.has(kebab(target)) else {}
    if "steps" in entry and "rows" not in entry:
        from rollbook_dice import procedures

        if modifier:
            raise RollError(f"{entry['name']} is a procedure, so it takes no modifier")
        return {**procedures.roll(rules, roller, entry["id"], given=given), "seed": roller.seed, "procedure": True}
    steps = tables.follow(rules, roller, tables.roll(rules, roller, target, given=given, modifier=modifier))
    return {**steps[0], "seed": roller.seed, "steps": steps}


def roll_text(rules: Ruleset, result: Body) -> str:
    if result.get("procedure"):
        from rollbook_dice import procedures

        return procedures.as_text(result)
    return "\n".join("  " * step["depth"] + line for step in result["steps"] for line in _step_lines(rules, step))


def _step_lines(rules: Ruleset, step: Body) -> Iterator[str]:
    thrown = _throw(step) if step["name"] == step["notation"] else f"{step['name']}: {_throw(step)}"
    yield f"{thrown}: {step['result']}" if "range" in step or step.get("rerolled") else thrown
    if step.get("rerolled"):
        yield "  Roll again."
    if step.get("text") and step["text"] != step["result"]:
        yield f"  {step['text']}"
    yield from (f"  {further['name']}: {_throw(further)}" for further in step.get("rolls", ()))
    yield from (f"  {note}" for note in _notes(rules, step))


def _throw(throw: Body) -> str:
    faces = ", ".join(str(face["face"]) if face["kept"] else f"({face['face']})" for face in throw["faces"])
    modifier = f" {throw['modifier']:+}" if throw.get("modifier") else ""
    return f"{throw['notation']} [{faces}]{modifier}" + ("" if throw["total"] is None else f" = {throw['total']}")


def odds_text(rules: Ruleset, result: Body) -> str:
    lines = [(o.get("range", ""), str(o["result"]), f"{o['ways']}/{o['of']}", o["percent"]) for o in result["outcomes"]]
    widths = [min(max(map(len, column)), 60) for column in zip(*lines, strict=True)]
    modifier = f" {result['modifier']:+}" if result["modifier"] else ""
    title = result["notation"] if result["name"] == result["notation"] else f"{result['name']}: {result['notation']}"
    rows = (f"{a:<{widths[0]}}  {b:<{widths[1]}}  {c:>{widths[2]}}  {d:>{widths[3]}}" for a, b, c, d in lines)
    return "\n".join([title + modifier, *rows, *_notes(rules, result)])


def _notes(rules: Ruleset, used: Body) -> Iterator[str]:
    header = rules.book.header
    if used.get("borrowed"):
        wanted, shown = (header["editions"][edition]["short"] for edition in (rules.edition, used["edition"]))
        yield f"No {wanted} version is known; this is the {shown} one."
    yield from (f"House rule: {header['rules'][rule]['name']}." for rule in used.get("house", ()))
    for lost in used.get("overruled", ()):
        yield f"{header['rules'][lost['by']]['name']} overrides {header['rules'][lost['rule']]['name']}."
