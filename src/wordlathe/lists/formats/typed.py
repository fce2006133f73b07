"""What people type around an entry: quotes, bullets and numbering."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "„": "“", "«": "»", "`": "`"}
_BULLET = re.compile(r"(?:[-*+–—>]\s+|[•◦▪▫■□●○‣⁃·∙➢➤►▶✓✔☐☑\uf0b7\uf0a7]\s*)(?:\[[ xX]\]\s+)?")
_NUMBERING = re.compile(r"(?:[(\[#]?\d{1,8}\s?(?:\.\)|[.):\]]|\s[-–])(?:\s+|(?=[^\W\d]))|#\d+\s+)(?=\S)")
_LETTERING = re.compile(r"\(?([a-z]{1,2}|[ivxl]+)[.)]\s+", re.IGNORECASE)
_COUNTING = re.compile(r"(\d{1,8})\s+")
_COMMENT = re.compile(r"\s*(#+|//)(\s|$)")
_RULE = re.compile(r"\s*[-=_*~]{3,}\s*")
# A spreadsheet's mark for "this is text", which our own CSV also puts before anything like a formula.
_AS_TEXT = re.compile(r"""'([-=+@].*)|="(.*)\"""")


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line))


def unquoted(text: str) -> str:
    """The text without quotes around the whole of it. `'tis` and `"Weird Al" Yankovic` keep theirs."""
    if len(text) > 2 and text[-1] == _QUOTES.get(text[0]):
        inner = text[1:-1]
        if text[0] != '"' or '"' not in inner.replace('""', ""):
            return inner.replace('""', '"').strip()
    marked = _AS_TEXT.fullmatch(text)
    return marked[1] or marked[2] if marked else text


def undecorating(sample: Sequence[str]) -> Callable[[str], str]:
    """A function from a stripped text to its entry. Numbering goes only if the sample is numbered: `50 Cent` stays."""
    numbering = _numbering(sample)

    def bare(text: str) -> str:
        if numbering and (prefix := numbering.match(text)):
            text = text[prefix.end() :]
        if text[:1].isalnum():
            return text
        if bullet := _BULLET.match(text):
            text = text[bullet.end() :]
        return unquoted(text)

    return bare


def counts_up(numbers: Sequence[str]) -> bool:
    """Whether the cells are 1, 2, 3 and so on, or 0, 1, 2, with a few gaps at most."""
    values = [int(cell) for number in numbers if (cell := number.strip("().")).isdecimal() and len(cell) < 10]
    steps = sum(after - before == 1 for before, after in pairwise(values))
    return len(values) > 1 and values[0] <= 1 and steps >= 0.7 * (len(numbers) - 1)


def _numbering(sample: Sequence[str]) -> re.Pattern[str] | None:
    def found(pattern: re.Pattern[str]) -> list[re.Match[str]]:
        matches = list(filter(None, map(pattern.match, sample)))
        return matches if 2 * len(matches) > len(sample) else []

    if found(_NUMBERING):
        return _NUMBERING
    if counts_up([match[1] for match in found(_COUNTING)]):
        return _COUNTING
    if [match[1].lower() for match in found(_LETTERING)][:3] in (["a", "b", "c"], ["i", "ii", "iii"]):
        return _LETTERING
    return None
