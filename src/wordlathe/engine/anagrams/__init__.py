"""Anagrams of any number of words. A query fixes how many words it has, so this search stands beside the planner."""

from wordlathe.engine.anagrams.phrases import Request, find_anagrams

__all__ = ["Request", "find_anagrams"]
