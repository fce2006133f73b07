"""Chooses the order of work: a beam search over which variable to scan next, or which equation to solve."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from wordlathe.engine import estimates as cost
from wordlathe.engine.domains import matching, members
from wordlathe.engine.drafts import Draft, Drafter
from wordlathe.engine.edges import edge_conditions
from wordlathe.engine.kernels.patterns import is_slow
from wordlathe.engine.lengths import bounds, infer_lengths
from wordlathe.engine.literals import enter_literals
from wordlathe.engine.operators.base import TEMPORARY, Operator
from wordlathe.engine.operators.scan import Pool, Scan
from wordlathe.engine.problem import Condition, Label, Problem, quoted_entries, written
from wordlathe.engine.spans import span_draft
from wordlathe.engine.symmetry import break_symmetries
from wordlathe.engine.table import Run
from wordlathe.errors import InputError
from wordlathe.language.checks import is_number
from wordlathe.language.operations.meanings import TABLES
from wordlathe.language.operations.places import MAX_BLANKS
from wordlathe.language.pattern import parse_pattern
from wordlathe.language.tree import Call, Node, Pattern, Range, Text, Var, call, variables
from wordlathe.lexicon.stack import Members

_BEAM = 8
# Conditions on one variable are applied while planning if that takes less than this, since true sizes plan better.
_SIFT_SECONDS = 0.01
# Measured: a pattern with a letter in it goes through about this many stored entries in that time.
_MOST_MATCHED = 1_000_000
# A plan that takes longer than this goes through the familiar entries first. If every result is wanted, that only
# matters at a timeout, so it may take ten times as long.
_SLOW_SECONDS = 0.05
# Relations fall back on relatedness if ranking all that the letters let through takes less than this.
_FALLBACK_SECONDS = 1.5
# A clue is scored beforehand if the plan takes this many times as long as that would.
_EARLY_CLUE_SHARE = 1.5


@dataclass(slots=True)
class Plan:
    """`impossible` says why there is nothing to search, if so. With `soft_relations`, they only rank."""

    problem: Problem
    operators: tuple[Operator, ...] = ()
    pools: tuple[Pool, ...] = ()
    seconds: float = 0.0
    soft_relations: bool = False
    impossible: str = ""
    # Clues to be scored on their variables' pools beforehand, so that the best fits are tried first.
    early_clues: tuple[Call, ...] = ()

    @property
    def distinct(self) -> bool:
        """Whether no two of its rows can be the same result."""
        shown = self.problem.every_row and self.problem.terms.keys() == {pool.name for pool in self.pools}
        return shown and True not in [operator.repeats() for operator in self.operators]


def make_plan(run: Run, problem: Problem) -> Plan:
    if not problem.plain:
        enter_literals(run, quoted_entries(problem))
    pools = _pools(run, problem)
    for name, variable in problem.variables.items():
        if variable.shortest > variable.longest or (name in pools and not len(pools[name].members)):
            why = pools[name].emptied_by if name in pools else ""
            return Plan(problem, impossible=f"`{written(why or variable.limited_by)}` leaves nothing for {name}")
    ranks = bool(problem.rankings or problem.relations)
    draft = span_draft(run, problem.variables, problem.conditions, pools) if problem.conditions else None
    draft = draft or _best_draft(run, problem, problem.conditions, pools, ranks)
    soft = draft is not None and draft.seconds + draft.rows * cost.MEANING < _FALLBACK_SECONDS
    if problem.relations and not soft:
        draft = _best_draft(run, problem, problem.conditions + problem.relations, pools, bool(problem.rankings))
    if draft is None:
        free = " or ".join(name for name, variable in problem.variables.items() if variable.domain is None)
        raise InputError(
            f'Nothing pins down the free letters of {free}. Tie them to an entry with =, as in `w = x + "ing"`, '
            f"or limit them to {MAX_BLANKS} letters. For leftover letters of an anagram, write `a - b`."
        )
    seconds = draft.seconds + draft.rows * (cost.MEANING if ranks else 4 * cost.VALUE)
    for operator in draft.operators:
        if isinstance(operator, Scan):
            operator.best_first = seconds > _SLOW_SECONDS * (1 if run.limited else 10)
    early = _early_clues(problem, pools, seconds) if problem.rankings and run.limited else ()
    return Plan(problem, draft.operators, tuple(pools.values()), seconds, soft, early_clues=early)


def _early_clues(problem: Problem, pools: dict[str, Pool], seconds: float) -> tuple[Call, ...]:
    return tuple(
        node
        for node in dict.fromkeys(problem.rankings)
        if node.name == "means"
        and isinstance(clued := node.args[0], Var)
        and clued.name in pools
        and len(pools[clued.name].members) * cost.MEANING * _EARLY_CLUE_SHARE < seconds
    )


def _pools(run: Run, problem: Problem) -> dict[str, Pool]:
    """Each entry variable's members, cut to the lengths that it can have."""
    found = {}
    for name, variable in problem.variables.items():
        if variable.domain:
            found[name] = pool = members(run, variable.domain)
            if len(pool):
                variable.shortest, variable.longest = run.lexicon.length_range(pool)
    infer_lengths(problem)
    break_symmetries(problem)
    if not problem.plain:
        problem.conditions += list(edge_conditions(problem))
    pools = {}
    for name, pool in found.items():
        variable = problem.variables[name]
        lengths = (variable.shortest, variable.longest) if variable.shortest <= variable.longest else (0, 0)
        pool, emptied_by = _matching_patterns(run, problem, name, run.lexicon.of_length(pool, *lengths))
        own = [condition for condition in problem.conditions if condition.variables == {name}]
        pools[name] = Pool(name, run.lexicon.with_fame(pool), own, emptied_by)
        if not own:
            continue
        own.sort(key=lambda condition: cost.seconds(condition.node, problem.variables))
        if len(pools[name].members) * sum(cost.seconds(c.node, problem.variables) for c in own) < _SIFT_SECONDS:
            pools[name].sifted(run)
            problem.conditions = [condition for condition in problem.conditions if condition.variables != {name}]
    return pools


