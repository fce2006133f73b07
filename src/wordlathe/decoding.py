"""Bytes to text."""

import codecs
import math

WINDOWS = "cp1252"
# A short list tells too little to choose among more. With Mac Roman, 1 in 16 Windows-1252 lists of names was misread.
_USUAL = ["utf_8", "utf_16", "utf_32", WINDOWS]


def text_of(content: bytes, encoding: str | None = None) -> tuple[str, str] | None:
    """(the text, its encoding), or None if the bytes are not text in the usual encodings, or in the one given."""
    from charset_normalizer import from_bytes

    # Lists and patterns are not prose, so no amount of punctuation rules out an encoding, or counts against Unicode.
    found = from_bytes(content, threshold=math.inf, cp_isolation=[codecs.lookup(encoding).name] if encoding else _USUAL)
    best = min(found, key=lambda match: match.encoding == WINDOWS, default=None)
    return None if best is None else (str(best), best.encoding)
