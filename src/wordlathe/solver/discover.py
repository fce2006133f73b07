"""Discover puzzles: try each usual step between two categories, and rank the links by familiarity and surprise."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from itertools import product

from wordlathe import engine
from wordlathe.engine.control import Control, Progress
from wordlathe.engine.results import Outcome, Solution
from wordlathe.errors import InputError
from wordlathe.folding import fold, folded_words
from wordlathe.language.parser import grammar, parse
from wordlathe.solver.discover_drafts import End, draft, ends_of, general_query, shared_start
from wordlathe.solver.jobs import Job, Options, Result, checked_text
from wordlathe.solver.results import csv_text, html_table
from wordlathe.solver.usual import Usual, usual_steps

# The engine ranks by familiarity alone, so each step hands over more links than can be shown.
_EACH_STEP = 300
# By judgement, against about 1 for a tier of fame: each letter's surprise, and the most letters that count.
_A_LETTER, _MOST_LETTERS = 1.3, 10
# Words that share a word or a long stem are alike for a reason, and that is no surprise.
_KINDRED, _STEM = 0.3, 5
_SEARCH_SHARE = 0.8
_LONGEST_WORD = 60


@dataclass(slots=True)
class Link(Solution):
    """Two terms that a step links, as a puzzle in English and as a query.

    `unique` says whether that puzzle has no other answer. It is None if time ran out before that was known.
    """

    operation: str = ""
    draft: str = ""
    query: str = ""
    unique: bool | None = None


class Links(Result):
    """A result whose tables hold the drafts too."""

    def to_csv(self) -> str:
        header = ("term1", "term2", "score", "explanation", "operation", "draft", "query", "unique")
        links = (link for link in self if isinstance(link, Link))
        rows = (
            (*k.terms, round(k.score, 3), k.explanation, k.operation, k.draft, k.query, uniqueness(k)) for k in links
        )
        return csv_text(header, rows)

    def _repr_html_(self) -> str:
        rows = [(", ".join(k.terms), k.draft, uniqueness(k)) for k in self.solutions[:100] if isinstance(k, Link)]
        return html_table(("Link", "Puzzle", "Unique"), rows) if rows else super()._repr_html_()


@dataclass(frozen=True, slots=True)
class _Find:
    solution: Solution
    step: Usual
    start: End
    end: End
    surprise: float

    @property
    def score(self) -> float:
        return self.solution.score + self.surprise


def discover(first: str, second: str | None, options: Options, *, word: bool = False) -> Result:
    """The links from one category to another. `first` is a word if there is no second, or if `word` says so."""
    word = word or second is None
    first = " ".join(checked_text(first, "word" if word else "category", "country").split())
    second = None if second is None else " ".join(checked_text(second, "category", "body part").split())
    if word and not 0 < len(fold(first)) <= _LONGEST_WORD:
        raise InputError(f"The word must have from 1 to {_LONGEST_WORD} letters.")
    grammar()
    job = Job(options, builtin=True)
    starts, ends = ends_of(job.lexicon, "a", first, word), ends_of(job.lexicon, "b", second)
    finds, outcomes = _search(job, [(step, *pair) for pair in product(starts, ends) for step in _steps(*pair)])
    ranked = _ranked(finds)
    known: dict[str, Outcome] = {}
    links: list[Solution] = []
    for find in ranked[: options.limit]:
        # A limit keeps this quick. Without one, it is part of the search and stops with it.
        if options.limit is None and _stopped(job.control) and len(links) >= _EACH_STEP:
            break
        links.append(_checked(_link(find), job, known))
    stopped = _stopped(job.control) or next((each.stopped for each in outcomes if each.stopped), None)
    complete = not stopped and len(links) == len(ranked) and all(outcome.complete for outcome in outcomes)
    return Links(links, complete, stopped, [], job.elapsed_ms, early=job.has_time_left)


def uniqueness(link: Link) -> str:
    return {True: "yes", False: "no", None: "unknown"}[link.unique]


def _steps(start: End, end: End) -> Iterator[Usual]:
    for step in usual_steps():
        if step.draft and not (step.uses("a1") and start.by_surname) and not (step.uses("b1") and end.by_surname):
            yield step


def _search(job: Job, tries: list[tuple[Usual, End, End]]) -> tuple[dict[frozenset[str], _Find], list[Outcome]]:
    """The most surprising step for each pair of terms, and how each search ended."""
    whole, limit = job.control, job.options.limit
    deadline = whole.child(_SEARCH_SHARE * job.options.timeout)
    finds: dict[frozenset[str], _Find] = {}
    outcomes: list[Outcome] = []
    for done, (step, start, end) in enumerate(tries):
        if stopped := _stopped(deadline):
            return finds, [*outcomes, Outcome([], False, stopped)]
        if whole.progress:
            whole.progress(Progress(done / len(tries), step.name, len(finds)))
        query = parse(general_query(step, start, end, step.shortest))
        # One slow step may take several shares of the time, but never all of it.
        control = Control(deadline.remaining * min(1, 4 / (len(tries) - done)), whole.cancel)
        outcome = engine.search(query, job.lexicon, limit and max(limit, _EACH_STEP), control, explain=False)
        outcomes.append(outcome)
        if outcome.stopped == "interrupted":
            whole.cancel.set()
        for solution in outcome.solutions:
            find = _Find(solution, step, start, end, _surprise(step, start.letters(solution), end.letters(solution)))
            pair = frozenset(fold(each.letters(solution)) for each in (start, end))  # One row for all namesakes.
            if start.text(solution) != end.text(solution) and (pair not in finds or find.score > finds[pair].score):
                finds[pair] = find
        if whole.partial and outcome.solutions:
            whole.partial([_link(find) for find in _ranked(finds)[: min(limit or 20, 20)]])
    return finds, outcomes


def _ranked(finds: dict[frozenset[str], _Find]) -> list[_Find]:
    return sorted(finds.values(), key=lambda find: -find.score)


def _surprise(step: Usual, start: str, end: str) -> float:
    """How unlikely it is that the step leads from one text to the other by chance."""
    a, b = fold(start), fold(end)
    shared_word = any(len(word) > 3 for word in set(folded_words(start)) & set(folded_words(end)))
    stem = max(shared_start(a, b), shared_start(a[::-1], b[::-1]) - 2)
    kindred = shared_word or (stem >= _STEM and abs(len(a) - len(b)) + stem >= max(len(a), len(b)) - 2)
    return _A_LETTER * step.keeps * min(len(a), len(b), _MOST_LETTERS) * (_KINDRED if kindred else 1)


def _link(find: _Find) -> Link:
    solution = find.solution.explained()
    own = {each.name: getattr(solution, each.name) for each in fields(Solution)}
    own |= {
        "terms": (find.start.text(solution), find.end.text(solution)),
        "score": find.score,
        "parts": {**solution.parts, "surprise": find.surprise},
    }
    english, query = draft(find.step, find.start, find.end, solution)
    return Link(**own, operation=find.step.name, draft=english, query=query)


def _checked(link: Link, job: Job, known: dict[str, Outcome]) -> Link:
    """The link, with whether its own query has any other answer. A plural of its answer is not another."""
    if link.query not in known:
        if _stopped(job.control):
            return link
        control = Control(job.control.remaining, job.control.cancel)
        known[link.query] = engine.search(parse(link.query), job.lexicon, 8, control, explain=False)
    outcome = known[link.query]
    answers = {frozenset(fold(each.bindings.get(name, "")) for name in "ab") for each in outcome.solutions}
    return replace(link, unique=False if len(answers) > 1 else None if outcome.stopped else outcome.complete)


def _stopped(control: Control) -> str | None:
    return "cancelled" if control.cancel.is_set() else None if control.remaining else "timeout"
