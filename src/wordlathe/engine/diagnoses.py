"""Why a search found nothing, and the mistakes in a query that would otherwise go unnoticed."""

import re
from collections.abc import Iterator

import numpy as np

from wordlathe.engine.control import Control
from wordlathe.engine.evaluate import IN_ORDER
from wordlathe.engine.operators.scan import Filter
from wordlathe.engine.planner import Plan
from wordlathe.engine.problem import Label, Problem, written
from wordlathe.engine.table import Run
from wordlathe.errors import InputError, QueryError
from wordlathe.language import tree, wildcards
from wordlathe.language.checks import COMPOSED, FREE_DOMAINS
from wordlathe.language.printer import print_node
from wordlathe.language.tree import Call, Category, Declare, Query, Text, Var, walk
from wordlathe.lexicon.categories import describe
from wordlathe.lexicon.lexicon import Lexicon


def check_categories(query: Query, lexicon: Lexicon, control: Control) -> None:
    """Raise `QueryError` at a category that is unknown, or that is surely meant as a variable."""
    declared = {name for each in query.statements if isinstance(each, Declare) for name in each.names}
    declared |= {each.name for each in query.statements if isinstance(each, tree.Let)}
    for statement in query.statements:
        node = statement.domain if isinstance(statement, Declare) else getattr(statement, "condition", None)
        for part in walk(node) if node else ():
            if isinstance(part, Category) and part.name not in (*FREE_DOMAINS, COMPOSED):
                try:
                    if part.name in declared and not isinstance(statement, Declare):
                        _check_meant_as_category(part.name, lexicon)
                    lexicon.category(part.name)
                except InputError as error:
                    raise QueryError(str(error), query.source, part.at if query.source else None) from None
                control.check()  # A vague description is scored against every noun.


def _check_meant_as_category(name: str, lexicon: Lexicon) -> None:
    """WordNet has a noun for nearly any short name, so `a in b` would otherwise run, and find nothing."""
    if len(name) <= 2 or describe(lexicon, name) is None:
        raise InputError(f"`in` takes a category, but {name} is a variable. Write contains({name}, x), or x = {name}.")


def dead_end(run: Run, plan: Plan) -> list[str]:
    """Which statement removed the last candidates, and any quoted text whose pronunciation was guessed."""
    if not (cause := plan.impossible or _last_removal(plan)):
        return []
    cause = re.sub(r" for [^`]* #\d+$", "", cause)  # The member that an `in` finds has no name of the user's.
    return [" ".join([f"No results: {cause}.", *_unpronounced(run, plan.problem)])]


def _last_removal(plan: Plan) -> str:
    if emptied := next((pool for pool in plan.pools if pool.emptied_by), None):
        return f"`{written(emptied.emptied_by)}` leaves nothing for {emptied.name}"
    left = 0
    served: Label = ""
    for operator in plan.operators:
        if not operator.produced:
            if isinstance(operator, Filter) and getattr(operator.condition, "name", "") in ("different", IN_ORDER):
                return f"`{written(served)}` leaves only rows that use one entry twice"
            removed = {0: "every candidate", 1: "the last candidate"}.get(left, f"the last {left:,} candidates")
            return f"`{written(operator.label)}` removed {removed}"
        left, served = operator.produced, served if isinstance(operator, Filter) else operator.label
    return ""


def _unpronounced(run: Run, problem: Problem) -> Iterator[str]:
    for part in dict.fromkeys(part for node in problem.stated for part in walk(node)):
        match part:
            case Call("sound", (Text(text) as quoted,)) if text in run.literals:
                if not len(run.lexicon.sounds(np.array([run.literals[text]]))[0]):
                    yield f'{print_node(quoted)} has only a guessed pronunciation; write its sounds as phones("...").'


def warnings(problem: Problem) -> list[str]:
    """Remarks on what is allowed, but was probably meant otherwise."""
    names = set[str]().union(*map(tree.calls, problem.stated))
    lone = _lone_positions(problem) if "every" in names else ()
    return [*_ignored_wildcards(problem), *lone, *(_sorted_remainders(problem) if "-" in names else ())]


def _ignored_wildcards(problem: Problem) -> Iterator[str]:
    """A warning for each text such as "retain?", whose punctuation may be meant as a blank."""
    for part in (part for node in problem.stated for part in walk(node)):
        if isinstance(part, Text) and wildcards.may_have_wildcards(part):
            yield f"{print_node(part)}: {wildcards.advice(part)}"


def _lone_positions(problem: Problem) -> Iterator[str]:
    """A warning for each `every(2nd)`, which reads like every second letter but is only the second."""
    for part in (part for node in problem.stated for part in walk(node)):
        match part:
            case Call("every", (tree.Ordinal(step),)) if step > 1:
                yield f"`{print_node(part)}` is just that one spot. For spaced letters, write x[{step - 1}::{step}]."


def _sorted_remainders(problem: Problem) -> Iterator[str]:
    """A warning for each `a - b` that must spell an entry as it stands, where the letters' order was surely meant."""
    for node in problem.stated:
        match node:
            case Call("=", (Call("-") as rest, Var(name)) | (Var(name), Call("-") as rest)):
                if problem.variables[name].domain:
                    yield (
                        f"`{print_node(rest)}` puts what is left in alphabetical order. "
                        "To keep the order, use drop(...) or without(...); for an anagram, use ~."
                    )
