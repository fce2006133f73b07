"""Searches of every kind, and cancelling them."""

from typing import Any

from fastapi import APIRouter
from starlette.responses import Response

from wordlathe.engine.control import Progress
from wordlathe.engine.results import Solution
from wordlathe.solver.jobs import Options, checked_text
from wordlathe.solver.lists import list_file
from wordlathe.solver.rounds import ItemResult, play_round
from wordlathe.solver.rounds.sheet import sheet_of
from wordlathe.web import rows
from wordlathe.web.bench import TheBench
from wordlathe.web.replies import Reply
from wordlathe.web.searches import Search, run
from wordlathe.web.tasks import Task

router = APIRouter()
# Rows that may soon be replaced are not worth more of the search's time than this.
_PARTIAL_ROWS = 100
_WHAT = {"solve": "puzzle", "query": "query", "match": "pattern", "discover": "category or word", "wordle": "guess"}


@router.post("/searches")
async def start_search(search: Search, bench: TheBench) -> Response:
    if search.kind == "round":
        return Task(bench, lambda task: _played(search, task))
    checked_text(search.text, _WHAT.get(search.kind, "text"))
    return Task(bench, lambda task: rows.finished(search, run(search, _options(search, task), task)))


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
    def progress(at: Progress) -> None:
        task.report("progress", {"fraction": round(float(at.fraction), 3), "word": at.word, "found": int(at.found)})

    def partial(solutions: list[Solution]) -> None:
        first, rest = solutions[: rows.FIRST_DRAWN], solutions[rows.FIRST_DRAWN : _PARTIAL_ROWS]
        task.report("partial", {"results": [rows.row(each) for each in [one.explained() for one in first] + rest]})

    return Options(
        limit=None if search.csv_only else search.limit,
        timeout=search.timeout,
        min_score=search.min_score,
        # A name alone could also be taken as a path.
        word_list=list_file(search.list) if search.list else None,
        offensive=search.offensive,
        progress=progress,
        partial=None if search.csv_only else partial,
        cancel=task.cancel,
    )


def _played(search: Search, task: Task) -> dict[str, Any]:
    def answered(at: int, item: ItemResult) -> None:
        task.tell("item", rows.item_row(item) | {"at": at})

    task.tell("items", {"items": [item.text for item in sheet_of(search.text).items]})
    return rows.finished_round(play_round(search.text, _options(search, task), answered))
