"""The second alphabet. A pronunciation is a string with one character for each ARPAbet phoneme and its stress.

The codes lie above ASCII and below 256, so letters and sounds share every sequence operation and lookup table.
"""

from wordlathe.errors import InputError

CONSONANTS = (
    "B", "CH", "D", "DH", "F", "G", "HH", "JH", "K", "L", "M", "N",
    "NG", "P", "R", "S", "SH", "T", "TH", "V", "W", "Y", "Z", "ZH",
)  # fmt: skip
VOWELS = ("AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW")
NAMES = (*CONSONANTS, *(vowel + stress for vowel in VOWELS for stress in "012"))
SYMBOLS = {name: chr(128 + index) for index, name in enumerate(NAMES)}
NAME_OF = {symbol: name for name, symbol in SYMBOLS.items()}

# Log-space costs of near matches. Chosen so that one near vowel costs about one tier of fame.
OTHER_STRESS = -0.5
NEAR_VOWEL = -1.0
REDUCED_VOWEL = -2.0
NEAR_RHYME = -1.5
GUESSED = -2.0
# A near rhyme costs this much more for each step of its distance. The distances below were set by ear.
EACH_STEP_FROM_RHYME = -0.15
FAR = 100

_REDUCED = {"AH0", "IH0"}
_LAX = {"AA", "AE", "AH", "AO", "EH", "IH", "UH"}
_NEIGHBOURING_VOWELS = "IY-IH IH-EH EY-EH EH-AE EH-AH AE-AA AA-AH AO-AH AH-UH AO-OW UH-UW UH-OW UW-OW UH-ER AY-OY AW-AA"
_MANNERS, _PLACES = (
    {name: number for number, group in enumerate(groups) for name in group.split()}
    for groups in (
        ("P B T D K G", "CH JH", "F V TH DH S Z SH ZH HH", "M N NG", "L", "R W Y"),
        ("P B M F V W", "TH DH", "T D S Z N L R", "CH JH SH ZH Y", "K G NG HH"),
    )
)
_VOICELESS = {"P", "T", "K", "CH", "F", "TH", "S", "SH", "HH"}

_LETTER_NAMES = (
    "EY, B IY, S IY, D IY, IY, EH F, JH IY, EY CH, AY, JH EY, K EY, EH L, EH M, EH N, OW, P IY, K Y UW, AA R, "
    "EH S, T IY, Y UW, V IY, D AH B AH0 L Y UW0, EH K S, W AY, Z IY"
)


def encode(arpabet: str) -> str:
    """The pronunciation written as `"F AW1 L"`. A vowel with no stress digit is stressed."""
    try:
        return "".join(SYMBOLS.get(name) or SYMBOLS[name + "1"] for name in arpabet.upper().split())
    except KeyError as error:
        known = " ".join(VOWELS + CONSONANTS)
        raise InputError(f"{error.args[0][:-1]} is not a phoneme. The phonemes are {known}.") from None


def decode(sounds: str) -> str:
    """The pronunciation in ARPAbet."""
    return " ".join(NAME_OF[symbol] for symbol in sounds)


def stress(symbol: str) -> str:
    """A vowel's stress digit: 0 none, 1 primary, 2 secondary. Empty for any other symbol."""
    return NAME_OF.get(symbol, "")[2:]


def unstressed(symbol: str) -> str:
    """The symbol without its stress. Letters and consonants stay as they are."""
    return SYMBOLS[NAME_OF[symbol][:2] + "0"] if stress(symbol) else symbol


def closeness(a: str, b: str) -> float | None:
    """0 for the same sound, a cost for vowels that differ in stress or are easily heard as one, else None."""
    stresses = {stress(a), stress(b)}
    if unstressed(a) == unstressed(b):
        return OTHER_STRESS if stresses == {"0", "1"} else 0.0
    if "" in stresses:
        return None
    names = {NAME_OF[a], NAME_OF[b]}
    vowels = {name[:2] for name in names}
    if vowels == {"AA", "AO"}:
        return NEAR_VOWEL
    if "ER" in vowels or not names & _REDUCED:
        return None
    if stresses == {"0"}:
        return NEAR_VOWEL if vowels <= _LAX or vowels == {"IH", "IY"} else REDUCED_VOWEL
    # A long vowel that bears the main stress is never heard as a murmur.
    blurs = vowels <= _LAX or "1" not in stresses if "AH0" in names else vowels == {"IH", "IY"}
    return REDUCED_VOWEL if blurs else None


def change_distance(a: str, b: str, opens: bool) -> int:
    """How far a rhyme is from perfect with one sound for another. `opens` is for the stressed vowels that begin it."""
    mine, theirs = (NAME_OF[symbol].rstrip("012") for symbol in (a, b))
    weak = 10 * (opens and (stress(a) == "0") != (stress(b) == "0"))
    if mine == theirs:
        return weak
    if mine in _MANNERS and theirs in _MANNERS:
        low, high = sorted((_MANNERS[mine], _MANNERS[theirs]))
        manner = 0 if low == high else 3 + 2 * (high - low) if high <= 2 else 8
        return manner + 4 * (_PLACES[mine] != _PLACES[theirs]) + 4 * (len({mine, theirs} & _VOICELESS) == 1)
    if mine in _MANNERS or theirs in _MANNERS:
        return FAR
    if {mine, theirs} == {"AA", "AO"} or ({mine, theirs} == {"AH", "IH"} and not opens):
        return weak + 1
    neighbours = f"{mine}-{theirs}" in _NEIGHBOURING_VOWELS or f"{theirs}-{mine}" in _NEIGHBOURING_VOWELS
    return weak + (8 if not opens else 11 if neighbours else 22)


def gap_distance(symbol: str) -> int:
    """How far a rhyme is from perfect if only one side has this sound."""
    return FAR if stress(symbol) else 7 if NAME_OF[symbol] in ("S", "Z", "T", "D") else 9


def rhyme_reach(length: int) -> int:
    """The greatest distance of a near rhyme, by the number of sounds in the longer rhyming part."""
    return min(8 * length - 2, 24)


LETTER_NAMES = {chr(ord("a") + index): encode(name) for index, name in enumerate(_LETTER_NAMES.split(","))}
