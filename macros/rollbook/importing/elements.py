"""What each HTML element and JSX component becomes. None passes through as HTML."""

import re
from collections.abc import Callable

from rollbook.importing.boxes import box
from rollbook.importing.nodes import BLOCKS, Node, as_blocks, as_inlines, plain_text, text_node, trimmed
from rollbook.importing.tags import BLOCK_ELEMENTS

_EMPHASIS = {"b": "strong", "strong": "strong", "i": "em", "em": "em", "cite": "em"}
_STYLES = {name: name for name in ("del", "ins", "kbd", "mark", "small", "sub", "sup", "u")} | {
    "s": "del",
    "strike": "del",
}
_LOOKS = frozenset({
    "align", "class", "className", "color", "colour", "height", "id", "key", "lazy", "loading", "size", "style",
    "variant", "width",
})  # fmt: skip
_NAMING_PROPS = ("name", "title", "label", "heading")
_WIDEST_CELL = 50

Warn = Callable[[int, str], None]


def element(
    name: str, props: dict[str, str], content: list[Node], line: int, imports: dict[str, str], warn: Warn
) -> list[Node]:
    """`imports` maps each name that the page imports to its file."""
    if imports.get(name, "").lower().endswith((".md", ".mdx")):
        passed = {f"props.{key}": value for key, value in props.items()}
        return [Node("embed", line, props={"to": imports[name], "partial": "yes", **passed}), *content]
    address = _address(props, imports)
    anchor = props.get("id") or (props.get("name") if name == "a" else None)
    made = _html(name, props, content, line, address)
    if made is None:
        made = _docusaurus(name, props, content, line)
    if made is None:
        made = _wrapper(name, props, content, line, warn)
    return [Node("anchor", line, anchor), *made] if anchor and not re.fullmatch(r"h\d", name) else made


def _address(props: dict[str, str], imports: dict[str, str]) -> str:
    value = next((props[key] for key in ("href", "to", "src", "img", "sources") if key in props), "")
    if not value.startswith("{"):
        return value
    quoted = re.search(r"""["'`]([^"'`]+)["'`]""", value)
    return quoted[1] if quoted else imports.get(value.strip("{} "), value)


def _html(name: str, props: dict[str, str], content: list[Node], line: int, address: str) -> list[Node] | None:
    match name:
        case "br":
            return [Node("break", line)]
        case "hr":
            return [Node("rule", line)]
        case "code" | "tt" if all(node.kind in ("text", "softbreak", "expression") for node in content):
            return [Node("code", line, plain_text(content))]
        case "img" | "Image" | "ThemedImage" if address:
            tooltip = {"tooltip": props["title"]} if "title" in props else {}
            return [Node("image", line, props.get("alt", ""), props={"to": address, **tooltip}), *content]
        case "a" | "Link" | "audio" | "video" | "source" | "iframe" if address:
            label = as_inlines(content) or [text_node(props.get("title", address), line)]
            return [Node("link", line, children=label, props={"to": address})]
        case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
            named = {"id": props["id"]} if "id" in props else {}
            return [Node("heading", line, children=trimmed(as_inlines(content)), props={"level": name[1], **named})]
        case "blockquote":
            return [Node("quote", line, children=as_blocks(content))]
        case "ul" | "ol":
            items = [b if b.kind == "item" else Node("item", b.line, children=[b]) for b in as_blocks(content)]
            return [Node("list", line, children=items, props={"start": "1"} if name == "ol" else {})]
        case "li":
            return [Node("item", line, children=as_blocks(content))]
        case "td" | "th":
            span = props.get("colspan") or props.get("colSpan") or ""
            extra = min(int(span), _WIDEST_CELL) - 1 if re.fullmatch(r"[0-9]{1,4}", span) else 0
            return [Node("cell", line, children=trimmed(as_inlines(content)))] + [Node("cell", line)] * extra
        case "tr":
            cells = [
                b if b.kind == "cell" else Node("cell", line, children=as_inlines([b])) for b in as_blocks(content)
            ]
            return [Node("row", line, children=cells)]
        case "table":
            rows, others = _split(as_blocks(content), "row")
            return [*others, *([Node("table", line, children=rows)] if rows else [])]
        case "summary" if plain_text(content):
            return [Node("paragraph", line, children=trimmed(as_inlines(content)), props={"summary": "yes"})]
        case "details" | "Details":
            blocks = as_blocks(content)
            title = blocks.pop(0).children if blocks and "summary" in blocks[0].props else []
            title = title or [text_node(props.get("summary", "Details"), line)]
            return [box("note", title, blocks, line, "+" if "open" in props else "-")]
        case "abbr" if "title" in props:
            return [*content, text_node(f" ({props['title']})", line)]
    if name in _EMPHASIS or name in _STYLES:
        if any(node.kind in BLOCKS for node in content):
            return content
        return [Node(_EMPHASIS.get(name, "styled"), line, _STYLES.get(name, ""), content)]
    if name[0].isupper():
        return None
    return [Node("group", line, children=content)] if name in BLOCK_ELEMENTS else content


