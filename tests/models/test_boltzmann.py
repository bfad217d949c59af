from itertools import product

import numpy as np
import pytest

from induce.models.boltzmann import Grammar
from induce.models.partition import Bridges, DivergenceError
from induce.models.text import Text
from induce.models.tiers import Automaton

SYMBOLS, VOWELS = 4, np.array([0, 2, 3])
# The second remembers which of the first two vowels came last, across the third.
AUTOMATA = {
    "pairs": Automaton.of_pairs(3),
    "classes": Automaton.remembering(np.array([[1, 2, 0], [1, 2, 1], [1, 2, 2]])),
}


def text_of(words):
    offsets = np.cumsum([0, *map(len, words)])
    return Text.of(
        np.array([s for w in words for s in w], int), offsets, np.ones(len(words)), SYMBOLS
    )


def word_bits(grammar, text):
    return grammar.word_scores(grammar.walk(text)) + np.log2(grammar.partition.z)


def random_grammar(seed, automaton):
    """Its words are so short that those of up to nine symbols hold all the weight."""
    rng = np.random.default_rng(seed)
    bigram = rng.uniform(0.01, 0.05, (SYMBOLS + 1, SYMBOLS + 1))
    bigram[:, -1] = rng.uniform(0.5, 1, SYMBOLS + 1)
    return Grammar(Bridges(bigram, VOWELS), automaton, rng.normal(0, 0.7, automaton.shape))


@pytest.fixture(scope="module")
def all_words():
    return text_of([w for length in range(10) for w in product(range(SYMBOLS), repeat=length)])


@pytest.mark.parametrize("kind", AUTOMATA)
@pytest.mark.parametrize("seed", range(3))
def test_probabilities_of_all_strings_sum_to_one(seed, kind, all_words):
    grammar = random_grammar(seed, AUTOMATA[kind])
    assert abs(grammar.partition.z - 1) > 0.01
    assert np.exp2(-word_bits(grammar, all_words)).sum() == pytest.approx(1, abs=1e-6)


def test_a_word_scores_its_plogs_less_its_bonuses():
    grammar = random_grammar(0, AUTOMATA["pairs"])
    plogs, bonus = grammar.plogs, grammar.bonus  # state 0 starts; state 1 + v follows vowel v
    by_hand = plogs[4, 0] + plogs[0, 1] + plogs[1, 3] + plogs[3, 2] + plogs[2, 4]
    by_hand -= bonus[0, 0, 0] + bonus[1, 1, 2] + bonus[3, 0, 1] + bonus[2, 0, 3]
    assert word_bits(grammar, text_of([[0, 1, 3, 2]])) == pytest.approx(
        by_hand + np.log2(grammar.partition.z)
    )


def test_divergence_is_caught_where_the_solve_gives_a_number():
    automaton = AUTOMATA["pairs"]
    bridges = Bridges(np.full((5, 5), 0.2), VOWELS)
    assert Grammar(bridges, automaton, np.zeros(automaton.shape)).partition.z == pytest.approx(1)
    # Each vowel's loop then weighs 0.25 × 2^bonus, and three of them pass 1 at 0.415 bits.
    assert Grammar(bridges, automaton, np.full(automaton.shape, 0.41)).partition.z > 50
    for bonus in (0.42, 1, 8):
        with pytest.raises(DivergenceError):
            Grammar(bridges, automaton, np.full(automaton.shape, bonus)).partition  # noqa: B018
    with pytest.raises(DivergenceError):
        Bridges(np.full((5, 5), 1.1), VOWELS)


def test_z_without_one_bonus_matches_a_fresh_solve():
    grammar = random_grammar(1, AUTOMATA["classes"])
    quick = grammar.partition.z_without()
    for arc in np.ndindex(quick.shape):
        bonus = grammar.bonus.copy()
        bonus[arc] = 0
        assert quick[arc] == pytest.approx(
            Grammar(grammar.bridges, grammar.automaton, bonus).partition.z
        )
