"""The meanings' part of the store. `glossary` describes the arrays."""

from collections.abc import Mapping

import numpy as np

from wordlathe.folding import plain
from wordlathe.lexicon.keys import KeyIndex
from wordlathe.lexicon.meanings.build_pairs import pair_arrays
from wordlathe.lexicon.meanings.glossary import LIST, PARTS_OF_SPEECH, STOP_WORDS, WORDNET, Glossary, edge_keys
from wordlathe.lexicon.meanings.senses import SYNONYM, Sense, all_senses
from wordlathe.lexicon.meanings.vectors import WORD, lengths, summed, unit
from wordlathe.lexicon.ragged import Ragged, flattened, list_arrays, name_arrays, ragged_arrays
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.sources import Sources
from wordlathe.lexicon.sources.vectors import TokenVectors, tokenize
from wordlathe.lexicon.strings import Array

# A word with no definition has only its tokens to go by, which mean little unless it is this familiar.
_FAMILIAR = -4.0
# WordLlama is trained so that its first dimensions stand alone; half of them halves the largest array.
_CONCEPT_DIMENSIONS = 128
_MOST_EDGES = 32
# Chosen by reading the neighbours they give: a word in a short definition, and how fast that falls with length.
_IN_GLOSS, _GLOSS_DECAY = 0.9, 0.15
_SENSE_POWER, _RAREST_SENSE = 0.15, -5.0
_BASE_EDGE = 0.95


def meaning_arrays(sources: Sources, rows: dict[str, int], segment: Segment) -> dict[str, Array]:
    senses = all_senses(sources, rows)
    arrays = _headword_arrays(senses, rows, segment.arrays)
    glossary = Glossary(arrays)
    names = _names(sources, rows, glossary)
    arrays |= name_arrays("meaning_names", names) | _sense_arrays(senses)
    arrays |= _phrase_words(rows, names, segment.arrays["words"])
    arrays |= _term_arrays(senses, rows, names, glossary)
    arrays |= _edge_arrays(glossary)
    arrays |= _vector_arrays(sources.vectors, segment.texts(glossary["row"][1:]), senses, glossary)
    return arrays | pair_arrays(sources, rows, segment, glossary)


def _best_per_pair(owners: Array, items: Array, weights: Array) -> Array:
    """The places of the best item of each (owner, item): by owner, then best first."""
    best_first = np.argsort(
        -weights.astype(np.float16).view(np.int16) if weights.min() >= 0 else -weights, kind="stable"
    )
    pairs = (owners.astype(np.int64) << 32 | items)[best_first]
    kept = best_first[np.sort(np.unique(pairs, return_index=True)[1])]
    return np.asarray(kept[np.argsort(owners[kept], kind="stable")])


def _headword_arrays(senses: list[Sense], rows: dict[str, int], store: Mapping[str, Array]) -> dict[str, Array]:
    held = [(rows[text], n, weight) for n, sense in enumerate(senses) for text, weight in sense.holders if text in rows]
    holders, items, weights = np.array(held).T
    holders = holders.astype(np.intp)
    lemma = store["lemma"].copy()
    lemma[store["link_base_from"][::-1]] = store["link_base_to"][::-1]
    is_headword = np.zeros(len(rows), bool)
    entries = store["basic_entry_ids"]
    is_headword[entries] = (store["fame"][entries] > _FAMILIAR) & (lemma[entries] == entries)
    is_headword[holders] = True
    own = (np.cumsum(is_headword) * is_headword).astype(np.int32)
    count = int(own.max()) + 1

    # WordNet's weights are log counts, which become shares of the headword's commonest sense.
    counted = np.array([sense.source == WORDNET for sense in senses])[items.astype(np.intp)]
    most = np.full(count, -np.inf)
    np.maximum.at(most, own[holders[counted]], weights[counted])
    weights[counted] -= most[own[holders[counted]]]
    undefined = np.setdiff1d(np.arange(count), own[holders])
    owners = np.append(own[holders], undefined)
    items = np.append(items, 0 * undefined).astype(np.int32)
    weights = np.maximum(np.append(weights, 0 * undefined), _RAREST_SENSE).astype(np.float32)
    kept = _best_per_pair(owners, items, weights)
    return {
        "meaning_own": own,
        "meaning_base": np.where(own[lemma] == own, 0, own[lemma]),
        "meaning_row": np.append(0, np.flatnonzero(is_headword)).astype(np.int32),
        **ragged_arrays("meaning_senses", count, owners[kept], items=items[kept], weights=weights[kept]),
    }


