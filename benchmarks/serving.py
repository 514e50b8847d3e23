"""The wait between saving a page and seeing it, while serving."""

import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from random import uniform
from subprocess import Popen
from time import perf_counter, sleep
from urllib.request import urlopen
from uuid import uuid4

from benchmarks import report
from benchmarks.processes import Command, CommandError, running
from benchmarks.workshop import MKDOCS, ROLLBOOK, TARGET_PAGES, Project, Workshop

PATIENCE_SECONDS = 300
STOCK = "stock `mkdocs serve`"
EDITED = "part-0/page-0"


def measure(shop: Workshop) -> None:
    report.heading("Rebuild after one edit")
    for pages in (pages for pages in shop.pages if pages <= TARGET_PAGES):
        project = shop.rollbook(pages)
        with (
            _serving(project, [ROLLBOOK, "serve"], "content") as ours,
            _serving(shop.material(pages), [MKDOCS, "serve"], "docs") as stock,
        ):
            seconds = report.take_turns(shop.runs, {"Rollbook": ours.edit, STOCK: stock.edit})
            project.build()
            ours.check_against(project.site)
        floor = 5 if pages == TARGET_PAGES else None
        report.beside(f"{pages:,} pages, `rollbook serve`", seconds["Rollbook"], STOCK, seconds[STOCK], at_least=floor)


@dataclass(frozen=True)
class _Server:
    process: Popen[bytes]
    url: str
    source: Path
    log: Path

    def edit(self, _run: int) -> float:
        # MkDocs looks for changes twice a second. An author saves at any moment between two looks.
        sleep(uniform(1, 1.5))
        word = uuid4().hex
        start = perf_counter()
        with self.source.open("a", encoding="utf-8") as source:
            source.write(f"\n{word}\n")
        self.wait_for(word)
        return perf_counter() - start

    def wait_for(self, text: str) -> None:
        deadline = perf_counter() + PATIENCE_SECONDS
        while self.process.poll() is None and perf_counter() < deadline:
            with suppress(OSError, HTTPException):
                if text.encode() in self._fetch(f"{EDITED}.html"):
                    return
            sleep(0.02)
        raise CommandError(f"The server never showed {text!r}:\n{self.log.read_text(encoding='utf-8')[-4000:]}")

    def check_against(self, clean: Path) -> None:
        """A fast rebuild counts only if it gives what a clean build gives: every page's body, and the search index."""
        for file in [*clean.glob("part-*/*.html"), *(clean / "assets/rollbook/search").iterdir()]:
            path = file.relative_to(clean).as_posix()
            if _without_shell(self._fetch(path)) != _without_shell(file.read_bytes()):
                raise CommandError(f"After an edit, the served {path} differs from a clean build's.")

    def _fetch(self, path: str) -> bytes:
        with urlopen(self.url + path, timeout=PATIENCE_SECONDS) as response:
            return bytes(response.read())


def _without_shell(content: bytes) -> bytes:
    """Serving adds its own address and a reloading script to the rest of a page."""
    article = re.search(rb"<article.*</article>", content, re.DOTALL)
    return article[0] if article else content


@contextmanager
def _serving(project: Project, command: Command, content: str) -> Iterator[_Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    log = project.folder.with_suffix(".log")
    with running([*command, "--dev-addr", address], project.folder, log) as process:
        server = _Server(process, f"http://{address}/", project.folder / content / f"{EDITED}.md", log)
        server.wait_for("</html>")
        yield server
