"""The names of numbers."""

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ORDINAL_ENDINGS = {
    "one": "first", "two": "second", "three": "third", "ve": "fth", "ht": "hth", "ne": "nth", "y": "ieth",
}  # fmt: skip

# The name of each number below 100, by its value.
NAMES = (*_SMALL, *(f"{tens} {unit}".strip() for tens in _TENS for unit in ("", *_SMALL[1:10])))
VALUES = {name: value for value, name in enumerate(NAMES)}


def ordinal_name(name: str) -> str:
    """ "twenty first" for "twenty one"."""
    for ending, changed in _ORDINAL_ENDINGS.items():
        if name.endswith(ending):
            return name.removesuffix(ending) + changed
    return name + "th"
