"""Princeton WordNet 3.0. The file has columns with a value for each synset, then `senses` and `exceptions`."""

from dataclasses import dataclass
from itertools import chain
from sys import intern
from typing import Any, NamedTuple

import numpy as np

from wordlathe.building.sources.packages import read_extract
from wordlathe.lexicon.strings import Array

HYPERNYM = ("@", "@i")
HYPONYM = ("~", "~i")


@dataclass(slots=True)
class Synset:
    """`pos` is n, v, a or r. `lemmas` are display forms. An instance is one named thing, and no kind."""

    pos: str
    lexname: str
    lemmas: tuple[str, ...]
    definition: str
    is_instance: bool


class Pointers(NamedTuple):
    """Every relation, by WordNet's symbol, in the order of the synsets, as columns.

    The word numbers count from 1, and are 0 if it links whole synsets.
    """

    source: Array
    symbol: Array
    target: Array
    source_word: Array
    target_word: Array

    def of(self, *symbols: str) -> "Pointers":
        chosen = np.isin(self.symbol, symbols)
        return Pointers(*(column[chosen] for column in self))


class Lemmas(NamedTuple):
    """Every synset's lemmas in turn, as columns: how often a corpus uses each, and its place in `senses`."""

    text: list[str]
    synset: Array
    pos: Array
    uses: Array
    rank: Array


@dataclass
class WordNet:
    """A synset is known by its place in `synsets`.

    `senses[lower-case lemma, pos]` lists synsets, commonest first. `exceptions[pos][irregular form]` lists base forms.
    `examples` has one sentence to a line.
    """

    synsets: list[Synset]
    lemmas: Lemmas
    pointers: Pointers
    senses: dict[tuple[str, str], tuple[int, ...]]
    exceptions: dict[str, dict[str, list[str]]]
    examples: str

    def targets(self, synset: int, *symbols: str) -> list[int]:
        """The synsets that these relations lead to."""
        start, stop = self.pointers.source.searchsorted(np.array([synset, synset + 1], np.int32))
        return [int(self.pointers.target[at]) for at in range(start, stop) if self.pointers.symbol[at] in symbols]

    def descendants(self, root: int) -> dict[int, int]:
        """The depth of every kind and instance of a synset. Its own depth is 0."""
        depths, queue = {root: 0}, [root]
        for number in queue:
            for child in self.targets(number, *HYPONYM):
                if child not in depths:
                    depths[child] = depths[number] + 1
                    queue.append(child)
        return depths


def read_wordnet() -> WordNet:
    found = read_extract("wordnet")
    pointers = _pointers(found.pop("pointers"))
    senses = {(sense[0], sense[1]): tuple(sense[2:]) for sense in found.pop("senses")}
    owners, texts = _owners(found["lemmas"]), list(chain.from_iterable(found["lemmas"]))
    pos, uses = np.array(found["pos"])[owners], np.array(list(chain.from_iterable(found["counts"])))
    of_words = map(senses.__getitem__, zip(map(str.lower, texts), pos.tolist(), strict=True))
    lemmas = Lemmas(texts, owners, pos, uses, np.array(list(map(tuple.index, of_words, owners.tolist()))))
    instances = np.isin(np.arange(len(found["pos"])), pointers.of("@i").source).tolist()
    columns = found["pos"], map(intern, found["lexname"]), map(tuple, found["lemmas"]), found["definition"], instances
    examples = "\n".join(chain.from_iterable(found["examples"]))
    return WordNet(list(map(Synset, *columns)), lemmas, pointers, senses, found["exceptions"], examples)


def _pointers(of_synsets: list[Any]) -> Pointers:
    fields = list(chain.from_iterable(chain.from_iterable(of_synsets)))
    numbers = (np.array(fields[at::4], np.int32) for at in (1, 2, 3))
    return Pointers(_owners(of_synsets), np.array(fields[::4], "U2"), *numbers)


def _owners(lists: list[Any]) -> Array:
    return np.repeat(np.arange(len(lists), dtype=np.int32), list(map(len, lists)))
