"""Each line of cases/*.txt is `wording => statements`, which the best reading must hold. `&&` parts statements.

A line that starts with `@` gives the puzzle into which the wordings below it go. All cases are model-written.
"""

from pathlib import Path

import pytest

from wordlathe.reader import understand


def cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.startswith("@ "):
                frame = line[2:]
            else:
                wording, statements = line.split(" => ")
                yield pytest.param(frame.format(wording), statements.split(" && "), id=f"{path.stem}:{number}")


@pytest.mark.parametrize(("puzzle", "statements"), list(cases()))
def test_a_wording_is_read_as_its_statements(lexicon, puzzle, statements):
    lines = understand(puzzle, lexicon).readings[0].query.splitlines()
    assert [statement for statement in statements if statement not in lines] == [], lines
