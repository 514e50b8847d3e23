"""`rollbook import`: sends each file to its reader, and says what came of them."""

import sys
from collections import Counter
from pathlib import Path, PurePosixPath

from tqdm import tqdm

from rollbook.faults import Fault, Faults, Place
from rollbook.importing.destination import Destination, file_name
from rollbook.importing.finder import NOTE_SUFFIXES, TABLE_SUFFIXES, Folder, find_folders, suffix
from rollbook.importing.house_rules import HouseRules
from rollbook.importing.linker import ATTACHMENTS
from rollbook.importing.menu import CATEGORY_FILES
from rollbook.importing.pages import PageImport
from rollbook.importing.report import RefusedError, Report
from rollbook.importing.spreadsheets import import_spreadsheet
from rollbook.importing.yaml_writer import yaml_text
from rollbook.source.files import is_project, project_root, settings_file
from rollbook.source.loader import load
from rollbook.starting.starter import bare_project

_LARGE_FOLDER = 50
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_DOCUSAURUS_PAGES = ("docs/", "blog/", "src/")


def import_paths(project_dir: Path, paths: list[Path]) -> int:
    """Gives 1 if any file had to be left out. The others are imported all the same."""
    if missing := [Fault("there is no such file or folder", Place(str(path))) for path in paths if not path.exists()]:
        raise Faults(missing)
    root = _destination_root(project_dir.resolve(), paths)
    folders = find_folders(paths, [root, root / "content", root / "drafts", root / "site"])
    if not any(suffix(key) in NOTE_SUFFIXES + TABLE_SUFFIXES for folder in folders for key in folder.chosen):
        raise Faults(
            Fault(_unreadable(path.name) if path.is_file() else "holds no Markdown, CSV or TSV files", Place(str(path)))
            for path in paths
        )
    existed = settings_file(root)
    destination, report = Destination(root, load(root)), Report()
    _import(folders, destination, report, named={str(path) for path in paths})
    if destination.written and not existed:
        bare_project(root, folders[0].name if paths[0].is_dir() else root.name)
        print(f"There was no project here, so one was made in {root}.")
    _mention_plain_tables(destination, report)
    _summarise(destination, report)
    return 1 if report.refused else 0


def _destination_root(here: Path, paths: list[Path]) -> Path:
    root = project_root(here) or here
    if not is_project(root) and ((root / ".obsidian").exists() or (root / "content").exists()):
        raise Faults(
            [Fault("this is not a project; make an empty folder, and run rollbook import there", Place(str(root)))]
        )
    inside = [
        path
        for path in paths
        if path.resolve().is_relative_to(root / "content") and suffix(path.name) not in TABLE_SUFFIXES
    ]
    if inside:
        raise Faults(
            Fault("is in content/ already; move it out of the project to import it", Place(str(path)))
            for path in inside
        )
    return root


def _import(folders: list[Folder], destination: Destination, report: Report, named: set[str]) -> None:
    tables = [(folder, key) for folder in folders for key in folder.chosen if suffix(key) in TABLE_SUFFIXES]
    notes = [_notes(folder, report, named) for folder in folders]
    files = len(tables) + sum(map(len, notes))
    house_rules = HouseRules(destination.project, destination.ids)
    sections: dict[str, str] = {}
    steps = len(tables) + 2 * sum(map(len, notes))
    with tqdm(
        total=steps,
        bar_format=f"Importing {files} files: {{percentage:3.0f}}% |{{bar:30}}| {{remaining}} left",
        disable=files < _LARGE_FOLDER,
        mininterval=0.1 if sys.stderr.isatty() else 5,
    ) as progress:
        # Tables go first, so that notes can link to them.
        for folder, key in tables:
            try:
                import_spreadsheet(folder.files[key], key, folder.chosen[key], destination, report)
            except RefusedError as error:
                report.refuse(folder.chosen[key], error)
            progress.update()
        for folder, keys in zip(folders, notes, strict=True):
            pages = PageImport(folder, destination, report, progress.update)
            sections |= pages.run(keys, house_rules)
            _mention_leftovers(folder, pages.used, destination.root, report, named)
        progress.update(steps - progress.n)
    name = file_name(folders[0].name)
    if sections := {key: title for key, title in sections.items() if key not in destination.project.sections}:
        destination.write(
            destination.claim(f"data/{name}-sections.yaml"), yaml_text({"format": 1, "sections": sections})
        )
    if house_rules.entries:
        data = {
            "format": 1,
            "title": "Imported house rules",
            **({"sets": house_rules.sets} if house_rules.sets else {}),
        }
        path = destination.claim("data/house-rules/imported.yaml")
        destination.write(path, yaml_text(data | {"entries": house_rules.entries}))


