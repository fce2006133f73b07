"""The meanings' part of the store. `glossary` describes the arrays."""

from collections.abc import Mapping
from itertools import compress

import numpy as np

from wordlathe.building.meanings.embedding import sense_vectors, vector_arrays
from wordlathe.building.meanings.pairs import Corpora, company_arrays, pair_arrays
from wordlathe.building.meanings.senses import SYNONYM, Columns, Senses
from wordlathe.building.meanings.texts import Texts
from wordlathe.building.sources import Sources
from wordlathe.building.sources.vectors import read_vectors
from wordlathe.building.sources.wordnet import Lemmas
from wordlathe.folding import plain
from wordlathe.lexicon.forms import Form
from wordlathe.lexicon.keys import Sieve
from wordlathe.lexicon.meanings.glossary import (
    BANK,
    FULL,
    LIST,
    MOST_EDGES,
    SENSE_POWER,
    WEBSTER,
    WORDNET,
    Glossary,
    definition_arrays,
    edge_keys,
    reduced,
)
from wordlathe.lexicon.ragged import name_arrays, ragged_arrays
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.strings import Array

# A word with no definition has only its tokens to go by, which mean little unless it is this familiar.
_FAMILIAR = -4.0
# Chosen by reading the neighbours they give: a word in a short definition, and how fast that falls with length.
_IN_GLOSS, _GLOSS_DECAY = 0.9, 0.15
_RAREST_SENSE = -5.0
_BASE_EDGE = 0.95
_LEAST_MENTIONS = 4
# About a byte for each edge, which lets one in ten of the pairs that have none through to be searched for.
_EDGE_SIEVE_BYTES = 1 << 22
# Headwords whose edges are sorted at once.
_BLOCK = 1 << 14


class Prose:
    """What is known of meanings before the entries have rows. The sources are forgotten as they are used up."""

    def __init__(self, sources: Sources) -> None:
        self.lemmas, self.corpora = sources.wordnet.lemmas, Corpora(sources)
        sources.forget("zipf", "places")
        self.senses = Senses(sources)
        self.arrays: dict[str, Array] = {}

    def embed(self) -> None:
        """Work out the senses' tokens and vectors, which need no sources."""
        self.arrays = {f"meaning_token_{name}": values for name, values in read_vectors().items()}
        self.arrays |= self.senses.texts.tokens("meaning_sense_tokens", self.arrays["meaning_token_vocabulary"])
        self.arrays |= sense_vectors(Glossary(self.arrays))


def meaning_arrays(prose: Prose, rows: dict[str, int], lemmas: Array, segment: Segment) -> dict[str, Array]:
    """All but the edges and vectors. `lemmas` holds the row of each of WordNet's. It uses up the prose and the rows."""
    senses, store = prose.senses, segment.arrays
    owners, holders, weights = senses.holders.columns(rows, lemmas)
    kept = senses.source != WEBSTER
    kept[owners] = True
    number = np.cumsum(kept, dtype=np.int32) - 1
    arrays = _sense_arrays(prose, kept)
    arrays |= _headword_arrays((number[owners], holders, weights), senses.source[kept], store)
    glossary = Glossary(arrays)
    owners, related, weights = senses.related.columns(rows, lemmas)
    names = _names(prose.lemmas, lemmas, rows, glossary)
    rows.clear()
    arrays |= name_arrays("meaning_names", names)

    # Only uncapitalised phrases mean what their words do: Tom Cruise is no voyage.
    phrases = np.flatnonzero((store["words"] > 1) & (store["text"][store["text_start"]] >= ord("a")))
    which, words = Texts({"phrases": segment.texts(phrases)}).headwords("phrases", names)
    arrays |= ragged_arrays("meaning_words", len(segment), phrases[which], items=words)
    which, words = senses.texts.headwords("glosses", names)
    del names, senses, prose.senses
    arrays |= _term_arrays(number[which[kept[which]]], words[kept[which]], (number[owners], related, weights), glossary)
    headwords = Texts({"headwords": ["", *segment.texts(glossary["row"][1:])]})
    arrays |= headwords.tokens("meaning_tokens", glossary["token_vocabulary"])
    return arrays | pair_arrays(prose.corpora, prose.lemmas, lemmas, segment)


