"""Makes each page's Markdown: runs its Jinja, links its `[[ids]]`, and adds the entries that belong on it.

HTML from macros stays out of Markdown's way. A token stands for each piece until `fill` puts it back.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from pathlib import PurePosixPath
from typing import Any

from markupsafe import Markup

from rollbook.faults import Fault, Place
from rollbook.site import markup
from rollbook.site.macros import Library
from rollbook.site.sandbox import BUDGET, Sandbox, bounded
from rollbook.source.checker import explain
from rollbook.source.project import DEFAULT_ORDER, ContentPage, DataPage
from rollbook_dice import text
from rollbook_dice.errors import RollError
from rollbook_dice.names import hint

# Private-use characters, which Markdown passes through and authors do not type.
_TOKEN = "\ue000{}\ue001"
_TOKENS = re.compile("<p>\ue000([0-9]+)\ue001</p>|\ue000([0-9]+)\ue001")
_HIDDEN_CODE = re.compile("\ue002([0-9]+)\n*\ue003")
_CODE = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)[^\n]*\n.*?(?:^[ \t>]*(?P=fence)[`~]*[ \t]*$|\Z)"
    r"|(?<![`\\])(?P<ticks>`++)(?:[^\n]|\n(?![ \t]*\n)){1,2000}?(?<!`)(?P=ticks)(?!`)"
    r"|(?P<jinja>\{\{[^\n]{0,1000}?\}\})",
    re.MULTILINE | re.DOTALL,
)
_LINK = re.compile(rf"(?<!\\){text.LINK}")
_TITLE = re.compile(r"\A\s*(?:# |[^\n]+\n=+[ \t]*$)|^# ", re.MULTILINE)


@dataclass(frozen=True)
class Slot:
    """Where an entry goes. A `bare` one stands under the page's own heading."""

    id: str
    level: int = 2
    bare: bool = False


@dataclass
class Draft:
    """`title` is the one that was declared; without it, the page's first heading gives one."""

    markdown: str = ""
    title: str = ""
    order: int = DEFAULT_ORDER
    meta: dict[str, Any] = field(default_factory=dict)
    pieces: list[str | Slot] = field(default_factory=list)

    def token(self, piece: str | Slot) -> str:
        self.pieces.append(piece)
        return _TOKEN.format(len(self.pieces) - 1)

    def fill(self, html: str, draw: Callable[[Slot], str]) -> str:
        def put(found: re.Match[str]) -> str:
            number = int(found[1] or found[2])
            if number >= len(self.pieces):
                return found[0]
            piece = self.pieces[number]
            if isinstance(piece, Slot):
                return draw(piece)
            inline = found[1] and not re.match(r"\s*</?(div|section|nav|ul|ol|table|p|details|figure|h\d|dl)\b", piece)
            # A macro may place entries itself.
            filled = _TOKENS.sub(put, piece)
            return f"<p>{filled}</p>" if inline else filled

        return _TOKENS.sub(put, html)


def literal(words: str) -> str:
    """Text that stays text in Markdown."""
    return re.sub(r"[\\`*_{}\[\]|\n]|(?<!&)#", lambda sign: f"&#{ord(sign[0])};", escape(words, quote=False))


