"""The git-ignored folder where peers are installed, content is generated and sites are built."""

import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from benchmarks.corpus import Corpus, write_entries, write_file, write_pages
from benchmarks.processes import Command, Cost, run

REPOSITORY = Path(__file__).resolve().parent.parent
PEER_FILES = Path(__file__).with_name("peers").resolve()
WORK = Path(__file__).with_name(".work").resolve()
PEERS = WORK / "peers"

# The commands as a user runs them, from the environment that runs the benchmarks.
ROLLBOOK = Path(sys.executable).with_name("rollbook")
MKDOCS = Path(sys.executable).with_name("mkdocs")

TABLE = "fighter-lasting-injury"
"""The real site's table that is rolled."""

TARGET_PAGES = 400
"""The size for which most floors are set. Larger sites are built once, and by Rollbook alone."""

ROLLBOOK_CONFIG = """\
site_name: Corpus
docs_dir: content
theme: material
plugins: [rollbook]"""


@dataclass(frozen=True)
class Project:
    folder: Path
    command: Command

    @property
    def site(self) -> Path:
        return self.folder / "site"

    def build(self, command: Command | None = None) -> Cost:
        """A cold build: no earlier output, and no cache of any tool's."""
        for leftover in ("site", ".cache", ".docusaurus", "node_modules/.cache"):
            if (self.folder / leftover).exists():
                shutil.rmtree(self.folder / leftover)
        return run(command or self.command, self.folder, {"XDG_CACHE_HOME": str(self.folder / ".cache")})

    def built(self) -> Path:
        if not self.site.exists():
            self.build()
        return self.site


@dataclass
class Workshop:
    """Makes each project when it is first asked for, and keeps it for the rest of the run."""

    runs: int
    pages: list[int]
    entry_counts: list[int]
    seed: int
    _corpora: dict[int, Corpus] = field(default_factory=dict)

    @cached_property
    def folder(self) -> Path:
        # Node looks for packages in the folders above a project.
        folder = PEERS / "run"
        if folder.exists():
            shutil.rmtree(folder)
        folder.mkdir(parents=True)
        return folder

    def runs_at(self, pages: int) -> int:
        return self.runs if pages <= TARGET_PAGES else 1

    def corpus(self, pages: int) -> Corpus:
        if pages not in self._corpora:
            self._corpora[pages] = write_pages(self.folder / f"corpus-{pages}", pages, self.seed)
        return self._corpora[pages]

    def real_site(self) -> Project:
        def fill(folder: Path) -> None:
            shutil.copy(REPOSITORY / "mkdocs.yml", folder)
            for part in ("content", "data"):
                shutil.copytree(REPOSITORY / part, folder / part)

        return self._project("real", fill, [ROLLBOOK, "build"])

    def rollbook(self, pages: int) -> Project:
        def fill(folder: Path) -> None:
            write_file(folder / "mkdocs.yml", ROLLBOOK_CONFIG)
            shutil.copytree(self.corpus(pages).folder, folder / "content")

        return self._project(f"rollbook-{pages}", fill, [ROLLBOOK, "build"])

    def yaml_entries(self, entries: int) -> Project:
        def fill(folder: Path) -> None:
            write_file(folder / "mkdocs.yml", ROLLBOOK_CONFIG)
            write_file(folder / "content" / "index.md", "# Home")
            write_entries(folder / "data", entries, self.seed)

        return self._project(f"entries-{entries}", fill, [ROLLBOOK, "build"])

    def material(self, pages: int) -> Project:
        return self._peer("material", pages, "mkdocs.yml", [MKDOCS, "build"])

    def zensical(self, pages: int) -> Project:
        return self._peer("zensical", pages, "mkdocs.yml", [python_peer("zensical"), "build"])

    def docusaurus(self, pages: int) -> Project:
        command: Command = [node_peer("docusaurus"), "build", "--out-dir", "site"]
        return self._peer("docusaurus", pages, "docusaurus.config.js", command)

    def _peer(self, name: str, pages: int, config: str, command: Command) -> Project:
        def fill(folder: Path) -> None:
            shutil.copy(PEER_FILES / config, folder)
            shutil.copytree(self.corpus(pages).folder, folder / "docs")

        return self._project(f"{name}-{pages}", fill, command)

    def _project(self, name: str, fill: Callable[[Path], None], command: Command) -> Project:
        folder = self.folder / name
        if not folder.exists():
            folder.mkdir()
            fill(folder)
        return Project(folder, command)


def node_peer(command: str) -> Path:
    _install("package.json", ["npm", "install", "--no-audit", "--no-fund", "--no-package-lock"])
    return PEERS / "node_modules" / ".bin" / command


def python_peer(command: str) -> Path:
    programs = PEERS / "venv" / "bin"
    _install(
        "requirements.txt",
        [sys.executable, "-m", "venv", "venv"],
        [programs / "pip", "install", "--requirement", "requirements.txt"],
    )
    return programs / command


def _install(manifest: str, *commands: Command) -> None:
    wanted = (PEER_FILES / manifest).read_bytes()
    receipt = PEERS / f"{manifest}.installed"
    if receipt.exists() and receipt.read_bytes() == wanted:
        return
    print(f"Installing the peers in {manifest}…", file=sys.stderr)
    PEERS.mkdir(parents=True, exist_ok=True)
    (PEERS / manifest).write_bytes(wanted)
    for command in commands:
        run(command, PEERS)
    receipt.write_bytes(wanted)
