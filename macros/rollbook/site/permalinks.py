"""The pages at `r/<id>.html`. Each tells a chat what the rule is, and sends a browser on with the link's settings."""

from collections import Counter
from collections.abc import Iterable
from html import escape
from urllib.parse import quote, unquote

from rollbook.site.documents import Document, without_echoes
from rollbook.source import published
from rollbook.source.bodies import id_from
from rollbook.source.project import PlacedTable, Project
from rollbook_dice.names import owner

# A site has thousands of these, so they are plain strings and load nothing.
_PAGE = (
    '<!doctype html><html lang="{language}"><meta charset="utf-8"><title>{title}</title>'
    '<meta name="viewport" content="width=device-width,initial-scale=1"><meta name="color-scheme" content="light dark">'
    '<link rel="icon" href="data:,"><meta property="og:type" content="article">'
    '<meta property="og:site_name" content="{site}"><meta property="og:title" content="{title}">'
    '<meta property="og:description" content="{summary}">{public}{body}</html>'
)
_FORWARD = (
    '<script>location.replace("../{page}"+location.search+"#{anchor}")</script>'
    '<noscript><meta http-equiv="refresh" content="0;url=../{page}#{anchor}"></noscript>'
    '<main><h1><a href="../{page}#{anchor}">{title}</a></h1></main>'
)
_CHOICE = (
    "<style>body{{font:1.1rem/1.5 system-ui;margin:1rem auto;padding:0 1rem;max-width:40rem;background:Canvas}}"
    "ul{{list-style:none;padding:0}}a{{display:inline-block;padding:.6rem 0;font-weight:600}}</style>"
    "<main><h1>{title}</h1><p>Several things have this name.</p><ul>{items}</ul></main>"
    "<script>for(const a of document.links)a.search=location.search</script>"
)


def subjects(project: Project, documents: Iterable[Document]) -> dict[str, list[Document]]:
    """Every id that has a page under r/, with what it stands for. A bare name stands for all that share it."""
    rules = project.book.under()

    def suits(document: Document) -> tuple[bool, bool]:
        return (not document.editions or rules.edition in document.editions), not document.house

    best: dict[str, Document] = {}
    for document in documents:
        if document.id not in best or suits(document) > suits(best[document.id]):
            best[document.id] = document
    found = {target: [document] for target, document in best.items()}
    found |= {old: found[new] for old, new in project.header["former"].items() if new in best}
    bare = {id_from(best[target].name) for target in project.records if target in best} - found.keys() - {""}
    for document in without_echoes(best.values()) if bare else ():
        if (name := id_from(document.name)) in bare:
            found.setdefault(name, []).append(document)
    for name in bare:
        found[name].sort(key=lambda document: document.id not in project.records)
    return _other_table_ids(project, best.values()) | found


def _other_table_ids(project: Project, documents: Iterable[Document]) -> dict[str, list[Document]]:
    """A Markdown table's id changes as other pages gain or lose its heading. Its links and its rows' outlive that."""
    tables: dict[str, list[PlacedTable]] = {}
    for page in project.content_pages.values():
        for table in page.tables:
            tables.setdefault(table.id, []).append(table)
    recorded = published.listed_ids(project.layers[-1].root) if tables else {}
    found: dict[str, list[Document]] = {}
    for document in documents:
        if places := tables.get(owner(document.id)):
            row = document.id.removeprefix(places[0].id)
            # Most tables never had the longer id, so it gets a page only where it is known to be in use.
            longer = {table.page_id + row for table in places} & recorded.keys()
            for target in {table.bare_id + row for table in places} | longer:
                found.setdefault(target, []).append(document)
    return dict(sorted(found.items()))


def permalink_page(target: str, documents: list[Document], site: str, public: str, language: str) -> bytes:
    first, *others = documents
    title = escape(f"{first.name} ({first.parent})" if first.parent and not others else first.name)
    if others:
        labels = _labels(documents)
        summary = "; ".join(labels)
        body = _CHOICE.format(title=title, items="".join(map(_choice, documents, labels)))
    else:
        summary = first.summary
        body = _FORWARD.format(page=first.url.partition("#")[0], anchor=first.id, title=title)
    address = f'<meta property="og:url" content="{escape(public)}r/{quote(target)}.html">' if public else ""
    return _PAGE.format(
        language=language, site=escape(site), title=title, summary=escape(summary), public=address, body=body
    ).encode()


def _labels(documents: list[Document]) -> list[str]:
    """Those that would read alike name their pages."""
    names = [(each.name, each.parent or each.kind) for each in documents]
    uses = Counter(names)
    pages = (unquote(each.url.partition("#")[0]).removesuffix(".html") for each in documents)
    return [
        f"{name} ({sort}, in {page})" if uses[name, sort] > 1 else f"{name} ({sort})"
        for (name, sort), page in zip(names, pages, strict=True)
    ]


def _choice(document: Document, label: str) -> str:
    return f'<li><a href="../{document.url}">{escape(label)}</a><br>{escape(document.summary)}</li>'
