"""A wheel carries all that it needs."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[2]


def test_a_wheel_makes_builds_and_rolls_without_the_checkout_or_node(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    installed = tmp_path / "installed"
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)

    def run(*arguments, cwd=tmp_path):
        environment = os.environ | {"PYTHONPATH": str(installed), "PATH": ""}
        return subprocess.check_output([sys.executable, *arguments], cwd=cwd, env=environment, text=True)

    assert str(installed) in run("-c", "import rollbook; print(rollbook.__file__)")
    assert "Out Cold" in run("-m", "rollbook", "roll", "fighter-lasting-injury", "--dice", "1,5", "--edition", "n18")
    run("-m", "rollbook", "new", "club")
    run("-m", "rollbook", "build", "--strict", cwd=tmp_path / "club")
    for name in ("index.html", "sw.js", "assets/rollbook/pyodide/python.bin", "assets/rollbook/licences.txt"):
        assert (tmp_path / "club/site" / name).stat().st_size
    assert (installed / "rollbook/games/necromunda/content/index.md").exists()
