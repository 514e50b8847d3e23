"""Shares work among processor cores where that is safe and pays."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

Job = TypeVar("Job")
T = TypeVar("T")

_inherited: list[Callable[[Any], Any]] = []


def _run(job: object) -> Any:
    return _inherited[-1](job)


@contextmanager
def meanwhile(work: Callable[[Job], T], jobs: Sequence[Job], *, per_process: int) -> Iterator[dict[Job, T]]:
    """Do `jobs` while the `with` block runs. The results fill in as it ends, and stay empty where there are no workers.

    It takes `per_process` jobs to pay for a worker. Workers are forked, so that they inherit the build instead of
    loading it again. That is safe only on Linux, and only before any thread has started.
    """
    results: dict[Job, T] = {}
    workers = min(os.cpu_count() or 1, 8, len(jobs) // per_process)
    if workers < 2 or sys.platform != "linux" or threading.active_count() > 1:
        yield results
        return
    _inherited.append(work)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"))
    try:
        pending = pool.map(_run, jobs, chunksize=max(1, per_process // 6))
        yield results
        results |= zip(jobs, pending, strict=True)
    finally:
        pool.shutdown(cancel_futures=True)
        _inherited.pop()
