"""How well entries fit a clue: a weighted sum of the features of the entry, its headword, and its best sense."""

import re
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from wordlathe.folding import fold, plain
from wordlathe.lexicon.basic import basic_members
from wordlathe.lexicon.forms import Form
from wordlathe.lexicon.meanings.descriptions import VAGUE, is_description, is_telling, parts_asked, without_sizes
from wordlathe.lexicon.meanings.fills import blank_fills, name_fills
from wordlathe.lexicon.meanings.glossary import (
    BANK,
    FULL,
    LIST,
    PARTS_OF_SPEECH,
    STOP_WORDS,
    WEBSTER,
    WORDNET,
    Glossary,
    reduced,
)
from wordlathe.lexicon.meanings.idiom import abbreviation_signs, blanks_in, forms_asked, without_markers
from wordlathe.lexicon.meanings.relations import share_a_stem
from wordlathe.lexicon.meanings.tone import concept_axis, word_tones
from wordlathe.lexicon.meanings.vectors import CONCEPT_DIMENSIONS, WORD, products, text_vectors, unit
from wordlathe.lexicon.meanings.weights import CLUE, DESCRIPTION
from wordlathe.lexicon.ragged import Ragged, look_up
from wordlathe.lexicon.segment import MAX_LETTERS, Segment
from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array, Strings

# For a past tense or a participle: a sense of its base that is no verb, and a clue of the bank, which may be one.
_NOT_A_VERB, _MAYBE_A_VERB = np.float32(-5), np.float32(-1)
_DENIALS = ("not", "no", "nobody", "never", "without", "lack", "lacking", "don't", "wouldn't", "can't", "isn't")
_LONGEST, _MOST_WORDS, _MOST_TERMS, _MOST_NAMES = 400, 40, 6, 3
# Cosines: below which two words do not stand for each other; above which two texts say nearly, or just, the same.
_NEAR, _CLOSE, _SAME_CLUE = 0.5, 0.65, 0.95
_MOST_WORDS_MET, _UNKNOWN_PART = 0.7, 0.5
# Beyond this share of all headwords, reading whole arrays is quicker than picking from them.
_MOST_PICKED = 0.2
_PREAMBLE = re.compile(
    r"^(?:(?:an?|the|another|common|familiar|\w+-word|\w+-letter) )*(?:word|phrase|term|synonym|expression|verb|noun|"
    r"name)s? (?:that means|that mean|meaning|for|of) ",
    re.IGNORECASE,
)
_SAME = {"someone": "person", "somebody": "person", "people": "person", "where": "place", "somewhere": "place"}
_OPENINGS = {
    "v": ("to",),
    "n": ("a", "an", "the", "one", "kind"),
    "a": ("having", "like", "very", "not", "full", "without", "lacking", "being", "able"),
}
Features = Iterator[tuple[str, Array]]


