"""Which sentences state the puzzle, and whether it is wordplay at all."""

import re
from collections.abc import Iterator

from wordlathe.reader.rules.openings import as_request
from wordlathe.reader.rules.phrasing import opening, whole, within, without
from wordlathe.reader.rules.verbs import leading_verb

Numbered = list[tuple[int, str]]
_EXAMPLE = (
    r"(?:so,? )?(?:(?:or,? )?to put it another way|for (?:example|instance)|e\.g\.|as an example|example|if I (?:said|"
    r"gave)|thus)"
)
_LIKEWISE = (
    r"(?:,? (?:that|which|who) (?:also |all )?|, | )(?:(?:has|have|with|shares?|having) (?:this|that|the) (?:same |"
    r"very )*(?:\w+ )?(?:property|feature|characteristic|quality)|"
    r"(?:does|do|works?|can do|behaves?|can be \w+) (?:(?:in )?the same(?: thing| way)?|this(?: way)?|that|likewise|"
    r"like th(?:is|at))|"
    r"(?:follows?|fits?|has|have) the same pattern|like th(?:is|at)(?=$|,| who| that)|(?:for|of|about) which (?:this|"
    r"that|the same) is (?:also )?true|you can (?:do|say) (?:this|the same)(?: thing)? (?:with|to|about|of))"
)
_ONLY_ASKS = (
    r"(?:can you )?(?:name|give|find|identify)(?: me)? (?:(?:all \d+|both|them|it|the \d)(?: \w+){0,2}|"
    r"(?:the \w+(?: \w+)?,? )+and (?:the|both) \w+(?: \w+)?)|what|where is it"
)
_ANOTHER = r"another|other|same|now|similar\w*|likewise"
_ASKS = r"(?:now,? |so,? |but )?(?:can you|fill in|what|which|I'm|I am|I have|(?:who|there) (?:is|are)|is there)"
# What is asked for is a rule, a number or a composition, and no search finds those.
_NOT_A_SEARCH = (
    r"how many|how (?:can|could|is) (?:that|this|it)|(?:what|which) is (?:the|this|that) (?:\w+ )?property|"
    r"(?:what|something|anything)\b.* in common(?! with|:)(?<!letters in common)(?<!sounds in common)|"
    r"(?:share|shared by|shares) (?:something|an? (?:\w+ ){0,4}property)|what is shared|thing do (?:\w+ ){1,4}share|"
    r"(?:write|compose|create|make up) an? (?:\w+ )?(?:sentence|poem|story|slogan|riddle|limerick|headline)|"
    r"creative challenge|(?:sensible|meaningful|coherent|grammatical) sentence|sentence that makes sense|"
    r"(?:next in|beginning of|continues?) (?:an? |the |this )?(?:\w+ )?(?:series|sequence)|stands? for what|"
    r"arithmetic|logic puzzle|integers?"
)


def is_searchable(sentences: list[str]) -> bool:
    return not any(within(_NOT_A_SEARCH, sentence) for sentence in sentences)


def _asks(sentence: str) -> bool:
    """Whether a sentence sets the solver to find something."""
    if whole(_ONLY_ASKS, sentence):
        return False
    verb = leading_verb(
        re.sub(r"^(?:now|so|then|first|next|in the same way|similarly|likewise|this week),? ", "", sentence)
    )
    if verb and verb.family in ("give", "take") and verb.tense == "plain":
        return sentence.startswith("now") or not whole(r"(?:the (?:\w+ ){1,3})?«.*", verb.rest)
    return opening(_ASKS, sentence) is not None


def _closes(sentence: str) -> bool:
    """Whether it only asks for the answer: "What are the two words?"."""
    asks = opening(
        r"(?:and |so |now )?(?:what (?!is left|remains|you)\w+|which|who|can you (?:do|name (?:it|them|the)|"
        r"find (?:it|them)))",
        sentence,
    )
    if whole(r"what (?:is|are) (?:the|this|these) \d+ letter \w+", sentence):
        return True
    if opening("who is .* whose|what is the (?:longest|shortest)", sentence) or opening(
        r"(?:what|which) (?!is |are )[^,]+ (?:has|have|contains?|adds? up|hides?|starts?|ends?|consists?) \S+ \S+",
        sentence,
    ):
        return False
    return bool(asks) and not within(
        r"anagram\w*|rearrang\w+|rhym\w+|sounds? like|backwards?|becomes?|[‹«]\w+.|\d+ letters? \w+", sentence
    )


