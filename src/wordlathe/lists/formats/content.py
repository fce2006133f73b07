"""From a file's bytes to its lines, whatever the compression, encoding and line ends."""

import io
import re
import zlib
from collections.abc import Iterator
from itertools import chain

from wordlathe.decoding import USUAL, text_of
from wordlathe.errors import InputError
from wordlathe.lists.entries import Report, check_size, quoted

# Forty bytes for each entry of the longest list. This also stops a small file that unpacks without end.
MOST_BYTES = 1 << 30
_PIECE = 1 << 22
_HEAD = 1 << 16
_OTHER_FILES = {
    b"%PDF-": "a PDF file", b"\x89PNG": "a picture", b"\xff\xd8\xff": "a picture", b"GIF89a": "a picture",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file", b"SQLite format 3\0": "a database",
    b"{\\rtf": "a rich-text document", b"BZh91AY": "packed with bzip2", b"\xfd7zXZ": "packed with xz",
}  # fmt: skip
_WEB_PAGE = re.compile(r"\s*<(!doctype html|html|\?xml)", re.IGNORECASE)
_FENCE = re.compile(r"\s*```\w*\n")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
# Text has next to no control characters, and a tenth of random bytes are ones.
_MOST_CONTROL_SHARE = 0.05
_FEW_CONTROLS = 8
# A stray NUL spoils one entry, not the file.
_LINES_TO_A_NUL = 5
_LINE_ENDS = ("\r\n", "\r", "\x0c", "\x85", "\u2028", "\u2029")
_ENCODINGS = (*USUAL, "mac_roman", "utf_16_le", "utf_16_be")
_GUESSES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}
_ACCENTED_LINE = re.compile(r"[^\x00-\x7f].{0,60}")


def check_bytes(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(f"It holds more than {MOST_BYTES >> 30} GB, the limit for one list.")


def unpacked(content: bytes) -> bytes:
    """The content, without its gzip wrapping if it has any."""
    check_bytes(len(content))
    if not content.startswith(b"\x1f\x8b"):
        return content
    import gzip

    whole, lines = io.BytesIO(), 0
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
            while piece := file.read(_PIECE):
                if piece.count(0) == _PIECE:
                    raise InputError("It unpacks to a binary file, not to text.")
                whole.write(piece)
                check_bytes(whole.tell())
                check_size(lines := lines + _filled_lines(piece))
    except (OSError, EOFError, zlib.error):
        raise InputError("It is a gzip file that is damaged or cut short.") from None
    return whole.getvalue()


def decoded(content: bytes, encoding: str | None, report: Report) -> str:
    """The text, with "\\n" as its only line end. Raises InputError, naming what the file is, if it is not text."""
    for signature, kind in _OTHER_FILES.items():
        if content.startswith(signature):
            raise InputError(f"It is {kind}. Save the entries as plain text, CSV or xlsx.")
    check_size(_filled_lines(content))
    text, found = text_of(content, [encoding] if encoding else _ENCODINGS) or ("", "")
    text = text.rstrip("\0\x1a")
    head = text[:_HEAD]
    many_controls = len(_CONTROL.findall(head)) > max(_FEW_CONTROLS, _MOST_CONTROL_SHARE * len(head))
    if not found or many_controls or _LINES_TO_A_NUL * head.count("\0") > head.count("\n"):
        raise InputError(
            f"It is a binary file, or text that is not in {encoding or 'UTF-8, UTF-16, Windows-1252 or Mac Roman'}. "
            "Export the entries as plain text, CSV or xlsx. For other text give --encoding, such as shift-jis."
        )
    if _WEB_PAGE.match(head):
        raise InputError("It is a web page or XML. Save the entries as plain text, or see `wordlathe lists fetch`.")
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    if found in _GUESSES and not encoding and (accent := _ACCENTED_LINE.search(text)):
        line = text[text.rfind("\n", 0, accent.start()) + 1 : accent.end()]
        report.notes.append(
            f"It is not UTF-8, and was read as {_GUESSES[found]}, as in {quoted([line])}. "
            f"If that is wrong, give --encoding, such as {'mac-roman' if found == 'cp1252' else 'cp1250'}."
        )
    # Text copied from a chat or a README often comes inside a code fence.
    return text[fence.end() :].rstrip().removesuffix("```") if (fence := _FENCE.match(text)) else text


def lines_of(text: str, start: int = 0) -> Iterator[str]:
    """The lines from an offset on, split a piece at a time so that they are never all in memory."""

    def pieces(at: int) -> Iterator[list[str]]:
        while at < len(text):
            stop = text.find("\n", at + _HEAD)
            stop = len(text) if stop < 0 else stop
            yield text[at:stop].split("\n")
            at = stop + 1

    return chain.from_iterable(pieces(start))


def _filled_lines(content: bytes) -> int:
    """About how many lines are not empty, less room for a header. It lets a list that is too long be refused early."""
    lines = content.count(b"\n")
    return max(0, lines - 2 * (content.count(b"\n\n") + content.count(b"\n\r\n")) - 100) if lines > 1e5 else lines
