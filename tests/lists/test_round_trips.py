"""Export and then import gives the same list, or the export names what its format cannot hold."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordlathe.lists.entries import Report, gather
from wordlathe.lists.exports import EXPORT_FORMATS, entry_dicts, exported, losses
from wordlathe.lists.formats import read_entries
from wordlathe.lists.formats.tables import SAMPLE
from wordlathe.lists.listfile import ListInfo, body_text, header_text

PIECES = [
    *'""";;,,\'\'  #|=+-@.:/\\[]{}()*_“”•',
    *("yam", "Pea", "é", "Dvořák", "梨", "5", "182", "1,234", "null", "word", "score", "text", "total", "AH0", "B EH"),
    *("# ", "// ", "- ", "1. ", "A. ", "a) ", "'=", '="', "sep=", "(2)", "<html", "```", "GIF89a", "; ", ", ", ";;;"),
]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
SCORES = st.sampled_from([math.nan, math.nan, 0, 50, 50, -5, 7.5, 1.234, 12.345, 1e-7, 1 / 3, 23135851162, 1e29])
SOUNDS = st.sampled_from(["AH0", "SH", "Y AE1 M", "R IY1 D, R EH1 D"])
NO_SCORE, NOTHING = st.just(math.nan), st.just("")
ENTRIES = st.tuples(TEXTS, st.sampled_from(["", "x"]), TEXTS | NOTHING).map("".join)
LISTS = st.one_of(
    st.lists(st.tuples(ENTRIES, *fields), min_size=1, max_size=6)
    for fields in [
        (NO_SCORE, NOTHING, NOTHING),
        (SCORES, NOTHING, NOTHING),
        (NO_SCORE, TEXTS, NOTHING),
        (SCORES, TEXTS | NOTHING, NOTHING),
        (NO_SCORE, NOTHING, SOUNDS),
        (SCORES, TEXTS | NOTHING, SOUNDS | NOTHING),
    ]
)
FILES = {"text": "out.txt", "csv": "out.csv", "json": "out.json", "cmudict": "out.dict"}


def listed(*rows):
    return gather([(*row, *(math.nan, "", "")[len(row) - 1 :]) for row in rows], Report())


def back(entries, format, name="mine"):
    return list(entry_dicts(read_entries("".join(exported(entries, format)).encode(), FILES[format], name=name)[0]))


def check_every_format(entries, name="mine"):
    rows = list(entry_dicts(entries))
    assert back(entries, "csv", name) == back(entries, "json", name) == rows
    assert not losses(entries, "csv") and not losses(entries, "json")
    assert back(entries, "text", name) == [{key: row[key] for key in row if key != "sounds"} for row in rows]
    assert bool(losses(entries, "text")) == any("sounds" in row for row in rows)
    assert losses(entries, "cmudict") or back(entries, "cmudict", name) == rows
    stored = "".join([header_text(ListInfo(name, len(entries))), *body_text(entries)])
    assert list(entry_dicts(read_entries(stored.encode(), "mine.list")[0])) == rows


def test_every_format_is_covered():
    assert set(FILES) == set(EXPORT_FORMATS)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(LISTS, st.sampled_from(["mine", "comments", "scores", "sounds", "yams"]))
def test_awkward_lists_come_back(rows, name):
    if len(entries := listed(*rows)):
        check_every_format(entries, name)


@pytest.mark.parametrize("fields", [(), (50,), (math.nan, "a note"), (math.nan, "", "Y AE1 M")])
@settings(max_examples=3, derandomize=True, deadline=None, database=None)
@given(st.lists(LISTS, min_size=30, max_size=30))
def test_awkward_entries_come_back_from_below_the_lines_that_show_the_format(fields, lists):
    ordinary = [(f"entry{number}", *fields) for number in range(SAMPLE + 20)]
    check_every_format(listed(*ordinary, *(row for rows in lists for row in rows)))


@pytest.mark.parametrize(
    "rows",
    [
        [("read", 50, "", "R IY1 D, R EH1 D")],
        [("sum", 1, "=1+1"), ("'=2", 2, "'=1+1")],
        [("cat", math.nan, "a pet")],
        [("# 1 fan",), ("#MeToo",), ('"Heroes"',), ('"Weird Al" Yankovic',), ("'n'",)],
        [("A. A. Milne",), ("B. B. King",), ("C. S. Lewis",)],
        [("Maroon 5",), ("Blink 182",)],
        [("1. FC Köln", 5), ("2. Bundesliga", 6)],
        [("a", 10), ("b", 20), ("c", 20), ("total", 50)],
        [("a", 10), ("b", 20), ("c", 20), ("Total", 50)],
    ],
)
def test_lists_that_look_like_something_else_come_back(rows):
    check_every_format(listed(*rows))


def test_an_ordinary_list_is_written_as_crossword_programs_read_it():
    entries = listed(("HOTDOG", 50), ("50 Cent", 35, "a rapper; an actor"), ("'tis", 20), ("-ology",), ("total", 50))
    assert "".join(exported(entries, "text")) == "HOTDOG;50\n50 Cent;35;a rapper; an actor\n'tis;20\n-ology\ntotal;50\n"


def test_what_a_format_cannot_hold_is_named():
    entries = listed(("read", 50, "a verb", "R IY1 D"), ("snake_case", math.nan, "", "S N EY1 K"), ("yam",))
    assert 'the pronunciations of 2 entries ("read", "snake_case")' in losses(entries, "text")[0]
    (said,) = losses(entries, "cmudict")
    assert all(part in said for part in ('no pronunciation ("yam")', "scores of 1", "comments of 1", "spelling of 1"))
    assert not losses(listed(("new york", math.nan, "", "N UW1 Y AO1 R K")), "cmudict")
