"""The operations' kernels, planning, execution, ranking and explanation."""

from wordlathe.engine.control import Control, Progress
from wordlathe.engine.guesses import Verdict, check_guess
from wordlathe.engine.results import Outcome, Solution, Step
from wordlathe.engine.search import PlanLine, describe_plan, estimate, search

__all__ = [
    "Control",
    "Outcome",
    "PlanLine",
    "Progress",
    "Solution",
    "Step",
    "Verdict",
    "check_guess",
    "describe_plan",
    "estimate",
    "search",
]
