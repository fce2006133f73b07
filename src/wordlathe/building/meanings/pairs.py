"""The store's evidence on which words follow which. All names begin with `meaning_`, and words are spellings.

| Name | Holds |
|---|---|
| `pair_keys`, `pair_slots` | the sorted keys of the pairs that were seen, and a `Sieve` of them |
| `pair_lift`, `pair_listed` | for each: log of its count over that of chance; whether a known phrase has it |
| `classes`, `class_shares` | for a row, its place in the table of shares of the word classes, times 255 |
| `class_lift` | (classes + 1) squared: how much likelier than chance one class follows another; the last is the edge |
| `class_triples` | (classes + 1) cubed: how much likelier three classes are in a row than their two pairs suggest |
| `company` | for a row, its column in `neighbours` |
| `neighbours` | two rows of places in `neighbour_concepts`: the mean concept of the words after a word, and before it |
"""

from collections import defaultdict
from itertools import count
from typing import NamedTuple

import numpy as np

from wordlathe.building.meanings.texts import numbered_words
from wordlathe.building.sources import Sources
from wordlathe.building.sources.wordnet import Lemmas
from wordlathe.folding import fold
from wordlathe.lexicon.keys import SYMBOL_WEIGHTS, Sieve
from wordlathe.lexicon.meanings.glossary import Glossary, edge_keys
from wordlathe.lexicon.meanings.phrases import OPEN_CLASSES
from wordlathe.lexicon.meanings.vectors import quantised, summed
from wordlathe.lexicon.ragged import Ragged, ragged_arrays
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.strings import Array, Strings

# Model-written: the closed classes of English, folded.
_CLOSED_CLASSES = (
    "a an the every each another",
    "my your his her its our their ones this these those no some any",
    "of for from with at by into onto than as upon",
    "in on up out off over down away back about around through under",
    "to",
    "and or but nor if",
    "i we he she they im youre ive who",
    "you it me us him them",
    "is are was were am be been has have had",
    "can could will would may might must shall should do does did dont cant wont not",
)
_OPEN_CLASSES = ("noun", "plural", "verb", "verb+s", "verb+ing", "verb+ed", "adjective", "adverb", "name")
CLASSES = OPEN_CLASSES + len(_CLOSED_CLASSES)
_WEB_WORDS = 1e12
# The web's least count is about 100,000, so one sighting in the small corpora must not outweigh it.
_LEAST_EXPECTED = 0.02
_CONTENT_LIFT = 1.5
_PRIOR_TRIPLES = 5


class Running(NamedTuple):
    """Texts as one run of places in `words`, which are folded and have a line each. The edge of a text is -1."""

    words: str
    places: Array

    @staticmethod
    def of(texts: list[str]) -> "Running":
        def spaced(lines: str) -> str:
            return lines.replace("\n", " | ").replace(";", " | ").replace("-", " ")

        numbers = defaultdict(count().__next__, {"|": -1})
        places = numbered_words(["", *texts], numbers, spaced)
        return Running("\n".join(map(fold, list(numbers)[1:])), places)

    def spellings(self, segment: Segment) -> Array:
        """The spelling of each word, with -1 round each text and -2 for an unknown word."""
        return np.asarray(np.append(_spellings(self.words.split("\n"), segment), -1)[self.places])


class Corpora:
    """The evidence, before the words have rows. `web` runs through the pairs of `web_lifts`, where NaN is unknown."""

    def __init__(self, sources: Sources) -> None:
        self.examples = Running.of(sources.wordnet.examples.split("\n"))
        self.glosses = Running.of([synset.definition for synset in sources.wordnet.synsets])
        pairs = [pair for pair in sources.bigrams if pair.isascii() and pair.replace(" ", "").isalnum()]
        self.web, counts = Running.of(pairs), np.array(list(map(sources.bigrams.__getitem__, pairs)))
        sources.forget("bigrams")
        zipfs = np.array([sources.zipf.get(word, np.nan) for word in self.web.words.split("\n")])[self.web.places]
        self.web_lifts = np.log(counts / _WEB_WORDS) - np.log(10) * (zipfs[1::3] + zipfs[2::3] - 18)


