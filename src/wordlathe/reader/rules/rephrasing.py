"""Rewording a standardized sentence as commands and statements, in the order in which they act. `|` parts clauses."""

import re

from wordlathe.reader.rules.hiding import HIDING
from wordlathe.reader.rules.idioms import IDIOMS
from wordlathe.reader.rules.phrasing import anywhere, rewritten, tidy

SPOKEN = (
    r"phonetically(?: speaking)?|(?:when |if )?(?:said|spoken|read|pronounced) (?:out loud|aloud|quickly|together)|"
    r"(?:said|spoken|pronounced) 1 (?:right )?after (?:the other|another)|out loud|aloud|by sound|in sound"
)
# Words that change nothing in a query.
ASIDES = (
    SPOKEN,
    r"keeping (?:them|the words|the rest) in (?:the same )?order",
    r"(?<=, )(?:that is|i\.e\.|in other words),.*?(?=,? and (?:you|the result)|$)",
    r"(?:and )?(?:without|with no) (?:any |otherwise )?(?:re-?arranging|rearrangement|scrambling|"
    r"changing (?:the|their) order|(?:making |any )*other changes?)(?: (?:of )?(?:any of )?(?:{the}|any) (?:other |"
    r"remaining )?letters| anything| them)?",
    r"(?:(?:still|reading|read|going|taken) )*(?:in order,? )?(?:from |in )?left to right(?: order)?",
    r"(?:(?:still|reading|read|taken) )?in (?:that |the same |this |their original )?order(?! of| to)|in succession",
    r"if you (?:have|pick|choose|have got|have picked|have chosen|get|find|do it|think of)(?: the)? (?:right|"
    r"correct)\w*[^,]*,",
    r"with the (?:right|correct) [\w ]+,|(?:spaced|respaced|punctuated) (?:properly|appropriately|differently)",
    r"(?:with|after) (?:some |a little |appropriate |proper )?re-?spacing|ignoring (?:the |any )?(?:spac|punct)\w+",
    r"(?:amazingly|curiously|oddly|interestingly|coincidentally|remarkably|surprisingly|strangely)(?: enough)?",
    r"simply|just|exactly|respectively|somewhere(?! you| in the| that| to)|altogether(?=,? you)|in other words|"
    r"of course|now(?= )|actually|as (?:needed|necessary)|if necessary|straight through|properly|right(?= in| after|"
    r" before| at)",
    r"making no other changes?|(?:leav|keep)ing (?:the|all) (?:the )?(?:rest|other letters)[\w ]*|as a result|"
    r"that is(?=,)",
    r"(?:so|that is,?|i\.e\.,?|as in) ‹\w› (?:would )?(?:becomes?|to|=|is) [^.]*?(?:and so on|etc\.?|and so forth)",
    r"\((?:so )?‹\w›[^)]*\)|\((?:like|as in|such as|e\.g\.|for example)[^)]*\)",
    r"so (?:that )?(?:the|it|they) (?![^,]*\b(?:spells?|names?)(?= an? ))[^,]*?(?:goes|go|becomes?|is|are|"
    r"comes?)\b[^,]*",
    r"(?<=, )(?:taken|run|put|joined) together(?=, {verb} )",
    r"(?<=», )as in [^,]*|(?<=the )respective|(?<=letter )again(?=,| and| to |$)|(?<=palindrome )\([^)]*\)",
    r"each time(?=,? you)|somewhere in the world|(?<=, )(?:like|such as) (?:an? )?[\w ]+ or [\w ]+(?=,|$)|"
    r"in its entirety|in either order|^(?:in the same way|similarly|likewise)",
    r"immediately|directly|neatly|nothing (?:but|more than)(?= the names| \d| an? )|entirely(?= to |,|$)|if need be|"
    r"in the right (?:place|spot)|(?:but |though )?not necessarily in (?:that|this) order|fittingly|appropriately|"
    r"(?<=, )(?:roughly|more or less|unchanged|by the way|quickly)(?=,)|of your choice|if it has 1|"
    r"(?<=it )(?:again|once more)|(?<=, )also(?= {backward})|^(?:what is more|this week|this time|in fact)(?=,)|"
    r"‹\w› (?:with|to|for) ‹\w›, [^|]*?(?:and so on|etc\.?)|"
    r"(?<=letters )you (?:like|want|choose|please)|(?<=, )(?:joined|closed) up(?=,)|(?<=, )(?:read|"
    r"spelled) forwards?(?=,)|(?<=, )taking (?:the )?letters alternately[^,]*|"
    r"sound by sound|separately|individually|^that is because|as (?:they stand|it stands)|as well(?=,|$)",
    r"if you (?:have )?(?:chosen?|pick(?:ed)?) (?:well|wisely|carefully),|(?:ignor|disregard)ing [^,]*accent[^,]*|"
    r"(?:going|wrapping|looping|cycling|circling) (?:around|round|back|from ‹z›)[^,]*|(?<=, )as if [^,]*",
)
_PUT = r"(?:write|put|add|insert|place)"
_GAP = r"(?:in front of|in|at|on|to|from|between|inside|after|before) (?:it|each|{the})\b"
_CONDITION = (
    r",? ((?:when|if) .+?|with [^,]+(?:ed|wn|ken|put|cut)\b[^,]*), (?=can|becomes|spells|names|is|makes|will|sounds)"
)
_AS_NAME = r"(?:for|as) (?:an?|his|her|its) (first|last) name"

