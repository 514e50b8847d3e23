"""Writes the search index that `web/search/` reads.

The build only cuts text into words and lists where each one stands. Which words count as the same is decided in the
page (`web/search/spelling.js`), for the index's words and the reader's alike.

`search/names.js` is the root, and is enough to find a name. Every other file is named for its content, so a browser's
cache cannot mix two builds.
"""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from operator import sub
from sys import intern

from rollbook.site.documents import Document
from rollbook.site.scripts import as_json, data_script

# The page cuts queries with this pattern too, so it keeps to what Python and JavaScript read alike.
_LETTER = r"[^\s!-%'-/:-@\[-`{-~«´»\u02bc\u2000-\u206f\u2190-\u22ff\u3000-\u3002]"
WORD_PATTERN = rf"{_LETTER}+(?:['`´‘’\u02bc]{_LETTER}+)*"

PLACES_PER_SHARD = 20_000
CARDS_PER_SHARD = 64
NAMES_IN_SUMMARY = 10

_cut = re.compile(WORD_PATTERN).findall

Subject = Sequence[Document]
"""What one hit stands for: the bodies of an id, or one page or section."""


def search_files(documents: list[Document]) -> dict[str, bytes]:
    """The index of `documents`, as content by path from the site's root."""
    grouped: dict[str, list[Document]] = defaultdict(list)
    for document in _introduced(documents):
        grouped[document.id or document.url].append(document)
    subjects = list(grouped.values())

    files = _Files()
    cards = [[_card(body) for body in subject] for subject in subjects]
    root = {
        "pattern": WORD_PATTERN,
        **_names(subjects, files),
        **_scopes(subjects),
        "shortForms": _short_forms(documents),
        "text": files.add("text", _text(subjects, files)),
        "cardsPerShard": CARDS_PER_SHARD,
        "cards": [
            files.add("cards", cards[start : start + CARDS_PER_SHARD])
            for start in range(0, len(cards), CARDS_PER_SHARD)
        ],
    }
    files.add("names", root, hashed=False)
    return files.content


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


class _Files:
    def __init__(self) -> None:
        self.content: dict[str, bytes] = {}

    def add(self, label: str, part: object, *, hashed: bool = True) -> str:
        # A browser reads JSON in a string several times as fast as the same literal.
        text = as_json(part)
        name = f"{label}-{hashlib.sha256(text.encode()).hexdigest()[:12]}" if hashed else label
        self.content.update([data_script(f"search/{name}", text)])
        return name


def _names(subjects: Sequence[Subject], files: _Files) -> dict[str, object]:
    """A word's places here are its positions in the run of every subject's names, then aliases, laid end to end."""
    places: dict[str, list[int]] = defaultdict(list)
    name_counts, label_counts, label_lengths = [], [], []
    position = 0
    for subject in subjects:
        names = dict.fromkeys(body.name for body in subject)
        labels = names | dict.fromkeys(alias for body in subject for alias in body.aliases)
        name_counts.append(len(names))
        label_counts.append(len(labels))
        for label in labels:
            words = _cut(label.lower())
            label_lengths.append(len(words))
            for word in words:
                places[word].append(position)
                position += 1
    return {
        "concordance": _concordance(places, files),
        "nameCounts": name_counts,
        "labelCounts": label_counts,
        "labelLengths": label_lengths,
    }


def _text(subjects: Sequence[Subject], files: _Files) -> dict[str, object]:
    """A word's places here are `3 * subject + field`, for the first of context, summary and text that holds it."""
    places: dict[str, list[int]] = defaultdict(list)
    sizes = []
    for number, subject in enumerate(subjects):
        fields = _distinct_words(
            " ".join(f"{body.kind} {body.parent} {'roll table' if body.rollable else ''}" for body in subject),
            " ".join(body.summary for body in subject),
            " ".join(body.text for body in subject),
        )
        sizes.append(sum(map(len, fields)).bit_length())
        for place, words in enumerate(fields, 3 * number):
            for word in words:
                places[word].append(place)
    return {"concordance": _concordance(places, files), "sizes": sizes}


# Cutting text is most of the work, and while serving nearly all of it is the same as last time.
@lru_cache(maxsize=1 << 18)
def _distinct_words(*fields: str) -> list[tuple[str, ...]]:
    seen: set[str] = set()
    distinct = []
    for field in fields:
        words = set(_cut(field.lower())) - seen
        seen |= words
        distinct.append(tuple(map(intern, words)))
    return distinct


def _concordance(places: Mapping[str, list[int]], files: _Files) -> dict[str, object]:
    """The sorted words, and their places as gaps. Words that start alike share a shard; a lone shard is no file."""
    words = sorted(places)
    shards: list[list[list[int]]] = [[]]
    load = 0
    for word in words:
        if load >= PLACES_PER_SHARD:
            shards.append([])
            load = 0
        found = places[word]
        shards[-1].append([found[0], *map(sub, found[1:], found)])
        load += len(found)
    return {
        "words": words,
        "shardLengths": [len(shard) for shard in shards],
        "shards": shards if len(shards) == 1 else [files.add("places", shard) for shard in shards],
    }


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
        return "row" if "--" in document.id else "entry"
    return "section" if "#" in document.url else "page"


def _short_forms(documents: Iterable[Document]) -> dict[str, list[tuple[str, str]]]:
    """Words that may stand for part of a query, likeliest first, each with what it stands for.

    They are an entry's one-word aliases, its initials, and the initials of two words that several names share.
    """
    entries = [document for document in documents if _level(document) == "entry"]
    aliases = {(alias, entry.name): None for entry in entries for alias in entry.aliases if len(_cut(alias)) == 1}
    names = dict.fromkeys(tuple(_cut(entry.name.lower())) for entry in entries)
    pairs = Counter(pair for name in names for pair in pairwise(name))
    phrases = dict.fromkeys([*(pair for pair, count in pairs.most_common() if count > 2), *names])
    initials = [("".join(word[0] for word in phrase), " ".join(phrase)) for phrase in phrases if len(phrase) > 1]
    return {"aliases": list(aliases), "initials": initials}


def _card(body: Document) -> list[object]:
    return [body.id, body.url, body.name, body.kind, body.parent, body.summary, body.rollable]
