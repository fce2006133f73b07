"""What some words have in common. docs/solving.md gives the method."""

from wordlathe.solver.common.ranking import Property, common

__all__ = ["Property", "common"]
