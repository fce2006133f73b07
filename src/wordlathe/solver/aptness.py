"""How well the terms of some solutions fit their clues, and how well known they are."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import starmap

import numpy as np

from wordlathe.engine.ranking import UNRELATED
from wordlathe.engine.results import Solution
from wordlathe.folding import fold
from wordlathe.language import tree
from wordlathe.language.checks import COMPOSED, FREE_DOMAINS
from wordlathe.lexicon.basic import BASIC
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.strings import Array, Strings

# How far a clue or a link may be from a perfect fit and still be sure, and how far if it is only loose.
_SURE_TO_LOOSE = (2.0, 6.0)


def aptness(query: tree.Query, solutions: Sequence[Solution], lexicon: Lexicon) -> list[dict[str, float]]:
    """For each solution, the signs of `evidence` that need the lexicon."""
    bound = solutions[0].bindings.keys()
    declared = (each for each in query.statements if isinstance(each, tree.Declare) and not is_listed(each))
    clues = {name: each.clue for each in declared for name in each.names if each.clue and name in bound}
    links = [pair for pair in _links(query) if bound >= set(pair)]
    things = _things({text for each in solutions for text in (*each.terms, *each.bindings.values())}, lexicon)
    misfit, unrelated = np.zeros((2, len(solutions)))
    for name, clue in clues.items():
        misfit -= _scores(partial(lexicon.meanings.clue_scores, clue), [name], solutions, things)
    for pair in links:
        unrelated -= _scores(lexicon.meanings.relatedness, pair, solutions, things)
    sureness = np.zeros(len(solutions))
    for total, count in ((misfit, len(clues)), (unrelated, len(links))):
        if count:
            sureness = np.maximum(sureness, np.interp(total / count, _SURE_TO_LOOSE, (1, 0)))
    ids = np.array([entry for thing in things.values() for entry in thing], np.int64)
    fame = dict(zip(ids.tolist(), lexicon.column("fame", ids).tolist(), strict=True)) if len(ids) else {}

    def signs(at: int, solution: Solution) -> dict[str, float]:
        known = sum(min(map(fame.__getitem__, things[term]), default=0.0) for term in solution.terms)
        return {
            "clued": len(clues),
            "misfit": float(misfit[at]),
            "phrases": sum(" " in solution.bindings[name] for name in clues),
            "unrelated": float(unrelated[at]),
            "fame": known,
            "excused": -known * float(sureness[at]),
        }

    return list(starmap(signs, enumerate(solutions)))


def categories_of(declared: tree.Declare) -> set[str]:
    return {part.name for part in tree.walk(declared.domain) if isinstance(part, tree.Category)}


def is_listed(declared: tree.Declare) -> bool:
    """Whether its domain is a category of things, and not only a sort of word."""
    return bool(categories_of(declared).difference(BASIC, FREE_DOMAINS, (COMPOSED,)))


def _things(texts: set[str], lexicon: Lexicon) -> dict[str, tuple[int, ...]]:
    """Each text as an entry or, if it was composed, as the entries of its words."""
    _, ids = lexicon.find(Strings.of([fold(each) for text in texts for each in {text, *text.split()}]))
    entries = dict(zip(lexicon.texts(ids), ids.tolist(), strict=True)) if len(ids) else {}
    parts = {text: [text] if text in entries else text.split() for text in texts}
    return {text: tuple(entries[each] for each in own if each in entries) for text, own in parts.items()}


def _links(query: tree.Query) -> Iterator[list[str]]:
    """The pairs of variables that are ranked by how their meanings are tied."""
    for statement in query.statements:
        match statement:
            case tree.Require(tree.Call("related" | "synonyms" | "antonyms", (tree.Var(one), tree.Var(other)))):
                yield [one, other]


def _scores(
    score: Callable[..., Array], names: list[str], solutions: Sequence[Solution], things: dict[str, tuple[int, ...]]
) -> Array:
    """A score of some variables' values, in each solution. Values of as many words are scored together."""
    values = [[things[each.bindings[name]] for name in names] for each in solutions]
    shapes = [tuple(map(len, row)) for row in values]
    scores = np.full(len(solutions), UNRELATED)
    for shape in filter(all, set(shapes)):
        rows = [at for at, own in enumerate(shapes) if own == shape]
        scores[rows] = score(*(list(np.array(column).T) for column in zip(*(values[at] for at in rows), strict=True)))
    return scores
