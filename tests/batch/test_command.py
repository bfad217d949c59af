"""`induce run` from start to finish, in real processes."""

import json
import os
import subprocess
import sys

import pytest

import induce
from induce.batch.rows import KEYS


def test_with_no_path_the_bundled_corpora_are_summarised(desk):
    done = desk.run("--sample", 2000)
    names = ["finnish", "turkish", "hungarian", "italian", "english", "estonian"]
    assert done.returncode == 0
    assert list(desk.table()) == names
    assert {row["words"] for row in desk.table().values()} == {"2000"}
    assert [
        line.partition(":")[0] for line in done.stdout.splitlines() if "words)" in line
    ] == names
    assert "outputs/summary.csv" in done.stdout
    assert "\r" not in done.stderr
    assert desk.table()["turkish"]["verdict"] == "harmony"
    assert (desk.out / "index.html").is_file() and (desk.out / "finnish/report.html").is_file()


def test_findings_depend_on_neither_workers_nor_order_and_a_rerun_loads_no_models(desk):
    paths = [desk.add(f"{name}.txt", name) for name in ("turkish", "finnish", "italian")]
    desk.run(*paths, "--jobs", 1, "--out", "one")
    survey = induce.survey(paths[::-1], out=desk.root / "two", jobs=2, quiet=True)
    assert [tuple(row) for row in survey.rows] == [KEYS] * 3
    assert desk.table("one/summary.csv") == desk.table("two/summary.csv")
    one, two = desk.findings("one"), desk.findings("two")
    assert all(one[name] == two[name] for name in one if "/" in name)
    assert json.loads(one["turkish/result.json"]) == json.loads(induce.run(paths[0]).to_json())

    command = [sys.executable, "-X", "importtime", "-m", "induce", "run", *paths, "--out", "one"]
    again = subprocess.run(command, cwd=desk.root, capture_output=True, encoding="utf-8")
    assert "3 of 3 up to date" in again.stderr
    assert not any(module in again.stderr for module in ("numba", "sklearn", "joblib"))
    assert desk.findings("one") == one


def test_languages_standard_input_and_settings_of_their_own(desk):
    rows = [f"{name},{word}" for name in ("turkish", "finnish") for word in desk.words(name)]
    desk.write("lists/both.csv", "\n".join(["language,word", *rows]))
    desk.write("lists/README.md", "About these lists")
    desk.write(
        "pipeline.yaml",
        "seed: 1\nwords: {sample: 300}\ncorpora:\n"
        "  - {path: lists/both.csv, name: small, reading: {language: finnish}, seed: 2,\n"
        "     words: {sample: 200}}\n"
        "  - lists/both.csv\n",
    )
    done = desk.run("lists", "-", "--seed", 3, "--no-reports", stdin="\n".join(desk.words()))
    assert done.returncode == 0
    assert "./pipeline.yaml" in done.stderr and "README.md" in done.stderr
    sizes = {name: row["words"] for name, row in desk.table().items()}
    assert sizes == {"small": "200", "both-turkish": "300", "both-finnish": "300", "stdin": "300"}
    assert induce.load(desk.out / "small")["seed"] == 3
    assert induce.load(desk.out / "stdin")["input"]["file"] == "standard input"
    assert not list(desk.out.rglob("*.html"))
    assert "3 of 3 up to date" in desk.run("--seed", 3, "--no-reports").stderr


def test_wrong_usage_exits_with_2_and_one_line(desk):
    desk.add("a.txt")
    desk.write("bad.yaml", "hmm:\n  restart: 3\n")
    for args, cause in {
        ("--config", "bad.yaml"): "bad.yaml: hmm.restart: unknown key; allowed: restarts",
        ("--config", "gone.yaml"): "gone.yaml: no such file",
        ("--jobs", "0"): "jobs: 0",
        ("--sample", "many"): "sample: 'many' is not a whole number",
        ("--out", "a.txt"): "a.txt: cannot make a folder",
    }.items():
        done = desk.run("a.txt", *args)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
        assert cause in done.stderr


def test_the_first_run_compiles_once_and_says_so(desk):
    desk.env["NUMBA_CACHE_DIR"] = str(desk.root / "cache")
    done = desk.run(desk.add("a.txt"), desk.add("b.txt"), "--jobs", 2)
    assert (done.returncode, done.stderr.count("compiling")) == (0, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX descriptors")
@pytest.mark.parametrize("closed", [1, 2])
def test_a_closed_output_gives_no_traceback(desk, closed):
    done = desk.run(desk.add("a.txt"), preexec_fn=lambda: os.close(closed))
    assert done.returncode == 0
    assert desk.statuses() == {"a": "ok"}


def test_verbose_prints_the_rankings(desk):
    path = desk.add("a.txt")
    assert "boltzmann" not in desk.run(path).stdout
    assert "boltzmann" in desk.run(path, "--verbose").stdout
