"""Pairs as rows of piece numbers, retyped in the ways that people type."""

import re
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from training.data import Pair
from wordlathe.errors import InputError
from wordlathe.reader.notation import written
from wordlathe.reader.plain import parse_plain
from wordlathe.reader.tokens import Pieces
from wordlathe.reader.words import ROUND, words_of

_LONGEST = 220


class Example(NamedTuple):
    source: list[int]
    target: list[int]
    text: str


def example_of(pair: Pair, pieces: Pieces, numbers: dict[str, int], random: Random | None = None) -> Example | None:
    """None if the pair is too long, or is not in the plain form."""
    try:
        statements = parse_plain(pair.plain)
    except InputError:
        return None
    words = words_of(retyped(pair, random) if random else pair.text)
    source, target = pieces.of_text(words), pieces.of_notation(written(statements, words))
    if max(len(source), len(target)) > _LONGEST or not numbers.keys() >= {*source, *target}:
        return None
    return Example([numbers[piece] for piece in source], [numbers[piece] for piece in target], pair.text)


def retyped(pair: Pair, random: Random) -> str:
    """The text, sometimes without its capitals or stops, or with a slip in a word that is not copied."""
    head = ROUND if pair.text.startswith(ROUND) else ""
    text = pair.text.removeprefix(head)
    if random.random() < 0.25:
        text = text.lower()
    if random.random() < 0.15:
        text = re.sub(r"(?<=[\w\")])[.?!]+(?=\"?(?:\s|$))" if len(text) > 60 else r"(?<=\w{4})\.$", "", text)
        text = re.sub(r'[,"](?!\d)', "", text) if random.random() < 0.3 else text
    if random.random() < 0.06:
        loose = [word for word in re.findall(r"\b[a-z]{5,}\b", text) if word not in pair.plain.lower()]
        if loose:
            word = random.choice(loose)
            at = random.randrange(1, len(word) - 1)
            slip = random.choice((word[at + 1], word[at + 1] + word[at], random.choice(ascii_lowercase) + word[at + 1]))
            text = text.replace(word, word[:at] + slip + word[at + 2 :], 1)
    return head + text
