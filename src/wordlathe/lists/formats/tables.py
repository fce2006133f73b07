"""Tables: rows of cells, from delimited text, a sheet or JSON. `ENTRY;score;comment` is a table with no header."""

import csv
import math
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from wordlathe.lists.entries import Entries, Report, Row, gather, quoted
from wordlathe.lists.formats.choices import Choices
from wordlathe.lists.formats.columns import TITLE_ROWS, Cells, Layout, arpabet, cell, filled, has_headings, layout_of
from wordlathe.lists.formats.numbers import decimal_mark, is_doubtful, is_number, number
from wordlathe.lists.formats.typed import Quoted, undecorating
from wordlathe.lists.scores import LARGEST_SCORE
from wordlathe.spreadsheets import unmarked

DELIMITERS = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "bar"}
# Enough rows to tell a format by, and few enough to look at closely in a few milliseconds.
SAMPLE = 500
# A quoted cell may run over this many lines. Beyond that, its quote is taken for a stray one.
_CELL_LINES = 30
# Below the longest cell that `csv` accepts.
_LONG_LINE = 100_000
_SCORED_LINE = re.compile(r'[^"]*\w[;,\t]\d+([;,\t]|$)')
_TOTALS = frozenset(["total", "total:", "totals", "grand total", "sum"])
_NOT_ARPABET = "Left out pronunciations that are not ARPAbet"
_QUOTED = re.compile(r'"[^"]*"')


def is_total(text: str, headed: bool = True) -> bool:
    """Whether it may label a sum. TOTAL and total are fine entries of a crossword list, which has no header."""
    return text.lower() in _TOTALS and (headed or not (text.islower() or text.isupper()))


def comment_in(cells: Cells) -> str:
    """With no header, a comment is free text that runs to the end of the line."""
    return unmarked("; ".join(filter(None, cells)))


def delimiter_of(sample: Sequence[str], choices: Choices) -> str | None:
    """The delimiter of these lines, or None if they are no table. A few commas or semicolons do not make one."""
    found: list[tuple[bool, float, int, str]] = []
    for delimiter in DELIMITERS:
        rows = [row for row in split_rows(sample, delimiter) if any(row)] if delimiter in "".join(sample) else []
        wide = [row for row in rows if len(row) > 1]
        if not wide:
            continue
        titles = next(at for at, row in enumerate(rows) if len(row) > 1)
        headed = any(filled(row) > 1 and has_headings(row, choices) for row in rows[:TITLE_ROWS])
        numbers = sum(any(map(is_number, row)) and not all(map(is_number, row)) for row in wide)
        sure = (headed and 2 * len(wide) >= len(rows) - titles) or 2 * numbers >= len(rows) - min(titles, numbers)
        # Names and phrases have a space after their commas, and tables seldom do.
        prose = delimiter in ",;" and not any(re.search(rf"{delimiter}(\S|$)", _QUOTED.sub("x", s)) for s in sample)
        usual = len(wide) == len(rows) if prose else len(wide) >= max(titles, 0.8 * (len(rows) - titles))
        if sure or (usual and (len(wide) > 1 or not prose)):
            found.append((sure, len(wide) / len(rows), -len(found), delimiter))
    return max(found)[-1] if found else None


def split_rows(lines: Iterable[str], delimiter: str) -> Iterator[Cells]:
    """Each row's stripped cells. A stray quote spoils only its own line, where `csv` alone would swallow the rest."""
    ahead: deque[str] = deque()
    source = iter(lines)
    # Most quoted rows are well formed, and need no look ahead.
    simple_cell = f'(?:"[^"]*"|[^"{delimiter}]*)'
    is_simple = re.compile(f"{simple_cell}(?:[{delimiter}]{simple_cell})*").fullmatch
    while (line := ahead.popleft() if ahead else next(source, None)) is not None:
        if '"' not in line:
            yield list(map(str.strip, line.split(delimiter)))
            continue
        if len(line) < _LONG_LINE and is_simple(line):
            cells: Cells = next(csv.reader((line,), delimiter=delimiter))
        else:
            ahead.extend(islice(source, _CELL_LINES - len(ahead)))
            cells = _quoted_cells(line, ahead, delimiter)
        yield [Quoted(text.strip()) if '"' + text.replace('"', '""') + '"' in line else text.strip() for text in cells]


