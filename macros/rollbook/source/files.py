"""Finds and reads a project's files. It imports little, because a cached roll starts here."""

import os
from pathlib import Path
from typing import NamedTuple

from rollbook import limits
from rollbook.faults import Fault, Faults, Place

PACKAGE = Path(__file__).parents[1]
DEFAULT_GAME = "necromunda"
OWN_FOLDERS = ("content", "data", "macros")
SCHEMA_FILE = "rollbook.schema.json"
# ProperDocs asks its users to rename the file.
SETTINGS_FILES = ("mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml")
_MISPLACED = {
    ("data", ".txt", ".rtf", ".docx"): "save it as plain text, with a name that ends in .yaml",
    ("data", ".csv", ".tsv"): 'bring it in with "rollbook import"',
    ("data", ".md"): "move it to content/",
    ("content", ".md.txt"): "rename it to end in .md",
    ("content", ".yaml", ".yml"): "move it to data/",
}


class SourceFile(NamedTuple):
    """`key` is the path inside its folder (`rules/move.yaml`), and `name` is how a message shows it."""

    key: str
    name: str
    path: Path

    def read(self) -> str:
        if self.path.stat().st_size > limits.FILE_BYTES:
            message = f"this file is over the limit of {limits.FILE_BYTES // 10**6} MB; split it"
            raise Faults([Fault(message, Place(self.name))])
        try:
            return self.path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            place = Place(self.name, error.object.count(b"\n", 0, error.start) + 1)
            raise Faults([Fault('this is not UTF-8 text; save the file again as "UTF-8"', place)]) from None


class Layer(NamedTuple):
    """A project's own folder, or the packaged game under it."""

    root: Path
    label: str = ""

    def data(self) -> list[SourceFile]:
        return self._find("data", (".yaml", ".yml"))

    def content(self) -> list[SourceFile]:
        return self._find("content", (".md", ".markdown"))

    def macros(self) -> list[SourceFile]:
        return self._find("macros", (".jinja",), deep=False)

    def misplaced(self) -> list[Fault]:
        """Files that their author surely meant to be read, and that are not."""
        return [
            Fault(f"this file is not read; {advice}", Place(file.name))
            for (folder, *suffixes), advice in _MISPLACED.items()
            for file in self._find(folder, tuple(suffixes))
        ]

    def _find(self, folder: str, suffixes: tuple[str, ...], *, deep: bool = True) -> list[SourceFile]:
        top = self.root / folder
        found = []
        for parent, folders, names in os.walk(top, followlinks=True):
            folders[:] = [name for name in folders if deep and not name.startswith(".")]
            inside = Path(parent).relative_to(top).as_posix()
            for name in names:
                if name.lower().endswith(suffixes) and not name.startswith("."):
                    key = f"{inside}/{name}".removeprefix("./")
                    found.append(SourceFile(key, f"{self.label}{folder}/{key}", Path(parent, name)))
        return sorted(found)


def packaged_games() -> dict[str, Layer]:
    """A wheel carries each game inside the package. In a checkout, the game is the repository's own site."""
    roots = {path.name: path for path in sorted(PACKAGE.glob("games/*"))} or {DEFAULT_GAME: PACKAGE.parents[1]}
    return {name: Layer(root, f"({name}) ") for name, root in roots.items()}


def settings_file(root: Path) -> Path | None:
    return next((root / name for name in SETTINGS_FILES if (root / name).is_file()), None)


def is_project(folder: Path) -> bool:
    return bool(settings_file(folder) or Layer(folder).data())


def project_root(here: Path) -> Path | None:
    """The project whose top folder is `here`, or in which `here` lies.

    Any MkDocs site or folder of YAML looks like a project, so one further up needs a second sign: the schema that
    `rollbook new` leaves, or that `here` lies in one of its own folders.
    """
    above = (up.parent for up in (here, *here.parents) if up.name in OWN_FOLDERS or (up.parent / SCHEMA_FILE).is_file())
    return next(filter(is_project, (here, *above)), None)
