"""The project that an import adds to. Nothing in it is ever written over."""

import filecmp
import os
import re
import shutil
from collections import defaultdict
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from rollbook.importing.report import RefusedError, Report
from rollbook.source.bodies import id_from
from rollbook.source.project import Project

_STAMP = re.compile(r"^# Imported from (.*) \(([0-9a-f]{8})\)$", re.MULTILINE)
_NOT_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com[0-9]|lpt[0-9]")
# The site's own files stand in `r`, `reader` and `assets`, and MkDocs leaves `templates` out.
_RESERVED_FOLDERS = ("r", "reader", "assets", "templates")


@dataclass(frozen=True)
class Stamp:
    """The comment that says where a file came from, so that importing again adds only what is new."""

    source: str
    checksum: str

    @classmethod
    def of(cls, source: str, content: str) -> "Stamp":
        return cls(" ".join(source.split()), sha256(content.encode()).hexdigest()[:8])

    def __str__(self) -> str:
        return f"# Imported from {self.source} ({self.checksum})\n"


def file_name(name: str) -> str:
    slug = id_from(name) or "page"
    return f"{slug}-page" if _NOT_ON_WINDOWS.fullmatch(slug) else slug


def folder_path(names: tuple[str, ...]) -> str:
    parts = [file_name(name) for name in names]
    if parts and parts[0] in _RESERVED_FOLDERS:
        parts[0] += "-folder"
    return "".join(f"{part}/" for part in parts)


class Destination:
    """Paths are from the project's folder."""

    def __init__(self, root: Path, project: Project) -> None:
        self.root = root
        self.project = project
        self.ids = {*project.records, *project.header["sets"], *project.header["former"], *project.unread_ids}
        self.linkable = {target for page in project.data_pages.values() for target in page.ids}
        """The entries of data files. A Markdown table's id may change when pages are added."""
        self.written: list[str] = []
        self._pages = {
            PurePosixPath(key.lower()).with_suffix("") for key in (*project.data_pages, *project.content_pages)
        }
        self._claimed: set[str] = set()
        self._copies: dict[str, count[int]] = {}
        self._earlier: dict[str, dict[str, str]] = defaultdict(dict)
        for folder, pattern in (("content", "*.md"), ("drafts", "*.md"), ("data", "*.yaml")):
            for path in sorted((root / folder).rglob(pattern)):
                if path.is_file() and (found := _STAMP.search(_head(path))):
                    self._earlier[found[1]][found[2]] = path.relative_to(root).as_posix()

    def earlier(self, stamp: Stamp, shown: str, report: Report) -> str | None:
        """Where an earlier import put this source, if one did. A source that has changed since is refused."""
        if not (versions := self._earlier.get(stamp.source)):
            return None
        report.forget(shown)
        path = versions.get(stamp.checksum) or next(iter(versions.values()))
        if stamp.checksum not in versions:
            advice = "delete that file and import again to replace it, or rename this one to keep both"
            report.refuse(shown, RefusedError((0, f"differs from what was imported before as {path}; {advice}")))
        return path

    def claim(self, wanted: str) -> str:
        """`wanted` or, if that is taken, the same with a number."""
        path = first = PurePosixPath(wanted)
        while not self._is_free(path):
            path = first.with_stem(f"{first.stem}-{next(self._copies.setdefault(wanted, count(2)))}")
        self._claimed.add(str(path))
        if _is_page(path):
            self._pages.add(_page(path))
        return str(path)

    def attach(self, wanted: str, source: Path) -> str:
        """Copies a picture or document, unless the same one is there already."""
        if (self.root / wanted).is_file() and filecmp.cmp(self.root / wanted, source, shallow=False):
            return wanted
        path = self.claim(wanted)
        with source.open("rb") as original, self._created(path) as copy:
            shutil.copyfileobj(original, copy)
        return path

    def write(self, path: str, text: str) -> None:
        with self._created(path) as file:
            file.write(text.encode())

    def _created(self, path: str) -> BinaryIO:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        self.written.append(path)
        return (self.root / path).open("xb")

    def _is_free(self, path: PurePosixPath) -> bool:
        taken = os.path.lexists(self.root / path) or str(path) in self._claimed
        return not (taken or (_is_page(path) and _page(path) in self._pages))


def _is_page(path: PurePosixPath) -> bool:
    return path.suffix in (".md", ".yaml") and path.parts[0] != "drafts"


def _page(path: PurePosixPath) -> PurePosixPath:
    """A data file is a page too, so `data/x.yaml` and `content/x.md` would meet."""
    return PurePosixPath(*path.parts[1:]).with_suffix("")


def _head(path: Path) -> str:
    with path.open(encoding="utf-8", errors="replace") as file:
        return file.read(2000)
