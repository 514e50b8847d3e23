"""Stands in for the engine's `api`, to show that the pruned runtime behaves as stock Pyodide does.

It calls everything in the C modules that it is given, so a function or table that was wrongly cut shows up.
"""

import gc
import sys
import unicodedata
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

ARGUMENTS: list[Callable[[], Any]] = [
    lambda: 3,
    lambda: 0.5,
    lambda: "é",
    lambda: "i",
    lambda: b"QUJD",
    lambda: [3, 1, 2],
]
PLAIN = (int, float, str, bytes, bool, type(None))


def _outcomes(target: Any, depth: int) -> Iterator[str]:
    for name in dir(target):
        if name.startswith("_") or name in ("name", "lookup", "seed"):
            continue
        member = getattr(target, name, None)
        for count in (0, 1, 2) if callable(member) else ():
            for makers in product(ARGUMENTS, repeat=count):
                try:
                    result = member(*(make() for make in makers))  # type: ignore[misc]
                except Exception as error:
                    yield f"{name}: {type(error).__name__}"
                    continue
                yield f"{name}: {result!r}" if isinstance(result, PLAIN) else f"{name}: a {type(result).__name__}"
                if depth and count == 1 and not isinstance(result, PLAIN):
                    yield from _outcomes(result, depth - 1)


def _unicode() -> Iterator[str]:
    for start in range(0, 0x30000, 0x1000):
        text = "".join(map(chr, range(start, start + 0x1000)))
        forms = [unicodedata.normalize(form, text) for form in ("NFC", "NFKD")]
        properties = [*map(unicodedata.category, text), *map(unicodedata.combining, text)]
        yield str(hash((*forms, text.casefold(), text.title(), *properties)))


def answer(request: str) -> str:
    match request:
        case "modules":
            outcomes: Any = (name for name in sys.builtin_module_names if name in sys.modules)
        case "unicode":
            outcomes = _unicode()
        case "numbers":
            outcomes = map(repr, [7**9000 // 3**7000 % 1009, 0.1 + 0.2, float("1e-320"), 2.5**-3.5, f"{1 / 3:.1%}"])
        case "collect":
            gc.unfreeze()
            outcomes = [str(gc.collect() >= 0)]
        case _:
            outcomes = _outcomes(__import__(request), 1)
    return "\n".join(outcomes)
