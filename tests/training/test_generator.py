import re

from training.check import fault_of
from training.generator import generate

PAIRS = generate(1500, seed=1)


def test_every_pair_is_in_the_plain_form():
    assert [(pair, fault) for pair in PAIRS if (fault := fault_of(pair))] == []


def test_no_mark_of_the_phrasebook_is_left():
    assert [pair for pair in PAIRS if re.search(r"[{}<>\[\]|^%@~⟦]", pair.text) or "@" in pair.plain] == []


def test_a_seed_fixes_the_pairs():
    assert generate(50, seed=1) == PAIRS[:50] != generate(50, seed=2)


def test_given_letters_are_those_of_the_text():
    for text, plain in PAIRS:
        letters = re.sub(r"\W", "", re.sub(r"\b(and|or)\b", "", text)).lower()
        for given in re.findall(r'(?<!phones\()"([A-Z]+)"', plain):
            assert given.lower() in letters or re.fullmatch("[BYG]{5}|AEIOU", given), (text, plain)
