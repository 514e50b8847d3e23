"""Reads YAML so that every value is the text that its author typed, and can say where each one stands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from rollbook import limits
from rollbook.faults import Fault, Faults, Place

Path = tuple[str | int, ...]

_CUT_BY_COMMENT = re.compile(r"[ \t]+(#(?:[0-9]|[0-9a-fA-F]{6}\b)\S*)")
_PASTED_SPACES = re.compile(r"(?:^|(?<=[:,-]))[ \xa0]+", re.MULTILINE)
_QUOTE_ADVICE = 'text that starts with [ { > * or &, or holds ": " or " #", needs quotes round it'


class Document:
    """`data` is made of text, lists and mappings. A key with nothing after it is left out."""

    def __init__(self, name: str, text: str, first_line: int = 1) -> None:
        self.name = name
        # Text pasted from a web page has no-break spaces where YAML needs plain ones.
        self._text = text = _PASTED_SPACES.sub(lambda run: " " * len(run[0]), text) if "\xa0" in text else text
        self._first_line = first_line
        builder = _Builder(self, text, None)
        self.data = builder.build() if text else {}
        self.faults = builder.faults

    def place(self, path: Path = ()) -> Place:
        """Where the key or item at `path` stands or, failing that, the nearest thing round it."""
        while path and path not in self._places:
            path = path[:-1]
        return self._places.get(path, Place(self.name, self._first_line))

    def path_to(self, text: str, under: Path) -> Path:
        """The first key or value below `under` that is, or else holds, `text`."""
        node = self.data
        for step in under:
            node = node[step] if isinstance(node, list) and isinstance(step, int) else node.get(step, {})
        leaves = list(_leaves(node, under))
        exact = (path for path, leaf in leaves if leaf == text)
        return next(exact, None) or next((path for path, leaf in leaves if text in leaf), under)

    def at(self, mark: Any) -> Place:
        return Place(self.name, mark.line + self._first_line, mark.column + 1)

    @cached_property
    def _places(self) -> dict[Path, Place]:
        # Reading the file a second time costs only a project that has faults.
        places: dict[Path, Place] = {}
        _Builder(self, self._text, places).build()
        return places


def _leaves(node: Any, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(node, str):
        yield path, node
    else:
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield (*path, key), str(key)
            yield from _leaves(child, (*path, key))


@dataclass
class _Open:
    """A list or mapping whose end has not been reached."""

    value: Any
    start: Any
    path: Path
    size_before: int
    key: str | None = None
    lines: dict[str, Place] = field(default_factory=dict)
    bare_keys: list[tuple[str, Place]] = field(default_factory=list)


class _Builder:
    """Works from the parser's events: its composer recurses in C, and deep nesting would crash the process."""

    def __init__(self, document: Document, text: str, places: dict[Path, Place] | None) -> None:
        self.at = document.at
        self.name = document.name
        self.text = text
        self.places = places
        self.faults: list[Fault] = []
        self.stack: list[_Open] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.size = 0
        self.aliased = 0
        self.roots: list[Any] = []

    def build(self) -> Any:
        try:
            for event in YAML(typ="base", pure=False).parse(self.text):
                self.take(event)
        except MarkedYAMLError as error:
            raise Faults([self.syntax_fault(error)]) from None
        except ReaderError as error:
            line = self.text.encode()[: error.position].count(b"\n") + 1
            raise Faults([Fault("this line holds a control character; delete it", Place(self.name, line))]) from None
        return self.roots[0] if self.roots else {}

    def syntax_fault(self, error: MarkedYAMLError) -> Fault:
        mark = error.problem_mark or error.context_mark
        # An unclosed bracket or quote is noticed further down than it was opened.
        unclosed = re.search("flow (mapping|sequence)|quoted|simple key", str(error.context))
        if unclosed and error.context_mark.line != mark.line:
            mark = error.context_mark
        line = "".join(self.text.split("\n")[mark.line : mark.line + 1])
        if line.startswith("```"):
            advice = "delete the ``` lines that were copied with the example"
        elif "\t" in line[: mark.column + 1]:
            advice = "indent with spaces, not tabs"
        elif "flow" in str(error.context):
            advice = "inside { } or [ ], close every bracket and put quotes round text that holds , : ? # [ ] { or }"
        elif "quoted" in str(error.context):
            advice = "close the quotes; text that holds \" or \\ goes in 'single quotes'"
        else:
            advice = f"check that the line is indented like its neighbours; {_QUOTE_ADVICE}"
        return Fault(f'cannot read "{line.strip()[:80]}" ({error.problem}); {advice}', self.at(mark))

    def refuse(self, message: str, event: Any) -> Faults:
        return Faults([Fault(message, self.at(event.start_mark))])

    def take(self, event: Any) -> None:
        if isinstance(event, events.ScalarEvent):
            value = self.scalar(event)
            self.size += len(value or "") + 1
            self.finish(value, event, len(value or "") + 1)
        elif isinstance(event, events.CollectionStartEvent):
            self.check_depth(1, event)
            empty: Any = {} if isinstance(event, events.MappingStartEvent) else []
            self.stack.append(_Open(empty, event, self.next_path(), self.size))
            self.size += 1
        elif isinstance(event, events.CollectionEndEvent):
            done = self.stack.pop()
            self.finish(self.closed(done, event), done.start, self.size - done.size_before)
        elif isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refuse(f"*{event.anchor} repeats nothing that stands above it; {_QUOTE_ADVICE}", event)
            value, size, depth = self.anchors[event.anchor]
            self.size += size
            self.aliased += size
            if self.aliased > limits.ALIASED_SIZE:
                raise self.refuse(f"aliases repeat more than the limit of {limits.ALIASED_SIZE:,} characters", event)
            self.check_depth(depth, event)
            self.put(value, event)

    def check_depth(self, more: int, event: Any) -> None:
        if len(self.stack) + more > limits.NESTING:
            raise self.refuse(f"this is nested deeper than the limit of {limits.NESTING} levels", event)

    def scalar(self, event: Any) -> str | None:
        start, end = event.start_mark.index, event.end_mark.index
        if event.tag:
            return self.text[start:end].strip()
        if event.style in (">", "|") and not event.value:
            return self.text[start:end].strip().rstrip("|>-") or None
        if event.style:
            return str(event.value).removesuffix("\n")
        if cut := _CUT_BY_COMMENT.match(self.text, end):
            message = f'"{cut[1]}" would be dropped as a comment; put quotes round the text, or a space after the #'
            self.faults.append(Fault(message, self.at(event.start_mark)))
        return str(event.value) or None

    def closed(self, done: _Open, event: Any) -> Any:
        if not done.start.flow_style:
            return done.value
        start, end = done.start.start_mark.index, event.end_mark.index
        if re.fullmatch(r"\[\[[^\[\],]+\]\]|\{[\w.-]+(:and|:or)?\}", typed := self.text[start : min(end, start + 300)]):
            return typed
        for key, place in done.bare_keys:
            message = f'"{key}" has no value; if it belongs to the text before the comma, put quotes round that text'
            self.faults.append(Fault(message, place))
        return done.value

    def finish(self, value: Any, event: Any, size: int) -> None:
        if event.anchor:
            self.anchors[event.anchor] = (value, size, _depth(value))
        self.put(value, event)

    def next_path(self) -> Path:
        if not self.stack:
            return ()
        top = self.stack[-1]
        return (*top.path, len(top.value) if isinstance(top.value, list) else top.key or "")

    def put(self, value: Any, event: Any) -> None:
        if not self.stack:
            if value is not None and self.roots:
                raise self.refuse("a second document starts here; remove the --- above, or use another file", event)
            self.roots += [] if value is None else [value]
            return
        top = self.stack[-1]
        if isinstance(top.value, list):
            if value is not None:
                self.mark(event)
                top.value.append(value)
        elif top.key is None:
            self.put_key(top, value, event)
        else:
            key, top.key = top.key, None
            if value is None:
                top.bare_keys.append((key, top.lines[key]))
            elif key == "<<" and all(
                isinstance(part, dict) for part in ([value] if isinstance(value, dict) else value)
            ):
                for part in [value] if isinstance(value, dict) else value:
                    top.value |= {name: item for name, item in part.items() if name not in top.value}
            else:
                top.value[key] = value

    def put_key(self, top: _Open, key: Any, event: Any) -> None:
        if not isinstance(key, str):
            raise self.refuse(f"a key must be plain text; {_QUOTE_ADVICE}", event)
        place = self.at(event.start_mark)
        if key in top.lines:
            self.faults.append(Fault(f'"{key}" is given twice (also on line {top.lines[key].line}); keep one', place))
        top.lines[key] = place
        top.key = key
        self.mark(event)

    def mark(self, event: Any) -> None:
        if self.places is not None:
            self.places[self.next_path()] = self.at(event.start_mark)


def _depth(value: Any) -> int:
    children = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return 0 if children is None else 1 + max(map(_depth, children), default=0)
