"""Searches of every kind, and cancelling them."""

import math
import time
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import Field
from starlette.responses import Response

from wordlathe.engine.control import DEFAULT_TIMEOUT, Progress
from wordlathe.engine.results import Solution
from wordlathe.reader import understand
from wordlathe.solver.anagram import anagram
from wordlathe.solver.discover import discover
from wordlathe.solver.hints import hints
from wordlathe.solver.jobs import Options, checked_text, lexicon_for, run_query
from wordlathe.solver.lists import list_file
from wordlathe.solver.match import match
from wordlathe.solver.results import Result, solution_dict
from wordlathe.solver.solve import solve, solve_readings
from wordlathe.web.bench import TheBench
from wordlathe.web.drawings import drawings, rearrangement
from wordlathe.web.reasons import reasons
from wordlathe.web.replies import Asked, Reply, without_command_advice
from wordlathe.web.tasks import Task

router = APIRouter()
# A page slows down with more rows than this, and a longer search belongs on the command line.
MOST_RESULTS, MOST_SECONDS = 5000, 600
# Rows that may soon be replaced are not worth more of the search's time than this.
_PARTIAL_ROWS, _FIRST_DRAWN = 100, 3
# A search that is still going after this long feels slow.
_SLOW_SECONDS = 0.7
_WHAT = {"solve": "puzzle", "query": "query", "match": "pattern", "anagram": "text", "discover": "category or word"}


class Search(Asked):
    kind: Literal["solve", "query", "match", "anagram", "discover"]
    text: str
    reading: str | None = None
    dialect: Literal["qat", "umiaq"] = "qat"
    min_length: int | None = None
    max_words: int | None = None
    second: str | None = None
    word: bool = False
    limit: int = Field(20, ge=1, le=MOST_RESULTS)
    timeout: float = Field(DEFAULT_TIMEOUT, gt=0, le=MOST_SECONDS)
    min_score: float | None = None
    list: str | None = None
    offensive: bool = False


@router.post("/searches")
async def start_search(search: Search, bench: TheBench) -> Response:
    checked_text(search.text, _WHAT[search.kind])
    return Task(bench, lambda task: _finished(search, _run(search, _options(search, task))))


@router.delete("/tasks/{id}")
async def cancel_task(id: str, bench: TheBench) -> Reply:
    """A task that has just ended is no error: the button was pressed a moment late."""
    if flag := bench.tasks.get(id):
        flag.set()
    return Reply({"cancelled": flag is not None})


@router.get("/status")
async def status(bench: TheBench) -> Reply:
    return Reply({"ready": bench.opened.is_set(), "building": bench.building, "searches": bench.searches.size})


def _options(search: Search, task: Task) -> Options:
    preview_at = time.monotonic() + _SLOW_SECONDS if search.kind == "solve" and not search.reading else math.inf

    def progress(at: Progress) -> None:
        nonlocal preview_at
        if time.monotonic() > preview_at:
            preview_at = math.inf
            _report_reading(search.text, task)
        task.report("progress", {"fraction": round(float(at.fraction), 3), "word": at.word, "found": int(at.found)})

    def partial(solutions: list[Solution]) -> None:
        shown = [each.explained() for each in solutions[:_FIRST_DRAWN]] + solutions[_FIRST_DRAWN:_PARTIAL_ROWS]
        task.report("partial", {"results": [_row(each) for each in shown]})

    return Options(
        limit=search.limit,
        timeout=search.timeout,
        min_score=search.min_score,
        # A name alone could also be taken as a path.
        word_list=list_file(search.list) if search.list else None,
        offensive=search.offensive,
        progress=progress,
        partial=partial,
        cancel=task.cancel,
    )


def _report_reading(puzzle: str, task: Task) -> None:
    """Send the likeliest reading ahead of the answers, so that a wrong one can be corrected without the wait."""
    for reading in understand(puzzle, lexicon_for(Options())).readings[:1]:
        task.report("reading", {"query": reading.query, "ignored": reading.ignored})


def _run(search: Search, options: Options) -> Result:
    match search.kind:
        case "solve":
            return solve_readings([search.reading], options) if search.reading else solve(search.text, options)
        case "query":
            return run_query(search.text, options)
        case "match":
            return match(search.text, options, dialect=search.dialect)
        case "anagram":
            bounds = search.model_dump(include={"min_length", "max_words"}, exclude_none=True)
            return anagram(search.text, options, **bounds)
        case "discover":
            return discover(search.text, search.second or None, options, word=search.word)


def _finished(search: Search, result: Result) -> dict[str, Any]:
    rows = [_row(solution) for solution in result]
    if search.kind == "anagram":
        for row, solution in zip(rows[:_FIRST_DRAWN], result, strict=False):
            row["drawings"] = rearrangement(search.text, solution.terms)
    return result.to_dict() | {
        "results": rows,
        "notes": [without_command_advice(note) for note in result.notes],
        "hints": hints(result) if search.kind == "solve" else [],
        "shortfall": result.shortfall,
        "csv": result.to_csv(),
    }


def _row(solution: Solution) -> dict[str, Any]:
    return solution_dict(solution) | {"drawings": drawings(solution), "reasons": reasons(solution)}
