"""The faults in a procedure that show only beside the rest of the data: dead ids, bad dice and mistyped names."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence

from rollbook.source.reader import Path
from rollbook_dice import formulas, text
from rollbook_dice.errors import RollError
from rollbook_dice.names import ROW_MARK, hint
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import Ruleset, versions
from rollbook_dice.variables import Variables, names_in

_FORMULAS = ("if", "from", "min", "max", "default", "times", "modifier", "reroll", "repeat", "while")
_FORMULA_GROUPS = ("modifiers", "set", "add", "with")
_PLACEHOLDER_NAME = re.compile(r"(?<![\\{])\{([^\W\d][\w-]*)[\w.:-]*\}")


def each_step(steps: Sequence[Body], under: Path = ("steps",)) -> Iterator[tuple[Path, Body]]:
    for index, step in enumerate(steps):
        yield (*under, index), step
        for key in ("then", "else", "do"):
            yield from each_step(step.get(key, ()), (*under, index, key))


def variables_of(steps: Sequence[Body]) -> set[str]:
    """Every variable that these steps give a value to."""
    return {
        name.partition(".")[0]
        for _, step in each_step(steps)
        for name in (
            *(step[key] for key in ("ask", "roll", "as", "key") if key in step),
            *(path for key in ("set", "add", "with") for path in step.get(key, ())),
        )
    }


def step_faults(entry: Body, rules: Ruleset, variables: Collection[str]) -> Iterator[tuple[Path, RollError]]:
    """Each fault, with its path inside the entry.

    `variables` are those of every procedure in the project, since one that is run shares its caller's.
    """
    known = {*variables, *entry.get("values", ()), "edition"}
    for at, step in each_step(entry["steps"]):
        for key, written in step.items():
            group = written if isinstance(written, dict) else {} if isinstance(written, list) else {None: written}
            for inner, words in group.items():
                try:
                    _check(step, key, inner, words, rules, known)
                except RollError as error:
                    yield (*at, key) if inner is None else (*at, key, inner), error


def _check(step: Body, key: str, inner: str | None, words: str, rules: Ruleset, known: set[str]) -> None:
    is_formula = key in _FORMULAS or key in _FORMULA_GROUPS
    named = _PLACEHOLDER_NAME.findall(inner or "" if is_formula else words)
    for name in sorted({*named, *(names_in(words) if is_formula else ())} - known):
        raise RollError(f'no step or value gives "{name}" a meaning{hint(name, known)}')
    if is_formula:
        _check_calls(words, rules)
    table = step.get("table", "")
    if key == "modifiers" and rules.has(table):
        _check_modifier(table, inner or "", rules)
    elif key == "reroll" and rules.has(table) and isinstance(rows := formulas.compiled(words), ast.List):
        for row in rows.elts:
            if isinstance(row, ast.Constant):
                rules.item(f"{table}{ROW_MARK}{row.value!s}")
    elif key in ("prompt", "label", "say", "options"):
        text.parts(re.sub(r"\[\[[^\]|]*\{[^\]]*\]\]", "", words), rules)
    elif named:
        return
    elif key == "dice":
        rules.dice(words)
    elif key == "table" and not any("rows" in body for body in _versions(words, rules)):
        raise RollError(f"{words} is not a table")
    elif key == "run" and "steps" not in rules.entry(words):
        raise RollError(f"{words} has no steps to run")


def _check_calls(formula: str, rules: Ruleset) -> None:
    functions = {*formulas.FUNCTIONS, *Variables(rules, {}).functions}
    kinds = rules.book.header["kinds"]
    for node in ast.walk(formulas.compiled(formula)):
        match node:
            case ast.Call(func=ast.Name(id="entry"), args=[ast.Constant(value=str(target))]):
                rules.item(target)
            case ast.Call(func=ast.Name(id="ids"), args=[ast.Constant(value=str(kind))]) if kind not in kinds:
                raise RollError(f'unknown kind "{kind}"{hint(kind, kinds)}')
            case ast.Call(func=ast.Name(id=name)) if name not in functions:
                raise RollError(f'there is no function "{name}"; the functions are {", ".join(sorted(functions))}')


def _check_modifier(table: str, modifier: str, rules: Ruleset) -> None:
    names = {name for body in _versions(table, rules) for name in body.get("modifiers", ())}
    if modifier not in names:
        raise RollError(f'{table} has no modifier "{modifier}"{hint(modifier, names)}')


def _versions(target: str, rules: Ruleset) -> list[Body]:
    """One list of steps may serve several editions, and use in each branch what only some of them have."""
    return versions(rules.book.find(rules.entry(target)["id"]) or {})