def pair_arrays(corpora: Corpora, lemmas: Lemmas, tagged: Array, segment: Segment) -> dict[str, Array]:
    """`tagged` holds the row of each lemma."""
    store = segment.arrays
    known = store["basic_phrase_ids"]
    known = known[~store["capital"][known] & (store["lemma"][known] == known)]
    phrases = Running.of(segment.texts(known)).spellings(segment)
    examples, glosses, web = (each.spellings(segment) for each in (corpora.examples, corpora.glosses, corpora.web))
    classes = _classes(lemmas, tagged, segment)

    web_lifts = corpora.web_lifts[(web[1::3] >= 0) & (web[2::3] >= 0)]
    counted = [
        (_pairs(web)[~np.isnan(web_lifts)], web_lifts[~np.isnan(web_lifts)]),
        _lifts(np.concatenate([phrases, examples, glosses])),
    ]
    pairs, lifts = (np.concatenate(column) for column in zip(*counted, strict=True))
    order = np.argsort(-lifts)
    pairs, first = np.unique(pairs[order], return_index=True)
    lifts, firsts, seconds = lifts[order[first]], pairs >> 32, pairs & 0xFFFFFFFF
    by_key = np.argsort(keys := edge_keys(firsts, seconds))
    shares, places = _distinct_rows(classes)
    is_content = classes[:, :OPEN_CLASSES].max(axis=1) > 0
    telling = (lifts > _CONTENT_LIFT) & is_content[firsts] & is_content[seconds]
    return {
        "meaning_pair_keys": keys[by_key],
        "meaning_pair_slots": Sieve.over(keys[by_key], 1 << 21).slots,
        "meaning_pair_lift": lifts[by_key].astype(np.float16),
        "meaning_pair_listed": np.isin(pairs, _pairs(phrases))[by_key],
        "meaning_classes": places.astype(np.min_scalar_type(len(shares))),
        "meaning_class_shares": shares,
        "meaning_class_lift": _class_lift(classes, [phrases, examples]),
        "meaning_class_triples": _class_triples(classes, [phrases, examples]),
        "telling_pairs": np.array([firsts[telling], seconds[telling]]),  # For `company_arrays`.
    }


def _spellings(words: list[str], segment: Segment) -> Array:
    """The spelling of each folded word, or -2 if no single word has it."""
    asked, rows = segment.find(Strings.of(words))
    single, found = segment.arrays["words"][rows] == 1, np.full(len(words), -2, np.int64)
    found[asked[single]] = segment.arrays["spelling"][rows[single]]
    return found


def _distinct_rows(table: Array) -> tuple[Array, Array]:
    """(the different rows of a table of bytes, the place of each row among them). Sorting keys is quicker than rows."""
    keys = np.zeros(len(table), np.uint64)
    for column, weight in zip(table.T, SYMBOL_WEIGHTS[1:], strict=False):
        keys += column.astype(np.uint64) * weight
    _, first, places = np.unique(keys, return_index=True, return_inverse=True)
    return table[first], places


def _pairs(running: Array) -> Array:
    both = (running[:-1] >= 0) & (running[1:] >= 0)
    return np.asarray(running[:-1][both] << 32 | running[1:][both])


def _lifts(running: Array) -> tuple[Array, Array]:
    pairs, counts = np.unique(_pairs(running), return_counts=True)
    uses = np.bincount(running[running >= 0])
    expected = uses[pairs >> 32] * uses[pairs & 0xFFFFFFFF] / uses.sum()
    return pairs, np.log(counts / (expected + _LEAST_EXPECTED))


