"""Qat's and Umiaq's patterns, as a user gives them, on a small list."""

import sys
from subprocess import run as run_process

import pytest
from commandline import run

from wordlathe.errors import InputError
from wordlathe.solver.jobs import Options, plan_query, run_query
from wordlathe.solver.match import as_query, match

WORDS = """gaga noon deed cat cats scat act cot cut my me dog god ace tone acetone stink knits binge bongo abhor
assembly blameless fables blames flambes café ice_cream kid lid ask asl make male bookkeep aabbcc gem gemstone
xenia raj jar queueing r2d2 cab dab"""


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    path = tmp_path_factory.mktemp("patterns") / "words.txt"
    path.write_text("\n".join(word.replace("_", " ") for word in WORDS.split()), encoding="utf-8")
    return path


def rows(result):
    return sorted("+".join(solution.terms) for solution in result)


BOTH = {
    "c.t": "cat cot cut",
    "c[a-o]t*": "cat cats cot",
    "c[!a]t": "cot cut",
    "c[^ao]t": "cut",
    "*@@@@@*": "queueing",
    "caf.": "café",
    "café": "café",
    "icecream": "ice_cream",
    "r[2]d.": "r2d2",
    "AA": "gaga",
    "AA;|AA|=4": "gaga",
    "AA;|AA|=2": "",
    "A;|A|<1": "",
    "A~A": "deed noon",
    " A ; ~A ; |A| = 3 ; ": "dog+god god+dog jar+raj raj+jar",
    "AkB;AlB": "make+male",
    "AkB;AlB;|A|>=0;|B|>=0": "ask+asl kid+lid make+male",
    "AkB;AlB;|A|=0": "kid+lid",
    "AkB;AlB;A=(0-:*)": "kid+lid make+male",
    "AB;|A|=2;|B|=2;!=AB;A=(g*)": "",
    "ABA;|AB|=3": "deed noon",
    "ABA;|AB|!=3": "",
    "AA;!=AA": "gaga",
    "AABBCC": "aabbcc",
    "A;A=(2-3:c*t)": "cat cot cut",
    "gem;r*j": "gem+raj",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ": "",
}
QAT = {
    "m@": "me",
    "m#": "my",
    "/tac.": "cats scat",
    "/qg*": "queueing",
    "4-:*/stacks": "cats scat",
    "s*/tac*": "scat",
    "/(at)sc": "cats scat",
    "/blsaem.[ef]": "",
    "/blsaem[ef]": "flambes",
    "/blsem..[ea]*": "assembly blameless",
    "ace>": "acetone",
    "kn*&<": "knits",
    "1221": "deed noon",
    "1212": "gaga",
    "1A1;A=(oo)": "noon",
    "*j|j*&!*t": "jar raj",
    "-3:c*&!(*t)": "cab",
    "~(ta.)": "cat",
    "`bonge": "binge bongo",
    "`cat": "cab cot cut",
    "?`cat": "cab cat cot cut",
    "`1221&n*": "",
    "ABCDE=.....;!=A<B<C<D<E": "abhor",
    "AB=c*;BA=a*": "",
    "AB;A;B": "acetone+ace+tone",
    "ABC;BAC;AB=(ac)": "act+cat",
    "7:AB;A;B": "acetone+ace+tone",
    "A=cat;/AB;|B|=1": "cat+cats cat+scat",
    "A=cat;/As": "cat+cats cat+scat",
}
UMIAQ = {
    "m@": "me my",
    "m#": "",
    "/tac.": "cats",
    "*/tac": "act cat scat",
    "/ca/t": "act cat",
    "A;A=(B~B)": "deed noon",
    "~A;A=(tac)": "cat",
    "Ab;A=(2)": "cab dab",
}
CASES = [("qat", *case) for case in (BOTH | QAT).items()] + [("umiaq", *case) for case in (BOTH | UMIAQ).items()]


@pytest.mark.parametrize(("dialect", "pattern", "expected"), CASES)
def test_a_pattern_and_its_query_give_the_expected_rows(words, dialect, pattern, expected):
    options = Options(limit=None, word_list=words)
    found = match(pattern, options, dialect)
    assert rows(found) == [row.replace("_", " ") for row in expected.split()]
    assert found.complete
    assert rows(run_query(as_query(pattern, dialect), options)) == rows(found)


@pytest.mark.parametrize("dialect", ["qat", "umiaq"])
@pytest.mark.parametrize(
    ("pattern", "advice"),
    [
        ("[z-a]", r"\[a-z\]"),
        ("[a-]", "whole ranges"),
        ("[]", "no letter"),
        ("c[at", "not closed"),
        ("A;a=(3)", "capital"),
        ("A;|B|=2", "B is in no pattern"),
        ("A;|A|=2;|A|>2", "no length"),
        ("A;|A|=4-2", "2-4"),
        ("A;|a|=2", "capitals"),
        ("A;!=Ab", "!=ABC"),
        ("|A|=2", "No clause asks"),
        (";", "No clause asks"),
        ("c_t", "any letter"),
        ("A~", "reverses"),
        ("cat/", "follow the /"),
    ],
)
def test_a_mistake_names_its_fix(dialect, pattern, advice):
    with pytest.raises(InputError, match=advice):
        as_query(pattern, dialect)


