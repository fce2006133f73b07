"""Ranked anagrams as arrays. There may be a million, so `Solution`s are made only for those who ask for them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import repeat

import numpy as np

from wordlathe.engine.results import Solution
from wordlathe.engine.rows import list_scores, without_collecting
from wordlathe.folding import fold
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.strings import Array, distinct


@dataclass(slots=True)
class Listing:
    """Each row of `places` has its words' places in `words`, and then -1s. `scored` is what a list gives each word.

    `fixed` is the letters that were given, if blanks or brackets left others to be chosen.
    """

    words: list[str]
    scored: list[float | None]
    places: Array
    scores: Array
    fixed: str | None

    @staticmethod
    def of(lexicon: Lexicon, groups: Sequence[tuple[Array, Array]], most: int, fixed: str | None) -> "Listing":
        """The best of some groups of (n, words) entry ids with their scores."""
        if not groups:
            return Listing([], [], np.zeros((0, 1), np.intp), np.zeros(0), fixed)
        ids = distinct(np.concatenate([distinct(group.ravel()) for group, _ in groups]))
        scores = np.concatenate([scores for _, scores in groups])
        places, start = np.full((len(scores), max(group.shape[1] for group, _ in groups)), -1, np.int32), 0
        # A table of places beats a search, unless the ids lie far apart, in several segments.
        table = np.zeros(span if (span := int(ids[-1] - ids[0]) + 1) < 4 * places.size else 0, np.int32)
        if len(table):
            table[ids - ids[0]] = np.arange(len(ids))
        for group, _ in groups:
            found = table[group - ids[0]] if len(table) else ids.searchsorted(group)
            places[start : (start := start + len(group)), : group.shape[1]] = found
        order = np.argsort(-scores, kind="stable")[:most]
        scored = [score for (score,) in list_scores(lexicon, [[ids]], len(ids))]
        return Listing(lexicon.texts(ids), scored, places.take(order, axis=0), scores[order].round(3), fixed)

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: Array | slice) -> "Listing":
        return replace(self, places=self.places[rows], scores=self.scores[rows])

    def without_twins(self) -> "Listing":
        """A known phrase is found both as one entry and as its words. The better of the two is kept."""
        alone = self.places[(self.places[:, 1:] < 0).all(axis=1), 0].tolist()
        phrases = {word for place in alone if " " in self.words[place] for word in self.words[place].split()}
        if not phrases:
            return self
        suspect = np.array([*(phrases.issuperset(word.split()) for word in self.words), True])
        kept, seen = np.ones(len(self), bool), set[tuple[str, ...]]()
        for row in np.flatnonzero(suspect[self.places].all(axis=1)).tolist():
            words = tuple(sorted(" ".join(self.words[place] for place in self.places[row] if place >= 0).split()))
            kept[row] = words not in seen
            seen.add(words)
        return self[kept]

    @without_collecting
    def solutions(self) -> list[Solution]:
        solutions, sizes = np.empty(len(self), object), (self.places >= 0).sum(axis=1)
        words, scored = np.array(self.words, object), np.array(self.scored, object)
        for size in distinct(sizes).tolist():
            rows = (sizes == size).nonzero()[0]
            places = self.places[rows, :size].T
            terms = list(zip(*words[places].tolist(), strict=True))
            working = repeat("") if self.fixed is None else map(_chosen_letters, terms, repeat(self.fixed))
            solutions[rows] = found = list(map(Solution, terms, self.scores[rows].tolist(), working))
            given = zip(*scored[places].tolist(), strict=True) if self.scored else ()
            for solution, each in zip(found, given, strict=False):
                solution.list_scores = each
        return list(solutions.tolist())

    def pieces(self, texts: Sequence[str], between: str) -> Iterator[Array]:
        """Columns of text that, joined along each row, give one text for each of its words, with something between."""
        for column, places in enumerate(self.places.T):
            yield np.array([*(between * bool(column) + text for text in texts), ""], object)[places]

    def widths(self, texts: Sequence[str], between: str) -> Array:
        """How long that is in each row."""
        lengths = np.array([*(len(text) + len(between) for text in texts), 0])
        return np.asarray(sum(lengths[places] for places in self.places.T) - len(between))


def _chosen_letters(terms: tuple[str, ...], fixed: str) -> str:
    """The letters that the blanks and brackets stand for."""
    letters = fold("".join(terms))
    for letter in fixed:
        letters = letters.replace(letter, "", 1)
    return "with " + ", ".join(sorted(letters.upper()))
