import csv
import random
import re
import shutil

import planted
import pytest

import induce
from induce.batch.rows import result_row
from induce.report.index import render_index
from induce.report.page import render_report
from induce.report.survey_table import render_csv

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
NAME = '<img src=x onerror=alert(1)> "#?%41&amp; ө'


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or pytest.skip("chromium is not on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def show(browser, tmp_path):
    """Opens HTML from a file. An error, a dialog or a request for anything else fails the test."""
    page, faults = browser.new_page(), []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda sent: sent.is_navigation_request() or faults.append(sent.url))

    def opened(html):
        (tmp_path / "page.html").write_text(html, "utf-8")
        page.goto((tmp_path / "page.html").as_uri())
        return page

    yield opened
    page.close()
    assert faults == []


def row(name, verdict="none", **values):
    usual = {"status": "ok", "words": 900, "vowels": ["a", "i"], "report": False}
    return {"name": name, "verdict": verdict, **usual, **values}


def names(page):
    return page.locator("tbody tr:not([hidden]) td:first-child").all_text_contents()


@pytest.fixture
def survey(show):
    found = {"classes": [["a", "o"], ["ä", "ö"]], "neutral": {"i": "transparent", "o": "opaque"}}
    rows = [
        row("b", kappa=-0.2, bits_per_pair=-0.001, words=10_000),
        row("d", None, status="failed", error=NAME, words=None, vowels=None),
        row("a", "harmony", kappa=0.9, bits_per_pair=0.4, words=2000, vowels=[*"aoäöi"], **found),
        row("c", "insufficient", words=30),
    ]
    return show(render_index(rows))


