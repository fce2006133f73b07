"""A puzzle may open with a statement, where the reader wants a request."""

import re

from wordlathe.reader.rules.phrasing import whole, within


def as_request(sentence: str) -> str:
    """An opening statement, such as "oak, elm and ash are trees", reworded so that it gives its things."""
    if found := whole(r"((?:[\w«»-]+, )+[\w«»-]+,? and [\w«»-]+) are .+", sentence):
        return "take " + ", ".join(f"«{word.strip('«»')}»" for word in re.split(r",? and |, ", found[1]))
    if found := whole(
        r"take (?:the names of )?(?:these|the following) [^:]+: ((?:[\w-]+, )+[\w-]+,? and [\w-]+)", sentence
    ):
        return as_request(f"{found[1]} are given")
    if found := whole(r"the (\d+ )?letters (?:of|in) ((?:the name of )?an? .+?),? (can be .+)", sentence):
        return f"name {found[2]}{f', in {found[1]}letters' * bool(found[1])} | its letters {found[3]}"
    if found := whole(r"the (?:words|names) (?:for|of) (an? .+ and an? .+) have something in common", sentence):
        return f"name {found[1]}"
    if found := whole(
        r"(?:here are|(?:this week's|the) (?:challenge|puzzle|answer) is) ((?:an?|\d) \S+ \S.+)", sentence
    ):
        return sentence if within("challenge|puzzle|1$|easy|tricky", found[1]) else f"name {found[1]}"
    if found := whole(
        r"((?:the (?:\w+ ){1,3})?«[^»]*»),? ((?:is an anagram|contains|can be \w+ed|hides) [^«]+)", sentence
    ):
        return f"take {found[1]} | it {found[2]}"
    if found := whole(r"((?:the (?:\w+ ){1,3})?«[^»]*»(?:{and}«[^»]*»)*) (?:has|have|is|are) (?!\w+ed\b).+", sentence):
        return f"take {found[1]}"
    if found := whole(
        r"((?:an?|the name of an?) [^,]+)(?<! that), ((?:when|if) [^,]+|with [^,]+ed\b[^,]*), (.+)", sentence
    ):
        return f"name {found[1]} | {found[2]}, it {found[3]}"
    if found := whole(
        r"(?:but )?(?:just |only )?((?:the (?:\w+ )?name of (?:an?|what|some\w+)|the \w+(?<!letters)(?<!letter) (?:of|"
        r"behind) an?|some(?:thing|one)|"
        r"an?(?! number)|[1-4](?! of |,| {verb} )) .+?)(?<! that)(?<! who)(?<! the)(?<! you)(?<! might),? "
        r"((?:{verb}|can|whose),? .+)",
        sentence,
    ):
        return f"name {found[1]} {'' if found[2].startswith('whose') else '| they '}{found[2]}"
    return re.sub(r"^(?:there|here) is something \w+ about (.*\ban? .+?): ", r"name \1 | ", sentence)
