"""The macros that draw entries and that pages call: Rollbook's, then a game's, then the project's own."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from jinja2 import Template
from jinja2.runtime import Macro
from markupsafe import Markup

from rollbook.faults import Fault, Faults
from rollbook.site import markup, overviews
from rollbook.site.diagrams import lay_out
from rollbook.site.sandbox import BUDGET, Sandbox, place_of
from rollbook.site.variants import Condition, Variant, variants_of
from rollbook.source.checker import explain
from rollbook.source.expander import Expander, Rich
from rollbook.source.files import PACKAGE, SourceFile
from rollbook.source.memory import Memory
from rollbook.source.project import Project
from rollbook_dice import text
from rollbook_dice.errors import RollError
from rollbook_dice.names import hint, kebab
from rollbook_dice.rulebook import Ruleset


class Library:
    """`macros` holds each macro by name; a later file overrides an earlier one. docs/macros.md lists `functions`."""

    def __init__(self, project: Project, memory: Memory) -> None:
        self.project = project
        self.memory = memory
        self._data_faults = list(project.faults)
        built_in = [SourceFile(p.name, f"(rollbook) {p.name}", p) for p in sorted(PACKAGE.glob("templates/*.jinja"))]
        files = [*built_in, *(file for layer in project.layers for file in layer.macros())]
        sources = [(file.name, file.read()) for file in files]
        memory.depend_on(sources)
        self._default = project.book.under()
        self.macros: dict[str, Macro] = {}
        self.functions: dict[str, Any] = {
            "macros": self.macros,
            "editions": project.header["editions"],
            "sets": project.header["sets"],
            "house_rules": project.header["rules"],
            "kinds": project.kinds,
            "books": project.books,
            "ids": self.ids,
            "variants": self.variants,
            "value": lambda path: self.default_rules().value(path),
            "link": lambda target, label=None: markup.rich([text.link_part(target, label, self.default_rules())]),
            "when": self.when,
            "rich": markup.rich,
            "plain": text.plain,
            "lay_out": lay_out,
            "numbered": lambda dice: not any(pool.die.entry for pool in self.default_rules().dice(dice).pools),
            **{name: partial(function, self) for name, function in overviews.FUNCTIONS.items()},
        }
        BUDGET.renew()
        for name, source in sources:
            self._load(name, source)

    def _load(self, name: str, source: str) -> None:
        try:
            module = _compiled(source, name, tuple(self.functions)).make_module(self.functions)
        except Exception as error:
            self.report(error)
        else:
            self.macros |= {key: macro for key, macro in vars(module).items() if isinstance(macro, Macro)}

    def default_rules(self) -> Ruleset:
        """What a new reader sees."""
        return self.memory.book.under()

    def ids(self, kind: str | None = None) -> list[str]:
        kinds = self.project.header["kinds"]
        if kind is not None and kind not in kinds:
            raise RollError(f'unknown kind "{kind}"{hint(kind, kinds)}')
        return [target for key, about in kinds.items() if kind in (None, key) for target in about["ids"]]

    def entry_id(self, written: str) -> str:
        return str(self.default_rules().entry(kebab(written))["id"])

    def variants(self, target: str) -> list[Variant]:
        if self._data_faults:
            # Going on would only trip over the same faults in new words.
            raise Faults(self._data_faults[:1])

        def work() -> list[Variant]:
            return variants_of(self.project, self.memory.book, self.entry_id(target))

        return self.memory.recall(("variants", target), work)

    def when(self, condition: Condition | None = None, **parts: list[str]) -> Markup:
        return markup.condition_attributes(
            condition or Condition(**{key: tuple(names) for key, names in parts.items()}), self._default
        )

    def expand(self, written: str) -> Rich:
        """Text that belongs to no entry, such as a page's intro."""
        return Expander(self.project, self.default_rules()).rich(written, {})

    def guarded(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """A failed call is a fault and gives nothing, so the page goes on to show its other faults."""

        def call(*arguments: Any, **named: Any) -> Any:
            try:
                return function(*arguments, **named)
            except Exception as error:
                self.report(error)
                return Markup()

        return call

    def report(self, error: Exception) -> None:
        """An author's template can raise anything at all, and each is a fault at the line that they wrote."""
        if isinstance(error, Faults):
            self.project.faults += error.faults
            return
        if isinstance(error, RecursionError):
            message: str | None = "a macro calls itself without end"
        else:
            message = explain(self.project, error) if isinstance(error, RollError) else str(error)
        inside, outside = place_of(error), place_of()
        place = outside if outside and (not inside or inside.file.startswith("(rollbook)")) else inside
        self.project.faults += [Fault(message, place)] if message else []


_MACRO_SANDBOX = Sandbox(autoescape=True)


@lru_cache(maxsize=256)
def _compiled(source: str, name: str, given: tuple[str, ...]) -> Template:
    return _MACRO_SANDBOX.template(source, name, given)
