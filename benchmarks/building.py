"""Cold builds, and how their time grows with the site."""

from collections.abc import Callable

from benchmarks import report
from benchmarks.processes import Cost
from benchmarks.workshop import MKDOCS, TARGET_PAGES, Project, Workshop

COMMAND, PLUGIN = "rollbook build", "mkdocs build"


def measure(shop: Workshop) -> None:
    report.heading("Cold build")
    _compare("Real site", shop.runs, shop.real_site(), {})

    seconds = {}
    for pages in shop.pages:
        peers = {}
        if pages <= TARGET_PAGES:
            peers = {
                "Docusaurus": shop.docusaurus(pages),
                "Zensical": shop.zensical(pages),
                "Material": shop.material(pages),
            }
        floors = pages == TARGET_PAGES
        seconds[pages] = _compare(f"{pages:,} pages", shop.runs_at(pages), shop.rollbook(pages), peers, floors=floors)
    report.growth(f"`{COMMAND}`", "pages", seconds)

    seconds = {
        size: _compare(f"{size:,} entries", shop.runs, shop.yaml_entries(size), {}) for size in shop.entry_counts
    }
    report.growth(f"`{COMMAND}`", "entries", seconds)


def _compare(label: str, runs: int, ours: Project, peers: dict[str, Project], *, floors: bool = False) -> list[float]:
    contenders = {COMMAND: _builder(ours), **{name: _builder(project) for name, project in peers.items()}}
    contenders[PLUGIN] = lambda _: ours.build([MKDOCS, "build"])
    costs = report.take_turns(runs, contenders)
    seconds = {name: [cost.seconds for cost in samples] for name, samples in costs.items()}
    memory = {name: [cost.megabytes for cost in samples] for name, samples in costs.items()}

    for way in (COMMAND, PLUGIN):
        if not peers:
            report.alone(f"{label}, `{way}`", seconds[way])
        for peer in peers:
            floor = 2 if floors and peer == "Docusaurus" else None
            report.beside(f"{label}, `{way}`", seconds[way], peer, seconds[peer], at_least=floor)
    if not peers:
        report.alone(f"{label}, peak memory", memory[COMMAND], "MB")
    for peer in peers:
        floor = 5 if floors and peer == "Docusaurus" else None
        report.beside(f"{label}, peak memory", memory[COMMAND], peer, memory[peer], "MB", at_least=floor)
    return seconds[COMMAND]


def _builder(project: Project) -> Callable[[int], Cost]:
    return lambda _: project.build()
