"""The words that the reader knows, apart from the code that composes them. All tables are model-written."""


def _listed(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(","))


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


CARDINALS = _listed(
    "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, "
    "sixteen, seventeen, eighteen, nineteen, twenty"
)
ORDINALS = _listed(
    "zeroth, first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, "
    "thirteenth, fourteenth, fifteenth"
)

# Each family of verbs, by the name that the rules know it under. The rules tell apart the senses of `put` or `turn`.
VERBS = {
    "give": _listed("name, think of, think about, find, start with, begin with, consider, pick, choose, come up with, "
                    "identify, picture, imagine, select, recall, give, list, supply, think up"),
    "take": _listed("take, keep, use, retain"),
    "write": _listed("write, read, spell, print, type, jot, view, hold, look at"),
    "drop": _listed("drop, remove, delete, get rid of, strike, cross, erase, eliminate, omit, lose, subtract, cut, "
                    "discard, leave, chop, lop, knock, extract, toss, throw away, throw out, strip, trim, pull, "
                    "excise, skip, ignore, scratch, clip, lift, withdraw, deduct, pluck, slice"),
    "behead": _listed("behead"),
    "curtail": _listed("curtail"),
    "put": _listed("add, insert, put, place, append, attach, tack, throw in, toss in, stick, slip, include, affix, "
                   "set, drop in, mix in, stir in, work in, fold in, squeeze in, tuck, embed, introduce, sandwich"),
    "precede": _listed("precede, prefix, preface, prepend"),
    "follow": _listed("follow"),
    "surround": _listed("surround, enclose, wrap, flank, bracket"),
    "change": _listed("change, replace, make, convert, alter, transform, modify"),
    "substitute": _listed("substitute"),
    "turn": _listed("turn, flip, rotate, invert"),
    "move": _listed("move, shift, bring, transfer, slide, advance, relocate, send, carry, bump, increase, cycle"),
    "swap": _listed("swap, switch, exchange, interchange, transpose, trade, flip-flop"),
    "reverse": _listed("reverse"),
    "rearrange": _listed("rearrange, re-arrange, scramble, anagram, jumble, shuffle, mix, unscramble, reorder, "
                         "permute, arrange, reshuffle, stir, reassemble"),
    "double": _listed("double, repeat, duplicate"),
    "join": _listed("combine, join, run, merge, concatenate, connect, string, link, pool, unite"),
    "squeeze": _listed("squeeze, squish, push, smush, press, squash"),
    "say": _listed("say, pronounce, speak, sound out"),
    "spoonerize": _listed("spoonerize, spoonerise"),
    "space": _listed("respace, re-space, split, divide, break, separate, close up, repunctuate, capitalize, space"),
    "weave": _listed("interlace, interleave, interweave, weave, intertwine, interlock"),
    "reuse": _listed("reuse"),
    "revowel": _listed("revowel"),
    "overlap": _listed("overlap"),
    "abbreviate": _listed("abbreviate"),
    "pluralize": _listed("pluralize"),
}  # fmt: skip
IRREGULAR_PARTICIPLES = {
    "take": "taken", "write": "written", "read": "read", "put": "put", "cut": "cut", "set": "set", "make": "made",
    "say": "said", "speak": "spoken", "bring": "brought", "strike": "struck", "leave": "left", "lose": "lost",
    "stick": "stuck", "split": "split", "break": "broken", "run": "run", "keep": "kept", "throw": "thrown",
    "send": "sent", "slide": "slid", "string": "strung", "hold": "held",
}  # fmt: skip
# Words that stand before the object of a step, and are not its verb.
NOT_VERBS = _words(
    "and but for with from into onto than then that both all each only just also not without has have had are was "
    "get put been before after inside between among except like where when while which what there here contain "
    "use include share its the once now still even order letter word name"
)

