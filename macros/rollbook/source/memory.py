"""Remembers work on entries from one build to the next, for as long as the records that it read are unchanged."""

import marshal
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from rollbook.source.project import Project
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import Rulebook

T = TypeVar("T")


class _Result(NamedTuple):
    value: Any
    given: object
    read: set[str]


def _fingerprint(data: Any) -> bytes:
    """`==` would miss a new order of a mapping's keys. This version of marshal writes alike what is alike."""
    return marshal.dumps(data, 2)


class Memory:
    """Remembered work must read records through `book` alone, and through rulesets of its own making."""

    def __init__(self) -> None:
        self._records: dict[str, Body] = {}
        self._fingerprints: dict[str, bytes] = {}
        self._setting: object = None
        self._macros: object = None
        self._results: dict[Hashable, _Result] = {}
        self._reading: list[set[str]] = [set()]
        self.book = Rulebook({}, self._find)

    def begin(self, project: Project) -> None:
        """Forget whatever the changes since the last build could affect."""
        setting = _fingerprint((project.header, project.kinds, project.books))
        old, new = self._fingerprints, {target: _fingerprint(record) for target, record in project.records.items()}
        changed = {target for target in old.keys() | new.keys() if old.get(target) != new.get(target)}
        kept = self._results.items() if setting == self._setting else ()
        self._results = {key: result for key, result in kept if changed.isdisjoint(result.read)}
        self._records, self._fingerprints, self._setting, self._reading = project.records, new, setting, [set()]
        self.book = Rulebook(project.header, self._find)

    def forget(self) -> None:
        """Work that found a fault must be done again, so that the fault is reported again."""
        self._results = {}

    def depend_on(self, macros: object) -> None:
        if self._macros not in (None, macros):
            self.forget()
        self._macros = macros

    def recall(self, key: Hashable, work: Callable[[], T], given: object = None) -> T:
        """`given` is whatever else the work depends on."""
        if key not in self._results or self._results[key].given != given:
            self._reading.append(set())
            try:
                self._results[key] = _Result(work(), given, self._reading[-1])
            finally:
                self._reading.pop()
        value: T
        value, _, read = self._results[key]
        self._reading[-1] |= read
        return value

    def recall_whole(self, key: Hashable, work: Callable[[], T]) -> T:
        """For work that reads every record, by any means."""
        return self.recall(key, work, list(self._fingerprints.items()))

    def _find(self, target: str) -> Body | None:
        self._reading[-1].add(target)
        return self._records.get(target)
