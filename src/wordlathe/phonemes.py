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
NEAR_VOWEL = -1.0
REDUCED_VOWEL = -2.0
NEAR_RHYME = -1.5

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
    """0 for the same symbol (stress aside), a cost for vowels that are easily heard as one, else None."""
    if unstressed(a) == unstressed(b):
        return 0.0
    if not (stress(a) and stress(b)):
        return None
    names = {NAME_OF[a], NAME_OF[b]}
    if any(name.startswith("ER") for name in names):
        return None
    if {name[:2] for name in names} == {"AA", "AO"} or stress(a) == stress(b) == "0":
        return NEAR_VOWEL
    return REDUCED_VOWEL if "AH0" in names or ("IH0" in names and names & {"IY1", "IY2"}) else None


LETTER_NAMES = {chr(ord("a") + index): encode(name) for index, name in enumerate(_LETTER_NAMES.split(","))}
