"""The meanings' part of the store. `glossary` describes the arrays."""

from collections.abc import Mapping

import numpy as np

from wordlathe.building.meanings.embedding import vector_arrays
from wordlathe.building.meanings.pairs import company_arrays, pair_arrays
from wordlathe.building.meanings.senses import SYNONYM, Senses
from wordlathe.building.meanings.texts import Texts
from wordlathe.building.sources import Sources
from wordlathe.folding import plain
from wordlathe.lexicon.forms import Form
from wordlathe.lexicon.keys import Sieve
from wordlathe.lexicon.meanings.glossary import (
    BANK,
    FULL,
    LIST,
    MOST_EDGES,
    PARTS_OF_SPEECH,
    SENSE_POWER,
    WORDNET,
    Glossary,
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


def meaning_arrays(sources: Sources, rows: dict[str, int], segment: Segment) -> dict[str, Array]:
    senses, store = Senses(sources, rows), segment.arrays
    sources.forget("webster", "clues", "knowledge", "places")
    arrays = _headword_arrays(senses, rows, store) | _sense_arrays(senses)
    arrays |= {f"meaning_token_{name}": values for name, values in sources.vectors.items()}
    glossary = Glossary(arrays)
    names = _names(sources, rows, glossary)
    arrays |= name_arrays("meaning_names", names)

    # Only uncapitalised phrases mean what their words do: Tom Cruise is no voyage.
    phrases = np.flatnonzero((store["words"] > 1) & (store["text"][store["text_start"]] >= ord("a")))
    columns = segment.texts(phrases), ["", *segment.texts(glossary["row"][1:])], senses.glosses, senses.titles
    texts = Texts(dict(zip(("phrases", "headwords", "glosses", "titles"), columns, strict=True)), names, arrays)
    owners, items = texts.headwords("phrases")
    arrays |= ragged_arrays("meaning_words", len(rows), phrases[owners], items=items)
    arrays |= _term_arrays(senses, *texts.headwords("glosses"), glossary)
    arrays |= texts.tokens("meaning_tokens", "headwords") | texts.tokens("meaning_sense_tokens", "glosses", "titles")
    del senses, names, columns, texts
    return arrays | pair_arrays(sources, rows, segment)


def embedded_arrays(store: dict[str, Array]) -> dict[str, Array]:
    """The store with its edges and vectors, which follow from the other arrays, in place of `telling_pairs`."""
    glossary = Glossary(arrays := dict(store))
    arrays |= _edge_arrays(glossary)
    arrays |= vector_arrays(glossary, store["words"][glossary["row"]])
    firsts, seconds = arrays.pop("telling_pairs")
    return arrays | company_arrays(firsts, seconds, glossary)


def _best_per_pair(owners: Array, items: Array, weights: Array) -> Array:
    """The places of the best item of each (owner, item), in that order. Weights lie between -8 and 8."""
    pairs = owners.astype(np.int64) << 24 | items
    order = np.argsort(pairs << 16 | ((8 - weights) * 4095).astype(np.int64))
    return np.asarray(order[np.diff(pairs[order], prepend=-1) != 0])


def _headword_arrays(senses: Senses, rows: dict[str, int], store: Mapping[str, Array]) -> dict[str, Array]:
    items, holders, weights = senses.holders.columns()
    lemma = store["lemma"].copy()
    lemma[store["link_base_from"][::-1]] = store["link_base_to"][::-1]
    is_headword = np.zeros(len(rows), bool)
    entries = store["basic_entry_ids"]
    is_headword[entries] = (store["fame"][entries] > _FAMILIAR) & (lemma[entries] == entries)
    is_headword[holders] = True
    own = (np.cumsum(is_headword) * is_headword).astype(np.int32)
    count = int(own.max()) + 1

    # WordNet's weights are log counts, which become shares of the headword's commonest sense.
    counted = np.array(senses.sources)[items] == WORDNET
    most = np.full(count, -np.inf)
    np.maximum.at(most, own[holders[counted]], weights[counted])
    weights[counted] -= most[own[holders[counted]]]
    undefined = np.setdiff1d(np.arange(count), own[holders])
    owners = np.append(own[holders], undefined)
    items = np.append(items, 0 * undefined).astype(np.int32)
    weights = np.maximum(np.append(weights, 0 * undefined), _RAREST_SENSE).astype(np.float32)
    kept = _best_per_pair(owners, items, weights)
    banked = np.array(senses.sources)[items[kept]] == BANK
    return {
        "meaning_own": own,
        "meaning_base": np.where(own[lemma] == own, 0, own[lemma]),
        "meaning_verbal": store["form"] & np.uint8(Form.PAST | Form.GERUND) > 0,
        "meaning_banked": reduced(np.maximum, banked, np.bincount(owners[kept])),
        "meaning_row": np.append(0, np.flatnonzero(is_headword)).astype(np.int32),
        **ragged_arrays("meaning_senses", count, owners[kept], items=items[kept], weights=weights[kept]),
    }


def _names(sources: Sources, rows: dict[str, int], glossary: Glossary) -> dict[str, int]:
    """The headword that a word in running text most likely is: "dreams" is dream, but "building" is itself."""
    own, base, tagged = glossary["own"], glossary["base"], sources.wordnet.lemmas.rows(rows)
    uses = np.bincount(own[tagged], (sources.wordnet.lemmas.uses + 0.1) * (tagged >= 0), len(glossary))
    chosen = np.where((own > 0) & ((base == 0) | (4 * uses[own] > uses[base])), own, base).tolist()
    names: dict[str, int] = {}
    for text, row in rows.items():
        if headword := chosen[row]:
            name = plain(text)
            if name not in names or (text == name and (uses[headword] or not uses[names[name]])):
                names[name] = headword
    return names


def _sense_arrays(senses: Senses) -> dict[str, Array]:
    texts = [definition.encode() for definition in senses.definitions]
    parts = list(PARTS_OF_SPEECH)
    return {
        "meaning_sense_source": np.array(senses.sources, np.uint8),
        "meaning_sense_pos": np.array([parts.index(pos) for pos in senses.parts], np.uint8),
        "meaning_sense_text_first": np.cumsum([0, *map(len, texts)]).astype(np.int32),
        "meaning_sense_text_items": np.frombuffer(b"".join(texts), np.uint8),
    }


def _term_arrays(senses: Senses, owners: Array, items: Array, glossary: Glossary) -> dict[str, Array]:
    weights = _IN_GLOSS * np.bincount(owners)[owners] ** -_GLOSS_DECAY
    mentions = np.bincount(items, minlength=len(glossary))
    related_owners, related, related_weights = senses.related.columns()
    related = glossary.headwords(related)
    mentions += np.bincount(related[related_weights < SYNONYM], minlength=len(glossary)) // 2
    owners, items = np.append(owners, related_owners), np.append(items, related).astype(np.int32)
    weights = np.append(weights, related_weights).astype(np.float32)
    kept = _best_per_pair(owners, items, weights)
    kept = kept[items[kept] > 0]
    # Inverse document frequency, scaled so that a word in 20 definitions or fewer has 1.
    rarity = np.log(len(senses) / np.maximum(mentions, 20)) / np.log(len(senses) / 20)
    return {
        **ragged_arrays("meaning_terms", len(senses), owners[kept], items=items[kept], weights=_bytes(weights[kept])),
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
