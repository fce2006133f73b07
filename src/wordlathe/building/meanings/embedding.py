"""The vectors of headwords and senses, from those of their tokens."""

import numpy as np

from wordlathe.lexicon.meanings.glossary import FULL, LIST, Glossary
from wordlathe.lexicon.meanings.vectors import (
    CONCEPT_DIMENSIONS,
    lengths,
    products,
    quantised,
    summed,
    text_vectors,
    unit,
)
from wordlathe.lexicon.strings import Array

# Model-written: the two ends of the axis of tone.
_GOOD = "good pleasant nice wonderful delightful happy lovely excellent beautiful joy admired desirable enjoyable"
_BAD = "bad unpleasant nasty terrible awful unhappy horrible painful ugly misery despised harmful disgusting"
# A word that is cut into several tokens is known to the vectors only by its pieces.
_PIECES_POWER = -1.2
_NEIGHBOURS_SHARE = 0.5


def sense_vectors(glossary: Glossary) -> dict[str, Array]:
    """The senses' own arrays, with `sense_vectors`, which only `vector_arrays` needs."""
    sizes, vectors = _embedded(glossary, "sense_tokens")
    good, bad = (unit(text_vectors(glossary.store, words.split())).mean(axis=0) for words in (_GOOD, _BAD))
    axis = unit(good - bad)
    tones = products(vectors, unit(axis[None, :CONCEPT_DIMENSIONS]) / 127)[0]
    return {
        "meaning_tone_axis": axis,
        "meaning_sense_tone": tones.astype(np.float16),
        "meaning_sense_length": sizes,
        "sense_vectors": vectors,
    }


def vector_arrays(glossary: Glossary, words: Array, of_senses: Array) -> dict[str, Array]:
    """The headwords' arrays. `words` says how many words each has."""
    word_lengths, alone = _embedded(glossary, "tokens")
    trust = (np.maximum(np.diff(glossary["tokens_first"]) / words, 1) ** _PIECES_POWER).astype(np.float32)
    senses = glossary.table("senses")
    shares = np.exp(senses["weights"] / 2) / (1 + (glossary["sense_source"][senses["items"]] == LIST))
    for block, sums in summed(of_senses, senses, shares.astype(np.float32)):
        alone[block] = quantised(unit(sums) + alone[block] * (trust[block, None] / 127))
    del of_senses
    # A word also means what the words of its definitions mean, which matters most where those are rare too.
    concepts, edges = np.empty_like(alone), glossary.table("edges")
    for block, sums in summed(alone, edges, (edges["weights"] / FULL) ** 2):
        concepts[block] = quantised(_NEIGHBOURS_SHARE * unit(sums) + alone[block] / np.float32(127))
    return {
        "meaning_length": word_lengths,
        "meaning_trust": trust.astype(np.float16),
        "meaning_concept": concepts,
    }


def _embedded(glossary: Glossary, texts: str) -> tuple[Array, Array]:
    """(the length of each text's vector, its first dimensions, quantised)."""
    tokens = glossary.table(texts)
    sizes, shortened = np.zeros(len(tokens), np.float32), np.zeros((len(tokens), CONCEPT_DIMENSIONS), np.int8)
    for block, sums in summed(glossary["token_vectors"], tokens, glossary["token_scales"][tokens["items"]]):
        sizes[block], shortened[block] = np.maximum(lengths(sums), 1e-6), quantised(sums[:, :CONCEPT_DIMENSIONS])
    return sizes, shortened
