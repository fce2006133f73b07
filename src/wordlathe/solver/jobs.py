"""What all jobs share: their options, the limits on their input, the lexicon that they search, and their clock."""

import os
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordlathe.building.cache import open_lexicon
from wordlathe.engine.control import DEFAULT_TIMEOUT, Control, Progress
from wordlathe.engine.results import Outcome, Solution
from wordlathe.engine.sheet import Rows, Sheet
from wordlathe.errors import InputError
from wordlathe.folders import lists_folder
from wordlathe.language.limits import MAX_CHARACTERS
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.solver.results import Reading as Reading
from wordlathe.solver.results import Result as Result

if TYPE_CHECKING:
    from wordlathe.engine import PlanLine, Verdict
    from wordlathe.language.tree import Query

MAX_ENTRIES = 25_000_000
# A job that ends with more of its time left than this did not reach its limit.
_TIME_LEFT = 0.25

# The lexicon is shared by all threads, so its build reports to whichever job set it off.
_building: ContextVar[Callable[[str, float], None] | None] = ContextVar("building", default=None)
_searching: ContextVar[threading.Event | None] = ContextVar("searching", default=None)
_opening = threading.Lock()


@dataclass(frozen=True, kw_only=True)
class Options:
    """How to search. A `limit` of None asks for all results. `building` hears of the lexicon's first build."""

    limit: int | None = 20
    timeout: float = DEFAULT_TIMEOUT
    min_score: float | None = None
    word_list: str | Path | None = None
    offensive: bool = False
    categories: Mapping[str, Iterable[str]] = field(default_factory=dict)
    progress: Callable[[Progress], None] | None = None
    partial: Callable[[list[Solution]], None] | None = None
    cancel: threading.Event | None = None
    building: Callable[[str, float], None] | None = None
    # What `lexicon_for` gave for these options, if many searches are to share it.
    opened: Lexicon | None = None

    def __post_init__(self) -> None:
        if self.limit is not None and not (_is_number(self.limit) and isinstance(self.limit, int) and self.limit >= 1):
            raise InputError(f"The limit must be a whole number from 1 to 10^18, not {self.limit!r}.")
        if not (_is_number(self.timeout) and self.timeout > 0):
            raise InputError(f"The timeout must be a finite number of seconds above 0, not {self.timeout!r}.")
        if self.min_score is not None and not _is_number(self.min_score):
            raise InputError(f"The minimum score must be a number, not {self.min_score!r}.")
        if not isinstance(self.word_list, str | Path | None):
            raise InputError("The word list must be a list's name or a path. Give an iterable in `categories`.")
        if self.word_list == "":
            raise InputError("The word list's name is empty. Give a list's name or a path.")
        if not isinstance(self.cancel, threading.Event | None):
            raise InputError(f"`cancel` must be a threading.Event, not {self.cancel!r}.")
        if not all(listener is None or callable(listener) for listener in (self.progress, self.partial)):
            raise InputError("`progress` and `partial` must be functions.")
        if not isinstance(self.categories, Mapping):
            raise InputError('Give categories by name, as in {"pet": ["cat", "dog"]}.')
        # An iterator can be read only once, and one job may open the lexicon several times.
        object.__setattr__(self, "categories", {name: _entries(name, texts) for name, texts in self.categories.items()})


class Job:
    """One search's lexicon, control and clock. Make it after the imports, and before reading the text.

    The clock and the time limit start once the words are open. With a word list the built-in store stays closed until
    it is needed, unless `builtin` asks for it; should it then have to be built, the clock waits.
    """

    def __init__(self, options: Options, builtin: bool = False, planned: bool = True) -> None:
        if planned:
            import wordlathe.engine.searching  # noqa: F401
        self.options = options
        self.lexicon = lexicon_for(options)
        if builtin or options.word_list is None:
            self.lexicon.ready()
        _building.set(self._wait_for_build)
        self.control = Control(options.timeout, options.cancel, options.progress, options.partial)
        self._began = time.perf_counter()
        self._last_built: float | None = None
        _searching.set(options.cancel)

    @property
    def elapsed_ms(self) -> float:
        return (time.perf_counter() - self._began) * 1000

    def search(self, query: "Query", explain: bool = True, rows: Rows = Sheet.solutions) -> Result:
        """The result of one query. See the engine's `search`."""
        from wordlathe.engine.searching import search

        return self.finish(search(query, self.lexicon, self.options.limit, self.control, explain, rows))

    @property
    def has_time_left(self) -> bool:
        return self.control.remaining > _TIME_LEFT * self.options.timeout

    def finish(self, outcome: Outcome) -> Result:
        """Stop the clock. The solutions must be finished rows: printing works out nothing more."""
        notes = [*outcome.notes, *(self.lexicon.own.notes if self.lexicon.own else ())]
        return Result(
            outcome.solutions, outcome.complete, outcome.stopped, notes, self.elapsed_ms, early=self.has_time_left
        )

    def _wait_for_build(self, stage: str, done: float) -> None:
        now = time.perf_counter()
        waited, self._last_built = now - (self._last_built or now), now
        self._began += waited
        self.control.deadline += waited
        _searching.set(self.options.cancel if done >= 1 else None)
        if self.options.building:
            self.options.building(stage, done)


