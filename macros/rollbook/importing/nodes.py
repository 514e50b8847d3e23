"""The tree that an imported page is held in, whichever program it came from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from rollbook.importing.decoder import printable

BLOCKS = frozenset({
    "paragraph", "heading", "fence", "rule", "quote", "list", "item", "table", "row", "cell", "box", "tabs", "tab",
    "house_rule", "footnote", "note_comment", "block_id", "group",
})  # fmt: skip
"""Any other kind is inline: text, code, break, softbreak, strong, em, styled, link, image, embed, expression,
comment, footnote_ref and anchor."""


@dataclass(slots=True)
class Node:
    kind: str
    line: int
    text: str = ""
    children: list["Node"] = field(default_factory=list)
    props: dict[str, str] = field(default_factory=dict)
    title: list["Node"] | None = None
    """The inline heading of a box, tab or house rule."""


def walk(nodes: Iterable[Node]) -> Iterator[Node]:
    """Every node, in reading order."""
    waiting = list(nodes)[::-1]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += node.children[::-1]
        if node.title:
            waiting += node.title[::-1]


def plain_text(nodes: Iterable[Node]) -> str:
    pieces = []
    for node in walk(nodes):
        if node.kind in ("text", "code", "expression"):
            pieces.append(node.text)
        elif node.kind in BLOCKS or node.kind in ("break", "softbreak"):
            pieces.append(" ")
    return " ".join(printable("".join(pieces)).split())


def text_node(text: str, line: int) -> Node:
    return Node("text", line, text)


def is_blank(node: Node) -> bool:
    return node.kind in ("break", "softbreak") or (node.kind == "text" and not node.text.strip())


def trimmed(inlines: list[Node]) -> list[Node]:
    filled = [index for index, node in enumerate(inlines) if not is_blank(node)]
    return inlines[filled[0] : filled[-1] + 1] if filled else []


def as_blocks(nodes: Iterable[Node]) -> list[Node]:
    """Puts each run of inline nodes in a paragraph, and opens groups."""
    blocks: list[Node] = []
    run: list[Node] = []
    for node in [*nodes, Node("group", 0)]:
        if node.kind not in BLOCKS:
            run.append(node)
            continue
        if run := trimmed(run):
            blocks.append(Node("paragraph", run[0].line, children=run))
            run = []
        blocks += (
            as_blocks(node.children) if node.kind == "group" and node.children else [node] * (node.kind != "group")
        )
    return blocks


def as_inlines(nodes: Iterable[Node]) -> list[Node]:
    """Runs blocks together, for a place such as a table's cell that can hold only one line."""
    inlines: list[Node] = []
    for node in nodes:
        if node.kind not in BLOCKS:
            inlines.append(node)
        elif node.kind == "note_comment":
            inlines.append(Node("comment", node.line, node.text))
        elif node.kind == "fence":
            inlines.append(Node("code", node.line, node.text))
        elif inner := trimmed(
            as_inlines([*node.title, Node("break", node.line), *node.children] if node.title else node.children)
        ):
            if inlines and inlines[-1].kind != "break":
                inlines.append(Node("break", node.line))
            inlines += [*inner, Node("break", node.line)]
    return inlines
