"""One standard form for the many ways of writing a sentence.

In it, letters stand as ‹s›, words given outright as «word», numbers as digits, and ordinals as in a query.
"""

import re
from collections.abc import Callable

from wordlathe.language.printer import ordinal
from wordlathe.reader.rules.phrasing import Match, rewritten, tidy
from wordlathe.reader.rules.vocabulary import ACRONYMS, CARDINALS, ORDINALS

_NUMBERS = {word: str(value) for value, word in enumerate(CARDINALS)}
_NUMBERS |= {word: ordinal(value) for value, word in enumerate(ORDINALS) if value} | {"1st": "first"}
_NUMBER_WORDS = {digits: word for word, digits in _NUMBERS.items() if word.isalpha()}
_MARKED = r"([‹«][^›»]*[›»])"
_UNIT = r"(?=(?:\d+ )?(?:letter|sound|consonant|vowel|syllable|word|and last letter|\d+\b))"
_UNCOUNTED = r"(?! (?:letter|syllable|step|place|space|position|spot|key|notch|time))"

_LETTERS = (
    (r"(?<![\w.'-])([A-Za-z](?:-[A-Za-z])+)(?![\w-])", r"‹\1›"),
    (r"(?<![\w.'&-])([A-Za-z])'s\b|(?<![\w.'&-])([B-HJ-Z])s\b", r"‹\1\2›s"),
    (r"(?<![\w.'‹›&-])([B-HJ-Zb-hj-z])(?![\w'›&-]|\.\w|\. [A-Z])", r"‹\1›"),
    (
        r"\b([Aa]n|[Tt]he|letters?|long|short|silent) ([AIai])(?=,|$| (?:and|to|in|with|at|from|into|sound)\b)",
        r"\1 ‹\2›",
    ),
    (r"(?<=. )A(?![\w'.›-]| [A-Z]\w)|^A(?=,| and | through | to )", "‹A›"),
    (
        r"((?:\b[Aa]n|\b[Tt]he|\bletter|\bto|\bwith|›,?|›,? and) )I(?![\w'.-]| (?:have|want|did|am|think|know))",
        r"\1‹I›",
    ),
    (r"\bI(?=,? (?:and |or )?(?:an? )?‹)", "‹I›"),
    (r"\ba(?=,? (?:and )?‹\w›, )|(?<=›, )[ai](?=,| and)", r"‹\g<0>›"),
    (r"‹a› (?=‹)", "a "),
    (r"(?<=\()A(?=,| (?:to|becomes|=))", "‹a›"),
)
_WORDINGS = (
    (r" ?— ?", ", "),
    (r"\b(\d+)-(?=letter|word|syllable|part|vowel)", r"\1 "),
    (r"\b(you|they|it|that)'ll\b", r"\1 will"),
    (r"\b(you|they)'re\b", r"\1 are"),
    (r"\byou've\b", "you have"),
    (r"\bI'm\b", "I am"),
    (r"\b(it|that|what|who|there|here|he|she)'s(?= been| got)", r"\1 has"),
    (r"\b(it|that|what|who|there|here|he|she)'s\b", r"\1 is"),
    (r"\bhad (?=(?:an? |just |only )?\d+ (?:letter|syllable|word))", "has "),
    (r"\b(?:must|has to|have to|needs? to) (?=be |have |contain |start |end |use )", "will "),
    (r"\b(?:its|the|the \w+'s) sounds(?:, not (?:its|the) letters,)?(?= {backward})", "it phonetically"),
    (r"\b(reverse|rearrange|scramble) (?:the order of )?(?:its|the) sounds\b(?! of)", r"\1 it phonetically"),
    (r"\b(do|does|is|are)n't\b", r"\1 not"),
    (r"\bwell known\b", "well-known"),
    (r"\b(?:next|2nd)[- ](?:to|from)[- ](?:the[- ])?(?:last|end)\b|\bpenultimate\b|\b2nd[- ]last\b", "2nd_last"),
    (r"\b(\d+(?:rd|th))[- ](?:to|from)[- ](?:the[- ])?(?:last|end)\b", r"\1_last"),
    (r"\b(\d+(?:nd|rd|th)) letter from the end\b", r"\1_last letter"),
    (rf"\b(?:final|closing|ending|concluding|terminal) {_UNIT}", "last "),
    (rf"\b(?:initial|opening|(?<=the )beginning|(?<=the )starting|(?<=its )starting|leading) {_UNIT}", "first "),
    (r"\b(?:center|central) (?=(?:\d+ )?letter)", "middle "),
    (r"\b(?:surname|family name)(s?)\b", r"last name\1"),
    (
        r"\b({nth} (?:\d+ )?(?:letters|syllables?) (?:of|from|in)) (?:both )?{the} first and last names\b(?! of)",
        r"\1 each name",
    ),
    (r"\bfirst and last names?\b(?! each| are both)", "full name"),
    (
        r"\b([2-4] (?:\w+ )?words),? (?:for|naming|describing|that name) (?=(?:an?|some\w+) .* and (?:an?|some\w+) )",
        r"\1: ",
    ),
    (
        r"\b(?:all of|the (?:whole|entirety) of) (?=(?:its|the|his|her) (?:first|last|2nd) (?:word|name))|"
        r"\bentire (?=first|last|2nd)",
        "",
    ),
    (r"\bgiven name(s?)\b", r"first name\1"),
    (r"\b(?:a (?:pair|couple) of)\b", "2"),
    (r"\ba (?:single|lone) (?=letter|word|vowel|consonant|syllable)", "1 "),
    (r"\b(?:single|1)[- ]word\b", "1 word"),
    (rf"\bword (?:number )?1\b{_UNCOUNTED}", "the first word"),
    (rf"\bword (?:number )?2\b{_UNCOUNTED}", "the 2nd word"),
    (rf"\bword (?:number )?3\b{_UNCOUNTED}", "the 3rd word"),
    (r"\b(\w+) (?:number|No\.) 1\b", r"the first \1"),
    (r"\b(\w+) (?:number|No\.) 2\b", r"the 2nd \1"),
    (r"\b(city|capital) (?:and|plus) (state|country)\b", r"\1 and its \2"),
    (
        r"2 words[,:] an? (\d+) letter word,? (?:and then|and|followed by) an? (\d+) letter (?:word|1)",
        r"2 words (\1,\2)",
    ),
    (r"\b(?:very|exact) (?=first|last|same|middle|end|front)", ""),
    (r"\b(every|each|any) letter that is an? (?=‹)", "every "),
    (r"\bthe sound (?:that )?it makes\b", "its sound"),
    (r"\bnew (?=first |last letter)(?!first name)|(?<=\d )more (?=letters? (?:from|off))", ""),
    (r"(?<=to )the first letter of the alphabet", "an ‹a›"),
    (r"(?<=to )the last letter of the alphabet", "a ‹z›"),
    (r"\bin a new order\b", "in a different order"),
    (r"\b(\d+) letters (of [\w ]+ )?that are (?:next to each other|adjacent|side by side)", r"\1 adjacent letters \2"),
    (r"\bso (?:that )?it (?:is|becomes) the ({nth}) letter", r"to the \1 position"),
    (r"(?<=\b1)'s(?= an? )|(?<=the other)'s(?= an? )", " is"),
    (r"(?:(?<=name and )|(?<=word and ))(?=(?:{nth}) (?:\d+ )?letters? (?:of|from|in) )", "the "),
    (r"(?<=first initial )(?:and|plus) (?=last name)", "and the "),
    (r"\bsomewhere else\b", "anywhere"),
    (r"\bwith ([34]) names\b", r"in \1 words"),
    (r"\bhomonym", "homophone"),
    (r"\bantonym", "opposite"),
    (r"\bupside-down\b", "upside down"),
    (r"\bleft-to-right\b", "left to right"),
    (r"_{2,}|\b(?:blank|BLANK)\b(?= (?:and|of|in|the|to)\b|»)", "_"),
)


