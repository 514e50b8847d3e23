"""The command: `python -m benchmarks`."""

import os
import platform
import sys
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, ArgumentTypeError
from compileall import compile_dir
from time import perf_counter

from benchmarks import building, commands, rolling, searching, serving
from benchmarks.processes import CommandError
from benchmarks.workshop import REPOSITORY, Workshop

GROUPS = {"build": building, "roll": rolling, "search": searching, "serve": serving, "commands": commands}


def main() -> None:
    parser = ArgumentParser(
        prog="python -m benchmarks",
        description="Times Rollbook beside its peers, and prints Markdown tables.",
        formatter_class=ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=list(GROUPS), help="the groups to run")
    parser.add_argument("--runs", type=_count, default=3, help="rounds of each measurement")
    parser.add_argument("--pages", type=_count, nargs="+", default=[40, 400, 4000], help="sizes of the Markdown sites")
    parser.add_argument("--entries", type=_count, nargs="+", default=[400, 4000], help="sizes of the YAML sites")
    parser.add_argument("--seed", type=int, default=1, help="chooses the generated content and the queries")
    options = parser.parse_args()

    # pip compiles the peers as it installs them, and would do the same for a wheel of Rollbook.
    for source in ("macros", "pyscript"):
        compile_dir(REPOSITORY / source, quiet=1)
    shop = Workshop(options.runs, sorted(options.pages), sorted(options.entries), options.seed)
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}, seed {shop.seed}.")
    print(f"Median (least–most) of {shop.runs}. A ratio beside a peer is its figure over Rollbook's.")
    start = perf_counter()
    try:
        for name in options.only:
            GROUPS[name].measure(shop)
    except CommandError as error:
        sys.exit(str(error))
    print(f"\nFinished in {(perf_counter() - start) / 60:.1f} minutes.")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


main()
