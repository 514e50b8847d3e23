"""`rollbook new`: copies a starter from projects/, over the files that every project has."""

import json
import re
from pathlib import Path

from rollbook.faults import Fault, Faults, Place
from rollbook.source.files import SCHEMA_FILE, SETTINGS_FILES
from rollbook.source.schema import schema_text

_PROJECTS = Path(__file__).with_name("projects")


def new_project(folder: Path, game: str | None) -> None:
    """The folder may exist and hold other things, such as a wheel or a Git repository, but nothing is written over."""
    if folder.exists() and not folder.is_dir():
        raise Faults([Fault("this is a file; give a name for a new folder", Place(str(folder)))])
    files = _shared_files(folder.resolve().name) | _files(game or "example")
    if present := [name for name in (*SETTINGS_FILES, "data", "content") if (folder / name).exists()]:
        message = f"this folder has {present[0]} already; give a name for a new folder"
        raise Faults([Fault(message, Place(str(folder)))])
    _write(folder, files)
    place = f'"{folder}"' if re.search(r"[^\w./\\-]", str(folder)) else folder
    print(f"Made a project in {folder.resolve()}. To see it:\n  cd {place}\n  rollbook serve --open")


def bare_project(folder: Path, name: str) -> None:
    """Makes a project of a folder whose pages and data come from elsewhere."""
    # MkDocs needs content/, and Git keeps no empty folder.
    _write(folder, _shared_files(name) | ({} if (folder / "content").exists() else {"content/.gitkeep": ""}))


def _files(project: str) -> dict[str, str]:
    """Hidden files are kept as `dot-name`, where Git and packaging tools take no notice of them."""
    top = _PROJECTS / project
    return {
        path.relative_to(top).as_posix().replace("dot-", "."): path.read_text(encoding="utf-8")
        for path in sorted(top.rglob("*"))
        if path.is_file()
    }


def _shared_files(name: str) -> dict[str, str]:
    files = _files("shared")
    words = name.encode(errors="replace").decode().replace("-", " ").replace("_", " ").strip() or "Rules"
    site_name = json.dumps(words[0].upper() + words[1:], ensure_ascii=False)
    return files | {"mkdocs.yml": files["mkdocs.yml"].replace("SITE_NAME", site_name), SCHEMA_FILE: schema_text()}


def _write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        if not (path := folder / name).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
