import csv
import io
import json

import numpy as np
import planted
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import cross_val_score

import induce
from induce.cli import main

WORDS = planted.words(planted.TRANSPARENT, 2000)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return induce.run(WORDS).save(tmp_path_factory.mktemp("result")).parent


def test_a_stored_grammar_gives_the_corpus_its_reported_cost(folder):
    result = induce.load(folder)
    fitted = next(model for model in result.models if model["name"] == "fitted")
    assert sum(result.score(WORDS)["bits"]) == pytest.approx(fitted["data_bits"], abs=0.5)


def test_score_keeps_order_and_reports_problems_on_their_own_rows(folder, tmp_path, capsys):
    (tmp_path / "new.txt").write_text("talo\nžaba\nKALÄ\ntalo\nkoliky\n", encoding="utf-8")
    assert main(["score", str(folder), str(tmp_path / "new.txt")]) == 0
    rows = list(csv.DictReader(io.StringIO(capsys.readouterr().out), delimiter="\t"))
    assert [row["word"] for row in rows] == ["talo", "žaba", "KALÄ", "talo", "koliky"]
    assert [row["disharmonic"] for row in rows] == ["", "", "a…ä", "", "o…y"]
    assert rows[0] == rows[3]
    assert float(rows[0]["average_plog"]) == pytest.approx(float(rows[0]["bits"]) / 5, abs=1e-3)
    assert rows[1]["bits"] == "" and "ž" in rows[1]["problem"]


def test_scoring_in_batches_changes_nothing(folder, tmp_path, capsys, monkeypatch):
    words = [*WORDS[:9], "žaba", *WORDS[9:20]]
    (tmp_path / "new.txt").write_text("\n".join(words), encoding="utf-8")

    def scored():
        main(["score", str(folder), str(tmp_path / "new.txt")])
        return capsys.readouterr(), induce.load(folder).score(words)

    whole = scored()
    monkeypatch.setattr("induce.scoring.WORDS_AT_ONCE", 4)
    assert scored() == whole
    assert induce.load(folder).score([])["bits"] == []


def test_new_words_are_segmented_as_the_training_words_were():
    result = induce.run(
        [word.replace("k", "kw") for word in WORDS], {"reading": {"multigraphs": "kw"}}
    )
    [word] = result.explain("kwala")
    assert [arc.symbol for arc in word.arcs] == ["kw", "a", "l", "a", "#"]


@pytest.mark.parametrize("model", ["fitted", "boltzmann"])
def test_explain_adds_up_and_chooses_the_harmonic_form(bundled, model):
    back, front = bundled("finnish").explain("talossa", "talossä", model=model)
    assert back.share > 0.9
    assert back.share + front.share == pytest.approx(1)
    assert (back.disharmonic, front.disharmonic) == ([], ["o…ä"])
    assert sum(arc.plog - arc.bonus for arc in back.arcs) + back.z_bits == pytest.approx(back.bits)
    field = back.fields[-1].bits
    assert field["ä"] - field["a"] == pytest.approx(front.bits - back.bits)


def test_the_field_is_equation_18(bundled):
    result = bundled("finnish")
    tables = result["tables"]
    plog = {row["symbol"]: row["plog"] for row in tables["unigrams"]}
    local, distal = (
        {r["first"] + r["second"]: r["mi"] for r in tables[k]} for k in ("bigrams", "vowel_pairs")
    )
    [word] = result.explain("satosi", model="boltzmann")
    by_hand = plog["u"] - distal["au"] - local["tu"] - local["us"] - distal["ui"]
    assert word.fields[3].bits["u"] == pytest.approx(by_hand, abs=0.01)


def test_harmony_crosses_neutral_vowels_in_the_default_model(bundled):
    for right, wrong in (
        ("kaverilla", "kaverillä"),
        ("kylissä", "kylissa"),
        ("meressä", "meressa"),
    ):
        assert bundled("finnish").explain(right, wrong)[0].share > 0.5


def test_explain_command(folder, capsys):
    assert main(["explain", str(folder), "talosa", "talosä"]) == 0
    assert capsys.readouterr().out.splitlines()[1].split()[0] == "talosa"
    assert main(["explain", str(folder), "žaba"]) == 1
    assert "ž" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        ('{"format_ver', "cut short"),
        ("[]", "not a result"),
        (json.dumps({"format_version": 99}), "newer"),
    ],
)
def test_a_bad_result_is_refused_by_name(tmp_path, content, cause):
    if content:
        (tmp_path / "result.json").write_text(content)
    with pytest.raises(induce.InputError, match=rf"result\.json.*{cause}"):
        induce.load(tmp_path)


def test_estimators_work_with_scikit_learn():
    for estimator in (
        induce.HiddenMarkovModel(),
        induce.HiddenMarkovModel("vowels"),
        induce.BoltzmannModel(),
    ):
        with pytest.raises(NotFittedError):
            estimator.score_samples(WORDS)
        assert clone(estimator).get_params() == estimator.get_params()
        scores = cross_val_score(estimator, WORDS, cv=3)
        assert np.isfinite(scores).all() and (scores < 0).all()
    fitted, paper = (
        cross_val_score(induce.BoltzmannModel(m), WORDS, cv=3) for m in ("fitted", "boltzmann")
    )
    assert (fitted > paper).all()


def test_the_hmm_estimator_learns_sticky_states_and_scores_by_them():
    model = induce.HiddenMarkovModel("vowels").fit(WORDS)
    assert set(model.vowels_) == set(model.symbols_) == set("aouäöyi")
    assert model.converged_ and model.transmat_.diagonal().min() > 0.9
    a, o = (model.emissionprob_[:, model.symbols_.index(vowel)] for vowel in "ao")
    by_hand = np.log2((model.startprob_ * a) @ model.transmat_ @ o)
    assert model.score_samples(["talo", "žaba"]) == pytest.approx([by_hand, -np.inf])
    with pytest.warns(UserWarning, match="1 of 2 words"):
        assert model.score(["talo", "žaba"]) == pytest.approx(by_hand)


def test_score_names_the_system_that_each_pair_breaks(bundled):
    scored = bundled("turkish").score(["evler", "evlar", "gözım", "evlarum"])
    assert scored["disharmonic"] == ["", "e…a", "ö…ı", "e…a a…u"]
    assert scored["system"] == ["", "backness", "backness + rounding", "backness, rounding"]


def test_domains_mark_the_joints_of_compounds(bundled):
    words = ["talossa", "Kirjakauppa", "linja#auto", "ça"]
    assert bundled("finnish").score(words)["domains"] == [
        "talossa",
        "Kirja#kauppa",
        "linja#auto",
        "",
    ]


def test_a_result_without_a_grammar_is_refused_in_a_line(folder):
    result = induce.load(folder)
    result.data["grammars"] = {}
    with pytest.raises(induce.InputError, match="transcription"):
        result.score(["talo"])
