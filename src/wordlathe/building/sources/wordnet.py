"""Princeton WordNet 3.0. The file has a column for each field of a `Synset`."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from sys import intern
from typing import NamedTuple

import numpy as np

from wordlathe.building.sources.packages import read_extract
from wordlathe.lexicon.strings import Array

HYPERNYM = ("@", "@i")
HYPONYM = ("~", "~i")


class Pointer(NamedTuple):
    """A relation, by WordNet's symbol. The word numbers count from 1, and are 0 if it links whole synsets."""

    symbol: str
    target: int
    source_word: int
    target_word: int


@dataclass(slots=True)
class Synset:
    """`pos` is n, v, a or r. `lemmas` are display forms; `counts` says how often a corpus uses each."""

    pos: str
    lexname: str
    lemmas: list[str]
    definition: str
    examples: list[str]
    pointers: list[Pointer]
    counts: list[int]

    def targets(self, *symbols: str) -> list[int]:
        """The synsets that these relations lead to."""
        return [pointer.target for pointer in self.pointers if pointer.symbol in symbols]


class Pointers(NamedTuple):
    """Every pointer, in the order of the synsets, as columns."""

    source: Array
    symbol: Array
    target: Array
    source_word: Array
    target_word: Array

    def of(self, *symbols: str) -> "Pointers":
        chosen = np.isin(self.symbol, symbols)
        return Pointers(*(column[chosen] for column in self))


class Lemmas(NamedTuple):
    """Every synset's lemmas in turn, as columns. `rank` is the sense's place among the word's, from 0."""

    text: list[str]
    synset: Array
    uses: Array
    rank: Array

    def rows(self, rows: dict[str, int]) -> Array:
        """The row of each, or -1."""
        return np.array([rows.get(text, -1) for text in self.text], np.int32)


@dataclass
class WordNet:
    """A synset is known by its place in `synsets`.

    `senses[lower-case lemma, pos]` lists synsets, commonest first. `exceptions[pos][irregular form]` lists base forms.
    """

    synsets: list[Synset]
    senses: dict[tuple[str, str], list[int]]
    exceptions: dict[str, dict[str, list[str]]]

    @cached_property
    def pointers(self) -> Pointers:
        sources = np.repeat(np.arange(len(self.synsets), dtype=np.int32), [len(each.pointers) for each in self.synsets])
        fields = list(chain.from_iterable(chain.from_iterable(synset.pointers for synset in self.synsets)))
        return Pointers(sources, np.array(fields[::4]), *(np.array(fields[at::4], np.int32) for at in (1, 2, 3)))

    @cached_property
    def lemmas(self) -> Lemmas:
        texts = [text for synset in self.synsets for text in synset.lemmas]
        numbers = np.repeat(np.arange(len(self.synsets), dtype=np.int32), [len(each.lemmas) for each in self.synsets])
        ranks = [
            self.senses[text.lower(), synset.pos].index(number)
            for number, synset in enumerate(self.synsets)
            for text in synset.lemmas
        ]
        return Lemmas(texts, numbers, np.array([n for synset in self.synsets for n in synset.counts]), np.array(ranks))

    def descendants(self, root: int) -> dict[int, int]:
        """The depth of every kind and instance of a synset. Its own depth is 0."""
        depths, queue = {root: 0}, [root]
        for number in queue:
            for child in self.synsets[number].targets(*HYPONYM):
                if child not in depths:
                    depths[child] = depths[number] + 1
                    queue.append(child)
        return depths


def read_wordnet() -> WordNet:
    found = read_extract("wordnet")
    for pointers in found["pointers"]:
        pointers[:] = map(Pointer._make, pointers)
    found["lexname"] = map(intern, found["lexname"])
    synsets = list(map(Synset, *(found[column] for column in Synset.__match_args__)))
    return WordNet(synsets, {(sense[0], sense[1]): sense[2:] for sense in found["senses"]}, found["exceptions"])
