"""A search's results as the page shows them."""

from typing import Any

from wordlathe.engine.results import Solution
from wordlathe.folding import fold
from wordlathe.language.operations import OPERATIONS
from wordlathe.solver.hints import hinted_property, hints
from wordlathe.solver.results import Result, solution_dict
from wordlathe.solver.rounds import ItemResult, RoundResult
from wordlathe.web.drawings import drawings, figure, rearrangement
from wordlathe.web.reasons import reasons
from wordlathe.web.replies import without_command_advice
from wordlathe.web.searches import Found, Search

FIRST_DRAWN = 3
# An item's other answers are named if they have more of the chances than this, as a log.
_WORTH_NAMING, _MOST_OTHERS = -3.0, 3


def row(solution: Solution, query: str = "") -> dict[str, Any]:
    drawn = {"figure": tiles} if (tiles := figure(solution, query)) else {}
    return solution_dict(solution) | {"drawings": drawings(solution), "reasons": reasons(solution)} | drawn


def finished(search: Search, found: Found) -> dict[str, Any]:
    result = found.result
    ending = {"shortfall": result.shortfall, "csv": result.to_csv()}
    if search.csv_only:
        return ending | {"complete": result.complete, "count": len(result)}
    queries = [each.query for each in result.readings] or [found.query]
    rows = [row(each, queries[getattr(each, "reading", 0)]) | _remark(search, each) for each in result]
    if search.kind == "anagram":
        for each, solution in zip(rows[:FIRST_DRAWN], result, strict=False):
            each["drawings"] = rearrangement(search.text, solution.terms)
    notes = list(map(without_command_advice, result.notes))
    return result.to_dict() | found.more | ending | {"results": rows, "notes": notes, "hints": _hints(search, result)}


def item_row(each: ItemResult) -> dict[str, Any]:
    """A round's item, with its best answer and the names of its rivals."""
    best = each.solutions[:1]
    others = [" ".join(other.terms) for other in each.solutions[1 : _MOST_OTHERS + 1] if other.score > _WORTH_NAMING]
    own = {"terms": [term for one in best for term in one.terms], "explanation": "".join(b.explanation for b in best)}
    return own | {"item": each.item, "others": others, "complete": each.complete}


def finished_round(result: RoundResult) -> dict[str, Any]:
    stopped = "It was cancelled" if result.stopped == "cancelled" else "The time limit ended the round"
    shortfall = f"{stopped} before every item was answered." if result.stopped else ""
    rows = {"results": list(map(item_row, result)), "count": len(result.items)}
    return result.to_dict() | rows | {"shortfall": shortfall, "csv": result.to_csv()}


def _hints(search: Search, result: Result) -> list[str]:
    if search.kind != "solve" or not result.solutions:
        return []
    return hinted_property(result, 3).hints if hasattr(result[0], "working") else hints(result)


def _remark(search: Search, solution: Solution) -> dict[str, str]:
    """What a game makes of a word."""
    word, given = fold("".join(solution.terms)), fold(search.text + search.center)
    if search.kind == "bee" and set(word) == set(given):
        return {"remark": "pangram"}
    if search.kind == "rack":
        return {"remark": f"{next(iter(OPERATIONS['tile_value'].meaning(word, given)))} points"}
    return {}
