"""Which entries are slurs or obscenities, by the words and stems of `knowledge/offensive.dict`."""

from collections.abc import Iterable

import numpy as np

from wordlathe.building.draft import HIDDEN, Draft
from wordlathe.building.numbered import Numbered
from wordlathe.building.sources import Sources
from wordlathe.building.sources.knowledge import read_words
from wordlathe.folding import folded_words
from wordlathe.lexicon.keys import order_keys
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.stack import Stack
from wordlathe.lexicon.strings import Array, Strings

_BLOCK = 1 << 16


def offensive_rows(draft: Draft, sources: Sources, numbered: Numbered) -> Array:
    """Such words, their plurals, and the phrases with one. A name that merely looks like one is spared."""
    lines, rows = read_words("offensive"), numbered.rows
    patterns, innocent = [line for line in lines if line[0] != "!"], [line[1:] for line in lines if line[0] == "!"]
    texts, stems = numbered.arrays["text"].tobytes().decode(), [pattern for pattern in patterns if "*" in pattern]
    words = {word for word in _matching(texts.lower(), stems) if " " not in word} | set(patterns)
    words -= _matching(_lines(words), innocent)
    plurals = (found.form for found in draft.inflections if found.kind == "plural" and found.base.lower() in words)
    words |= {form.lower() for form in plurals if numbered.fame[rows.get(form, -1)] <= -2}
    found = {
        text
        for text in _sharing_a_word(words, Segment(numbered.arrays))
        if text.lower() in words or (not text.isalpha() and not words.isdisjoint(_ordinary_words(text)))
    }
    names = {name for text in draft.listed for name in (text, *text.split()) if not name.islower()}
    names |= {city.name for city in sources.places.cities}
    names |= {text for text in found if not text.islower() and numbered.standing[rows[text]] == HIDDEN}
    names -= set(patterns)
    offensive = np.zeros(len(rows), bool)
    offensive[[rows[text] for text in found - names - _matching(_lines(found), innocent)]] = True
    return offensive


def _ordinary_words(text: str) -> list[str]:
    """None in a title or a name. With one capital, only the first: the others may be a species, as in PINUS NIGRA."""
    words = text.lower().replace("-", " ").split() if text[1:].islower() else []
    return words if text[0].islower() else words[:1]


def _sharing_a_word(texts: set[str], segment: Segment) -> list[str]:
    """The entries that have the letters of a word of these, in a word of their own."""
    wanted = order_keys(Strings.of([word for text in texts for word in folded_words(text)]))
    stack, found = Stack([lambda: segment]), []
    for at in range(0, len(segment), _BLOCK):
        which, words = stack.words_of(np.arange(at, min(at + _BLOCK, len(segment))))
        found.append(np.unique(which[np.isin(order_keys(words), wanted)]) + at)
    return segment.texts(np.concatenate(found))


def _lines(texts: Iterable[str]) -> str:
    return "\n".join([*texts, ""])


def _matching(lines: str, patterns: list[str]) -> set[str]:
    """The lines that fit any pattern, which may have a * at either end."""
    lines, found = f"\n{lines}", set()
    for part in (f"\n{pattern}\n".replace("\n*", "").replace("*\n", "") for pattern in patterns):
        at = 0
        while at := lines.find(part, at) + 1:
            found.add(lines[lines.rfind("\n", 0, at) + 1 : lines.find("\n", at)])
    return found
