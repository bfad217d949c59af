"""The user's own classes get a whole finding, and every exception is listed."""

import json
import random

import planted
import pytest

import induce

WORDS = planted.words(planted.TRANSPARENT, 4500, noise=0.2)


def given(words, classes, **more):
    return induce.run(words, {"given": {"classes": classes, **more}})


def with_liquids(choose):
    """Words without vowel harmony, in which `choose` gives each l or r from the one before."""
    rng, found = random.Random(0), []
    for word in planted.words(planted.FREE, 3000, consonants="ptkllll"):
        written, last = "", None
        for letter in word:
            if letter == "l":
                letter = last = choose(last) if last and rng.random() < 0.9 else rng.choice("lr")
            written += letter
        found.append(written)
    return found


def test_the_right_classes_match_the_induced_finding_and_pay_for_no_search():
    result = given(WORDS[:150], "ä ö y / a o u")
    [induced], [own] = result.systems, result.given_systems
    assert own["bits_behind"] == 0
    for key in ("classes", "neutral", "transparency", "exceptions"):
        assert own[key] == induced[key]
    assert own["effect"]["kappa"] == induced["effect"]["kappa"]
    assert own["effect"]["p_value"] < induced["effect"]["p_value"]


def test_wrong_classes_are_not_borne_out():
    [own] = given(WORDS, "a ä / o u ö y").given_systems
    assert own["strength"] == "none" and own["bits_behind"] > 500


def test_each_of_several_systems_stands_beside_the_induced_one_that_is_like_it():
    words = planted.words(planted.TURKIC, 3000)
    result = given(words, ["o u ö ü / a e ı i", "a ı o u / e i ö ü"])
    kappas = [system["effect"]["kappa"] for system in result.systems]
    assert [system["effect"]["kappa"] for system in result.given_systems] == kappas[::-1]


@pytest.mark.parametrize("agrees", [True, False])
def test_single_consonants_may_agree_or_disagree(agrees):
    words = with_liquids(lambda last: last if agrees else "lr"[last == "l"])
    result = given(words, "l / r", adopt_classes=True)
    [own] = result.given_systems
    assert (own["tier"], own["agrees"], own["strength"]) == ("consonants", agrees, "harmony")
    assert own["effect"]["kappa"] == pytest.approx(0.9 if agrees else -0.9, abs=0.05)
    same, other = result.explain("lapala", "lapara")
    good, bad = (same, other) if agrees else (other, same)
    assert good.share > 0.8 and not good.disharmonic and bad.disharmonic


def test_consonants_that_ignore_each_other_are_not_borne_out():
    [own] = given(WORDS, "s t / k p").given_systems
    assert own["strength"] == "none" and not own["effect"]["significant"]


def test_adopted_classes_decide_what_is_an_exception():
    assert given(WORDS, "a o / ä ö").score(["taty"])["disharmonic"] == ["a…y"]
    adopted = given(WORDS, "a o / ä ö", adopt_classes=True)
    assert adopted.score(["taty", "tatä"])["disharmonic"] == ["", "a…ä"]
    assert adopted["words"]["disharmonic_count"] == adopted.given_systems[0]["exceptions"]


def test_every_exception_is_stored_beside_a_small_result(tmp_path):
    def breaks(word):
        vowels = [letter in "aou" for letter in word if letter in "aouäöy"]
        return len(set(vowels)) > 1

    induce.run(WORDS).save(tmp_path)
    result = induce.load(tmp_path)
    expected = set(filter(breaks, WORDS))
    assert len(expected) > len(result["words"]["disharmonic"]) == 500
    assert {row["word"] for row in result.exceptions()} == expected and result.has_every_exception
    (tmp_path / "exceptions.json.gz").write_bytes(b"another result's")
    assert not induce.load(tmp_path).has_every_exception


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.pop("words"),
        lambda data: data["systems"][0]["effect"].update(kappa="high"),
        lambda data: data.update(verdict="maybe"),
        lambda data: data.update(format_version=1, systems=[{}]),
    ],
)
def test_a_damaged_result_gets_one_clear_line(damage, tmp_path):
    data = json.loads(induce.run(WORDS[:300]).to_json())
    damage(data)
    (tmp_path / "result.json").write_text(json.dumps(data))
    with pytest.raises(induce.InputError, match=r"^[^\n]*it is damaged[^\n]*$"):
        induce.load(tmp_path)
