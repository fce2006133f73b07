"""The meanings' part of the store. `glossary` describes the arrays."""

from collections.abc import Mapping

import numpy as np

from wordlathe.building.meanings.pairs import pair_arrays
from wordlathe.building.meanings.senses import SYNONYM, Senses
from wordlathe.building.sources import Sources
from wordlathe.building.sources.vectors import TokenVectors, tokenize
from wordlathe.folding import plain
from wordlathe.lexicon.keys import KeyIndex
from wordlathe.lexicon.meanings.glossary import LIST, PARTS_OF_SPEECH, STOP_WORDS, WORDNET, Glossary, edge_keys
from wordlathe.lexicon.meanings.vectors import WORD, lengths, quantised, summed, unit, word_vectors
from wordlathe.lexicon.ragged import Ragged, flattened, list_arrays, name_arrays, ragged_arrays
from wordlathe.lexicon.segment import Segment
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
# Model-written: the two ends of the axis of tone.
_GOOD = "good pleasant nice wonderful delightful happy lovely excellent beautiful joy admired desirable enjoyable"
_BAD = "bad unpleasant nasty terrible awful unhappy horrible painful ugly misery despised harmful disgusting"
_PIECES_POWER = -0.7


def meaning_arrays(sources: Sources, rows: dict[str, int], segment: Segment) -> dict[str, Array]:
    senses = Senses(sources, rows)
    arrays = _headword_arrays(senses, rows, segment.arrays)
    glossary = Glossary(arrays)
    names = _names(sources, rows, glossary)
    arrays |= name_arrays("meaning_names", names) | _sense_arrays(senses)
    arrays |= _phrase_words(rows, names, segment.arrays["words"])
    arrays |= _term_arrays(senses, names, glossary)
    arrays |= _token_arrays({"tokens": ["", *segment.texts(glossary["row"][1:])], "sense_tokens": senses.gists})
    del senses, names  # The steps below are the peak of the whole build's memory.
    arrays |= _edge_arrays(glossary) | _model_arrays(sources.vectors)
    arrays |= _vector_arrays(glossary, segment.arrays["words"][glossary["row"]])
    return arrays | pair_arrays(sources, rows, segment, glossary)


def _best_per_pair(owners: Array, items: Array, weights: Array) -> Array:
    """The places of the best item of each (owner, item): by owner, then best first."""
    # Sorting by 16 bits is a radix sort, several times quicker than sorting floats.
    best_first = np.argsort((weights * -4096).astype(np.int16), kind="stable")
    pairs = (owners.astype(np.int64) << 32 | items)[best_first]
    kept = best_first[np.sort(np.unique(pairs, return_index=True)[1])]
    return np.asarray(kept[np.argsort(owners[kept], kind="stable")])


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
    return {
        "meaning_own": own,
        "meaning_base": np.where(own[lemma] == own, 0, own[lemma]),
        "meaning_verbal": _verbal(store),
        "meaning_row": np.append(0, np.flatnonzero(is_headword)).astype(np.int32),
        **ragged_arrays("meaning_senses", count, owners[kept], items=items[kept], weights=weights[kept]),
    }


def _verbal(store: Mapping[str, Array]) -> Array:
    """Whether each row is a past tense or a participle, which has only the verb senses of its base."""
    verbal, forms = np.zeros(len(store["length"]), bool), store["link_base_from"]
    verbal[forms] = store["letters"][store["start"][forms] + store["length"][forms] - 1] == ord("g")
    verbal[store["link_past_to"]] = True
    return verbal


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


def _sense_arrays(senses: Senses) -> dict[str, Array]:
    texts = [definition.encode() for definition in senses.definitions]
    parts = list(PARTS_OF_SPEECH)
    return {
        "meaning_sense_source": np.array(senses.sources, np.uint8),
        "meaning_sense_pos": np.array([parts.index(pos) for pos in senses.parts], np.uint8),
        "meaning_sense_text_first": np.cumsum([0, *map(len, texts)]).astype(np.int32),
        "meaning_sense_text_items": np.frombuffer(b"".join(texts), np.uint8),
    }


