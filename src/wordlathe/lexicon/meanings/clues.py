"""How well headwords fit a clue. Each sense of a headword has some features; the best weighted sum is its score."""

import re
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from wordlathe.folding import plain
from wordlathe.lexicon.meanings.glossary import LIST, PARTS_OF_SPEECH, STOP_WORDS, WEBSTER, WORDNET, Glossary, reduced
from wordlathe.lexicon.meanings.vectors import WORD, unit, word_vectors
from wordlathe.lexicon.ragged import Ragged, look_up
from wordlathe.lexicon.strings import Array

# Fitted by `benchmarks/fit_meanings.py` on the model-written clues beside it.
WEIGHTS = {
    "word vector": 3.0, "trusted word vector": 3.0, "concept vector": 4.0, "linked to clue words": 2.0,
    "linked to whole clue": 2.0, "is a clue word": -3.0, "sense vector": 6.0, "clue words in sense": 4.0,
    "usual sense": 0.3, "wrong part of speech": -1.0, "Webster": -0.3, "list": 0.0,
}  # fmt: skip
OFFSET = -10.0
_MOST_WORDS, _MOST_TERMS = 40, 6
# Below this cosine, two words are no likelier than chance to stand for each other.
_NEAR = 0.3
# Beyond this share of all headwords, reading whole arrays is quicker than picking from them.
_MOST_PICKED = 0.2
_PREAMBLE = re.compile(
    r"^(?:(?:an?|the|another|common|familiar|\w+-word|\w+-letter) )*(?:word|phrase|term|synonym|expression|verb|noun|"
    r"adjective|name)s? (?:that means|that mean|meaning|for|of|describing|that describes|having to do with) ",
    re.IGNORECASE,
)
_SAME = {"someone": "person", "somebody": "person", "people": "person", "where": "place", "somewhere": "place"}
_OPENINGS = {
    "v": ("to",),
    "n": ("a", "an", "the", "something", "someone", "somebody", "thing", "things", "what", "where", "one", "kind"),
    "a": ("having", "like", "very", "not", "full", "without", "lacking", "being", "able"),
}


