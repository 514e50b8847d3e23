"""Runs the examples in docs/.

A block with a `title` is saved under that name, and a `console` block is typed, its answers checked.
"""

import re
import shlex
from pathlib import Path

from desk import Desk

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r'^(`{3,})(\w+)(?: title="(.+?)")?\n(.*?)^\1$', re.MULTILINE | re.DOTALL)


def blocks(page: str) -> list[tuple[str, str, str]]:
    """Each block's language, title and text."""
    return [found[1:] for found in BLOCK.findall((DOCS / page).read_text(encoding="utf-8"))]


def type_in(desk: Desk, console: str) -> Desk:
    for exchange in re.split(r"^\$ ", console, flags=re.MULTILINE)[1:]:
        command, *expected = exchange.splitlines()
        program, *arguments = shlex.split(command, comments=True)
        if program == "cd":
            desk = Desk((desk.folder / arguments[0]).resolve())
            continue
        assert program == "rollbook"
        answer = desk.run(*arguments)
        assert "warning" not in answer.err
        assert all(line in answer.out for line in expected), answer.out
    return desk


def follow(desk: Desk, page: str) -> Desk:
    for language, title, text in blocks(page):
        if title:
            desk.write({title: text})
        elif language == "console":
            desk = type_in(desk, text)
    return desk


def test_the_manual_leads_from_nothing_to_two_zips(tmp_path: Path) -> None:
    follow(Desk(tmp_path), "manual.md")
    assert sorted(path.name for path in tmp_path.glob("*/*.zip")) == ["my-game.zip", "our-club.zip"]


def test_importing(tmp_path: Path) -> None:
    desk = Desk(tmp_path)
    desk.run("new", ".")
    follow(desk, "importing.md").run("build", "--strict")
    assert "Thrown out" in desk.article("tavern")


def test_the_data_format(tmp_path: Path) -> None:
    """Its examples are parts of one project. A bare list is of entries."""
    examples = [text for language, _, text in blocks("data-format.md") if language == "yaml"]
    desk = Desk(tmp_path)
    desk.write(
        {"mkdocs.yml": "site_name: A\ndocs_dir: content\ntheme: material\nplugins: [rollbook]", "content/a.md": ""}
    )
    desk.write({f"data/{n}.yaml": "entries:\n" * text.startswith("-") + text for n, text in enumerate(examples)})
    desk.run("check")
    assert desk.json("roll", "weather", "--dice", "4", "--house", "")["text"] == 'Sight is limited to 12".'
    assert desk.json("roll", "weather", "--dice", "4")["text"] == 'Sight is limited to 6".'
    assert len(desk.json("odds", "4dF")["outcomes"]) == 9


def test_macros(tmp_path: Path) -> None:
    desk = Desk(tmp_path)
    desk.run("new", ".")
    follow(desk, "macros.md").run("build", "--strict")
    assert "There are 2 boats" in desk.article("lake")
    assert "Ask the arbitrator." in desk.article("lake")
    assert "Roll once for each hour" in desk.article("tables")


def test_commands(tmp_path: Path) -> None:
    assert any(language == "console" for language, _, _ in blocks("commands.md"))
    follow(Desk(tmp_path), "commands.md")
