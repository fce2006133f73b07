"""The parts of a score that come after the letters: clues, relations, preferences and trivial results."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, permutations

import numpy as np

from wordlathe.engine.evaluate import holds, scope_of
from wordlathe.engine.planner import Plan
from wordlathe.engine.problem import Problem
from wordlathe.engine.rewrites import word_by_word
from wordlathe.engine.table import BATCH, Run, Table
from wordlathe.language.checks import is_number
from wordlathe.language.printer import print_node
from wordlathe.language.tree import Call, Node, Slice, Text, Var, call, joined, operands, variables, walk
from wordlathe.lexicon.stack import Members
from wordlathe.lexicon.strings import Array

# In log space, where a tier of fame is 1. Fitted on written queries, where weights of 1 do as well.
WEIGHTS = {"clue": 0.85, "related": 1.0, "natural": 0.85, "trivial": 1.4}
# Set by hand, against each other: unrelated things score -9, and a rare word about -5.
UNRELATED = -9.0
UNMET_PREFERENCE = -3.0
NOT_IN_TABLE = -1.5
SAME_THING = -5.0
SAME_LETTERS = -3.0
UNMOVED_WHOLE = -4.0
UNMOVED_PART = -2.5
EACH_LETTER = 10.0
# An entry that fits a clue beyond doubt wins back what its rarity cost it, up to this: ETUI, for "needle case".
MOST_WON_BACK = 6.0

_ASKS_FOR_FORMS = {"plural", "singular", "past", "inflection", "base", "form", "nickname"}
# Synonyms are as closely related as words can be, but they are no stand-in for opposites, nor opposites for them.
_CONTRARIES = {"antonyms": "synonyms", "synonyms": "antonyms"}
Scorer = Callable[[Run, Table], Array]


def scorers(plan: Plan) -> list[tuple[str, Scorer]]:
    """The name of each part of the score, and its function of a table. The cheap ones come first."""
    problem = plan.problem
    found: list[tuple[str, Scorer]] = []
    if not problem.every_row and (problem.stated or len(problem.terms) > 1):
        found.append(("trivial", partial(_triviality, problem, list(_idle_conditions(problem)))))
    found += [(f"prefer {print_node(node)}", partial(_preference, node)) for node in problem.preferences]
    for extreme in problem.extremes:
        size = extreme.value if is_number(extreme.value) else call("len", extreme.value)
        found.append(("longest" if extreme.longest else "shortest", partial(_size, size, extreme.longest)))
    late = [node for node in dict.fromkeys(problem.rankings) if node not in plan.early_clues]
    found += [(print_node(node), partial(_meaning, node, costs=_costs(plan, node))) for node in late]
    if plan.soft_relations:
        found += [(print_node(relation.node), partial(_relation, relation.node)) for relation in problem.relations]
    return found


def headroom(plan: Plan) -> float:
    """The most that clues can add to the score of a finished row."""
    if not plan.problem.rankings:
        return 0.0
    late = (_costs(plan, node) for node in dict.fromkeys(plan.problem.rankings) if node not in plan.early_clues)
    return sum(min(MOST_WON_BACK, -float(costs.weights.min(initial=0))) for costs in late if costs is not None)


def _costs(plan: Plan, node: Call) -> Members | None:
    """The pool whose weights a clue can win back. Of a variable's clues, only the first does."""
    first = next(
        (each for each in plan.problem.rankings if each.name == "means" and each.args[0] == node.args[0]), None
    )
    return next((pool.members for pool in plan.pools if node == first and Var(pool.name) == node.args[0]), None)


def score_early_clues(run: Run, plan: Plan) -> dict[str, tuple[str, Members]]:
    """Add the plan's early clues to their pools' weights. For each: its variable, and what it added to each member."""
    added = {}
    for node in plan.early_clues:
        (pool,) = (pool for pool in plan.pools if Var(pool.name) == node.args[0])
        found, scores = pool.members, [np.zeros(0, np.float32)]
        for start in range(0, len(found), 2 * BATCH):
            run.tick()
            part = found[start : start + 2 * BATCH]
            scores.append(_meaning(node, run, Table({pool.name: part.ids}, part.weights), _costs(plan, node)))
        clued = Members(found.ids, np.concatenate(scores))
        pool.members, added[print_node(node)] = Members(found.ids, found.weights + clued.weights), (pool.name, clued)
    return added