def _matching_patterns(run: Run, problem: Problem, name: str, pool: Members) -> tuple[Members, Label]:
    """The members that match the variable's quick patterns, which are then settled, and the one that left none."""
    for condition in list(problem.conditions):
        match condition.variables == {name} and condition.node:
            case Call("in", (Var(), Pattern(text))) if 0 < len(pool) < _MOST_MATCHED:
                if not is_slow(parse_pattern(text)):
                    problem.conditions = [other for other in problem.conditions if other is not condition]
                    if not len(pool := matching(run, pool, text)):
                        return pool, condition.label
    return pool, ""


def _best_draft(
    run: Run, problem: Problem, conditions: list[Condition], pools: dict[str, Pool], ranks: bool
) -> Draft | None:
    names = frozenset(problem.variables)
    if len(names) == len(pools) == 1 and not conditions:
        (pool,) = pools.values()
        label, rows = problem.variables[pool.name].limited_by, len(pool.members)
        scan = Scan(pool, sifts=False, label=label, rows=rows, seconds=rows * cost.ROW)
        return Draft((scan,), names, rows=rows, seconds=scan.seconds)
    drafter = Drafter(problem.variables, conditions, pools)

    def price(draft: Draft) -> float:
        return draft.seconds + draft.rows * (cost.MEANING if ranks and names <= draft.bound else 4 * cost.VALUE)

    # Drafts by how many variables they bind, and then by which, keeping the cheapest for each.
    levels: list[dict[frozenset[str], Draft]] = [{} for _ in range(len(names) + 1)]
    start = drafter.filtered(drafter.grid())
    levels[len(start.bound)][start.bound] = start
    for level in levels[:-1]:
        # Drafts of one price are often mirror images, so each price gets a place before any gets a second.
        ranked = sorted(level.values(), key=price)
        prices = [float(f"{price(draft):.3g}") for draft in ranked]
        for place in sorted(range(len(ranked)), key=lambda at: at - prices.index(prices[at]))[:_BEAM]:
            run.tick()
            draft = ranked[place]
            best = levels[-1].get(names)
            if best is not None and draft.seconds >= price(best):
                continue
            for longer in filter(None, _moves(drafter, draft, names)):
                longer = drafter.filtered(longer)
                rivals = levels[len(bound := longer.bound & names)]
                if bound not in rivals or price(longer) < price(rivals[bound]):
                    rivals[bound] = replace(longer, bound=frozenset(n for n in longer.bound if n[0] != TEMPORARY))
    return levels[-1].get(names)


def _moves(drafter: Drafter, draft: Draft, names: frozenset[str]) -> Iterator[Draft | None]:
    for condition in drafter.conditions:
        if id(condition) not in draft.settled:
            drafter.label = condition.label
            yield from _solutions(drafter, draft.settling(condition), condition.node)
    for name in sorted(names - draft.bound):
        variable = drafter.variables[name]
        if name in drafter.pools:
            # The first scan filters as it goes, so that a slow condition still gives its first results early.
            yield drafter.scan(draft, name, sift_first=bool(draft.bound))
        elif variable.longest <= MAX_BLANKS and not variable.sounds:
            drafter.label = variable.limited_by
            yield drafter.bind(draft, name, call("any", Range(variable.shortest, variable.longest)))
        elif variable.shortest == variable.longest == 1:
            yield drafter.bind(draft, name, call("any_sound"))


def _solutions(drafter: Drafter, draft: Draft, condition: Node) -> Iterator[Draft | None]:
    """The ways in which a condition can bind more variables."""
    match condition:
        case Call("fits", (part, tiles)) if variables(tiles) <= draft.bound:
            side = drafter.side(draft, part, stored=False)
            yield side and drafter.subtract(draft, tiles, side, None, None)
    if (equation := _as_equation(drafter, condition)) is None:
        return
    for known, target in (equation.args, equation.args[::-1]):
        if variables(known) <= draft.bound:
            yield (drafter.rearrange if equation.name == "~" else drafter.equate)(draft, known, target)
        elif equation.name == "=":
            yield drafter.share_spans(draft, known, target)


def _as_equation(drafter: Drafter, condition: Node) -> Call | None:
    match condition:
        case Call("=" | "~", (a, _)) if not is_number(a):
            return condition
        case Call("homophones", args):
            return Call("=", args)
        case Call("rhymes", (a, b)):
            return call("=", call("rime", a), call("rime", b))
        # Sounds within sounds must match exactly, and an equation would let near matches in.
        case Call("contains" | "starts" | "ends" as name, (whole, part)) if not drafter.has_sounds(part):
            run = {"contains": "any", "starts": "first", "ends": "last"}[name]
            return call("=", call("take", whole, call(run, Range(*bounds(part, drafter.variables)))), part)
        case Call(name, (a, b)) if name in TABLES:
            return call("=", call("fact", a, Text(TABLES[name])), b)
    return None
