"""An anagram search from end to end: choose the words, list their sets, and put the best in their best order."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import permutations
from operator import or_

import numpy as np

from wordlathe.engine.anagrams.listing import Listing
from wordlathe.engine.anagrams.rack import Rack, fitting, make_rack
from wordlathe.engine.anagrams.remainders import make_graph, paths
from wordlathe.engine.control import Control, Stop
from wordlathe.engine.literals import enter_literals
from wordlathe.engine.results import Outcome
from wordlathe.engine.rows import MAX_RESULTS
from wordlathe.engine.table import Run
from wordlathe.folding import fold
from wordlathe.lexicon.basic import union
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array, Strings

# What a word break costs until its naturalness is known, and the worst that it can then cost.
_UNJUDGED_BREAK, _WORST_BREAK = -4.0, -9.0
# How many sets of words are put in order and judged. Measured: about 0.1 s for sets of three or four words.
_JUDGED = 3000
_MOST_PERMUTED = 6
# The widths of the search, in remainders of each size. Their product with the letters is held
# to the second number, since a remainder keeps up to about 750 bytes of steps.
_WIDTHS, _MOST_REMAINDERS = (3000, 20_000, 100_000), 2_000_000
# Many more letters than this start narrower, since each remainder then has far more words to try.
_EASY_LETTERS = 24
# Shorter built-in words than this count only if they are familiar, since rare ones would fill every gap.
_SHORTEST_RARE_WORD = 4
# By judgement: the cost of leaving all the letters as given, which is more than the rarest word's, and the shortest
# run of them that a reader would notice.
_UNMOVED, _SHORTEST_UNMOVED = -10.0, 3
# By judgement: the relatedness at which a word is twice as likely to be meant, and the most that it can gain.
_APT, _MOST_APT = -6.0, 4.0
# So many of the most familiar words are compared with so many sources: about 0.03 s.
_MOST_RELATED, _MOST_SOURCES = 2500, 4
# Roughly: from a set of words to its JSON.
_RESULT_SECONDS = 8e-6


@dataclass(frozen=True, slots=True)
class Request:
    """`bags` are the choices of letters, all of one size, with those of the `included` words already taken out.

    `given` is the letters in the order in which they were written. Words that are related to `sources` rank higher.
    """

    bags: Sequence[Counter[str]]
    blanks: int = 0
    min_length: int = 1
    max_words: int | None = None
    included: Sequence[str] = ()
    excluded: Sequence[str] = ()
    parts: Sequence[str] = ()
    given: str = ""
    sources: Sequence[str] = ()

    @property
    def size(self) -> int:
        return self.bags[0].total() + self.blanks

    @property
    def most_words(self) -> int:
        """How many words there may be besides the included ones."""
        return (len(self.parts) or self.size) if self.max_words is None else self.max_words - len(self.included)


@dataclass(slots=True)
class Found:
    """Sets of words: for each number of words, the (n, words) entry ids and the sums of their weights."""

    groups: list[tuple[Array, Array]]
    exhausted: bool = False
    stopped: str | None = None

    def __len__(self) -> int:
        return sum(len(scores) for _, scores in self.groups)


def find_anagrams(
    request: Request, lexicon: Lexicon, limit: int | None, control: Control, judge: bool
) -> tuple[Outcome, Listing]:
    """How it went, and the best anagrams. Without `judge`, the built-in store is not asked how natural they are."""
    started, run = time.perf_counter(), Run(lexicon, control)
    enter_literals(run, request.included)
    found = word_sets(run, request, limit)
    included = np.array([run.literals[text] for text in request.included], np.int64)
    groups = [
        (
            np.column_stack([np.broadcast_to(included, (len(ids), len(included))), ids]),
            scores - _UNJUDGED_BREAK * ids.shape[1],
        )
        for ids, scores in found.groups
    ]
    groups = _ranked(run.lexicon, groups, judge)
    most = min(limit or MAX_RESULTS, MAX_RESULTS)
    listing = Listing.of(run.lexicon, groups, most + min(most, _JUDGED), _fixed_letters(request))
    whole = found.exhausted and len(listing) == len(found)
    listing = listing.without_twins() if lexicon.word_list is None else listing
    complete, listing = whole and len(listing) <= most, listing[:most]
    stopped = found.stopped or ("memory" if not complete and len(listing) < (limit or np.inf) else None)
    return Outcome([], complete, stopped, len(found), [], 1000 * (time.perf_counter() - started)), listing


def word_sets(run: Run, request: Request, limit: int | None) -> Found:
    """Every set of words or, with a limit, enough of the best. The search widens until it has them."""
    if not request.size:
        return Found([(np.zeros((1, 0), np.int64), np.zeros(1))] * (not request.parts), exhausted=True)
    found, most = Found([]), MAX_RESULTS if limit is None else min(MAX_RESULTS, max(_JUDGED, 2 * limit))
    try:
        rack = _rack(run, request)
        narrowest = _WIDTHS[0] * min(1, _EASY_LETTERS / (request.size + 4 * request.blanks)) ** 3
        for width in dict.fromkeys((*[int(narrowest) + 1] * (narrowest < _WIDTHS[0] / 2), *_WIDTHS)):
            graph = make_graph(run, rack, min(width, _MOST_REMAINDERS // rack.size), request.most_words)
            wider, cut = Found([]), graph.cut
            # The first pass shows each group as it comes, so that a stop has something to keep.
            found = found if len(found) else wider
            for places, scores, trimmed in paths(run, rack, graph, request.most_words, most):
                wider.groups.append(_distinct(run.lexicon, rack, places, scores))
                cut, wider.groups = cut or trimmed, _best(wider.groups, most + 1)
                run.reserve = min(len(wider) * _RESULT_SECONDS, run.control.span / 2)
            found, wider.exhausted = wider, not cut and len(wider) <= most
            if not graph.cut or len(found) >= (most if limit is None else min(most, 10 * limit)):
                break
    except Stop as stop:
        found.stopped = stop.reason
    except KeyboardInterrupt:
        found.stopped = "interrupted"
    return found


def _rack(run: Run, request: Request) -> Rack:
    lexicon, tiles = run.lexicon, reduce(or_, request.bags)
    unwanted = Strings.of([fold(text) for text in request.excluded])

    def usable(name: str, shortest: int = 1) -> Members:
        lengths = max(shortest, request.min_length), request.size
        members = fitting(lexicon, lexicon.category(name), tiles, request.blanks, lengths)
        members = _costing_unmoved(lexicon, members, request.given)
        return members[~np.isin(members.ids, lexicon.find(unwanted, members)[1])] if len(unwanted) else members

    def one_for_each_spelling(members: Members) -> Members:
        best_first = members[np.argsort(-members.weights, kind="stable")]
        firsts = np.unique(lexicon.spellings(best_first.ids), return_index=True)[1] if len(members) else members.ids
        return Members(best_first.ids[firsts], best_first.weights[firsts] + np.float32(_UNJUDGED_BREAK))

    words = [usable("composable")]
    if lexicon.word_list is None:
        plain = union([*words, usable("word", _SHORTEST_RARE_WORD)])
        plain = plain[lexicon.column("words", plain.ids) == 1] if len(plain) else plain
        words = [_favouring_related(lexicon, plain, request), usable("entry", request.size)]
    others = union(words)[: None if request.most_words > len(request.parts) else 0]
    parts = [(one_for_each_spelling(usable(name)), count) for name, count in Counter(request.parts).items()]
    return make_rack(lexicon, request.bags, request.blanks, one_for_each_spelling(others), parts)


def _costing_unmoved(lexicon: Lexicon, members: Members, given: str) -> Members:
    """A word that can be read in the given letters is no rearrangement, and costs its share of them."""
    if not given or not len(members):
        return members
    costs = _are_unmoved(lexicon, members, given) * lexicon.column("length", members.ids) * (_UNMOVED / len(given))
    return Members(members.ids, members.weights + costs.astype(np.float32))


def _are_unmoved(lexicon: Lexicon, members: Members, given: str) -> Array:
    runs = {given[at:end] for at in range(len(given)) for end in range(at + _SHORTEST_UNMOVED, len(given) + 1)}
    return np.isin(members.ids, lexicon.find(Strings.of([given, *runs]), members)[1])


def _favouring_related(lexicon: Lexicon, words: Members, request: Request) -> Members:
    """An apt anagram speaks of its source, as MOON does of ASTRONOMER. Only the words of a phrase gain by that."""
    if not (len(words) and request.sources and request.most_words + len(request.included) > 1):
        return words
    asked, sources = lexicon.find(Strings.of([fold(text) for text in request.sources]))
    sources = sources[np.diff(asked, prepend=-1) != 0][:_MOST_SOURCES]
    lengths = lexicon.column("length", words.ids)
    rows = np.flatnonzero((lengths > 2) & (lengths < request.size) & ~_are_unmoved(lexicon, words, request.given))
    rows = rows[np.argsort(-words.weights[rows], kind="stable")[:_MOST_RELATED]]
    if not (len(sources) and len(rows)):
        return words
    related = lexicon.meanings.relatedness([np.tile(words.ids[rows], len(sources))], [sources.repeat(len(rows))])
    weights = words.weights.copy()
    weights[rows] += np.logaddexp(0, np.minimum(related.reshape(len(sources), -1).max(axis=0) - _APT, _MOST_APT))
    return Members(words.ids, weights)


def _distinct(lexicon: Lexicon, rack: Rack, places: Array, scores: Array) -> tuple[Array, Array]:
    """Entry ids. Blanks and parts can reach one set in several ways, of which the best is kept."""
    ids = rack.ids[places]
    if (rack.blanks or rack.parts) and len(ids):
        order = np.argsort(-scores, kind="stable")
        text = lexicon.letters(rack.ids)
        spellings = np.unique(text.data.view(f"S{text.width}").ravel(), return_inverse=True)[1].astype(np.int32)
        sets = np.sort(spellings[places[order]], axis=1).view(f"V{4 * ids.shape[1]}").ravel()
        kept = order[np.unique(sets, return_index=True)[1]]
        return ids[kept], scores[kept]
    return ids, scores


def _best(groups: list[tuple[Array, Array]], count: int) -> list[tuple[Array, Array]]:
    """The groups, cut to the best rows of them all."""
    scores = np.concatenate([np.zeros(0), *(scores for _, scores in groups)])
    if len(scores) <= count:
        return groups
    kept = np.zeros(len(scores), bool)
    kept[np.argpartition(-scores, count)[:count]] = True
    masks = np.split(kept, np.cumsum([len(scores) for _, scores in groups])[:-1])
    return [(ids[mask], scores[mask]) for (ids, scores), mask in zip(groups, masks, strict=True)]


def _ranked(lexicon: Lexicon, groups: list[tuple[Array, Array]], judge: bool) -> list[tuple[Array, Array]]:
    """With the cost of their word breaks. The most promising are put in order and judged; the rest get the worst."""
    groups = [(ids, scores) for ids, scores in groups if len(ids)]
    promise = [(np.arange(len(ids)), scores + _UNJUDGED_BREAK * ids.shape[1]) for ids, scores in groups]
    ranked = []
    for (ids, scores), (rows, _) in zip(groups, _best(promise, _JUDGED * judge), strict=True):
        breaks = np.full(len(ids), (_WORST_BREAK if judge else _UNJUDGED_BREAK) * (ids.shape[1] - 1))
        if len(rows) and ids.shape[1] > 1:
            ids[rows] = _in_best_order(lexicon, ids[rows])
            breaks[rows] = lexicon.meanings.naturalness(list(ids[rows].T))
        ranked.append((ids, scores + breaks))
    return ranked


def _in_best_order(lexicon: Lexicon, ids: Array) -> Array:
    """Each row in the order whose ends and neighbouring pairs are the most natural."""
    from wordlathe.lexicon.meanings.phrases import break_odds, end_odds

    count, rows, glossary = ids.shape[1], np.arange(len(ids))[:, None], lexicon.meanings.glossary
    words, numbers = np.unique(ids, return_inverse=True)
    words, numbers = lexicon.builtin(words), numbers.reshape(ids.shape)
    pairs, places = np.unique(numbers[:, :, None] << 32 | numbers[:, None, :], return_inverse=True)
    fit = break_odds(glossary, words[pairs >> 32], words[pairs & 0xFFFFFFFF])[places].reshape(len(ids), count, count)
    opening, closing = (odds[numbers] for odds in end_odds(glossary, words))
    if count <= _MOST_PERMUTED:
        orders = np.array(list(permutations(range(count))))
        totals = sum(fit[:, orders[:, at], orders[:, at + 1]] for at in range(count - 1))
        totals += opening[:, orders[:, 0]] + closing[:, orders[:, -1]]
        return np.asarray(ids[rows, orders[np.argmax(totals, axis=1)]])
    # Too many orders to try: start at the best pair, and always go on to the best word that is left.
    fit[:, np.arange(count), np.arange(count)] = -np.inf
    order = [(opening + fit.max(axis=2)).argmax(axis=1)]
    for _ in range(count - 1):
        fit[rows[:, 0], :, order[-1]] = -np.inf
        order.append(fit[rows[:, 0], order[-1]].argmax(axis=1))
    return np.asarray(ids[rows, np.array(order).T])


def _fixed_letters(request: Request) -> str | None:
    if not request.blanks and len(request.bags) == 1:
        return None
    shared = reduce(Counter.__and__, request.bags)
    return "".join(shared.elements()) + fold("".join(request.included))