def _quoted_cells(line: str, ahead: deque[str], delimiter: str) -> Cells:
    """The cells of the row that begins with this line. Further lines that it takes up are removed from `ahead`."""
    lines = (re.sub(rf'" +(?=[{delimiter}]|$)', '"', text) + "\n" for text in chain([line], ahead))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return line.split(delimiter)
    swallowed = list(islice(ahead, reader.line_num - 1))
    if any(_SCORED_LINE.match(text) for text in swallowed):
        return line.split(delimiter)
    for _ in swallowed:
        ahead.popleft()
    return cells


def table_entries(rows: Iterable[Cells], choices: Choices, name: str, report: Report, literal: bool = False) -> Entries:
    """The entries of a table. With `literal`, cells hold no quotes, bullets or numbering to take off."""
    rows = filter(any, rows)
    sample = list(islice(rows, SAMPLE))
    if not sample:
        return Entries()
    layout = layout_of(sample, choices, name)
    for at, row in enumerate(sample[: layout.start]):
        report.skip("as a header" if layout.header and at == layout.start - 1 else "as a title", " ".join(row))
    body = sample[layout.start :]
    report.format += f", {layout.described()}"
    if not layout.header and layout.score is None and sum(map(filled, body[:1])) > 1:
        report.notes.append(
            f"If {quoted([cell(body[0], layout.entry)])} is a heading and not an entry, give it as --column."
        )
    return body_entries(chain(body, rows), layout, report, literal)


def body_entries(rows: Iterator[Cells], layout: Layout, report: Report, literal: bool) -> Entries:
    """The entries of the rows below a table's header."""
    body = list(islice(rows, SAMPLE))
    scores = [] if layout.score is None else [cell(row, layout.score) for row in body]
    decimal = _decimal(scores, bool(layout.counts), report)
    counts = layout.counts
    if counts is None:
        counts = "semicolon" not in report.format and any((number(s, decimal) or 0) > LARGEST_SCORE for s in scores)
    return gather(_rows(chain(body, rows), body, layout, decimal, literal, report), report, counts)


def _decimal(scores: list[str], counts: bool, report: Report) -> str:
    """The decimal mark: the one that the numbers show, or else a guess, which is reported."""
    if (shown := decimal_mark(scores)) or not (doubtful := next(filter(is_doubtful, scores), None)):
        return shown or "."
    mark = "," if "," in doubtful else "."
    # Whole numbers beside it, or a heading such as "count", suggest thousands.
    # So does a comma, except among semicolons, which spreadsheets use where the comma is decimal.
    groups = counts or any(map(str.isdecimal, scores)) or (mark == "," and "semicolon" not in report.format)
    decimal = ",.".replace(mark, "") if groups else mark
    report.notes.append(f"{doubtful} was read as {number(doubtful, decimal):g}, and other such numbers likewise.")
    return decimal


def _rows(
    rows: Iterable[Cells], sample: Sequence[Cells], layout: Layout, decimal: str, literal: bool, report: Report
) -> Iterator[Row]:
    entry, score_at, comment_at, header = layout.entry, layout.score, layout.comment, layout.header
    bare = str if literal else undecorating([cell(row, entry) for row in sample])
    headed = bool(header) or "semicolon" not in report.format
    total, added = 0.0, 0
    for row in rows:
        text = row[entry] if entry < len(row) else ""
        written = row[score_at] if score_at is not None and score_at < len(row) else ""
        score = float(written) if written.isdecimal() and len(written) < 20 else number(written, decimal)
        if not literal and score is not None and not math.isnan(score):
            if added > 2 and is_total(text, headed) and not isinstance(text, Quoted) and math.isclose(score, total):
                report.skip("as a total", " ".join(row))
                continue
            total, added = total + score, added + 1
        if not text:
            report.skip("with no entry", " ".join(row))
        elif row == header:
            report.skip("as a header", " ".join(row))
        elif score is None:
            report.skip("with a score that is not a number", " ".join(row))
        elif len(row) < 3 and not header:
            yield bare(text), score, "", ""
        else:
            cells = () if comment_at is None else row[comment_at : comment_at + 1 if header or literal else None]
            comment = "".join(cells) if literal else comment_in(cells)
            yield bare(text), score, comment, "" if layout.sounds is None else _sounds(cell(row, layout.sounds), report)


def _sounds(written: str, report: Report) -> str:
    if not (sounds := arpabet(written)) and written and not any(note.startswith(_NOT_ARPABET) for note in report.notes):
        report.notes.append(f"{_NOT_ARPABET}, such as {quoted([written])}.")
    return sounds
