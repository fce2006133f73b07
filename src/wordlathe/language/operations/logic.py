"""Comparing and combining

An expression stands for a set of values, and a condition holds if some choice of them works.
"""

import math
import operator
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations
from typing import Any

from wordlathe.language.operations.table import Kind, World, only, operation
from wordlathe.phonemes import closeness, unstressed


def bare(text: str) -> str:
    """Letters as they are, and sounds without their stress."""
    return text if text.isascii() else "".join(map(unstressed, text))


@operation("= a:any b:any", Kind.TRUTH, "{0} = {1}", '"ice cream" = "Icecream"')
def same(world: World, a: Any, b: Any) -> bool:
    """The same letters in order, or the same number. Sounds may also be a near match, which ranks lower."""
    if isinstance(a, int) or world.strict or a.isascii():
        return bool(a == b if isinstance(a, int) else bare(a) == bare(b))
    return len(a) == len(b) and None not in map(closeness, a, b)


@operation("~ a:text b:text", Kind.TRUTH, "{0}, an anagram of {1}", '"lemon" ~ "melon"')
def anagram(a: str, b: str) -> bool:
    """The same letters, or sounds, in any order."""
    return sorted(bare(a)) == sorted(bare(b))


@operation("+ a:any b:any*", None, "{all:+}", '"bag" + "pipe" = "bagpipe"')
def plus(*parts: Any) -> Iterable[Any]:
    """One after the other. For numbers, the sum."""
    return [sum(parts) if isinstance(parts[0], int) else "".join(parts)]


@operation("- a:any b:any", None, "{0} - {1}", '"planet" - "tn" ~ "leap"')
def minus(a: Any, b: Any) -> Iterable[Any]:
    """What is left, in alphabetical order, when b's letters are taken from a. For numbers, the difference."""
    if isinstance(a, int):
        return [a - b]
    whole, part = Counter(bare(a)), Counter(bare(b))
    return only(part <= whole, "".join(sorted((whole - part).elements())))


@operation("* a:number b:number*", Kind.NUMBER, "{all:×}", 'len("banana") = 2 * 3')
def times(*numbers: int) -> Iterable[int]:
    """The product."""
    return [math.prod(numbers)]


def _ordering(sign: str, test: Callable[[Any, Any], bool], words: str, example: str) -> None:
    summary = f"{words} Letters compare in alphabetical order."
    operation(f"{sign} a:any b:any", Kind.TRUTH, f"{{0}} {sign} {{1}}", example, summary)(lambda a, b: test(a, b))


_ordering("<", operator.lt, "Less than.", '"ant" < "bee"')
_ordering("<=", operator.le, "At most.", 'len("ant") <= 3')
_ordering(">", operator.gt, "More than.", 'len("wasp") > len("bee")')
_ordering(">=", operator.ge, "At least.", 'len("wasp") >= 4')


@operation("different a:text b:text*", Kind.TRUTH, "{all:,} differ", 'different("ant", "bee", "wasp")')
def different(*texts: str) -> bool:
    """No two are the same."""
    return all(bare(a) != bare(b) for a, b in combinations(texts, 2))


def _form(signature: str, example: str, summary: str) -> None:
    """A form that works on whole conditions or domains, so that the evaluator supplies its meaning."""
    operation(signature, Kind.TRUTH, "", example, summary)(lambda: None)


_form("!= a:any b:any", '"ant" != "bee"', "The same as `not a = b`.")
_form("in x:text domain:domain", 'reverse("god") in animal', "The letters spell a member of a domain.")
_form("and a:truth b:truth*", '"a" < "b" and "b" < "c"', "Both hold.")
_form("or a:truth b:truth*", '"a" = "b" or "b" = "b"', "At least one holds.")
_form(
    "not condition:truth",
    'not drop("cart", any) = "cot"',
    "No choice works. Near matches do not count, and what is unknown stays unknown.",
)
operation(
    "chain a:entry b:entry start:quote end:quote?",
    Kind.CHAIN,
    "repeat the step from {0} to {1}, starting at {2}",
    'a, b: common_word; replace(a, any, any) = b; chain(a, b, "cold", "warm")',
    "The other statements are one step from a to b, and the results are chains of such steps, with no rung that could "
    "be skipped. The shortest come first, then those up to two steps longer. With no end, they are the shortest chains "
    "to the rungs that lead no further away, the farthest first.",
)(lambda: None)
