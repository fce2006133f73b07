"""The file of one list: a JSON header, an empty line, then a line of tab-separated fields for each entry.

This is the user's data. Every later release must open version 1, which docs/lists.md describes.
"""

import json
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any, get_args

import numpy as np

from wordlathe.errors import InputError, MachineError
from wordlathe.folding import printable
from wordlathe.lists.edits import Action, Edit
from wordlathe.lists.entries import Entries, Report, Row, excerpt, flaw, gather, tidy

VERSION = 1
SUFFIX = ".list"
SIGNATURE = re.compile(r'\{\s*"format":\s*"wordlathe list"')
_BLOCK = 1 << 16


@dataclass(frozen=True, slots=True)
class Source:
    """Where entries came from. `kind` is "file", "edits" or a service; `options` are what else a refresh needs."""

    kind: str = "edits"
    location: str = ""
    date: str = ""
    licence: str = ""
    options: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class ListInfo:
    """A list's header. `size` counts its entries with the edits applied."""

    name: str
    size: int = 0
    extends: str | None = None
    source: Source = field(default_factory=Source)
    edits: tuple[Edit, ...] = ()


def plain_number(score: float) -> float | None:
    """A score as JSON should show it: None for NaN, and 50 for 50.0."""
    return None if math.isnan(score) else int(score) if score == int(score) else score


def score_text(score: float) -> str:
    return "" if (number := plain_number(score)) is None else repr(number)


def written(info: ListInfo, entries: Entries) -> Iterator[str]:
    """The file's text, in pieces."""
    header = {"format": "wordlathe list", "version": VERSION, **asdict(info)}
    yield json.dumps(header, indent=1, ensure_ascii=False) + "\n\n"
    sounds, comments = entries.sounds.get, entries.comments.get
    for start in range(0, len(entries), _BLOCK):
        distinct, which = np.unique(entries.scores[start : start + _BLOCK], return_inverse=True)
        scores = np.array([score_text(score) for score in distinct.tolist()], object)[which]
        rows = zip(entries.texts[start : start + _BLOCK], scores, strict=True)
        lines = [f"{text}\t{score}\t{sounds(text, '')}\t{comments(text, '')}".rstrip("\t") for text, score in rows]
        yield "\n".join(lines) + "\n"


def read_info(path: Path) -> ListInfo:
    """The header alone, at a cost that does not grow with the list."""
    return _read(path, whole=False)[0]


def read_list(path: Path) -> tuple[ListInfo, Entries]:
    """The header, and the entries without the edits."""
    return _read(path, whole=True)


def parse_list(lines: Iterable[str], shown: str, whole: bool = True) -> tuple[ListInfo, Entries]:
    """As `read_list`, from lines. `shown` names the file in errors."""
    lines = iter(lines)
    try:
        header = json.loads("".join(takewhile(str.strip, lines)))
        if header["version"] > VERSION:
            raise InputError(f"{shown} was saved by a newer Wordlathe, as version {header['version']}. Upgrade.")
        report = Report()
        info, entries = _info(header), gather(map(_row, filter(str.strip, lines if whole else ())), report)
        if report.skipped:
            raise ValueError(f"entries {report.reasons()[0]}")
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        cause = f"its header lacks {error}" if isinstance(error, KeyError) else printable(str(error))
        raise InputError(f"{shown} is damaged ({cause}). Mend the file, or remove the list.") from None
    return info, entries


def _read(path: Path, whole: bool) -> tuple[ListInfo, Entries]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return parse_list(file, printable(str(path)), whole)
    except OSError as error:
        raise MachineError(f"Cannot read {path}: {error.strerror}.") from None


def _info(header: dict[str, Any]) -> ListInfo:
    source = header.get("source", {})
    facts = {name: str(source[name]) for name in ("kind", "location", "date", "licence") if name in source}
    return ListInfo(
        name=printable(tidy(header["name"])),
        size=int(header.get("size", 0)),
        extends=header.get("extends") and printable(tidy(header["extends"])),
        source=Source(**facts, options=dict(source.get("options", {}))),
        edits=tuple(map(_edit, header.get("edits", ()))),
    )


def _edit(saved: dict[str, Any]) -> Edit:
    score = saved.get("score")
    edit = Edit(saved["action"], tidy(saved["text"]), None if score is None else plain_number(float(score)))
    if edit.action not in get_args(Action) or flaw(edit.text):
        raise ValueError(f"the edit of {excerpt(edit.text)!r} is not valid")
    return edit


def _row(line: str) -> Row:
    text, score, sounds, comment, *_ = f"{line.rstrip()}\t\t\t".split("\t")
    if math.isinf(number := float(score or "nan")):
        raise ValueError(f"the score of {excerpt(text)!r} is infinite")
    return text, number, comment, sounds
