"""The waits at the table: from a link to the first roll, and for a tap, the attack odds and a toggle."""

import shutil
from collections.abc import Callable
from pathlib import Path

from benchmarks import report
from benchmarks.browser import DESKTOP, DEVICES, Arrival, Device, Step, visiting
from benchmarks.workshop import PEER_FILES, REPOSITORY, TABLE, Workshop

STOCK = "stock Pyodide"
TAPS_PER_RUN = 5

LINK = f"r/{TABLE}.html"
VERSION = f"#{TABLE} .rb-version:not([data-unset])"
ROLL: Step = {"on": f"{VERSION} .rb-roll .rb-primary"}
FIRST_ROLL: list[Step] = [ROLL, {"on": f"{VERSION} .rb-outcome", "look": True}]

ODDS_SHOWN = ".rb-attack[aria-busy=false] table"
WEAPONS = ["boltgun", "heavy-bolter", "plasma-gun", "chainsword", "multi-melta"]


def measure(shop: Workshop) -> None:
    report.heading("Rolling, on the real site")
    site, stock = shop.real_site().built(), _stock_pyodide(shop)
    for device in DEVICES:
        _first_rolls(site, stock, device, shop.runs)
        _taps(site, device, shop.runs)


def _stock_pyodide(shop: Workshop) -> Path:
    """The npm package that Rollbook's runtime is cut from, and a page that rolls one die with it."""
    folder = shop.folder / "pyodide"
    shutil.copytree(REPOSITORY / "node_modules" / "pyodide", folder, dirs_exist_ok=True)
    shutil.copy(PEER_FILES / "pyodide.html", folder / "index.html")
    return folder


def _first_rolls(site: Path, stock: Path, device: Device, runs: int) -> None:
    def twice(folder: Path, path: str, steps: list[Step], at_rest: str) -> Callable[[int], list[Arrival]]:
        def visit(_turn: int) -> list[Arrival]:
            with visiting(folder, device) as visitor:
                first = visitor.arrive(path, steps)
                visitor.page.wait_for_selector(at_rest)
                return [first, visitor.arrive(path, steps)]

        return visit

    visits = report.take_turns(
        runs,
        {
            "Rollbook": twice(site, LINK, FIRST_ROLL, "text=Ready offline"),
            STOCK: twice(stock, "index.html", [{"on": "output", "look": True}], "output"),
        },
    )
    ours, theirs = visits["Rollbook"], visits[STOCK]
    for visit, (label, floor) in enumerate([("cold", 2 if device == DESKTOP else None), ("second visit", None)]):
        seconds, stock_seconds = ([pair[visit].seconds for pair in pairs] for pairs in (ours, theirs))
        report.beside(
            f"A link to the first roll, {label} ({device.name})", seconds, STOCK, stock_seconds, at_least=floor
        )
    sent, stock_sent = ([first.megabytes for first, _ in pairs] for pairs in (ours, theirs))
    report.beside(f"Download before the first roll ({device.name})", sent, STOCK, stock_sent, "MB", at_most=5.3)


def _taps(site: Path, device: Device, runs: int) -> None:
    taps = range(runs * TAPS_PER_RUN)
    with visiting(site, device) as visitor:
        visitor.arrive(LINK, FIRST_ROLL)
        visitor.page.wait_for_selector("text=Ready offline")
        rolls = [visitor.act(ROLL, f"{VERSION} .rb-result") for _ in taps]

        visitor.page.click("[data-settings]")
        toggles = [visitor.act({"on": ".rb-set input"}, "[data-settings-summary]") for _ in taps]

        visitor.arrive("tools/attack.html", [{"on": ODDS_SHOWN, "look": True}])
        choices: list[Step] = [{"on": ".rb-attack select", "type": weapon} for weapon in WEAPONS]
        odds = [visitor.act(choice, ".rb-attack", ODDS_SHOWN) for choice in choices * runs]

    for label, responses, floor in [("Tap to result", rolls, 50), ("Attack odds", odds, 200)]:
        waits = [response.milliseconds for response in responses]
        report.alone(f"{label}, warm ({device.name})", waits, "ms", at_most=floor if device == DESKTOP else None)
    report.responses(f"A toggle ({device.name})", toggles, at_most=50 if device == DESKTOP else None)
