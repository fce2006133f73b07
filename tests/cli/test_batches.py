import pytest
from commandline import run

pytestmark = pytest.mark.usefixtures("lexicon")


@pytest.mark.parametrize(
    ("command", "lines"),
    [
        ("match", ["pomegra....", "qqq.", "h*g (3,3)"]),
        ("anagram", ["etanargemop", "melon"]),
        ("query", ["a, b: fruit; a ~ b", 'a: planet; ends(a, "s")']),
    ],
)
def test_each_line_gives_what_it_would_alone(command, lines):
    ran = run(command, "--batch", "--json", "--limit", 3, stdin="\r\n\r\n".join(lines).encode("utf-16"))
    assert ran.status == 0
    assert [item["item"] for item in ran.json["items"]] == lines
    for item in ran.json["items"]:
        assert item["results"] == run(command, item["item"], "--json", "--limit", 3).json["results"]


def test_a_mistake_in_one_line_costs_the_others_nothing(tmp_path):
    (tmp_path / "batch.txt").write_text("c(t\n\n=\npomegra....\n")
    ran = run("match", "--batch", tmp_path / "batch.txt", "--json")
    assert ran.status == 2
    assert "Line 1: This bracket" in ran.err and "Line 3: " in ran.err
    assert [("error" in item, bool(item["results"])) for item in ran.json["items"]] == [(1, 0), (1, 0), (0, 1)]


def test_tables_and_csv_name_each_search():
    lines = b"@vocado\nqqq.\n"
    table = run("match", "-", "--batch", stdin=lines).out.splitlines()
    assert (table[0], table[2].split()[1], table[-1]) == ("@vocado", "avocado", "qqq.  (no results)")
    assert run("match", "--batch", "--csv", stdin=lines).out.splitlines()[1].startswith("'@vocado,avocado,")
    assert run("match", "--batch", stdin=b"qqq.").status == 1


def test_without_the_flag_the_lines_are_one_pattern():
    assert run("match", "-", "--json", stdin=b"pome\ngra....\n").terms[0] == ["pomegranate"]


@pytest.mark.parametrize(
    ("stdin", "named"), [(b"c.t\n" * 10_001, "10,000"), (b"\n \n", "empty")], ids=["long", "empty"]
)
def test_a_batch_that_cannot_be_run_is_refused_whole(stdin, named):
    ran = run("match", "--batch", "--json", stdin=stdin)
    assert (ran.status, ran.out) == (2, "") and named in ran.err
