"""One step of a procedure, as a type. docs/procedures.md explains it."""

import keyword
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from rollbook.source.fields import Model, Text
from rollbook_dice.formulas import compiled, typed

_VERBS = {
    "ask": ("prompt", "options", "from", "min", "max", "default"),
    "roll": ("dice", "table", "label", "times", "modifier", "modifiers", "reroll"),
    "then": ("else",),
    "repeat": ("do", "as", "key"),
    "while": ("do",),
    "set": (),
    "add": (),
    "say": ("label",),
    "clear": (),
    "run": ("with",),
}
_NEEDED = {"ask": ("prompt",), "roll": ("dice", "table"), "then": ("if",), "repeat": ("do",), "while": ("do",)}
_CLASHES = (
    *((choice, bound) for choice in ("from", "options") for bound in ("min", "max")),
    ("table", "times"),
)


def _formula(text: str) -> str:
    compiled(text)
    return text


def _name(text: str) -> str:
    if not text.isidentifier() or keyword.iskeyword(text) or typed(text) != text:
        raise ValueError(f'"{text[:40]}" cannot name a variable; use a word of your own, with _ for spaces and hyphens')
    return text


def _path(text: str) -> str:
    _name(text.partition(".")[0])
    return text


Formula = Annotated[Text, AfterValidator(_formula)]
Name = Annotated[Text, AfterValidator(_name)]
Assignments = dict[Annotated[str, AfterValidator(_path)], Formula]


class Step(Model):
    if_: Formula = Field("", alias="if")
    """The step is skipped unless this holds."""
    then: list["Step"] = []
    else_: list["Step"] = Field([], alias="else")

    ask: Name = ""
    """The variable that keeps the answer."""
    prompt: Text = ""
    options: dict[str, Text] = {}
    """Each answer, with its label."""
    from_: Formula = Field("", alias="from")
    """The list or mapping to choose from."""
    min: Formula = ""
    max: Formula = ""
    default: Formula = ""

    roll: Name = ""
    """The variable that keeps the result."""
    dice: Text = ""
    table: Text = ""
    times: Formula = ""
    """How often the dice are rolled and summed."""
    modifier: Formula = ""
    modifiers: dict[str, Formula] = {}
    """How often each of the table's named modifiers counts. The reader is offered the rest."""
    reroll: Formula = ""
    """The rows to roll again."""

    repeat: Formula = ""
    """A number, list or mapping."""
    while_: Formula = Field("", alias="while")
    as_: Name = Field("", alias="as")
    """The variable that holds each item."""
    key: Name = ""
    """The variable that holds each key of a mapping."""
    do: list["Step"] = []

    set: Assignments = {}
    add: Assignments = {}
    """Numbers to add to variables, or lists to append to them."""

    say: Text = ""
    """A line for the sheet of results."""
    label: Text = ""

    clear: list[Text] = []
    """The labels whose lines leave the sheet."""

    run: Text = ""
    """The id of another procedure."""
    with_: dict[Name, Formula] = Field({}, alias="with")
    """Variables for that run only."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        keys = {name.rstrip("_") for name in self.model_fields_set if getattr(self, name)}
        verbs = [verb for verb in _VERBS if verb in keys]
        if len(verbs) != 1:
            found = f"has {' and '.join(verbs)}; make them separate steps" if verbs else "has none"
            raise ValueError(f"a step needs exactly one of {', '.join(_VERBS)}, but this {found}")
        verb = verbs[0]
        if stray := sorted(keys - {"if", verb, *_VERBS[verb]}):
            raise ValueError(f'"{stray[0]}" does not go with "{verb}", which takes {", ".join(["if", *_VERBS[verb]])}')
        if verb in _NEEDED and keys.isdisjoint(_NEEDED[verb]):
            raise ValueError(f'a step with "{verb}" needs {" or ".join(_NEEDED[verb])} too')
        for first, second in _CLASHES:
            if {first, second} <= keys:
                raise ValueError(f'a step cannot have both "{first}" and "{second}"')
        if "table" not in keys and not keys.isdisjoint({"modifiers", "reroll"}):
            raise ValueError('"modifiers" and "reroll" are for a roll with a "table"')
        return self
