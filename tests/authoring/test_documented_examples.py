"""Runs the examples in docs/.

A block with a `title` is saved under that name, and a `console` block is typed, its answers checked.
"""

import re
import shlex
from pathlib import Path

from conftest import Scratch

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r'^(`{3,})(\w+)(?: title="(.+?)")?\n(.*?)^\1$', re.MULTILINE | re.DOTALL)


def blocks(page: str) -> list[tuple[str, str, str]]:
    """Each block's language, title and text."""
    return [found[1:] for found in BLOCK.findall((DOCS / page).read_text(encoding="utf-8"))]


def type_in(scratch: Scratch, console: str) -> Scratch:
    for exchange in re.split(r"^\$ ", console, flags=re.MULTILINE)[1:]:
        command, *expected = exchange.splitlines()
        program, *arguments = shlex.split(command, comments=True)
        if program == "cd":
            scratch = Scratch((scratch.root / arguments[0]).resolve())
            continue
        assert program == "rollbook"
        answer = scratch.succeed(*arguments)
        assert "warning" not in answer.err
        assert all(line in answer.out for line in expected), answer.out
    return scratch


def follow(scratch: Scratch, page: str) -> Scratch:
    for language, title, text in blocks(page):
        if title:
            scratch.write({title: text})
        elif language == "console":
            scratch = type_in(scratch, text)
    return scratch


def test_the_manual_leads_from_nothing_to_two_zips(tmp_path: Path) -> None:
    follow(Scratch(tmp_path), "manual.md")
    assert sorted(path.name for path in tmp_path.glob("*/*.zip")) == ["my-game.zip", "our-club.zip"]


def test_importing(tmp_path: Path) -> None:
    scratch = Scratch(tmp_path)
    scratch.succeed("new", ".")
    follow(scratch, "importing.md").build()
    assert "Thrown out" in scratch.article("tavern")


def test_the_data_format(scratch: Scratch) -> None:
    """Its examples are parts of one project. A bare list is of entries."""
    examples = [text for language, _, text in blocks("data-format.md") if language == "yaml"]
    scratch.write({f"data/{n}.yaml": "entries:\n" * text.startswith("-") + text for n, text in enumerate(examples)})
    scratch.succeed("check")
    assert scratch.json("roll", "weather", "--dice", "4", "--house", "")["text"] == 'Sight is limited to 12".'
    assert scratch.json("roll", "weather", "--dice", "4")["text"] == 'Sight is limited to 6".'
    assert len(scratch.json("odds", "4dF")["outcomes"]) == 9


def test_macros(tmp_path: Path) -> None:
    scratch = Scratch(tmp_path)
    scratch.succeed("new", ".")
    follow(scratch, "macros.md").build()
    assert "There are 2 boats" in scratch.article("lake")
    assert "Ask the arbitrator." in scratch.article("lake")
    assert "Roll once for each hour" in scratch.article("tables")


def test_commands(tmp_path: Path) -> None:
    assert any(language == "console" for language, _, _ in blocks("commands.md"))
    follow(Scratch(tmp_path), "commands.md")
