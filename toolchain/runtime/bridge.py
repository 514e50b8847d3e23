"""The Python side of the browser's worker: imports from memory, and passes requests to the engine.

It lives in the snapshot, where there is no file system.
"""

import gc
import marshal
import sys
import unicodedata

# importlib.machinery has the same class, but nothing can be imported from the library until this module has run.
from _frozen_importlib import ModuleSpec

_modules: dict[str, tuple[bool, bytes]] = {}


class MemoryImporter:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in _modules:
            return None
        return ModuleSpec(name, MemoryImporter, is_package=_modules[name][0])  # type: ignore[arg-type]

    @staticmethod
    def create_module(spec: ModuleSpec) -> None:
        return None

    @staticmethod
    def exec_module(module: object) -> None:
        names = vars(module)
        exec(marshal.loads(_modules[names["__name__"]][1]), names)


def prepare() -> None:
    """Import what the engine needs, list it in `imported`, and let go of what a snapshot leaves out."""
    with open("library", "rb") as library:
        modules, first = marshal.load(library)
    _modules.update(modules)
    sys.meta_path[1:] = [MemoryImporter]
    for name in first:
        __import__(name)
    for name in sys.modules.keys() & _modules.keys():
        del _modules[name]
    with open("imported", "w") as imported:
        imported.write("\n".join(sys.modules))

    sys.meta_path[:] = [MemoryImporter]
    sys.path_importer_cache.clear()
    for stream in ("stdin", "stdout", "stderr"):
        vars(sys).update({stream: None, f"__{stream}__": None})
    # The names of characters are a seventh of the download.
    for reader in ("name", "lookup", "_ucnhash_CAPI"):
        delattr(unicodedata, reader)
    del modules
    gc.collect()
    gc.freeze()


def start(engine: bytes) -> bytes:
    """Load the engine into a restored snapshot."""
    # Every restored snapshot would otherwise draw the same numbers.
    if random := sys.modules.get("random"):
        random.seed()
    _modules.update(marshal.loads(engine))
    __import__("rollbook_dice.api")
    return b""


def answer(request: bytes) -> bytes:
    reply: str = sys.modules["rollbook_dice.api"].answer(request.decode())
    return reply.encode(errors="backslashreplace")
