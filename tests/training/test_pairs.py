from random import Random

import pytest

from training.check import fault_of
from training.data import HERE, pairs_in
from training.overlap import overlapping
from wordlathe.errors import InputError
from wordlathe.reader import notation
from wordlathe.reader.plain import parse_plain
from wordlathe.reader.tokens import Pieces, joined
from wordlathe.reader.translator import SHIPPED
from wordlathe.reader.words import words_of


@pytest.fixture(scope="module")
def pairs():
    return Random(0).sample(list(pairs_in(HERE / "pairs")), 600)


def test_the_pairs_are_in_the_plain_form(pairs):
    assert [(pair, fault) for pair in pairs if (fault := fault_of(pair))] == []


def test_a_plain_form_comes_back_from_its_pieces(pairs):
    pieces = Pieces(SHIPPED)

    def comes_back(pair):
        words = words_of(pair.text)
        tokens = notation.written(parse_plain(pair.plain), words)
        try:
            again = notation.read(joined(pieces.of_notation(tokens)[:-1]), pair.text, words)
        except InputError:
            return False
        return notation.written(again, words) == tokens

    assert sum(map(comes_back, pairs)) >= 0.99 * len(pairs)


def test_a_retold_text_overlaps_and_another_of_its_kind_does_not():
    lines = [
        "Name a large bird. Drop its last two letters, and you will get a small tool. ||| none",
        "Name a city. Drop its first letter to get a game. ||| none",
    ]
    retold = "NAME A LARGE BIRD: drop its last two letters and you'll get a small tool"
    assert overlapping(lines, [retold]) == {lines[0]}


def test_a_text_that_borrows_the_unusual_wording_of_another_overlaps():
    test = "Picture a long word for a tall hat. Snip a letter from its brim, so to speak, and a river flows out."
    imitation = "Picture a long word for any boat at all. Snip a letter from the stern to be left with a dance ||| none"
    assert overlapping([imitation], [test]) == {imitation}
    assert overlapping([imitation], [test] * 4) == set(), "wording that many texts have is no one's"
