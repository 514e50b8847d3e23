"""Ids made from names, and the nearest match to a mistyped one."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

ROW_MARK = "--"


@lru_cache(maxsize=8192)
def kebab(name: str) -> str:
    """`Smash & Grab` is `smash-and-grab`. Apostrophes and accents drop."""
    letters = (
        name
        if name.isascii()
        else "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    )
    words = re.sub(r"['’‘`ʼ]", "", letters.casefold().replace("&", " and "))
    return "-".join(re.findall(r"[^\W_]+", words))


def owner(target: str) -> str:
    """The entry that an entry id or a row id belongs to."""
    return target.partition(ROW_MARK)[0]


def hint(wanted: str, known: Iterable[str]) -> str:
    """The end of an error message: `; did you mean "x"?`, or nothing."""
    from difflib import get_close_matches  # Only a mistake pays for this import.

    matches = get_close_matches(wanted[:100].lower(), list(known), n=1)
    return f'; did you mean "{matches[0]}"?' if matches else ""
