"""Meanings, which only rank: clues, relatedness and composed phrases. docs/meanings.md says how each is scored.

A *thing* is a list of id columns: one column for an entry, several for a composed phrase.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from wordlathe.lexicon import categories
from wordlathe.lexicon.meanings.clues import Clue
from wordlathe.lexicon.meanings.glossary import LIST, Glossary, reduced
from wordlathe.lexicon.meanings.phrases import phrase_odds
from wordlathe.lexicon.meanings.relations import edge_wording, quoted, relation_odds, strongest_path
from wordlathe.lexicon.meanings.scale import on_scale
from wordlathe.lexicon.meanings.things import Things, known_phrases, things_of
from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array, runs

if TYPE_CHECKING:
    from wordlathe.lexicon.lexicon import Lexicon

# In log odds, chosen by reading rankings: a form for its base, and a phrase judged by its words alone.
_AS_BASE, _BY_WORDS = -0.5, -0.5
# A member of the category that a clue names fits at least this well, and better than its definition alone says.
_MEMBER, _MEMBER_BONUS = -1.0, 2.0
_EACH_LEFTOVER = -2.5
_NOTHING = np.float32(-12)
# A weaker path than this is a coincidence, and a definition that scores less explains nothing.
_WEAKEST_PATH, _WEAKEST_REASON = 0.12, -7.0
_CLOSE_VECTORS = -6.0
# A clue holds about 15 MB, and one search seldom has more than a few.
_CACHED_CLUES = 12


class Meanings:
    def __init__(self, lexicon: "Lexicon") -> None:
        self.lexicon = lexicon
        self.clue = lru_cache(_CACHED_CLUES)(lambda text: Clue(self.glossary, text))
        self._named = lru_cache(_CACHED_CLUES)(self._category_named)

    @property
    def glossary(self) -> Glossary:
        return Glossary(self.lexicon.store)

    def clue_scores(self, clue: str, thing: Sequence[Array], by_category: bool = True) -> Array:
        """How well each row fits: 0 for a perfect fit, about -9 for none."""
        if not len(thing[0]):
            return np.zeros(0, np.float32)
        things = things_of(self.lexicon, self.glossary, thing)
        odds = self._clue_odds(self.clue(clue), things)
        if by_category and (named := self._named(self.clue(clue).text)):
            members, cost = named
            found, weights = members.locate(things.rows)
            odds[found] = np.maximum(odds[found] + _MEMBER_BONUS * np.exp(weights / 2), _MEMBER + cost + weights)
        return on_scale(odds)

    def relatedness(self, a: Sequence[Array], b: Sequence[Array]) -> Array:
        """Row by row: 0 for synonyms, about -9 for unrelated things."""
        if not len(a[0]):
            return np.zeros(0, np.float32)
        (_, mine, my_costs), (_, theirs, their_costs) = sides = [self._stand_ins(thing) for thing in (a, b)]
        my_sizes, their_sizes = (np.bincount(owners, minlength=len(a[0])) for owners, _, _ in sides)
        row, pair = runs(my_sizes * their_sizes)
        i = (np.cumsum(my_sizes) - my_sizes)[row] + pair // their_sizes[row]
        j = (np.cumsum(their_sizes) - their_sizes)[row] + pair % their_sizes[row]
        odds = np.minimum(relation_odds(self.glossary, mine[i], theirs[j]), 2) + my_costs[i] + their_costs[j]
        return on_scale(reduced(np.maximum, odds, my_sizes * their_sizes))

    def naturalness(self, words: Sequence[Array]) -> Array:
        """Of the phrase in this order: 0 if it is a set phrase; for each break, about -3 if plausible and -7 if not."""
        if len(words) < 2 or not len(words[0]):
            return np.zeros(len(words[0]) if words else 0, np.float32)
        odds = phrase_odds(self.glossary, [self.lexicon.builtin(ids) for ids in words])
        known = known_phrases(self.lexicon, words)
        # An obscure entry, or a name that the words happen to spell, is less than a set phrase.
        as_entry = self.lexicon.store["fame"][known] / 3 - self.lexicon.store["capital"][known]
        return np.where(known >= 0, np.maximum(odds, as_entry), odds).astype(np.float32)

    def chain(self, a: int, b: int) -> str:
        """Why two entries are related: the definitions that link them, or nothing."""
        ends = [np.array([entry]) for entry in (a, b)]
        mine, theirs = (self._stand_ins([end])[1].tolist() for end in ends)
        if shared := [headword for headword in mine if headword and headword in theirs]:
            return f"both come from {self.glossary.text(shared[0])}"
        strength, edges = max(strongest_path(self.glossary, x, y) for x in mine for y in theirs)
        if strength >= _WEAKEST_PATH:
            return "; ".join(edge_wording(self.glossary, edge) for edge in edges)
        return "they are used in similar contexts" if self.relatedness(ends[:1], ends[1:])[0] > _CLOSE_VECTORS else ""

    def clue_reason(self, clue: str, entry: int) -> str:
        """The category or the definition by which an entry fits a clue, or nothing."""
        ids = np.array([entry])
        named = self._named(self.clue(clue).text)
        if named and named[1] == 0 and len(named[0].locate(self.lexicon.builtin(ids))[0]):
            return f"in the category “{self.clue(clue).text}”"
        _, headwords, costs = self._stand_ins([ids])
        sizes, odds = self.clue(clue).sense_scores(headwords)
        origin, at = self.glossary.table("senses").places(headwords)
        senses = self.glossary.table("senses")["items"][at]
        best = int(np.argmax(np.where(senses > 0, odds + np.repeat(costs, sizes), -np.inf)))
        if not senses[best] or odds[best] < _WEAKEST_REASON:
            return ""
        return f"{self.glossary.text(int(headwords[origin[best]]))} ({quoted(self.glossary, int(senses[best]))})"

    def definitions(self, entry: int) -> list[tuple[str, str]]:
        """(source and part of speech, text), WordNet's first. An inflection with none has those of its base."""
        glossary, table = self.glossary, self.glossary.table("senses")
        row = self.lexicon.builtin(np.array([entry]))[0]
        for headword in (glossary["own"][row], glossary["base"][row]) if row >= 0 else ():
            senses = [
                s for s in table["items"][table.span(headword)].tolist() if s and glossary["sense_source"][s] != LIST
            ]
            if senses:
                senses.sort(key=lambda sense: glossary["sense_source"][sense])
                return [(glossary.label(sense), glossary.definition(sense)) for sense in senses]
        return []

    def _clue_odds(self, clue: Clue, things: Things) -> Array:
        glossary, known, count = self.glossary, things.rows >= 0, len(things.rows)
        headwords = np.concatenate(
            [glossary["own"][things.rows] * known, glossary["base"][things.rows] * known, things.words]
        )
        scores = np.where(headwords > 0, clue.scores(headwords), _NOTHING)
        own, base, words = np.split(scores, [count, 2 * count])
        sizes = things.sizes
        # One apt word makes a phrase promising, and a second apt word makes it better.
        by_words = (reduced(np.maximum, words, sizes) + reduced(np.add, words, sizes) / np.maximum(sizes, 1)) / 2
        return np.asarray(
            np.maximum.reduce([own, base + _AS_BASE, np.where(sizes > 0, by_words + _BY_WORDS, _NOTHING)]), np.float32
        )

    def _category_named(self, clue: str) -> tuple[Members, float] | None:
        """The members of the category that a clue names, and the cost of the words that it leaves unexplained."""
        found = categories.describe(self.lexicon, clue)
        if not found or found.confidence < 0.45 or found.name in categories.VAGUE:
            return None
        return categories.resolve(self.lexicon, clue, hints=False), _EACH_LEFTOVER * len(found.leftover) + 5 * min(
            0, found.confidence - 0.8
        )

    def _stand_ins(self, thing: Sequence[Array]) -> tuple[Array, Array, Array]:
        """(which row, headword, cost) of all that can stand for each row: itself, its base and its words. One at least."""
        glossary = self.glossary
        things = things_of(self.lexicon, glossary, thing)
        own, base = (glossary[name][things.rows] * (things.rows >= 0) for name in ("own", "base"))
        based = np.flatnonzero(base)
        plain = np.flatnonzero((own > 0) | ((base == 0) & (things.sizes == 0)))
        owners = np.concatenate([plain, based, things.owners])
        costs = np.repeat([0, _AS_BASE, 4 * _BY_WORDS], [len(plain), len(based), len(things.owners)])
        order = np.argsort(owners, kind="stable")
        return owners[order], np.concatenate([own[plain], base[based], things.words])[order], costs[order]
