"""Compiled rules for the command line, kept between runs under a key made of everything that they came from."""

import json
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path

from platformdirs import user_cache_path

import rollbook_dice
from rollbook.faults import Faults
from rollbook.source.files import PACKAGE, Layer, packaged_games
from rollbook_dice.rulebook import Rulebook
from rollbook_dice.shelf import Shelf, pack

_BETWEEN_PARTS = "\0"


def rulebook(root: Path) -> Rulebook:
    """A project has one cache file, so old versions do not pile up."""
    path = user_cache_path("rollbook") / sha256(bytes(root.resolve())).hexdigest()[:32]
    key = _key(root)
    with suppress(OSError, ValueError):
        saved_key, header, *shards, end = path.read_text(encoding="utf-8").split(_BETWEEN_PARTS)
        # The key stands at both ends, so a file that was cut short is not trusted.
        if saved_key == key == end:
            shelf = Shelf(len(shards))
            for number, packed in enumerate(shards):
                shelf.add(number, packed)
            return Rulebook(json.loads(header), shelf.find)
    return _compile(root, path, key)


def _key(root: Path) -> str:
    digest = sha256()
    code = [*sorted(PACKAGE.glob("source/*.py")), *sorted(Path(rollbook_dice.__file__).parent.glob("*.py"))]
    layers = {layer.root.resolve(): layer for layer in (Layer(root), *packaged_games().values())}
    files = [(file.name, file.path) for layer in layers.values() for file in (*layer.data(), *layer.content())]
    for name, path in (*((path.name, path) for path in code), *files):
        with path.open("rb") as stream:
            digest.update(name.encode(errors="replace") + file_digest(stream, "sha256").digest())
    return digest.hexdigest()


def _compile(root: Path, path: Path, key: str) -> Rulebook:
    # These take longer to import than a cached roll takes in all.
    from rollbook.source.checker import check
    from rollbook.source.loader import load

    project = load(root)
    check(project)
    if project.faults:
        raise Faults(project.faults)
    # Rolling must work where nothing can be written.
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        parts = [key, json.dumps(project.header), *pack(project.records), key]
        path.write_text(_BETWEEN_PARTS.join(parts), encoding="utf-8")
    return project.book