# "I'm thinking of a city" and "What city is ...?" as "name a city".
_REQUESTS = (
    (r"^(?:so |and |but |then )?(?:can|could) you ", ""),
    (r"^(?:see if you can|try to|your (?:task|job|challenge|object) is to) ", ""),
    (r"^(?:(?:I am|we are) (?:thinking of|looking for)|I have in mind) ", "name "),
    (r"^(?:this week's|the|my|your) (?:challenge|answer|puzzle) is (?=an? |\d)", "name "),
    (
        r"^(?:what|which) ([^,|]+?) (?:can|could|do|must|should) you (?!get|spell|make|name|find|think)(\w+) (?!it\b|"
        r"its |the )",
        r"\2 a \1 ",
    ),
    (r"^I have (\d .+?|an? .+?) in mind", r"name \1"),
    (r"^(?:is there|who is) (?:an?|the) (?=.* (?:whose|that|who) )", "name a "),
    (r"^there (?:is|are) (?=(?:an?|only 1|\d+) (?!\d* ?(?:letters|vowels|consonants)))", "name "),
    (r"^fill in (?:the blanks? (?:in|of) )?(?:the phrase )?(«[^»]*»).*", r"name a phrase \1"),
    (r"^what is (?=an? \S+ \S+)|^(?:what|who) is (?=the (?:longest|shortest|only) )", "name "),
    (r"^(?:what|which) (?!is |remains|you )([^,]{1,40}?)'s ", r"name a \1 | its "),
    (r"^(?:in|from) (?:what|which) (.+?) (?:can|do|if) you ", r"name a \1 | "),
    (r"^the (name|letters) of (?:what|which) ", "what "),
    (
        r"^(?:what|which) (?!is |are |remains|you )(.+?)(?<! that)(?<! which)(?<! you)(?<! who)(?<! might),? "
        r"(?=(?:when|if|once|after|with [^,]+ed(?= and|,| to| in| at))\b|(?!names? )(?:{verb}|can)\b)",
        r"name a \1 | it ",
    ),
    (r"^((?!name |think of |take |find |start )[^|]*\b(?:of|in|from|to|into)) which (?!every |each |\d)", r"\1 what "),
    (
        r"\b(of|in|from|to|into) what (?!is |you |remains|the |an? |it |they |this |that |\w+s )(?=\S+ \S|\w+$)",
        r"\1 a ",
    ),
    (r"^(?:what|which) (?!is |are |remains|you )([^|]+)$", r"name a \1"),
    (r"^name a (?=\d+ (?!letter\b|word\b|syllable\b))", "name "),
)
# What is said of a first or last name, as a clause of its own.
_NAME_PARTS = (
    (r"(?:\b(?:it |they |who |that )?ha(?:s|ve)|with|,? and) an? (first|last) name that,? ", r"| its \1 name "),
    (r"(?:\b(?:they |who |that )?have|with|,? and) (first|last) names that,? ", r"| their \1 names "),
    (
        rf"\b(?:(?:it|who|that) )?(?:has|with) (an? .+?) {_AS_NAME},? and (.+?) {_AS_NAME}",
        r"| its \2 name is \1 | its \4 name is \3",
    ),
    (
        r"(?:,? whose |^(?:its|the|his|her) |(?<=\| )its )((?:first|last|2nd) (?:name|word)|\w+)" + _CONDITION,
        r" | in its \1 | \2 | it ",
    ),
    (r"^({the} [\w' ]{1,40})" + _CONDITION, r"in \1 | \2 | it "),
    (r"^(each \w+)" + _CONDITION, r"in \1 | \2 | each "),
)
# Places, and results, that come before the step.
_FRONTED = (
    (
        r"^((?:in|at|on|between|inside|after|before) "
        rf"(?:the (?:middle|end|front|start|beginning)|{{the}} (?:{{nth}}) (?:\w+ )?and)[^,]*), {_PUT} ([^,]+)",
        r"put \2 \1",
    ),
    (rf"\b(?:and|then) (?:directly )?(after|before|inside) (it|that),? {_PUT} ([^,]+)", r", put \3 \1 \2"),
    (rf"^(after|before|inside|in front of|to|at the \w+ of) (it|that|this),? {_PUT} ([^,]+)", r"put \3 \1 \2"),
    (
        rf"^(?:in )?between (them|the 2(?: \w+)?),? (?:{_PUT}|arrange) (.+?)(?=$|, and | to {{get}} )",
        r"put \2 between \1",
    ),
    (
        rf"(^|,? and |, |then )({_GAP}(?:(?! and (?:you|then))[^,|])*?) ({_PUT}|drop|remove|delete) "
        r"(?={a} |\d|the |‹)(.+?)(?=,|$| and (?:you|then|the result|to|at|from|after|before)\b| to {get} )",
        r"\1\3 \4 \2",
    ),
    (r"^(in {the} (?:{nth}) (?:name|word)) (?=(?:change|replace|move|swap|switch|reverse|double) )", r"\1, "),
    (
        r"\b((?:write|spell) (?:it|this|that) {backward}),? (?=(?:inside|within|after|before|in front of) )",
        r"\1, put it ",
    ),
    (r"^(?=.*\binstead\b)(?!.*instead of)(?:or |but )?", "in the original word, "),
    (r"(?:, |^)or (?=(?:add|put|insert|change|drop|remove|move|replace) )", "| in the original word | "),
    (r"^(?:without|minus) ({the} [^,]+?|\d+ letters?|an? letter),? (?=it |they |the \w+ {verb})", r"drop \1 | "),
    (
        r"^{the} same (consonants|vowels|letters),? (?:are|appear) (?:the ones |those |found )?in ",
        r"it has the same \1 as ",
    ),
    (r"\b(it|word|phrase|result) (?:will have|has) the (same|opposite) meaning$", r"\1 is a term that means the \2"),
    (r"\b(an? [^,]+),? \(?(first|last) name only\)?", r"the \2 name of \1"),
    (r"\b(?:change|replace) ([^,]+?) (?:to|with|by) a (?:blank|space)\b", r"drop \1"),
    (
        r"(^|, )((?:an?|some\w+) [^,]+) (?:(?:is|will be) (?:revealed|formed|produced)|will (?:result|appear|emerge))$",
        r"\1you get \2",
    ),
    (
        r"(,? and |, |^)(?:only )?((?:an?|another|[2-9]|the name of) (?:(?! and | that | which | who )[^,])+?)"
        r"(?<!letter)(?<!letters) (?:(?:will )?(?:remains?|results?|appears?|emerges?)|(?:is|are|will be) left)$",
        r", you get \2",
    ),
    (r"^(.+) is what you (?:get|have) (?:if|when) you (.+)", r"\2, you get \1"),
    (r"\b(?:with|after) (?:a little|a bit of|some) (?:rearrang|scrambl|shuffl)\w+", "rearrange it"),
    (r"\buse ({the} [\w ]*letters) to (?=spell|make|form|name)", r"rearrange \1 to "),
    (r"\byou can (?:spell|make|get|form|name) (.+?) (?:with|from|using) ({the} (?:{nth}|middle) .+)", r"\2 spells \1"),
    (
        r"\byou (?:can|will) (?:spell|make|get|form|name) (.+?) (?:by(?= \w+ing )|if you|when you) (?=\w+ )(.+)",
        r"| \2, you get \1",
    ),
    (r"^to (?:get|make|name|spell) (.+?), (.+)", r"\2, you get \1"),
)
# What stands between a subject and its verb.
_INTERRUPTIONS = (
    (r" (?:that|which), (with [^,]+ed\b[^,]*), (?={verb} |can be)", r" | \1 | it "),
    (r"\b(?:it |that )?can have ((?:{the}|{a}) [\w ]*(?:letters?|‹\w+›)) (?=\w+ed\b)", r"| \1 is "),
    (r"\b(can be \w+ into) ([^,]+),? and ({the} [^,]+?) into ", r"\1 \2 | \3 \1 "),
    (r"\b(is an? [^,]+,? and {the} (?:last|2nd) (?:name|word|half)),? (?=an? )", r"\1 is "),
    (
        r"(?<!is)(?<!are)(?<!be),? (?:made up|composed|consisting) of (?=an? |\d+ (?!letters|words|syllables))",
        " | it consists of ",
    ),
    (
        r" that (?:is (pronounced the same|still a word)|(sounds the same|means the same)(?: thing)?) (?:when|if|"
        r"after) you (.+)",
        r" | \3, you get a word that \1\2",
    ),
    (
        r"(?: that,|,? and|,) with a different ({nth}|middle) letter,? (?:it )?(?:is|becomes|spells|names)",
        r" | change the \1 letter, you get",
    ),
    (
        r"\b(the result|it|they|what (?:is left|remains)|the \w+ letters), (?:in|with|which (?:is|has)) "
        r"(\d+ (?:letters|words))(?: long)?, (.+)",
        r"\1 \3, in \2",
    ),
    (
        r",? that,? (?:when )?(?:written|put|placed|read|said|spelled|taken|run|joined|set) (1 after the other|"
        r"together|side by side),? (?:make|form|spell|name) ",
        r" | put them \1, you get ",
    ),
    (
        r", ((?:(?:when|if) )?(?:(?:read|spelled|written) )?(?:{backward}|{mixed})|"
        r"(?:without|minus|less|except for|plus|followed by) [^,]+|together), (?={verb}\b|can be)",
        r" \1 ",
    ),
    (r"^({the} [^,]*letters?), (\w+ed (?:to|into|by) [^,]+), (?={verb} )", r"\1 is \2 | it "),
    (r"^if ([^,]+) (?:were|was) (an? ‹\w›), ", r"change \1 to \2 | "),
    (r"\b(that|which|it|they|and),? (?:when|if) (?=\w)", r"\1, when "),
)
REWORDINGS = (*IDIOMS, *HIDING, *_FRONTED, *_REQUESTS, *_NAME_PARTS, *_INTERRUPTIONS)


def rephrased(sentence: str) -> str:
    # An aside takes the commas round it along, so its place is marked until all have gone.
    for aside in ASIDES:
        sentence = anywhere(aside).sub("\0", sentence)
    return rewritten(REWORDINGS, tidy(re.sub(r", \0(?:,? \0)*,(?! and| you| the result)|\0", " ", sentence)))
