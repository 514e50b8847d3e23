"""The order of a folder's pages, and the titles and order of its sections."""

import math
import re
from pathlib import PurePosixPath

from rollbook.faults import Faults
from rollbook.importing.decoder import read_text
from rollbook.importing.finder import Folder
from rollbook.importing.index import site_path
from rollbook.importing.notes import Note, Settings, title_of, unnumbered
from rollbook.importing.report import RefusedError, Report
from rollbook.source.reader import Document

CATEGORY_FILES = ("_category_.json", "_category_.yml", "_category_.yaml")

Rank = tuple[float, float, str]


class Menu:
    def __init__(self, folder: Folder, report: Report) -> None:
        self._folder = folder
        self._report = report
        self._categories: dict[PurePosixPath, Settings] = {}
        sidebar = next((key for key in ("sidebars.js", "sidebars.ts", "sidebars.json") if key in folder.files), "")
        # The file is a program, but the order that it names pages in is plain to see.
        named = re.findall(r"""["']([\w ./-]+)["']""", self._text(sidebar) if sidebar else "")
        self._listed: dict[str, int] = {}
        for position, name in enumerate(named):
            for path in (PurePosixPath(name), *PurePosixPath(name).parents):
                self._listed.setdefault(str(path), position)

    def category(self, folder: PurePosixPath) -> Settings:
        """What Docusaurus's file says of a folder: `label`, `position` and `link`."""
        if folder not in self._categories:
            self._categories[folder] = {}
            for key in [str(folder / name) for name in CATEGORY_FILES if str(folder / name) in self._folder.files]:
                try:
                    data = Document(key, self._text(key).replace("\t", " ")).data
                    self._categories[folder] = data if isinstance(data, dict) else {}
                except Faults as error:
                    place, shown = error.faults[0].place, self._folder.chosen.get(key, key)
                    self._report.remark(
                        shown, place.line if place else 0, "cannot be read, so the folder keeps its name"
                    )
        return self._categories[folder]

    def link(self, folder: PurePosixPath) -> dict[str, str]:
        """The `title`, `description` and `slug` of a category's contents page, where it gives them."""
        link = self.category(folder).get("link")
        items = link.items() if isinstance(link, dict) else ()
        return {
            key: value for key, value in items if key in ("title", "description", "slug") and isinstance(value, str)
        }

    def section_title(self, folder: PurePosixPath) -> str:
        label = self.category(folder).get("label")
        return label if isinstance(label, str) else title_of(folder.name, self._folder.program)

    def section_rank(self, folder: PurePosixPath) -> list[Rank]:
        lineage = [*folder.parents[-2::-1], folder]
        return [self._rank(path, path.name, self.category(path).get("position")) for path in lineage]

    def page_rank(self, note: Note) -> Rank:
        path = PurePosixPath(note.key)
        position = note.setting("sidebar_position") or note.setting("order")
        return self._rank(path.parent / (note.setting("id") or path.stem), path.stem, position)

    def _rank(self, path: PurePosixPath, name: str, position: object) -> Rank:
        given = position if isinstance(position, str) else name if unnumbered(name) != name else ""
        number = re.match(r"-?[0-9]{1,9}(\.[0-9]+)?", given)
        document_id = "/".join(map(unnumbered, site_path(str(path), self._folder.program).parts))
        natural = re.sub("[0-9]+", lambda digits: digits[0].zfill(9), name.casefold())
        return self._listed.get(document_id, math.inf), float(number[0]) if number else math.inf, natural

    def _text(self, key: str) -> str:
        try:
            return read_text(self._folder.files[key], key, self._report)
        except RefusedError:
            return ""
