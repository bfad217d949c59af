import gzip
import random
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import planted
import pytest

from induce import config
from induce.learn import variants
from induce.learn.neighbours import Neighbours
from induce.learn.vowels import alternation, find_vowels
from induce.models.ngrams import distinct_trigrams
from induce.models.text import Text
from induce.thresholds import ALTERNATION, VOWEL_CERTAINTY

DATA = Path(__file__).parents[2] / "data"


def text_of(words):
    symbols = sorted({symbol for word in words for symbol in word})
    codes = [symbols.index(symbol) for word in words for symbol in word]
    offsets = np.cumsum([0, *map(len, words)])
    return Text.of(np.array(codes), offsets, np.ones(len(words)), len(symbols)), symbols


def split_of(words, offer=True):
    text, symbols = text_of(words)
    base_of = variants.offered(symbols) if offer else np.arange(len(symbols))
    split = find_vowels(text, base_of, config.Hmm(), np.random.default_rng(0))
    return split, {symbol for symbol, vowel in zip(symbols, split.is_vowel, strict=True) if vowel}


@cache
def finnish():
    words = gzip.decompress((DATA / "finnish.txt.gz").read_bytes()).decode().split()
    random.Random(0).shuffle(words)
    return words


def doubled_as_one(word):
    for vowel in "aeiouyäö":
        word = word.replace(vowel * 2, vowel.upper())
    return [letter.lower() * 2 if letter.isupper() else letter for letter in word]


@pytest.mark.parametrize(
    "change",
    [
        lambda words: words[:300],
        lambda words: sorted(words)[:1000],
        lambda words: [word[::-1] for word in words[:3000]],
        lambda words: words[:3000] + list(map("".join, product("kmstv", repeat=3))),
        lambda words: [doubled_as_one(word) for word in words[:3000]],
    ],
    ids=["few words", "top of a sorted list", "reversed", "abbreviations", "long vowels"],
)
def test_finnish_is_split_however_the_list_was_made(change):
    split, vowels = split_of(change(finnish()))
    assert {vowel[0] for vowel in vowels} == set("aeiouyäö")
    assert split.alternation > ALTERNATION
    assert split.certainty > VOWEL_CERTAINTY


def test_the_reported_hmm_has_the_vowels_state_first():
    split, _ = split_of(finnish()[:2000])
    assert ((split.fit.model.log_ratios > 0) == split.proposed).mean() > 0.9
    assert (split.proposed == split.is_vowel).mean() > 0.9


def test_renaming_the_letters_changes_nothing():
    words = finnish()[:1000]
    letters = sorted(set("".join(words)))
    cipher = dict(zip(letters, random.Random(1).sample(letters, len(letters)), strict=True))
    _, vowels = split_of([[cipher[letter] for letter in word] for word in words])
    assert vowels == {cipher[vowel] for vowel in split_of(words)[1]}


def test_a_list_in_two_scripts_has_vowels_in_both():
    words = planted.words(planted.FREE, 2000)
    cyrillic = str.maketrans("ptkslmnrvhaeiouy", "пткслмнрвхаеиоуы")
    words[::2] = [word.translate(cyrillic) for word in words[::2]]
    assert split_of(words)[1] == set("aeiouyаеиоуы")


def test_training_keeps_to_its_budget():
    text, symbols = text_of(finnish()[:300])
    for budget in (3, 20):
        settings = config.Hmm(max_iterations=budget, tolerance=1e-15)
        fit = find_vowels(text, variants.offered(symbols), settings, np.random.default_rng(0)).fit
        assert (fit.iterations, fit.converged) == (budget, False)


def open_syllables(consonants, vowels):
    rng = random.Random(0)
    syllables = list(map("".join, product(consonants, vowels)))
    return ["".join(rng.choices(syllables, k=rng.randint(2, 4))) for _ in range(1500)]


def test_vowels_may_outnumber_consonants():
    split, vowels = split_of(open_syllables("ptkmnsl", "aeiouäöy"))
    assert vowels == set("aeiouäöy")
    assert split.certainty > VOWEL_CERTAINTY