class Clue:
    """A clue, with what has been worked out about it so far. Safe to share: a race only repeats work."""

    def __init__(self, glossary: Glossary, text: str) -> None:
        self.glossary = glossary
        self.text = _PREAMBLE.sub("", " ".join(text.replace("’", "'").split())).strip("\"'“”.,!? ")
        self._all_words = WORD.findall(self.text)[:_MOST_WORDS]
        words = [_SAME.get(word.lower(), word) for word in self._all_words]
        self.words = [word for word in words if word.lower() not in STOP_WORDS] or words
        self._scores = np.full(len(glossary), np.nan, np.float32)

    def scores(self, headwords: Array) -> Array:
        """The log odds that each headword is what the clue means."""
        wanted = np.zeros(len(self.glossary), bool)
        wanted[headwords] = True
        missing = np.flatnonzero(wanted & np.isnan(self._scores))
        if len(missing):
            chosen = None if len(missing) > _MOST_PICKED * len(wanted) else missing
            sizes, sums = self.sense_scores(chosen)
            self._scores[slice(None) if chosen is None else chosen] = reduced(np.maximum, sums, sizes)
        return np.asarray(self._scores[headwords])

    def sense_scores(self, headwords: Array | None) -> tuple[Array, Array]:
        """(how many senses each headword has, the log odds of each sense)."""
        sizes, _ = _picked(self.glossary.table("senses"), headwords)
        total = np.full(sizes.sum(), OFFSET, np.float32)
        for name, values in self.features(headwords):
            total += np.float32(WEIGHTS[name]) * values
        return sizes, total

    def features(self, headwords: Array | None) -> Iterator[tuple[str, Array]]:
        """Each feature, for each sense of these headwords, or of all."""
        table = self.glossary.table("senses")
        sizes, at = _picked(table, headwords)
        for name, values in self._of_headwords(headwords):
            yield name, np.repeat(values.astype(np.float32), sizes)
        senses = table["items"][at]
        for name, values in self._of_senses(None if headwords is None else senses):
            yield name, values[senses] if headwords is None else values
        yield "usual sense", table["weights"][at]

    def _of_headwords(self, headwords: Array | None) -> Iterator[tuple[str, Array]]:
        glossary, chosen = self.glossary, slice(None) if headwords is None else headwords
        cosines = _cosines(glossary.table("tokens"), glossary["length"], self._token_cosines[0], headwords)
        yield "word vector", cosines
        yield "trusted word vector", cosines * glossary["trust"][chosen]
        concepts = glossary["concept"][chosen]
        yield "concept vector", np.einsum("ij,j->i", concepts, self._concept, dtype=np.float32)
        linked = np.zeros(len(cosines), np.float32)
        for share, links in zip(self.terms[1], self._links, strict=True):
            linked += share * links[chosen]
        yield "linked to clue words", linked
        yield "linked to whole clue", self._whole_links[chosen]
        yield "is a clue word", np.isin(np.arange(len(glossary))[chosen], self.terms[0])

    def _of_senses(self, senses: Array | None) -> Iterator[tuple[str, Array]]:
        glossary, chosen = self.glossary, slice(None) if senses is None else senses
        yield (
            "sense vector",
            _cosines(glossary.table("sense_tokens"), glossary["sense_length"], self._token_cosines[0], senses),
        )
        table = glossary.table("terms")
        sizes, at = _picked(table, senses)
        terms, weights = table["items"][at], table["weights"][at]
        covered = np.zeros(len(sizes), np.float32)
        for share, likeness in zip(self.terms[1], self._likeness, strict=True):
            covered += share * reduced(np.maximum, likeness.take(terms) * weights, sizes)
        yield "clue words in sense", covered
        pos, source = glossary["sense_pos"][chosen], glossary["sense_source"][chosen]
        yield "wrong part of speech", self._wrong_parts[pos]
        yield "Webster", source == WEBSTER
        yield "list", source == LIST

    @cached_property
    def terms(self) -> tuple[Array, Array]:
        """(the headwords of the most telling words, their shares of the clue)."""
        words = [plain(word) for word in self.words]
        found = np.maximum(
            *(
                look_up(self.glossary.store, "meaning_names", forms)
                for forms in (words, [w.removesuffix("'s") for w in words])
            )
        )
        found = np.unique(found[found > 0])
        found = found[np.argsort(-self.glossary["rarity"][found], kind="stable")[:_MOST_TERMS]]
        rarity = self.glossary["rarity"][found]
        return found, rarity / max(rarity.sum(), 1e-6)

    @cached_property
    def _vector(self) -> Array:
        return unit(word_vectors(self.glossary.store, self.words).sum(axis=0)).astype(np.float32)

    @cached_property
    def _concept(self) -> Array:
        """The clue's own vector and the definitions of its words, in the units of the stored concepts."""
        headwords, shares = self.terms
        defined = unit(shares @ self.glossary["concept"][headwords].astype(np.float32))
        return np.asarray(unit(defined + unit(self._vector[: len(defined)])) / 127, np.float32)

    @cached_property
    def _token_cosines(self) -> Array:
        """Row 0 is each token's product with the clue, and the others with its terms."""
        vectors, tokens = self.glossary["token_vectors"], self.glossary.table("tokens")
        terms = [unit(vectors[tokens["items"][tokens.span(term)]].sum(axis=0)) for term in self.terms[0]]
        return np.array([vectors @ vector for vector in (self._vector, *terms)])

    @cached_property
    def _links(self) -> list[Array]:
        return [links_of(self.glossary, term) for term in self.terms[0]]

    @cached_property
    def _whole_links(self) -> Array:
        """Links to the clue as one entry, if it is one."""
        wordings = [plain(" ".join(words)) for words in (self._all_words, self._all_words[1:], self.words)]
        if self._all_words[:1] and self._all_words[0].lower() not in STOP_WORDS:
            del wordings[1]
        found = look_up(self.glossary.store, "meaning_names", wordings)
        return (
            links_of(self.glossary, int(found[found > 0][0]))
            if found.max() > 0
            else np.zeros(len(self.glossary), np.float32)
        )

    @cached_property
    def _likeness(self) -> list[Array]:
        """For each term, how well each headword can stand for it in a definition."""
        tokens, found = self.glossary.table("tokens"), []
        for term, links, products in zip(self.terms[0], self._links, self._token_cosines[1:], strict=True):
            near = (_cosines(tokens, self.glossary["length"], products, None) - _NEAR) / (1 - _NEAR)
            found.append(np.maximum(np.float32(0.8) * near, np.float32(0.7) * links**2))
            found[-1][term] = 1
        return found

    @cached_property
    def _wrong_parts(self) -> Array:
        """For each part of speech, how sure it is that the clue does not ask for it."""
        parts = list(PARTS_OF_SPEECH)
        opening = self._all_words[0].lower() if self._all_words else ""
        asked = np.array([opening in _OPENINGS.get(part, ()) for part in parts], np.float32)
        if not asked.any() and self.words:
            # "Move quickly" and "take a risk" go by their first word, and "small dog" by its last.
            ends = look_up(self.glossary.store, "meaning_names", map(plain, (self.words[0], self.words[-1])))
            first, last = (self._parts_of(max(0, int(end))) for end in ends)
            adjective = first[parts.index("a")] + first[parts.index("r")]
            modifies = len(self._all_words) > 1 and self._all_words[1].lower() not in STOP_WORDS
            asked = first + modifies * adjective * last
        asked[0] = asked.max() / 2
        return np.asarray(1 - asked / asked.max() if asked.any() else asked, np.float32)

    def _parts_of(self, headword: int) -> Array:
        table = self.glossary.table("senses")
        senses, weights = table["items"][table.span(headword)], table["weights"][table.span(headword)]
        shares = np.exp(weights) * (self.glossary["sense_source"][senses] == WORDNET)
        return np.bincount(self.glossary["sense_pos"][senses], shares, len(PARTS_OF_SPEECH)) / max(shares.sum(), 1e-6)


def links_of(glossary: Glossary, headword: int) -> Array:
    """For every headword, the strength of its edge to or from this one."""
    edges, links = glossary.table("edges"), np.zeros(len(glossary), np.float32)
    inward = np.flatnonzero(edges["items"] == np.int32(headword))
    links[np.searchsorted(edges.first, inward.astype(np.int32), side="right") - 1] = edges["weights"][inward]
    outward = edges["items"][edges.span(headword)]
    links[outward] = np.maximum(links[outward], edges["weights"][edges.span(headword)])
    return links


def _picked(table: Ragged, numbers: Array | None) -> tuple[Array, Array | slice]:
    """(sizes, places) of some lists, or of all."""
    if numbers is None:
        return np.diff(table.first), slice(None)
    return table.sizes(numbers), table.places(numbers)[1]


def _cosines(tokens: Ragged, lengths: Array, products: Array, numbers: Array | None) -> Array:
    sizes, at = _picked(tokens, numbers)
    sums = reduced(np.add, products.take(tokens["items"][at]), sizes)
    return np.asarray(sums / (lengths if numbers is None else lengths[numbers]))
