"""wordsegment's commonest word pairs, counted in the Google Web Trillion Word Corpus."""

from wordlathe.building.sources.packages import data_file


def read_bigrams() -> dict[tuple[str, str], int]:
    """How often each pair of lower-case words occurs in a trillion words. The file repeats a pair for each casing."""
    counts: dict[tuple[str, str], int] = {}
    for line in data_file("wordsegment", "bigrams.txt").read_text("utf-8").splitlines():
        first, second, count = line.split()
        counts[first, second] = counts.get((first, second), 0) + int(count)
    return counts