def test_classes_that_mirror_each_other_are_uncertain():
    words = open_syllables("ptkmn", "aeiou")
    split, _ = split_of(words + [word[::-1] for word in words])
    assert split.alternation == 1
    assert split.certainty < 0.6


@pytest.mark.parametrize("digraph", ["ng", "ch", "gy"])
def test_neither_half_of_a_digraph_is_a_vowel(digraph):
    words = planted.words(planted.TURKIC, 1500, consonants="ptkslmnrvhyQQ")
    assert split_of([word.replace("Q", digraph) for word in words])[1] == set("aeıiouöü")


def test_a_letter_that_only_begins_a_diphthong_is_a_vowel():
    words = [word.replace("uo", "ʊo") for word in finnish()[:3000]]
    assert split_of(words)[1] == set("aeiouyäöʊ")


def test_the_share_between_vowels_by_hand():
    text, symbols = text_of(["aja", "ajat", "ajo", "ajt", "jo", "ajja", "taot"])
    beside = Neighbours(text.bigram_counts, distinct_trigrams(text), np.arange(len(symbols)))
    shares = beside.cues(np.isin(symbols, list("ao"))).between_vowels
    # j has four contexts, since aja counts once and ajja not at all. Two are between vowels.
    assert dict(zip(symbols, shares, strict=True)) == {"a": 0, "j": 0.5, "o": 0, "t": 0}


def test_a_rare_variant_follows_its_base():
    # aː only ever follows a vowel and ends the word, as a consonant might.
    words = [list(word) for word in planted.words(planted.FREE, 1500)]
    for word in [word for word in words if word[-1] in "io"][:10]:
        word.append("aː")
    assert "aː" in split_of(words)[1]
    assert "aː" not in split_of(words, offer=False)[1]


def test_a_toned_nasal_that_is_a_syllable_is_not_its_base():
    words = planted.words(lambda vowels: "aaeiouń", 1500)
    assert split_of(words)[1] == set("aeiouń")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda word: random.Random(word).sample(word, len(word)),
        lambda word: [letter for letter in word if letter not in "aeiouyäö"] or ["t"],
    ],
    ids=["jumbled", "no vowels"],
)
def test_symbols_that_do_not_alternate_are_told_apart(spoil):
    split, _ = split_of(list(map(spoil, finnish()[:3000])))
    assert split.alternation < ALTERNATION


def test_pairs_of_vowels_and_of_consonants_still_alternate():
    rng = random.Random(0)
    onsets, nuclei = ["bh", "ch", "mh", "sc", "st", "r", "l"], ["ai", "ea", "io", "ui", "a", "o"]
    words = [
        "".join(rng.choice(onsets) + rng.choice(nuclei) for _ in range(3)) for _ in range(1000)
    ]
    text, symbols = text_of(words)
    assert alternation(np.isin(symbols, list("aeiou")), text) == 1


def test_alternation_by_hand():
    text, symbols = text_of(
        ["".join(word) for word in product("ptkaei", repeat=3) if len(set(word)) == 3]
    )
    # Of 120 words, 6 are all consonants and 6 all vowels, where independent draws would give 15.
    assert alternation(np.isin(symbols, list("aei")), text) == pytest.approx(1 - 6 / 15)


@pytest.mark.parametrize("words", [["ab"], ["a", "b"], ["aa", "bb"], ["abab", "ba"]])
def test_the_smallest_lists_have_both_classes(words):
    split, vowels = split_of(words)
    assert len(vowels) == 1
    assert 0 <= split.certainty <= 1


@pytest.mark.parametrize("variant", ["á", "à", "ā", "aː", "aa", "ã", "ą", "ãː", "aˀ", "a˥", "ai̯"])
def test_tone_length_and_nasality_are_offered(variant):
    assert variants.offered(["t", "a", variant]).tolist() == [0, 1, 1]


@pytest.mark.parametrize("pair", ["a ä", "e ẹ", "a ă", "и й", "e e̘", "e e̙", "o ő", "n n̩", "i i̯"])
def test_quality_and_syllabicity_are_never_offered(pair):
    assert variants.offered(pair.split()).tolist() == [0, 1]


def test_a_double_acute_is_a_long_diaeresis():
    assert variants.base("ő") == variants.base("ö")
