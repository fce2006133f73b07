"""The links between entries, from WordNet's relations, the inflections and the lists. Weights were set by eye."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from wordlathe.building.draft import INFLECTIONS, Draft
from wordlathe.building.inflecting import UNCHANGED_PAST, UNCHANGED_PLURAL
from wordlathe.building.numbered import Numbered, rows_of
from wordlathe.building.sources import Sources
from wordlathe.building.sources.wordnet import HYPERNYM, Lemmas, WordNet
from wordlathe.lexicon.links import link_arrays
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.strings import Array, runs

_NEAR, _LEVEL, _INFLECTED = -1.5, -0.5, -0.2
_RAREST_SENSE = -1.5
_KIND_LEVELS = 3
# The plural of SHEEP is itself, and so is the capital of Singapore.
_MAY_LOOP = ("plural", "singular", "past", "capital")
# A kind with more sorts than this is too wide to be a near synonym of each.
_NARROW_KIND = 25
# A word of a definition that is not denied, as "command" is in "command against".
_AFFIRMED = re.compile(r"(?<!not )\b[a-z]+\b(?! (?:against|not)\b)")


class Pairs(NamedTuple):
    """A weighted relation as three columns."""

    left: Array
    right: Array
    weight: Array

    @staticmethod
    def of(triples: Sequence[tuple[str, str, float]], rows: dict[str, int]) -> "Pairs":
        """From display forms. A pair is left out unless both have rows."""
        left, right = rows_of([found[0] for found in triples], rows), rows_of([found[1] for found in triples], rows)
        return Pairs(left, right, np.array([found[2] for found in triples], np.float32)).where((left | right) >= 0)

    @staticmethod
    def union(parts: Iterable["Pairs"]) -> "Pairs":
        return Pairs(*map(np.concatenate, zip(*parts, strict=True)))

    def reversed(self) -> "Pairs":
        return Pairs(self.right, self.left, self.weight)

    def costing(self, cost: float) -> "Pairs":
        return Pairs(self.left, self.right, self.weight + cost)

    def where(self, mask: Array) -> "Pairs":
        return Pairs(self.left[mask], self.right[mask], self.weight[mask])

    def then(self, other: "Pairs") -> "Pairs":
        """a to c, wherever this leads from a to b and the other from b to c."""
        order = np.argsort(other.left, kind="stable")
        sizes = np.bincount(other.left, minlength=self.right.max(initial=0) + 1)
        mine, inner = runs(sizes[self.right])
        theirs = order[(np.cumsum(sizes) - sizes)[self.right][mine] + inner]
        return Pairs(self.left[mine], other.right[theirs], self.weight[mine] + other.weight[theirs])


class Drafted:
    """The links that the draft gives, which it gives up."""

    def __init__(self, draft: Draft, sources: Sources, numbered: Numbered) -> None:
        rows, (base, _, form, weight, _) = numbered.rows, numbered.inflections
        every, known = Pairs(base, form, weight.astype(np.float32)), (base | form) >= 0
        self.inflect = {kind: every.where(numbered.inflections.of(kind) & known) for kind in INFLECTIONS}
        self.same_plural = Pairs.of([(noun, noun, 0.0) for noun in UNCHANGED_PLURAL], rows)
        self.same_past = Pairs.of([(verb, verb, 0.0) for verb in UNCHANGED_PAST], rows)
        self.glossed = Pairs.of(sources.webster_verbs, rows)
        self.listed = {name: Pairs.of(draft.links.pop(name, []), rows) for name in {*draft.links, "nickname"}}


class Related:
    """WordNet's relations, before the entries have rows. `narrow` leads to wider words that mean nearly the same."""

    def __init__(self, wordnet: WordNet) -> None:
        self.lemmas, self.pointers = wordnet.lemmas, wordnet.pointers
        self.pos = np.array([synset.pos for synset in wordnet.synsets])
        broader = self.pairs("@")
        narrow = broader.where(np.bincount(broader.right)[broader.right] <= _NARROW_KIND)
        self.narrow = narrow.where(
            np.array([_is_nearly(wordnet, *pair) for pair in np.column_stack(narrow[:2]).tolist()])
        )

    def pairs(self, *symbols: str) -> Pairs:
        found = self.pointers.of(*symbols)
        return Pairs(found.source, found.target, np.zeros(len(found.source), np.float32))


def relation_arrays(drafted: Drafted, wordnet: Related, of: Array, segment: Segment) -> dict[str, Array]:
    """`of` holds the row of each of WordNet's lemmas."""
    inflect, any_inflection = drafted.inflect, Pairs.union(drafted.inflect.values())
    plural = Pairs.union([inflect["plural"], drafted.same_plural])
    phrase = segment.arrays["words"] - segment.arrays["hyphens"] > 1
    found = _wordnet_links(wordnet, of, inflect, drafted.glossed) | {
        "plural": plural,
        "singular": plural.reversed(),
        "past": Pairs.union([inflect["past"], drafted.same_past, inflect["participle"].costing(_NEAR)]),
        "inflection": any_inflection,
        "base": any_inflection.reversed(),
        "form": any_inflection.where(phrase[any_inflection.left]).costing(-1.0),
    }
    arrays: dict[str, Array] = {}
    for name in sorted(found.keys() | drafted.listed.keys()):
        pairs = Pairs.union(links.pop(name) for links in (drafted.listed, found) if name in links)
        arrays |= link_arrays(name, *(pairs if name in _MAY_LOOP else pairs.where(pairs.left != pairs.right)))
    return arrays


