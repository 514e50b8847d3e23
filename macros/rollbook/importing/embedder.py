"""Puts into a page the notes, sections and partials that it embeds, and the footnotes that they use."""

from collections.abc import Callable
from urllib.parse import unquote

from rollbook.importing.anchors import excerpt
from rollbook.importing.finder import NOTE_SUFFIXES, suffix
from rollbook.importing.index import FileIndex
from rollbook.importing.nodes import Node, as_blocks, text_node
from rollbook.importing.notes import Note
from rollbook.importing.report import Report
from rollbook.importing.syntax import DEEPEST_NESTING

MOST_EMBEDS = 500
MOST_EMBEDDED_NODES = 50_000


def split_target(node: Node) -> tuple[str, str]:
    """The file and the place in it that a link, image or embed names."""
    path, _, fragment = node.props["to"].partition("#")
    if "wiki" in node.props:
        return path.strip(), fragment.strip()
    return unquote(path.partition("?")[0]), unquote(fragment)


class Embedder:
    """Makes one page. `note_at` reads a note of the folder by its key."""

    def __init__(self, index: FileIndex, note_at: Callable[[str], Note | None], report: Report) -> None:
        self._index = index
        self._note_at = note_at
        self._report = report
        self._footnotes: list[Node] = []
        self._numbers: dict[tuple[str, str], str] = {}
        self._open: list[tuple[str, str]] = []
        self._embeds = self._nodes = 0
        self.embedded: set[str] = set()

    def page(self, note: Note) -> list[Node]:
        self._open.append((note.key, ""))
        return as_blocks(self._copy(note.blocks, note, {}, 0)) + self._footnotes

    def _copy(self, nodes: list[Node], note: Note, passed: dict[str, str], depth: int) -> list[Node]:
        copies = []
        self._nodes += len(nodes) * (len(self._open) > 1)
        for node in nodes:
            if node.kind == "text":
                self._nodes += len(node.text) // 100 * (len(self._open) > 1)
                copies.append(node)
                continue
            children = self._copy(node.children, note, passed, depth + 1)
            title = node.title and self._copy(node.title, note, passed, depth + 1)
            copy = Node(node.kind, node.line, node.text, children, dict(node.props), title)
            copies += self._changed(copy, note, passed, depth)
        return copies

    def _changed(self, node: Node, note: Note, passed: dict[str, str], depth: int) -> list[Node]:
        match node.kind:
            case "paragraph":
                return as_blocks(node.children)
            case "heading" if len(self._open) > 1 and node.props["level"] == "1":
                node.props["level"] = "2"
            case "embed" | "image":
                return self._embedded(node, note, passed, depth)
            case "footnote_ref":
                return self._footnote(node, note, depth)
            case "expression":
                name = node.text[1:-1].strip()
                if name in passed or name == "props.children":
                    return [text_node(passed.get(name, ""), node.line)]
                self._report.remark(note.shown, node.line, f"{node.text[:40]} is not run; it is shown as text")
        return [node]

    def _footnote(self, node: Node, note: Note, depth: int) -> list[Node]:
        if node.text not in note.footnotes or depth > DEEPEST_NESTING:
            return [text_node(f"[^{node.text}]", node.line)]
        if (note.key, node.text) not in self._numbers:
            footnote = Node("footnote", node.line, str(len(self._numbers) + 1))
            self._numbers[note.key, node.text] = footnote.text
            self._footnotes.append(footnote)
            footnote.children = self._copy(note.footnotes[node.text], note, {}, depth + 1)
        return [Node("footnote_ref", node.line, self._numbers[note.key, node.text])]

    def _embedded(self, node: Node, source: Note, passed: dict[str, str], depth: int) -> list[Node]:
        """The blocks that the node stands for, or else the node, which then becomes a picture or a link."""
        path, fragment = split_target(node)
        key = self._index.find(path, source.key) if path or fragment else None
        note = self._note_at(key) if key and suffix(key) in NOTE_SUFFIXES else None
        if not note:
            return [node]
        link = Node("link", node.line, node.text, props=node.props)
        blocks = excerpt(note.blocks, fragment) if fragment else note.blocks
        if blocks is None:
            return [link]
        self._embeds += 1
        if (note.key, fragment) in self._open:
            problem = "embeds itself"
        elif depth > DEEPEST_NESTING or self._embeds > MOST_EMBEDS or self._nodes > MOST_EMBEDDED_NODES:
            problem = "is past the limit on what one page may embed"
        else:
            self.embedded.add(note.key)
            self._open.append((note.key, fragment))
            props = {name: passed.get(value.strip("{} "), value) for name, value in node.props.items()}
            copies = as_blocks(self._copy(blocks, note, props if "partial" in props else {}, depth + 3))
            self._open.pop()
            return (
                copies[0].children
                if [copy.kind for copy in copies] == ["paragraph"]
                else [Node("group", node.line, children=copies)]
            )
        self._report.remark(source.shown, node.line, f'"{node.props["to"]}" {problem}, so it is linked instead')
        return [link]
