"""Makes a wheel of the dice engine alone, compiled for other Pyodide pages. It needs the `pyodide` extra."""

import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import rollbook_dice
from rollbook.faults import Fault, Faults

# Bytecode runs only on the version that compiled it, so this follows the pin of Pyodide in package.json.
PYODIDE_PYTHON = (3, 14)


def make_engine_wheel(folder: Path) -> Path:
    pyodide = shutil.which("pyodide", path=sysconfig.get_path("scripts"))
    if pyodide is None or sys.version_info[:2] != PYODIDE_PYTHON:
        needed = ".".join(map(str, PYODIDE_PYTHON))
        raise Faults(
            [Fault(f'this needs Python {needed}, as Pyodide has, and Rollbook installed with its "pyodide" extra')]
        )
    with TemporaryDirectory() as scratch:
        subprocess.run([pyodide, "py-compile", "--silent", _source_wheel(Path(scratch))], check=True)
        (compiled,) = Path(scratch).glob("*.whl")
        folder.mkdir(parents=True, exist_ok=True)
        return Path(shutil.copy(compiled, folder))


def _source_wheel(folder: Path) -> Path:
    from wheel.wheelfile import WheelFile  # type: ignore[import-untyped]

    rollbook = distribution("rollbook")
    name = f"rollbook_dice-{rollbook.version}"
    engine = Path(rollbook_dice.__file__).parent
    members = {path.relative_to(engine.parent).as_posix(): path.read_bytes() for path in sorted(engine.rglob("*.py"))}
    about = f"Metadata-Version: 2.4\nName: rollbook-dice\nVersion: {rollbook.version}\nLicense-Expression: MIT\n"
    members[f"{name}.dist-info/METADATA"] = about.encode()
    members[f"{name}.dist-info/WHEEL"] = (
        b"Wheel-Version: 1.0\nGenerator: rollbook\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    )
    path = folder / f"{name}-py3-none-any.whl"
    with WheelFile(path, "w") as wheel:
        for member, content in members.items():
            wheel.writestr(member, content)
    return path
