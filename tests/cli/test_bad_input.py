"""Every mistake gets a message that names its cause, exit status 2, and nothing on standard output."""

import pytest
from commandline import run

QUERY = "a: fruit"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["slove", "x"], "wordlathe solve"),
        (["Name a fruit."], "wordlathe solve"),
        (["solve"], "TEXT"),
        (["solve", "Name", "a", "fruit"], "in quotes"),
        (["solve", " \n"], "empty"),
        (["solve", "x" * 10_001], "10,000"),
        (["solve", "caf\udce9"], "not text"),
        (["query"], "one query"),
        (["query", QUERY, "--file", "x"], "one query"),
        (["query", "--file", "no such file"], "No such file"),
        (["query", "--file", "."], "Cannot read"),
        (["query", "a: fruit; a ~ (b"], "^"),
        (["query", "a: fruuit"], "fruit"),
        (["query", QUERY, "--limit", "0"], "limit"),
        (["query", QUERY, "--limit", "-3"], "limit"),
        (["query", QUERY, "--limit", "many"], "--limit"),
        (["query", QUERY, "--limit", "2", "--all"], "not allowed"),
        (["query", QUERY, "--json", "--csv"], "not allowed"),
        (["query", QUERY, "--timeout", "-1"], "timeout"),
        (["query", QUERY, "--timeout", "nan"], "timeout"),
        (["query", QUERY, "--timeout", "-inf"], "--timeout"),
        (["query", QUERY, "--min-score", "nan"], "minimum score"),
        (["query", QUERY, "--list", "no such list"], "no such list"),
        (["query", QUERY, "--jsn"], "--jsn"),
        (["query", QUERY, "--check", "pear"], "a=dream"),
        (["query", QUERY, "--check", "a=pear,a=fig"], "twice"),
        (["lookup", ""], "no term"),
        (["categories", "x" * 10_001], "10,000"),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_bad_arguments_are_refused(lexicon, arguments, cause):
    ran = run(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"\x89PNG\xff\0", "not text"), (b"a\0b", "not text"), ("é".encode() * 10**6, "10,000")],
    ids=["empty", "binary", "zeros", "oversized"],
)
@pytest.mark.parametrize("command", ["solve", "query"])
def test_bad_standard_input_is_refused(command, content, cause):
    ran = run(command, "-", stdin=content)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_an_error_does_not_pass_control_characters_on():
    ran = run("query", "a: fruit \x1b[2J")
    assert ran.status == 2
    assert "\x1b" not in ran.err


def test_a_fault_of_the_program_is_a_message_and_status_3(monkeypatch):
    monkeypatch.delenv("WORDLATHE_DEBUG", raising=False)
    monkeypatch.setattr("wordlathe.solver.jobs.run_query", lambda *_: 1 / 0)
    ran = run("query", QUERY)
    assert ran.status == 3
    assert "ZeroDivisionError" in ran.err
    assert "Traceback" not in ran.err
