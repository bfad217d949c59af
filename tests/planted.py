"""Made-up languages whose harmony is known, because it is planted."""

import random

CONSONANTS = "ptkslmnrvh"

# A language is a function from the vowels so far to those that may come next.


def _last(vowels, among):
    return next((vowel for vowel in reversed(vowels) if vowel in among), None)


def TRANSPARENT(vowels):
    """a o u against ä ö y; i passes harmony on."""
    last = _last(vowels, "aouäöy")
    return "aaouäöyii" if last is None else "aaoui" if last in "aou" else "ääöyi"


def OPAQUE(vowels):
    """i u e o against ɪ ʊ ɛ ɔ; a occurs anywhere and starts the second class."""
    return "iueoɪʊɛɔaa" if not vowels else "iueoa" if vowels[-1] in "iueo" else "ɪʊɛɔa"


def TURKIC(vowels):
    """Backness throughout, and rounding for high vowels. o and ö only begin words."""
    if not vowels:
        return "aaeeıiouöü"
    follow = {"aı": "aı", "ei": "ei", "ou": "au", "öü": "eü"}
    return next(allowed for before, allowed in follow.items() if vowels[-1] in before)


def MONGOLIC(vowels):
    """Tongue root throughout, and rounding among non-high vowels. i is transparent."""
    follow = {"a": "aaʊi", "ʊ": "aaʊi", "ɔ": "ɔɔʊi", "e": "eeui", "u": "eeui", "o": "ooui"}
    return follow.get(_last(vowels, follow), "aaaeeɔoʊu")


def FREE(vowels):
    return "aaeiouy"


def words(language, count, seed=0, noise=0.03, consonants=CONSONANTS, spell=None):
    """Distinct words of open and closed syllables. With chance `noise`, a vowel is a free one."""
    rng, found = random.Random(seed), {}
    anywhere = language([])
    while len(found) < count:
        vowels, word = [], ""
        for _ in range(rng.randint(2, 4)):
            vowels.append(rng.choice(anywhere if rng.random() < noise else language(vowels)))
            syllable = rng.choice(consonants) + vowels[-1]
            word += spell(rng, syllable) if spell else syllable
            word += rng.choice(consonants) if rng.random() < 0.25 else ""
        found[word] = None
    return list(found)


def without_harmony(seed):
    """A language with its own inventory and skews, a liking for repeats, and conditioned vowels."""
    rng = random.Random(seed)
    vowels, consonants = "aeiouyäöɨə"[: rng.randint(3, 10)], "ptkslmnrvhbdgf"[: rng.randint(7, 14)]
    base = [rng.uniform(0.2, 1) ** 2 for _ in vowels]
    first = [weight * rng.uniform(0.3, 3) for weight in base]
    after = {c: [rng.lognormvariate(0, 0.7) for _ in vowels] for c in consonants}
    repeats, size, found = rng.uniform(0, 0.25), rng.choice([600, 1000, 2000]), {}
    while len(found) < size:
        word, vowel = "", None
        for place in range(rng.randint(1, 4)):
            onset = rng.choice(consonants)
            weights = [
                w * pull for w, pull in zip(base if place else first, after[onset], strict=True)
            ]
            if vowel is None or rng.random() > repeats:
                [vowel] = rng.choices(vowels, weights)
            word += onset + vowel + (rng.choice(consonants) if rng.random() < 0.3 else "")
        found[word] = None
    return list(found)


def THREE_VOWELS(vowels):
    """i and u never meet; a passes the choice on."""
    last = _last(vowels, "iu")
    return "aiu" if last is None else "a" + last


def paradigms(seed, obeying, stems=50, endings=50):
    """Every stem with every ending. A vowel keeps the class before it with chance `obeying`.

    Otherwise its class is a toss-up, so κ is `obeying`. Stems and endings keep their own
    exceptions in all their forms.
    """
    rng, back, front = random.Random(seed), "aou", "äöy"
    mirrored = str.maketrans(back + front, front + back)

    def piece(vowels, syllables):
        written = rng.choice(CONSONANTS) + rng.choice(vowels)
        for _ in range(syllables - 1):
            vowels = vowels if rng.random() < obeying else rng.choice([back, front])
            written += rng.choice(CONSONANTS) + rng.choice(vowels)
        return written, vowels

    roots = [piece(rng.choice([back, front]), rng.randint(2, 3)) for _ in range(stems)]
    suffixes = [piece(back, rng.randint(1, 2))[0] for _ in range(endings)]
    found = []
    for root, vowels in roots:
        chosen = vowels if rng.random() < obeying else rng.choice([back, front])
        found += [root + (end if chosen == back else end.translate(mirrored)) for end in suffixes]
    return found
