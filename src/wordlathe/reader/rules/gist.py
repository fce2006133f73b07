"""The gist of a clause that no rule can read whole: the places, letters and gaps in it, put in a plain order."""

import re
from collections.abc import Callable, Iterator

from wordlathe.reader.rules.phrasing import within
from wordlathe.reader.rules.places import new_letters, places_in

_LONGEST_PHRASE = 8
_PIECE = r"(?:(?:first|last|2nd|3rd|each) (?:name|word))"
_GAPS = {
    "at the front": r"(?:to|at|in|on|onto) (?:the |its )?(?:very )?(?:front|start|beginning)",
    "at the end": r"(?:to|at|on|onto) (?:the |its )?(?:very |other )?(?:end|back|rear)",
    "in the middle": r"(?:to|in|into) (?:the |its )?(?:very )?(?:middle|center)",
}
# What each family of verbs is taken to mean when only its verb is known.
_BARE = {"reverse": "it", "rearrange": "it", "join": "them", "spoonerize": "it"}


def _phrases(text: str, is_wanted: Callable[[str], object]) -> Iterator[tuple[str, str]]:
    """Left to right, the longest runs of words that pass a test, each with the text after it."""
    words = re.findall(r"[^ ,]+,?", text)
    start = 0
    while start < len(words):
        for stop in range(min(len(words), start + _LONGEST_PHRASE), start, -1):
            phrase = " ".join(words[start:stop]).rstrip(",")
            if within("letters?|vowels?|consonants?|syllables?|{letter}", phrase) and is_wanted(phrase):
                yield phrase, " ".join(words[stop:])
                start = stop - 1
                break
        start += 1


def _within_piece(phrase: str, text: str, joint: str = "of") -> str:
    piece = within(_PIECE, text)
    return f"{phrase} {joint} {'' if piece[0].startswith('each') else 'the '}{piece[0]}" if piece else phrase


def gist_of_step(family: str, text: str) -> str | None:
    """A plain wording for what follows a verb of this family."""
    place, after = next(_phrases(text, places_in), ("a letter", text))
    gap = next((plain for plain, wording in _GAPS.items() if within(wording, text)), "")
    match family:
        case "drop" | "double":
            return _within_piece(place, text)
        case "swap":
            return _within_piece("2 letters" if place == "a letter" else place, text)
        case "move":
            return f"{_within_piece(place, text)} {gap}".strip()
        case "put":
            new, _ = next(_phrases(text, new_letters), ("a letter", ""))
            return _within_piece(f"{new} {gap}".strip(), text, "of" if gap else "in")
        case "change" | "substitute" | "turn":
            new, _ = next(_phrases(after, new_letters), ("", ""))
            return _within_piece(place, text) + (f" to {new}" if new else "")
    return _BARE.get(family)


def gist_of_subject(text: str) -> str | None:
    """A plain wording for the letters that a statement is about, if it names any."""
    place, _ = next(_phrases(text, places_in), ("", ""))
    piece = within(_PIECE, text)
    if place and within("{nth}|middle", place):
        subject = _within_piece(place if place.startswith(("the ", "its ")) else f"the {place}", text)
    elif piece:
        subject = piece[0] if piece[0].startswith("each") else f"the {piece[0]}"
    elif within("{backward}|{mixed}", text):
        subject = "it"
    else:
        return None
    return subject + " reversed" * bool(within("{backward}", text)) + " rearranged" * bool(within("{mixed}", text))
