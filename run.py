"""From a fresh clone: `python3 run.py site` opens the site, and `python3 run.py test` runs the tests.

Each sets up what it needs. Further words are passed on to `rollbook serve` or to pytest.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def run(*command: str) -> None:
    if code := subprocess.call(command, cwd=ROOT):
        sys.exit(code)


def install(requirement: str) -> None:
    """Installing also fetches the npm packages and prepares Pyodide: see hatch_build.py."""
    npm = shutil.which("npm") or sys.exit("Rollbook's source needs Node.js 20 or later, with npm.")
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "package-lock.json"))
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(pins + requirement.encode() + bytes(ROOT)).hexdigest()[:16]}"
    if stamp.exists() and (ROOT / "node_modules").exists():
        run(npm, "run", "--silent", "build")
        return
    print("Setting up. The first time takes a minute or two.", flush=True)
    # An environment that is running this script cannot be written over. Any other may be half made.
    if Path(sys.prefix).resolve() != ENVIRONMENT:
        venv.create(ENVIRONMENT, with_pip=True)
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", requirement)
    stamp.touch()


def installed_chromium() -> str | None:
    # The headless shell runs the tests a third faster than the whole browser.
    names = (os.environ.get("CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def install_chromium() -> None:
    if installed_chromium():
        return
    if shutil.which("apt-get") and os.geteuid() == 0 and "ID=debian" in Path("/etc/os-release").read_text():
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-qq", "--yes", "chromium-headless-shell", "fonts-dejavu-core")
    else:
        run(PYTHON, "-m", "playwright", "install", "chromium")


def main(job: str = "", *words: str) -> None:
    if sys.hexversion < 0x030B0000:
        sys.exit("Rollbook needs Python 3.11 or later.")
    if job == "site":
        install(".")
        run(PYTHON, "-m", "rollbook", "serve", "--open", *words)
    elif job == "test":
        install(".[dev]")
        install_chromium()
        run(PYTHON, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *words)
    elif job == "setup":
        install(".[dev]")
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
