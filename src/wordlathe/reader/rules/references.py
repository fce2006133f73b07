"""What "it", "the result", "the last name" or "each word" refers to. Each answer is a state with that in focus."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from wordlathe.lexicon.categories.wording import standard, words_of
from wordlathe.reader.rules.describing import word_of
from wordlathe.reader.rules.nouns import head_of
from wordlathe.reader.rules.phrasing import Match, literals, opening, position, positions, whole
from wordlathe.reader.rules.pieces import LESS_LIKELY, UNLIKELY, as_halves, as_words, is_fixed, singled_out
from wordlathe.reader.rules.state import Mention, State, part_of
from wordlathe.reader.rules.vocabulary import FACTS, FAME, GENERAL_NOUNS, PERSON_NOUNS

_NOT_THINGS = ("letter", "vowel", "consonant", "syllable", "sound", "end", "front", "middle", "order", "position")


def in_hand(state: State) -> Iterator[State]:
    """An unnamed object: the part last spoken of, or everything."""
    if not state.parts:
        return
    everything = state.holding(state.parts)
    if len(state.indexes) == len(state.parts):
        yield replace(everything, each=state.each)
        return
    all_edited = all(part.edited for part in state.parts)
    if any(part.spent for part in state.parts) or (state.piecemeal and not all_edited):
        yield from (state, everything.costing(UNLIKELY))
    elif not state.pending or not any(part.edited for part in state.parts):
        yield from (state, everything.costing(LESS_LIKELY))
    else:
        yield from (everything, state.costing(2 * UNLIKELY if all_edited else LESS_LIKELY))


def _current(state: State, _: Match) -> Iterator[State]:
    yield from in_hand(state)
    if state.source and not state.pending:
        yield from (
            held.costing(UNLIKELY) for held in _original(state, _) if state.things[0].name != state.parts[0].owner
        )


def _everything(state: State, _: Match) -> Iterator[State]:
    yield state.holding(state.parts)


def _remainder(state: State, found: Match) -> Iterator[State]:
    if state.rest:
        yield replace(state.holding((state.rest,)), pending=True)
    else:
        yield from in_hand(state)


def _original(state: State, _: Match) -> Iterator[State]:
    yield from (state.holding(state.origin[:1] or (part_of(thing),)) for thing in state.things[:1])


def _each(state: State, found: Match) -> Iterator[State]:
    as_name = "name" in found[0] or ("word" not in found[0] and any(map(_has_names, state.things[:1])))
    for split in as_words(state, 2, as_name) if len(state.parts) == 1 else [state]:
        yield split.holding(split.parts, each=True).costing(UNLIKELY * any(is_fixed(split, p) for p in split.parts))


def _has_names(thing: Mention) -> bool:
    return thing.person or (thing.words is None and any(at == -1 for at, _ in thing.sizes))


def _both(state: State, found: Match) -> Iterator[State]:
    """Read "the two words": those in hand, the words of the one thing in hand, or all the things so far."""
    if len(state.parts) > 1:
        yield state.holding(state.parts, each="both" in found[0])
        return
    if len(state.things) > 1 and not state.pending:
        yield state.holding(tuple(map(part_of, state.things[-2:])))
        if not any(thing.words for thing in state.things):
            return
    for split in as_words(state, 2, "name" in found[0]):
        yield split.holding(split.parts, each="both" in found[0]).costing(LESS_LIKELY * (len(state.things) > 1))


def _names(state: State, found: Match) -> Iterator[State]:
    """Read "her first name", "the actor's last name", "their last names"."""
    wanted = positions(found["which"]) or [1, -1]
    if [part.word for part in state.parts] == wanted and not found["owner"] and not state.source:
        yield state.holding(state.parts)
        return
    owners = list(dict.fromkeys(part.owner for part in state.parts if part.owner))
    if len(owners) > 1 and all(part.bare or part.word for part in state.parts) and not state.source:
        yield from _names_of_several(state, found, owners, wanted[0])
        return
    people = [thing for thing in state.things if thing.person]
    if not found["owner"] and opening("his|her", found[0]) and people and not _may_be_a_person(state.things[0]):
        state, owners = replace(state.holding((part_of(people[0]),)), source=()), [people[0].name]
    if found["owner"] and "other" in found["owner"]:
        others = [thing for thing in state.things if thing.name not in owners and thing.role == "given"]
        yield from (state.holding((word_of(thing.name, wanted[0], True),)) for thing in others[:1])
        if others:
            return
    if (thing := _named(state, found["owner"] or "")) and thing.name not in owners:
        state = replace(state.holding((part_of(thing),)), source=())
    elif thing and state.source and all(part.owner != thing.name for part in state.source):
        state = replace(state, source=())
    elif len(owners) > 1:
        yield from _names_of_several(state, found, owners, wanted[0])
    for split in as_words(state, 2, True):
        if len(wanted) > 1:
            yield split.holding(split.parts, each="each" in found[0] or "both" in found[0])
        else:
            yield split.holding(split.parts, (0 if wanted[0] == 1 else len(split.parts) - 1,))


def _may_be_a_person(thing: Mention) -> bool:
    return thing.person or bool(FAME & set(thing.description.split()))


def _names_of_several(state: State, found: Match, owners: list[str], at: int) -> Iterator[State]:
    if found[0].endswith("s") or "each" in found[0]:
        yield state.holding(tuple(word_of(owner, at, True) for owner in owners), each="each" in found[0])
        return
    thing = _named(state, found["owner"] or "")
    for owner in [thing.name] if thing and len({state.thing(o).description for o in owners}) > 1 else owners:
        yield state.holding((word_of(owner, at, True),))


def _nth(state: State, found: Match) -> Iterator[State]:
    """Read "the second word", or just "the second": a part in hand, a word of a phrase, or one of the things."""
    at = {"former": 1, "latter": -1, "other": -1, "middle": 2}.get(found["which"]) or position(found["which"])
    index = at - 1 if at > 0 else at
    if found["noun"] in ("half", "part", "piece") and len(state.source) == 2 and not state.pending:
        state = state.holding(state.source)
    is_phrase = any(thing.words or thing.sizes or head_of(thing.description) == "phrase" for thing in state.things)
    if (
        found["noun"] in ("half", "part", "piece")
        and len(state.parts) == 1
        and not state.source
        and not state.things[0].sizes
    ):
        yield from as_halves(state, index, found["noun"] == "half")
        if not is_phrase and not any("hyphens" in line for line in state.things[0].conditions):
            return
    unused = state.source[index:][:1] if len(state.source) > 1 and not state.pending else ()
    if any(part.edited and not part.spent and not part.word for part in unused):
        yield replace(state.holding(state.source, (index % len(state.source),)), pending=True)
        return
    if same := tuple(i for i, part in enumerate(state.parts) if at > len(state.parts) and part.word == at):
        yield state.holding(state.parts, same)
        return
    if len(state.parts) > 1 and -len(state.parts) <= index < len(state.parts):
        yield state.holding(state.parts, (index % len(state.parts),))
        if state.pending or not state.source:
            return
    among_things = (
        len(state.things) > 1 and (len(state.parts) == 1 or not state.pending) and abs(at) <= len(state.things)
    )
    if among_things:
        yield state.holding((part_of(state.things[index]),)).costing(UNLIKELY * is_phrase)
    if found["noun"] in (None, "1", "word", "part", "half", "name") and (is_phrase or not among_things):
        for split in as_words(state, max(2, at + (found["which"] == "middle")), False):
            if at > len(split.parts) and split.parts[-1].word == at:
                yield split.holding(split.parts, (len(split.parts) - 1,))
            elif found["which"] == "middle":
                yield from [split.holding(split.parts, (1,))] * (len(split.parts) == 3)
            elif index < len(split.parts) and (found["noun"] or at <= 3) and not is_fixed(split, split.parts[index]):
                yield split.holding(split.parts, (index % len(split.parts),))


def _each_half(state: State, _: Match) -> Iterator[State]:
    for cut in as_halves(state, 0, True) if len(state.parts) == 1 else [state]:
        yield cut.holding(cut.parts, each=True)


def _two_words(state: State, found: Match) -> Iterator[State]:
    """Read "the first and last words"."""
    spots = positions(found[0]) if "and" in found[0] else [1, 2] if "first" in found[0] else [-2, -1]
    for split in as_words(state, max(2, *spots), False):
        yield split.holding(split.parts, tuple(sorted({(at - (at > 0)) % len(split.parts) for at in spots})))


def _one_of_several(state: State, _: Match) -> Iterator[State]:
    if len(state.parts) > 1:
        yield state.holding(state.parts, (0,))


def _by_length(state: State, found: Match) -> Iterator[State]:
    """Read "the five-letter word", "the longer one"."""
    sized = sorted((thing for thing in state.things if thing.length), key=lambda thing: thing.length or 0)
    end = -1 if "long" in (found["which"] or found["bare"] or "") else 0
    if found["size"]:
        sized = [thing for thing in sized if thing.length == int(found["size"])]
    elif len(sized) > 1:
        sized = [sized[end]]
    else:
        sized = []
    for thing in sized[:1]:
        held = tuple(at for at, part in enumerate(state.parts) if part.owner == thing.name)
        yield singled_out(state.holding(state.parts, held)) if held else state.holding((part_of(thing),))
    if not sized and found["size"]:
        yield from in_hand(state)
    elif not sized and len(sizes := sorted((size, at) for at, size in state.things[0].sizes)) == 2:
        _, at = sizes[end]
        yield from referred(state, "the first word" if at == 1 else "the last word")


def _by_initial(state: State, found: Match) -> Iterator[State]:
    """Read "the F and S words"."""
    things = [thing for thing in state.things if thing.starts in literals(found[0])]
    if things:
        yield state.holding(tuple(map(part_of, things)))


def _named(state: State, words: str) -> Mention | None:
    """The thing that was described with the last of these words."""
    nouns = [standard(word) for word in words_of(words.removesuffix("'s"))]
    for thing in state.things if nouns else ():
        if nouns[-1] == head_of(thing.description):
            return thing
    return next(
        (thing for thing in state.things if nouns and nouns[-1] in map(standard, words_of(thing.description))), None
    )


def _by_noun(state: State, found: Match) -> Iterator[State]:
    """Read "the city", "this person", "the new word"."""
    noun = standard(found["noun"])
    if noun in ("opposite", "synonym", "homophone", "anagram", "rhyme", "initial") or (
        found[0] == f"its {noun}" and noun in FACTS
    ):
        return
    if noun in GENERAL_NOUNS or noun in PERSON_NOUNS:
        if found["noun"] != noun and len(state.parts) > 1:
            yield state.holding(state.parts)
        else:
            yield from _current(state, found)
    elif thing := _named(state, found["noun"]):
        held = tuple(index for index, part in enumerate(state.parts) if part.owner == thing.name)
        alike = all(state.thing(part.owner).description == thing.description for part in state.parts if part.owner)
        if held:
            yield state.holding(state.parts, () if alike else held)
        else:
            yield state.holding((part_of(thing),))
    elif facts := tuple(index for index, part in enumerate(state.parts) if f"its_{noun}" in (part.form.letters or "")):
        yield state.holding(state.parts, facts)
    elif len(state.things) == 1 and found[0] != f"its {found['noun']}" and noun not in _NOT_THINGS:
        yield from (held.costing(LESS_LIKELY) for held in in_hand(state))


def _letters_of(state: State, found: Match) -> Iterator[State]:
    return referred(state, found[1])


_LEFT = r"(?:that (?:is|are) left|that remains?|left|remaining)(?: over| behind)?"
RULES: tuple[tuple[str, Callable[[State, Match], Iterator[State]]], ...] = (
    (r"the (?:\d+ )?letters in between", lambda state, found: _remainder(state, found) if state.rest else iter(())),
    (
        r"(?:all (?:of )?)?(?:{the} )?(?:\d+ )?(?:combined )?(?:letters|names?|titles?|spelling) (?:of|in|from) (.+)",
        _letters_of,
    ),
    (r"(.+?)(?:'s|s') (?:\d+ )?(?:letters|name|title)", _letters_of),
    (
        rf"(?:all )?(?:the (?:rest|remainder|others)(?: of (?:it|{{the}} [\w ]+))?|"
        rf"(?:what|the (?:\d+ )?(?:letters|ones|consonants)|those|the \d+) (?:is left(?: over)?|remains|{_LEFT})|"
        r"{the} (?:\d+ )?(?:remaining|other|leftover) (?:\d+(?: letters)?|letters|word))",
        _remainder,
    ),
    (
        r"(?:it|them) all|everything|all(?: of)?(?: them| it| that| this)?|{the} (?:whole|entire|complete) \w+|"
        r"everything (?:that is )?left|"
        r"all (?:of )?(?:{the} )?(?:\d+ )?letters|together(?: they)?|their (?:\d+ )?(?:letters|names)",
        _everything,
    ),
    (
        r"|it|this|that|them|they|these|those|he|she|what you (?:get|have)|{the} results?|"
        r"{the} (?:same )?(?:resulting |new )?(?:\d+ )?(?:letters|string of letters)|"
        r"{the} (?:resulting|new) \w+(?: of letters)?",
        _current,
    ),
    (r"{the} (?:original|starting|old)(?: \w+)?|the \w+ you (?:started|began) with", _original),
    (
        r"(?:both |each of )?(?:{the} |(?P<owner>(?:{the}|each|1) (?:[\w-]+ )*?[\w-]+'s) )?(?P<which>first "
        r"(?:name )?and (?:{the} )?last|full|first|last) names?(?: only| each| of each)?",
        _names,
    ),
    (r"{the} (?:first and (?:last|2nd)|2) halves|each half|both halves", _each_half),
    (r"each(?: (?:of )?(?:{the} )?(?:2 )?(?:main )?(?!letter|vowel)\w+)?|(?:them|they) each", _each),
    (
        r"both(?: (?:of )?(?:{the} )?(?!letters|ends)\w+)?|(?:all |{the} )+[2-9](?: (?:\w+ )?(?:words|names|parts|"
        r"halves|things))?|{the} (?:words|names|parts|halves)",
        _both,
    ),
    (
        r"{the} (?P<which>{nth}|former|latter|other|middle)(?: (?P<noun>(?!letter|vowel|consonant|syllable|"
        r"sound)[a-z]+|1))?(?: only)?",
        _nth,
    ),
    (r"{the} {nth} and (?:the )?{nth} words|{the} (?:first|last) 2 words", _two_words),
    (r"1(?: of them)?", _one_of_several),
    (
        r"{the} (?:(?P<size>\d+) letter \w+|(?P<which>long|short)(?:er)? (?:word|name|1)|(?P<bare>longer|shorter))",
        _by_length,
    ),
    (r"{the} {letters} words?", _by_initial),
    (r"{the} (?!{nth} |middle |next )(?:[\w.-]+ ){0,2}?(?P<noun>[a-z]+)", _by_noun),
)


def referred(state: State, text: str) -> Iterator[State]:
    """Each way to take a reference. The first rule that knows the wording decides."""
    if not state.parts:
        return
    if (found := whole(r"(.+) (?:of|in) (?:it|{the} (?!{nth} |other)(?:[\w'-]+ )?[a-z]+)", text)) and whole(
        "{the} {nth} (?:word|part|half)", found[1]
    ):
        text = found[1]
    if (found := whole(r"({the} (?:first|last) name) of ({the} \w+)", text)) and _named(state, found[2]):
        text = f"{found[2]}'s {found[1].partition(' ')[2]}"
    for wording, rule in RULES:
        if found := whole(wording, text):
            yield from rule(state, found)
            return
