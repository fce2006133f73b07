"""How often the reader's model gives the very plain form of the held-out pairs, for each kind of wording."""

import argparse
import re
from pathlib import Path

from training.data import HERE, Pair, pair_of
from wordlathe.reader.cleaning import cleaned
from wordlathe.reader.notation import written
from wordlathe.reader.plain import parse_plain
from wordlathe.reader.translator import translator
from wordlathe.reader.words import words_of


def rank_of(pair: Pair) -> int | None:
    """Where the pair's plain form stands among the translations, from 0. Case and articles make no difference."""
    words = words_of(text := cleaned(pair.text))
    found = [written(each.statements, words) for each in translator().translate(text, words)]
    wanted = written(parse_plain(pair.plain), words)
    return found.index(wanted) if wanted in found else None


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.evaluate", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=HERE / "held_out/wordings.txt")
    parser.add_argument("--each", type=int, help="try only the first so many of each kind")
    options = parser.parse_args()
    for block in re.split(r"(?m)^# ", options.file.read_text(encoding="utf-8"))[1:]:
        name, *lines = block.splitlines()
        if ranks := [rank_of(pair) for pair in list(filter(None, map(pair_of, lines)))[: options.each]]:
            first, among = ranks.count(0) / len(ranks), 1 - ranks.count(None) / len(ranks)
            print(f"{name:<12}{len(ranks)} pairs: first {first:.0%}, in the beam {among:.0%}", flush=True)


if __name__ == "__main__":
    main()
