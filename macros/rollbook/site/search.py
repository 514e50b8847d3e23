"""Writes the search index that `web/search/` reads.

`search/names.js` is the root, and is enough to find a name. Every other file is named for its content, so a browser's
cache cannot mix two builds.
"""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import NamedTuple
from zlib import crc32

from rollbook.site.concordance import WORD_PATTERN, Concordance, Joiner, concordance, cut, shards
from rollbook.site.documents import Document, without_echoes
from rollbook.site.scripts import as_json, data_script
from rollbook.site.workers import meanwhile
from rollbook_dice.names import ROW_MARK

CARDS_PER_SHARD = 64
NAMES_IN_SUMMARY = 10
_PAGES_PER_BATCH = 16

Subject = tuple[Document, ...]
"""What one hit stands for: the bodies of an id, or one page or section."""
Batch = tuple[Subject, ...]


class _Digest(NamedTuple):
    """What the index needs of a batch of subjects.

    A place in `names` is a position in the run of every subject's labels (its names, then its aliases), laid end to
    end. A place in `text` is `3 * subject + field`, for the first of context, summary and text that holds the word.
    """

    names: Concordance
    name_counts: list[int]
    label_counts: list[int]
    label_lengths: list[int]
    text: Concordance
    sizes: list[int]
    cards: list[str]


class Indexer:
    """Works in batches of pages, which cores can share, and keeps each batch's digest for the next build."""

    def __init__(self) -> None:
        self._digests: dict[Batch, _Digest] = {}
        self._names, self._text = Joiner(), Joiner()

    def files(self, documents: list[Document]) -> dict[str, bytes]:
        """The index of `documents`, as content by path from the site's root."""
        grouped: dict[str, Subject] = defaultdict(tuple)
        for document in _introduced(without_echoes(documents)):
            grouped[document.id or document.url] += (document,)
        subjects = list(grouped.values())
        digests = self._digested(list(_batches(subjects)))

        files = _Files()
        text = {
            "concordance": files.add_concordance(self._text.join([digest.text for digest in digests])),
            "sizes": [size for digest in digests for size in digest.sizes],
        }
        cards = [card for digest in digests for card in digest.cards]
        root = {
            "pattern": WORD_PATTERN,
            "concordance": files.add_concordance(self._names.join([digest.names for digest in digests])),
            "nameCounts": [count for digest in digests for count in digest.name_counts],
            "labelCounts": [count for digest in digests for count in digest.label_counts],
            "labelLengths": [length for digest in digests for length in digest.label_lengths],
            **_scopes(subjects),
            "shortForms": _short_forms(documents),
            "text": files.add("text", as_json(text)),
            "cardsPerShard": CARDS_PER_SHARD,
            "cards": [
                files.add("cards", _listed(cards[start : start + CARDS_PER_SHARD]))
                for start in range(0, len(cards), CARDS_PER_SHARD)
            ],
        }
        files.add("names", as_json(root), hashed=False)
        return files.content

    def _digested(self, batches: list[Batch]) -> list[_Digest]:
        known = [self._digests.get(batch) for batch in batches]
        new = [number for number, digest in enumerate(known) if digest is None]
        with meanwhile(lambda number: _digest(batches[number]), new, per_process=8) as shared:
            pass
        digests = [digest or shared.get(number) or _digest(batches[number]) for number, digest in enumerate(known)]
        self._digests = dict(zip(batches, digests, strict=True))
        return digests


def _introduced(documents: list[Document]) -> Iterator[Document]:
    """An entry's parent is its page, and a page with no words of its own is summed up by what it holds."""
    titles = {document.url: document.name for document in documents if _level(document) == "page"}
    held: dict[str, dict[str, None]] = defaultdict(dict)
    for document in documents:
        if _level(document) in ("entry", "section"):
            held[_page(document)][document.name] = None
    for document in documents:
        if _level(document) == "entry" and not document.parent:
            yield document._replace(parent=titles.get(_page(document), ""))
        elif _level(document) == "page" and not document.summary:
            yield document._replace(summary=", ".join(islice(held[document.url], NAMES_IN_SUMMARY)))
        else:
            yield document


