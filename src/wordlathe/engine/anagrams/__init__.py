"""Anagrams of any number of words. A query fixes how many words it has, so this search stands beside the planner."""

from wordlathe.engine.anagrams.listing import Listing
from wordlathe.engine.anagrams.phrases import Request, find_anagrams

__all__ = ["Listing", "Request", "find_anagrams"]
