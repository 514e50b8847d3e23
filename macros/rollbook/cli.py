from pathlib import Path
import sys


def main() -> int:
    from rollbook.source.checker import check
    from rollbook.source.loader import load
    from rollbook.faults import Faults

    project = load(Path.cwd())
    check(project)
    print(Faults(project.faults + project.warnings))
    return bool(project.faults)
