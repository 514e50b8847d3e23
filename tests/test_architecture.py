"""Imports run one way: engine, then source, then site, then the plugin and commands."""

import ast
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[1]
BASE = {"rollbook_dice", "rollbook.faults", "rollbook.limits"}
MAY_IMPORT = {
    "rollbook_dice": {"rollbook_dice"},
    "rollbook.source": {*BASE, "rollbook.source"},
    "rollbook.site": {*BASE, "rollbook.source", "rollbook.site"},
    "rollbook.starting": {*BASE, "rollbook.source", "rollbook.starting"},
    "rollbook.importing": {*BASE, "rollbook.source", "rollbook.starting", "rollbook.importing"},
}


def _imports():
    found = {}
    for root in ("macros", "pyscript"):
        for path in (REPOSITORY / root).rglob("*.py"):
            nodes = list(ast.walk(ast.parse(path.read_bytes())))
            names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
            names |= {f"{n.module}.{alias.name}" for n in nodes if isinstance(n, ast.ImportFrom) for alias in n.names}
            found[".".join(path.relative_to(REPOSITORY / root).with_suffix("").parts)] = names
    return found


IMPORTS = _imports()


def within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    names = {name for module, names in IMPORTS.items() if within(module, [layer]) for name in names}
    assert names
    assert {name for name in names if name.startswith("rollbook") and not within(name, MAY_IMPORT[layer])} == set()


def test_the_engine_needs_only_the_standard_library():
    names = {name for module, names in IMPORTS.items() if within(module, ["rollbook_dice"]) for name in names}
    assert {name.partition(".")[0] for name in names} - sys.stdlib_module_names == {"rollbook_dice"}


def test_one_module_imports_mkdocs():
    users = {module for module, names in IMPORTS.items() if any(within(name, ["mkdocs"]) for name in names)}
    assert users == {"rollbook.plugin"}


def test_no_modules_import_each_other():
    graph = {
        module: {m for m in IMPORTS if any(within(name, [m]) for name in names)} for module, names in IMPORTS.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) == len(IMPORTS)
