"""Gathers what a project declares once: editions, house-rule sets, books, kinds, sections and site settings."""

from collections.abc import Collection

from rollbook.source.parser import ParsedData
from rollbook.source.project import Origin, Project
from rollbook_dice.names import hint
from rollbook_dice.overlays import Body

_BUILT_IN_KINDS = {
    "rule": {"name": "Rule", "plural": "Rules"},
    "table": {"name": "Table", "plural": "Tables"},
    "die": {"name": "Die", "plural": "Dice"},
    "procedure": {"name": "Procedure", "plural": "Procedures"},
    "house-rule": {"name": "House rule", "plural": "House rules"},
}
_ONLY_EDITION = {"standard": {"name": "Standard"}}


def declare(project: Project, layers: list[list[ParsedData]]) -> None:
    """Within a layer, declaring one thing in two ways is a fault. A project may redeclare what its game has."""
    found: dict[str, Body] = {key: {} for key in ("site", "editions", "sets", "books", "kinds", "sections")}
    for layer in layers:
        firsts: dict[tuple[str, str], Origin] = {}
        for parsed in layer:
            for topic, declared in found.items():
                for key, value in parsed.written.get(topic, {}).items():
                    here = Origin(parsed.document, (topic, key))
                    if (topic, key) in firsts and declared[key] != value:
                        message = f'"{key}" is declared differently at {firsts[topic, key].place}; keep one'
                        project.faults.append(here.fault(message))
                    firsts[topic, key] = here
                    declared[key] = value
    editions = found["editions"] or _ONLY_EDITION
    project.site, project.books, project.sections = found["site"], found["books"], found["sections"]
    project.kinds = {
        key: {"plural": f"{kind['name']}s", **kind} for key, kind in (_BUILT_IN_KINDS | found["kinds"]).items()
    }
    default = project.site.get("edition")
    project.header = {
        "editions": {key: {"short": edition["name"], **edition} for key, edition in editions.items()},
        "sets": found["sets"],
        "edition": default if default in editions else list(editions)[-1],
    }


def known(project: Project, names: list[str], declared: Collection[str], what: str, origin: Origin) -> list[str]:
    """The `names` that are declared. Each of the others is a fault."""
    for name in names:
        if name not in declared:
            advice = (
                hint(name, declared) or f"; declare it, or use one of: {', '.join(list(declared)[:20]) or '(none)'}"
            )
            project.faults.append(origin.fault(f'unknown {what} "{name}"{advice}'))
    return [name for name in names if name in declared]