def _batches(subjects: Iterable[Subject]) -> Iterator[Batch]:
    """A page's address decides whether a batch ends with it, so an edit leaves the other batches as they were."""
    batch: list[Subject] = []
    for page, held in groupby(subjects, lambda subject: _page(subject[0])):
        batch += held
        if crc32(page.encode()) % _PAGES_PER_BATCH == 0:
            yield tuple(batch)
            batch = []
    yield tuple(batch)


def _digest(batch: Batch) -> _Digest:
    name_counts, label_counts, sizes = [], [], []
    labels: list[list[str]] = []
    fields: list[set[str]] = []
    for subject in batch:
        names = dict.fromkeys(body.name for body in subject)
        own = names | dict.fromkeys(alias for body in subject for alias in body.aliases)
        name_counts.append(len(names))
        label_counts.append(len(own))
        labels += (cut(label.lower()) for label in own)

        seen: set[str] = set()
        for field in (
            " ".join(f"{body.kind} {body.parent} {'roll table' if body.rollable else ''}" for body in subject),
            " ".join(body.summary for body in subject),
            " ".join(body.text for body in subject),
        ):
            fields.append(set(cut(field.lower())) - seen)
            seen |= fields[-1]
        sizes.append(len(seen).bit_length())
    return _Digest(
        names=concordance([word] for words in labels for word in words),
        name_counts=name_counts,
        label_counts=label_counts,
        label_lengths=list(map(len, labels)),
        text=concordance(fields),
        sizes=sizes,
        cards=[as_json(list(map(_card, subject))) for subject in batch],
    )


class _Files:
    def __init__(self) -> None:
        self.content: dict[str, bytes] = {}

    def add(self, label: str, text: str, *, hashed: bool = True) -> str:
        name = f"{label}-{hashlib.sha256(text.encode()).hexdigest()[:12]}" if hashed else label
        # A browser reads JSON in a string several times as fast as the same literal.
        self.content.update([data_script(f"search/{name}", text)])
        return name

    def add_concordance(self, words: dict[str, str]) -> dict[str, object]:
        """A lone shard is no file."""
        parts = list(shards(words))
        return {
            "words": list(words),
            "shardLengths": list(map(len, parts)),
            "shards": [self.add("places", _listed(part)) if parts[1:] else json.loads(_listed(part)) for part in parts],
        }


def _listed(items: Iterable[str]) -> str:
    return f"[{','.join(items)}]"


def _scopes(subjects: Sequence[Subject]) -> dict[str, object]:
    """Each subject's level, and the editions and house rule of each of its bodies. Few differ, so they are numbered."""
    listings = {_page(subject[0]) for subject in subjects if subject[0].id}
    numbers: dict[object, int] = {}
    scope_numbers = []
    for subject in subjects:
        level = "listing" if subject[0].url in listings else _level(subject[0])
        scope = (level, tuple((tuple(body.editions), body.house) for body in subject))
        scope_numbers.append(numbers.setdefault(scope, len(numbers)))
    return {"scopes": list(numbers), "scopeNumbers": scope_numbers}


def _page(document: Document) -> str:
    return document.url.partition("#")[0]


def _level(document: Document) -> str:
    if document.id:
        return "row" if ROW_MARK in document.id else "entry"
    return "section" if "#" in document.url else "page"


def _short_forms(documents: Iterable[Document]) -> dict[str, list[tuple[str, str]]]:
    """Words that may stand for part of a query, likeliest first, each with what it stands for.

    They are an entry's one-word aliases, its initials, and the initials of two words that several names share.
    """
    entries = [document for document in documents if _level(document) == "entry"]
    aliases = {(alias, entry.name): None for entry in entries for alias in entry.aliases if len(cut(alias)) == 1}
    names = dict.fromkeys(tuple(cut(entry.name.lower())) for entry in entries)
    pairs = Counter(pair for name in names for pair in pairwise(name))
    phrases = dict.fromkeys([*(pair for pair, count in pairs.most_common() if count > 2), *names])
    initials = [("".join(word[0] for word in phrase), " ".join(phrase)) for phrase in phrases if len(phrase) > 1]
    return {"aliases": list(aliases), "initials": initials}


def _card(body: Document) -> list[object]:
    return [body.id, body.url, body.name, body.kind, body.parent, body.summary, body.rollable]
