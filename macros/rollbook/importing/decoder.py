"""Reads a file that was saved by any program as clean text."""

import re
import unicodedata
from pathlib import Path

import chardet

from rollbook.importing.report import RefusedError, Report

LARGEST_FILE = 2_000_000

_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# The private-use characters are those that the site marks its own places with.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\ue003\ufeff\ufffe\uffff]")


def read_text(path: Path, shown: str, report: Report) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise RefusedError((0, f"cannot be read: {error.strerror}")) from None
    if len(data) > LARGEST_FILE:
        raise RefusedError((0, f"is too large; the limit is {LARGEST_FILE // 1_000_000} MB a file, so split it"))
    encoding = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=LARGEST_FILE)["encoding"]
    if not encoding:
        raise RefusedError((0, "is not plain text; save it again as UTF-8 (in a spreadsheet, as CSV UTF-8)"))
    if not encoding.lower().startswith(("utf", "ascii")):
        report.remark(shown, 0, f"is not UTF-8, so was read as {encoding}; check its accents and symbols")
    text = _LINE_END.sub("\n", data.decode(encoding, "replace"))
    return unicodedata.normalize("NFC", printable(text))


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)
