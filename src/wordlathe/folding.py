"""Folding: the letters and digits of a text, without case, accents, spaces or punctuation."""

import re
import unicodedata

# Letters that Unicode does not decompose, and marks that break words as their ASCII twins do.
_TWINS = {
    "ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i",
    "‐": "-", "–": "-", "—": " ",
}  # fmt: skip
_HAS_TWIN = re.compile(f"[{''.join(_TWINS)}]")
_NOT_FOLDED = re.compile(r"[^a-z0-9]+")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """The text in lower-case ASCII, spaces and punctuation kept."""
    if text.isascii():
        return text.lower()
    decomposed = _HAS_TWIN.sub(lambda match: _TWINS[match[0]], unicodedata.normalize("NFKD", text).lower())
    return decomposed.encode("ascii", "ignore").decode()


def fold(text: str) -> str:
    """The spelling that comparisons use: `fold("Café au lait") == "cafeaulait"`."""
    lower = plain(text)
    return lower if lower.isalnum() else _NOT_FOLDED.sub("", lower)


def folded_words(text: str) -> list[str]:
    """The folded words of a text, which spaces and hyphens separate."""
    return [word for part in re.split(r"[\s-]+", plain(text)) if (word := fold(part))]


def printable(text: str) -> str:
    """The text with anything that a terminal would obey replaced by a visible mark. Tabs and newlines stay."""
    return _CONTROL.sub("\ufffd", text)
