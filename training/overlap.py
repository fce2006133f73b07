"""Count the training pairs that retell or imitate a test text. Only the count is printed, so the sets stay unread."""

import argparse
import json
from collections import Counter, defaultdict
from itertools import chain
from pathlib import Path

from training.data import HERE, pair_of
from wordlathe.reader.words import ROUND, bare, words_of

# Two texts are the same puzzle if they share this much of their pairs of neighbouring words.
_ALIKE = 0.6
# One imitates the other if they share this many telling pairs: those that so few of the test texts have.
_TELLING, _FEW = 6, 3


def word_pairs(text: str) -> frozenset[tuple[str, str]]:
    words = ["", *bare(words_of(text.removeprefix(ROUND))), ""]
    return frozenset(zip(words, words[1:], strict=False))  # noqa: RUF007


def overlapping(lines: list[str], tests: list[str]) -> set[str]:
    known = list(map(word_pairs, tests))
    holding = defaultdict(list)
    for at, pairs in enumerate(known):
        for each in pairs:
            holding[each].append(at)

    def retells(text: str) -> bool:
        own = word_pairs(text)
        holders = [holding[each] for each in own & holding.keys()]
        shared = Counter(chain.from_iterable(holders))
        telling = Counter(chain.from_iterable(some for some in holders if len(some) <= _FEW))
        return max(telling.values(), default=0) >= _TELLING or any(
            count >= _ALIKE * (len(own) + len(known[at]) - count) for at, count in shared.items()
        )

    return {line for line in lines if (pair := pair_of(line)) and retells(pair.text)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.overlap", description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path, help="JSON lines, each with a `text` or an `instruction`")
    parser.add_argument("--pairs", type=Path, default=HERE / "pairs")
    parser.add_argument("--drop", action="store_true", help="delete those pairs")
    options = parser.parse_args()
    rows = [json.loads(line) for path in options.sets for line in path.read_text(encoding="utf-8").splitlines()]
    tests = [row.get("text") or row["instruction"] for row in rows]
    count = 0
    for path in options.pairs.glob("*.txt"):
        lines = path.read_text(encoding="utf-8").splitlines()
        count += len(found := overlapping(lines, tests))
        if options.drop and found:
            path.write_text("".join(f"{line}\n" for line in lines if line not in found), encoding="utf-8")
    print(count)


if __name__ == "__main__":
    main()
