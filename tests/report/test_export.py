import csv
import hashlib
import json
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import planted
import pytest

import induce
from induce.cli import main
from induce.report import export
from induce.report.cells import safe_cell
from induce.report.figures import paper
from induce.report.figures.shapes import Drawing, Label
from induce.report.page import render_report
from induce.report.tables import TABLES


@pytest.fixture(scope="module")
def exported(hostile, tmp_path_factory):
    folder = tmp_path_factory.mktemp("result")
    hostile.save(folder)
    assert main(["export", str(folder)]) == 0
    return folder / "export"


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def files(**contents):
    return export.Export({f"figures/{name}": data for name, data in contents.items()})


def test_tables_go_straight_into_pandas(results):
    for result in results.values():
        for rows in result.tables.values():
            assert len(pd.DataFrame(rows)) == len(rows)
            assert not any(isinstance(cell, list | dict) for r in rows for cell in r.values())
    models = pd.DataFrame(results["finnish"].table("models"))
    assert models["total_bits"].tolist() == [m["total_bits"] for m in results["finnish"].models]


def test_transparency_counts_keep_their_direction(results):
    stored = results["finnish"].systems[0]["transparency"]["i"]
    row = next(row for row in results["finnish"].table("transparency") if row["vowel"] == "i")
    assert [[row["a_a"], row["a_b"]], [row["b_a"], row["b_b"]]] == stored["counts"]
    assert [row["low"], row["high"]] == stored["interval"]


def test_every_exception_is_exported(results, tmp_path):
    turkish = induce.load(results["turkish"].save(tmp_path))
    words, pairs = turkish.table("disharmonic"), turkish.table("exceptions")
    assert (
        len(words) == turkish["words"]["disharmonic_count"] > len(turkish["words"]["disharmonic"])
    )
    assert all(word["bits"] for word in words)
    for number, system in enumerate(turkish.systems, 1):
        assert len({p["word"] for p in pairs if p["system"] == number}) == system["exceptions"]
    marked = [(p["segments"], p["feature"]) for p in pairs if p["word"] == "melatonin"]
    assert ("m [e] l [a] t o n i n", "backness") in marked
    assert ("m e l a t [o] n [i] n", "rounding") in marked


def test_an_export_says_if_the_exceptions_were_left_behind(results, tmp_path):
    results["turkish"].save(tmp_path)
    (tmp_path / "exceptions.json.gz").unlink()
    with pytest.warns(UserWarning, match="holds only"):
        induce.load(tmp_path).export(tmp_path / "out")


def test_adopted_classes_take_the_numbers_in_tables():
    words, given = planted.words(planted.TRANSPARENT, 1000), {"classes": "a o / ä ö"}
    for adopt, keys in ((False, [1, "given 1"]), (True, [1, "found 1"])):
        result = induce.run(words, {"given": given | {"adopt_classes": adopt}})
        assert [row["system"] for row in result.table("systems")] == keys
        assert {row["system"] for row in result.table("exceptions")} == set(keys)
        assert (result.table("systems")[0]["class_a"] in ("a o", "ä ö")) == adopt
        assert len(result.table("disharmonic")) == result["words"]["disharmonic_count"]
        assert "Against your system 1" in render_report(result)


def test_an_unknown_table_names_the_known_ones(editable):
    with pytest.raises(induce.UsageError, match="choose from systems, "):
        editable.table("modles")


def test_the_manual_lists_every_table():
    manual = (Path(__file__).parents[2] / "docs/reports.md").read_text("utf-8")
    assert [name for name in TABLES if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("text", ["=1+1", "+ATR", "-ssa", "@x", "\t1", "\r1", "  =1", "＝1"])
def test_a_formula_is_defused(text):
    assert safe_cell(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "talo", "a=b", "'a"])
def test_other_text_is_left_alone(text):
    assert safe_cell(text) == text


