"""Writes seeded content shaped like a rules reference, in invented words whose frequencies follow Zipf's law."""

from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from random import Random

PAGES_PER_FOLDER = 20
SECTIONS_PER_PAGE = 12
ENTRIES_PER_FILE = 20
VOCABULARY = 8_000


@dataclass(frozen=True)
class Query:
    """Words to search for, and the stem of the file name of a page that holds them."""

    words: str
    page: str


@dataclass(frozen=True)
class Corpus:
    folder: Path
    names: list[Query]
    """A heading of each page."""
    phrases: list[Query]
    """Three words from the running text of each page."""


class _Writer:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        syllables = [onset + vowel for onset in [*"bdfgklmnprtvz", "dr", "st"] for vowel in "aeiou"]
        words: dict[str, None] = {}
        while len(words) < VOCABULARY:
            words["".join(self.random.choices(syllables, k=self.random.randint(2, 4)))] = None
        # As in a real language, the common words are the short ones.
        self._words = sorted(words, key=lambda word: len(word) + self.random.uniform(0, 6))
        self._weights = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))
        self._names: set[str] = set()

    def words(self, count: int) -> str:
        return " ".join(self.random.choices(self._words, cum_weights=self._weights, k=count))

    def sentences(self, count: int) -> str:
        return " ".join(f"{self.words(self.random.randint(8, 16)).capitalize()}." for _ in range(count))

    def rare_words(self, count: int) -> str:
        return " ".join(self.random.sample(self._words[VOCABULARY // 4 :], count))

    def name(self) -> str:
        """A title that nothing else has, since a table's heading becomes its id."""
        while (name := self.words(self.random.randint(2, 3)).title()) in self._names:
            pass
        self._names.add(name)
        return name


def write_pages(folder: Path, count: int, seed: int) -> Corpus:
    """Markdown pages of about 11 kB: twelve linked sections and three D6 tables each."""
    writer = _Writer(seed)
    corpus = Corpus(folder, [], [])

    def path(page: int) -> str:
        return f"part-{page // PAGES_PER_FOLDER}/page-{page}.md"

    for page in range(count):
        blocks = [f"# {writer.name()}"]
        headings = [writer.name() for _ in range(SECTIONS_PER_PAGE)]
        phrases = [writer.rare_words(3) for _ in headings]
        for section, (heading, phrase) in enumerate(zip(headings, phrases, strict=True)):
            link = f"[{writer.words(2)}](../{path(writer.random.randrange(count))})"
            blocks.append(f"## {heading}")
            blocks.append(f"{writer.sentences(7)} **{writer.words(2).capitalize()}** {phrase} {link}.")
            blocks.append(f"- {writer.sentences(1)}\n- {writer.sentences(1)}")
            if section % 4 == 0:
                rows = [f"| {face} | {writer.sentences(1)} |" for face in range(1, 7)]
                blocks.append("\n".join(["| D6 | Result |", "| --- | --- |", *rows]))
        write_file(folder / path(page), "\n\n".join(blocks))
        corpus.names.append(Query(writer.random.choice(headings), f"page-{page}"))
        corpus.phrases.append(Query(writer.random.choice(phrases), f"page-{page}"))
    write_file(folder / "index.md", "# Home")
    return corpus


def write_entries(folder: Path, count: int, seed: int) -> None:
    """YAML entries that link to one another. One in four is a table."""
    writer = _Writer(seed)
    names = [writer.name() for _ in range(count)]
    ids = [name.lower().replace(" ", "-") for name in names]
    for file, first in enumerate(range(0, count, ENTRIES_PER_FILE)):
        lines = ["format: 1", f"title: {writer.name()}", "entries:"]
        for number in range(first, min(first + ENTRIES_PER_FILE, count)):
            lines += [
                f"- id: {ids[number]}",
                f"  name: {names[number]}",
                f"  summary: {writer.sentences(1)}",
                f"  values: {{reach: {writer.random.randint(1, 24)}}}",
                f"  text: {writer.sentences(3)} Within {{reach}} see [[{writer.random.choice(ids)}]].",
            ]
            if number % 4 == 0:
                lines += ["  dice: D6", "  rows:"]
                lines += [f"    {face}: {{name: {writer.name()}, text: {writer.sentences(1)}}}" for face in range(1, 7)]
        write_file(folder / f"part-{file // PAGES_PER_FOLDER}" / f"file-{file}.yaml", "\n".join(lines))


def write_file(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text + "\n", encoding="utf-8")
