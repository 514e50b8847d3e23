"""What an import has to tell its user."""

from collections import defaultdict

from rollbook.faults import Fault, Faults, Place


class RefusedError(Exception):
    """A file cannot be imported. Each problem is a line (0 for the whole file) and a message."""

    def __init__(self, *problems: tuple[int, str]) -> None:
        self.problems = problems


class Report:
    def __init__(self) -> None:
        self._remarks: dict[str, list[Fault]] = defaultdict(list)
        self.refused: list[str] = []

    def remark(self, file: str, line: int, message: str) -> None:
        self._remarks[file].append(Fault(message, Place(file, line)))

    def refuse(self, file: str, error: RefusedError) -> None:
        for line, message in error.problems:
            self.remark(file, line, message)
        self.refused.append(file)

    def forget(self, file: str) -> None:
        self._remarks.pop(file, None)

    def __str__(self) -> str:
        return str(Faults(fault for faults in self._remarks.values() for fault in faults))
