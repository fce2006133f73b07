"""How related two headwords are: by the edges between them, within two steps, and by their vectors."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordlathe.lexicon.meanings.glossary import LIST, Glossary
from wordlathe.lexicon.segment import Segment
from wordlathe.lexicon.strings import Array

# Fitted by `benchmarks/fit_meanings.py` on the model-written pairs beside it.
WEIGHTS = {"concept vector": 13.21, "edge": 1.26, "chain": 1.6, "close vector": -9.02, "any edge": 1.38}
OFFSET = -9.19
# Past this cosine, or this strength of chain, more is hardly more evidence. Chosen by the same benchmark.
_CLOSE, _SURE_CHAIN = 0.4, 0.25
# Of a chain's strength, when the best path is chosen to be shown.
_SHARED = 0.6
_SHORTEST_STEM = 3
_BLOCK = 1 << 13
_LONGEST_QUOTE = 140


class Paths(NamedTuple):
    """Paths of two edges: the pair that each joins, and the places of its edges."""

    pairs: Array
    first: Array
    second: Array


def relation_odds(glossary: Glossary, a: Array, b: Array) -> Array:
    """The log odds that each pair of headwords is related."""
    pairs, inverse = np.unique(np.minimum(a, b).astype(np.int64) << 32 | np.maximum(a, b), return_inverse=True)
    odds = np.full(len(pairs), OFFSET, np.float32)
    for start in range(0, len(pairs), _BLOCK):
        block = pairs[start : start + _BLOCK]
        for name, values in features(glossary, block >> 32, block & 0xFFFFFFFF):
            odds[start : start + _BLOCK] += WEIGHTS[name] * values
    return np.where((a == b) & (a > 0), np.float32(-OFFSET), odds[inverse])


def features(glossary: Glossary, a: Array, b: Array) -> Iterator[tuple[str, Array]]:
    cosines, strength = concept_cosines(glossary, a, b), glossary.strengths
    yield "concept vector", cosines
    yield "close vector", np.maximum(0, cosines - _CLOSE)
    direct = np.zeros(len(a), np.float32)
    for start, target in ((a, b), (b, a)):
        found, edges = glossary.find_edges(start, target)
        direct[found] = np.maximum(direct[found], strength(edges))
    yield "edge", direct
    yield "any edge", direct > 0
    # Several weak paths add up to less than one strong one, and no number of them to more than 1.
    paths = (_chains(glossary, a, b), _chains(glossary, b, a))
    total = np.sqrt(sum(np.bincount(p.pairs, (strength(p.first) * strength(p.second)) ** 2, len(a)) for p in paths))
    yield "chain", np.tanh(total / _SURE_CHAIN)


def concept_cosines(glossary: Glossary, a: Array, b: Array) -> Array:
    return np.asarray(np.einsum("ij,ij->i", glossary["concept"][a], glossary["concept"][b], dtype=np.int32) / 127**2)


def share_a_stem(glossary: Glossary, a: Array, b: Array) -> Array:
    """Whether one headword is spelt within the other, as time is in daytime."""
    segment = Segment(glossary.store)
    mine, theirs = (segment.letters(glossary["row"][side]) for side in (a, b))
    x, y = (side.data.view(f"S{side.width}").ravel() for side in (mine, theirs))
    within = (np.strings.find(x, y) >= 0) | (np.strings.find(y, x) >= 0)
    return np.asarray(within & (np.minimum(mine.lengths, theirs.lengths) >= _SHORTEST_STEM))


def _chains(glossary: Glossary, a: Array, b: Array) -> Paths:
    """a -> x -> b"""
    edges = glossary.table("edges")
    origin, at = edges.places(a)
    found, second = glossary.find_edges(edges["items"][at], b[origin])
    return Paths(origin[found], at[found], second)


def _shared(glossary: Glossary, a: Array, b: Array) -> Paths:
    """a -> x <- b"""
    edges = glossary.table("edges")
    origin, at = edges.places(a)
    found, second = glossary.find_edges(b[origin], edges["items"][at])
    return Paths(origin[found], at[found], second)


def strongest_path(glossary: Glossary, a: int, b: int) -> tuple[float, list[int]]:
    """(strength, edges) of the best path between two headwords. No edges if there is none."""
    strength = glossary.strengths
    ends, others = np.array([a, b]), np.array([b, a])
    paths = [(float(strength(edge)), [int(edge)]) for edge in glossary.find_edges(ends, others)[1]]
    # A shared term explains a likeness that the vectors have already counted, so it has no weight of its own.
    for share, found in ((1, _chains(glossary, ends, others)), (_SHARED, _shared(glossary, ends[:1], others[:1]))):
        steps = zip(found.first.tolist(), found.second.tolist(), strict=True)
        paths += [(share * float(strength(first) * strength(second)), [first, second]) for first, second in steps]
    return max(paths, default=(0.0, []))


def edge_wording(glossary: Glossary, edge: int) -> str:
    """One step of a chain, with the definition that makes it."""
    edges = glossary.table("edges")
    ends = int(np.searchsorted(edges.first, edge, side="right")) - 1, int(edges["items"][edge])
    (start, target), sense = map(glossary.text, ends), glossary.linking_sense(*ends)
    if not sense:
        return f"{start} is a form of {target}"
    if glossary["sense_source"][sense] == LIST:
        return f"{start} is listed under “{glossary.definition(sense)}”"
    return f"{start} → {target} ({quoted(glossary, sense)})"


def quoted(glossary: Glossary, sense: int) -> str:
    """A definition with its source, shortened if it is long."""
    text = glossary.definition(sense).rstrip(".")
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE].rpartition(" ")[0] + "…"
    return f"{glossary.label(sense).partition(',')[0]}: “{text}”"