def _names(sources: Sources, rows: dict[str, int], glossary: Glossary) -> dict[str, int]:
    """The headword that a word in running text most likely is: "dreams" is dream, but "building" is itself."""
    uses = np.zeros(len(glossary))
    own, base = glossary["own"], glossary["base"]
    tagged = [
        (rows[text], count + 0.1)
        for synset in sources.wordnet.synsets
        for text, count in zip(synset.lemmas, synset.counts, strict=True)
        if text in rows
    ]
    np.add.at(uses, own[[row for row, _ in tagged]], [count for _, count in tagged])
    chosen = np.where((own > 0) & ((base == 0) | (4 * uses[own] > uses[base])), own, base).tolist()
    names: dict[str, int] = {}
    for text, row in rows.items():
        if headword := chosen[row]:
            name = plain(text)
            if name not in names or (text == name and (uses[headword] or not uses[names[name]])):
                names[name] = headword
    return names


def _content(text: str, names: dict[str, int]) -> list[int]:
    """The headwords of a text's words, function words aside."""
    words = WORD.findall(text.lower())
    return [found for w in words if w not in STOP_WORDS and (found := names.get(w) or names.get(w.removesuffix("'s")))]


def _phrase_words(rows: dict[str, int], names: dict[str, int], words: Array) -> dict[str, Array]:
    """Only uncapitalised phrases mean what their words do: Tom Cruise is no voyage."""
    lists: list[list[int]] = [[]] * len(rows)
    is_phrase = (words > 1).tolist()
    for text, row in rows.items():
        if is_phrase[row] and text[0].islower():
            lists[row] = _content(text, names)
    return list_arrays("meaning_words", lists)


def _sense_arrays(senses: list[Sense]) -> dict[str, Array]:
    texts = [sense.definition.encode() for sense in senses]
    parts = list(PARTS_OF_SPEECH)
    return {
        "meaning_sense_source": np.array([sense.source for sense in senses], np.uint8),
        "meaning_sense_pos": np.array([parts.index(sense.pos) for sense in senses], np.uint8),
        "meaning_sense_text_first": np.cumsum([0, *map(len, texts)]).astype(np.int32),
        "meaning_sense_text_items": np.frombuffer(b"".join(texts), np.uint8),
    }


def _term_arrays(
    senses: list[Sense], rows: dict[str, int], names: dict[str, int], glossary: Glossary
) -> dict[str, Array]:
    owners, items = flattened([_content(sense.gloss, names) for sense in senses])
    weights = _IN_GLOSS * np.bincount(owners)[owners] ** -_GLOSS_DECAY
    mentions = np.bincount(items, minlength=len(glossary))
    related_owners, related = flattened([[rows.get(text, -1) for text, _ in sense.related] for sense in senses])
    related = np.where(related >= 0, glossary.headwords(related), 0)
    related_weights = np.array([weight for sense in senses for _, weight in sense.related])
    mentions += np.bincount(related[related_weights < SYNONYM], minlength=len(glossary)) // 2
    owners, items = np.append(owners, related_owners), np.append(items, related).astype(np.int32)
    weights = np.append(weights, related_weights).astype(np.float32)
    kept = _best_per_pair(owners, items, weights)
    kept = kept[items[kept] > 0]
    # Inverse document frequency, scaled so that a word in 20 definitions or fewer has 1.
    rarity = np.log(len(senses) / np.maximum(mentions, 20)) / np.log(len(senses) / 20)
    arrays = ragged_arrays("meaning_terms", len(senses), owners[kept], items=items[kept], weights=weights[kept])
    return arrays | {"meaning_rarity": rarity.astype(np.float32)}


