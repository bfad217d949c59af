"""What the library and the command make of data frames, missing words, and parts of a file."""

import gzip
import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import cross_val_score

import induce
from induce.cli import main

TEXT = gzip.decompress((Path(__file__).parents[1] / "data/turkish.txt.gz").read_bytes()).decode()
WORDS = [line.split()[0] for line in TEXT.splitlines()[:600]]
FRAME = pd.DataFrame({"id": range(600), "word": WORDS, "POS": ["noun", "verb"] * 300})


@pytest.fixture(scope="module")
def result():
    return induce.run(FRAME)


def test_a_frame_is_a_table():
    frame = pd.DataFrame({"Gloss": list("abc"), "Word": ["yö", None, "kala"], "N": [1.234, 1, 2]})
    corpus = induce.from_words(frame)
    assert dict(zip(corpus.spellings, corpus.counts, strict=True)) == {"yö": 1.234, "kala": 2}
    assert corpus.audit.set_aside["rows with no word"]["count"] == 1
    assert [part.name for part in induce.read_all(FRAME, by="POS")] == ["words-noun", "words-verb"]


@pytest.mark.parametrize(
    "words",
    [
        ["yö", None, "kala", np.nan],
        pd.Series(["yö", pd.NA, "kala"], dtype="string"),
        pd.Series(["yö", "kala", "yö"]).value_counts(),
        pd.DataFrame(["yö", "kala"]),
        pd.DataFrame({"segments": [["y", "ö"], list("kala")]}),
        np.array([["yö"], ["kala"]]),
    ],
)
def test_words_in_memory(words):
    corpus = induce.from_words(words)
    assert {corpus.segments(0), corpus.segments(1)} == {tuple("yö"), tuple("kala")}
    assert len(corpus) == 2


def test_a_frame_is_scored_row_by_row(result):
    assert result.score(FRAME[:5]) == result.score(WORDS[:5])
    model = induce.HiddenMarkovModel()
    assert list(cross_val_score(model, FRAME, cv=2)) == list(cross_val_score(model, WORDS, cv=2))


def test_one_string_is_one_word():
    model = induce.HiddenMarkovModel().fit(WORDS)
    assert list(model.score_samples("evler")) == list(model.score_samples(["evler"]))
    assert list(np.isfinite(model.score_samples(["ev", None, np.nan]))) == [True, False, False]


def test_a_missing_word_keeps_its_row(result):
    scores = result.score(["ev", None, np.nan])
    assert [bits is None for bits in scores["bits"]] == [False, True, True]
    for words in (None, [3], 3.5):
        with pytest.raises(induce.InputError):
            result.score(words)


def test_explain_takes_a_list_of_words_or_of_segments(result):
    assert [each.word for each in result.explain(["evler", "evlar"])] == ["evler", "evlar"]
    assert [each.bits for each in result.explain(["e", "v"])] == [result.explain("ev")[0].bits]
    for words in ([None], [["ev", np.nan]], [], [[]]):
        with pytest.raises(induce.InputError):
            result.explain(*words)


@pytest.mark.parametrize("analyse", [induce.run, induce.discover])
def test_settings_that_cannot_apply_are_refused(analyse):
    with pytest.raises(induce.UsageError, match="to adopt"):
        analyse("no such file", {"given": {"adopt_classes": True}})
    with pytest.raises(induce.UsageError, match="already read"):
        analyse(induce.from_words(WORDS), {"reading": {"fold_tone": True}})
    with pytest.raises(induce.InputError, match="--column does not apply"):
        analyse(WORDS, {"reading": {"column": "IPA"}})


def test_the_command_runs_each_value_once(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    FRAME.to_csv(tmp_path / "tr.csv", index=False)
    command = ["run", str(tmp_path / "tr.csv"), "--out", str(tmp_path / "out"), "--no-reports"]
    assert main([*command, "--adopt-vowels"]) == 2
    assert capsys.readouterr().err.count("\n") == 1
    for _ in range(2):
        assert main([*command, "--by", "POS", "--jobs", "1"]) == 0
    assert "2 of 2 up to date" in capsys.readouterr().err
    stored = json.loads((tmp_path / "out/tr-verb/result.json").read_bytes())
    assert stored["settings"]["reading"]["where"] == [["POS", "verb"]]
    assert stored["corpus"]["audit"]["set_aside"]["rows without POS=verb"]["count"] == 300
