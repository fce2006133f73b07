"""Noun phrases: the things that they name, how many, and what is said of each."""

import re
from dataclasses import replace

from wordlathe.folding import fold
from wordlathe.language.operations import OPERATIONS
from wordlathe.language.printer import RESERVED
from wordlathe.lexicon.categories.wording import NounPhrase, singular, words_of
from wordlathe.reader.descriptions import core_of
from wordlathe.reader.rules.describing import described, word_of
from wordlathe.reader.rules.features import marked, unmarked
from wordlathe.reader.rules.features.feature import EACH, IN_TURN, TOTAL, Feature
from wordlathe.reader.rules.phrasing import anywhere, literals, opening, pattern, position, tidy, whole, within, without
from wordlathe.reader.rules.state import Form, Mention, Part, Parts, Role, State, part_of, with_fact
from wordlathe.reader.rules.vocabulary import CONTRASTS, EMPTY_WORDS, FACTS, FAME, NOT_THINGS, PLAIN_HEADS

MOST_THINGS = 9
INDEFINITE = (
    r"(?:yet )?(?:an?|another|some|some\w+|\d+|what|where|how|who|any|{the} (?:(?!of |an? )[\w-]+ ){0,3}?(?:names?|"
    r"titles?|word|kinds?|type|brand|capitals?|plural|initials|abbreviation|symbol) (?:of|for))"
)
_NEXT_THING = (
    r"(?:,? (?:and|plus|followed by|(?:together|along) with)(?: then| also)?|[,:]| then)"
    r" (?=(?<=plus )|(?:an?|another|some\w*|things|\d+|its|his|her|what|where|the(?! (?:movies|stage|screen)))\b|«)"
)
_NAME_OF = (
    r"(?:{the} |an? )?(?:(?:common|familiar|full|complete|brand|informal|well-known) )*(?:(first|last) )?(?:names?|"
    r"titles?) of "
)
_OWN_NAME = r"(?:'s|s')(?: (?:complete )?(?:(first|last) )?names?)?$"
_REFERS_BACK = (
    r"(?:this(?! time| year| week| century| month| season| country)|these(?! days)|those|"
    r"(?<=\w )that(?= (?:very |same )?(?:person|animal|word|thing|place|country|city)))|the same|"
    r"it(?! is)|its|he|she|him|his|her|them|the (?:first|original)"
)
_GIVEN_LETTERS = r"(?:(?:the )?letters? |an? )?‹\w+›|(?:(?:the )?(?:word|letters of) )?«[A-Z ]+»"
_SAME_AGAIN = r"another|other|different|2nd|3rd|4th|more|such"
_RELATIONS = (
    (r"{that}(?:(?:is )?pronounced|sounds) the same(?: as .+|$)", "sound({}) = sound({})"),
    (r"{that}{has} the same first name as .+", "first_name({}) = first_name({})"),
    (r"{that}{has} the same last name as .+", "last_name({}) = last_name({})"),
    (
        r"{that}(?:means?|meaning|{has}) (?:about |roughly |nearly )?the same(?: thing| meaning)?(?: as .+|$)|"
        r"{that}(?:is )?(?:a )?synonym(?:ous)?(?: (?:of|for|with) (?:{the} (?:first|original|word|start)|it|that|"
        r"this).*|$)|{that}means what {the} .*",
        "synonyms({}, {})",
    ),
    (
        r"{that}(?:means?|meaning|is) (?:the )?opposite.*|(?:{the} |an? |^)(?:[\w']+ )?opposite(?: meaning)?"
        r"(?: of (?:{the} |it|that|this|what).*|$)",
        "antonyms({}, {})",
    ),
    (r"{that}(?:is )?in the same category.*|(?:closely )?related(?! to an?)(?: to .*)?", "related({}, {})"),
)