def _is_chatter(sentence: str) -> bool:
    """Whether it speaks of the solving, and not of the things."""
    if within(
        r"(?:can|may) (?:be )?(?:repeat|reuse)\w*|rest of (?:the|its) letters are vowels|need(?:n't| not)|^use (?:the|"
        r"his|her|its) (?:\w+ )?(?:name|spelling)",
        sentence,
    ):
        return True
    return bool(within(r"answers|solutions?|I|everybody|everyone|populations?|give both", sentence)) and not within(
        "{signal}|you (?:will )?get|result|name an?", sentence
    )


def other_starts(sentences: list[str]) -> Iterator[Numbered]:
    """The sentences to read if the puzzle starts elsewhere than it seems to."""
    texts = [text for text in sentences if not opening(_EXAMPLE, text)]
    starts = (at for at, text in enumerate(texts) if (_asks(text) and not _closes(text)) or as_request(text) != text)
    return (puzzle_sentences(sentences, start) for start in starts if start != _start(texts))


def puzzle_sentences(sentences: list[str], start: int | None = None) -> Numbered:
    """The sentences to read, numbered. Worked examples are left out, except where "the same" points back to one."""
    numbered = [(at, text) for at, text in enumerate(sentences) if not opening(_EXAMPLE, text)]
    start = _start([text for _, text in numbered]) if start is None else start
    examples = [(at, _generalized(text)) for at, text in numbered[:start] if "«" in text]
    restated = [text for _, text in numbered[start:] if opening("in other words|that is", text)]
    kept: Numbered = []
    for at, text in numbered[start:]:
        if likewise := re.search(_LIKEWISE, text):
            if not any(_asks(without("^in other words,?", later)) for later in restated):
                asked = text[: likewise.start()] + re.sub(r"^,? too\b", "", text[likewise.end() :])
                kept += [(at, asked), *([] if restated else examples)]
        elif not kept:
            kept.append((at, as_request(text)))
        elif not (_closes(text) or whole(_ONLY_ASKS, text) or _is_chatter(text)):
            kept.append((at, text))
    return kept


def _start(sentences: list[str]) -> int:
    """Where the puzzle proper starts, after any example or small talk."""
    first = next((at for at, text in enumerate(sentences) if _asks(text)), None)
    if first is not None and (re.search(_LIKEWISE, sentences[first]) or within(_ANOTHER, sentences[first])):
        return first
    if (verb := leading_verb(sentences[0] if sentences else "")) and verb.tense == "plain" and "«" not in verb.rest:
        return 0
    if first is None or (first and all(map(_closes, sentences[first:]))):
        return next((at for at, text in enumerate(sentences) if as_request(text) != text), 0)
    return next((at for at in range(first) if _opens(sentences[at]) and not _is_worked(sentences[at:first])), first)


def _opens(sentence: str) -> bool:
    """Whether it is a command, or a statement that brings in a thing to be found."""
    verb = leading_verb(sentence)
    return (verb is not None and verb.tense == "plain") or as_request(sentence).startswith("name ")


def _is_worked(sentences: list[str]) -> bool:
    """Whether they are an example, whose result is given as well."""
    return any(within(r"(?:{get}|into|becomes?) (?:the words? )?«[^»]+»", sentence) for sentence in sentences)


def with_examples(sentences: list[str], selected: Numbered) -> Numbered:
    """The selected sentences, and then the earlier ones as the rule, for a puzzle that states no rule of its own."""
    start = min((at for at, _ in selected), default=0)
    return selected + [(at, _generalized(text)) for at, text in enumerate(sentences[:start])]


def _generalized(example: str) -> str:
    """A worked example as a statement about whatever is in hand."""
    words = r"(?:the (?:[\w-]+ ){1,3})?«[^»]*»"
    several = rf"{words}(?:(?:,? and |, ){words})+"
    example = re.sub(r"(?<=\w): «.*", "", example)
    found = re.search(rf"({several})|{words}", example)
    if not found:
        return example
    rest = re.sub(several, lambda listed: f"{listed[0].count('«')} words", example[found.end() :])
    return example[: found.start()] + ("they" if found[1] else "it") + re.sub(words, "a word", rest)
