"""A crossword list has word breaks, shows its own scores, and says when its name changes a built-in category."""

import csv
import io

import pytest
from commandline import run

from wordlathe.solver import lists

pytestmark = pytest.mark.usefixtures("fresh_home")

GRID = b"hotdog;50\nICECREAM;60\ntherapist;40.5\nproveapoint;30\nzqxjkv;5\ngodtoh\n"


def found(query, source="grid"):
    return {term for terms in run("query", query, "--list", source, "--json").terms for term in terms}


def test_a_list_without_spaces_gets_word_breaks_and_keeps_its_text(tmp_path):
    (tmp_path / "grid.dict").write_bytes(GRID)
    lists.import_bytes("grid", GRID)
    for source in ("grid", tmp_path / "grid.dict", "grid"):
        assert found("a: phrase", source) == {"hotdog", "ICECREAM", "proveapoint"}
        assert found("a: entry; words(a) = 3", source) == {"proveapoint"}
        assert found('a: entry; initials(a) = "hd"', source) == {"hotdog"}
    assert run("query", 'a: grid; initials(a) = "pap"', "--json").terms == [["proveapoint"]]
    lists.add_entries("grid", ["frostywelcome"])
    lists.hide_entries("grid", ["hot dog"])
    assert found("a: entry; words(a) = 2") == {"ICECREAM", "frostywelcome"}
    assert [row["text"] for row in lists.show_list("grid").rows()][:2] == ["ICECREAM", "therapist"]


def test_a_list_that_has_spaces_is_taken_at_its_word():
    lists.import_bytes("grid", b"hotdog\nice cream\n")
    assert found("a: phrase") == {"ice cream"}


def test_searches_by_letters_alone_need_no_breaks_and_so_no_store(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDLATHE_STORE", str(tmp_path / "absent"))
    lists.import_bytes("grid", GRID)
    lists.add_entries("grid", ["other"])
    assert found("a, b: word; a = reverse(b)") == {"hotdog", "godtoh"}
    assert run("match", "h*g", "--list", "grid", "--json").terms == [["hotdog"]]


def test_results_show_the_lists_own_scores():
    lists.import_bytes("grid", GRID + b"counted;23135851162\n")
    lists.rescore_entries("grid", ["hotdog"], 55)

    def scores(*arguments):
        rows = run(*arguments, "--json").json["results"]
        return [dict(zip(row["terms"], row["list_scores"], strict=True)) for row in rows]

    assert scores("match", "A;~A", "--list", "grid")[0] == {"hotdog": 55, "godtoh": None}
    assert scores("match", "c*", "--list", "grid") == [{"counted": 23135851162}]
    assert scores("anagram", "the rapist", "--list", "grid") == [{"therapist": 40.5}]
    assert scores("query", 'a: grid; b: fruit(3); a[0] = b[1]; starts(a, "i")')[0] == {"ICECREAM": 60, "fig": None}
    (row,) = csv.DictReader(io.StringIO(run("match", "i*", "--list", "grid", "--csv").out))
    assert (row["term1"], row["list_score1"]) == ("ICECREAM", "60")
    header, line = run("match", "i*", "--list", "grid").out.splitlines()
    assert "List score" in header and line.split()[1:3] == ["ICECREAM", "60"]
    assert "list_scores" not in run("match", "c.t", "--json").out and "List" not in run("match", "c.t").out


@pytest.mark.parametrize(("name", "effect"), [("cheeses", "adds its entries"), ("mine", "stands in its place")])
def test_a_name_that_changes_a_built_in_category_is_pointed_out(name, effect):
    said = run("lists", "import", name, "-", stdin=b"zorp\n").out
    assert effect in said and f'`wordlathe lists rename "{name}" "my {name}"`' in said
    assert run("lists", "rename", name, f"my {name}").err == ""
    ran = run("query", f"a: {name}", "--all")
    assert "zorp" not in ran.out and "built-in" not in ran.err
    assert run("query", f'a: "my {name}"', "--json").terms == [["zorp"]]


def test_a_search_says_when_a_list_has_joined_its_category_unasked():
    lists.import_bytes("cheeses", b"zorp\n")
    assert 'Your list "cheeses"' in run("query", "a: cheese").err
    assert "Your list" not in run("query", "a: planet").err
    assert "built-in" not in "".join(lists.import_bytes("cheeses", b"zorp\n", replace=True, extends="cheese").lines())
    assert "Your list" not in run("query", "a: cheese").err
    assert "adds its entries" in run("lists", "add", "fruit", "zorpberry").err
