"""Points each link and picture at its new home. One that leads nowhere becomes its text."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import unquote

from rollbook.importing.anchors import Anchors
from rollbook.importing.embedder import split_target
from rollbook.importing.finder import NOTE_SUFFIXES, suffix
from rollbook.importing.index import FileIndex
from rollbook.importing.nodes import Node, plain_text, text_node, walk
from rollbook_dice.names import kebab

PICTURES = frozenset([".apng", ".avif", ".bmp", ".gif", ".ico", ".jpeg", ".jpg", ".png", ".svg", ".webp"])
# Nothing that a browser would run as a page of the site.
ATTACHMENTS = PICTURES | frozenset({
    ".3mf", ".doc", ".docx", ".epub", ".flac", ".m4a", ".mov", ".mp3", ".mp4", ".ods", ".odt", ".ogg", ".pdf",
    ".stl", ".txt", ".wav", ".webm", ".xls", ".xlsx", ".zip",
})  # fmt: skip

_WEB = re.compile(r"(?:https?:)?//[^\s/\[\]]|(?:mailto|tel):", re.IGNORECASE)
_INLINE_PICTURE = re.compile(r"data:image/(?:png|gif|jpeg|webp);base64,")
_SIZE = re.compile(r"(?:^|\|)\s*([0-9]{1,4})(?:x[0-9]+)?\s*$")


@dataclass
class Page:
    path: str
    """From the project's folder, as are attachments' paths."""
    blocks: list[Node]
    anchors: Anchors | None
    """None for a page that an earlier import wrote, which may have been edited since."""


@dataclass
class Linker:
    index: FileIndex
    pages: dict[str, Page]
    """The published pages, by their notes' keys."""
    entry_ids: set[str]
    attach: Callable[[str], str]
    """Copies the file with this key, and gives its new path."""
    remark: Callable[[str, int, str], None]
    """Takes a note's key."""

    def link(self, page: Page) -> None:
        for node in list(walk(page.blocks)):
            if node.kind in ("link", "image", "embed") and (problem := self._point(node, page)):
                self.remark(node.props["from"], node.line, problem)

    def _point(self, node: Node, page: Page) -> str:
        """Changes the node in place, and says what was wrong with it."""
        to, shows = node.props["to"], node.kind != "link"
        path, fragment = split_target(node)
        if shows and (size := _SIZE.search(node.text)):
            node.text, node.props["width"] = node.text[: size.start()], size[1]
        if shows and _INLINE_PICTURE.match(to):
            node.props["href"] = to
            return ""
        described = node.text
        if not plain_text(node.children) and not any(child.kind == "image" for child in node.children):
            node.children = [text_node(node.text or _label(node, path, fragment), node.line)]
        node.kind, node.text = "link", ""
        if _WEB.match(to) and "wiki" not in node.props:
            node.props["href"] = "https:" * to.startswith("//") + to
            return f"the picture {to} is on another host, so it is linked and not shown" * shows
        key = self.index.find(path, node.props["from"])
        if key and suffix(key) in ATTACHMENTS:
            node.props["href"] = _relative(self.attach(key), page) + f"#{fragment}" * (
                suffix(key) == ".pdf" and bool(fragment)
            )
            if shows and suffix(key) in PICTURES:
                node.kind, node.text, node.children = "image", described or posixpath.basename(path), []
            return ""
        if target := self.pages.get(key or "") or (None if path else page):
            return self._point_at_page(node, page, target, fragment)
        entry = kebab(posixpath.splitext(posixpath.basename(path))[0] if key else path)
        if entry in self.entry_ids and not (key and suffix(key) in NOTE_SUFFIXES):
            node.props["entry"] = entry
            return ""
        node.kind = "span"
        if shows and described:
            node.children.append(text_node(f" ({posixpath.basename(path)})", node.line))
        why = "is not among the pages imported" if key else "was not found"
        written = to if "wiki" in node.props else unquote(to)
        return f'"{written[:100]}" {why}, so the {"embed" if shows else "link"} is now plain text'

    def _point_at_page(self, node: Node, page: Page, target: Page, fragment: str) -> str:
        anchor = target.anchors.anchor(fragment) if fragment and target.anchors else None
        node.props["href"] = _relative(target.path, page) * (target is not page or not anchor) + f"#{anchor}" * bool(
            anchor
        )
        if fragment and not target.anchors:
            return f'"{node.props["to"]}" is in a page that was imported before, so the link goes to its top'
        if fragment and not anchor:
            return f'"{node.props["to"]}": "{fragment}" was not found in that page, so the link goes to its top'
        return ""


def _relative(path: str, page: Page) -> str:
    return posixpath.relpath(f"/{path}", posixpath.dirname(f"/{page.path}"))


def _label(node: Node, path: str, fragment: str) -> str:
    if "wiki" not in node.props:
        return posixpath.basename(path) or node.props["to"]
    name = path.removesuffix(".md")
    return " › ".join(filter(None, [name, *([] if name and fragment.startswith("^") else fragment.split("#"))]))
