"""`ENTRY;score;comment` with nothing else in the file, which needs no search for titles, headers or columns."""

import re
from collections.abc import Iterable, Sequence

from wordlathe.lists.entries import Entries, Report
from wordlathe.lists.formats.columns import Layout, is_entry_heading
from wordlathe.lists.formats.numbers import is_number
from wordlathe.lists.formats.tables import body_entries, split_rows

_LINE = re.compile(r'("(?:[^"]|"")+"|[^";\t|]+);(-?\d+(?:\.\d+)?(?:e-\d+)?)?(?:;(.*))?')
_LAYOUT = Layout(0, (), entry=0, score=1, comment=2, counts=False)


def is_crossword(sample: Sequence[str]) -> bool:
    lines = list(filter(None, map(_LINE.fullmatch, sample)))
    if len(lines) < len(sample):
        return False
    # Without scores, the entries or the scores may be in other columns, and the first line may be a title.
    entry, score, rest = lines[0].groups("")
    if not score and not entry.startswith('"') and (is_entry_heading(entry) or is_number(rest) or not rest.strip(";")):
        return False
    return 2 * sum(is_number(line[1]) for line in lines) <= len(lines)


def crossword_entries(lines: Iterable[str], report: Report) -> Entries:
    report.format += f", {_LAYOUT.described()}"
    return body_entries(filter(any, split_rows(lines, ";")), _LAYOUT, report, literal=False)
