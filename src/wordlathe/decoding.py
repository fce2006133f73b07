"""Bytes to text."""

import codecs
from collections.abc import Sequence

USUAL = ("utf_8", "utf_16", "utf_32", "cp1252")
# Lists and patterns are not prose, so no amount of punctuation rules out an encoding. UTF-16 read as bytes scores 4.
_MOST_MESS = 3.0
# Left to choose, the library takes 1 in 8 Windows-1252 lists for Mac Roman, and any list of symbols for UTF-16.
_DOUBT = {"cp1252": 1, "mac_roman": 2, "utf_16_le": 3, "utf_16_be": 3}


def text_of(content: bytes, encodings: Sequence[str] = USUAL) -> tuple[str, str] | None:
    """(the text, its encoding), or None if the bytes are not text in any of these encodings."""
    from charset_normalizer import from_bytes

    found = from_bytes(content, threshold=_MOST_MESS, cp_isolation=[codecs.lookup(name).name for name in encodings])
    best = min(found, key=lambda match: _DOUBT.get(match.encoding, 0), default=None)
    return None if best is None else (str(best), best.encoding)