def _preference(node: Node, run: Run, table: Table) -> Array:
    truth = holds(run, table, node)
    return np.where(truth.true, np.maximum(truth.score, UNMET_PREFERENCE), UNMET_PREFERENCE)


def _size(node: Node, longest: bool, run: Run, table: Table) -> Array:
    scope, best = scope_of(run, table), np.full(len(table), -1e6)
    for values in scope.values(node):
        np.maximum.at(best, values.rows(), scope.spelled(values) * (EACH_LETTER if longest else -EACH_LETTER))
    return best


def things(run: Run, table: Table, nodes: tuple[Node, ...]) -> tuple[Array, list[list[Array]]]:
    """(table rows, for each node the entry ids of its words), for every way that the nodes spell entries."""
    scope = scope_of(run, table)
    rows = np.arange(len(table))
    found: list[list[Array]] = []
    for node in nodes:
        words: list[Array] = []
        for word in operands(node, "+") if _are_entries(table, node) else [node]:
            origins, ids = [rows[:0]], [rows[:0]]
            for values in scope.values(word, rows):
                which, entries = scope.entries(values)
                origins.append(values.rows()[which])
                ids.append(entries)
            origin = np.concatenate(origins)
            rows, found = rows[origin], [[column[origin] for column in thing] for thing in found]
            words = [*(column[origin] for column in words), np.concatenate(ids)]
        found.append(words)
    return rows, found


def _are_entries(table: Table, node: Node) -> bool:
    """Whether a sum is of whole words, and not of pieces that together spell one."""
    parts = operands(node, "+")
    entries = [isinstance(part, Var) and isinstance(table.columns[part.name], np.ndarray) for part in parts]
    return all(
        entry or (isinstance(part, Text) and len(part.text) > 3) for entry, part in zip(entries, parts, strict=True)
    )


def _meaning(node: Call, run: Run, table: Table, costs: Members | None = None) -> Array:
    meanings, best = run.lexicon.meanings, np.full(len(table), UNRELATED, np.float32)
    rows, found = things(run, table, node.args[:1] if node.name == "means" else node.args)
    if not len(rows):
        return best
    match node:
        case Call("means", (_, Text(clue))):
            ceiling = np.zeros(len(rows), np.float32)
            if costs is not None:
                members, weights = costs.locate(found[0][0])
                ceiling[members] = np.clip(-weights, 0, MOST_WON_BACK) / WEIGHTS["clue"]
            scores = WEIGHTS["clue"] * meanings.clue_scores(clue, found[0], ceiling)
        case Call("natural"):
            # The words of a composed phrase, named `p.1` and so on, stand apart: CAR PET is no phrase.
            closed = not any("." in name for name in variables(node))
            words = [word for thing in found for word in thing]
            scores = WEIGHTS["natural"] * np.minimum(meanings.naturalness(words, closed), 0)
        case Call("antonyms"):
            scores = WEIGHTS["related"] * meanings.opposition(*found)
        case _:
            scores = WEIGHTS["related"] * meanings.relatedness(*found)
    best[rows] = -np.inf
    np.maximum.at(best, rows, scores)
    return best


def _relation(node: Node, run: Run, table: Table) -> Array:
    assert isinstance(node, Call)
    truth = holds(run, table, node)
    related = _meaning(node, run, table)
    if contrary := _CONTRARIES.get(node.name):
        related[holds(run, table, Call(contrary, node.args)).true] = UNRELATED
    return np.maximum(truth.score, NOT_IN_TABLE + related)


