"""Numbers in titles and names, as they are said."""

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_ORDINALS = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth",
    "twelve": "twelfth",
}  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def number_words(digits: str) -> str:
    """The words for a number below 100, a round hundred or a year. Empty for one that can be said in several ways."""
    if len(digits) > 4 or (len(digits) > 1 and digits[0] == "0"):
        return ""
    hundreds, rest = divmod(int(digits), 100)
    if hundreds == 0:
        return _SMALL[rest] if rest < 20 else _TENS[rest // 10 - 2] + (f" {_SMALL[rest % 10]}" if rest % 10 else "")
    if rest == 0 and hundreds < 10:
        return f"{_SMALL[hundreds]} hundred"
    return f"{_SMALL[hundreds]} {number_words(str(rest))}" if 10 < hundreds < 20 and rest >= 10 else ""


def roman_words(numeral: str, ordinal: bool) -> str:
    """The words for a Roman numeral made of I, V and X: "eight", or "the eighth"."""
    values = [{"I": 1, "V": 5, "X": 10}[letter] for letter in numeral]
    total = sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True))
    *first, last = number_words(str(total)).split() or [numeral]
    if not ordinal:
        return " ".join([*first, last])
    return " ".join(["the", *first, _ORDINALS.get(last) or (last[:-1] + "ieth" if last[-1] == "y" else last + "th")])