PHONE = {"width": 390, "height": 800}
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("svg text")]
    .filter((text) => text.getBoundingClientRect().width)
    .map((text) => text.getAttribute("font-size") * text.ownerSVGElement.getScreenCTM().a))"""


def assert_fits_a_phone(page):
    page.set_viewport_size(PHONE)
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate(SMALLEST_TEXT) >= 10
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_reports_open_cleanly_and_fit_a_phone(show, results, crowded):
    for result in [*results.values(), crowded]:
        page = show(render_report(result))
        assert page.inner_text("h1") == result.name
        assert_fits_a_phone(page)


def test_the_survey_and_a_comparison_fit_a_phone(survey, results, tmp_path):
    assert_fits_a_phone(survey)
    assert survey.locator("svg").count() == 1
    survey.goto(induce.compare(results["finnish"], results["planted"]).save(tmp_path).as_uri())
    assert survey.locator("svg:visible").count() == 1
    assert_fits_a_phone(survey)


def test_folded_sections_print(show, results):
    page = show(render_report(results["finnish"]))
    shown = "[...document.querySelectorAll('details > :last-child')].map(e => e.checkVisibility())"
    assert set(page.evaluate(shown)) == {False}
    page.emulate_media(media="print")
    assert set(page.evaluate(shown)) == {True}


def test_a_question_mark_stands_only_on_an_unsettled_vowel(show, results):
    for name in ("finnish", "hungarian", "planted"):
        page = show(render_report(results[name]))
        added = (
            "[...document.querySelectorAll('td')].map(e => getComputedStyle(e, ':after').content)"
        )
        assert set(page.evaluate(added)) == {"none"}
        marked = set(re.findall(r"(\w)\?", page.text_content("body")))
        assert marked <= set(results[name].systems[0]["undetermined"])


def test_each_offending_pair_is_marked_with_its_system(show, results):
    turkish = results["turkish"]
    page, colours = show(render_report(turkish)), set()
    for system in turkish.systems:
        items = page.locator(f"ul[aria-label='Pairs that break {system['feature']}']").first
        for item in items.locator("li").all()[:10]:
            first, second = item.locator(".arc mark").all_text_contents()
            assert (first in system["classes"][0]) != (second in system["classes"][0])
            assert f"{first}…{second}, {system['feature']}" in item.inner_text()
        colours.add(items.locator("mark").first.evaluate("e => getComputedStyle(e).background"))
    assert len(colours) == 2


def test_a_script_without_vowels_gets_no_other_claim(show, tmp_path):
    letters = str.maketrans("ptkslmnrvhaeiouy", "पतकसलमनरवहािीुूे")
    words = [word.translate(letters) for word in planted.words(planted.FREE, 600)]
    result = induce.run(words)
    page = show(render_report(result))
    assert "needs a transcription" in page.inner_text(".headline")
    assert page.locator("svg, .groups").count() == 0
    assert not re.search(r"\d vowels|Too little|κ", page.text_content("body") + str(result))
    assert "Needs a transcription" in show(render_index([result_row(result, False)])).inner_text(
        "tbody"
    )
    assert tmp_path / "out/csv/inventory.csv" in result.export(tmp_path / "out")


def test_the_rows_of_decay_say_what_they_count(show, results):
    page = show(render_report(results["hungarian"]))
    runs = page.locator("table[aria-label='Transparency by distance'] td.between")
    assert {"any 2 of i í", "i…i", "í", "é", "e"} <= set(runs.all_text_contents())


def test_a_sentence_and_its_table_round_alike(show, editable):
    editable.systems[0]["effect"].update(kappa=0.725, interval=[0.715, 0.735])
    page = show(render_report(editable))
    said = re.search(r"κ = (\S+) \(95% interval (\S+) to (\S+)\)", page.inner_text("header"))
    cells = page.locator("table[aria-label^=Agreement] tbody tr").first.locator("td")
    assert tuple(cells.all_text_contents()[4:7]) == said.groups()


def test_markup_in_a_report_stays_text(show, hostile):
    page = show(render_report(hostile))
    assert page.locator("img, script, .hostile").count() == 0
    assert page.text_content("h1") == hostile.name
    assert hostile["words"]["disharmonic"][0]["word"] in page.text_content(".words li")


def test_sorting_is_by_value_with_blanks_last(survey):
    assert names(survey) == list("abcd")
    for heading, order in (("Words", "cabd"), ("Words", "bacd"), ("κ", "ba"), ("List", "abcd")):
        survey.get_by_role("button", name=heading).click()
        assert "".join(names(survey)).startswith(order)


def test_filtering_narrows_the_table_and_the_plot(survey):
    survey.fill("input", "Ä transparent")
    assert names(survey) == ["a"]
    assert survey.text_content(".excluded title").startswith("b\n")
    survey.fill("input", "")
    survey.select_option("select", "failed")
    assert names(survey) == ["d"]
    assert survey.inner_text("output") == "1 of 4 shown"


def test_the_survey_says_what_each_free_vowel_does(survey):
    shown = survey.locator("tbody tr:first-child div").all_text_contents()
    assert shown == ["i transparent", "o opaque"]


def test_markup_in_a_name_stays_text_and_its_link_works(show, tmp_path):
    (tmp_path / NAME).mkdir()
    (tmp_path / NAME / "report.html").write_text("<h1>Arrived</h1>")
    marked = {"classes": [[NAME], ["a"]], "vowels": [NAME], "kappa": 0.5, "bits_per_pair": 0.1}
    failed = row("x", None, status="failed", error=NAME)
    page = show(render_index([row(NAME, "weak", report=True, **marked), failed]))
    assert page.locator("img").count() == 0
    assert names(page) == [NAME, "x"]
    page.click("tbody a")
    page.wait_for_url("**/report.html")
    assert page.inner_text("h1") == "Arrived"


@pytest.mark.parametrize("count", [0, 1000])
def test_a_survey_of_any_size_sorts(show, count):
    page = show(render_index([row(f"l{n}", kappa=n / 1000, bits_per_pair=0) for n in range(count)]))
    page.click("th:first-child button")
    assert names(page) == [f"l{n}" for n in range(count)]


def test_a_search_matches_whole_vowels_and_names(show):
    rows = [
        row("nelex-fin", "harmony", vowels=["a", "y"]),
        row("yakut", "harmony", vowels=["a", "yː"]),
        row("unilex-sw"),
        row("nelex-swe"),
    ]
    page = show(render_index(rows))
    for query, kept in {
        "y": ["nelex-fin"],
        "harmony": ["nelex-fin", "yakut"],
        "no harmony": ["nelex-swe", "unilex-sw"],
        "sw": ["unilex-sw"],
        "yak": ["yakut"],
        "NELEX harm": ["nelex-fin"],
    }.items():
        page.fill("input", query)
        assert names(page) == kept


def test_the_mark_that_is_seen_is_the_one_that_opens(show, tmp_path):
    rng = random.Random(0)
    rows = [
        row(f"l{n}", verdict, kappa=rng.uniform(0.3, 0.33), bits_per_pair=rng.uniform(0.02, 0.025))
        for n, verdict in enumerate(["harmony", "weak", "none"] * 6)
    ]
    for each in rows:
        each["report"] = True
        (tmp_path / each["name"]).mkdir()
        (tmp_path / each["name"] / "report.html").write_text(f"<h1>{each['name']}</h1>")
    page = show(render_index(rows))

    def opened(name, off=0):
        box = page.locator(f"svg a[href='./{name}/report.html']").bounding_box()
        place = box["x"] + box["width"] / 2 + off, box["y"] + box["height"] / 2
        page.mouse.move(*place)
        named = page.inner_text(".picked-name").split()[0]
        with page.expect_navigation():
            page.mouse.click(*place)
        assert page.inner_text("h1") == named
        page.go_back()
        return named

    assert [opened(each["name"]) for each in rows] == [each["name"] for each in rows]
    page.fill("input", "l0")
    assert opened("l0", off=3) == "l0"


def test_the_filter_and_the_order_outlast_a_visit_to_a_report(show, tmp_path):
    lists = {"a": planted.TRANSPARENT, "b": planted.FREE, "c": planted.TURKIC}
    for size, (name, language) in enumerate(lists.items()):
        (tmp_path / f"{name}.txt").write_text(
            "\n".join(planted.words(language, 900 + size)), "utf-8"
        )
    done = induce.survey(sorted(tmp_path.glob("*.txt")), out=tmp_path / "out", jobs=1, quiet=True)
    page = show("")
    page.goto(done.index.as_uri())
    page.select_option("select", "harmony")
    for _ in range(2):
        page.get_by_role("button", name="Words").click()
    for back in (page.go_back, lambda: page.click("a.back")):
        assert names(page) == ["c", "a"]
        page.get_by_role("link", name="a", exact=True).click()
        page.wait_for_url("**/a/report.html")
        back()
        page.wait_for_url("**/index.html*")
    assert names(page) == ["c", "a"] and page.input_value("select") == "harmony"
    page.select_option("select", "")
    page.reload()
    assert names(page) == ["c", "b", "a"]


def test_the_plot_and_the_table_hold_one_measure(show, editable):
    system = editable.systems[0]
    system["effect"]["kappa"], system["effect_with_identical"]["kappa"] = 0.0, 0.85
    system["rests_on_repeats"] = True
    page = show(render_index([result_row(editable, False)]))
    assert "κ = 0.00" in page.text_content("svg g > title")
    assert "κ 0.85 with identical pairs" in page.inner_text("tbody")
    [cells] = csv.DictReader(render_csv([result_row(editable, False)]).splitlines())
    assert (cells["kappa"], cells["kappa_with_identical"]) == ("0.0", "0.85")