def introduced(state: State, text: str, role: Role) -> tuple[State, Parts] | None:
    """The state with the things that a noun phrase names, and those things as parts."""
    if given := _literal(text):
        for word in given:
            state = state.with_thing(Mention(f"given{len(state.things)}", word, role, literal=word))
        return state, tuple(part_of(thing) for thing in state.things[-len(given) :])
    text, found = marked(without("1 after (?:the other|another)|(?:run|put|joined|strung) together", text))
    items, shared = _items(text, found)
    named = [description for _, description, _ in items if not whole(_GIVEN_LETTERS, description)]
    if not named or len(state.things) + sum(count for count, _, _ in items) > MOST_THINGS:
        return None
    if any(map(_is_no_thing, named)):
        return None
    parts: list[Part] = []
    for count, description, features in items:
        if description not in named:
            parts += [Part(Form(f'"{letters}"'), edited=True) for letters in literals(description)]
            continue
        state, made = _things(state, description, count, role, tuple(parts))
        state = described(state, made, features)
        parts += made
    return described(state, tuple(parts), shared), tuple(parts)


def _is_no_thing(description: str) -> bool:
    if opening("‹\\w+›s?", description):
        return True
    return head_of(description) in NOT_THINGS and not within("Greek|Hebrew|alphabet", description)


def _literal(text: str) -> list[str]:
    """The words that a phrase gives outright: "the word «ballerina»", or a list of such."""
    lead = r"(?:(?:{the}|all) (?:(?!mean|for\b|(?:on|from|by|about|1) )[\w.-]+,? ){0,9}?)?"
    if whole(rf"{lead}«[^»]*»(?:{{and}}«[^»]*»)*(?: \(.*\))?", text) and "_" not in text:
        return [word for word in re.findall("«([^»]*)»", text) if fold(word)]
    return []


Item = tuple[int, str, list[Feature]]


def _items(text: str, found: list[list[Feature]]) -> tuple[list[Item], list[Feature]]:
    """Each count and description in a list, with its features; and the features of the list as a whole."""
    items: list[Item] = []
    shared: list[Feature] = []
    text = re.sub(r"(?<=[,:] )1 (?=.* the other )|(?<=[, ])the other (?=\S)", "1 ", text)
    pieces = pattern(f"({_NEXT_THING})").split(text)
    is_list = any(joint.strip() not in ",:" for joint in pieces[1::2])
    joints = ["", *pieces[1::2]]
    for at, (joint, piece) in enumerate(zip(joints, pieces[::2], strict=True)):
        description, features = unmarked(piece, found)
        count, description = _counted(description)
        if count == 1 and whole(r"(?:[\w-]+ )*(?:words|names)", description):
            count = max([1, *(feature.where for feature in features if isinstance(feature.where, int))])
        if len(pieces) > 1 and is_list:
            shared += [feature for feature in features if _is_shared(feature, count)]
            features = [feature for feature in features if not _is_shared(feature, count)]
        is_aside = joint == ", " and any("and" in earlier for earlier in joints[:at])
        if (
            items
            and (not is_list or is_aside or opening("1 (?:of (?!an? )\\w+|that|which)|the (?:first|2nd|other)$", piece))
            and joint
        ):
            count, first, earlier = items.pop()
            is_clue = content_words(description) and count == 1 and not within("{signal}", description)
            clue = [Feature("clue", description)] if is_clue else []
            items.append((count, first, earlier + features + clue))
        elif description or features:
            items.append((count, description, features))
    if len(items) > 2 and items[0][0] == len(items) - 1:
        shared += [feature for feature in items[0][2] if feature.kind == "group" or feature.where is not None]
    if len(items) > 1 and _sizes_one_each(items):
        shared += [feature for feature in items[-1][2] if feature.where is not None]
        items[-1] = (1, items[-1][1], [feature for feature in items[-1][2] if feature.where is None])
    return _unfolded(items), shared


def _sizes_one_each(items: list[Item]) -> bool:
    """Whether the lengths after a list are one for each thing: "a bird and a fish, 4 and 5 letters"."""
    return (
        Feature("words", str(len(items)), TOTAL) in items[-1][2]
        and all(count == 1 and not features for count, _, features in items[:-1])
        and IN_TURN in items[-1][2]
    )


def _is_shared(feature: Feature, count: int) -> bool:
    return count == 1 and (
        feature.where == EACH or feature.kind == "group" or (feature.where == TOTAL and feature.kind == "length")
    )


