"""How well headwords fit a clue. Each sense of a headword has some features; the best weighted sum is its score."""

import re
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from wordlathe.folding import plain
from wordlathe.lexicon.categories.wording import LINKS, NounPhrase, words_of
from wordlathe.lexicon.meanings.glossary import LIST, PARTS_OF_SPEECH, STOP_WORDS, WEBSTER, WORDNET, Glossary, reduced
from wordlathe.lexicon.meanings.vectors import WORD, lengths, unit, word_vectors
from wordlathe.lexicon.ragged import Ragged, look_up
from wordlathe.lexicon.segment import MAX_LETTERS, Segment
from wordlathe.lexicon.strings import Array, Strings

# Fitted by `benchmarks/fit_meanings.py` on the model-written clues beside it.
WEIGHTS = {
    "word vector": -3.3,
    "concept vector": 9.0,
    "linked to clue words": 0.4,
    "is a clue word": -4.9,
    "tone": 1.96,
    "sense vector": 4.03,
    "clue words in sense": 4.13,
    "sense tone": 1.98,
    "usual sense": 0.32,
    "wrong part of speech": -2.66,
    "unlikely part of speech": -0.61,
    "Webster": 0.25,
    "list": -0.15,
}
OFFSET = -8.93
_NOT_A_VERB = np.float32(-5)
# Ordinary words lie within 0.1 of neutral, and words of praise or blame beyond 0.2.
_TONE_RANGE = (0.1, 0.2)
_NOT_PLURAL = ("a", "an", "to", "what", "where", "how", "one", "having")
_DENIALS = ("not", "no", "nobody", "never", "without", "lack", "lacking", "don't")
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
        self.opinions: dict[tuple[int, ...], float] = {}  # The reranker's cosines, by entries.
        self._scores = np.full((2, len(glossary)), np.nan, np.float32)

    def scores(self, headwords: Array, as_verbs: Array) -> Array:
        """The log odds that each headword is what the clue means: in any sense, or as a verb."""
        wanted = np.zeros(len(self.glossary), bool)
        wanted[headwords] = True
        missing = np.flatnonzero(wanted & np.isnan(self._scores[0]))
        if len(missing):
            chosen = None if len(missing) > _MOST_PICKED * len(wanted) else missing
            sizes, senses, odds = self.sense_scores(chosen)
            is_verb = self.glossary["sense_pos"][senses] == list(PARTS_OF_SPEECH).index("v")
            # Row 0 is written last, since it marks the work as done.
            for row, values in ((1, odds + _NOT_A_VERB * ~is_verb), (0, odds)):
                self._scores[row, slice(None) if chosen is None else chosen] = reduced(np.maximum, values, sizes)
        return np.asarray(self._scores[as_verbs.astype(np.intp), headwords])

    def sense_scores(self, headwords: Array | None) -> tuple[Array, Array, Array]:
        """(how many senses each headword has, the senses, their log odds)."""
        sizes, at = _picked(self.glossary.table("senses"), headwords)
        total = np.full(sizes.sum(), OFFSET, np.float32)
        for name, values in self.features(headwords):
            total += np.float32(WEIGHTS[name]) * values
        return sizes, self.glossary.table("senses")["items"][at], total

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
        yield "word vector", cosines * glossary["trust"][chosen]
        concepts = glossary["concept"][chosen]
        yield "concept vector", np.einsum("ij,j->i", concepts, self._concept, dtype=np.float32)
        linked = np.zeros(len(cosines), np.float32)
        for share, links in zip(self.terms[1], self._links, strict=True):
            linked += share * links[chosen]
        yield "linked to clue words", linked
        yield "tone", self._tone * glossary["tone"][chosen]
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
        yield "sense tone", self._tone * glossary["sense_tone"][chosen]
        pos, source = glossary["sense_pos"][chosen], glossary["sense_source"][chosen]
        stated = bool(self._stated_parts.any())
        yield "wrong part of speech", self._wrong_parts[pos] * stated
        yield "unlikely part of speech", self._wrong_parts[pos] * (not stated)
        yield "Webster", source == WEBSTER
        yield "list", source == LIST

    @cached_property
    def terms(self) -> tuple[Array, Array]:
        """(the headwords of the most telling words, their shares of the clue). "Give up" is a term as a whole too."""
        words = [plain(word).removesuffix("'s") for word in self.words]
        whole = re.sub(r"^(to|an?|the) ", "", plain(self.text))
        found = look_up(self.glossary.store, "meaning_names", [*words, whole])
        found = np.unique(found[found > 0])
        found = found[np.argsort(-self.glossary["rarity"][found], kind="stable")[:_MOST_TERMS]]
        rarity = self.glossary["rarity"][found]
        return found, rarity / max(rarity.sum(), 1e-6)

    @cached_property
    def _vector(self) -> Array:
        vectors = word_vectors(self.glossary.store, self.words)
        headwords = look_up(self.glossary.store, "meaning_names", map(plain, self.words))
        for place in np.flatnonzero(headwords > 0):
            vectors[place] = _understood(self.glossary, headwords[place], vectors[place])
        return unit(vectors.sum(axis=0)).astype(np.float32)

    @cached_property
    def _tone(self) -> np.float32:
        """1 if the clue asks for something good, -1 if for something bad, and 0 if no word of it says."""
        tones = unit(word_vectors(self.glossary.store, self.words)) @ self.glossary["tone_axis"]
        strongest = tones[np.abs(tones).argmax()] if len(tones) else 0
        denied = any(word.lower() in _DENIALS for word in self._all_words)
        return np.float32(np.sign(strongest) * np.interp(abs(strongest), _TONE_RANGE, (0, 1)) * (-1 if denied else 1))

    @cached_property
    def form(self) -> str:
        """The basic category that the clue's grammar asks for: "took a risk" is past, "places to eat" plural."""
        phrase = NounPhrase.of(words_of(" ".join(self._all_words)))
        if phrase.head < 0:
            return ""
        first, head = (self._inflection(phrase.words[place]) for place in (0, phrase.head))
        # "Covered with mud" and "related to the sea" are participles.
        if first is not None and self.glossary["verbal"][first] and not phrase.words[0].endswith("ing"):
            return "" if set(phrase.words[1:2]) & LINKS else "past tense"
        return "plural" if head is not None and phrase.plural and phrase.words[0] not in _NOT_PLURAL else ""

    def _inflection(self, word: str) -> int | None:
        """The row of a word, if it is chiefly a form of another."""
        rows = Segment(self.glossary.store).find(Strings.of([word[:MAX_LETTERS]]))[1]
        lemma = look_up(self.glossary.store, "meaning_names", [word])[0]
        return next((int(row) for row in rows if lemma > 0 and self.glossary["base"][row] == lemma), None)

    @cached_property
    def _concept(self) -> Array:
        """The clue's own vector and the definitions of its words, in the units of the stored concepts."""
        headwords, shares = self.terms
        defined = unit(shares @ self.glossary["concept"][headwords].astype(np.float32))
        return np.asarray(unit(defined + unit(self._vector[: len(defined)])) / 127, np.float32)

    @cached_property
    def _token_cosines(self) -> Array:
        """Row 0 is each token's product with the clue, and the others with its terms."""
        glossary = self.glossary
        terms = [unit(_understood(glossary, term, _bare(glossary, np.array([term]))[0])) for term in self.terms[0]]
        return np.array([glossary["token_vectors"] @ vector for vector in (self._vector, *terms)])

    @cached_property
    def _links(self) -> list[Array]:
        return [links_of(self.glossary, term) for term in self.terms[0]]

    @cached_property
    def _likeness(self) -> list[Array]:
        """For each term, how well each headword can stand for it in a definition."""
        tokens, found = self.glossary.table("tokens"), []
        for term, links, products in zip(self.terms[0], self._links, self._token_cosines[1:], strict=True):
            near = (_cosines(tokens, self.glossary["length"], products, None) - _NEAR) / (1 - _NEAR)
            found.append(np.maximum(np.float32(0.8) * near * self.glossary["trust"], np.float32(0.7) * links**2))
            found[-1][term] = 1
        return found

    @property
    def may_name_things(self) -> bool:
        """False for "to make music" and "took a risk", whose nouns are not what is asked for."""
        stated = [part for part, asked in zip(PARTS_OF_SPEECH, self._stated_parts, strict=True) if asked]
        return stated in ([], ["n"]) and self.form != "past tense"

    @property
    def _stated_parts(self) -> Array:
        """For each part of speech, 1 if the clue's first word asks for it."""
        opening = self._all_words[0].lower() if self._all_words else ""
        return np.array([opening in _OPENINGS.get(part, ()) for part in PARTS_OF_SPEECH], np.float32)

    @cached_property
    def _wrong_parts(self) -> Array:
        """For each part of speech, how sure it is that the clue does not ask for it."""
        parts, asked = list(PARTS_OF_SPEECH), self._stated_parts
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


