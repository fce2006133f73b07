"""Rearranging letters into one word or several."""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from wordlathe.engine.anagrams import Listing, Request, find_anagrams
from wordlathe.engine.results import Solution
from wordlathe.errors import InputError
from wordlathe.folding import fold, folded_words, printable
from wordlathe.solver.jobs import Job, Options, Result, checked_text

MAX_LETTERS = 60
MAX_CHOICES = 2000
_CLASS = re.compile(r"\[[^\]]*\]?")


def anagram(
    letters: str,
    options: Options,
    *,
    min_length: int | None = None,
    max_words: int | None = None,
    include: Iterable[str] = (),
    exclude: Iterable[str] = (),
    parts: Iterable[str] = (),
    rows: Callable[[Listing], list[Solution]] = Listing.solutions,
) -> Result:
    """The words and phrases that use exactly these letters. `?` is a blank, and `[ef]` one of those letters.

    `rows` makes the result's solutions, for a caller that would write most of them straight from the arrays.
    """
    text = checked_text(letters, "text to rearrange", "dormitory")
    included, wanted = _texts(include, "word to include"), _texts(parts, "category of a part")
    bags, blanks = _tiles(text)
    for word in included:
        bags, blanks = _without(word, bags, blanks)
    request = Request(
        bags,
        blanks,
        _count(min_length, "minimum length") or 1,
        _count(max_words, "most words"),
        included,
        _texts(exclude, "word to exclude"),
        wanted,
        fold(_CLASS.sub("", text)),
        () if blanks or len(bags) > 1 else _topics(text),
    )
    if request.most_words < len(wanted):
        raise InputError(f"The included words and the parts are more than the most words, {max_words}.")
    # Listing all the anagrams in a word list needs nothing of the built-in lexicon, which may not be built yet.
    judge = options.word_list is None or (options.limit is not None and max_words != 1)
    job = Job(options, builtin=judge, planned=False)
    outcome, listing = find_anagrams(request, job.lexicon, options.limit, job.control, judge)
    outcome.solutions = rows(listing)
    result = job.finish(outcome)
    # In `match` a dot is a blank. Among several words it is more likely a full stop.
    if "." in text and len(text.split()) == 1:
        result.notes.append("A dot is punctuation here, and was left out. Write ? for a blank.")
    return result


def _topics(text: str) -> list[str]:
    """The whole text and its words, longest first. Very short words seldom say what it is about."""
    words = {word for word in folded_words(text) if len(word) > 3}
    return sorted({fold(text), *words}, key=lambda word: (-len(word), word))


def _tiles(text: str) -> tuple[list[Counter[str]], int]:
    """(each choice of letters, the number of blanks)."""
    classes, plain = _CLASS.findall(text), _CLASS.sub("", text)
    if "*" in plain:
        raise InputError("Write ? for each blank. For any number of extra letters, try `wordlathe match '/abc*'`.")
    choices, blanks = {"".join(sorted(fold(plain)))}, plain.count("?")
    if not (size := len(fold(plain)) + blanks + len(classes)):
        raise InputError("There are no letters to rearrange. Only A to Z, with or without accents, and digits count.")
    if size > MAX_LETTERS:
        raise InputError(f"There are {size:,} letters to rearrange; the limit is {MAX_LETTERS}.")
    for written in classes:
        from wordlathe.language.pattern import parse_pattern
        from wordlathe.language.shapes import One

        shape = parse_pattern(written)
        assert isinstance(shape, One)
        choices = {"".join(sorted(choice + symbol)) for choice in choices for symbol in shape.symbols}
        if len(choices) > MAX_CHOICES:
            raise InputError(f"The brackets give too many choices; the limit is {MAX_CHOICES:,}. Use ? for some.")
    return [Counter(choice) for choice in sorted(choices)], blanks


def _without(word: str, bags: list[Counter[str]], blanks: int) -> tuple[list[Counter[str]], int]:
    """The tiles that are left by a word. It takes as few blanks as it can."""
    needed = Counter(fold(word))
    fewest = min((needed - bag).total() for bag in bags)
    if fewest > blanks:
        raise InputError(f"The letters cannot spell {printable(word)!r}, which is to be included.")
    return [bag - needed for bag in bags if (needed - bag).total() == fewest], blanks - fewest


def _count(number: object, what: str) -> int | None:
    if number is not None and (not isinstance(number, int) or isinstance(number, bool) or number < 1):
        raise InputError(f"The {what} must be a whole number, 1 or more, not {number!r}.")
    return None if number is None else min(number, 2 * MAX_LETTERS)


def _texts(given: Iterable[str], what: str) -> list[str]:
    listed = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    texts = [" ".join(checked_text(text, what).split()) for text in listed]
    if empty := [text for text in texts if not fold(text)]:
        raise InputError(f"The {what} has no letters: {printable(empty[0])!r}.")
    return texts
