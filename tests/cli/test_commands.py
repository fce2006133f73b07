"""What query, lookup, categories and reference print."""

import csv
import io
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from commandline import ENDLESS_QUERY, run

import wordlathe
from wordlathe.cli.commands import COMMANDS

pytestmark = pytest.mark.usefixtures("lexicon")
LEMON = 'a: fruit; a ~ "lemon"; a != "lemon"'


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    ran = run(command, "--help")
    assert ran.status == 0
    assert f"usage: wordlathe {command}" in ran.out
    assert command in run("--help").out


def test_the_version_is_the_packages():
    assert run("--version").out == f"wordlathe {wordlathe.__version__}\n"


def test_json_has_the_promised_members_even_with_no_results():
    ran = run("query", 'a: fruit; a ~ "zzzzq"', "--json")
    assert (ran.status, ran.terms, ran.json["complete"]) == (1, [], True)
    assert ran.json["search_ms"] > 0
    assert "understood" not in ran.json


def test_the_limit_makes_a_result_incomplete_and_all_completes_it():
    few, every = run("query", "a: planet", "--limit", "2", "--json"), run("query", "a: planet", "--all", "--json")
    assert (len(few.terms), few.json["complete"], every.json["complete"]) == (2, False, True)
    assert ["Saturn"] in every.terms
    assert "--all" in run("query", "a: planet", "--limit", "2").err


def test_a_search_that_runs_out_of_time_says_so():
    ran = run("query", ENDLESS_QUERY, "--timeout", "0.3", "--json")
    assert (ran.json["complete"], ran.json["stopped"]) == (False, "timeout")
    assert "time limit" in ran.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_query_is_read_from_a_file_or_standard_input(tmp_path, encoding):
    content = LEMON.replace("; ", "\r\n").encode(encoding)
    (tmp_path / "lemon.wl").write_bytes(content)
    assert run("query", "--json", "--file", tmp_path / "lemon.wl").terms == [["melon"]]
    assert run("query", "--json", "-", stdin=content).terms == [["melon"]]


def test_a_word_list_replaces_the_words_and_its_scores_filter_them(fresh_home, tmp_path):
    (tmp_path / "words.txt").write_text("zorp;60\nporz;20\nother;90\n")
    arguments = ("query", 'a: word; a ~ "oprz"', "--list", tmp_path / "words.txt", "--json")
    assert run(*arguments).terms == [["zorp"], ["porz"]]
    assert run(*arguments, "--min-score", "50").terms == [["zorp"]]


def test_csv_cannot_start_a_formula():
    rows = list(csv.reader(io.StringIO(run("query", 'a: ["=cmd(1), x", "@sum", "plain"]', "--csv").out)))
    assert rows[0] == ["term1", "score", "explanation"]
    assert {row[0] for row in rows[1:]} == {"'=cmd(1), x", "'@sum", "plain"}


def test_the_plan_lists_steps_with_estimates():
    plan = run("query", LEMON, "--plan", "--json").json["plan"]
    assert plan
    assert all(line.keys() == {"text", "rows", "seconds"} for line in plan)
    assert plan[0]["text"] in run("query", LEMON, "--plan").out
    assert run("query", "a: word", "--plan", "--csv").out.splitlines()[1].split(",")[1].isdecimal()


def test_a_guess_is_checked_statement_by_statement():
    assert run("query", LEMON, "--check", "a=melon").status == 0
    ran = run("query", "a, b: fruit; a ~ b", "--check", "a=melon, b=pear")
    assert ran.status == 1
    assert [line for line in ran.out.splitlines() if line.startswith("FAILS") and "a ~ b" in line]
    assert ran.out.count("FAILS") == 1


def test_lookup_answers_every_term_in_order_whatever_it_starts_with():
    terms = ["Café", "-ing", "xqzzv", "?!", "ICECREAM", "x" * 500, " ", "Café"]
    ran = run("lookup", *terms[:3], "--json", *terms[3:])
    assert [entry["term"] for entry in ran.json["entries"]] == terms
    assert [entry["known"] for entry in ran.json["entries"]] == [True, True, False, False, True, False, False, True]
    assert run("lookup", "--json", "--", "--all").json["entries"][0]["term"] == "--all"


def test_lookup_prints_each_kind_of_fact():
    ran = run("lookup", "-", stdin=b"lemon\n\npear\n")
    assert ran.status == 0
    assert all(fact in ran.out for fact in ("L EH1 M AH0 N", "citrus", "fruit", "melon", "rhymes"))
    assert "lemon,sounds,L EH1 M AH0 N" in run("lookup", "lemon", "--csv").out
    assert run("lookup", "xqzzv").status == 1


def test_categories_lists_all_or_shows_the_members_of_one():
    assert "planet" in run("categories").out
    assert "Saturn" in run("categories", "planets").out
    best = run("categories", "actress", "of", "the", "past", "--limit", "3", "--json").json["categories"][0]
    assert (best["name"], len(best["members"])) == ("actress of the past", 3)
    assert run("categories", "xqzzv").status == 1


def test_the_reference_describes_the_operations():
    assert "no_rhyme" in run("reference").out


def test_the_reranker_is_downloaded_and_removed_only_when_asked(fresh_home, monkeypatch):
    def download(repository, name, local_dir):
        (path := Path(local_dir, name)).parent.mkdir(exist_ok=True)
        path.touch()

    def convert(fetched, folder):
        for name in ("model.bin", "tokenizer.json"):
            (folder / name).touch()

    monkeypatch.setitem(sys.modules, "huggingface_hub", SimpleNamespace(hf_hub_download=download))
    monkeypatch.setattr("wordlathe.lexicon.meanings.reranker._can_convert", lambda: True)
    monkeypatch.setattr("wordlathe.lexicon.meanings.reranker._convert", convert)
    assert "not in use" in run("reranker").out
    assert "is in use" in run("reranker", "download").out
    assert "not in use" in run("reranker", "remove").out
