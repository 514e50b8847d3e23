"""Reads one HTML or JSX tag, or one MDX expression, out of a text."""

import html
import re
from dataclasses import dataclass

# A bound on each search keeps a text full of unclosed brackets linear.
LONGEST_TAG = 4000

_STRING = r"""(?:"[^"]*+"|'[^']*+'|`[^`]*+`)"""


def _braces(depth: int) -> str:
    nested = f"|{_braces(depth - 1)}" if depth else ""
    return rf"""\{{(?:[^{{}}"'`]++|{_STRING}|["'`]{nested})*+\}}"""


EXPRESSION = re.compile(_braces(4))
_PROP = re.compile(
    rf"""\s++(?:([A-Za-z_:][\w:.-]*+)(?:\s*+=\s*+("[^"]*+"|'[^']*+'|{EXPRESSION.pattern}|[^\s"'<>`{{]++))?"""
    r"|\{\.\.\.[\w.]++\})"
)
_TAG = re.compile(
    rf"<(?P<closes>/)?(?P<name>[A-Za-z][\w.-]*+)(?P<props>(?:{_PROP.pattern})*+)\s*+(?P<empty>/)?>",
)

EMPTY_ELEMENTS = frozenset({"br", "hr", "img", "col", "source", "wbr"})
BLOCK_ELEMENTS = frozenset({
    "address", "article", "aside", "blockquote", "caption", "center", "col", "colgroup", "dd", "details", "div",
    "dl", "dt", "figcaption", "figure", "footer", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main",
    "nav", "ol", "p", "pre", "section", "summary", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "ul",
    "Admonition", "Details", "TabItem", "Tabs",
})  # fmt: skip
INLINE_ELEMENTS = frozenset({
    "a", "abbr", "audio", "b", "big", "br", "cite", "code", "del", "em", "font", "i", "iframe", "img", "ins", "kbd",
    "mark", "s", "small", "source", "span", "strike", "strong", "sub", "sup", "tt", "u", "video", "wbr",
})  # fmt: skip


@dataclass(frozen=True)
class Tag:
    name: str
    props: dict[str, str]
    closes: bool
    empty: bool
    source: str

    @property
    def is_component(self) -> bool:
        return self.name[0].isupper()

    @property
    def is_known(self) -> bool:
        return self.is_component or self.name in BLOCK_ELEMENTS or self.name in INLINE_ELEMENTS


def read_tag(text: str, start: int, end: int) -> Tag | None:
    """The tag that begins at `start`. A prop given as an expression keeps its braces unless it is a plain literal."""
    match = _TAG.match(text, start, min(end, start + LONGEST_TAG))
    if not match:
        return None
    name = match["name"]
    if name.isupper() and name.lower() in BLOCK_ELEMENTS | INLINE_ELEMENTS:
        name = name.lower()
    props = {key: _prop_text(value) for key, value in _PROP.findall(match["props"]) if key}
    return Tag(name, props, bool(match["closes"]), bool(match["empty"]) or name in EMPTY_ELEMENTS, match[0])


def literal(expression: str) -> str | None:
    """The text of a JavaScript string, number or truth value; None for anything that would have to be run."""
    expression = expression.strip()
    if re.fullmatch(_STRING, expression) and "${" not in expression:
        return expression[1:-1]
    return expression if re.fullmatch(r"[+-]?\d+(\.\d+)?|true|false", expression) else None


def _prop_text(value: str) -> str:
    if not value.startswith("{"):
        return html.unescape(value[1:-1] if value.startswith(("'", '"')) else value)
    text = literal(value[1:-1])
    return value if text is None else text
