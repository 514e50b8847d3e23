"""Reads one Markdown file: its front matter, its title and its blocks."""

import re
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from rollbook.faults import Faults
from rollbook.importing.nodes import Node, plain_text, text_node, walk
from rollbook.importing.parser import PageParser, TooDeepError
from rollbook.importing.report import RefusedError, Report
from rollbook.importing.syntax import DEEPEST_NESTING
from rollbook.source.reader import Document

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE)
_NUMBERED = re.compile(r"(?![0-9]+[-_.][0-9])([0-9]+)\s*[-_.]+\s*([^-_.\s].*)")
_UNSHOWN_PROPERTIES = re.compile(r"title|description|order|draft|publish|permalink|cssclass(es)?|dg-.*|sidebar_.*|slug")
_SOURCED_KINDS = ("link", "image", "embed", "expression", "footnote_ref", "box")

Settings = dict[str, Any]


@dataclass(eq=False)
class Note:
    key: str
    shown: str
    settings: Settings
    blocks: list[Node]
    footnotes: dict[str, list[Node]]

    def setting(self, name: str) -> str:
        value = self.settings.get(name, "")
        return value if isinstance(value, str) else ""

    @property
    def aliases(self) -> list[str]:
        listed = self.settings.get("aliases", self.settings.get("alias", []))
        return [name.strip() for name in _as_text(listed).split(",")]

    @property
    def heading(self) -> str:
        """The text of the top-level heading that the note opens with."""
        first = next((block for block in self.blocks if block.kind != "note_comment"), None)
        return plain_text([first]) if first and first.kind == "heading" and first.props["level"] == "1" else ""

    @property
    def is_draft(self) -> bool:
        return self.setting("draft").lower() == "true" or self.setting("publish").lower() == "false"


def unnumbered(name: str) -> str:
    """`02-combat` without the number that only orders it, by Docusaurus's rule."""
    numbered = _NUMBERED.fullmatch(name)
    return numbered[2] if numbered else name


def name_as_title(name: str) -> str:
    words = name if " " in name else re.sub(r"[-_]+", " ", name).strip()
    return words[:1].upper() + words[1:]


def title_of(name: str, program: str) -> str:
    """What the program shows for a file or folder of this name."""
    return name if program == "obsidian" else name_as_title(unnumbered(name))


def read_note(key: str, shown: str, text: str, program: str, report: Report) -> Note:
    settings, start, unread = _front_matter(text, shown, report)
    constants = {f"frontMatter.{name}": value for name, value in settings.items() if isinstance(value, str)}
    parser = PageParser(
        program == "docusaurus", text.count("\n", 0, start) + 1, constants, partial(report.remark, shown)
    )
    try:
        blocks = unread + parser.parse(text[start:])
        note = Note(key, shown, settings, blocks, {})
        if program != "docusaurus":
            blocks[bool(note.heading) : bool(note.heading)] = _properties(settings, parser)
    except TooDeepError as error:
        raise RefusedError((error.line, f"is nested too deeply; the limit is {DEEPEST_NESTING} levels")) from None
    for node in walk(blocks):
        if node.kind in _SOURCED_KINDS:
            node.props["from"] = key
    _lift_footnotes(note)
    return note


def _lift_footnotes(note: Note) -> None:
    """A footnote that the text does not refer to stays where it is, as ordinary text."""
    written = [(node, node.children) for node in walk(note.blocks) if node.kind == "footnote"]
    for node, _ in written:
        node.kind, node.children = "group", []
    used = {node.text for node in walk(note.blocks) if node.kind == "footnote_ref"}
    for node, children in written:
        if node.text in used and node.text not in note.footnotes:
            note.footnotes[node.text] = children
        else:
            node.children = children


def default_title(note: Note, program: str) -> str:
    path = PurePosixPath(note.key)
    named_for_folder = path.stem.lower() in ("index", "readme") and path.parent.name not in ("", "docs")
    return title_of(path.parent.name if named_for_folder else path.stem, program)


def _front_matter(text: str, shown: str, report: Report) -> tuple[Settings, int, list[Node]]:
    """The settings, where the text after them starts, and a block of them if they cannot be read."""
    found = _FRONT_MATTER.match(text)
    if not found or not re.match(r"""\s*(?:#.*\n\s*)*(?:["']?\w[^\n:]{0,80}:|\Z)""", found[1]):
        return {}, 0, []
    try:
        document = Document(shown, found[1], first_line=text.count("\n", 0, found.start(1)) + 1)
        faults = document.faults
    except Faults as error:
        faults = error.faults
    if not faults:
        return (document.data, found.end(), []) if isinstance(document.data, dict) else ({}, 0, [])
    line = faults[0].place.line if faults[0].place else 1
    report.remark(shown, line, f"the front matter is shown as text: {faults[0].message}")
    return {}, found.end(), [Node("fence", 1, found[1], props={"info": ""})]


def _as_text(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_as_text(item)}" for name, item in value.items())
    return ", ".join(map(_as_text, value)) if isinstance(value, list) else str(value)


def _properties(settings: Settings, parser: PageParser) -> list[Node]:
    """Obsidian shows a note's properties above it."""
    items = []
    for name, value in settings.items():
        if value and not _UNSHOWN_PROPERTIES.fullmatch(name):
            label = Node("strong", 1, children=[text_node(f"{name[:1].upper()}{name[1:]}:", 1)])
            said = parser.parse_line(_as_text(value), 1)
            items.append(Node("item", 1, children=[label, text_node(" ", 1), *said]))
    return [Node("list", 1, children=items)] if items else []
