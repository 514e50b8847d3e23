"""Remembers work on entries from one build to the next, for as long as the records that it read are unchanged."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from rollbook.source.project import Project
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import Rulebook

T = TypeVar("T")


class Memory:
    """Remembered work must read records through `book` alone, and through rulesets of its own making."""

    def __init__(self) -> None:
        self._records: dict[str, Body] = {}
        self._setting: object = None
        self._macros: object = None
        self._results: dict[Hashable, tuple[Any, set[str]]] = {}
        self._reading: list[set[str]] = [set()]
        self.book = Rulebook({}, self._find)

    def begin(self, project: Project) -> None:
        """Forget whatever the changes since the last build could affect."""
        setting = (project.header, project.kinds, project.books)
        old, new = self._records, project.records
        changed = {target for target in old.keys() | new.keys() if old.get(target) != new.get(target)}
        kept = self._results.items() if setting == self._setting else ()
        self._results = {key: result for key, result in kept if changed.isdisjoint(result[1])}
        self._records, self._setting, self._reading = new, setting, [set()]
        self.book = Rulebook(project.header, self._find)

    def forget(self) -> None:
        """Work that found a fault must be done again, so that the fault is reported again."""
        self._results = {}

    def depend_on(self, macros: object) -> None:
        if self._macros not in (None, macros):
            self.forget()
        self._macros = macros

    def recall(self, key: Hashable, work: Callable[[], T]) -> T:
        if key not in self._results:
            self._reading.append(set())
            try:
                self._results[key] = (work(), self._reading[-1])
            finally:
                self._reading.pop()
        result: T
        result, read = self._results[key]
        self._reading[-1] |= read
        return result

    def _find(self, target: str) -> Body | None:
        self._reading[-1].add(target)
        return self._records.get(target)
