"""Plays an entry's `steps`.

Nothing is kept between calls: each replays the answers from the start. So undo is dropping an answer, and the list of
answers is all that a link needs.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rollbook_dice import limits, tables, text
from rollbook_dice.errors import RollError
from rollbook_dice.overlays import Body
from rollbook_dice.roller import Given, Roller
from rollbook_dice.rulebook import Ruleset
from rollbook_dice.turns import Answer, Turns, WaitingError, as_list
from rollbook_dice.variables import Variables

Watcher = Callable[[Body, bool], None]
"""Told of each step that play reaches, and whether its `if` held."""

STEP_LIMIT = 20_000


def play(
    rules: Ruleset,
    roller: Roller,
    target: str,
    state: Body | None = None,
    answers: Sequence[Answer] = (),
    auto: str = "",
    watch: Watcher | None = None,
) -> Body:
    """Play as far as the answers go. docs/procedures.md describes the result."""
    variables = Variables(rules, state or {})
    turns = Turns(variables, roller, answers, auto)
    player = _Player(variables, turns, watch)
    pending = problem = None
    try:
        player.run(target)
    except WaitingError as waiting:
        pending, problem = waiting.pending, waiting.problem
    versions = [tables.about(rules, entry) for entry in variables.used.values()]
    return {
        "target": target,
        "name": rules.name(target),
        "answers": turns.answers,
        "transcript": turns.transcript,
        "sheet": player.sheet,
        "state": variables.state,
        "pending": pending,
        "problem": problem,
        "notes": list(_notes(rules, versions)),
    }


def roll(rules: Ruleset, roller: Roller, target: str, given: Given = None) -> Body:
    """Play to the end on the default answers. `given`, `total` and `dice` belong to the first roll."""
    played = play(rules, roller, target, auto="all")
    first = next((at for at, turn in enumerate(played["transcript"]) if turn["type"] == "roll"), None)
    if given:
        if first is None:
            raise RollError(f"{played['name']} rolls no dice on its default answers")
        dice = given if isinstance(given, str) else ",".join(map(str, given))
        answers = [*played["answers"][:first], [played["answers"][first][0], dice]]
        played = play(rules, roller, target, answers=answers, auto="all")
    if played["problem"]:
        raise RollError(played["problem"])
    thrown = {"total": None, "dice": []} if first is None else played["transcript"][first]
    return played | {"total": thrown["total"], "dice": thrown["dice"], "result": "\n".join(_sheet_lines(played))}


def as_text(played: Body) -> str:
    """The turns, the sheet and any notes, for a terminal."""
    blocks = (map(_turn_line, played["transcript"]), _sheet_lines(played), map(text.plain, played["notes"]))
    return "\n\n".join(filter(None, map("\n".join, blocks)))


def _turn_line(turn: Body) -> str:
    if turn["type"] == "ask":
        return f"{turn['label']} {turn['result']}"
    thrown = ", ".join(map(str, turn["dice"])) + (f" {turn['modifier']:+}" if turn["modifier"] else "")
    meaning = "rolled again" if turn.get("rerolled") else text.plain(turn.get("parts", []))
    return f"{turn['label']} ({thrown}): {turn['result']}" + (f" — {meaning}" if meaning else "")


def _sheet_lines(played: Body) -> Iterator[str]:
    for group in played["sheet"]:
        for line in group["lines"]:
            yield f"{group['label']}: {text.plain(line)}" if group["label"] else text.plain(line)


def _notes(rules: Ruleset, versions: list[Body]) -> Iterator[list[text.Part]]:
    """Tell the reader of anything that was not their edition's official rule."""
    editions = rules.book.header["editions"]
    for edition, about in editions.items():
        if borrowed := [
            version["target"] for version in versions if version["borrowed"] and version["edition"] == edition
        ]:
            words = f"Borrowed from {about['short']}, as we have no {editions[rules.edition]['short']} version: "
            yield text.parts(text.escape(words) + text.fill("[[{ids:and}]].", {"ids": borrowed}), rules)
    if house := list(dict.fromkeys(rule for version in versions for rule in version["house"])):
        yield text.parts(text.fill("House rules in use: [[{ids:and}]].", {"ids": house}), rules)


class _Player:
    def __init__(self, variables: Variables, turns: Turns, watch: Watcher | None) -> None:
        self._variables = variables
        self._turns = turns
        self._watch = watch
        self._steps = 0
        self._depth = 0
        self.sheet: list[Body] = []

    def run(self, target: str) -> None:
        variables = self._variables
        entry = variables.use(target)
        if "steps" not in entry:
            raise RollError(f"{entry['name']} has no steps to play")
        if self._depth >= limits.CHAIN_DEPTH:
            raise RollError(f"these procedures run each other more than {limits.CHAIN_DEPTH} deep")
        outer, variables.values = variables.values, entry.get("values", {})
        self._depth += 1
        self._play(entry["steps"])
        self._depth -= 1
        variables.values = outer

    def _play(self, steps: Sequence[Body]) -> None:
        # A list counts as a step too, so that a loop with nothing in it still meets the limit.
        self._steps += len(steps) + 1
        if self._steps > STEP_LIMIT:
            raise RollError(f"this procedure has not ended after {STEP_LIMIT:,} steps")
        for step in steps:
            holds = "if" not in step or bool(self._variables.evaluate(step["if"]))
            if self._watch:
                self._watch(step, holds)
            if holds:
                self._do(step)
            elif "else" in step:
                self._play(step["else"])

    def _do(self, step: Body) -> None:
        variables = self._variables
        if "ask" in step:
            variables.assign(step["ask"], self._turns.ask(step))
        elif "roll" in step:
            variables.assign(step["roll"], self._turns.roll(step))
        elif "then" in step:
            self._play(step["then"])
        elif "repeat" in step:
            self._repeat(step)
        elif "while" in step:
            while variables.evaluate(step["while"]):
                self._play(step["do"])
        elif "say" in step:
            self._say(variables.plain(step.get("label", "")), variables.parts(step["say"]))
        elif "clear" in step:
            self.sheet = [group for group in self.sheet if group["label"] not in step["clear"]]
        elif "run" in step:
            self._run_with(variables.fill(step["run"]), step.get("with", {}))
        else:
            for path, formula in (step.get("set") or step.get("add", {})).items():
                variables.assign(path, variables.evaluate(formula), add="add" in step)

    def _repeat(self, step: Body) -> None:
        for key, item in _members(self._variables.evaluate(step["repeat"])):
            self._variables.state |= {step[name]: value for name, value in (("key", key), ("as", item)) if name in step}
            self._play(step["do"])

    def _run_with(self, target: str, given: Body) -> None:
        variables = self._variables
        inner = {name: variables.evaluate(formula) for name, formula in given.items()}
        outer = {name: variables.state[name] for name in inner if name in variables.state}
        variables.state |= inner
        self.run(target)
        variables.state = {name: value for name, value in variables.state.items() if name not in inner} | outer

    def _say(self, label: str, line: list[text.Part]) -> None:
        """Lines with one label gather under it. Lines with none stay in order."""
        groups = self.sheet if label else self.sheet[-1:]
        if group := next((group for group in groups if group["label"] == label), None):
            group["lines"].append(line)
        else:
            self.sheet.append({"label": label, "lines": [line]})


def _members(group: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(group, dict):
        return iter(group.items())
    return enumerate(range(1, group + 1) if isinstance(group, int) else as_list(group), 1)


CALLS = {"play": play}
