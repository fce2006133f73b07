"""Gathering senses from WordNet, Webster's and the lists, for the build."""

import math
import re
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from wordlathe.building.categories import forms_of
from wordlathe.building.sources import Sources
from wordlathe.building.sources.knowledge import ancestors
from wordlathe.building.sources.wordnet import HYPERNYM, Synset, WordNet
from wordlathe.lexicon.meanings.glossary import LIST, WEBSTER, WORDNET
from wordlathe.lexicon.strings import Array

# How much each relation says about a sense, where a synonym says 1. Chosen by reading the neighbours they give.
SYNONYM = 1.0
_POINTERS = {
    "@": 0.75, "@i": 0.75, "&": 0.8, "+": 0.75, "\\": 0.75, "$": 0.75, "^": 0.65, "=": 0.65, "!": 0.6, "<": 0.7,
    "*": 0.55, ">": 0.55, "#p": 0.6, "#m": 0.4, "#s": 0.5, "%p": 0.45, "%s": 0.5, ";c": 0.55, "~": 0.45,
}  # fmt: skip
_FURTHER_UP = (0.5, 0.35)
_MOST_OF_A_RELATION = 6
_WIDER_LIST = 0.5
# Later definitions in Webster's are mostly obsolete, and long ones trail off into an encyclopaedia.
_MOST_WEBSTER_SENSES, _MOST_WEBSTER_WORDS = 6, 32
_WEBSTER_BESIDE_WORDNET = -1.0
_ILLUSTRATION = re.compile(r"[;,] (-- )?as,|\.\s+(?=[A-Z])")


@dataclass(slots=True)
class Sense:
    """`gist` is the text that stands for it as a vector. `related` and `holders` are display forms with weights."""

    source: int
    pos: str
    definition: str
    gloss: str
    gist: str
    holders: list[tuple[str, float]]
    related: list[tuple[str, float]] = field(default_factory=list)


class Mentions:
    """Columns of (sense, row, weight). Millions of tuples would take ten times the memory."""

    def __init__(self) -> None:
        self._senses, self._rows, self._weights = array("i"), array("i"), array("f")

    def add(self, sense: int, texts: list[tuple[str, float]], rows: dict[str, int]) -> None:
        for text, weight in texts:
            if text in rows:
                self._senses.append(sense)
                self._rows.append(rows[text])
                self._weights.append(weight)

    def columns(self) -> tuple[Array, Array, Array]:
        return np.array(self._senses), np.array(self._rows), np.array(self._weights)


class Senses:
    """All the senses, as columns. Sense 0 is empty."""

    def __init__(self, sources: Sources, rows: dict[str, int]) -> None:
        self.sources, self.parts = [0], [""]
        self.definitions, self.glosses, self.gists = [""], [""], [""]
        self.holders, self.related = Mentions(), Mentions()
        found = chain(_wordnet_senses(sources.wordnet), _webster_senses(sources, rows), _list_senses(sources))
        for number, sense in enumerate(found, 1):
            self.sources.append(sense.source)
            self.parts.append(sense.pos)
            self.definitions.append(sense.definition)
            self.glosses.append(sense.gloss)
            self.gists.append(sense.gist)
            self.holders.add(number, sense.holders, rows)
            self.related.add(number, sense.related, rows)

    def __len__(self) -> int:
        return len(self.sources)


def _wordnet_senses(wordnet: WordNet) -> Iterator[Sense]:
    for number, synset in enumerate(wordnet.synsets):
        holders = [
            (text, math.log(count + 1 / (1 + wordnet.senses[text.lower(), synset.pos].index(number))))
            for text, count in zip(synset.lemmas, synset.counts, strict=True)
        ]
        wider = [wordnet.synsets[target].lemmas[0] for target in synset.targets(*HYPERNYM)[:1]]
        gist = " ".join([*synset.lemmas[:3], synset.definition, *wider])
        related = list(_related(wordnet, synset))
        yield Sense(WORDNET, synset.pos, synset.definition, synset.definition, gist, holders, related)


def _related(wordnet: WordNet, synset: Synset) -> Iterator[tuple[str, float]]:
    yield from ((text, SYNONYM) for text in synset.lemmas)
    seen: dict[str, int] = {}
    for symbol, target, _, word in synset.pointers:
        seen[symbol] = seen.get(symbol, 0) + 1
        if symbol in _POINTERS and seen[symbol] <= _MOST_OF_A_RELATION:
            lemmas = wordnet.synsets[target].lemmas
            chosen = lemmas[word - 1 : word] if word else lemmas[: 3 if symbol in "@i&" else 1]
            yield from ((text, _POINTERS[symbol]) for text in chosen)
    above = synset.targets(*HYPERNYM)
    for weight in _FURTHER_UP:
        above = [wider for target in above for wider in wordnet.synsets[target].targets(*HYPERNYM)]
        yield from ((wordnet.synsets[target].lemmas[0], weight) for target in above)


def _webster_senses(sources: Sources, rows: dict[str, int]) -> Iterator[Sense]:
    in_wordnet = {lemma for lemma, _ in sources.wordnet.senses}
    for headword, definitions in sources.webster.items():
        if text := next((text for text in (headword, headword.title()) if text in rows), ""):
            for rank, (pos, definition) in enumerate(definitions[:_MOST_WEBSTER_SENSES]):
                gloss = " ".join(_ILLUSTRATION.split(definition, maxsplit=1)[0].split()[:_MOST_WEBSTER_WORDS])
                gloss = gloss[:1].lower() + gloss[1:]
                weight = _WEBSTER_BESIDE_WORDNET * (headword in in_wordnet) - math.log(1 + rank)
                yield Sense(WEBSTER, pos, definition, gloss, f"{text} {gloss}", [(text, weight)])


def _list_senses(sources: Sources) -> Iterator[Sense]:
    """A list is a sense of each of its entries, so that a name with no definition still fits "TV show"."""
    for name, found in sources.knowledge.items():
        if found.group == "phrases" and name.endswith("phrase"):
            continue  # These lists go by form, and say nothing of what a phrase means.
        wider = ancestors(sources.knowledge, name)[1:]
        holders = [
            (text, cost + (1 - entry.tier) / 2) for entry in found.entries for text, cost in forms_of(found, entry)
        ]
        related = [(word, _WIDER_LIST) for other in wider + found.aliases[:4] for word in other.split()]
        yield Sense(
            LIST, "" if found.group == "phrases" else "n", name, name, " ".join([name, *wider[:1]]), holders, related
        )
