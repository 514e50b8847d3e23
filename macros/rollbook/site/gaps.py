"""What the data says is disputed, doubtful or missing, gathered from its entries and pages."""

from collections.abc import Iterable
from typing import NamedTuple

from rollbook.source.expander import Expander, Rich
from rollbook.source.project import Project
from rollbook_dice.text import plain, scope_of


class Subject(NamedTuple):
    id: str
    editions: tuple[str, ...]
    """Those of the body that is meant, where the entry has several."""


class Note(NamedTuple):
    """Sentences that hold for the same entries. With no subject, they are about a whole page."""

    subjects: tuple[Subject, ...]
    sentences: list[Rich]


class Gaps(NamedTuple):
    disputed: list[Note]
    missing: list[Note]
    doubts: list[Note]


class _Ledger:
    """A sentence that many entries share is given once."""

    def __init__(self) -> None:
        self.sentences: dict[str, Rich] = {}
        self.subjects: dict[str, dict[Subject, None]] = {}

    def add(self, sentences: Iterable[Rich], *subjects: Subject) -> None:
        for sentence in sentences:
            self.sentences.setdefault(plain(sentence), sentence)
            self.subjects.setdefault(plain(sentence), {}).update(dict.fromkeys(subjects))

    def notes(self) -> list[Note]:
        grouped: dict[tuple[Subject, ...], list[Rich]] = {}
        for words, subjects in self.subjects.items():
            grouped.setdefault(tuple(subjects), []).append(self.sentences[words])
        return sorted(map(Note._make, grouped.items()), key=lambda note: bool(note.subjects))


def gaps_in(project: Project, page_keys: Iterable[str]) -> Gaps:
    disputed, missing, doubts = _Ledger(), _Ledger(), _Ledger()
    expanders = {edition: Expander(project, project.book.under(edition, [])) for edition in project.header["editions"]}
    for page in (project.data_pages[key] for key in page_keys):
        missing.add(expanders[project.header["edition"]].rich(written, {}) for written, _ in page.missing)
        for target in page.ids:
            bodies = project.records[target]["bodies"]
            for body in bodies:
                subject = Subject(target, tuple(body["editions"]) if len(bodies) > 1 else ())
                source, expander = body.get("source", {}), expanders[body["editions"][-1]]
                unsure, absent = (
                    [expander.rich(written, scope_of(body)) for written in source.get(key, ())]
                    for key in ("doubts", "missing")
                )
                missing.add(absent, subject)
                if source.get("confidence") == "conflict":
                    disputed.add(unsure or [[{"text": "Its sources conflict."}]], subject)
                else:
                    doubts.add(unsure, subject)
    return Gaps(disputed.notes(), missing.notes(), doubts.notes())
