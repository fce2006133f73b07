"""What people type around an entry: quotes, bullets, numbering and the commas of a list in a program."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from wordlathe.spreadsheets import unmarked

# These also belong to entries, as in `'n'`, so they come off only where most entries have them.
_OTHER_QUOTES = {"'": "'", "“": "”", "‘": "’", "„": "“", "«": "»", "`": "`"}
_QUOTED = re.compile(r'"((?:[^"]|"")+)"')
_BULLET = re.compile(r"(?:[-*+–—>]\s+|[•◦▪▫■□●○‣⁃·∙➢➤►▶✓✔☐☑\uf0b7\uf0a7]\s*)(?:\[[ xX]\]\s+)?")
_NUMBERING = re.compile(r"(?:[(\[#]?\d{1,8}\s?(?:\.\)|[.):\]]|\s[-–])(?:\s+|(?=[^\W\d]))|#\d+\s+)(?=\S)")
# A capital with a full stop is also an initial.
_LETTERING = re.compile(r"\(?(?:([a-z]{1,2}|[ivxl]+)[.)]|([A-Z]{1,2}|[IVXL]+)\)|([IVXL]+)\.)\s+")
_CAPITAL = re.compile(r"([A-Z])\.\s+")
_COUNTING = re.compile(r"(\d{1,8})\s+")
_COMMENT = re.compile(r"\s*(#+|//)(\s|$)")
_RULE = re.compile(r"\s*[-=_*~]{3,}\s*")


class Quoted(str):
    """A cell whose quotes have come off. What was inside them is all text."""

    __slots__ = ()


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line))


def looks_decorated(text: str) -> bool:
    """Whether an entry would lose its beginning, or be skipped, in any list. Quotes around it prevent that."""
    return bool(text.startswith('"') or _BULLET.match(text) or _COMMENT.match(text))


def undecorating(sample: Sequence[str]) -> Callable[[str], str]:
    """A function from a stripped text to its entry. Numbering goes only if the sample is numbered: `50 Cent` stays."""
    numbering = _numbering(sample)
    ending = next((mark for mark in ",;" if _most([text.endswith(mark) for text in sample[:-1] or sample], 1)), "")

    def unlisted(text: str) -> str:
        if numbering and (prefix := numbering.match(text)):
            text = text[prefix.end() :]
        if not text[:1].isalnum() and (bullet := _BULLET.match(text)):
            text = text[bullet.end() :]
        return text.removesuffix(ending).rstrip() if ending else text

    in_other_quotes = _most([_in_other_quotes(unlisted(text)) for text in sample], 2)

    def bare(text: str) -> str:
        if not (numbering or ending) and text[:1].isalnum():
            return text
        if not isinstance(text, Quoted):
            if quoted := _QUOTED.fullmatch(text := unlisted(text)):
                text = quoted[1].replace('""', '"').strip()
            elif in_other_quotes and _in_other_quotes(text):
                return text[1:-1].strip()
        return unmarked(str(text))

    return bare


def counts_up(numbers: Sequence[str]) -> bool:
    """Whether the cells are 1, 2, 3 and so on, or 0, 1, 2, with a few gaps at most."""
    values = [int(cell) for number in numbers if (cell := number.strip("().")).isdecimal() and len(cell) < 10]
    steps = sum(after - before == 1 for before, after in pairwise(values))
    return len(values) > 1 and values[0] <= 1 and steps >= 0.7 * (len(numbers) - 1)


def _most(truths: Sequence[bool], fewest: int) -> bool:
    return len(truths) >= fewest and 2 * sum(truths) > len(truths)


def _in_other_quotes(text: str) -> bool:
    return len(text) > 2 and text[-1] == _OTHER_QUOTES.get(text[0])


def _numbering(sample: Sequence[str]) -> re.Pattern[str] | None:
    def found(pattern: re.Pattern[str]) -> list[re.Match[str]]:
        matches = list(filter(None, map(pattern.match, sample)))
        return matches if 2 * len(matches) > len(sample) else []

    def markers(pattern: re.Pattern[str]) -> list[str]:
        return [match[match.lastindex or 0].lower() for match in found(pattern)]

    if found(_NUMBERING):
        return _NUMBERING
    if counts_up(markers(_COUNTING)):
        return _COUNTING
    if markers(_LETTERING)[:3] in (["a", "b", "c"], ["i", "ii", "iii"]):
        return _LETTERING
    # Names go on with a capital. `A. apple` and `B. banana` are no names.
    lettered = any(match.string[match.end() :].islower() for match in found(_CAPITAL)[:3])
    return _CAPITAL if lettered and markers(_CAPITAL)[:3] == ["a", "b", "c"] else None
