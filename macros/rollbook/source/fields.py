"""The kinds of field that the model is made of, and validation that reports every fault with its line."""

import copy
import re
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import ErrorDetails

from rollbook import limits
from rollbook.faults import Fault
from rollbook.source.reader import Document, Path
from rollbook_dice.names import ROW_MARK, hint, kebab
from rollbook_dice.notation import whole_number


def _id(text: str) -> str:
    if not 0 < len((result := kebab(text)).encode()) <= limits.ID_LENGTH:
        raise ValueError(
            f'"{text[:40]}" cannot be an id, which has 1 to {limits.ID_LENGTH} letters, digits and hyphens'
        )
    return result


def target_id(text: str) -> str:
    return ROW_MARK.join(map(_id, text.split(ROW_MARK, 1)))


def one_or_more(item: Any) -> BeforeValidator:
    """Lets an author leave out the brackets round a list of one."""
    return BeforeValidator(lambda v: v if isinstance(v, list) else [v], json_schema_input_type=item | list[item])


def shorthand(key: str) -> Callable[[Any], Any]:
    """Lets plain text stand for a mapping with just this key."""
    return lambda value: {key: value} if isinstance(value, str) else value


# An editor reads `3` and `yes` as a number and a flag, where the reader gives their text.
Text = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
Id = Annotated[Text, AfterValidator(_id)]
Target = Annotated[Text, AfterValidator(target_id)]
Whole = Annotated[int, BeforeValidator(lambda v: whole_number(v) if isinstance(v, str) else v)]
Texts = Annotated[list[Text], one_or_more(Text)]
Ids = Annotated[list[Id], one_or_more(Id)]
Values = dict[str, Any]


class _Unknown(NamedTuple):
    advice: str


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _advise_on_unknown_fields(cls, data: Any) -> Any:
        """The advice rides on the value, which is all that pydantic's error keeps."""
        if not isinstance(data, dict) or data.keys() <= cls.__pydantic_fields__.keys():
            return data
        known = [about.alias or name for name, about in cls.__pydantic_fields__.items()]
        everything = f"; the fields here are {', '.join(known)}"
        return {key: value if key in known else _Unknown(hint(key, known) or everything) for key, value in data.items()}


M = TypeVar("M", bound=Model)
_SHAPES = {
    "string_type": "needs text, not a list or mapping; if it is text with a colon or brackets, put quotes round it",
    "list_type": "needs a list, such as [a, b] or lines that start with a dash",
    "dict_type": "needs a mapping, such as {name: value}",
    "model_type": "needs a mapping, such as {name: value}",
    "int_type": "needs a whole number",
    "bool_parsing": "needs true or false",
    "missing": "is missing",
}


def validate(model: type[M], document: Document, faults: list[Fault]) -> M | None:
    """Report each fault, then go on without the faulty fields, so that one run finds the other faults too."""
    data = document.data
    for attempt in range(limits.NESTING):
        try:
            return model.model_validate(data)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        if attempt == 0:
            faults += [Fault(_message(error), document.place(error["loc"])) for error in errors]
            data = copy.deepcopy(data)
        if not sum(_blank(data, error["loc"]) for error in errors):
            break
    return None


def _message(error: ErrorDetails) -> str:
    names = [step for step in error["loc"] if isinstance(step, str) and step != "[key]"]
    subject = f'"{names[-1]}"' if names else "this file"
    if isinstance(error["input"], _Unknown):
        return f"unknown field {subject}{error['input'].advice}"
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if error["type"] == "model_type" and isinstance(error["input"], str) and re.match(r"\w+:\S", error["input"]):
        return f'put a space after the colon in "{error["input"][:40]}"'
    return f"{subject} {_SHAPES.get(error['type']) or error['msg'].partition(' ')[2]}"


def _blank(data: Any, path: Path) -> bool:
    """Delete the innermost key on `path`. A list item goes with its key, so that no later item moves."""
    found = None
    for step in path:
        if isinstance(data, dict) and step in data:
            found = (data, step)
        elif not (isinstance(data, list) and isinstance(step, int) and step < len(data)):
            break
        data = data[step]
    if found:
        del found[0][found[1]]
    return found is not None
