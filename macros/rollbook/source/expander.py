"""Expands every text of a resolved entry into parts. The checker, the macros and search all read the result."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from rollbook.source.project import Project
from rollbook_dice import formulas, limits, text
from rollbook_dice.errors import RollError
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import Ruleset, dig
from rollbook_dice.tables import seen_summary

Rich = list[text.Part]

_PLACEHOLDER_NAMES = re.compile(r"\{([^\W\d][\w.-]*)(?::and|:or)?\}")


class Problem(NamedTuple):
    written: str
    error: RollError


class Expander:
    """Gathers the `links` that it meets, and its `problems` instead of raising them."""

    def __init__(self, project: Project, rules: Ruleset) -> None:
        self.project = project
        self.rules = rules
        self.links: dict[str, None] = {}
        self.problems: list[Problem] = []

    def rich(self, written: str, scope: Body, *, blank: bool = False) -> Rich:
        filled = written
        try:
            filled = text.fill(written, scope, blank=blank)
            parts = text.parts(filled, self.rules)
        except RollError as error:
            self.problems.append(Problem(written, error))
            # Parsing stops at the first dead link, and the author wants to hear of them all.
            links = [link[0] for link in re.finditer(text.LINK, filled) if "{" not in link[0]]
            for link in links if links != [filled] else ():
                self._quoting(link, written)
            return [{"text": written}]
        self.links |= {part["link"]: None for part in parts if "link" in part}
        return parts

    def link(self, target: str) -> Rich:
        return self._quoting(f"[[{target}]]", target)

    def _quoting(self, link: str, written: str) -> Rich:
        """Expand `link`, and blame any problem on what the author wrote."""
        known = len(self.problems)
        parts = self.rich(link, {})
        self.problems[known:] = [problem._replace(written=written) for problem in self.problems[known:]]
        return parts

    def entry(self, body: Body) -> Body:
        """The same keys, with each text as parts, each grid as `headings` and `lines`, and its kind's `details`."""
        scope = {"id": body["id"]} | text.scope_of(body)
        of_kind = self.project.kinds[body["kind"]].get("details", {})
        details = {label: line for label, line in of_kind.items() if all(_present(line, scope))} | body.get(
            "details", {}
        )
        source = body.get("source", {})
        return body | {
            "summary": self.rich(body.get("summary", ""), scope),
            **self._points(body, scope),
            "details": {label: parts for label, line in details.items() if (parts := self.rich(line, scope))},
            "profiles": [self._profile(profile, scope) for profile in body.get("profiles", ())],
            "grids": [self._grid(grid, scope) for grid in body.get("grids", ())],
            "diagrams": [self._diagram(diagram, scope) for diagram in body.get("diagrams", ())],
            "modifiers": [
                {"each": False, **modifier, "name": self.rich(modifier.get("name", key), scope)}
                for key, modifier in body.get("modifiers", {}).items()
            ],
            "rows": [self.row(body, row) for row in body.get("rows", ())],
            "faces": [self.row(body, face) for face in body.get("faces", ())],
            "source": source | {key: self._each(source, key, scope) for key in ("doubts", "missing")},
            "targets": [self.link(target) for target in body.get("targets", ())],
        }

    def row(self, table: Body, row: Body) -> Body:
        scope = text.scope_of(table, row)
        expanded = row | self._points(row, scope)
        expanded["cells"] = self._each(row, "cells", scope)
        expanded["then"] = [self.link(then["table"]) for then in row.get("then", ())]
        expanded["see"] = self.link(row["see"]) if "see" in row else []
        if not expanded["text"] and any("link" in part for part in expanded["see"]):
            # The entry that is seen answers for its own links and faults.
            with suppress(RollError):
                expanded["text"] = [text.parts(seen_summary(self.rules, row), self.rules)]
            expanded["house"] = [*row.get("house", ()), *self.rules.item(row["see"]).get("house", ())]
        return expanded

    def _each(self, body: Body, key: str, scope: Body) -> list[Rich]:
        return [self.rich(written, scope) for written in body.get(key, ())]

    def _points(self, body: Body, scope: Body) -> Body:
        added = [{"rule": point["rule"], "text": self.rich(point["text"], scope)} for point in body.get("added", ())]
        return {"text": self._each(body, "text", scope), "added": added}

    def _profile(self, profile: Body, outer: Body) -> Body:
        scope = outer | text.scope_of(profile)
        return profile | {
            "stats": {label: self.rich(value, scope) for label, value in profile.get("stats", {}).items()},
            "traits": [self.link(trait) for trait in profile.get("traits", ())],
            "text": self._each(profile, "text", scope),
        }

    def _grid(self, grid: Body, outer: Body) -> Body:
        items: Any = dig(outer, grid["from"])
        if not isinstance(items, list | dict):
            self.problems.append(Problem(grid["from"], RollError(f'no list or mapping is named "{grid["from"]}"')))
            items = []
        lines = []
        for key, item in items.items() if isinstance(items, dict) else enumerate(items, 1):
            scope = outer | {"key": str(key)} | (item if isinstance(item, dict) else {"value": item})
            lines.append([self._cell(texts, scope) for texts in grid["columns"].values()])
        return {"title": grid.get("title", ""), "headings": list(grid["columns"]), "lines": lines}

    def _diagram(self, diagram: Body, scope: Body) -> Body:
        shapes = []
        for shape in diagram["shapes"]:
            (form,) = shape.keys() - {"label", "tone"}
            numbers = [self._number(written, scope) for written in shape[form]]
            label = self.rich(shape.get("label", ""), scope)
            shapes.append({"form": form, "numbers": numbers, "label": label, "tone": shape.get("tone", "plain")})
        size = {side: self._number(diagram[side], scope, above=0) for side in ("width", "height")}
        return {"title": self.rich(diagram["title"], scope), **size, "shapes": shapes}

    def _number(self, written: str, scope: Body, above: float = -limits.NUMBER) -> float:
        try:
            value = formulas.typed(written)
            value = formulas.evaluate(written, scope) if isinstance(value, str) else value
            if not isinstance(value, int | float) or not above < value < limits.NUMBER:
                raise RollError(f'a diagram needs a number from {above:,} to {limits.NUMBER:,}; "{written}" is {value}')
        except RollError as error:
            self.problems.append(Problem(written, error))
            return 1
        return value

    def _cell(self, texts: list[str], scope: Body) -> list[Rich]:
        return [self.rich(line, scope, blank=True) for line in texts if any(_present(line, scope) or [True])]


def _present(written: str, scope: Body) -> list[bool]:
    """For each placeholder, whether it has a value."""
    return [dig(scope, name) not in (None, "", []) for name in _PLACEHOLDER_NAMES.findall(written)]
