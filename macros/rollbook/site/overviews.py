"""What the list, comparison and gaps macros need worked out."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from rollbook.site.catalogue import Catalogue, catalogue_of
from rollbook.site.comparisons import Comparison, HouseComparison, across_editions, across_sets
from rollbook.site.gaps import Gaps, gaps_in
from rollbook.site.variants import Variant
from rollbook.source.project import DEFAULT_ORDER, Project
from rollbook_dice.rulebook import dig

OTHER_SECTION = "Other"


class Entries(Protocol):
    """The part of the macros' `Library` that these functions use."""

    project: Project

    def ids(self, kind: str | None = None) -> list[str]: ...

    def variants(self, target: str) -> list[Variant]: ...


def listing(
    entries: Entries,
    kinds: str | Sequence[str],
    columns: Mapping[str, str],
    stats: str | Sequence[str],
    filters: str | Sequence[str],
    having: str,
) -> Catalogue:
    wanted = _several(kinds)
    targets = dict.fromkeys(target for kind in wanted for target in entries.ids(kind))
    variants = [
        variant
        for target in targets
        for variant in entries.variants(target)
        if variant.entry["kind"] in wanted
        and (not having or variant.entry.get(having) or dig(variant.entry.get("values"), having))
    ]
    return catalogue_of(entries.project, variants, columns, _several(stats), _several(filters))


def house_differences(entries: Entries, sets: str | Sequence[str]) -> list[HouseComparison]:
    return across_sets(entries.project, _several(sets))


def edition_differences(entries: Entries) -> dict[str, list[Comparison]]:
    """By section."""
    project = entries.project
    found = {
        title: across_editions(project, (target for key in keys for target in project.data_pages[key].ids))
        for title, keys in _pages_by_section(project).items()
    }
    return {title: comparisons for title, comparisons in found.items() if comparisons}


def edition_counts(entries: Entries) -> dict[str, dict[str, int]]:
    """By section, how many entries have a body for each edition."""
    project = entries.project
    counts = {}
    for title, keys in _pages_by_section(project).items():
        records = (project.records[target] for key in keys for target in project.data_pages[key].ids)
        tally = Counter(edition for record in records for body in record["bodies"] for edition in body["editions"])
        counts[title] = {edition: tally[edition] for edition in project.header["editions"]}
    return counts


def known_gaps(entries: Entries) -> dict[str, Gaps]:
    """By section."""
    found = {title: gaps_in(entries.project, keys) for title, keys in _pages_by_section(entries.project).items()}
    return {title: gaps for title, gaps in found.items() if any(gaps)}


def _several(names: str | Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _pages_by_section(project: Project) -> dict[str, list[str]]:
    """Data pages under their section's title, in the order of the menu."""
    pages: dict[str, list[str]] = {title: [] for title in project.sections.values()}
    for key in sorted(project.data_pages, key=lambda key: project.data_pages[key].order or DEFAULT_ORDER):
        folder = key.partition("/")[0] if "/" in key else ""
        title = project.sections.get(folder) or folder.replace("-", " ").capitalize() or OTHER_SECTION
        pages.setdefault(title, []).append(key)
    return {title: keys for title, keys in pages.items() if keys}


FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (listing, house_differences, edition_differences, edition_counts, known_gaps)
}
"""Each takes the `Library` first, and is a function of that name in macros and pages."""
