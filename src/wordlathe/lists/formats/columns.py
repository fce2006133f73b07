"""The layout of a table, from its first rows: where its header is, and which columns hold entries and scores."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordlathe.errors import InputError
from wordlathe.lists.entries import PHONEMES, quoted
from wordlathe.lists.files import slug
from wordlathe.lists.formats.choices import AmbiguousFile, Choices
from wordlathe.lists.formats.numbers import is_missing, is_number
from wordlathe.lists.formats.typed import counts_up

Cells = Sequence[str]


def _labels(text: str) -> frozenset[str]:
    return frozenset(label + ending for label in text.split() for ending in ("", "s"))


# Headings, as slugs. A column with one of the first set is chosen before one with any of the second.
_ENTRY = (
    _labels("word entry entries answer headword term phrase wort mot palabra parola woord"),
    _labels("name full-name title text item label lemma token ngram"),
)
_SCORE = _labels("score rating point weight quality fame zipf")
_COUNT = _labels("count frequency frequencies freq occurrence")
_COMMENT = _labels("comment note clue definition remark description meaning")
_SOUNDS = _labels("sound pronunciation phoneme arpabet")
_NO_SCORE = _labels(
    "id no nr num number index row rank position year date born died age length len letter syllable code zip page"
)
_HEADINGS = _ENTRY[0] | _ENTRY[1] | _SCORE | _COUNT | _COMMENT | _labels("id category first-name last-name surname")
# More rows than any title block has.
TITLE_ROWS = 15


@dataclass(frozen=True, slots=True)
class Layout:
    """The body begins at row `start`. Columns count from 0. `counts` is None if only the numbers can tell."""

    start: int
    header: Cells
    entry: int
    score: int | None
    comment: int | None
    counts: bool | None
    sounds: int | None = None

    def described(self) -> str:
        def named(column: int) -> str:
            return quoted([self.header[column]]) if cell(self.header, column) else str(column + 1)

        scores = "" if self.score is None else f", scores from column {named(self.score)}"
        return f"entries from column {named(self.entry)}{scores}"


def cell(row: Cells, column: int) -> str:
    return row[column] if column < len(row) else ""


def filled(row: Cells) -> int:
    return sum(map(bool, row))


def is_entry_heading(text: str) -> bool:
    return any(slug(text) in labels for labels in _ENTRY)


def is_heading(text: str, names: Sequence[str]) -> bool:
    """Whether a text is a usual heading, as `Fruit name` is, or is one of these names, in the singular or plural."""
    usual = len(text.split()) < 3 and _headed([text], _ENTRY[0] | _ENTRY[1] | _labels("category surname"))
    return bool(usual) or any(slug(text) in _forms(name) for name in names)


def names_sounds(heading: str) -> bool:
    return slug(heading) in _SOUNDS


def arpabet(cell: str) -> str:
    """The pronunciations in a cell, as they are stored, or nothing if they are not all ARPAbet."""
    heard = [one.upper().split() for one in cell.split(",") if one.strip()]
    return ", ".join(map(" ".join, heard)) if all(map(PHONEMES.issuperset, heard)) else ""


def has_headings(row: Cells, choices: Choices) -> bool:
    """Whether the row names a column in a way that we or the user know, and holds no number."""
    asked = {_key(name) for name in (choices.column, choices.score_column) if name and not name.isdecimal()}
    return any(slug(text) in _HEADINGS or _key(text) in asked for text in row) and not any(map(is_number, row))


def layout_of(rows: Sequence[Cells], choices: Choices, name: str, headed: bool = False) -> Layout:
    """The layout that the first rows show. A column headed like the list's `name` holds the entries.

    With `headed`, the first row is known to be the header.
    """
    at = 0 if headed else _header_row(rows, choices)
    header, start = ((), _untitled(rows)) if at is None else (rows[at], at + 1)
    body = rows[start:]
    used = [column for column in range(max(map(len, rows))) if any(cell(row, column) for row in body)]
    numeric = [column for column in used if _is_numeric(body, column)]
    worded = [c for c in used if c not in numeric and any(_has_word(cell(row, c)) for row in body)]
    if not (header or choices.column or choices.score_column) and worded[:2] == [0, 2] and 1 not in used:
        return Layout(start, header, 0, 1, 2, False)  # Entries and comments, and as yet no scores between them.
    sounds = next((c for c in _headed(header, _SOUNDS) if _is_heard(body, c)), None)
    worded = [column for column in worded if column != sounds]
    if choices.column:
        entry = _asked(choices.column, header, body, "--column")
    else:
        entry = _entry_column(header, body, worded, numeric, name)
    if (choices.score_column or "").lower() == "none":
        score = None
    elif choices.score_column:
        score = _asked(choices.score_column, header, body, "--score-column")
    else:
        score = _score_column(header, body, [c for c in numeric if c != entry], entry, len(worded))
    comments = _headed(header, _COMMENT) if header else [2] * ((entry, score) == (0, 1))
    comment = next((column for column in comments if column != entry), None)
    counts = None if score is None or not header else score in _headed(header, _COUNT)
    return Layout(start, header, entry, score, comment, counts, sounds)


def _key(heading: str) -> str:
    return slug(heading) or heading.strip().casefold()


def _forms(name: str) -> frozenset[str]:
    """The headings of a column that holds what a list is named for: `my cherries` gives `cherry`, and more."""
    stems = {slug(name), slug(name).rpartition("-")[2]}
    endings = (("", ""), ("", "s"), ("s", ""), ("es", ""), ("ies", "y"))
    return frozenset(stem.removesuffix(old) + new for stem in stems if stem for old, new in endings) - {""}


def _has_word(text: str) -> bool:
    return any(map(str.isalnum, text))


def _could_head(text: str) -> bool:
    """Whether a cell above numbers is their heading, and not a missing or mistyped number."""
    return not is_missing(text) and (not any(map(str.isdigit, text)) or bool(_headed([text], _HEADINGS)))


def _is_numeric(rows: Sequence[Cells], column: int) -> bool:
    cells = [text for row in rows if not is_missing(text := cell(row, column))]
    return bool(cells) and 2 * sum(map(is_number, cells)) >= len(cells)


def _is_heard(rows: Sequence[Cells], column: int) -> bool:
    cells = [text for row in rows if (text := cell(row, column))]
    return 2 * sum(bool(arpabet(text)) for text in cells) >= len(cells)


def _header_row(rows: Sequence[Cells], choices: Choices) -> int | None:
    """The first row of known headings under nothing but titles, or else the last row above a column of numbers."""
    for at, row in enumerate(rows[:TITLE_ROWS]):
        below = rows[at + 1 :]
        width = max(map(filled, below[:TITLE_ROWS]), default=2)
        if filled(row) < min(2, width) or any(map(is_number, row)):
            continue
        over_numbers = any(
            _could_head(text) and is_number(cell(below[0], column)) and _is_numeric(below, column)
            for column, text in enumerate(row if below else ())
        )
        under_titles = all(filled(above) < filled(row) for above in rows[:at])
        if has_headings(row, choices):
            if under_titles or over_numbers or sum(slug(text) in _HEADINGS for text in row) > 1:
                return at
        elif over_numbers and not any(
            filled(above) >= filled(row) and any(map(is_number, above)) for above in rows[:at]
        ):
            return at
    return None


def _untitled(rows: Sequence[Cells]) -> int:
    """Where a table with no header begins: after lone cells that read like titles, if no later row has one cell."""
    first = next((at for at, row in enumerate(rows[:TITLE_ROWS]) if filled(row) > 1), 0)
    is_title = all(filled(row) > 1 for row in rows[first:]) and any(
        " " in (text := "".join(row)) and not text.islower() for row in rows[:first]
    )
    return first if is_title else 0


def _headed(header: Cells, labels: frozenset[str]) -> list[int]:
    """The columns with one of these headings, or else with one as their last word, as in "Fruit name"."""
    keys = [slug(heading.partition("(")[0]) for heading in header]
    exact = [column for column, key in enumerate(keys) if key in labels]
    return exact or [column for column, key in enumerate(keys) if key.rpartition("-")[2] in labels]


def _entry_column(header: Cells, body: Sequence[Cells], worded: list[int], numeric: list[int], name: str) -> int:
    for labels in (_ENTRY[0], _forms(name) - _COMMENT - _SOUNDS, _ENTRY[1]):
        if len(found := [c for c in _headed(header, labels) if c not in numeric or not worded]) == 1:
            return found[0]
        if found:
            break
    others = [column for column in worded if column not in _headed(header, _COMMENT)] or worded
    if len(others) <= 1:
        return [*others, *numeric, 0][0]
    if not header and 0 in worded and 1 in numeric:
        return 0  # The crossword makers' entry, score and comment.
    advice = "" if header else ", or give --whole-lines if each line is one entry"
    raise AmbiguousFile(
        f"Several columns could hold the entries: {_listed(header, body, others)}. Choose one with --column{advice}.",
        "column",
        [cell(header, column) or str(column + 1) for column in others],
    )


def _score_column(header: Cells, body: Sequence[Cells], numeric: list[int], entry: int, worded: int) -> int | None:
    named = [column for column in _headed(header, _SCORE) or _headed(header, _COUNT) if column != entry]
    if header and not named:
        # Among other facts, a number with an unknown heading is more likely a year or a size than a score.
        unknown = [column for column in numeric if column not in _headed(header, _NO_SCORE) and cell(header, column)]
        return unknown[0] if len(unknown) == 1 and worded == 1 else None
    if not header and entry + 1 in numeric:
        return entry + 1
    found = named or [c for c in numeric if c > entry or not counts_up([cell(row, c) for row in body])]
    if len(found) > 1:
        raise AmbiguousFile(
            f"Several columns could hold the scores: {_listed(header, body, found)}. "
            "Choose one with --score-column, or give --score-column none.",
            "score_column",
            [*(cell(header, column) or str(column + 1) for column in found), "none"],
        )
    return found[0] if found else None


def _asked(wanted: str, header: Cells, body: Sequence[Cells], option: str) -> int:
    width = max(map(len, [header, *body]))
    if len(found := [column for column, heading in enumerate(header) if _key(heading) == _key(wanted)]) == 1:
        return found[0]
    if wanted.isdecimal() and len(wanted) < 10 and 1 <= int(wanted) <= width:
        return int(wanted) - 1
    problem = "names several columns, so give its number" if found else "is not one of its columns"
    raise InputError(f"{option} {quoted([wanted])} {problem}. They are {_listed(header, body, list(range(width)))}.")


def _listed(header: Cells, body: Sequence[Cells], columns: list[int]) -> str:
    """Columns by number, each with its heading or else its first cell."""
    shown = [
        f"{column + 1} ({quoted([next(filter(None, (cell(row, column) for row in [header, *body])), '')])})"
        for column in columns[:TITLE_ROWS]
    ]
    return ", ".join(shown + ["..."] * (len(columns) > TITLE_ROWS))
