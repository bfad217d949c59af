"""Made-up languages with affixes. A capital in an affix is a vowel that the stem chooses."""

import random

import numpy as np
import planted

from induce import library
from induce.assess.alternations import describe_alternations
from induce.assess.morphology import describe_morphology
from induce.config import Config
from induce.learn import variants
from induce.learn.morphology import learn_morphology
from induce.models.mdl import Code
from induce.models.text import Text
from induce.models.tiers import Tier

VOWELS = "aeiouyäöüıɪʊɛɔɨəɞɶɵáéíóú"

# For each capital, the vowel that it becomes after each set of vowels. The first is the default.
FINNIC = {"A": {"äöy": "ä", "aou": "a"}, "U": {"äöy": "y", "aou": "u"}}
TURKIC = {
    "A": {"aıou": "a", "eiöü": "e"},
    "I": {"aı": "ı", "ei": "i", "ou": "u", "öü": "ü"},
}
TONGUE_ROOT = {
    "E": {"iueo": "e", "ɪʊɛɔa": "ɛ"},
    "O": {"iueo": "o", "ɪʊɛɔa": "ɔ"},
    "I": {"iueo": "i", "ɪʊɛɔa": "ɪ"},
}
BANTU = {"I": {"aiu": "i", "eo": "e"}, "U": {"aeiu": "u", "o": "o"}}


def FIVE_VOWELS(vowels):
    return "aaeiou"


def FRONT_OR_BACK(vowels):
    return "aouäöy" if not vowels else "aou" if vowels[-1] in "aou" else "äöy"


def shaped_roots(language, shapes, count, consonants, seed=0):
    """Distinct roots of shapes such as "CVCV VCV". Earlier consonants are commoner."""
    rng, found = random.Random(seed), {}
    weights = [1 / (rank + 2) for rank in range(len(consonants))]
    while len(found) < count:
        vowels, root = [], ""
        for slot in rng.choice(shapes.split()):
            if slot == "V":
                vowels.append(rng.choice(language(vowels)))
            root += vowels[-1] if slot == "V" else rng.choices(consonants, weights)[0]
        found[root] = None
    return list(found)


def realised(affix, before, harmony):
    """The affix after these letters, which run towards it."""
    for letter in affix:
        options = harmony.get(letter, {"": letter})
        chosen = (vowel for s in reversed(before) for after, vowel in options.items() if s in after)
        before += next(chosen, next(iter(options.values())))
    return before[len(before) - len(affix) :]


def parses(roots, harmony, suffixes="", prefixes="", share=0.5, seed=0):
    """Each root, and with chance `share` each affix on it, as (prefix, root, suffix)."""
    rng, found = random.Random(seed), []
    for root in roots:
        ends = [("", realised(suffix, root, harmony)) for suffix in suffixes.split()]
        ends += [(realised(p[::-1], root[::-1], harmony)[::-1], "") for p in prefixes.split()]
        found += [(left, root, right) for left, right in [("", ""), *ends] if rng.random() < share]
    return found


def words(language, harmony, suffixes="", prefixes="", roots=500, seed=0, **options):
    stems = planted.words(language, roots, seed, noise=0)
    return [
        "".join(parse) for parse in parses(stems, harmony, suffixes, prefixes, seed=seed, **options)
    ]


def learned(source):
    """The corpus of some words or a file, and its morphology, given the true vowels."""
    corpus = library.as_corpus(source, Config())
    text = Text.of(corpus.codes, corpus.offsets, np.ones(len(corpus)), len(corpus.symbols))
    tier = Tier.of(text, np.flatnonzero([symbol in VOWELS for symbol in corpus.symbols]))
    return corpus, learn_morphology(corpus, text, tier, variants.offered(corpus.symbols))


def described(source):
    corpus, morphology = learned(source)
    code = Code("fixed", 16, len(corpus.symbols) + 1)
    alternations = describe_alternations(morphology, corpus, code)
    return {
        "alternations": alternations,
        "morphology": describe_morphology(morphology, corpus, alternations),
    }


def cut_words(corpus, morphology):
    """Each word, with - at its affixes' edges, = at clitics and # at joints."""
    letters = [*corpus.symbols, " "]
    stream = zip(morphology.cuts, morphology.marks.text.stream, strict=True)
    return "".join(["", "-", "=", "#"][kind] + letters[code] for kind, code in stream).split()
