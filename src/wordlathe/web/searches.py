"""What a search of each kind may be asked, and the job that answers it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import Field

from wordlathe.engine.control import DEFAULT_TIMEOUT
from wordlathe.errors import InputError
from wordlathe.language.prose import statement_words
from wordlathe.reader.reading import Understanding
from wordlathe.solver import games
from wordlathe.solver.anagram import anagram
from wordlathe.solver.common import common
from wordlathe.solver.corrected import likely_readings, solve_corrected
from wordlathe.solver.discover import discover
from wordlathe.solver.figures import ladder_text, square_text
from wordlathe.solver.jobs import Options, run_query
from wordlathe.solver.match import as_query, match
from wordlathe.solver.results import Result
from wordlathe.solver.solve import solve
from wordlathe.web.replies import Asked
from wordlathe.web.tasks import Task

# A page slows down with more rows than this, and a longer search belongs on the command line.
MOST_RESULTS, MOST_SECONDS = 5000, 600


class Search(Asked):
    """Where a member holds several words or rows, commas part them."""

    kind: Literal[
        "solve", "query", "match", "anagram", "discover", "round", "common", "ladder", "square", "wordle", "bee", "rack"
    ]
    text: str
    reading: str | None = None
    origin: str | None = None
    dialect: Literal["qat", "umiaq"] = "qat"
    min_length: int | None = None
    max_words: int | None = None
    include: str = ""
    exclude: str = ""
    second: str | None = None
    word: bool = False
    steps: str = ""
    rearrange: bool = False
    double: bool = False
    words: str | None = None
    center: str = ""
    limit: int = Field(20, ge=1, le=MOST_RESULTS)
    timeout: float = Field(DEFAULT_TIMEOUT, gt=0, le=MOST_SECONDS)
    min_score: float | None = None
    list: str | None = None
    offensive: bool = False
    csv_only: bool = False


@dataclass
class Found:
    """`query` is the one that was run, if there was just one. `more` joins the reply as it is."""

    result: Result
    query: str = ""
    more: dict[str, Any] = field(default_factory=dict)


def run(search: Search, options: Options, task: Task) -> Found:
    match search.kind:
        case "solve":
            return _solved(search, options, task)
        case "match":
            return Found(match(search.text, options, dialect=search.dialect))
        case "anagram":
            bounds = search.model_dump(include={"min_length", "max_words"}, exclude_none=True)
            include, exclude = _parts(search.include), _parts(search.exclude)
            return Found(anagram(search.text, options, include=include, exclude=exclude, **bounds))
        case "discover":
            return Found(discover(search.text, search.second or None, options, word=search.word))
        case "common":
            return Found(common([search.text], options))
    query = _query_of(search, options)
    return Found(run_query(query, options), query, {"query": query})


def _query_of(search: Search, options: Options) -> str:
    match search.kind:
        case "ladder":
            steps = _parts(search.steps)
            return ladder_text(search.text, search.second or None, options, steps, search.rearrange, search.words)
        case "square":
            size = int(search.text) if re.fullmatch(r"\s*[0-9]{1,3}\s*", search.text) else None
            rows = re.findall(r"[^\s,]+", search.text) if size is None else []
            return square_text(rows, options, size, search.double, None, (), search.words)
        case "wordle":
            return games.wordle_query(search.text)
        case "bee":
            return games.bee_query(search.text, search.center)
        case "rack":
            return games.rack_query(search.text)
    return search.text


def _solved(search: Search, options: Options, task: Task) -> Found:
    """The readings are sent ahead of the answers, so that a wrong one can be corrected without the wait."""
    read: dict[str, Any] = {}

    def heard(understanding: Understanding) -> None:
        task.bench.puzzles.append((search.text, understanding))
        likely = [
            {
                "query": each.query,
                "ignored": each.ignored,
                "summary": "\n".join(map(statement_words, each.tree().statements)),
            }
            for each in likely_readings(understanding)
        ]
        read.update(puzzle=understanding.text, likely=likely)
        if likely and not search.reading:
            task.report("reading", likely[0] | read)

    if search.reading:
        known = dict(task.bench.puzzles.copy()).get(search.text)
        result, understanding = solve_corrected(search.text, search.reading, options, search.origin, known)
        heard(understanding)
        return Found(result, more=read)
    if pattern := _pattern_in(search.text):
        result = match(pattern, options)
        result.understood = True
        return Found(result, more={"pattern": pattern})
    return Found(solve(search.text, options, heard=heard), more=read)


def _pattern_in(text: str) -> str | None:
    """The Qat pattern that a text is, if it is one. In a crossword pattern, capitals are letters."""
    if re.fullmatch(r"\w{4,}[.?]|.*\s.*|[^\W_]+", text := text.strip(), re.DOTALL):
        return None
    pattern = re.sub("[?_]", ".", text.lower()) if re.fullmatch(r"[A-Za-z?_.*]+", text) else text
    with suppress(InputError):
        as_query(pattern)
        return pattern
    return None


def _parts(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]
