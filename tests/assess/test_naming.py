import numpy as np
import pytest

from induce.assess.naming import name


def named(classes, targets=None, counts=None, **options):
    first, second = (side.split() for side in classes.split("/"))
    symbols = first + second
    if targets is not None:
        options["targets"] = np.isin(symbols, targets.split())
    tokens = np.array([(counts or {}).get(symbol, 100.0) for symbol in symbols])
    return name(np.repeat([1, -1], [len(first), len(second)]), symbols, tokens, **options)


@pytest.mark.parametrize(
    ("classes", "feature", "values"),
    [
        ("a o u / ä ö y", "backness", "back front"),  # Finnish
        ("aa oo uu / ää öö yy", "backness", "back front"),
        ("e i ö ü / a ı o u", "backness", "front back"),  # Turkish
        ("a o u y / ä e i ö ü", "backness", "back front"),  # Turkmen
        ("a á o ó u ú / e é ö ő ü ű", "backness", "back front"),  # Hungarian
        ("а ы о у / е и ө ү", "backness", "back front"),  # Kyrgyz
        ("а ӑ у ы / е ӗ ӳ и", "backness", "back front"),  # Chuvash
        ("i u e o / ɩ ʋ ɛ ɔ a", "tongue root", "+ATR −ATR"),  # Dagara
        ("i u e o a / ɩ ʋ ɛ ɔ", "tongue root", "+ATR −ATR"),  # Birifor
        ("e é o ò / ẹ ẹ́ ọ ọ̀", "tongue root", "+ATR −ATR"),  # Yoruba
        ("e o / a i u", "height", "mid non-mid"),  # Shona
        ("ã ẽ ĩ õ ũ / a e i o u", "nasality", "nasal oral"),  # Guarani
        ("s z ts / sh zh ch", "anteriority", "anterior posterior"),  # Navajo
        ("l / r", "laterality", "lateral non-lateral"),  # Latin
    ],
)
def test_spelled_classes_are_named(classes, feature, values):
    assert named(classes) == (feature, tuple(values.split()), None)


@pytest.mark.parametrize(
    ("classes", "feature", "values"),
    [
        ("ɑ ʊ ɔ / æ ʏ œ", "backness", "back front"),
        ("a ɯ u o / ɛ i y œ", "backness", "back front"),
        ("ɑ o u / a ø y", "backness", "back front"),
        ("a aː ʊ ɔ / e u uː ɵ", "tongue root", "−ATR +ATR"),
        ("i̘ e̘ o̘ / i̙ e̙ o̙", "tongue root", "+ATR −ATR"),
        ("i u / e o a", "height", "high non-high"),
        ("a / i u e o", "height", "low non-low"),
        ("aː iː uː / a i u", "length", "long short"),
        ("s z t͡s / ʃ ʒ t͡ʃ", "anteriority", "anterior posterior"),
        ("k ɡ / q ʁ", "dorsal place", "velar uvular"),
        ("pʼ tʼ kʼ / p t k", "glottalisation", "glottalised plain"),
        ("b d g / p t k", "voicing", "voiced voiceless"),
    ],
)
def test_transcribed_classes_are_named(classes, feature, values):
    assert named(classes, ipa=True) == (feature, tuple(values.split()), None)


@pytest.mark.parametrize(
    "classes",
    [
        "а о у / э ө ү",  # Buryat
        "а о у ы я / э ө ү и",  # Khalkha
        "i u / ĩ ũ",  # Nande
        "i u / ɨ ʉ",
        "a o / e",  # Manchu
        "a e i o / ä ë ï ö",  # Dinka, where the dots mark breathy voice
        "1 2 / 3 4",
    ],
)
def test_a_spelling_that_leaves_doubt_gives_no_name(classes):
    assert named(classes)[:2] == (None, ("A", "B"))


def test_a_note_says_when_no_feature_fits_or_two_do():
    assert "no one phonetic feature" in named("i o a / e u ɔ", ipa=True).note
    assert named("i o a / e u ɔ").note is None
    assert named("i e / u o", ipa=True) == (
        "backness",
        ("front", "back"),
        "The classes also differ in rounding.",
    )
    assert named("i e / u o").feature is None
    assert "backness or rounding" in named("i e / u o").note


def test_a_second_system_does_not_take_the_name_of_the_first():
    assert named("i e / u o", ipa=True, taken=["backness"]) == (
        "rounding",
        ("unround", "round"),
        None,
    )


def test_a_system_is_named_among_the_vowels_that_it_concerns():
    khalkha = "ɔ o / a e ʊ u"
    assert named(khalkha, ipa=True).feature is None
    assert named(khalkha, ipa=True, targets="ɔ o a e").feature == "rounding"
    assert named(khalkha, ipa=True, taken=["tongue root"]).feature == "rounding"
    assert named("о ө / а э у ү", taken=[None]).feature == "rounding"


def test_a_rare_stray_does_not_cost_the_name():
    assert named("a o u é / ä ö y", counts={"é": 5}).feature == "backness"
    assert named("a o u é / ä ö y").feature is None
