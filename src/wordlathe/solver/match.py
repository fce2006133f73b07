"""Finding the entries that fit a Qat or Umiaq pattern."""

import re

from wordlathe.engine.sheet import Rows, Sheet
from wordlathe.language.checks import check
from wordlathe.language.dialects import capitals_advice, pattern_query
from wordlathe.language.printer import print_query
from wordlathe.solver.jobs import Options, Result, checked_text, start_job

_EXAMPLE = "c.t*"


def match(pattern: str, options: Options, dialect: str = "qat", rows: Rows = Sheet.solutions) -> Result:
    """One row for each different choice of entries. Its explanation is how they split into the variables."""
    text = checked_text(pattern, "pattern", _EXAMPLE)
    job, query = start_job(lambda: pattern_query(text, dialect), options)
    result = job.search(query, explain=False, rows=rows)
    result.notes[:] = dict.fromkeys(_in_pattern_words(note) for note in result.notes)
    result.notes += filter(None, [capitals_advice(text)])
    return result


def _in_pattern_words(note: str) -> str:
    """A note on a dead end, without the names that only the compiled query has."""
    if not note.startswith("No results"):
        return note
    if entries := re.findall(r"\b_?w(\d+)\b", note):
        return f"No results: no entry is left for pattern {entries[-1]}."
    return "No results: the clauses cannot all hold." if re.search(r"\b_\d", note) else note


def as_query(pattern: str, dialect: str = "qat") -> str:
    """The text of the query that gives the same rows."""
    query = pattern_query(checked_text(pattern, "pattern", _EXAMPLE), dialect)
    check(query)
    return print_query(query)
