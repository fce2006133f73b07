"""Domains: the entries that a variable ranges over, and whether some letters spell one of them."""

from functools import reduce

import numpy as np

from wordlathe.engine.kernels.patterns import match_pattern, matching_entries
from wordlathe.engine.table import BATCH, Run
from wordlathe.language.checks import FREE_DOMAINS
from wordlathe.language.pattern import parse_pattern
from wordlathe.language.tree import Call, Category, Node, Pattern, Range, Text
from wordlathe.lexicon.segment import MAX_LETTERS
from wordlathe.lexicon.stack import ROW_BITS, ROW_MASK, Members
from wordlathe.lexicon.strings import Array, Strings

EVERY_ENTRY = Category("entry")


def limits(size: Range) -> tuple[int, int]:
    return size.low, MAX_LETTERS if size.high is None else size.high


def free_limits(domain: Category) -> tuple[int, int]:
    """The lengths of `letters`, `letter` or `sounds`."""
    return limits(domain.lengths[0]) if domain.lengths else (1, 1 if domain.name == "letter" else MAX_LETTERS)


def is_test(domain: Node) -> bool:
    """Whether a domain only tests letters, and brings no entries of its own."""
    match domain:
        case Category(name):
            return name in FREE_DOMAINS
        case Call("&" | "|", args):
            return all(map(is_test, args))
    return isinstance(domain, Pattern) or (isinstance(domain, Call) and domain.name == "!")


def members(run: Run, domain: Node) -> Members:
    """The entries of a domain, with their weights."""
    if (found := run.domains.get(domain)) is None:
        found = run.domains[domain] = _members(run, domain)
    return found


def _members(run: Run, domain: Node) -> Members:
    match domain:
        case Category(name, lengths) if name not in FREE_DOMAINS:
            return _of_lengths(run, run.lexicon.category(name), lengths)
        case Call("list", items):
            ids = [run.literals[item.text] for item in items if isinstance(item, Text) and item.text in run.literals]
            return Members.best_of(np.array(ids, np.int64), np.zeros(len(ids)))
        case Call("|", args):
            parts = [members(run, arg) for arg in args]
            return Members.best_of(np.concatenate([p.ids for p in parts]), np.concatenate([p.weights for p in parts]))
        case Call("&", args):
            first, *rest = sorted(args, key=is_test)
            return reduce(lambda found, part: _within(run, found, part), rest, members(run, first))
    return _within(run, members(run, EVERY_ENTRY), domain)


def _within(run: Run, found: Members, domain: Node) -> Members:
    """The members that are also in another domain, each with the lower of its two weights."""
    if isinstance(domain, Call) and domain.name == "!":
        return found[~np.isin(found.ids, _within(run, found, domain.args[0]).ids)]
    if isinstance(domain, Pattern):
        return matching(run, found, domain.text)
    if isinstance(domain, Category) and is_test(domain):
        return run.lexicon.of_length(found, *free_limits(domain))
    if isinstance(domain, Call) and domain.name == "&":
        return reduce(lambda kept, part: _within(run, kept, part), domain.args, found)
    if isinstance(domain, Call) and domain.name == "|":
        parts_found = [_within(run, found, arg) for arg in domain.args]
        return Members.best_of(*(np.concatenate([getattr(p, n) for p in parts_found]) for n in ("ids", "weights")))
    return _shared(run, found, members(run, domain))


def _shared(run: Run, found: Members, other: Members) -> Members:
    """The members of both. An entry of a user's list is a member wherever an entry with its letters is."""
    weights = np.full(len(found), -np.inf, np.float32)
    rows, located = other.locate(found.ids)
    weights[rows] = located
    built_in = int(found.ids.searchsorted(ROW_MASK, side="right"))
    for start, stop, among in ((0, built_in, other[other.ids > ROW_MASK]), (built_in, len(found), other)):
        for at in range(start, stop if len(among) else 0, BATCH):
            run.tick()
            part = slice(at, min(at + BATCH, stop))
            weights[part] = np.maximum(weights[part], _weights_among(run, among, run.lexicon.letters(found.ids[part])))
    return Members(found.ids, np.minimum(found.weights, weights))[weights > -np.inf]


def _weights_among(run: Run, among: Members, text: Strings) -> Array:
    """For each spelling, the best weight of a member that has it; minus infinity if none has."""
    weights = np.full(len(text), -np.inf, np.float32)
    origin, ids = run.lexicon.find(text, among)
    rows, found = among.locate(ids)
    np.maximum.at(weights, origin[rows], found)
    return weights


def matching(run: Run, found: Members, pattern: str) -> Members:
    """The members that match a pattern, which is tried on the stored letters."""
    shape, kept, start = parse_pattern(pattern), [], 0
    while start < len(found):
        number = found.ids.item(start) >> ROW_BITS
        stop = min(start + 32 * BATCH, found.below((number + 1) << ROW_BITS))
        rows = matching_entries(shape, run.lexicon.segment(number), found.ids[start:stop], run)
        kept.append(rows + start if start else rows)
        start = stop
    return found[kept[0] if len(kept) == 1 else np.concatenate([np.zeros(0, np.intp), *kept])]


def _of_lengths(run: Run, found: Members, lengths: tuple[Range, ...]) -> Members:
    if not lengths:
        return found
    bounds = [limits(size) for size in lengths]
    found = run.lexicon.of_length(found, sum(low for low, _ in bounds), sum(high for _, high in bounds))
    if len(bounds) > 1:
        found = found[run.lexicon.column("words", found.ids) == len(bounds)]
        for number, (low, high) in enumerate(bounds):
            start, stop = (run.lexicon.word_starts(found.ids, np.full(len(found), n)) for n in (number, number + 1))
            found = found[(stop - start >= low) & (stop - start <= high)]
    return found


def admits(run: Run, domain: Node, text: Strings) -> Array:
    """For each spelling, the best weight that it has in the domain; minus infinity if it is not in it."""
    weights = np.full(len(text), -np.inf, np.float32)
    match domain:
        case Pattern(pattern):
            run.tick()
            weights[match_pattern(pattern, text, run)] = 0
        case Category(name) if name in FREE_DOMAINS:
            low, high = free_limits(domain)
            weights[(text.lengths >= low) & (text.lengths <= high)] = 0
        case Call("!", (inner,)):
            weights[admits(run, inner, text) == -np.inf] = 0
        case Call("&" | "|" as name, args):
            weights = reduce(np.minimum if name == "&" else np.maximum, (admits(run, arg, text) for arg in args))
        case _:
            weights = _weights_among(run, members(run, domain), text)
    return weights
