import json
import random

import planted
import pytest

import induce

WORDS = planted.words(planted.TURKIC, 2500)


def test_finnish(bundled):
    result = bundled("finnish")
    [system] = result.systems
    assert sorted(result.vowels) == sorted("aeiouyäö")
    assert system["classes"] == [["a", "o", "u"], ["ä", "ö", "y"]]
    assert system["names"] == ["back", "front"]
    assert system["triggers"] == system["targets"] == ["a", "ä", "o", "ö", "u", "y"]
    behaviours = {vowel: found["behaviour"] for vowel, found in system["transparency"].items()}
    assert behaviours == {"e": "transparent", "i": "transparent"}
    best, runner_up, *_ = result["clusterings"]
    assert best["chosen"] and runner_up["behind_bits"] > 0
    sources = " ".join(row["source"] for row in result["clusterings"])
    for source in (
        "HMM",
        "one vowel moved",
        "each vowel",
        "k-means",
        "agglomerative",
        "no harmony",
    ):
        assert source in sources


def plain(system):
    """Without the rare â of loans."""
    return [[vowel for vowel in members if vowel != "â"] for members in system["classes"]]


def test_turkish_o_is_a_trigger_and_rounding_is_second(bundled):
    backness, rounding = bundled("turkish").systems
    assert plain(backness) == [["a", "o", "u", "ı"], ["e", "i", "ö", "ü"]]
    assert backness["roles"]["o"]["role"] == "trigger"
    assert plain(rounding) == [["a", "e", "i", "ı"], ["o", "ö", "u", "ü"]]


def test_hungarian_has_its_gradient(bundled):
    system, rounding = bundled("hungarian").systems
    assert (rounding["feature"], rounding["scope"]) == ("rounding", "affixes")
    flagged = bundled("hungarian").score(["kávéval", "tökhöz", "töknek", "tökhez"])["disharmonic"]
    assert flagged == ["", "", "", "ö…e"]
    ratios = [system["roles"][vowel]["passes"]["ratio"] for vowel in "íiée"]
    assert ratios == sorted(ratios, reverse=True)
    assert system["transparency"]["í"]["behaviour"] == "transparent"
    assert system["transparency"]["i"]["behaviour"] == "variable"


@pytest.mark.parametrize("name", ["italian", "english", "estonian"])
def test_no_harmony(bundled, name):
    assert bundled(name).verdict == "none"


def analysis(result):
    """All that is found, without what only describes the input."""
    return {k: v for k, v in result.data.items() if k not in ("input", "corpus", "words")}


def test_shuffling_the_lines_changes_nothing():
    shuffled = random.Random(1).sample(WORDS, len(WORDS))
    assert analysis(induce.run(shuffled)) == analysis(induce.run(WORDS))


def test_renaming_the_letters_changes_nothing():
    letters = sorted(set("".join(WORDS)))
    names = dict(zip(letters, random.Random(2).sample(letters, len(letters)), strict=True))
    before, after = induce.run(WORDS), induce.run([[names[s] for s in word] for word in WORDS])
    assert after.vowels == [names[vowel] for vowel in before.vowels]
    assert (after.verdict, after.models, after["held_out"]) == (
        before.verdict,
        before.models,
        before["held_out"],
    )
    for old, new in zip(before.systems, after.systems, strict=True):
        assert new["effect"] == old["effect"]
        assert new["roles"] == {names[vowel]: role for vowel, role in old["roles"].items()}
    assert [row["total_bits"] for row in after["clusterings"]] == [
        row["total_bits"] for row in before["clusterings"]
    ]


def test_the_users_classes_are_ranked_beside_the_induced_ones():
    words = planted.words(planted.TRANSPARENT, 2000)

    def behind(classes):
        rows = induce.run(words, {"given": {"classes": classes}})["clusterings"]
        return next(row["behind_bits"] for row in rows if row["source"] == "given classes")

    assert behind("ä ö y / a o u") == pytest.approx(0, abs=1)
    assert behind("a ä / o u ö y") > 1000


def test_the_users_vowels_are_costed_and_may_be_adopted():
    given = {"vowels": "a e ı i k"}
    result = induce.run(WORDS, {"given": given})
    bits = {model["name"]: model["total_bits"] for model in result.models}
    assert bits["boltzmann-given-vowels"] > bits["boltzmann"]
    assert set(result.vowels) == set("aeıiouöü")
    assert set(induce.discover(WORDS, {"given": given | {"adopt_vowels": True}}).vowels) == set(
        "aeıik"
    )
    with pytest.raises(induce.InputError, match=r"no word has ʒ, named in given\.vowels"):
        induce.run(WORDS, {"given": {"vowels": "a ʒ"}})
    with pytest.raises(induce.UsageError, match=r"no given\.vowels"):
        induce.run(WORDS, {"given": {"adopt_vowels": True}})


def test_unwritten_vowels_give_no_verdict():
    devanagari = str.maketrans("ptkslmnrvhaeıiouöü", "पतकसलमनरवहाेिीोुौू")
    found = induce.discover([word.translate(devanagari) for word in WORDS])
    assert (found.verdict, found.systems) == ("insufficient", [])
    assert "transcription" in found.reasons[0]


def test_letters_that_do_not_alternate_give_no_verdict():
    rng = random.Random(3)
    jumbled = ["".join(rng.sample(word, len(word))) for word in WORDS]
    found = induce.discover(jumbled)
    assert (found.verdict, found.systems) == ("insufficient", [])
    assert "do not alternate" in found.reasons[0]
    given = {"vowels": "a e ı i o u ö ü", "adopt_vowels": True}
    assert induce.discover(jumbled, {"given": given}).verdict == "harmony"


def test_too_many_vowels_are_refused():
    rng = random.Random(4)
    vowels = [f"a{first}{second}" for first in "bcdfghjklmnpqrs" for second in "bcdfghjklmnpqr"]
    words = [
        [segment for _ in range(3) for segment in (rng.choice("ptk"), rng.choice(vowels))]
        for _ in range(3000)
    ]
    with pytest.raises(induce.InputError, match="210 of its symbols pattern as vowels"):
        induce.run(words, {"given": {"vowels": " ".join(vowels), "adopt_vowels": True}})


@pytest.mark.parametrize("seed", range(60))
def test_any_small_list_gives_a_result_that_scores_its_words(seed):
    rng = random.Random(seed)
    letters, longest = "abcdefghijkl"[: rng.randint(2, 12)], rng.choice([1, 2, 3, 9, 40])
    words = [
        "a",
        "b",
        *(
            "".join(rng.choices(letters, k=rng.randint(1, longest)))
            for _ in range(rng.choice([0, 3, 30, 300]))
        ),
    ]
    result = induce.run(words)
    assert json.loads(result.to_json())["verdict"] in ("insufficient", "none", "weak")
    assert all(bits > 0 for bits in result.score(words)["bits"])
