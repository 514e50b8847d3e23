"""Loads a project's files, over the game that it extends, into one `Project`."""

import re
from collections import Counter
from collections.abc import Container
from itertools import chain, count
from pathlib import Path, PurePosixPath

from rollbook.faults import Faults
from rollbook.source import house_rules
from rollbook.source.bodies import entry_body, id_from
from rollbook.source.declarations import declare, known
from rollbook.source.files import Layer, packaged_games
from rollbook.source.parser import ParsedData, may_name_dice, parse_data, parse_page
from rollbook.source.plain_tables import PlainTable
from rollbook.source.project import ContentPage, DataPage, Origin, PlacedTable, Project
from rollbook.source.reader import Document
from rollbook_dice.names import ROW_MARK, kebab
from rollbook_dice.overlays import Body
from rollbook_dice.rulebook import rows_of


def load(root: Path) -> Project:
    """Faults are gathered in the project, not raised, so that the checks after this can add theirs."""
    project = Project([Layer(root)])
    project.warnings += project.layers[0].misplaced()
    layers = [_read_data(project, project.layers[0])]
    if game := _extended_game(project, layers[0]):
        project.layers.insert(0, game)
        layers.insert(0, _read_data(project, game))
    declare(project, [list(layer.values()) for layer in layers])
    for layer in layers:
        packaged = set(project.records)
        for key, parsed in layer.items():
            _add_file(project, key, parsed, packaged)
    _index(project)
    _add_content(project)
    house_rules.attach(project)
    _check_site(project, [parsed for layer in layers for parsed in layer.values()])
    return project


def _read_data(project: Project, layer: Layer) -> dict[str, ParsedData]:
    files = {}
    for file in layer.data():
        text = ""
        try:
            text = file.read()
            files[file.key] = parse_data(file.name, text)
            project.faults += files[file.key].faults
        except Faults as error:
            project.faults += error.faults
        if file.key not in files or files[file.key].faults:
            project.unread_ids.update(map(kebab, re.findall(r"\b(?:id|name): *([^,}\n]+)", text)))
    return files


def _extended_game(project: Project, files: dict[str, ParsedData]) -> Layer | None:
    games = packaged_games()
    for parsed in files.values():
        if name := parsed.written.get("site", {}).get("extends"):
            found = known(project, [name], games, "packaged game", Origin(parsed.document, ("site", "extends")))
            return games[name] if found else None
    return None


def _add_file(project: Project, key: str, parsed: ParsedData, packaged: set[str]) -> None:
    written, top = parsed.written, Origin(parsed.document)
    if not written.keys() & {"entries", "title", "intro", "missing"}:
        return
    path = written.get("page") or PurePosixPath(key).with_suffix("")
    page = project.data_pages.setdefault(f"{path}.md", DataPage())
    page.title = written.get("title", page.title)
    page.order = written.get("order", page.order)
    page.intro += [(text, top.at("intro")) for text in written.get("intro", ())]
    page.missing += [(text, top.at("missing")) for text in written.get("missing", ())]
    defaults = written.get("defaults", {})
    for index, entry in enumerate(written.get("entries", ())):
        origin = top.at("entries", index)
        if not (body := entry_body(entry, defaults, origin, project.faults)):
            continue
        _check_declared(project, body, entry, origin)
        if body["id"] in packaged:
            # A later release may add an id that a club already uses, and the club's site must still build.
            packaged.remove(body["id"])
            message = f'"{body["id"]}" replaces the packaged entry; to let readers switch, make it a house rule'
            project.warnings.append(origin.fault(message))
            del project.records[body["id"]]
            for other in project.data_pages.values():
                other.ids = [target for target in other.ids if target != body["id"]]
        if body["id"] not in project.records:
            page.ids.append(body["id"])
        _add_body(project, body, origin)


def _check_declared(project: Project, body: Body, written: Body, origin: Origin) -> None:
    def where(key: str, own: bool) -> Origin:
        return origin.at(key) if own else Origin(origin.document, ("defaults", key))

    editions = list(project.header["editions"])
    named = known(project, body.get("editions", []), editions, "edition", where("editions", "editions" in written))
    body["editions"] = [edition for edition in editions if edition in named] or editions
    if not known(project, [body["kind"]], project.kinds, "kind", where("kind", "kind" in written)):
        body["kind"] = "rule"
    book = body.get("source", {}).get("book")
    if book and not known(project, [book], project.books, "book", where("source", "book" in written.get("source", {}))):
        del body["source"]["book"]
    if "changes" in body and body["kind"] != "house-rule":
        project.faults.append(origin.at("changes").fault("only an entry of the kind house-rule has changes"))


def _add_body(project: Project, body: Body, origin: Origin) -> None:
    record = project.records.setdefault(body["id"], {"bodies": [], "changes": []})
    for other in record["bodies"]:
        if set(other["editions"]) & set(body["editions"]):
            first = project.origin(other).place
            message = f'the id "{body["id"]}" is also used at {first}; rename one, or give each its own editions'
            project.faults.append(origin.at("id").fault(message))
            return
    record["bodies"].append(body)
    project.origins[id(body)] = origin


