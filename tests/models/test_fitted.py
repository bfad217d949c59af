"""The default grammar's mathematics, against enumeration and finite differences."""

import json
from itertools import product

import numpy as np
import pytest

from induce.grammar.fitted.bigram import Posterior, Prior
from induce.grammar.fitted.distance import Ban, Contexts, Distance
from induce.grammar.fitted.endings import frame_key
from induce.grammar.fitted.memory import Memory
from induce.grammar.fitted.model import WordGrammar
from induce.grammar.fitted.odds import fit_odds, saved_bits
from induce.grammar.fitted.stored import read_grammar, store_grammar
from induce.grammar.fitted.suffixes import Choice, Stem, Suffixes
from induce.grammar.pattern import Pattern
from induce.models.boltzmann import Grammar
from induce.models.partition import Bridges
from induce.models.text import Text
from induce.models.tiers import Tier, kinds

LETTERS, VOWELS = "asuiz", np.array([0, 2, 3])  # a against u, across i
PATTERN = Pattern((0, 2, 3), (1, -1, 0), (1, -1, 0), (False, False, True))
MEMORY = Memory.of([PATTERN], VOWELS, np.full(3, 10_000))
BANS = (
    Ban([1], [4], [4], (0.3, -2.0, -1.0, 0.7, 0.0)),
    Ban([1, 4], [1, 4], [1, 4], (0.0, -0.5, 0.4, 0.0, 1.5)),
    Ban([2], [0, 3], [0, 3], (0.2, -1.0, 0.5, -1.0, 0.0)),
)
MIXED = Ban([4], [2], [1], (0.0, 1.0, 0.0, 0.0, 0.0))  # a consonant calls for a vowel


def text_of(words):
    codes = np.array([LETTERS.index(s) for word in words for s in word], int)
    return Text.of(codes, np.cumsum([0, *map(len, words)]), np.ones(len(words)), len(LETTERS))


def random_grammar(seed):
    """Its words are so short that those of up to seven letters hold nearly all the weight."""
    rng, automaton = np.random.default_rng(seed), MEMORY.automaton
    bigram = rng.uniform(0.01, 0.04, (6, 6))
    bigram[:, -1] = rng.uniform(0.5, 1, 6)
    base = Grammar(Bridges(bigram, VOWELS), automaton, rng.normal(0, 0.5, automaton.shape))
    stems = [Stem(1, [0], 2.0), Stem(-1, [5, 2], -3.0)]
    leans = rng.normal(0, 2, (3, len(automaton.step)))
    choice = Choice(MEMORY.systems[0].bears, MEMORY.traces[0, 0], leans, stems)
    frames = np.array(sorted(map(frame_key, ([1], [4], [1, 4]))))
    forms = np.array([[1, 1, 0], [1, 1, 1], [1, 1, 0]], bool)
    return WordGrammar(base, Distance(base, BANS), Suffixes(frames, forms, [choice]))


@pytest.fixture(scope="module")
def all_words():
    return text_of([word for length in range(8) for word in product(LETTERS, repeat=length)])


@pytest.mark.parametrize("seed", range(3))
def test_bans_and_suffixes_move_probability_and_leave_z_exact(seed, all_words):
    whole = random_grammar(seed)
    stages = WordGrammar(whole.base), WordGrammar(whole.base, whole.distance), whole
    base, banned, chosen = (np.exp2(-grammar.word_bits(all_words)) for grammar in stages)
    assert base.sum() == pytest.approx(1, abs=1e-5)
    assert abs(banned - base).sum() > 1e-3
    assert banned.sum() == pytest.approx(base.sum(), abs=1e-6)
    assert abs(chosen - banned).sum() > 1e-5
    assert chosen.sum() == pytest.approx(banned.sum(), abs=1e-12)


