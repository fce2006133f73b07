"""Meanings and facts

Letters are hard and meanings are soft: `means`, `related` and `natural` only rank, so each stands as a statement of
its own. The others are tables to join on.
"""

from collections.abc import Iterable

from wordlathe.language.operations.table import Entry, Kind, World, operation

# The conditions that hold where a table links a to b. Where it does not, they fall back on `related`, and rank lower.
RELATIONS = {"synonyms": "synonym", "antonyms": "antonym", "kind_of": "kind", "part_of": "whole"}
# With the one that has no fallback.
TABLES = RELATIONS | {"borders": "borders"}
# The operations that follow the lexicon's link of the same name: wording, example and summary.
LINKS = {
    "synonym": ("a synonym of {0}", 'synonym("big") = "large"', "Each synonym in the table, with no fallback."),
    "antonym": ("an opposite of {0}", 'antonym("wet") = "dry"', "Each opposite in the table, with no fallback."),
    "plural": ("the plural of {0}", 'plural("goose") = "geese"', "The plural."),
    "singular": ("the singular of {0}", 'singular("geese") = "goose"', "The singular."),
    "past": ("the past tense of {0}", 'past("swim") = "swam"', "The past tense."),
    "inflection": ("a form of {0}", 'inflection("swim") = "swimming"', "Each inflected form."),
    "base": ("the base of {0}", 'base("swimming") = "swim"', "The uninflected form."),
    "form": (
        "a form of {0}",
        'form("The Godfather") = "Godfather"',
        "The entry and its other forms: with or without *the*, surname, initials and surname, nickname, inflected.",
    ),
    "nickname": ("a nickname for {0}", 'nickname("William") = "Bill"', "Each nickname."),
    "capital": ("the capital of {0}", 'capital("Peru") = "Lima"', "The capital of a country or state."),
    "state": ("the state of {0}", 'state("Boise") = "Idaho"', "The state that a place is in."),
    "country": ("the country of {0}", 'country("Lima") = "Peru"', "The country that a place is in."),
    "abbreviation": ("short for {0}", 'abbreviation("Idaho") = "ID"', "Each abbreviation."),
    "symbol": ("the symbol of {0}", 'symbol("gold") = "Au"', "The symbol, as of an element."),
}


@operation("fact x:entry name:quote", Kind.LETTERS, "the {1} of {0}", 'fact("Peru", "language") = "Spanish"')
def fact(world: World, entry: Entry, name: str) -> Iterable[str]:
    """Any other fact of the lists, such as "language", "demonym", "sound" or "translation"."""
    return world.links(name, entry)


def _link(name: str, wording: str, example: str, summary: str) -> None:
    operation(f"{name} x:entry", Kind.LETTERS, wording, example, summary)(lambda world, x: world.links(name, x))


def _relation(name: str, wording: str, example: str, summary: str) -> None:
    def meaning(world: World, a: Entry, b: str) -> bool:
        return b in world.links(TABLES[name], a)

    fallback = " As a statement of its own, it falls back on `related`." * (name in RELATIONS)
    operation(f"{name} a:entry b:letters", Kind.TRUTH, wording, example, summary + fallback)(meaning)


for _signature, _example, _summary in [
    ("means x:entry clue:quote", '"dream" means "something pleasant"', "Ranks by how well x fits a clue."),
    ("related a:entry b:entry", 'related("dream", "nightmare")', "Ranks by how closely they are related in meaning."),
    (
        "natural a:entry b:entry*",
        'natural("roast", "chicken")',
        "Ranks by how natural they are as a phrase or a compound.",
    ),
]:
    operation(_signature, Kind.SCORE, "", _example, _summary)(lambda: None)

_relation("synonyms", "{0} and {1} are synonyms", 'synonyms("big", "large")', "They mean the same.")
_relation("antonyms", "{0} and {1} are opposites", 'antonyms("wet", "dry")', "They are opposites.")
_relation("kind_of", "{0} is a kind of {1}", 'kind_of("oak", "tree")', "a is a kind of b.")
_relation("part_of", "{0} is part of {1}", 'part_of("finger", "hand")', "a is part of b.")
_relation(
    "borders", "{0} borders {1}", 'borders("Ohio", "Indiana")', "Countries, states or provinces that meet on land."
)
for _name, _about in LINKS.items():
    _link(_name, *_about)
