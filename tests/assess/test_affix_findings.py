"""What affixes and compounds add to a finding, on planted languages."""

import inflected
import planted
import pytest

import induce

FINNIC = "ssA llA nsA ksU mpU tA"
TONGUE_ROOT = "kE mO nI sEl tOm rIn"


def test_alternating_suffixes_give_the_scope_and_the_side():
    found = induce.discover(inflected.words(planted.TRANSPARENT, inflected.FINNIC, FINNIC))
    [system] = found.systems
    assert (system["scope"], system["side"]) == ("roots and affixes", "suffix")
    assert system["direction"] == "rightward" and system["affix_effect"]["kappa"] > 0.9


def test_an_opaque_vowel_is_found_where_harmony_spreads_leftwards():
    words = inflected.words(planted.OPAQUE, inflected.TONGUE_ROOT, TONGUE_ROOT, roots=900)
    [system] = induce.discover([word[::-1] for word in words]).systems
    assert (system["direction"], system["side"]) == ("leftward", "prefix")
    assert "a" in system["triggers"] and "a" not in system["targets"]
    assert system["transparency"]["a"]["behaviour"] == "opaque"


def test_harmony_in_roots_alone_is_said_to_be():
    frozen = "ssa lla nsä ksu mpy to"
    found = induce.discover(inflected.words(planted.TRANSPARENT, {}, frozen, roots=900))
    assert (found.systems[0]["scope"], found.alternations) == ("roots", [])
    assert induce.discover(planted.words(planted.TRANSPARENT, 900)).systems[0]["scope"] == "words"


def test_lopsided_harmony_that_only_the_affixes_show():
    suffixes = "Ira Isa Ika Inda Ura Uka Usa ana wa"
    roots = [root + "t" for root in planted.words(inflected.FIVE_VOWELS, 900)]
    words = ["".join(parts) for parts in inflected.parses(roots, inflected.BANTU, suffixes)]
    result = induce.run(words)
    [system] = result.systems
    assert result.verdict == "harmony" and "o after o" in system["rule"]
    assert set(map(frozenset, system["classes"])) == {frozenset("eo"), frozenset("aiu")}
    offending = result.score(["petura", "petera", "petira", "patera"])["disharmonic"]
    assert offending == ["", "", "e…i", "a…e"]


def test_marked_boundaries_give_kappa_in_each_domain():
    roots = planted.words(planted.TRANSPARENT, 900, noise=0)
    parses = inflected.parses(roots, inflected.FINNIC, FINNIC, share=0.3)
    words = [f"{root}+{suffix}" if suffix else root for _, root, suffix in parses]
    compounds = [f"{first}#{second}" for first, second in zip(roots, roots[::-1], strict=True)]
    result = induce.run(words + compounds)
    domains = result.systems[0]["domains"]
    assert domains["marked"]
    for inside in ("inside_domains", "inside_roots", "across_affixes"):
        assert domains[inside]["kappa"] == pytest.approx(1, abs=0.02)
    assert domains["across_joints"]["kappa"] == pytest.approx(0, abs=0.15)
    assert domains["transparency"]["i"]["ratio"] == pytest.approx(1, abs=0.02)
    assert result["words"]["at_joints"] == result["words"]["disharmonic_count"] > 200