def test_a_ban_that_holds_both_kinds_leaves_z_exact(all_words):
    base = random_grammar(0).base
    chances = np.exp2(-WordGrammar(base, Distance(base, (*BANS, MIXED))).word_bits(all_words))
    assert chances.sum() == pytest.approx(1, abs=1e-5)


def test_a_stored_grammar_scores_alike(all_words):
    grammar, text = random_grammar(0), all_words.words(0, 5000)
    again = read_grammar(json.loads(json.dumps(store_grammar(grammar, LETTERS))))
    assert again.word_bits(text) == pytest.approx(grammar.word_bits(text), abs=1e-4)


@pytest.mark.parametrize(
    ("word", "force"),
    [("saz", "near"), ("saisz", "near"), ("sasaz", "near"), ("sz", None), ("sazaz", None)],
)
def test_the_nearest_member_of_a_bans_tier_decides(word, force):
    contexts = Contexts.of(text_of(["sa", word]), kinds(VOWELS, 6), BANS[:1])
    last = contexts.of_position[-2]
    assert (contexts.near[0, last], contexts.far[0, last]) == (force == "near", False)


def test_a_ban_reaches_across_other_segments_of_its_kind():
    contexts = Contexts.of(text_of(["usisisa"]), kinds(VOWELS, 6), [Ban([2], [0], [0])])
    assert contexts.near[0, contexts.of_position].nonzero()[0].tolist() == [2]
    assert contexts.far[0, contexts.of_position].nonzero()[0].tolist() == [4, 6]


@pytest.mark.parametrize(
    ("word", "trace"),
    [
        ("sa", (1, 0, 0)),
        ("sisi", (0, 2, 0)),
        ("usiii", (-1, 3, 0)),
        ("asu", (-1, 0, 1)),
        ("asiu", (-1, 0, 2)),
        ("asuu", (-1, 0, 2)),
        ("asuuu", (-1, 0, 0)),
    ],
)
def test_the_tier_remembers_the_demand_the_run_and_a_buried_class(word, trace):
    state = MEMORY.automaton.walk(Tier.of(text_of([word]), VOWELS))[-1]
    assert tuple(MEMORY.traces[0, :, state]) == trace


def posterior(words):
    rng = np.random.default_rng(3)
    text = text_of([rng.choice(list(LETTERS), rng.integers(1, 8)) for _ in range(words)])
    counts, bonus = text.bigram_counts, rng.normal(-0.1, 0.2, MEMORY.automaton.shape)
    return Posterior(counts, Prior.of(counts, VOWELS), VOWELS, MEMORY.automaton, bonus)


def test_gradient_matches_finite_differences():
    cost = posterior(60)
    shifts = np.random.default_rng(0).normal(0, 0.05, 36)
    differences = [(cost(shifts + d)[0] - cost(shifts - d)[0]) / 2e-6 for d in 1e-6 * np.eye(36)]
    assert cost(shifts)[1] == pytest.approx(differences, abs=1e-5)


def test_a_fitted_bigram_expects_the_counts_that_it_saw():
    cost = posterior(10_000)
    grammar, converged = cost.best()
    assert converged
    expected = 10_000 * grammar.partition.expected_bigrams()
    assert expected == pytest.approx(cost.counts, rel=0.1, abs=3)


def test_fitted_odds_are_the_likeliest():
    rng = np.random.default_rng(1)
    odds = np.exp(rng.normal(0, 1, 3000))
    yes = (rng.random(3000) < 1 - 1 / (1 + 4 * odds)) * 1.0
    choices = np.zeros(3000, int), yes, 1 - yes, odds
    [factor] = fit_odds(*choices, 1)
    [saved] = saved_bits(*choices, np.array([factor]))
    grid = np.linspace(1, 8, 701)[:, None]
    bits = (np.log2(1 + grid * odds) - yes * np.log2(grid * odds)).sum(axis=1)
    assert factor == pytest.approx(grid[bits.argmin(), 0], rel=0.02)
    assert saved == pytest.approx(bits[0] - bits.min(), abs=0.1)
