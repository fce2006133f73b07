"""A list written out for other programs. It comes back whole through `lists import`, but for what `losses` names."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from wordlathe.errors import InputError
from wordlathe.lists.entries import Entries, count_of, quoted
from wordlathe.lists.formats import read_entries
from wordlathe.lists.formats.numbers import is_doubtful
from wordlathe.lists.formats.tables import SAMPLE, is_total
from wordlathe.lists.formats.typed import looks_decorated
from wordlathe.lists.listfile import plain_number, score_text
from wordlathe.spreadsheets import marked, unmarked

EXPORT_FORMATS = ("text", "csv", "json", "cmudict")
_BLOCK = 1 << 14
# In CSV quotes cost nothing, so only an entry that begins with a word and cannot be mistaken goes without.
_PLAIN_CELL = re.compile(r"""(?:'[=+\-@]|(?!\w+[.)])[^\W\d_])[^",]*(?<![;'])""")
# The comment of a crossword list runs to the end of its line, and needs quotes only for these.
_BREAKS_COMMENT = re.compile(r'^[";]|;(?! [^";])| ;')
_NOT_A_HEADWORD = re.compile(r"_|\(\d+\)$|^;;;")


def entry_dicts(entries: Entries) -> Iterator[dict[str, Any]]:
    """Each entry's text and score, and its comment and sounds if it has any."""
    for text, score in zip(entries.texts, map(float, entries.scores), strict=True):
        entry: dict[str, Any] = {"text": text, "score": plain_number(score)}
        if text in entries.comments:
            entry["comment"] = entries.comments[text]
        if text in entries.sounds:
            entry["sounds"] = entries.sounds[text].split(", ")
        yield entry


def exported(entries: Entries, format: str) -> Iterator[str]:
    """The text in pieces, so that a huge list is never in memory twice."""
    lines = {"text": _text, "csv": _csv, "json": _json, "cmudict": _cmudict}[format](entries)
    while piece := "".join(islice(lines, _BLOCK)):
        yield piece


def losses(entries: Entries, format: str) -> list[str]:
    """What the format cannot hold of this list, as a sentence, or nothing."""
    heard = _heard(entries)
    lost: dict[str, list[str]] = {}
    if format == "text":
        lost = {"the pronunciations of {}": heard.texts}
    elif format == "cmudict":
        lost = {
            "{} with no pronunciation": [text for text in entries.texts if text not in entries.sounds],
            "the scores of {}": heard.kept(~np.isnan(heard.scores)).texts,
            "the comments of {}": [text for text in heard.texts if text in entries.comments],
            "the spelling of {}": list(filter(_NOT_A_HEADWORD.search, heard.texts)),
        }
        head = Entries(heard.texts[:SAMPLE], np.full(min(len(heard), SAMPLE), np.nan), {}, entries.sounds)
        if not any(lost.values()) and not _comes_back(head, "".join(_cmudict(head))):
            lost = {"{} that would be taken for another format": head.texts}
    parts = [
        f"{what.format(count_of(len(texts), 'entry', 'entries'))} ({quoted(texts[:3])})"
        for what, texts in lost.items()
        if texts
    ]
    return [f"This format cannot hold {', or '.join(parts)}. CSV and JSON hold everything."] if parts else []


def crossword_lines(entries: Entries, strict: bool = False) -> Iterator[str]:
    """`ENTRY;score;comment`. If `strict`, every entry has quotes and a semicolon, and cannot be mistaken."""
    for text, score in zip(entries.texts, map(float, entries.scores), strict=True):
        written, comment = _score(score), entries.comments.get(text, "")
        in_quotes = strict or ";" in text or is_total(text, headed=False)
        if in_quotes or not text[0].isalnum():
            text = _in_quotes(_kept(text), in_quotes or looks_decorated(text))
        if comment:
            yield f"{text};{written};{_in_quotes(_kept(comment), bool(_BREAKS_COMMENT.search(comment)))}\n"
        else:
            yield f"{text};{written}\n" if written or strict else f"{text}\n"


def _text(entries: Entries) -> Iterator[str]:
    """Plain lines, unless the first ones look like something else, as `Maroon 5` and `Blink 182` look like counts."""
    head = Entries(entries.texts[:SAMPLE], entries.scores[:SAMPLE], entries.comments)
    if len(entries) > SAMPLE:  # One more entry stands for all the later ones, which may have more fields.
        later = "an entry further down"
        comments = {text: entries.comments[text] for text in head.texts if text in entries.comments}
        head = Entries([*head.texts, later], np.append(head.scores, 1.5), comments | {later: "its comment"})
    return crossword_lines(entries, strict=not _comes_back(head, "".join(crossword_lines(head))))


def _comes_back(entries: Entries, text: str) -> bool:
    try:
        return list(entry_dicts(read_entries(text.encode(), "")[0])) == list(entry_dicts(entries))
    except InputError:
        return False


def _csv(entries: Entries) -> Iterator[str]:
    more = {name: values for name, values in (("comment", entries.comments), ("sounds", entries.sounds)) if values}
    yield ",".join(["text", "score", *more]) + "\n"
    for text, score in zip(entries.texts, map(float, entries.scores), strict=True):
        cells = [_in_quotes(marked(text), not _PLAIN_CELL.fullmatch(marked(text)) or is_total(text)), _score(score)]
        for cell in (marked(values.get(text, "")) for values in more.values()):
            cells.append(_in_quotes(cell, "," in cell or '"' in cell))
        yield ",".join(cells) + "\n"


def _json(entries: Entries) -> Iterator[str]:
    yield '{"entries": ['
    for at, entry in enumerate(entry_dicts(entries)):
        yield f"{',' if at else ''}\n{json.dumps(entry)}"
    yield "\n]}\n"


def _cmudict(entries: Entries) -> Iterator[str]:
    for text in filter(entries.sounds.__contains__, entries.texts):
        for number, sounds in enumerate(entries.sounds[text].split(", "), 1):
            yield f"{text.replace(' ', '_')}{f'({number})' if number > 1 else ''} {sounds}\n"


def _heard(entries: Entries) -> Entries:
    if not entries.sounds:
        return Entries()
    return entries.kept(np.fromiter(map(entries.sounds.__contains__, entries.texts), bool, len(entries)))


def _score(score: float) -> str:
    """A fourth decimal keeps 1.234 from looking like a thousand and more."""
    text = score_text(score)
    return f"{text}0" if "." in text and is_doubtful(text) else text


def _kept(text: str) -> str:
    """The text with a mark only if reading would otherwise take one off."""
    return text if unmarked(text) == text else marked(text)


def _in_quotes(text: str, wanted: bool) -> str:
    return '"' + text.replace('"', '""') + '"' if wanted else text
