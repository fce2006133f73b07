"""Wordlathe solves wordplay puzzles with one query language over letters, sounds and meanings."""
