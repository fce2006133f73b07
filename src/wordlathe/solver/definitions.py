"""`--online`: look up the best candidates of a search, and rank them again by what their definitions say."""

import re
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from wordlathe.engine.control import Progress
from wordlathe.engine.results import Solution, Step
from wordlathe.errors import WordlatheError
from wordlathe.online.client import Client, excerpt
from wordlathe.online.dictionaries import DICTIONARIES
from wordlathe.online.faults import NotCached, ServiceError, Stopped, TooSlow, Unreachable
from wordlathe.online.settings import load_settings
from wordlathe.online.waiting import Watch
from wordlathe.solver.jobs import Options, Result, lexicon_for
from wordlathe.solver.mentions import Definition, Mention, Mentions

# At a typical third of a second for each request, this many words take about 20 s.
MOST_CANDIDATES, MOST_WORDS = 30, 60
_SEARCH_SHARE = 0.7
_MOST_FAILURES = 2
# Where a search did not ask for a meaning, a link between two terms is worth about one tier of fame.
_UNASKED = 1.0
_PART = "online definitions"
# The labels that the engine gives to these parts of a score.
_RELATION = re.compile(r"(?:related|synonyms|antonyms|kind_of|part_of)\((.+?), (.+)\)")
_CLUE = re.compile(r'(.+?) means "(.*)"')


@dataclass(frozen=True, slots=True)
class Doubt:
    """What definitions could settle, and the score that it costs: a clue for the terms, or else a link between them."""

    terms: tuple[str, ...]
    cost: float
    clue: str | None = None


def with_definitions(search: Callable[[Options], Result], options: Options, urban: bool = False) -> Result:
    """A search's result, ranked again. If the dictionaries fail, it is the offline result with a note."""
    wider = options.limit and max(options.limit, MOST_CANDIDATES)
    result = search(replace(options, limit=wider, timeout=options.timeout * _SEARCH_SHARE))
    began = time.monotonic()
    best = result.solutions[:MOST_CANDIDATES]
    terms = list(dict.fromkeys(term for each in best for doubt in _doubts(each) for term in doubt.terms))[:MOST_WORDS]
    if terms and result.stopped not in ("cancelled", "interrupted"):
        watch = Watch(options.cancel or threading.Event(), began + options.timeout - result.search_ms / 1000)
        if found := _look_up(terms, list(DICTIONARIES)[: 1 + urban], watch, options, result):
            mentions = Mentions(lexicon_for(options))
            result.solutions[: len(best)] = sorted((_weighed(s, found, mentions) for s in best), key=lambda s: -s.score)
            _lead_with_best_reading(result)
    elif result.hints:
        result.notes.append("Nothing was looked up online: hints come from the offline ranking.")
    elif best and not terms:
        result.notes.append("Nothing was looked up online: these results have no clue or second term to weigh.")
    if options.limit and len(result.solutions) > options.limit:
        result.solutions, result.complete = result.solutions[: options.limit], False
    result.search_ms += (time.monotonic() - began) * 1000
    return result


def _look_up(
    terms: list[str], sources: list[str], watch: Watch, options: Options, result: Result
) -> dict[str, list[Definition]]:
    """The definitions of the terms. A dictionary that fails is read from the cache alone after that."""
    found: dict[str, list[Definition]] = {}
    for source in sources:
        answered, failures = 0, list[str]()
        try:
            with Client(load_settings(), watch) as client:
                for number, term in enumerate(terms):
                    if options.progress:
                        options.progress(Progress(number / len(terms), term, len(result.solutions)))
                    if (texts := _defined(client, source, term, failures)) is not None:
                        found.setdefault(term, []).extend(Definition(source, term, text) for text in texts)
                        answered += 1
        except Stopped as stop:
            result.complete, result.stopped = False, stop.reason
        except KeyboardInterrupt:
            result.complete, result.stopped = False, "interrupted"
        except WordlatheError as error:
            failures.append(str(error))
        tally = f"Looked up {answered} of {len(terms)} terms in {source}."
        if failures and not answered:
            tally = f"Going on without {source}."
        result.notes.append(" ".join([*failures[:1], tally]))
        if result.stopped in ("cancelled", "interrupted"):
            break
    return found


def _defined(client: Client, source: str, term: str, failures: list[str]) -> list[str] | None:
    try:
        return DICTIONARIES[source](client, term)
    except Stopped:
        raise
    except NotCached:
        return None
    except ServiceError as error:
        failures.append(str(error))
        client.cache_only = isinstance(error, Unreachable | TooSlow) or len(failures) >= _MOST_FAILURES
        return None


def _doubts(solution: Solution) -> list[Doubt]:
    """An expression in place of a variable may stand for any of the terms."""
    doubts = []
    for label, score in solution.parts.items():
        if clue := _CLUE.fullmatch(label):
            term = solution.bindings.get(clue[1])
            doubts.append(Doubt((term,) if term else solution.terms, -score, clue[2]))
        elif pair := _RELATION.fullmatch(label):
            named = tuple(solution.bindings[name] for name in pair.groups() if name in solution.bindings)
            doubts.append(Doubt(named if len(named) == 2 else solution.terms, -score))
    return doubts or ([Doubt(solution.terms, _UNASKED)] if len(solution.terms) > 1 else [])


def _evidence(doubt: Doubt, found: dict[str, list[Definition]], mentions: Mentions) -> Iterator[Mention | None]:
    if doubt.clue is not None:
        yield from (mentions.of_clue(found.get(term, ()), doubt.clue) for term in doubt.terms)
        return
    for one, other in combinations(doubt.terms, 2):
        yield mentions.of_term(found.get(one, ()), other)
        yield mentions.of_term(found.get(other, ()), one)


def _weighed(solution: Solution, found: dict[str, list[Definition]], mentions: Mentions) -> Solution:
    """The solution with a share of each doubt's cost given back, as strong as the evidence. Silence costs nothing."""
    gain, quotes = 0.0, list[str]()
    for doubt in _doubts(solution):
        evidence = filter(None, _evidence(doubt, found, mentions))
        if doubt.cost > 0 and (best := max(evidence, key=lambda mention: mention.strength, default=None)):
            gain += best.strength * doubt.cost
            cited = best.definition
            quotes.append(f"{cited.term} → {best.word} ({cited.source}: “{excerpt(cited.text, 160)}”)")
    if not quotes:
        return solution
    return replace(
        solution,
        score=solution.score + gain,
        parts={**solution.parts, _PART: round(gain, 3)},
        explanation="; ".join(filter(None, [solution.explanation, *quotes])),
        steps=(*solution.steps, *(Step("related", quote) for quote in quotes)),
    )


def _lead_with_best_reading(result: Result) -> None:
    """Keep a puzzle's promise that the first answer comes from the first reading."""
    if result.readings:
        from wordlathe.solver.attempt import Answer

        answers = [each for each in result.solutions if isinstance(each, Answer)]
        order = list(dict.fromkeys([*(answer.reading for answer in answers), *range(len(result.readings))]))
        result.readings = [result.readings[place] for place in order]
        for answer in answers:
            answer.reading = order.index(answer.reading)
