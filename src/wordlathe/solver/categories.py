"""Finding categories, and their best members."""

from dataclasses import dataclass

import numpy as np

from wordlathe.errors import InputError
from wordlathe.lexicon import categories
from wordlathe.lexicon.lexicon import Lexicon
from wordlathe.solver.jobs import Options, checked_text, lexicon_for

# Enough members to tell one category from its neighbours on one line.
_SAMPLE = 5
_MOST_SAMPLED = 30


@dataclass(frozen=True)
class Category:
    """`name` works in a query. `members` are the best few, or none; `size` counts them all."""

    name: str
    group: str
    size: int
    aliases: tuple[str, ...] = ()
    members: tuple[str, ...] = ()


def find_categories(words: str, options: Options) -> list[Category]:
    """The categories that fit some words, or all if there are no words. The first has up to `options.limit` members."""
    words = " ".join(checked_text(words, "description").split()) if words != "" else ""
    lexicon = lexicon_for(options)
    found = [Category(each.name, each.group, each.size, each.aliases) for each in categories.search(lexicon, words)]
    if not words:
        return found
    if _has_own_members(lexicon, words, found):
        found.insert(0, Category(words, "description", 0))
    counts = [options.limit, *[_SAMPLE] * _MOST_SAMPLED]
    return [_filled(lexicon, each, count) for each, count in zip(found, counts, strict=False)] + found[len(counts) :]


def _has_own_members(lexicon: Lexicon, words: str, found: list[Category]) -> bool:
    """Whether the words mean other entries than the first category found, as "actress of the past" does."""
    try:
        members = lexicon.category(words)
    except InputError:
        return False
    if not found:
        return True
    nearest = lexicon.category(found[0].name)
    return not (np.array_equal(members.ids, nearest.ids) and np.array_equal(members.weights, nearest.weights))


def _filled(lexicon: Lexicon, category: Category, count: int | None) -> Category:
    members = lexicon.category(category.name)
    best = np.argsort(-(members.weights + lexicon.column("fame", members.ids)), kind="stable")[:count]
    texts = tuple(lexicon.texts(members.ids[best]))
    return Category(category.name, category.group, len(members), category.aliases, texts)
