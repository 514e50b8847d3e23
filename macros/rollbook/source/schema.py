"""The JSON Schema that gives editors completion and errors for data files."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from rollbook.source.files import SCHEMA_FILE
from rollbook.source.model import DataFile


class _EditorSchema(GenerateJsonSchema):
    """An editor types each value by YAML's rules, where Rollbook reads the text, so both readings must pass."""

    schema_dialect = "http://json-schema.org/draft-07/schema#"

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return super().int_schema(schema) | {"type": ["integer", "string"], "pattern": r"^\s*[-+−–]?\s*[0-9]+\s*$"}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no", "on", "off", "true", "false"]}]}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """Editors would fill in each default, and most are empty."""
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@cache
def schema_text() -> str:
    schema = DataFile.model_json_schema(schema_generator=_EditorSchema)
    about = {"$schema": _EditorSchema.schema_dialect, "$comment": "Rollbook writes this file and keeps it current."}
    return json.dumps(about | schema | {"title": "Rollbook data file"}, indent=1) + "\n"


def refresh_schema(root: Path) -> None:
    """Brings a project's copy up to date, if it has one. A read-only project still builds."""
    with suppress(OSError):
        if (path := root / SCHEMA_FILE).read_bytes() != schema_text().encode():
            path.write_bytes(schema_text().encode())
