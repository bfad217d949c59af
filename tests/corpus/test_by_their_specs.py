"""Formats and notations that have a specification, each with the words that it gives."""

import json

import pytest
from openpyxl import Workbook

from induce.corpus import Segmenter, dataset_files, read, read_all, read_words
from induce.errors import InputError

TERMS = "http://cldf.clld.org/v1.0/terms.rdf#"
WORDS = ["kala", "yö", "suo", "käsi", "lumi", "tie"]
SPACED = sorted(map(" ".join, WORDS))


def each(template, words=WORDS):
    return "".join(
        template.format(w=word, s=" ".join(word), d=".".join(word), n=n) + "\n"
        for n, word in enumerate(words, 1)
    )


def token(number, form, lemma="_", tag="NOUN", features="_"):
    return f"{number}\t{form}\t{lemma}\t{tag}\t_\t{features}\t0\tdep\t_\t_\n"


SAME_WORDS = {
    "a lexicon with spaces": each("x{w} {s}"),
    "a lexicon with a probability": each("x{w} 1.0 {s}") + "<unk> 1.0 spn\n",
    "an aligner's four probabilities": each("x{w}\t0.99\t0.2\t1\t1.02\t{s}"),
    "ipa-dict": each("x{w}\t/ˈ{w}/") + "xx\t/tie/, /yö/\n",
    "ipa-dict with commas": each("x{w},/{w}/"),
    "ipa-dict with spaces": each("x{w} /{w}/"),
    "dotted segments": each("x{w}\t{d}"),
    "hunspell with a comment": "6 # a note\n" + each("{w}/{n},12,7"),
    "hunspell with fields": "7\n" + each("{w}/Ab po:noun is:sg"),
    "hunspell with aliases": "6\n" + each("{w}/{n}\t{n}"),
    "hunspell with no flags": "6\n" + each("{w}\t{n}"),
    "hunspell with a notice": "9\n\tMade by hand\n\tin 2020\n" + each("{w}/A"),
    "morfessor": "# a note\n" + each("3 {w}").replace("a", "a + ", 2).replace("+ \n", "\n"),
    "flatcat": each("3 {w}/STM").replace("kala/STM", "ka/STM + la/SUF"),
    "unimorph, person first": each("x{w}\t{w}\t3;SG;V"),
    "homographs": each("\\lx {w}\n\\ge it\n", [*WORDS, "suo1", "suo2"]),
    "toolbox affixes": each("\\lx {w}\n\\ps n\n") + "\\lx epä\n\\ps pref\n\n\\lx esi-\n",
    "grouped sounds": each("{s}").replace("k a", "k.a"),
    "control characters": each("{s}").replace("k a", "k \ba"),
    "a foreign multiword token": "".join(token(n, w) for n, w in enumerate(WORDS, 1))
    + token("7-8", "don't", tag="_")
    + token(7, "do", tag="X", features="Foreign=Yes")
    + token(8, "n't", tag="X", features="Foreign=Yes"),
    "audio first": "<lift>"
    + each(
        '<entry><lexical-unit><form lang="x-Zxxx-x-audio"><text>{n}.wav</text></form>'
        '<form lang="x"><text>{w}</text></form></lexical-unit></entry>'
    )
    + "</lift>",
}
NOTATIONS = {
    "cmudict": (
        "read R IY1 D\nread(2) R EH1 D\nparis P EH1 R IH0 S # place, french\n",
        "R IY D,R EH D,P EH R IH S",
    ),
    "short spellings": ("ev e v\nel e l\nsu s u\ngöz g ø z\n", "e v,e l,s u,g ø z"),
    "a title above ipa": ("My list\nIPA\nbókɔ̀\nkàbá\n", "b o k ɔ,k a b a"),
    "dotted arpabet": ("word,transcription\nshe,sh.iy\nthaw,th.ao1\n", "sh iy,th ao"),
    "case in a transcription": ("word,transcription\nshe,Si\nsee,si\n", "S i,s i"),
    "case in a bare list": ("SIp\nsIp\nsip\ntIn\n", "S I p,s I p,s i p,t I n"),
    "a name with a capital": ("uJesu\nUmama\nubaba\n", "u j e s u,u m a m a,u b a b a"),
    "x-sampa digits": ("deux\td 2\nneuf\tn 9 f\nsa\ts a\n", "d 2,n 9 f,s a"),
    "unspaced x-sampa": (
        'Word,X-SAMPA\na,"""d2:"\nb,t_h@.r\\a~\nc,"{%S9"\n',
        "d 2:,t_h @ r\\ a~,{ S 9",
    ),
    "asjp": ('t3k\nkw~a7\nk"E5a\nndy$a*\n', 't 3 k,kw~ a 7,k" E 5 a,ndy$ a*'),
    "two ways to type ipa": ("t͜sago\nt͡sɡaː\n", "t͡s a ɡ o,t͡s ɡ aː"),
    "a lone ipa header": ("IPA\nbókɔ̀\nkàbá\n", "b o k ɔ,k a b a"),
}
NO_WORD_LISTS = {
    "TextGrid": 'File type = "ooTextFile"\nObject class = "TextGrid"\n\n0\n2.3\n<exists>\n',
    "LaTeX": "% a paper\n\\documentclass{article}\n",
    "BibTeX": "@book{key,\n title = {Words}\n}\n",
    "subtitles": "1\n00:00:01,000 --> 00:00:02,000\nHyvää päivää\n",
    "each language has a row": "Variety,fish,root,night\nN,kala,juuri,yö\nS,kal,juur,öö\n",
    "CHAT": "@UTF8\n@Begin\n*CHI:\tkala .\n",
    "XML": "<words>\n<w>kala</w>\n<w>yö</w>\n</words>\n",
    "affix file": "# Finnish\nSET UTF-8\nSFX A Y 1\nSFX A 0 n .\n",
    "--column": "\tfish\tnight\tbog\thand\nNorth\tkala\työ\tsuo\tkäsi\nSouth\tkal\töö\tsoo\tkäs\n",
}


