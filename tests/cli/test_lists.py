"""`wordlathe lists`, as a user runs it."""

import csv
import io
import json

import pytest
from commandline import run_process

from wordlathe.cli import main


@pytest.fixture
def run(fresh_home, tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that holds `words.txt`, and returns (status, output, notices)."""
    monkeypatch.chdir(tmp_path)
    text = 'yam;50;a root\nYAM;20\n=1+cmd;7.5\n"to be; or not";30\ncafé\nbad\x1b]0;title\x07\n'
    (tmp_path / "words.txt").write_text(text, "utf-8")
    return lambda *arguments: (main(list(arguments)), *capsys.readouterr())


def entries(run, name):
    return json.loads(run("lists", "show", name, "--json")[1])["entries"]


def test_import_reports_and_show_prints_the_entries(run):
    status, output, _ = run("lists", "import", "mine", "words.txt")
    assert status == 0 and "4 entries: 6 read, 1 merged, 1 skipped" in output and '"YAM"' in output
    assert "\x1b" not in output and "\x07" not in output
    assert entries(run, "mine") == [
        {"text": "yam", "score": 50, "comment": "a root"},
        {"text": "=1+cmd", "score": 7.5},
        {"text": "to be; or not", "score": 30},
        {"text": "café", "score": None},
    ]
    assert [each["name"] for each in json.loads(run("lists", "--json")[1])["lists"]] == ["mine"]
    assert run("lists", "show", "mine", "--limit", "1")[1] == "yam;50;a root\n"


@pytest.mark.parametrize("file", ["out.dict", "out.csv", "out.json"])
def test_an_export_imports_as_the_same_list(run, file):
    run("lists", "import", "mine", "words.txt")
    assert run("lists", "export", "mine", file)[0] == run("lists", "import", "copy", file)[0] == 0
    assert entries(run, "copy") == entries(run, "mine")
    assert run("lists", "export", "mine", file)[0] == 2 and run("lists", "export", "mine", file, "--replace")[0] == 0


def test_csv_keeps_a_formula_as_text(run):
    run("lists", "import", "mine", "words.txt")
    for command in ("show", "export"):
        assert list(csv.reader(io.StringIO(run("lists", command, "mine", "--csv")[1])))[2][:2] == ["'=1+cmd", "7.5"]


def test_standard_input_and_pronunciations(run, monkeypatch):
    text = "new_york N UW1 Y AO1 R K\nread R IY1 D\nread(2) R EH1 D\n"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert json.loads(run("lists", "import", "heard", "-", "--json")[1])["merged"] == 1
    assert run("lists", "export", "heard", "--cmudict")[1] == text


def test_single_entries_are_edited_and_the_list_removed(run):
    run("lists", "add", "mine", "yam", "pea", "-ish", "--score", "40")
    run("lists", "rescore", "mine", "yam", "--score", "60")
    run("lists", "hide", "mine", "pea")
    assert entries(run, "mine") == [{"text": "yam", "score": 60}, {"text": "-ish", "score": 40}]
    assert run("lists", "remove", "mine")[0] == 0 and run("lists", "show", "mine")[0] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("import mine words.txt", "--replace"),
        ("import other absent.txt", "No such file"),
        ("import other .", "directory"),
        ("import ../other words.txt", "cannot be a name"),
        ("show mien", '"mine"'),
        ("add mine !!!", "no Latin letter"),
        ("add mine fig --score nan", "ordinary number"),
        ("hide mine fig", 'no entry "fig"'),
        ("hide qwzx fig", "no list"),
        ("reset mine", "--all"),
        ("export mine --cmudict", "no pronunciations"),
        ("export mine absent/out.txt", "no such folder"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(run, arguments, cause):
    run("lists", "import", "mine", "words.txt")
    before = run("lists", "--json")
    status, output, notices = run("lists", *arguments.split())
    assert (status, output) == (2, "") and cause in notices
    assert run("lists", "--json") == before


def test_a_name_that_a_query_cannot_use_is_pointed_out(run):
    assert "word of the language" in "".join(run("lists", "import", "letters", "words.txt")[1:])


def test_an_export_names_what_its_format_cannot_hold(run, tmp_path):
    (tmp_path / "heard.dict").write_text("read R IY1 D\n")
    run("lists", "import", "heard", "heard.dict")
    for target in ("-", "out.txt"):
        assert 'cannot hold the pronunciations of 1 entry ("read")' in run("lists", "export", "heard", target)[2]
    assert run("lists", "export", "heard", "out.json")[2] == "Wrote out.json.\n"


def test_a_pipe_gets_utf8_under_a_windows_code_page(run):
    run("lists", "add", "mine", "Dvořák")
    assert run_process("lists", "export", "mine", PYTHONIOENCODING="cp1252").out == "Dvořák\n"
