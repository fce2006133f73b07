"""The clue bank, `clues/*.txt`: model-written lines of `answer | clue | clue`, the commonest sense first."""

from pathlib import Path

from wordlathe.building.sources.knowledge import KNOWLEDGE, commas
from wordlathe.folding import fold

CLUES = Path(__file__).parent.parent / "clues"


def read_clues(folder: Path = CLUES) -> dict[str, list[str]]:
    """The clues of each answer. A flawed line is skipped, and two lines for one answer are joined."""
    bank: dict[str, list[str]] = {}
    for path in sorted(folder.glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            answer, *clues = (cell.strip() for cell in line.split("|"))
            if fold(answer) and any(clues):
                bank[answer] = list(dict.fromkeys(filter(None, [*bank.get(answer, ()), *clues])))
    return bank


def read_abbreviations() -> list[tuple[str, str]]:
    """(word, short form) for the abbreviations of cryptic crosswords."""
    lines = (line.partition(":") for line in (KNOWLEDGE / "cryptic.dict").read_text("utf-8").splitlines())
    return [(word, short) for word, _, shorts in lines if not word.startswith("#") for short in commas(shorts)]