def test_csv_keeps_numbers_and_holds_no_formula(exported, hostile):
    cells = {
        cell for name in TABLES for row in read_csv(exported / f"csv/{name}.csv") for cell in row
    }
    assert {"'=1+1", "'@SUM(A1)", "ɯ̟ᵝː"} <= cells
    assert not any(cell.startswith(("=", "@", "+")) for cell in cells)
    stored = pd.DataFrame(hostile.table("vowel_pairs"))
    assert pd.read_csv(exported / "csv/vowel_pairs.csv")["mi"].equals(stored["mi"])


def test_each_figure_is_an_svg_and_a_pdf(exported):
    drawn = sorted((exported / "figures").glob("*.svg"))
    assert {"vowel_pairs", "transparency_1", "decay_1", "hmm_vowels"} <= {p.stem for p in drawn}
    for path in drawn:
        assert ElementTree.parse(path).getroot().tag.endswith("svg")
        assert path.with_suffix(".pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not on PATH")
def test_a_figure_shows_ipa_and_dollars_as_they_are():
    text = r"$\alpha$ <b> ʃɯŋ өү"
    saved, lacking = paper.files(Drawing("", 300, 40, [Label(150, 20, text)]))
    assert text in subprocess.check_output(["pdftotext", "-", "-"], input=saved["pdf"]).decode()
    assert not lacking


def test_a_character_that_no_font_has_is_reported(results, tmp_path):
    data = json.loads(json.dumps(results["one word"].data).replace('"b"', '"\\u0378"'))
    with pytest.warns(UserWarning, match=r"U\+0378"):
        written = induce.Result(data).export(tmp_path)
    assert tmp_path / "report.html" in written


@pytest.mark.skipif(
    not (shutil.which("xelatex") and shutil.which("pdftotext")), reason="needs xelatex, pdftotext"
)
def test_the_latex_compiles_and_words_stay_text(exported):
    command = ["xelatex", "-no-shell-escape", "-halt-on-error", "-interaction=nonstopmode"]
    run = subprocess.run([*command, "tables.tex"], cwd=exported / "latex", capture_output=True)
    assert run.returncode == 0, run.stdout[-2000:]
    assert b"Missing character" not in run.stdout
    text = subprocess.check_output(["pdftotext", exported / "latex/tables.pdf", "-"]).decode()
    for word in (r"[*$\undefined{x}_^^5c%#&~--`|$", "</text>", '"hostile"', "ө", "ʃ"):
        assert word in text


def test_an_export_replaces_and_removes_only_its_own_files(tmp_path):
    export.write(files(kept=b"1", stale=b"1"), tmp_path)
    (tmp_path / "figures/mine").write_bytes(b"mine")
    export.write(files(kept=b"2"), tmp_path)
    left = {path.name: path.read_bytes() for path in (tmp_path / "figures").iterdir()}
    assert left == {"kept": b"2", "mine": b"mine"}


@pytest.mark.parametrize("name", ["edited", "foreign"])
def test_a_users_file_stops_the_export_before_it_writes(tmp_path, name):
    export.write(files(first=b"1", edited=b"1"), tmp_path)
    (tmp_path / "figures" / name).write_bytes(b"mine")
    with pytest.raises(induce.InduceError, match=name):
        export.write(files(first=b"2", **{name: b"2"}), tmp_path)
    assert (tmp_path / "figures" / name).read_bytes() == b"mine"
    assert (tmp_path / "figures/first").read_bytes() == b"1"


@pytest.mark.parametrize("fault", ["missing", "damaged", "out is a file"])
def test_bad_input_gets_one_line(results, tmp_path, capsys, fault):
    data = results["one word"].data
    if fault != "missing":
        induce.Result(data | {"hmm": None} if fault == "damaged" else data).save(tmp_path)
    (tmp_path / "out").write_text("mine")
    assert main(["export", str(tmp_path), "--out", str(tmp_path / "out")]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert str(tmp_path) in line


def test_an_export_of_the_first_release_is_replaced(tmp_path):
    (tmp_path / "figures").mkdir()
    (tmp_path / "figures/kept").write_bytes(b"1")
    (tmp_path / ".induce-export").write_text(f"{hashlib.sha256(b'1').hexdigest()}  figures/kept")
    export.write(files(kept=b"2"), tmp_path)
    assert (tmp_path / "figures/kept").read_bytes() == b"2"
