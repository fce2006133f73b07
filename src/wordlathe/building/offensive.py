"""Which entries are slurs or obscenities, by the words and stems of `knowledge/offensive.dict`."""

from collections.abc import Collection, Iterable

import numpy as np

from wordlathe.building.draft import HIDDEN, Draft
from wordlathe.building.sources import Sources
from wordlathe.building.sources.knowledge import read_words
from wordlathe.lexicon.strings import Array


def offensive_rows(draft: Draft, sources: Sources, rows: dict[str, int]) -> Array:
    """Such words, their plurals, and the phrases with one. A name that merely looks like one is spared."""
    lines = read_words("offensive")
    patterns, innocent = [line for line in lines if line[0] != "!"], [line[1:] for line in lines if line[0] == "!"]
    lowered = [text.lower() for text in rows]
    words = _matching([text for text in lowered if " " not in text], patterns) | set(patterns)
    words -= _matching(words, innocent)
    plurals = (found.form for found in draft.inflections if found.kind == "plural" and found.base.lower() in words)
    words |= {form.lower() for form in plurals if draft.fame(form) <= -2}
    found = {
        text
        for text, lower in zip(rows, lowered, strict=True)
        if lower in words or (not text.isalpha() and not words.isdisjoint(_ordinary_words(text)))
    }
    names = {name for text in draft.listed for name in (text, *text.split()) if not name.islower()}
    names |= {city.name for city in sources.places.cities}
    names |= {text for text in found if not text.islower() and draft.entries[text].standing == HIDDEN}
    names -= set(patterns)
    offensive = np.zeros(len(rows), bool)
    offensive[[rows[text] for text in found - names - _matching(found, innocent)]] = True
    return offensive


def _ordinary_words(text: str) -> list[str]:
    """None in a title or a name. With one capital, only the first: the others may be a species, as in PINUS NIGRA."""
    words = text.lower().replace("-", " ").split() if text[1:].islower() else []
    return words if text[0].islower() else words[:1]


def _matching(texts: Collection[str], patterns: Iterable[str]) -> set[str]:
    """The texts that fit any pattern, which may have a * at either end."""
    kinds: dict[tuple[bool, bool], list[str]] = {(a, b): [] for a in (False, True) for b in (False, True)}
    for pattern in patterns:
        kinds[pattern[0] == "*", pattern[-1] == "*"].append(pattern.strip("*"))
    whole, starts, ends, parts = map(tuple, kinds.values())
    found = {text for text in texts if text.startswith(starts) or text.endswith(ends)}
    return found.union(set(whole).intersection(texts), *([text for text in texts if part in text] for part in parts))
