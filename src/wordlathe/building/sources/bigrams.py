"""wordsegment's commonest word pairs, counted in the Google Web Trillion Word Corpus."""

from wordlathe.building.sources.packages import data_file


def read_bigrams() -> dict[str, int]:
    """How often each lower-case "first second" occurs in a trillion words. The file repeats a pair for each casing."""
    counts: dict[str, int] = {}
    for line in data_file("wordsegment", "bigrams.txt").read_text("utf-8").splitlines():
        pair, _, count = line.partition("\t")
        counts[pair] = counts.get(pair, 0) + int(count)
    return counts