def _notes(folder: Folder, report: Report, named: set[str]) -> list[str]:
    """Of a whole Docusaurus site, the Markdown that the site shows."""
    keys = [key for key in folder.chosen if suffix(key) in NOTE_SUFFIXES]
    if folder.program != "docusaurus" or not any(key.startswith("docs/") for key in keys):
        return keys
    kept = {key: None for key in keys if key.startswith(_DOCUSAURUS_PAGES) or folder.chosen[key] in named}
    for top in sorted({key.partition("/")[0] for key in keys if key not in kept}):
        report.remark(top, 0, "is outside the site's docs, blog and pages; to import it too, give its own path")
    return list(kept)


def _unreadable(name: str) -> str:
    if suffix(name) in _WORKBOOKS:
        return "is a workbook; save each sheet as CSV UTF-8, and import those"
    return "is not Markdown, CSV or TSV, so it cannot be imported"


def _mention_leftovers(folder: Folder, used: set[str], root: Path, report: Report, named: set[str]) -> None:
    whole_site = folder.program == "docusaurus" and any(key.startswith("docs/") for key in folder.chosen)
    for key, shown in folder.chosen.items():
        if key in used or suffix(key) in NOTE_SUFFIXES + TABLE_SUFFIXES or PurePosixPath(key).name in CATEGORY_FILES:
            continue
        if shown in named:
            report.refuse(shown, RefusedError((0, _unreadable(key))))
        elif folder.root != root and (not whole_site or key.startswith(("docs/", "blog/", "src/pages/"))):
            unused = suffix(key) in ATTACHMENTS and suffix(key) not in _WORKBOOKS
            report.remark(shown, 0, "no page uses this, so it was not copied" if unused else _unreadable(key))
    for link in dict.fromkeys(folder.links_out):
        report.remark(link, 0, "is a link out of the folder, so it was not followed")


def _mention_plain_tables(destination: Destination, report: Report) -> None:
    """Which of the new pages' tables cannot be rolled, and which older ones now share a heading with them."""
    pages = {path for path in destination.written if path.endswith(".md")}
    project = load(destination.root) if pages else destination.project
    for message, place in project.warnings:
        if place and place.file in pages:
            report.remark(place.file, place.line, message)
    for key, page in destination.project.content_pages.items():
        for old, new in zip(page.tables, project.content_pages[key].tables, strict=False):
            if old.id != new.id:
                message = f'an imported table has this heading too, so the id "{old.id}" is now "{new.id}"'
                report.remark(page.name, old.start + 1, message)


def _summarise(destination: Destination, report: Report) -> None:
    if remarks := str(report):
        print(remarks, file=sys.stderr)
    kinds = Counter(_kind(path) for path in destination.written)
    counts = [f"{number} {kind}{'s' * (number != 1)}" for kind, number in kinds.items() if kind]
    if len(destination.written) <= 10:
        print("".join(f"Wrote {path}\n" for path in destination.written), end="")
    if counts:
        print(f"Imported {', '.join(counts)}. See the site with: rollbook serve")
    elif not report.refused:
        print("Nothing new to import.")
    if report.refused:
        print(f"Not imported: {', '.join(report.refused)}. Fix what is said above, and import again.", file=sys.stderr)


def _kind(path: str) -> str:
    if path.startswith("data/"):
        return "roll table" if path.startswith("data/tables/") else ""
    return "page" if path.endswith(".md") else "attachment"
