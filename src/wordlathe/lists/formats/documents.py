"""Formats that a library parses into rows of cells: JSON and xlsx."""

import io
import json
import math
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from wordlathe.errors import InputError, WordlatheError
from wordlathe.lists.entries import quoted
from wordlathe.lists.formats.choices import AmbiguousFile
from wordlathe.lists.formats.columns import Cells, is_entry_heading
from wordlathe.lists.formats.content import check_bytes
from wordlathe.lists.formats.tables import SAMPLE

_COMMENT_LINE = re.compile(r"^[ \t]*(//|#|/\*).*", re.MULTILINE)
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+")|,(?=\s*[\]}])')
_ABOUT = re.compile(r"read ?me|notes?|about|info(rmation)?|cover|instructions|licen[cs]e|sources?", re.IGNORECASE)
_JSON_START = re.compile(r'\s*(\[\s*["\[\]{]|\{\s*["}])')


def json_items(text: str) -> list[Any] | None:
    """The items of a JSON array, of the array inside an object, or of JSON lines. None if the text is not JSON."""
    if not _COMMENT_LINE.sub("", text[:2000]).lstrip().startswith(("[", "{")):
        return None
    text = _COMMENT_LINE.sub("", text)
    if re.search(r",\s*[\]}]", text):
        text = _STRING_OR_LAST_COMMA.sub(r"\1", text)
    try:
        try:
            value = json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            value = [json.loads(line, strict=False) for line in text.split("\n") if line.strip()]
    except (ValueError, RecursionError) as error:
        if not _JSON_START.match(text):
            return None
        cause = error if isinstance(error, json.JSONDecodeError) else "it is nested too deeply, or a number is too long"
        raise InputError(f"It is not valid JSON: {cause}.") from None
    if isinstance(value, list):
        return value
    if any(is_entry_heading(key) and isinstance(inner, str) for key, inner in value.items()) and not any(
        isinstance(inner, list) for inner in value.values()
    ):
        return [value]  # JSON lines, of one line.
    arrays = [key for key, inner in value.items() if isinstance(inner, list)]
    if "entries" in arrays or len(arrays) == 1:
        return list(value["entries" if "entries" in arrays else arrays[0]])
    if arrays:
        raise InputError(f"It holds several JSON arrays ({quoted(arrays[:5])}). Save the one that you want alone.")
    return [inner | {"entry": key} if isinstance(inner, dict) else [key, inner] for key, inner in value.items()]


def cell_text(value: object) -> str:
    """A typed value as it was typed: a spreadsheet turns the word `true` into a truth value, and 50 into 50.0."""
    if value is None or isinstance(value, list | dict):
        return ""
    if isinstance(value, float):
        if not math.isfinite(value):
            return ""
        # The exponent keeps 1.234 from looking like a thousand and more.
        return str(int(value)) if value.is_integer() else f"{value!r}{'' if 'e' in repr(value) else 'e0'}"
    return str(value).lower() if isinstance(value, bool) else str(value).strip()


@contextmanager
def sheet_rows(content: bytes, sheet: str | None) -> Iterator[Iterator[Cells]]:
    """The rows of a workbook's one sheet of data, or of the sheet that is asked for."""
    import zipfile

    import openpyxl  # type: ignore[import-untyped]

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if not any(name.startswith("xl/") and name.endswith(".xml") for name in archive.namelist()):
                raise InputError("It is a zip archive or a document, not a workbook. Unpack it, or save it as xlsx.")
            check_bytes(sum(member.file_size for member in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            yield _rows(_chosen(workbook.worksheets, sheet))
    except (WordlatheError, MemoryError):
        raise
    except Exception as error:  # Sheets are parsed as they are read, and each layer has errors of its own.
        raise InputError("It is a workbook or zip archive that is damaged or cut short.") from error


def _rows(sheet: Any) -> Iterator[Cells]:
    sheet.reset_dimensions()  # Some programs record the wrong size.
    return (list(map(cell_text, row)) for row in sheet.iter_rows(values_only=True))


def _chosen(sheets: list[Any], wanted: str | None) -> Any:
    if wanted:
        named = {str(at): sheet for at, sheet in enumerate(sheets, 1)} | {s.title.casefold(): s for s in sheets}
        if wanted.casefold() not in named:
            raise InputError(f"It has no sheet {quoted([wanted])}. Its sheets are {quoted(s.title for s in sheets)}.")
        return named[wanted.casefold()]
    used = [s for s in sheets if s.sheet_state == "visible" and any(map(any, islice(_rows(s), SAMPLE)))]
    used = [sheet for sheet in used if not _ABOUT.fullmatch(sheet.title.strip())] or used
    if len(used) > 1:
        titles = [sheet.title for sheet in used]
        raise AmbiguousFile(f"It has several sheets: {quoted(titles)}. Choose one with --sheet.", "sheet", titles)
    return (used or sheets)[0]
