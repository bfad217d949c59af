import json
import random

import numpy as np
import planted
import pytest
from inflected import FINNIC, cut_words, described, learned, parses

from induce.learn.compounds import Joiner
from induce.models.text import Text

SUFFIXES = "ssA ltA nUt kUs vAt n lle ni"


@pytest.fixture(scope="module")
def language():
    """Inflected words, and compounds with # at their joints."""
    roots = [root for root in planted.words(planted.TRANSPARENT, 900, noise=0) if len(root) > 4]
    simple, rng = list(map("".join, parses(roots, FINNIC, SUFFIXES, share=0.9))), random.Random(0)
    return [*roots, *simple], [f"{rng.choice(roots)}#{rng.choice(simple)}" for _ in range(900)]


def jointed(joiner, words, symbols):
    codes = np.array([symbols.index(letter) for word in words for letter in word])
    text = Text.of(codes, np.cumsum([0, *map(len, words)]), np.ones(len(words)), len(symbols))
    stream = zip(joiner.joints(text), text.stream, strict=True)
    return "".join("#" * int(joint) + [*symbols, " "][code] for joint, code in stream).split()


def plain(words):
    return [word.replace("#", "") for word in words]


def test_joints_are_found_whether_or_not_the_members_agree(language):
    simple, compounds = language
    cut = {word.replace("-", "") for word in cut_words(*learned(simple + plain(compounds)))}
    clash = [bool(set(word) & set("aou") and set(word) & set("äöy")) for word in compounds]
    right = np.array([word in cut for word in compounds])
    assert right[clash].mean() > 0.75
    assert right[clash].mean() == pytest.approx(right[np.logical_not(clash)].mean(), abs=0.08)
    assert len(cut.intersection(simple)) > 0.98 * len(set(simple))


def test_a_stored_joiner_cuts_new_words_under_any_numbering_of_symbols(language):
    simple, compounds = language
    source, new = simple + plain(compounds[:600]), compounds[600:]
    corpus, morphology = learned(source)
    stored = json.loads(json.dumps(described(source)["morphology"]["joiner"]))
    symbols = ["?", *reversed(corpus.symbols)]
    cut = jointed(Joiner.stored(stored, symbols), plain(new), symbols)
    assert cut == jointed(morphology.joiner, plain(new), corpus.symbols)
    assert len(set(cut) & set(new)) > 0.75 * len(new)


def test_independent_words_are_seldom_cut():
    compounds = described(planted.words(planted.TRANSPARENT, 10_000))["morphology"]["compounds"]
    assert compounds["words"] < 50


def test_marked_joints_are_kept_and_no_others_guessed(language):
    simple, compounds = language
    source = simple + compounds[:300] + plain(compounds[300:])
    cut = {word.replace("-", "") for word in cut_words(*learned(source)) if "#" in word}
    assert cut == set(compounds[:300])
    assert described(source)["morphology"]["compounds"]["marked"]


def test_a_rare_hyphen_between_words_is_a_joint(language):
    cut = cut_words(*learned([*language[0], "hurpu-hörpy", "ka-lim-a"]))
    assert {"hurpu#hörpy", "ka-lim-a"} <= set(cut)
