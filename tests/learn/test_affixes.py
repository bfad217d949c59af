import json
import math
import random

import msgspec
import numpy as np
import planted
import pytest
from inflected import (
    BANTU,
    FINNIC,
    FIVE_VOWELS,
    FRONT_OR_BACK,
    TONGUE_ROOT,
    TURKIC,
    cut_words,
    described,
    learned,
    parses,
    shaped_roots,
    words,
)

from induce.grammar.offences import offences
from induce.learn import morphology as learning
from induce.learn.pieces import Lookup, Pieces, keys_of, numbered
from induce.models.text import Text
from induce.result.morphology import Alternation, Morphology

CASES = "ssA ltA nUt kUs vAt n"


def found(fields):
    return {("".join(each["vowels"]), each["side"]) for each in fields["alternations"]}


def statements(fields):
    return [rule["statement"] for rule in fields["morphology"]["rules"]]


@pytest.fixture(scope="module")
def finnic():
    return words(planted.TRANSPARENT, FINNIC, CASES + " kon")


def test_alternating_suffixes_are_recovered_with_their_rule(finnic):
    fields = described(finnic)
    assert found(fields) == {("aä", "suffix"), ("uy", "suffix")}
    listed = {tuple(forms) for each in fields["alternations"] for forms in each["affixes"]}
    assert listed == {
        ("ssa", "ssä"),
        ("lta", "ltä"),
        ("vat", "vät"),
        ("nut", "nyt"),
        ("kus", "kys"),
    }
    assert statements(fields) == [
        "Suffixes have ä or y after ä, ö or y, and a or u after a, o or u. "
        "The choice looks through i."
    ]
    choices = {
        c["vowel"]: c["chosen_by"] for each in fields["alternations"] for c in each["choices"]
    }
    assert choices == {v: list(by) for vs, by in (("au", "aou"), ("äy", "äöy")) for v in vs}
    for name, kind in {"alternations": list[Alternation], "morphology": Morphology}.items():
        assert msgspec.convert(json.loads(json.dumps(fields[name])), kind) == fields[name]


def test_a_suffix_that_never_changes_is_listed(finnic):
    first = described(finnic)["morphology"]["invariant"][0]
    assert first["label"] == "-kon"
    assert min(first["by_class"]) > 50


@pytest.mark.parametrize(
    ("suffixes", "prefixes", "side"),
    [("", "kO mE bOn sEl", "prefix"), ("tE rO nEk lOm", "kO mE bOn sEl", "both")],
)
def test_the_side_is_recovered(suffixes, prefixes, side):
    source = words(planted.OPAQUE, TONGUE_ROOT, suffixes, prefixes)
    assert found(described(source)) == {("eɛ", side), ("oɔ", side)}
    [rule] = learned(source)[1].rules
    assert (rule.side, rule.pattern.leftward) == (side, side == "prefix")


def test_prefixes_of_one_vowel_each_make_a_rule_together():
    common, rare = (
        words(planted.OPAQUE, TONGUE_ROOT, prefixes=prefix, roots=900, share=share)
        for prefix, share in (("O", 0.9), ("I", 0.4))
    )
    assert not described(common)["alternations"]
    fields = described(common + rare)
    assert found(fields) == {("oɔ", "prefix"), ("iɪ", "prefix")}


@pytest.mark.parametrize("seed", range(3))
def test_suffixes_are_found_where_half_the_possible_roots_are_in_use(seed):
    roots = shaped_roots(FRONT_OR_BACK, "CVCV", 600, "ptkslmnr", seed)
    source = map("".join, parses(roots, FINNIC, "tA mA lAn kU sU rUp", share=1))
    assert found(described(list(source))) == {("aä", "suffix"), ("uy", "suffix")}


@pytest.mark.parametrize("seed", range(4))
def test_only_the_affixes_alternate_and_not_the_ends_of_roots(seed):
    roots = shaped_roots(FRONT_OR_BACK, "CVCV CVCVCV", 1000, "ptkslmnr", seed)
    truth = parses(roots, FINNIC, "mUp mU rU tA nUl rA", "kAs sU nA mUr lU lA", share=1)
    assert found(described(list(map("".join, truth)))) == {("aä", "both"), ("uy", "both")}


@pytest.mark.parametrize("seed", range(6))
def test_roots_behind_frozen_prefixes_make_no_rule(seed):
    roots = shaped_roots(FRONT_OR_BACK, "CVCV VCV CVCVC VCVC CVCVCV", 1000, "ptkslmn", seed)
    truth = parses(roots, {}, "na kä lä lö mä sy", "lu ma ky lö ko my", share=1)
    assert not learned(list(map("".join, truth)))[1].rules


@pytest.mark.parametrize("seed", range(3))
def test_roots_with_the_same_consonants_are_not_two_spellings(seed):
    roots = shaped_roots(FRONT_OR_BACK, "CVCV", 400, "ptkslmnr", seed)
    suffixes = "tA mA lA kU sU rU tAmA tAkU kUlA sUtA mArU lAsU"
    source = map("".join, parses(roots, FINNIC, suffixes, share=0.6))
    assert found(described(list(source))) == {("aä", "suffix"), ("uy", "suffix")}


