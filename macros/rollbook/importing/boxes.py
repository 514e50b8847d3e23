"""Callouts and admonitions: which of the site's boxes each becomes."""

from rollbook.importing.nodes import Node, text_node

_STYLES = {
    "note": ["secondary"],
    "abstract": ["summary", "tldr"],
    "info": ["todo", "important"],
    "tip": ["hint"],
    "success": ["check", "done"],
    "question": ["help", "faq"],
    "warning": ["caution", "attention"],
    "failure": ["fail", "missing"],
    "danger": ["error"],
    "bug": [],
    "example": [],
    "quote": ["cite"],
}
_STYLE_OF = {name: style for style, others in _STYLES.items() for name in (style, *others)}


def box(name: str, title: list[Node], children: list[Node], line: int, fold: str = "") -> Node:
    """`fold` is "-" for a box that starts folded, "+" for one that can be folded, or empty."""
    name = name.strip()
    props = {"name": name, "style": _STYLE_OF.get(name.lower(), "note"), "fold": fold}
    if not title and name.lower() != props["style"]:
        words = name.replace("-", " ")
        title = [text_node(words.capitalize() if words.islower() or words.isupper() else words, line)]
    return Node("box", line, children=children, props=props, title=title)
