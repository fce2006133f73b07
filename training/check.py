"""Check that each pair of some files is in the plain form, and copies its descriptions from its text."""

import argparse
from pathlib import Path

from training.data import Pair, pair_of
from wordlathe.errors import InputError
from wordlathe.language.checks import FREE_DOMAINS
from wordlathe.language.tree import Call, Category, Declare, Text
from wordlathe.reader.plain import UNDESCRIBED, nodes, parse_plain
from wordlathe.reader.words import bare, stretch_of, words_of

_LONGEST = 16


def fault_of(pair: Pair) -> str:
    """What is wrong with a pair, if anything."""
    if not pair.text:
        return "A pair is TEXT ||| PLAIN FORM."
    try:
        statements = parse_plain(pair.plain)
    except InputError as error:
        return str(error).partition("\n")[0]
    domains = [each.domain for each in statements if isinstance(each, Declare)]
    copied = [domain.name for domain in domains if isinstance(domain, Category)]
    for node in nodes(statements):
        if isinstance(node, Call) and node.name == "means" and isinstance(node.args[1], Text):
            copied.append(node.args[1].text)
    words = words_of(pair.text)
    for description in copied:
        if description not in (*UNDESCRIBED, *FREE_DOMAINS):
            wanted = bare(words_of(description))
            if not stretch_of(wanted, words):
                return f'"{description}" is not one unbroken stretch of the text.'
            if len(wanted) > _LONGEST:
                return f'"{description}" is too long.'
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m training.check", description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--drop", action="store_true", help="delete the pairs that fail, and repeats")
    options = parser.parse_args()
    failed = 0
    for path in options.files:
        lines = path.read_text(encoding="utf-8").splitlines()
        faults = {line: fault for line in lines if (pair := pair_of(line)) and (fault := fault_of(pair))}
        for line, fault in faults.items():
            print(f"{line}\n    {fault}")
        kept = [line for line in dict.fromkeys(lines) if line not in faults]
        print(f"{path}: {sum(pair_of(line) is not None for line in kept)} sound, {len(faults)} faulty")
        failed += len(faults)
        if options.drop:
            path.write_text("".join(f"{line}\n" for line in kept), encoding="utf-8")
    return int(failed > 0 and not options.drop)


if __name__ == "__main__":
    raise SystemExit(main())