def embedded_arrays(arrays: dict[str, Array]) -> dict[str, Array]:
    """Add the edges and vectors, which follow from the other arrays, in place of those that only they need."""
    glossary = Glossary(arrays)
    arrays |= _edge_arrays(glossary)
    arrays |= vector_arrays(glossary, arrays["words"][glossary["row"]], arrays.pop("sense_vectors"))
    firsts, seconds = arrays.pop("telling_pairs")
    return arrays | company_arrays(firsts, seconds, glossary)


def _best_per_pair(owners: Array, items: Array, weights: Array) -> Array:
    """The places of the best item of each (owner, item), in that order. Weights lie between -8 and 8."""
    keys = owners.astype(np.int64) << 24
    keys |= items
    keys <<= 16
    keys |= ((8 - weights) * 4095).astype(np.uint16)
    order = np.argsort(keys)
    keys >>= 16
    keys = keys[order]
    return np.asarray(order[np.append(True, keys[1:] != keys[:-1])])


def _headword_arrays(held: Columns, sources: Array, store: Mapping[str, Array]) -> dict[str, Array]:
    items, holders, weights = held
    lemma = store["lemma"].copy()
    lemma[store["link_base_from"][::-1]] = store["link_base_to"][::-1]
    is_headword = np.zeros(len(lemma), bool)
    entries = store["basic_entry_ids"]
    is_headword[entries] = (store["fame"][entries] > _FAMILIAR) & (lemma[entries] == entries)
    is_headword[holders] = True
    own = (np.cumsum(is_headword) * is_headword).astype(np.int32)
    count = int(own.max()) + 1

    # WordNet's weights are log counts, which become shares of the headword's commonest sense.
    counted = sources[items] == WORDNET
    most = np.full(count, -np.inf)
    np.maximum.at(most, own[holders[counted]], weights[counted])
    weights[counted] -= most[own[holders[counted]]]
    undefined = np.flatnonzero(np.bincount(own[holders], minlength=count) == 0)
    owners = np.append(own[holders], undefined)
    items = np.append(items, 0 * undefined).astype(np.int32)
    weights = np.maximum(np.append(weights, 0 * undefined), _RAREST_SENSE).astype(np.float32)
    kept = _best_per_pair(owners, items, weights)
    banked = sources[items[kept]] == BANK
    return {
        "meaning_own": own,
        "meaning_base": np.where(own[lemma] == own, 0, own[lemma]),
        "meaning_verbal": store["form"] & np.uint8(Form.PAST | Form.GERUND) > 0,
        "meaning_banked": reduced(np.maximum, banked, np.bincount(owners[kept])),
        "meaning_row": np.append(0, np.flatnonzero(is_headword)).astype(np.int32),
        **ragged_arrays("meaning_senses", count, owners[kept], items=items[kept], weights=weights[kept]),
    }


def _names(lemmas: Lemmas, tagged: Array, rows: dict[str, int], glossary: Glossary) -> dict[str, int]:
    """The headword that a word in running text most likely is: "dreams" is dream, but "building" is itself."""
    own, base = glossary["own"], glossary["base"]
    uses = np.bincount(own[tagged], (lemmas.uses + 0.1) * (tagged >= 0), len(glossary))
    chosen = np.where((own > 0) & ((base == 0) | (4 * uses[own] > uses[base])), own, base)
    names: dict[str, int] = {}
    for text, headword in zip(compress(rows, (chosen > 0).tolist()), chosen[chosen > 0].tolist(), strict=True):
        name = text if text.islower() and text.isascii() else plain(text)
        first = names.setdefault(name, headword)
        if first != headword and text == name and (uses[headword] or not uses[first]):
            names[name] = headword
    return names


