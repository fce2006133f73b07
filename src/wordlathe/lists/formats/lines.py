"""Formats with one entry to a line: plain lists, UKACD, word counts, CMUdict and Hunspell."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from wordlathe.errors import InputError
from wordlathe.lists.entries import PHONEMES, Entries, Report, Row, gather, quoted
from wordlathe.lists.files import slug
from wordlathe.lists.formats.choices import Choices
from wordlathe.lists.formats.columns import TITLE_ROWS, Cells, is_entry_heading, is_heading
from wordlathe.lists.formats.numbers import is_number, number
from wordlathe.lists.formats.tables import SAMPLE, comment_in, split_rows
from wordlathe.lists.formats.typed import Quoted, counts_up, is_rule, undecorating

_VARIANT = re.compile(r"\(\d+\)$")
_AFFIXED = re.compile(r"(.+?)(?<!\\)/[\w,!]+$")
_MORPHOLOGY = re.compile(r"\t|\s+\w\w:")
_TITLE_WORDS = re.compile(r"\b(list|wordlist|words|entries|export(ed)?|updated|generated|created)\b|:$", re.IGNORECASE)
# The share of a sample that must fit a format. The rest are titles and slips.
_NEARLY_ALL = 0.9
# A title, a subtitle, a date and a rule.
_TITLE_LINES = 5
# So many lines are in order by chance once in 720 times.
_SURELY_SORTED = 6


def plain_entries(
    lines: Iterable[str], choices: Choices, report: Report, table_names: list[str] | None = None
) -> Entries:
    """One entry to a line, a few of which may have `;score`. A table's first line may be a header like its names."""
    lines = (line if isinstance(line, Quoted) else line.strip() for line in lines)
    head = list(islice(lines, SAMPLE))
    start = _after_title(head)
    for line in filter(None, head[:start]):
        report.skip("as a title", line)
    head = _without_heading(list(filter(None, head[start:])), choices, report, table_names)
    bare = undecorating(head)

    def row(line: str) -> Row:
        if ";" in line and not choices.whole_lines:
            entry, *more = next(split_rows([line], ";")) if '"' in line else map(str.strip, line.split(";"))
            if more and (score := number(more[0])) is not None:
                return bare(entry), score, comment_in(more[1:]), ""
        return bare(line), math.nan, "", ""

    return gather(map(row, filter(None, chain(head, lines))), report)


def _after_title(head: list[str]) -> int:
    """Where the entries begin: under a rule, or under the only empty line if what is above it reads like a title."""
    first = next((at for at, line in enumerate(head) if line), 0)
    if len(head) > first + 2 and head[first].endswith(":"):
        return first + 1
    gap = next(
        (at for at in range(first, min(len(head), first + _TITLE_LINES)) if not head[at] or is_rule(head[at])), None
    )
    body = "\n".join(head[gap or 0 :]).strip().split("\n")
    if gap is None or len(body) < 2:
        return 0
    if is_rule(head[gap]):
        return 0 if any(map(is_rule, body[1:])) else gap + 1
    title, longest = head[first:gap], max(len(line.split()) for line in body)
    unlike = any(" " in line and (len(line.split()) > longest + 1 or _TITLE_WORDS.search(line)) for line in title)
    return gap if unlike and (all(body) or _TITLE_WORDS.search(title[0])) else 0


def _without_heading(head: list[str], choices: Choices, report: Report, table_names: list[str] | None) -> list[str]:
    """A first line such as `word` is an entry unless something marks it as a heading."""
    if choices.column and choices.column != "1":
        at = next((at for at, line in enumerate(head[:TITLE_ROWS]) if slug(line) == slug(choices.column)), None)
        if at is None:
            raise InputError(f"--column {quoted([choices.column])} is not one of its columns. It has only one.")
        for line in head[: at + 1]:
            report.skip("as a header", line)
        return head[at + 1 :]
    if not head or choices.whole_lines:
        return head
    # Titles have several words, so a heading is the first line that has one.
    at = next((at for at, line in enumerate(head[:_TITLE_LINES]) if " " not in line), 0)
    named = table_names and len(head) > at + 1 and is_heading(head[at], table_names)
    if named or (is_entry_heading(head[at]) and (table_names or _stands_out(head[at], head[at + 1 :]))):
        start = at + 1
    else:
        start = int(bool(table_names) and _heads_column(head[0], head[1:], table_names or []))
    for line in head[:start]:
        report.skip("as a header", line)
    if not start and (table_names or is_entry_heading(head[0])):
        report.notes.append(f"The first line, {quoted(head[:1])}, was kept. If it is a header, give it as --column.")
    return head[start:]


