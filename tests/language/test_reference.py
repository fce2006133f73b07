"""The reference page is the generated one, and every query in it and in the tutorial runs."""

import re
from pathlib import Path

import pytest

from wordlathe.engine import search
from wordlathe.language.parser import parse
from wordlathe.language.reference import examples, reference_text

DOCS = Path(__file__).parents[2] / "docs"
# A query, then the terms of its first result.
TUTORIAL = re.findall(
    r"```wordlathe\n(.*?)# → (.*?)\n```", (DOCS / "tutorial.md").read_text(encoding="utf-8"), re.DOTALL
)


def test_the_page_is_up_to_date():
    assert (DOCS / "language.md").read_text(encoding="utf-8") == reference_text(), (
        "wordlathe reference > docs/language.md"
    )


@pytest.mark.parametrize("example", examples())
def test_each_example_has_a_result(lexicon, example):
    assert search(parse(example), lexicon, limit=1).solutions


@pytest.mark.parametrize(("query", "terms"), TUTORIAL, ids=[terms for _, terms in TUTORIAL])
def test_each_tutorial_query_gives_what_the_page_says(lexicon, query, terms):
    assert ", ".join(search(parse(query), lexicon, limit=1).solutions[0].terms) == terms


def test_no_tutorial_query_goes_untested():
    assert len(TUTORIAL) == (DOCS / "tutorial.md").read_text(encoding="utf-8").count("```wordlathe") > 8
