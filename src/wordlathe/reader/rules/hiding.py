"""The ways of saying that one thing is hidden in another, each reworded as "it contains ..."."""

_HIDDEN = r"(?:hidden|hiding|concealed|embedded|buried|sitting|lurking|tucked|spelled out)"
_THING = r"(?:an?|another|some\w+|the (?:name|(?:postal )?abbreviation) of|part of|\d+)"

HIDING = (
    (
        rf"^(?:{_HIDDEN} )?(?:inside|within|in) ({{the}} {{nth}} (?:name|word)),? (?:is|you (?:will )?find) ({_THING} "
        r".+)",
        r"\1 contains \2",
    ),
    (
        rf"^{_HIDDEN}[^|]*?\b{{backward}}[^|]*?,? (?:is|are|you (?:will |can )?(?:find|see)) ({_THING} .+)",
        r"it contains \1 backward",
    ),
    (rf"\byou (?:will |can )?(?:find|see) ({_THING} [^,|]+?) (?:spanning|straddling|across) [^,|]+", r"it contains \1"),
    (
        r"^((?:an?|the name of) [^,]+?) (?:is|will be|can be) (?:hidden|concealed|embedded|found)"
        r"((?:,? in consecutive letters,?)?) (?:in|inside|within) "
        r"(?:it|(?:this|that|its) (?:\w+ )?(?:name|word|string)|the result)(?=,|$| in )(.*)",
        r"it contains \1\2\3",
    ),
    (
        r"^(\d+) of {the} letters,? can be {mixed} (?:to {get}|into) (an? [^,]+)",
        r"use letters from it, you get \2 in \1 letters",
    ),
    (
        r"^(\d+) of (?:{the} letters|them),? (?:will )?(?:spell|name) ((?:an?|some\w+) [^,]+)",
        r"it contains \2, in \1 letters, not consecutively",
    ),
    (
        r"^(?:hidden|concealed) ([^,]*?(?:it|name|word|consecutive letters)) is (?=an? |the name)(.+)",
        r"it contains \2 \1",
    ),
    (
        r"^(?:hidden|concealed) (?:in|inside|within) ({the} (?:{nth}|middle) [^,]*?|"
        r"(?:the \w+ of )?an? [^,]*)(,.*?)?,? is (.+)",
        r"\1 contains \3\2",
    ),
    (
        r"^(?:name|find) (an? .+?) that is (?:hiding|hidden|concealed) (?:in|inside|within) it\b.*",
        r"it contains \1",
    ),
    (
        r",? (?:with|that has) ((?:an?|the name of) [^,]+ (?:hidden|concealed|embedded|inside it)\b)",
        r" | it contains \1",
    ),
    (
        r"^(?=.*(?:consecutiv|hidden|inside|in it\b))((?:[^,]*,)*? )?you (?:will |can )?(?:find|see) ([^,]+)",
        r"it contains \2 \1",
    ),
    (
        r"^(?:hidden |concealed )?(?:inside|within|in) (?:it|{the} \w+(?: of letters)?)\b(.*?),? "
        r"(?:is|are) ((?:the (?:first |last |full )?names? of|an?|\d+) .+)",
        r"it contains \2 \1",
    ),
    (
        rf"^(?![^|]*\b(?:first|last|2nd)\b)((?:{_HIDDEN}|inside|within|among|in the middle|later in|spanning|across|"
        r"(?:in|reading) (?=[^|]*(?:consecutiv|"
        rf"inside|{_HIDDEN})))[^|]*?),? (?:is|are|lies|there is|you (?:will |can )?(?:find|see|have)) ({_THING} .+)",
        r"it contains \2",
    ),
    (
        rf"^(?:there is|name) (an? [^|]+?),? (?:that is )?{_HIDDEN}(?:,[^,|]+,)? (?:in|inside|within) "
        r"((?:the name of )?an? .+)",
        r"name \2 | it contains \1",
    ),
    (
        rf"^(?:name )?((?:an?|\d) [^|,]+?)(?: \| they)? (?:is|are) {_HIDDEN}(?:,[^,|]+,)? (?:in|inside|"
        r"within) ((?:the [\w ]*name of )?an? .+)",
        r"name \2 | it contains \1",
    ),
    (
        rf"^there is (?!.* (?:with|has) )({_THING} [^|]+?),? (?:{_HIDDEN} )?(?:in|inside|within) (?:it|its name)\b",
        r"it contains \1",
    ),
    (
        rf",? (?:with|that has) ({_THING} [^,‹]+?),? (?:{_HIDDEN} )?(?:in|inside|within) its name\b",
        r" | it contains \1",
    ),
    (rf"\b(?:has|contains) ({_THING} [^,‹]+?) in its name,? (?:right )?at the end\b", r"ends with \1"),
    (
        rf"\b(?:has|contains) ({_THING} [^,‹]+?) in its name,? (?:right )?at the (?:start|beginning)\b",
        r"starts with \1",
    ),
)
