"""A folder that a test works in, as an author would at a terminal."""

import io
import json
import re
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

from rollbook.cli import main

SAMPLES = Path(__file__).with_name("samples")


class Answer(NamedTuple):
    code: int
    out: str
    err: str


class Desk:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder

    def write(self, files: dict[str, str] | dict[str, bytes]) -> None:
        for name, content in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)

    def read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def files(self) -> dict[str, bytes]:
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}

    def attempt(self, *arguments: str | Path) -> Answer:
        with chdir(self.folder), redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            code = main([str(argument) for argument in arguments])
        return Answer(code, out.getvalue(), err.getvalue())

    def run(self, *arguments: str | Path) -> Answer:
        answer = self.attempt(*arguments)
        assert answer.code == 0, answer.err
        return answer

    def json(self, *arguments: str) -> Any:
        return json.loads(self.run(*arguments, "--json").out)

    def article(self, page: str) -> str:
        """The built page's own HTML, on one line."""
        html = self.read(f"site/{page}.html")
        return re.sub(r"\s*\n\s*", "", html[html.index("<h1") : html.rindex("</article>")]).replace("&#123;", "{")