def test_four_forms_give_two_rules():
    fields = described(words(planted.TURKIC, TURKIC, "lAr dAn mAk lIk sIz mIs", roots=900))
    assert found(fields) == {("ae", "suffix"), ("iuüı", "suffix")}
    rules = fields["morphology"]["rules"]
    assert [sorted(map("".join, rule["classes"])) for rule in rules] == [
        ["auı", "eiü"],
        ["aeiı", "uü"],
    ]


def test_a_lopsided_rule_spares_what_the_language_spares():
    source = words(FIVE_VOWELS, BANTU, "Ira Isa Ika Una Uta a", roots=900)
    corpus, morphology = learned(source)
    [rule] = morphology.rules
    assert rule.statement(corpus.symbols) == (
        "Suffixes have e after e or o, and i after a, i or u; "
        "they have o after o, and u after a, e, i or u."
    )
    assert rule.kappa == pytest.approx(1, abs=0.03)
    tests = ["petu", "peti", "petati", "petate"]
    codes, offsets, _ = corpus.segmenter.encode(tests, corpus.symbols)
    broken = offences(Text.of(codes, offsets, np.ones(4), len(corpus.symbols)), [rule.pattern])
    assert [tests[word] for word in broken.word] == ["peti", "petate"]


def test_stems_that_choose_against_the_rule_are_named(finnic):
    odd = ["hirmil" + suffix for suffix in ("", "ssa", "lta", "vat")]
    first = described(finnic + odd)["alternations"][0]["against"][0]
    assert (first["stem"], first["vowel"], first["affixes"]) == ("hirmil", "i", 3)


def test_the_bits_saved_are_those_of_the_choices():
    """Two even forms that the stem decides cost a bit each time, until the rule is known."""
    roots = [root for root in planted.words(planted.TURKIC, 900, noise=0) if len(root) > 5]
    source = ["".join(parse) for parse in parses(roots, TURKIC, "lAr dAn", share=1)]
    [each] = described(source)["alternations"]
    back = sum(bool(set(root) & set("aıou")) for root in roots) / len(roots)
    choices = -2 * len(roots) * (back * math.log2(back) + (1 - back) * math.log2(1 - back))
    letters = 2 * 4 * math.log2(len(set("".join(source))) + 1)
    voters = len({[s for s in root if s in "aıoueiöü"][-1] for root in roots})
    assert each["bits_saved"] == pytest.approx(choices + letters - 16 * voters, abs=2)


def test_the_interval_takes_stems_as_the_sample():
    """More forms of the same stems are no more evidence."""
    roots, rng = planted.words(planted.TURKIC, 400, noise=0), random.Random(0)
    wrong = {"A": {"aıou": "e", "eiöü": "a"}}
    odd = {root for root in roots if rng.random() < 0.1}
    widths = []
    for suffixes in ("lAr dAn", "lAr dAn mAk sAl tAp kAv rAs pAm"):
        source = [
            p for r in roots for p in parses([r], wrong if r in odd else TURKIC, suffixes, share=1)
        ]
        [rule] = learned(list(map("".join, source)))[1].rules
        low, high = rule.interval
        assert low < 1 - 2 * len(odd) / len(roots) < high
        assert rule.choices <= len(roots)
        assert rule.p_value < 1e-10
        widths.append(high - low)
    assert widths[1] == pytest.approx(widths[0], rel=0.15)


@pytest.mark.parametrize("language", [planted.TRANSPARENT, planted.OPAQUE, planted.TURKIC])
@pytest.mark.parametrize("count", [1000, 20_000])
def test_harmonic_roots_without_affixes_show_no_alternation(language, count):
    morphology = learned(planted.words(language, count))[1]
    assert not morphology.rules
    assert not morphology.shown


@pytest.mark.parametrize("language", [planted.TRANSPARENT, planted.TURKIC])
def test_frozen_affixes_show_harmony_in_roots_alone(language):
    fields = described(words(language, {}, "ta kon lu sö mak rön", roots=900))
    assert not fields["alternations"]
    assert fields["morphology"]["shown"]
    assert {"-ta", "-kon", "-sö"} <= {each["label"] for each in fields["morphology"]["invariant"]}


def test_affixes_with_neutral_vowels_show_nothing():
    morphology = learned(words(planted.TRANSPARENT, {}, "ni si kin lit", roots=900))[1]
    assert not morphology.rules
    assert not morphology.shown


def test_two_transcribers_make_no_rule():
    other = str.maketrans("aiu", "ɞɶɵ")
    source = words(FIVE_VOWELS, {}, "ta kan li mis nu rut", roots=1200, share=0.8)
    mixed = [word.translate(other) if n % 3 == 0 else word for n, word in enumerate(source)]
    assert not learned(mixed)[1].rules


def test_reduplication_makes_no_rule():
    copy = {"V": {vowel: vowel for vowel in "aeiou"}}
    assert not learned(words(FIVE_VOWELS, copy, "tV lVn mVk", roots=900))[1].rules


