"""The steps of a procedure that need a player: questions and rolls, answered from a list."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from rollbook_dice import formulas, limits, tables
from rollbook_dice.errors import RollError
from rollbook_dice.names import ROW_MARK
from rollbook_dice.notation import Expression, whole_number
from rollbook_dice.overlays import Body
from rollbook_dice.roller import Roller, physical_dice
from rollbook_dice.rulebook import UnknownIdError
from rollbook_dice.variables import Variables, row_record

Answer = Sequence[str]
"""A step's name and what the player gave it: `["side", "north"]`, `["escape", "4|draw=1"]`. No dice means roll them."""

_Read = TypeVar("_Read")
_YES_NO = {"yes": "Yes", "no": "No"}


class WaitingError(Exception):
    """Play has reached a turn that has no usable answer."""

    def __init__(self, pending: Body, problem: str | None = None) -> None:
        self.pending = pending
        self.problem = problem


class Turns:
    """`auto` says what answers itself once the list runs out: nothing, `rolls` with no modifier to choose, or `all`."""

    def __init__(self, variables: Variables, roller: Roller, answers: Sequence[Answer], auto: str) -> None:
        self._variables = variables
        self._rules = variables.rules
        self._presets = dict(variables.state)
        self._roller = roller
        self._given = answers
        self._auto = auto
        self.answers: list[Answer] = []
        self.transcript: list[Body] = []

    def ask(self, step: Body) -> Any:
        question = self._question(step)
        options = {option["value"]: option["label"] for option in question.get("options", ())}
        if "options" in question and len(options) < 2:
            return next(iter(options), None)
        if (preset := self._presets.get(step["ask"])) is not None:
            try:
                return formulas.typed(_reply(question, _as_answer(preset)))
            except RollError:
                pass  # A preset from another edition, say. The question is put after all.
        reply = self._take(question, lambda given: (_reply(question, given),) * 2)
        self.transcript.append({"type": "ask", "label": question["label"], "result": options.get(reply, reply)})
        return formulas.typed(reply)

    def roll(self, step: Body) -> Any:
        variables = self._variables
        dice = variables.fill(step.get("dice", ""))
        label = variables.plain(step.get("label", ""))
        modifier = variables.number(step.get("modifier", "0"))
        if "table" in step:
            table = variables.use(variables.fill(step["table"]))
            if "rows" not in table:
                raise RollError(f"{table['name']} is not a table, so there is nothing to roll")
            return self._roll_table(step, table, self._rules.dice(dice or table["dice"]), label, modifier)
        expression = _repeated(self._rules.dice(dice), variables.number(step.get("times", "1")))
        return self._roll_dice(step["roll"], label or expression.text, expression, modifier)

    def _take(self, pending: Body, read: Callable[[str], tuple[str, _Read]]) -> _Read:
        """`read` turns what was given into the answer to record and its meaning."""
        if len(self.answers) >= limits.CHAIN_ROLLS:
            raise RollError(f"a procedure may take {limits.CHAIN_ROLLS:,} answers and rolls at most")
        if len(self.answers) < len(self._given):
            name, given = self._given[len(self.answers)]
            if name != pending["name"]:
                raise WaitingError(pending, "the steps after this one do not fit these rules, so they are set aside")
        elif self._auto == "all" or (self._auto == "rolls" and pending["type"] == "roll" and not pending["modifiers"]):
            given = pending.get("default", "")
        else:
            raise WaitingError(pending)
        try:
            recorded, meaning = read(given)
        except RollError as error:
            raise WaitingError(pending, str(error)) from error
        self.answers.append([pending["name"], recorded])
        return meaning

    def _question(self, step: Body) -> Body:
        variables = self._variables
        question: Body = {"type": "ask", "name": step["ask"], "label": variables.plain(step["prompt"])}
        wanted = variables.evaluate(step["default"]) if "default" in step else None
        if "min" in step or "max" in step:
            low, high = variables.number(step.get("min", "0")), variables.number(step.get("max", str(limits.NUMBER)))
            start = min(max(low, wanted if isinstance(wanted, int) else low), max(low, high))
            return question | {"min": low, "max": max(low, high), "default": str(start)}
        options = self._options(step)
        first = "no" if options is _YES_NO else next(iter(options), "")
        default = _as_answer(wanted) if wanted is not None and _as_answer(wanted) in options else first
        listed = [{"value": value, "label": label} for value, label in options.items()]
        return question | {"options": listed, "default": default}

    def _options(self, step: Body) -> dict[str, str]:
        labels = step.get("options", {})
        if "from" not in step and not labels:
            return _YES_NO
        group = self._variables.evaluate(step["from"]) if "from" in step else labels
        items = group if isinstance(group, dict) else dict.fromkeys(map(_as_answer, as_list(group)))
        return {
            key: self._variables.plain(labels[key]) if key in labels else self._label(key, item)
            for key, item in items.items()
        }

    def _label(self, key: str, item: Any) -> str:
        if isinstance(item, dict) and "name" in item:
            return self._variables.plain(item["name"])
        try:
            return self._rules.name(key)
        except UnknownIdError:
            return key

    def _throw(self, about: Body, expression: Expression, offered: Body) -> tuple[Body, dict[str, int]]:
        def read(given: str) -> tuple[str, tuple[Body, dict[str, int]]]:
            dice, *chosen = given.split("|")
            counts = dict(_count(choice, offered) for choice in chosen)
            throw = self._roller.throw(expression, dice.strip())
            return "|".join([",".join(map(str, throw["dice"])), *chosen]), (throw, counts)

        dice = [
            {"name": die.name, "faces": list(dict.fromkeys(face.label for face in die.faces))}
            for die in physical_dice(expression)
        ]
        modifiers = [{"id": key, "name": key, **modifier} for key, modifier in offered.items()]
        pending = {"type": "roll", **about, "notation": expression.text, "dice": dice, "modifiers": modifiers}
        return self._take(pending, read)

    def _roll_dice(self, name: str, label: str, expression: Expression, modifier: int = 0) -> Any:
        if not expression.pools:
            return expression.constant + modifier
        throw, _ = self._throw({"name": name, "label": label}, expression, {})
        total = throw["total"] + modifier if expression.has_total else None
        result = ", ".join(map(str, throw["dice"])) if total is None else str(total)
        self.transcript.append(
            {**throw, "type": "roll", "label": label, "modifier": modifier, "total": total, "result": result}
        )
        return throw["dice"] if total is None else total

    def _roll_table(self, step: Body, table: Body, expression: Expression, label: str, modifier: int) -> Body:
        rules, named = self._rules, table.get("modifiers", {})
        worked = {key: self._variables.evaluate(formula) for key, formula in step.get("modifiers", {}).items()}
        if odd := [key for key, count in worked.items() if not isinstance(count, int | None)]:
            raise RollError(f'the modifier "{odd[0]}" should count a whole number of times')
        fixed = {key: int(count) for key, count in worked.items() if count is not None and key in named}
        offered = {key: about for key, about in named.items() if key not in fixed}
        reroll = [str(row) for row in as_list(self._variables.evaluate(step.get("reroll", "[]")))]
        label = label or table["name"]
        about = {"name": step["roll"], "label": label, "table": table["id"]}
        while True:
            throw, chosen = self._throw(about, expression, offered)
            counts = fixed | chosen
            bonus = modifier + sum(int(named[key]["value"]) * count for key, count in counts.items())
            row = tables.row_for(table, throw["total"], bonus)
            again = row["id"].partition(ROW_MARK)[2] in reroll
            shown = {**throw, "type": "roll", "label": label, "modifier": bonus, "total": throw["total"] + bonus}
            shown |= {"row": row["id"], "result": tables.row_title(rules, table, row), "rerolled": again}
            self.transcript.append(shown)
            if not again:
                break
        # The row reads "D3" until its further dice are rolled, which may be a turn later.
        with_text = "name" in row
        shown["parts"] = tables.row_parts(rules, table, row) if with_text else []
        rolled = {
            name: self._roll_dice(name, f"{shown['result']}: {dice}", rules.dice(dice))
            for name, dice in row.get("roll", {}).items()
        }
        if rolled and with_text:
            shown["parts"] = tables.row_parts(rules, table, row, rolled)
        return row_record(rules, table, row, rolled) | {
            "total": shown["total"],
            "dice": throw["dice"],
            "modifiers": counts,
        }


def as_list(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | dict) else [value]


def _as_answer(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _reply(question: Body, given: str) -> str:
    if "options" in question:
        values = [option["value"] for option in question["options"]]
        if given not in values:
            raise RollError(f'"{given[:40]}" is not one of the answers, which are {", ".join(values)}')
        return given
    number = whole_number(given)
    if not question["min"] <= number <= question["max"]:
        raise RollError(f"the answer must be from {question['min']:,} to {question['max']:,}")
    return str(number)


def _count(choice: str, offered: Body) -> tuple[str, int]:
    key, _, written = choice.partition("=")
    if key not in offered:
        raise RollError(f'this roll has no modifier "{key[:40]}" to choose')
    count, most = whole_number(written), limits.DICE if offered[key].get("each") else 1
    if not 0 <= count <= most:
        raise RollError(f'"{key}" counts from 0 to {most} times')
    return key, count


def _repeated(expression: Expression, times: int) -> Expression:
    if times < 0 or times * sum(pool.size for pool in expression.pools) > limits.DICE:
        raise RollError(f"cannot roll {expression.text} {times:,} times; the limit is {limits.DICE} dice")
    if times == 1:
        return expression
    return Expression(f"{expression.text}, {times} times", expression.pools * times, expression.constant * times)
