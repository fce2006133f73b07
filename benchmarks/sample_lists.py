"""A seeded uniform sample of the rows of the project's own lists, to be judged for unreal or misplaced entries.

    python benchmarks/sample_lists.py [--rows N] [--seed S]

Each line gives the group, the category, the entry and its facts. A seed draws the same rows until a list changes.
"""

import argparse
import random

from wordlathe.building.sources.knowledge import list_files, read_list


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, default=300, help="how many rows to draw")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rows = [(found, entry) for found in map(read_list, list_files()) for entry in found.entries]
    if not 0 < args.rows <= len(rows):
        parser.error(f"--rows must be from 1 to {len(rows)}")
    for index in sorted(random.Random(args.seed).sample(range(len(rows)), args.rows)):
        found, entry = rows[index]
        facts = (f"{column}={'/'.join(values)}" for column, values in entry.facts.items())
        print(" | ".join([found.group, found.name, entry.text, *facts]))


if __name__ == "__main__":
    main()
