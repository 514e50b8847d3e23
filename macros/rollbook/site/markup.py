"""Parts of text, and conditions, as HTML.

HTML is made once and used on several pages, so an address inside the site is first written as `rollbook:<id>` or
`rollbook:/<path>`. `resolve` makes it relative. Text cannot forge one, because its quotes are escaped.
"""

import re
from collections.abc import Callable, Iterable
from html import escape

from markupsafe import Markup

from rollbook.site.variants import Condition
from rollbook_dice.rulebook import Ruleset
from rollbook_dice.text import Part

_ADDRESS = re.compile(r'="rollbook:([^"]*)"')
# Browsers do not break a line there, and "this/that" can make a table wider than a phone.
_SLASH_IN_WORD = re.compile(r"/(?<=\w{4}/)(?=\w{4})")


def rich(parts: Iterable[Part]) -> Markup:
    return Markup("".join(map(_part, parts)))


def link(target: str, html: str) -> str:
    return f'<a href="rollbook:{target}" data-ref="{target}">{html}</a>'


def dice_button(dice: str) -> str:
    return f'<button type="button" class="rb-dice" data-dice="{dice}">{dice}</button>'


def _part(part: Part) -> str:
    html = _SLASH_IN_WORD.sub("/<wbr>", escape(part["text"])).replace("\n", "<br>")
    if "link" in part:
        html = link(part["link"], html)
    elif "dice" in part:
        html = dice_button(html)
    elif "code" in part:
        html = f"<code>{html}</code>"
    elif "url" in part:
        html = f'<a href="{_address(part["url"])}">{html}</a>'
    elif "image" in part:
        html = f'<img src="{_address(part["image"])}" alt="{escape(part["text"])}">'
    html = f"<em>{html}</em>" if "italic" in part else html
    return f"<strong>{html}</strong>" if "bold" in part else html


def _address(url: str) -> str:
    """An address that names no scheme starts from content/."""
    if re.match(r"[a-zA-Z]+:|//|#", url):
        return escape(url)
    return "rollbook:/" + escape(re.sub(r"\.md(?=$|[#?])", ".html", url.lstrip("/")))


def resolve(html: str, root: str, address_of: Callable[[str], str]) -> str:
    """`root` leads from the page to the top of the site, and `address_of` from there to an id."""
    return _ADDRESS.sub(lambda at: f'="{root}{at[1][1:] if at[1][:1] == "/" else address_of(at[1])}"', html)


def condition_attributes(condition: Condition, default: Ruleset) -> Markup:
    """`web/settings/styles.js` hides by these. With no script, what the site's defaults hide is `data-unset`."""
    attributes = "".join(f' data-{key}="{" ".join(names)}"' for key, names in condition._asdict().items() if names)
    return Markup(attributes if condition.holds(default) else f"{attributes} data-unset")
