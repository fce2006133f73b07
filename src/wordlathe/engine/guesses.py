"""Tests a guess against a query, statement by statement."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from wordlathe.engine.control import Control
from wordlathe.engine.diagnoses import check_categories
from wordlathe.engine.searching import search
from wordlathe.errors import InputError
from wordlathe.folding import fold
from wordlathe.language import tree
from wordlathe.language.chains import chain_of
from wordlathe.language.checks import COMPOSED, check, special_domain, suggestion
from wordlathe.language.operations import Kind
from wordlathe.language.printer import print_statement
from wordlathe.language.tree import Call, Declare, Query, Require, Statement, Text, Var, call
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.lexicon.strings import Strings

_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Verdict:
    """`holds` is None where it cannot be known: a pronunciation is missing, or the search for the rest ran out."""

    statement: str
    holds: bool | None
    detail: str = ""


def check_guess(query: Query, lexicon: Lexicon, guess: Mapping[str, str]) -> list[Verdict]:
    """A verdict on each statement. Variables that are not guessed may take any values that the earlier ones allow."""
    kinds = check(query)
    if chain_of(query):
        raise InputError("A guess cannot be checked against a chain. Leave out `chain`, and check one step.")
    check_categories(query, lexicon, Control(math.inf))
    for name, text in guess.items():
        if kinds.get(name) is not Kind.LETTERS:
            known = [other for other, kind in kinds.items() if kind is Kind.LETTERS]
            fix = suggestion(name, known) or f" Its variables are {', '.join(known)}."
            raise InputError(f"The query has no variable '{name}' that takes letters.{fix}")
        if not fold(text):
            raise InputError(f"The guess for {name} has no letters.")
    trial = _Trial(query, lexicon, {name: _as_written(lexicon, text) for name, text in guess.items()})
    return [verdict for statement in query.statements for verdict in trial.verdicts(statement)]


def _as_written(lexicon: Lexicon, text: str) -> str:
    """The guess as the lexicon writes it, so that `jane austen` and `janeausten` both have a last name."""
    ids = lexicon.find(Strings.of([fold(text)[:255]]))[1]
    written = lexicon.texts(ids[np.argsort(-lexicon.column("fame", ids), kind="stable")]) if len(ids) else []
    alike = [entry for entry in written if entry.lower() == text.lower()]
    return text if text in written else next(iter(alike or written * (" " not in text)), text)


class _Trial:
    def __init__(self, query: Query, lexicon: Lexicon, guess: dict[str, str]) -> None:
        self.lexicon, self.guess = lexicon, guess
        self.declared: dict[str, Statement] = {}
        self.held: list[Statement] = []
        for statement in query.statements:
            if isinstance(statement, Declare):
                self.declared |= {name: Declare((name,), statement.domain) for name in statement.names}
            elif isinstance(statement, tree.Let):
                self.declared[statement.name] = statement
        self.declared |= {name: Declare((name,), call("list", Text(text))) for name, text in guess.items()}

    def verdicts(self, statement: Statement) -> list[Verdict]:
        match statement:
            case Declare(names, domain, clue):
                special, guessed = special_domain(domain), [name for name in names if name in self.guess]
                found = []
                for name in guessed:
                    label = print_statement(Declare((name,), domain))
                    other = Declare((f"{name}_",), domain), Require(call("=", Var(name), Var(f"{name}_")))
                    found.append(self._verdict(label, *other, explained=False))
                    found += self.verdicts(Require(call("means", Var(name), Text(clue)))) if clue else []
                if len(guessed) > 1 and (special is None or special.name == COMPOSED):
                    found += self.verdicts(Require(call("different", *map(Var, guessed))))
                return found
            case tree.Let(name, value) if name in self.guess:
                return [self._verdict(print_statement(statement), Require(call("=", value, Var(name))))]
            case Require(condition):
                return [self._verdict(print_statement(statement), Require(condition))]
            case tree.Prefer(condition):
                held = list(self.held)  # A preference does not bind the statements after it.
                verdict, self.held = self._verdict(print_statement(statement), Require(condition)), held
                return [verdict if verdict.holds else Verdict(verdict.statement, True, "Not met, so it ranks lower.")]
        return []

    def _verdict(self, label: str, *statements: Statement, explained: bool = True) -> Verdict:
        last = statements[-1]
        assert isinstance(last, Require)
        names = self._needed(tree.variables(last.condition))
        open_ = not names <= self.guess.keys()
        earlier = self.held if open_ else []
        names |= self._needed(frozenset().union(*(tree.variables(getattr(s, "condition", Text(""))) for s in earlier)))
        context = (*(declared for name, declared in self.declared.items() if name in names), *earlier)
        try:
            outcome = search(Query((*context, *statements)), self.lexicon, 1, Control(_SECONDS))
        except InputError as error:
            return Verdict(label, None, str(error))
        if outcome.solutions:
            self.held += [last] * open_
            best = outcome.solutions[0]
            ranked = [f"score {score:.1f}" for name, score in best.parts.items() if name == label]
            steps = [step.text for step in best.steps] if explained else []
            return Verdict(label, True, "; ".join(ranked + steps[-3 * open_ :]))
        if outcome.stopped:
            return Verdict(label, None, "The search for the other variables ran out of time. Guess them too.")
        if not open_ and len(statements) == 1 and isinstance(last.condition, Call):
            negated = Query((*context, Require(call("not", last.condition))))
            if not search(negated, self.lexicon, 1, Control(_SECONDS), explain=False).solutions:
                return Verdict(label, None, "A pronunciation is unknown.")
        return Verdict(label, False, "No choice works." if explained else "Not in this domain.")

    def _needed(self, names: frozenset[str]) -> frozenset[str]:
        """These variables, and those that they are defined by."""
        lets = [known for name in names if isinstance(known := self.declared.get(name), tree.Let)]
        inner = frozenset().union(*(tree.variables(let.value) for let in lets))
        return (names & self.declared.keys()) | (self._needed(inner) if inner else frozenset())
