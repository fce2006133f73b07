"""Wordlathe's jobs as an assistant's tools. Each replies with the object that the command's `--json` prints.

The docstrings of the tools are what the assistant reads. No argument names a file.
"""

import asyncio
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal, TypeAlias

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, Tool, ToolAnnotations
from pydantic import Field

from wordlathe import __version__
from wordlathe.engine.control import DEFAULT_TIMEOUT, Progress
from wordlathe.errors import WordlatheError
from wordlathe.language.checks import suggestion
from wordlathe.mcp.pages import Reply, page
from wordlathe.solver import jobs
from wordlathe.solver.figures import ladder_text, square_text
from wordlathe.solver.jobs import Options
from wordlathe.solver.results import plain_data

Call: TypeAlias = Context[Any, Any]
# A longer reply would fill the assistant's context.
Limit = Annotated[int, Field(ge=1, le=500, description="The most results to return.")]
Offset = Annotated[int, Field(ge=0, le=10_000, description="Where to go on: the `next_offset` of the last reply.")]
Timeout = Annotated[float, Field(gt=0, le=600, description="Seconds until the best results so far are returned.")]
WordList = Annotated[str | None, Field(description="The name of one of the user's lists, in place of all words.")]
Words = Annotated[str | None, Field(description="The category of the words to use. By default, those of word games.")]
Categories = Annotated[dict[str, list[str]] | None, Field(description="Your own categories: a name and its members.")]

_INSTRUCTIONS = """Wordlathe searches English words, names and phrases by letters, sounds and meanings, offline.
Try `solve` on a puzzle first. If its reading is wrong, read `reference` and write a `query`. Where the lexicon lacks a
category, pass its members in `categories`. If `complete` is false, there may be more results. To get them,
repeat the call with the reply's `next_offset` as `offset`."""
# The first build reports many stages, and a client needs only signs of life.
_REPORT_SECONDS = 0.5
# Each search may take 2 GB, so further calls wait their turn.
_searches = threading.BoundedSemaphore(2)


async def solve(
    call: Call,
    text: str,
    hint: Annotated[int, Field(ge=0, description="Give this many hints (up to 3) instead of answers.")] = 0,
    categories: Categories = None,
    limit: Limit = 10,
    timeout: Timeout = DEFAULT_TIMEOUT,
    offset: Offset = 0,
) -> Reply:
    """Solve a puzzle or a short question in English. `readings` holds the editable queries that it was read as."""
    from wordlathe.solver.solve import solve

    return await _search(
        call, lambda options: solve(text, options, hint).to_dict(), limit, offset, timeout, None, categories
    )


async def play_round(
    call: Call,
    instruction: Annotated[str, Field(description="In English, or a query that uses `item`. It may be empty.")],
    items: Annotated[list[str], Field(min_length=1, max_length=100)],
    example: Annotated[str, Field(description="Such as `SUDDEN -> Sweden`.")] = "",
    categories: Categories = None,
    limit: Annotated[int, Field(ge=1, le=5, description="The most answers to each item.")] = 3,
    timeout: Timeout = DEFAULT_TIMEOUT,
    offset: Offset = 0,
) -> Reply:
    """Apply one instruction to many items, such as "Replace two adjacent letters to get a country."."""
    from wordlathe.solver.rounds import play_round

    lines = [instruction, *[f"Example: {example}"] * bool(example), "", *items]
    text = "\n".join(" ".join(line.split()) for line in lines)
    reply = await _run(call, lambda options: play_round(text, options).to_dict(), limit, timeout, None, categories)
    del reply["complete"]  # Each item has its own, and the page's tells of further items.
    return page(reply, "items", offset, len(items))


async def common(
    call: Call,
    words: Annotated[list[str], Field(max_length=30)],
    limit: Limit = 5,
    timeout: Timeout = DEFAULT_TIMEOUT,
    offset: Offset = 0,
) -> Reply:
    """What some words have in common, such as that each hides an animal. One word may be the odd one out."""
    from wordlathe.solver.common import common

    return await _search(call, lambda options: common(words, options).to_dict(), limit, offset, timeout)


