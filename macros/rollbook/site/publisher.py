"""Puts a finished site in its folder or archive. It deletes only files that an earlier build wrote."""

import os
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from rollbook.faults import Fault, Faults, Place

LISTING = ".rollbook-site"


def check_folder(folder: Path) -> None:
    """Hidden files, such as the .git of a branch for hosting, may be there already."""
    if folder.is_file():
        raise Faults([Fault("this is a file; the site needs a folder", Place(str(folder)))])
    foreign = folder.is_dir() and not (folder / LISTING).exists()
    if foreign and any(not path.name.startswith(".") for path in folder.iterdir()):
        message = "this folder holds files that Rollbook did not make; choose an empty or new folder for the site"
        raise Faults([Fault(message, Place(str(folder)))])


def publish(files: Mapping[str, bytes], folder: Path, known: Mapping[str, bytes]) -> None:
    """`known` is what the folder certainly holds, which saves reading it. Unchanged files are not touched."""
    listing = folder / LISTING
    before = set(listing.read_text(encoding="utf-8").splitlines()) if listing.exists() else set()
    changed = [name for name, content in files.items() if known.get(name) != content]
    for parent in {name.rpartition("/")[0] for name in changed} | {""}:
        (folder / parent).mkdir(parents=True, exist_ok=True)
    # Listed before they are written, so that an interrupted run leaves nothing unaccounted for.
    _write_listing(listing, before | files.keys())
    # Stale files go first: where a disk ignores letter case, one may be a new file's namesake.
    for name in before - files.keys():
        stale = folder / name
        if stale.resolve().is_relative_to(folder.resolve()) and stale.is_file():
            stale.unlink()
            with suppress(OSError):
                if not any(new.startswith(f"{stale.parent.relative_to(folder).as_posix()}/") for new in changed):
                    os.removedirs(stale.parent)
    for name in changed:
        path = folder / name
        if name not in before or not path.exists() or path.read_bytes() != files[name]:
            path.write_bytes(files[name])
    _write_listing(listing, set(files))


def _write_listing(listing: Path, names: set[str]) -> None:
    listing.write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())


def write_archive(files: Mapping[str, bytes], archive: Path) -> None:
    """Every member has the same fixed date, so one input gives one archive."""
    archive.parent.mkdir(parents=True, exist_ok=True)
    partial = archive.with_name(f"{archive.name}.part")
    with zipfile.ZipFile(partial, "w") as bundle:
        for name in sorted(files):
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            bundle.writestr(member, files[name], zipfile.ZIP_DEFLATED)
    partial.replace(archive)


def check_archive(archive: Path) -> None:
    if archive.exists() and not zipfile.is_zipfile(archive):
        raise Faults([Fault("this exists and is not a zip archive; choose another name", Place(str(archive)))])
