"""A segment: an immutable table of entries, as named arrays that can be saved and memory-mapped.

Rows are sorted by length, then most familiar first, so the entries of one length form one matrix.

| Array | One value for each | Holds |
|---|---|---|
| `letters` | letter | the folded spellings end to end, then 256 zeros |
| `start`, `length` | row | its span of `letters` |
| `first_of_length` | length | the first row that is at least this long |
| `text`, `text_start`, `text_stop` | byte; row | the display forms in UTF-8, and each row's span |
| `word_at`, `first_word` | word; row | where each word begins in its spelling, and each row's first word |
| `words`, `hyphens` | row | how many words, and how many of the breaks between them are hyphens |
| `surname_start`, `surname_stop` | row | the span of its last name: by default, the last word |
| `capital` | row | whether the display form has an upper-case letter |
| `fame` | row | familiarity in log space: 0 for an everyday word, lower for rarer ones |
| `score` | row | the score that `--min-score` tests; NaN if there is none |
| `source` | row | its position among the texts that the segment was made from |
| `spelling` | row | the first row with the same letters |
| `bag_key`, `bag_mask` | row | see `keys` |
| `order_*`, `bag_*` | | the `keys`, `rows` and `slots` of the two `KeyIndex`es |
"""

from collections.abc import Mapping, Sequence

import numpy as np

from wordlathe.folding import plain
from wordlathe.lexicon.keys import KeyIndex, bag_keys, bag_masks, order_keys
from wordlathe.lexicon.strings import Array, Strings

MAX_LETTERS = 200
_BLOCK = 1 << 16
# Measured: up to this many texts are sooner read one by one.
_FEW_TEXTS = 40


class Segment:
    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self.arrays = arrays

    def __len__(self) -> int:
        return len(self.arrays["length"])

    def letters(self, rows: Array) -> Strings:
        return Strings.read(self.arrays["letters"], self.arrays["start"][rows], self.arrays["length"][rows])

    def texts(self, rows: Array) -> list[str]:
        text, starts, stops = self.arrays["text"], self.arrays["text_start"][rows], self.arrays["text_stop"][rows]
        if len(rows) <= _FEW_TEXTS:
            view = text.data
            return [str(view[start:stop], "utf-8") for start, stop in zip(starts.tolist(), stops.tolist(), strict=True)]
        # Each span is followed by a newline, which comes along as the separator.
        sizes = stops - starts + 1
        places = (stops + 1 - sizes.cumsum()).repeat(sizes)
        places += np.arange(len(places))
        return str(text.take(places[:-1]).data, "utf-8").split("\n")

    def rows_of_length(self, shortest: int, longest: int) -> tuple[int, int]:
        """The range of rows with this many letters."""
        first = self.arrays["first_of_length"]
        return first.item(min(shortest, MAX_LETTERS + 1)), first.item(min(longest, MAX_LETTERS) + 1)

    def matrix(self, length: int) -> Array:
        """The (n, length) letters of all the rows of one length, without a copy."""
        first, stop = self.rows_of_length(length, length)
        start = self.arrays["start"].item(first) if stop > first else 0
        return self.arrays["letters"][start : start + (stop - first) * length].reshape(stop - first, length)

    def index(self, name: str) -> KeyIndex:
        """The `order` or the `bag` index."""
        return KeyIndex(self.arrays[f"{name}_slots"], self.arrays[f"{name}_keys"], self.arrays[f"{name}_rows"])

    def find(self, spellings: Strings) -> tuple[Array, Array]:
        """(which spelling, row) for every entry with one of these spellings."""
        asked, rows = self.index("order").pairs(order_keys(spellings))
        same = self.letters(rows).equals(spellings[asked])
        return asked[same], rows[same]


