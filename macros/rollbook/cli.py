"""The `rollbook` command. Each subcommand imports what it needs, so that a roll starts quickly."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from rollbook.faults import Fault, Faults, Place
from rollbook.source.files import DEFAULT_GAME, packaged_games, project_root, settings_file
from rollbook_dice.advice import advising
from rollbook_dice.errors import RollError
from rollbook_dice.notation import whole_number
from rollbook_dice.rulebook import Ruleset


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    # A terminal that cannot show a character should still show the rest.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        return options.run(options) or 0
    except (Faults, RollError) as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        print(f"{error.filename}: {error.strerror}" if error.filename else error, file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


class _Version(argparse.Action):
    """argparse's own action needs the number in advance, and looking it up would slow every roll."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"rollbook {version('rollbook')}")
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="rollbook", description="Build a rules reference that rolls its own tables.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show Rollbook's version and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int | None], about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(run=run)
        return added

    new = command("new", _new, "start a project")
    new.add_argument("folder", type=Path, metavar="DIR")
    new.add_argument("--game", type=str.lower, choices=packaged_games(), help="extend this packaged game")
    bring = command("import", _import, "bring in CSV and TSV tables, and Obsidian and Docusaurus folders")
    bring.add_argument("paths", type=Path, nargs="+", metavar="PATH")
    serve = command("serve", _serve, "show the site, and rebuild it on each edit")
    serve.add_argument("-a", "--dev-addr", metavar="HOST:PORT", help="default: 127.0.0.1:8000")
    serve.add_argument("-o", "--open", action="store_true", help="open it in a browser")
    build = command("build", _build, "build the site")
    build.add_argument("--site-dir", type=Path, metavar="DIR", help="default: site")
    build.add_argument(
        "--zip", type=Path, nargs="?", const=Path("site.zip"), metavar="FILE", help="also make an archive"
    )
    build.add_argument("--strict", action="store_true", help="fail on a broken Markdown link too")
    check = command("check", _check, "report every fault in the project")
    check.add_argument("--record", action="store_true", help="list today's ids as published, so that none can be lost")
    roll = command("roll", _roll, "roll a table, die, procedure or dice expression")
    roll.add_argument("--dice", metavar="4,6", help="your own dice for the first roll")
    roll.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same rolls")
    for rolling in (roll, command("odds", _odds, "give the exact odds of each outcome")):
        rolling.add_argument("target", nargs="+", metavar="TARGET", help="an id, or dice such as 2D6x10")
        rolling.add_argument("--edition", metavar="E")
        rolling.add_argument("--house", metavar="SET,...", help="sets and single house rules; empty for none")
        rolling.add_argument("--modifier", default="0", metavar="N")
        rolling.add_argument("--json", action="store_true")
    wheel = command("engine-wheel", _engine_wheel, "make a wheel of the dice engine for other Pyodide pages")
    wheel.add_argument("folder", type=Path, nargs="?", default=Path("dist"), metavar="DIR", help="default: dist")
    return parser


def _settings_file() -> Path:
    if found := settings_file(project_root(Path.cwd()) or Path.cwd()):
        # Git does not keep an empty folder, and MkDocs insists on this one.
        (found.parent / "content").mkdir(exist_ok=True)
        return found
    raise Faults([Fault('there is no mkdocs.yml here; go to your project\'s folder, or start one with "rollbook new"')])


def _new(options: argparse.Namespace) -> None:
    from rollbook.starting.starter import new_project

    new_project(options.folder, options.game)


def _import(options: argparse.Namespace) -> int:
    from rollbook.importing.importer import import_paths

    return import_paths(Path.cwd(), options.paths)


def _serve(options: argparse.Namespace) -> None:
    from rollbook.plugin import serve_site

    serve_site(_settings_file(), options.dev_addr, open_browser=options.open)


def _build(options: argparse.Namespace) -> None:
    from rollbook.plugin import build_site
    from rollbook.site.publisher import check_archive, write_archive

    settings = _settings_file()
    if options.zip:
        check_archive(options.zip)
        if options.zip.resolve().is_relative_to((settings.parent / "content").resolve()):
            message = "each archive would hold the one before it; choose a place outside content/"
            raise Faults([Fault(message, Place(str(options.zip)))])
    built, folder = build_site(settings, options.site_dir, strict=options.strict)
    print(f"Built the site. Open {folder / 'index.html'}")
    if options.zip:
        write_archive(built.files, options.zip)
        print(f"Wrote {options.zip}. Unzip it, then open index.html")


def _check(options: argparse.Namespace) -> None:
    from tempfile import TemporaryDirectory

    from rollbook.plugin import build_site
    from rollbook.source import published

    with TemporaryDirectory() as scratch:
        site = build_site(_settings_file(), Path(scratch), strict=True)[0].site
    if options.record:
        published.record(site.root, site.subjects)
    print(f"No faults. Entries: {len(site.project.records)}. Pages: {len(site.listed)}.")
    if new := published.unrecorded(site.root, site.subjects):
        print(f'Ids not yet in {published.FILE_NAME}: {new}. Add them with "rollbook check --record" when you publish.')


def _engine_wheel(options: argparse.Namespace) -> None:
    from rollbook.engine_wheel import make_engine_wheel

    print(make_engine_wheel(options.folder))


def _rules(options: argparse.Namespace) -> Ruleset:
    from rollbook.source.cache import rulebook

    root = project_root(Path.cwd()) or packaged_games()[DEFAULT_GAME].root
    return rulebook(root).under(options.edition, None if options.house is None else options.house.split(","))


def _roll(options: argparse.Namespace) -> None:
    from rollbook import terminal
    from rollbook_dice.roller import Roller

    rules = _rules(options)
    roller = Roller(int.from_bytes(os.urandom(6)) if options.seed is None else options.seed)
    with advising(rules):
        result = terminal.roll(rules, roller, " ".join(options.target), options.dice, whole_number(options.modifier))
    print(json.dumps(result, indent=2) if options.json else terminal.roll_text(rules, result))


def _odds(options: argparse.Namespace) -> None:
    from rollbook import terminal
    from rollbook_dice.odds import odds

    rules = _rules(options)
    with advising(rules):
        result = odds(rules, " ".join(options.target), whole_number(options.modifier))
    print(json.dumps(result, indent=2) if options.json else terminal.odds_text(rules, result))
