"""Things to be scored: rows of entries, each an entry or a composed phrase, turned into headwords."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordlathe.lexicon.base import BaseLexicon
from wordlathe.lexicon.meanings.glossary import STOP_WORDS, Glossary
from wordlathe.lexicon.ragged import look_up
from wordlathe.lexicon.strings import Array


@dataclass(frozen=True, slots=True)
class Things:
    """`rows` holds each thing's built-in entry, or -1. Phrases also have `words`, headwords in order of `owners`."""

    rows: Array
    owners: Array
    words: Array

    @property
    def sizes(self) -> Array:
        return np.bincount(self.owners, minlength=len(self.rows))


def things_of(lexicon: BaseLexicon, glossary: Glossary, columns: Sequence[Array]) -> Things:
    if len(columns) == 1:
        rows = lexicon.builtin(columns[0])
        return Things(rows, *_words_of_entries(lexicon, glossary, columns[0], rows))
    parts = []
    stop_words = look_up(glossary.store, "meaning_names", STOP_WORDS)
    for ids in columns:
        rows = lexicon.builtin(ids)
        headwords = np.where(rows >= 0, glossary.headwords(rows), 0)
        meaningful = np.flatnonzero((headwords > 0) & ~np.isin(headwords, stop_words))
        parts.append((meaningful, headwords[meaningful]))
    return Things(known_phrases(lexicon, columns), *_in_order(parts))


def known_phrases(lexicon: BaseLexicon, columns: Sequence[Array]) -> Array:
    """The most familiar built-in entry that has just these words, or -1."""
    letters, words = lexicon.letters(columns[0]), lexicon.column("words", columns[0]).astype(np.intp)
    first_word = lexicon.word_starts(columns[0], np.ones(len(words), np.intp))
    for ids in columns[1:]:
        letters, words = letters + lexicon.letters(ids), words + lexicon.column("words", ids)
    asked, rows = lexicon.segment(0).find(letters)
    same = (lexicon.store["words"][rows] == words[asked]) & (
        lexicon.word_starts(rows, np.ones_like(rows)) == first_word[asked]
    )
    found = np.full(len(letters), len(lexicon.segment(0)))
    np.minimum.at(found, asked[same], rows[same])
    return np.where(found < len(lexicon.segment(0)), found, -1)


def _words_of_entries(lexicon: BaseLexicon, glossary: Glossary, ids: Array, rows: Array) -> tuple[Array, Array]:
    """The words of built-in phrases are stored; those of other phrases are looked up by their letters."""
    known, table = np.flatnonzero(rows >= 0), glossary.table("words")
    origin, at = table.places(rows[known])
    stored = (known[origin], table["items"][at])
    if not len(unknown := np.flatnonzero(rows < 0)):
        return stored
    which, starts, stops = lexicon.word_spans(ids[unknown])
    asked, found = lexicon.segment(0).find(lexicon.letters(ids[unknown]).cut(starts, stops, which))
    order = np.lexsort((found, asked))
    first = order[np.diff(asked[order], prepend=-1) != 0]
    headwords = glossary.headwords(found[first])
    meaningful = (headwords > 0) & ~np.isin(headwords, look_up(glossary.store, "meaning_names", STOP_WORDS))
    return _in_order([stored, (unknown[which[asked[first]]][meaningful], headwords[meaningful])])


def _in_order(parts: list[tuple[Array, Array]]) -> tuple[Array, Array]:
    owners, words = (np.concatenate(column) for column in zip(*parts, strict=True))
    order = np.argsort(owners, kind="stable")
    return owners[order], words[order]
