"""wordfreq: how common each lower-case token is. It holds misspellings, so it scores words and does not admit them."""

from wordlathe.building.sources.packages import read_extract


def read_zipf(language: str = "english") -> dict[str, float]:
    """Each token's Zipf value, the base-10 logarithm of its uses in a billion words, commonest first.

    `foreign` gives its highest value in the languages that English texts quote most.
    """
    values: dict[str, float] = {}
    for centibels_below_one, tokens in enumerate(read_extract("frequencies")[language]):
        values.update(dict.fromkeys(tokens, 9 - centibels_below_one / 100))
    return values