def _bare(glossary: Glossary, headwords: Array) -> Array:
    """The vectors of the headwords' own tokens."""
    tokens = glossary.table("tokens")
    sizes, at = _picked(tokens, headwords)
    return np.add.reduceat(glossary["token_vectors"][tokens["items"][at]], np.cumsum(sizes) - sizes)


def _understood(glossary: Glossary, headword: int, vector: Array) -> Array:
    """A word's vector, turned towards its neighbours. By its pieces alone, "deceitful" is most like "deceased"."""
    edges, trust = glossary.table("edges"), glossary["trust"][headword]
    neighbours, weights = edges["items"][edges.span(headword)], edges["weights"][edges.span(headword)]
    if trust == 1 or not len(neighbours):
        return vector
    defined = unit((weights * glossary["trust"][neighbours]) ** 2 @ unit(_bare(glossary, neighbours)))
    return np.asarray(unit(trust * unit(vector) + (1 - trust) * defined) * lengths(vector), np.float32)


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


def _cosines(tokens: Ragged, norms: Array, products: Array, numbers: Array | None) -> Array:
    sizes, at = _picked(tokens, numbers)
    sums = reduced(np.add, products.take(tokens["items"][at]), sizes)
    return np.asarray(sums / (norms if numbers is None else norms[numbers]))
