"""Finds the files under the paths that were given, and the vault or site that each belongs to."""

import os
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

NOTE_SUFFIXES = (".md", ".mdx", ".markdown")
TABLE_SUFFIXES = (".csv", ".tsv", ".tab")


@dataclass
class Folder:
    """A vault, a site or any other folder. Links reach its files and no others."""

    root: Path
    program: str
    """`obsidian` or `docusaurus`, or empty where no file says."""
    files: dict[str, Path] = field(default_factory=dict)
    """By their paths from the root."""
    chosen: dict[str, str] = field(default_factory=dict)
    """The files to import, each with the name that messages call it by."""
    links_out: list[str] = field(default_factory=list)
    """Symbolic links that lead out of the folder, which are not followed."""

    @property
    def name(self) -> str:
        return _text(self.root.name)


def suffix(key: str) -> str:
    return PurePosixPath(key).suffix.lower()


def find_folders(paths: list[Path], passed_over: list[Path]) -> list[Folder]:
    """`passed_over` holds the folders that the import writes to."""
    folders: dict[Path, Folder] = {}
    for given in paths:
        path = given.resolve()
        root, program = _home(path if path.is_dir() else path.parent)
        if root not in folders:
            folders[root] = Folder(root, program)
            if program:
                _gather(folders[root], root, passed_over)
        folder = folders[root]
        if path.is_dir():
            for key in _gather(folder, path, passed_over):
                folder.chosen[key] = str(given / folder.files[key].relative_to(path))
        else:
            if suffix(path.name) in NOTE_SUFFIXES and _key(folder, path) not in folder.files:
                # Near enough for a lone note's pictures, and quick even in a home folder.
                _gather(folder, root, passed_over, deepest=1)
            folder.files[_key(folder, path)] = path
            folder.chosen[_key(folder, path)] = str(given)
    return list(folders.values())


def _home(start: Path) -> tuple[Path, str]:
    for folder in (start, *start.parents):
        if (folder / ".obsidian").is_dir():
            return folder, "obsidian"
        configured = any((folder / f"docusaurus.config.{ending}").is_file() for ending in ("js", "ts", "mjs", "cjs"))
        within_docs = folder == start or start.is_relative_to(folder / "docs")
        if configured or (within_docs and (folder / "docs").is_dir() and (folder / "static").is_dir()):
            return folder, "docusaurus"
    return start, ""


def _key(folder: Folder, path: Path) -> str:
    return _text(path.relative_to(folder.root).as_posix())


def _text(name: str) -> str:
    """A file's name reads the same whatever the locale, and however the system stores accents."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))


def _gather(folder: Folder, start: Path, passed_over: list[Path], deepest: int = 100) -> list[str]:
    if folder.program == "docusaurus":
        passed_over = [*passed_over, folder.root / "build"]
    keys = []
    for place, inner, names in os.walk(start):
        here = Path(place)
        inner[:] = sorted(
            name
            for name in inner
            if not name.startswith(".") and name not in ("node_modules", "__MACOSX") and here / name not in passed_over
        )
        for path in [here / name for name in sorted(names) + inner if not name.startswith(".")]:
            if path.is_symlink() and not path.resolve().is_relative_to(folder.root):
                folder.links_out.append(str(path))
            elif path.is_file():
                folder.files[_key(folder, path)] = path
                keys.append(_key(folder, path))
        if len(here.parts) - len(start.parts) >= deepest:
            inner.clear()
    return keys
