"""The list of ids that readers may have linked. A project opts in by recording it."""

from collections.abc import Collection
from pathlib import Path

from rollbook.faults import Fault, Place
from rollbook.source.files import SourceFile
from rollbook_dice.names import hint

FILE_NAME = "published-ids.txt"


def listed_ids(root: Path) -> dict[str, int]:
    """Each published id, with its line."""
    file = SourceFile(FILE_NAME, FILE_NAME, root / FILE_NAME)
    lines = file.read().splitlines() if file.path.exists() else []
    return {line.strip(): number for number, line in enumerate(lines, 1) if line.strip()}


def lost_links(root: Path, live: Collection[str]) -> list[Fault]:
    listed = listed_ids(root)
    unlisted = [target for target in live if target not in listed]
    return [
        Fault(
            f'the published id "{target}" is gone; add it to the former_ids of its successor{hint(target, unlisted)}',
            Place(FILE_NAME, line),
        )
        for target, line in listed.items()
        if target not in live
    ]


def unrecorded(root: Path, live: Collection[str]) -> int:
    """How many ids the list lacks, if there is a list."""
    listed = listed_ids(root)
    return sum(target not in listed for target in live) if listed else 0


def record(root: Path, live: Collection[str]) -> None:
    ids = sorted({*listed_ids(root), *live})
    (root / FILE_NAME).write_text("".join(f"{target}\n" for target in ids), encoding="utf-8", newline="\n")
