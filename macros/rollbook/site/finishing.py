"""Last touches to a page's HTML: dice that roll, ids that links land on, and the outline."""

import re
from collections.abc import Collection
from html import unescape
from typing import NamedTuple

from rollbook.site import markup
from rollbook.site.documents import text_of
from rollbook_dice.rulebook import Ruleset
from rollbook_dice.text import DICE_IN_TEXT, is_dice

_DICE_OR_MARKUP = re.compile(
    rf"<(a|button|code|pre|h[1-6]|summary|label|script|style|svg|textarea|select)\b.*?</\1>|<[^>]*>|&\w+;|({DICE_IN_TEXT})",
    re.DOTALL,
)
_ANCHORS = re.compile(r' data-(?:entry|row)="([^"]*)"')
_OUTLINE = re.compile(
    r'<h([23])[^>]*? id="([^"]*)"[^>]*>(.*?)</h\1>| id="([^"]*)" data-entry="[^"]*" data-level="([23])" data-name="([^"]*)"'
)


class Heading(NamedTuple):
    level: int
    anchor: str
    title: str


def with_dice_buttons(html: str, rules: Ruleset) -> str:
    if not re.search(r"[dD][0-9%]|[0-9]d[A-Z]", html):
        return html
    return _DICE_OR_MARKUP.sub(lambda at: markup.dice_button(at[2]) if at[2] and is_dice(at[2], rules) else at[0], html)


def with_ids(entry_html: str) -> str:
    """Give the entry and each row an id. Where a row has several versions, the page moves it to the one shown."""
    seen = set()

    def add(found: re.Match[str]) -> str:
        if found[1] in seen:
            return found[0]
        seen.add(found[1])
        return f' id="{found[1]}"{found[0]}'

    return _ANCHORS.sub(add, entry_html)


def yielding_ids(html: str, taken: Collection[str]) -> str:
    """A heading that reads like an entry on its page gives way, so that the entry's link lands on the entry."""
    if not taken:
        return html
    return re.sub(r'(<h[1-6][^>]*? id="([^"]*))"', lambda at: f'{at[1]}_heading"' if at[2] in taken else at[0], html)


def outline(html: str) -> list[Heading]:
    return [
        Heading(int(at[1]), at[2], text_of(at[3])) if at[1] else Heading(int(at[5]), at[4], unescape(at[6]))
        for at in _OUTLINE.finditer(html)
    ]


def ids_in(html: str) -> list[str]:
    return re.findall(r' id="([^"]*)"', html)
