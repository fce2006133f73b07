"""The operations of the table as steps that a person can pick: their words, and the blanks that they start out with."""

import re
from collections.abc import Collection, Sequence

from wordlathe.language import tree
from wordlathe.language.operations import OPERATIONS, Kind
from wordlathe.language.prose import WORDINGS
from wordlathe.language.tree import Call, Node, Number, Slice, Text, Var, call
from wordlathe.web.controls import ANY, FIRST, LAST

# The words that follow the thing that a step acts on. Any other step is worded from the table.
_FOLLOWING = {
    "drop": "without",
    "take": "keeping only",
    "insert": "adding",
    "replace": "changing",
    "move": "moving",
    "swap": "swapping",
    "double": "doubling",
    "shift": "shifting",
    "reverse": "reversed",
    "+": "followed by",
    "-": "less the letters of",
    "without": "striking out",
    "trade": "trading",
    "sound": "said aloud",
    "word": "by its",
    "first_name": "by first name",
    "last_name": "by last name",
    "initials": "by initials",
    "plural": "in the plural",
    "spoonerize": "spoonerized with",
    "spelling": "by its spelling of",
    "overlap": "overlapping",
    "common": "by the letters shared with",
    "down": "read down, above",
    "fact": "by its fact",
    "across": "by a run across its words",
    "reverse_words": "with its words turned round",
    "form": "in any of its forms",
    "inflection": "inflected",
    "abbreviation": "abbreviated",
}
# What stands before each blank but the first.
JOINING = {"replace": "to", "swap": "with", "shift": "along the alphabet by", "trade": "with", "overlap": "by"}
_TOPICS = {
    "edits": "Change its letters",
    "logic": "Join",
    "structure": "Words and names",
    "sounds": "Sounds",
    "letters": "Pick out letters",
    "meanings": "Meanings and facts",
}
_BLANKS: dict[str, tuple[Node, ...]] = {
    "take": (FIRST,),
    "move": (FIRST, LAST),
    "swap": (FIRST, LAST),
    "shift": (call("all"), Number(1)),
    "insert": (ANY, ANY),
    "replace": (ANY, ANY),
    "fact": (Text("language"),),
    "spelling": (call("phones", Text("F")),),
    "count": (call("vowel"),),
}
_VALUES = ("any", "text", "texts", "letters", "entry", "spoken", "aligned")
_SPOKEN: dict[Node, Node] = {
    ANY: call("any_sound"),
    call("vowel"): call("vowel_sound"),
    call("consonant"): call("consonant_sound"),
}
_WRITTEN = {spoken: written for written, spoken in _SPOKEN.items()}


def _of_kind(*kinds: Kind | None) -> list[str]:
    """The operations that act on a thing and give one of these."""
    acting = (op for op in OPERATIONS.values() if op.parameters and op.parameters[0].type in _VALUES)
    return [op.name for op in acting if op.result in kinds and op.topic in _TOPICS]


def table_words(name: str, subject: str, other: str = "…") -> str:
    return (WORDINGS.get(name) or OPERATIONS[name].wording).format(subject, other, other, other).strip()


def _step_words(name: str) -> str:
    said = table_words(name, "it").removeprefix("it ") if name not in _FOLLOWING else _FOLLOWING[name]
    return re.sub(r"^(?:the|an?) (.*) (?:of|for) it$", r"as its \1", said)


_ORDERED = sorted(_of_kind(None, Kind.LETTERS, Kind.SOUNDS), key=lambda n: list(_TOPICS).index(OPERATIONS[n].topic))
# Each step's words, and the heading under which it is offered.
STEPS = {name: (_step_words(name), _TOPICS[OPERATIONS[name].topic]) for name in _ORDERED}
MEASURES = {name: table_words(name, "…") for name in _of_kind(Kind.NUMBER)}
PROPERTIES = {name: table_words(name, "") for name in _of_kind(Kind.TRUTH) if len(OPERATIONS[name].parameters) == 1}


def applied(name: str, subject: Node, other: Node) -> Call:
    """The operation on a subject, with a likely value in each blank. `other` fills a blank that wants a thing."""
    starts: dict[str, Node] = {"place": ANY, "span": FIRST, "position": FIRST, "count": Number(1)}
    wanted = (each for each in OPERATIONS[name].parameters[1:] if not each.optional)
    return call(name, subject, *_BLANKS.get(name, [starts.get(each.type, other) for each in wanted]))


def is_spoken(node: Node, sounds: Collection[str] = ()) -> bool:
    """Whether an expression stands for sounds. `sounds` are the variables that do."""
    match node:
        case Var(name):
            return name in sounds
        case Slice(value):
            return is_spoken(value, sounds)
        case Call(name) if name in OPERATIONS and (result := OPERATIONS[name].result):
            return result is Kind.SOUNDS
        case Call(_, (first, *_)):
            return is_spoken(first, sounds)
    return False


def agreed(name: str, args: Sequence[Node], leader: int, sounds: Collection[str]) -> Call:
    """A call whose other arguments follow the leading one into sounds, or back into letters."""
    types = [each.type for each in OPERATIONS[name].parameters_for(len(args))] if name in OPERATIONS else []
    shared = [
        at for at, kind in enumerate(types) if kind in ("any", "text", "texts") or _is_given_place(kind, args[at])
    ]
    if leader not in shared:
        return Call(name, tuple(args))
    # Letters that are typed or picked for a blank do not turn what the step acts on back into letters.
    leader = 0 if name in STEPS and name != "+" else leader
    spoken = is_spoken(args[leader], sounds) or (name == "+" and leader > 0 and is_spoken(args[0], sounds))
    return Call(name, tuple(voiced(arg, spoken, sounds) if at in shared else arg for at, arg in enumerate(args)))


def voiced(node: Node, spoken: bool, sounds: Collection[str] = ()) -> Node:
    """The expression in sounds, or in letters."""
    if is_spoken(node, sounds) == spoken:
        return node
    if spoken:
        return _SPOKEN.get(node, call("sound", node))

    def written(part: Node) -> Node:
        if isinstance(part, Call) and part.name in ("sound", "phones"):
            return part.args[0] if part.name == "sound" else ANY
        return _WRITTEN.get(part, part)

    return tree.rewritten(node, written)


def _is_given_place(kind: str, node: Node) -> bool:
    is_given = isinstance(node, Text | Var) or (isinstance(node, Call) and node.name in ("sound", "phones"))
    return kind in ("place", "span", "spots") and is_given


def unsliced(node: Node) -> Node:
    """A slice as the step that says the same, if there is one."""

    def run(end: str, size: int) -> Node:
        return call(end, Number(size)) if size > 1 else FIRST if end == "first" else LAST

    match node:
        case Slice(value, int(start), single=True):
            return call("take", value, tree.Ordinal(start + (start >= 0)))
        case Slice(value, None, None, -1):
            return call("reverse", value)
        case Slice(value, None | 0, int(stop), None) if stop:
            return call("drop", value, run("last", -stop)) if stop < 0 else call("take", value, run("first", stop))
        case Slice(value, int(start), None, None) if start:
            return call("take", value, run("last", -start)) if start < 0 else call("drop", value, run("first", start))
        case Slice(value, int(start), int(stop), None) if start > 0 > stop:
            return call("drop", call("drop", value, run("first", start)), run("last", -stop))
        case Slice(value, int(start), int(stop), None) if 0 < start < stop:
            return call("take", value, tree.Stretch(start + 1, stop))
    return node
