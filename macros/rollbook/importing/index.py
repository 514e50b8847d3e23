"""Finds the file that a link names, in each of the ways that Obsidian and Docusaurus allow."""

import posixpath
import unicodedata
from collections import defaultdict
from pathlib import PurePosixPath

from rollbook.importing.finder import NOTE_SUFFIXES, Folder
from rollbook.importing.notes import Note, unnumbered

_ENDINGS = ("", *NOTE_SUFFIXES)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def site_path(key: str, program: str) -> PurePosixPath:
    """A file's place in its site, without the folders that Docusaurus leaves out of addresses."""
    prefixes = ("docs/", "src/pages/", "static/") if program == "docusaurus" else ()
    return PurePosixPath(next((key.removeprefix(prefix) for prefix in prefixes if key.startswith(prefix)), key))


def fronts_folder(path: PurePosixPath, program: str) -> bool:
    name = unnumbered(path.stem).lower()
    return name in ("index", "readme") or (program == "docusaurus" and name == unnumbered(path.parent.name).lower())


class FileIndex:
    def __init__(self, folder: Folder, notes: list[Note]) -> None:
        self._program = folder.program
        self._by_path = {_folded(key): key for key in folder.files}
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for key in sorted(folder.files, key=lambda key: (key.count("/"), key)):
            self._by_name[_folded(posixpath.basename(key))].append(key)
        self._by_alias = {_folded(alias): note.key for note in notes for alias in note.aliases}
        self._routes = {note.key: self._route(note) for note in notes}
        self._by_route = {_folded(route.strip("/")): key for key, route in self._routes.items()}

    def add_route(self, route: str, key: str) -> None:
        self._by_route.setdefault(_folded(route.strip("/")), key)

    def find(self, target: str, source: str) -> str | None:
        """The key of the file that `target` names, when written in the file `source`."""
        if not target:
            return source
        target = _folded(target.replace("\\", "/").removeprefix("pathname://"))
        target = "/" + target.removeprefix("@site/") if target.startswith("@site/") else target
        return (
            self._at_path(target, source)
            or self._at_route(target, source)
            or self._named(target)
            or self._by_alias.get(target)
        )

    def _route(self, note: Note) -> str:
        path = site_path(note.key, self._program)
        parent = "/".join(map(unnumbered, path.parent.parts))
        if slug := note.setting("slug") or note.setting("permalink"):
            return posixpath.normpath(posixpath.join("/", parent, slug))
        last = "" if fronts_folder(path, self._program) else note.setting("id") or unnumbered(path.stem)
        return posixpath.join("/", parent, last)

    def _at_path(self, target: str, source: str) -> str | None:
        starts = ([] if target.startswith("/") else [_folded(posixpath.dirname(source))]) + ["", "docs", "static"]
        paths = (posixpath.normpath(posixpath.join(start, target.lstrip("/"))) for start in starts)
        return next((key for path in paths for end in _ENDINGS if (key := self._by_path.get(path + end))), None)

    def _at_route(self, target: str, source: str) -> str | None:
        here = _folded(posixpath.dirname(self._routes.get(source, "/")))
        parts = posixpath.normpath(posixpath.join(here, target.removesuffix(".html"))).strip("/").split("/")
        # An absolute address starts with the site's base and the docs' base, whatever they were.
        bases = [1] * (len(parts) > 1) + [n for n, part in enumerate(parts[:3], 1) if part == "docs"]
        skips = [0, *bases] if target.startswith("/") else [0]
        for route in ("/".join(parts[skip:]) for skip in skips):
            if key := self._by_route.get(route) or self._by_path.get(f"static/{route}") or self._by_path.get(route):
                return key
        return None

    def _named(self, target: str) -> str | None:
        """Obsidian needs only as much of a path's end as tells one file from the rest."""
        for ending in _ENDINGS:
            wanted = "/" + target.removeprefix("./") + ending
            for key in self._by_name.get(posixpath.basename(wanted), ()):
                if f"/{_folded(key)}".endswith(wanted):
                    return key
        return None