def _term_arrays(senses: Senses, names: dict[str, int], glossary: Glossary) -> dict[str, Array]:
    owners, items = flattened(_content(gloss, names) for gloss in senses.glosses)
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


def _model_arrays(model: TokenVectors) -> dict[str, Array]:
    pairs = model.merges[:, 0] << 16 | model.merges[:, 1]
    order = np.argsort(pairs)
    return {
        "meaning_token_vectors": model.vectors.astype(np.float32),
        "meaning_merge_pairs": pairs[order],
        "meaning_merge_ranks": order.astype(np.int32),
        "meaning_merge_joined": model.merges[order, 2],
        **name_arrays("meaning_characters", {text: token for text, token in model.tokens.items() if len(text) == 1}),
    }


def _vector_arrays(glossary: Glossary, words: Array) -> dict[str, Array]:
    sense_lengths, of_senses = _embedded(glossary["token_vectors"], glossary.table("sense_tokens"))
    word_lengths, concepts = _embedded(glossary["token_vectors"], glossary.table("tokens"))
    # A word that is cut into many tokens is known to the model only by its pieces.
    trust = (np.maximum(np.diff(glossary["tokens_first"]) / words, 1) ** _PIECES_POWER).astype(np.float32)
    senses = glossary.table("senses")
    shares = np.exp(senses["weights"] / 2) / (1 + (glossary["sense_source"][senses["items"]] == LIST))
    for block, sums in summed(of_senses, senses, shares.astype(np.float32)):
        concepts[block] = quantised(unit(sums) + unit(concepts[block].astype(np.float32)) * trust[block, None])
    # A word also means what the words of its definitions mean, which matters most where those are rare too.
    alone, edges = concepts.copy(), glossary.table("edges")
    for block, sums in summed(alone, edges, edges["weights"] ** 2):
        concepts[block] = quantised(unit(sums) + alone[block] / np.float32(127))
    good, bad = (unit(word_vectors(glossary.store, words.split())).mean(axis=0) for words in (_GOOD, _BAD))
    axis = unit(good - bad).astype(np.float32)
    short_axis = unit(axis[:_CONCEPT_DIMENSIONS]) / 127
    return {
        "meaning_tone_axis": axis,
        "meaning_tone": np.einsum("ij,j->i", concepts, short_axis, dtype=np.float32),
        "meaning_sense_tone": np.einsum("ij,j->i", of_senses, short_axis, dtype=np.float32),
        "meaning_sense_length": sense_lengths,
        "meaning_length": word_lengths,
        "meaning_trust": trust,
        "meaning_concept": concepts,
    }


def _embedded(vectors: Array, tokens: Ragged) -> tuple[Array, Array]:
    """(the length of each text's vector, its first dimensions, quantised)."""
    sizes, shortened = np.zeros(len(tokens), np.float32), np.zeros((len(tokens), _CONCEPT_DIMENSIONS), np.int8)
    for block, sums in summed(vectors, tokens):
        sizes[block], shortened[block] = np.maximum(lengths(sums), 1e-6), quantised(sums[:, :_CONCEPT_DIMENSIONS])
    return sizes, shortened


def _token_arrays(columns: dict[str, list[str]]) -> dict[str, Array]:
    """The tokens of each text. No token spans two words, so each distinct word is tokenized once."""
    numbers: dict[str, int] = {}
    split = {
        name: flattened([numbers.setdefault(word, len(numbers)) for word in WORD.findall(text)] for text in texts)
        for name, texts in columns.items()
    }
    tokens = Ragged(list_arrays("word", tokenize(list(numbers))), "word")
    arrays: dict[str, Array] = {}
    for name, (owners, words) in split.items():
        origin, at = tokens.places(words)
        items = tokens["items"][at].astype(np.uint16)
        arrays |= ragged_arrays(f"meaning_{name}", len(columns[name]), owners[origin], items=items)
    return arrays
