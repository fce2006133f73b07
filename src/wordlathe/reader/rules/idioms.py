"""Other ways of naming a place, a thing or a step, each reworded as the one that the rules know."""

_PLACED = r"\b(?:put|place|make) ({the} (?:{nth}|middle) (?:\d+ )?letters?)"
_UNIT = r"((?:\d+ )?(?:letters?|syllables?|(?:consonant |vowel )?sounds?|consonants?|vowels?))"
_NOT_PUT = r"(?<!put )(?<!add )(?<!place )(?<!insert )"
_CUT_UP = (
    r"(?:divides?|splits?|breaks?|separates?|(?:can )?be (?:cut|split|divided|broken|separated))(?: up| down)? into"
)

_PLACES = (
    (
        r"\b(?:the (?:\d+ )?(?:letters|ones) (?:that )?(?:you (?:still have|have left)|stay(?: behind)?|survive)|"
        r"what (?:survives|you have left)|all that (?:is left|remains))\b",
        "the rest",
    ),
    (r"(?<=, )(\d+) in all\b", r"\1 letters in all"),
    (r"\b2 copies of (?=the same letter)", ""),
    (r"\bboth initials\b", "the first letter of each name"),
    (
        r"\b(drop|remove|delete|change|take away|throw away|discard|cross out) (?:both )?{the} (?:2 )?initials\b(?! "
        r"of)",
        r"\1 the first letter of each name",
    ),
    (r"\b(?:at|on|to) both the (start|front|beginning) and\b", r"at the \1 and"),
    (r"\beverything (?:else )?in between\b", "the letters in between"),
    (
        r"\bthe letters (?:before and after|around|on (?:either|each) side of|outside) (?:it|them|{the} [\w ]+?)(?=,|"
        r" {verb}| can)",
        "the rest",
    ),
    (r"(?<=the )(?:unused|surviving)(?= letters)", "remaining"),
    (r"\beach of {the} (vowel|consonant)s\b", r"every \1"),
    (
        r"\b(drop|dropping|remove|removing|delete|deleting|change|changing) another(?: 1)?(?=$|,| to {get} | and )",
        r"\1 a letter",
    ),
    (r"\bthe (\d+) letters (?:at|in) (?:the|its) (?:middle|center)\b", r"the middle \1 letters"),
    (r"\b(?:inner|innermost) (?=\d)", "middle "),
    (r"\bthe (?:word|name) in the first blank\b", "the first word"),
    (r"\bthe (?:word|name) in the (?:2nd|last)(?: blank)?\b(?= {verb}|,)", "the last word"),
    (r"\b(of|from|in) 1 (word|name)( and [^,|]*? (?:of|from|in)) the other\b", r"\1 the first \2\3 the last \2"),
    (r"\b(in|into|from) 1 of {the} (?:2 )?(?:names|words)\b", r"\1 it"),
    (r"\ball but ({the} (?:{nth}|middle) (?:\d+ )?letters?)(?! of)", r"it minus \1"),
    (r"\bfinal (?=‹)", "last "),
    (r"\b(?:that|this|the) (?:ending|suffix|prefix)\b", "those letters"),
    (r"\bboth (?:endings|beginnings)\b", "those letters from each"),
    (r"(?<=name) (?:alone|by itself)(?=,? (?:can|{verb}) )", " only"),
    (r"\b(in \d+ letters,? and [^|]*? in \d+)(?=$|,| \|)", r"\1 letters"),
    (r"\b(front|back) piece\b", r"\1 part"),
    (rf"{_NOT_PUT}\bthe {_UNIT} (?:at|on) the (?:start|front|beginning) of\b", r"the first \1 of"),
    (rf"{_NOT_PUT}\bthe {_UNIT} (?:at|on) the end of\b", r"the last \1 of"),
    (rf"\bthe {_UNIT} (?:that |which )?(it|they|each \w+|{{the}} (?:\w+ )?\w+) {{starts}}\b", r"the first \1 of \2"),
    (rf"\bthe {_UNIT} (?:that |which )?(it|they|each \w+|{{the}} (?:\w+ )?\w+) {{ends}}\b", r"the last \1 of \2"),
    (rf"\bthe {_UNIT} that (?:starts?|begins?|opens?) (?=it\b|each |{{the}} )", r"the first \1 of "),
    (rf"\bthe {_UNIT} that (?:ends?|closes?) (?=it\b|each |{{the}} )", r"the last \1 of "),
    (rf"\b(the (?:\w+ )?{_UNIT}) ((?:in|of) [^,|]+?,? and) (?:the 1|that) (?=in |of )", r"\1 \3 \1 "),
    (r"\b(?:the (?:resulting|current)|what (?:is|are) now the) (?={nth})", "the "),
    (r"\b(?:whole|complete) (?=(?:first|last|2nd) (?:name|word))", ""),
    (r"\b((?:by|with|to|for) \d) others\b", r"\1 letters"),
    (r"\bdoubled? (?:consonant|vowel)\b", "double letter"),
    (r"\b1 of {the} (?:repeated|doubled) letters\b", "a letter"),
    (r"\b({the}) [23] initials\b", r"\1 initials"),
    (r"\bthe first letters (?:in|of) (?=the (?:title|name) of an? |an? )", "the initials of "),
    (r"\b({nth}|the 2) noun(s?)\b", r"\1 word\2"),
    (r"\bthe («\w+») (?:in|from) the middle\b", "the middle word"),
    (r"\b(?:of )?what(?:ever)? (?:goes|fits) in the blank\b", "in the blank"),
    (r"\b(\d+) letters,? (?:side by side|in a row|next to each other)(?:,(?! and| you))?", r"\1 consecutive letters"),
    (r"\b(\d+ (?:new|more|other|different)) ones\b(?= at | in | to |,|$)", r"\1 letters"),
    (r"\b(?:a few|several)(?: of {the})? letters\b", "some letters"),
    (r"\b(?:every other|alternate) letters?,? {starts} the first(?: 1| letter)?", "the odd letters"),
    (r"\b(?:every other|alternate) letters?,? {starts} the 2nd(?: 1| letter)?", "the even letters"),
    (r"\b({the} {nth} (?:word|name))'s ({nth}|middle)(?: letter)?(?=,|$| and | to )", r"the \2 letter of \1"),
    (
        r"\b(drop|remove|delete|get rid of|take out|omit|throw away|ignore) the (?:word )?«(?i:and|or|of)»",
        r"\1 the middle word",
    ),
    (r"\b(letters?) number (?=\d)", r"\1 "),
    (r"\bpositions (?=\d+(?:,| and) )", "letters "),
    (r"\bfront (?=half|part)", "first "),
    (r"\b(?:back|rear) (?=half|part)", "2nd "),
    (r"\bwhat (?:is left|remains) of (?={the} (?:{nth})\b)", ""),
    (r"\b(?:{has}|is) ((?:an? )?{letter}) as its initial\b", r"starts with \1"),
    (r"\b(?:{has}|is) ((?:an? )?{letter}) as its ending\b", r"ends with \1"),
    (r"\b(\d+ syllables? in {the} first(?: \w+)?,? and \d+) (?=in )", r"\1 syllables "),
    (r"\b(\d+) letters (?:per|to an?|in every) (word|name)\b", r"\1 letters in each \2"),
    (r"(?<=\w's) (first|last)$", r" \1 name"),
)
_THINGS = (
    (r"\b1's (first|last) name\b(.*?)\bthe other's(?! first| last)", r"1 person's \1 name\2the other person's \1 name"),
    (r"\bthe (first|last) name of 1(?= plus | and |,| {verb} )", r"1 person's \1 name"),
    (r"\b(contains?|has|uses),? in any order,", r"\1"),
    (r"\beach (?:1|person|\w+)'s (first|last) name\b(?= {verb})", r"their \1 names each"),
    (r"\bthe (first|last) name of 1 of (?:them|these|(?:the|these|those)(?: 2)? \w+)\b", r"1 person's \1 name"),
    (
        r"\bthe (first|last) name of the other(?: (?!is |will )\w+)?(?=$|,| is | will | can )",
        r"the other person's \1 name",
    ),
    (r"\b(before|after|in front of) (?:{the}|this \w+'s) first name and (?:{the} )?last name\b", r"\1 each name"),
    (r", (?:both )?first and last(?=$|,)", ", full name"),
    (r"\b([2-4]) words (?:for|that tell|that say|telling|saying) (?=what |where |how )", r"a \1 word phrase for "),
    (
        r"\b2 ((?:\d+ letter )?)words,? (?:that mean|meaning|for),? («[^»]+») and («[^»]+»)",
        r"a \1word meaning \2 and a \1word meaning \3",
    ),
    (
        r"\b3 ((?:\d+ letter )?)words,? (?:that mean|meaning|for),? («[^»]+»), («[^»]+»),? and («[^»]+»)",
        r"a \1word meaning \2, a \1word meaning \3 and a \1word meaning \4",
    ),
    (
        r"\b2 (\d+) letter words (?:that|to) (?:complete|fill|go in|fit)[\w ]* («[^»]*_[^»]*»)",
        r"a phrase \2 with \1 letters in each blank",
    ),
    (r"\b2 words (?:that|to) (?:complete|fill|go in|fit)[\w ]* («[^»]*_[^»]*»)", r"a phrase \1"),
    (r"\b(?:that|which) you (?:have )?(?:\w+ed|wrote|written)(?: {backward})?(?=$|,| and )(?<!started)", ""),
    (r"\b(?:has|have) an? (\d+ letter |\d+ word )?(?:name|title) that,? (?=can be |{verb} |when |with )", ""),
    (r"\b(is|are) (?:that|those) of (?=an? )", r"\1 the name of "),
    (r"(?<=_) & (?=_)", " and "),
    (r"(?<=different letters) of the alphabet\b", ""),
    (r"\ball of (?=an? )", ""),
    (r"\bthat is both an? (noun|verb|adjective) and an? (?:noun|verb|adjective)\b", ""),
    (r"^1(?: (?:word|name|of (?:them|these|the \w+)))? (?={verb} )", "the first "),
    (r"^(the first (?:{starts}|{ends}) [^|]+? and the) other (?=with |in )", r"\1 2nd "),
    (
        r"^(the first ({is}|means|sounds like|rhymes with) [^|]+?),? and the (?:other|2nd),? (?=an? |some|«)",
        r"\1, and the 2nd \2 ",
    ),
    (
        r"\b(the first(?: \w+)? (rhymes|starts|begins|ends|sounds) (with|like) [^|]+? and the (?:2nd|last|other)"
        r"(?: word| name)?) (?:with|like) (?=an? |some|another)",
        r"\1 \2 \3 ",
    ),
    (r"(?:,? and |, |\bhas )an? ({nth})(?: syllable)? that (?=sounds like|rhymes with)", r" | the \1 syllable "),
    (
        r"\b(?:can be|is) (?:spelled|made up|made|formed|composed)(?: entirely)? (?:with|of|from|using) (?:only )?"
        r"(?=(?:\w+ ){0,3}(?:symbols|abbreviations|notes)\b)(?!\d)",
        "consists of a series of ",
    ),
    (
        r"^the first ((?:is|means) [^,]+), (?:1|another) ((?:is|means) [^,]+),? and (?:1|the other) ",
        r"the first \1 | the 2nd \2 | the 3rd ",
    ),
    (
        r"\b1 (?:that )?((?:{starts}|{ends}) {letters}),? and (?:the other|1) (?=with |in )",
        r"the first \1 and the 2nd ",
    ),
)
_STEPS = (
    (r"\byou (?:will )?(?:get|have|name) what sounds like\b", "it sounds like"),
    (
        r"\b(?:put|place|wrap) (it|that) around ((?:an?|another) [^,|]+?)(?=$|,| and you| to {get} )",
        r"put \2 inside it",
    ),
    (r"^(keep [^|]+?),? and (?:discard|drop|ignore|throw away|cross out) (?:all )?the (?:rest|others)\b", r"\1"),
    (
        r"\bput {the} (?:first|last) letter (?:first|last) and {the} (?:first|last) letter (?:first|last)\b",
        "swap the first and last letters",
    ),
    (r"\b(drop|remove|delete|change) (\d) more(?=$|,| and | to )", r"\1 \2 letters"),
    (r"\b(becomes?|spells?|names?|turns? into|gives?), ((?:when|if) [^,]+), ([^|]+)", r"\1 \3 \2"),
    (r"^homophones of (?:them|{the} [\w ]+?)(?:, [^,]+,)? (?:make|form|spell|name) ", "they sound like "),
    (r"\b(?:is|are) the same as (?:those|the consonants) (?:in|of) (?=an? |the name)", "has the same consonants as "),
    (r"\b(you (?:can|will|could|should)) then\b", r"\1"),
    (r"\buse (the (?:others|rest)) to (?=spell|make|form|name)", r"rearrange \1 to "),
    (r"\b(read|write|spell) {the} {nth} (?:word|name) forwards?,? (?:and|but) ", r"\1 "),
    (r"(?<= backward),? (?:and|but) {the} {nth}(?: word| name)? forwards?\b", ""),
    (r"\b((?:say|put|write) {the} \w+(?: name| word)?) first,? (?:and )?then ", r"\1 followed by "),
    (r"\balternate (?:their|the) letters\b[^|]*?(?=$|,? and you | to {get} )", "interlace them"),
    (r"^(?:when|if) ((?:an?|the name of) .+?) loses ([^,]+), ", r"name \1 | drop \2, "),
    (r"\badd up (?:the values of )?((?:the|its) letters[^,]*),.*? you (?:will )?get (\d+)$", r"\1 add up to \2"),
    (r"\byou will sound out\b", "it sounds like"),
    (r"\b(?:set|put|leave) (?:1|a letter|1 letter|1 of {the} letters) aside\b", "drop a letter"),
    (r"\b(?:write|use|count) (?:it|them|(?:those|these|that) letters?) (?:only )?once\b", "overlap them"),
    (r"\b(?:make (it) singular|put (it) in the singular|^in the singular(?=,))", "change it to its singular"),
    (r"\bto the mix\b", "and rearrange"),
    (r"\b(?:cut|split|divide|break) it in (?:2|half)(?=$)", "respace it"),
    (r"\bsay the last name first\b", "say it | put the last name first"),
    (r"\b(?:put|write) the last name first(?:,? and the first name (?:last|2nd))?", "swap the 2 names"),
    (r"^keep {the} [\w ]+?,? (?:and|but) (?=replace|change|drop|remove|move|add)", ""),
    (r",? with ((?:an? |the (?:letter|word) )?{letter}) (?:in )?between(?: them)?\b", r" | put \1 between them"),
    (r"^(?:without|minus) those letters,", "drop those letters,"),
    (
        r"^(?=.*\b(?:repeat\w*|as often as|as many times as|more than once|at least once))[^|]*?\b(?:using|use)\b[^|]*?"
        r"(?:letters (?:in|of) (?:the \w+ )?(«[^»]+»))[^|]*?\b(?:spell|make|name|form) (?=an? |the |some)",
        r"take \1 | reuse it | you get ",
    ),
    (
        r"^(?=.*\b(?:repeat\w*|as often as|as many times as|more than once|at least once))[^|]*?\b(?:using|use) "
        r"(?:only |all |each of )?(?:{the}|them|letters)\b[^|]*?\b(?:spell|make|name|form) (?=an? |the |some)",
        "reuse it | you get ",
    ),
    (
        r"^(?=.*\bvowels\b).*\b(?:keep|keeping|leave|leaving) (?:all )?{the} (?:same )?consonants\b.*?"
        r"(?=$|,? and you |, you | to {get} )",
        "revowel it",
    ),
    (
        r"(?:^|, (?:and |but )?)(?:keep|keeping|leave|leaving) {the} [\w ]+? (?:as (?:it )?is|(?:as|where) they are|"
        r"in place|alone|unchanged|intact|untouched)(?=$|,| and | but )",
        "",
    ),
    (
        r"\b(?:have|let|make) (them|{the} [\w ]+?|letters [\w ]+?) (?:trade|change|switch|swap|exchange) places\b",
        r"swap \1",
    ),
    (
        r"\b(if|when|once) ({the} [\w ]+?|letters [\w ]+?) (?:trade|change|switch|swap|exchange) places\b",
        r"\1 you swap \2",
    ),
    (r"\b(?:have|let) (?:them|{the} (?:2 )?(?:words|names)) (?=trade|switch|swap|exchange)", ""),
    (
        r"(^|, |,? and )with ((?:an? )?‹\w+›) (?:in place of|instead of|substituted for|replacing) ([^,]+),",
        r" | change \3 to \2 |",
    ),
    (r"\b(?:put|write) ((?:an? )?‹\w+›) there\b", r"put \1 in its place"),
    (
        r"\b(?:put|write) ((?:an? )?‹\w+›|an? (?:different |new )?letter) in place of ([^,|]+?)(?=,|$| and )",
        r"change \2 to \1",
    ),
    (
        r"\b(?:shorten|abbreviate|reduce|cut) {the} first name(?: down)? to (?:its|an) initial",
        "take the first initial and the last name",
    ),
    (r"\b(?:make (it|{the} [\w ]+?) (?:a )?plural|put (it|{the} [\w ]+?) in(?:to)? the plural)\b", r"pluralize \1\2"),
    (r"\b(?:put|change) (it|{the} [\w ]+?) (?:in|to|into) the past tense\b", r"change \1 to its past tense"),
    (r"\b(?:change|move|shift) {the} (?:accent|stress)\b[^,|]*?(?=,|$| and | to {get} )", "say it"),
    (r",? and (?:leave|keep) the (?:rest|others|other letters)(?: alone| as is| the same| in place)?(?=$|,)", ""),
    (
        r"\b(?:keep|leave) the first and last letters[\w ]*?,? (?:and|but) (\w+) (?:the (?:ones|letters|"
        r"\d+) in between|the rest|the others)",
        r"\1 the interior letters",
    ),
    (r"^((add|put|insert|drop|remove|change) [^|]+ to {get} [^|]+?), and (?=(?:an?|\d) (?:‹|letter))", r"\1 | \2 "),
    (
        r"\b(rearrange|scramble|use) \d+ of (?:them|{the} letters) to {get} (an? [^,|]+?),? and the (?:other|"
        r"remaining) \d+(?: letters)? to {get} ",
        r"rearrange it to get \2 and ",
    ),
    (r"\brespell ({the} \w+ \w+|it)[^,|]*", r"replace \1 with a homophone"),
    (
        r"\b(?:cut|split|divide|break) it in half,? and (?:put|move) the \w+ half (?:in front|first|last|to the \w+)",
        "swap the 2 halves",
    ),
    (r"^using (?:all|each)(?: of)? {the} (?:\d+ )?letters(?: once)?,", "rearrange it,"),
    (r",? and (after|before) (?:it|that),? (?={the} (?:{nth}) )([^,|]+)", r" | put \2 \1 it"),
    (r"\b(?:mix|pool|combine) (the letters (?:of|in) an? [^,|]+?) with those (?:of|in) ", r"rearrange \1 and "),
    (r"\blooks? (?:as if|like|as though) they (?:should|would|ought to) rhyme,? but they do not", "do not rhyme"),
    (
        r"^(?:what|which) ([^,|]+?) (?:(?:do|will|can|would) you (?:get|have|spell|make|form)|(?:is|can be) (?:spelled|"
        r"made|formed|revealed|produced|obtained)) (?:by|if|when) (.+)",
        r"\2, you get a \1",
    ),
    (
        r"^(?:what|which|an?) ([^,|]+?) (?:can be|is) (?:spelled|made|formed|obtained) from ((?:an?|"
        r"the name of) .+?),? by (\w+ing .+)",
        r"take \2 | \3, you get a \1",
    ),
    (r"^(?:go back to|return to|start (?:over|again) with) {the} [\w ]+?(?:$|,? and |, )", "in the original word | "),
    (rf"\b{_CUT_UP} (?=(?:\d+|an?) (?!(?:equal )?(?:parts|pieces|halves)))", "consists of "),
    (r"\b((?:once|after) you) have (?=\w+ed )", r"\1 "),
    (r"\b(?:move|moving|shift|adjust|change) the spac(?:es?|ing)\b[^,|]*?(?=,|$| and | to {get} )", "respace it"),
    (
        r"\btake ({the} [^,|]*letters?[^,|]*?)(?:,| and) (change|advance|shift|replace|swap|switch|double) "
        r"(?:each of them|each 1|them|it|each)\b",
        r"\2 \1",
    ),
    (
        r"\b(?:swap|switch|exchange|interchange|trade) the first (?:consonant )?sounds (?:of|in) {the} (?:2 )?"
        r"(?:halves|syllables|parts)\b",
        "spoonerize it",
    ),
    (r"\b(you (?:will )?\w+), (in \d+ (?:words|letters)), (.+)", r"\1 \3, \2"),
    (r"\b(put|add|insert|place), ({backward}), (.+)", r"\1 \3 \2"),
    (r"\b(can have [^,|]+?) and (?:then )?be (?=\w+ed )", r"\1 | it can be "),
    (r"^(?:these|those|they) are the same (consonants|vowels|letters),? as (?:those )?in ", r"it has the same \1 as "),
    (r"\b(?:does|do) not (?:share|have) any (sounds|letters)(?: in common)?\b", r"has no \1 in common"),
    (r"^in each case,? ", ""),
    (r"^({the} {nth} (?:name|word))(?: only)? can be (?=\w+ed )", r"in \1 | it can be "),
)
_SENTENCES = (
    (r"^((?:an?|the name of) [^,]+) (?:is|can be) (?:made|formed|spelled|obtained) by (\w+ing .+)", r"\2, you get \1"),
    (r"^(?:it|they) (?:is|are)(?: also)?, ((?:when|if) [^,]+), (.+)", r"\1, you get \2"),
    (r"(^|, )with ((?:an? |the letters? )?‹\w+›) (?=in front|at the|on the|in the middle|inside)", r"\1put \2 "),
    (r"\btake (an? (?:homophone|synonym|opposite|anagram)) of ({the} (?:{nth}) (?:name|word))", r"replace \2 with \1"),
    (r"\bwhose name is (?:also )?(?=an? (?:compound word|palindrome))", "that is "),
    (rf"{_PLACED} (?:{{the}} )?first(?: letter)?(?=,|$| and you| to {{get}} )", r"move \1 to the front"),
    (rf"{_PLACED} (?:{{the}} )?last(?: letter)?(?=,|$| and you| to {{get}} )", r"move \1 to the end"),
    (r"\b1 (?:of them )?(?=(?:inside|into|within) the other\b)", "the first "),
    (r"^keep the (?:{nth}) (?:word|name)(?: as it is| the same| unchanged)?,? but (?=\w+ .*the {nth}\b)", ""),
    (r"\b(?:up to|in front of) a mirror\b", "in a mirror"),
    (r"\bsound it out\b", "say it"),
    (r"\b(?:1|a) letter, (an? ‹\w›),?", r"\1"),
    (r"(?<=positions|. letters), (?:the )?{nth}(?:{and}{nth})+,", ""),
    (r"\b(?:the )?(\d+) (?:consecutive )?letters that (?:name|spell) an? ", r"a \1 letter "),
    (r"(the first (?:\d+ )?(syllable|half)s? .+? and the (?:2nd|last)) (?={verb} )", r"\1 \2 "),
    (r",? (?:and also|or also) (?=an? [^,]*$)", ", "),
    (r"^(?:oh, )?(?:and|but|so) ", ""),
    (r"\b(?:once|after|when|if) it (?:has lost|loses)\b", "when you drop"),
    (r", (?:together|along) with ([^,]+), ", r", plus \1, "),
    (r", with the addition of ([^,]+), ", r", with \1 added, "),
)
IDIOMS = (*_PLACES, *_THINGS, *_STEPS, *_SENTENCES)
