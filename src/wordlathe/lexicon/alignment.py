"""Which sound each letter stands for: the cheapest way to cut a spelling into graphemes that give its phonemes."""

from functools import cache

import numpy as np

from wordlathe.lexicon.strings import Array, Strings, padded
from wordlathe.phonemes import CONSONANTS, NAMES, VOWELS

SILENT = 1
# Each grapheme with its usual phonemes. `+` joins two that it makes together, and `*` is any vowel.
_GRAPHEMES = """
a * W+* Y+*; e * Y+*; i * Y Y+* AY+AH; o * W W+*; u * W Y+* W+* F; y * Y; b B; c K S CH SH; d D T JH; f F V;
g G JH ZH; h HH; j JH Y HH ZH; k K; l L AH+L; m M AH+M; n N NG AH+N N+Y; p P; q K; r R ER; s S Z SH ZH IH+Z; t T CH SH;
v V F; w W V; x K+S G+Z Z K+SH G+ZH; z Z S ZH T+S;
bb B; cc K CH; dd D; ff F; gg G JH; kk K; ll L AH+L Y; mm M; nn N; pp P; rr R ER; ss S Z SH ZH; tt T; vv V; zz Z T+S;
ch CH K SH HH; ck K; cq K; cz CH; dg JH; dj JH; gh F; ng NG; ph F V; sh SH; th TH DH; wh W HH+W; zh ZH; sz SH;
ci SH; ce SH; si SH ZH; ti SH CH ZH; gi JH; sci SH; ssi SH; sch SH; tch CH; xi K+SH;
aa AA; ae IY EY EH; ai EY EH AY AH IH AE; ao AW; au AO AA AW OW AE; aw AO AA; ay EY IY AY EH; ea IY EH EY IH AA;
ee IY EY IH; ei IY EY AY EH IH AH; eo IY EH AH; eu UW Y+UW OY UH Y+UH; ew UW Y+UW OW; ey IY EY AY; ia AH IH;
ie IY AY IH EH; io AH; oa OW AO; oe OW UW IY; oi OY W+AA; oo UW UH AH AO OW; ou AW UW AH OW AO UH AA; ow OW AW AA;
oy OY; ue UW Y+UW; ui UW; eau OW Y+UW; ieu UW Y+UW; iew Y+UW; iou AH;
ar ER; er ER; ir ER; or ER; ur ER Y+ER; yr ER; ear ER; eur ER; our ER; arr ER; err ER; irr ER; orr ER; urr ER
"""
# Pairs of vowels that make the sound of just one of them. The other is in capitals.
_HALF_HEARD = "Ae IY; Ae EH; Oe IY; eO IY; eO EH; Ie EH; Ea AA; Ai AY; eI EH"
# Costs are set by eye so that a listed grapheme beats a letter plus a silent one, and a silent letter beats a guess.
_OFTEN_SILENT = {"e": 1.0, "h": 1.0, "g": 1.5, "u": 1.5, "w": 1.8}
_SILENCE, _GUESS, _DOUBLE_GUESS, _PAIR, _NEVER = 2.0, 5.0, 8.0, 0.5, 1000.0
_SOUNDS = (*CONSONANTS, *VOWELS)
# (letters, phonemes) that one step takes. Of two equal steps the earlier wins.
_STEPS = ((1, 0), (1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (3, 2))
_BLOCK = 4096


def align(letters: Strings, sounds: Strings, word_begins: Array) -> Strings:
    """For each letter, the first phoneme of its grapheme, or `SILENT`. A row that cannot be aligned has length 0.

    `word_begins` is shaped like `letters.data`. No grapheme spans two words.
    """
    voices = _aligned(letters, sounds, word_begins)[0]
    for pair, sound in map(str.split, _HALF_HEARD.split(";")):
        first, second = pair.lower().encode()
        rows, at = np.nonzero((letters.data[:, :-1] == first) & (letters.data[:, 1:] == second))
        codes = [128 + code for code, name in enumerate(NAMES) if name.rstrip("012") == sound]
        as_one = np.isin(voices[rows, at], codes) & (voices[rows, at] == voices[rows, at + 1])
        voices[rows[as_one], at[as_one] + pair[1].isupper()] = SILENT
    return Strings(voices, np.where(voices[:, 0] != 0, letters.lengths, 0))


def phoneme_counts(words: Strings, sounds: Strings) -> Array:
    """For the first letter of each grapheme, how many phonemes that makes. Zeros if a word cannot be aligned."""
    return np.asarray(_aligned(words, sounds, np.zeros(words.data.shape, bool))[1])


def _aligned(letters: Strings, sounds: Strings, word_begins: Array) -> Array:
    """The voices and the phoneme counts, each shaped like `letters.data`."""
    found = np.zeros((2, *letters.data.shape), np.uint8)
    for length in np.unique(letters.lengths[letters.lengths > 0]).tolist():
        same = np.flatnonzero(letters.lengths == length)
        same = same[np.argsort(sounds.lengths[same], kind="stable")]
        for at in range(0, len(same), _BLOCK):
            rows = same[at : at + _BLOCK]
            found[:, rows, :length] = _align_block(letters.data[rows, :length], sounds[rows], word_begins[rows])
    return found


def _align_block(letters: Array, sounds: Strings, word_begins: Array) -> Array:
    """Viterbi over rows of one length. `best[i][j, row]` is the cost of giving j phonemes with i letters."""
    numbers, plain, costs = _tables()
    (count, length), least, most = letters.shape, int(sounds.lengths.min()), int(sounds.lengths.max())
    usable = [table.min(axis=1) < _NEVER for table in costs]
    heard = plain.take(sounds.fitted(padded(most + 1))[:, :most].T)
    made = (np.zeros((1, 1), np.intp), heard, heard[:-1] * (len(_SOUNDS) + 1) + heard[1:])
    codes = np.where(letters >= ord("a"), letters - (ord("a") - 1), 0).T.astype(np.intp, order="C")
    pairs = codes[:-1] << 5 | codes[1:]
    graphemes = [numbers.take(packed) for packed in (codes, pairs, pairs[:-1] << 5 | codes[2:])]
    best = np.full((length + 1, most + 1, count), _NEVER, np.float32)
    best[0, 0] = 0
    steps = np.zeros(best.shape, np.uint8)
    for stop in range(1, length + 1):
        for step, (size, phonemes) in enumerate(_STEPS):
            # A letter gives two phonemes at most, which bounds how many the letters so far can have given.
            low, high = max(phonemes, least - 2 * (length - stop)), min(most, 2 * stop) + 1
            if size > stop or low >= high:
                continue
            grapheme = graphemes[size - 1][stop - size]
            rows: Array | slice = slice(None)
            if size > 1:  # Few rows have a longer grapheme here.
                rows = np.flatnonzero(usable[phonemes][grapheme])
                rows = rows[~word_begins[rows, stop - size + 1 : stop].any(axis=1) & (codes[stop - size, rows] > 0)]
                if not len(rows):
                    continue
            table, before, after = costs[phonemes], slice(low - phonemes, high - phonemes), slice(low, high)
            heard_here = made[phonemes][before, rows] if phonemes else 0
            cost = best[stop - size][before, rows] + table.take(grapheme[rows] * table.shape[1] + heard_here)
            so_far = best[stop][after, rows]
            # Later steps have higher numbers, so the highest that was an improvement is the best.
            steps[stop][after, rows] = np.maximum(steps[stop][after, rows], (cost < so_far) * np.uint8(step))
            best[stop][after, rows] = np.minimum(so_far, cost)
    return _trace(steps, sounds, np.flatnonzero(best[length, sounds.lengths, np.arange(count)] < _NEVER))


def _trace(steps: Array, sounds: Strings, rows: Array) -> Array:
    """The voices and the phoneme counts along the best paths of these rows, walked from the end."""
    sizes, phonemes = np.array(_STEPS).T
    voices, counts = found = np.zeros((2, len(sounds), len(steps) - 1), np.uint8)
    letter, sound = np.full(len(rows), len(steps) - 1), sounds.lengths[rows]
    while len(rows):
        step = steps[letter, sound, rows]
        letter, sound = letter - sizes[step], sound - phonemes[step]
        voice = np.where(phonemes[step] > 0, sounds.data[rows, np.minimum(sound, sounds.width - 1)], SILENT)
        for offset in range(3):
            voices[rows, letter + np.minimum(offset, sizes[step] - 1)] = voice
        counts[rows, letter] = phonemes[step]
        rows, letter, sound = rows[letter > 0], letter[letter > 0], sound[letter > 0]
    return found


@cache
def _tables() -> tuple[Array, Array, list[Array]]:
    """Grapheme numbers by packed letters; sound numbers by code; costs by [phonemes made][grapheme, sounds]."""
    listed = [item.split() for item in _GRAPHEMES.split(";")]
    count, sounds = len(listed) + 1, len(_SOUNDS) + 1
    numbers, plain = np.zeros(1 << 15, np.intp), np.full(256, len(_SOUNDS), np.intp)
    plain[128 : 128 + len(NAMES)] = [_SOUNDS.index(name.rstrip("012")) for name in NAMES]
    silent, one, two = (np.full((count, *[sounds] * made), _NEVER, np.float32) for made in range(3))
    for number, (grapheme, *usual) in enumerate(listed, 1):
        numbers[sum((ord(letter) & 31) << 5 * back for back, letter in enumerate(reversed(grapheme)))] = number
        if len(grapheme) == 1:
            silent[number], one[number], two[number] = _OFTEN_SILENT.get(grapheme, _SILENCE), _GUESS, _DOUBLE_GUESS
        for made in usual:
            where = [slice(len(CONSONANTS), -1) if name == "*" else _SOUNDS.index(name) for name in made.split("+")]
            (one if len(where) == 1 else two)[(number, *where)] = _PAIR * (len(where) - 1)
    return numbers, plain, [table.reshape(count, -1) for table in (silent, one, two)]
