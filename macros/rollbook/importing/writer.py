"""Writes nodes as a Rollbook page. Every character of their text is escaped from Markdown, HTML and Jinja."""

import re
import textwrap
from urllib.parse import quote

from rollbook.importing.decoder import printable
from rollbook.importing.nodes import Node, as_blocks, as_inlines, plain_text, walk

_ENTITIES = {"<": "&lt;", "&": "&amp;", "{": "&#123;", "~": "&#126;", "`": "&#96;", "\\": "&#92;"}
_SPECIAL = re.compile(r"[\\`*\[\]<|]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|\{|~(?=~~)")
_LINE_START = re.compile(
    r"^[#>]|^[-+](?=[-\s]|$)|^(?:=(?==|$)|!(?=!!)|\?(?=\?\?)|:(?=\s))|^(\d+)(?=[.)](?:\s|$))", re.M
)
# The site protects a span of code from Jinja only up to a length.
_LONGEST_CODE_SPAN = 1000


def escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: _ENTITIES.get(found[0]) or f"\\{found[0]}", re.sub(r"\s+", " ", printable(text)))


def _guard_line_start(found: re.Match[str]) -> str:
    if found[1]:
        return f"{found[1]}\\"
    return f"\\{found[0]}" if found[0] in "#>-+!" else f"&#{ord(found[0])};"


def _indented(text: str) -> str:
    return textwrap.indent(text, "    ")


def _comment(text: str) -> str:
    return "{## " + re.sub(r"#(?=#\})", "# ", text.strip()).replace("`", "'").replace("~~~", "~ ~ ~") + " ##}"


class PageWriter:
    """`keeps_lines` shows each line end as a break, as Obsidian does."""

    def __init__(self, keeps_lines: bool) -> None:
        self._keeps_lines = keeps_lines

    def blocks(self, nodes: list[Node]) -> str:
        written, anchors = [], ""
        for node in as_blocks(nodes):
            if node.kind == "block_id":
                anchors += _anchor(node)
            elif node.kind == "paragraph":
                written.append(anchors + self._block(node))
                anchors = ""
            else:
                written += [anchors, self._block(node)]
                anchors = ""
        return "\n\n".join(filter(None, [*written, anchors]))

    def _block(self, node: Node) -> str:
        match node.kind:
            case "paragraph" | "cell":
                text = self._inlines(node.children, "  \n", "  \n" if self._keeps_lines else "\n")
                text = _LINE_START.sub(_guard_line_start, re.sub(r"\n\s+", "\n", text.strip()))
                # A footnote's mark, then a colon, would define the footnote.
                return re.sub(r"(\[\^[0-9]+\]):", r"\1&#58;", text)
            case "heading":
                text = re.sub(r"#\Z", r"\\#", self._line(node.children, " "))
                named = f" {{#{node.props['anchor']}}}" if "anchor" in node.props else ""
                return f"{'#' * int(node.props['level'])} {text}{named}" if text else _anchor(node)
            case "fence":
                return _fence(node)
            case "rule":
                return "* * *"
            case "quote" if any(inner.kind == "house_rule" for inner in walk(node.children)):
                # A macro's call cannot stand behind a quote's marks.
                return self._titled("!!! quote", node)
            case "quote":
                return "\n".join(f"> {line}".rstrip() for line in self.blocks(node.children).split("\n"))
            case "list":
                return self._list(node)
            case "table":
                return self._table(node)
            case "box":
                opener = {"": "!!!", "-": "???", "+": "???+"}[node.props["fold"]]
                return self._titled(f"{opener} {node.props['style']}", node)
            case "tabs":
                # `===!` starts a new set, even straight after another.
                return "\n\n".join(self._titled("===" if n else "===!", tab) for n, tab in enumerate(node.children))
            case "tab":
                return self._titled("===", node)
            case "house_rule":
                return f'{{% call house_rule("{node.text}") %}}\n{self.blocks(node.children)}\n{{% endcall %}}'
            case "footnote":
                return f"[^{node.text}]: {self._hanging(as_blocks(node.children))}"
            case "note_comment":
                return _comment(node.text)
        return self.blocks(node.children)

    def _titled(self, opener: str, node: Node) -> str:
        title = self._line(node.title or [], " ")
        head = f'{opener} "{title}"' if title else opener
        return f"{head}\n\n{_indented(self.blocks(node.children))}".rstrip()

    def _list(self, node: Node) -> str:
        items = [as_blocks(item.children) for item in node.children if item.kind == "item"]
        tight = all(map(_is_tight, items))
        written = []
        for number, blocks in enumerate(items, int(node.props.get("start", 1))):
            text = self._hanging(blocks)
            marker = f"{number}." if "start" in node.props else "-"
            written.append(f"{marker} {text}".replace("\n\n", "\n") if tight else f"{marker} {text}")
        return ("\n" if tight else "\n\n").join(written)

    def _hanging(self, blocks: list[Node]) -> str:
        """What follows a marker. Python-Markdown takes the marker's line for a paragraph, so one has to be there."""
        text = _indented(self.blocks(blocks))
        first = next((block for block in blocks if block.kind != "block_id"), None)
        return text.lstrip() if text and first and first.kind == "paragraph" else f"&#8203;\n\n{text}".rstrip()

    def _table(self, node: Node) -> str:
        # A roll table's cell holds no HTML, so its anchors stand before the table.
        anchors = [inner for inner in walk(node.children) if inner.kind == "anchor"]
        above = "".join(map(_anchor, anchors))
        for anchor in anchors:
            anchor.props.clear()
        rows = [[self._line(cell.children, "<br>") for cell in row.children] for row in node.children]
        width = max(1, *map(len, rows))
        marks = node.props.get("alignments", "").split("|")
        rule = [":" * mark.startswith(":") + "---" + ":" * mark.endswith(":") for mark in marks]
        head = [rows[0] + [""] * (width - len(rows[0])), rule + ["---"] * (width - len(rule))]
        return f"{above}\n\n" * bool(above) + "\n".join(f"| {' | '.join(row)} |" for row in [*head, *rows[1:]])

    def _line(self, nodes: list[Node], line_end: str) -> str:
        return self._inlines(as_inlines(nodes), line_end, " ").strip()

    def _inlines(self, nodes: list[Node], line_end: str, soft_end: str) -> str:
        pieces: list[str] = []
        run: list[str] = []
        for node in [*nodes, Node("anchor", 0)]:
            # Neighbouring texts are escaped as one, so that their join cannot spell anything.
            if node.kind in ("text", "expression"):
                run.append(node.text)
                continue
            written = self._inline(node, line_end, soft_end)
            if run:
                pieces.append(escaped("".join(run)))
                run = []
            if pieces and written.startswith("[") and pieces[-1].endswith("!"):
                pieces[-1] = pieces[-1][:-1] + "\\!"
            if pieces and written and written[0] in "*`" and pieces[-1].endswith(written[0]):
                pieces.append("&#8203;")
            if written:
                pieces.append(written)
        return "".join(pieces)

    def _inline(self, node: Node, line_end: str, soft_end: str) -> str:
        match node.kind:
            case "break":
                return line_end
            case "softbreak":
                return soft_end
            case "code":
                return _code(node.text)
            case "comment":
                return _comment(" ".join(node.text.split()))
            case "anchor":
                return _anchor(node)
            case "footnote_ref":
                return f"[^{node.text}]"
            case "image":
                width = f'{{ width="{node.props["width"]}" }}' if "width" in node.props else ""
                return f"![{escaped(node.text)}]({_destination(node)}){width}"
        inner = self._inlines(as_inlines(node.children), line_end, soft_end)
        text = inner.strip()
        if not text:
            return inner
        if node.kind == "link" and "entry" in node.props:
            # The site shows a label exactly as it is written, escapes and all.
            plain = text == plain_text(node.children) and len(text) < 200 and "\\" not in text
            text = f"[[{node.props['entry']}|{text}]]" if plain else f"{text} ([[{node.props['entry']}]])"
        elif node.kind == "link":
            text = f"[{text}]({_destination(node)})"
        elif node.kind == "span":
            return inner
        elif node.kind == "styled" or text[0] == "*" or text[-1] == "*":
            # Python-Markdown misreads some runs of stars.
            text = f"<{node.text or node.kind}>{text}</{node.text or node.kind}>"
        else:
            stars = "**" if node.kind == "strong" else "*"
            text = f"{stars}{text}{stars}"
        return " " * inner[0].isspace() + text + " " * inner[-1].isspace()


