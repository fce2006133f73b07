"""The file of one list: a JSON header, an empty line, then a line of tab-separated fields for each entry.

This is the user's data. Every later release must open version 1, which docs/lists.md describes.
"""

import io
import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any, get_args

import numpy as np

from wordlathe.errors import InputError, MachineError
from wordlathe.folding import printable
from wordlathe.lists.edits import Action, Edit, effect_on_entries
from wordlathe.lists.entries import PHONEMES, Entries, Report, Row, excerpt, flaw, gather, tidy

VERSION = 1
SUFFIX = ".list"
SIGNATURE = re.compile(r'\{\s*"format":\s*"wordlathe list"')
_BLOCK = 1 << 16
_EMPTY_LINE = re.compile(rb"(?>\r\n|\r|\n)[ \t]*(?>\r\n|\r|\n)")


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


def header_text(info: ListInfo) -> str:
    header = {"format": "wordlathe list", "version": VERSION, **asdict(info)}
    return json.dumps(header, indent=1, ensure_ascii=False) + "\n\n"


def body_text(entries: Entries) -> Iterator[str]:
    """The lines below the header, in pieces."""
    sounds, comments = entries.sounds.get, entries.comments.get
    for start in range(0, len(entries), _BLOCK):
        distinct, which = np.unique(entries.scores[start : start + _BLOCK], return_inverse=True)
        scores = np.array([score_text(score) for score in distinct.tolist()], object)[which]
        rows = zip(entries.texts[start : start + _BLOCK], scores, strict=True)
        lines = [f"{text}\t{score}\t{sounds(text, '')}\t{comments(text, '')}".rstrip("\t") for text, score in rows]
        yield "\n".join(lines) + "\n"


@dataclass(frozen=True, slots=True)
class Stored:
    """A list's file, with its `body` as yet unread. `shown` names the file in errors."""

    info: ListInfo
    body: memoryview
    shown: str

    @staticmethod
    def of(content: bytes, shown: str) -> "Stored":
        gap = _EMPTY_LINE.search(content)
        end, start = gap.span() if gap else (len(content), len(content))
        return Stored(_header(content[:end], shown), memoryview(content)[start:], shown)

    def entries(self) -> Entries:
        """The entries without the edits. Raises InputError unless they are all there."""
        entries, report = self.readable()
        size = len(entries) + effect_on_entries(entries, self.info.edits).growth
        if report.skipped and self.ends_whole:
            problem = f"damaged (lines: {report.reasons()[0]})"
        elif size < self.info.size:
            problem = f"cut short: it has {size:,} of its {self.info.size:,} entries"
        elif report.skipped or (size == self.info.size and not self.ends_whole):
            problem = "cut short, in its last line"
        else:
            return entries
        raise InputError(
            f"{self.shown} is {problem}. The file is untouched. Put back a copy of it, import its source again with "
            f'--replace, or keep the entries that it still has with `wordlathe lists recover "{self.info.name}"`.'
        )

    def readable(self) -> tuple[Entries, Report]:
        """The entries of the lines that are sound, and a report of the others."""
        report = Report()
        return gather(_rows(io.TextIOWrapper(io.BytesIO(self.body), "utf-8", "replace"), report), report), report

    @property
    def ends_whole(self) -> bool:
        return bytes(self.body[-1:]) in (b"", b"\n", b"\r")

    def may_be_cut(self) -> bool:
        """A quick look, which only counts lines."""
        lines = int(np.count_nonzero(np.frombuffer(self.body, np.uint8) == ord("\n")))
        return not self.ends_whole or lines + sum(edit.action == "add" for edit in self.info.edits) < self.info.size


def read_stored(path: Path) -> Stored:
    with _reading(path):
        return Stored.of(path.read_bytes(), printable(str(path)))


def read_info(path: Path) -> ListInfo:
    """The header alone, at a cost that does not grow with the list."""
    with _reading(path), path.open("rb") as file:
        header: list[bytes] = list(takewhile(bytes.strip, file))
    return Stored.of(b"".join(header), printable(str(path))).info


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise MachineError(f"Cannot read {path}: {error.strerror}.") from None


def _header(content: bytes, shown: str) -> ListInfo:
    try:
        header = json.loads(content)
        if header["version"] > VERSION:
            raise InputError(f"{shown} was saved by a newer Wordlathe, as version {header['version']}. Upgrade.")
        return _info(header)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        cause = f"its header lacks {error}" if isinstance(error, KeyError) else printable(str(error))
        raise InputError(
            f"{shown} is damaged or cut short ({cause}). Mend the file, put back a copy of it, or remove the list."
        ) from None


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


def _rows(lines: Iterator[str], report: Report) -> Iterator[Row]:
    for line in filter(str.strip, lines):
        text, score, sounds, comment, *_ = f"{line.rstrip()}\t\t\t".split("\t")
        try:
            number = float(score or "nan")
        except ValueError:
            number = math.inf
        if math.isinf(number):
            report.skip("with a score that is not a number", line)
        elif sounds and not PHONEMES.issuperset(sounds.replace(",", " ").split()):
            report.skip("with a pronunciation that is not ARPAbet", line)
        else:
            yield text, number, comment, sounds
