"""Teaches markdown-it what Obsidian and Docusaurus add to Markdown.

Tags and `:::` lines become single tokens, paired later. So a missing or misplaced end loses no text.
"""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.helpers import parseLinkLabel
from markdown_it.parser_block import RuleFuncBlockType
from markdown_it.rules_block import StateBlock, list_block, paragraph, table
from markdown_it.rules_block.table import getLine
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from rollbook.importing.tags import BLOCK_ELEMENTS, EXPRESSION, INLINE_ELEMENTS, LONGEST_TAG, read_tag
from rollbook.source.pipe_tables import split_row

DEEPEST_NESTING = 50

_DIRECTIVE = re.compile(r"(?P<fence>:{3,})\s*(?:(?P<type>[A-Za-z][\w-]*)(?P<title>.*))?")
_CALLOUT = re.compile(r"\[!(?P<type>[^\]\n|]+)(?:\|[^\]\n]*)?\](?P<fold>[+-]?)(?P<title>.*)")
_SCRIPT = re.compile(
    r"""import\s+(?:["']|[\w*{][\w\s,*{}]{0,2000}?\sfrom\s*["'])|export\s+(?:const|let|var|function|default|\{)"""
)
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,500})\]\]")
_HIGHLIGHT = re.compile(r"==(?=[^\s=])(.{1,2000}?)(?<=[^\s=])==", re.DOTALL)
_BLOCK_ID = re.compile(r"\^([A-Za-z0-9-]+)\s*")
_COMMENT_START = re.compile(r"(?=<!--|\{/\*|%%)")
_COMMENT_LEFT_OPEN = re.compile(r"(?![-*+>#]|[0-9]+\.)(?:`[^`]*+`|%%.*?%%|<!--.*?-->|(?!%%|<!--).)++(?=%%|<!--)")
_COMMENT_ENDS = {"<!--": "-->", "{/*": "*/}", "%%": "%%"}


@cache
def markdown_parser(mdx: bool) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": DEEPEST_NESTING + 1, "inline_definitions": True})
    parser.enable(["table", "strikethrough"]).use(footnote_plugin, inline=False, move_to_end=False)
    parser.use(gfm_autolink_plugin)
    interrupting = ["paragraph", "reference", "blockquote", "list"]
    blocks = parser.block.ruler
    blocks.at("table", _whole_table, {"alt": ["paragraph", "reference"]})
    blocks.before("table", "callout", _callout)
    blocks.before("table", "directive", _directive, {"alt": interrupting})
    blocks.before("table", "tags", _tag_lines, {"alt": interrupting})
    blocks.before("table", "comment", _comment_lines, {"alt": interrupting})
    blocks.before("table", "block_id", _block_id, {"alt": interrupting})
    inlines = parser.inline.ruler
    inlines.before("link", "wiki_link", _wiki_link)
    inlines.push("comment", _comment)
    inlines.push("tag", _tag)
    inlines.push("highlight", _highlight)
    inlines.push("aside", _inline_footnote)
    if mdx:
        parser.disable("code")
        blocks.before("table", "script", _script)
        blocks.at("paragraph", _indented_paragraph)
        blocks.at("list", _at_own_indent(list_block), {"alt": ["paragraph", "reference", "blockquote"]})
        inlines.push("expression", _expression)
    return parser


def _push(state: StateBlock, kind: str, start: int, end: int, content: str = "", **meta: object) -> bool:
    token = state.push(kind, "", 0)
    token.map, token.content, token.meta = [start, end], content, meta
    state.line = end
    return True


def _start(state: StateBlock, line: int) -> int:
    return state.bMarks[line] + state.tShift[line]


def _line_at(state: StateBlock, line: int, position: int) -> int:
    while state.eMarks[line] < position:
        line += 1
    return line


def _whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Splits the rows again: markdown-it drops cells beyond the header's, and cuts `[[a|b]]` in two."""
    before = len(state.tokens)
    found = table(state, start, end, silent)
    if silent or not found:
        return found
    del state.tokens[before:]
    return _push(
        state, "table", start, state.line, rows=[split_row(getLine(state, n)) for n in range(start, state.line)]
    )


