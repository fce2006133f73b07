"""Wordlathe solves wordplay puzzles with one query language over letters, sounds and meanings.

The names in `__all__` are the public interface; every module inside the package is private. Each name is loaded when it
is first used, so that importing the package costs nothing.
"""

from typing import TYPE_CHECKING

from wordlathe.errors import InputError, MachineError, QueryError, WordlatheError

if TYPE_CHECKING:
    from wordlathe.api import anagram, common, discover, ladder, lookup, match, play_round, query, solve, square
    from wordlathe.engine.control import Progress
    from wordlathe.engine.results import Solution
    from wordlathe.solver.lookup import Entry
    from wordlathe.solver.results import Result
    from wordlathe.solver.rounds import RoundResult

__version__ = "0.1.0"
__all__ = [
    "Entry",
    "InputError",
    "MachineError",
    "Progress",
    "QueryError",
    "Result",
    "RoundResult",
    "Solution",
    "WordlatheError",
    "anagram",
    "common",
    "discover",
    "ladder",
    "lookup",
    "match",
    "play_round",
    "query",
    "solve",
    "square",
]  # fmt: skip

_TYPES = {
    "Entry": "solver.lookup",
    "Progress": "engine.control",
    "Result": "solver.results",
    "RoundResult": "solver.rounds",
    "Solution": "engine.results",
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'wordlathe' has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module(f"wordlathe.{_TYPES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
