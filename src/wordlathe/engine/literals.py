"""Quoted texts as entries."""

from collections.abc import Sequence

from wordlathe.engine.table import Run
from wordlathe.folding import fold
from wordlathe.lexicon.segment import MAX_LETTERS
from wordlathe.lexicon.strings import Strings


def enter_literals(run: Run, texts: Sequence[str]) -> None:
    """Give each text an entry: the lexicon's own if it has one written just so, and otherwise a new one."""
    wanted = [text for text in dict.fromkeys(texts) if 0 < len(fold(text)) <= MAX_LETTERS]
    if not wanted:
        return
    _, ids = run.lexicon.find(Strings.of([fold(text) for text in wanted]))
    known = dict(zip(run.lexicon.texts(ids), ids.tolist(), strict=True))
    if new := [text for text in wanted if text not in known]:
        run.lexicon, added = run.lexicon.with_entries(new)
        written = dict(zip(run.lexicon.texts(added.ids), added.ids.tolist(), strict=True))
        spelled = {fold(text): entry for text, entry in written.items()}
        known |= {text: written.get(text, spelled[fold(text)]) for text in new}
    run.literals |= {text: known[text] for text in wanted}