# Capitals that name something, and are not letters to play with.
ACRONYMS = _words(
    "TV US USA UK NFL NBA NHL MLB NPR PBS BBC CBS NBC ABC HBO CNN FBI CIA IRS NASA FEMA CEO DVD CD PC NCAA WWII II "
    "III UN EU NATO DC LA NYC MVP PGA SUV ER GPS DJ AM FM PM BC AD OK MTV ESPN NASCAR WNBA ID VIP IT AI USSR GOP"
)
TITLES = _words("mr mrs ms dr st mt ft gen sen rev prof vs gov lt col sgt capt no")
# Words that open sentences, so that a full stop before one ends a sentence even after an initial.
OPENERS = _words(
    "the a an if what who which then now and but it its it's you you'll this that these those they their his her he "
    "she when can in both each together next finally hint here there for with i i'm phonetically what's who's or"
)

# The sounds that a letter usually stands for, and the vowels as they are taught.
LETTER_SOUNDS = {
    "b": "B", "c": "K", "d": "D", "f": "F", "g": "G", "h": "HH", "j": "JH", "k": "K", "l": "L", "m": "M", "n": "N",
    "p": "P", "r": "R", "s": "S", "t": "T", "v": "V", "w": "W", "x": "K S", "y": "Y", "z": "Z", "ch": "CH",
    "sh": "SH", "th": "TH", "ng": "NG", "oo": "UW", "ee": "IY", "er": "ER", "ow": "AW", "oy": "OY", "aw": "AO",
    "long a": "EY", "long e": "IY", "long i": "AY", "long o": "OW", "long u": "UW",
    "short a": "AE", "short e": "EH", "short i": "IH", "short o": "AA", "short u": "AH",
    "hard c": "K", "soft c": "S", "hard g": "G", "soft g": "JH",
}  # fmt: skip

# Letters by how they are typed, and by their shapes as capitals.
LETTER_SETS = {
    "left": "qwertasdfgzxcvb", "right": "yuiophjklnm", "musical": "abcdefg", "straight": "aefhiklmntvwxyz",
    "left-right": "ahimotuvwxy", "vertical": "ahimotuvwxy", "mirror": "ahimotuvwxy",
    "top": "qwertyuiop", "middle": "asdfghjkl", "home": "asdfghjkl",
    "horizontal": "bcdehikox", "top-bottom": "bcdehikox",
}  # fmt: skip

# Heads that say only what sort of entry is wanted, with the basic category for each.
PLAIN_HEADS = {
    "word": "word", "term": "entry", "synonym": "word", "noun": "noun", "verb": "verb", "adjective": "adjective",
    "adverb": "adverb", "plural": "plural", "phrase": "phrase", "expression": "phrase", "saying": "phrase",
    "name": "entry", "description": "entry", "one": "entry", "thing": "entry", "something": "entry",
    "answer": "entry", "sentence": "phrase", "way": "entry", "item": "entry", "part": "entry",
}  # fmt: skip
# Words that do not narrow a description.
EMPTY_WORDS = _words(
    "a an the another other different new certain common familiar everyday ordinary well-known famous english "
    "single very fairly else also too same such some particular simple short long shorter longer good regular "
    "perfectly entirely completely totally still yet more second third fourth 2nd 3rd 4th similar own just "
    "exact near consecutive"
)
CONTRASTS = _words(
    "domestic wild male female singular plural large small old new foreign American living dead big little tiny huge "
    "short long tall slow fast real fictional rare common modern ancient"
)
# Heads that speak of the letters in hand, and so never name a new thing.
NOT_THINGS = _words("letter vowel consonant syllable either other them rest first last copy space apostrophe half")
FAME = _words(
    "famous well-known noted notable celebrated renowned legendary prominent famed popular classic best-selling"
)
# Nouns by which a puzzle may refer back to any thing, and to any person.
GENERAL_NOUNS = _words("word name phrase thing item one title term expression answer string object entry")
PERSON_NOUNS = _words("person people celebrity man woman star figure individual performer character")

