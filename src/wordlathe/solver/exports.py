"""A list written out for other programs, in forms that `lists import` reads back."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from wordlathe.lists.entries import Entries
from wordlathe.lists.listfile import plain_number, score_text

EXPORT_FORMATS = ("text", "csv", "json", "cmudict")
_BLOCK = 1 << 14


def entry_dicts(entries: Entries) -> Iterator[dict[str, Any]]:
    """Each entry's text and score, and its comment and sounds if it has any."""
    for text, score in zip(entries.texts, map(float, entries.scores), strict=True):
        entry: dict[str, Any] = {"text": text, "score": plain_number(score)}
        if text in entries.comments:
            entry["comment"] = entries.comments[text]
        if text in entries.sounds:
            entry["sounds"] = entries.sounds[text].split(", ")
        yield entry


def exported(entries: Entries, format: str) -> Iterator[str]:
    """The text in pieces, so that a huge list is never in memory twice."""
    lines = {"text": _text, "csv": _csv, "json": _json, "cmudict": _cmudict}[format](entries)
    while piece := "".join(islice(lines, _BLOCK)):
        yield piece


def _text(entries: Entries) -> Iterator[str]:
    """`ENTRY;score;comment`, as crossword programs read it."""
    for text, score in zip(entries.texts, map(float, entries.scores), strict=True):
        written, comment = score_text(score), entries.comments.get(text, "")
        if ";" in text and (written or comment):
            text = '"' + text.replace('"', '""') + '"'
        yield f"{text};{written};{comment}\n" if comment else f"{text};{written}\n" if written else f"{text}\n"


def _csv(entries: Entries) -> Iterator[str]:
    from wordlathe.solver.results import csv_text

    header = ("text", "score", "comment")[: 3 if entries.comments else 2]
    rows = ([entry.get(key) for key in header] for entry in entry_dicts(entries))
    yield csv_text(header, ())
    while block := list(islice(rows, 64)):
        yield csv_text(header, block).partition("\n")[2]


def _json(entries: Entries) -> Iterator[str]:
    yield '{"entries": ['
    for at, entry in enumerate(entry_dicts(entries)):
        yield f"{',' if at else ''}\n{json.dumps(entry)}"
    yield "\n]}\n"


def _cmudict(entries: Entries) -> Iterator[str]:
    """Only the entries that have pronunciations."""
    for text in filter(entries.sounds.__contains__, entries.texts):
        for number, sounds in enumerate(entries.sounds[text].split(", "), 1):
            yield f"{text.replace(' ', '_')}{f'({number})' if number > 1 else ''} {sounds}\n"
