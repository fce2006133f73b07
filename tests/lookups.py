"""Reading a lexicon by display form, for tests."""

from wordlathe.folding import fold
from wordlathe.lexicon.strings import Strings
from wordlathe.phonemes import decode


def ids_of(lexicon, text):
    """The entries written exactly so."""
    _, ids = lexicon.find(Strings.of([fold(text)]))
    return ids[[found == text for found in lexicon.texts(ids)]] if len(ids) else ids


def standing(lexicon, category, text):
    """An entry's fame plus its weight in a category, or None if it is no member."""
    ids = ids_of(lexicon, text)
    found, weights = lexicon.category(category).locate(ids)
    return float(weights[0] + lexicon.column("fame", ids[found])[0]) if len(found) else None


def linked(lexicon, name, text):
    _, ids, weights = lexicon.links(name, ids_of(lexicon, text))
    return dict(zip(lexicon.texts(ids), weights.tolist(), strict=True))


def said(lexicon, ids):
    return [decode(sounds) for sounds in lexicon.sounds(ids)[1].tolist()]