def _idle_conditions(problem: Problem) -> Iterator[tuple[Node, float]]:
    """Conditions under which a step did nothing: an anagram that leaves a word whole, a homophone spelled the same."""
    for phrase, others in permutations(problem.terms.values(), 2):
        if len(phrase) > len(others) == 1 and problem.variables[others[0]].domain:  # A phrase of another term's words.
            reused = [call("=", call("word", Var(others[0]), Call("any")), Var(word)) for word in phrase]
            yield joined("and", reused), SAME_THING + UNMOVED_PART
    for part in (part for node in problem.stated for part in walk(node)):
        if isinstance(part, Call) and part.name == "spoonerize":  # The same opening consonants were exchanged.
            yield call("=", part, Call("+", part.args)), UNMOVED_WHOLE
    for node in problem.stated:
        match node:
            case Call("~", (a, b)):
                whole = len(operands(a, "+")) == len(operands(b, "+")) == 1
                if whole:
                    yield call("=", a, b), UNMOVED_WHOLE
                for side, other in ((a, b), (b, a)) * (not whole):
                    parts = (part for part in operands(side, "+") if isinstance(part, Var))
                    words = [part for part in parts if problem.variables[part.name].domain]
                    if len(words) == 1 < len(operands(side, "+")):  # Letters were added, and the rest stayed in order.
                        yield call("subsequence", words[0], other), UNMOVED_WHOLE
                    else:
                        yield from ((call("contains", other, word), UNMOVED_PART) for word in words)
            case Call("=" | "homophones", sides) if all(spellings := [_spelling(side) for side in sides]):
                yield from ((Call("=", pair), UNMOVED_WHOLE) for pair in combinations(filter(None, spellings), 2))
            case Call("rhymes" | "near_rhymes", sides):
                for longer, shorter in permutations(filter(None, map(_spelling, sides)), 2):
                    yield _echo(longer, shorter), UNMOVED_PART
                    if node.name == "near_rhymes":
                        forms = (
                            call("=", call("base", longer), shorter),
                            call("=", longer, call("+", shorter, Text("s"))),
                        )
                        yield Call("or", forms), SAME_THING


def _echo(longer: Node, shorter: Node) -> Node:
    """One ends in the other, as FIREWORK does in WORK. The same letters count once each way."""
    more = call(">", *(call("syllables", word_by_word(call("sound", side))) for side in (longer, shorter)))
    added = call("and", more, call("=", Slice(shorter, 0, single=True), call("consonant")))
    return call("and", call("ends", longer, shorter), call("or", added, call("=", longer, shorter)))


def _spelling(sounds: Node) -> Node | None:
    """`a + b` for `sound(a) + sound(b)`."""
    words = [part.args[0] for part in operands(sounds, "+") if isinstance(part, Call) and part.name == "sound"]
    return joined("+", words) if len(words) == len(operands(sounds, "+")) else None


def _triviality(problem: Problem, idle: list[tuple[Node, float]], run: Run, table: Table) -> Array:
    score = np.zeros(len(table), np.float32)
    for condition, penalty in idle:
        rows, left = np.arange(len(table)), table
        for part in operands(condition, "and"):  # Few rows pass the first part, so the others cost next to nothing.
            true = np.flatnonzero(holds(run, left, part, strict=True).true) if len(rows) else rows
            rows, left = rows[true], left[true]
        score[rows] += penalty
    names = [words[0] for words in problem.terms.values() if len(words) == 1 and problem.variables[words[0]].domain]
    if len(names) > 1:
        calls = {part.name for node in problem.stated for part in walk(node) if isinstance(part, Call)}
        lemmas = {name: run.lexicon.lemmas(table.ids(name)) for name in names}
        spellings = {name: run.lexicon.spellings(table.ids(name)) for name in names}
        for a, b in combinations(names, 2):
            same_thing = (lemmas[a] == lemmas[b]) & (not calls & _ASKS_FOR_FORMS)
            score += np.where(same_thing, SAME_THING, (spellings[a] == spellings[b]) * SAME_LETTERS)
    return WEIGHTS["trivial"] * score
