"""The built-in store: one array file, which `building` makes.

Its label holds `format`, the version of the layout, and `identity`, a digest of everything that the build reads.

| Arrays | Described in |
|---|---|
| the segment's | `segment` |
| `lemma`, `offensive` | one value for each row |
| `form` | `forms` |
| `basic_*` | `basic` |
| `sound_*`, `guessed_sound_*`, `voices` | `sounds` |
| `guesser_*` | `guessing` |
| `link_*` | `links` |
| `category_*`, `meaning_*` | `categories`, `meanings` |
"""

from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from wordlathe.errors import MachineError
from wordlathe.lexicon.arrayfile import ArrayFile, find_arrays

Progress: TypeAlias = Callable[[str, float], None]

FORMAT = 2
NAME = "lexicon"


def open_prebuilt(folder: Path) -> ArrayFile:
    """A store as it is, whatever data it was built from."""
    store = find_arrays(folder, NAME, {})
    if store is not None and store.label.get("format") == FORMAT:
        return store
    problem = "missing, unreadable or damaged" if store is None else "from another version of Wordlathe"
    raise MachineError(
        f"WORDLATHE_STORE is set, but the store in {folder} is {problem}. Unset it to have Wordlathe build its own."
    )
