"""What a reader must copy exactly, drawn at random: letters, words, numbers, positions and patterns."""

import string
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from training.generator.book import line_of
from wordlathe.reader.words import PATTERN, words_of


class Phrase(NamedTuple):
    text: str
    plain: str


# Every letter is drawn often, and the common ones more so.
_LETTERS = string.ascii_uppercase + "AEIOUAEIOSTRNLDCMPHBG"
_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen twenty"""
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_COLOURS = {"G": ("green", "🟩"), "Y": ("yellow", "🟨"), "B": ("gray", "⬛")}


def _listed(items: Sequence[str], random: Random, last: str = "and") -> str:
    if len(items) == 1:
        return items[0]
    return ", ".join(items[:-1]) + ("," if len(items) > 2 and random.random() < 0.4 else "") + f" {last} {items[-1]}"


def _different(size: int, random: Random) -> str:
    letters: dict[str, None] = {}
    while len(letters) < size:
        letters[random.choice(_LETTERS)] = None
    return "".join(letters)


def _cased(letters: str, random: Random, lower: float) -> str:
    return letters.lower() if random.random() < lower else letters.upper()


def number(low: int, high: int, random: Random) -> Phrase:
    value = random.randint(low, high)
    spelled = value <= 20 and random.random() < (0.7 if value < 10 else 0.3)
    return Phrase(_NUMBERS.split()[value] if spelled else str(value), str(value))


def digits(low: int, high: int, random: Random) -> Phrase:
    return Phrase(*[str(random.randint(low, high))] * 2)


def _position(at: int) -> str:
    return {1: "first", 2: "2nd", 3: "3rd"}.get(at, f"{at}th")


def _ordinals(positions: Sequence[int], random: Random) -> list[str]:
    if random.random() < 0.8:
        return [_ORDINALS.split()[at] for at in positions]
    return [_position(at).replace("first", "1st") for at in positions]


def ordinal(low: int, high: int, random: Random) -> Phrase:
    at = min(random.randint(low, high), random.randint(low, high + 3))
    return Phrase(_ordinals([at], random)[0], _position(at))


def numbered(high: int, random: Random) -> Phrase:
    """The 4 of *letter 4*."""
    at = random.randint(2, high)
    return Phrase(str(at), _position(at))


def positions(sizes: Sequence[int], random: Random) -> Phrase:
    """Several that are no stretch, as in *second and fifth letters* or *letters 2, 5 and 6*."""
    size = random.choice(sizes)
    chosen = sorted(random.sample(range(1, size + 7), size))
    if chosen[-1] - chosen[0] == size - 1 and (size > 2 or chosen[0] == 1):
        chosen[-1] += 1
    plain = ", ".join(map(_position, chosen))
    if random.random() < 0.8:
        return Phrase(f"the {_listed(_ordinals(chosen, random), random)} letters", plain)
    return Phrase(f"letters {_listed([str(at) for at in chosen], random)}", plain)


def stretch(random: Random) -> Phrase:
    start = random.randint(2, 7)
    run = range(start, start + random.choice((3, 3, 4, 5)))
    ends = _ordinals([run[0], run[-1]], random)
    wordings = (
        f"the {ends[0]} {random.choice(('through', 'to'))} {ends[1]} letters",
        f"letters {run[0]} {random.choice(('through', 'to'))} {run[-1]}",
        f"the {_listed(_ordinals(run, random), random)} letters",
    )
    return Phrase(random.choice(wordings), f"{_position(run[0])}..{_position(run[-1])}")


def letter(lower: float, random: Random) -> Phrase:
    drawn = _cased(random.choice(_LETTERS), random, lower)
    return Phrase(drawn, f'"{drawn}"')


def _sayable(size: int, random: Random) -> str:
    turn = random.randrange(2)
    kinds = ("bcdfghjklmnpqrstvwxyzlnrstdcmp", "aeiouaeioy")
    return "".join(random.choice(kinds[(at + turn) % 2 if random.random() < 0.85 else 0]) for at in range(size))


def run(lower: float, random: Random) -> Phrase:
    """A few letters that stay together: ING, I-N-G or "ing"."""
    letters = _sayable(random.choice((2, 2, 2, 3, 3, 4)), random)
    if random.random() < lower:
        return Phrase(letters, f'"{letters}"')
    letters, text = random.choice(
        [(letters.upper(), text) for text in (letters.upper(), letters.upper(), "-".join(letters.upper()))]
        + [(letters, f'"{letters}"')]
    )
    return Phrase(text, f'"{letters}"')


def letter_list(last: str, random: Random) -> Phrase:
    """H, P and D."""
    letters = _different(random.choice((2, 2, 3, 3, 4, 5)), random)
    return Phrase(_listed(letters, random, last), f'"{letters}"')


def loose(low: int, high: int, repeats: bool, random: Random) -> Phrase:
    """Letters as someone types them in a hurry."""
    size = random.randint(low, high)
    letters = "".join(random.choices(_LETTERS, k=size)) if repeats else _different(size, random)
    letters = _cased(letters, random, 0.5)
    between = random.choice(("", "", " ", " ", ", ", ",") if size > 3 else (" ", " ", ", "))
    return Phrase(between.join(letters), f'"{letters}"')


def _word(random: Random, size: int = 0) -> str:
    """A real word, or one that only could be, so that copying cannot lean on knowing it."""
    for _ in range(30 if random.random() < 0.7 else 0):
        word = line_of(random.choice(("everyday", "everyday", "noun", "quality")), random).text
        if word.isalpha() and size in (0, len(word)):
            return word.lower()
    return _sayable(size or random.randint(4, 10), random)


def word(size: int, lower: float, random: Random) -> Phrase:
    drawn = _cased(_word(random, size), random, lower)
    return Phrase(f'"{drawn}"' if drawn.islower() and random.random() > lower else drawn, f'"{drawn}"')


def phrase(random: Random) -> Phrase:
    drawn = _cased(" ".join(_word(random) for _ in range(random.choice((2, 2, 3)))), random, 0.3)
    return Phrase(f'"{drawn}"' if drawn.islower() else drawn, f'"{drawn}"')


def rungs(random: Random) -> Phrase:
    size, lower = random.randint(3, 6), random.randrange(2)
    one, other = (_cased(_word(random, size), random, lower) for _ in range(2))
    return Phrase(f"{one} {random.choice(('to', 'to', 'into'))} {other}", f'"{one}", "{other}"')


def initials(random: Random) -> Phrase:
    letters = "".join(random.choices(_LETTERS, k=2))
    wordings = (f"{letters[0]}.{letters[1]}.", letters, " and ".join(letters), "-".join(letters))
    return Phrase(random.choice(wordings), f'"{letters}"')


def pattern(size: int, random: Random) -> Phrase:
    """Letters and blanks that are read as one pattern."""
    while True:
        blank = random.choice("???___.")
        cells = [each if random.random() < 0.45 else blank for each in _cased(_word(random, size), random, 0.6)]
        drawn = (" " if blank == "_" and random.random() < 0.15 else "").join(cells)
        if [each.text for each in words_of(drawn)] == [PATTERN]:
            return Phrase(drawn, f'"{drawn}"')


def colours(random: Random) -> Phrase:
    marks = random.choices("BBBYYG", k=5)
    if random.random() < 0.25:
        return Phrase("".join(_COLOURS[mark][1] for mark in marks), f'"{"".join(marks)}"')
    text = random.choice((" ", " ", ", ")).join(_COLOURS[mark][0] for mark in marks)
    return Phrase(text.replace("gray", random.choice(("gray", "gray", "grey", "black"))), f'"{"".join(marks)}"')


GIVENS: dict[str, Callable[[Random], Phrase]] = {
    "few": partial(number, 2, 4),
    "several": partial(number, 2, 6),
    "short": partial(number, 3, 8),
    "size": partial(number, 3, 12),
    "long": partial(number, 8, 20),
    "steps": partial(number, 2, 15),
    "sum": partial(digits, 12, 120),
    "digit": partial(digits, 2, 9),
    "side": partial(digits, 3, 6),
    "ordinal": partial(ordinal, 2, 9),
    "early": partial(ordinal, 2, 4),
    "numbered": partial(numbered, 9),
    "spot": partial(numbered, 4),
    "two_positions": partial(positions, (2,)),
    "positions": partial(positions, (2, 2, 3, 3, 4)),
    "stretch": stretch,
    "letter": partial(letter, 0),
    "typed_letter": partial(letter, 0.6),
    "run": partial(run, 0),
    "typed_run": partial(run, 0.7),
    "all_of": partial(letter_list, "and"),
    "any_of": partial(letter_list, "or"),
    "typed_few": partial(loose, 2, 7, False),
    "tiles": partial(loose, 5, 9, True),
    "petals": partial(loose, 6, 6, False),
    "given": partial(word, 0, 0.15),
    "typed": partial(word, 0, 0.7),
    "guess": partial(word, 5, 0.5),
    "row": partial(word, 4, 0.5),
    "given_phrase": phrase,
    "rungs": rungs,
    "initials": initials,
    "pattern": partial(pattern, 0),
    "five_cells": partial(pattern, 5),
    "colours": colours,
}