class Composer:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.project = library.project
        self.homes: dict[str, str] = {}
        """Each entry's page: the first that places it, or else its data file's."""
        self._key = ""
        self._draft = Draft()
        self._sandbox = Sandbox(autoescape=False, finalize=self._output)
        own = {"entry": self._entry, "house_rule": self._house_rule}
        for name, given in (library.functions | library.macros | own).items():
            self._sandbox.globals[name] = library.guarded(given) if callable(given) else given

    def compose(self) -> dict[str, Draft]:
        drafts = {key: self._content(key, page) for key, page in self.project.content_pages.items()}
        for key, page in self.project.data_pages.items():
            homeless = [target for target in page.ids if target not in self.homes]
            if homeless or key in drafts or (page.intro and not page.ids):
                drafts[key] = self._with_data(key, drafts.get(key), page, homeless)
        return drafts

    def own_page(self, key: str, title: str, source: str) -> Draft:
        """One of the pages that every site has."""
        return self._content(key, ContentPage(f"(rollbook) {key}", source, {"title": title}))

    def _content(self, key: str, page: ContentPage) -> Draft:
        self._key = key
        self._draft = draft = Draft("", page.meta.get("title", ""), page.meta.get("order", DEFAULT_ORDER), page.meta)
        lines = page.text.split("\n")
        for table in page.tables:
            margin = lines[table.start][: -len(lines[table.start].lstrip(" \t>"))]
            # The blank line in front parts the table from a paragraph typed straight above it.
            lines[table.start : table.stop] = [margin] * (table.stop - table.start)
            lines[table.start + 1] += self._place(Slot(table.id, bare=True))
        code: list[str] = []

        def hide(found: re.Match[str]) -> str:
            if found["jinja"]:
                return found[0]
            code.append(found[0])
            return f"\ue002{len(code) - 1}" + "\n" * found[0].count("\n") + "\ue003"

        source = "\n".join(lines)
        source = _CODE.sub(hide, source) if "`" in source or "~~~" in source else source
        linked = self._linked(self._rendered(source, page.name), source, page.name)
        draft.markdown = _HIDDEN_CODE.sub(lambda at: "".join(code[int(at[1]) :][:1]), linked) if code else linked
        if draft.title and not _TITLE.search(linked):
            draft.markdown = f"# {literal(draft.title)}\n\n{draft.markdown}"
        return draft

    def _rendered(self, source: str, name: str) -> str:
        if not re.search(r"\{[{%]|\{##", source):
            return source
        BUDGET.renew()
        try:
            return bounded(self._sandbox.template(source, name).generate())
        except Exception as error:
            self.library.report(error)
            return source

    def _linked(self, markdown: str, source: str, name: str) -> str:
        rules = self.library.default_rules()

        def link(found: re.Match[str]) -> str:
            try:
                part = text.link_part(found["link"], found["label"], rules)
            except RollError as error:
                if message := explain(self.project, error):
                    lines = [number for number, line in enumerate(source.split("\n"), 1) if found[0] in line]
                    self.project.faults += [Fault(message, Place(name, number)) for number in lines or [0]]
                return found[0]
            return markup.link(part["link"], literal(part["text"]))

        return _LINK.sub(link, markdown) if "[[" in markdown else markdown

    def _with_data(self, key: str, draft: Draft | None, page: DataPage, targets: list[str]) -> Draft:
        self._key = key
        first = self.project.records[targets[0]]["bodies"][0]["name"] if targets else ""
        lone = first if len(page.ids) == 1 else ""
        title = page.title or lone or PurePosixPath(key).stem.replace("-", " ").replace("_", " ").capitalize()
        # A page that opens with an entry of its own name shows the name once.
        unseen = " {.rb-unseen}" if title == first and not page.intro else ""
        self._draft = draft = draft or Draft(f"# {literal(title)}{unseen}", title)
        if page.order is not None:
            draft.order = draft.meta.get("order", page.order)
        intro = [f"<p>{markup.rich(self.library.expand(written))}</p>" for written, _ in page.intro]
        draft.markdown += "\n\n" + draft.token("".join(intro)) if intro else ""
        # One token for them all keeps Markdown's work small on a page of many entries.
        if slots := "".join(self._place(Slot(target)) for target in targets):
            draft.markdown += "\n\n" + draft.token(f"<div>{slots}</div>")
        return draft

    def _place(self, slot: Slot) -> str:
        self.homes.setdefault(slot.id, self._key)
        return self._draft.token(slot)

    def _output(self, value: Any) -> str:
        """What `{{ }}` writes: HTML from macros as a token, and anything else as text."""
        if isinstance(value, Markup):
            return self._draft.token(str(value)) if value else ""
        return literal(", ".join(map(str, value)) if isinstance(value, list) else str(value))

    def _entry(self, target: str, level: int = 2, home: bool = True) -> Markup:
        if level not in range(2, 7):
            raise RollError("an entry's heading level is 2 to 6")
        slot = Slot(self.library.entry_id(target), level)
        return Markup(f"<div>{self._place(slot) if home else self._draft.token(slot)}</div>")

    def _house_rule(self, rule: str, caller: Callable[[], str]) -> str:
        rules = self.project.header["rules"]
        if rule not in rules:
            raise RollError(f'unknown house rule "{rule}"{hint(rule, rules)}')
        body = caller()
        margin = body[len(body.rstrip(" \t")) :] if body.rstrip(" \t").endswith("\n") else ""
        start, _, end = str(self.library.macros["house_rule_box"](rule, Markup("\0"))).partition("\0")
        gap = "\n" if body.startswith("\n") else f"\n\n{margin}"
        return f"{self._draft.token(start)}{gap}{body}\n\n{margin}{self._draft.token(end)}"
