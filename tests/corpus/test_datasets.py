"""Files of many languages, CLDF datasets and workbooks."""

import json
import shutil

import pytest
from openpyxl import Workbook

from induce.config import Reading
from induce.corpus import (
    corpus_name,
    dataset_files,
    is_dataset,
    parts,
    read,
    read_all,
    read_words,
)
from induce.errors import InputError

FORMS = (
    "ID,Language_ID,Parameter_ID,Value,Form,Segments\n"
    '1,north,eye,"köz, köze",köz,k ø z\n2,north,arm,kolcuk,kolcuk,k o l + dʒ u k\n'
    "3,north,day,kün,kün,k ü/y n ⁵¹\n4,south,eye,göz,göz,g ø z\n"
)


def labels(path):
    return [part.label for part in parts(path)]


def described(kind, url, **columns):
    terms = "http://cldf.clld.org/v1.0/terms.rdf#"
    schema = [{"name": name, "propertyUrl": terms + term} for name, term in columns.items()]
    return {"dc:conformsTo": terms + kind, "url": url, "tableSchema": {"columns": schema}}


@pytest.fixture
def dataset(save):
    tables = [
        described(
            "FormTable", "w.csv", L="languageReference", C="parameterReference", S="segments"
        ),
        described("ParameterTable", "c.csv", Key="id", Label="name"),
    ]
    save("L,C,S\nnorth,1,k ø z\nsouth,1,g ø z\n", "turkic/cldf/w.csv")
    save("Key,Label\n1,eye\n", "turkic/cldf/c.csv")
    return save(json.dumps({"tables": tables}), "turkic/cldf/cldf-metadata.json").parent.parent


@pytest.fixture
def workbook(tmp_path):
    def write(**sheets):
        book = Workbook()
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return write


def test_a_bare_table_of_forms(save, words_of):
    path = save(FORMS, "forms.csv")
    assert labels(path) == ["north", "south"]
    assert [corpus.name for corpus in read_all(path)] == ["forms-north", "forms-south"]
    north = read(path, language="North")
    assert words_of(north) == ["k o l dʒ u k", "k y n", "k ø z"]
    assert sorted(north.spellings) == ["kolcuk", "köz", "kün"]
    with pytest.raises(InputError, match="2 languages; choose one with --language: north, south"):
        read(path)
    with pytest.raises(InputError, match="no language 'east'"):
        read(path, language="east")


def test_a_changed_file_is_read_again(save, words_of):
    assert words_of(read(save(FORMS), language="south")) == ["g ø z"]
    assert words_of(read(save(FORMS.replace("g ø z", "g ø s")), language="south")) == ["g ø s"]


def test_a_dataset_by_its_folder_or_its_metadata(dataset):
    for path in (dataset, dataset / "cldf", dataset / "cldf/cldf-metadata.json"):
        south = read(path, language="south")
        assert (south.name, south.segments(0), south.glosses) == (
            "turkic-south",
            tuple("gøz"),
            ["eye"],
        )
    assert is_dataset(dataset)
    assert not is_dataset(dataset.parent)


def test_the_listed_files_are_enough_and_all_are_hashed(dataset, tmp_path):
    copy = tmp_path / "copy"
    copy.mkdir()
    for path in dataset_files(dataset):
        shutil.copy(path, copy)
    before = read(copy, language="north").sha256
    assert before == read(dataset, language="north").sha256
    (copy / "c.csv").write_text("Key,Label\n1,ear\n")
    assert read(copy, language="north").sha256 != before
    (copy / "w.csv").unlink()
    with pytest.raises(InputError, match=r"w\.csv, is missing"):
        read(copy)


def test_an_ordinary_list_is_one_language(save):
    path = save("Talo\nkylä\nTalo\n", "fi.words.txt")
    assert (labels(path), dataset_files(path), read(path).name) == ([], [path], "fi")
    assert read_words(path, Reading()) == ["Talo", "kylä", "Talo"]
    with pytest.raises(InputError, match="it is a folder"):
        read(path.parent)
    with pytest.raises(InputError, match=r"gone\.txt: no such file"):
        read(path.parent / "gone.txt")


def test_names_are_safe_and_stay_distinct():
    names = [corpus_name("x.csv", language) for language in ("a/b", "a_b", "a:b", "..", "é" * 300)]
    assert len(set(names)) == len(names)
    assert all("/" not in name and name[-1] != "." and len(name.encode()) < 255 for name in names)
    assert (corpus_name(".hidden.txt"), corpus_name("-")) == ("hidden", "stdin")


def test_a_workbook_with_a_cover_sheet(workbook, words_of):
    rows = [["Week 2"], [], [None, "Word", "Count"], [None, "talo", 1.234], [None, "yö", 2]]
    corpus = read(workbook(About=[["Collected in the field"]], Words=rows))
    assert words_of(corpus) == ["t a l o", "y ö"]
    assert sorted(corpus.counts) == [1.234, 2]
    assert "Sheets not read: About" in corpus.audit.notes


def test_sheets_of_words_are_languages(workbook, words_of):
    path = workbook(Finnish=[["Word"], ["yö"], ["kala"]], Estonian=[["Word"], ["öö"]])
    assert labels(path) == ["Estonian", "Finnish"]
    assert words_of(read(path, language="Estonian")) == ["ö ö"]


def test_a_stray_cell_in_the_far_corner_is_refused(tmp_path):
    book = Workbook()
    book.active["A1"], book.active["XFD90000"] = "talo", "x"
    book.save(tmp_path / "far.xlsx")
    with pytest.raises(InputError, match="delete any stray ones"):
        read(tmp_path / "far.xlsx")