def lexicon_for(options: Options) -> Lexicon:
    """The lexicon with these options' word list, categories and filters. The store is opened once for the process."""
    _building.set(options.building)
    if options.opened is not None:
        return options.opened
    with _opening:
        lexicon = _shared_lexicon(os.environ.get("WORDLATHE_HOME"), os.environ.get("WORDLATHE_STORE"))
    if os.path.isdir(lists_folder()):
        from wordlathe.lists.stacked import with_own_lists

        lexicon = with_own_lists(lexicon)
    if options.word_list is not None:
        from wordlathe.lists.wordlist import open_word_list

        lexicon = lexicon.with_word_list(open_word_list(options.word_list, lexicon.openers[0]))
    for name, texts in options.categories.items():
        lexicon, _ = lexicon.with_entries(texts, name)
    return lexicon.with_options(options.min_score, options.offensive)


def is_searching(options: Options) -> bool:
    """Whether this thread's job has its words open, so that setting `options.cancel` will soon stop it."""
    return options.cancel is not None and _searching.get() is options.cancel


def checked_text(text: object, what: str, example: str = "") -> str:
    """The text with plain line ends, if it is text, is not empty, and is within the limit. `what` names it."""
    if not isinstance(text, str):
        raise InputError(f"The {what} must be text, not {type(text).__name__}.")
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"The {what} is too long; the limit is {MAX_CHARACTERS:,} characters.")
    if "\0" in text or any("\ud800" <= character <= "\udfff" for character in text):
        raise InputError(f"The {what} is not text: it holds bytes that are not UTF-8 characters.")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise InputError(f"The {what} is empty." + (f" Try: {example}" if example else ""))
    return text


def run_query(text: str, options: Options) -> Result:
    """The solutions of a query."""
    job, query = start_query(text, options)
    return job.search(query)


def plan_query(text: str, options: Options) -> list["PlanLine"]:
    """The order in which a query's work would be done, with estimates."""
    from wordlathe.engine import describe_plan

    job, query = start_query(text, options)
    return describe_plan(query, job.lexicon)


def check_query(text: str, guess: Mapping[str, str], options: Options) -> list["Verdict"]:
    """Whether each statement of a query holds for these values of its variables."""
    from wordlathe.engine import check_guess

    job, query = start_query(text, options)
    return check_guess(query, job.lexicon, dict(guess))


def start_query(text: str, options: Options) -> tuple[Job, "Query"]:
    """A job and its query. A mistake is reported before any wait for the lexicon, and parsing is still timed."""
    from wordlathe.language.parser import grammar, parse

    text = checked_text(text, "query", "a, b: fruit; a ~ b")
    grammar()
    return start_job(lambda: parse(text), options)


def start_job(read: Callable[[], "Query"], options: Options) -> tuple[Job, "Query"]:
    """A job and the query that `read` gives, with the time of reading it on the job's clock."""
    began = time.perf_counter()
    query = read()
    parsing = time.perf_counter() - began
    job = Job(options)
    job._began -= parsing
    return job, query


@lru_cache(maxsize=2)
def _shared_lexicon(home: str | None, store: str | None) -> Lexicon:
    def report(stage: str, done: float) -> None:
        if listener := _building.get():
            listener(stage, done)

    return open_lexicon(report)


def _is_number(value: object) -> bool:
    """Whether it is a number that NumPy can hold. NaN fails the comparison."""
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= 10**18


def _entries(name: object, texts: object) -> tuple[str, ...]:
    from itertools import islice

    if not isinstance(name, str) or not name.strip():
        raise InputError(f"A category's name must be text, not {name!r}.")
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise InputError(f'The category {name!r} must be an iterable of texts, such as ["cat", "dog"].')
    entries = tuple(islice(texts, MAX_ENTRIES + 1))
    if len(entries) > MAX_ENTRIES:
        raise InputError(f"The category {name!r} is too long; the limit is {MAX_ENTRIES:,} entries.")
    for entry in entries:
        if not isinstance(entry, str):
            raise InputError(f"The category {name!r} holds {entry!r}, which is not text.")
    return entries