def _edge_arrays(glossary: Glossary) -> dict[str, Array]:
    """Each headword's strongest terms, over all its senses."""
    senses, terms = glossary.table("senses"), glossary.table("terms")
    origin, at = terms.places(senses["items"])
    starts = np.repeat(np.arange(len(glossary), dtype=np.int32), np.diff(senses.first))[origin]
    targets, via, weights = terms["items"][at], senses["items"][origin], terms["weights"][at]
    weights = weights * np.where(weights == SYNONYM, 1, np.sqrt(glossary["rarity"][targets]))
    weights *= np.exp(_SENSE_POWER * senses["weights"])[origin]
    # That two things are both in some list says less than a definition does.
    weights[glossary["sense_source"][via] == LIST] *= 0.8
    bases = glossary["base"][glossary["row"]] * (np.arange(len(glossary)) > 0)
    forms = np.flatnonzero(bases).astype(np.int32)
    starts, targets, via = np.append(starts, forms), np.append(targets, bases[forms]), np.append(via, 0 * forms)
    weights = np.append(weights, np.full(len(forms), _BASE_EDGE, np.float32))
    kept = _best_per_pair(starts, targets, weights)
    kept = kept[starts[kept] != targets[kept]]
    kept = kept[np.arange(len(kept)) - np.searchsorted(starts[kept], starts[kept]) < _MOST_EDGES]
    index = KeyIndex.of(edge_keys(starts[kept], targets[kept]))
    return {
        **ragged_arrays(
            "meaning_edges", len(glossary), starts[kept], items=targets[kept], weights=weights[kept], via=via[kept]
        ),
        "meaning_edge_keys": index.keys,
        "meaning_edge_rows": index.rows,
        "meaning_edge_slots": index.slots,
    }


def _vector_arrays(model: TokenVectors, texts: list[str], senses: list[Sense], glossary: Glossary) -> dict[str, Array]:
    vectors = model.vectors.astype(np.float32)
    pairs = model.merges[:, 0] << 16 | model.merges[:, 1]
    order = np.argsort(pairs)
    arrays = {
        "meaning_token_vectors": vectors,
        "meaning_merge_pairs": pairs[order],
        "meaning_merge_ranks": order.astype(np.int32),
        "meaning_merge_joined": model.merges[order, 2],
        **name_arrays("meaning_characters", {text: token for text, token in model.tokens.items() if len(text) == 1}),
        **_token_arrays({"meaning_tokens": ["", *texts], "meaning_sense_tokens": [sense.gist for sense in senses]}),
    }
    arrays["meaning_sense_length"], of_senses = _embedded(vectors, Ragged(arrays, "meaning_sense_tokens"))
    table = glossary.table("senses")
    shares = np.exp(table["weights"] / 2) * np.where(glossary["sense_source"][table["items"]] == LIST, 0.5, 1)
    concepts = unit(summed(of_senses, table, shares.astype(np.float32)))
    del of_senses
    arrays["meaning_length"], bare = _embedded(vectors, Ragged(arrays, "meaning_tokens"))
    # A word that is cut into many tokens is known to the model only by its pieces.
    pieces = np.diff(arrays["meaning_tokens_first"]) / np.array([1, *(1 + text.count(" ") for text in texts)])
    arrays["meaning_trust"] = (np.maximum(pieces, 1) ** -0.7).astype(np.float32)
    concepts += bare * arrays["meaning_trust"][:, None]
    return arrays | {"meaning_concept": np.rint(127 * unit(concepts)).astype(np.int8)}


def _embedded(vectors: Array, tokens: Ragged) -> tuple[Array, Array]:
    """(the length of each text's vector, its first dimensions at length 1)."""
    first, rest = (np.ascontiguousarray(part) for part in np.hsplit(vectors, [_CONCEPT_DIMENSIONS]))
    rest = lengths(summed(rest, tokens))
    first = summed(first, tokens)
    size = np.maximum(lengths(first), 1e-6)
    first /= size[:, None]
    return np.hypot(size, rest), first


def _token_arrays(columns: dict[str, list[str]]) -> dict[str, Array]:
    """The tokens of each text. No token spans two words, so each distinct word is tokenized once."""
    numbers: dict[str, int] = {}
    split = {
        name: flattened([[numbers.setdefault(word, len(numbers)) for word in WORD.findall(text)] for text in texts])
        for name, texts in columns.items()
    }
    tokens = Ragged(list_arrays("word", tokenize(list(numbers))), "word")
    arrays = {}
    for name, (owners, words) in split.items():
        origin, at = tokens.places(words)
        arrays |= ragged_arrays(name, len(columns[name]), owners[origin], items=tokens["items"][at].astype(np.uint16))
    return arrays
