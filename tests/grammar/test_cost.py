"""The cost of a pattern, against sums that are written out in full."""

import itertools
import math

import numpy as np
import planted
import pytest

import induce
from induce.grammar import roles
from induce.grammar.cost import Analysis, Chance
from induce.grammar.offences import offences
from induce.grammar.pairs import Pairs, raked
from induce.grammar.pattern import Pattern
from induce.models.text import Text
from induce.models.tiers import Tier


def tier_of(words, vowels):
    corpus = induce.from_words(words)
    text = Text.of(corpus.codes, corpus.offsets, np.ones(len(corpus)), len(corpus.symbols))
    return corpus, text, Tier.of(text, np.array([corpus.symbols.index(v) for v in vowels]))


def null(words, vowels, counts_repeats=False):
    return Analysis(Chance(Pairs.of(*tier_of(words, vowels)[1:]), False, counts_repeats, 16.0))


WORDS, VOWELS = planted.words(planted.TRANSPARENT, 800, noise=0.15), "aouäöyi"
TRUE = np.array([1, 1, 1, -1, -1, -1, 0])
FIVE = str.maketrans("eoɛɔ", "iuɪʊ")


def test_only_vowels_with_a_consonant_between_are_pairs():
    pairs = Pairs.of(*tier_of(["taika", "kaata", "tita"], "ai")[1:])
    assert pairs.observed.tolist() == [[1, 0], [2, 0]]
    assert pairs.triples[0, 1, 0] == 1  # the i of taika follows its a
    assert pairs.reversed.observed.tolist() == [[1, 2], [0, 0]]


def test_chance_expects_what_the_consonant_between_explains():
    words = [f"{c}{v}{m}{v2}" for c in "ptk" for v, m, v2 in ("ise", "esi", "uro", "oru")]
    pairs = Pairs.of(*tier_of(words, "ieuo")[1:])
    assert pairs.chance[:2, 2:].sum() < 0.03 * pairs.chance.sum()


def test_raking_meets_the_margins_and_keeps_the_odds_ratios():
    rng = np.random.default_rng(0)
    seed, observed = rng.uniform(1, 5, (2, 3, 3))
    fitted = raked(seed, observed)
    assert fitted.sum(axis=0) == pytest.approx(observed.sum(axis=0))
    assert fitted.sum(axis=1) == pytest.approx(observed.sum(axis=1))
    scale = np.log(fitted / seed)
    assert scale[0, 0] + scale[1, 1] == pytest.approx(scale[0, 1] + scale[1, 0])


def test_the_roles_have_a_complete_prefix_code():
    assert np.exp2(-roles.LABEL_BITS).sum() == pytest.approx(1)


@pytest.mark.parametrize("counts_repeats", [False, True])
def test_the_data_bits_are_those_of_a_distribution_over_the_next_vowel(counts_repeats):
    analysis = null(WORDS, VOWELS, counts_repeats).plus(TRUE)
    seen, due = analysis.pairs.triples, analysis.expected
    assert analysis.patterns[0].skipped[-1]
    assert due.sum(axis=2) == pytest.approx(seen.sum(axis=2))
    cells = zip(*np.nonzero(seen), strict=True)
    bits = -sum(seen[cell] * math.log2(due[cell] / due[cell[:2]].sum()) for cell in cells)
    assert analysis.cost.data_bits == pytest.approx(bits, abs=0.01)


def test_the_weight_is_the_best_one():
    best = null(WORDS, VOWELS).plus(TRUE)
    seen = best.pairs.triples

    def bits(weight):
        due = Analysis(best.chance, best.patterns, parent=best.parent, weight=weight).expected
        return -(seen * np.log2(np.where(seen > 0, due, 1))).sum()

    assert bits(best.weight) < min(bits(best.weight - 0.1), bits(best.weight + 0.1))


def test_which_class_is_called_first_changes_nothing():
    assert null(WORDS, VOWELS).plus(TRUE).net_bits == null(WORDS, VOWELS).plus(-TRUE).net_bits


def test_a_table_with_a_weight_for_each_pair_fits_the_pairs_exactly():
    chance = null(WORDS, VOWELS, counts_repeats=True).chance
    observed = chance.pairs.observed
    shares = observed / observed.sum(axis=1, keepdims=True)
    bits = -(observed * np.log2(np.where(observed > 0, shares, 1))).sum()
    assert chance.with_table(np.arange(len(VOWELS))).data_bits == pytest.approx(bits)


def test_the_search_finds_the_cheapest_of_all_splits():
    words = planted.words(lambda vowels: planted.OPAQUE(vowels).translate(FIVE), 500, noise=0.2)
    start = null(words, "iuɪʊa")
    splits = (np.array(sides) for sides in itertools.product((1, 0, -1), repeat=5))
    best = max((start.plus(s) for s in splits if np.ptp(s) == 2), key=lambda a: a.net_bits)
    [chosen] = [row for row in induce.run(words)["clusterings"] if row["chosen"]]
    assert chosen["total_bits"] == pytest.approx(best.cost.total_bits, abs=0.2)


def broken(word, **changes):
    """The offending places of one word, where a and ä are the classes and i is skipped."""
    corpus, text, tier = tier_of([word, "tatätiet"], "aäie")
    fields = {"demands": (1, -1, 0, -1), "bears": (1, -1, 0, -1)} | changes
    pattern = Pattern(tuple(tier.members.tolist()), skipped=(False, False, True, False), **fields)
    found = offences(text, [pattern])
    own = found.word == list(corpus.spellings).index(word)
    return list(zip(found.first[own].tolist(), found.second[own].tolist(), strict=True))


def test_offences():
    assert broken("tatitä") == [(1, 5)]
    assert broken("tatita") == []
    assert broken("tatita", agrees=False) == [(1, 5)]
    only_a_demands = {"demands": (1, 0, 0, 0)}
    assert broken("täta", **only_a_demands) == []
    assert broken("täta", leftward=True, **only_a_demands) == [(1, 3)]


def test_neither_class_offends_after_a_leaky_vowel():
    leaky = {"leaky": (False, False, False, True)}
    assert broken("tateta") == [(1, 3), (3, 5)]
    assert broken("tateta", **leaky) == broken("tatetä", **leaky) == []
    assert broken("teta", **leaky) == [(1, 3)]
