"""Data for the page, as classic scripts: the one kind of file that a page opened from `file://` can load."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from rollbook.faults import Fault, Faults
from rollbook.source.files import PACKAGE
from rollbook.source.project import Project
from rollbook_dice.shelf import pack

ASSETS = "assets/rollbook/"
_PLAIN_TRAY_DICE = 6


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def data_script(name: str, value: Any) -> tuple[str, bytes]:
    """The path and content of a script that `loadData(name)` reads."""
    return f"{ASSETS}{name}.js", f"rollbookData.set({as_json(name)},{as_json(value)})".encode()


def engine_scripts(project: Project) -> Iterator[tuple[str, bytes]]:
    """The first shard travels with the header, so a site of ordinary size needs one request."""
    first, *others = pack(project.records)
    yield data_script("rules/0", {"header": project.header | {"shards": len(others) + 1}, "packed": first})
    for number, packed in enumerate(others, 1):
        yield data_script(f"rules/{number}", {"packed": packed})


def tray_dice(project: Project) -> list[str]:
    """The dice that get a button: the plain ones that the tables use most, then the game's own."""
    used = Counter(body["dice"].upper() for body in project.all_bodies() if "dice" in body)
    plain = [dice for dice, _ in used.most_common() if re.fullmatch(r"[2-4]?D[0-9]+", dice)][:_PLAIN_TRAY_DICE]
    named = [project.records[target]["bodies"][0]["name"] for target in project.header["kinds"]["die"]["ids"]]
    return [*sorted(plain or ["D6"], key=lambda dice: int(dice.partition("D")[2])), *named]


def homes_script(homes: Mapping[str, str], former: Mapping[str, str]) -> tuple[str, bytes]:
    """`homes` gives each entry's page."""
    pages: dict[str, list[str]] = {}
    for target, page in homes.items():
        pages.setdefault(page, []).append(target)
    return data_script("homes", {"pages": pages, "former": former})


def asset_files(settings: Mapping[str, Any]) -> dict[str, bytes]:
    """The prepared scripts, styles and runtime. The site's settings go in front of the script that runs first."""
    folder = PACKAGE / "assets"
    if not (folder / "boot.js").exists():
        raise Faults([Fault('the browser files of this checkout are not prepared; run "npm run build" in it')])
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("."))
    files = {ASSETS + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    prefix = f"var rollbookSite={as_json(settings)},rollbookData=new Map;"
    files[f"{ASSETS}boot.js"] = prefix.encode() + files[f"{ASSETS}boot.js"]
    return files