def _classes(lemmas: Lemmas, at: Array, segment: Segment) -> Array:
    """By spelling. A word's classes go by WordNet's tagged counts, and an inflection's by those of its base."""
    column = {name: place for place, name in enumerate(_OPEN_CLASSES)}
    by_pos = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
    store, kinds = (
        segment.arrays,
        np.select([lemmas.pos == pos for pos in by_pos], [column[x] for x in by_pos.values()]),
    )
    tagged = (at >= 0) & ~store["capital"][at]
    uses = np.zeros((len(segment), CLASSES), np.float32)
    np.add.at(uses, (at[tagged], kinds[tagged]), lemmas.uses[tagged] + 0.5)
    forms, bases = store["link_base_from"], store["link_base_to"]
    last = store["letters"][store["start"][forms] + store["length"][forms] - 1]
    plural = np.isin(forms, store["link_plural_to"])
    past = np.isin(forms, store["link_past_to"]) | np.isin(last, list(b"dn"))
    inherited = {
        "plural": ("noun", plural),
        "verb+s": ("verb", last == ord("s")),
        "verb+ing": ("verb", last == ord("g")),
        "verb+ed": ("verb", past),
        "adjective": ("adjective", ~past & np.isin(last, list(b"rt"))),
    }
    for name, (of_base, chosen) in inherited.items():
        np.add.at(uses[:, column[name]], forms[chosen], uses[bases[chosen], column[of_base]] / 3)
    unknown = ~uses.any(axis=1)
    uses[unknown, np.where(store["capital"][unknown], column["name"], column["noun"])] = 0.1
    twins = np.flatnonzero(store["spelling"] != np.arange(len(segment)))
    np.add.at(uses, store["spelling"][twins], uses[twins])
    for place, closed in enumerate(_CLOSED_CLASSES, len(_OPEN_CLASSES)):
        found = _spellings(closed.split(), segment)
        uses[found[found >= 0]] = np.arange(CLASSES) == place
    uses *= 255 / uses.sum(axis=1, keepdims=True)
    return uses.astype(np.uint8)


def _class_lift(classes: Array, corpora: list[Array]) -> Array:
    """Each corpus counts the same: known phrases are mostly nouns, and WordNet's examples are clauses."""
    joint = np.zeros((CLASSES + 1, CLASSES + 1))
    for running in corpora:
        shares = np.column_stack([classes[running] * (running >= 0)[:, None], running == -1]).astype(np.float32)
        shares[:, :CLASSES] /= 255
        joint += shares[:-1].T @ shares[1:] / len(running) / len(corpora)
    return np.asarray(joint / np.outer(joint.sum(axis=1), joint.sum(axis=0)), np.float32)


def _class_triples(classes: Array, corpora: list[Array]) -> Array:
    """Each word counts in its commonest class. A triple that is seldom expected stays near 1."""
    running, size = np.concatenate(corpora), CLASSES + 1
    known = np.minimum.reduce([running[:-2], running[1:-1] - 1, running[2:]]) > -2
    kinds = np.where(running == -1, CLASSES, classes.argmax(axis=1)[running])
    counts = np.bincount(((kinds[:-2] * size + kinds[1:-1]) * size + kinds[2:])[known], minlength=size**3)
    counts = counts.reshape(size, size, size)
    expected = counts.sum(axis=2, keepdims=True) * counts.sum(axis=0) / (counts.sum(axis=(0, 2))[:, None] + 1)
    return np.asarray((counts + _PRIOR_TRIPLES) / (expected + _PRIOR_TRIPLES), np.float32)


def company_arrays(firsts: Array, seconds: Array, glossary: Glossary) -> dict[str, Array]:
    """Beef and lamb follow "roast", so chicken may."""
    words = np.unique(np.append(firsts, seconds))
    place = np.zeros(len(glossary["own"]), np.int32)
    place[words] = np.arange(1, len(words) + 1)
    means = np.zeros((2, len(words) + 1, glossary["concept"].shape[1]), np.int8)
    for side, owners, others in zip(means, (firsts, seconds), (seconds, firsts), strict=True):
        lists = ragged_arrays("company", len(side), place[owners], items=glossary.headwords(others))
        for block, sums in summed(glossary["concept"], Ragged(lists, "company")):
            side[block] = quantised(sums)
    table, places = _distinct_rows(np.concatenate(means))
    return {
        "meaning_company": place.astype(np.min_scalar_type(len(words))),
        "meaning_neighbours": places.reshape(2, -1).astype(np.int32),
        "meaning_neighbour_concepts": table,
    }
