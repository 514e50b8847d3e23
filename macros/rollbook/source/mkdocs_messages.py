"""Gives MkDocs' complaints the file and line that Rollbook's own have. One of another wording passes unchanged."""

import re
from contextlib import suppress
from pathlib import Path

from rollbook.faults import Fault, Faults, Place
from rollbook.source.files import SourceFile

_SETTING = re.compile(r"Config value '(?P<key>\w+)': (?P<problem>.*)", re.DOTALL)
_UNREADABLE = re.compile(
    r"error parsing the configuration file: .*line (?P<line>\d+), column (?P<column>\d+)", re.DOTALL
)
_UNDECODABLE = re.compile(r"error parsing the configuration file: unacceptable character")
_LINK = re.compile(r"Doc file '(?P<page>.+?)' (?P<problem>contains an? [a-z ]*link '(?P<link>.+?)',.*)", re.DOTALL)


def located(message: str, settings: Path) -> Fault:
    if found := _SETTING.match(message):
        return Fault(
            f"{found['key']}: {found['problem']}", _place(settings.parent, settings.name, rf"^{found['key']}:")
        )
    if found := _UNREADABLE.search(message):
        advice = 'cannot read this; check its indent, and put quotes round text that holds ": "'
        return Fault(advice, Place(settings.name, int(found["line"]), int(found["column"])))
    if _UNDECODABLE.search(message):
        return Fault('this is not plain UTF-8 text; save the file again as "UTF-8"', Place(settings.name))
    if (found := _LINK.match(message)) and (settings.parent / "content" / found["page"]).is_file():
        link = rf"(?<![\w./-]){re.escape(found['link'])}(?![\w.#-])"
        return Fault(f"this page {found['problem']}", _place(settings.parent, f"content/{found['page']}", link))
    return Fault(message)


def _place(root: Path, name: str, pattern: str) -> Place:
    with suppress(Faults):
        text = SourceFile(name, name, root / name).read()
        if found := re.search(pattern, text, re.MULTILINE):
            return Place(name, text.count("\n", 0, found.start()) + 1)
    return Place(name)