@pytest.mark.parametrize(
    ("pattern", "advice"),
    [
        ("A|b", "cannot stand under"),
        ("/BA", "no place in any entry"),
        ("(" * 99 + "a", "limit is 32"),
        ("{kind:a}", "qategories"),
        ("a)", "closes nothing"),
    ],
)
def test_a_mistake_in_qat_names_its_fix(pattern, advice):
    with pytest.raises(InputError, match=advice):
        as_query(pattern)


def test_qat_syntax_in_umiaq_points_to_the_other_dialect():
    with pytest.raises(InputError, match="qat dialect"):
        as_query("7:c*", "umiaq")


def test_a_row_shows_how_it_splits(words):
    (row,) = run("match", "AkB;AlB", "--list", words, "--json").json["results"]
    assert (row["terms"], row["explanation"]) == (["make", "male"], "A = ma, B = e")


def test_rows_that_repeat_an_entry_come_last(words):
    assert rows(match("A;~A", Options(limit=None, word_list=words)).solutions[-2:]) == ["deed+deed", "noon+noon"]


def test_the_printed_query_can_be_extended_and_run(words):
    query = run("match", "A;~A", "--as-query").out + 'starts(A, "d")\nw1 != w2'
    assert run("query", query, "--list", words, "--json").terms == [["dog", "god"]]


def test_a_list_needs_neither_the_grammar_nor_the_built_in_store(words, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDLATHE_HOME", str(tmp_path))
    monkeypatch.delenv("WORDLATHE_STORE", raising=False)
    script = (
        "import sys; from wordlathe.cli import main; from wordlathe.building import cache; del cache.open_store;"
        f"sys.exit(main(['match', 'A;~A;A=(*&<)', '--list', {str(words)!r}]) or 'lark' in sys.modules)"
    )
    assert run_process([sys.executable, "-c", script], capture_output=True, timeout=60).returncode == 0


@pytest.mark.parametrize(
    ("pattern", "inside", "outside"),
    [
        ("{hyper:agate}", {"quartz", "entity"}, {"agate", "ruby"}),
        ("{wnhypo:col*r}&a*", {"apricot", "azure"}, {"agate"}),
        ("3:{def:stone}", {"gem"}, {"dog"}),
        ("{thes:big}", {"large"}, {"small"}),
        ("{cat:fruit}&/nomel", {"lemon", "melon"}, set()),
        ("{cat:fru*}&p*", {"pear"}, {"piano"}),
        ("s{cat:fruit}", {"spear"}, {"pear"}),
    ],
)
def test_qategories_find_words_by_meaning(lexicon, pattern, inside, outside):
    found = set(rows(match(pattern, Options(limit=None))))
    assert inside <= found
    assert not outside & found


@pytest.mark.parametrize(
    "pattern", ["AABBCC;|A|>=2;|B|>=2;|C|>=2", "AB;Cll;DotE;reACD;peBE;|A|>=2;|B|>=2;|C|>=2;|D|>=2;|E|>=2"]
)
def test_patterns_that_stall_other_tools_finish(lexicon, pattern):
    assert match(pattern, Options(limit=None)).complete


@pytest.mark.parametrize("pattern", ["AB;CD;AC;BD", "A*BCD;AC*BD;DCB*A"])
def test_huge_searches_give_their_best_rows_without_being_stopped(lexicon, pattern):
    found = match(pattern, Options(limit=100))
    assert (len(found), found.stopped) == (100, None)
    assert all(len(set(row.terms)) == len(row.terms) and row.score > -2 for row in found)


@pytest.mark.parametrize(("pattern", "number"), [("zzzq", 1), ("A=/ace;~A", 2), ("c.t;q*z", 2)])
def test_a_dead_end_is_told_without_the_names_of_the_compiled_query(words, pattern, number):
    assert match(pattern, Options(word_list=words)).notes == [f"No results: no entry is left for pattern {number}."]


def test_an_echo_with_no_fixed_place_is_known_to_be_slow_and_runs_in_tiers(lexicon):
    (first, *_) = (line.text for line in plan_query(as_query("*A*A*A*"), Options()) if "cut" in line.text)
    assert first.startswith("in growing tiers")


def test_an_order_puts_shorter_strings_first(tmp_path):
    (path := tmp_path / "words").write_text("bland\nblend\nblond\nbrand\nb\nab\nba\n")
    found = match("ACB;ADB;AEB;|ACB|=5;|E|=1;!=C<D<E", Options(word_list=path))
    assert rows(found) == ["bland+blend+blond"]
    assert rows(match("A;B;|A|<3;|B|<3;!=A<B", Options(word_list=path))) == ["ab+ba", "b+ab", "b+ba"]
    assert rows(run_query(as_query("A;B;|A|<3;|B|<3;!=B>A"), Options(word_list=path))) == ["ab+ba", "b+ab", "b+ba"]


def test_a_pattern_that_only_umiaq_runs_names_that_dialect(words):
    with pytest.raises(InputError, match="--dialect umiaq") as refusal:
        match("A/blueB;A/orangeB", Options(word_list=words))
    assert "could be anything" not in str(refusal.value)
    assert match("A/blueB;A/orangeB", Options(word_list=words), "umiaq").complete


def test_capitals_that_look_like_a_crossword_pattern_are_explained(words):
    assert run("match", "C?T??N", "--list", words).err.endswith("write c?t??n\n")
    assert "write c?t" in run("match", "C_T", "--list", words).err
    for meant in ("A?A", "ABBA", "A*;A~A", "c?t"):
        assert "Capitals are variables" not in run("match", meant, "--list", words).err
