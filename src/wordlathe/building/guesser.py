"""The letter-to-sound model, from the n-grams that `training/guesser.py` wrote to the automaton of `lexicon.guessing`.

The file holds a tree of n-grams, shortest first. Node 0 is the empty one, and node 1 the start of a reading.

| Array | One value for each | Holds |
|---|---|---|
| `pairs` | pair | its letter from 1 to 26, or 0 for an edge of the word; then two phonemes or zeros. Sorted |
| `pair`, `children` | node | its last pair; how many nodes extend it |
| `cost`, `backoff` | node | of that pair after the others; of going on with a pair that no child has |
"""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from wordlathe.building.sources.knowledge import KNOWLEDGE
from wordlathe.lexicon.guessing import ARCS, COST_SHIFT, IMPOSSIBLE, ROW_BITS, START, STATE_SHIFT, STRESS_SHIFT
from wordlathe.lexicon.rhyming import STRESS
from wordlathe.lexicon.strings import Array

MODEL = KNOWLEDGE / "sounds" / "guesser.npz"


def guesser_arrays(ngrams: Mapping[str, Array]) -> dict[str, Array]:
    pair, children, cost, backoff = (ngrams[name].astype(np.int64) for name in ("pair", "children", "cost", "backoff"))
    pairs, parent = ngrams["pairs"], np.append(0, np.repeat(np.arange(len(pair)), children))
    letter, keys = pairs[pair, 0].astype(np.int64), parent * len(pairs) + pair
    levels = [0, 1]
    while levels[-1] < len(pair):
        levels.append(1 + int(children[: levels[-1]].sum()))
    # A node that nothing extends is no state: its `shorter` one, without the first pair, stands for it.
    is_state = (children > 0) | (parent == 0)
    state, shorter = np.cumsum(is_state) - 1, np.zeros(len(pair), np.int64)
    for level in (slice(*ends) for ends in pairwise(levels[2:])):
        shorter[level] = 1 + np.searchsorted(keys[1:], shorter[parent[level]] * len(pairs) + pair[level])
        state[level] = np.where(is_state[level], state[level], state[shorter[level]])
    stressed = (STRESS[pairs[:, 1:]] == ord("1")).any(axis=1).astype(np.int64)
    own = cost << COST_SHIFT | stressed[pair] << STRESS_SHIFT | state << STATE_SHIFT
    own[START] = IMPOSSIBLE

    row = np.cumsum(np.diff(parent * 27 + letter, prepend=0) != 0)
    moves = np.zeros((int(is_state.sum()), 27), np.int32)
    arcs, pair_of_arc = np.full((row[-1] + 1, ARCS), IMPOSSIBLE), np.zeros((row[-1] + 1, ARCS), np.int64)
    for first, start, stop in zip(levels, levels[1:], levels[2:], strict=False):
        contexts, nodes = first + np.flatnonzero(is_state[first:start]), np.arange(start, stop)
        moves[state[contexts]] = moves[state[shorter[contexts]]] + (backoff[contexts, None] << ROW_BITS)
        leaders = nodes[np.diff(row[nodes], prepend=-1) != 0]
        fallback = moves[state[parent[leaders]], letter[leaders]].astype(np.int64)
        below = fallback & (1 << ROW_BITS) - 1
        rows = np.append(row[nodes], row[leaders].repeat(ARCS))
        offered = np.append(own[nodes], arcs[below] + (fallback >> ROW_BITS << COST_SHIFT)[:, None])
        spoken = np.append(pair[nodes], pair_of_arc[below])
        kept = np.unique(rows * len(pairs) + spoken, return_index=True)[1]  # A node's own arc comes first.
        kept = kept[np.argsort(rows[kept] << 24 | offered[kept] >> COST_SHIFT)]
        place = np.arange(len(kept)) - np.searchsorted(rows[kept], rows[kept])
        kept, place = kept[place < ARCS], place[place < ARCS]
        arcs[rows[kept], place], pair_of_arc[rows[kept], place] = offered[kept], spoken[kept]
        moves[state[parent[leaders]], letter[leaders]] = row[leaders]
    return {"guesser_moves": moves, "guesser_arcs": arcs, "guesser_sounds": pairs[pair[is_state], 1:]}
