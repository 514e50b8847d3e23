"""The places in a page that a link or an embed can name: headings and marked blocks."""

import re
from collections import Counter

from rollbook.importing.nodes import Node, plain_text, walk
from rollbook_dice.names import kebab


def _key(name: str) -> str:
    """The same for a heading's text and for the address that either program makes of it."""
    return "^" * name.startswith("^") + re.sub(r"[\W_]+", "", name.casefold())


def _is_heading(node: Node, name: str) -> bool:
    return node.kind == "heading" and _key(name) in (_key(plain_text([node])), _key(node.props.get("id", "")))


def excerpt(blocks: list[Node], fragment: str) -> list[Node] | None:
    """The section or block that `Heading`, `Heading#Subheading` or `^block` names."""
    name, _, deeper = fragment.partition("#")
    for parent in [Node("group", 0, children=blocks), *walk(blocks)]:
        for index, node in enumerate(parent.children):
            if node.kind == "block_id" and _key(node.text) == _key(name):
                return parent.children[index + 1 : None if parent.kind == "item" else index + 2]
            if _is_heading(node, name):
                section = [node]
                for block in parent.children[index + 1 :]:
                    if block.kind == "heading" and block.props["level"] <= node.props["level"]:
                        break
                    section.append(block)
                return excerpt(section[1:], deeper) if deeper else section
    return None


class Anchors:
    """Gives an HTML id to each place that its author named, and to others once a link needs them."""

    def __init__(self, blocks: list[Node]) -> None:
        self._blocks = blocks
        self._places: dict[str, Node] = {}
        self._used: Counter[str] = Counter()
        seen: Counter[str] = Counter()
        for node in walk(blocks):
            if node.kind in ("block_id", "anchor"):
                self._places.setdefault(_key(node.text), node)
            elif node.kind == "heading":
                name = _key(plain_text([node]))
                # Docusaurus calls the second "Rewards" `rewards-1`.
                self._places.setdefault(f"{name}{seen[name] or ''}", node)
                seen[name] += 1
                if own := node.props.get("id"):
                    self._places[_key(own)] = node
                    self._name(node, own)

    def anchor(self, fragment: str) -> str | None:
        node = self._places.get(_key(fragment))
        if not node and "#" in fragment:
            node = next(iter(excerpt(self._blocks, fragment) or []), None)
        if not node:
            return None
        return node.props.get("anchor") or self._name(node, node.text or plain_text([node]))

    def _name(self, node: Node, name: str) -> str:
        wanted = kebab(name) or "section"
        self._used[wanted] += 1
        node.props["anchor"] = wanted if self._used[wanted] == 1 else f"{wanted}_{self._used[wanted]}"
        return node.props["anchor"]
