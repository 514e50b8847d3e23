"""Cuts text into words, and lists where each one stands.

Which words count as the same is decided in the page (`web/search/spelling.js`), for these and the reader's alike.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import sub
from typing import NamedTuple

# The page cuts queries with this pattern too, so it keeps to what Python and JavaScript read alike.
_LETTER = r"[^\s!-%'-/:-@\[-`{-~«´»\u02bc\u2000-\u206f\u2190-\u22ff\u3000-\u3002]"
WORD_PATTERN = rf"{_LETTER}+(?:['`´‘’\u02bc]{_LETTER}+)*"

PLACES_PER_SHARD = 20_000

cut = re.compile(WORD_PATTERN).findall


class Concordance(NamedTuple):
    """Where words stand in a stretch of `length` places.

    A word has its first and last place, and the gaps between its places as JSON text, each after a comma. So
    stretches join without any walk over their places.
    """

    words: dict[str, tuple[int, int, str]]
    length: int


def concordance(places: Iterable[Iterable[str]]) -> Concordance:
    """`places` gives the words at each place in turn."""
    found: dict[str, list[int]] = defaultdict(list)
    place = -1
    for place, words in enumerate(places):
        for word in words:
            found[word].append(place)
    return Concordance({word: (at[0], at[-1], _gaps(at)) for word, at in found.items()}, place + 1)


def _gaps(places: list[int]) -> str:
    return "," + ",".join(map(str, map(sub, places[1:], places))) if len(places) > 1 else ""


class Joiner:
    """Lays stretches end to end. Where an edit moved no place, it joins again only the words that changed."""

    def __init__(self) -> None:
        self._stretches: Sequence[Concordance] = ()
        self._gaps: dict[str, str] = {}

    def join(self, stretches: Sequence[Concordance]) -> dict[str, str]:
        """The sorted words, each with the gaps before its places."""
        if [old.length for old in self._stretches] == [new.length for new in stretches]:
            pairs = ((old, new) for old, new in zip(self._stretches, stretches, strict=True) if old is not new)
            changed = {word for old, new in pairs for word, _ in old.words.items() ^ new.words.items()}
            parts = [Concordance({w: words[w] for w in changed & words.keys()}, length) for words, length in stretches]
            gaps = {word: kept for word, kept in self._gaps.items() if word not in changed} | _joined(parts)
        else:
            gaps = _joined(stretches)
        self._stretches, self._gaps = stretches, dict(sorted(gaps.items()))
        return self._gaps


def _joined(stretches: Iterable[Concordance]) -> dict[str, str]:
    pieces: dict[str, list[str]] = defaultdict(list)
    reached: dict[str, int] = defaultdict(int)
    start = 0
    for words, length in stretches:
        for word, (first, last, gaps) in words.items():
            pieces[word].append(f"{start + first - reached[word]}{gaps}")
            reached[word] = start + last
        start += length
    return {word: ",".join(gaps) for word, gaps in pieces.items()}


def shards(gaps_by_word: Mapping[str, str]) -> Iterator[list[str]]:
    """Each word's gaps as a JSON list. Words that start alike share a shard."""
    shard: list[str] = []
    load = 0
    for gaps in gaps_by_word.values():
        if load >= PLACES_PER_SHARD:
            yield shard
            shard, load = [], 0
        shard.append(f"[{gaps}]")
        load += gaps.count(",") + 1
    yield shard