def _stands_out(first: str, below: list[str]) -> bool:
    """Whether only the first line has capitals."""
    if not (below := below[:TITLE_ROWS]) or first.islower():
        return False
    return all(line.islower() for line in below)


def _heads_column(first: str, below: list[str], names: list[str]) -> bool:
    """Whether the first cell of a lone column is named or written like a header, or is alone out of order."""
    keys = [line.casefold() for line in below]
    out_of_order = len(keys) >= _SURELY_SORTED and keys == sorted(keys) and first.casefold() > keys[1]
    like_a_field = "_" in first and not any("_" in line for line in below)
    return bool(below) and (is_heading(first, names) or _stands_out(first, below) or like_a_field or out_of_order)


def count_side(sample: Sequence[str]) -> int | None:
    """Where nearly every line has a number set off by spaces: 0 for first, -1 for last. `Apollo 11, 12, 13` has not."""
    rows = [words for line in sample if len(words := line.split()) > 1]
    for side in (-1, 0):
        counted = [words for words in rows if is_number(words[side]) and not words[side].endswith((".", ","))]
        stems = {" ".join(words[1:] if side == 0 else words[:-1]) for words in counted}
        has_header = len(counted) > 2 and sample[0].split() != counted[0]
        enough = len(counted) >= max(2, _NEARLY_ALL * (len(sample) - has_header))
        numbering = side == 0 and counts_up([words[0] for words in counted])
        if enough and 2 * len(stems) > len(counted) and not numbering:
            return side
    return None


def count_rows(lines: Iterable[str], side: int) -> Iterator[Cells]:
    """Each line as two cells, split at its first or last space."""
    return (line.strip().split(None, 1) if side == 0 else line.strip().rsplit(None, 1) for line in lines)


def is_cmudict(sample: Sequence[str]) -> bool:
    entries = [line for line in sample if not line.startswith(";;;")]
    heard = [sounds for line in entries if (sounds := _pronounced(line)[1])]
    enough = len(heard) >= max(1, min(_NEARLY_ALL * len(entries), len(entries) - 2), len(entries) / 2)
    return enough and 2 * sum(" " in sounds or sounds[-1].isdigit() for sounds in heard) > len(heard)


def cmudict_entries(lines: Iterable[str], report: Report) -> Entries:
    """Words with their pronunciations. `READ(1)` merges into `READ`."""

    def rows() -> Iterator[Row]:
        for line in filter(None, map(str.strip, lines)):
            word, sounds = _pronounced(line)
            if line.startswith(";;;"):
                report.skip("as a comment", line)
            elif sounds:
                yield _VARIANT.sub("", word).replace("_", " "), math.nan, "", sounds
            else:
                report.skip("with no pronunciation in ARPAbet", line)

    return gather(rows(), report)


def _pronounced(line: str) -> tuple[str, str]:
    """The headword and its phonemes, or no phonemes if anything else follows it. A leading `#` is data."""
    word, *names = line.split() or [""]
    names = " ".join(names).partition("#")[0].upper().split()
    # In lower case, only stress digits tell phonemes from a phrase such as "uh oh".
    sure = any(name[-1].isdigit() for name in names) or " ".join(names) in line
    return word, " ".join(names) if sure and PHONEMES.issuperset(names) else ""


def is_hunspell(sample: Sequence[str]) -> bool:
    return sample[0].isdecimal() and 10 * sum(bool(_AFFIXED.match(_stem_field(line))) for line in sample) > len(sample)


def hunspell_entries(lines: Iterable[str], report: Report) -> Entries:
    """The stems of a `.dic` file."""
    lines = filter(str.strip, lines)
    report.skip("as a header", next(lines))
    report.notes.append("A Hunspell file holds stems only, such as cat without cats.")
    stems = (_AFFIXED.sub(r"\1", _stem_field(line)).replace("\\/", "/") for line in lines)
    return gather(((stem, math.nan, "", "") for stem in stems), report)


def _stem_field(line: str) -> str:
    return _MORPHOLOGY.split(line.strip(), 1)[0]
