import itertools
import json
import random
import subprocess
import sys

import numpy as np
import pytest

from induce.config import Words
from induce.corpus import Audit, from_words, read
from induce.errors import InputError

LETTERS = "abcdefghklmnoprstuäö"
COUNTED = {"talo": 50, "Talo": 10, "kylä": 30, "yö": 20, "fax": 1, "ei": 0}


@pytest.mark.parametrize("seed", range(60))
def test_coding_is_blind_to_order_and_names(seed):
    rng = random.Random(seed)
    size = rng.choice([1, 2, 5, 20, 300])
    words = ["".join(rng.choices(LETTERS, k=rng.randint(1, 5))) for _ in range(size)]
    renaming = str.maketrans(LETTERS, "".join(rng.sample(LETTERS, len(LETTERS))))
    one = from_words(words)
    other = from_words([word.translate(renaming) for word in rng.sample(words, size)])
    assert one.codes.tolist() == other.codes.tolist()
    assert one.offsets.tolist() == other.offsets.tolist()
    samples = [corpus.select(Words(sample=10), 3).codes.tolist() for corpus in (one, other)]
    assert samples[0] == samples[1]


def test_symbols_fall_in_count_and_any_prefix_is_a_fair_sample():
    corpus = from_words(
        [a + b + c * n for a in LETTERS for b in LETTERS for c in "a" for n in (1, 9)]
    )
    assert np.all(np.diff(np.bincount(corpus.codes)) <= 0)
    assert corpus.codes.dtype == np.int16
    assert np.mean(np.diff(corpus.offsets)[:200] == 3) == pytest.approx(0.5, abs=0.1)


def test_a_list_larger_than_one_block_is_coded_whole():
    words = ["".join(letters) for letters in itertools.product(LETTERS[:14], repeat=4)]
    corpus = from_words(words + words[:5])
    flat = "".join(np.array(corpus.symbols)[corpus.codes])
    assert flat == "".join(corpus.spellings)
    assert sorted(corpus.spellings) == words


def test_words_keep_their_commonest_spelling_and_their_gloss(save):
    corpus = read(save("Word,Gloss,Count\ntalo,shed,1\nTalo,house,5\nyö,night,2\n"))
    found = {"".join(corpus.segments(i)): (corpus.spellings[i], corpus.glosses[i]) for i in (0, 1)}
    assert found == {"talo": ("Talo", "house"), "yö": ("yö", "night")}


def test_default_selection_is_the_corpus_itself():
    corpus = from_words(COUNTED)
    assert corpus.select(Words(), 0) is corpus
    assert corpus.weights.tolist() == [1] * 5


def test_token_weights():
    corpus = from_words(COUNTED).select(Words(weights="tokens"), 0)
    weights = dict(zip(corpus.spellings, corpus.weights, strict=True))
    assert weights == {"talo": 60, "kylä": 30, "yö": 20, "fax": 1}
    assert corpus.audit.set_aside["words with a count of zero"] == {"count": 1, "examples": ["ei"]}


def test_the_top_words_get_an_inventory_of_their_own():
    corpus = from_words(COUNTED).select(Words(top=2), 0)
    assert corpus.codes.tolist() == from_words(["talo", "kylä"]).codes.tolist()
    assert {entry["symbol"] for entry in corpus.audit.inventory} == set("talokylä")
    assert (corpus.audit.types, corpus.audit.tokens) == (2, 90)
    assert corpus.audit.set_aside["words below the top 2"]["count"] == 3


@pytest.mark.parametrize("words", [Words(weights="tokens"), Words(top=1)])
def test_frequencies_need_counts(words, save):
    with pytest.raises(InputError, match=r"words\.txt: it gives no counts"):
        read(save("talo\nkylä\n")).select(words, 0)


def test_the_audit_accounts_for_every_line(save):
    lines = ["# note", "ɡala", "gala", "Gala", "sa\u00adna", "1984", "a.b", "a&b", "дом", "..."]
    audit = read(save("\n".join(lines))).audit
    assert audit.types + sum(item["count"] for item in audit.set_aside.values()) == len(lines)
    assert audit.set_aside["words not in Latin script"]["examples"] == ["дом"]
    assert audit.marks_removed["invisible characters"] == 1
    assert [sorted(group) for group in audit.look_alikes] == [["g", "ɡ"]]
    assert audit.inventory[0] == {"symbol": "a", "count": 6, "code_points": "U+0061"}
    assert (audit.file, audit.format, audit.encoding) == ("words.txt", "list", "utf-8")
    assert Audit.from_dict(json.loads(json.dumps(audit.to_dict()))) == audit


@pytest.mark.parametrize(
    ("words", "script"),
    [
        ("किताब पानी", "Devanagari"),
        ("كتاب قلم", "Arabic"),
        ("ሰላም ውሃ", "Ethiopic"),
        ("さくら やま", "Hiragana"),
        ("ئۇيغۇر كۈن", None),
        ("나무 바다", None),
        ("ენა წყალი", None),
    ],
)
def test_scripts_that_leave_vowels_unwritten(words, script):
    assert from_words(words.split()).unwritten_vowels == script


def test_segment_lists_are_never_recut(words_of):
    assert words_of(from_words([["tsh", "Aa"], ("ng",)])) == ["ng", "tsh Aa"]


@pytest.mark.parametrize("words", ["talo", [], ["talo", 3], ["talo", ["a"]], {"talo": -1}])
def test_what_is_no_word_list_is_refused(words):
    with pytest.raises(InputError, match=r"^words: "):
        from_words(words)


def test_importing_stays_light():
    heavy = "{'numba', 'scipy', 'sklearn', 'pandas', 'python_calamine', 'chardet', 'csvw'}"
    code = f"import sys, induce.corpus; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
