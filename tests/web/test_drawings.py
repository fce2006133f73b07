import pytest

import wordlathe
from wordlathe.language import reference
from wordlathe.web.drawings import drawings, rearrangement
from wordlathe.web.reasons import reasons

SIGNS = {"": "", "dropped": "-", "added": "+", "moved": ">", "marked": "_"}


def best(text):
    return wordlathe.query(text, limit=1)[0]


def sketch(drawing):
    """The rows, with a sign before each tile that has a role."""
    rows = drawing["rows"]
    return " / ".join("".join(" " * t["gap"] + SIGNS[t["role"]] + t["text"] for t in row["tiles"]) for row in rows)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('a: ["pomegranate"]; b: ["mango"]; c: ["pear"]; a[:-2] ~ b + c', "POMEGRANA-T-E / MANGO PEAR"),
        ('a: ["dream"]; b: ["daymare"]; b ~ a + "ay"; contains(b, "ay")', "DREAM +A+Y / D+A+YMARE"),
        ('a: ["banana"]; drop(a, 4th) = "banna"', "BAN-ANA / BANNA"),
        ('a: ["bet"]; insert(a, inside, "as") = "beast"', "BET / BE+A+ST"),
        ('a: ["tiger"]; replace(a, any, any) = "niger"', "-TIGER / +NIGER"),
        ('a: ["earth"]; move(a, last, first) = "heart"', "EART>H / >HEART"),
        ('a: ["trail"]; swap(a, 3rd, 4th) = "trial"', "TR>A>IL / TR>I>AL"),
        ('a: ["diner"]; double(a, 3rd) = "dinner"', "DINER / DIN+NER"),
        ('a: ["spots"]; reverse(drop(a, first)) = "stop"', "-SPOTS / STOP"),
        ('a: ["foul"]; b: ["ghoul"]; a[-3:] = b[-3:]', "F_O_U_L"),
        ('a: ["canary"]; b: ["cherry"]; rhymes(a, b)', "kuhn_e_r_ee / ch_e_r_ee"),
        ('a: ["jay"]; b: ["a"]; drop(sound(a), first) = sound(b)', "-jay / ay"),
    ],
)
def test_tiles_show_what_each_step_did(query, expected):
    assert sketch(drawings(best(query))[0]) == expected


def test_a_blank_in_an_anagram_is_an_added_tile():
    assert sketch(rearrangement("tea?", ("late",))[0]) == "TEA / +LATE"


def test_in_every_example_of_the_language_a_thread_joins_like_tiles():
    threads = 0
    for text in reference.examples():
        for drawing in drawings(best(text)):
            for above, row in zip(drawing["rows"], drawing["rows"][1:], strict=False):
                assert all(above["tiles"][a]["text"] == row["tiles"][b]["text"] for a, b in row["threads"]), text
                assert len({b for _, b in row["threads"]}) == len(row["threads"]), text
                threads += len(row["threads"])
    assert threads > 100


def test_related_words_are_drawn_as_a_chain_of_definitions():
    (chain,) = drawings(best('a: ["dream"]; b: ["daymare"]; related(a, b)'))
    assert [(link["word"], link["next"]) for link in chain["links"]] == [
        ("daymare", "nightmare"),
        ("nightmare", "dream"),
    ]
    assert all(link["next"] in link["definition"] and link["source"] for link in chain["links"])


def test_the_parts_of_a_score_are_in_plain_words_and_add_up():
    solution = best('a: ["ram"] means "a male sheep"; b: ["lamb"]; related(a, b)')
    parts = reasons(solution)
    words = {part["words"] for part in parts}
    assert {"How well RAM fits “a male sheep”", "How closely RAM and LAMB are related in meaning"} <= words
    assert sum(part["points"] for part in parts) == pytest.approx(solution.score, abs=0.05)
