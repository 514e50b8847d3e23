"""Exact odds of a table, a die or an expression."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from rollbook_dice.errors import RollError
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import Ruleset
from rollbook_dice.tables import about, row_title, row_weights, target_of
from rollbook_dice.weights import face_weights, total_weights


def odds(rules: Ruleset, target: str, modifier: int = 0) -> Body:
    """`outcomes` has an item for each row, face or total: `ways` in `of`, and its `probability` in lowest terms."""
    entry, dice = target_of(rules, target)
    outcomes: list[dict[str, Any]]
    if entry and "rows" in entry:
        ways = row_weights(entry, dice, modifier)
        outcomes = [
            {"result": row_title(rules, entry, row), "row": row["id"], "range": row["range"], "ways": ways[row["id"]]}
            for row in entry["rows"]
        ]
    elif modifier and not dice.has_total:
        raise RollError(f"{dice.text} has faces with no numbers, so it takes no modifier")
    elif entry and not modifier:
        outcomes = [{"result": face["name"], "row": face["id"], "ways": face["count"]} for face in entry["faces"]]
    elif dice.has_total:
        outcomes = [{"result": total + modifier, "ways": count} for total, count in total_weights(dice).items()]
    else:
        outcomes = [{"result": ", ".join(hand), "ways": count} for hand, count in face_weights(dice).items()]
    whole = sum(outcome["ways"] for outcome in outcomes)
    described = about(rules, entry) if entry else {"target": dice.text, "name": dice.text}
    return described | {
        "notation": dice.text,
        "modifier": modifier,
        "outcomes": [outcome | chance(outcome["ways"], whole) for outcome in outcomes],
    }


@lru_cache(maxsize=1024)
def chance(ways: int, whole: int) -> Body:
    share = Fraction(ways, whole)
    return {"of": whole, "probability": f"{share.numerator}/{share.denominator}", "percent": percent(share)}


def percent(share: Fraction) -> str:
    """Rounded for reading, but never to 0% or 100% unless it is so."""
    if 0 < share < Fraction(1, 1000):
        return "<0.1%"
    if Fraction(999, 1000) < share < 1:
        return ">99.9%"
    return f"{float(share):.1%}".replace(".0%", "%")