@pytest.mark.parametrize("name", SAME_WORDS)
def test_the_same_words(name, save, words_of):
    assert words_of(read(save(SAME_WORDS[name]))) == SPACED


@pytest.mark.parametrize("name", NOTATIONS)
def test_notations(name, save, words_of):
    content, expected = NOTATIONS[name]
    corpus = read(save(content))
    assert words_of(corpus) == sorted(expected.split(","))
    stored = Segmenter.from_dict(json.loads(json.dumps(corpus.segmenter.to_dict())))
    cut = {" ".join(stored.segment(form)) for form in read_words(save(content))}
    assert sorted(cut) == words_of(corpus)


@pytest.mark.parametrize("cause", NO_WORD_LISTS)
def test_what_is_no_word_list_is_refused_by_name(cause, save):
    with pytest.raises(InputError, match=f"words.txt: .*{cause}"):
        read(save(NO_WORD_LISTS[cause]))


def test_probabilities_are_not_counts(save):
    assert read(save(SAME_WORDS["an aligner's four probabilities"])).counts is None


def test_a_mapped_capital_spares_the_small_letter(save, words_of):
    path = save("kIz\nKiz\nyol\nel\ndil\nev\n")
    assert words_of(read(path, map="I=ı"))[3:5] == ["k i z", "k ı z"]


def test_words_that_differ_only_in_tone_are_not_called_repeats(save):
    set_aside = read(save("IPA\nbá\nbà\nko\nko\n")).audit.set_aside
    counts = {reason[:17]: item["count"] for reason, item in set_aside.items()}
    assert (counts["repeats of a word"], counts["words that differ"]) == (1, 1)


def test_hunspell_takes_its_encoding_from_the_affix_file(save, words_of):
    affixes = save("SET ISO8859-13\n", "lv.aff")
    path = save("1\nķēde/A\n".encode("iso8859-13"), "lv.dic")
    assert (words_of(read(path)), dataset_files(path)) == (["ķ ē d e"], [path, affixes])


def test_a_profile_with_contexts(save, words_of):
    rows = (
        "Left,Grapheme,Right,Class,IPA ,c,,,k ,c,front,,s ,ch,,,x ^,s,,,z ,e,,front, ,i,,front,ɪ/i"
    )
    profile = save(rows.replace(" ", "\n"), "profile.csv")
    corpus = read(save("cica\nchec\nsces\n"), profile=str(profile))
    assert words_of(corpus) == ["s i k a", "x e k", "z s e s"]
    stored = Segmenter.from_dict(json.loads(json.dumps(corpus.segmenter.to_dict())))
    assert stored.segment("Ceca") == tuple("seka")


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (token(1, "kalat", "kala"), {"column": "LEMMA"}),
        ("kala\tkalat\tN;PL\n", {"column": "lemma"}),
        ("kala k ɑ l ɑ\n", {"column": "1"}),
        ("kala\tk ɑ l ɑ\n", {"column": "1", "format": "wikipron"}),
        ("\\lx fish\n\\ph kala\n", {"column": "ph"}),
        ("k a l a - k a l a\n", {"hyphens": "split", "format": "segments"}),
        (
            '<lift><entry><lexical-unit><form lang="x"><text>cala</text></form></lexical-unit>'
            '<pronunciation><form lang="x-fonipa"><text>kala</text></form></pronunciation>'
            "</entry></lift>",
            {"column": "x-fonipa"},
        ),
    ],
)
def test_an_option_is_obeyed(content, options, save, words_of):
    assert words_of(read(save(content), **options)) == ["k a l a"]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (token(1, "kala"), {"column": "UPOS"}, "it has FORM and LEMMA"),
        (each("{w}"), {"language": "fi"}, "names no languages"),
        (each("{w}"), {"column": "2"}, "no column '2'"),
        (each("{w}"), {"column": "1", "format": "text"}, "--column does not apply"),
        ("6\n" + each("{w}/A"), {"column": "2"}, "--column does not apply"),
        (each("{s}"), {"multigraphs": "ie"}, "--multigraphs cannot join ie"),
        (each("{w}"), {"by": "POS"}, "no columns or tags"),
    ],
)
def test_an_option_that_cannot_apply_is_refused(content, options, cause, save):
    with pytest.raises(InputError, match=cause):
        read(save(content), **options)


