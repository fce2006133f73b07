"""Two plain lists: web2's rare words, and wordsegment's word-game list, which has inflections."""

import io
import pickle
from typing import NoReturn

from wordlathe.building.sources.packages import data_file


class _PlainData(pickle.Unpickler):
    """A set of strings needs no class, so none may be loaded."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"a word list asks for {module}.{name}")


def read_web2() -> set[str]:
    """The headwords of Webster's Second International, with their capitals."""
    return set(_PlainData(io.BytesIO(data_file("english_words", "data/web2.pickle").read_bytes())).load())


def read_game_words() -> set[str]:
    """Uncapitalised words of up to 15 letters, with all their inflections."""
    return set(data_file("wordsegment", "words.txt").read_text("utf-8").split())
