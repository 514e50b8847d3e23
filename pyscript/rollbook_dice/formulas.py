"""Sums and conditions written in data: `mutations >= stats.T and not dead`.

A formula is a small part of Python's expression syntax. It is walked here, never run, and sees only the names given.
"""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from math import ceil, floor
from typing import Any

from rollbook_dice import limits
from rollbook_dice.errors import RollError
from rollbook_dice.names import hint
from rollbook_dice.notation import PLAIN_SIGNS

Functions = Mapping[str, Callable[..., Any]]

_WORDS = {"true": True, "yes": True, "false": False, "no": False}
_NUMERIC = re.compile(r"([+-]?[0-9]{1,15}(\.[0-9]+)?)[+\"”″%]?")
_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, group: item in _items(group),
    ast.NotIn: lambda item, group: item not in _items(group),
}
FUNCTIONS: Functions = {
    "abs": abs,
    "all": all,
    "any": any,
    "ceil": ceil,
    "count": lambda group, *item: _items(group).count(item[0]) if item else len(_items(group)),
    "floor": floor,
    "max": max,
    "min": min,
    "sum": lambda group: sum(_items(group)),
}
_SYNTAX = (
    *(ast.Expression, ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.List, ast.Call, ast.IfExp, ast.Compare),
    *(ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub, ast.UAdd, ast.BinOp, *_ARITHMETIC, *_COMPARISONS),
    *(ast.ListComp, ast.GeneratorExp, ast.comprehension, ast.Load, ast.Store),
)


def typed(value: Any) -> Any:
    """Data is text. `4+`, `+1` and `5"` count as numbers, and `yes`, `no`, `true` and `false` as flags."""
    if not isinstance(value, str):
        return value
    if found := _NUMERIC.fullmatch(value.translate(PLAIN_SIGNS)):
        return float(found[1]) if found[2] else int(found[1])
    return _WORDS.get(value.lower(), value)


@lru_cache(maxsize=4096)
def compiled(formula: str) -> ast.expr:
    """Parse a formula, or say what is wrong with it."""
    if len(formula) > limits.FORMULA_LENGTH:
        raise RollError(f"a formula may have {limits.FORMULA_LENGTH:,} characters at most")
    try:
        tree = ast.parse(" ".join(formula.split()), mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise RollError(f'cannot read the formula "{formula}"') from None
    for node in ast.walk(tree):
        odd_call = isinstance(node, ast.Call) and not isinstance(node.func, ast.Name)
        odd_loop = isinstance(node, ast.comprehension) and not isinstance(node.target, ast.Name)
        if odd_call or odd_loop or not isinstance(node, _SYNTAX):
            raise RollError(f'the formula "{formula}" uses something that formulas do not have')
    return tree.body


def evaluate(formula: str, names: Mapping[str, Any], functions: Functions | None = None) -> Any:
    """An unknown name is an error. A missing key, as in `row.dead`, is `None`, which counts as false."""
    tree = compiled(formula)
    try:
        return _Walker({**FUNCTIONS, **(functions or {})}).value(tree, names)
    except RollError as error:
        raise RollError(f'in the formula "{formula}": {error}') from error
    except (TypeError, ValueError, ArithmeticError, RecursionError) as error:
        raise RollError(f'the formula "{formula}" cannot be worked out: {error}') from None


def _items(group: Any) -> list[Any]:
    return [] if group is None else [typed(item) for item in group] if isinstance(group, list | dict) else [group]


def _member(group: Any, key: Any) -> Any:
    if isinstance(group, list) and isinstance(key, int):
        return typed(group[key]) if -len(group) <= key < len(group) else None
    return typed(group.get(str(key))) if isinstance(group, dict) else None


class _Walker:
    def __init__(self, functions: Functions) -> None:
        self.functions = functions
        self.steps = 0

    def value(self, node: ast.expr, names: Mapping[str, Any]) -> Any:
        self.steps += 1
        if self.steps > limits.FORMULA_STEPS:
            raise RollError(f"it takes more than {limits.FORMULA_STEPS:,} steps")
        match node:
            case ast.Constant():
                return typed(node.value)
            case ast.Name() if node.id in names or node.id in _WORDS:
                return typed(names.get(node.id, node.id))
            case ast.Name():
                raise RollError(f'nothing is named "{node.id}"{hint(node.id, names)}')
            case ast.Attribute():
                return _member(self.value(node.value, names), node.attr)
            case ast.Subscript():
                return _member(self.value(node.value, names), self.value(node.slice, names))
            case ast.List():
                return [self.value(item, names) for item in node.elts]
            case ast.IfExp():
                return self.value(node.body if self.value(node.test, names) else node.orelse, names)
            case ast.BoolOp():
                for operand in node.values:
                    if bool(result := self.value(operand, names)) == isinstance(node.op, ast.Or):
                        break
                return result
            case ast.UnaryOp():
                inner = self.value(node.operand, names)
                return (
                    not inner if isinstance(node.op, ast.Not) else -inner if isinstance(node.op, ast.USub) else +inner
                )
            case ast.BinOp():
                return self._arithmetic(node, self.value(node.left, names), self.value(node.right, names))
            case ast.Compare():
                sides = [self.value(side, names) for side in (node.left, *node.comparators)]
                return all(_COMPARISONS[type(op)](*sides[at : at + 2]) for at, op in enumerate(node.ops))
            case ast.Call(func=ast.Name(id=name)) if name in self.functions:
                return typed(self.functions[name](*(self.value(argument, names) for argument in node.args)))
            case ast.ListComp() | ast.GeneratorExp():
                return self._each(node.elt, node.generators, names)
        raise RollError(f"the functions are {', '.join(sorted(self.functions))}")

    def _arithmetic(self, node: ast.BinOp, left: Any, right: Any) -> Any:
        if isinstance(node.op, ast.Add) and isinstance(left, list) and isinstance(right, list):
            self.steps += len(left) + len(right)
            return left + right
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise RollError(f"{left!r} and {right!r} are not both numbers")
        result = _ARITHMETIC[type(node.op)](left, right)
        if abs(result) > limits.NUMBER**2:
            raise RollError("a number in it is too large")
        return int(result) if result == int(result) else result

    def _each(self, item: ast.expr, loops: list[ast.comprehension], names: Mapping[str, Any]) -> list[Any]:
        if not loops:
            return [self.value(item, names)]
        loop, results = loops[0], []
        for member in _items(self.value(loop.iter, names)):
            self.steps += 1
            inner = {**names, getattr(loop.target, "id", ""): member}
            if all(self.value(condition, inner) for condition in loop.ifs):
                results += self._each(item, loops[1:], inner)
        return results
