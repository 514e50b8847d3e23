"""One build of a site. The plugin hands its drafts to MkDocs, and brings each page's HTML back here."""

from collections.abc import Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from rollbook.faults import Fault, Faults, Place
from rollbook.site import finishing, markup, permalinks, scripts
from rollbook.site.composer import Composer, Draft, Slot
from rollbook.site.documents import Document, entry_documents, page_documents
from rollbook.site.finishing import FinishedPage
from rollbook.site.macros import Library
from rollbook.site.menu import CONTENTS
from rollbook.site.sandbox import BUDGET
from rollbook.site.search import Indexer
from rollbook.source import published
from rollbook.source.checker import check
from rollbook.source.loader import load
from rollbook.source.memory import Memory
from rollbook_dice.names import owner

_CONTENTS_PAGE = CONTENTS.replace(".html", ".md")
_MENU_MARK = "<!--rollbook-menu-->"
_OWN_PAGES = {_CONTENTS_PAGE: ("All pages", _MENU_MARK), "reader/pinned.md": ("Pinned rules", "{{ widget('pinned') }}")}


class Identity(NamedTuple):
    """What mkdocs.yml says of the site. `public` is its address, ending in a slash, or empty."""

    name: str
    public: str
    language: str
    serving: bool


class Site:
    """Making one raises every fault in the project's data, pages and macros."""

    def __init__(self, root: Path, identity: Identity, memory: Memory) -> None:
        self.root = root
        self.identity = identity
        self.project = project = load(root)
        self._referrers = check(project, memory)
        self._memory = memory
        self._library = Library(project, memory)
        composer = Composer(self._library)
        self.drafts: dict[str, Draft] = composer.compose()
        self.listed = set(self.drafts)
        """The pages that belong in the menu."""
        own = dict(_OWN_PAGES)
        if not any(key.lower() in ("index.md", "readme.md") for key in self.drafts):
            own["index.md"] = (identity.name, _MENU_MARK)
        for key, (title, source) in own.items():
            self.drafts.setdefault(key, composer.own_page(key, title, source))
        self._homes = composer.homes
        self._addresses: Mapping[str, str] = {}
        self._prose: list[Document] = []
        self._raise_faults()

    def _raise_faults(self) -> None:
        if self.project.faults:
            self._memory.forget()
            raise Faults(self.project.faults)

    def locate(self, addresses: Mapping[str, str]) -> None:
        """Take each built page's address from the site's root, then draw and check the entries."""
        self._addresses = addresses
        for target, key in self._homes.items():
            if key not in addresses:
                self.project.faults.append(Fault(f"this page is left out of the site, but holds {target}", Place(key)))
        self._raise_faults()
        for draft in self.drafts.values():
            for slot in draft.pieces:
                if isinstance(slot, Slot):
                    self._entry_html(slot)
        self.project.faults += published.lost_links(self.root, self.subjects)
        self._raise_faults()

    def address_of(self, target: str) -> str:
        key = self._homes.get(owner(target))
        return f"{self._addresses[key]}#{target}" if key else f"r/{target}.html"

    def finish(self, key: str, html: str, title: str, menu: str) -> FinishedPage:
        """A page's converted Markdown, made whole."""
        draft = self.drafts.get(key, Draft())
        address, is_data = self._addresses[key], key in self.project.data_pages
        slots = [slot for slot in draft.pieces if isinstance(slot, Slot)]
        at_home = frozenset(slot.id for slot in slots if self._homes.get(slot.id) == key)

        def work() -> tuple[FinishedPage, list[Document]]:
            text = finishing.yielding_ids(html, at_home)
            prose = page_documents(draft.fill(text, lambda _slot: "") if is_data else text, address, title)
            unplaced = set(at_home)

            def draw(slot: Slot) -> str:
                if slot.id not in unplaced:
                    return self._entry_html(slot)
                unplaced.remove(slot.id)
                return finishing.with_ids(self._entry_html(slot))

            text = finishing.with_dice_buttons(text, self._library.default_rules())
            return finishing.surveyed(draft.fill(text, draw)), prose

        given = (html, title, address, is_data, draft.pieces, at_home, [self._referrers.get(s.id) for s in slots])
        page, prose = self._memory.recall(("page", key), work, given)
        if key not in _OWN_PAGES:
            self._prose += prose
        return page._replace(html=page.html.replace(_MENU_MARK, f'<div class="rb-menu">{menu}</div>'))

    def _entry_html(self, slot: Slot) -> str:
        def work() -> str:
            BUDGET.renew()
            draw = self._library.guarded(self._library.macros["card"])
            return str(draw(slot.id, slot.level, slot.bare, self._referrers_of(slot.id))).strip()

        return self._memory.recall(("entry", slot), work, self._referrers.get(slot.id))

    def _referrers_of(self, target: str) -> dict[str, list[str]]:
        """By kind, in the order of their names."""
        rules = self._library.default_rules()
        found: dict[str, list[str]] = {}
        for entry in sorted(map(rules.entry, self._referrers.get(target, ())), key=lambda entry: entry["name"]):
            found.setdefault(entry["kind"], []).append(entry["id"])
        return {kind: found[kind] for kind in self.project.kinds if kind in found}

    @cached_property
    def _entry_documents(self) -> list[Document]:
        def documents(target: str, page: str) -> list[Document]:
            return entry_documents(self._library.variants(target), page, self.project.header)

        pages = ((target, self._addresses[key]) for target, key in self._homes.items())
        return [each for at in pages for each in self._memory.recall(("documents", *at), partial(documents, *at))]

    @cached_property
    def subjects(self) -> dict[str, list[Document]]:
        """Every id that has a permanent link."""
        return permalinks.subjects(self.project, self._entry_documents)

    def files(self, indexer: Indexer) -> dict[str, bytes]:
        """Everything besides the pages. Call it once they are all finished."""
        identity, header = self.identity, self.project.header
        settings = {key: header[key] for key in ("editions", "edition", "sets", "rules", "house")}
        files = scripts.asset_files(settings | identity._asdict() | {"dice": scripts.tray_dice(self.project)})
        files |= self._memory.recall_whole("rules", lambda: dict(scripts.engine_scripts(self.project)))
        homes = {target: self._addresses[key] for target, key in self._homes.items()}
        files |= [scripts.homes_script(homes, header["former"]), *self._fragment_scripts()]
        for target, documents in self.subjects.items():
            given = (target, documents, identity.name, identity.public, identity.language)
            page = partial(permalinks.permalink_page, *given)
            files[f"r/{target}.html"] = self._memory.recall(("permalink", target), page, given)
        return files | indexer.files([*self._entry_documents, *self._prose])

    def _fragment_scripts(self) -> list[tuple[str, bytes]]:
        """Each page's entries again, for previews and pins on other pages. Their addresses start from the root."""
        fragments = []
        for key, address in self._addresses.items():
            slots = [slot for slot in self.drafts.get(key, Draft()).pieces if isinstance(slot, Slot)]
            entries = {
                slot.id: markup.resolve(self._entry_html(slot), "rollbook:/", self.address_of)
                for slot in reversed(slots)
                if self._homes.get(slot.id) == key
            }
            if entries:
                fragments.append(scripts.data_script(f"entries/{unquote(address).removesuffix('.html')}", entries))
        return fragments