def _docusaurus(name: str, props: dict[str, str], content: list[Node], line: int) -> list[Node] | None:
    match name:
        case "Admonition":
            title = [text_node(props["title"], line)] if props.get("title") else []
            return [box(props.get("type") or "note", title, as_blocks(content), line)]
        case "HouseRule":
            sets = next((props[key] for key in ("set", "sets", "source", "by") if props.get(key)), "")
            whose = f"House rule ({sets})" if sets else "House rule"
            named = next((f": {props[key]}" for key in _NAMING_PROPS if props.get(key)), "")
            return [box("note", [text_node(whose + named, line)], as_blocks(content), line)]
        case "TabItem":
            value = props.get("value", "Tab")
            label = [text_node(props.get("label") or value, line)]
            unlabelled = {} if props.get("label") else {"value": value}
            return [Node("tab", line, children=as_blocks(content), props=unlabelled, title=label)]
        case "Tabs":
            tabs, others = _split(as_blocks(content), "tab")
            labels = _listed_labels(props.get("values", ""))
            for tab in tabs:
                if listed := labels.get(tab.props.get("value", "")):
                    tab.title = [text_node(listed, line)]
            return [*others, Node("tabs", line, children=tabs)]
    return None


def _listed_labels(values: str) -> dict[str, str]:
    """Reads `values={[{label: 'Apple', value: 'apple'}]}`."""
    labels = {}
    for listed in re.findall(r"\{([^{}]*)\}", values):
        fields = {key: text for key, _, text in re.findall(r"""(label|value)["']?\s*:\s*(["'`])(.*?)\2""", listed)}
        if len(fields) == 2:
            labels[fields["value"]] = fields["label"]
    return labels


def _split(blocks: list[Node], kind: str) -> tuple[list[Node], list[Node]]:
    return [block for block in blocks if block.kind == kind], [block for block in blocks if block.kind != kind]


def _wrapper(name: str, props: dict[str, str], content: list[Node], line: int, warn: Warn) -> list[Node]:
    """A site's own component: its content stays, and its props are written out, since they were shown somehow."""
    shown = {key: value for key, value in props.items() if key not in _LOOKS}
    if not plain_text(content):
        warn(line, f"<{name}> is a component, which is not run" + ("; its settings are shown as text" * bool(shown)))
    elif computed := [key for key, value in shown.items() if value.startswith("{")]:
        warn(line, f"<{name}> works out {computed[0]} in JavaScript, which is shown as text")
    if not any(node.kind in BLOCKS for node in content):
        said = ", ".join(f"{_label(key)}: {value}" if value else _label(key) for key, value in shown.items())
        return [*content, text_node(f" ({said})" if content else f"{_label(name)} ({said})", line)] if said else content
    blocks = as_blocks(content)
    lines: list[Node] = []
    title = next((key for key in _NAMING_PROPS if shown.get(key)), None)
    if title:
        lines += [Node("strong", line, children=[text_node(shown.pop(title), line)]), Node("break", line)]
    for key, value in shown.items():
        lines += [text_node(f"{_label(key)}: {value}" if value else _label(key), line), Node("break", line)]
    headed = bool(blocks) and blocks[0].kind == "heading"
    return [Node("group", line, children=[*blocks[:headed], *lines, *blocks[headed:]])]


def _label(name: str) -> str:
    """`baseCost` reads "Base cost", and `WS` stays as it is."""
    words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda letter: f" {letter[0].lower()}", name).replace("_", " ")
    return words[0].upper() + words[1:]
