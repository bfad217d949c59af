"""Restrictions at a distance, in languages where they are planted and in ones that have none."""

import random
from collections import defaultdict

import numpy as np
import planted
import pytest

import induce
from induce.cli import main
from induce.learn.restrictions import Spans, find_restrictions
from induce.models.text import Text
from induce.models.tiers import kinds

VOWELS = "aeiou"


def syllables(rng, consonants):
    return "".join(rng.choice(consonants) + rng.choice(VOWELS) for _ in range(rng.randint(2, 4)))


def sibilant_harmony(seed, count=3000, exempt=0.2):
    rng, words = random.Random(seed), {}
    while len(words) < count:
        word = syllables(rng, "ptkbdmnlrszʃʒ")
        if rng.random() > exempt:
            word = word.translate(str.maketrans(*rng.sample(["sz", "ʃʒ"], 2)))
        words[word] = None
    return list(words)


def no_ejective_after_a_stop(count=3000):
    """The ejectives are b d g. One may repeat itself in the next syllable."""
    rng, words = random.Random(0), {}
    while len(words) < count:
        word = syllables(rng, "ptkbdgmnlrsh")
        onsets = word[::2]
        if all(
            c not in "bdg" or not set(onsets[:i]) & set("ptkbdg") or onsets[:i][-1:] == c
            for i, c in enumerate(onsets)
        ):
            words[word] = None
    return list(words)


def coded(words, vowels=VOWELS):
    letters = sorted(set("".join(words)))
    codes = np.array([letters.index(letter) for word in words for letter in word])
    text = Text.of(codes, np.cumsum([0, *map(len, words)]), np.ones(len(words)), len(letters))
    return text, kinds(np.flatnonzero(np.isin(letters, list(vowels))), text.size), letters


def blocks(words, vowels=VOWELS):
    text, kind, letters = coded(words, vowels)
    found = find_restrictions(text, kind, Spans.of(text, kind), np.zeros(len(text.stream), int))
    return [tuple("".join(sorted(letters[c] for c in side)) for side in b[:2]) for b in found]


def test_spans_are_counted_by_syllable_and_marked_when_they_recur():
    words = ["stain", "patakala", "tapa", "tapam"]
    text, kind, _ = coded(words)
    written, spans = "#".join(words), Spans.of(text, kind)
    found = [(written[a : b + 1], gap) for a, b, gap in zip(*map(list, spans), strict=True)]
    assert sorted(found[:2]) == [("stain", 1), ("tain", 1)]
    assert ("patakal", 3) in found and ("atakala", 3) in found
    assert found[-4:-2] == [("tap", -1), ("apa", 1)]  # the second is before m, no longer the end
    assert len(found) == 2 + 12 + 2 + 4


def test_a_sibilant_harmony_with_a_fifth_exempt_is_found():
    found = [set(blocks(sibilant_harmony(seed))[:2]) for seed in range(10)]
    assert found.count({("sz", "ʃʒ"), ("ʃʒ", "sz")}) >= 9


@pytest.mark.parametrize("seed", range(10))
def test_words_drawn_from_a_bigram_have_no_restriction(seed):
    after, rng, words = defaultdict(list), random.Random(seed), {}
    for word in planted.without_harmony(seed):
        for first, second in zip("#" + word, word + "#", strict=True):
            after[first].append(second)
    while len(words) < 3000:
        word = "#"
        while (letter := rng.choice(after[word[-1]])) != "#":
            word += letter
        words[word[1:]] = None
    assert blocks(list(words), "aeiouyäöɨə") == []


@pytest.fixture(scope="module")
def ejectives():
    return induce.run([*no_ejective_after_a_stop(), "kalabu"])