def _sense_arrays(prose: Prose, kept: Array) -> dict[str, Array]:
    """The arrays of the prose, which gives them up, with only these senses."""
    arrays, senses = prose.arrays, prose.senses
    sizes = np.diff(arrays["meaning_sense_tokens_first"])
    arrays["meaning_sense_tokens_first"] = np.append(0, sizes[kept]).cumsum(dtype=np.int32)
    arrays["meaning_sense_tokens_items"] = arrays["meaning_sense_tokens_items"][kept.repeat(sizes)]
    for name in ("sense_vectors", "meaning_sense_tone", "meaning_sense_length"):
        arrays[name] = arrays[name][kept]
    arrays |= definition_arrays(list(compress(bytes(senses.definitions).split(b"\n"), kept.tolist())))
    del senses.definitions
    return arrays | {"meaning_sense_source": senses.source[kept], "meaning_sense_pos": senses.pos[kept]}


def _term_arrays(owners: Array, items: Array, relations: Columns, glossary: Glossary) -> dict[str, Array]:
    """From the headwords that each sense's gloss uses, and the rows that it is related to."""
    senses = len(glossary["sense_source"])
    weights = (_IN_GLOSS * np.maximum(np.bincount(owners), 1) ** -_GLOSS_DECAY).astype(np.float32)[owners]
    mentions = np.bincount(items, minlength=len(glossary))
    related_owners, related, related_weights = relations
    related = glossary.headwords(related)
    mentions += np.bincount(related[related_weights < SYNONYM], minlength=len(glossary)) // 2
    owners, items = np.append(owners, related_owners), np.append(items, related).astype(np.int32)
    weights = np.append(weights, related_weights).astype(np.float32)
    kept = _best_per_pair(owners, items, weights)
    kept = kept[items[kept] > 0]
    # Inverse document frequency, scaled so that a word in 20 definitions or fewer has 1.
    rarity = np.log(senses / np.maximum(mentions, 20)) / np.log(senses / 20)
    return {
        **ragged_arrays("meaning_terms", senses, owners[kept], items=items[kept], weights=_bytes(weights[kept])),
        "meaning_rarity": rarity.astype(np.float16),
        "meaning_mentioned": np.flatnonzero(mentions[1:] >= _LEAST_MENTIONS).astype(np.int32) + 1,
    }


def _bytes(weights: Array) -> Array:
    return np.asarray(np.rint(weights * FULL).astype(np.uint8))


def _edge_arrays(glossary: Glossary) -> dict[str, Array]:
    blocks = (np.arange(start, min(start + _BLOCK, len(glossary))) for start in range(1, len(glossary), _BLOCK))
    starts, targets, weights = map(np.concatenate, zip(*(_edges(glossary, block) for block in blocks), strict=True))
    return {
        **ragged_arrays("meaning_edges", len(glossary), starts, items=targets, weights=weights),
        "meaning_edge_slots": Sieve.over(edge_keys(starts, targets), _EDGE_SIEVE_BYTES).slots,
    }


def _edges(glossary: Glossary, headwords: Array) -> tuple[Array, Array, Array]:
    """(start, target, weight) of the strongest terms of these headwords, over all their senses."""
    senses, terms = glossary.table("senses"), glossary.table("terms")
    holder, places = senses.places(headwords)
    # That two things are both in some list says less than a definition does.
    listed = glossary["sense_source"][senses["items"][places]] == LIST
    shares = np.exp(SENSE_POWER * senses["weights"][places]) * np.where(listed, 0.8, 1)
    origin, at = terms.places(senses["items"][places])
    targets, weights = terms["items"][at], terms["weights"][at] / FULL
    weights *= np.where(weights == SYNONYM, 1, np.sqrt(glossary["rarity"].astype(np.float32))[targets]) * shares[origin]
    bases = glossary["base"][glossary["row"][headwords]]
    starts, targets = np.append(headwords[holder[origin]], headwords[bases > 0]), np.append(targets, bases[bases > 0])
    weights = np.append(weights, np.full(np.count_nonzero(bases), _BASE_EDGE))
    kept = _best_per_pair(starts, targets, weights)
    kept = kept[starts[kept] != targets[kept]]
    strongest = np.argsort(starts[kept] - weights[kept] / 2)
    rank = np.arange(len(kept)) - np.searchsorted(starts[kept], starts[kept])
    kept = kept[np.sort(strongest[rank < MOST_EDGES])]
    return starts[kept].astype(np.int32), targets[kept], _bytes(weights[kept])
