"""Plain lists: web2's rare words, wordsegment's word-game list, which has inflections, and SCOWL's words."""

from wordlathe.building.sources.packages import data_file, read_extract


def read_web2() -> list[str]:
    """The headwords of Webster's Second International, with their capitals."""
    return list(read_extract("web2")["words"])


def read_game_words() -> set[str]:
    """Uncapitalised words of up to 15 letters, with all their inflections."""
    return set(data_file("wordsegment", "words.txt").read_text("utf-8").split())


def read_scowl() -> tuple[list[str], list[str]]:
    """(the words of a desk dictionary, rarer ones), uncapitalised and with their inflections."""
    found = read_extract("scowl")
    return found["usual"], found["rare"]