@pytest.mark.parametrize(
    "content",
    [
        "ID\tTAXA\tCONCEPT\tTOKENS\n1\tA\tx\ty ö\n2\tA\ty\ts u o\n3\tB\tx\tö ö\n",
        "Language,Word\nA,yö\n,suo\nB,öö\n",
        "Language,Word,IPA\nA,a,yö\nA,b,suo\nB,öö,\n",
    ],
)
def test_languages_are_neither_pooled_nor_lost(content, save, words_of):
    assert list(map(words_of, read_all(save(content)))) == [["s u o", "y ö"], ["ö ö"]]


def test_merged_cells_stand_in_each_of_their_rows(tmp_path, words_of):
    book = Workbook()
    for row in zip(["Language", "A", None, "B", None, "A", None], ["Word", *WORDS], strict=True):
        book.active.append(row)
    for cells in ("A2:A3", "A4:A5", "A6:A7"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "a.xlsx")
    assert words_of(read(tmp_path / "a.xlsx", language="B")) == ["k ä s i", "s u o"]
    with pytest.raises(InputError, match="--encoding does not apply"):
        read(tmp_path / "a.xlsx", language="B", encoding="utf-8")


def column(name, term, **properties):
    return {"name": name, "propertyUrl": TERMS + term, **properties}


FORM = [column("ID", "id"), column("Form", "form")]
DATASETS = {
    "separator": (
        "ID,S\n" + each("{n},{d}"),
        [FORM[0], column("S", "segments", separator=".")],
        {},
    ),
    "null": (
        "ID,Form\n" + each("{n},{w}") + "7,none\n",
        [FORM[0], column("Form", "form", null=["none"])],
        {},
    ),
    "titles": (
        "Value,Ord\n" + each("x{w},{w}"),
        [column("f", "form", titles=["Sana", "Ord"]), {"name": "v", "titles": "Value"}],
        {},
    ),
    "no header": (each("{n},{w}"), FORM, {"header": False}),
    "comments": ("ID,Form\n!0,ei\n" + each("{n},{w}"), FORM, {"commentPrefix": "!"}),
    "skipped rows": (
        "A title\nID;Form\n" + each("{n};{w}"),
        FORM,
        {"skipRows": 1, "delimiter": ";"},
    ),
    "a long cell": ("ID,Form\n" + each('"{n}' + "x " * 70_000 + '",{w}'), FORM, {}),
    "an extra column": (
        "ID,Form,item_IPA\n" + each("{n},{w},x{w}"),
        [*FORM, {"name": "item_IPA"}],
        {},
    ),
    "a dictionary": ("ID,H\n" + each("{n},{w}"), [FORM[0], column("H", "headword")], {}),
}


@pytest.mark.parametrize("name", DATASETS)
def test_cldf(name, save, words_of):
    content, columns, dialect = DATASETS[name]
    kind = "EntryTable" if name == "a dictionary" else "FormTable"
    table = {"url": "t.csv", "dc:conformsTo": TERMS + kind, "tableSchema": {"columns": columns}}
    save(content, "set/t.csv")
    path = save(json.dumps({"tables": [table], "dialect": dialect}), "set/cldf-metadata.json")
    assert words_of(read(path.parent)) == SPACED


def test_cldf_metadata_is_never_followed_to_another_place(save):
    table = {"url": "t.csv", "dc:conformsTo": TERMS + "FormTable", "tableSchema": "schema.json"}
    with pytest.raises(InputError, match="links to a schema"):
        read(save(json.dumps({"tables": [table]}), "cldf-metadata.json"))


@pytest.mark.parametrize(
    "content",
    [
        each("{w}") * 50,
        each("{w} 1{n}0") * 50,
        "Word,Count,Note\n" + each('{w},{n},"a\nb"') * 30 + each("{w},7,") * 20,
        each("{w} ja {w} on {w}") * 50,
        each("{w}").replace("\n", " ") * 50,
        "".join(token(n, w) for n, w in enumerate(WORDS, 1)) * 50,
    ],
    ids=["list", "counts", "table", "text", "one line", "treebank"],
)
def test_a_long_file_is_read_in_blocks_as_it_would_be_whole(content, save, monkeypatch):
    def facts():
        corpus = read(path)
        counts = None if corpus.counts is None else corpus.counts.tolist()
        aside = {reason: item["count"] for reason, item in corpus.audit.set_aside.items()}
        return corpus.spellings, counts, aside, read_words(path)

    path = save(content)
    whole = facts()
    monkeypatch.setattr("induce.corpus.source._BLOCK", 1024)
    assert facts() == whole
