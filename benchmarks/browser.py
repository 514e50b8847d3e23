"""Visits a hosted site in a fresh Chromium, at full speed or as a slow phone would."""

import json
import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

import psutil
from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.host import FOUR_G, Connection, Host, hosting

Step = dict[str, str | bool]
"""See visitor.js."""

PATIENCE_MS = 180_000
RUNNING_SECONDS = 0.003


@dataclass(frozen=True)
class Device:
    name: str
    slowdown: int
    connection: Connection | None


DESKTOP = Device("desktop", 1, None)
PHONE = Device("slow phone, 4G", 4, FOUR_G)
DEVICES = [DESKTOP, PHONE]


@dataclass(frozen=True)
class Arrival:
    seconds: float
    megabytes: float
    """What the host sent meanwhile."""
    link: str
    """Where the last step's element leads."""


@dataclass(frozen=True)
class Response:
    milliseconds: float
    layout_shift: float


class Visitor:
    def __init__(self, context: BrowserContext, host: Host) -> None:
        self._context = context
        self._host = host
        self.page: Page = context.pages[0]

    def arrive(self, path: str, steps: list[Step]) -> Arrival:
        """Opens `path` in a new tab and takes the steps. The time includes any redirect."""
        earlier, self.page = self.page, self._context.new_page()
        earlier.close()
        self.page.add_init_script(
            Path(__file__).with_name("visitor.js").read_text(encoding="utf-8")
            + f"""
            sessionStorage.asked ??= performance.timeOrigin;
            visitor.arrive({json.dumps(steps)}).then(([time, link]) => {{
              window.arrival = [performance.timeOrigin + time - sessionStorage.asked, link];
            }});"""
        )
        sent = self._host.sent
        self.page.goto(self._host.url + path, wait_until="commit")
        milliseconds, link = self.page.wait_for_function("window.arrival").json_value()
        return Arrival(milliseconds / 1000, (self._host.sent - sent) / 1e6, link)

    def rest(self) -> None:
        """Waits until the page's own start, such as Python's, is over: no download, and an idle processor."""
        browser = psutil.Process().children(recursive=True)

        def work() -> tuple[int, float]:
            return self._host.sent, sum(one.cpu_times().user for one in browser if one.is_running())

        for _ in range(PATIENCE_MS // 500):
            sent, seconds = work()
            sleep(0.5)
            sent_now, seconds_now = work()
            if sent_now == sent and seconds_now - seconds < 0.03:
                return

    def act(self, step: Step, changes: str, settled: str = "html") -> Response:
        done = self.page.wait_for_function("given => visitor.act(...given)", arg=[step, changes, settled])
        return Response(*done.json_value())


@contextmanager
def visiting(site: Path, device: Device, *, installs: bool = True) -> Iterator[Visitor]:
    """A browser with an empty profile on disk, so that its caches work as a reader's do.

    Unless it `installs`, the site is not saved for offline use, a download that a reader sits through only once.
    """
    with ExitStack() as stack:
        host = stack.enter_context(hosting(site, device.connection))
        profile = stack.enter_context(TemporaryDirectory())
        context = stack.enter_context(sync_playwright()).chromium.launch_persistent_context(
            profile,
            executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")),
            viewport={"width": 1280, "height": 800},
            service_workers="allow" if installs else "block",
        )
        stack.callback(context.close)
        context.set_default_timeout(PATIENCE_MS)
        # The browser's own start is no part of any wait.
        sleep(0.5)
        if device.slowdown > 1:
            stack.enter_context(_slowed(_process_group(profile), device.slowdown))
        yield Visitor(context, host)


def _process_group(profile: str) -> int:
    """Playwright starts the browser as the leader of a process group of its own."""
    [group] = [
        child.pid
        for child in psutil.Process().children(recursive=True)
        if os.getpgid(child.pid) == child.pid and f"--user-data-dir={profile}" in " ".join(child.cmdline())
    ]
    return group


@contextmanager
def _slowed(group: int, slowdown: int) -> Iterator[None]:
    """Pauses the whole browser for most of the time.

    Chromium's own CPU throttle leaves workers at full speed, and Pyodide, Material and Pagefind all run in one.
    """
    finished = threading.Event()

    def stutter() -> None:
        while not finished.wait(RUNNING_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            sleep(RUNNING_SECONDS * (slowdown - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
