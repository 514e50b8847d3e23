"""The runtime that ships behaves as stock Pyodide does, and its engine as CPython's does."""

import filecmp
import json
import os
import subprocess
from pathlib import Path
from typing import Any

from rollbook.source.loader import load
from rollbook_dice.api import Session
from rollbook_dice.shelf import pack

ROOT = Path(__file__).parents[2]
EXERCISE = str(Path(__file__).with_name("exercise.py"))
# Calling these at random would stop the interpreter or ask its host, and no part of them is ever cut.
NOT_EXERCISED = {
    *("_abc", "_ast", "_imp", "_io", "_random", "_signal", "_thread", "_warnings"),
    *("atexit", "builtins", "gc", "marshal", "posix", "sys", "time"),
}


def ask(requests: list[str], *runtime: str) -> list[str]:
    command = ["node", "tests/runtime/run.js", *runtime]
    done = subprocess.run(command, cwd=ROOT, input=json.dumps(requests).encode(), stdout=subprocess.PIPE, check=True)
    replies: list[str] = json.loads(done.stdout)
    return replies


def test_one_seed_gives_the_same_rolls_in_cpython_and_pyodide() -> None:
    project = load(ROOT)
    shards = pack(project.records)
    requests = [json.dumps({"header": project.header | {"shards": len(shards)}})]
    requests += (f"{json.dumps({'shard': number})}\n{packed}" for number, packed in enumerate(shards))
    asked: list[dict[str, Any]] = []
    rules = project.book.under()
    tables = [target for target in project.records if rules.entry(target).keys() & {"rows", "faces"}]
    for seed, target in enumerate([*tables, "4d6kh3", "100d100", "2D6x10", "dé", "fighter-lasting-injry"]):
        for edition in project.header["editions"]:
            house = list(project.header["sets"])[: seed % 3]
            common = {"args": {"target": target}, "edition": edition, "house": house, "seed": seed * 2**40 + 7}
            asked += ({"call": "roll", **common}, {"call": "odds", **common})
    requests += [json.dumps(request, ensure_ascii=False) for request in asked]

    expected = list(map(Session().answer, requests))
    assert ask(requests, "shipped") == expected
    assert sum(reply.startswith('{"value": [') for reply in expected) > len(tables) > 20


def test_pruning_changes_nothing_in_the_modules_that_are_kept() -> None:
    kept = set(ask(["modules"], "shipped", EXERCISE)[0].split())
    assert {"math", "_json", "unicodedata"} <= kept
    requests = ["unicode", "numbers", *sorted(kept - NOT_EXERCISED), "collect"]
    assert ask(requests, "shipped", EXERCISE) == ask(requests, "stock", EXERCISE)


def test_each_waking_draws_its_own_numbers(tmp_path: Path) -> None:
    api = tmp_path / "api.py"
    api.write_text("import random\ndef answer(request): return str(eval(request))")
    first, second = (ask(["random.random()", "random.Random().random()"], "shipped", str(api)) for _ in range(2))
    assert len({*map(float, first), *map(float, second)}) == 4


def test_python_goes_on_after_an_exception_and_keeps_to_its_memory(tmp_path: Path) -> None:
    api = tmp_path / "api.py"
    api.write_text("def answer(request): return str(eval(request))")
    cases = {
        "1 / 0": "raised ZeroDivisionError",
        "1 +": "raised SyntaxError",
        "len(bytearray(2**30))": "raised MemoryError",
        "__import__('sqlite3')": "raised ModuleNotFoundError",
        "len(bytearray(10**8))": "100000000",
        "'é𝄞' * 2": "é𝄞é𝄞",
    }
    assert [reply.partition("(")[0] for reply in ask(list(cases), "shipped", str(api))] == list(cases.values())


def test_a_build_elsewhere_with_no_cache_gives_the_same_runtime(tmp_path: Path) -> None:
    packages = (f"node_modules/{path.name}" for path in (ROOT / "node_modules").iterdir() if path.name != ".cache")
    for name in ("toolchain", "pyscript", "macros/rollbook/web", "macros/rollbook/theme", *packages):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).symlink_to(ROOT / name)
    subprocess.run(["node", "toolchain/build.js"], cwd=tmp_path, env=os.environ | {"TZ": "Asia/Tokyo"}, check=True)
    for name in ("python.bin", "engine.bin"):
        path = f"macros/rollbook/assets/pyodide/{name}"
        assert filecmp.cmp(tmp_path / path, ROOT / path, shallow=False)
