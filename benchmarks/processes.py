"""Runs commands, and measures their time and memory."""

import os
import signal
import subprocess
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

import psutil

Command = Sequence[str | Path]

SAMPLE_SECONDS = 0.2


class CommandError(Exception):
    """A contender failed, so there is nothing to time."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    """The peak memory of the process and its children together, with what they share counted once."""


def run(command: Command, folder: Path, environment: dict[str, str] | None = None) -> Cost:
    finished = threading.Event()
    peak = 0

    def watch(process: psutil.Process) -> None:
        nonlocal peak
        while not finished.wait(SAMPLE_SECONDS):
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_full_info().pss for member in family))

    start = perf_counter()
    with subprocess.Popen(
        command,
        cwd=folder,
        env=os.environ | (environment or {}),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        threading.Thread(target=watch, args=[psutil.Process(process.pid)], daemon=True).start()
        output, _ = process.communicate()
    seconds = perf_counter() - start
    finished.set()
    if process.returncode:
        raise CommandError(f"{' '.join(map(str, command))} failed in {folder}:\n{output[-4000:]}")
    return Cost(seconds, peak / 1e6)


@contextmanager
def running(command: Command, folder: Path, log: Path) -> Iterator[subprocess.Popen[bytes]]:
    """A server, for as long as the block lasts."""
    with log.open("wb") as output, subprocess.Popen(command, cwd=folder, stdout=output, stderr=output) as process:
        try:
            yield process
        finally:
            # An interrupt lets it remove its temporary folder.
            process.send_signal(signal.SIGINT)
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()
