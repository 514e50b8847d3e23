"""Writes YAML the way that the manual does: a table has a line a row."""

import json
import re
from typing import Any

_NEEDS_NO_QUOTES = re.compile(r"(?:[^\W_]|[+<≤≥])(?:[\w .'’()/+<=–—-]|&(?=\w| \w))*(?<! )")
# MkDocs and editors read these as flags or as nothing.
_KEYWORDS = frozenset({"true", "false", "yes", "no", "on", "off", "null", "<<"})


def yaml_text(mapping: dict[str, Any]) -> str:
    return "".join(f"{line}\n" for line in _lines(mapping))


def _lines(mapping: dict[str, Any]) -> list[str]:
    lines = []
    for key, value in mapping.items():
        if key == "entries":
            lines.append("entries:")
            lines += [f"{'  ' if n else '- '}{line}" for entry in value for n, line in enumerate(_lines(entry))]
        elif isinstance(value, dict) and value:
            lines += [f"{_flow(key)}:", *(f"  {_flow(inner)}: {_flow(item)}" for inner, item in value.items())]
        else:
            lines.append(f"{_flow(key)}: {_flow(value)}")
    return lines


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    text = str(value)
    if _NEEDS_NO_QUOTES.fullmatch(text) and text.lower() not in _KEYWORDS:
        return text
    return "'" + text.replace("'", "''") + "'" if text.isprintable() else json.dumps(text, ensure_ascii=False)
