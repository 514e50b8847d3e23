"""Jinja, sandboxed: no files, no Python objects, bounded work, and faults that name their line."""

import sys
import traceback
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from types import FrameType
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, meta, nodes
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from rollbook import limits
from rollbook.faults import Fault, Faults, Place
from rollbook_dice.names import hint

_STEPS_IN_A_CALL = 5
_RAW_ADVICE = "; to show braces as text, put them in `code` or between {% raw %} and {% endraw %}"


class _Budget:
    """The steps left for one page or entry, which its own template and the macros that it calls share."""

    def __init__(self) -> None:
        self.renew()

    def renew(self) -> None:
        self._left = limits.TEMPLATE_STEPS

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            most = f"{limits.TEMPLATE_STEPS:,}"
            raise SecurityError(f"loops may take {most} steps at most, and a call counts as {_STEPS_IN_A_CALL}")


BUDGET = _Budget()


def _counted(items: Iterable[Any]) -> Sequence[Any]:
    BUDGET.spend(len(listed := list(items)))
    return listed


def _counted_range(*bounds: int) -> range:
    BUDGET.spend(len(numbers := range(*bounds)))
    return numbers


class Sandbox(ImmutableSandboxedEnvironment):
    """It has no loader, so nothing can be included or imported."""

    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, *, autoescape: bool, finalize: Callable[[Any], Any] | None = None) -> None:
        # Markdown's {#anchor} would open Jinja's usual comment and silently swallow what follows.
        super().__init__(
            autoescape=autoescape,
            finalize=finalize,
            undefined=StrictUndefined,
            comment_start_string="{##",
            comment_end_string="##}",
            keep_trailing_newline=True,
            trim_blocks=autoescape,
            lstrip_blocks=autoescape,
        )
        self.globals["range"] = _counted_range
        self.filters["_counted"] = _counted
        # Two builds of one input must be identical.
        del self.globals["lipsum"], self.filters["random"]

    def getattr(self, obj: Any, attribute: str) -> Any:
        # An entry has keys such as `values`, which would otherwise find the dict's method.
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        # The sandbox's checks are a third of a card's cost, and a record's own fields need none.
        if isinstance(obj, tuple) and attribute in getattr(obj, "_fields", ()):
            return getattr(obj, attribute)
        if type(obj) is dict and attribute == "get":
            return obj.get
        return super().getattr(obj, attribute)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(side) if isinstance(side, int | float) else len(side) for side in (left, right)]
        if sizes[0] * sizes[1] > limits.PAGE_LENGTH if operator == "*" else sizes[0] > 1_000 or sizes[1] > 100:
            raise SecurityError(f"the result of {operator} would be too large")
        return super().call_binop(context, operator, left, right)

    def is_safe_callable(self, obj: Any) -> bool:
        """Jinja asks this before every call."""
        BUDGET.spend(_STEPS_IN_A_CALL)
        return super().is_safe_callable(obj)

    def template(self, source: str, name: str, given: Collection[str] = ()) -> Template:
        """Compile, reporting every unknown name at once. `given` are names that will be defined by render time."""
        try:
            tree = self.parse(source, name, name)
            known = {*self.globals, *given}
            unknown = (
                meta.find_undeclared_variables(tree) - known - {macro.name for macro in tree.find_all(nodes.Macro)}
            )
            unknown -= {node.name for node in tree.find_all(nodes.Name) if node.ctx != "load"}
            faults = [
                Fault(f'unknown name "{node.name}"{hint(node.name, known) or _RAW_ADVICE}', Place(name, node.lineno))
                for node in tree.find_all(nodes.Name)
                if node.name in unknown
            ]
            files = tree.find_all((nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends))
            faults += [Fault("templates read no files; put a macro in macros/", Place(name, n.lineno)) for n in files]
            if faults:
                raise Faults(faults)
            for loop in list(tree.find_all(nodes.For)):
                loop.iter = nodes.Filter(loop.iter, "_counted", [], [], None, None, lineno=loop.lineno)
            tree.set_environment(self)
            return self.template_class.from_code(self, self.compile(tree, name, name), self.make_globals(None))
        except TemplateSyntaxError as error:
            raise Faults([Fault(f"{str(error.message).rstrip('.')}{_RAW_ADVICE}", Place(name, error.lineno))]) from None
        except (RecursionError, SyntaxError):
            raise Faults([Fault("this template is nested too deeply", Place(name))]) from None


def bounded(pieces: Iterator[str]) -> str:
    kept, size = [], 0
    for piece in pieces:
        size += len(piece)
        if size > limits.PAGE_LENGTH:
            raise SecurityError(f"a page may grow to {limits.PAGE_LENGTH:,} characters at most")
        kept.append(piece)
    return "".join(kept)


def place_of(error: BaseException | None = None) -> Place | None:
    """The innermost template line that an author wrote, in `error`'s traceback or else in the running stack."""
    frames = traceback.walk_tb(error.__traceback__) if error else reversed([*traceback.walk_stack(sys._getframe())])
    places = [place for frame, line in frames if (place := _template_place(frame, line))]
    own = [place for place in places if not place.file.startswith("(rollbook)")]
    return (own or places)[-1] if places else None


def _template_place(frame: FrameType, line: int) -> Place | None:
    if template := frame.f_globals.get("__jinja_template__"):
        return Place(template.filename, template.get_corresponding_lineno(line))
    # Once a render has failed, Jinja swaps its frames for ones that already point at the source.
    return Place(frame.f_code.co_filename, line) if "__jinja_exception__" in frame.f_globals else None
