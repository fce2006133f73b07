"""Wordlathe solves wordplay puzzles with one query language over letters, sounds and meanings."""

__version__ = "0.1.0"
