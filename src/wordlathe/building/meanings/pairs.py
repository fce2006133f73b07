"""The store's evidence on which words follow which. All names begin with `meaning_`, and words are spellings.

| Name | Holds |
|---|---|
| `pair_keys`, `pair_slots` | the sorted keys of the pairs that were seen, and a `Sieve` of them |
| `pair_lift`, `pair_listed` | for each: log of its count over that of chance; whether a known phrase has it |
| `classes`, `class_shares` | for a row, its place in the table of shares of the word classes, times 255 |
| `class_lift` | (classes + 1) squared: how much likelier than chance one class follows another; the last is the edge |
| `class_triples` | (classes + 1) cubed: how much likelier three classes are in a row than their two pairs suggest |
| `company`, `after`, `before` | for a row, its place in the two tables of the mean concept of the words next to it |
"""

from collections.abc import Mapping

import numpy as np

from wordlathe.building.sources import Sources
from wordlathe.folding import folded_words
from wordlathe.lexicon.keys import Sieve
from wordlathe.lexicon.meanings.glossary import Glossary, edge_keys
from wordlathe.lexicon.meanings.phrases import OPEN_CLASSES
from wordlathe.lexicon.meanings.vectors import quantised, summed
from wordlathe.lexicon.ragged import Ragged, ragged_arrays
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.strings import Array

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


def pair_arrays(sources: Sources, rows: dict[str, int], segment: Segment) -> dict[str, Array]:
    store = segment.arrays
    single = np.flatnonzero(store["words"] == 1)
    words = dict(zip(segment.letters(single).tolist(), store["spelling"][single].tolist(), strict=True))
    known = store["basic_phrase_ids"]
    known = known[~store["capital"][known] & (store["lemma"][known] == known)]
    phrases = _running(segment.texts(known), words)
    examples = _running([text for synset in sources.wordnet.synsets for text in synset.examples], words)
    glosses = _running([synset.definition for synset in sources.wordnet.synsets], words)
    classes = _classes(sources, rows, store, words)

    counted = [_web_lifts(sources, words), _lifts(np.concatenate([phrases, examples, glosses]))]
    pairs, lifts = (np.concatenate(column) for column in zip(*counted, strict=True))
    order = np.argsort(-lifts)
    pairs, first = np.unique(pairs[order], return_index=True)
    lifts, firsts, seconds = lifts[order[first]], pairs >> 32, pairs & 0xFFFFFFFF
    by_key = np.argsort(keys := edge_keys(firsts, seconds))
    shares, places = np.unique(classes.view(f"V{CLASSES}").ravel(), return_inverse=True)
    is_content = classes[:, :OPEN_CLASSES].max(axis=1) > 0
    telling = (lifts > _CONTENT_LIFT) & is_content[firsts] & is_content[seconds]
    return {
        "meaning_pair_keys": keys[by_key],
        "meaning_pair_slots": Sieve.over(keys[by_key], 1 << 21).slots,
        "meaning_pair_lift": lifts[by_key].astype(np.float16),
        "meaning_pair_listed": np.isin(pairs, _pairs(phrases))[by_key],
        "meaning_classes": places.astype(np.min_scalar_type(len(shares))),
        "meaning_class_shares": shares.view(np.uint8).reshape(-1, CLASSES),
        "meaning_class_lift": _class_lift(classes, [phrases, examples]),
        "meaning_class_triples": _class_triples(classes, [phrases, examples]),
        "telling_pairs": np.array([firsts[telling], seconds[telling]]),  # For `company_arrays`.
    }


def _running(texts: list[str], words: dict[str, int]) -> Array:
    """The spellings of all the texts' words, with -1 round each text and -2 for an unknown word."""
    tokens = " | ".join(["", *texts, ""]).replace(";", " | ").replace("-", " ").split()
    numbers = {token: words.get("".join(folded_words(token)), -2) for token in set(tokens)} | {"|": -1}
    return np.fromiter(map(numbers.__getitem__, tokens), np.int64, len(tokens))


def _pairs(running: Array) -> Array:
    both = (running[:-1] >= 0) & (running[1:] >= 0)
    return np.asarray(running[:-1][both] << 32 | running[1:][both])


def _lifts(running: Array) -> tuple[Array, Array]:
    pairs, counts = np.unique(_pairs(running), return_counts=True)
    uses = np.bincount(running[running >= 0])
    expected = uses[pairs >> 32] * uses[pairs & 0xFFFFFFFF] / uses.sum()
    return pairs, np.log(counts / (expected + _LEAST_EXPECTED))


def _web_lifts(sources: Sources, words: dict[str, int]) -> tuple[Array, Array]:
    zipf = sources.zipf
    found = [
        (words[first], words[second], count, zipf[first] + zipf[second])
        for (first, second), count in sources.bigrams.items()
        if first in words and second in words and first in zipf and second in zipf
    ]
    firsts, seconds, counts, zipfs = np.array(found).T
    pairs = firsts.astype(np.int64) << 32 | seconds.astype(np.int64)
    return pairs, np.log(counts / _WEB_WORDS) - np.log(10) * (zipfs - 18)


def _classes(sources: Sources, rows: dict[str, int], store: Mapping[str, Array], words: dict[str, int]) -> Array:
    """By spelling. A word's classes go by WordNet's tagged counts, and an inflection's by those of its base."""
    column = {name: place for place, name in enumerate(_OPEN_CLASSES)}
    by_pos = {"n": column["noun"], "v": column["verb"], "a": column["adjective"], "r": column["adverb"]}
    lemmas, at = sources.wordnet.lemmas, sources.wordnet.lemmas.rows(rows)
    kinds = np.array([by_pos[synset.pos] for synset in sources.wordnet.synsets])[lemmas.synset]
    tagged = (at >= 0) & ~store["capital"][at]
    uses = np.zeros((len(rows), CLASSES), np.float32)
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
    twins = np.flatnonzero(store["spelling"] != np.arange(len(rows)))
    np.add.at(uses, store["spelling"][twins], uses[twins])
    for place, closed in enumerate(_CLOSED_CLASSES, len(_OPEN_CLASSES)):
        uses[[words[word] for word in closed.split() if word in words]] = np.arange(CLASSES) == place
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
    arrays = {"meaning_company": place.astype(np.min_scalar_type(len(words)))}
    for name, owners, others in (("after", firsts, seconds), ("before", seconds, firsts)):
        lists = Ragged(
            ragged_arrays("company", len(words) + 1, place[owners], items=glossary.headwords(others)), "company"
        )
        means = arrays[f"meaning_{name}"] = np.zeros((len(lists), glossary["concept"].shape[1]), np.int8)
        for block, sums in summed(glossary["concept"], lists):
            means[block] = quantised(sums)
    return arrays