def standardized(sentence: str) -> str:
    sentence = re.sub(r"(?<= )-[A-Za-z]+\b", r'"\g<0>"', sentence)
    text = re.sub(r'"([^"]*?)([.,?!;]*)"', _quoted, sentence).replace('"', "").rstrip(".?! ")
    text = _outside_marks(text, lambda piece: re.sub(r"\b[A-Z]'?[A-Z]+(?:[ '-][A-Z]+\b)*\b", _capitals, piece))
    text = re.sub(r"(?<=\bthe name )[A-Z]\w+(?: [A-Z]\w+)*", r"«\g<0>»", text)
    text = re.sub(r"^(?!A,|A (?:and|to|through) |I\b|[A-Z][.-])[A-Z]", lambda first: first[0].lower(), text)
    text = _outside_quotes(text, lambda piece: rewritten(_LETTERS, piece))
    text = re.sub(
        r"‹+([^›]*)›+('s)?", lambda found: f"‹{found[1].replace('-', '').lower()}›{'s' * bool(found[2])}", text
    )
    text = _outside_marks(text, lambda piece: re.sub(r"\w+", lambda word: _NUMBERS.get(word[0], word[0]), piece))
    return tidy(rewritten(_WORDINGS, text))


def in_words(text: str) -> str:
    """Standardized text as it would be written, for descriptions and summaries."""
    text = re.sub(r"‹(\w+)›", lambda letters: letters[1].upper(), text).replace("2nd_last", "next-to-last")
    text = re.sub(r"(?<![\w,.])\d\w{0,3}(?![\w.]|,\d|[- ]century)", lambda n: _NUMBER_WORDS.get(n[0], n[0]), text)
    return re.sub("[«»]", "", text)


def _quoted(found: Match) -> str:
    text, stop = found[1].strip(), found[2]
    if re.fullmatch(r"-?[A-Za-z](?:-[A-Za-z])*-?|-[A-Za-z]+", text) or re.match(
        r" sound\b", found.string[found.end() :]
    ):
        return f"‹{text}›{stop}"
    return f"«{text}»{stop}"


def _capitals(found: Match) -> str:
    return found[0] if all(word in ACRONYMS for word in found[0].split()) else f"«{found[0]}»"


def _outside_marks(text: str, change: Callable[[str], str]) -> str:
    return "".join(piece if at % 2 else change(piece) for at, piece in enumerate(re.split(_MARKED, text)))


def _outside_quotes(text: str, change: Callable[[str], str]) -> str:
    return "".join(piece if at % 2 else change(piece) for at, piece in enumerate(re.split("(«[^»]*»)", text)))
