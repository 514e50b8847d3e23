"""Markdown tables that become roll tables with no markup."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import Scratch
from rollbook.source.plain_tables import find_tables

TABLE = "| D6 | Result |\n|---|---|\n| 1-3 | Clear |\n| 4-6 | Fog |"
ENTRY = {"name": "Sky", "dice": "D6", "columns": ["Result"], "rows": {"1-3": {"name": "Clear"}, "4-6": {"name": "Fog"}}}


def indented(text: str, margin: str = "    ") -> str:
    return "\n".join(margin + line for line in text.split("\n"))


@pytest.mark.parametrize(
    "markdown",
    [
        f"## Sky\n\n{TABLE}\n",
        f"## Sky\n{TABLE}",
        f"Sky\n---\n\n{TABLE}",
        f"## **Sky** {{#above}}\n\nSome words.\n\n{TABLE}",
        f"## Sky ##\n\n```\n# Not a heading\n```\n\n{TABLE}",
        f"## Sky\n\n!!! note\n\n{indented(TABLE)}",
        f"## Sky\n\n{indented(TABLE, '> ')}",
        f"## Sky\n\n`{{##` {{## a comment ##}}\n\n{TABLE}",
        "## Sky\n\nd6 | Result\n:-: | --\n1–3 | Clear\n4 — 6 | Fog",
        "## Sky\n\n|  **Roll (d6)** | __Result__ |\n|-|-|\n| **1 - 3** | **Clear** |\n| | |\n| `4-6` | Fog |",
        "## Sky\n\n" + TABLE.replace("D6", "Roll"),
        "## Sky\n\n" + TABLE.replace("|---|---|\n", ""),
        "## Sky\n\n| D6 | Result | D6 | Result |\n|-|-|-|-|\n| 1-3 | Clear | 4-6 | Fog |",
    ],
)
def test_a_table_reads_the_same_however_it_is_typed(markdown: str) -> None:
    (table,), warnings = find_tables(markdown, "content/a.md")
    assert (table.entry, warnings) == (ENTRY, [])
    lines = markdown.split("\n")
    assert [number for number, line in enumerate(lines) if "|" in line] == list(range(table.start, table.stop))


@pytest.mark.parametrize(
    "markdown",
    [
        f"```\n{TABLE}\n```",
        f"````\n```\n{TABLE}\n````",
        f"Code:\n\n{indented(TABLE)}",
        f"{{% raw %}}\n{TABLE}\n{{% endraw %}}",
        f"{{##\n{TABLE}\n##}}",
        f"<!--\n{TABLE}\n-->",
        TABLE.replace("D6", "Level"),
        "| Dice | Used for |\n|-|-|\n| D6 | Most things |",
    ],
)
def test_other_tables_are_left_alone(markdown: str) -> None:
    assert find_tables(markdown, "content/a.md") == ([], [])


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("4-6", "5-6", 6, "no row for 4"),
        ("4-6", "3-6", 6, "two rows for 3"),
        ("4-6", "04-Jun", 6, "into a date"),
        ("1-3", "one", 5, 'cannot read the range "one"'),
        ("D6", "D66", 5, "rows are those of a smaller die"),
        ("D6", "2D6", 6, "its heading says 2D6, but its rows fit D6"),
        ("D6", "D5000", 3, "1,000 sides"),
        ("Fog", "Fog[^1]", 3, "footnote"),
    ],
)
def test_a_table_that_cannot_be_rolled_says_why(old: str, new: str, line: int, words: str) -> None:
    tables, (warning,) = find_tables(f"## Sky\n\n{TABLE.replace(old, new)}", "content/a.md")
    assert tables == []
    assert str(warning).startswith(f"content/a.md:{line}: ")
    assert words in warning.message


@pytest.mark.parametrize(
    ("cell", "row"),
    [
        ("Nothing happens.", {"text": "Nothing happens."}),
        ("Gain D3 coins", {"text": "Gain D3 coins"}),
        ("**Hail.** Take cover", {"name": "Hail", "text": "Take cover"}),
        ("a \\| b, `c|d`", {"text": "a | b, `c|d`"}),
        ("See [[fog|the fog]]", {"text": "See [[fog|the fog]]"}),
        ("[Map](../img/a%20b.png) or [top](#x)", {"text": "[Map](/img/a%20b.png) or [top](/rules/a.md#x)"}),
        ("One<br>_two_ &amp; {three}", {"text": "One\n*two* & \\{three}"}),
        ("Fog | extra", {"name": "Fog", "cells": ["extra"]}),
    ],
)
def test_a_cell_keeps_its_content(cell: str, row: dict[str, object]) -> None:
    (table,), _ = find_tables(TABLE.replace("Fog", cell), "content/rules/a.md")
    assert table.entry["rows"]["4-6"] == row


def test_other_words_over_the_ranges_are_kept() -> None:
    (table,), _ = find_tables("## Sky\n" + TABLE.replace("D6", "D6 + Strength"), "content/a.md")
    assert table.entry == ENTRY | {"text": ["D6 + Strength"]}


def test_a_table_may_use_the_projects_own_dice(tmp_path: Path) -> None:
    scratch = Scratch(tmp_path)
    scratch.succeed("new", ".")
    scratch.write({"content/luck.md": "# Luck\n\n| 4dF | Result |\n|-|-|\n| -4 to +3 | Usual |\n| +4 | Superb |\n"})
    assert [outcome["probability"] for outcome in scratch.json("odds", "luck")["outcomes"]] == ["80/81", "1/81"]


@given(st.lists(st.sampled_from([*"|`\\[]{}<>*_&#-1 \n", "D6", "{##", "](", "&#1;", "<br>", "1-3"])).map("".join))
def test_any_cell_gives_a_table_or_a_warning(cell: str) -> None:
    tables, warnings = find_tables(TABLE.replace("Fog", cell.replace("\n", " ")), "content/a.md")
    assert bool(tables) != bool(warnings)


LOOT = "## Loot\n\n| D2 | Result |\n|-|-|\n| 1 | Coins |\n| 2 | {} |\n\n"


def test_links_outlive_another_page_taking_the_heading(scratch: Scratch) -> None:
    scratch.write({"content/inn.md": LOOT.format("Ale") + LOOT.format("Pie")}).succeed("check", "--record")
    scratch.write({"content/cave.md": LOOT.format("Gems")}).build()

    def links(target: str) -> list[tuple[str, str]]:
        return re.findall(r'<a href="\.\./(.*?)">(.*?)</a>', scratch.read(f"site/r/{target}.html"))

    assert links("loot--coins") == [
        ("cave.html#cave-loot--coins", "Coins (Loot, in cave)"),
        ("inn.html#inn-loot--coins", "Coins (Loot, in inn)"),
    ]
    assert [url for url, _ in links("loot")] == ["cave.html#cave-loot", "inn.html#inn-loot", "inn.html#inn-loot-2"]
    assert links("loot--ale") == [("inn.html#inn-loot--ale", "Ale (Loot)")]
    assert links("loot-2--pie") == [("inn.html#inn-loot-2--pie", "Pie (Loot)")]


def test_a_recorded_link_outlives_the_other_page_dropping_the_heading(scratch: Scratch) -> None:
    scratch.write({"content/inn.md": LOOT.format("Ale"), "published-ids.txt": "inn-loot--ale\n"}).build()
    assert 'href="../inn.html#loot--ale"' in scratch.read("site/r/inn-loot--ale.html")


def test_a_link_to_a_shared_heading_names_the_candidates(scratch: Scratch) -> None:
    pages = {"content/inn.md": LOOT.format("Ale"), "content/cave.md": LOOT.format("Gems")}
    assert scratch.write(pages | {"content/a.md": "[[loot]]\n[[loot--ale]]"}).run("check").err.splitlines() == [
        'content/a.md:1: unknown id "loot"; did you mean "cave-loot" or "inn-loot"?',
        'content/a.md:2: unknown id "loot"; did you mean "cave-loot" or "inn-loot"?',
    ]


def test_a_copy_of_a_table_keeps_its_id(scratch: Scratch) -> None:
    scratch.write({"content/inn.md": LOOT.format("Ale"), "content/summary.md": LOOT.format("Ale") * 2}).build()
    assert scratch.json("roll", "loot", "--dice", "2")["result"] == "Ale"
    assert 'href="../inn.html#loot"' in scratch.read("site/r/loot.html")
    assert scratch.article("summary").count('aria-label="Roll Loot"') == 2
