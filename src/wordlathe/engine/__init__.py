"""The operations' kernels, planning, execution, ranking and explanation.

Rows flow in bounded batches, so nested choices never fill memory, and the clock and the cancel flag are read between
batches. Which choice worked is not recorded: `plain` finds it again, only for the rows that are shown.

Every part of a score but `longest` is at most 0, apart from what a sure clue wins back. So once there are enough
results, a partial row that is already below the last of them is dropped. Near sounds are priced sound by sound, so that
every plan agrees; what holds only of whole entries is a second condition, which `rewrites` adds.

A composed phrase that is known only in its middle, as by `contains`, is tried pair by pair until the timeout.

The planner is loaded when it is first used: that takes longer than listing anagrams, which needs none of it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordlathe.engine.control import Control, Progress
from wordlathe.engine.results import Outcome, Solution, Step

if TYPE_CHECKING:
    from wordlathe.engine.guesses import Verdict, check_guess
    from wordlathe.engine.searching import PlanLine, describe_plan, estimate, search
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'wordlathe.engine' has no attribute {name!r}")
        module = "guesses" if name in ("Verdict", "check_guess") else "searching"
        return getattr(import_module(f"wordlathe.engine.{module}"), name)


__all__ = [
    "Control", "Outcome", "PlanLine", "Progress", "Solution", "Step", "Verdict",
    "check_guess", "describe_plan", "estimate", "search",
]  # fmt: skip
