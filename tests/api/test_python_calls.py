"""The calls of `import wordlathe`."""

import doctest
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from commandline import ENDLESS_QUERY

import wordlathe

pytestmark = pytest.mark.usefixtures("lexicon")


def test_the_manuals_examples_hold():
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(manual, {}, "python.md", None, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (outcome.failed, outcome.attempted > 8) == (0, True)


def test_every_public_name_exists_and_no_other_is_offered():
    assert all(callable(getattr(wordlathe, name)) for name in wordlathe.__all__)
    assert not hasattr(wordlathe, "Options")


def test_a_generator_is_a_category_for_that_call_only():
    crew = (name for name in ["Zorp", "Porz", "Xan"])
    assert {*wordlathe.query("a, b: zzcrew; a ~ b", categories={"zzcrew": crew})[0].terms} == {"Zorp", "Porz"}
    with pytest.raises(wordlathe.InputError):
        wordlathe.query("a: zzcrew")


@pytest.mark.parametrize(
    "options",
    [{"categories": {"pet": "cat"}}, {"categories": {"pet": [1]}}, {"categories": ["cat"]}, {"limit": 2.5},
     {"limit": True}, {"timeout": "3"}, {"word_list": 3}, {"cancel": True}, {"progress": True}],
    ids=str,
)  # fmt: skip
def test_a_bad_option_is_an_input_error(options):
    with pytest.raises(wordlathe.InputError):
        wordlathe.query("a: fruit", **options)


def test_only_text_is_a_query():
    with pytest.raises(wordlathe.InputError, match="must be text"):
        wordlathe.query(b"a: fruit")


def test_cancelling_keeps_what_was_found():
    cancel, reports = threading.Event(), []

    def watch(progress):
        reports.append(progress)
        if progress.found:
            cancel.set()

    result = wordlathe.query(ENDLESS_QUERY, progress=watch, cancel=cancel)
    assert (result.stopped, result.complete, bool(result)) == ("cancelled", False, True)
    assert 0 <= reports[-1].fraction <= 1


def test_threads_with_different_categories_do_not_disturb_each_other():
    def reversals(word):
        return [s.terms for s in wordlathe.query("a: zzmine; b: word; b = reverse(a)", categories={"zzmine": [word]})]

    words = ["stressed", "drawer", "diaper", "reviled"] * 4
    with ThreadPoolExecutor(8) as pool:
        assert [found[0] for found in pool.map(reversals, words)] == [(word, word[::-1]) for word in words]


def test_a_notebook_shows_text_as_text():
    hostile = "<img src=x onerror=alert(1)>"
    for shown in (wordlathe.query("a: zzmine", categories={"zzmine": [hostile]}), wordlathe.lookup(hostile)):
        assert "&lt;img" in shown._repr_html_()
        assert "<img" not in shown._repr_html_()


def test_results_can_be_pickled_for_another_process():
    for result in (wordlathe.match("A.~A"), wordlathe.discover("Niger", "animal", word=True, limit=2)):
        assert pickle.loads(pickle.dumps(result)) == result


def test_an_empty_name_for_a_word_list_is_refused():
    with pytest.raises(wordlathe.InputError, match="name is empty"):
        wordlathe.match("c.t", word_list="")
