"""Imports one folder's Markdown as pages, with their attachments, sections and house rules."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import PurePosixPath

from rollbook.importing.anchors import Anchors
from rollbook.importing.decoder import read_text
from rollbook.importing.destination import Destination, Stamp, file_name, folder_path
from rollbook.importing.embedder import Embedder, split_target
from rollbook.importing.finder import Folder
from rollbook.importing.house_rules import HouseRules
from rollbook.importing.index import FileIndex, fronts_folder, site_path
from rollbook.importing.linker import Linker, Page
from rollbook.importing.menu import Menu
from rollbook.importing.nodes import Node, text_node, walk
from rollbook.importing.notes import Note, Settings, default_title, read_note, unnumbered
from rollbook.importing.report import RefusedError, Report
from rollbook.importing.writer import PageWriter
from rollbook.importing.yaml_writer import yaml_text
from rollbook_dice.names import kebab

_DOCUSAURUS_SIGNS = re.compile(r"""^[ \t]*:::+\w|^import .* from ["']|^sidebar_\w+:|\{/\*""", re.MULTILINE)
_OBSIDIAN_SIGNS = re.compile(r"\[\[[^\[\]\n]+\]\]|^> ?\[!\w", re.MULTILINE)


class PageImport:
    """`tick` is called twice for each note, once read and once written. `used` gathers the files that pages use."""

    def __init__(self, folder: Folder, destination: Destination, report: Report, tick: Callable[[], object]) -> None:
        self._folder = folder
        self._destination = destination
        self._report = report
        self._progress = tick
        self._notes: dict[str, Note | None] = {}
        self._stamps: dict[str, Stamp] = {}
        self._menu = Menu(folder, report)
        self.used: set[str] = set()

    def run(self, keys: list[str], house_rules: HouseRules) -> dict[str, str]:
        """Writes the pages, and gives the titles of their sections in order."""
        notes = self._read(keys)
        index = FileIndex(self._folder, notes)
        pages = self._place(notes, index)
        published = {note.key: page for note, page in pages.items() if page.path.startswith("content/")}
        folders = self._sections([note for note in notes if note.key in published], index)
        linker = Linker(index, published, self._destination.linkable, cache(self._attach), self._remark)
        fresh = {note: page for note, page in pages.items() if page.anchors}
        for note, page in fresh.items():
            linker.link(page)
            if note.key in published:
                house_rules.convert(page.blocks, self._title(note))
        siblings: dict[str, list[Note]] = defaultdict(list)
        for note in sorted(pages, key=self._menu.page_rank):
            siblings[posixpath.dirname(pages[note].path)].append(note)
        orders = {note: order for group in siblings.values() for order, note in enumerate(group, 1)}
        writer = PageWriter(keeps_lines=self._folder.program == "obsidian")
        for note, page in fresh.items():
            front = f"{self._stamps[note.key]}{yaml_text(self._front_matter(note, orders[note]))}"
            self._destination.write(page.path, f"---\n{front}---\n\n{writer.blocks(page.blocks)}\n")
            self._tick(note.key)
        return folders

    def _read(self, keys: list[str]) -> list[Note]:
        texts = {key: text for key in keys if (text := self._text(key)) is not None}
        self._folder.program = self._folder.program or _likely_program(self._folder, texts)
        texts |= self._category_pages(keys)
        notes = []
        for key, text in texts.items():
            self._stamps[key] = Stamp.of(f"{self._folder.name}/{key}", text)
            self._notes[key] = note = self._parsed(key, text)
            notes += [note] if note else []
            self._tick(key)
        return notes

    def _category_pages(self, keys: list[str]) -> dict[str, str]:
        """Docusaurus shows a folder's description on a page of its own making."""
        paths = [PurePosixPath(key) for key in keys]
        fronted = {path.parent for path in paths if fronts_folder(path, self._folder.program)}
        pages = {}
        for folder in sorted({folder for path in paths for folder in path.parents} - fronted):
            link = self._menu.link(folder)
            if description := link.get("description") or self._menu.category(folder).get("description"):
                front = {"title": self._menu.section_title(folder)} | link
                pages[str(folder / "index.md")] = f"---\n{yaml_text(front)}---\n{description}"
        return pages

    def _tick(self, key: str) -> None:
        if key in self._folder.chosen:
            self._progress()

    def _shown(self, key: str) -> str:
        return self._folder.chosen.get(key, key)

    def _remark(self, key: str, line: int, message: str) -> None:
        self._report.remark(self._shown(key), line, message)

    def _text(self, key: str) -> str | None:
        try:
            return read_text(self._folder.files[key], self._shown(key), self._report)
        except RefusedError as error:
            self._report.refuse(self._shown(key), error)
            self._notes[key] = None
            return None

    def _parsed(self, key: str, text: str) -> Note | None:
        try:
            return read_note(key, self._shown(key), text, self._folder.program, self._report)
        except RefusedError as error:
            self._report.refuse(self._shown(key), error)
            return None

    def _note_at(self, key: str) -> Note | None:
        """An embedded note need not be among those chosen."""
        if key not in self._notes and (text := self._text(key)) is not None:
            self._notes[key] = self._parsed(key, text)
        return self._notes[key]

    def _is_partial(self, note: Note) -> bool:
        hidden = any(part.startswith("_") for part in PurePosixPath(note.key).parts)
        outside = note.key.startswith("src/") and not note.key.startswith("src/pages/")
        return self._folder.program == "docusaurus" and (hidden or outside)

    def _place(self, notes: list[Note], index: FileIndex) -> dict[Note, Page]:
        """Partials come last, since one that a page uses needs no file of its own."""
        pages = {}
        for note in sorted(notes, key=self._is_partial):
            if self._is_partial(note) and note.key in self.used:
                continue
            embedder = Embedder(index, self._note_at, self._report)
            blocks = embedder.page(note)
            self.used |= embedder.embedded
            if path := self._destination.earlier(self._stamps[note.key], note.shown, self._report):
                pages[note] = Page(path, [], None)
                linked = [node for node in walk(blocks) if "to" in node.props]
                self.used |= {index.find(split_target(node)[0], node.props["from"]) or "" for node in linked}
                continue
            if not note.heading:
                title = [text_node(note.setting("title") or default_title(note, self._folder.program), 1)]
                blocks.insert(0, Node("heading", 1, children=title, props={"level": "1"}))
            pages[note] = Page(self._claim(note), blocks, Anchors(blocks))
        return pages

    def _claim(self, note: Note) -> str:
        path = site_path(note.key, self._folder.program)
        name = "index" if fronts_folder(path, self._folder.program) else file_name(unnumbered(path.stem))
        unpublished = note.is_draft or self._is_partial(note)
        claimed = self._destination.claim(f"{'drafts' if unpublished else 'content'}/{_section(path.parent)}{name}.md")
        if unpublished:
            why = "is marked as not for publishing" if note.is_draft else "is a partial that no page uses"
            self._remark(note.key, 1, f"{why}, so it is kept off the site, as {claimed}")
        return claimed

    def _attach(self, key: str) -> str:
        self.used.add(key)
        path = site_path(key, self._folder.program)
        wanted = f"content/{_section(path.parent)}{file_name(path.stem)}{path.suffix.lower()}"
        return self._destination.attach(wanted, self._folder.files[key])

    def _title(self, note: Note) -> str:
        named = default_title(note, self._folder.program)
        by_name = named if self._folder.program == "obsidian" and kebab(named) not in ("index", "readme") else ""
        return note.setting("sidebar_label") or note.setting("title") or by_name or note.heading or named

    def _front_matter(self, note: Note, order: int) -> Settings:
        front: Settings = {"title": self._title(note), "order": order}
        if description := note.setting("description"):
            front["description"] = description
        if self._folder.program == "docusaurus" or not note.settings.keys().isdisjoint(("title", "permalink")):
            # Under a key of their own, where none can be taken for a setting of the theme.
            rest = {key: value for key, value in note.settings.items() if front.get(key) != value}
            rest.pop("sidebar_position", None)
            front |= {"imported": rest} if rest else {}
        return front

    def _sections(self, notes: list[Note], index: FileIndex) -> dict[str, str]:
        firsts: dict[PurePosixPath, str] = {}
        fronts = [note for note in notes if fronts_folder(PurePosixPath(note.key), self._folder.program)]
        for note in fronts:
            firsts.setdefault(PurePosixPath(note.key).parent, note.key)
        for note in sorted(notes, key=self._menu.page_rank):
            for folder in PurePosixPath(note.key).parents[:-1]:
                firsts.setdefault(folder, note.key)
        titles = {}
        for folder in sorted(firsts.keys() - {PurePosixPath()}, key=self._menu.section_rank):
            if section := _section(site_path(f"{folder}/-", self._folder.program).parent).rstrip("/"):
                titles[section] = self._menu.section_title(folder)
                # Docusaurus makes a contents page for a category; its first page stands in.
                for route in (
                    f"category/{kebab(titles[section])}",
                    section,
                    self._menu.link(folder).get("slug", section),
                ):
                    index.add_route(route, firsts[folder])
        return titles


def _section(folder: PurePosixPath) -> str:
    return folder_path(tuple(map(unnumbered, folder.parts)))


def _likely_program(folder: Folder, texts: dict[str, str]) -> str:
    docusaurus = sum(key.endswith(".mdx") or "_category_." in key for key in folder.files)
    docusaurus += sum(bool(_DOCUSAURUS_SIGNS.search(text)) for text in texts.values())
    obsidian = sum(bool(_OBSIDIAN_SIGNS.search(text)) for text in texts.values())
    return "docusaurus" if docusaurus > obsidian else "obsidian" if obsidian else ""
