"""wordfreq: how common each lower-case token is. It holds misspellings, so it scores words and does not admit them."""

import gzip

from wordlathe.building.sources.packages import data_file


def read_zipf(language: str = "en", size: str = "large") -> dict[str, float]:
    """Each token's Zipf value, the base-10 logarithm of its uses in a billion words, commonest first."""
    import msgpack  # type: ignore[import-untyped]

    packed = gzip.decompress(data_file("wordfreq", f"data/{size}_{language}.msgpack.gz").read_bytes())
    # After a header, list i holds the tokens whose frequency is i centibels below 1.
    return {token: 9 - index / 100 for index, tokens in enumerate(msgpack.unpackb(packed)[1:]) for token in tokens}


def read_foreign_zipf() -> dict[str, float]:
    """Each token's highest Zipf value in the languages that English texts quote most."""
    highest: dict[str, float] = {}
    for language in ("fr", "es", "de", "it", "pt", "nl", "id"):
        for token, value in read_zipf(language, "small").items():
            highest[token] = max(value, highest.get(token, 0))
    return highest
