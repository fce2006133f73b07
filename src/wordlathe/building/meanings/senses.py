"""Gathering senses from WordNet, Webster's, the lists and the clue bank, for the build."""

import math
import re
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, compress

import numpy as np

from wordlathe.building.answers import written_as
from wordlathe.building.categories import forms_of
from wordlathe.building.relations import Pairs
from wordlathe.building.sources import Sources
from wordlathe.building.sources.knowledge import ancestors
from wordlathe.building.sources.wordnet import HYPERNYM, WordNet
from wordlathe.folding import plain
from wordlathe.lexicon.meanings.glossary import BANK, LIST, WEBSTER, WORDNET
from wordlathe.lexicon.meanings.idiom import without_markers
from wordlathe.lexicon.strings import Array, runs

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
# The bank has one answer for all its spellings, so the clues of "May" are also those of "may".
_LOWER_CASE_TWIN = -3.0
_ILLUSTRATION = re.compile(r"[;,] (-- )?as,|\.\s+(?=[A-Z])")
# (sense, row, weight)
Columns = tuple[Array, Array, Array]


@dataclass(slots=True)
class Sense:
    """Its vector is that of `gloss` and `title` together. `related` and `holders` are display forms with weights."""

    source: int
    pos: str
    definition: str
    gloss: str
    title: str
    holders: list[tuple[str, float]]
    related: list[tuple[str, float]] = field(default_factory=list)


class Mentions:
    """Columns of (sense, row, weight). Millions of tuples would take ten times the memory."""

    def __init__(self, of_synsets: Iterable[Columns]) -> None:
        synsets, rows, weights = map(np.concatenate, zip(*of_synsets, strict=True))
        self._senses = array("i", (synsets[rows >= 0] + 1).astype(np.int32).tobytes())
        self._rows = array("i", rows[rows >= 0].tobytes())
        self._weights = array("f", weights[rows >= 0].astype(np.float32).tobytes())

    def add(self, sense: int, texts: list[tuple[str, float]], rows: dict[str, int]) -> None:
        for text, weight in texts:
            if text in rows:
                self._senses.append(sense)
                self._rows.append(rows[text])
                self._weights.append(weight)

    def columns(self) -> Columns:
        return np.array(self._senses), np.array(self._rows), np.array(self._weights)


class Senses:
    """All the senses, as columns. Sense 0 is empty."""

    def __init__(self, sources: Sources, rows: dict[str, int]) -> None:
        wordnet, of = sources.wordnet, sources.wordnet.lemmas.rows(rows)
        self.sources = [0] + [WORDNET] * len(wordnet.synsets)
        self.parts = ["", *(synset.pos for synset in wordnet.synsets)]
        self.definitions = ["", *(synset.definition for synset in wordnet.synsets)]
        self.glosses, self.titles = self.definitions.copy(), ["", *_wordnet_titles(wordnet)]
        self.holders, self.related = Mentions([_wordnet_holders(wordnet, of)]), Mentions(_wordnet_related(wordnet, of))
        others = chain(_webster_senses(sources, rows), _list_senses(sources), _bank_senses(sources, rows))
        for number, sense in enumerate(others, len(self.sources)):
            self.sources.append(sense.source)
            self.parts.append(sense.pos)
            self.definitions.append(sense.definition)
            self.glosses.append(sense.gloss)
            self.titles.append(sense.title)
            self.holders.add(number, sense.holders, rows)
            self.related.add(number, sense.related, rows)

    def __len__(self) -> int:
        return len(self.sources)


def _wordnet_holders(wordnet: WordNet, of: Array) -> Columns:
    lemmas = wordnet.lemmas
    return lemmas.synset, of, np.log(lemmas.uses + 1 / (1 + lemmas.rank))


def _wordnet_related(wordnet: WordNet, of: Array) -> Iterator[Columns]:
    """`of` holds the row of each lemma."""
    owners = wordnet.lemmas.synset
    sizes, first = np.bincount(owners), np.flatnonzero(np.diff(owners, prepend=-1))
    yield owners, of, np.full(len(of), SYNONYM)
    for symbol, weight in _POINTERS.items():
        source, _, target, _, word = wordnet.pointers.of(symbol)
        early = np.arange(len(source)) - np.searchsorted(source, source) < _MOST_OF_A_RELATION
        most = np.where(word > 0, 1, 3 if symbol in (*HYPERNYM, "&") else 1)
        pointer, lemma = runs(np.minimum(sizes[target], most) * early)
        yield (
            source[pointer],
            of[(first[target] + np.maximum(word - 1, 0))[pointer] + lemma],
            np.full(len(lemma), weight),
        )
    wider = wordnet.pointers.of(*HYPERNYM)
    above = step = Pairs(wider.source, wider.target, np.zeros(len(wider.source)))
    for weight in _FURTHER_UP:
        above = above.then(step)
        yield above.left, of[first[above.right]], above.weight + weight


def _wordnet_titles(wordnet: WordNet) -> Iterator[str]:
    wider = wordnet.pointers.of(*HYPERNYM)
    kinds = dict(zip(wider.source[::-1].tolist(), wider.target[::-1].tolist(), strict=True))
    for number, synset in enumerate(wordnet.synsets):
        yield " ".join(synset.lemmas[:3] + (wordnet.synsets[kinds[number]].lemmas[:1] if number in kinds else []))


def _webster_senses(sources: Sources, rows: dict[str, int]) -> Iterator[Sense]:
    in_wordnet = {lemma for lemma, _ in sources.wordnet.senses}
    for headword, definitions in sources.webster.items():
        if text := next((text for text in (headword, headword.title()) if text in rows), ""):
            for rank, (pos, definition) in enumerate(definitions[:_MOST_WEBSTER_SENSES]):
                gloss = " ".join(_ILLUSTRATION.split(definition, maxsplit=1)[0].split()[:_MOST_WEBSTER_WORDS])
                gloss = gloss[:1].lower() + gloss[1:]
                weight = _WEBSTER_BESIDE_WORDNET * (headword in in_wordnet) - math.log(1 + rank)
                yield Sense(WEBSTER, pos, definition, gloss, text, [(text, weight)])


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
        yield Sense(LIST, "" if found.group == "phrases" else "n", name, name, " ".join(wider[:1]), holders, related)


def _bank_senses(sources: Sources, rows: dict[str, int]) -> Iterator[Sense]:
    everyday = set(compress(sources.wordnet.lemmas.text, sources.wordnet.lemmas.uses))
    for answer, clues in sources.clues.items():
        text = written_as(answer, rows)
        twin = plain(text)
        holders = {twin: _LOWER_CASE_TWIN} if twin not in sources.clues and twin in everyday else {}
        holders[text] = 0
        for rank, clue in enumerate(clues):
            usual = -math.log(1 + rank) / 2
            yield Sense(
                BANK, "", clue, *without_markers(clue), [(each, usual + cost) for each, cost in holders.items()]
            )
