import random

import planted
import pytest

import induce

SIZES = (600, 3000, 20_000)


def classes(system):
    return {frozenset(members) for members in system["classes"]}


def split(first, second):
    return {frozenset(first), frozenset(second)}


@pytest.mark.parametrize("size", SIZES)
def test_transparent(size):
    found = induce.discover(planted.words(planted.TRANSPARENT, size, seed=size))
    assert set(found.vowels) == set("aouäöyi")
    assert found.verdict == "harmony"
    [system] = found.systems
    assert classes(system) == split("aou", "äöy")
    assert (system["neutral"], system["feature"]) == (["i"], "backness")
    passage = system["transparency"]["i"]
    assert passage["behaviour"] == "transparent"
    assert passage["interval"][0] < 1.02 and passage["interval"][1] > 0.98
    assert passage["off_tier_bits"] > 0
    assert system["roles"]["a"]["role"] == "trigger and target"


@pytest.mark.parametrize("size", SIZES)
def test_opaque(size):
    found = induce.discover(planted.words(planted.OPAQUE, size, seed=size))
    [system] = found.systems
    assert classes(system) == split("iueo", "ɪʊɛɔa")
    assert (found.verdict, system["neutral"], system["feature"]) == (
        "harmony",
        ["a"],
        "tongue root",
    )
    assert system["transparency"]["a"]["behaviour"] == "opaque"
    assert system["transparency"]["a"]["off_tier_bits"] < 0
    assert system["roles"]["a"]["role"] == "trigger"


def test_half_transparent():
    rng = random.Random(0)

    def language(vowels):
        forgets = vowels[-1:] == ["i"] and rng.random() < 0.5
        return "aouäöy" if forgets else planted.TRANSPARENT(vowels)

    [system] = induce.discover(planted.words(language, 8000)).systems
    assert system["transparency"]["i"]["behaviour"] == "variable"
    assert system["transparency"]["i"]["ratio"] == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize("size", SIZES)
def test_backness_and_rounding(size):
    first, second = induce.discover(planted.words(planted.TURKIC, size, seed=size)).systems
    assert classes(first) == split("aıou", "eiöü")
    assert classes(second) == split("aıei", "ouöü")
    assert (first["feature"], second["feature"]) == ("backness", "rounding")
    assert set("ıiuü") <= set(second["targets"]) <= set("ıiuüoö")


@pytest.mark.parametrize("size", SIZES)
def test_tongue_root_and_rounding(size):
    first, second = induce.discover(planted.words(planted.MONGOLIC, size, seed=size)).systems
    assert classes(first) == split("aɔʊ", "eou")
    assert first["transparency"]["i"]["behaviour"] == "transparent"
    assert {members - set("ʊu") for members in classes(second)} == split("ae", "ɔo")
    assert second["strength"] == "harmony"


@pytest.mark.parametrize("size", SIZES)
def test_three_vowels_of_which_two_never_meet(size):
    [system] = induce.discover(planted.words(planted.THREE_VOWELS, size, seed=size)).systems
    assert (system["strength"], classes(system)) == ("harmony", split("i", "u"))
    assert system["rests_on_repeats"] and system["neutral"] == ["a"]


@pytest.mark.parametrize("size", SIZES)
def test_none(size):
    found = induce.discover(planted.words(planted.FREE, size, seed=size))
    assert (found.verdict, found.systems) == ("none", [])


def test_at_most_one_false_alarm_in_200():
    verdicts = [induce.discover(planted.without_harmony(seed)).verdict for seed in range(200)]
    assert verdicts.count("harmony") <= 1
    assert verdicts.count("none") >= 180


def test_too_few_words_rule_nothing_out():
    assert induce.discover(planted.words(planted.FREE, 200)).verdict == "insufficient"


def test_a_sizeable_effect_that_may_be_chance_is_neither_claimed_nor_denied():
    """Most words have one vowel, so few pairs bear on the planted harmony."""
    long = planted.words(planted.TRANSPARENT, 80, noise=0.3)
    short = {word[:3] + end for word in planted.words(planted.TRANSPARENT, 600) for end in "st"}
    result = induce.run([*long, *short])
    [system] = result.systems
    assert (result.verdict, system["effect"]["significant"]) == ("weak", False)
    assert {role["passes"]["behaviour"] for role in system["roles"].values()} == {"undetermined"}
    assert result["weakness"] == "unproven" and "A possible harmony" in str(result)


def test_a_list_without_exceptions_still_has_an_interval():
    def effect(size):
        words = planted.words(planted.TRANSPARENT, size, noise=0)
        return induce.discover(words).systems[0]["effect"]

    few, many = effect(200), effect(5000)
    assert few["kappa"] == many["kappa"] == 1
    assert 0.8 < few["interval"][0] < 0.98 < many["interval"][0] < 1


def _second_script():
    greek = str.maketrans("ptkslmnrvhaeiouy", "πτκσλμνρβχαειουη")
    words = planted.words(planted.FREE, 4000)
    return [list(w.translate(greek) if i % 3 == 0 else w) for i, w in enumerate(words)]


def _loans():
    native = planted.words(lambda _: "aaiu", 5000)
    return native + planted.words(lambda _: "aaeeioou", 700, consonants="ptksbdgf")


def _conditioned():
    """A consonant is soft between front vowels and hard between back ones, and chooses both."""
    rng = random.Random(0)
    words = []
    for _ in range(4000):
        word = rng.choice("ptk") + rng.choice("aouei")
        for _ in range(rng.randint(1, 3)):
            soft = rng.random() < (0.9 if word[-1] in "ei" else 0.1)
            word += (
                rng.choice("cjśń") + rng.choice("ei")
                if soft
                else rng.choice("ptkmn") + rng.choice("aou")
            )
        words.append(word)
    return words


def _tone():
    """Each word has one tone throughout."""
    high = str.maketrans("aeiou", "áéíóú")
    return [
        w.translate(high) if i % 2 else w
        for i, w in enumerate(planted.words(lambda _: "aeiou", 4000))
    ]


def _spelled(spell):
    return lambda: planted.words(planted.FREE, 4000, spell=spell)


MIMICS = {
    "a second script": _second_script,
    "loans": _loans,
    "consonants": _conditioned,
    "tone": _tone,
    "doubled letters": _spelled(lambda rng, s: s + s[-1] * (rng.random() < 0.5)),
    "diphthongs": _spelled(
        lambda rng, s: s + ("i" if s[-1] in "eiy" else "u") * (rng.random() < 0.5)
    ),
    "repeats": lambda: planted.words(lambda vowels: "aeiou" + "".join(vowels[-1:]) * 4, 4000),
}


@pytest.mark.parametrize("mimic", MIMICS)
def test_what_only_looks_like_harmony(mimic):
    assert induce.discover(MIMICS[mimic]()).verdict in ("none", "weak")


def test_digraphs_and_diphthongs_keep_their_letters_classes():
    def spell(rng, syllable):
        onset = rng.choice([syllable[0]] * 6 + ["ch", "ng"])
        return onset + (syllable[1] if rng.random() < 0.85 else "ɑi")

    found = induce.discover(planted.words(planted.FREE, 3000, spell=spell))
    assert set(found.vowels) == set("aeiouyɑ")
