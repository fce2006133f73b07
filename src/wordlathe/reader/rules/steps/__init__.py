"""The senses of each family of verbs."""

from dataclasses import replace

from wordlathe.reader.rules.steps.adding import follow, precede, put, surround
from wordlathe.reader.rules.steps.changing import change, double, flip, next_key, shift, substitute, twice
from wordlathe.reader.rules.steps.removing import drop
from wordlathe.reader.rules.steps.reordering import (
    alphabetize,
    backward,
    move,
    rearrange,
    reverse,
    spoonerize,
    swap,
    turn_round,
)
from wordlathe.reader.rules.steps.step import Step, looked_up, objects
from wordlathe.reader.rules.steps.taking import (
    in_given_order,
    in_new_order,
    join,
    promise,
    respace,
    say,
    squeeze,
    take,
    together,
    weave,
    write,
)


def _as(rule: Step, wording: str) -> Step:
    """A verb that is short for a longer clause."""
    return lambda state, text: rule(state, wording.format(text or "it"))


def _linked(name: str) -> Step:
    return lambda state, text: (looked_up(held, name) for held in objects(state, text))


def _aloud(rule: Step) -> Step:
    return lambda state, text: (replace(done, aloud=True) for done in rule(state, text))


def _tied(link: str) -> Step:
    """A step that says only what the result will share with the letters in hand."""
    return lambda state, text: (replace(held, pending=True, link=link) for held in objects(state, text))


# For each family of verbs, its senses. The first that can read the clause decides.
SENSES: dict[str, tuple[Step, ...]] = {
    "take": (in_given_order, promise, take),
    "write": (backward, twice, flip, together, put, write),
    "drop": (drop,),
    "behead": (_as(drop, "the first letter of {}"),),
    "curtail": (_as(drop, "the last letter of {}"),),
    "put": (alphabetize, backward, together, put, move),
    "precede": (precede,),
    "follow": (follow,),
    "surround": (surround,),
    "change": (next_key, shift, change),
    "substitute": (substitute, change),
    "turn": (flip, shift, change, backward, turn_round),
    "move": (next_key, shift, move),
    "swap": (swap, shift, change),
    "reverse": (reverse,),
    "rearrange": (
        in_given_order,
        alphabetize,
        rearrange,
    ),
    "double": (double, _as(twice, "{} twice")),
    "join": (join,),
    "squeeze": (squeeze, join),
    "say": (backward, _aloud(twice), _aloud(in_new_order), say),
    "weave": (weave,),
    "reuse": (_tied("bank"),),
    "revowel": (_tied("consonants"),),
    "overlap": (_as(join, "{} overlapping"),),
    "spoonerize": (spoonerize,),
    "space": (respace,),
    "abbreviate": (_linked("abbreviation"),),
    "pluralize": (_linked("plural"),),
}
