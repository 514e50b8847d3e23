"""Fixtures: scratch projects, the real site, a static server and Chromium."""

import io
import json
import os
import re
import threading
from collections.abc import Mapping
from contextlib import ExitStack, chdir, contextmanager, redirect_stderr, redirect_stdout
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from textwrap import dedent
from typing import Any, NamedTuple, Self

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from rollbook.cli import main
from rollbook.source.loader import load
from run import installed_chromium

REPOSITORY = Path(__file__).parents[1]
SETTINGS = "site_name: Scratch\ndocs_dir: content\ntheme: material\nplugins: [rollbook]\n"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
expect.set_options(timeout=20_000)


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


class Scratch:
    """A temporary folder that a test works in, as an author would at a terminal."""

    def __init__(self, root: Path) -> None:
        root.mkdir(parents=True, exist_ok=True)
        self.root = root
        self.site = root / "site"

    def write(self, files: Mapping[str, str | bytes]) -> Self:
        """A text that opens with a line break is a block in the test's source, and loses its margin."""
        for name, content in files.items():
            if isinstance(content, str):
                content = (dedent(content)[1:] if content.startswith("\n") else content).encode()
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(content)
        return self

    def read(self, name: str) -> str:
        return (self.root / name).read_text(encoding="utf-8")

    def files(self) -> dict[str, bytes]:
        paths = (path for path in self.root.rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths}

    def run(self, *arguments: str | Path) -> Outcome:
        with chdir(self.root), redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            code = main([str(argument) for argument in arguments])
        return Outcome(code, out.getvalue(), err.getvalue())

    def succeed(self, *arguments: str | Path) -> Outcome:
        outcome = self.run(*arguments)
        assert outcome.code == 0, outcome.err
        return outcome

    def json(self, *arguments: str) -> Any:
        return json.loads(self.succeed(*arguments, "--json").out)

    def build(self, *arguments: str | Path) -> Path:
        self.succeed("build", "--strict", *arguments)
        return self.site

    def article(self, page: str) -> str:
        """The built page's own HTML, on one line."""
        html = self.read(f"site/{page}.html")
        return re.sub(r"\s*\n\s*", "", html[html.index("<h1") : html.rindex("</article>")]).replace("&#123;", "{")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def scratch(tmp_path):
    """An empty project."""
    (tmp_path / "my régles" / "content").mkdir(parents=True)
    return Scratch(tmp_path / "my régles").write({"mkdocs.yml": SETTINGS})


@pytest.fixture(scope="session")
def real_book():
    return load(REPOSITORY).book


@pytest.fixture(scope="session")
def real_site(tmp_path_factory):
    """Built once for the whole run, however many workers share it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "hosted" / "club site"
    with FileLock(folder.parent.with_suffix(".lock")), chdir(REPOSITORY):
        if not folder.exists():
            assert main(["build", "--strict", "--site-dir", str(folder)]) == 0
    return folder


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    def handle_error(self, *_):
        """A page that is left drops its connections, which is no fault."""


@contextmanager
def _serving(folder):
    """Serves the folder above, so that the site stands under a sub-path."""
    with _Server(("127.0.0.1", 0), partial(_QuietHandler, directory=str(folder.parent))) as server:
        thread = threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02})
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.as_uri().rpartition('/')[2]}/"
        finally:
            server.shutdown()
            thread.join()


@pytest.fixture
def serve():
    """`serve(folder)` gives the address of a built site over HTTP."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(_serving(folder))


@pytest.fixture(params=["file", "http"])
def real_address(request, real_site, serve):
    return serve(real_site) if request.param == "http" else f"{real_site.as_uri()}/"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=installed_chromium(), args=["--disable-gpu"])
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """`visit(address, phone=False, ...)` opens a page in a fresh profile. A path is opened from file://, offline.

    The test fails on anything in the console that it has not taken out of `page.complaints`, and on a request to
    another host.
    """
    contexts, complaints = [], []

    def open_page(address, *, phone=False, before=None, **options):
        url = address.as_uri() if isinstance(address, Path) else address
        home = "file:" if url.startswith("file:") else "/".join(url.split("/")[:3]) + "/"
        defaults = {"service_workers": "block", "offline": home == "file:", "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | (PHONE if phone else {}) | options)
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("console", lambda line: "blocked by Playwright" in line.text or complaints.append(line.text))
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        context.on("request", lambda r: r.url.startswith((home, "data:", "blob:")) or complaints.append(r.url))
        if before:
            context.add_init_script(before)
        page = context.new_page()
        page.complaints = complaints
        page.goto(url)
        return page

    yield open_page
    heard = list(complaints)
    for context in contexts:
        context.close()
    assert heard == []
