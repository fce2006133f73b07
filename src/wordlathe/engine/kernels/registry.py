"""Where each operation's kernel is entered, and the symbol tables that kernels share.

A plain kernel takes a column for each parameter, and gives a column or `Values`. Its first parameter may be `scope`.
A streaming kernel takes the `Work` and the call, and evaluates its own arguments.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, TypeAlias, TypeVar

import numpy as np

from wordlathe.engine.work import Values, Work
from wordlathe.language.tree import Call
from wordlathe.lexicon.rhyming import UNSTRESSED
from wordlathe.lexicon.strings import Array, Strings

Stream: TypeAlias = Callable[[Work, Call], Iterator[Values]]
_Kernel = TypeVar("_Kernel", bound=Callable[..., Any])

KERNELS: dict[str, Callable[..., Any]] = {}
STREAMS: dict[str, Stream] = {}


def kernel(*names: str) -> Callable[[_Kernel], _Kernel]:
    def enter(function: _Kernel) -> _Kernel:
        KERNELS.update(dict.fromkeys(names, function))
        return function

    return enter


def stream(*names: str) -> Callable[[Stream], Stream]:
    def enter(function: Stream) -> Stream:
        STREAMS.update(dict.fromkeys(names, function))
        return function

    return enter


def translation(mapping: Mapping[str, str], keep: bool = False) -> Array:
    """A table for `Strings.mapped`. Other symbols are kept, or else become zero."""
    table = np.arange(256, dtype=np.uint8) * np.uint8(keep)
    table[[ord(symbol) for symbol in mapping]] = [ord(symbol) for symbol in mapping.values()]
    return table


@cache
def membership(symbols: Iterable[str]) -> Array:
    """A table that is true at these symbols."""
    table = np.zeros(256, bool)
    table[[ord(symbol) for symbol in symbols]] = True
    return table


def are_sounds(strings: Strings) -> bool:
    return not strings.data[:, 0].tobytes().isascii()


def bare(strings: Strings) -> Strings:
    """Letters as they are, and sounds without their stress."""
    return strings.mapped(UNSTRESSED) if are_sounds(strings) else strings


def where(mask: Array, data: Any) -> Values:
    """The values of the rows where the mask is true."""
    chosen = np.flatnonzero(mask)
    return Values(chosen, data[chosen])
