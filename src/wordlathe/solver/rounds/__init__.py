"""An on-air round: one instruction, applied to many items. docs/games.md gives the method."""

from wordlathe.solver.rounds.playing import ItemResult, RoundResult, play_round

__all__ = ["ItemResult", "RoundResult", "play_round"]