async def query(
    call: Call,
    text: str,
    categories: Categories = None,
    word_list: WordList = None,
    limit: Limit = 20,
    timeout: Timeout = DEFAULT_TIMEOUT,
    offset: Offset = 0,
) -> Reply:
    """Run a query such as `a, b: fruit; a ~ b`. The `reference` tool describes the language."""
    return await _search(
        call, lambda options: jobs.run_query(text, options).to_dict(), limit, offset, timeout, word_list, categories
    )


async def match(
    call: Call,
    pattern: str,
    dialect: Literal["qat", "umiaq"] = "qat",
    categories: Categories = None,
    word_list: WordList = None,
    limit: Limit = 20,
    timeout: Timeout = DEFAULT_TIMEOUT,
    offset: Offset = 0,
) -> Reply:
    """Find the entries that fit a crossword pattern in Qat's or Umiaq's syntax, such as `c.t` or `AB;BA;|A|=3`."""
    from wordlathe.solver.match import match

    return await _search(
        call,
        lambda options: match(pattern, options, dialect=dialect).to_dict(),
        limit,
        offset,
        timeout,
        word_list,
        categories,
    )


async def anagram(
    call: Call,
    letters: str,
    min_length: Annotated[int | None, Field(description="The fewest letters in a word.")] = None,
    max_words: int | None = None,
    include: tuple[str, ...] = (),
    exclude: tuple[str, ...] = (),
    parts: Annotated[tuple[str, ...], Field(description="A category for each part, such as fruit.")] = (),
    categories: Categories = None,
    word_list: WordList = None,
    limit: Limit = 20,
    timeout: Timeout = DEFAULT_TIMEOUT,
    offset: Offset = 0,
) -> Reply:
    """Rearrange letters into one word or several, most natural first. `?` is a blank."""
    from wordlathe.solver.anagram import anagram

    search = partial(anagram, min_length=min_length, max_words=max_words, include=include, exclude=exclude, parts=parts)
    return await _search(
        call, lambda options: search(letters, options).to_dict(), limit, offset, timeout, word_list, categories
    )


async def ladder(
    call: Call,
    start: str,
    end: Annotated[str | None, Field(description="Without it, the ladders go as far as they can.")] = None,
    steps: tuple[Literal["change", "drop", "add"], ...] = (),
    rearrange: bool = False,
    words: Words = None,
    categories: Categories = None,
    word_list: WordList = None,
    limit: Limit = 10,
    timeout: Timeout = DEFAULT_TIMEOUT,
    offset: Offset = 0,
) -> Reply:
    """Word ladders, shortest first. Each step changes, drops or adds one letter, and may also rearrange them all."""

    def search(options: Options) -> Reply:
        return jobs.run_query(ladder_text(start, end, options, steps, rearrange, words), options).to_dict()

    return await _search(call, search, limit, offset, timeout, word_list, categories)


async def square(
    call: Call,
    rows: Annotated[tuple[str, ...], Field(description="The first rows. ? is an open cell, or alone a row.")] = (),
    size: Annotated[int | None, Field(description="The letters in a row, if no row shows it.")] = None,
    double: Annotated[bool, Field(description="Use different words across and down.")] = False,
    height: Annotated[int | None, Field(description="The number of rows, if the grid is not square.")] = None,
    row_categories: Annotated[tuple[str, ...], Field(description="Each row's category in turn, or ? for any.")] = (),
    words: Words = None,
    categories: Categories = None,
    word_list: WordList = None,
    limit: Limit = 10,
    timeout: Timeout = DEFAULT_TIMEOUT,
    offset: Offset = 0,
) -> Reply:
    """Fill a word square or a small grid. The terms are its rows, and then its columns if those differ."""

    def search(options: Options) -> Reply:
        text = square_text(rows, options, size, double, height, row_categories, words)
        return jobs.run_query(text, options).to_dict()

    return await _search(call, search, limit, offset, timeout, word_list, categories)


async def discover(
    call: Call,
    first: str,
    second: str | None = None,
    word: Annotated[bool, Field(description="Take `first` as a word, though `second` is a category.")] = False,
    categories: Categories = None,
    limit: Limit = 20,
    timeout: Timeout = DEFAULT_TIMEOUT,
    offset: Offset = 0,
) -> Reply:
    """For setting puzzles: wordplay links between two categories, or from one word, each with a draft of its puzzle."""
    from wordlathe.solver.discover import discover

    return await _search(
        call,
        lambda options: discover(first, second, options, word=word).to_dict(),
        limit,
        offset,
        timeout,
        None,
        categories,
    )