class Clue:
    """A clue, with what has been worked out about it so far. Safe to share: a race only repeats work."""

    def __init__(self, glossary: Glossary, text: str) -> None:
        self.glossary, self._segment = glossary, Segment(glossary.store)
        self._written = without_sizes(_PREAMBLE.sub("", " ".join(text.replace("’", "'").split()))[:_LONGEST])
        self.text = (without_markers(self._written)[0].strip("\"'“”.,:!? ") or self._written).strip("\"'“”.,!? ")
        self._all_words = WORD.findall(self.text)[:_MOST_WORDS]
        lower = [word.lower() for word in self._all_words]
        self.is_description = is_description(lower) and not self._blanks and self._written[0] not in '"“'
        self._asked_parts = parts_asked(self.text) if self.is_description else ""
        self._vague = self.is_description and not VAGUE.isdisjoint(lower)
        self.weights = DESCRIPTION if self.is_description else CLUE
        telling = [word for word in self._all_words if not self.is_description or is_telling(word.lower(), lower[0])]
        words = [_SAME.get(word.lower(), word) for word in telling or self._all_words]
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
            costs = np.where(self.glossary["sense_source"][senses] == BANK, _MAYBE_A_VERB, _NOT_A_VERB * ~is_verb)
            # Row 0 is written last, since it marks the work as done.
            for row, values in ((1, odds + costs), (0, odds)):
                self._scores[row, slice(None) if chosen is None else chosen] = reduced(np.maximum, values, sizes)
        return np.asarray(self._scores[as_verbs.astype(np.intp), headwords])

    def sense_scores(self, headwords: Array | None) -> tuple[Array, Array, Array]:
        """(how many senses each headword has, the senses, their log odds)."""
        sizes, at = _picked(self.glossary.table("senses"), headwords)
        of_headwords, of_senses = self.features(headwords)
        total = np.repeat(self.weighted(of_headwords) + np.float32(self.weights.offset), sizes)
        return sizes, self.glossary.table("senses")["items"][at], total + self.weighted(of_senses)

    def weighted(self, features: Features) -> Array:
        return np.asarray(sum(np.float32(self.weights.of[name]) * values for name, values in features), np.float32)

    def features(self, headwords: Array | None) -> tuple[Features, Features]:
        """The features of these headwords, or of all; and those of each of their senses in turn."""
        table = self.glossary.table("senses")
        sizes, at = _picked(table, headwords)
        senses = table["items"][at]
        # Words share senses, so each is worked out once.
        distinct, places = (None, senses) if headwords is None else np.unique(senses, return_inverse=True)
        met = [each.take(places) for each in self._words_met(distinct)]
        cosines = self._cosines("sense_tokens", "sense_length", distinct).take(places)
        return self._of_headwords(headwords, sizes, met), self._of_senses(senses, table["weights"][at], cosines, met)

    def row_features(self, rows: Array) -> Features:
        """The features of built-in entries themselves, as far as the clue has a use for them."""
        forms, spellings = self.glossary.store["form"][rows], self.glossary.store["spelling"][rows]
        if self._asked_parts:
            yield "wrong kind of word", 1 - np.sqrt(self._share_in_parts(rows))
        if allowed := self.forms:
            yield "wrong form", forms & np.uint8(allowed) == 0
            yield "asked form", forms & np.uint8(allowed & ~Form.PLAIN) > 0
        for name, sign in zip(("asked", "hinted"), abbreviation_signs(self._written), strict=True):
            if sign:
                yield f"{name} abbreviation", forms & np.uint8(Form.ABBREVIATION) > 0
        for name, members in self._fills.items():
            values, (found, weights) = np.zeros(len(rows), np.float32), members.locate(spellings)
            values[found] = weights
            yield name, values
        if self._blanks:
            seen = [self._seen_between(before, spellings, after) for before, after in self._blanks]
            yield "seen by the blank", np.mean(seen, axis=0)

    def completed(self, row: int) -> str:
        """The phrase or name that this entry best makes of the clue's blank, or nothing."""
        spelling = self.glossary.store["spelling"][row]
        found = [
            (strength, whole)
            for before, after in self._blanks
            for fills, strengths in blank_fills(self._segment, before, after)
            for strength, whole in zip(
                *(a[fills.spellings == spelling] for a in (strengths, fills.wholes)), strict=True
            )
            if strength > 0.5
        ]
        return self._segment.texts(np.array([max(found)[1]]))[0] if found else ""

    def _of_headwords(self, headwords: Array | None, sizes: Array, met: list[Array]) -> Features:
        glossary, chosen = self.glossary, slice(None) if headwords is None else headwords
        terms, shares = self.terms
        yield "word vector", self._cosines("tokens", "length", headwords) * glossary["trust"][chosen]
        cosines = products(glossary["concept"][chosen], self._concepts)
        yield "concept vector", cosines[0]
        if len(terms):
            yield "defined concept", shares @ cosines[1:]
            yield "weakest word", cosines[1:].min(axis=0)
            yield "linked to clue words", _mean([links[chosen] for links in self._links], shares)
            yield "clue words in any sense", _mean([reduced(np.maximum, each, sizes) for each in met], shares)
            yield "is a clue word", np.bincount(terms, minlength=len(glossary)).astype(bool)[chosen]
        if not self.is_description:
            yield "in the bank", glossary["banked"][chosen]
            return
        yield "shares a stem", self._stemmed[chosen]
        if self._tone:
            yield "tone", self._tone * np.tanh(products(glossary["concept"][chosen], self._tone_axis)[0])

    def _of_senses(self, senses: Array, usual: Array, cosines: Array, met: list[Array]) -> Features:
        glossary = self.glossary
        pos, source = glossary["sense_pos"].take(senses), glossary["sense_source"].take(senses)
        yield "sense vector", cosines
        yield "close sense", np.maximum(cosines - _CLOSE, 0)
        yield "bank vector", cosines * (source == BANK)
        yield "same clue", (cosines > _SAME_CLUE) & (source == BANK)
        if met:
            covered = _mean(met, self.terms[1])
            yield "clue words in sense", covered
            yield "all clue words", np.maximum(covered - _MOST_WORDS_MET, 0)
            yield "bank words", covered * (source == BANK)
        if self._tone:
            yield "sense tone", self._tone * glossary["sense_tone"].take(senses)
        yield "usual sense", usual
        is_stated = self.is_description or self._stated_parts.any()
        yield f"{'wrong' if is_stated else 'unlikely'} part of speech", self._wrong_parts.take(pos)
        yield from (("Webster", source == WEBSTER), ("list", source == LIST), ("bank", source == BANK))

    def _cosines(self, tokens: str, lengths: str, numbers: Array | None) -> Array:
        """Of the clue with some stored texts, or with all."""
        table, norms = self.glossary.table(tokens), self.glossary[lengths]
        sizes, at = _picked(table, numbers)
        sums = reduced(np.add, self._token_products.take(table["items"][at]), sizes)
        return np.asarray(sums / (norms if numbers is None else norms[numbers]))

    def _words_met(self, senses: Array | None) -> list[Array]:
        """For each of the clue's terms, how well each sense mentions it or a word like it."""
        table = self.glossary.table("terms")
        sizes, at = _picked(table, senses)
        terms = table["items"][at]
        hits = np.flatnonzero(self._alike.take(terms))
        owners = np.searchsorted(np.cumsum(sizes), hits, side="right")
        terms, weights = terms[hits], table["weights"][at][hits] / FULL
        met = np.zeros((len(self._likeness), len(sizes)), np.float32)
        for best, likeness in zip(met, self._likeness, strict=True):
            np.maximum.at(best, owners, likeness.take(terms) * weights)
        return list(met)

    @cached_property
    def terms(self) -> tuple[Array, Array]:
        """(the headwords of the most telling words, their shares of the clue). "Give up" is a term as a whole too."""
        words = [plain(word).removesuffix("'s") for word in self.words]
        whole = re.sub(r"^(to|an?|the) ", "", plain(self.text))
        found = look_up(self.glossary.store, "meaning_names", [*words, whole])
        found = np.unique(found[found > 0])
        found = found[np.argsort(-self.glossary["rarity"][found], kind="stable")[:_MOST_TERMS]]
        rarity = self.glossary["rarity"][found].astype(np.float32)
        return found, rarity / max(rarity.sum(), 1e-6)

    @cached_property
    def _vector(self) -> Array:
        return unit(text_vectors(self.glossary.store, [" ".join(self.words) if self._vague else self._written])[0])

    @cached_property
    def _token_products(self) -> Array:
        return np.asarray(
            products(self.glossary["token_vectors"], self._vector[None])[0] * self.glossary["token_scales"]
        )

    @cached_property
    def _concepts(self) -> Array:
        """The clue and then its terms, in the units that make a product with a stored concept a cosine."""
        terms = self.glossary["concept"][self.terms[0]].astype(np.float32)
        return np.asarray(unit(np.vstack([self._vector[:CONCEPT_DIMENSIONS], terms])) / np.float32(127))

    @cached_property
    def _links(self) -> list[Array]:
        return [self.glossary.links(term) for term in self.terms[0]]

    @cached_property
    def _likeness(self) -> Array:
        """(terms, headwords): how well each headword can stand for each term in a definition."""
        mentioned = self.glossary["mentioned"]
        near = (products(self.glossary["concept"][mentioned], self._concepts[1:]) - _NEAR) / (1 - _NEAR)
        found = np.zeros((len(near), len(self.glossary)), np.float32)
        for likeness, term, links, close in zip(found, self.terms[0], self._links, near, strict=True):
            likeness[:] = 0.7 * links**2
            likeness[mentioned] = np.maximum(likeness[mentioned], 0.8 * close)
            likeness[term] = 1
        return found

    @cached_property
    def _alike(self) -> Array:
        return np.asarray(self._likeness.any(axis=0))

    @cached_property
    def _tone(self) -> np.float32:
        """1 if the clue asks for something good, -1 if for something bad, and 0 if no word of it says."""
        strongest = max(word_tones(self.glossary, self.words), key=abs, default=0)
        denied = any(word.lower() in _DENIALS for word in self._all_words)
        return np.float32(-strongest if denied else strongest)

    @cached_property
    def _tone_axis(self) -> Array:
        return concept_axis(self.glossary)[None]

    @cached_property
    def _stemmed(self) -> Array:
        """Which headwords are made from a clue word, or it from them: "farmer" is no answer to "thing on a farm"."""
        found = np.zeros(len(self.glossary), bool)
        for term, links in zip(self.terms[0], self._links, strict=True):
            if len(linked := np.flatnonzero(links)):
                found[linked] |= share_a_stem(self.glossary, linked, np.full(len(linked), term))
        return found

    def _share_in_parts(self, rows: Array) -> Array:
        """How much of each entry's use is as a part of speech that is asked for. A name counts as a noun."""
        uses = {part: np.zeros(len(rows), np.float32) for part in PARTS_OF_SPEECH if part}
        for part, values in uses.items():
            found, weights = basic_members(self.glossary.store, PARTS_OF_SPEECH[part], False).locate(rows)
            values[found] = np.exp(weights)
        total, asked = sum(uses.values()), sum(uses[part] for part in self._asked_parts)
        unknown = np.where(self.glossary.store["capital"][rows], "n" in self._asked_parts, _UNKNOWN_PART)
        return np.where(total > 0, asked / np.maximum(total, 1e-9), unknown)

    @cached_property
    def forms(self) -> Form:
        return (
            Form.PLAIN | Form.PAST | Form.GERUND
            if self._asked_parts == "a"
            else forms_asked(self._written, self._form_of)
        )

    def _form_of(self, word: str) -> Form:
        rows = self._rows(word)
        rows = rows[~self.glossary.store["capital"][rows]]
        return Form(int(self.glossary.store["form"][rows.min()])) & ~Form.ABBREVIATION if len(rows) else Form.PLAIN

    def _rows(self, word: str) -> Array:
        return self._segment.find(Strings.of([fold(word)[:MAX_LETTERS]]))[1]

    @cached_property
    def _blanks(self) -> list[tuple[list[str], list[str]]]:
        return blanks_in(self._written)

    @cached_property
    def _fills(self) -> dict[str, Members]:
        """The features that only a few spellings have."""
        found: dict[str, list[tuple[Array, Array]]] = {}
        for before, after in self._blanks:
            for fills, strengths in blank_fills(self._segment, before, after):
                for name, chosen in (("fills a blank", fills.apart), ("completes a word", ~fills.apart)):
                    found.setdefault(name, []).append((fills.spellings[chosen], strengths[chosen]))
        # The capital of a clue's first word says nothing, so that word is a name only if it is mostly one.
        names = [
            fold(word.removesuffix("'s"))
            for word in self.words * (not self._vague)
            if word[0].isupper() and (word != self._all_words[0] or self._is_name(word.removesuffix("'s")))
        ]
        for fills in name_fills(self._segment, [name for name in names if name][-_MOST_NAMES:]):
            spellings, wholes = fills.spellings[fills.apart], fills.wholes[fills.apart]
            cosines = self.glossary["concept"][self.glossary.headwords(wholes)] @ self._concepts[0]
            familiar = np.exp(self.glossary.store["fame"][wholes] / 3)
            found.setdefault("completes a name", []).append((spellings, familiar))
            found.setdefault("the name fits", []).append((spellings, familiar * np.maximum(cosines, 0) ** 2))
        return {name: Members.best_of(*map(np.concatenate, zip(*parts, strict=True))) for name, parts in found.items()}

    def _is_name(self, word: str) -> bool:
        rows = self._rows(word)
        return bool(len(rows) and self.glossary.store["capital"][rows.min()])

    def _seen_between(self, before: list[str], spellings: Array, after: list[str]) -> Array:
        """From 0 to 1, how strongly each spelling is known to follow one word and to precede the other."""
        seen = np.zeros(len(spellings), np.float32)
        for words, step in ((before[-1:], 1), (after[:1], -1)):
            if words and len(rows := self._rows(words[0])):
                found, pairs = self.glossary.find_pairs(*(np.full(len(spellings), rows.min()), spellings)[::step])
                seen[found] += np.clip(self.glossary["pair_lift"][pairs] / 6, 0, 1)
        return seen / max(1, bool(before) + bool(after))

    @property
    def may_name_things(self) -> bool:
        """False for "to make music" and "took a risk", whose nouns are not what is asked for."""
        stated = [part for part, asked in zip(PARTS_OF_SPEECH, self._stated_parts, strict=True) if asked]
        nouns = not self.forms or self.forms & (Form.PLAIN | Form.PLURAL)
        return stated in ([], ["n"], ["n", "v"]) and bool(nouns) and not self._blanks

    @property
    def _stated_parts(self) -> Array:
        """For each part of speech, 1 if a description, or a clue's first word, asks for it."""
        if self.is_description:
            return np.array([part in list(self._asked_parts) for part in PARTS_OF_SPEECH], np.float32)
        opening = self._all_words[0].lower() if self._all_words else ""
        return np.array([opening in _OPENINGS.get(part, ()) for part in PARTS_OF_SPEECH], np.float32)

    @cached_property
    def _wrong_parts(self) -> Array:
        """For each part of speech, how sure it is that the clue does not ask for it."""
        parts, asked = list(PARTS_OF_SPEECH), self._stated_parts
        if not asked.any() and self.words and not self.is_description:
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


def _mean(columns: list[Array], shares: Array) -> Array:
    return np.asarray(sum(share * column for share, column in zip(shares, columns, strict=True)))


def _picked(table: Ragged, numbers: Array | None) -> tuple[Array, Array | slice]:
    """(sizes, places) of some lists, or of all."""
    if numbers is None:
        return np.diff(table.first), slice(None)
    return table.sizes(numbers), table.places(numbers)[1]
