"""The wait from opening a page to the first search hit, and for each keystroke."""

import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from benchmarks import report
from benchmarks.browser import DESKTOP, DEVICES, Arrival, Device, Step, visiting
from benchmarks.corpus import Query
from benchmarks.processes import CommandError, run
from benchmarks.workshop import TARGET_PAGES, Workshop, node_peer

CORPUS_PAGE = "part-0/page-0.html"
REAL_QUERIES = [Query("rapid fire", "rapid-fire"), Query("lasting injury", "injury"), Query("van saar", "van-saar")]

INPUT, HITS = ".rb-search input", ".rb-search-hits"
PAGEFIND_UI = """
<link rel="stylesheet" href="/pagefind/pagefind-ui.css">
<script src="/pagefind/pagefind-ui.js"></script>
<div id="pagefind"></div>
<script>new PagefindUI({element: "#pagefind", debounceTimeoutMs: 0, showSubResults: true})</script>
"""


@dataclass(frozen=True)
class _Engine:
    site: Path
    page: str
    opening: list[Step]
    input: str
    hit: str

    def steps(self, words: str) -> list[Step]:
        return [*self.opening, {"on": self.input, "type": words}, {"on": self.hit, "look": True}]

    def search(self, queries: list[Query], device: Device) -> Callable[[int], Arrival]:
        def first_hit(turn: int) -> Arrival:
            with visiting(self.site, device) as visitor:
                return visitor.arrive(self.page, self.steps(queries[turn % len(queries)].words))

        return first_hit


def measure(shop: Workshop) -> None:
    report.heading("Search")
    ours = _rollbook(shop.real_site().built(), "index.html")
    for device in DEVICES:
        _race("Real site, a name", shop.runs, ours, {"Pagefind": _pagefind(ours)}, REAL_QUERIES, device, {})
        _type("Real site", ours, REAL_QUERIES, device)

    for pages in shop.pages:
        ours = _rollbook(shop.rollbook(pages).built(), CORPUS_PAGE)
        peers = {"Pagefind": _pagefind(ours)}
        if pages <= TARGET_PAGES:
            results = ".md-search-result__link"
            peers["Material"] = _Engine(shop.material(pages).built(), CORPUS_PAGE, [], ".md-search__input", results)
        corpus, random = shop.corpus(pages), Random(shop.seed)
        names, phrases = random.choices(corpus.names, k=shop.runs), random.choices(corpus.phrases, k=shop.runs)
        floors = {"Material": 3} if pages == TARGET_PAGES else {}
        name_floors = floors | ({"Pagefind": 1} if pages > TARGET_PAGES else {})
        for device in DEVICES if pages >= TARGET_PAGES else [DESKTOP]:
            _race(f"{pages:,} pages, a name", shop.runs, ours, peers, names, device, name_floors)
        if pages >= TARGET_PAGES:
            _race(f"{pages:,} pages, words in the text", shop.runs, ours, peers, phrases, DESKTOP, floors)
            _type(f"{pages:,} pages", ours, names, DESKTOP)


def _rollbook(site: Path, page: str) -> _Engine:
    return _Engine(site, page, [{"on": "[data-search]"}], INPUT, f"{HITS} a")


def _pagefind(ours: _Engine) -> _Engine:
    """Pagefind indexes Rollbook's own pages, and its search box takes the place of every script on one of them."""
    site = ours.site.with_name("with-pagefind")
    if not site.exists():
        shutil.copytree(ours.site, site, ignore=shutil.ignore_patterns("r"), copy_function=_link)
        run([node_peer("pagefind"), "--site", site, "--root-selector", "article"], site)
        html = re.sub(r"<script\b.*?</script>", "", (site / ours.page).read_text(encoding="utf-8"), flags=re.DOTALL)
        (site / ours.page).unlink()
        (site / ours.page).write_text(html.replace("<article", PAGEFIND_UI + "<article", 1), encoding="utf-8")
    return _Engine(site, ours.page, [], ".pagefind-ui__search-input", "a.pagefind-ui__result-link")


def _link(source: str, target: str) -> None:
    Path(target).hardlink_to(source)


def _race(
    label: str,
    runs: int,
    ours: _Engine,
    peers: dict[str, _Engine],
    queries: list[Query],
    device: Device,
    floors: dict[str, int],
) -> None:
    engines = {"Rollbook": ours, **peers}
    arrivals = report.take_turns(runs, {name: engine.search(queries, device) for name, engine in engines.items()})
    for turn, arrival in enumerate(arrivals["Rollbook"]):
        query = queries[turn % len(queries)]
        if not re.search(rf"\b{query.page}\b", arrival.link):
            raise CommandError(f"Rollbook's first hit for {query.words!r} is {arrival.link}, not {query.page}.")
    seconds = {name: [arrival.seconds for arrival in found] for name, found in arrivals.items()}
    for peer in peers:
        measure = f"{label}, to the first hit ({device.name})"
        floor = floors.get(peer) if device == DESKTOP else None
        report.beside(measure, seconds["Rollbook"], peer, seconds[peer], at_least=floor)


def _type(label: str, ours: _Engine, queries: list[Query], device: Device) -> None:
    """Types each query a letter at a time, into a dialog that has answered one other query."""
    with visiting(ours.site, device, installs=False) as visitor:
        visitor.arrive(ours.page, ours.steps("b"))
        visitor.rest()
        responses = [
            visitor.act({"on": INPUT, "type": query.words[:length]}, HITS, f"{HITS}[aria-busy=false]")
            for query in queries
            for length in range(1, len(query.words) + 1)
        ]
    report.responses(f"{label}, a keystroke ({device.name})", responses, at_most=50 if device == DESKTOP else None)