async def lookup(
    call: Call, terms: Annotated[list[str], Field(max_length=100)], limit: Limit = 10, offset: Offset = 0
) -> Reply:
    """Whether each term is known, and its sounds, definitions, categories, synonyms, facts, anagrams and rhymes."""
    from wordlathe.solver.lookup import lookup

    reply = await _run(call, lambda options: {"entries": plain_data(lookup(terms, options))}, limit)
    return page(reply, "entries", offset, len(terms))


async def categories(call: Call, words: str = "", limit: Limit = 20, offset: Offset = 0) -> Reply:
    """The categories that fit a name or a description, or else all. `limit` also counts the first one's members."""
    from wordlathe.solver.categories import find_categories

    reply = await _run(call, lambda options: {"categories": plain_data(find_categories(words, options))}, limit)
    return page(reply, "categories", offset, limit)


def reference() -> str:
    """The reference of the query language: its syntax and every operation, with examples."""
    from wordlathe.language.reference import reference_text

    return reference_text()


class _StrictServer(MCPServer[Any]):
    """Refuses an argument that a tool does not have. The SDK would drop it, and the call would seem to have worked."""

    async def list_tools(self) -> list[Tool]:
        return [
            tool.model_copy(update={"input_schema": tool.input_schema | {"additionalProperties": False}})
            for tool in await super().list_tools()
        ]

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Call | None = None
    ) -> CallToolResult | InputRequiredResult:
        for known in (tool.input_schema["properties"] for tool in await self.list_tools() if tool.name == name):
            for unknown in sorted(arguments.keys() - known.keys()):
                takes = ", ".join(known) or "none"
                raise ToolError(
                    f"{name} has no argument {unknown!r:.60}.{suggestion(unknown, known)} It takes {takes}."
                )
        return await super().call_tool(name, arguments, context)


def make_server() -> MCPServer[Any]:
    """The server, with its tools, and the language reference as a resource too."""
    server = _StrictServer("wordlathe", instructions=_INSTRUCTIONS, version=__version__, log_level="WARNING")
    harmless = ToolAnnotations(read_only_hint=True, open_world_hint=False)
    for tool in (solve, play_round, common, query, match, anagram, ladder, square, discover, lookup, categories):
        server.add_tool(tool, annotations=harmless)
    server.add_tool(reference, annotations=harmless, structured_output=False)
    server.resource("wordlathe://reference", mime_type="text/markdown")(reference)
    return server


async def _search(call: Call, job: Callable[[Options], Reply], limit: int, offset: int, *settings: Any) -> Reply:
    """One page of a search's results. The `settings` are those of `_run`."""
    return page(await _run(call, job, offset + limit, *settings), "results", offset, limit)


async def _run(
    call: Call,
    job: Callable[[Options], Reply],
    limit: int,
    timeout: float = DEFAULT_TIMEOUT,
    word_list: str | None = None,
    categories: dict[str, list[str]] | None = None,
) -> Reply:
    """Run a job in a thread, report its progress, and stop it if the client cancels or leaves."""
    cancel, status = threading.Event(), ["Waiting"]

    def searching(progress: Progress) -> None:
        status[0] = f"{progress.fraction:.0%} searched, {progress.found:,} found"

    def building(stage: str, done: float) -> None:
        status[0] = f"Building the lexicon, once: {stage}"

    def work() -> Reply:
        from wordlathe.solver.lists import list_file

        path = None if word_list is None else list_file(word_list)
        options = Options(limit=limit, timeout=timeout, word_list=path, categories=categories or {})
        with _searches:
            return job(replace(options, cancel=cancel, progress=searching, building=building))

    running, reports = asyncio.ensure_future(asyncio.to_thread(work)), 0
    try:
        while not (await asyncio.wait([running], timeout=_REPORT_SECONDS))[0]:
            reports += 1
            await call.report_progress(reports, message=status[0])
        return running.result()
    except WordlatheError as error:
        raise ToolError(str(error)) from None
    finally:
        cancel.set()
        running.cancel()
