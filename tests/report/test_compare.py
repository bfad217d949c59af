import copy
import json
import subprocess
import sys

import planted
import pytest

import induce
from induce.cli import main

HALVINGS = 60
UNRELATED = {"turkic": planted.TURKIC, "free": planted.FREE}


def analysed(name, language=planted.TRANSPARENT, size=2000, settings=None, **options):
    result = induce.run(planted.words(language, size, **options), settings)
    result["corpus"]["name"] = name
    return result


def kappa_row(comparison):
    return next(row for row in comparison.differences if row["measure"] == "effect")


def claims(comparison):
    differs = any(row["differs"] for row in comparison.differences)
    return differs or "classes differ" in " ".join(comparison.not_compared)


@pytest.fixture(scope="module")
def strata():
    return analysed("native", noise=0.1, seed=1), analysed("loans", noise=0.3, seed=2)


@pytest.fixture
def folders(strata, tmp_path):
    return [str(result.save(tmp_path / result.name).parent) for result in strata]


def test_a_planted_difference_is_found(strata):
    comparison = induce.compare(*strata)
    row = kappa_row(comparison)
    first, second = (result.systems[0]["effect"]["kappa"] for result in strata)
    assert row["difference"] == pytest.approx(first - second) == pytest.approx(0.2, abs=0.06)
    assert 0 < row["low"] < 0.2 < row["high"]
    assert str(comparison).startswith("native and loans differ in κ")
    assert kappa_row(induce.compare(strata[::-1]))["high"] == -row["low"]


def test_halves_of_one_list_are_seldom_said_to_differ():
    said = 0
    for seed in range(HALVINGS):
        words = planted.words(planted.TRANSPARENT, 3000, seed=seed, noise=0.15)
        comparison = induce.compare(induce.run(words[::2]), induce.run(words[1::2]))
        assert kappa_row(comparison)
        said += claims(comparison)
    assert said <= 0.06 * HALVINGS


def test_a_vowel_that_has_become_opaque_is_found(strata):
    def blocking(vowels):
        return planted.TRANSPARENT([] if vowels[-1:] == ["i"] else vowels)

    comparison = induce.compare(strata[0], analysed("blocking", blocking, noise=0.1))
    row = next(row for row in comparison.differences if row["vowel"] == "i")
    assert row["differs"] and row["first_value"] > 0.7 and row["second_value"] < 0.2


def test_unlike_classes_are_not_compared(strata):
    def swapped(rng, syllable):
        return syllable.translate(str.maketrans("uy", "yu"))

    comparison = induce.compare(strata[0], analysed("swapped", spell=swapped))
    assert comparison.differences == []
    assert comparison.not_compared[0].startswith("The classes differ in u y")
    assert "<svg" not in comparison._repr_html_()


def test_a_rare_or_undetermined_vowel_leaves_analyses_alike(strata):
    other = induce.Result(copy.deepcopy(strata[0].data))
    system = other.systems[0]
    next(members for members in system["classes"] if "u" in members).remove("u")
    system["roles"]["u"] |= {"class": None, "obeys_bits": 0, "demands_bits": 0}
    assert not induce.compare(strata[0], other).differences
    system["undetermined"].append("u")
    assert induce.compare(strata[0], other).differences
    system["undetermined"].remove("u")
    other["corpus"]["inventory"]["u"] = 3
    assert induce.compare(strata[0], other).differences


def test_results_that_share_given_classes_are_compared_on_them():
    settings = {"given": {"classes": "a o / e i"}}
    one, other = (analysed(n, language, settings=settings) for n, language in UNRELATED.items())
    comparison = induce.compare(one, other)
    assert set(kappa_row(comparison)["classes"].split(" / ")) == {"a o", "e i"}
    assert kappa_row(comparison)["differs"]


def test_a_result_without_standard_errors_uses_its_intervals(strata):
    bare = [induce.Result(copy.deepcopy(result.data)) for result in strata]
    for result in bare:
        result.systems[0]["effect"] |= {"standard_error": None, "interval": [0.5, 0.5 + 0.0392]}
    stated = [induce.Result(copy.deepcopy(result.data)) for result in strata]
    for result in stated:
        result.systems[0]["effect"]["standard_error"] = 0.01
    assert kappa_row(induce.compare(bare)) == kappa_row(induce.compare(stated))


def test_the_command_writes_its_page_and_keeps_the_users(folders, tmp_path, capsys):
    page = tmp_path / "comparison.html"
    for _ in range(2):
        assert main(["compare", *folders]) == 0
    assert f"Page: {page}" in capsys.readouterr().out
    assert [path.name for path in tmp_path.glob("*.html")] == [page.name]
    page.write_text("mine")
    assert main(["compare", *folders]) == 0
    assert (tmp_path / "comparison-2.html").is_file()
    assert main(["compare", *folders, "--out", str(page)]) == 1
    assert page.read_text() == "mine"
    assert main(["compare", *folders, "--out", str(tmp_path / "new/page.html")]) == 0
    assert "<svg" in (tmp_path / "new/page.html").read_text("utf-8")


def test_misuse_gets_one_line(folders, tmp_path, capsys):
    for arguments, status in (([folders[0]], 2), ([folders[0], str(tmp_path / "gone")], 1)):
        assert main(["compare", *arguments]) == status
        assert len(capsys.readouterr().err.splitlines()) == 1
    with pytest.raises(induce.UsageError, match="neither"):
        induce.compare([1, 2])


def test_results_of_one_name_are_told_apart_and_names_stay_text(hostile):
    comparison = induce.compare(hostile, hostile)
    assert [name[-3:] for name in comparison.names] == ["(1)", "(2)"]
    assert "<img" not in comparison._repr_html_() and "\x1b" not in str(comparison)
    json.dumps(comparison.differences + comparison.systems, allow_nan=False)


def test_comparing_needs_no_numba(folders):
    command = [sys.executable, "-X", "importtime", "-m", "induce", "compare", *folders]
    assert "numba" not in subprocess.run(command, capture_output=True, text=True, check=True).stderr
