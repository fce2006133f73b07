"""Where a step acts: "the last two letters", "an R", "the middle letter of the last name", "at the end"."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from wordlathe.language.printer import ordinal
from wordlathe.reader.rules.phrasing import Match, literals, numbers, positions, splits, whole, within, without
from wordlathe.reader.rules.references import referred
from wordlathe.reader.rules.state import Form, State
from wordlathe.reader.rules.vocabulary import LETTER_SOUNDS

# Several places act one after another, so they come in an order in which none disturbs the next.
Places = tuple[Form, ...]

# These are not places of the language, but slices: what taking them gives, and what dropping them leaves.
ODD, EVEN, ALTERNATE = "odd", "even", "alternate"
SLICES = {ODD: ("{0}[::2]", "{0}[1::2]"), EVEN: ("{0}[1::2]", "{0}[::2]"), ALTERNATE: ("[{0}[::2], {0}[1::2]]",) * 2}
DOUBLED = "[" + ", ".join(f'"{letter * 2}"' for letter in "bcdefglmnoprstz") + "]"


def both(text: str) -> Form:
    """A place that means the same among letters and among sounds."""
    return Form(text, text)


def given(letters: str) -> Form:
    if letters in ("a", "e", "i", "o", "u", "y"):
        return Form(f'"{letters}"', '[phones("Y"), phones("IY"), phones("AY")]' if letters == "y" else "vowel_sound")
    sounds = [LETTER_SOUNDS[letters]] if letters in LETTER_SOUNDS else [LETTER_SOUNDS.get(x, "") for x in letters]
    as_word = f'sound("{letters}")' if len(letters) > 1 else None
    return Form(f'"{letters}"', f'phones("{" ".join(sounds)}")' if all(sounds) else as_word)


def _in_unit(text: str, unit: str | None, count: int = 1) -> Form:
    """Sounds cannot be found among letters, and only a letter at an end is likely to be the sound there."""
    if unit and "sound" in unit:
        return Form(None, text)
    return both(text) if count == 1 and text in ("first", "last", "any") else Form(text)


def _run(found: Match) -> Places:
    count = int(found["n"] or 1)
    place = _in_unit(found["side"] if count == 1 else f"{found['side']}({count})", found["unit"], count)
    return (
        replace(place, sounds=f"{found['side']}(1..{count})")
        if found["side"] != "middle" and place.letters and count > 1
        else place,
    )


def _listed(found: Match) -> Places:
    spots = positions(found[0]) or numbers(found[0])
    if len(spots) == 1:
        return (_in_unit(ordinal(spots[0]), found[0]),)
    if len(spots) > 2 and min(spots) > 0 and spots != sorted(spots):
        return tuple(Form(ordinal(spot)) for spot in spots)
    if within("through|to|\\d+-\\d+", found[0]) or spots == list(range(spots[0], spots[0] + len(spots))):
        return (Form(f"{ordinal(spots[0])}..{ordinal(spots[-1])}"),)
    text = f"[{', '.join(map(ordinal, spots))}]"
    return (both(text) if set(spots) == {1, -1} else Form(text),)


def _both_ends(found: Match) -> Places:
    counts = [int(found[1] or 1), int(found[2] or 1)]
    return tuple(Form(f"{side}({n})" if n > 1 else side) for side, n in zip(("first", "last"), counts, strict=True))


def _syllables(found: Match) -> Places:
    return tuple(both(f"syllable({ordinal(at)})") for at in positions(found[0].replace("middle", "2nd")))


def _anywhere(found: Match) -> Places:
    count = (numbers(found[0]) or [1])[0]
    sort = next((word for word in ("vowel", "consonant") if word in found[0]), "any")
    if count == 1:
        return (Form(None, sort) if "sound" in found[0] else both(sort),)
    if within("consecutive|adjacent|adjoining|neighboring|in a row|successive", found[0]):
        return (Form(f"any({count})"),)
    return (Form(f"some({count})" if sort == "any" else f"some({count}, {sort})"),)


def _letters(found: Match) -> Places:
    if found["quality"] and (sound := LETTER_SOUNDS.get(f"{found['quality']} {literals(found[0])[0]}")):
        return (Form(None, f'phones("{sound}")'),)
    places = [given(letters) for letters in literals(found[0])]
    if found["sound"]:
        return tuple(Form(None, place.sounds) for place in places)
    if found["nth"]:
        return tuple(Form(f"nth({found['nth']}, {place.letters})") for place in places)
    if found["n"] and not within("1", found[0]) and len(places) == 1 and "letters" not in found[0]:
        return (Form(f"some({found['n']}, {places[0].letters})"),)
    if (within("both|all|every|each", found[0]) and len(places) == 1) or (
        found[0].endswith("›s") and not within("1 of", found[0])
    ):
        return tuple(Form(f"every({place.letters})") for place in places)
    return tuple(places)


def _fixed(*places: Form) -> Callable[[Match], Places]:
    return lambda found: tuple(Form(*(side and found.expand(side) for side in (p.letters, p.sounds))) for p in places)


RULES: tuple[tuple[str, Callable[[Match], Places]], ...] = (
    (r"middle letters", _fixed(Form("middle(2)"))),
    (r"(?P<side>first|last|middle)(?: (?P<n>\d+))? (?P<unit>letters?|sounds?)", _run),
    (r"(?P<side>first|last|middle) (?P<n>\d+)(?P<unit>)", _run),
    (r"({nth}) 1", _fixed(Form(r"\1"))),
    (r"(?P<n>\d+) (?P<side>first|last|middle) (?P<unit>letters)", _run),
    (r"(?:(?P<n>\d+) )?(?P<unit>letters?) (?:in|at|from) (?:the )?(?P<side>middle)", _run),
    (r"(?:every (?:other|2nd)|alternate|alternating) letters?", _fixed(Form(ALTERNATE))),
    (
        r"odd(?:[- ]numbered)? (?:letters|positions)|letters in (?:the )?odd(?:[- ]numbered)? positions",
        _fixed(Form(ODD)),
    ),
    (
        r"even(?:[- ]numbered)? (?:letters|positions)|letters in (?:the )?even(?:[- ]numbered)? positions",
        _fixed(Form(EVEN)),
    ),
    (
        r"(?:2 |an? )?(?:doubled?|repeated|identical) letters?|1 pair|double[- ]‹(\w)›",
        lambda found: (Form(f'"{found[1] * 2}"' if found[1] else DOUBLED),),
    ),
    (
        r"(?:every|all(?: of)?(?: the)?) (?:letters? that (?:is|are)(?: also)? (?:an? )?)?Roman numerals?",
        _fixed(Form('every(one_of("ivxlcdm"))')),
    ),
    (r"(?:an?|1)(?: of the)? syllables?", _fixed(Form("any(2..4)", "any(1..4)"))),
    (
        r"outer (?:4|6)(?: letters)?",
        lambda found: tuple(Form(f"{side}({numbers(found[0])[0] // 2})") for side in ("first", "last")),
    ),
    (r"first half", _fixed(both("first(2..6)"))),
    (r"(?:2nd|last) half", _fixed(both("last(2..6)"))),
    (r"first 2 syllables", _fixed(both("syllable(first)"), both("syllable(2nd)"))),
    (r"last 2 syllables", _fixed(both("syllable(2nd_last)"), both("syllable(last)"))),
    (r"(?:interior|inner|inside) letters|(?:\d+ )?letters in between", _fixed(Form("2nd..2nd_last"))),
    (r"(?:‹\w›|letter) (?:at|on|from) the end", _fixed(both("last"))),
    (r"‹\w› (?:at|on|from) the (?:start|front|beginning)", _fixed(both("first"))),
    (r"(?:first )?initials?|letter at (?:the )?(?:start|front|beginning)", _fixed(both("first"))),
    (r"first (?:consonant sounds?|consonants|consonant cluster)", _fixed(both("onset"))),
    (
        r"(?:both )?{nth}(?: letter)?(?:(?:{and}| through | to )(?:the )?{nth})*(?: letters?| sounds?| positions?)?|"
        r"letters? (?:in positions? )?\d+(?:(?:{and}| through | to |-)\d+)*",
        _listed,
    ),
    (
        r"first (?:(\d+) )?(?:letters? )?(?:and|plus|(?:together )?with|followed by) (?:the )?last(?: (\d+))?(?: "
        r"letters?)?",
        _both_ends,
    ),
    (
        r"(?:both )?(?:end|outer|outside) letters|letters? (?:at|from|on) (?:each|either|both) ends?",
        _fixed(both("[first, last]")),
    ),
    (r"(?:{nth}|middle)(?:{and}{nth})* syllables?", _syllables),
    (r"vowel (?:in|of) the ({nth}) syllable", _fixed(both(r"nth(\1, vowel)"))),
    (r"({nth}) (vowel|consonant)", _fixed(both(r"nth(\1, \2)"))),
    (r"({nth}) (vowel|consonant) sound", _fixed(Form(None, r"nth(\1, \2)"))),
    (
        r"(?:all (?:of )?|both )?(?:the )?(vowel|consonant)s|(?:every|each) (vowel|consonant)",
        _fixed(Form(r"every(\1\2)")),
    ),
    (r"(?:each|every) (?:1 )?(?:of )?(?:the )?letters?|all (?:of )?(?:the )?(?:\d+ )?letters", _fixed(Form("all"))),
    (
        r"(?:(?:an?|any|some|only|\d+) )*(?:of (?:the )?)?(?:\w+ )?(?:letters?|vowels?|"
        r"consonants?)(?: sounds?)?(?: in a row)?|(?:an?|1) sound",
        _anywhere,
    ),
    (
        r"(?:(?:both|all|every|each|an?|1 of|of|the|(?P<n>\d+)|(?P<nth>{nth})|(?P<quality>long|short|hard|soft)|"
        r"consecutive|silent|letters?|word) )*"
        r"{letter}(?:{and}(?:an? |the )?{letter})*(?P<sound> sound)?",
        _letters,
    ),
)


def places_in(text: str) -> Places:
    """The places that a phrase names, if that is all that it does."""
    if places := _one_wording(text):
        return places
    for left, right in splits("and(?: also)?|plus|along with|as well as", text):
        if (one := _one_wording(left)) and (other := _one_wording(right)):
            return one + other
    return ()


def _one_wording(text: str) -> Places:
    text = re.sub(r"\b(?:its|his|her|their|that(?! is| are)|this|those|these)\b", "the", text)
    text = re.sub(r"^(?:only |what (?:is|are) )?(?:the )?", "", text).replace("both the ", "both ")
    for wording, rule in RULES:
        if found := whole(wording, text):
            return rule(found)
    return ()


def new_letters(text: str) -> list[Form]:
    """The letters that a phrase brings in, one form for each that may go to a different place."""
    if found := whole(r"(?:an? |the )?(?:(long|short|hard|soft) )?‹(\w+)›( sound)?", text):
        sound = LETTER_SOUNDS.get(f"{found[1]} {found[2]}")
        form = given(found[2])
        return [Form(None, f'phones("{sound}")') if sound else replace(form, letters=None) if found[3] else form]
    if found := whole(
        r"(?:the|an?) (?:([2-4]) letters|letter|vowel|consonant|pair of letters) (?:that|which|before|after|from|"
        r"on) .+|(?:an?|the same|1 and the same) pair of letters",
        text,
    ):
        return [Form("any")] * int(found[1] or 1 + ("pair" in text))
    if whole(r"(?:a different|another) (?:doubled?|pair of) letters?", text):
        return [Form(DOUBLED if "double" in text else "any(2)")]
    if text in ("a syllable", "1 syllable", "another syllable"):
        return [Form("any(2..3)", "[vowel_sound, consonant_sound + vowel_sound, vowel_sound + consonant_sound]")]
    if found := whole(r"(?:other|different|new|the next) (vowel|consonant)s?(?: in [\w ]+)?", text):
        return [Form(found[1], f"{found[1]}_sound")]
    if text in ("another", "another 1", "1 more", "1 extra"):
        return [Form("any", "any_sound")]
    if found := whole(r"([2-4]) ‹(\w)›s", text):
        return [given(found[2])] * int(found[1])
    if whole(
        r"(?:(?:the|an?|another|\d+|letters?|words?|single|pair|suffix|prefix|of|in) )*{letter}(?:{and}(?:an? |"
        r"the )?{letter})*",
        text,
    ):
        return [given(letters) for letters in literals(text)]
    if found := whole(
        r"(?:an?|another|some|any|the same|(?:the same )?(\d+))(?: (?:single|new|more|other|different|extra|"
        r"additional|certain|consecutive))* (letter|vowel|consonant|1)s?( sound)?|something else",
        text,
    ):
        sort = found[2] if found[2] in ("vowel", "consonant") else "any"
        return [Form(None if found[3] else sort, f"{sort}_sound")] * min(4, int(found[1] or 1))
    return []


def located(state: State, text: str) -> Iterator[tuple[State, Places]]:
    """Each way to read "PLACE of THING", as a state with that thing in focus, and the places."""
    if state.noted and not state.rest:
        text = re.sub(
            r"^(?:(?:that|those|these|this)(?: \d+)?(?: letters?)?|(?:1|both) of them|them both|both|all \d)(?=$| from|"
            r" of| in)",
            state.noted,
            text,
        )
    if state.noted.startswith(("the ", "a ")):
        text = re.sub(r"^(?:it|them)(?=$| from | off )", state.noted, text)
    if len(state.parts) == 1:
        text = re.sub(r"^(\d) of them$", r"\1 letters", text)
    text = re.sub(r" from the middle$", "", text)
    if state.pending and not state.rest:
        text = re.sub(r"^(?:the|its) next(?= (?:\d+ )?letters?$)", "the first", text)
    if places := places_in(text):
        yield from ((held, places) for held in referred(state, ""))
        if len(state.parts) > 1 and not state.focus and re.search(r"(?:first|last|middle) letters$", text):
            yield state.holding(state.parts, each=True), places
        return
    if found := whole(
        r"(\d+|an?|some)(?: letters?)? (?:from|off|off of|at) (?:the )?(end|front|start|beginning|back)(?: of (.+))?",
        text,
    ):
        side = "last" if found[2] in ("end", "back") else "first"
        count = (numbers(found[1]) or [1])[0]
        places = (Form(f"{side}(1..9)"),) if found[1] == "some" else places_in(f"{side} {count} letters")
        yield from ((held, places) for held in referred(state, found[3] or ""))
        return
    options = list(splits(r"(?:out |off |away )?(?:of|from|in)|off|inside|within", text))
    options += [
        (f"the {place}", owner)
        for owner, place in (part.replace("s' ", "s's ").rpartition("'s ")[::2] for part in [text])
        if owner
    ]
    for place, owner in options:
        if places := places_in(place):
            several = re.search(r"(?:first|last|middle) (?:letters|sounds)$", place) is not None
            for held in referred(state, owner):
                yield replace(held, each=held.each or (several and len(held.indexes) > 1)), places


@dataclass(frozen=True, slots=True)
class Gap:
    """Where something goes, in what the state has in focus. `between` means between the parts."""

    state: State
    place: Form
    cost: float = 0.0


# A judgement: "the middle" may be loosely meant, and "into" may mean at an end.
_OTHER_GAP = 1.0
BETWEEN = both("between")
_FRONT = r"(?:front|start|beginning|head)"
_TO = r"(?:(?:at|on|onto|to|in|into|around to|over to|up) )"


def gaps(state: State, text: str) -> Iterator[Gap]:
    """Each way to read a phrase such as "at the end of the first word"."""
    text = without("(?<!^)(?:very|exact)|directly|immediately|instead|also", text)
    for wording, place in (
        (rf"{_TO}?(?:{{the}} )?{_FRONT}(?: of (.+))?|(?:before|ahead of)(?: (.+))?|first", "first"),
        (rf"{_TO}?(?:{{the}} )?(?:end|back|rear)(?: of (.+))?|(?:after|behind)(?: (.+))?|last|afterwards?", "last"),
        (rf"{_TO}(?:{{the}} )?(?:middle|center)(?: of (.+))?", "middle"),
        (r"(?:inside|within)(?: of)?(?: (.+))?", "inside"),
        (
            r"(?:in|into|to|anywhere in|among)(?: (.+))?|anywhere|elsewhere|(?:to|in) (?:a different|another|a new) "
            r"(?:position|place|spot)(?: in (.+))?",
            "any",
        ),
    ):
        if found := whole(wording, text):
            for held in referred(state, next(filter(None, found.groups()), "")):
                is_into = place == "any" and text.startswith("into") and not state.mixing
                yield from [Gap(held, both("inside"))] * is_into
                yield Gap(held, both(place), _OTHER_GAP * is_into)
                if place == "middle":
                    yield Gap(held, both("inside"), _OTHER_GAP)
    if found := whole(
        rf"(?:{_TO}|as |so (?:that )?it is )(?:{{the}} )?(?:({{nth}}) (?:position|place|spot|letter)|"
        rf"position (\d+))(?: (?:of|in) (.+))?",
        text,
    ):
        yield from (Gap(held, Form(found[1] or ordinal(int(found[2])))) for held in referred(state, found[3] or ""))
    if found := whole(r"(?:to )?(before|after|in front of) (.+)", text):
        side = "after" if found[1] == "after" else "before"
        for held, places in located(state, found[2]):
            yield Gap(held, Form(f"{side}({places[0].letters})" if places[0].letters else None))
    if found := whole(r"(?:in )?between(?: (.+))?", text):
        yield from _between(state, found[1] or "them")


def _between(state: State, text: str) -> Iterator[Gap]:
    for held, places in located(state, text):
        if first := re.match(r"\[?(\w+|\"\w+\")", places[0].letters or ""):
            yield Gap(held, Form(f"after({first[1]})"))
            return
    for held in referred(state, "the 2 words" if text == "them" else text):
        if len(held.indexes) == 2:
            yield Gap(held, BETWEEN)
