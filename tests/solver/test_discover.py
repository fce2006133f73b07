import csv
import io
import json
import threading

import pytest

from wordlathe.cli import main
from wordlathe.errors import InputError
from wordlathe.solver.discover import discover
from wordlathe.solver.jobs import Options, run_query

pytestmark = pytest.mark.usefixtures("lexicon")

LINKS = [
    ("stressed", "desserts", "reverse", "Read it backward"),
    ("orchestra", "carthorse", "rearrange", "Rearrange its letters"),
    ("planet", "plant", "drop a letter", "Drop its fifth letter"),
    ("exit", "exist", "add a letter", "Insert an S as its fourth letter"),
    ("monkey", "donkey", "change a letter", "Change its first letter to a D"),
    ("converse", "conserve", "swap two letters", "Swap its fourth and seventh letters"),
    ("cheer", "jolly", "shift along the alphabet", "Move each letter 7 places later"),
    ("colonel", "kernel", "say it aloud", "Say it aloud"),
    ("kitchen", "ethnic", "drop a letter and rearrange", "Drop a K and rearrange"),
    ("belly jeans", "jelly beans", "spoonerize", "Exchange the opening consonant sounds"),
]
MINE = {"zork": [link[0] for link in LINKS], "quux": [link[1] for link in LINKS]}


@pytest.fixture(scope="module")
def links(lexicon):
    return {link.terms: link for link in discover("zork", "quux", Options(limit=None, categories=MINE))}


@pytest.mark.parametrize(("start", "end", "operation", "wording"), LINKS)
def test_each_link_has_its_step_a_draft_and_a_query_that_finds_it(links, start, end, operation, wording):
    link = links[start, end]
    if operation != "spoonerize":  # That pair is also two letters swapped, which is as good.
        assert link.operation == operation
        assert link.draft.startswith(f"Name a zork. {wording}")
    assert link.explanation
    assert sum(link.parts.values()) == pytest.approx(link.score, abs=0.01)
    assert (start, end) in [found.terms for found in run_query(link.query, Options(categories=MINE))]


def test_a_link_is_unique_only_if_its_draft_has_no_other_answer():
    mine = {"zork": ["stressed", "drawer", "planet"], "quux": ["desserts", "reward", "plant"]}
    unique = {link.terms[0]: link.unique for link in discover("zork", "quux", Options(categories=mine))}
    assert unique == {"stressed": False, "drawer": False, "planet": True}


def test_long_tight_links_outrank_short_and_kindred_ones():
    mine = {"zork": ["drawer", "tub", "Austrian"], "quux": ["reward", "but", "Austria"]}
    assert discover("zork", "quux", Options(categories=mine))[0].terms == ("drawer", "reward")


def test_a_pair_within_one_category_comes_once():
    found = discover("zork", "zork", Options(categories={"zork": ["lemon", "melon", "kiwi"]}))
    assert [set(link.terms) for link in found] == [{"lemon", "melon"}]
    assert "another zork" in found[0].draft


def test_people_are_tried_by_their_last_names():
    found = discover("U.S. president", "quux", Options(categories={"quux": ["crater"]}))
    assert found[0].terms[0].endswith("Carter")
    assert found[0].draft.startswith("Take the last name of a U.S. president.")


def test_a_given_word_is_text_and_never_query_syntax():
    found = discover('stres"sed', "quux", Options(categories=MINE), word=True)
    assert found[0].terms == ('stres"sed', "desserts")


@pytest.mark.parametrize(
    ("first", "second"), [("", "bird"), ("bird", " "), ("?!", None), ("a" * 61, None), ("zxqv", "bird")]
)
def test_bad_input_is_refused(first, second):
    with pytest.raises(InputError):
        discover(first, second, Options())


def test_cancelling_keeps_the_links_so_far_and_says_so():
    cancel = threading.Event()
    found = discover("zork", "quux", Options(categories=MINE, cancel=cancel, partial=lambda _: cancel.set()))
    assert (found.stopped, found.complete) == ("cancelled", False)
    assert found[0].unique is None


def test_the_command_prints_drafts_in_every_format(capsys):
    command = ["discover", "--word", "China", "body part", "--limit", "1"]
    assert main(command) == 0
    assert "China → chin" in capsys.readouterr().out
    main([*command, "--json"])
    row = json.loads(capsys.readouterr().out)["results"][0]
    main([*command, "--csv"])
    assert next(csv.DictReader(io.StringIO(capsys.readouterr().out)))["draft"] == row["draft"]


@pytest.mark.parametrize(
    ("end", "wording"), [("zorpli", "Drop its last letter"), ("zorplix", "Change its last letter")]
)
def test_a_draft_calls_the_last_letter_the_last(end, wording):
    (link,) = discover("zork", "zerk", Options(categories={"zork": ["zorplin"], "zerk": [end]}))
    assert (wording in link.draft, "last" in link.query, link.unique) == (True, True, True)
