"""After any run of edits, what a server has remembered gives the same bytes as a clean build."""

from contextlib import suppress
from random import Random

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from rollbook.plugin import RollbookPlugin

DATA = """
title: Weather
editions: {%(editions)s}
sets: {club: {name: Club}}
entries:
- {id: wind, name: %(name)s, summary: "%(summary)s", details: {%(details)s}}
- {id: omen, name: %(die)s, faces: [{name: Good}, {name: Bad}]}
- id: sky
  summary: "%(link)s"
  dice: D6
  rows: {1-3: {name: Clear}, 4-6: {name: Fog, see: wind}}
- {id: calm, sets: [club], changes: {wind: {summary: %(house)s}}}
"""
PAGE = "# %(title)s\n\nRoll D6. %(words)s\n\n%(section)s\n\n%(placed)s\n\n%(table)s\n"
CHOICES = {
    "editions": ["old: {name: Old}, new: {name: New}", "new: {name: New}, old: {name: Old}"],
    "name": ["Wind", "Gale"],
    "summary": ["Blows.", "Blows hard.", "Blows at [[sky]].", "Blows at [[nothing]]."],
    "details": ["Speed: fast, Sound: loud", "Sound: loud, Speed: fast"],
    "die": ["Omen die", "Fortune die"],
    "link": ["Above.", "See [[wind]].", "Roll an Omen die."],
    "house": ["Still.", "Very still."],
    "title": ["Notes", "Jottings"],
    "words": ["Bring tea.", "Bring cake and tea.", "Mind the [[wind]].", ""],
    "section": ["", "## Wind\n\nA draught.", "## Travel\n\nSlow."],
    "placed": ["", '{{ entry("wind") }}', '{{ entry("wind", home=false) }}'],
    "table": [
        "",
        "## Loot\n\n| D6 | Find |\n| - | - |\n| 1-6 | Rope |",
        "## Loot\n\n| D6 | Find |\n| - | - |\n| 1-6 | Gold |",
    ],
}


def served(root, plugin):
    """The files of one build with `plugin`, or None if it fails."""
    config = load_config(str(root / "mkdocs.yml"), plugins=[])
    config.plugins["rollbook"] = plugin
    with suppress(Abort):
        build(config)
        return plugin.files
    return None


@pytest.mark.parametrize("seed", range(2))
def test_a_rebuild_is_a_clean_build(scratch, seed):
    random = Random(seed)
    edits = [(slot, text) for slot, texts in CHOICES.items() for text in texts[1:]]
    random.shuffle(edits)
    written = {slot: texts[0] for slot, texts in CHOICES.items()}
    scratch.write({f"content/more/{number}.md": f"# Page {number}\n\nBring tea." for number in range(4)})
    server = RollbookPlugin()
    for slot, text in [("name", "Wind"), *edits]:
        edited = written | {slot: text}
        scratch.write({"data/weather.yaml": DATA % edited, "content/notes.md": PAGE % edited})
        files = served(scratch.root, server)
        assert (files is None) == ("[[nothing]]" in text)
        if files:
            clean = served(scratch.root, RollbookPlugin())
            assert [name for name in files | clean if files.get(name) != clean.get(name)] == [], text
            written = edited