def _unfolded(items: list[Item]) -> list[Item]:
    """Read "2 animals, a bird and a fish" as two things, and not as four."""
    if len(items) < 3:
        return items
    (count, general, features), rest = items[0], items[1:]
    words = next((int(feature.value) for feature in features if feature.kind == "words"), 0)
    if count == 1 and words == len(rest) and not any(content_words(description) for _, description, _ in rest):
        sizes = [replace(feature, where=at) for at, item in enumerate(rest, 1) for feature in item[2]]
        return [(1, general, features + sizes)]
    if count == 1 and not features and not content_words(general) and general.endswith("s"):
        return rest
    if count != len(rest):
        return items
    own = [feature for feature in features if feature.where is None and feature.kind != "group"]
    return [(1, _completed(text, general), own + more) for _, text, more in rest]


def _completed(text: str, general: str) -> str:
    """One of several things, whose own words may lack a noun: "one wild", "one from France"."""
    if not text or opening(r"in|from|of|for|that|who|with|you|we|\w+ing|\w+ed", text):
        return f"{general} {text}".strip()
    if text.removeprefix("very ") in CONTRASTS or whole(r"current|former|past|present|[A-Z]\w+(?:an|sh|ch|ese)", text):
        return f"{text} {general}"
    region = re.search(r" (?:in|from) (?:the )?[A-Z].*", general)
    return text + region[0] if region and not within("in|from", text) else text


def _counted(text: str) -> tuple[int, str]:
    """How many things a phrase names, and its description without the number or the article."""
    text = pattern(r"[,:] [^,]*\b{signal}.*").sub("", text)
    text = tidy(
        re.sub(
            r"\([^)]*\)|\b(?:even though|although|though|but(?! (?:well-known|famous|familiar|common))) .*", " ", text
        )
    )
    while (
        shorter := tidy(
            re.sub(
                r"(?:^| |,)(?:and|with|that|which|means|meaning|who|when|where|in|of|is|are|becomes?|also|again|but|"
                r"each|too|in a row)$",
                "",
                text,
            )
        )
    ) != text:
        text = shorter
    text = re.sub(r"^the (?=an? )|^1 of (?:its|his|her|the) (?=\D.*s\b)", "", text)
    text = re.sub(r"^((?:an?|another|\d+)(?: (?:common|familiar))?),", r"\1", text)
    if found := whole(r"(?:(?:the )?(?:names|titles) of |the )?([2-9])(?: (.*))?", text):
        return int(found[1]), found[2] or ""
    text = re.sub(r"^an? (?:run|series|string|set|list|pair|sequence) of (?=[2-9] )", "", text)
    if found := whole(r"([2-9]) (.*)", text):
        return int(found[1]), found[2]
    if found := whole(r"(?:\w+ )?(?:names|words|terms) for ([2-9]) (.*)", text):
        return int(found[1]), found[2]
    if found := whole(r"the (\w+(?: \w+)?s) (?:of|for) ([2-9]) (.*)", text):
        return int(found[2]), f"{found[1]} of {found[3]}"
    return 1, re.sub(r"^(?:yet |1 (?=an? ))?(?:an?|1|some|any|the)(?: |$)", "", text)


def content_words(description: str) -> list[str]:
    """The words that say what a thing means, and not merely that it is a word."""
    words = re.findall(r"[\w'-]+", description.lower())
    return [
        word
        for word in words
        if word not in EMPTY_WORDS and singular(word) not in (*PLAIN_HEADS, "1", "compound", "or", "and")
    ]


def _things(state: State, description: str, count: int, role: Role, beside: Parts) -> tuple[State, Parts]:
    earlier = [thing for thing in state.things if thing.literal is None]
    anchor = next((f"${part.owner}" for part in (*beside[-1:], *state.parts) if part.owner), None)
    anchor = anchor or next((f"${thing.name}" for thing in state.things), None)
    if anchor and count == 1 and (fact := _fact(description, anchor)) and (beside or role == "result"):
        state, part = with_fact(state, *fact)
        return state, (part,)
    side, description = _view(description)
    relation = None
    for wording, template in _RELATIONS:
        if anchor and (stated := within(wording, description)) and not within("neither|not|unrelated", description):
            anchor = _compared_with(state, stated[0], anchor)
            relation, description = template, _counted(f"a {without(wording, description)}")[1]
            break
    is_name = any(thing.literal or FAME & set(thing.description.split()) for thing in state.things[:1])
    if (
        anchor
        and not relation
        and not is_name
        and within(_REFERS_BACK, description)
        and not within("neither|not", description)
    ):
        relation, anchor = "related({}, {})", f"${state.things[0].name}"
    if earlier and within(_SAME_AGAIN, description) and _repeats(description, earlier[-1]):
        description = earlier[-1].description
    description = tidy(re.sub(r"^(?:(?:another|other|different|2nd|3rd|new|more),? )+", "", description))
    made = []
    for _ in range(count):
        thing = Mention(_name(state, description), description, role, person=bool(side), whole=bool(side))
        state = state.with_thing(thing)
        if relation and anchor:
            state = state.requiring(_plainly(relation.format(anchor, f"${thing.name}")), links=0)
        made.append(word_of(thing.name, side, as_name=True) if side else part_of(thing))
    return state, tuple(made)


