"""A roster as a player's choices alone, and as the text of a link. Links and stored data are not trusted."""

import base64
import json
import re
import zlib
from itertools import accumulate
from typing import Any

from rollbook_dice.errors import RollError
from rollbook_dice.overlays import Body

FORMAT = 1
MEMBERS = 100
LIST_LENGTH = 30
TEXT_LENGTH = 100
LINK_LENGTH = 100_000
JSON_LENGTH = 1_000_000
JSON_DEPTH = 20

# Each field's value gives its type and its default; a list holds the shape of its items.
_ITEM = {"offer": "", "unlisted": "", "name": "", "price": "", "upgrades": [""]}
_MEMBER = {"type": "", "name": "", "price": "", "options": [""], "items": [_ITEM]}
_ROSTER = {"group": "", "name": "", "budget": "", "allowance": False, "members": [_MEMBER]}
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


def complete(roster: Any) -> Body:
    """Check the shape of a roster, and fill in the fields that it leaves out."""
    if isinstance(roster, dict) and roster.get("format", FORMAT) != FORMAT:
        raise RollError("this roster was made by a newer version of the site")
    return {"format": FORMAT, **_shaped(roster, _ROSTER, "roster")}


def _shaped(value: Any, shape: Any, field: str) -> Any:
    if type(value) is not type(shape):
        raise RollError(f'this roster is damaged at "{field}"')
    if isinstance(shape, dict):
        return {key: _shaped(value.get(key, type(inner)()), inner, key) for key, inner in shape.items()}
    if isinstance(shape, list):
        most = MEMBERS if field == "members" else LIST_LENGTH
        if len(value) > most:
            raise RollError(f"a list of {field} may have {most} lines at most")
        items = [_shaped(item, shape[0], field) for item in value]
        return list(dict.fromkeys(items)) if shape == [""] else items
    if isinstance(shape, str):
        if len(value) > TEXT_LENGTH:
            raise RollError(f"a {field} may have {TEXT_LENGTH} characters at most")
        return _UNPRINTABLE.sub(" ", value).strip()
    return value


def pack(roster: Body) -> str:
    """Text for an address. It ends in a letter or digit, since chats cut punctuation off the end of a link."""
    text = json.dumps(_without_defaults(roster), ensure_ascii=False, separators=(",", ":"))
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=") + "A"


def _without_defaults(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_defaults(inner) for key, inner in value.items() if inner}
    return [_without_defaults(item) for item in value] if isinstance(value, list) else value


def unpack(packed: str) -> Body:
    if len(packed) > LINK_LENGTH:
        raise RollError("this link is too long to be a roster")
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(packed[:-1] + "=="), JSON_LENGTH).decode()
        roster = json.loads(text) if inflater.eof and _depth(text) <= JSON_DEPTH else None
    except (ValueError, zlib.error):
        roster = None
    if roster is None:
        raise RollError("this link is damaged or cut short; ask for it again")
    return complete(roster)


def _depth(text: str) -> int:
    # In a browser, deep JSON overflows the stack and stops Python for good, with no RecursionError to catch.
    brackets = re.sub(r'"(?:[^"\\]|\\.)*+"?|[^][{}"]+', "", text)
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)
