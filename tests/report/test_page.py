import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from induce.report import spelling
from induce.report.figures import figures
from induce.report.figures.shapes import MOST_VOWELS, Box, Group
from induce.report.figures.svg import svg
from induce.report.page import render_report


def test_every_link_within_a_report_has_its_section(results):
    for result in results.values():
        page = render_report(result)
        assert re.findall(r'href="#(\w+)"', page) == re.findall(r'<h2 id="(\w+)"', page)
        assert not re.search(
            r"\b(None|nan)\b", page.partition('id="exceptions"')[0].partition('id="input"')[0]
        )


def test_a_rejected_split_gets_no_roles_and_no_disharmonic_words(results):
    page = render_report(results["italian"])
    assert "No vowel harmony was found" in page
    assert 'id="vowels"' not in page
    assert 'id="exceptions"' not in page


@pytest.mark.parametrize(
    ("word", "shown"),
    [
        ("Kalä", "K(<a>l<ä>)"),
        ("ka-la\u0308", "k(<a>-l<ä>)"),
        ("каля", "каля [k(<a>l<ä>)]"),
        ("akalä", "akalä [k(<a>l<ä>)]"),
    ],
)
def test_the_offending_pair_is_marked(word, shown):
    tags = {"(": '<span class="arc">', ")": "</span>", "<": "<mark>", ">": "</mark>"}
    assert spelling.marked(word, "kalä", 1, 3) == shown.translate(str.maketrans(tags))


def cells(result):
    shapes = figures(result)["vowel_pairs"].shapes
    return {group.tip.partition(":")[0]: group for group in shapes if isinstance(group, Group)}


def test_the_heat_map_is_ordered_by_class_with_first_vowels_as_rows(results):
    finnish = results["finnish"]
    found = cells(finnish)
    row = sorted(finnish.vowels, key=lambda vowel: found[f"a…{vowel}"].shapes[0].x)
    assert [set(row[:3]), set(row[3:6]), set(row[6:])] == [set("aou"), set("äöy"), set("ei")]
    assert len({found[f"a…{vowel}"].shapes[0].y for vowel in row}) == 1
    for pair in finnish.table("vowel_pairs"):
        assert (
            f"observed {pair['observed']:,.0f}," in found[f"{pair['first']}…{pair['second']}"].tip
        )


def test_a_large_inventory_is_cut_and_the_page_says_so(results):
    assert len(cells(results["narrow"])) == MOST_VOWELS**2
    assert f"Only the {MOST_VOWELS} commonest" in render_report(results["narrow"])


def test_a_huge_log_ratio_is_clipped_and_still_printed(editable):
    editable["hmm"]["vowels"]["log_ratios"]["a"] = 100
    drawing = figures(editable)["log_ratios"]
    assert all(b.x + b.width < drawing.width for b in drawing.shapes if isinstance(b, Box))
    assert "+100.0" in svg(drawing)
    assert "bars stop at ±10" in svg(drawing)


def test_markup_in_a_figure_is_text(hostile):
    root = ElementTree.fromstring(svg(figures(hostile)["vowel_pairs"]).replace("\x1b", ""))
    assert {tag.tag for tag in root.iter()} == {"svg", "g", "title", "rect", "text", "polyline"}
    assert "</title></script>" in "".join(root.itertext())


def test_a_notebook_gets_the_finding_without_a_style_sheet(results, hostile):
    assert "a o u / ä ö y, with e i neutral" in results["finnish"]._repr_html_()
    assert "cannot show" in results["one word"]._repr_html_()
    assert not re.search("<style|<img|<script", hostile._repr_html_())


def test_a_page_is_made_without_the_heavy_libraries(results, tmp_path):
    results["planted"].save(tmp_path)
    script = (
        "import sys; from induce.result import Record; from induce.report import page, index;"
        "page.render_report(Record.load(sys.argv[1]));"
        "print({'numpy', 'matplotlib', 'pandas'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path]).strip() == b"set()"
