"""What every job returns, and its forms as JSON, as CSV and in a notebook."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cache
from typing import Any

from wordlathe.engine.results import Solution
from wordlathe.engine.sheet import Sheet
from wordlathe.folding import printable
from wordlathe.spreadsheets import marked

# A notebook slows down badly on long tables.
_NOTEBOOK_ROWS = 100
_SLOW = "A slow part of the search was cut short, so there may be better results."
_STOPPED = {
    "timeout": "The time limit ended the search, so these are the best results so far.",
    "cancelled": "The search was cancelled, so these are the best results so far.",
    "interrupted": "The search was interrupted, so these are the best results so far.",
    "memory": "The search reached its memory limit, so these are the best results so far.",
}


@dataclass(frozen=True)
class Reading:
    """One way to take a puzzle: a query that runs as it stands, the sentences left out, and what was relaxed."""

    query: str
    ignored: tuple[str, ...] = ()
    loosened: tuple[str, ...] = ()
    summary: str = ""


@dataclass
class Result:
    """The solutions of a search, best first. It can be iterated, indexed, and tested for having any.

    `stopped` is `timeout`, `cancelled`, `interrupted` or `memory` if the search ended early. A timeout is `early` if
    one part used up its share of the time. `understood`, `readings` and `hints` belong to puzzles in English.
    """

    solutions: list[Solution] = field(default_factory=list)
    complete: bool = True
    stopped: str | None = None
    notes: list[str] = field(default_factory=list)
    search_ms: float = 0.0
    understood: bool | None = None
    readings: list[Reading] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    early: bool = field(default=False, kw_only=True, repr=False, compare=False)

    def __iter__(self) -> Iterator[Solution]:
        return iter(self.solutions)

    def __len__(self) -> int:
        return len(self.solutions)

    def __getitem__(self, place: int) -> Solution:
        return self.solutions[place]

    @property
    def shortfall(self) -> str:
        """Why results may be missing, as a sentence. Empty if none are."""
        if self.complete:
            return ""
        why = _SLOW if self.early and self.stopped == "timeout" else _STOPPED.get(self.stopped or "")
        if self.solutions:
            return why or "There may be more results than these."
        return why.partition(",")[0] + "." if why else "The search did not try everything."

    @property
    def has_list_scores(self) -> bool:
        return any(solution.list_scores for solution in self.solutions)

    def to_dict(self) -> dict[str, Any]:
        """The object that `--json` prints. Members with nothing to say are left out, except those always promised."""
        reply: dict[str, Any] = {
            "results": [solution_dict(solution) for solution in self.solutions],
            "complete": self.complete,
            "search_ms": round(self.search_ms, 3),
        }
        if self.understood is not None:
            reply["understood"] = self.understood
            reply["readings"] = [{"ignored": []} | _said(reading) for reading in self.readings]
        return reply | _said(self, ("solutions", "readings", *reply))

    def to_csv(self) -> str:
        """A header and a row for each solution, safe to open in a spreadsheet."""
        width = max((len(solution.terms) for solution in self.solutions), default=1)
        header = [*(f"term{number + 1}" for number in range(width)), "score", "explanation"]
        rows = ([*s.terms, *[""] * (width - len(s.terms)), round(s.score, 3), s.explanation] for s in self.solutions)
        if self.has_list_scores:
            header += [f"list_score{number + 1}" for number in range(width)]
            rows = (
                [*row, *s.list_scores, *[""] * (width - len(s.list_scores))] for row, s in zip(rows, self, strict=True)
            )
        return csv_text(header, rows)

    def _repr_html_(self) -> str:
        from html import escape

        shown = self.solutions[:_NOTEBOOK_ROWS]
        columns = 3 + self.has_list_scores
        rows = [
            (", ".join(s.terms), f"{s.score:.1f}", s.explanation, list_scores_text(s.list_scores))[:columns]
            for s in shown
        ]
        hidden = f"The first {len(shown)} of {len(self):,} results." if len(shown) < len(self) else ""
        ignored = [f"Ignored: {sentence}" for reading in self.readings[:1] for sentence in reading.ignored]
        remarks = [*self.hints, *ignored, "" if rows or self.hints else "No results.", hidden, self.shortfall]
        return "".join([
            *(f"<pre>{escape(reading.query)}</pre>" for reading in self.readings[:1]),
            html_table(("Answer", "Score", "Working", "List score")[:columns], rows) if rows else "",
            *(f"<p>{escape(remark)}</p>" for remark in [*remarks, *self.notes] if remark),
        ])  # fmt: skip


def solution_dict(solution: Solution) -> dict[str, Any]:
    """A solution as JSON values, with any fields that a kind of job adds to it."""
    promised = {"terms": list(solution.terms), "score": round(solution.score, 3), "explanation": solution.explanation}
    if solution.list_scores:
        promised["list_scores"] = list(solution.list_scores)
    return promised | _said(solution, ("terms", "score", "explanation", "work_out", "list_scores"))


def sheet_dicts(sheet: Sheet) -> list[dict[str, Any]]:
    """What `solution_dict` gives for each of the sheet's solutions, with tuples for lists."""
    names = list(sheet.bindings)
    bindings = [dict(zip(names, values, strict=True)) for values in zip(*sheet.bindings.values(), strict=True)]
    promised = zip(sheet.terms, sheet.scores, sheet.explanations, strict=True)
    rows = [{"terms": terms, "score": score, "explanation": working} for terms, score, working in promised]
    for name, column in (("list_scores", sheet.list_scores), ("bindings", bindings), ("variants", sheet.variants)):
        for row, value in zip(rows, column, strict=False):
            if value:
                row[name] = value
    return rows


def list_scores_text(scores: Sequence[float | None]) -> str:
    """The scores that the user's list gives some terms, as a table shows them."""
    return ", ".join("-" if score is None else str(score) for score in scores)


def plain_data(value: Any) -> Any:
    """Dataclasses, mappings and tuples as the dictionaries and lists of JSON."""
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, float):
        return round(value, 3)
    if isinstance(value, tuple | list):
        return [plain_data(item) for item in value]
    if isinstance(value, Mapping):
        return {str(key): plain_data(item) for key, item in value.items()}
    if is_dataclass(value):
        return {each.name: plain_data(getattr(value, each.name)) for each in fields(value) if each.repr}
    return plain_data(value.item())


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """CSV in which no text can run as a formula or steer a terminal."""
    import csv

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(header)
    writer.writerows([printable(marked(cell)) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue()


def html_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A table for a notebook, with every cell escaped."""
    from html import escape

    def line(tag: str, cells: Sequence[str]) -> str:
        style = "text-align:left;white-space:pre-wrap"
        return "<tr>" + "".join(f'<{tag} style="{style}">{escape(cell)}</{tag}>' for cell in cells) + "</tr>"

    # Without these classes, a notebook would typeset the text between two dollar signs.
    opening = '<table class="tex2jax_ignore mathjax_ignore">'
    return opening + line("th", header) + "".join(line("td", row) for row in rows) + "</table>"


def _said(record: Any, skipped: tuple[str, ...] = ()) -> dict[str, Any]:
    """The fields of a dataclass that are not empty."""
    values = ((name, getattr(record, name)) for name in _field_names(record.__class__, skipped))
    return {name: plain_data(value) for name, value in values if value or isinstance(value, int | float)}


@cache
def _field_names(kind: Any, skipped: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind) if each.repr and each.name not in skipped)
