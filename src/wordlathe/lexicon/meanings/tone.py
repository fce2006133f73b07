"""Tone, from bad to good: that of a clue's words, and that of any headword."""

import numpy as np

from wordlathe.lexicon.categories.wording import word_set
from wordlathe.lexicon.meanings.glossary import Glossary
from wordlathe.lexicon.meanings.vectors import text_vectors, unit
from wordlathe.lexicon.ragged import look_up
from wordlathe.lexicon.strings import Array

# Model-written. None is an answer in the cases that the weights of tone are fitted on.
_GOOD = (
    "joy delight pleasure happiness comfort kindness affection friendship laughter gladness contentment serenity "
    "tranquility prosperity abundance freedom safety gratitude generosity courage glory honor prize gift present "
    "festival celebration heaven rainbow blossom flower garden song sweetness candy cake kitten sunrise springtime "
    "warmth splendor elegance excellence achievement masterpiece opportunity advantage profit boon cure rescue "
    "welcome embrace beloved companion benefactor champion amusement entertainment recreation luxury delicacy ecstasy "
    "rapture enthusiasm inspiration wish fantasy ideal trust mercy charity vitality wellness approval acclaim award "
    "favor home pleasant delightful wonderful lovely charming cheerful gentle generous graceful splendid cozy tasty "
    "brilliant friendly enjoy adore admire cherish rejoice thrive succeed heal soothe amuse "
)
_BAD = (
    "misery sorrow grief agony anguish pain suffering despair dread terror horror distress shame disgrace cruelty "
    "hatred spite envy rage violence murder crime fraud betrayal abuse torture war disease infection cancer fever "
    "injury wound death decay rot filth garbage muck vermin parasite toxin pollution stink failure defeat ruin "
    "catastrophe crisis hardship hunger penalty punishment burden nuisance trouble error defect damage threat danger "
    "hell demon fiend scoundrel liar coward fool brute enemy victim curse gloom boredom loneliness insult slander "
    "complaint dispute chaos mess affliction ailment oppression disappointment unpleasant nasty horrible dreadful "
    "ugly wicked hostile vile dismal rotten bitter clumsy dreary foul hate suffer harm destroy annoy offend frighten "
    "fail spoil cheat "
)
# Model-written: words that judge. The vectors know only the plainest of them.
_PRAISE = word_set(
    "good better best nice pleasant pleasing pleasurable enjoyable agreeable desirable welcome positive favorable fun "
    "happy relaxing comforting delicious flattering complimentary admired beloved loved liked likes enjoy enjoys want "
    "wants wonderful delightful lovely attractive beneficial lucky"
)
_BLAME = word_set(
    "bad worse worst nasty unpleasant disagreeable undesirable unwelcome unwanted negative unfavorable unhappy sad "
    "scary frightening annoying irritating painful harmful dangerous unflattering disparaging derogatory insulting "
    "hated despised disliked dislike dislikes hate hates dread dreads avoid awful terrible unattractive unlucky"
)
# One word in this many of those that definitions use stands for the neutral, and has this share of a toned word's say.
_NEUTRAL_STEP, _NEUTRAL_SHARE = 20, 0.4
_RIDGE = 1.0
# Ordinary words lie within 0.1 of neutral, and words of praise or blame beyond 0.2.
_TONE_RANGE = (0.15, 0.3)


def word_tones(glossary: Glossary, words: list[str]) -> Array:
    """1 for a word of praise, -1 for one of blame, and 0 for an ordinary one."""
    tones = unit(text_vectors(glossary.store, words)) @ glossary["tone_axis"]
    tones = np.sign(tones) * np.interp(np.abs(tones), _TONE_RANGE, (0, 1))
    listed = np.array([(word in _PRAISE) - (word in _BLAME) for word in map(str.lower, words)])
    listed[-1:] += words[-1:] == ["like"]  # Anywhere else, it compares.
    return np.where(listed, listed, tones).astype(np.float32)


def concept_axis(glossary: Glossary) -> Array:
    """The vector whose product with a stored concept is above 0 for a good thing and below 0 for a bad one."""
    good, bad = (look_up(glossary.store, "meaning_names", words.split()) for words in (_GOOD, _BAD))
    toned = glossary["concept"][np.append(good, bad)] / np.float32(127)
    known = np.vstack([toned, glossary["concept"][glossary["mentioned"][::_NEUTRAL_STEP]] * (_NEUTRAL_SHARE / 127)])
    tones = np.repeat([1, -1], [len(good), len(bad)])
    axis = np.linalg.solve(known.T @ known + _RIDGE * np.eye(known.shape[1]), toned.T @ tones)
    return np.asarray(axis / 127, np.float32)