# What a noun phrase may be of another thing, with the operation that finds it.
FACTS = {
    "plural": "plural({})", "plural form": "plural({})", "singular": "singular({})", "past tense": "past({})",
    "capital": "capital({})", "capital city": "capital({})", "state": "state({})", "country": "country({})",
    "abbreviation": "abbreviation({})", "postal abbreviation": "abbreviation({})", "postal code": "abbreviation({})",
    "symbol": "symbol({})", "chemical symbol": "symbol({})", "nickname": "nickname({})",
    "language": 'fact({}, "language")', "currency": 'fact({}, "currency")', "sound": 'fact({}, "sound")',
    "young": 'fact({}, "young")', "nationality": 'fact({}, "nationality")', "translation": 'fact({}, "translation")',
}  # fmt: skip

# Facts whose values are not all ordinary entries.
FACT_DOMAINS = {
    "abbreviation": 'entry | abbreviation | "postal abbreviation"',
    "code": '"postal abbreviation"',
    "symbol": '"chemical symbol"',
}

# The pieces of pattern that `phrasing.pattern` puts in place of {name}. They match standardized text.
MACROS = {
    "nth": r"(?:first|last|\d+(?:st|nd|rd|th)(?:_last)?)",
    "the": r"(?:the|its|his|her|their|this|that|these|those|his or her)",
    "a": r"(?:an?|another|1|some|any)",
    "letter": r"[‹«][^›»]*[›»]s?",
    "letters": r"(?:(?:the |an? )?(?:letters? )?{letter}(?:{and}(?:an? |the )?{letter})*)",
    "and": r"(?:,? and |, |,? or )",
    "that": r"(?:(?:that|which|who|and|but) )?",
    "has": r"(?:has|have|having|with|contains?|containing|uses?|using|includes?|including)",
    "starts": r"(?:start|begin|beginn)(?:s|ing)? (?:with|in)",
    "ends": r"(?:end|finish)(?:s|es|ing)? (?:with|in)",
    "backward": r"(?:backwards?|in reverse(?: order)?|reversed|(?:from )?right to left|(?:from )?back to front)",
    "mixed": r"(?:rearranged|anagrammed|scrambled|jumbled|mixed up|shuffled|in some order|in a different order|"
             r"in another order|in any order)",
    "piece": r"(?:name|word|part|half|1)",
    "get": r"(?:get|have(?: got| named| spelled| made)?|name|spell(?: out)?|make|form|produce|create|obtain|"
           r"reveal|find|see|hear|yield|give|leave|be left with|end up with|wind up with|arrive at|"
           r"come up with|identify|describe|become|complete)",
    "is": r"(?:is|are|be|becomes?|spells?(?: out)?|{names}|(?:makes?|forms?)(?! of )|"
          r"gives?(?: you)?|yields?|produces?|leaves?|"
          r"describes?|reads|creates?|reveals?|identif(?:y|ies)|"
          r"comes? out as|works? out to|results? in|turns? into)",
    "names": r"(?<!first )(?<!last )(?<!the )(?<!its )(?<!his )(?<! her )(?<!their )(?<!'s )(?<!that )names?"
             r"(?= an? | another| some| \d| the | what| where| part)",
    "verb": r"(?:(?:will|would|can|should|also|now|then|each|both|all|together|still|do not|does not) )*"
            r"(?:{is}|has|have|contains?|includes?|uses?|hides?|holds?(?= an? )|conceals?|sounds? (?:\w+ )?like|"
            r"rhymes?|means?|"
            r"(?:starts?|begins?) and {ends}|{starts}|{ends}|differs?|shares?|consists? of|appears?|adds? up|totals?|"
            r"anagrams? (?:in)?to|sounds? the same|precedes?|follows?|comes? (?:before|after))",
    "signal": r"(?:letters?|anagram\w*|rearrang\w+|scrambl\w+|rhym\w+|sounds? like|homophones?|backwards?|revers\w+|"
              r"syllables?|vowels?|consonants?|phonetic\w*|palindrom\w+|spoonerize\w*|spell\w*|alphabet\w*|‹\w+›)",
}  # fmt: skip