def _wordnet_links(wordnet: Related, of: Array, inflect: dict[str, Pairs], glossed: Pairs) -> dict[str, Pairs]:
    senses, pointers, pos, narrow = _senses(wordnet.lemmas, of), wordnet.pairs, wordnet.pos, wordnet.narrow
    # Inflections are related as their bases are, within one part of speech: DREAMS and AMBITIONS.
    alike = [senses] + [
        pairs.reversed().then(senses.where(pos[senses.right] == INFLECTIONS[kind])).costing(_INFLECTED)
        for kind, pairs in inflect.items()
    ]

    def between_alike(relation: Pairs) -> Pairs:
        return Pairs.union(words.then(relation).then(words.reversed()) for words in alike)

    every = np.arange(len(pos), dtype=np.int32)
    same, similar, opposite = Pairs(every, every, np.zeros(len(every), np.float32)), pointers("&", "$"), pointers("!")
    levels = [pointers(*HYPERNYM)]
    near = Pairs.union([similar, narrow, narrow.reversed(), pointers("^")]).costing(_NEAR)
    indirect = Pairs.union([opposite, similar.then(opposite).costing(_LEVEL), opposite.then(similar).costing(_LEVEL)])
    direct = _direct_antonyms(wordnet, of)
    while len(levels) < _KIND_LEVELS:
        levels.append(levels[-1].then(levels[0]).costing(_LEVEL))
    whole = Pairs.union([pointers("#p"), pointers("#m", "#s").costing(-1.0)])
    # Webster's may vouch for one pair of words where WordNet's definition does not: to bar is "to prohibit".
    verbs = senses.where(pos[senses.right] == "v")
    wider = verbs.then(pointers("@")).then(verbs.reversed())
    wider = wider.where(np.isin(*(pairs.left.astype(np.int64) << 32 | pairs.right for pairs in (wider, glossed))))
    vouched = Pairs.union([wider, wider.reversed()]).costing(_NEAR)
    return {
        "synonym": Pairs.union([between_alike(Pairs.union([same, near])), vouched]),
        "antonym": Pairs.union(
            [
                direct,
                between_alike(indirect.costing(_NEAR)),
                *(pairs.reversed().then(direct).then(pairs).costing(_INFLECTED) for pairs in inflect.values()),
            ]
        ),
        "kind": senses.then(Pairs.union(levels)).then(senses.reversed()),
        "whole": senses.then(Pairs.union([whole, whole.then(whole).costing(-1.0)])).then(senses.reversed()),
    }


def _is_nearly(wordnet: WordNet, kind: int, wider: int) -> bool:
    """Whether a wider word can stand for its kind. A verb must be defined by it: to amble is to walk."""
    synset = wordnet.synsets[kind]
    return synset.pos != "v" or not set(_AFFIRMED.findall(synset.definition)).isdisjoint(wordnet.synsets[wider].lemmas)


def _senses(lemmas: Lemmas, of: Array) -> Pairs:
    """Rows to synsets. A sense costs by its rank, and by how rarely it was tagged beside the word's commonest."""
    most = np.zeros(of.max() + 2, lemmas.uses.dtype)
    np.maximum.at(most, of, lemmas.uses)
    costs = 0.15 * np.log((lemmas.uses + 1) / (most[of] + 1) / (lemmas.rank + 1))
    return Pairs(of, lemmas.synset, np.maximum(costs, _RAREST_SENSE).astype(np.float32)).where(of >= 0)


def _direct_antonyms(wordnet: Related, of: Array) -> Pairs:
    """`of` holds the row of each lemma."""
    source, _, target, mine, theirs = wordnet.pointers.of("!")
    first = wordnet.lemmas.synset.searchsorted
    return Pairs(of[first(source) + mine - 1], of[first(target) + theirs - 1], np.zeros(len(mine), np.float32))


def lemma_rows(draft: Draft, sources: Sources, numbered: Numbered) -> Array:
    """For each row, the row of the word or name that it is a form of, or its own."""
    base, _, form, weight, part = numbered.inflections
    irregular = np.array([not found.form.startswith(found.base[:-1]) for found in draft.inflections])
    # ROSE and GROUND are words of their own, which only happen to be irregular forms too.
    own = irregular & (np.maximum(numbered.parts["n"], numbered.parts["v"])[form] > -0.5)
    # Fame stops at 0, so frequency settles DOES between DO and DOE.
    zipf = np.array([sources.zipf.get(found.base, 0) for found in draft.inflections])
    fit = numbered.fame[base] + part + weight + 0.1 * zipf
    usable = np.flatnonzero((~own | numbered.inflections.of("plural")) & (fit > numbered.fame[form] - 4) & (form >= 0))
    usable = usable[np.lexsort((-fit[usable], form[usable]))]
    best = usable[np.diff(form[usable], prepend=-1) != 0]
    short = Pairs.of([(*pair, 0.0) for pair in draft.stands_for.items()], numbered.rows)
    lemmas = np.arange(len(numbered.rows), dtype=np.int32)
    lemmas[short.left] = short.right
    lemmas[form[best]] = base[best]
    return np.asarray(lemmas[lemmas[lemmas]])  # BUILDINGS leads to BUILDING, and that to BUILD.
