import copy
import random
from pathlib import Path

import planted
import pytest

import induce

DATA = Path(__file__).parents[2] / "data"
MARKUP = '<img src=x onerror=alert(1)></title></script><i class="hostile">&amp;\''
TEX = r"[*$\undefined{x}_^^5c%#&~--`|$" + "\n\n\x1b[31m"


def renamed(value, names):
    """Plain JSON with some of its strings replaced, keys included."""
    if isinstance(value, dict):
        return {renamed(key, names): renamed(item, names) for key, item in value.items()}
    if isinstance(value, list):
        return [renamed(item, names) for item in value]
    return names.get(value, value) if isinstance(value, str) else value


@pytest.fixture(scope="session")
def results():
    """One result of each shape that a report has to cope with."""
    rng = random.Random(2)
    vowels = [base + mark for base in "aeiouɛɔəɨy" for mark in ("", "ː", "̃", "̰", "̤", "˞")]
    onsets = [base + mark for base in "ptkbdɡmnszlrʃʒ" for mark in ("", *"ʰʷʲˠˤʼⁿˡ", "ʷʰ")]
    narrow = [
        [rng.choice(pool) for _ in range(3) for pool in (onsets, vowels)] for _ in range(2500)
    ]
    return {
        **{n: induce.run(DATA / f"{n}.txt.gz") for n in ("finnish", "hungarian", "turkish")},
        "italian": induce.run(DATA / "italian.txt.gz", {"words": {"sample": 4000}}),
        "planted": induce.run(planted.words(planted.TRANSPARENT, 2000)),
        "narrow": induce.run(narrow),
        "tiny": induce.run(["kala", "talo", "kylä"]),
        "one word": induce.run(["ab"]),
    }


@pytest.fixture
def editable(results):
    return induce.Result(copy.deepcopy(results["planted"].data))


@pytest.fixture
def restriction():
    word = {"word": "sašu", "gloss": "", "segments": list("sašu"), "pairs": [[0, 2]]}
    return {
        **{"tier": "consonants", "first": ["s", "z"], "second": ["š", "ž"]},
        **{"observed": 2, "expected": 46.0, "saved_bits": 30.0, "reaches_far": True},
        **{"near": {"observed": 2, "expected": 30.0}, "far": {"observed": 0, "expected": 16.0}},
        "first_syllables_only": False,
        **{"near_absolute": True, "in_grammar": True, "exception_count": 1, "exceptions": [word]},
    }


@pytest.fixture
def crowded(results, restriction):
    """Two systems, one of the user's, a restriction and notes."""
    data = copy.deepcopy(results["turkish"].data)
    data["given_systems"] = [copy.deepcopy(data["systems"][0]) | {"bits_behind": 12.0}]
    data["corpus"]["audit"]["set_aside"]["numbers"] = {"count": 1200, "examples": []}
    return induce.Result(data | {"restrictions": [restriction]})


@pytest.fixture(scope="session")
def hostile(results):
    """A result with markup, TeX or a formula wherever a user's text can stand."""
    names = {"a": MARKUP, "i": TEX, "o": "=1+1", "u": "ɯ̟ᵝː", "y": "ө", "p": "t͡ʃ", "k": "</text>"}
    data = renamed(results["planted"].data, names)
    data["corpus"]["name"] = MARKUP + TEX
    data["corpus"]["audit"] |= {
        "file": MARKUP,
        "notes": [MARKUP],
        "first_words": [MARKUP],
        "set_aside": {"not words": {"count": 2, "examples": [TEX, MARKUP]}},
    }
    data["settings"]["reading"]["column"] = MARKUP
    for kind in ("disharmonic", "most_typical"):
        data["words"][kind][0] |= {"word": MARKUP, "gloss": MARKUP}
        data["words"][kind][1] |= {"word": TEX, "gloss": "@SUM(A1)"}
    data["alternations"], data["morphology"] = (
        copy.deepcopy(results["finnish"][key]) for key in ("alternations", "morphology")
    )
    data["alternations"][0]["details"][0] |= {"label": MARKUP, "examples": [MARKUP, TEX]}
    data["morphology"]["rules"][0]["statement"] = MARKUP
    data["words"]["exceptions_sha256"] = None
    data["words"]["disharmonic_count"] = len(data["words"]["disharmonic"])
    return induce.Result(data)
