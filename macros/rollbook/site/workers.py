"""Shares work among processor cores where that is safe and pays."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

_WORTH_A_PROCESS = 12
_inherited: list[Callable[[Any], Any]] = []


def _run(job: str) -> Any:
    return _inherited[-1](job)


@contextmanager
def meanwhile(work: Callable[[str], T], jobs: Sequence[str]) -> Iterator[dict[str, T]]:
    """Do `jobs` while the `with` block runs. The results fill in as it ends, and stay empty where there are no workers.

    Workers are forked, so that they inherit the build instead of loading it again. That is safe only on Linux, and
    only before any thread has started.
    """
    results: dict[str, T] = {}
    workers = min(os.cpu_count() or 1, 8, len(jobs) // _WORTH_A_PROCESS)
    if workers < 2 or sys.platform != "linux" or threading.active_count() > 1:
        yield results
        return
    _inherited.append(work)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"))
    try:
        pending = pool.map(_run, jobs, chunksize=_WORTH_A_PROCESS // 2)
        yield results
        results |= zip(jobs, pending, strict=True)
    finally:
        pool.shutdown(cancel_futures=True)
        _inherited.pop()
