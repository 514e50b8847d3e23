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
_ANCHORS = re.compile(r'(?: data-(?:entry|row)="([^"]*)"| class="rb-version")([^>]*)')
_OUTLINE = re.compile(
    r'<h([23])[^>]*? id="([^"]*)"[^>]*>(.*?)</h\1>'
    r'| id="([^"]*)" data-entry="[^"]*" data-level="([23])" data-name="([^"]*)"'
)


class Heading(NamedTuple):
    level: int
    anchor: str
    title: str


class FinishedPage(NamedTuple):
    """`rolls` are the ends of its addresses at which a reader has come to roll. A bare "#" is the page itself."""

    html: str
    outline: list[Heading]
    ids: list[str]
    rolls: list[str]


def with_dice_buttons(html: str, rules: Ruleset) -> str:
    if not re.search(r"[0-9%](?:(?<=[dD].)|d[A-Z])", html):
        return html
    return _DICE_OR_MARKUP.sub(lambda at: markup.dice_button(at[2]) if at[2] and is_dice(at[2], rules) else at[0], html)


def with_ids(entry_html: str) -> str:
    """Give the entry and each row an id. Of a row's versions the default has it, until the page moves it."""
    shown: dict[str, int] = {}
    hidden: dict[str, int] = {}
    in_hidden_version = False
    for found in _ANCHORS.finditer(entry_html):
        is_hidden = "data-unset" in found[2]
        if found[1] is None:
            in_hidden_version = is_hidden
        else:
            (hidden if is_hidden or in_hidden_version else shown).setdefault(found[1], found.start())
    chosen = set((hidden | shown).values())
    return _ANCHORS.sub(lambda at: f' id="{at[1]}"{at[0]}' if at.start() in chosen else at[0], entry_html)


def yielding_ids(html: str, taken: Collection[str]) -> str:
    """A heading that reads like an entry on its page gives way, so that the entry's link lands on the entry."""
    if not taken:
        return html
    return re.sub(r'(<h[1-6][^>]*? id="([^"]*))"', lambda at: f'{at[1]}_heading"' if at[2] in taken else at[0], html)


def surveyed(html: str) -> FinishedPage:
    outline = [
        Heading(int(at[1]), at[2], text_of(at[3])) if at[1] else Heading(int(at[5]), at[4], unescape(at[6]))
        for at in _OUTLINE.finditer(html)
    ]
    rolls = [f"#{target}" for target in re.findall(r' data-target="([^"]*)"', html)]
    if re.search(r' data-widget="(attack|casualties|procedure|roster)"', html):
        rolls.append("#")
    return FinishedPage(html, outline, re.findall(r' id="([^"]*)"', html), list(dict.fromkeys(rolls)))
