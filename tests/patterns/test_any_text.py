"""Any text gives results or a clear error."""

import random
import re

import pytest
from commandline import run

from wordlathe.cli.sheets import HeldSheet
from wordlathe.engine import solutions
from wordlathe.errors import InputError
from wordlathe.lexicon import segment
from wordlathe.solver.anagram import anagram
from wordlathe.solver.jobs import Options, run_query
from wordlathe.solver.match import as_query, match

PIECES = [
    *"aabtAAABB..**;;@#~/1<&|!=()[]-:`?é ",
    "|A|=",
    "|AB|",
    ">=0",
    "2",
    "A=(",
    ")",
    "!=AB",
    "[ab]",
    "3:",
    "\n",
    "\\",
]


@pytest.fixture
def options(tmp_path):
    (tmp_path / "words.txt").write_text("a\nat\ntat\ntab\nbat\nabba\nbaba\ntata\n")
    return Options(limit=None, word_list=tmp_path / "words.txt")


@pytest.mark.parametrize("dialect", ["qat", "umiaq"])
def test_scrambled_patterns_are_refused_or_agree_with_their_queries(options, dialect):
    draw, matched = random.Random(dialect), 0
    for _ in range(1500):
        pattern = "".join(draw.choices(PIECES, k=draw.randint(1, 6)))
        try:
            found = match(pattern, options, dialect)
        except InputError:
            continue
        matched += bool(found)
        assert [row.terms for row in run_query(as_query(pattern, dialect), options)] == [row.terms for row in found]
    assert matched > 20


def test_scrambled_letters_are_refused_or_searched(options, lexicon):
    draw, searched = random.Random(0), 0
    for _ in range(200):
        try:
            searched += anagram("".join(draw.choices(PIECES, k=draw.randint(1, 6))), options).complete
        except InputError:
            continue
    assert searched > 20


@pytest.mark.parametrize(
    "pattern", ["A" * 9000, "A;" * 4000, "A." * 40, "/" + "A" * 65, f"A;|{'A' * 65}|=70", "(" * 9000, "a" * 10_001]
)
def test_a_pattern_beyond_a_limit_is_refused_by_name(options, pattern):
    with pytest.raises(InputError, match="limit is"):
        match(pattern, options)


@pytest.mark.parametrize("pattern", ["a" * 9000, "*a" * 4000, "/" + "ab" * 4000, "b|" * 4000 + "b", "!" * 9000 + "b"])
def test_a_long_pattern_within_the_limits_is_searched(options, pattern):
    found = match(pattern, options)
    assert (len(found), found.complete) == (0, True)


@pytest.mark.parametrize("form", [[], ["--json"]])
@pytest.mark.parametrize("scored", [False, True])
@pytest.mark.parametrize("amount", [["--all"], ["--limit", 3]])
def test_matches_are_written_from_columns_as_they_are_row_by_row(tmp_path, monkeypatch, form, scored, amount):
    words = {"at": 50, "ta": 20.5, "Tab": 35, "b\u00e1t": 50, "ab ba": 50, "baba": 10}
    (tmp_path / "words.dict").write_text(
        "".join(f"{w};{n}\n" if scored else f"{w}\n" for w, n in words.items()), "utf-8"
    )
    written = []
    for rows in (HeldSheet.rows, lambda _, sheet: sheet.solutions()):
        monkeypatch.setattr(HeldSheet, "rows", rows)
        ran = run("match", "A*B;B*A", "--list", tmp_path / "words.dict", *amount, *form)
        written.append((ran.status, re.sub(r'"search_ms": [\d.]+', "", ran.out), ran.err))
    assert written[0] == written[1]
    assert written[0][1].count("A = ") >= 3


@pytest.mark.parametrize("pattern", ["AB;|A|=2;|B|=2", "AB;|A|>=0;|A|<=2", "A;~A"])
def test_many_rows_are_made_as_few_are(options, monkeypatch, pattern):
    few = match(pattern, options).solutions
    monkeypatch.setattr(solutions, "_MANY_ROWS", 1)
    monkeypatch.setattr(segment, "_FEW_TEXTS", 0)
    assert match(pattern, options).solutions == few and len(few) > 2
