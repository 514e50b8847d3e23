"""Makes a toggle of each box that is titled like "House Rule (A&A)"."""

import re
import textwrap
from itertools import count

from rollbook.importing.nodes import Node, plain_text, walk
from rollbook.source.bodies import id_from
from rollbook.source.project import Project
from rollbook_dice.names import kebab
from rollbook_dice.overlays import Body
from rollbook_dice.text import escape

_HOUSE_RULE = r"house[\s_-]*rules?\b"
_TITLES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\W*{_HOUSE_RULE}\s*[(\[](?P<sets>[^()\[\]]+)[)\]](?P<name>.*)",
        rf"\W*{_HOUSE_RULE}\s*(?P<name>(?:[:–—-].*?)?)(?:[(\[](?P<sets>[^()\[\]]+)[)\]])?",
        rf"(?P<name>[^()]+)\((?P<sets>[^()]*?){_HOUSE_RULE}\s*\)",
        rf"(?P<sets>[^\s:]+) {_HOUSE_RULE}(?P<name>(?:\s*[:–—-].*)?)",
    )
]
_BETWEEN_SETS = re.compile(r"\s*[,;/+]\s*|\s+(?:and|&)\s+")
_UNNAMED_SET = "House rules"
_LONGEST_TITLE = 200


class HouseRules:
    """Gathers the `sets` and `entries` that the project lacks. `ids` holds every id in use, and grows."""

    def __init__(self, project: Project, ids: set[str]) -> None:
        self._ids = ids
        self._set_ids = {kebab(about["name"]): key for key, about in project.header["sets"].items()}
        self._set_ids |= {key: key for key in project.header["sets"]}
        # A box that is met again, embedded or imported anew, keeps its toggle.
        self._rule_ids: dict[tuple[str, ...], str] = {
            (body["name"], body.get("summary", ""), *body["sets"]): body["id"]
            for body in project.items.values()
            if body.get("kind") == "house-rule"
        }
        self._copies: dict[str, count[int]] = {}
        self.sets: dict[str, Body] = {}
        self.entries: list[Body] = []

    def convert(self, blocks: list[Node], page_title: str) -> None:
        """Changes the boxes in place. One with no name of its own takes the heading's above it."""
        heading = page_title
        for node in walk(blocks):
            if node.kind == "heading":
                heading = plain_text([node]) or heading
            elif node.kind == "box" and (titled := _house_title(node)):
                sets, name = titled
                if not sets and kebab(name) in self._set_ids:
                    sets, name = name, ""
                node.kind, node.title = "house_rule", None
                node.text = self._rule_id(name or heading, self._sets(sets), node.children)

    def _sets(self, written: str) -> list[str]:
        names = [written] if kebab(written) in self._set_ids else _BETWEEN_SETS.split(written)
        # "A & A" is one name, where "Ann & Bob" is two.
        names = [written] if any(len(name) == 1 for name in names) else names
        chosen = []
        for name in [name for name in names if kebab(name)] or [_UNNAMED_SET]:
            if kebab(name) not in self._set_ids:
                key = self._set_ids[kebab(name)] = self._free_id(name)
                self.sets[key] = {"name": name}
            chosen.append(self._set_ids[kebab(name)])
        return list(dict.fromkeys(chosen))

    def _rule_id(self, name: str, sets: list[str], blocks: list[Node]) -> str:
        summary = escape(textwrap.shorten(plain_text(blocks)[:1000], 160, placeholder="…"))
        if (name, summary, *sets) not in self._rule_ids:
            key = self._rule_ids[name, summary, *sets] = self._free_id(f"{name} {sets[0]}")
            self.entries.append({"id": key, "name": name, "sets": sets, **({"summary": summary} if summary else {})})
        return self._rule_ids[name, summary, *sets]

    def _free_id(self, name: str) -> str:
        key = wanted = id_from(name)
        while key in self._ids:
            key = id_from(f"{wanted}-{next(self._copies.setdefault(wanted, count(2)))}")
        self._ids.add(key)
        return key


def _house_title(box: Node) -> tuple[str, str] | None:
    """The sets and the name that a box's title gives, if it is a house rule's."""
    title = plain_text(box.title or [])
    first = box.children[0] if box.children else None
    stands_in = first and (first.kind == "heading" or [child.kind for child in first.children] == ["strong"])
    by_kind = re.fullmatch(_HOUSE_RULE, box.props["name"], re.IGNORECASE)
    attempts = (
        [title]
        + [f"House rule: {title}"] * bool(by_kind)
        + ([plain_text([first])] if first and stands_in and not title else [])
    )
    for attempt in attempts:
        for pattern in _TITLES:
            if found := len(attempt) <= _LONGEST_TITLE and pattern.fullmatch(attempt):
                return (found["sets"] or "").strip(), found["name"].strip(" :–—-")
    return None
