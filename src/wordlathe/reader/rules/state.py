"""One way of taking the puzzle so far. Expressions are query text, in which `$x` is the thing x as it is taken."""

from dataclasses import dataclass, replace
from typing import Literal

from wordlathe.reader.rules.vocabulary import FACT_DOMAINS, FACTS

Role = Literal["given", "result"]


@dataclass(frozen=True, slots=True)
class Form:
    """An expression over letters and its twin over sounds. Either is None where it has no meaning."""

    letters: str | None
    sounds: str | None = None


def call(name: str, *args: Form | str) -> Form:
    """An operation on both sides of its forms. Plain text is the same on both."""
    forms = [Form(arg, arg) if isinstance(arg, str) else arg for arg in args]

    def side(texts: list[str | None]) -> str | None:
        known = [text for text in texts if text is not None]
        if len(known) < len(texts):
            return None
        return " + ".join(known) if name == "+" else f"{name}({', '.join(known)})"

    return Form(side([form.letters for form in forms]), side([form.sounds for form in forms]))


def spoken(letters: str) -> Form:
    """Letters that spell an entry, and so can be said."""
    return Form(letters, f"sound({letters})")


@dataclass(frozen=True, slots=True)
class Mention:
    """A thing, as far as it has been described. `sizes` pairs a word's position with its length; 0 means each word.

    `fixed` are the positions of the words that are given, as in "_ and _". It is `whole` if it must not be
    taken by a shorter form, such as a surname. Its number of words is `assumed` if the text only speaks of some of
    them. It is `phrasal` if it is made word for word from something else, and so may well be in no dictionary.
    """

    name: str
    description: str
    role: Role
    length: int | None = None
    words: int | None = None
    sizes: tuple[tuple[int, int], ...] = ()
    starts: str = ""
    ends: str = ""
    person: bool = False
    whole: bool = False
    assumed: bool = False
    phrasal: bool = False
    fixed: tuple[int, ...] = ()
    clues: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    literal: str | None = None


@dataclass(frozen=True, slots=True)
class Part:
    """A stretch of the letters in hand. It came from the thing `owner`, and is its word at `word`, or 0 for all.

    It is `mixed` once its letters may come in any order, and `spent` once it has spelled something.
    """

    form: Form
    owner: str = ""
    word: int = 0
    edited: bool = False
    mixed: bool = False
    spent: bool = False

    @property
    def bare(self) -> bool:
        """Whether it is a whole thing, just as it was named."""
        return self.form.letters == f"${self.owner}"


Parts = tuple[Part, ...]


def merged(parts: Parts) -> Part:
    if len(parts) == 1:
        return parts[0]
    owner = parts[0].owner if len({part.owner for part in parts}) == 1 else ""
    edited, mixed = any(part.edited for part in parts), any(part.mixed for part in parts)
    return Part(call("+", *(part.form for part in parts)), owner, 0, edited, mixed)


@dataclass(frozen=True, slots=True)
class Removal:
    """What the last step took out, for "put it at the end" and "put an S in its place"."""

    parts: Parts
    index: int
    place: Form


@dataclass(frozen=True, slots=True)
class State:
    """`parts` are the letters in hand, and `focus` indexes those last spoken of; none means all.

    `source` is what was in hand before the last result, `rest` is what a statement left unused, and `promises` are
    conditions on the next result. `pending` is whether a step awaits its result, and `links` counts the statements
    that make it wordplay. `aloud` and `mixing` tell of the clauses up to the next result, and `link` how the letters
    will stand to it, where a step has said. It is `piecemeal` if later clauses go on to another word of the thing, and
    `separately` if the last step was done to each part. `noted` says which letters were last spoken of.
    `origin` is what was first in hand, and `inner` is the last thing that was found inside what is in hand.
    """

    things: tuple[Mention, ...] = ()
    statements: tuple[str, ...] = ()
    parts: Parts = ()
    focus: tuple[int, ...] = ()
    each: bool = False
    source: Parts = ()
    origin: Parts = ()
    inner: str = ""
    rest: Part | None = None
    removal: Removal | None = None
    promises: tuple[str, ...] = ()
    pending: bool = False
    links: int = 0
    lost: bool = False
    aloud: bool = False
    mixing: bool = False
    piecemeal: bool = False
    separately: bool = False
    link: str = ""
    noted: str = ""
    weight: float = 0.0
    steps: tuple[str, ...] = ()
    ignored: tuple[int, ...] = ()

    @property
    def indexes(self) -> tuple[int, ...]:
        return self.focus or tuple(range(len(self.parts)))

    @property
    def focused(self) -> Parts:
        return tuple(self.parts[index] for index in self.indexes)

    def thing(self, name: str) -> Mention:
        return next(thing for thing in self.things if thing.name == name)

    def with_thing(self, thing: Mention) -> "State":
        """With a thing added, or put in place of the one that has its name."""
        if all(old.name != thing.name for old in self.things):
            return replace(self, things=(*self.things, thing))
        return replace(self, things=tuple(thing if old.name == thing.name else old for old in self.things))

    def costing(self, cost: float) -> "State":
        return replace(self, weight=self.weight - cost) if cost else self

    def requiring(self, *statements: str, links: int = 1) -> "State":
        fresh = tuple(statement for statement in statements if statement not in self.statements)
        return replace(self, statements=self.statements + fresh, links=self.links + links)

    def holding(self, parts: Parts, focus: tuple[int, ...] = (), each: bool = False) -> "State":
        return replace(self, parts=parts, focus=focus, each=each)

    def stepped(self, parts: Parts, focus: tuple[int, ...] = ()) -> "State":
        return replace(self, parts=parts, focus=focus, each=False, pending=True, removal=None, rest=None)

    def free(self, name: str, domain: str) -> tuple["State", str]:
        """With a new variable that is no thing of the puzzle, and its name."""
        while any(statement.startswith(f"{name}:") for statement in self.statements):
            name += "_2"
        return self.requiring(f"{name}: {domain}", links=0), name


def with_fact(state: State, fact: str, owner: str) -> tuple[State, Part]:
    """With a fact of something given a name, so that it is shown among an answer's terms."""
    name = f"its_{fact.split()[-1]}"
    while any(statement.startswith(f"let {name} ") for statement in state.statements):
        name += "_2"
    shown = f"{name} in {FACT_DOMAINS.get(fact.split()[-1], 'entry')}"
    return state.requiring(f"let {name} = {FACTS[fact].format(owner)}", shown, links=0), Part(spoken(name))


def part_of(thing: Mention) -> Part:
    return Part(spoken(f"${thing.name}"), thing.name)