def make_segment(texts: Sequence[str], fame: Array | None = None, score: Array | None = None) -> Segment:
    """A segment of these display forms, which hold no newline. Those with no letters, or too many, are left out."""
    fame = np.zeros(len(texts), np.float32) if fame is None else fame.astype(np.float32)
    score = np.full(len(texts), np.nan, np.float32) if score is None else score.astype(np.float32)
    blocks = [_shapes(texts[at : at + _BLOCK]) for at in range(0, max(1, len(texts)), _BLOCK)]
    given = {name: np.concatenate([block.pop(name) for block in blocks]) for name in list(blocks[0])}
    usable = np.flatnonzero((given["length"] > 0) & (given["length"] <= MAX_LETTERS))
    source = usable[np.lexsort((-fame[usable], given["length"][usable].astype(np.uint8)))]
    length = given["length"][source]
    arrays = {
        "length": length.astype(np.uint8),
        "start": _starts(length),
        "first_of_length": np.searchsorted(length, np.arange(MAX_LETTERS + 2)),
        "text": given["text"],
        "text_start": _starts(given["text_size"] + 1)[source],
        "word_at": given["word_at"],
        "first_word": _starts(given["words"])[source],
        "words": given["words"][source].astype(np.uint8),
        "hyphens": given["hyphens"][source].astype(np.uint8),
        "capital": given["capital"][source],
        "fame": fame[source],
        "score": score[source],
        "source": source.astype(np.int32),
    }
    arrays["text_stop"] = arrays["text_start"] + given["text_size"][source]
    arrays["surname_start"] = arrays["word_at"][arrays["first_word"] + arrays["words"] - 1]
    arrays["surname_stop"] = arrays["length"].copy()
    _add_letters(arrays, given["letters"], _starts(given["length"])[source])
    return Segment(arrays)


def _starts(sizes: Array) -> Array:
    return np.asarray(np.cumsum(sizes, dtype=np.int64) - sizes)


def _shapes(texts: Sequence[str]) -> dict[str, Array]:
    """The letters and word breaks of some texts, in their given order."""
    joined = "\n".join([*texts, ""])
    text = np.frombuffer(joined.encode(errors="replace"), np.uint8)
    ends = np.flatnonzero(text == ord("\n"))
    if len(ends) != len(texts):
        raise ValueError("an entry holds a newline")
    chars = np.frombuffer(plain(joined).encode(), np.uint8)
    is_letter = (chars - np.uint8(ord("a")) < 26) | (chars - np.uint8(ord("0")) < 10)
    meaningful = is_letter | (chars <= ord(" ")) | (chars == ord("-"))
    chars, is_letter = chars[meaningful], is_letter[meaningful]
    row = np.cumsum(chars == ord("\n"))
    length = np.bincount(row[is_letter], minlength=len(texts))
    begins = np.flatnonzero(is_letter & ~np.roll(is_letter, 1))
    word_at = np.cumsum(is_letter)[begins] - 1 - _starts(length)[row[begins]]
    hyphened = begins[(chars[begins - 1] == ord("-")) & (word_at > 0)]
    capital = np.zeros(len(texts), bool)
    capital[np.searchsorted(ends, np.flatnonzero(text - np.uint8(ord("A")) < 26))] = True
    return {
        "text": text,
        "text_size": np.diff(ends, prepend=-1) - 1,
        "letters": chars[is_letter],
        "length": length,
        "word_at": word_at.astype(np.uint8),
        "words": np.bincount(row[begins], minlength=len(texts)),
        "hyphens": np.bincount(row[hyphened], minlength=len(texts)),
        "capital": capital,
    }


def _add_letters(arrays: dict[str, Array], letters: Array, starts: Array) -> None:
    """Add the letters in row order, with their keys and indexes."""
    padding = np.zeros(256, np.uint8)
    letters = np.concatenate([letters, padding])
    order, bag, mask = np.zeros((3, len(starts)), np.uint64)
    packed = []
    for at in range(0, len(starts), _BLOCK):
        block = slice(at, at + _BLOCK)
        strings = Strings.read(letters, starts[block], arrays["length"][block])
        packed.append(strings.data[strings.data != 0])
        order[block], bag[block], mask[block] = order_keys(strings), bag_keys(strings), bag_masks(strings)
    arrays |= {"letters": np.concatenate([*packed, padding]), "bag_key": bag, "bag_mask": mask}
    for name, keys in (("order", order), ("bag", bag)):
        index = KeyIndex.of(keys)
        arrays |= {f"{name}_keys": index.keys, f"{name}_rows": index.rows, f"{name}_slots": index.slots}
    arrays["spelling"] = _first_with_same_letters(Segment(arrays))


def _first_with_same_letters(segment: Segment) -> Array:
    index = segment.index("order")
    repeated = index.keys[1:] == index.keys[:-1]
    shared = np.unique(np.concatenate([index.rows[1:][repeated], index.rows[:-1][repeated]]))
    letters = segment.letters(shared)
    _, first, group = np.unique(letters.data.view(f"S{letters.width}").ravel(), return_index=True, return_inverse=True)
    spelling = np.arange(len(segment), dtype=np.int32)
    spelling[shared] = shared[first][group]
    return spelling
