"""What the default grammar predicts of words that it has not seen."""

import random

import numpy as np
import planted
import pytest

import induce


def back_share(result, vowels):
    """The mean share of -nak against -nek, over nonce stems with these vowels."""
    rng = random.Random(0)
    stems = [
        "".join(rng.choice("bdfghlmnprstvz") + rng.choice(own) for own in vowels)
        + rng.choice("bdglmnprstz")
        for _ in range(100)
    ]
    back, front = (np.array(result.score([s + x for s in stems])["bits"]) for x in ("nak", "nek"))
    return np.mean(1 / (1 + np.exp2(back - front)))


def test_hungarian_vowels_pass_on_less_harmony_the_lower_and_the_more_they_are(bundled):
    result, back = bundled("hungarian"), "aáoóu"
    i, long_e, e = (back_share(result, [back, vowel]) for vowel in "iée")
    assert i > 0.8 > long_e > 0.2 > e > back_share(result, ["e"])
    for vowel, after_one in zip("iée", (i, long_e, e), strict=True):
        assert back_share(result, [back, "i", vowel]) < after_one


def test_hungarian_suffixes_follow_rounding_and_exceptional_stems(bundled):
    result = bundled("hungarian")
    for right, wrong in (("tökhöz", "tökhez"), ("kerthez", "kerthöz"), ("célban", "célben")):
        assert result.explain(right, wrong)[0].share > 0.8
    [word] = result.explain("célban")
    assert word.arcs[4].suffix_bonus > 2
    assert sum(arc.plog - arc.bonus for arc in word.arcs) + word.z_bits == pytest.approx(word.bits)
    assert result.score(["kávéval"])["disharmonic"] == [""]


@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        (planted.TRANSPARENT, "polisiha", "polisihä"),
        (planted.OPAQUE, "pulasɪ", "pulasi"),
        (planted.TURKIC, "pölüsü", "pölüsi"),
    ],
)
def test_a_thousand_words_give_a_good_grammar_with_few_weights(language, right, wrong):
    result = induce.run(planted.words(language, 1000))
    assert result.explain(right, wrong)[0].share > 0.9
    models = {model["name"]: model for model in result.models}
    assert models["fitted"]["parameters"] - models["bigram"]["parameters"] < 40
    assert models["fitted"]["total_bits"] < models["boltzmann"]["total_bits"]
    assert result["held_out"]["models"][0]["name"] == "fitted"


def test_a_weight_that_cannot_pay_is_left_out():
    result = induce.run(planted.words(planted.TURKIC, 150), {"mdl": {"parameter_bits": 1000}})
    models = {model["name"]: model for model in result.models}
    assert models["fitted"]["parameters"] == models["bigram"]["parameters"]