def _add_content(project: Project) -> None:
    files = {file.key: file for layer in project.layers for file in layer.content()}
    tables: list[tuple[str, PlainTable]] = []
    rules = project.book.under(house=[])
    for key, file in files.items():
        try:
            text = file.read()
            # Only a page that needs the project's dice is parsed afresh on every load.
            parsed = parse_page(file.name, text, rules.dice) if may_name_dice(text) else parse_page(file.name, text)
        except Faults as error:
            project.faults += error.faults
            continue
        project.faults += parsed.faults
        project.warnings += parsed.warnings
        project.content_pages[key] = ContentPage(file.name, parsed.text, parsed.meta)
        tables += [(key, table) for table in parsed.tables]
    _add_plain_tables(project, tables)


def _add_plain_tables(project: Project, tables: list[tuple[str, PlainTable]]) -> None:
    """A heading that several pages use takes its page's name; one that a page uses twice takes a number.

    A table that stands again word for word under the same heading, as an imported embed does, is one table.
    """
    known_as = [(key, table, _likeness(table)) for key, table in tables]
    first_pages: dict[tuple[str, str], str] = {}
    for key, _, likeness in known_as:
        first_pages.setdefault(likeness, key)
    pages_using = Counter(slug for slug, _ in {(slug, key) for (slug, _), key in first_pages.items()})
    shared = {"", *project.records, *project.header["former"], *(slug for slug, n in pages_using.items() if n > 1)}
    ids: dict[tuple[str, str], str] = {}
    for key, table, likeness in known_as:
        page = project.content_pages[key]
        slug = likeness[0]
        qualified = id_from(f"{PurePosixPath(key).stem} {slug}") or "table"
        if slug and likeness in ids:
            target = ids[likeness]
        else:
            target = _numbered(qualified if slug in shared else slug, project.records)
            origin = Origin(Document(page.name, "", first_line=table.start + 1))
            written = {**table.entry, "id": target, "editions": list(project.header["editions"])}
            if not (body := entry_body(written, {}, origin, project.faults)):
                continue
            _add_body(project, body, origin)
            project.header["kinds"]["table"]["ids"].append(target)
            ids[likeness] = target
        earlier = [other for other in page.tables if other.id != target]
        bare_id = _numbered(slug, {other.bare_id for other in earlier}) if slug else target
        page_id = _numbered(qualified, {other.page_id for other in earlier})
        page.tables.append(PlacedTable(target, table.start, table.stop, bare_id, page_id))


def _likeness(table: PlainTable) -> tuple[str, str]:
    """Its heading as an id, and all that it holds."""
    return id_from(table.entry.get("name", "")), repr(table.entry)


def _numbered(slug: str, taken: Container[str]) -> str:
    return next(name for name in chain([slug], (f"{slug}-{number}" for number in count(2))) if name not in taken)


def _index(project: Project) -> None:
    """Put in the header what the engine must know without opening every record."""
    kinds: dict[str, Body] = {key: {"name": kind["name"], "ids": []} for key, kind in project.kinds.items()}
    former: dict[str, str] = {}
    dice: dict[str, str] = {}
    for target, record in project.records.items():
        kinds[record["bodies"][0]["kind"]]["ids"].append(target)
        for body in record["bodies"]:
            renamed = dict.fromkeys(body.get("former_ids", ()), target)
            for row in rows_of(body):
                own = row["id"].partition(ROW_MARK)[2]
                for table in (target, *(old for old in body.get("former_ids", ()) if ROW_MARK not in old)):
                    renamed |= {f"{table}{ROW_MARK}{old}": row["id"] for old in (own, *row.get("former_ids", ()))}
                del renamed[row["id"]]
            for old, new in renamed.items():
                if old in project.records or former.setdefault(old, new) != new:
                    message = f'the former id "{old}" already belongs to {former.get(old, old)}'
                    project.faults.append(project.origin(body).at("former_ids").fault(message))
            if "faces" in body:
                names = [target, kebab(body["name"])]
                names += [re.sub(r"-(die|dice)$", end, name) for name in names for end in ("", "-dice")]
                dice |= dict.fromkeys([*names, *([f"d{body['symbol'].lower()}"] if "symbol" in body else [])], target)
    dice = {name: dice[name] for name in sorted(filter(None, dice), key=len, reverse=True)}
    project.header |= {"kinds": kinds, "former": former, "dice": dice}


def _check_site(project: Project, files: list[ParsedData]) -> None:
    header = project.header
    header["house"] = []
    for parsed in files:
        site, origin = parsed.written.get("site", {}), Origin(parsed.document, ("site",))
        if "edition" in site:
            known(project, [site["edition"]], header["editions"], "edition", origin.at("edition"))
        if "house" in site:
            choices = [*header["sets"], *header["rules"]]
            header["house"] = known(project, site["house"], choices, "house rule", origin.at("house"))
