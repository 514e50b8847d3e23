"""Compiles the engine, and the part of the standard library that it can reach. Runs inside Pyodide at build time."""

import ast
import json
import marshal
import sys
from collections.abc import Iterator
from importlib.machinery import PathFinder
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath

# Imports that the kept modules make only in their command lines, self-tests and reports, or can do without.
# Following them would bring in most of the standard library.
UNREACHED = {
    *("argparse", "getopt", "doctest", "unittest", "pdb", "pydoc", "pprint", "statistics", "_colorize"),
    *("inspect", "linecache", "tokenize", "traceback", "tracemalloc", "importlib", "pickle", "locale"),
    *("os", "ntpath", "subprocess", "threading", "decimal", "_decimal", "hashlib", "_sha2", "_ctypes"),
}
# The modules that Python reads from files as it starts.
START_UP = {
    "encodings": "encodings/__init__",
    "encodings.aliases": "encodings/aliases",
    "encodings.utf_8": "encodings/utf_8",
}
# Modules that no import statement names: for warnings, very long numbers, and names that are not ASCII.
IMPORTED_FROM_C = [*START_UP, "warnings", "_pylong", "unicodedata"]
PYC_HEADER_LENGTH = 16


def compile_engine() -> None:
    """Turn `sources.json` into `engine`, and list the standard modules that it imports in `imports`."""
    modules = {}
    imports: set[str] = set()
    for path, source in json.loads(Path("sources.json").read_bytes()).items():
        is_package = path.endswith("/__init__.py")
        name = ".".join(PurePosixPath(path).with_suffix("").parts).removesuffix(".__init__")
        tree = ast.parse(source, path)
        modules[name] = (is_package, _bytecode(tree, path))
        imports.update(_imports(tree, name if is_package else name.rpartition(".")[0]))
    outside = {name for name in imports if not name.startswith("rollbook_dice")}
    if strangers := sorted(name for name in outside if name.partition(".")[0] not in sys.stdlib_module_names):
        raise ImportError(f"the engine may import the standard library only, not {', '.join(strangers)}")
    Path("engine").write_bytes(marshal.dumps(modules))
    Path("imports").write_text("\n".join(sorted(name for name in outside if _is_module(name))))


def compile_library() -> None:
    """Compile the modules named in `imports`, and those that they import even lazily. List the files in `outputs`."""
    wanted = Path("imports").read_text().split()
    modules = {}
    waiting = [*wanted, *IMPORTED_FROM_C]
    seen = set()
    while waiting:
        name = waiting.pop()
        if name in seen:
            continue
        seen.add(name)
        if found := _find_source(name):
            is_package, source = found
            tree = ast.parse(source)
            if name == "_pylong":
                # Long division needs this module. Its decimal half is for numbers too long for Python to print.
                tree.body = [node for node in tree.body if "decimal" not in ast.unparse(node)]
            modules[name] = (is_package, _bytecode(tree, name))
            package = name if is_package else name.rpartition(".")[0]
            waiting += _imports(_top_level(tree), package)
            waiting += (other for other in _imports(tree, package) if other.partition(".")[0] not in UNREACHED)
            waiting.append(name.rpartition(".")[0])

    # A snapshot cannot import a built-in module, so it starts with all that it may need.
    first = sorted({*wanted, *seen.intersection(sys.builtin_module_names)})
    outputs = {"library": marshal.dumps((dict(sorted(modules.items())), first))}
    bridge = _bytecode(ast.parse(Path("bridge.py").read_bytes()), "bridge")
    for path, code in {"bridge": bridge, **{path: modules[name][1] for name, path in START_UP.items()}}.items():
        outputs[f"{path}.pyc"] = MAGIC_NUMBER.ljust(PYC_HEADER_LENGTH, b"\0") + code
    for path, content in outputs.items():
        Path(path).parent.mkdir(exist_ok=True)
        Path(path).write_bytes(content)
    Path("outputs").write_text("\n".join(outputs))


def _bytecode(tree: ast.Module, path: str) -> bytes:
    return marshal.dumps(compile(tree, path, "exec", dont_inherit=True, optimize=2))


def _top_level(tree: ast.Module) -> ast.Module:
    return ast.Module([node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)], [])


def _imports(node: ast.AST, package: str) -> Iterator[str]:
    """Every name that may be a module which this code imports when it runs."""
    match node:
        case ast.Import(names=names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module=module, names=names, level=level):
            base = ".".join(filter(None, [package.rsplit(".", level - 1)[0] if level else "", module]))
            yield base
            yield from (f"{base}.{alias.name}" for alias in names)
        case ast.If(test=ast.Name(id="TYPE_CHECKING") | ast.Compare(left=ast.Name(id="__name__")), orelse=otherwise):
            for child in otherwise:
                yield from _imports(child, package)
        case _:
            for part in ast.iter_child_nodes(node):
                yield from _imports(part, package)


def _is_module(name: str) -> bool:
    return "." not in name or _find_source(name) is not None


def _find_source(name: str) -> tuple[bool, str] | None:
    """Whether a module is a package, and its source; None where it is built in, or no module at all."""
    archive = next(path for path in sys.path if path.endswith(".zip"))
    spec = PathFinder.find_spec(name, ["/".join([archive, *name.split(".")[:-1]])]) if name else None
    if spec is None or spec.loader is None:
        return None
    return spec.submodule_search_locations is not None, spec.loader.get_source(name)  # type: ignore[attr-defined]
