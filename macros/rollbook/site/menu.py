"""The site's menu. It is drawn once a section, not once a page."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape

CONTENTS = "reader/contents.html"
# Past these sizes a page lists only its surroundings, or the site's size would grow as the square of its pages.
_WHOLE_MENU_PAGES = 250
_NEIGHBOURS = 40


@dataclass(eq=False)
class Item:
    """A page or outside link, with its `url`, or a section, with its `children`."""

    title: str
    url: str = ""
    children: list["Item"] = field(default_factory=list)

    def pages(self) -> Iterator["Item"]:
        if self.url:
            yield self
        for child in self.children:
            yield from child.pages()


def from_folders(pages: Mapping[str, tuple[int, Item]], sections: Mapping[str, str]) -> list[Item]:
    """Pages by path, each with its order. A folder lists its index, its other pages, then its declared sections."""
    top = Item("")
    folders = {"": top}
    declared = {path: place for place, path in enumerate(sections)}
    keys: dict[Item, tuple[int, int, list[str]]] = {}

    def folder(path: str) -> Item:
        if path not in folders:
            parent, _, name = path.rpartition("/")
            words = name.replace("-", " ").replace("_", " ")
            folders[path] = section = Item(sections.get(path) or words[:1].upper() + words[1:])
            keys[section] = (2, declared.get(path, len(declared)), _naturally(section.title))
            folder(parent).children.append(section)
        return folders[path]

    for path, (order, page) in pages.items():
        parent, _, name = path.rpartition("/")
        keys[page] = (name.lower() not in ("index.md", "readme.md"), order, _naturally(page.title))
        folder(parent).children.append(page)
    for section in folders.values():
        section.children.sort(key=keys.__getitem__)
    return top.children


def _naturally(title: str) -> list[str]:
    """Part 2 sorts before Part 10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"([0-9]+)", title.casefold())]


class Menu:
    def __init__(self, items: Sequence[Item]) -> None:
        self._items = items
        self._trails: dict[str, tuple[int, ...]] = {}
        self._map(items, ())
        self._is_small = len(self._trails) <= _WHOLE_MENU_PAGES
        self._drawn: dict[tuple[tuple[int, ...], int], str] = {}

    def _map(self, items: Sequence[Item], above: tuple[int, ...]) -> None:
        for place, item in enumerate(items):
            if item.url:
                self._trails.setdefault(item.url, (*above, place))
            self._map(item.children, (*above, place))

    def around(self, url: str) -> str:
        """The menu as the page at `url` shows it."""
        trail = self._trails.get(url, (0,))
        key = (trail[:-1], trail[-1] // _NEIGHBOURS)
        if key not in self._drawn:
            self._drawn[key] = self._list(self._items, trail, whole=self._is_small)
        return self._drawn[key].replace(address := _href(url), f'{address} aria-current="page"', 1)

    def whole(self) -> str:
        return self._list(self._items, (), whole=True).replace("<details>", "<details open>")

    def _list(self, items: Sequence[Item], trail: tuple[int, ...], *, whole: bool) -> str:
        start = 0 if whole else trail[0] // _NEIGHBOURS * _NEIGHBOURS
        shown = range(len(items)) if whole else range(start, min(start + _NEIGHBOURS, len(items)))
        lines = []
        for place in shown:
            item, is_open = items[place], len(trail) > 1 and place == trail[0]
            if item.children and (is_open or whole):
                inner = self._list(item.children, trail[1:] if is_open else (), whole=whole)
                lines.append(f"<details{' open' * is_open}><summary>{escape(item.title)}</summary>{inner}</details>")
            elif first := next(item.pages(), None):
                lines.append(f"<a {_href(first.url)}>{escape(item.title)}</a>")
        if len(shown) < len(items):
            lines.append(f"<a {_href(CONTENTS)}>All pages…</a>")
        return f"<ul>{''.join(f'<li>{line}</li>' for line in lines)}</ul>"


def _href(url: str) -> str:
    address = url if re.match("[a-z]+:|/", url) else f"rollbook:/{url}"
    return f'href="{escape(address)}"'
