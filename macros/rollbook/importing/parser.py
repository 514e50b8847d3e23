"""Turns a page's Markdown into nodes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from markdown_it.token import Token

from rollbook.importing.boxes import box
from rollbook.importing.elements import Warn, element
from rollbook.importing.nodes import Node, as_blocks, as_inlines, plain_text, text_node, trimmed
from rollbook.importing.syntax import DEEPEST_NESTING, markdown_parser
from rollbook.importing.tags import BLOCK_ELEMENTS, INLINE_ELEMENTS, Tag, literal

_HEADING_ID = re.compile(r"\\?\{\s*(?:/\*\s*)?#([^\s{}*\\]+)\s*(?:\*/\s*)?\\?\}\Z|<!--\s*#([^\s<>]+)\s*-->\Z")
_BLOCK_ID = re.compile(r"(?:(?<=\s)|(?<=\]\]))\^([A-Za-z0-9-]+)\Z")
_IMPORT = re.compile(r"""import\s+(\w+)[^'";]*?\sfrom\s*["']([^"']+)["']""")
_CONSTANT = re.compile(r"export\s+const\s+(\w+)\s*=([^\n]*?);?[ \t]*$", re.MULTILINE)
_DRAWN_BY_PLUGIN = re.compile(r"(?:dataview(?:js)?|statblock|mermaid|leaflet|query|tasks|base|encounter|math)\b")
_CONTAINERS = {"blockquote": "quote", "list_item": "item", "footnote_reference": "footnote"}
_STYLES = {"s": "del", "mark": "mark"}
_SELF_ENDING = {"td": "cell", "th": "cell", "tr": "tr", "li": "li", "p": "p", "dt": "term", "dd": "term"}
_TASKS = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}


class TooDeepError(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


@dataclass
class _Marker:
    """A tag, or a `:::` line (a tag named by its colons), that has yet to meet its other half."""

    tag: Tag
    line: int

    @property
    def is_directive(self) -> bool:
        return self.tag.name.startswith(":")


class PageParser:
    """`first_line` is the line that the text starts on, and `constants` what its `{expressions}` may name."""

    def __init__(self, mdx: bool, first_line: int, constants: dict[str, str], warn: Warn) -> None:
        self._markdown = markdown_parser(mdx)
        self._offset = first_line
        self._constants = dict(constants)
        self._imports: dict[str, str] = {}
        self._warn = warn
        self._env: dict[str, Any] = {}

    def parse(self, text: str) -> list[Node]:
        tokens = self._block_tokens(text, 0)
        for token in tokens:
            if token.type == "script":
                self._imports.update(_IMPORT.findall(token.content))
                for name, value in _CONSTANT.findall(token.content):
                    if (constant := literal(value)) is not None:
                        self._constants[name] = constant
        return self._blocks(iter(tokens))

    def parse_line(self, text: str, line: int) -> list[Node]:
        return trimmed(as_inlines(self._finished(self._inline_items(text, line))))

    def _block_tokens(self, text: str, shift: int) -> list[Token]:
        parsed: list[Token] = []
        self._markdown.block.parse(text, self._markdown, self._env, parsed)
        tokens = []
        for token in parsed:
            token.map = token.map and [token.map[0] + shift, token.map[1] + shift]
            if token.map and token.level + token.nesting > DEEPEST_NESTING:
                raise TooDeepError(self._line(token))
            if token.map and token.type == "fence" and token.info.strip() == "mdx-code-block" and not shift:
                tokens += self._block_tokens(token.content, token.map[0] + 1)
            elif token.map and token.type == "fence" and token.info.startswith("ad-") and not shift:
                # Obsidian's Admonition plug-in, which came before callouts.
                body = re.sub(r"\A(?:title:(.*)\n)?", r"\1\n", token.content)
                opener = f":::::: {token.info.strip().removeprefix('ad-')} "
                tokens += self._block_tokens(f"{opener}{body}::::::", token.map[0] + 1)
            else:
                tokens.append(token)
        return tokens

    def _line(self, token: Token) -> int:
        return self._offset + (token.map[0] if token.map else 0)

    def _blocks(self, tokens: Iterator[Token]) -> list[Node]:
        """Reads up to the token that ends the current container."""
        items: list[Node | _Marker] = []
        for token in tokens:
            if token.nesting < 0:
                break
            items += self._block(token, tokens)
        blocks: list[Node] = []
        for block in as_blocks(self._finished(items)):
            # A block's id is written after it and needed before it.
            blocks.insert(len(blocks) - (block.kind == "block_id" and bool(blocks)), block)
        return blocks

    def _block(self, token: Token, tokens: Iterator[Token]) -> list[Node | _Marker]:
        line, kind = self._line(token), token.type.removesuffix("_open")
        match kind:
            case "paragraph" | "heading":
                text, _end = next(tokens).content, next(tokens)
                return self._paragraph(text, line) if kind == "paragraph" else [self._heading(text, token)]
            case "bullet_list" | "ordered_list":
                start = {"start": str(token.attrs.get("start", 1))} if kind == "ordered_list" else {}
                return [Node("list", line, children=self._blocks(tokens), props=start)]
            case "blockquote" | "list_item" | "footnote_reference":
                return [self._container(_CONTAINERS[kind], token, self._blocks(tokens))]
            case "callout":
                title = self.parse_line(token.meta["title"].strip(), line)
                return [
                    Node("box", line, props={"callout": token.meta["type"], "fold": token.meta["fold"]}, title=title)
                ]
            case "directive":
                props = {"type": token.meta["type"] or "", "title": token.meta["title"] or ""}
                return [
                    _Marker(Tag(token.meta["fence"], props, not props["type"], False, ""), line),
                    Node("group", line),
                ]
            case "tag":
                return [Node("group", line), _Marker(token.meta["tag"], line), Node("group", line)]
            case "table":
                return [self._table(token.meta["rows"], line)]
            case "fence" | "code_block":
                if drawn := _DRAWN_BY_PLUGIN.match(token.info.strip()):
                    self._warn(line, f"a plug-in draws this {drawn[0]} block, so it is shown as code")
                return [Node("fence", line, token.content, props={"info": token.info.strip()})]
            case "comment":
                before, after = (self._paragraph(token.meta[side].strip(), line) for side in ("before", "after"))
                return [*before, Node("note_comment", line, token.content), *after]
            case "script":
                return self._script(token.content, line)
            case "definition":
                parts = (f"[{token.meta['label']}]:", token.meta["url"], token.meta["title"])
                return [Node("note_comment", line, " ".join(parts))]
            case "block_id":
                return [Node("block_id", line, f"^{token.content}")]
        return [Node("rule", line)]

    def _container(self, kind: str, token: Token, children: list[Node]) -> Node:
        line = self._line(token)
        for index, head in enumerate(children[:2]):
            if kind == "quote" and "callout" in head.props:
                del children[index]
                return box(head.props["callout"], head.title or [], children, line, head.props["fold"])
        opening = children[0].children[0] if children and children[0].kind == "paragraph" else None
        if kind == "item" and opening and opening.kind == "text" and opening.text[:4] in _TASKS:
            opening.text = _TASKS[opening.text[:4]] + opening.text[4:]
        return Node(kind, line, token.meta.get("label", ""), children)

    def _paragraph(self, text: str, line: int) -> list[Node | _Marker]:
        after = []
        if named := _BLOCK_ID.search(text):
            text, after = text[: named.start()].rstrip(), [Node("block_id", line, named[0])]
        return [Node("group", line), *self._inline_items(text, line), Node("group", line), *after]

    def _heading(self, text: str, token: Token) -> Node:
        props = {"level": token.tag[1]}
        if named := _HEADING_ID.search(text):
            text, props["id"] = text[: named.start()].rstrip(), named[1] or named[2]
        return Node("heading", self._line(token), children=self.parse_line(text, self._line(token)), props=props)

    def _table(self, lines: list[list[str]], line: int) -> Node:
        rows = [
            Node("row", at, children=[Node("cell", at, children=self.parse_line(cell, at)) for cell in cells])
            for at, cells in enumerate(lines, line)
            if at != line + 1
        ]
        return Node("table", line, children=rows, props={"alignments": "|".join(lines[1])})

    def _script(self, code: str, line: int) -> list[Node | _Marker]:
        exports = len(re.findall(r"^export\b", code, re.MULTILINE))
        if exports > sum(literal(value) is not None for _, value in _CONSTANT.findall(code)):
            self._warn(line, "JavaScript is not run; it is kept as a comment")
        return [Node("note_comment", line, code)] if exports else []

    def _inline_items(self, text: str, line: int) -> list[Node | _Marker]:
        tokens: list[Token] = []
        self._markdown.inline.parse(text, self._markdown, self._env, tokens)
        return self._inlines(tokens, line)

    def _inlines(self, tokens: list[Token], line: int) -> list[Node | _Marker]:
        levels: list[tuple[Token | None, int, list[Node | _Marker]]] = [(None, line, [])]
        for token in tokens:
            if token.nesting > 0:
                levels.append((token, line, []))
                if len(levels) > DEEPEST_NESTING:
                    raise TooDeepError(line)
            elif token.nesting < 0:
                opener, first, items = levels.pop()
                levels[-1][2].extend(_span(opener or token, first, as_inlines(self._finished(items))))
            else:
                levels[-1][2].append(self._inline(token, line))
                line += token.meta.get("breaks", token.type.endswith("break"))
        return levels[0][2]

    def _inline(self, token: Token, line: int) -> Node | _Marker:
        match token.type:
            case "code_inline":
                return Node("code", line, token.content)
            case "softbreak" | "hardbreak":
                return Node(token.type.removeprefix("hard"), line)
            case "image":
                label = plain_text(self._finished(self._inlines(token.children or [], line)))
                return Node("image", line, label, props={"to": str(token.attrs["src"]), **_tooltip(token)})
            case "wiki_link":
                target, _, label = token.content.replace("\\|", "|").partition("|")
                kind = "embed" if token.meta["embeds"] else "link"
                return Node(kind, line, label.strip(), props={"to": target.strip(), "wiki": "yes"})
            case "footnote_ref":
                return Node("footnote_ref", line, token.meta["label"])
            case "comment":
                return Node("comment", line, token.content)
            case "tag":
                return _Marker(token.meta["tag"], line)
            case "expression":
                code = token.content[1:-1].strip()
                value = self._constants.get(code, literal(code) if code.startswith(("'", '"', "`")) else None)
                return Node("expression", line, token.content) if value is None else text_node(value, line)
        return text_node(token.content, line)

    def _finished(self, items: list[Node | _Marker]) -> list[Node]:
        """Pairs the markers, making a node of each pair and what lies between."""
        done: list[Node] = []
        opened: list[tuple[_Marker, int]] = []

        def close(keep: int, matched: bool) -> None:
            while len(opened) > keep:
                marker, start = opened.pop()
                done[start:] = self._closed(marker, done[start:], matched and len(opened) == keep)

        for item in items:
            if isinstance(item, Node):
                done.append(item)
            elif not item.is_directive and not item.tag.is_known:
                self._warn(item.line, f"<{item.tag.name}> is shown as text")
                done.append(text_node(item.tag.source, item.line))
            elif item.tag.closes:
                if (partner := _partner(item, [marker for marker, _ in opened])) is not None:
                    close(partner, True)
                elif item.is_directive or item.tag.is_component:
                    self._warn(item.line, f"{item.tag.source or item.tag.name} closes nothing")
            elif item.tag.empty:
                done += self._closed(item, [], True)
            else:
                if opened and _SELF_ENDING.get(opened[-1][0].tag.name, "") == _SELF_ENDING.get(item.tag.name):
                    close(len(opened) - 1, True)
                opened.append((item, len(done)))
                if len(opened) > DEEPEST_NESTING:
                    raise TooDeepError(item.line)
        close(0, False)
        return done

    def _closed(self, marker: _Marker, content: list[Node], matched: bool) -> list[Node]:
        tag, line = marker.tag, marker.line
        if marker.is_directive:
            if not matched:
                self._warn(line, f"{tag.name}{tag.props['type']} is never closed, so it holds all the text after it")
            return [box(tag.props["type"], self.parse_line(_directive_title(tag), line), as_blocks(content), line)]
        if matched or tag.name in BLOCK_ELEMENTS:
            props = {
                key: self._constants.get(value[1:-1], value) if value[:1] == "{" else value
                for key, value in tag.props.items()
            }
            return element(tag.name, props, content, line, self._imports, self._warn)
        if tag.name in INLINE_ELEMENTS and not tag.props:
            return content
        self._warn(line, f"<{tag.name}> is never closed, so it is shown as text")
        return [text_node(tag.source, line), *content]


def _partner(closer: _Marker, opened: list[_Marker]) -> int | None:
    """The innermost marker of the same name. A `:::` line of any length ends a directive, failing that."""
    same = [index for index, marker in enumerate(opened) if marker.tag.name == closer.tag.name]
    alike = [index for index, marker in enumerate(opened) if marker.is_directive and closer.is_directive]
    return max(same or alike, default=None)


def _directive_title(tag: Tag) -> str:
    title = tag.props["title"].strip()
    if bracketed := re.fullmatch(r"\[(.*)\](?:\{[^{}]*\})?", title):
        return bracketed[1]
    if braced := re.fullmatch(r"""\{(?:[^{}]*?title=["']([^"']*)["'])?[^{}]*\}""", title):
        return braced[1] or ""
    return title


def _tooltip(token: Token) -> dict[str, str]:
    return {"tooltip": str(token.attrs["title"])} if token.attrs.get("title") else {}


def _span(opener: Token, line: int, children: list[Node]) -> list[Node]:
    kind = opener.type.removesuffix("_open")
    if kind == "link":
        return [Node("link", line, children=children, props={"to": str(opener.attrs["href"]), **_tooltip(opener)})]
    if kind == "aside":
        return [text_node(" (", line), *children, text_node(")", line)]
    return [Node("styled", line, _STYLES[kind], children) if kind in _STYLES else Node(kind, line, children=children)]
