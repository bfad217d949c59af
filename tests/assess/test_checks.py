"""The verdict follows from the named checks, and stems are the sample."""

import random

import numpy as np
import planted
import pytest

import induce
from induce import thresholds
from induce.assess.checks import check, strength, verdict, weakness
from induce.assess.stems import Stems
from induce.models.text import Text

GIVEN = {"given": {"classes": "a o u / ä ö y"}}


def checks(**values):
    """Every check at twice its threshold of 1, but for those named."""
    names = ["symbols alternate", "enough words", "fair sample", "strong", "broad", "beyond chance"]
    return [check(name, values.get(name.split()[-1], 2.0), 1) for name in names]


@pytest.mark.parametrize(
    ("values", "expected", "kind"),
    [
        ({}, "harmony", None),
        ({"strong": 0.8}, "weak", "gradient"),
        ({"broad": 0.8}, "weak", "narrow"),
        ({"chance": 0.0, "strong": 0.8}, "weak", "unproven"),
        ({"strong": 0.3}, "none", None),
        ({"words": 0.5}, "harmony", None),
        ({"words": 0.5, "strong": 0.3}, "insufficient", None),
        ({"words": 0.5, "chance": 0.0}, "insufficient", "unproven"),
        ({"sample": 0.5}, "insufficient", None),
        ({"alternate": 0.5}, "insufficient", None),
    ],
)
def test_the_verdict_follows_from_the_checks(values, expected, kind):
    assert (verdict(checks(**values)), weakness(checks(**values))) == (expected, kind)


def test_a_result_stores_the_checks_that_give_its_verdict_and_reasons():
    for language, size in ((planted.TRANSPARENT, 900), (planted.FREE, 900), (planted.FREE, 90)):
        found = induce.discover(planted.words(language, size))
        assert verdict(found["checks"]) == found.verdict
        assert found.reasons[-1] in [each["reason"] for each in found["checks"]]
        assert all(strength(system["checks"]) == system["strength"] for system in found.systems)


def test_a_slight_agreement_is_gradient():
    found = induce.discover(planted.words(planted.TURKIC, 4000, noise=0.68))
    assert (found.verdict, found["weakness"]) == ("weak", "gradient")


def test_the_top_of_a_sorted_list_rules_nothing_out():
    words = sorted(planted.words(planted.FREE, 9000))[:1000]
    found = induce.discover(words)
    assert found.verdict == "insufficient" and "no fair sample" in found.reasons[-1]


def test_kappa_is_cohens_where_nothing_else_matters():
    def language(vowels):
        return "aouäöy" if not vowels else "aou" if vowels[-1] in "aou" else "äöy"

    effect = induce.discover(planted.words(language, 8000, noise=0.3)).systems[0]
    assert effect["effect_with_identical"]["kappa"] == pytest.approx(0.7, abs=0.02)


def test_intervals_cover_the_truth_in_tables_of_inflections():
    found = (induce.discover(planted.paradigms(seed, 0.7), GIVEN) for seed in range(60))
    intervals = [each.given_systems[0]["effect_with_identical"]["interval"] for each in found]
    assert np.mean([low <= 0.7 <= high for low, high in intervals]) >= 0.88
    assert np.mean([high - low for low, high in intervals]) < 0.4


def test_tables_of_inflections_without_harmony_prove_nothing():
    rng, proven = random.Random(0), 0
    for _ in range(60):
        pieces = planted.words(planted.FREE, 100, seed=rng.random())
        found = induce.discover([stem + end[:4] for stem in pieces[:50] for end in pieces[50:]])
        best = found.systems or [found["rejected_split"] or found["next_steps"]["lead"]]
        proven += any(system["effect"]["significant"] for system in best if system)
        assert found.verdict != "harmony"
    assert proven <= 1


def test_lemmas_are_the_families_where_a_file_has_them():
    corpus = induce.from_words(["talo", "talon", "taloa", "mies", "miehen"])
    text = Text.of(corpus.codes, corpus.offsets, np.ones(5), len(corpus.symbols))
    assert len(set(Stems.of(text).opening)) == 2
    assert len(set(Stems.of(text, ["a", "b", "c", "d", "d"]).opening)) == 4


def test_copies_of_one_observation_add_up_before_they_are_squared():
    stems = Stems(np.array([0, 0, 1, 1]), np.arange(4))
    assert stems.variance(np.arange(4), np.array([1.0, 1, -1, -1])) == (8, 2)


def two_transcribers():
    rng, other = random.Random(0), str.maketrans("aeo", "ɑɛɔ")
    stems, endings = planted.words(planted.FREE, 700), ["", "n", "ksi", "lu", "t", "mi"]
    words = [stem + ending for stem in stems for ending in endings]
    return [word.translate(other) if rng.random() < 0.35 else word for word in words]


def test_two_transcribers_are_told_from_harmony():
    found = induce.discover(two_transcribers())
    lexicons = found["lexicons"]
    assert found.verdict != "harmony" and "two lexicons" in found.reasons[-1]
    assert set(map(frozenset, lexicons["vowels"])) == {frozenset("aeo"), frozenset("ɑɛɔ")}
    for vowels, examples in zip(lexicons["vowels"], lexicons["examples"], strict=True):
        assert examples and all(set(word) & set(vowels) for word in examples)


def test_harmony_is_found_beside_a_lexicon_of_long_loans():
    native = planted.words(planted.TRANSPARENT, 1500)
    halves = planted.words(lambda _: "ɐəɪʊ", 3000, seed=1)
    found = induce.discover(
        native + [a + b for a, b in zip(halves[::2], halves[1::2], strict=True)]
    )
    assert found.verdict == "harmony" and found["lexicons"]
    assert set(map(frozenset, found.systems[0]["classes"])) == {frozenset("aou"), frozenset("äöy")}


def test_a_short_list_gets_a_lead_and_is_told_what_to_collect():
    found = induce.discover(planted.words(planted.TRANSPARENT, 60, noise=0.25, seed=2))
    steps = found["next_steps"]
    assert (found.verdict, found.systems) == ("insufficient", [])
    assert not steps["lead"]["effect"]["significant"]
    assert steps["missing_pairs"] and 0 < steps["more_words"] < thresholds.ENOUGH_WORDS
    more = planted.words(planted.TRANSPARENT, 60 + 3 * steps["more_words"], noise=0.25, seed=2)
    assert induce.discover(more).verdict == "harmony"
