"""The meanings in the store. A *headword* is an entry with meanings of its own; other entries borrow a headword's.

A *sense* is a WordNet synset, a definition of Webster's, a list, or a clue of the bank. Sense 0 is empty, for headwords
that have none. All names below begin with `meaning_`. A weight of `FULL` in a byte stands for 1.

| Name | One for each | Holds |
|---|---|---|
| `own`, `base` | row | its headword, and that of the word it is a form of; 0 for none |
| `verbal` | row | whether it takes only the verb senses of its base |
| `words` | row (ragged) | the headwords of a phrase's words, function words aside |
| `row`, `rarity` | headword | its row; 0 to 1, by how few definitions use it |
| `banked` | headword | whether the bank has clues for it |
| `mentioned` | | the headwords that several definitions use |
| `token_*` | token | `vocabulary`, `vectors` and `scales`, as `building/sources/vectors.py` reads them |
| `tokens`, `length` | headword | its tokens (ragged), and the length of their summed vector |
| `concept` | headword | a unit vector of the word and its senses together, times 127 |
| `trust` | headword | 0 to 1: how well the model knows the word itself |
| `sense_tone` | sense | its cosine with `tone_axis`, which runs from bad to good |
| `senses` | headword (ragged) | `items`, and `weights`: how usual each sense is, in log space |
| `edges` | headword (ragged) | the `items` that it leads to, ascending, and their `weights` in bytes |
| `edge_slots` | | a `Sieve` of the edges |
| `sense_source`, `sense_pos` | sense | places in `SOURCES` and `PARTS_OF_SPEECH` |
| `sense_tokens`, `sense_length` | sense | tokens and length as above |
| `pages` | `_PAGE` senses (ragged) | their definitions, a line each, in UTF-8 and packed with zlib |
| `terms` | sense (ragged) | the headwords that it mentions or is related to, with `weights` in bytes |
| `names` | | the headword of each lower-case word or phrase, by lemma |
"""

import zlib
from collections.abc import Mapping

import numpy as np

from wordlathe.lexicon.categories.wording import word_set
from wordlathe.lexicon.keys import WORD_WEIGHTS, Sieve
from wordlathe.lexicon.ragged import Ragged
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.strings import Array