def test_a_restriction_is_stored_with_its_counts_and_the_words_that_break_it(ejectives):
    best = ejectives["restrictions"][0]
    assert (best["tier"], "".join(best["first"]), "".join(best["second"])) == (
        "consonants",
        "bdgkpt",
        "bdg",
    )
    assert best["near_absolute"] and best["in_grammar"]
    assert (best["near"]["observed"], best["far"]["observed"], best["observed"]) == (0, 1, 1)
    assert best["expected"] == pytest.approx(
        best["near"]["expected"] + best["far"]["expected"], abs=0.2
    )
    assert best["exception_count"] == 1
    assert [(word["word"], word["pairs"]) for word in best["exceptions"]] == [("kalabu", [[0, 4]])]


def test_a_restriction_joins_the_grammar_and_spares_repeats(ejectives):
    for legal, illegal in (("mabi", "tabi"), ("samebi", "tamebi"), ("babi", "dabi")):
        assert ejectives.explain(legal, illegal)[0].share > 0.95


def test_explain_shows_the_pair_that_breaks_a_restriction(ejectives, tmp_path, capsys):
    [word] = ejectives.explain("tamebi")
    assert [arc.restriction for arc in word.arcs if arc.restriction] == ["t…b"]
    assert sum(arc.plog - arc.bonus for arc in word.arcs) + word.z_bits == pytest.approx(word.bits)
    main(["explain", str(ejectives.save(tmp_path)), "tamebi"])
    assert "t…b -" in capsys.readouterr().out


def test_a_restriction_on_roots_is_found_although_suffixes_break_it():
    rng = random.Random(0)
    roots = [word for word in no_ejective_after_a_stop() if len(word) == 4]
    suffixes = ["ba", "di", "gu", "bi", "ma", "ti", "lu"]
    words = {rng.choice(roots) + "".join(rng.sample(suffixes, 2)) for _ in range(4000)}
    result = induce.run([*sorted(words), "kabuma"])
    [block] = (r for r in result["restrictions"] if r["first_syllables_only"])
    assert set("ptk") <= set(block["first"]) and block["second"] == ["b", "d", "g"]
    assert [word["word"] for word in block["exceptions"]] == ["kabuma"]
    assert block["observed"] == 1 < block["near"]["observed"] and not block["near_absolute"]
    assert result.explain("madima", "tadima")[0].share > 0.95
    assert result.explain("litadi")[0].arcs[4].restriction_bonus > -1


def test_exceptions_are_counted_beyond_the_sample(monkeypatch):
    words = sibilant_harmony(0)
    whole = induce.run(words)["restrictions"][0]
    for module in ("models", "restrictions", "comparison"):
        monkeypatch.setattr(f"induce.assess.{module}.SAMPLE", 2000)
    result = induce.run(words)
    [same] = (r for r in result["restrictions"] if r["first"] == whole["first"])
    assert same["exception_count"] == whole["exception_count"]
    assert same["expected"] < whole["expected"]
    fitted = next(model for model in result.models if model["name"] == "fitted")
    assert sum(result.score(words)["bits"]) == pytest.approx(fitted["data_bits"], abs=0.5)


def test_adopted_classes_of_consonants_join_the_grammar_even_if_they_do_not_pay():
    words = sibilant_harmony(0, count=200)
    plain = induce.run(words)
    adopted = induce.run(words, {"given": {"classes": "s z / ʃ ʒ", "adopt_classes": True}})
    assert "bans" not in plain["grammars"]["fitted"]
    shares = [result.explain("satuza", "satuʒa")[0].share for result in (plain, adopted)]
    assert shares[1] > max(shares[0], 0.7)
    assert adopted.score(["satuʒa"])["disharmonic"] == ["s…ʒ"]


def test_adopted_classes_may_disagree():
    """As in Latin, the l of a suffix becomes r after l."""
    rng = random.Random(0)
    stems = sorted({syllables(rng, "ptkmnslr") for _ in range(1500)})
    stems = [stem for stem in stems if stem.count("l") < 2 and stem.count("r") < 2]
    words = [stem + ("ris" if stem.rfind("l") > stem.rfind("r") else "lis") for stem in stems]
    result = induce.run(words, {"given": {"classes": "l / r", "adopt_classes": True}})
    assert result.explain("lutaris", "lutalis")[0].share > 0.9
    assert result.explain("rutalis", "rutaris")[0].share > 0.9
