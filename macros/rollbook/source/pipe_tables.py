"""The rows of a Markdown table."""

import re

# A bar does not end a cell where it is escaped, in code, or in `[[id|label]]`.
_CELL = re.compile(r"((?:[^|\\`\[]++|\\.?|`[^`\n]{1,200}`|\[\[[^\[\]\n]{1,500}\]\]|[`\[])*+)(?:\||\Z)")


def split_row(line: str) -> list[str]:
    line = line.strip().removeprefix("|")
    if "\\" in line or "`" in line or "[[" in line:
        cells = [cell.replace("\\|", "|") for cell in _CELL.findall(line)[:-1]]
    else:
        cells = line.removesuffix("|").split("|")
    return [cell.strip() for cell in cells]