SOURCES = ("", "WordNet", "Webster 1913", "list", "clue")
WORDNET, WEBSTER, LIST, BANK = 1, 2, 3, 4
FULL = np.float32(255)
MOST_EDGES = 32
_PAGE = 256
# An edge is weaker by this power of how usual its sense is.
SENSE_POWER = 0.15
PARTS_OF_SPEECH = {"": "", "n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
# Model-written: words that tell nothing about what a definition or a clue means.
STOP_WORDS = word_set(
    "a an the of to in on at by for from with as or and but nor that which who whom whose what when where how is "
    "are was were be been being am has have had having do does did it its it's this these those there their they "
    "them he his him she her you your you'd we our i my me one one's ones oneself some any such so than then also "
    "esp especially usually often sometimes etc e g see something anything thing things kind sort may might can "
    "could would will shall should into upon if hence called very typically generally commonly certain s "
)


class Glossary:
    def __init__(self, store: Mapping[str, Array]) -> None:
        self.store = store

    def __getitem__(self, name: str) -> Array:
        return self.store[f"meaning_{name}"]

    def __len__(self) -> int:
        return len(self["row"])

    def table(self, name: str) -> Ragged:
        return Ragged(self.store, f"meaning_{name}")

    def headwords(self, rows: Array) -> Array:
        """The one headword that best stands for each built-in row, or 0."""
        return np.where(self["own"][rows] > 0, self["own"][rows], self["base"][rows])

    def text(self, headword: int) -> str:
        return Segment(self.store).texts(self["row"][[headword]])[0]

    def definition(self, sense: int) -> str:
        return self.definitions(sense, sense + 1)[0].decode()

    def definitions(self, start: int, stop: int) -> list[bytes]:
        """Those of a range of senses, in UTF-8."""
        pages, numbers = self.table("pages"), range(start // _PAGE, (stop - 1) // _PAGE + 1)
        lines = b"\n".join(zlib.decompress(pages["items"][pages.span(number)].data) for number in numbers).split(b"\n")
        return lines[start % _PAGE :][: stop - start]

    def label(self, sense: int) -> str:
        """The source and part of speech."""
        pos = list(PARTS_OF_SPEECH.values())[self["sense_pos"][sense]]
        source = self["sense_source"][sense]
        return f"{SOURCES[source]}, {pos}" if pos and source != LIST else SOURCES[source]

    def find_pairs(self, firsts: Array, seconds: Array) -> tuple[Array, Array]:
        """(which pair, place among the word pairs that were seen) for those of these spellings that were."""
        keys, known = edge_keys(firsts, seconds), self["pair_keys"]
        asked = Sieve(self["pair_slots"]).may_hold(keys)
        asked = asked[np.argsort(keys[asked])]  # Binary searches in key order stay in the cache.
        at = np.searchsorted(known, keys[asked])
        seen = known.take(at, mode="clip") == keys[asked]
        return asked[seen], at[seen]

    def find_edges(self, starts: Array, targets: Array) -> tuple[Array, Array]:
        """(which pair, place in `edges`) for the pairs that an edge joins."""
        edges, asked = self.table("edges"), Sieve(self["edge_slots"]).may_hold(edge_keys(starts, targets))
        at, stop, wanted = edges.first[starts[asked]], edges.first[starts[asked] + 1], targets[asked]
        # A binary search in each start's own edges, for the last that is not beyond the target.
        for power in reversed(range((MOST_EDGES - 1).bit_length())):
            further = at + (1 << power)
            at = np.where((further < stop) & (edges["items"].take(further, mode="clip") <= wanted), further, at)
        joined = (at < stop) & (edges["items"].take(at, mode="clip") == wanted)
        return asked[joined], at[joined]

    def strengths(self, edges: Array) -> Array:
        return np.asarray(self["edges_weights"][edges] / FULL)

    def links(self, headword: int) -> Array:
        """For every headword, the strength of its edge to or from this one."""
        edges, links = self.table("edges"), np.zeros(len(self), np.float32)
        inward = np.flatnonzero(edges["items"] == np.int32(headword))
        links[np.searchsorted(edges.first, inward.astype(np.int32), side="right") - 1] = self.strengths(inward)
        outward = edges.places(np.array([headword]))[1]
        links[edges["items"][outward]] = np.maximum(links[edges["items"][outward]], self.strengths(outward))
        return links

    def linking_sense(self, start: int, target: int) -> int:
        """The sense of one headword that best ties it to another, or 0."""
        senses, terms = self.table("senses"), self.table("terms")
        own, usual = senses["items"][senses.span(start)], senses["weights"][senses.span(start)]
        origin, at = terms.places(own)
        strengths = terms["weights"][at] * np.exp(SENSE_POWER * usual)[origin] * (terms["items"][at] == target)
        return int(own[origin[strengths.argmax()]]) if strengths.any() else 0


def definition_arrays(definitions: list[bytes]) -> dict[str, Array]:
    pages = [zlib.compress(b"\n".join(definitions[at : at + _PAGE]), 3) for at in range(0, len(definitions), _PAGE)]
    return {
        "meaning_pages_first": np.cumsum([0, *map(len, pages)], dtype=np.int32),
        "meaning_pages_items": np.frombuffer(b"".join(pages), np.uint8),
    }


def edge_keys(starts: Array, targets: Array) -> Array:
    """Multiplying by an odd number spreads the keys and never makes two equal."""
    return np.asarray((starts.astype(np.int64) << 32 | targets).view(np.uint64) * WORD_WEIGHTS[0])


def reduced(operation: np.ufunc, values: Array, sizes: Array) -> Array:
    """The sum or the maximum of each run of values. An empty run gives 0."""
    result = np.zeros(len(sizes), values.dtype)
    filled = sizes > 0
    if len(values):
        result[filled] = operation.reduceat(values, (np.cumsum(sizes) - sizes)[filled])
    return result
