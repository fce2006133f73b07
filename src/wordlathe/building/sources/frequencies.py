"""wordfreq: how common each lower-case token is. It holds misspellings, so it scores words and does not admit them."""

from operator import itemgetter

from wordlathe.building.sources.packages import read_extract


def read_zipf() -> dict[str, float]:
    """Each token's Zipf value, the base-10 logarithm of its uses in a billion words, commonest first."""
    return _values(read_extract("frequencies")["english"])


def read_foreign() -> set[str]:
    """The tokens that one of the languages that English texts quote most uses at least 30 times as much."""
    english, foreign = map(_values, itemgetter("english", "foreign")(read_extract("frequencies")))
    return {token for token, zipf in foreign.items() if zipf >= english.get(token, 0) + 1.5}


def _values(bands: list[list[str]]) -> dict[str, float]:
    values: dict[str, float] = {}
    for centibels_below_one, tokens in enumerate(bands):
        values.update(dict.fromkeys(tokens, 9 - centibels_below_one / 100))
    return values
