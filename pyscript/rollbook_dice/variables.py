"""What a running procedure knows, and how its formulas and text read it."""

import ast
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rollbook_dice import formulas, text
from rollbook_dice.errors import RollError
from rollbook_dice.names import ROW_MARK, owner
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import Ruleset


class Variables:
    """A name means a variable, else one of the running entry's `values`, else nothing."""

    def __init__(self, rules: Ruleset, state: Body) -> None:
        self.rules = rules
        self.state = dict(state)
        self.values: Body = {}
        self.used: dict[str, Body] = {}
        self.functions: formulas.Functions = {"entry": self._record, "ids": self._ids, "without": _without}

    def use(self, target: str) -> Body:
        """Fetch an entry, and note it so that the reader can be told whose version it was."""
        entry = self.rules.entry(target)
        return self.used.setdefault(entry["id"], entry)

    def evaluate(self, formula: str) -> Any:
        scope = self._scope()
        names = {name: scope.get(name) for name in names_in(formula)}
        return formulas.evaluate(formula, names, self.functions)

    def number(self, formula: str) -> int:
        value = self.evaluate(formula) or 0
        if not isinstance(value, int):
            raise RollError(f'the formula "{formula}" should give a whole number, not {value!r}')
        return int(value)

    def fill(self, words: str) -> str:
        return text.fill(words, self._scope()) if "{" in words else words

    def parts(self, words: str) -> list[text.Part]:
        return text.parts(self.fill(words), self.rules)

    def plain(self, words: str) -> str:
        return text.plain(self.parts(words))

    def assign(self, path: str, value: Any, *, add: bool = False) -> None:
        name, *keys = (self.fill(key) for key in _keys(path))
        self.state[name] = _assigned(self._scope().get(name), keys, value, add)

    def _scope(self) -> Body:
        return {"edition": self.rules.edition, **self.values, **self.state}

    def _ids(self, kind: str) -> list[str]:
        return [entry["id"] for entry in sorted(self.rules.of_kind(kind), key=lambda entry: entry["name"])]

    def _record(self, target: Any) -> Body | None:
        if target is None:
            return None
        entry = self.use(owner(self.rules.current_id(str(target))))
        if ROW_MARK in str(target):
            return row_record(self.rules, entry, self.rules.item(target), {})
        rows = [row["id"] for row in entry.get("rows", ())]
        return {"rows": rows, **entry.get("values", {}), "id": entry["id"], "name": entry["name"]}


def row_record(rules: Ruleset, table: Body, row: Body, rolled: Body) -> Body:
    """A row as formulas see it."""
    points = [*row.get("text", ()), *(added["text"] for added in row.get("added", ()))]
    return {
        **row.get("values", {}),
        **rolled,
        "id": row["id"].partition(ROW_MARK)[2],
        "link": row["id"],
        "see": row.get("see"),
        "name": rules.name(row["id"]),
        "text": text.fill(" ".join(points), text.scope_of(table, row) | rolled),
        "then": [{"dice": "", "times": "1", "reroll": [], **then} for then in row.get("then", ())],
    }


@lru_cache(maxsize=4096)
def names_in(formula: str) -> frozenset[str]:
    """The variables that a formula reads: not its functions, its loops' own names or words such as `yes`."""
    nodes = list(ast.walk(formulas.compiled(formula)))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    names = [node for node in nodes if isinstance(node, ast.Name) and node not in called]
    looped = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return frozenset(node.id for node in names if isinstance(formulas.typed(node.id), str)) - looped


def _keys(path: str) -> list[str]:
    """Split `stock.{item.id}` at the dots that are outside its placeholders."""
    keys: list[str] = []
    for piece in path.split("."):
        if keys and keys[-1].count("{") > keys[-1].count("}"):
            keys[-1] += f".{piece}"
        else:
            keys.append(piece)
    return keys


def _assigned(old: Any, keys: Sequence[str], value: Any, add: bool) -> Any:
    # Mappings are copied on the way down, since they may be an entry's values or another variable's.
    if keys:
        group = old if isinstance(old, dict) else {}
        return {**group, keys[0]: _assigned(group.get(keys[0]), keys[1:], value, add)}
    if not add or old is None:
        return value
    return old if value is None else formulas.evaluate("old + new", {"old": old, "new": value})


def _without(group: Any, item: Any) -> list[Any]:
    items = [formulas.typed(member) for member in group or ()]
    if item in items:
        items.remove(item)
    return items
