"""One pair, drawn from the top of the phrasebook down: each line words a part of the tree and fills its slots."""

import re
from random import Random

from training.data import Pair
from training.generator.book import line_of
from training.generator.english import FORMS, conjugated, tidied, with_articles
from training.generator.givens import GIVENS, Phrase

_WORDED = re.compile(r"\{([a-z_]+)(\d?)(?::([^{}]*))?\}")
_APPLIED = re.compile(r"\{([a-z_]+)(\d?)(?: ([^{}]*))?\}")
_DECLARES = re.compile(r"(@(?:, @)*): (.*)")
# Until the text is whole, a variable is a number in these brackets. It also stands in the text, where it is named.
_VARIABLE = re.compile(r"⟦\d+⟧")
_OF_A_GROUP = {"former": 0, "second": 1, "third": 2, "latter": -1}
# What is asked of a group waits in these brackets until the group is known.
_UNWRAP = str.maketrans("⟪⟫", "{}")


class Drawing:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._variables = 0
        self._declarations: dict[str, str] = {}

    def pair(self) -> Pair:
        text, plain = self._phrase("pair")
        declared = [self._declarations[each] for each in dict.fromkeys(_VARIABLE.findall(text))]
        things, letters = iter("abcdef"), iter("xyzwvu")
        names = {
            variable: next(things if '"' in declaration else letters)
            for declaration in declared
            for variable in _VARIABLE.findall(declaration.partition(":")[0])
        }
        statements = (each.strip() for each in ";".join([*declared, plain]).split(";"))
        whole = _VARIABLE.sub(lambda found: names[found[0]], "; ".join(filter(None, statements)))
        return Pair(tidied(_VARIABLE.sub("", text)), with_articles(whole))

    def _phrase(self, name: str, owner: str = "") -> Phrase:
        if name in GIVENS:
            return GIVENS[name](self._random)
        form, _, section = name.partition("__")
        if form in FORMS:
            return self._step(section or "step", form, owner)
        line = line_of(name, self._random)
        drawn: dict[tuple[str, str], Phrase] = {}

        def slot(kind: str, copy: str, owner: str = "") -> Phrase:
            while (kind, copy) not in drawn:
                phrase = self._phrase(kind, owner)
                if not any(other == kind and each.plain == phrase.plain != "" for (other, _), each in drawn.items()):
                    drawn[kind, copy] = phrase
            return drawn[kind, copy]

        def applied(found: re.Match[str]) -> str:
            if found[1] not in (*_OF_A_GROUP, "listed", "each"):
                return slot(found[1], found[2]).plain.replace("@", found[3] or "@").translate(_UNWRAP)
            return f"⟪{found[1]} {found[3]}⟫" if "@" in found[3] else _of_a_group(found[1], found[3])

        text = _WORDED.sub(lambda found: slot(*found.groups("")).text, line.text)
        plain, changes = text if line.plain is None else line.plain, 1
        while changes:
            plain, changes = _APPLIED.subn(applied, plain)
        return self._declared(text, plain)

    def _step(self, section: str, form: str, owner: str) -> Phrase:
        """A step in one of its verb's forms. An owner, such as *of each name*, goes where the step has `%`."""
        while True:
            text, plain = self._phrase(section)
            if not owner:
                return Phrase(conjugated(text.replace("%", ""), form), plain)
            if "%" in text:
                text = re.sub(r"\bits\b", "the", text)
                return Phrase(conjugated(text, form).replace("%", f" {owner}"), plain)

    def _declared(self, text: str, plain: str) -> Phrase:
        """A phrase that declares variables stands for them, one after the other."""
        found = _DECLARES.fullmatch(plain)
        if not found:
            return Phrase(text, plain)
        variables = [f"⟦{self._variables + at}⟧" for at in range(found[1].count("@"))]
        self._variables += len(variables)
        self._declarations[variables[0]] = f"{', '.join(variables)}: {found[2].replace('@', variables[0])}"
        return Phrase(variables[0] + text, " + ".join(variables))


def _of_a_group(wanted: str, group: str) -> str:
    if wanted == "each":
        statement, _, group = group.rpartition(" of ")
        return "; ".join(statement.replace("#", member) for member in group.split(" + "))
    return group.replace(" + ", ", ") if wanted == "listed" else group.split(" + ")[_OF_A_GROUP[wanted]]
