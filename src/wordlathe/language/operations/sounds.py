"""Sounds

Sounds are ARPAbet phonemes. A near match (another stress, a blurred vowel, *cot* and *caught*) counts, and ranks
lower. A word that no dictionary pronounces gets a guess from its spelling. That is marked, ranks lower, and can make a
condition true but never false: if it fails, neither the condition nor its `not` holds.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from wordlathe import phonemes
from wordlathe.language.operations.edits import trade
from wordlathe.language.operations.logic import bare, same
from wordlathe.language.operations.places import CONSONANTS
from wordlathe.language.operations.table import Entry, Kind, World, only, operation

SILENT = "\x01"
PIG_LATIN_ENDING = "EY"


def _onset(sounds: str) -> int:
    return len(sounds) - len(sounds.lstrip(CONSONANTS))


@operation("sound x:spoken", Kind.SOUNDS, "{0}", 'sound("ice") + sound("cream") = sound("I") + sound("scream")')
def sound(sounds: str) -> Iterable[str]:
    """Each pronunciation. `sound(a + b)` is `sound(a) + sound(b)`; equate it with `sound(y)` to get a spelling."""
    return [sounds]


@operation("phones arpabet:quote", Kind.SOUNDS, "{value}", 'sound("foul") = phones("F AW L")')
def phones(arpabet: str) -> Iterable[str]:
    """Phonemes written in ARPAbet. `wordlathe lookup` shows those of any word."""
    return [phonemes.encode(arpabet)]


@operation("homophones a:spoken b:spoken", Kind.TRUTH, "{0} sounds like {1}", 'homophones("night", "knight")')
def homophones(world: World, a: str, b: str) -> bool:
    """They sound the same. Two entries do not if the stress has moved, as from *Belize* to *bellies*."""
    return same(world, a, b)


@operation("rime x:spoken", Kind.SOUNDS, "the rhyming part of {0}", 'rime("complete") = sound("eat")')
def rime(world: World, sounds: str) -> Iterable[str]:
    """From the last vowel with primary stress. From a later one with secondary stress is a near match."""
    stresses = [phonemes.stress(symbol) for symbol in sounds]
    vowels = [at for at, stress in enumerate(stresses) if stress]
    main = [at for at in vowels if stresses[at] == "1"] or vowels
    later = [at for at in vowels if stresses[at] == "2" and at > main[-1] and not world.strict]
    return [sounds[at:] for at in main[-1:] + later]


@operation("rhymes a:spoken b:spoken*", Kind.TRUTH, "{all:&} rhyme", 'rhymes("though", "toe")')
def rhymes(world: World, *sounds: str) -> bool:
    """Each rhymes with the others, in some pronunciation. The same last word again is no rhyme."""
    return all(
        any(same(world, x, y) for x in rime(world, a) for y in rime(world, b)) for a, b in combinations(sounds, 2)
    )


@operation("near_rhymes a:spoken b:spoken", Kind.TRUTH, "{0} nearly rhymes with {1}", 'near_rhymes("month", "once")')
def near_rhymes(world: World, a: str, b: str) -> bool:
    """They rhyme, or nearly. Perfect rhymes rank first, and the others by how much their sounds differ."""
    return any(
        phonemes.change_distance(x[0], y[0], opens=True) + _distance(x[1:], y[1:])
        <= phonemes.rhyme_reach(max(len(x), len(y)))
        for x in rime(world, a)
        for y in rime(world, b)
    )


def _distance(a: str, b: str) -> int:
    """The cheapest way to turn some sounds into others."""

    @cache
    def onward(i: int, j: int) -> int:
        if i == len(a) or j == len(b):
            return sum(map(phonemes.gap_distance, a[i:] + b[j:]))
        return min(
            phonemes.change_distance(a[i], b[j], opens=False) + onward(i + 1, j + 1),
            phonemes.gap_distance(a[i]) + onward(i + 1, j),
            phonemes.gap_distance(b[j]) + onward(i, j + 1),
        )

    return onward(0, 0)


operation(
    "no_rhyme a:spoken b:spoken*",
    Kind.TRUTH,
    "no two of {all:&} rhyme",
    'no_rhyme("tough", "though", "through")',
    "No two rhyme, in any pronunciation.",
)(lambda: None)


@operation("syllables x:spoken", Kind.NUMBER, "the syllables in {0}", 'syllables("banana") = 3')
def syllables(sounds: str) -> Iterable[int]:
    """How many syllables."""
    return [sum(bool(phonemes.stress(symbol)) for symbol in sounds)]


@operation("stress x:spoken", Kind.LETTERS, "the stress of {0}", 'stress("banana") = "010"')
def stress(sounds: str) -> Iterable[str]:
    """A digit for each syllable: 1 for primary stress, 2 for secondary, 0 for none."""
    return ["".join(map(phonemes.stress, sounds))]


@operation(
    "spoonerize a:spoken b:spoken",
    Kind.SOUNDS,
    "{0} {1} spoonerized",
    'spoonerize("belly", "jeans") = sound("jelly" + "beans")',
)
def spoonerize(a: str, b: str) -> Iterable[str]:
    """The sound of a and then b, with their opening consonants exchanged."""
    return trade(a, ((0, _onset(a)),), b, ((0, _onset(b)),))


@operation("pig_latin x:spoken", Kind.SOUNDS, "{0} in pig Latin", 'pig_latin("trash") = sound("ashtray")')
def pig_latin(sounds: str) -> Iterable[str]:
    """With its opening consonants moved to the end, and then *ay*."""
    at = _onset(sounds)
    return only(0 < at < len(sounds), sounds[at:] + sounds[:at] + phonemes.encode(PIG_LATIN_ENDING))


@operation("letter_names x:letters", Kind.SOUNDS, "{0} spelled aloud", 'letter_names("nv") = sound("envy")')
def letter_names(text: str) -> Iterable[str]:
    """The letters said one by one."""
    return only(set(text) <= phonemes.LETTER_NAMES.keys(), "".join(phonemes.LETTER_NAMES.get(x, "") for x in text))


@operation("silent x:aligned", Kind.LETTERS, "the silent letters of {0}", 'contains(silent("walk"), "l")')
def silent(world: World, entry: Entry) -> Iterable[str]:
    """The letters that are not heard, in order."""
    return spelling(world, entry, SILENT)


@operation("spelling x:aligned sound:sounds", Kind.LETTERS, "{1} in {0}", 'spelling("laugh", phones("F")) = "gh"')
def spelling(world: World, entry: Entry, phoneme: str) -> Iterable[str]:
    """The letters of x that spell one phoneme, in order."""
    voices = bare(world.voices(entry))
    return ["".join(letter for letter, voice in zip(entry, voices, strict=True) if voice == bare(phoneme))]
