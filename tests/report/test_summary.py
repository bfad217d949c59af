import copy
import re

import pytest

from induce.report.formats import DISTANCE, P_VALUE, SHARE, number
from induce.report.terminal import render_summary


def entry(result, label, **options):
    """The text beside a label, unwrapped. With several such labels, the first."""
    lines = render_summary(result, **options).splitlines()
    start = next(n for n, line in enumerate(lines) if line.startswith(f"  {label} "))
    end = next((n for n, line in enumerate(lines) if n > start and line[2:3] != " "), None)
    return " ".join(" ".join(lines[start:end]).split()).removeprefix(f"{label} ")


def labels(result):
    return [line[:17].strip() for line in str(result).splitlines()[1:] if line[2] != " "]


def check(reason, passed=False):
    return {"name": "size", "value": 0.1, "threshold": 0.3, "passed": passed, "reason": reason}


def test_finnish_reads_from_the_finding_to_the_next_step(results):
    finnish = results["finnish"]
    wanted = ["Vowels", "Finding", "Transparency", "Exceptions", "MDL ranking", "Next"]
    assert [label for label in labels(finnish) if label in wanted] == wanted
    assert "a o u / ä ö y, with e i neutral" in entry(finnish, "Finding")
    assert "are transparent" in entry(finnish, "Transparency")
    totals = {row["source"]: row["total_bits"] for row in finnish["clusterings"]}
    saved = totals["no harmony"] - finnish["clusterings"][0]["total_bits"]
    assert f"{saved:,.0f} " in entry(finnish, "MDL ranking")


def test_summaries_are_short_and_verbose_has_the_rest(results, crowded):
    for result in [*results.values(), crowded]:
        lines = str(result).splitlines()
        assert len(lines) <= 15
        assert max(map(len, lines)) <= 104
    assert "boltzmann" not in str(results["finnish"])
    assert "boltzmann" in render_summary(results["finnish"], verbose=True)


def test_many_given_systems_are_cut_short_with_a_word(editable):
    editable.data["given_systems"] = [copy.deepcopy(editable.systems[0]) for _ in range(9)]
    lines = str(editable).splitlines()
    assert len(lines) == 15 and "--verbose" in lines[-1]


def test_the_wording_claims_no_more_than_was_found(results):
    for result in results.values():
        said = render_summary(result, verbose=True)
        assert "p ≤ 1" not in said and "variable" not in said and "reference" not in said
        assert result.systems or "Chance does not explain" not in said
    assert "No vowel harmony was found" in str(results["italian"])
    assert "cannot show whether" in str(results["tiny"])
    assert "← reported" not in str(results["italian"]) + str(results["tiny"])


def test_the_hungarian_gradient_includes_class_members_and_ú_is_ordinary(results):
    words = entry(results["hungarian"], "Transparency").split()
    places = [words.index(vowel) for vowel in ("í", "i", "é")]
    assert places == sorted(places)
    assert "Triggers only" not in render_summary(results["hungarian"], verbose=True)


def test_turkish_o_is_a_trigger_and_its_loan_letter_is_out_of_the_headline(results):
    turkish = results["turkish"]
    assert "a o u ı / e i ö ü." in entry(turkish, "Finding")
    assert entry(turkish, "Triggers only", verbose=True).startswith("o ö need not agree")
    assert "rare: â" in entry(turkish, "Vowels")
    assert "Transparency" not in labels(turkish)


def test_an_undetermined_member_is_marked(editable):
    editable.systems[0]["undetermined"].append("u")
    assert "u?" in entry(editable, "Finding")
    assert entry(editable, "Unsure").endswith("role of u.")


@pytest.mark.parametrize(
    ("weakness", "said"),
    [("gradient", "too many exceptions"), ("narrow", "too little of"), ("unproven", "not prove")],
)
def test_a_weak_system_says_which_kind_it_is(editable, weakness, said):
    editable.data["verdict"] = "weak"
    checks = [check("It is there.", passed=True), check("It is small.")]
    editable.systems[0].update(strength="weak", weakness=weakness, checks=checks)
    assert said in entry(editable, "Finding")
    assert entry(editable, "Why") == "It is small."


def test_the_affixes_get_one_line(results):
    said = entry(results["finnish"], "Affixes")
    assert re.fullmatch(r"a~ä (o~ö )?u~y in suffixes: (-\w+~-\w+, )+…", said)
    assert "-ssa~-ssä" in said


def test_a_restriction_is_mentioned_only_if_it_is_near_absolute(editable, restriction):
    editable.data["restrictions"] = [restriction]
    assert "2 times, where chance gives 46" in entry(editable, "Restriction")
    assert "no verdict" in entry(editable, "Restriction")
    restriction["near_absolute"] = False
    assert "Restriction" not in labels(editable)


@pytest.mark.parametrize(("behind", "said"), [(-451, "beats"), (451, "costs 451 bits more")])
def test_the_users_analysis_comes_first_if_it_is_better(editable, behind, said):
    editable.data["given_systems"] = [copy.deepcopy(editable.systems[0]) | {"bits_behind": behind}]
    assert said in entry(editable, "Your classes")
    assert (labels(editable)[0] == "Your classes") == (behind < 0)


def test_two_lexicons_come_with_examples(editable):
    sets = {"vowels": [["a"], ["ä"]], "words": [9, 8], "examples": [["kala"], ["kälä"]]}
    editable.data.update(verdict="none", systems=[], lexicons=sets | {"checks": []})
    assert "two sets of words" in entry(editable, "Finding")
    assert entry(editable, "The other") == "8 words with ä, such as kälä."


def test_a_short_list_gets_a_lead_and_what_to_collect(editable):
    steps = {"lead": editable.systems[0], "more_words": 300, "missing_pairs": [["a", "ö"]]}
    editable.data.update(verdict="insufficient", systems=[], next_steps=steps)
    assert entry(editable, "Lead").startswith("Not a finding")
    assert "300 more words" in entry(editable, "To collect")
    assert "a…ö" in entry(editable, "To collect")


def test_troubles_are_mentioned(editable):
    assert "Note" not in labels(editable)
    editable["corpus"]["audit"]["set_aside"]["numbers"] = {"count": 1200, "examples": []}
    editable["hmm"]["vowels"]["converged"] = False
    models = {model["name"]: model for model in editable.models}
    models["fitted"]["converged"] = False
    models["boltzmann"] |= {"usable": False, "converged": False, "total_bits": None}
    assert "numbers (1,200)" in entry(editable, "Note")
    said = render_summary(editable, verbose=True)
    assert "Did not converge: the vowel HMM; the fitted model." in said
    assert "Z diverges: boltzmann." in said


def test_control_characters_do_not_reach_the_terminal(hostile):
    assert "\x1b" not in str(hostile) + render_summary(hostile, verbose=True)


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        (None, ".2f", "–"),
        (-0.001, "+.2f", "0.00"),
        (-1200, ",.0f", "−1,200"),
        (0.4, DISTANCE, "0.4"),
        (1.42, SHARE, "1.00"),
        (-0.89, SHARE, "0.00"),
        (8.9e-5, P_VALUE, "0.000089"),
        (1e-300, P_VALUE, "< 0.000001"),
    ],
)
def test_numbers(value, spec, text):
    assert number(value, spec) == text
