"""The conditions that a person can pick: how two things are linked, or what is true of one."""

from collections.abc import Collection

from wordlathe.language.tree import Call, Category, Node, Number, Pattern, Text, call
from wordlathe.web.steps import MEASURES, PROPERTIES, agreed, applied, is_spoken, voiced

PAIRS = {
    "=": "is the same as",
    "~": "rearranges to",
    "sounds": "sounds like",
    "homophones": "is a homophone of",
    "rhymes": "rhymes with",
    "near_rhymes": "nearly rhymes with",
    "no_rhyme": "does not rhyme with",
    "contains": "contains",
    "starts": "starts with",
    "ends": "ends with",
    "subsequence": "is spread through",
    "uses_only": "uses only the letters of",
    "fits": "can be made from",
    "!=": "differs from",
    "synonyms": "means the same as",
    "antonyms": "is the opposite of",
    "related": "is related in meaning to",
    "natural": "makes a natural phrase before",
    "kind_of": "is a kind of",
    "part_of": "is part of",
    "borders": "borders",
}
SINGLES = {"in": "is in the category", "not in": "is not in the category", "matches": "matches the pattern"}
SINGLES |= {"means": "should fit the clue", **PROPERTIES}
GROUPS = {"rhymes": "all rhyme", "no_rhyme": "do not rhyme at all", "different": "are all different"}
SIZES = {"=": "is", "!=": "is not", "<": "is under", "<=": "is at most", ">": "is over", ">=": "is at least"}
OPTIONS = (
    *((name, words, "Link two things") for name, words in PAIRS.items()),
    *((name, words, "Say what is true of it") for name, words in SINGLES.items()),
)


def link_of(node: Node, sounds: Collection[str]) -> tuple[str, Node, Node | None] | None:
    """A condition as its link, its subject and what follows. None if it has no such form."""
    match node:
        case Call("not", (Call("in", (subject, domain)),)):
            return "not in", subject, domain
        case Call("in", (subject, Pattern() as pattern)):
            return "matches", subject, pattern
        case Call("=", (subject, other)) if is_spoken(subject, sounds):
            return "sounds", subject, other
        case Call(name, (subject, other)) if name in PAIRS or name in SINGLES:
            return name, subject, other
        case Call(name, (subject,)) if name in PROPERTIES:
            return name, subject, None
    return None


def linked(name: str, subject: Node, other: Node, sounds: Collection[str]) -> Node:
    """A new condition. One that links two things takes `other`, and the rest start with a value of their own."""
    if name == "sounds":
        return call("=", voiced(subject, True, sounds), voiced(other, True, sounds))
    subject, other = voiced(subject, False), voiced(other, False)
    if name in PAIRS:
        return agreed(name, (subject, other), 0, sounds)
    if name in MEASURES:
        return call("=", applied(name, subject, other), Number(5 if name == "len" else 2))
    if name in PROPERTIES:
        return call(name, subject)
    details: dict[str, Node] = {"matches": Pattern("*"), "means": Text("thing")}
    return with_detail(name, subject, details.get(name, Category("word")))


def with_detail(name: str, subject: Node, detail: Node) -> Node:
    """A condition on one thing, with its category, pattern or clue."""
    node = call("means" if name == "means" else "in", subject, detail)
    return call("not", node) if name == "not in" else node
