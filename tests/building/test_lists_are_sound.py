"""The project's own lists keep their format."""

import pytest
from list_check import flaws

from wordlathe.building.sources.knowledge import KNOWLEDGE, read_knowledge
from wordlathe.building.sources.wordnet import read_wordnet

HEADER = "# name: fruit\n# source: model-written\n"


def test_the_shipped_lists_have_no_flaw():
    assert list(flaws(KNOWLEDGE)) == []


def test_the_wordnet_senses_that_lists_name_exist():
    senses = {noun: len(found) for (noun, pos), found in read_wordnet().senses.items() if pos == "n"}
    named = [(found.name, *sense) for found in read_knowledge().values() for sense in found.wordnet]
    assert named and [(name, noun) for name, noun, number in named if senses.get(noun.lower(), 0) < number] == []


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (HEADER + "fig|1\nFig|2\n", "duplicate 'fig'"),
        (HEADER + "pear|1\nfig|1\n", "unsorted at 'fig'"),
        (HEADER + "fig|4\n", "bad line"),
        (HEADER + "fig|1|purple\n", "bad line"),
        (HEADER + "# columns: gender\nfig|1|x\n", "bad fact"),
        (HEADER + "# colour: red\n", "unknown header key"),
        (HEADER + "fig|1\n# closed: yes\n", "not one block"),
        (HEADER + "# wordnet: fruit\n", "bad wordnet"),
        ("# name: fruit\n", "needs a name and `source"),
        (HEADER + "# parents: snack\n", "unknown parent 'snack'"),
        (HEADER + "# parents: berry\n", "cycle through 'berry'"),
        (HEADER.replace("fruit", "Berry"), "used twice"),
    ],
)
def test_each_kind_of_flaw_is_named_and_none_stops_the_build(tmp_path, content, problem):
    (tmp_path / "things").mkdir()
    (tmp_path / "things/berry.txt").write_text("# name: berry\n# parents: fruit\n# source: model-written\ncurrant|2\n")
    (tmp_path / "things/fruit.txt").write_text(content)
    assert any(flaw.startswith("things/fruit.txt") and problem in flaw for flaw in flaws(tmp_path))
    assert read_knowledge(tmp_path)["berry"].entries[0].text == "currant"
