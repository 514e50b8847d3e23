"""What search knows of a site: each version of each entry and row, and each section of prose."""

import re
from collections.abc import Collection, Iterator
from html import unescape
from typing import Any, NamedTuple

from rollbook.site.variants import Variant
from rollbook_dice.names import ROW_MARK
from rollbook_dice.overlays import Body
from rollbook_dice.text import plain

HEADING = re.compile(r'<h([1-6])[^>]*? id="([^"]*)"[^>]*>(.*?)</h\1>', re.DOTALL)
_NOT_WORDS = re.compile(
    "<(script|style|svg)\\b.*?</\\1>|</?(?:a|b|i|em|strong|code|span|button)\\b[^>]*>|\ue000[0-9]+\ue001", re.DOTALL
)
_SEARCHED = ("text", "added", "details", "profiles", "grids", "modifiers", "cells")
_SUMMARY_LENGTH = 200


class Document(NamedTuple):
    """`id` is empty for prose. `editions` is empty for all, and `house` names the rule that this version needs."""

    id: str
    url: str
    name: str
    aliases: tuple[str, ...] = ()
    kind: str = "Page"
    parent: str = ""
    summary: str = ""
    text: str = ""
    editions: tuple[str, ...] = ()
    house: str = ""
    rollable: bool = False


def entry_documents(variants: list[Variant], page: str, header: Body) -> list[Document]:
    """`page` is the address of the entry's page."""
    found: dict[tuple[str, str, str, tuple[str, ...]], Document] = {}
    # Combinations of rules add no words that the single rules lack.
    for variant in (variant for variant in variants if len(variant.when.on) < 2):
        entry = variant.entry
        own = tuple(entry["editions"]) if len(entry["editions"]) < len(header["editions"]) else ()
        sets = ", ".join(header["sets"][key]["name"] for key in entry.get("sets", ()))
        rollable = bool(variant.rows)
        bodies = [(entry, variant.when.on)]
        bodies += [(row, variant.when.on + when.on) for when, row in variant.rows if len(when.on) < 2]
        for body, on in bodies:
            written = (word for key in _SEARCHED if body.get(key) for word in _words(body[key]))
            words = " ".join([body.get("dice") or body.get("range", ""), *written])
            name = entry["name"] if body is entry else row_name(entry, body)
            document = Document(
                id=body["id"],
                url=f"{page}#{body['id']}",
                name=name,
                aliases=tuple(body.get("aliases", ())),
                kind=header["kinds"][entry["kind"]]["name"] if body is entry else "Result",
                parent=sets if body is entry else entry["name"],
                summary=summary_of(body),
                text=words,
                editions=own,
                house=on[-1] if on else "",
                rollable=rollable and body is entry,
            )
            found.setdefault((body["id"], name, document.summary + words, own), document)
    return list(found.values())


def without_echoes(documents: Collection[Document]) -> list[Document]:
    """A row that only repeats an entry, as in a table of random skills, tells a reader nothing new."""
    entries = {(each.name, each.summary) for each in documents if each.id and ROW_MARK not in each.id}
    return [each for each in documents if ROW_MARK not in each.id or (each.name, each.summary) not in entries]


def row_name(table: Body, row: Body) -> str:
    return str(row.get("name") or f"{table['name']} {row['range']}")


def summary_of(expanded: Body) -> str:
    """An entry's summary or, failing that, the start of its text."""
    points = [expanded["summary"]] if expanded.get("summary") else expanded["text"] or expanded.get("cells", ())
    words = " ".join(map(plain, points)) or (f"A {expanded['dice']} table." if "dice" in expanded else "")
    return _shortened(words)


def page_documents(html: str, page: str, title: str) -> list[Document]:
    opening, *rest = HEADING.split(html)
    sections = [("1", "", title, opening), *zip(rest[::4], rest[1::4], rest[2::4], rest[3::4], strict=True)]
    own = " ".join(text_of(body) for level, _, _, body in sections if level == "1").strip()
    documents = [Document("", page, title, summary=_shortened(own), text=own)]
    for level, anchor, heading, body in sections:
        if level != "1" and (words := text_of(body)):
            name = text_of(heading)
            documents.append(Document("", f"{page}#{anchor}", name, (), "Section", title, _shortened(words), words))
    return documents


def text_of(html: str) -> str:
    return " ".join(unescape(re.sub("<[^>]*>", " ", _NOT_WORDS.sub("", html))).split())


def _shortened(words: str) -> str:
    return words if len(words) <= _SUMMARY_LENGTH else words[:_SUMMARY_LENGTH].rsplit(" ", 1)[0] + "…"


def _words(node: Any) -> Iterator[str]:
    """The readable text in any part of an expanded entry."""
    if isinstance(node, list):
        if node and isinstance(node[0], dict) and isinstance(node[0].get("text"), str):
            yield plain(node)
        else:
            yield from (word for item in node for word in _words(item))
    elif isinstance(node, dict):
        yield from (word for key, item in node.items() if key != "values" for word in _words(item))
        yield from (node[key] for key in ("name", "title") if isinstance(node.get(key), str))
