"""Gathering senses from WordNet, Webster's, the lists and the clue bank, for the build."""

import math
import re
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from wordlathe.building.answers import ways_to_write
from wordlathe.building.categories import forms_of
from wordlathe.building.meanings.texts import Texts
from wordlathe.building.relations import Pairs
from wordlathe.building.sources import Sources
from wordlathe.building.sources.knowledge import ancestors
from wordlathe.building.sources.wordnet import HYPERNYM, WordNet
from wordlathe.folding import plain
from wordlathe.lexicon.meanings.glossary import BANK, LIST, PARTS_OF_SPEECH, WEBSTER, WORDNET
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
# (name, weight). A name is a display form, or several joined by `_OR`, of which the first that is an entry is meant.
Mention = tuple[str, float]
_OR = "\t"


@dataclass(slots=True)
class Sense:
    """Its vector is that of `gloss` and `title` together."""

    source: int
    pos: str
    definition: str
    gloss: str
    title: str
    holders: list[Mention]
    related: list[Mention] = field(default_factory=list)


class Mentions:
    """Columns of (sense, name, weight). The first names are WordNet's lemmas. Tuples would be ten times as large."""

    def __init__(self, lemmas: int, of_synsets: Iterable[Columns]) -> None:
        synsets, names, weights = map(np.concatenate, zip(*of_synsets, strict=True))
        self._senses = array("i", (synsets + 1).astype(np.int32).tobytes())
        self._names = array("i", names.astype(np.int32).tobytes())
        self._weights = array("f", weights.astype(np.float32).tobytes())
        self._count, self._last, self._others = lemmas, "", bytearray()

    def add(self, sense: int, mentions: list[Mention]) -> None:
        for name, weight in mentions:
            if name != self._last:
                self._count, self._last = self._count + 1, name
                self._others += f"{name}\n".encode()
            self._senses.append(sense)
            self._names.append(self._count - 1)
            self._weights.append(weight)

    def columns(self, rows: dict[str, int], lemmas: Array) -> Columns:
        """The mentions of entries, given the row of each lemma."""
        names = self._others.decode().split("\n")
        others = [_first_row(name.split(_OR), rows) if _OR in name else rows.get(name, -1) for name in names]
        found = np.append(lemmas, np.array(others, np.int32))[self._names]
        return np.asarray(self._senses)[found >= 0], found[found >= 0], np.asarray(self._weights)[found >= 0]


def _first_row(forms: list[str], rows: dict[str, int]) -> int:
    for form in forms:
        if form in rows:
            return rows[form]
    return -1


class Senses:
    """All the senses, as columns, with those of Webster's words that prove to be no entries. Sense 0 is empty."""

    def __init__(self, sources: Sources) -> None:
        wordnet, lemmas = sources.wordnet, np.arange(len(sources.wordnet.lemmas.text))
        origins = [0] + [WORDNET] * len(wordnet.synsets)
        parts = ["", *(synset.pos for synset in wordnet.synsets)]
        glosses, titles = ["", *(synset.definition for synset in wordnet.synsets)], ["", *_wordnet_titles(wordnet)]
        self.definitions = bytearray("\n".join(glosses).encode())
        self.holders = Mentions(len(lemmas), [_wordnet_holders(wordnet, lemmas)])
        self.related = Mentions(len(lemmas), _wordnet_related(wordnet, lemmas))
        others = chain(_webster_senses(sources), _list_senses(sources), _bank_senses(sources))
        for number, sense in enumerate(others, len(origins)):
            origins.append(sense.source)
            parts.append(sense.pos)
            self.definitions += f"\n{sense.definition}".encode()
            glosses.append(sense.gloss)
            titles.append(sense.title)
            self.holders.add(number, sense.holders)
            self.related.add(number, sense.related)
        sources.forget("wordnet", "counted", "webster", "knowledge", "clues")
        self.source = np.array(origins, np.uint8)
        self.pos = np.array(list(map(list(PARTS_OF_SPEECH).index, parts)), np.uint8)
        del wordnet, others
        self.texts = Texts({"glosses": glosses, "titles": titles})


def _wordnet_holders(wordnet: WordNet, of: Array) -> Columns:
    lemmas = wordnet.lemmas
    return lemmas.synset, of, np.log(lemmas.uses + 1 / (1 + lemmas.rank))


def _wordnet_related(wordnet: WordNet, of: Array) -> Iterator[Columns]:
    """`of` holds the number of each lemma."""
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
        yield " ".join(synset.lemmas[:3] + (wordnet.synsets[kinds[number]].lemmas[:1] if number in kinds else ()))


def _webster_senses(sources: Sources) -> Iterator[Sense]:
    in_wordnet = {lemma for lemma, _ in sources.wordnet.senses}
    for headword in list(sources.webster):
        definitions = sources.webster.pop(headword)  # The glosses take up the memory that this frees.
        if not headword.isprintable():
            continue
        forms, beside = headword + _OR + headword.title(), _WEBSTER_BESIDE_WORDNET * (headword in in_wordnet)
        for rank, (pos, definition) in enumerate(definitions[:_MOST_WEBSTER_SENSES]):
            gloss = _ILLUSTRATION.split(definition, maxsplit=1)[0]
            if gloss.count(" ") >= _MOST_WEBSTER_WORDS:
                gloss = " ".join(gloss.split()[:_MOST_WEBSTER_WORDS])
            yield Sense(WEBSTER, pos, definition, gloss, headword, [(forms, beside - math.log(1 + rank))])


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


def _bank_senses(sources: Sources) -> Iterator[Sense]:
    for answer, clues in sources.clues.items():
        holders = [(_OR.join(ways_to_write(answer)), 0.0)]
        if (twin := plain(answer)) not in sources.clues and twin in sources.counted:
            holders.append((twin, _LOWER_CASE_TWIN))
        for rank, clue in enumerate(clues):
            usual = -math.log(1 + rank) / 2
            yield Sense(BANK, "", clue, *without_markers(clue), [(forms, usual + cost) for forms, cost in holders])