def _is_tight(blocks: list[Node]) -> bool:
    """Whether an item holds a paragraph and at most a list of such items."""
    kinds = [block.kind for block in blocks if block.kind != "block_id"]
    if kinds == ["paragraph", "list"]:
        return all(_is_tight(item.children) for item in blocks[-1].children)
    return kinds in ([], ["paragraph"])


def _anchor(node: Node) -> str:
    return f'<span id="{node.props["anchor"]}"></span>' if "anchor" in node.props else ""


def _destination(node: Node) -> str:
    tooltip = escaped(node.props.get("tooltip", "")).replace('"', "&quot;")
    return quote(node.props["href"], safe="/:#?&=%@+,;!$~") + (f' "{tooltip}"' if tooltip else "")


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _code(text: str) -> str:
    text = " ".join(printable(text).split())
    if len(text) > _LONGEST_CODE_SPAN:
        return f"<code>{escaped(text)}</code>"
    padding = " " * ("`" in text or text.endswith("\\"))
    return f"{_ticks(text, 1)}{padding}{text}{padding}{_ticks(text, 1)}" if text else ""


def _fence(node: Node) -> str:
    language = re.match(r"[A-Za-z][\w+-]*|", node.props["info"], re.ASCII)
    title = re.search(r"""title=(["'])(.*?)\1""", node.props["info"])
    ticks = _ticks(node.text, 3)
    caption = f"**{escaped(title[2].strip())}**\n\n" if title and title[2].strip() else ""
    if not re.fullmatch(r"[\w+-]*", node.props["info"], re.ASCII):
        caption += f"{_comment(node.props['info'])}\n\n"
    return f"{caption}{ticks}{language[0] if language else ''}\n{node.text.rstrip()}\n{ticks}"
