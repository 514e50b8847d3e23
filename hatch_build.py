"""Prepares the browser's files, so that a wheel or an sdist needs neither Node nor a network."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ASSETS = "macros/rollbook/assets"
GAME = "rollbook/games/necromunda"


class AssetsHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        is_sdist = (root / "PKG-INFO").exists() and (root / ASSETS).is_dir()
        if not is_sdist:
            if not _has_packages(root):
                _npm(root, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
            _npm(root, "run", "build")
        build_data["artifacts"].append(f"/{ASSETS}/")
        # An editable install reads the game from the checkout.
        if self.target_name == "wheel" and version != "editable":
            build_data["force_include"] |= {folder: f"{GAME}/{folder}" for folder in ("data", "content")}


def _has_packages(root: Path) -> bool:
    """Whether each pinned npm package is installed at its version."""
    pins = json.loads((root / "package.json").read_bytes())["devDependencies"]
    installed = {root / "node_modules" / name / "package.json": version for name, version in pins.items()}
    return all(path.exists() and json.loads(path.read_bytes())["version"] == pin for path, pin in installed.items())


def _npm(root: Path, *arguments: str) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("Building Rollbook from source needs Node.js 20 or later, with npm. A wheel needs neither.")
    subprocess.run([npm, *arguments], cwd=root, check=True)