def _compared_with(state: State, wording: str, anchor: str) -> str:
    """What a new thing means the same as, or the opposite of: a given word, a name, or the last word that was made."""
    if given := literals(wording):
        return f'"{given[0]}"'
    if (name := within("the (first|last) name$", wording)) and not within("same (?:first|last)", wording):
        return f"{name[1]}_name({anchor})"
    results = [thing for thing in state.things if thing.role == "result"]
    is_recent = state.things[0].person or within(r"(?:that|this) \w+$", wording)
    return f"${results[-1].name}" if results and is_recent else anchor


def _plainly(statement: str) -> str:
    """A name's parts are those of the whole name, however the person is otherwise taken."""
    return statement.replace("_name($", "_name(")


def _fact(description: str, anchor: str) -> tuple[str, str] | None:
    """Read "its state" or "the sound it makes", as an operation on the thing that is meant."""
    found = whole(
        r"(?:its|(?:that|this) \w+'s) (?:[\w-]+ )*?(\w+(?: \w+)?)|(?:\w+ )*?(\w+(?: \w+)?) (?:it makes|"
        r"it(?: is(?: in)?)?$|(?:of|for) (?:it|(?:its|that|this) (?:\w+'s )?\w+))",
        description,
    )
    names = [
        name
        for words in (found.groups() if found else ())
        if words
        for name in (words, words.split()[-1])
        if name in FACTS
    ]
    if not names:
        return None
    if names[0] != "state" and description.endswith(" state"):
        anchor = f"state({anchor})"
    return names[0], anchor


def _view(description: str) -> tuple[int, str]:
    """The position of the name that a person is taken by, or 0, and the description without saying so."""
    if found := re.match(anywhere(_NAME_OF.rstrip()).pattern + " ", description):
        return position(found[1]) if found[1] else 0, _counted(description[found.end() :])[1]
    if (found := re.search(_OWN_NAME, description)) and not opening(
        r"(?:(?:common|familiar|popular|certain|another|different|new) )*(?:boy|girl|man|woman|men|women|person)(?:'s|"
        r"s')",
        description,
    ):
        return position(found[1]) if found[1] else 0, description[: found.start()]
    return 0, description


def _repeats(description: str, earlier: Mention) -> bool:
    """Whether "another one" or "a different band" is described by the earlier thing's words."""
    words = content_words(description)
    if not words:
        return not within("words?|phrases?|expressions?", description)
    return (
        len(words) <= 2
        and set(map(singular, words)) <= set(words_of(earlier.description))
        and singular(words[-1]) == head_of(earlier.description)
        and within("famous|well-known|of", earlier.description) is not None
    )


def head_of(description: str) -> str:
    phrase = NounPhrase.of(words_of(core_of(description)))
    if phrase.noun in ("kind", "type", "sort", "name", "piece", "form") and (inner := phrase.complement()):
        phrase = inner
    return phrase.noun


def _name(state: State, description: str) -> str:
    """A telling variable name that is not yet in use."""
    stem = re.sub("[^a-z]", "", head_of(description))[:14] or "word"
    taken = {thing.name for thing in state.things}
    awkward = (
        stem in OPERATIONS
        or stem in RESERVED
        or stem in ("first", "last", "letter", "letters", "sounds")
        or len(stem) < 2
    )
    numbered = (f"{stem}{number}" for number in range(1 if awkward else 2, MOST_THINGS + 3))
    return next(name for name in ([] if awkward else [stem]) + list(numbered) if name not in taken)
