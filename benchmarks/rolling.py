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
    # On a slow connection, saving the site for the second visit would take longer than all the rest.
    visits = ["cold", "second visit"] if device == DESKTOP else ["cold"]

    def contender(folder: Path, path: str, steps: list[Step], saved: str) -> Callable[[int], list[Arrival]]:
        def visit(_turn: int) -> list[Arrival]:
            with visiting(folder, device) as visitor:
                arrivals = [visitor.arrive(path, steps)]
                for _ in visits[1:]:
                    visitor.page.wait_for_selector(saved)
                    visitor.rest()
                    arrivals.append(visitor.arrive(path, steps))
                return arrivals

        return visit

    contenders = {
        "Rollbook": contender(site, LINK, FIRST_ROLL, "text=Ready offline"),
        STOCK: contender(stock, "index.html", [{"on": "output", "look": True}], "output"),
    }
    rounds = report.take_turns(runs, contenders).values()
    for number, visit in enumerate(visits):
        ours, theirs = ([arrivals[number].seconds for arrivals in each] for each in rounds)
        floor = 2 if (visit, device) == ("cold", DESKTOP) else None
        report.beside(f"A link to the first roll, {visit} ({device.name})", ours, STOCK, theirs, at_least=floor)
    ours, theirs = ([arrivals[0].megabytes for arrivals in each] for each in rounds)
    report.beside(f"Download before the first roll ({device.name})", ours, STOCK, theirs, "MB", at_most=5.3)


def _taps(site: Path, device: Device, runs: int) -> None:
    taps = range(runs * TAPS_PER_RUN)
    with visiting(site, device, installs=False) as visitor:
        visitor.arrive(LINK, FIRST_ROLL)
        visitor.rest()
        rolls = [visitor.act(ROLL, f"{VERSION} .rb-result") for _ in taps]

        visitor.page.click("[data-settings]")
        toggles = [visitor.act({"on": ".rb-set input"}, "[data-settings-summary]") for _ in taps]

        visitor.arrive("tools/attack.html", [{"on": ODDS_SHOWN, "look": True}])
        visitor.rest()
        choices: list[Step] = [{"on": ".rb-attack select", "type": weapon} for weapon in WEAPONS]
        odds = [visitor.act(choice, ".rb-attack", ODDS_SHOWN) for choice in choices * runs]

    for label, responses, floor in [("Tap to result", rolls, 50), ("Attack odds", odds, 200)]:
        waits = [response.milliseconds for response in responses]
        report.alone(f"{label}, warm ({device.name})", waits, "ms", at_most=floor if device == DESKTOP else None)
    report.responses(f"A toggle ({device.name})", toggles, at_most=50 if device == DESKTOP else None)
