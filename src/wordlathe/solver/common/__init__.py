"""What some words have in common. docs/games.md says what is tried."""

from wordlathe.solver.common.ranking import Property, common

__all__ = ["Property", "common"]