def test_an_affix_that_copies_three_of_five_vowels_makes_no_rule():
    """As a Bantu augment does. Stems with e or o mostly take i, and so choose nothing."""
    rng, source = random.Random(0), []
    for root in planted.words(lambda vowels: "aaiiuu" * 2 + "eo", 900, noise=0):
        vowel = rng.choice({"e": "iiiu", "o": "iiiu", "i": "iiiiiiiiau"}.get(root[1], root[1]))
        source += [root, *(first + vowel + root for first in "nyzw")]
    assert not learned(source)[1].rules


def test_conjugations_make_no_rule():
    """Most verbs have a; of the rest, those with i or u have i, and the others e."""
    rng, source = random.Random(0), []
    for root in planted.words(FIVE_VOWELS, 1500):
        harmony = {"V": {"aeiou": "a"} if rng.random() < 0.7 else {"aeo": "e", "iu": "i"}}
        source += map("".join, parses([root + "t"], harmony, "Vr Vmos Vs Vn", share=1))
    assert not learned(source)[1].rules


def test_renaming_the_letters_changes_nothing(finnic):
    renamed = [word.translate(str.maketrans("aäpt", "äatp")) for word in finnic]
    first, second = (learned(source)[1].rules[0] for source in (finnic, renamed))
    assert (first.pattern, first.kappa) == (second.pattern, second.kappa)


@pytest.mark.parametrize("most", [50_000, 3200])
def test_words_are_cut_at_their_affixes(most, monkeypatch):
    """A list beyond the limit is examined in a sample, and cut in parts."""
    monkeypatch.setattr(learning, "MOST_WORDS", most)
    monkeypatch.setattr(learning, "PART", 2000)
    roots = planted.words(planted.OPAQUE, 900, noise=0)
    truth = parses(roots, TONGUE_ROOT, "tE rO nEk lOm", "kO mE bOn sEl", share=0.7)
    corpus, morphology = learned(list(map("".join, truth)))
    cut = cut_words(corpus, morphology)
    right = {"-".join(filter(None, parse)) for parse in truth}
    assert len(right.intersection(cut)) > 0.85 * len(cut)
    word = next(n for n, each in enumerate(cut) if each in right and each.endswith("-nɛk"))
    end = corpus.offsets[word + 1] + word
    assert morphology.affix_at([end - 4, end - 3, end - 1, end]) == [None, *["-nek~-nɛk"] * 2, None]


def test_marked_boundaries_are_used_as_they_are():
    roots, rng = planted.words(planted.OPAQUE, 120, noise=0), random.Random(0)
    truth = [
        parses([root], TONGUE_ROOT, *rng.choice([("tE", ""), ("nEk", ""), ("", "ku")]), share=1)[1]
        for root in roots
    ]
    marked = ["+".join(filter(None, parse)) for parse in truth]
    corpus, morphology = learned(marked)
    assert morphology.marked
    assert sorted(cut_words(corpus, morphology)) == sorted(w.replace("+", "-") for w in marked)
    labels = set(morphology.affix_at(np.arange(len(morphology.cuts))))
    assert labels == {None, "ku-", "-te~-tɛ", "-nek~-nɛk"}
    assert not learned(list(map("".join, truth)))[1].rules


def test_lemmas_let_a_short_list_show_alternations(tmp_path):
    roots = planted.words(planted.TURKIC, 100, noise=0)
    forms = [
        "".join(parses([root], TURKIC, ["lAr", "dAn"][n % 2], share=1)[1])
        for n, root in enumerate(roots)
    ]
    path = tmp_path / "unimorph"
    rows = (f"{root}\t{form}\tN;PL\n" for root, form in zip(roots, forms, strict=True))
    path.write_text("".join(rows), encoding="utf-8")
    assert found(described(path)) == {("ae", "suffix")}
    assert sum("-" in word for word in cut_words(*learned(path))) == len(forms)
    assert not described(forms)["alternations"]


@pytest.mark.parametrize(
    "source", [["ta"], ["a", "t"], ["tata", "tat", "ta"], ["ka-ta", "ka-ti", "k-a"], ["pst", "psa"]]
)
def test_a_tiny_list_has_nothing_to_show(source):
    fields = described(source)
    assert (fields["alternations"], fields["morphology"]["shown"]) == ([], False)
    assert len(cut_words(*learned(source))) == len(source)


def test_equal_pieces_have_equal_numbers():
    rng = np.random.default_rng(0)
    stream, start = rng.integers(0, 3, 2000), rng.integers(0, 1990, 3000)
    end = start + rng.integers(0, 8, 3000)
    pieces = [tuple(stream[left:right].tolist()) for left, right in zip(start, end, strict=True)]
    keys = Pieces(stream).key(start, end)
    number, first = numbered(keys)
    assert first[number].tolist() == list(map(pieces.index, pieces))
    known = list(dict.fromkeys(pieces[:50]))
    rows, places = Lookup(keys_of(known)).find(keys)
    expected = [(row, known.index(piece)) for row, piece in enumerate(pieces) if piece in known]
    assert list(zip(rows.tolist(), places.tolist(), strict=True)) == expected
