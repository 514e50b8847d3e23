"""The waits at the command line: `roll`, `odds`, `check` and `import`."""

import shutil
import sys
from pathlib import Path

from benchmarks import report
from benchmarks.processes import run
from benchmarks.workshop import ROLLBOOK, TABLE, Workshop


def measure(shop: Workshop) -> None:
    report.heading("Commands")
    real = shop.real_site().folder
    cache = {"XDG_CACHE_HOME": str(shop.folder / "command-cache")}

    def repeat(runs: int, folder: Path, command: str) -> list[float]:
        return [run([ROLLBOOK, command, TABLE], folder, cache).seconds for _ in range(runs)]

    for label, folder in [("real data", real), ("packaged data", shop.folder)]:
        report.alone(f"`rollbook roll`, {label}, with an empty cache", repeat(1, folder, "roll"))
        report.alone(f"`rollbook roll`, {label}", repeat(shop.runs, folder, "roll"), at_most=0.3)
    report.alone("`rollbook odds`, real data", repeat(shop.runs, real, "odds"))
    report.alone(
        "Starting Python, for scale", [run([sys.executable, "-c", ""], real).seconds for _ in range(shop.runs)]
    )

    def check(label: str, folder: Path) -> list[float]:
        seconds = [
            run([ROLLBOOK, "check"], folder, {"XDG_CACHE_HOME": str(folder / ".cache" / f"check-{turn}")}).seconds
            for turn in range(shop.runs)
        ]
        report.alone(f"`rollbook check`, {label}", seconds)
        return seconds

    check("real site", real)
    checks = {size: check(f"{size:,} entries", shop.yaml_entries(size).folder) for size in shop.entry_counts}
    report.growth("`rollbook check`", "entries", checks)

    imports = {pages: [_import(shop, pages) for _ in range(shop.runs_at(pages))] for pages in shop.pages}
    for pages, seconds in imports.items():
        report.alone(f"`rollbook import`, {pages:,} pages", seconds)
    report.growth("`rollbook import`", "pages", imports)


def _import(shop: Workshop, pages: int) -> float:
    project = shop.folder / "imported"
    run([ROLLBOOK, "new", project], shop.folder)
    seconds = run([ROLLBOOK, "import", shop.corpus(pages).folder], project).seconds
    shutil.rmtree(project)
    return seconds
