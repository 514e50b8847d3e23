"""Rule text: `{values}` filled in, and links, dice and emphasis picked out. Everything else stays text."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from rollbook_dice import limits
from rollbook_dice.errors import RollError
from rollbook_dice.names import hint, kebab
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import Ruleset, dig

Part = dict[str, Any]
"""`text`, with at most one of `link` (an id), `url`, `image`, `dice` or `code`, and perhaps `bold` or `italic`."""

_SLOT = r"\{([^\W\d][\w.-]*)(?::(and|or))?\}"
_PLACEHOLDER = re.compile(rf"\\.|`[^`\n]+`|\[\[{_SLOT}\]\]|(?<!\{{){_SLOT}")
_DIE = r"[0-9]{0,2}[dD](?:100|66|20|12|10|[3468]|%)(?:k[hl][0-9]?| keep (?:highest|lowest))?(?: ?[x×] ?[0-9]{1,4})?"
DICE_IN_TEXT = rf"(?<![\w#/.])(?:(?:[0-9]{{1,3}}\+)?{_DIE}|[0-9]{{1,2}}d[A-Z])(?:[+−-](?:{_DIE}|[0-9]{{1,3}}))*(?!\w)"
LINK = r"\[\[(?P<link>[^\[\]|\n]{1,200}?)(?:\\?\|(?P<label>[^\[\]\n]{1,500}))?\]\]"
_MARKUP = re.compile(
    rf"\\(?P<escaped>[^\w\s]|_)|`(?P<code>[^`\n]+)`|{LINK}"
    r"|(?P<image>!?)\[(?P<words>[^\[\]\n]{0,500})\]\((?P<url>(?:[^\s()]|\([^\s()]{0,200}\)){1,1000})\)"
    r"|\*\*(?P<bold>[^\s*](?:[^\n]{0,1000}?[^\s\\])??\*?)\*\*"
    r"|(?<![\w*])\*(?P<italic>[^\s*)](?:[^*\n]{0,1000}[^\s*\\])?)\*(?![\w*])"
    rf"|(?P<dice>{DICE_IN_TEXT})"
)
_SAFE_URL = re.compile(r"https?://|mailto:|[^:]*(?:[/?#]|$)", re.IGNORECASE)


class MissingValueError(RollError):
    """A placeholder that names no value."""


def escape(words: str) -> str:
    """Make any text, such as a name that a player typed, read as itself."""
    return re.sub(r"([\\`*\[\]{}])", r"\\\1", words)


def scope_of(*bodies: Body) -> Body:
    """The values that text sees. Give a table, then its row: the later body wins."""
    return {key: value for body in bodies for part in ("values", "roll") for key, value in body.get(part, {}).items()}


def fill(text: str, scope: Mapping[str, Any], *, blank: bool = False, _nested: bool = False) -> str:
    """Put values in for placeholders. With `blank`, one that has no value leaves nothing, instead of being an error."""
    if "{" not in text:
        return text
    size = 0

    def replace(found: re.Match[str]) -> str:
        nonlocal size
        path, joiner = (found[1], found[2]) if found[1] else (found[3], found[4])
        if not path:
            return found[0]
        value = dig(scope, path)
        if value is None and not blank:
            advice = hint(path, scope) or "; to show the brace itself, write \\{"
            raise MissingValueError(f'no value is named "{path}"{advice}')
        items = [] if value is None else list(value) if isinstance(value, list | dict) else [value]
        if any(isinstance(item, list | dict) for item in items):
            raise RollError(f'"{path}" holds lists or mappings; name one value inside it')
        words = [f"[[{item}]]" if found[1] else str(item) for item in items if item != ""]
        joined = f"{', '.join(words[:-1])} {joiner} {words[-1]}" if joiner and len(words) > 1 else ", ".join(words)
        result = joined if _nested else fill(joined, scope, blank=blank, _nested=True)
        size += len(result)
        if size > limits.TEXT_LENGTH:
            raise RollError(f"this text grows past {limits.TEXT_LENGTH:,} characters")
        return result

    return _PLACEHOLDER.sub(replace, text)


def parts(text: str, rules: Ruleset) -> list[Part]:
    """Split filled text into the pieces that a page draws."""
    return [part for part in _parts(text, rules, {}) if part["text"] or "image" in part]


def plain(pieces: list[Part]) -> str:
    return "".join(part["text"] for part in pieces)


def link_part(written: str, label: str | None, rules: Ruleset) -> Part:
    """The link for `[[written|label]]`. `[[Rapid Fire (2)]]` finds `rapid-fire` and keeps its brackets."""
    name, bracket, rest = written.partition("(")
    target = rules.item("--".join(map(kebab, name.split("--"))))["id"]
    return {"link": target, "text": label or rules.name(target) + (f" ({rest.strip()}" if bracket else "")}


def _parts(text: str, rules: Ruleset, style: Part) -> Iterator[Part]:
    position = 0
    for found in _MARKUP.finditer(text):
        yield {"text": text[position : found.start()], **style}
        position = found.end()
        if emphasis := "bold" if found["bold"] else "italic" if found["italic"] else "":
            yield from _parts(found[emphasis], rules, {**style, emphasis: True})
        else:
            yield {**_part(found, rules), **style}
    yield {"text": text[position:], **style}


def _part(found: re.Match[str], rules: Ruleset) -> Part:
    if found["link"]:
        return link_part(found["link"], found["label"], rules)
    if found["code"]:
        return {"text": found["code"], "code": True}
    if found["url"] and _SAFE_URL.match(found["url"]):
        # An image on another host becomes a link to it: the site itself contacts no other host.
        is_image = found["image"] and not re.match(r"[a-z]+:|[/\\]{2}", found["url"], re.IGNORECASE)
        words = plain(list(_parts(found["words"], rules, {})))
        return (
            {"text": words, "image": found["url"]} if is_image else {"text": words or found["url"], "url": found["url"]}
        )
    if found["dice"] and is_dice(found["dice"], rules):
        return {"text": found["dice"], "dice": True}
    return {"text": found["escaped"] or found[0]}


def is_dice(text: str, rules: Ruleset) -> bool:
    try:
        return bool(rules.dice(text).pools)
    except RollError:
        return False
