"""Reading a word list in any format. The content decides the format; docs/lists.md lists the formats."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from wordlathe.errors import InputError
from wordlathe.folding import printable
from wordlathe.lists.edits import edited
from wordlathe.lists.entries import Entries, Report, tidy
from wordlathe.lists.formats import lines as by_line
from wordlathe.lists.formats.choices import Choices
from wordlathe.lists.formats.columns import Cells, filled, has_headings
from wordlathe.lists.formats.content import MOST_BYTES, check_bytes, decoded, lines_of, unpacked
from wordlathe.lists.formats.crossword import crossword_entries, is_crossword
from wordlathe.lists.formats.documents import json_items, sheet_rows
from wordlathe.lists.formats.items import item_entries
from wordlathe.lists.formats.numbers import is_number
from wordlathe.lists.formats.tables import DELIMITERS, SAMPLE, delimiter_of, split_rows, table_entries
from wordlathe.lists.formats.typed import is_comment
from wordlathe.lists.listfile import SIGNATURE, Stored

# UKACD's notice takes 24 lines, then a line of hyphens.
_NOTICE = re.compile(r"((?:.*\n){1,100}?)[ \t]*-{10,}[ \t]*\n")
# A table of one column still quotes its cells, which may run over several lines.
_NO_DELIMITER = "\x1f"
_LEGAL = re.compile(r"copyright|©|licen[cs]e", re.IGNORECASE)
_TABLE_FILE = re.compile(r"([^/\\]{0,100})\.[ct]sv", re.IGNORECASE)
_OWN_HEADER = re.compile(r"text,score(,comment)?(,sounds)?\n")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[;,\t]*\n')


def read_file(path: Path, choices: Choices | None = None, name: str = "") -> tuple[Entries, Report]:
    """As `read_entries`, from a file or a pipe."""
    shown = printable(str(path))
    try:
        with path.open("rb") as file:
            if (size := path.stat().st_size) > MOST_BYTES:
                check_bytes(size)
            content = file.read() if size else file.read(MOST_BYTES + 1)
    except (OSError, ValueError, InputError) as error:
        raise InputError(
            f"Cannot read {shown}. {getattr(error, 'strerror', None) or str(error).rstrip('.')}."
        ) from None
    return read_entries(content, shown, choices, name)


def read_entries(content: bytes, shown: str, choices: Choices | None = None, name: str = "") -> tuple[Entries, Report]:
    """A file's entries, and what became of its rows. Raises InputError if there are none.

    `shown` names the file in errors, and `name` is the list's, which may also head its column.
    """
    report = Report()
    try:
        entries = _entries(unpacked(content), choices or Choices(), name, report, shown)
        if not len(entries):
            cause = f"Skipped: {'; '.join(report.reasons())}" if report.skipped else "It is empty"
            raise InputError(f"It has no entries. {cause}.")
    except InputError as error:
        error.args = (f"Cannot read {printable(shown)}. {error}",)
        raise
    return entries, report


def _entries(content: bytes, choices: Choices, name: str, report: Report, shown: str) -> Entries:
    if content.startswith(b"PK\x03\x04"):
        report.format = "xlsx"
        with sheet_rows(content, choices.sheet) as rows:
            return _sheet_entries(rows, choices, name, report)
    text = decoded(content, choices.encoding, report)
    if SIGNATURE.match(text):
        stored = Stored.of(text.encode(), "It")
        entries = edited(stored.entries(), stored.info.edits)
        report.format, report.kept, report.licence = "a Wordlathe list", len(entries), stored.info.source.licence
        return entries
    if not choices.whole_lines and (items := json_items(text)) is not None:
        report.format = "JSON"
        return item_entries(items, choices, name, report)
    table = _TABLE_FILE.search(shown)
    return _text_entries(text, choices, name, report, table and [name, table[1]])


def _sheet_entries(rows: Iterator[Cells], choices: Choices, name: str, report: Report) -> Entries:
    head = list(islice(rows, SAMPLE))
    if any(filled(row) > 1 for row in head):
        return table_entries(chain(head, rows), choices, name, report)
    # One column, which may hold whole lines of another format.
    text = "\n".join(tidy(next(filter(None, row), "")) for row in chain(head, rows))
    entries = _text_entries(text, choices, name, report, [name])
    report.format = f"xlsx, {report.format}"
    return entries


def _text_entries(text: str, choices: Choices, name: str, report: Report, table_names: list[str] | None) -> Entries:
    """`table_names` are what the text is called, if it comes from a table, whose first line may well be a header."""
    start = 0
    if (notice := _NOTICE.match(text[:20_000])) and _LEGAL.search(notice[1]) and " " in notice[1]:
        start, report.licence = notice.end(), printable(notice[1].strip())
        report.notes.append("The notice above the entries was kept as the list's licence.")
    elif hint := _EXCEL_HINT.match(text):
        start = hint.end()
    sample = list(islice((line for line in lines_of(text, start) if line.strip() and not is_comment(line)), SAMPLE))
    stripped = [line.strip() for line in sample]
    lines = _uncommented(lines_of(text, start), report) if "#" in text or "//" in text else lines_of(text, start)
    if sample and not choices.whole_lines:
        if not (choices.column or choices.score_column):
            if _OWN_HEADER.match(text):
                report.format = "a comma-separated table"
                return table_entries(split_rows(lines, ","), Choices("text", "score"), name, report)
            if is_crossword(stripped):
                report.format = "a semicolon-separated table"
                return crossword_entries(lines, report)
        if by_line.is_cmudict(stripped):
            report.format = "CMUdict pronunciations"
            return by_line.cmudict_entries(lines, report)
        if by_line.is_hunspell(stripped):
            report.format = "a Hunspell dictionary"
            return by_line.hunspell_entries(lines, report)
        if in_one_line := _cells_of_lone_line(stripped, choices):
            report.format = "one line of entries"
            return by_line.plain_entries(in_one_line, choices, report)
        delimiter = delimiter_of(sample, choices)
        if delimiter and table_names and not any(any(row[1:]) for row in split_rows(sample, delimiter)):
            report.format = "one entry to a line"  # A spreadsheet saved empty columns too.
            return by_line.plain_entries((row[0] for row in split_rows(lines, delimiter)), choices, report, table_names)
        if delimiter:
            report.format = f"a {DELIMITERS[delimiter]}-separated table"
            return table_entries(split_rows(lines, delimiter), choices, name, report)
        if (side := by_line.count_side(stripped)) is not None:
            report.format = "words and numbers"
            report.notes.append("If the numbers are part of the entries, give --whole-lines.")
            return table_entries(by_line.count_rows(lines, side), choices, name, report)
    report.format = "one entry to a line"
    if table_names and '"' in text and not choices.whole_lines:
        lines = (row[0] for row in split_rows(lines, _NO_DELIMITER))
    return by_line.plain_entries(lines, choices, report, table_names)


def _uncommented(lines: Iterable[str], report: Report) -> Iterator[str]:
    for line in lines:
        if is_comment(line):
            report.skip("as a comment", line)
        else:
            yield line


def _cells_of_lone_line(sample: list[str], choices: Choices) -> Cells:
    """The entries of a file that is just `apple, pear, plum`."""
    if len(sample) > 1 or choices.column:
        return []
    cells = max((next(split_rows(sample, delimiter)) for delimiter in DELIMITERS), key=len)
    return cells if filled(cells) > 2 and not is_number(cells[1]) and not has_headings(cells[:1], choices) else []