def _callout(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    opens_quote = bool(state.tokens) and state.tokens[-1].type == "blockquote_open"
    match = _CALLOUT.fullmatch(getLine(state, start)) if opens_quote else None
    return bool(match and _push(state, "callout", start, start + 1, **match.groupdict()))


def _directive(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    match = _DIRECTIVE.fullmatch(getLine(state, start))
    if not match or state.is_code_block(start):
        return False
    return silent or _push(state, "directive", start, start + 1, **match.groupdict())


def _block_id(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    match = _BLOCK_ID.fullmatch(getLine(state, start))
    return bool(match and (silent or _push(state, "block_id", start, start + 1, match[1])))


def _tag_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    position, line, tags = _start(state, start), start, []
    while tag := read_tag(state.src, position, state.eMarks[end - 1]):
        if not tag.is_known or tag.name in INLINE_ELEMENTS:
            break
        tags.append((tag, line))
        position += len(tag.source)
        line = _line_at(state, line, position)
        position = state.skipSpaces(position)
    if not tags or (state.is_code_block(start) and tags[0][0].name not in BLOCK_ELEMENTS):
        return False
    if position < state.eMarks[line]:
        # Text follows on the line. The paragraph is cut at its tags later.
        return tags[0][0].name in BLOCK_ELEMENTS and (silent or _indented_paragraph(state, start, end, False))
    if not silent:
        for tag, first in tags:
            _push(state, "tag", first, line + 1, tag=tag)
    return True


def _at_own_indent(rule: RuleFuncBlockType) -> RuleFuncBlockType:
    """Inside tags any indentation is layout, so a block is read as if its first line stood at the margin."""

    def indented(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        outer = state.blkIndent
        if not silent and state.sCount[start] > outer + 1:
            state.blkIndent = state.sCount[start]
        found = rule(state, start, end, silent)
        state.blkIndent = outer
        return found

    return indented


_indented_paragraph = _at_own_indent(paragraph)


def _comment_span(state: StateBlock | StateInline, start: int, end: int) -> tuple[int, int, int] | None:
    """Where the comment's text starts and ends, and where the comment ends."""
    for opener, closer in _COMMENT_ENDS.items():
        if state.src.startswith(opener, start):
            # A search that failed is not repeated for each later opener.
            unclosed = state.env.setdefault("unclosed", {})
            key = (state.src, closer, end)
            stop = -1 if start >= unclosed.get(key, end) else state.src.find(closer, start + len(opener), end)
            if stop >= 0:
                return start + len(opener), stop, stop + len(closer)
            unclosed[key] = min(start, unclosed.get(key, end))
    return None


def _comment_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A comment that fills its lines, or that opens after some text and runs on past the paragraph."""
    text = getLine(state, start)
    opener = _COMMENT_START.match(text) or (("%%" in text or "<!--" in text) and _COMMENT_LEFT_OPEN.match(text))
    if not opener or state.is_code_block(start):
        return False
    span = _comment_span(state, _start(state, start) + opener.end(), state.eMarks[end - 1])
    if not span:
        return False
    last = _line_at(state, start, span[2])
    before, after = opener[0], state.src[span[2] : state.eMarks[last]].strip()
    if (after and last == start) or (before and not any(map(state.isEmpty, range(start, last)))):
        return False
    return silent or _push(state, "comment", start, last + 1, state.src[span[0] : span[1]], before=before, after=after)


def _script(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if state.level or not _SCRIPT.match(state.src, _start(state, start)):
        return False
    line, depth = start, 0
    while line < end and (line == start or depth > 0 or _SCRIPT.match(state.src, _start(state, line))):
        text = getLine(state, line)
        if not text and state.env.get("unclosed script"):
            break
        depth += sum(map(text.count, "{([")) - sum(map(text.count, "})]"))
        line += 1
        # An arrow function's body may begin on the next line.
        while line < end and depth <= 0 and state.sCount[line] and not state.isEmpty(line):
            line += 1
    if depth > 0:
        # Searching to the end again for each later one would take the square of the time.
        state.env["unclosed script"] = True
        return False
    return _push(state, "script", start, line, state.getLines(start, line, 0, False))


def _take(state: StateInline, silent: bool, kind: str, end: int, content: str = "", **meta: object) -> bool:
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.meta = content, {**meta, "breaks": state.src.count("\n", state.pos, end)}
    state.pos = end
    return True


def _wiki_link(state: StateInline, silent: bool) -> bool:
    match = _WIKI_LINK.match(state.src, state.pos, state.posMax)
    if not match or state.src.startswith("(", match.end()):
        return False
    return _take(state, silent, "wiki_link", match.end(), match[2], embeds=bool(match[1]))


def _comment(state: StateInline, silent: bool) -> bool:
    span = _comment_span(state, state.pos, state.posMax)
    return bool(span and _take(state, silent, "comment", span[2], state.src[span[0] : span[1]]))


def _tag(state: StateInline, silent: bool) -> bool:
    tag = read_tag(state.src, state.pos, state.posMax)
    return bool(tag and _take(state, silent, "tag", state.pos + len(tag.source), tag=tag))


def _expression(state: StateInline, silent: bool) -> bool:
    match = EXPRESSION.match(state.src, state.pos, min(state.posMax, state.pos + LONGEST_TAG))
    return bool(match and _take(state, silent, "expression", match.end(), match[0]))


def _wrap(state: StateInline, silent: bool, kind: str, start: int, stop: int, end: int) -> bool:
    if not silent:
        outer = state.posMax
        state.pos, state.posMax = start, stop
        state.push(f"{kind}_open", "", 1)
        state.md.inline.tokenize(state)
        state.push(f"{kind}_close", "", -1)
        state.posMax = outer
    state.pos = end
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    match = _HIGHLIGHT.match(state.src, state.pos, state.posMax)
    return bool(match and _wrap(state, silent, "mark", *match.span(1), match.end()))


def _inline_footnote(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("^[", state.pos):
        return False
    stop = parseLinkLabel(state, state.pos + 1)
    return stop >= 0 and _wrap(state, silent, "aside", state.pos + 2, stop, stop + 1)
