"""Meanings, which only rank: clues, relatedness and composed phrases. docs/meanings.md gives their scales.

A *thing* is a list of id columns: one column for an entry, several for a composed phrase.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from wordlathe.lexicon import categories
from wordlathe.lexicon.base import BaseLexicon
from wordlathe.lexicon.links import follow
from wordlathe.lexicon.meanings.clues import Clue
from wordlathe.lexicon.meanings.compounds import compound_odds
from wordlathe.lexicon.meanings.glossary import WEBSTER, WORDNET, Glossary, reduced
from wordlathe.lexicon.meanings.phrases import phrase_odds
from wordlathe.lexicon.meanings.relations import (
    concept_cosines,
    edge_wording,
    quoted,
    relation_odds,
    share_a_stem,
    strongest_path,
)
from wordlathe.lexicon.meanings.reranker import Reranker, open_reranker, revised
from wordlathe.lexicon.meanings.scale import UNRELATED, on_scale
from wordlathe.lexicon.meanings.things import Things, known_phrases, things_of
from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array, runs

# In log odds, chosen by reading rankings: a form for its base, and a phrase judged by its words alone.
_AS_BASE, _BY_WORDS = -0.7, -0.5
# A phrase that is related to something by just one of its words.
_BY_ONE_WORD = -3.0
# A compound or a phrase shares its tokens with the word in it, and is defined by it. That likeness comes from the
# letters, which the pairs of a puzzle share anyway, so it counts as no more than a loose link.
_BY_STEM = -5.0
# A member of the category that a clue names fits at least this well.
_MEMBER = -1.0
_EACH_LEFTOVER, _DOUBT = -2.5, 5.0
# Of a reading of the clue as a category: below the first it is ignored, and below the second doubted.
_LEAST_CONFIDENCE, _SURE = 0.45, 0.8
# Related words come in the same form: "run" goes with "sprint", and "running" with "sprinting".
_ONE_INFLECTED = -1.5
# Among entries that fit well, fame hardly tells which is meant. So over this range of odds, an entry comes to win back
# this share of what its rarity cost. Chosen on the cases of `benchmarks/fit_meanings.py`.
_FAIR_TO_SURE, _WON_BACK = (-4, 1), 0.8
_NOTHING = np.float32(-12)
# A word that is this much nearer, by cosine, to another's opposite than to that other, is surely on the opposite side.
_CLEAR_LEAN, _EACH_COSINE_SHORT = 0.05, 40.0
# Without a known opposite to lean towards, related words are opposites no more often than this.
_NO_SIDE, _MOST_OPPOSITES, _STRANGERS = -4.0, 6, -7.5
# A weaker path than this is a coincidence, and a definition that scores less explains nothing.
_WEAKEST_PATH, _WEAKEST_REASON = 0.12, -7.0
_CLOSE_VECTORS = -6.0
# The reranker takes some 4 ms a text, so it reads this many in one call, and this many for one clue.
_SHORTLIST, _ALLOWANCE = 60, 200
# Rows repeat an entry, so more are looked at than are wanted. Fame will count too, so it helps to choose them.
_REPEATS, _FAME_SHARE = 50, 0.5
# A clue holds about 15 MB, and one search seldom has more than a few.
_CACHED_CLUES = 12


class Meanings:
    def __init__(self, lexicon: BaseLexicon) -> None:
        self.lexicon = lexicon
        self.clue = lru_cache(_CACHED_CLUES)(lambda text: Clue(self.glossary, text))
        self.category_named = lru_cache(_CACHED_CLUES)(self._category_named)

    @property
    def glossary(self) -> Glossary:
        return Glossary(self.lexicon.store)

    @cached_property
    def reranker(self) -> Reranker | None:
        return open_reranker()

    def clue_scores(self, clue: str, thing: Sequence[Array], best: Array | float = 0.0) -> Array:
        """How well each row fits: about -9 for not at all, -1 for well, and `best` for beyond doubt."""
        if not len(thing[0]):
            return np.zeros(0, np.float32)
        things, asked = things_of(self.lexicon, self.glossary, thing), self.clue(clue)
        odds, named = self._clue_odds(asked, things), self.category_named(clue)
        # A clue that is just a list's name needs no second opinion.
        if not (named and named[1] == 0 and len(named[0]) > _SHORTLIST) and asked.words and self.reranker:
            chosen, cosines = self.second_opinions(asked, thing, things.rows, odds)
            odds[chosen] = revised(odds[chosen], cosines)
        if named:
            members, cost = named
            found, weights = members.locate(things.rows)
            bonus = asked.weights.of["in the category"] * np.exp(weights / 2)
            odds[found] = np.maximum(odds[found] + bonus, _MEMBER + cost + weights)
        return on_scale(odds + best * np.interp(odds, _FAIR_TO_SURE, (0, _WON_BACK)), best)

    def clue_odds(self, clue: str, thing: Sequence[Array]) -> Array:
        """The log odds behind `clue_scores`, from definitions and vectors alone: no category, and no reranker."""
        return self._clue_odds(self.clue(clue), things_of(self.lexicon, self.glossary, thing))

    def second_opinions(self, clue: Clue, thing: Sequence[Array], rows: Array, odds: Array) -> tuple[Array, Array]:
        """(which rows, the reranker's cosines) for the most promising rows, as far as the clue's allowance goes."""
        assert self.reranker is not None
        promise = odds + _FAME_SHARE * sum(self.lexicon.column("fame", ids) for ids in thing)
        best = np.argsort(-promise, kind="stable")[: _SHORTLIST * _REPEATS]
        keys = list(zip(*(ids[best].tolist() for ids in thing), strict=True))
        shortlist = list(dict(zip(keys, best.tolist(), strict=True)).items())[:_SHORTLIST]
        new = [pair for pair in shortlist if pair[0] not in clue.opinions][: max(0, _ALLOWANCE - len(clue.opinions))]
        if new:
            texts = [self._described(clue, key, int(rows[place])) for key, place in new]
            clue.opinions.update(zip((key for key, _ in new), self.reranker.cosines(clue.text, texts), strict=True))
        judged = [place for place, key in enumerate(keys) if key in clue.opinions]
        return best[judged], np.array([clue.opinions[keys[place]] for place in judged])

    def relatedness(self, a: Sequence[Array], b: Sequence[Array]) -> Array:
        """Row by row: 0 for synonyms, about -9 for unrelated things."""
        if not len(a[0]):
            return np.zeros(0, np.float32)
        (_, mine, my_costs, my_verbs), (_, theirs, their_costs, their_verbs) = sides = [
            self._stand_ins(thing) for thing in (a, b)
        ]
        my_sizes, their_sizes = (np.bincount(owners, minlength=len(a[0])) for owners, *_ in sides)
        row, pair = runs(my_sizes * their_sizes)
        i = (np.cumsum(my_sizes) - my_sizes)[row] + pair // their_sizes[row]
        j = (np.cumsum(their_sizes) - their_sizes)[row] + pair % their_sizes[row]
        odds = np.minimum(relation_odds(self.glossary, mine[i], theirs[j]), 2) + my_costs[i] + their_costs[j]
        # Only rows that would score well need to be spelt out. A word and its own plural do mean the same.
        close = np.flatnonzero(np.isin(row, row[odds > _BY_STEM]))
        same_word = (mine[i] == theirs[j]) & (np.minimum(my_costs[i], their_costs[j]) > _BY_ONE_WORD)
        held = close[share_a_stem(self.glossary, mine[i][close], theirs[j][close]) & ~same_word[close]]
        stemmed = np.isin(row, row[held]) & ~same_word & (odds > _BY_STEM)
        odds[stemmed] = np.maximum(odds[stemmed] + _BY_STEM, _BY_STEM)
        scores = on_scale(odds) + _ONE_INFLECTED * (my_verbs[i] != their_verbs[j])
        return reduced(np.maximum, scores.astype(np.float32), my_sizes * their_sizes)

    def opposition(self, a: Sequence[Array], b: Sequence[Array]) -> Array:
        """Relatedness, for things on opposite sides: one must be more like the other's known opposites than like it."""
        scores = self.relatedness(a, b)
        close = np.flatnonzero(scores > _STRANGERS)
        sides = [things_of(self.lexicon, self.glossary, [ids[close] for ids in thing]).rows for thing in (a, b)]
        mine, theirs = (self.glossary.headwords(rows) * (rows >= 0) for rows in sides)
        nearest = np.full(len(close), -np.inf)
        for rows, others in ((sides[0], theirs), (sides[1], mine)):
            origin, opposites, _ = follow(self.lexicon.store, "antonym", rows)
            kept = np.arange(len(origin)) - np.searchsorted(origin, origin) < _MOST_OPPOSITES
            origin, opposites = origin[kept], self.glossary.headwords(opposites[kept])
            np.maximum.at(nearest, origin, concept_cosines(self.glossary, opposites, others[origin]))
        short = np.minimum(nearest - concept_cosines(self.glossary, mine, theirs) - _CLEAR_LEAN, 0)
        costs = np.where(np.isfinite(nearest), _EACH_COSINE_SHORT * short, _NO_SIDE)
        scores[close] = np.maximum(scores[close] + costs, np.minimum(scores[close], UNRELATED))
        return scores

    def naturalness(self, words: Sequence[Array], closed: bool = False) -> Array:
        """Of the phrase in this order: 0 if it is a set phrase; for each break, about -3 if plausible and -7 if not.

        With `closed`, a compound that is written as one word counts as a set phrase.
        """
        if len(words) < 2 or not len(words[0]):
            return np.zeros(len(words[0]) if words else 0, np.float32)
        odds = phrase_odds(self.glossary, [self.lexicon.builtin(ids) for ids in words])
        known = known_phrases(self.lexicon, words)
        # An obscure entry, or a name that the words happen to spell, is less than a set phrase.
        as_entry = self.lexicon.store["fame"][known] / 3 - self.lexicon.store["capital"][known]
        odds = np.where(known >= 0, np.maximum(odds, as_entry), odds).astype(np.float32)
        return np.maximum(odds, compound_odds(self.lexicon, words)) if closed else odds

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
        """The category, phrase or definition by which an entry fits a clue, or nothing."""
        ids = np.array([entry])
        named = self.category_named(clue)
        if named and named[1] == 0 and len(named[0].locate(self.lexicon.builtin(ids))[0]):
            return f"in the category “{self.clue(clue).text}”"
        if (row := self.lexicon.builtin(ids)[0]) >= 0 and (whole := self.clue(clue).completed(row)):
            return f"as in “{whole}”"
        headword, sense, odds = self._best_sense(self.clue(clue), self._stand_ins([ids])[1])
        if not sense or odds < _WEAKEST_REASON:
            return ""
        return f"{self.glossary.text(headword)} ({quoted(self.glossary, sense)})"

    def definitions(self, entry: int) -> list[tuple[str, str]]:
        """(source and part of speech, text), WordNet's first. An inflection with none has those of its base."""
        glossary, table = self.glossary, self.glossary.table("senses")
        row = self.lexicon.builtin(np.array([entry]))[0]
        for headword in (glossary["own"][row], glossary["base"][row]) if row >= 0 else ():
            own = table["items"][table.span(headword)].tolist()
            senses = [sense for sense in own if glossary["sense_source"][sense] in (WORDNET, WEBSTER)]
            if senses:
                senses.sort(key=lambda sense: glossary["sense_source"][sense])
                return [(glossary.label(sense), glossary.definition(sense)) for sense in senses]
        return []

    def _best_sense(self, clue: Clue, headwords: Array) -> tuple[int, int, float]:
        """(headword, sense, odds) of the definition that fits best. The sense is 0 if there is none."""
        sizes, senses, odds = clue.sense_scores(headwords)
        best = int(np.argmax(np.where(senses > 0, odds, -np.inf)))
        return int(headwords[runs(sizes)[0][best]]), int(senses[best]), float(odds[best])

    def _described(self, clue: Clue, entries: tuple[int, ...], row: int) -> str:
        """A thing as the reranker reads it: its words, and its best definition if it has one."""
        glossary, text = self.glossary, " ".join(self.lexicon.texts(np.array(entries)))
        _, sense, _ = self._best_sense(clue, np.array([glossary[name][row] * (row >= 0) for name in ("own", "base")]))
        return f"{text}: {glossary.definition(sense)}" if sense else text

    def _clue_odds(self, clue: Clue, things: Things) -> Array:
        glossary, known, count = self.glossary, things.rows >= 0, len(things.rows)
        headwords = np.concatenate(
            [glossary["own"][things.rows] * known, glossary["base"][things.rows] * known, things.words]
        )
        as_verbs = np.zeros(len(headwords), bool)
        as_verbs[count : 2 * count] = glossary["verbal"][things.rows]
        scores = np.where(headwords > 0, clue.scores(headwords, as_verbs), _NOTHING)
        own, base, words = np.split(scores, [count, 2 * count])
        sizes = things.sizes
        # One apt word makes a phrase promising, and a second apt word makes it better.
        by_words = (reduced(np.maximum, words, sizes) + reduced(np.add, words, sizes) / np.maximum(sizes, 1)) / 2
        odds = np.maximum.reduce(
            [own, base + clue.weights.of["as its base"], np.where(sizes > 0, by_words + _BY_WORDS, _NOTHING)]
        )
        odds[known] += clue.weighted(clue.row_features(things.rows[known]))
        return np.asarray(odds, np.float32)

    def _category_named(self, clue: str) -> tuple[Members, float] | None:
        """The members of the category that a clue names, and the cost of the words that it leaves unexplained."""
        asked = self.clue(clue)
        text = asked.text
        found = (asked.may_name_things or asked.is_description) and categories.describe(self.lexicon, text, own=False)
        # "Something a dog does" asks for no dog, though a list may have just that name.
        if not found or found.confidence < (_LEAST_CONFIDENCE if asked.may_name_things else 1):
            return None
        if found.name in categories.VAGUE:
            return None
        cost = _EACH_LEFTOVER * len(found.leftover) + _DOUBT * min(0, found.confidence - _SURE)
        return categories.resolve(self.lexicon, text, hints=False), cost

    def _stand_ins(self, thing: Sequence[Array]) -> tuple[Array, Array, Array, Array]:
        """(which row, headword, cost, is a verb form) for each row itself, its base and its words. One at least."""
        glossary = self.glossary
        things = things_of(self.lexicon, glossary, thing)
        own, base = (glossary[name][things.rows] * (things.rows >= 0) for name in ("own", "base"))
        based = np.flatnonzero(base)
        plain = np.flatnonzero((own > 0) | ((base == 0) & (things.sizes == 0)))
        owners = np.concatenate([plain, based, things.owners])
        costs = np.repeat([0, _AS_BASE, _BY_ONE_WORD], [len(plain), len(based), len(things.owners)])
        # "Building" is a word in its own right, which WordNet has; "bought" is not, though Webster's lists it.
        first_senses = glossary["senses_items"][glossary["senses_first"][own[plain]]]
        inflected = [glossary["sense_source"][first_senses] != WORDNET, np.ones(len(based), bool)]
        verbs = np.concatenate([*inflected, np.zeros(len(things.owners), bool)])
        verbs &= (glossary["verbal"][things.rows] & (things.rows >= 0))[owners]
        order = np.argsort(owners, kind="stable")
        return owners[order], np.concatenate([own[plain], base[based], things.words])[order], costs[order], verbs[order]
