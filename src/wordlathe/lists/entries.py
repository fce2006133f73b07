"""The entries of one list, as columns, and how they are gathered from rows: tidied, merged and counted."""

import math
import re
import unicodedata
from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from wordlathe.errors import InputError
from wordlathe.folding import fold, printable
from wordlathe.lexicon.strings import Array
from wordlathe.phonemes import NAMES, VOWELS

# Both limits are part of the published interface.
MOST_ENTRIES = 25_000_000
MOST_CHARACTERS = 200
PHONEMES = frozenset((*NAMES, *VOWELS))
_EXAMPLES = 3
_EXAMPLE_WIDTH = 60
# Nearly every entry matches this, and then needs no other look. It is short enough even if each letter folds to two.
_TIDY = re.compile(r"(?=.{,100}\Z)[A-Za-z0-9À-ÖØ-öø-ÿ][!-~À-ž’]*(?: [!-~À-ž’]+)*")
# Soft hyphens, zero-width spaces, direction and byte-order marks and colour codes, which come along with pasted text.
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufeff]|\x1b\\[[0-9;]*m")

# Text, score (NaN if none), comment, and pronunciations in ARPAbet with commas between them.
Row = tuple[str, float, str, str]


@dataclass(slots=True)
class Entries:
    """`scores` is float64, NaN where there is none. Few entries have `comments` or `sounds`: both go by text."""

    texts: list[str] = field(default_factory=list)
    scores: Array = field(default_factory=lambda: np.zeros(0))
    comments: dict[str, str] = field(default_factory=dict)
    sounds: dict[str, str] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.texts)

    def kept(self, mask: Array) -> "Entries":
        """Only the entries where the mask is true."""
        texts = [text for text, keep in zip(self.texts, mask.tobytes(), strict=True) if keep]
        return Entries(texts, self.scores[mask], self.comments, self.sounds)


@dataclass(slots=True)
class Tally:
    """How often something happened, with the first few cases, which are safe to print."""

    count: int = 0
    examples: list[str] = field(default_factory=list)

    def add(self, text: str) -> None:
        self.count += 1
        if len(self.examples) < _EXAMPLES:
            self.examples.append(excerpt(text))


@dataclass(slots=True)
class Report:
    """What became of each row that was not empty: it was kept, merged into an earlier one, or skipped for a reason."""

    format: str = ""
    kept: int = 0
    merged: Tally = field(default_factory=Tally)
    skipped: dict[str, Tally] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    licence: str = ""

    @property
    def skipped_count(self) -> int:
        return sum(tally.count for tally in self.skipped.values())

    @property
    def read(self) -> int:
        return self.kept + self.merged.count + self.skipped_count

    def skip(self, reason: str, text: str) -> None:
        if reason not in self.skipped:
            self.skipped[reason] = Tally()
        self.skipped[reason].add(text)

    def reasons(self) -> list[str]:
        """A line for each reason to skip, with its count and examples."""
        return [f"{tally.count:,} {reason}: {quoted(tally.examples)}" for reason, tally in self.skipped.items()]


def excerpt(text: str) -> str:
    """The start of a user's text, on one line and safe to print."""
    shown = printable(" ".join(text[: _EXAMPLE_WIDTH + 1].split()))
    return shown if len(text) <= _EXAMPLE_WIDTH else f"{shown[:_EXAMPLE_WIDTH]}..."


def quoted(texts: Iterable[str]) -> str:
    """Excerpts in quotes, for a message."""
    return ", ".join(f'"{excerpt(text)}"' for text in texts)


def count_of(count: int, one: str, several: str) -> str:
    return f"{count:,} {one if count == 1 else several}"


def tidy(text: str) -> str:
    """The text with single spaces, composed accents, and nothing invisible, such as the padding of a fixed width."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text.rstrip("\0"))).split())


def flaw(text: str) -> str | None:
    """Why a tidy text cannot be an entry, if it cannot."""
    if len(text) > MOST_CHARACTERS or len(letters := fold(text)) > MOST_CHARACTERS:
        return f"over {MOST_CHARACTERS} characters"
    if "\ufffd" in text:
        return "with a damaged character"
    if printable(text) != text:
        return "with control characters"
    return None if letters else "with no Latin letter or digit"


def check_size(count: int) -> None:
    if count > MOST_ENTRIES:
        raise InputError(f"A list can hold at most {MOST_ENTRIES:,} entries. Split it into several.")


def from_pairs(pairs: Iterable[tuple[str, float | None]]) -> tuple[Entries, Report]:
    """The entries of (text, score) pairs, and what became of the pairs."""
    report = Report()
    return gather(((text, math.nan if score is None else score, "", "") for text, score in pairs), report), report


def gather(rows: Iterable[Row], report: Report, counts: bool = False) -> Entries:
    """The rows' entries. Those that differ only in case merge: their best score stays, or their `counts` add up."""
    entries, scores = Entries(), array("d")
    texts, is_tidy = entries.texts, _TIDY.fullmatch
    for text, score, comment, sounds in rows:
        if not is_tidy(text):
            text = tidy(text)
            if reason := flaw(text):
                report.skip(reason, text)
                continue
        texts.append(text)
        scores.append(score)
        if comment and (is_tidy(comment) or (comment := printable(tidy(comment)))):
            entries.comments.setdefault(text, comment)
        if sounds:
            _add_sounds(entries, text, sounds)
        if len(texts) > MOST_ENTRIES:
            check_size(len(texts))
    entries.scores = np.array(scores)
    entries = _merged(entries, report, counts)
    report.kept = len(entries)
    return entries


def _add_sounds(entries: Entries, text: str, sounds: str) -> None:
    if known := entries.sounds.get(text):
        sounds = ", ".join(dict.fromkeys(f"{known}, {sounds}".split(", ")))
    entries.sounds[text] = sounds


def _merged(entries: Entries, report: Report, counts: bool) -> Entries:
    # A dict of every entry would double the memory. Sorted hashes find the few that may repeat.
    texts, scores = entries.texts, entries.scores
    hashes = np.fromiter(map(hash, map(str.lower, texts)), np.int64, len(texts))
    order = np.argsort(hashes)
    same = np.flatnonzero(np.diff(hashes[order]) == 0)
    if not len(same):
        return entries
    suspects = np.union1d(order[same], order[same + 1])
    first_of: dict[str, int] = {}
    firsts = np.fromiter((first_of.setdefault(texts[at].lower(), at) for at in map(int, suspects)), np.int64)
    repeats, firsts = suspects[firsts != suspects], firsts[firsts != suspects]
    for repeat, first in zip(map(int, repeats), map(int, firsts), strict=True):
        report.merged.add(texts[repeat])
        if texts[repeat] in entries.comments:
            entries.comments.setdefault(texts[first], entries.comments[texts[repeat]])
        if texts[repeat] in entries.sounds:
            _add_sounds(entries, texts[first], entries.sounds[texts[repeat]])
    scored = ~np.isnan(scores[repeats])
    if counts:
        scores[firsts[scored]] = np.nan_to_num(scores[firsts[scored]])
    (np.add if counts else np.fmax).at(scores, firsts[scored], scores[repeats[scored]])
    keep = np.ones(len(texts), bool)
    keep[repeats] = False
    return entries.kept(keep)
