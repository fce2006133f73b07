"""Numbers in titles and names, as they are said."""

from wordlathe.numerals import NAMES, ordinal_name


def number_words(digits: str) -> str:
    """The words for a number below 100, a round hundred or a year. Empty for one that can be said in several ways."""
    if len(digits) > 4 or (len(digits) > 1 and digits[0] == "0"):
        return ""
    hundreds, rest = divmod(int(digits), 100)
    if hundreds == 0:
        return NAMES[rest]
    if rest == 0 and hundreds < 10:
        return f"{NAMES[hundreds]} hundred"
    return f"{NAMES[hundreds]} {NAMES[rest]}" if 10 < hundreds < 20 and rest >= 10 else ""


def roman_words(numeral: str, ordinal: bool) -> str:
    """The words for a Roman numeral made of I, V and X: "eight", or "the eighth"."""
    values = [{"I": 1, "V": 5, "X": 10}[letter] for letter in numeral]
    total = sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True))
    name = number_words(str(total)) or numeral
    return f"the {ordinal_name(name)}" if ordinal else name
